"""One bevel gear, seen from the side: a cone whose teeth pass across its face."""

import math
from collections.abc import Iterator
from fractions import Fraction

from gearlab.common.points import Point
from gearlab.drawing.core.scene import Circle, Line, Paint, Pose, PoseCycle, Shape
from gearlab.geometry.drives.bevel_layout import Cone

_MAX_LINES = 48
_MIN_LINE_SPACING = 8  # In pixels.
_STEPS = 24  # Of one turn.


def profile(cone: Cone, scale: float) -> list[Point]:
    """Return a tooth's edge in pixels: from its small end, by its tip, to the back of the gear.

    The origin is the middle of the large end, x runs along the axle to the back, and y outward.
    """
    radius, height, module = (scale * n for n in (cone.radius, cone.height, cone.module))
    slant = math.hypot(radius, height)
    normal = complex(-radius, height) / slant  # Straight out of the cone's surface.
    tip = 1j * radius + 0.7 * module * normal
    toe = -height + (tip + height) * (1 - cone.face)
    heel = 1j * radius - min(2 * module, 0.6 * radius) * normal
    return [(point.real, point.imag) for point in (toe, tip, heel)]


def thickness(cone: Cone, scale: float) -> float:
    """Return how far a gear reaches behind its large end, in pixels."""
    return max(profile(cone, scale)[-1][0], 0) + 1.2 * cone.module * scale


def gear_shapes(
    cone: Cone, scale: float, teeth: int, speed: Fraction, tone: str
) -> Iterator[Shape]:
    """Yield a gear in the coordinates of `profile`. `speed` is clockwise as seen from its back."""
    edge = profile(cone, scale)
    _, (_, tip_radius), (heel, rim) = edge
    back = thickness(cone, scale)
    half = [*edge, (back, rim - 0.4 * (back - heel))]
    soft = Paint(f"{tone}-soft", tone, 1.2)
    yield Line((*half, *((x, -y) for x, y in half[::-1])), soft)
    for x, y in edge[1:]:
        yield Line(((x, -y), (x, y)), Paint(None, tone, 0.7))
    # Seen from the back, a clockwise gear's near side goes up. Each line crosses one pitch of it.
    lines = min(teeth, _MAX_LINES, max(int(math.tau * tip_radius / _MIN_LINE_SPACING), 8))
    tooth = Line(tuple(edge), Paint(None, tone, min(1.6, 0.3 * cone.module * scale + 0.4)))
    for line in range(lines // 2 + 1):
        turns = ((line + step / 2 - 0.63) / lines for step in range(3))
        poses = tuple(Pose(scale_y=math.cos(math.tau * min(max(turn, 0), 0.5))) for turn in turns)
        yield PoseCycle((tooth,), poses, speed * lines, repeats=1)
    # The index mark goes round on the hub, and shows only on the near side.
    size = min(0.3 * (back - heel), 3)
    middle = (heel + back) / 2
    angles = [math.tau * (step / _STEPS + 0.3) for step in range(_STEPS + 1)]
    poses = tuple(
        Pose(middle, 0.9 * rim * math.cos(a), scale_y=max(math.sin(a), 0)) for a in angles
    )
    yield PoseCycle((Circle((0, 0), size, Paint(tone)),), poses, speed, repeats=2)
