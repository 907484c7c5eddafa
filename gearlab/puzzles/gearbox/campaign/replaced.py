"""The levels that took the place of others, and the migration of what was stored for those.

A level that replaces another is stored under the old one's identity, so it keeps that one's stars.
Each has another number of sockets, by which an old board is told from a new one.
"""

from typing import Any

from gearlab.puzzles.gearbox.campaign import CAMPAIGN
from gearlab.puzzles.gearbox.level import Level
from gearlab.puzzles.gearbox.level_spec import level_identity

_FORMER = {
    CAMPAIGN[3]: Level(
        driver=(0, 0, 24),
        target=(138.8, 0, 16),
        sockets=[(13.4, -83), (78.1, -30.8), (80.9, 71.5), (109.3, -87.2)],
        candidates=[18, 24, 30],
        goal="-3/2",
    ),
    CAMPAIGN[20]: Level(
        driver=(0, 0, 14, 0),
        target=(192, 0, 13, 1),
        sockets=[(0, 0, 1), (108, 0, 1), (108, 0, 0), (192, 0, 0)],
        candidates=[14, 20, 21, 22, 28, 32, 33],
        goal="22/7",
    ),
}


def stored_identity(level: Level) -> tuple[object, ...]:
    """Return the fields of a level that the keys in a browser's storage are made from."""
    return level_identity(_FORMER.get(level, level))


def is_former_board(level: Level, board: Any) -> bool:
    """Return whether a stored layout or placement is of a level that this one replaced."""
    return level in _FORMER and len(board) == len(_FORMER[level].sockets)


def with_new_levels(levels: tuple[Level, ...], record: Any) -> Any:
    """Return the record of a run, with what was done on a replaced level done on the new one.

    A solution stays a solution, and a failure a failure. A half-filled board is emptied.
    """
    tests = []
    for index, layout in record["tests"]:
        level = levels[index]
        if not is_former_board(level, layout):
            tests.append([index, layout])
        elif _FORMER[level].check(layout).kind == "valid":
            tests.append([index, list(level.solutions()[0])])
        else:
            tests.append([index, [level.candidates[0], *[None] * (len(level.sockets) - 1)]])
    migrated = {**record, "tests": tests}

    level = levels[record["level"]]
    if is_former_board(level, record["placed"]):
        solution = level.solutions()[0]
        is_solved = record["tested"] and [record["level"], list(solution)] in tests
        migrated["tested"] = is_solved
        migrated["placed"] = [
            level.candidates.index(teeth) if teeth and is_solved else None for teeth in solution
        ]
    return migrated
