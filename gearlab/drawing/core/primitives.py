"""The shapes that pictures of gears are made of: bodies, hubs, arrows and marks."""

import math
from collections.abc import Iterable
from fractions import Fraction

from gearlab.common.points import Point
from gearlab.drawing.core.drawn_teeth import root_radius
from gearlab.drawing.core.scene import (
    Box,
    Circle,
    GearShape,
    Group,
    Label,
    Line,
    Paint,
    Shape,
)
from gearlab.drawing.core.text import text_width
from gearlab.drawing.core.viewport import SMALLEST_TEXT
from gearlab.geometry.teeth.involute import ADDENDUM, DEDENDUM

SMALLEST_HUB = 15  # A radius that holds two short lines of the smallest text.


def polar(radius: float, angle: float, centre: Point = (0, 0)) -> Point:
    """Return the point at `angle` turns clockwise from the x axis."""
    x, y = centre
    return x + radius * math.cos(math.tau * angle), y + radius * math.sin(math.tau * angle)


def heading(start: Point, end: Point) -> float:
    """Return the angle of the line from `start` to `end`, in turns."""
    return math.atan2(end[1] - start[1], end[0] - start[0]) / math.tau


def point_between(start: Point, end: Point, share: float = 0.5) -> Point:
    """Return the point that is a `share` of the way from `start` to `end`."""
    return start[0] + share * (end[0] - start[0]), start[1] + share * (end[1] - start[1])


def tip_radius(teeth: int, module: float) -> float:
    """Return how far an external gear's teeth reach."""
    return module * (teeth / 2 + ADDENDUM)


def tooth_paint(tone: str, module: float, opacity: float = 1) -> Paint:
    """Return the paint of a toothed part. Small teeth get a thinner outline."""
    return Paint(f"{tone}-soft", tone, min(1.2, module / 3), opacity=opacity)


def gear_body(
    teeth: int, module: float, tone: str, hub: float, opacity: float = 1
) -> tuple[Shape, ...]:
    """Return what turns with a gear: its teeth, its rim and an index mark outside the `hub`."""
    root = module * root_radius(teeth)
    body: list[Shape] = [GearShape(teeth, module, tooth_paint(tone, module, opacity))]
    band = min(max(0.22 * (root - hub), 7), root - hub)
    if root - band > hub + 4:
        body.append(Circle((0, 0), root - band, Paint("paper", opacity=0.3)))
    if band > 2:
        body.append(Circle((root - band / 2, 0), min(0.3 * band, 3.5), Paint(tone)))
    return tuple(body)


def missing_gear_body(teeth: int, module: float, tone: str, opacity: float) -> tuple[Shape, ...]:
    """Return what stands for a gear that is not there: its pitch circle, dashed."""
    paint = Paint("paper", tone, 1.6, dashed=True, opacity=opacity)
    return (Circle((0, 0), module * teeth / 2, paint),)


def ring_body(teeth: int, module: float, tone: str, rim: float) -> tuple[Shape, ...]:
    """Return what turns with a ring gear: its teeth, its rim and an index mark."""
    band = rim - module * (teeth / 2 + DEDENDUM)
    index_mark = Circle((rim - band / 2, 0), 0.25 * band, Paint(tone))
    return GearShape(teeth, module, tooth_paint(tone, module), rim), index_mark


def blur(teeth: int, module: float, tone: str, rim: float | None = None) -> Group:
    """Return what a widget shows in place of teeth that pass too fast for a screen to follow."""
    pitch = module * teeth / 2
    soft = f"{tone}-soft"
    band = Circle((0, 0), pitch, Paint(None, soft, 2 * module))
    if rim is None:
        body = Circle((0, 0), module * root_radius(teeth), Paint(soft, tone, 0.8))
    else:
        body = Circle((0, 0), (pitch + module + rim) / 2, Paint(None, soft, rim - pitch - module))
    return Group((Group((band,), role="smear"), body), role="blur")


def arrowhead(start: Point, end: Point, tone: str, size: float = 7) -> Line:
    """Return an arrowhead whose base is centred at `start`, pointing toward `end`."""
    ahead = heading(start, end)
    corners = ((size, ahead), (size * 0.55, ahead + 0.25), (size * 0.55, ahead - 0.25))
    return Line(tuple(polar(length, angle, start) for length, angle in corners), Paint(tone))


def cross(centre: Point) -> Group:
    """Return the mark for a mesh at which a train jams."""
    strokes = (Line(((-4, y), (4, -y)), Paint(None, "paper", 2.4)) for y in (-4, 4))
    return Group((Circle((0, 0), 10, Paint("fault", "paper", 1.5)), *strokes), centre)


def turning_arrow(
    centre: Point, radius: float, clockwise: bool, tone: str, middle: float = -0.25
) -> tuple[Shape, ...]:
    """Return a curved arrow about `centre`: over the top, unless its `middle` is elsewhere."""
    sweep = min(0.3, 9 / radius) * (1 if clockwise else -1)
    points = tuple(polar(radius, middle + sweep * (step / 10 - 0.58), centre) for step in range(11))
    ahead = polar(radius, middle + sweep * 0.56, centre)
    size = min(9, max(5, radius * 0.36))
    return Line(points, Paint(None, tone, size / 3.6)), arrowhead(points[-1], ahead, tone, size)


def straight_arrow(start: Point, end: Point, tone: str) -> tuple[Shape, ...]:
    """Return an arrow from one point to another."""
    base = point_between(end, start, 7 / math.dist(start, end))
    return Line((start, base), Paint(None, tone, 2.2)), arrowhead(base, end, tone)


def shaft_arrow(
    centre: Point, eye_side: int, radius: float, speed: Fraction | int, tone: str
) -> tuple[Shape, ...]:
    """Return an arrow round a horizontal shaft, seen from a little to one side: +1 is the right."""
    if not speed:
        return ()
    x, y = centre
    direction = 1 if speed > 0 else -1
    arc = (polar(1, 0.25 + 0.25 * eye_side + direction * (step / 20 - 0.3)) for step in range(12))
    *points, ahead = ((x + 0.42 * radius * u, y + radius * v) for u, v in arc)
    halo = Line(tuple(points), Paint(None, "paper", 4))
    line = Line(tuple(points), Paint(None, tone, 2))
    return halo, line, arrowhead(points[-1], ahead, tone)


def eye(centre: Point) -> Group:
    """Return the mark for the place from which an axle's direction is seen."""
    lid = [(step, 4.6 * math.cos(math.pi * step / 16)) for step in range(-8, 9, 2)]
    outline = Line((*lid, *((-x, -y) for x, y in lid)), Paint("paper", "muted", 1.2))
    return Group((outline, Circle((0, 0), 2.5, Paint("muted"))), centre)


def rectangle(box: Box, paint: Paint) -> Line:
    """Return a box as a shape."""
    left, top, right, bottom = box
    return Line(((left, top), (right, top), (right, bottom), (left, bottom)), paint)


def hub(centre: Point, radius: float, tone: str, lines: Iterable[str]) -> Group:
    """Return a disc with one or two short lines of text that fit inside it."""
    texts = list(lines)
    widest = max(text_width(text, 1, bold=True) for text in texts)
    size_by_height = radius * (0.95 if len(texts) == 1 else 0.7)
    size_by_width = 1.7 * radius / widest
    size = max(SMALLEST_TEXT, min(size_by_height, size_by_width, 18))
    last_row = len(texts) - 1
    labels = [
        Label((0, size * 1.25 * (row - last_row / 2)), text, size, bold=row == last_row)
        for row, text in enumerate(texts)
    ]
    disc = Circle((0, 0), radius, Paint("paper", tone, 1.2))
    if len(texts) == 1 or radius >= SMALLEST_HUB:
        return Group((disc, *labels), centre)
    # Two lines would run over a smaller disc onto the teeth, so they get a tab with round ends.
    ends = (0, -4), (0, 4)
    tab = Line(ends, Paint(None, tone, 22.4)), Line(ends, Paint(None, "paper", 20))
    return Group((*tab, *labels), centre)
