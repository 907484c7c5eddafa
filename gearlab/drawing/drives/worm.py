"""The picture of a worm, at the edge of its wheel, and of any thread."""

import math
from fractions import Fraction

from gearlab.drawing.core import primitives
from gearlab.drawing.core.scene import Box, Clip, Group, Line, Paint, Pose, PoseCycle, Shape
from gearlab.drawing.drives.attachment import Attachment, tooth_offset
from gearlab.drawing.plan.placed_wheel import PlacedWheel
from gearlab.geometry.teeth.involute import ADDENDUM, DEDENDUM

EYE_NOTE = "To tell clockwise, look from the eye on an axle."
_MAX_STARTS = 8  # More would lean no further.


def worm_attachment(
    wheel: PlacedWheel,
    side: float,
    signed_starts: int,
    worm_speed: Fraction,
    wheel_speed: Fraction,
    tone: str,
) -> Attachment:
    """Return a worm whose thread keeps pace with its wheel's teeth.

    `signed_starts` is negative for a left hand. A right-hand thread that turns clockwise creeps
    toward whoever watches, so the eye goes at the end toward which a clockwise wheel's teeth move.
    """
    module = wheel.module
    radius = module * max(4, wheel.teeth / 11)
    tip = radius + ADDENDUM * module
    root = radius - DEDENDUM * module
    half_length = math.pi * module * max(2.6, wheel.teeth / 16)
    y = wheel.radius + radius
    first, rate = tooth_offset(wheel, side), wheel_speed * wheel.teeth
    thread = thread_shapes(module, radius, half_length, signed_starts, first, rate, tone)
    end = half_length + max(5 * module, 24)
    shaft_radius = max(0.4 * root, 2)
    shaft = Box(-end, y - shaft_radius, end, y + shaft_radius)
    arrow_centre = (-(half_length + end) / 2, y)
    shapes = (
        primitives.rectangle(shaft, Paint(f"{tone}-soft", tone, 1)),
        Group(thread, (0, y)),
        *primitives.shaft_arrow(arrow_centre, -1, shaft_radius + 8, worm_speed, tone),
        primitives.eye((-end - 13, y)),
    )
    box = Box(-end - 22, y - tip, end, y + tip)
    return Attachment(shapes, box, label_spot=(half_length / 2, y + root / 2), shaft_end=(end, y))


def thread_shapes(
    module: float,
    radius: float,
    half_length: float,
    signed_starts: int,
    first: float,
    rate: Fraction,
    tone: str,
) -> tuple[Shape, ...]:
    """Return a thread along x, with a crest `first` pitches from the origin. `rate` of them pass a point."""
    pitch = math.pi * module
    tip = radius + ADDENDUM * module
    root = radius - DEDENDUM * module
    # A crest goes half a lead along as it comes round.
    slant = pitch / 2 * max(-_MAX_STARTS, min(signed_starts, _MAX_STARTS))

    def crest(x: float) -> Line:
        left_edge = []
        right_edge = []
        for height in (-tip, -root, -root / 2, root / 2, root, tip):
            middle = x + slant * (0.5 + math.asin(height / tip) / math.pi)
            half_width = pitch * (0.12 if abs(height) == tip else 0.3)
            left_edge.append((middle - half_width, height))
            right_edge.append((middle + half_width, height))
        return Line((*left_edge, *reversed(right_edge)), primitives.tooth_paint(tone, module))

    count = math.ceil(half_length / pitch) + 6
    crests = tuple(crest((first + each) * pitch) for each in range(-count, count))
    moving = PoseCycle(crests, (Pose(), Pose(x=-pitch)), rate, repeats=1)
    return (
        primitives.rectangle(
            Box.around((0, 0), half_length, root), Paint(tone, tone, 1, opacity=0.55)
        ),
        Clip(Box.around((0, 0), half_length, tip + 1), (moving,)),
    )
