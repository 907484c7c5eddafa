"""A gear, a pulley or a wheel at its place in a picture."""

from dataclasses import dataclass

from gearlab.common.points import Point
from gearlab.drawing.core.involute import root_radius
from gearlab.geometry.arrange import RIM


@dataclass(frozen=True)
class PlacedWheel:
    """One gear as it is drawn. A carrier with three planets has three of these for that gear."""

    name: str
    copy: int
    centre: Point
    pivot: Point  # The axis of its carrier, or its own.
    teeth: int
    module: float
    is_ring: bool
    angle: float = 0

    @property
    def key(self) -> str:
        return key_of(self.name, self.copy)

    @property
    def radius(self) -> float:
        """That of its pitch circle."""
        return self.module * self.teeth / 2

    @property
    def outer(self) -> float:
        return self.module * (self.teeth / 2 + (RIM if self.is_ring else 1))

    @property
    def face(self) -> float:
        """A radius at which the body is solid, near its edge."""
        if self.is_ring:
            return self.module * (self.teeth / 2 + (RIM + 1.25) / 2)
        return max(self.module * root_radius(self.teeth) - 4, self.module * self.teeth / 5)


def key_of(gear: str, copy: int = 0) -> str:
    """Return a name that tells the copies of a planet apart."""
    return f"{copy} {gear}"
