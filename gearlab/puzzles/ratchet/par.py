"""The fewest turns that solve a board, in closed form.

Take each gear's offset, mark − value, and negate every second one. A turn of a run of gears then
changes all of that run's entries by the same ±1. Pad the list with a zero at both ends and take the
n + 1 differences of neighbours, modulo m. The turn adds 1 to the difference at one end of the run
and subtracts 1 at the other, and any two differences are the ends of some run. The board is solved
when every difference is a multiple of m.

Turns keep the sum of the differences, which is k·m. Moving a difference further than the multiple
next above or below it never helps, so k of them go up to m and the rest go down to 0. Each turn
takes one step down, so the number of turns is the sum of those that go down, and that is least when
the k largest go up.
"""

from collections.abc import Sequence
from itertools import accumulate, pairwise

from gearlab.puzzles.ratchet.board import Board
from gearlab.puzzles.ratchet.moves import Move, Toggle, Turn


def _differences_of(board: Board) -> list[int]:
    """Return the n + 1 differences. Number i lies just before gear i."""
    pairs = enumerate(zip(board.values, board.marks, strict=True))
    offsets = [(-1) ** gear * (mark - value) for gear, (value, mark) in pairs]
    return [(b - a) % board.teeth for a, b in pairwise([0, *offsets, 0])]


def board_with_differences(differences: Sequence[int], marks: tuple[int, ...], teeth: int) -> Board:
    """Return the board that has these differences and these marks."""
    pairs = enumerate(zip(accumulate(differences[:-1]), marks, strict=True))
    values = tuple((mark - (-1) ** gear * offset) % teeth for gear, (offset, mark) in pairs)
    return Board(values, marks, teeth)


def _needed_changes(board: Board) -> list[int]:
    """Return how far each difference must go, up (+) or down (−)."""
    differences = _differences_of(board)
    largest_first = sorted(range(len(differences)), key=differences.__getitem__, reverse=True)
    rising = set(largest_first[: sum(differences) // board.teeth])
    return [
        board.teeth - difference if i in rising else -difference
        for i, difference in enumerate(differences)
    ]


def fewest_turns(board: Board) -> int:
    """Return the least number of turns that puts every gear on its mark.

    >>> fewest_turns(Board(values=(1, 5, 0), marks=(0, 0, 0), teeth=6))
    1
    """
    return sum(change for change in _needed_changes(board) if change > 0)


def turns_without_clutches(board: Board) -> int:
    """Return the turns needed if each gear goes alone, the shorter way round."""
    offsets = (mark - value for value, mark in zip(board.values, board.marks, strict=True))
    return sum(min(offset % board.teeth, -offset % board.teeth) for offset in offsets)


def best_moves(board: Board, clutches: Sequence[bool]) -> list[Move]:
    """Return a solution with the fewest turns, and the toggles that each turn needs."""
    changes = _needed_changes(board)
    engaged = list(clutches)
    moves: list[Move] = []
    # Pairing each difference with the nearest opposite one before it keeps the runs short.
    waiting: list[int] = []
    for end in range(len(changes)):
        while waiting and changes[waiting[-1]] * changes[end] < 0:
            first = waiting[-1]
            for clutch in range(max(first - 1, 0), min(end, len(engaged))):
                is_inside_run = first <= clutch < end - 1
                if engaged[clutch] != is_inside_run:
                    engaged[clutch] = is_inside_run
                    moves.append(Toggle(clutch))
            change = 1 if changes[first] > 0 else -1
            moves.append(Turn(first, -change * (-1) ** first))
            changes[first] -= change
            changes[end] += change
            if not changes[first]:
                waiting.pop()
        if changes[end]:
            waiting.append(end)
    return moves
