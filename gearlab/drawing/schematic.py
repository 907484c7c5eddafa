"""A train drawn as a diagram of what is joined to what, when it cannot be drawn to scale."""

import math
from collections import Counter
from fractions import Fraction
from itertools import islice

from gearlab.common import words
from gearlab.common.points import Point
from gearlab.drawing.core import primitives
from gearlab.drawing.core.labels import LabelPlacer
from gearlab.drawing.core.scene import Box, Circle, Group, Label, Line, Paint, Scene, Shape
from gearlab.drawing.core.viewport import Viewport
from gearlab.drawing.train_view import TrainView, shortened
from gearlab.model.analysis.flow import connections_of
from gearlab.parts.joint import LineStyle
from gearlab.parts.pin import Connection
from gearlab.solving.routes import Flow, flow

MOST_MEMBERS = 32
MOST_LINES = 80
_RADIUS = 21
_MARGIN = 6
_ACROSS, _DOWN = 74, 92
_STROKES: dict[LineStyle, tuple[Paint, str]] = {  # With what the key calls each.
    "thin": (Paint(None, "muted", 2), "a thin line"),
    "thick": (Paint(None, "ink", 7), "a thick line"),
    "dashed": (Paint(None, "muted", 2, dashed=True), "a dashed line"),
    "gold": (Paint(None, "gold", 4), "a gold line"),
}


def schematic(view: TrainView, moving: bool, viewport: Viewport) -> tuple[Scene, str]:
    """Return the diagram, and a sentence on how to read it. A long train is cut short."""
    train, joined = view.train, connections_of(view.train)
    links = dict(islice(flow(train.members, joined, view.driver).items(), MOST_MEMBERS))
    between = [each for each in joined if each.a in links and each.b in links]
    driving = {link.by for link in links.values() if link}
    kept = set(sorted(between, key=lambda each: each not in driving)[:MOST_LINES])
    shown = [each for each in between if each in kept]
    loops = len(shown) - sum(link is not None for link in links.values())
    centres = (
        _in_a_ring(links, viewport) if loops and len(links) <= 8 else _in_rows(links, viewport)
    )
    extent = Box.holding(Box.around(centre, _RADIUS) for centre in centres.values())
    within = Box.around(
        extent.centre, viewport.width / 2 - _MARGIN, extent.height + viewport.height
    )
    placer = LabelPlacer(((centre, _RADIUS + 3) for centre in centres.values()), within)
    placer.taken += [Box.around(centre, _RADIUS) for centre in centres.values()]
    lines: list[Shape] = []
    for each in shown:
        others = [at for member, at in centres.items() if member not in each.ends]
        points = _route(centres[each.a], centres[each.b], others, within)
        paint, _ = _STROKES[each.stroke]
        stuck = each.a in view.jam and each.b in view.jam
        lines.append(Line(points, paint._replace(stroke="fault") if stuck else paint))
        placer.avoid(points)
    icons = [part for m, centre in centres.items() for part in _icon(view, m, centre, moving)]
    labels = [
        part
        for member, centre in centres.items()
        for part in placer.place(_caption(view, member, viewport), centre, _RADIUS + 3)
    ]
    bends = (Box.around(at, 2) for line in lines if isinstance(line, Line) for at in line.points)
    box = Box.holding([*placer.taken, *bends]).padded(_MARGIN)
    note = _key(shown)
    if len(links) < len(train.members):
        note += f" It shows the first {len(links)} of {len(train.members):,} members."
    if len(shown) < len(between):
        note += f" It leaves out {words.counted(len(between) - len(shown), 'line')}."
    return Scene(box, (*lines, *icons, *labels), view.describe()), note.strip()


def _key(shown: list[Connection]) -> str:
    clauses: list[str] = []
    for stroke, (_, line) in _STROKES.items():
        if nouns := dict.fromkeys(each.words.noun for each in shown if each.stroke == stroke):
            noun = words.listed(nouns, "or")
            clauses.append(f"{line} a {noun}" if clauses else f"{line} is a {noun}")
    return f"{words.capitalised(', '.join(clauses))}." if clauses else ""


def _in_a_ring(links: Flow, viewport: Viewport) -> dict[str, Point]:
    """Put the members round a circle, which in a narrow room is pressed into an oval."""
    radius = max(53 / math.sin(math.pi / len(links)), 60)
    squeeze = min(1, (viewport.width - _ACROSS) / 2 / radius)
    ring = (primitives.polar(radius, 0.5 + i / len(links)) for i in range(len(links)))
    return {m: (x * squeeze, y / squeeze**0.5) for m, (x, y) in zip(links, ring, strict=True)}


def _in_rows(links: Flow, viewport: Viewport) -> dict[str, Point]:
    """Put each member one step on from its source, in bands that run to and fro."""
    columns = max(int(viewport.width // _ACROSS), 2)
    across = min((viewport.width - _ACROSS) / (columns - 1), 92)
    depth: dict[str, int] = {}
    row: dict[str, int] = {}
    used = Counter[int]()
    for member, link in links.items():
        depth[member] = depth[link.source] + 1 if link else max(depth.values(), default=-1) + 1
        same_band = link and depth[member] % columns
        row[member] = max(used[depth[member]], row[link.source] if link and same_band else 0)
        used[depth[member]] = row[member] + 1
    heights = Counter[int]()
    for step, rows in used.items():
        heights[step // columns] = max(heights[step // columns], rows)
    centres = {}
    for member in links:
        band, column = divmod(depth[member], columns)
        column = columns - 1 - column if band % 2 else column
        above = sum(heights[earlier] for earlier in range(band))
        centres[member] = column * across, (above + row[member]) * _DOWN
    return dict(centres)


def _route(start: Point, end: Point, others: list[Point], within: Box) -> tuple[Point, ...]:
    """Return a straight line or, if that would pass through another member, the best bow."""
    across = primitives.heading(start, end) - 0.25

    def bow(depth: float) -> tuple[Point, ...]:
        shares = (step / 24 for step in range(25))
        return tuple(
            primitives.polar(
                depth * math.sin(math.pi * s) ** 0.6, across, primitives.between(start, end, s)
            )
            for s in shares
        )

    def blocked(depth: float) -> int:
        return sum(math.dist(at, other) < _RADIUS + 6 for at in bow(depth) for other in others)

    def fits(depth: float) -> bool:
        return all(within.left + 2 <= x <= within.right - 2 for x, _ in bow(depth))

    depth = min(filter(fits, (0, 30, -30, 44, -44, 60, -60)), key=blocked, default=0)
    return bow(depth) if depth else (start, end)


def _icon(view: TrainView, member: str, centre: Point, moving: bool) -> list[Shape]:
    tone, sense = view.tone(member), view.sense(member)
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
        body = (
            Line(
                tuple(primitives.polar(_RADIUS, i / 4) for i in range(4)),
                Paint(f"{tone}-soft", tone, 1.2),
            ),
        )
    if moving:
        body = (primitives.blur(12, _RADIUS / 7, tone), *body)
    arrow = primitives.turning_arrow((0, 2), 8, sense > 0, tone) if sense else ()
    speed = view.speeds.get(member, Fraction(0))
    return [Group(body, centre, 0, speed, member), Group(arrow, centre, role="arrow")]


def _caption(view: TrainView, member: str, viewport: Viewport) -> list[Label]:
    name = Label((0, 0), shortened(member, viewport.width / 2, 13), 13, bold=True)
    facts = view.facts(member, view.teeth(member))
    return [name, Label((0, 0), facts, 12, "muted")] if facts else [name]
