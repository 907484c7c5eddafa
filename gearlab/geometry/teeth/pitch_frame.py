"""Coordinates on a pitch circle, in which a gear, a ring and a rack need only one set of formulas.

The origin is on the pitch circle, x runs along its tangent, and the teeth there point up y. The
circle's `curvature` is one over its radius: positive for a gear, negative for a ring, and 0 for a rack.
"""

import cmath
import math
from typing import NamedTuple


class PitchPoint(NamedTuple):
    """A place on a gear: how far round the pitch circle, and how far from it towards the tips."""

    along: float
    height: float


def to_plane(along: float, height: float, curvature: float) -> complex:
    """Return x + iy for a place on a gear."""
    if not curvature:
        return complex(along, height)
    radius = 1 / curvature
    return 1j * (cmath.rect(radius + height, -along * curvature) - radius)


def from_plane(point: complex, curvature: float) -> PitchPoint:
    """Return the place on a gear that is at x + iy."""
    x, y = point.real, point.imag
    if not curvature:
        return PitchPoint(x, y)
    across, up = curvature * x, 1 + curvature * y
    return PitchPoint(math.atan2(across, up) / curvature, (math.hypot(across, up) - 1) / curvature)


def distance_to_height(
    start: complex, direction: complex, height: float, curvature: float
) -> float:
    """Return how far a rising line must be followed from `start`, forward or back, to reach a height.

    `direction` has length 1. If the line passes that height by, the result is its nearest point.
    """
    # The points at one height share the value of curvature·|p|² + 2y, so this is a quadratic.
    slope = curvature * (start.conjugate() * direction).real + direction.imag
    rise = curvature * (height**2 - abs(start) ** 2) + 2 * (height - start.imag)
    discriminant = slope**2 + curvature * rise
    return rise / (slope + math.sqrt(discriminant)) if discriminant > 0 else -slope / curvature
