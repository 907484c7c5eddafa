"""The schematic: a diagram of what is joined to what, for a train that cannot be drawn to scale."""

import math
from collections import Counter
from fractions import Fraction
from itertools import islice

from gearlab.common import words
from gearlab.common.points import Point
from gearlab.drawing.core import primitives
from gearlab.drawing.core.label_placer import LabelPlacer
from gearlab.drawing.core.scene import Box, Circle, Group, Label, Line, Paint, Scene, Shape
from gearlab.drawing.core.text import truncate_to_width
from gearlab.drawing.core.viewport import MARGIN, Viewport
from gearlab.drawing.description import describe_view
from gearlab.drawing.train_view import TrainView
from gearlab.model.analysis.flow import connections_of
from gearlab.parts.joint import LineStyle
from gearlab.parts.pin import Connection
from gearlab.solving.routes import Flow, trace_flow

_MAX_MEMBERS = 32
_MAX_LINES = 80
_RADIUS = 21
_COLUMN_WIDTH = 74
_ROW_HEIGHT = 92
_MAX_IN_RING = 8
_BOW_DEPTHS = (0, 30, -30, 44, -44, 60, -60)  # In order of preference.
_STROKES: dict[LineStyle, tuple[Paint, str]] = {  # With what the key calls each.
    "thin": (Paint(None, "muted", 2), "a thin line"),
    "thick": (Paint(None, "ink", 7), "a thick line"),
    "dashed": (Paint(None, "muted", 2, dashed=True), "a dashed line"),
    "gold": (Paint(None, "gold", 4), "a gold line"),
}


def schematic(view: TrainView, moving: bool, viewport: Viewport) -> tuple[Scene, str]:
    """Return the diagram, and a sentence on how to read it. A long train is cut short."""
    members = view.train.members
    connections = connections_of(view.train)
    links = dict(islice(trace_flow(members, connections, view.driver).items(), _MAX_MEMBERS))
    connections_in_view = [each for each in connections if each.a in links and each.b in links]
    shown = _lines_to_show(connections_in_view, links)
    has_loops = len(shown) != sum(link is not None for link in links.values())
    if has_loops and len(links) <= _MAX_IN_RING:
        centres = _ring_layout(links, viewport)
    else:
        centres = _row_layout(links, viewport)
    note = _key(shown)
    if len(links) < len(members):
        note += f" It shows the first {len(links)} of {len(members):,} members."
    lines_left_out = len(connections_in_view) - len(shown)
    if lines_left_out:
        note += f" It leaves out {words.counted(lines_left_out, 'line')}."
    return _scene(view, centres, shown, moving, viewport), note.strip()


def _lines_to_show(connections: list[Connection], links: Flow) -> list[Connection]:
    """Return as many connections as can be drawn, keeping those by which a member is driven."""
    driving = {link.by for link in links.values() if link}
    kept = set(sorted(connections, key=lambda each: each not in driving)[:_MAX_LINES])
    return [each for each in connections if each in kept]


def _scene(
    view: TrainView,
    centres: dict[str, Point],
    connections: list[Connection],
    moving: bool,
    viewport: Viewport,
) -> Scene:
    icon_boxes = [Box.around(centre, _RADIUS) for centre in centres.values()]
    extent = Box.enclosing(icon_boxes)
    bounds = Box.around(extent.centre, viewport.width / 2 - MARGIN, extent.height + viewport.height)
    placer = LabelPlacer(((centre, _RADIUS + 3) for centre in centres.values()), bounds)
    placer.taken += icon_boxes
    lines = []
    for connection in connections:
        others = [centre for member, centre in centres.items() if member not in connection.ends]
        points = _route(centres[connection.a], centres[connection.b], others, bounds)
        paint, _ = _STROKES[connection.stroke]
        if connection.a in view.jam and connection.b in view.jam:
            paint = paint._replace(stroke="fault")
        lines.append(Line(points, paint))
        placer.avoid(points)
    icons: list[Shape] = []
    labels: list[Shape] = []
    for member, centre in centres.items():
        icons += _icon(view, member, centre, moving)
        labels += placer.place(_caption(view, member, viewport), centre, _RADIUS + 3)
    bends = (Box.around(point, 2) for line in lines for point in line.points)
    box = Box.enclosing([*placer.taken, *bends]).padded(MARGIN)
    return Scene(box, (*lines, *icons, *labels), describe_view(view))


def _key(shown: list[Connection]) -> str:
    """Return the sentence that says what each style of line stands for."""
    clauses: list[str] = []
    for stroke, (_, line) in _STROKES.items():
        nouns = [each.words.noun for each in shown if each.stroke == stroke]
        if nouns:
            noun = words.listed(dict.fromkeys(nouns), "or")
            clauses.append(f"{line} a {noun}" if clauses else f"{line} is a {noun}")
    return f"{words.capitalised(', '.join(clauses))}." if clauses else ""


def _ring_layout(links: Flow, viewport: Viewport) -> dict[str, Point]:
    """Return centres round a circle, which a narrow viewport squeezes into an oval."""
    radius = max(53 / math.sin(math.pi / len(links)), 60)
    squeeze = min(1, (viewport.width - _COLUMN_WIDTH) / 2 / radius)
    centres = {}
    for index, member in enumerate(links):
        x, y = primitives.polar(radius, 0.5 + index / len(links))
        centres[member] = x * squeeze, y / squeeze**0.5
    return centres


def _row_layout(links: Flow, viewport: Viewport) -> dict[str, Point]:
    """Return centres with each member one column on from its source, in bands that run to and fro."""
    columns = max(int(viewport.width // _COLUMN_WIDTH), 2)
    column_spacing = min((viewport.width - _COLUMN_WIDTH) / (columns - 1), 92)
    steps: dict[str, int] = {}  # How many columns on from the driver each member is.
    rows: dict[str, int] = {}  # Its row within its band.
    rows_at_step = Counter[int]()
    for member, link in links.items():
        step = steps[link.source] + 1 if link else max(steps.values(), default=-1) + 1
        row = rows_at_step[step]
        if link and step % columns:  # Its source is in the same band, so it goes no higher.
            row = max(row, rows[link.source])
        steps[member] = step
        rows[member] = row
        rows_at_step[step] = row + 1
    band_heights = Counter[int]()
    for step, row_count in rows_at_step.items():
        band = step // columns
        band_heights[band] = max(band_heights[band], row_count)
    centres: dict[str, Point] = {}
    for member in links:
        band, column = divmod(steps[member], columns)
        if band % 2:
            column = columns - 1 - column
        rows_above = sum(band_heights[earlier] for earlier in range(band))
        centres[member] = column * column_spacing, (rows_above + rows[member]) * _ROW_HEIGHT
    return centres


def _route(start: Point, end: Point, others: list[Point], bounds: Box) -> tuple[Point, ...]:
    """Return a straight line or, if that would pass through another member, the best bow."""
    sideways = primitives.heading(start, end) - 0.25

    def bow(depth: float) -> tuple[Point, ...]:
        points = []
        for step in range(25):
            share = step / 24
            offset = depth * math.sin(math.pi * share) ** 0.6
            points.append(
                primitives.polar(offset, sideways, primitives.point_between(start, end, share))
            )
        return tuple(points)

    def collisions(depth: float) -> int:
        return sum(math.dist(at, other) < _RADIUS + 6 for at in bow(depth) for other in others)

    def fits(depth: float) -> bool:
        return all(bounds.left + 2 <= x <= bounds.right - 2 for x, _ in bow(depth))

    depth = min(filter(fits, _BOW_DEPTHS), key=collisions, default=0)
    return bow(depth) if depth else (start, end)


def _icon(view: TrainView, member: str, centre: Point, moving: bool) -> list[Shape]:
    tone = view.tone(member)
    direction = view.direction(member)
    body: tuple[Shape, ...]
    if member in view.train.internal:
        body = (
            Circle((0, 0), _RADIUS, Paint("paper")),
            *primitives.ring_body(14, 2.1, tone, _RADIUS),
        )
    elif member in view.train.gears:
        body = primitives.gear_body(12, _RADIUS / 7, tone, 0)[:1]
    elif member in view.train.diameters:
        rim = Circle((0, 0), _RADIUS - 1, Paint(f"{tone}-soft", tone, 1.2))
        body = (Group((rim,), role="disc"), Circle((_RADIUS - 6, 0), 2.5, Paint(tone)))
    else:
        diamond = tuple(primitives.polar(_RADIUS, corner / 4) for corner in range(4))
        body = (Line(diamond, Paint(f"{tone}-soft", tone, 1.2)),)
    if moving:
        body = (primitives.blur(12, _RADIUS / 7, tone), *body)
    arrow = primitives.turning_arrow((0, 2), 8, direction > 0, tone) if direction else ()
    speed = view.speeds.get(member, Fraction(0))
    return [Group(body, centre, 0, speed, member), Group(arrow, centre, role="arrow")]


def _caption(view: TrainView, member: str, viewport: Viewport) -> list[Label]:
    name = Label((0, 0), truncate_to_width(member, viewport.width / 2, 13), 13, bold=True)
    details = view.details(member, view.size_text(member))
    return [name, Label((0, 0), details, 12, "muted")] if details else [name]
