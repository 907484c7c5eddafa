"""The test of whether two external gears in one layer mesh, miss or overlap, and its tolerances."""

import math
from fractions import Fraction
from typing import Literal, NamedTuple

TOLERANCE = Fraction(3, 4)
"""How far a centre distance may be from the sum of the pitch radii, this value included."""

DISTANCE_SLACK = float(TOLERANCE / 4)
"""How far a centre distance may be off, in modules: the Gearbox's tolerance at its module of 4."""

FEWEST_TRUE_TEETH = 6
"""With fewer, too little is left of a 20° involute tooth for one to hand over to the next."""

Contact = Literal["mesh", "gap", "overlap"]


class PitchCircle(NamedTuple):
    """The circle on which a gear rolls against its neighbours, in exact numbers."""

    x: Fraction
    y: Fraction
    radius: Fraction


def pitch_circle(centre: tuple[Fraction, Fraction], teeth: int, module: Fraction) -> PitchCircle:
    """Return the pitch circle of a gear with so many teeth."""
    return PitchCircle(*centre, module * teeth / 2)


def contact(a: PitchCircle, b: PitchCircle) -> Contact:
    """Return how two gears meet. Squares are compared, so the bound is exact."""
    distance_squared = (a.x - b.x) ** 2 + (a.y - b.y) ** 2
    radii = a.radius + b.radius
    if distance_squared > (radii + TOLERANCE) ** 2:
        return "gap"
    return "overlap" if distance_squared < max(radii - TOLERANCE, Fraction(0)) ** 2 else "mesh"


def clearance(a: PitchCircle, b: PitchCircle) -> float:
    """Return the distance between two pitch circles, negative if they overlap. For display."""
    return math.hypot(a.x - b.x, a.y - b.y) - float(a.radius + b.radius)


def planets_clear(count: int, orbit: float, teeth: int) -> bool:
    """Return whether the teeth of evenly spaced planets miss each other. `orbit` is in modules."""
    return count == 1 or 2 * orbit * math.sin(math.pi / count) > teeth + 2
