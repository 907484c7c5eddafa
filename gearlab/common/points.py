"""Points in the plane: their types, and the angles of those that are complex numbers."""

import cmath
import math
from fractions import Fraction

Point = tuple[float, float]
ExactPoint = tuple[Fraction, Fraction]


def turned(radius: float, turns: float) -> complex:
    """Return the point in a plane that is at some distance and angle from its origin."""
    return cmath.rect(radius, math.tau * turns)


def turns_to(point: complex) -> float:
    """Return the angle of a point in a plane."""
    return cmath.phase(point) / math.tau
