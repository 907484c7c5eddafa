"""The picture of a worm, at the edge of its wheel."""

import math
from fractions import Fraction

from gearlab.drawing.core import primitives
from gearlab.drawing.core.scene import Box, Clip, Line, Paint, Pose, PoseCycle
from gearlab.drawing.drives.attachment import Attachment, tooth_offset
from gearlab.drawing.plan.placed_wheel import PlacedWheel
from gearlab.geometry.teeth.involute import ADDENDUM, DEDENDUM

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
    pitch = math.pi * module
    radius = module * max(4, wheel.teeth / 11)
    tip = radius + ADDENDUM * module
    root = radius - DEDENDUM * module
    half_length = pitch * max(2.6, wheel.teeth / 16)
    y = wheel.radius + radius
    # A crest goes half a lead along as it comes round.
    slant = pitch / 2 * max(-_MAX_STARTS, min(signed_starts, _MAX_STARTS))

    def crest(x: float) -> Line:
        left_edge = []
        right_edge = []
        for height in (-tip, -root, -root / 2, root / 2, root, tip):
            middle = x + slant * (0.5 + math.asin(height / tip) / math.pi)
            half_width = pitch * (0.12 if abs(height) == tip else 0.3)
            left_edge.append((middle - half_width, y + height))
            right_edge.append((middle + half_width, y + height))
        return Line((*left_edge, *reversed(right_edge)), primitives.tooth_paint(tone, module))

    first = tooth_offset(wheel, side)
    count = math.ceil(half_length / pitch) + 6
    crests = tuple(crest((first + each) * pitch) for each in range(-count, count))
    thread = PoseCycle(crests, (Pose(), Pose(x=-pitch)), wheel_speed * wheel.teeth, repeats=1)
    end = half_length + max(5 * module, 24)
    shaft_radius = max(0.4 * root, 2)
    shaft = Box(-end, y - shaft_radius, end, y + shaft_radius)
    core = Box(-half_length, y - root, half_length, y + root)
    arrow_centre = (-(half_length + end) / 2, y)
    shapes = (
        primitives.rectangle(shaft, Paint(f"{tone}-soft", tone, 1)),
        primitives.rectangle(core, Paint(tone, tone, 1, opacity=0.55)),
        Clip(Box(-half_length, y - tip - 1, half_length, y + tip + 1), (thread,)),
        *primitives.shaft_arrow(arrow_centre, -1, shaft_radius + 8, worm_speed, tone),
        primitives.eye((-end - 13, y)),
    )
    box = Box(-end - 22, y - tip, end, y + tip)
    return Attachment(shapes, box, label_spot=(half_length / 2, y + root / 2), shaft_end=(end, y))
