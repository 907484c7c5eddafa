"""Belts and chains, round the wheels that they join."""

import math
from collections.abc import Iterator
from fractions import Fraction
from itertools import pairwise

from gearlab.common.points import Point
from gearlab.drawing.core import primitives
from gearlab.drawing.core.scene import Line, MovingDashes, Paint, Shape
from gearlab.drawing.plan.placed_wheel import PlacedWheel

_MARK_EVERY = 34  # In pixels.
_SMALLEST_PLATE = 5

Arc = tuple[float, float]  # From one angle to another, in the order of travel.


def can_wrap(a: PlacedWheel, b: PlacedWheel, crossed: bool) -> bool:
    """Return whether a belt has a way round two wheels."""
    least = a.radius + b.radius + 4 if crossed else abs(a.radius - b.radius)
    return math.dist(a.centre, b.centre) > least


def belt(
    a: PlacedWheel, b: PlacedWheel, crossed: bool, speed: Fraction, tone: str
) -> tuple[Shape, ...]:
    """Return a belt whose marks keep up with the rims, when `a` turns at `speed`."""
    width = min(max(1.1 * a.module, 4), 6)
    near, far = _arcs(a, b, crossed)
    loop = (*_along(a, near), *_along(b, far), primitives.polar(a.radius, near[0], a.centre))
    period = _length(loop) / max(round(_length(loop) / _MARK_EVERY), 3)
    rate = speed * Fraction(math.tau * a.radius / period)
    return (
        Line(loop, Paint(None, tone, width)),
        MovingDashes(loop, Paint(None, f"{tone}-soft", width - 1.6), period, 0.3 * period, 0, rate),
    )


def chain(a: PlacedWheel, b: PlacedWheel, speed: Fraction, tone: str) -> tuple[Shape, ...]:
    """Return a chain whose rollers sit between the teeth of both sprockets, and stay there."""
    pitch, rate = math.pi * a.module, speed * a.teeth
    runs = list(_runs(a, b))
    loop = tuple(point for points, _, _ in runs for point in points)
    plates, pins = [], []
    for points, start, links in runs:
        link = _length(points) / links
        if pitch >= _SMALLEST_PLATE:  # Every other link has the outer plates.
            plate = Paint(None, tone, 0.62 * pitch)
            plates.append(MovingDashes(points, plate, 2 * link, link, -start % 2 * link, rate / 2))
        pin = Paint(None, "paper", max(0.27 * pitch, 1.2))
        pins.append(MovingDashes(points, pin, link, 0, -start % 1 * link, rate))
    inner = Paint(None, "muted" if plates else tone, max(0.42 * pitch, 2.6))
    return Line(loop, inner), *plates, *pins


def outline(a: PlacedWheel, b: PlacedWheel, crossed: bool) -> list[tuple[Point, Point]]:
    """Return the two straight runs."""
    near, far = _arcs(a, b, crossed)
    ends = zip(near, far[::-1], strict=True)
    return [
        (primitives.polar(a.radius, p, a.centre), primitives.polar(b.radius, q, b.centre))
        for p, q in ends
    ]


def _arcs(a: PlacedWheel, b: PlacedWheel, crossed: bool) -> tuple[Arc, Arc]:
    """Return the part of each wheel that is wrapped, going clockwise round `a`."""
    ahead, apart = primitives.heading(a.centre, b.centre), math.dist(a.centre, b.centre)
    aside = math.acos((a.radius + (b.radius if crossed else -b.radius)) / apart) / math.tau
    near = ahead + aside, ahead + 1 - aside
    if crossed:
        return near, (ahead + 0.5 - aside, ahead - 0.5 + aside)
    return near, (ahead - aside, ahead + aside)


def _runs(a: PlacedWheel, b: PlacedWheel) -> Iterator[tuple[tuple[Point, ...], float, float]]:
    """Yield each arc and each straight run, with the count of links at its start and along it.

    A whole count is a roller. The straight runs stretch a little, so that the loop closes on a
    whole number of pairs whatever the distance between the sprockets.
    """
    near, far = _arcs(a, b, crossed=False)
    around_a, around_b = _along(a, near), _along(b, far)
    free = math.dist(around_a[-1], around_b[0]) / (math.pi * a.module)
    start, meets_b = (w.teeth * (arc[0] - w.angle) - 0.5 for w, arc in ((a, near), (b, far)))
    leaves_a = start + a.teeth * (near[1] - near[0])
    meets_b += max(round(leaves_a + free - meets_b), math.floor(leaves_a - meets_b) + 1)
    leaves_b = meets_b + b.teeth * (far[1] - far[0])
    end = start + 2 * max(round((leaves_b + free - start) / 2), (leaves_b - start) // 2 + 1)
    pieces = around_a, (around_a[-1], around_b[0]), around_b, (around_b[-1], around_a[0])
    counts = pairwise((start, leaves_a, meets_b, leaves_b, end))
    for points, (first, last) in zip(pieces, counts, strict=True):
        yield points, first, last - first


def _along(wheel: PlacedWheel, arc: Arc) -> tuple[Point, ...]:
    steps = math.ceil(abs(arc[1] - arc[0]) * 64)
    angles = (arc[0] + (arc[1] - arc[0]) * step / steps for step in range(steps + 1))
    return tuple(primitives.polar(wheel.radius, angle, wheel.centre) for angle in angles)


def _length(points: tuple[Point, ...]) -> float:
    return sum(math.dist(*pair) for pair in pairwise(points))
