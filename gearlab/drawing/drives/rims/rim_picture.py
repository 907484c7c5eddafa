"""The base of the pictures of rims."""

from fractions import Fraction
from typing import ClassVar

from gearlab.drawing.core.scene import Label
from gearlab.drawing.drives.attachment import Attachment
from gearlab.drawing.drives.pulleys import WheelBody
from gearlab.drawing.plan.placed_wheel import PlacedWheel
from gearlab.parts.rims.rim import Rim


class RimPicture:
    """The picture of a rim, seen along its axle. By default it is a plain gear or pulley."""

    is_see_through: ClassVar[bool] = False
    """Whether it is only arms. It is then drawn in front, hides nothing, and has no hub for a label."""
    rolls: ClassVar[bool] = False
    """Whether it rolls on the ground, so that a belt or a chain drives it from the front."""

    def __init__(self, rim: Rim) -> None:
        self.rim = rim

    def body(self, wheel: PlacedWheel, tone: str, has_sprocket: bool) -> WheelBody | None:
        """Return the member's own shapes, or None for those of a plain gear or pulley.

        `has_sprocket` says whether a sprocket is fixed to it.
        """
        return None

    def attachments(
        self, wheel: PlacedWheel, reach: float, speed: Fraction
    ) -> dict[float, Attachment]:
        """Return what runs at the wheel's edge, for each side that it may be on, with the best first.

        A side is in turns from the bottom. `reach` is the largest radius on the wheel's shaft.
        """
        return {}

    def labels(self) -> list[Label]:
        """Return the lines to pin to its attachment."""
        return []
