"""What works at the edge of a wheel: a rack, a worm, or a rope with its load.

Each is drawn about the wheel's centre, below it. It may then be turned to another side.
"""

import math
from fractions import Fraction
from typing import NamedTuple

from gearlab.common.numbers import sign
from gearlab.drawing.core import primitives
from gearlab.drawing.core.involute import ADDENDUM, DEDENDUM, PRESSURE_ANGLE, THINNING
from gearlab.drawing.core.scene import (
    Box,
    Circle,
    Clip,
    Line,
    MovingDashes,
    Paint,
    Point,
    Pose,
    PoseCycle,
    Shape,
)
from gearlab.drawing.plan.placed_wheel import PlacedWheel

_HOLE_EVERY = 3  # Teeth of a rack. The holes show that the bar moves too.


class Attachment(NamedTuple):
    shapes: tuple[Shape, ...]
    box: Box
    spot: Point  # Where its label points.
    shaft: Point = (0, 0)  # The end of a worm's shaft that the drive comes to.


def rack(
    pinion: PlacedWheel, turned: float, reach: float, speed: Fraction, tone: str
) -> Attachment:
    """Return a length of an endless rack. `reach` is the radius of what else is on the shaft."""
    module, y = pinion.module, pinion.radius
    pitch, half = math.pi * module, max(1.7 * y, 14 * module, 1.15 * reach)
    top, root, base = y - ADDENDUM * module, y + DEDENDUM * module, y + 4.6 * module
    flank = [
        (pitch / 4 - THINNING * module / 2 + (at - y) * math.tan(PRESSURE_ANGLE), at)
        for at in (root, top)
    ]
    first = (_teeth_to_contact(pinion, turned) + 0.5) % 1
    count = math.ceil(half / pitch) + _HOLE_EVERY + 1
    middles = [(first + tooth) * pitch for tooth in range(-count, count)]
    edge = [
        (x + side * aside, at) for x in middles for side in (-1, 1) for aside, at in flank[::-side]
    ]
    soft = Paint(f"{tone}-soft", tone, min(1.2, module / 3))
    bar = Line((*edge, (edge[-1][0], base), (edge[0][0], base)), soft)
    holes = (
        Circle((x, (root + base) / 2), 0.6 * module, Paint(tone)) for x in middles[::_HOLE_EVERY]
    )
    poses = Pose(), Pose(x=-_HOLE_EVERY * pitch)
    sliding = PoseCycle((bar, *holes), poses, speed * pinion.teeth / _HOLE_EVERY, beats=_HOLE_EVERY)
    blank = primitives.oblong(Box(-half, root, half, base), soft)
    below, way = base + 9, -sign(speed)
    arrow = primitives.straight_arrow((-14 * way, below), (14 * way, below), tone) if speed else ()
    window = Clip(Box(-half, top - 1, half, base + 1), (blank, sliding))
    return Attachment(
        (window, *arrow), Box(-half, top, half, base + 3 * module), (0.8 * half, base - module)
    )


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

    first, count = (_teeth_to_contact(wheel, turned) + 0.5) % 1, math.ceil(half / pitch) + 6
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


def rope(drum: PlacedWheel, reach: float, speed: Fraction) -> Attachment:
    """Return a rope that a clockwise drum winds up, and the load that hangs below all else."""
    x, size = -drum.radius, max(0.11 * reach, 0.4 * drum.radius, 3 * drum.module)
    low = reach + 1.5 * size
    wound = [primitives.polar(drum.radius, 0.5 + step / 40) for step in range(41)]
    points = ((x, low), *wound)
    marks = MovingDashes(
        points,
        Paint(None, "gold-soft", 1.6),
        11,
        2,
        0,
        speed * Fraction(math.tau * drum.radius / 11),
    )
    corners = ((-0.7, 0), (0.7, 0), (1, 1.5), (-1, 1.5))
    load = Line(
        tuple((x + u * size, low + v * size) for u, v in corners), Paint("still-soft", "still", 1.2)
    )
    beside, way = (x + size + 9, low + 0.75 * size), sign(speed)
    start, end = ((beside[0], beside[1] + step * way) for step in (10, -10))
    arrow = primitives.straight_arrow(start, end, "gold") if speed else ()
    box = Box(x - size, reach, x + size + 14, low + 1.5 * size + 4)
    return Attachment((Line(points, Paint(None, "gold", 3)), marks, load, *arrow), box, (x, low))


def _teeth_to_contact(wheel: PlacedWheel, turned: float) -> float:
    """Count from a wheel's first tooth to the fitting. The next tooth is that many pitches to the right."""
    return wheel.teeth * (0.25 + turned - wheel.angle)
