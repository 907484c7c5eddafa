"""The gears of a side view: each is a bar across its pitch diameter, with a short line for teeth."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import product

from gearlab.drawing.side.canvas import Canvas, PieceKind
from gearlab.drawing.side.coordinates import HALF_BAY
from gearlab.drawing.side.heights import LINE_SPACING
from gearlab.geometry.side.section import SectionColumn
from gearlab.parts.belt import FlexibleDrive
from gearlab.parts.joint import Joint

_HALF_BAR = 4  # Half the width of a gear's bar.
_BORE = 4.5  # From a pin to its planet.
_BACKLASH = 1.2  # From a gear's teeth to its pitch circle, so that two in mesh can be told apart.


def add_gears(canvas: Canvas) -> None:
    """Add every gear, and a line for each chain and for each mesh that is out of the page."""
    section = canvas.section
    coordinates = canvas.coordinates
    axles = section.axles
    bores = {(s.slot.name, s.x): s.height for s in coordinates.slots if s.slot.kind == "hub"}
    planets: defaultdict[str, list[float]] = defaultdict(list)
    for column, x in zip(canvas.layout.columns, coordinates.layer_xs, strict=True):
        for gear in column.gears:
            if gear in section.rings:
                _add_ring(canvas, gear, x)
            elif gear in axles.mechanism.screws:
                _add_screw(canvas, gear, x, bores[gear, x])
            elif axles.carrier_of(gear):
                planets[gear].append(x)
            else:
                _add_external_gear(canvas, gear, x, bores[gear, x])
        for link in column.links:
            _add_contact(canvas, link, column, x)
    sleeves: defaultdict[str, list[float]] = defaultdict(list)  # Each joins the steps of a planet.
    for gear, xs in planets.items():
        _add_planet(canvas, gear, xs[0] - _HALF_BAR, xs[-1] + _HALF_BAR)
        sleeves[axles.body[gear]] += xs
    for (body, xs), side in product(sleeves.items(), (-_BORE, _BORE)):
        height = section.height[axles.axis[body]] * coordinates.scale + side
        joins_several_gears = len(set(xs)) > len(planets.get(body, ()))
        kind: PieceKind = "shaft" if joins_several_gears else "thin"
        canvas.add(
            body, kind, [(min(xs) - _HALF_BAR - 3, height), (max(xs) + _HALF_BAR + 3, height)]
        )


def _radius(canvas: Canvas, gear: str) -> float:
    return canvas.section.radius[gear] * canvas.coordinates.scale


def _add_bar(
    canvas: Canvas, gear: str, left: float, right: float, root: float, teeth: float
) -> None:
    canvas.add(gear, "bar", [(left, root), (left, teeth), (right, teeth), (right, root)])
    canvas.add(gear, "thin", [(left - 4, teeth), (right + 4, teeth)])


def _add_external_gear(canvas: Canvas, gear: str, x: float, bore: float) -> None:
    radius = max(_radius(canvas, gear), bore + 3)
    _add_bar(canvas, gear, x - _HALF_BAR, x + _HALF_BAR, bore, radius - _BACKLASH)
    canvas.add(gear, "shaft", [(x - HALF_BAY, bore), (x + HALF_BAY, bore)])
    if radius > bore + LINE_SPACING:
        canvas.add(gear, "track", [(x, radius - 4), (x, bore + 1)], radius)
    canvas.add_upright(gear, x, bore, radius)
    heights = (bore + radius) / 2, radius - 12, bore + 16
    _add_side_anchors(
        canvas, gear, x - _HALF_BAR, x + _HALF_BAR, [h for h in heights if bore <= h <= radius]
    )
    for half in canvas.halves():
        canvas.add_label_anchor(
            ("member", gear), canvas.section.hub_of(gear), (x, half * radius), (0, half)
        )


def _add_screw(canvas: Canvas, screw: str, x: float, bore: float) -> None:
    """Add a thread as a zigzag along its shaft, with its nut over it."""
    left, right, top = x - HALF_BAY, x + HALF_BAY, bore + 12
    zigzag = [(left + step * HALF_BAY / 3, bore + 2 + 4 * (step % 2)) for step in range(7)]
    canvas.add(screw, "thin", zigzag)
    canvas.add(
        screw,
        "bar",
        [(x - 5, bore + 7), (x - 5, top), (x + 5, top), (x + 5, bore + 7), (x - 5, bore + 7)],
    )
    canvas.add(screw, "shaft", [(left, bore), (right, bore)])
    canvas.add_upright(screw, x, bore, top)
    for half in canvas.halves():
        canvas.add_label_anchor(
            ("member", screw), canvas.section.hub_of(screw), (x, half * top), (0, half)
        )


def _add_planet(canvas: Canvas, gear: str, left: float, right: float) -> None:
    pin = canvas.section.height[canvas.section.axles.axis[gear]] * canvas.coordinates.scale
    radius = max(_radius(canvas, gear), _BORE + 3)
    middle = (left + right) / 2
    for side in (1, -1):
        _add_bar(canvas, gear, left, right, pin + side * _BORE, pin + side * (radius - _BACKLASH))
    canvas.add(gear, "track", [(middle, pin + radius - 4), (middle, pin - radius + 4)], radius)
    _add_side_anchors(
        canvas, gear, left, right, [pin + side * (radius + _BORE) / 2 for side in (1, -1)]
    )


def _add_ring(canvas: Canvas, gear: str, x: float) -> None:
    radius = _radius(canvas, gear)
    back = radius + LINE_SPACING
    left, right = x - HALF_BAY, x + HALF_BAY
    teeth = radius + _BACKLASH
    canvas.add(gear, "bar", [(left, back), (left, teeth), (right, teeth), (right, back)])
    canvas.add(gear, "shaft", [(left, back), (right, back)])
    axis = canvas.section.hub_of(gear)
    for lean in (0, 1, -1):
        canvas.add_label_anchor(("member", gear), axis, (x + _HALF_BAR * lean, back + 2), (lean, 1))
    _add_side_anchors(canvas, gear, left, right, [back, radius - 4])


def _add_side_anchors(
    canvas: Canvas, gear: str, left: float, right: float, heights: Sequence[float]
) -> None:
    axis = canvas.section.hub_of(gear)
    sides = (right + 1, 1), (left - 1, -1)
    for half, (x, direction), height in product(canvas.halves(), sides, heights):
        canvas.add_label_anchor(("member", gear), axis, (x, half * height), (direction, 0))


def _add_contact(canvas: Canvas, link: Joint, column: SectionColumn, x: float) -> None:
    """Note where two gears meet, and add a line between them if they do not touch in the page."""
    section = canvas.section
    axis = section.hub_of(link.a)
    edges = product(section.span(link.a), section.span(link.b))
    nearest = min(edges, key=lambda pair: round(abs(pair[0] - pair[1]), 3))
    a, b = ((section.level[axis] - level) * canvas.coordinates.scale for level in nearest)
    (contact,) = canvas.path(axis, [(x, (a + b) / 2)])
    canvas.contacts[frozenset(link.ends)] = contact
    if link in section.loose_meshes or isinstance(link, FlexibleDrive):
        others = (section.span(g) for g in column.gears if g not in (*link.ends, *section.rings))
        is_blocked = any(min(nearest) < sum(span) / 2 < max(nearest) for span in others)
        detour = [(x - HALF_BAY - 4, a), (x - HALF_BAY - 4, b)] if is_blocked else []
        for half in canvas.halves() if link.carrier else (1,):
            canvas.links.append((link, canvas.path(axis, [(x, a), *detour, (x, b)], half)))
