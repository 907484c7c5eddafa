"""The picture of a rack."""

import math
from fractions import Fraction

from gearlab.common.numbers import sign
from gearlab.drawing.core import primitives
from gearlab.drawing.core.drawn_teeth import THINNING
from gearlab.drawing.core.scene import Box, Circle, Clip, Label, Line, Paint, Pose, PoseCycle
from gearlab.drawing.drives.attachment import Attachment, tooth_offset
from gearlab.drawing.drives.rims.rim_picture import RimPicture
from gearlab.drawing.plan.placed_wheel import PlacedWheel
from gearlab.geometry.teeth.involute import ADDENDUM, DEDENDUM, PRESSURE_ANGLE
from gearlab.parts.rims.rim import PitchedRim

_TEETH_PER_HOLE = 3  # The holes show that the bar moves too.
_SIDES = (0, 0.5, -0.25, 0.25)  # In turns from the bottom, with the best first.
_TONE = "gold"


class RackPicture(RimPicture):
    """The picture of a rack: a toothed bar that slides past its pinion."""

    rim: PitchedRim

    def attachments(
        self, wheel: PlacedWheel, reach: float, speed: Fraction
    ) -> dict[float, Attachment]:
        return {side: _rack(wheel, side, reach, speed) for side in _SIDES}

    def labels(self) -> list[Label]:
        name = Label((0, 0), self.rim.words.noun, 13, bold=True)
        if not self.rim.pitch:
            return [name]
        return [name, Label((0, 0), f"{self.rim.pitch} pitch", 12, "muted")]


def _rack(pinion: PlacedWheel, side: float, reach: float, speed: Fraction) -> Attachment:
    """Return a length of an endless rack. `reach` is the radius of what else is on the shaft."""
    module = pinion.module
    pitch = math.pi * module
    half_length = max(1.7 * pinion.radius, 14 * module, 1.15 * reach)
    tip = pinion.radius - ADDENDUM * module
    root = pinion.radius + DEDENDUM * module
    base = pinion.radius + 4.6 * module

    def half_width(y: float) -> float:
        return pitch / 4 - THINNING * module / 2 + (y - pinion.radius) * math.tan(PRESSURE_ANGLE)

    at_root, at_tip = half_width(root), half_width(tip)
    first = tooth_offset(pinion, side)
    count = math.ceil(half_length / pitch) + _TEETH_PER_HOLE + 1
    tooth_xs = [(first + tooth) * pitch for tooth in range(-count, count)]
    edge = []
    for x in tooth_xs:
        edge += [(x - at_root, root), (x - at_tip, tip), (x + at_tip, tip), (x + at_root, root)]
    paint = primitives.tooth_paint(_TONE, module)
    bar = Line((*edge, (edge[-1][0], base), (edge[0][0], base)), paint)
    hole_y = (root + base) / 2
    holes = (Circle((x, hole_y), 0.6 * module, Paint(_TONE)) for x in tooth_xs[::_TEETH_PER_HOLE])
    poses = Pose(), Pose(x=-_TEETH_PER_HOLE * pitch)
    rate = speed * pinion.teeth / _TEETH_PER_HOLE
    sliding = PoseCycle((bar, *holes), poses, rate, repeats=_TEETH_PER_HOLE)
    # What is left to see when the teeth are too fast to show.
    plain_bar = primitives.rectangle(Box(-half_length, root, half_length, base), paint)
    window = Clip(Box(-half_length, tip - 1, half_length, base + 1), (plain_bar, sliding))
    tail_x = 14 * sign(speed)
    arrow_y = base + 9
    arrow = primitives.straight_arrow((tail_x, arrow_y), (-tail_x, arrow_y), _TONE) if speed else ()
    box = Box(-half_length, tip, half_length, base + 3 * module)
    return Attachment((window, *arrow), box, label_spot=(0.8 * half_length, base - module))
