"""A board as plain values to store, and the board that those describe."""

from typing import Any

from gearlab.common import checks
from gearlab.common.errors import GearlabError
from gearlab.puzzles.workbench.bench import MAX_GEARS, MAX_TEETH, MODULE, Bench, BenchGear


def record_of(bench: Bench) -> dict[str, Any]:
    """Return each gear as [name, teeth, x, y, layer, shaft], any chosen ends, and any own module."""
    record = {
        "gears": [[p.name, p.teeth, *map(str, p.centre), p.layer, p.shaft] for p in bench.pieces],
        "driver": bench.driver,
        "target": bench.target,
    }
    return record if bench.module == str(MODULE) else {**record, "module": bench.module}


def rebuilt(record: Any) -> Bench:
    """Return the board in a record, if it makes a train."""
    pieces = (
        BenchGear(
            name,
            checks.whole(teeth, "The number of teeth", 1, MAX_TEETH),
            checks.point((x, y), "A centre"),
            checks.whole(layer, "A layer", -checks.MAX_GEARS, checks.MAX_GEARS),
            checks.whole(shaft, "A shaft", 0, checks.MAX_LENGTH),
        )
        for name, teeth, x, y, layer, shaft in checks.items(record["gears"], "gears", MAX_GEARS)
    )
    module = str(dict(record).get("module", MODULE))
    bench = Bench((), record["driver"], record["target"], module).with_pieces(pieces)
    is_bent = any(mate.centre != p.centre for p in bench.pieces for mate in bench.mates(p))
    if is_bent or not bench.train or list(bench.train.gears) != [p.name for p in bench.pieces]:
        raise GearlabError("The record is not of a board.")
    return bench
