"""Gears as discs in a plan, and the clearance between two of them. Lengths are in modules."""

from typing import NamedTuple

TIP_CLEARANCE = 2.0  # Pitch circles must be this far apart for the tips of their teeth to miss.
RING_THICKNESS = 3.5  # How far a ring's body reaches beyond its pitch circle.


class GearDisc(NamedTuple):
    """The pitch circle of a gear, or the circle that a carrier's planets sweep."""

    gear: str
    radius: float
    layer: int | None  # None for the sweep of a carrier's planets.
    is_ring: bool = False

    @property
    def outer_radius(self) -> float:
        """The radius, with a ring's body included."""
        return self.radius + RING_THICKNESS if self.is_ring else self.radius


def clearance(a: GearDisc, b: GearDisc, distance: float) -> float:
    """Return the gap between two pitch circles. A gear may be inside a ring, or outside its body."""
    small, large = sorted((a, b), key=lambda disc: disc.radius)
    ring_bodies = sum(RING_THICKNESS - 1 for disc in (a, b) if disc.is_ring)
    outside = distance - a.radius - b.radius - ring_bodies
    return max(outside, large.radius - small.radius - distance) if large.is_ring else outside
