"""The outline of a gear with 20° involute teeth. Lengths are in modules."""

import math
from functools import lru_cache

from gearlab.common.points import Point
from gearlab.geometry.contact import FEWEST_TRUE_TEETH

PRESSURE_ANGLE = math.radians(20)
ADDENDUM = 1.0
DEDENDUM = 1.25
THINNING = 0.1  # Taken off each tooth's thickness, so that neighbours do not touch on screen.
_RING_ADDENDUM = 0.6  # A ring's tips are cut short, as in practice, to clear its pinion's flanks.
_FLANK_STEPS = 7


def root_radius(teeth: float, depth: float = 1) -> float:
    """Return the radius at the bottom of an external gear's gaps."""
    return max(teeth / 2 - DEDENDUM * depth, teeth / 8)


def _involute(angle: float) -> float:
    return math.tan(angle) - angle


def _half_width(teeth: float, radius: float, thinning: float) -> float:
    """Return half the angle that an involute tooth spans. Inside the base circle it is radial."""
    base = teeth / 2 * math.cos(PRESSURE_ANGLE)
    at_pitch = (math.pi / 2 - thinning) / teeth
    return at_pitch + _involute(PRESSURE_ANGLE) - _involute(math.acos(base / max(radius, base)))


def _undercut_half_width(teeth: float, radius: float, addendum: float) -> float:
    """Return the half width that is left once the corner of a rack's tooth has swept past.

    No external gear digs deeper than a rack, so teeth cut this way clear any partner.
    """
    pitch_radius = teeth / 2
    corner_offset = math.pi / 4 + THINNING / 2 - addendum * math.tan(PRESSURE_ANGLE)
    tip_line = pitch_radius - addendum  # From the gear's centre to the tips of the rack's teeth.
    travel = math.sqrt(max(radius**2 - tip_line**2, 0))
    swept = math.atan2(travel, tip_line) - travel / pitch_radius
    return math.pi / teeth - corner_offset / pitch_radius - swept


def _flank(teeth: float, internal: bool, depth: float) -> list[tuple[float, float]]:
    """Return (radius, half width) from the inside outward: of a tooth, or of a ring's gap."""
    pitch = teeth / 2
    root = root_radius(teeth, depth)
    addendum = ADDENDUM * depth
    if teeth < FEWEST_TRUE_TEETH:
        return [(root, 0.9 / teeth), (pitch, 1.1 / teeth), (pitch + 0.8 * depth, 0.4 / teeth)]
    low, high = (-_RING_ADDENDUM, DEDENDUM) if internal else (-addendum, addendum)
    steps = _FLANK_STEPS if teeth < 40 else 3  # A large gear's flanks are nearly straight.
    radii = [pitch + low + (high - low) * step / steps for step in range(steps + 1)]
    if internal:
        return [(radius, _half_width(teeth, radius, -THINNING)) for radius in radii]
    half_widths = [
        min(_half_width(teeth, radius, THINNING), _undercut_half_width(teeth, radius, addendum))
        for radius in radii
    ]
    return [(root, half_widths[0] + 0.08 / pitch), *zip(radii, half_widths, strict=True)]


def tooth(teeth: float, internal: bool = False, depth: float = 1) -> list[tuple[float, float]]:
    """Return the first tooth and the gap after it, as (radius, angle in radians).

    A `depth` below 1 gives stub teeth: the same involute, cut short at both ends.
    """
    return _tooth_and_gap(teeth, internal, _flank(teeth, internal, depth))


def shifted_ring_tooth(teeth: int, pinion_teeth: int, shift: float) -> list[tuple[float, float]]:
    """Return the same for a ring whose pinion stands `shift` modules further out than it should.

    Its flanks are the same involutes, turned so that the pinion has the usual play.
    """
    distance = (teeth - pinion_teeth) / 2
    working_angle = math.acos(math.cos(PRESSURE_ANGLE) * distance / (distance + shift))
    widening = 2 * distance / teeth * (_involute(working_angle) - _involute(PRESSURE_ANGLE))
    radii = (radius + shift for radius, _ in _flank(teeth, True, 1))
    flank = [(radius, _half_width(teeth, radius, -THINNING) + widening) for radius in radii]
    return _tooth_and_gap(teeth, True, flank)


def _tooth_and_gap(
    teeth: float, internal: bool, flank: list[tuple[float, float]]
) -> list[tuple[float, float]]:
    middle = math.pi / teeth if internal else 0
    edge = [(radius, -half) for radius, half in flank] + flank[::-1]
    edge.append((flank[0][0], math.pi / teeth))
    return [(radius, middle + angle) for radius, angle in edge]


@lru_cache(maxsize=256)
def outline(teeth: int, internal: bool = False, depth: float = 1) -> tuple[Point, ...]:
    """Return the toothed edge of a gear as a polygon, with a tooth centred on the x axis."""
    edge = tooth(teeth, internal, depth)
    tooth_angles = [math.tau * index / teeth for index in range(teeth)]
    return tuple(
        (radius * math.cos(start + angle), radius * math.sin(start + angle))
        for start in tooth_angles
        for radius, angle in edge
    )
