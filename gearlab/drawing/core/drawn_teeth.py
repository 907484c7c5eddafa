"""The teeth in a picture of a train: the true form, thinned, and with few corners. Lengths are in modules.

The form is that of 20°, and the thinning lets any two gears clear each other. Below 6 teeth they are
only schematic. Ratchet's are stubs, to leave room for the dial.
"""

import math
from functools import lru_cache

from gearlab.common.points import Point
from gearlab.geometry.contact import FEWEST_TRUE_TEETH
from gearlab.geometry.teeth.involute import ADDENDUM, DEDENDUM, InvoluteTooth, involute
from gearlab.geometry.teeth.mesh import ToothMesh
from gearlab.geometry.teeth.tooth import PITCH

THINNING = 0.1  # Taken off each tooth's thickness, so that neighbours do not touch on screen.
_THICKNESS = PITCH / 2 - THINNING
_RING_ADDENDUM = 0.6  # A ring's tips are cut short, as in practice, to clear its pinion's flanks.
_TOLERANCE = 0.03  # Under half a pixel, for the largest teeth that a train is drawn with.

PolarOutline = list[tuple[float, float]]
"""A gear's first tooth and the gap after it, as (radius, angle in radians)."""


def root_radius(teeth: float, depth: float = 1) -> float:
    """Return the radius at the bottom of an external gear's gaps."""
    return max(teeth / 2 - DEDENDUM * depth, teeth / 8)


def tooth(
    teeth: float, internal: bool = False, depth: float = 1, tolerance: float = _TOLERANCE
) -> PolarOutline:
    """Return a tooth that is centred on the x axis. A `depth` below 1 gives a stub."""
    if teeth < FEWEST_TRUE_TEETH:
        return _schematic_tooth(teeth, internal, depth)
    if internal:
        form = InvoluteTooth(-2 / teeth, thickness=_THICKNESS, addendum=_RING_ADDENDUM)
    else:
        addendum, dedendum = ADDENDUM * depth, DEDENDUM * depth
        form = InvoluteTooth(
            2 / teeth,
            thickness=_THICKNESS,
            addendum=addendum,
            dedendum=dedendum,
            clearance=dedendum - addendum,
        )
    return _in_polar(form, tolerance)


def shifted_ring_tooth(
    teeth: int, pinion_teeth: int, shift: float, tolerance: float
) -> PolarOutline:
    """Return the tooth of a ring whose pinion stands `shift` modules further out than it should.

    Its flanks are the same involutes, turned so that the pinion has the usual play.
    """
    mesh = ToothMesh((InvoluteTooth(2 / pinion_teeth), InvoluteTooth(-2 / teeth)), -shift)
    widening = (teeth - pinion_teeth) * (
        involute(mesh.working_angle) - involute(mesh.pressure_angle)
    )
    form = InvoluteTooth(
        -2 / teeth,
        thickness=_THICKNESS - widening,
        addendum=_RING_ADDENDUM - shift,
        dedendum=DEDENDUM + shift,
    )
    return _in_polar(form, tolerance)


def _in_polar(form: InvoluteTooth, tolerance: float) -> PolarOutline:
    radius = 1 / form.curvature
    return [
        (abs(radius + height), along / abs(radius)) for along, height in form.outline(tolerance)
    ]


def _schematic_tooth(teeth: float, internal: bool, depth: float) -> PolarOutline:
    pitch = teeth / 2
    flank = [(root_radius(teeth, depth), 0.9), (pitch, 1.1), (pitch + 0.8 * depth, 0.4)]
    edge = [*((radius, -half) for radius, half in flank), *flank[::-1], (flank[0][0], PITCH)]
    middle = PITCH if internal else 0  # For a ring, that is the shape of a gap.
    return [(radius, (middle + angle) / teeth) for radius, angle in edge]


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
