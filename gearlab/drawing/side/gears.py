"""Gears from the side: each is a bar across its pitch diameter, with a short line for its teeth."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import product

from gearlab.drawing.side.canvas import Canvas, PieceKind
from gearlab.drawing.side.frame import HALF
from gearlab.drawing.side.heights import LANE
from gearlab.geometry.section import SectionColumn
from gearlab.parts.belt import FlexibleDrive
from gearlab.parts.joint import Joint

_BAR = 4  # Half its width.
_BORE = 4.5  # From a pin to its planet.
_PLAY = 1.2  # From a gear's teeth to its pitch circle, so that two in mesh can be told apart.


def add_gears(canvas: Canvas) -> None:
    """Add every gear, and a line for each chain and for each mesh that is out of the page."""
    section, frame, axles = canvas.section, canvas.frame, canvas.section.axles
    bores = {(s.slot.name, s.x): s.height for s in frame.stops if s.slot.kind == "hub"}
    planets: defaultdict[str, list[float]] = defaultdict(list)
    for column, x in zip(canvas.layout.columns, frame.xs, strict=True):
        for gear in column.gears:
            if gear in section.rings:
                _add_ring(canvas, gear, x)
            elif axles.carrier_of(gear):
                planets[gear].append(x)
            else:
                _add_wheel(canvas, gear, x, bores[gear, x])
        for link in column.links:
            _add_contact(canvas, link, column, x)
    sleeves: defaultdict[str, list[float]] = defaultdict(list)  # Each joins the steps of a planet.
    for gear, xs in planets.items():
        _add_planet(canvas, gear, xs[0] - _BAR, xs[-1] + _BAR)
        sleeves[axles.body[gear]] += xs
    for (body, xs), side in product(sleeves.items(), (-_BORE, _BORE)):
        height = section.height[axles.axis[body]] * frame.scale + side
        kind: PieceKind = "shaft" if len({*xs}) > len(planets.get(body, ())) else "thin"
        canvas.add(body, kind, [(min(xs) - _BAR - 3, height), (max(xs) + _BAR + 3, height)])


def _radius(canvas: Canvas, gear: str) -> float:
    return canvas.section.radius[gear] * canvas.frame.scale


def _add_bar(
    canvas: Canvas, gear: str, left: float, right: float, root: float, teeth: float
) -> None:
    canvas.add(gear, "bar", [(left, root), (left, teeth), (right, teeth), (right, root)])
    canvas.add(gear, "thin", [(left - 4, teeth), (right + 4, teeth)])


def _add_wheel(canvas: Canvas, gear: str, x: float, bore: float) -> None:
    radius = max(_radius(canvas, gear), bore + 3)
    _add_bar(canvas, gear, x - _BAR, x + _BAR, bore, radius - _PLAY)
    canvas.add(gear, "shaft", [(x - HALF, bore), (x + HALF, bore)])
    if radius > bore + LANE:
        canvas.add(gear, "track", [(x, radius - 4), (x, bore + 1)], radius)
    canvas.block(gear, x, bore, radius)
    heights = (bore + radius) / 2, radius - 12, bore + 16
    _beside(canvas, gear, x - _BAR, x + _BAR, [h for h in heights if bore <= h <= radius])
    for half in canvas.halves():
        canvas.offer(("member", gear), canvas.section.hub_of(gear), (x, half * radius), (0, half))


def _add_planet(canvas: Canvas, gear: str, left: float, right: float) -> None:
    pin = canvas.section.height[canvas.section.axles.axis[gear]] * canvas.frame.scale
    radius, middle = max(_radius(canvas, gear), _BORE + 3), (left + right) / 2
    for side in (1, -1):
        _add_bar(canvas, gear, left, right, pin + side * _BORE, pin + side * (radius - _PLAY))
    canvas.add(gear, "track", [(middle, pin + radius - 4), (middle, pin - radius + 4)], radius)
    _beside(canvas, gear, left, right, [pin + side * (radius + _BORE) / 2 for side in (1, -1)])


def _add_ring(canvas: Canvas, gear: str, x: float) -> None:
    radius = _radius(canvas, gear)
    back = radius + LANE
    left, right, teeth = x - HALF, x + HALF, radius + _PLAY
    canvas.add(gear, "bar", [(left, back), (left, teeth), (right, teeth), (right, back)])
    canvas.add(gear, "shaft", [(x - HALF, back), (x + HALF, back)])
    for way in (0, 1, -1):
        canvas.offer(
            ("member", gear), canvas.section.hub_of(gear), (x + _BAR * way, back + 2), (way, 1)
        )
    _beside(canvas, gear, x - HALF, x + HALF, [back, radius - 4])


def _beside(canvas: Canvas, gear: str, left: float, right: float, heights: Sequence[float]) -> None:
    hub = canvas.section.hub_of(gear)
    for half, (x, way), height in product(
        canvas.halves(), ((right + 1, 1), (left - 1, -1)), heights
    ):
        canvas.offer(("member", gear), hub, (x, half * height), (way, 0))


def _add_contact(canvas: Canvas, link: Joint, column: SectionColumn, x: float) -> None:
    section, hub = canvas.section, canvas.section.hub_of(link.a)
    edges = product(section.span(link.a), section.span(link.b))
    nearest = min(edges, key=lambda pair: round(abs(pair[0] - pair[1]), 3))
    a, b = ((section.level[hub] - level) * canvas.frame.scale for level in nearest)
    (canvas.contacts[frozenset(link.ends)],) = canvas.path(hub, [(x, (a + b) / 2)])
    if link in section.loose or isinstance(link, FlexibleDrive):
        others = (section.span(g) for g in column.gears if g not in (*link.ends, *section.rings))
        is_blocked = any(min(nearest) < sum(span) / 2 < max(nearest) for span in others)
        aside = [(x - HALF - 4, a), (x - HALF - 4, b)] if is_blocked else []
        for half in canvas.halves() if link.carrier else (1,):
            canvas.ties.append((link, canvas.path(hub, [(x, a), *aside, (x, b)], half)))
