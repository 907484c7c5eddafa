"""An attachment: what runs at the edge of a wheel, such as a worm, a rack or a rope."""

import math
from typing import NamedTuple

from gearlab.common.points import Point
from gearlab.drawing.core.primitives import heading, polar
from gearlab.drawing.core.scene import Box, Shape
from gearlab.drawing.plan.placed_wheel import PlacedWheel


class Attachment(NamedTuple):
    """Shapes that lie below a wheel whose centre is the origin."""

    shapes: tuple[Shape, ...]
    box: Box
    label_spot: Point  # Where its label points.
    shaft_end: Point = (0, 0)  # The end of a worm's shaft that the drive comes to.


class PlacedAttachment(NamedTuple):
    """An attachment that is rotated to one side of its wheel."""

    member: str  # The worm, or else the wheel.
    wheel: PlacedWheel
    side: float  # In turns from the bottom.
    attachment: Attachment

    def to_scene(self, point: Point) -> Point:
        """Return where a point of the attachment is in the picture."""
        return polar(math.hypot(*point), heading((0, 0), point) + self.side, self.wheel.centre)

    @property
    def box(self) -> Box:
        left, top, right, bottom = self.attachment.box
        return Box.spanning(map(self.to_scene, ((left, top), (right, bottom))))


def tooth_offset(wheel: PlacedWheel, side: float) -> float:
    """Return how far right of its middle, in pitches, an attachment's tooth meets a gap of the wheel."""
    teeth_to_contact = wheel.teeth * (0.25 + side - wheel.angle)
    return (teeth_to_contact + 0.5) % 1
