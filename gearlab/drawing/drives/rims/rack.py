"""The picture of a rack."""

import math
from fractions import Fraction

from gearlab.common.numbers import sign
from gearlab.drawing.core import primitives
from gearlab.drawing.core.involute import ADDENDUM, DEDENDUM, PRESSURE_ANGLE, THINNING
from gearlab.drawing.core.scene import (
    Box,
    Circle,
    Clip,
    Label,
    Line,
    Paint,
    Pose,
    PoseCycle,
)
from gearlab.drawing.drives.attachments import Attachment, teeth_to_contact
from gearlab.drawing.drives.rims.rim_picture import RimPicture
from gearlab.drawing.plan.placed_wheel import PlacedWheel
from gearlab.parts.rims.rim import PitchedRim

_HOLE_EVERY = 3  # Teeth of a rack. The holes show that the bar moves too.


class RackPicture(RimPicture):
    """The picture of a rack: a toothed bar that slides past its pinion."""

    rim: PitchedRim

    def attachments(
        self, wheel: PlacedWheel, reach: float, speed: Fraction
    ) -> dict[float, Attachment]:
        return {side: _rack(wheel, side, reach, speed, "gold") for side in (0, 0.5, -0.25, 0.25)}

    def labels(self) -> list[Label]:
        name = Label((0, 0), self.rim.words.noun, 13, bold=True)
        if not self.rim.pitch:
            return [name]
        return [name, Label((0, 0), f"{self.rim.pitch} pitch", 12, "muted")]


def _rack(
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
    first = (teeth_to_contact(pinion, turned) + 0.5) % 1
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
