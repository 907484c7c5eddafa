"""The picture of a drum."""

import math
from fractions import Fraction

from gearlab.common.numbers import sign
from gearlab.drawing.core import primitives
from gearlab.drawing.core.scene import (
    Box,
    Line,
    MovingDashes,
    Paint,
)
from gearlab.drawing.drives.attachments import Attachment
from gearlab.drawing.drives.rims.rim_picture import RimPicture
from gearlab.drawing.plan.placed_wheel import PlacedWheel


class DrumPicture(RimPicture):
    """The picture of a drum: a pulley, with a load on a rope."""

    def attachments(
        self, wheel: PlacedWheel, reach: float, speed: Fraction
    ) -> dict[float, Attachment]:
        return {0: _rope(wheel, reach, speed)}


def _rope(drum: PlacedWheel, reach: float, speed: Fraction) -> Attachment:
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
