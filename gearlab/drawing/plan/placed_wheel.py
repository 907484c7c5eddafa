"""A gear, a pulley or a wheel at its place in a picture."""

import math
from dataclasses import dataclass

from gearlab.common.points import Point
from gearlab.drawing.core.drawn_teeth import root_radius
from gearlab.drawing.core.primitives import heading, polar
from gearlab.geometry.plan.discs import RING_THICKNESS
from gearlab.geometry.teeth.involute import DEDENDUM


@dataclass(frozen=True)
class PlacedWheel:
    """One gear as it is drawn. A carrier with three planets has three of these for that gear."""

    name: str
    copy: int  # Which of a planet's copies it is. Any other gear has only copy 0.
    centre: Point
    pivot: Point  # The axis of its carrier, or its own.
    teeth: int
    module: float
    is_ring: bool
    angle: float = 0

    @property
    def key(self) -> str:
        return copy_key(self.name, self.copy)

    @property
    def is_planet(self) -> bool:
        return self.pivot != self.centre

    @property
    def radius(self) -> float:
        """The radius of its pitch circle."""
        return self.module * self.teeth / 2

    @property
    def outer_radius(self) -> float:
        """The radius of its tips or, for a ring, of its rim."""
        return self.module * (self.teeth / 2 + (RING_THICKNESS if self.is_ring else 1))

    @property
    def face_radius(self) -> float:
        """A radius at which the body is solid, near its edge."""
        if self.is_ring:
            return self.module * (self.teeth / 2 + (RING_THICKNESS + DEDENDUM) / 2)
        return max(self.module * root_radius(self.teeth) - 4, self.module * self.teeth / 5)


def copy_key(gear: str, copy: int = 0) -> str:
    """Return a name that tells the copies of a planet apart."""
    return f"{copy} {gear}"


def contact_point(a: PlacedWheel, b: PlacedWheel) -> Point:
    """Return where two wheels meet or, if they run through each other, the middle of the overlap."""
    if b.is_ring and not a.is_ring:
        a, b = b, a
    radius = a.radius
    if not a.is_ring:
        radius -= max(a.radius + b.radius - math.dist(a.centre, b.centre), 0) / 2
    return polar(radius, heading(a.centre, b.centre), a.centre)
