"""The shapes that are attached to the edge of a wheel, and those of a worm.

Each is drawn about the wheel's centre, below it. It may then be turned to another side.
"""

import math
from fractions import Fraction
from typing import NamedTuple

from gearlab.common.points import Point
from gearlab.drawing.core import primitives
from gearlab.drawing.core.involute import ADDENDUM, DEDENDUM
from gearlab.drawing.core.scene import (
    Box,
    Clip,
    Line,
    Paint,
    Pose,
    PoseCycle,
    Shape,
)
from gearlab.drawing.plan.placed_wheel import PlacedWheel


class Attachment(NamedTuple):
    shapes: tuple[Shape, ...]
    box: Box
    spot: Point  # Where its label points.
    shaft: Point = (0, 0)  # The end of a worm's shaft that the drive comes to.


def worm(
    wheel: PlacedWheel, turned: float, lean: int, speeds: tuple[Fraction, Fraction], tone: str
) -> Attachment:
    """Return a worm whose thread keeps pace with its wheel's teeth.

    `lean` is its starts, negative for a left hand. `speeds` are the worm's and the wheel's. A
    right-hand thread that turns clockwise creeps toward whoever watches, so the eye goes at the end
    toward which the teeth of a clockwise wheel move.
    """
    module, pitch = wheel.module, math.pi * wheel.module
    radius, half = module * max(4, wheel.teeth / 11), pitch * max(2.6, wheel.teeth / 16)
    y, tip, core = wheel.radius + radius, radius + ADDENDUM * module, radius - DEDENDUM * module
    slant = pitch / 2 * max(-8, min(lean, 8))  # A crest goes half a lead along as it comes round.

    def crest(x: float) -> Line:
        heights = (-tip, -core, -core / 2, core / 2, core, tip)
        spine = [(x + slant * (0.5 + math.asin(h / tip) / math.pi), y + h) for h in heights]
        widths = [pitch * (0.12 if abs(h) == tip else 0.3) for h in heights]
        left, right = (
            [(u + side * w, v) for (u, v), w in zip(spine, widths, strict=True)] for side in (-1, 1)
        )
        return Line((*left, *right[::-1]), Paint(f"{tone}-soft", tone, min(1.2, module / 3)))

    first, count = (teeth_to_contact(wheel, turned) + 0.5) % 1, math.ceil(half / pitch) + 6
    crests = tuple(crest((first + each) * pitch) for each in range(-count, count))
    thread = PoseCycle(crests, (Pose(), Pose(x=-pitch)), speeds[1] * wheel.teeth, beats=1)
    end, thick = half + max(5 * module, 24), max(0.4 * core, 2)
    shapes = (
        primitives.oblong(Box(-end, y - thick, end, y + thick), Paint(f"{tone}-soft", tone, 1)),
        primitives.oblong(Box(-half, y - core, half, y + core), Paint(tone, tone, 1, opacity=0.55)),
        Clip(Box(-half, y - tip - 1, half, y + tip + 1), (thread,)),
        *primitives.shaft_arrow((-(half + end) / 2, y), -1, thick + 8, speeds[0], tone),
        primitives.eye((-end - 13, y)),
    )
    return Attachment(
        shapes, Box(-end - 22, y - tip, end, y + tip), (half / 2, y + core / 2), (end, y)
    )


def teeth_to_contact(wheel: PlacedWheel, turned: float) -> float:
    """Count from a wheel's first tooth to the fitting. The next tooth is that many pitches to the right."""
    return wheel.teeth * (0.25 + turned - wheel.angle)
