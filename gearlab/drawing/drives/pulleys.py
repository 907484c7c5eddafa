"""The bodies of pulleys and sprockets."""

from fractions import Fraction
from typing import NamedTuple

from gearlab.common.points import Point
from gearlab.drawing.core.primitives import polar, tooth_paint
from gearlab.drawing.core.scene import AT_REST, Circle, Group, Line, Paint, Shape
from gearlab.drawing.plan.placed_wheel import PlacedWheel


class WheelBody(NamedTuple):
    """The shapes of a wheel that is not a gear."""

    static: tuple[Shape, ...]  # What looks the same as it turns, and so shows at any speed.
    turning: tuple[Shape, ...]  # What shows that it turns.

    def placed(self, member: str, centre: Point, angle: float, speed: Fraction) -> Group:
        """Return it as a member that turns."""
        groups = Group(self.static, speed=AT_REST), Group(self.turning, angle=angle, speed=speed)
        return Group(groups, centre, name=member)


def pulley(wheel: PlacedWheel, tone: str, hub: float, opacity: float) -> WheelBody:
    """Return a pulley, or a drum: a disc with a flange."""
    radius = wheel.radius
    inner = radius - min(max(0.16 * radius, 4), 12)
    disc = Circle((0, 0), radius, Paint(f"{tone}-soft", tone, 1.2, opacity=opacity))
    groove = [Circle((0, 0), inner, Paint("paper", tone, 0.8, opacity=0.3))] if inner > 3 else []
    ends = ((polar(hub, each / 5), polar(inner, each / 5)) for each in range(5))
    spokes = tuple(Line(pair, Paint(None, tone, 0.8)) for pair in ends) if inner > hub + 3 else ()
    turning = Group(spokes, role="spokes"), _index_mark(radius, inner, tone)
    return WheelBody((disc, *groove), turning)


def sprocket(wheel: PlacedWheel, tone: str, opacity: float) -> WheelBody:
    """Return a sprocket, whose teeth are pointed, with a round seat for a roller between them."""
    radius = wheel.radius
    module = wheel.module
    teeth = wheel.teeth
    # Each is a share of the way to the next tooth, and a height above the pitch circle in modules.
    profile = [(0.05, 1.2), (0.2, 0.1), (0.3, -0.55), (0.5, -0.9)]
    profile += [(1 - share, height) for share, height in reversed(profile[:-1])]
    edge = tuple(
        polar(max(radius + height * module, radius / 3), (tooth + share) / teeth)
        for tooth in range(teeth)
        for share, height in profile
    )
    root = max(radius - 0.9 * module, radius / 3)
    inner = root - min(max(0.2 * root, 4), 12)
    toothed = Line(edge, tooth_paint(tone, module, opacity))
    plate = [Circle((0, 0), inner, Paint("paper", opacity=0.3))] if inner > 3 else []
    turning = Group((toothed, *plate), role="spokes"), _index_mark(root, inner, tone)
    disc = Circle((0, 0), root, Paint(f"{tone}-soft", opacity=opacity))
    return WheelBody((disc,), turning)


def _index_mark(outer: float, inner: float, tone: str) -> Circle:
    inner = max(inner, 0)
    return Circle(((outer + inner) / 2, 0), min(0.28 * (outer - inner), 3.5), Paint(tone))
