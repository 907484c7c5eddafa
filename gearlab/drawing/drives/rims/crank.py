"""The picture of a crank."""

from gearlab.drawing.core.primitives import polar
from gearlab.drawing.core.scene import Circle, Group, Line, Paint
from gearlab.drawing.drives.pulleys import WheelBody
from gearlab.drawing.drives.rims.rim_picture import RimPicture
from gearlab.drawing.plan.placed_wheel import PlacedWheel


class CrankPicture(RimPicture):
    """The picture of a crank: its arms, and the circle that a hand or a foot goes round."""

    is_see_through = True

    def body(self, wheel: PlacedWheel, tone: str, has_sprocket: bool) -> WheelBody:
        arms = 2 if has_sprocket else 1  # Pedals come in pairs.
        width = min(max(0.11 * wheel.radius, 4), 9)
        ends = [polar(wheel.radius, arm / arms - 0.14) for arm in range(arms)]
        paints = Paint(None, tone, width), Paint(None, f"{tone}-soft", width - 2.4)
        bars = [Line(((0, 0), end), paint) for paint in paints for end in ends]
        grips = [Circle(end, 0.95 * width, Paint(tone, "paper", 1)) for end in ends]
        swept = Circle((0, 0), wheel.radius, Paint(None, tone, 1, dashed=True))
        return WheelBody(static=(swept,), turning=(Group((*bars, *grips), role="arms"),))
