"""The picture of a drum."""

import math
from fractions import Fraction

from gearlab.common.numbers import sign
from gearlab.drawing.core import primitives
from gearlab.drawing.core.scene import Box, Line, MovingDashes, Paint, Shape
from gearlab.drawing.drives.attachment import Attachment
from gearlab.drawing.drives.rims.rim_picture import RimPicture
from gearlab.drawing.plan.placed_wheel import PlacedWheel

_MARK_SPACING = 11  # Along the rope, in pixels.


class DrumPicture(RimPicture):
    """The picture of a drum: a pulley, with a load on a rope."""

    def attachments(
        self, wheel: PlacedWheel, reach: float, speed: Fraction
    ) -> dict[float, Attachment]:
        return {0: _rope(wheel, reach, speed)}


def _rope(drum: PlacedWheel, reach: float, speed: Fraction) -> Attachment:
    """Return a rope that a clockwise drum winds up, and the load that hangs below all else."""
    x = -drum.radius
    load_size = max(0.11 * reach, 0.4 * drum.radius, 3 * drum.module)
    load_top = reach + 1.5 * load_size
    wound = [primitives.polar(drum.radius, 0.5 + step / 40) for step in range(41)]
    rope = ((x, load_top), *wound)
    rate = speed * Fraction(math.tau * drum.radius / _MARK_SPACING)
    corners = ((-0.7, 0), (0.7, 0), (1, 1.5), (-1, 1.5))
    load = tuple((x + u * load_size, load_top + v * load_size) for u, v in corners)
    shapes: list[Shape] = [
        Line(rope, Paint(None, "gold", 3)),
        MovingDashes(rope, Paint(None, "gold-soft", 1.6), _MARK_SPACING, 2, 0, rate),
        Line(load, Paint("still-soft", "still", 1.2)),
    ]
    if speed:
        arrow_x, arrow_y = x + load_size + 9, load_top + 0.75 * load_size
        rise = 10 * sign(speed)
        start = (arrow_x, arrow_y + rise)
        shapes += primitives.straight_arrow(start, (arrow_x, arrow_y - rise), "gold")
    box = Box(x - load_size, reach, x + load_size + 14, load_top + 1.5 * load_size + 4)
    return Attachment(tuple(shapes), box, label_spot=(x, load_top))
