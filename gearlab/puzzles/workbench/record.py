"""The stored record of a Workbench board, and the board that it describes.

It has `gears`, each [name, teeth, x, y, layer, shaft]; `driver`; `target`; and the train's `module`,
unless that is 4.
"""

from typing import Any

from gearlab.common import checks
from gearlab.common.errors import GearlabError
from gearlab.puzzles.workbench.bench import MAX_GEARS, MAX_TEETH, MODULE, Bench, BenchGear


def record_of(bench: Bench) -> dict[str, Any]:
    """Return each gear as [name, teeth, x, y, layer, shaft], any chosen ends, and any own module."""
    record = {
        "gears": [[g.name, g.teeth, *map(str, g.centre), g.layer, g.shaft] for g in bench.gears],
        "driver": bench.driver,
        "target": bench.target,
    }
    return record if bench.module == str(MODULE) else {**record, "module": bench.module}


def bench_from_record(record: Any) -> Bench:
    """Return the board in a record, if it makes a train."""
    gears = (
        BenchGear(
            name,
            checks.whole_number(teeth, "The number of teeth", 1, MAX_TEETH),
            checks.point((x, y), "A centre"),
            checks.whole_number(layer, "A layer", -checks.MAX_GEARS, checks.MAX_GEARS),
            checks.whole_number(shaft, "A shaft", 0, checks.MAX_LENGTH),
        )
        for name, teeth, x, y, layer, shaft in checks.ordered_items(
            record["gears"], "gears", MAX_GEARS
        )
    )
    module = str(dict(record).get("module", MODULE))
    bench = Bench((), record["driver"], record["target"], module).with_gears(gears)
    has_split_shaft = any(
        mate.centre != g.centre for g in bench.gears for mate in bench.on_shaft(g)
    )
    if (
        has_split_shaft
        or not bench.train
        or list(bench.train.gears) != [g.name for g in bench.gears]
    ):
        raise GearlabError("The record is not of a board.")
    return bench
