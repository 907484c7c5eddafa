"""A kit's settings, and the sizes that follow from them."""

import math
from dataclasses import dataclass
from typing import NamedTuple

from gearlab.common import words
from gearlab.common.words import millimetres

GAP = 0.5
"""The least room between two parts that move past each other."""

RUNNING_CLEARANCE = 0.1
"""The room all round a hub, or a motor's shaft, in a hole that turns on it."""

TOLERANCE = 0.003
"""How far a cut may be from the true curve."""


class SheetSize(NamedTuple):
    """The size of a sheet or a page, as it lies."""

    width: float
    height: float

    def __str__(self) -> str:
        return f"{words.rounded(self.width)} × {millimetres(self.height)}"


PAPERS = {
    "a4": SheetSize(297, 210),
    "a3": SheetSize(420, 297),
    "a2": SheetSize(594, 420),
    "letter": SheetSize(279.4, 215.9),
}


class MotorShaft(NamedTuple):
    """A round shaft with one flat."""

    diameter: float
    across: float  # From the flat to the far side.


@dataclass(frozen=True)
class KitSizes:
    """The settings of a kit, already checked. `Kit` documents them.

    `inner` is the radius of a part's central hole.
    """

    module: float
    bore: float
    axle: float
    thickness: float
    kerf: float
    backlash: float
    motor: MotorShaft | None
    sheet: SheetSize

    @property
    def wall(self) -> float:
        """The least material that is left round a hole."""
        return min(max(self.module / 2, 1), 2)

    @property
    def peg_width(self) -> float:
        """A peg's size along a radius. Across one, it is the sheet's thickness."""
        return min(max(self.module, 1.5), 4)

    @property
    def post_radius(self) -> float:
        """The radius of a spacer on one peg."""
        return math.hypot(self.peg_width, self.thickness) / 2 + self.wall + 1

    @property
    def pad_radius(self) -> float:
        """The radius of the material round an axle's hole, in a spacer or at the end of an arm."""
        return self.washer_radius(self.bore / 2)

    def height(self, low: int, high: int) -> float:
        """Return the length of something that stands in the levels from `low` to `high`."""
        return (high - low + 1) * self.thickness

    def peg_radius(self, inner: float) -> float:
        """Return where the middles of a hub's two pegs are."""
        return inner + self.wall + self.peg_width / 2

    def hub_radius(self, inner: float) -> float:
        """Return the size of the least disc that has room for two pegs."""
        return math.hypot(inner + self.wall + self.peg_width, self.thickness / 2) + self.wall

    def washer_radius(self, inner: float) -> float:
        """Return the size of a spacer with no pegs."""
        return inner + 2 * self.wall + 0.5
