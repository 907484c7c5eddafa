"""The generator of Ratchet boards whose par is exactly what was asked for."""

from typing import Any, NamedTuple

from gearlab.common import checks, words
from gearlab.common.errors import GearlabError, quoted
from gearlab.common.seeded_random import SeededRandom
from gearlab.puzzles.ratchet.board import MAX_BUDGET, MAX_GEARS, Board, read_teeth
from gearlab.puzzles.ratchet.moves import Turn, apply_turn
from gearlab.puzzles.ratchet.par import board_with_differences, fewest_turns, turns_without_clutches

_TRIES_FOR_A_CLUTCH = 200


class BoardSize(NamedTuple):
    """The figures that define a standard size of board."""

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
    """Return a solved board after `size.par` random turns. Fewer turns will often solve it."""
    marks = values = tuple(rng.below(size.teeth) for _ in range(size.gears))
    for _ in range(size.par):
        clutches = [rng.choice((False, True)) for _ in range(size.gears - 1)]
        values = apply_turn(values, clutches, Turn(rng.below(size.gears), rng.choice((-1, 1))))
    return Board(tuple(value % size.teeth for value in values), marks, size.teeth)


def standard_board(size: BoardSize, rng: SeededRandom) -> Board:
    """Return the first scramble that has the size's par, and needs a clutch to reach it."""
    while True:
        board = scramble(size, rng)
        if fewest_turns(board) == size.par < turns_without_clutches(board):
            return board


def custom_board(gears: Any, teeth: Any, par: Any, rng: SeededRandom) -> Board:
    """Return a board built from its differences (see `par.py`), since scrambles stall at high par.

    With m teeth, let `rising` of the differences lie at most m − `threshold` below m, and the rest
    at most `threshold` above 0. The first group are then the largest. So if each group is `par`
    steps in all from its multiple of m, no solution is shorter.
    """
    gears = checks.whole_number(gears, "The number of gears", 1, MAX_GEARS)
    teeth = read_teeth(teeth)
    par = checks.whole_number(par, "Par", 1, MAX_BUDGET)
    highest_par = {
        (rising, threshold): min(rising * (teeth - threshold), (gears + 1 - rising) * threshold)
        for rising in range(1, gears + 1)
        for threshold in range(1, teeth)
    }
    splits = [split for split, highest in highest_par.items() if highest >= par]
    if not splits:
        raise GearlabError(
            f"No board of {words.counted(gears, 'gear')} with {teeth} teeth has par {par}."
            f" The hardest needs {words.counted(max(highest_par.values()), 'turn')}."
        )
    marks = tuple(rng.below(teeth) for _ in range(gears))
    for _ in range(_TRIES_FOR_A_CLUTCH):  # Some sizes, such as one gear, have no use for a clutch.
        rising, threshold = rng.choice(splits)
        differences = [-size for size in _random_partition(par, rising, teeth - threshold, rng)]
        differences += _random_partition(par, gears + 1 - rising, threshold, rng)
        board = board_with_differences(rng.shuffled(differences), marks, teeth)
        if turns_without_clutches(board) > par:
            break
    return board


def _random_partition(total: int, parts: int, most: int, rng: SeededRandom) -> list[int]:
    """Split `total` at random into `parts` whole numbers, none above `most`."""
    chosen = rng.shuffled(list(range(parts)) * most)[:total]
    return [chosen.count(part) for part in range(parts)]
