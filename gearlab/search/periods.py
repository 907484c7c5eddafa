"""A design's error as a maker of clocks and orreries says it: by the time that it gains or loses."""

from fractions import Fraction
from typing import NamedTuple

from gearlab.common import units, words
from gearlab.common.quantities import Quantity
from gearlab.search.goal import SearchGoal

HEADINGS = ("Period", "In a year", "One turn out after")
NOTE = "The period is the time for one turn of the target. One that gains runs ahead of the true motion."
_TIME_UNITS = ("years", "days", "h", "min", "s")


class PeriodDrift(NamedTuple):
    """The period that the target should have, and the one that a design gives it, in seconds."""

    wanted: Quantity
    achieved: Fraction

    @classmethod
    def of(cls, goal: SearchGoal, ratio: Fraction | None) -> "PeriodDrift":
        """Return the drift of a design, in a search for a period."""
        assert goal.period
        assert ratio
        share = abs(ratio) / goal.size
        return cls(goal.period, goal.period.size * (share if goal.is_reduction else 1 / share))

    @property
    def seconds_gained_a_year(self) -> Fraction:
        return (self.wanted.size / self.achieved - 1) * units.named("year").size

    @property
    def years_to_a_turn_out(self) -> Fraction | None:
        gain = self.seconds_gained_a_year
        return self.wanted.size / abs(gain) if gain else None

    def cells(self) -> list[str]:
        """Return what a table says of it, under `HEADINGS`."""
        unit = self.wanted.unit
        period = words.with_unit(words.rounded(self.achieved / unit.size, 9), unit.name)
        gain, years = self.seconds_gained_a_year, self.years_to_a_turn_out
        if years is None:
            return [period, "keeps time", "never"]
        drift = f"{'gains' if gain > 0 else 'loses'} {_duration(abs(gain))}"
        return [period, drift, _duration(years * units.named("year").size)]


def _duration(seconds: Fraction) -> str:
    """Return a time to three figures, in the largest unit of which it is at least two."""
    name = next((name for name in _TIME_UNITS if seconds >= 2 * units.named(name).size), "s")
    return f"{words.rounded(seconds / units.named(name).size, 3)} {name}"
