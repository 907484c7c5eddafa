"""The distance that a rim goes in one turn."""

from fractions import Fraction
from typing import NamedTuple

from gearlab.common.pi import PI
from gearlab.common.quantities import Quantity


class Travel(NamedTuple):
    """A rim's distance in one turn, as `times` a `length`: π diameters, or a pitch for each tooth."""

    times: Fraction
    length: Quantity

    @property
    def metres(self) -> Fraction:
        """The distance."""
        return self.times * self.length.size

    @property
    def radius(self) -> Fraction:
        """The radius, in metres, of a wheel that goes as far. A torque over this is a force."""
        return self.metres / (2 * PI)
