"""The stored record of a Gearbox run, and its replay.

It has `practice`; `tests`, each layout that counted, as [level, teeth]; the board, as `level`, `placed`
and `tested`; and any other half-filled `boards`, as [level, placed].
"""

from typing import Any

from gearlab.common import checks
from gearlab.common.errors import GearlabError
from gearlab.puzzles.game import state_of
from gearlab.puzzles.gearbox.game import MAX_LEVELS, Gearbox
from gearlab.puzzles.gearbox.level import Level
from gearlab.puzzles.gearbox.level_spec import layout_order


def record_of(run: Gearbox) -> dict[str, Any]:
    """Return each layout that counted, as [level, layout], and then the boards as they stand."""
    state = state_of(run)
    # On any one level, a failure came before the solution.
    failures = sorted(state.failures, key=lambda attempt: layout_order(attempt[1]))
    counted = sorted([*failures, *state.solutions], key=lambda attempt: attempt[0])
    record = {
        "practice": state.practice,
        "tests": [[level, list(layout)] for level, layout in counted],
        "level": state.index,
        "placed": list(state.placed),
        "tested": state.verdict is not None,
    }
    if state.boards:
        record["boards"] = [[level, list(placed)] for level, placed in state.boards]
    return record


def replay_run(levels: tuple[Level, ...], record: Any) -> Gearbox:
    """Return the run in a record. Its points are earned again, so a record cannot claim any."""
    run = Gearbox(levels, practice=record["practice"])
    for level, layout in checks.ordered_items(record["tests"], "tests", MAX_LEVELS + 2):
        _go_to_level(run, level)
        rack: list[int | None] = list(run.level.candidates)
        for socket, teeth in enumerate(layout):
            if teeth is None:
                run.clear(socket)
            else:
                candidate = rack.index(teeth)
                run.place(candidate, socket)
                rack[candidate] = None  # A second gear of that size is another candidate.
        run.test()
    for level, placed in checks.ordered_items(record.get("boards", []), "boards", MAX_LEVELS):
        run.pick(level)
        _fill_board(run, placed)
    ends_on_last_test = (
        run.status != "playing" and record["tested"] and record["level"] == run.level_index
    )
    if not ends_on_last_test:
        _go_to_level(run, record["level"])
        _fill_board(run, record["placed"])
        if record["tested"]:
            run.test()
    return run


def _fill_board(run: Gearbox, placed: Any) -> None:
    for socket, candidate in enumerate(placed):
        if candidate is None:
            run.clear(socket)
        else:
            run.place(candidate, socket)


def _go_to_level(run: Gearbox, level: int) -> None:
    if run.practice:
        run.pick(level)
    elif run.status == "solved":
        run.advance()
    if run.level_index != level:
        raise GearlabError("The record skips a level.")
