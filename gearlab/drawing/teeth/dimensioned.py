"""The still picture of a pair: both gears whole, beside their mesh magnified."""

import cmath
import math
from collections.abc import Iterator, Sequence

from gearlab.common.points import Point
from gearlab.common.words import millimetres
from gearlab.drawing.core.primitives import arrowhead, cross, point_between, rectangle
from gearlab.drawing.core.scene import Box, Circle, Clip, Group, Label, Line, Paint, Scene, Shape
from gearlab.drawing.core.viewport import Viewport
from gearlab.drawing.teeth.close_up import mesh_window
from gearlab.drawing.teeth.turning import ring_first
from gearlab.drawing.teeth.window import Window, base_height, centre_of, gear_paint, on_the_line
from gearlab.geometry.teeth.mounted import MountedGear
from gearlab.model.teeth.pair import ToothPair, is_jammed, mesh_of

_MIN_SIDE_BY_SIDE = 380
_MAX_HEIGHT = 320
_WHOLE_SHARE = 0.42  # Of the width, for the whole gears.
_RIM = 1.5  # The thickness of a ring or a rack behind its teeth, in modules.
_LABEL_SPACE = 30
_DIMENSION_SPACE = 84  # For the centre distance.
_THIN = Paint(None, "muted", 0.8)
_PITCH_CIRCLE = Paint(None, "ink", 1, dashed=True)
_BASE_CIRCLE = Paint(None, "gold", 1.4)
_PATH = Paint(None, "good", 3.5)
_KEY = (
    ("circles that roll", _PITCH_CIRCLE),
    ("base circles", _BASE_CIRCLE),
    ("path of contact", _PATH),
)
_KEY_ROW = 17


def pair_scene(
    pair: ToothPair, viewport: Viewport, names: Sequence[str] = (), driver_way: int = 1
) -> Scene:
    """Return the picture, with the driver turning clockwise unless `driver_way` is −1.

    If the gears have `names`, it is for a question. It then has no dimensions, and no colour that
    tells a direction.
    """
    width = viewport.width - 12
    if viewport.width >= _MIN_SIDE_BY_SIDE:
        height = min(viewport.height, _MAX_HEIGHT) - 12
        left = Viewport(_WHOLE_SHARE * width, height)
        right = Viewport(width - left.width - 8, height - len(_KEY) * _KEY_ROW - 6)
        corner = (left.width + 8, 0.0)
    else:
        left, right = Viewport(width, 170 if names else 230), Viewport(width, 130)
        corner = (0.0, left.height + 8)
    is_ring = mesh_of(pair).teeth[0].curvature < 0
    magnified = mesh_window(mesh_of(pair), right)
    if names:
        magnified = magnified._replace(way=-driver_way if is_ring else driver_way)
    whole = _whole_gears(pair, left, magnified, names)
    middle = corner[0] + right.width / 2, corner[1] + right.height / 2
    key_top = corner[1] + right.height + 6
    parts = (
        whole,
        Group(tuple(_magnified(pair, magnified, is_dimensioned=not names)), middle),
        *_key((corner[0], key_top)),
    )
    box = Box(0, 0, width, max(left.height, key_top + len(_KEY) * _KEY_ROW)).padded(6)
    first, second = (f"{teeth} teeth" if teeth != "rack" else "a rack" for teeth in pair.teeth)
    inside = " The larger is a ring." if pair.internal else ""
    description = f"A gear of {first} drives {second}.{inside} Their mesh is also shown magnified."
    return Scene(box, parts, description)


def _whole_gears(
    pair: ToothPair, space: Viewport, magnified: Window, names: Sequence[str]
) -> Group:
    gears = mesh_of(pair).gears
    radii = [_outer_radius(gear) for gear in gears]
    extent = Box.enclosing(
        Box.around((0, -centre_of(gear).imag), radius)
        if gear.tooth.curvature
        else Box(-1.2 * radii[0], gear.lift + gear.tooth.root - _RIM, 1.2 * radii[0], 0)
        for gear, radius in zip(gears, radii, strict=True)
    )
    spare = 0 if names else _DIMENSION_SPACE
    scale = min(
        (space.width - spare) / extent.width, (space.height - 2 * _LABEL_SPACE) / extent.height
    )
    window = Window(Box(*(scale * side for side in extent)), scale, magnified.way)
    box = window.box
    parts: list[Shape] = []
    for gear in ring_first(gears):
        body = window.body(gear, _paint(gear, min(1.2, scale / 3), bool(names)), depth=_RIM)
        parts += body if gear.tooth.curvature else [Clip(box, tuple(body))]
    zoom = scale / magnified.scale
    parts.append(_frame(Box(*(zoom * side for side in magnified.box))))
    levels = [window.at(centre_of(g) if g.tooth.curvature else -1j * g.lift)[1] for g in gears]
    for index, (gear, y) in enumerate(zip(gears, levels, strict=True)):
        way = 1 if y > levels[1 - index] else -1  # Its label goes below, or else above.
        edge = (box.bottom if way > 0 else box.top) + 7 * way
        teeth = pair.teeth[index]
        text = f"{teeth:,} teeth" if gear.tooth.curvature else "rack"
        if gear.tooth.curvature:
            parts.append(Circle((0, y), 2.5, Paint("ink")))
        if names and names[index]:
            text = f"{names[index]}: {text}"
        elif gear.tooth.curvature:
            half = scale * pair.tip_diameters[index] / pair.module / 2
            parts += (Line(((x, y), (x, edge + 3 * way)), _THIN) for x in (-half, half))
            parts += _dimension((-half, edge), (half, edge))
            text += f", ⌀ {millimetres(pair.tip_diameters[index])}"
        parts.append(Label((spare / 4, edge + 12 * way), text, 12))
    if not names:
        x = box.right + 8
        parts += (Line(((0, y), (x + 3, y)), _THIN) for y in levels)
        parts += _dimension((x, levels[0]), (x, levels[1]))
        text = millimetres(pair.centre_distance)
        parts.append(Label((x + 6, sum(levels) / 2), text, 12, anchor="start"))
    return Group(tuple(parts), ((space.width - spare) / 2, space.height / 2 - box.centre[1]))


def _paint(gear: MountedGear, width: float, hides_direction: bool) -> Paint:
    if not hides_direction:
        return gear_paint(gear, width)
    return gear_paint(gear, width, "still")._replace(opacity=1 if gear.side > 0 else 0.4)


def _frame(box: Box) -> Line:
    return rectangle(box, Paint("paper", "ink", 1, opacity=0))


def _outer_radius(gear: MountedGear) -> float:
    tooth = gear.tooth
    height = tooth.tip if tooth.curvature > 0 else tooth.root - _RIM
    return abs(1 / tooth.curvature + height) if tooth.curvature else 0


def _dimension(start: Point, end: Point) -> Iterator[Shape]:
    """Yield a line between two points, with an arrowhead at each if there is space."""
    yield Line((start, end), _THIN)
    length = math.dist(start, end)
    for tip, tail in ((start, end), (end, start)) if length > 16 else ():
        yield arrowhead(point_between(tip, tail, 6 / length), tip, "muted", 6)


def _magnified(pair: ToothPair, window: Window, is_dimensioned: bool) -> Iterator[Shape]:
    mesh = mesh_of(pair)
    driver = mesh.gears[0]
    parts = [
        part
        for g in ring_first(mesh.gears)
        for part in window.body(g, _paint(g, 1.4, not is_dimensioned))
    ]
    for gear in mesh.gears:
        parts.append(window.circle(gear, -gear.lift, _PITCH_CIRCLE))
        if gear.tooth.curvature:
            parts.append(window.circle(gear, base_height(gear), _BASE_CIRCLE))
    line = [on_the_line(driver, way * window.span) for way in (-1, 1)]
    parts.append(window.line(line, Paint(None, "ink", 1)))
    start, end = mesh.usable
    path = window.line((on_the_line(driver, at) for at in (start, end)), _PATH)
    parts += [cross((0, 0))] if is_jammed(pair) else [path, Circle((0, 0), 3, Paint("ink"))]
    yield Clip(window.box, tuple(parts))
    yield _frame(window.box)
    if is_jammed(pair) or not is_dimensioned:
        return
    reach = min(window.box.right - 52, (window.box.bottom - 8) / math.sin(mesh.working_angle))
    arc = (cmath.rect(reach / window.scale, mesh.working_angle * step / 8) for step in range(9))
    yield Line(((0, 0), (reach + 8, 0)), Paint(None, "ink", 1))
    yield window.line(arc, Paint(None, "ink", 1.2))
    beside = (reach + 6, -reach * mesh.working_angle / 2)
    yield Label(beside, f"{pair.working_angle:.3g}°", 12, border="line", anchor="start")
    ends = [
        window.at(on_the_line(driver, at) - 1j * on_the_line(driver, 1.5)) for at in (start, end)
    ]
    for at, far in zip((start, end), ends, strict=True):
        yield Line((window.at(on_the_line(driver, at)), far), Paint(None, "good", 1))
    yield Line(tuple(ends), Paint(None, "good", 1))
    yield Label(
        point_between(ends[0], ends[1]),
        millimetres((end - start) * pair.module),
        12,
        "good",
        border="good",
    )


def _key(corner: Point) -> Iterator[Shape]:
    x, top = corner
    for row, (text, paint) in enumerate(_KEY):
        y = top + (row + 0.5) * _KEY_ROW
        yield Line(((x + 4, y), (x + 28, y)), paint)
        yield Label((x + 36, y), text, 12, "muted", anchor="start")
