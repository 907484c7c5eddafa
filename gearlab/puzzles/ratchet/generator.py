"""Making boards whose par is exactly what was asked for."""

from typing import Any, NamedTuple

from gearlab.common import checks, words
from gearlab.common.errors import GearlabError, quoted
from gearlab.common.seeded_random import SeededRandom
from gearlab.puzzles.ratchet.board import MAX_BUDGET, MAX_GEARS, Board, Turn, read_teeth, turned
from gearlab.puzzles.ratchet.par import fewest_turns, turns_without_clutches, with_differences

_TRIES_FOR_A_CLUTCH = 200


class BoardSize(NamedTuple):
    gears: int
    teeth: int
    par: int
    budget: int


SIZES = {
    "small": BoardSize(4, 6, 3, 6),
    "medium": BoardSize(5, 8, 4, 7),
    "large": BoardSize(6, 8, 5, 9),
}


def read_size(size: Any) -> str:
    """Return the name of one of the `SIZES`."""
    name = size.strip().lower() if isinstance(size, str) else None
    if name not in SIZES:
        choices = words.listed(map(quoted, SIZES), "or")
        raise GearlabError(f"There is no size {quoted(size)}. Choose {choices}.")
    return name


def scramble(size: BoardSize, rng: SeededRandom) -> Board:
    """Return a solved board after `size.par` random turns, which often have a shorter undoing."""
    marks = values = tuple(rng.below(size.teeth) for _ in range(size.gears))
    for _ in range(size.par):
        clutches = [rng.choice((False, True)) for _ in range(size.gears - 1)]
        values = turned(values, clutches, Turn(rng.below(size.gears), rng.choice((-1, 1))))
    return Board(tuple(value % size.teeth for value in values), marks, size.teeth)


def standard_board(size: BoardSize, rng: SeededRandom) -> Board:
    """Return the first scramble whose optimum is its length, and needs a clutch."""
    while True:
        board = scramble(size, rng)
        if fewest_turns(board) == size.par < turns_without_clutches(board):
            return board


def custom_board(gears: Any, teeth: Any, par: Any, rng: SeededRandom) -> Board:
    """Return a board built from its differences, since scrambles stall when par is high.

    Let `ups` of the differences lie at most m − `low` below m, and the rest at most `low` above 0.
    The first are then the largest, so if both groups are `par` steps from home, none is shorter.
    """
    gears = checks.whole(gears, "The number of gears", 1, MAX_GEARS)
    teeth, par = read_teeth(teeth), checks.whole(par, "Par", 1, MAX_BUDGET)
    room = {
        (ups, low): min(ups * (teeth - low), (gears + 1 - ups) * low)
        for ups in range(1, gears + 1)
        for low in range(1, teeth)
    }
    splits = [split for split, most in room.items() if most >= par]
    if not splits:
        raise GearlabError(
            f"No board of {words.counted(gears, 'gear')} with {teeth} teeth has par {par}."
            f" The hardest needs {words.counted(max(room.values()), 'turn')}."
        )
    marks = tuple(rng.below(teeth) for _ in range(gears))
    for _ in range(_TRIES_FOR_A_CLUTCH):  # Some sizes, such as one gear, have no use for a clutch.
        ups, low = rng.choice(splits)
        gaps = [-steps for steps in _share(par, ups, teeth - low, rng)]
        gaps += _share(par, gears + 1 - ups, low, rng)
        board = with_differences(rng.shuffled(gaps), marks, teeth)
        if turns_without_clutches(board) > par:
            break
    return board


def _share(total: int, parts: int, most: int, rng: SeededRandom) -> list[int]:
    """Split `total` at random into `parts` whole numbers, none above `most`."""
    chosen = rng.shuffled(list(range(parts)) * most)[:total]
    return [chosen.count(part) for part in range(parts)]
