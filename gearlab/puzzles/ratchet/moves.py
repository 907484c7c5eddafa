"""The moves of Ratchet, `Toggle` and `Turn`, and what a turn does to the dials."""

from collections.abc import Sequence
from dataclasses import dataclass


@dataclass(frozen=True)
class Toggle:
    """A Ratchet move that engages a released clutch, or releases an engaged one, at no cost.

    `Ratchet.play` makes the move, and `Ratchet.solution` returns a list of moves.

    Args:
        clutch: The clutch's index, from 0. Clutch i lies between gears i and i + 1.

    Examples:
        >>> import gearlab as gl
        >>> game = gl.Ratchet(values=[1, 5, 0], marks=[0, 0, 0], teeth=6)
        >>> game.play(gl.Toggle(0))
        >>> game.clutches
        (True, False)
    """

    clutch: int


@dataclass(frozen=True)
class Turn:
    """A Ratchet move that turns a gear one step, at the cost of one turn.

    `Ratchet.play` makes the move, and `Ratchet.solution` returns a list of moves.

    Args:
        gear: The gear's index, from 0.
        step: 1 for forward, or -1 for backward.

    Examples:
        >>> import gearlab as gl
        >>> game = gl.Ratchet(values=[1, 5, 0], marks=[0, 0, 0], teeth=6)
        >>> game.play(gl.Turn(gear=1, step=-1))
        >>> game.values
        (1, 4, 0)
    """

    gear: int
    step: int


Move = Toggle | Turn


def gear_steps(clutches: Sequence[bool], turn: Turn) -> dict[int, int]:
    """Return the step of each gear that a turn moves.

    >>> gear_steps([True, True, False], Turn(1, +1))
    {0: -1, 1: 1, 2: -1}
    """
    first = last = turn.gear
    while first > 0 and clutches[first - 1]:
        first -= 1
    while last < len(clutches) and clutches[last]:
        last += 1
    return {
        gear: -turn.step if (gear - turn.gear) % 2 else turn.step for gear in range(first, last + 1)
    }


def apply_turn(values: Sequence[int], clutches: Sequence[bool], turn: Turn) -> tuple[int, ...]:
    """Return the values after a turn, not yet reduced modulo the tooth count."""
    moved = gear_steps(clutches, turn)
    return tuple(value + moved.get(gear, 0) for gear, value in enumerate(values))
