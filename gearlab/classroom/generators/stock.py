"""The gears and speeds that several kinds of exercise draw from. Seeds depend on each."""

from collections.abc import Iterable
from fractions import Fraction

from gearlab.common.seeded_random import SeededRandom

SMALL = (12, 14, 15, 16, 18, 20)
MIDDLE = (12, 14, 15, 16, 18, 20, 21, 24, 25, 27, 28, 30, 32, 35, 36)
LARGE = (24, 27, 28, 30, 32, 35, 36, 40, 42, 45, 48)
SPEEDS = (30, 40, 50, 60, 80, 90, 100, 120, 150, 180, 200, 240, 300, 360, 400, 480, 600, 900, 1200)

Pair = tuple[int, int]
"""The sizes of a stage's driver and of what it drives."""


def slowing_stages(rng: SeededRandom, count: int) -> list[Pair]:
    """Return stages that each slow the drive, with no two gears alike."""
    return list(zip(rng.shuffled(SMALL)[:count], rng.shuffled(LARGE), strict=False))


def whole_stage(rng: SeededRandom, may_speed_up: bool = True) -> Pair:
    """Return two gears, of which one has a whole number of times the teeth of the other."""
    small = rng.choice((10, *SMALL, 24, 25))
    large = small * rng.choice([times for times in range(2, 7) if small * times <= 100])
    return (large, small) if may_speed_up and not rng.below(3) else (small, large)


def ratios_of(stages: Iterable[Pair]) -> list[Fraction]:
    """Return the size of each stage's speed ratio."""
    return [Fraction(*stage) for stage in stages]
