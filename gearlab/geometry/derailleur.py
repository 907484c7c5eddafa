"""The way that a chain goes round a chainring, a derailleur's two pulleys and a sprocket.

Lengths are in millimetres from the back axle, with x forward and y down. The chain has one length, so
the cage swings back to take up what a smaller chainring or sprocket leaves.
"""

import cmath
import math
from collections.abc import Iterator, Sequence
from typing import NamedTuple

CHAIN_PITCH = 12.7
CHAINSTAY = 420
PULLEY_TEETH = 11

_PULLEY_GAP = 14  # From a sprocket to the upper pulley.
_TAUT, _SLACK = math.radians(35), math.radians(155)  # The cage's angles below straight ahead.
_CAGES = range(65, 200, 5)
_ARC_STEP = 0.1  # In radians.


class ChainWheel(NamedTuple):
    """A wheel that the chain goes round. Its teeth are negative if it turns against the pedals."""

    centre: complex
    teeth: int

    @property
    def radius(self) -> float:
        return pitch_radius(self.teeth)


class ChainLap(NamedTuple):
    """The chain's way round one wheel."""

    wheel: ChainWheel
    meets: float  # The angle at which it arrives, in radians.
    sweep: float
    start: float  # The length of chain before it.

    def points(self) -> Iterator[complex]:
        steps = max(math.ceil(abs(self.sweep) / _ARC_STEP), 1)
        for step in range(steps + 1):
            angle = self.meets + self.sweep * step / steps
            yield self.wheel.centre + cmath.rect(abs(self.wheel.radius), angle)


class ChainLoop(NamedTuple):
    """The chain in one gear. Its laps are of the chainring, the lower and upper pulleys, and the sprocket."""

    laps: list[ChainLap]
    length: float


def pitch_radius(teeth: int) -> float:
    """Return the radius at which a chain runs on a wheel."""
    return teeth * CHAIN_PITCH / math.tau


def chain_loop(
    chainrings: Sequence[int], sprockets: Sequence[int], gear: tuple[int, int]
) -> ChainLoop:
    """Return the chain of a bicycle in one gear, which is the teeth of a chainring and a sprocket."""
    largest, smallest = (max(chainrings), max(sprockets)), (min(chainrings), min(sprockets))
    for cage in _CAGES:  # The shortest that takes up all the slack, if any does.
        length = 2 * CHAIN_PITCH * math.ceil(_loop(largest, cage, _TAUT).length / CHAIN_PITCH / 2)
        if _loop(smallest, cage, _SLACK).length >= length:
            break
    low, high = _TAUT, _SLACK
    for _ in range(24):
        middle = (low + high) / 2
        low, high = (middle, high) if _loop(gear, cage, middle).length < length else (low, middle)
    return _loop(gear, cage, high)


def _loop(gear: tuple[int, int], cage: float, angle: float) -> ChainLoop:
    chainring, sprocket = gear
    upper = cmath.rect(pitch_radius(sprocket + PULLEY_TEETH) + _PULLEY_GAP, math.radians(100))
    wheels = [
        ChainWheel(CHAINSTAY, chainring),
        ChainWheel(upper + cmath.rect(cage, angle), PULLEY_TEETH),
        ChainWheel(upper, -PULLEY_TEETH),
        ChainWheel(0, sprocket),
    ]
    runs = list(map(_straight_run, wheels, (*wheels[1:], wheels[0])))
    laps = []
    length = 0.0
    for wheel, arriving, leaving in zip(wheels, (runs[-1], *runs), runs, strict=False):
        way = math.copysign(1, wheel.teeth)
        sweep = way * (way * cmath.phase(leaving / arriving) % math.tau)
        laps.append(ChainLap(wheel, cmath.phase(-1j * way * arriving), sweep, length))
        length += wheel.radius * sweep + abs(leaving)
    return ChainLoop(laps, length)


def _straight_run(start: ChainWheel, end: ChainWheel) -> complex:
    """Return the chain's step from where it leaves one wheel to where it meets the next."""
    between, growth = end.centre - start.centre, end.radius - start.radius
    length = math.sqrt(abs(between) ** 2 - growth**2)
    return length * between / complex(length, growth)
