"""The unit of a motion's speeds, and how they are written."""

from collections.abc import Mapping
from fractions import Fraction
from typing import NamedTuple

from gearlab.common import words
from gearlab.common.frozen import FrozenDict
from gearlab.common.quantities import Quantity
from gearlab.common.units import Unit


class SpeedUnits(NamedTuple):
    """The unit of a motion's speeds, if they have one, and the forms in which they were given."""

    unit: Unit | None
    as_typed: Mapping[str, Quantity]  # Each given speed that had a unit, as it was given.

    @property
    def name(self) -> str | None:
        return self.unit.name if self.unit else None

    def format_short(self, speed: Fraction) -> str:
        """Return a speed as one number, with the unit."""
        return words.with_unit(words.speed(speed, self.name), self.name)

    def format_long(self, speed: Fraction) -> str:
        """Return a speed as it follows "turns at". A bare one has its decimal beside it."""
        return self.format_short(speed) if self.unit else f"speed {words.with_decimal(speed)}"

    def format_given(self, member: str, speed: Fraction) -> str:
        """Return a given speed as it was given, and then in the unit if that is another."""
        typed = self.as_typed.get(member)
        if not typed:
            return self.format_short(speed)
        return str(typed) if typed.unit == self.unit else f"{typed} ({self.format_short(speed)})"


UNITLESS = SpeedUnits(None, FrozenDict())
