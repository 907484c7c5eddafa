"""The bank's own pictures, of things that gearlab does not draw. They have no numbers, since those vary."""

import math

from gearlab.drawing.core.scene import (
    Box,
    Circle,
    Group,
    Label,
    Line,
    Paint,
    Scene,
    Shape,
)
from gearlab.drawing.core.svg import light_svg

_PART = Paint("still-soft", "ink", 1.5)
_OUTLINE = Paint(None, "ink", 2.5)
_THIN = Paint(None, "muted", 1, dashed=True)


def _svg(width: int, height: int, description: str, *parts: Shape) -> str:
    return light_svg(Scene(Box(0, 0, width, height), parts, description))


def _arrow(start: tuple[float, float], end: tuple[float, float]) -> Group:
    dx, dy = end[0] - start[0], end[1] - start[1]
    length = math.hypot(dx, dy)
    shaft = Line(((0, 0), (length - 8, 0)), Paint(None, "cw", 2.5))
    head = Line(((length, 0), (length - 11, -5), (length - 11, 5)), Paint("cw"))
    return Group((shaft, head), start, math.atan2(dy, dx) / math.tau)


def _block(left: float, top: float, right: float, bottom: float) -> Line:
    return Line(((left, top), (right, top), (right, bottom), (left, bottom)), _PART)


def _arc(x: float, y: float, radius: float, start: int, end: int) -> list[tuple[float, float]]:
    """Return points round a circle, clockwise between two angles in degrees."""
    angles = map(math.radians, range(start, end + 1, 2))
    return [(x + radius * math.cos(angle), y + radius * math.sin(angle)) for angle in angles]


_BELT_PATH = [*_arc(70, 95, 36, 98, 262), *_arc(250, 95, 61, -98, 98)]
BELT = _svg(
    330,
    190,
    "A belt round two pulleys, with a tight side and a slack side. It laps an angle θ of the smaller.",
    Circle((70, 95), 34, _PART),
    Circle((250, 95), 59, _PART),
    Line((*_BELT_PATH, _BELT_PATH[0]), _OUTLINE),
    Line((_BELT_PATH[0], (70, 95), _arc(70, 95, 36, 262, 262)[0]), _THIN),
    Line(tuple(_arc(70, 95, 14, 98, 262)), Paint(None, "cw", 2)),
    Label((46, 95), "θ", 16),
    Label((135, 28), "slack side", 16),
    Label((135, 162), "tight side", 16),
)

WHEELBARROW = _svg(
    320,
    200,
    "A wheelbarrow. Its axle is at one end, the effort lifts the other, and the weight acts between.",
    Line(((72, 62), (190, 62), (165, 112), (92, 124)), _PART),
    Circle((50, 132), 28, _PART),
    Line(((50, 132), (285, 92)), _OUTLINE),
    Line(((190, 108), (198, 150)), _OUTLINE),
    Circle((50, 132), 4, Paint("ink")),
    Line(((10, 161), (310, 161)), Paint(None, "muted", 1)),
    _arrow((125, 90), (125, 156)),
    _arrow((280, 92), (280, 40)),
    Label((50, 180), "axle", 16),
    Label((125, 180), "weight", 16),
    Label((280, 24), "effort", 16),
)

JACK = _svg(
    300,
    220,
    "A screw jack. The load rests on an upright screw, which a long handle turns.",
    Line(((55, 205), (145, 205), (122, 140), (78, 140)), _PART),
    _block(88, 84, 112, 140),
    *(Line(((88, y + 4), (112, y)), Paint(None, "ink", 1.2)) for y in range(88, 136, 8)),
    _block(100, 71, 270, 79),
    _block(76, 64, 124, 86),
    _arrow((100, 14), (100, 62)),
    Label((132, 26), "load", 16),
    Label((220, 56), "handle", 16),
    Label((148, 114), "screw", 16),
)

TOOTH = _svg(
    280,
    170,
    "One tooth. A force pushes on its side, and bends it about its root.",
    Line(
        (
            *((60, 160), (60, 128), (112, 124), (122, 114), (123, 84), (132, 56), (146, 30)),
            *((174, 30), (188, 56), (197, 84), (198, 114), (208, 124), (260, 128), (260, 160)),
        ),
        _PART,
    ),
    Line(((122, 116), (198, 116)), _THIN),
    _arrow((50, 72), (126, 72)),
    Label((72, 54), "force", 16),
    Label((160, 134), "root", 16),
)
