"""The shapes of belts and chains, round the wheels that they join."""

import math
from collections.abc import Iterator
from fractions import Fraction
from itertools import pairwise
from typing import NamedTuple

from gearlab.common.points import Point
from gearlab.drawing.core import primitives
from gearlab.drawing.core.scene import Line, MovingDashes, Paint, Shape
from gearlab.drawing.plan.placed_wheel import PlacedWheel

_MARK_SPACING = 34  # In pixels.
_MIN_PITCH_FOR_PLATES = 5

Arc = tuple[float, float]  # From one angle to another, in the order of travel.


class ChainRun(NamedTuple):
    """An arc or a straight length of chain. Links are counted round the loop, from a roller."""

    points: tuple[Point, ...]
    first_link: float
    link_count: float


def can_wrap(a: PlacedWheel, b: PlacedWheel, crossed: bool) -> bool:
    """Return whether a belt has a way round two wheels."""
    min_distance = a.radius + b.radius + 4 if crossed else abs(a.radius - b.radius)
    return math.dist(a.centre, b.centre) > min_distance


def belt(
    a: PlacedWheel, b: PlacedWheel, crossed: bool, speed: Fraction, tone: str
) -> tuple[Shape, ...]:
    """Return a belt whose marks keep up with the rims, when `a` turns at `speed`."""
    width = min(max(1.1 * a.module, 4), 6)
    arc_a, arc_b = _arcs(a, b, crossed)
    loop = (
        *_arc_points(a, arc_a),
        *_arc_points(b, arc_b),
        primitives.polar(a.radius, arc_a[0], a.centre),
    )
    period = _length(loop) / max(round(_length(loop) / _MARK_SPACING), 3)
    rate = speed * Fraction(math.tau * a.radius / period)
    return (
        Line(loop, Paint(None, tone, width)),
        MovingDashes(loop, Paint(None, f"{tone}-soft", width - 1.6), period, 0.3 * period, 0, rate),
    )


def chain(a: PlacedWheel, b: PlacedWheel, speed: Fraction, tone: str) -> tuple[Shape, ...]:
    """Return a chain whose rollers sit between the teeth of both sprockets, and stay there."""
    return chain_along(list(_chain_runs(a, b)), math.pi * a.module, speed * a.teeth, tone)


def chain_along(runs: list[ChainRun], pitch: float, rate: Fraction, tone: str) -> tuple[Shape, ...]:
    """Return a loop of chain, of which `rate` links pass a point in one turn of the clock."""
    loop = tuple(point for run in runs for point in run.points)
    plate_paint = Paint(None, tone, 0.62 * pitch)
    pin_paint = Paint(None, "paper", max(0.27 * pitch, 1.2))
    plates = []
    pins = []
    for points, first_link, link_count in runs:
        link = _length(points) / link_count
        if pitch >= _MIN_PITCH_FOR_PLATES:  # Every other link has the outer plates.
            to_plate = (-first_link % 2) * link
            plates.append(MovingDashes(points, plate_paint, 2 * link, link, to_plate, rate / 2))
        to_pin = (-first_link % 1) * link
        pins.append(MovingDashes(points, pin_paint, link, 0, to_pin, rate))
    inner = Paint(None, "muted" if plates else tone, max(0.42 * pitch, 2.6))
    return Line(loop, inner), *plates, *pins


def straight_runs(a: PlacedWheel, b: PlacedWheel, crossed: bool) -> list[tuple[Point, Point]]:
    """Return the two straight runs."""
    arc_a, arc_b = _arcs(a, b, crossed)
    ends = zip(arc_a, arc_b[::-1], strict=True)
    return [
        (primitives.polar(a.radius, p, a.centre), primitives.polar(b.radius, q, b.centre))
        for p, q in ends
    ]


def _arcs(a: PlacedWheel, b: PlacedWheel, crossed: bool) -> tuple[Arc, Arc]:
    """Return the part of each wheel that is wrapped, going clockwise round `a`."""
    ahead = primitives.heading(a.centre, b.centre)
    distance = math.dist(a.centre, b.centre)
    tangent = math.acos((a.radius + (b.radius if crossed else -b.radius)) / distance) / math.tau
    arc_a = ahead + tangent, ahead + 1 - tangent
    if crossed:
        return arc_a, (ahead + 0.5 - tangent, ahead - 0.5 + tangent)
    return arc_a, (ahead - tangent, ahead + tangent)


def _chain_runs(a: PlacedWheel, b: PlacedWheel) -> Iterator[ChainRun]:
    """Yield the chain's arcs and straight runs, in order round the loop.

    The straight runs stretch a little, so that the loop closes on an even number of links whatever
    the distance between the sprockets.
    """
    arc_a, arc_b = _arcs(a, b, crossed=False)
    around_a = _arc_points(a, arc_a)
    around_b = _arc_points(b, arc_b)
    straight_links = math.dist(around_a[-1], around_b[0]) / (math.pi * a.module)
    # The count of links where the chain meets and leaves each sprocket. A roller lies in each gap.
    start = a.teeth * (arc_a[0] - a.angle) - 0.5
    meets_b = b.teeth * (arc_b[0] - b.angle) - 0.5
    leaves_a = start + a.teeth * (arc_a[1] - arc_a[0])
    meets_b += max(round(leaves_a + straight_links - meets_b), math.floor(leaves_a - meets_b) + 1)
    leaves_b = meets_b + b.teeth * (arc_b[1] - arc_b[0])
    end = start + 2 * max(
        round((leaves_b + straight_links - start) / 2), (leaves_b - start) // 2 + 1
    )
    pieces = around_a, (around_a[-1], around_b[0]), around_b, (around_b[-1], around_a[0])
    counts = pairwise((start, leaves_a, meets_b, leaves_b, end))
    for points, (first, last) in zip(pieces, counts, strict=True):
        yield ChainRun(points, first, last - first)


def _arc_points(wheel: PlacedWheel, arc: Arc) -> tuple[Point, ...]:
    steps = math.ceil(abs(arc[1] - arc[0]) * 64)
    angles = (arc[0] + (arc[1] - arc[0]) * step / steps for step in range(steps + 1))
    return tuple(primitives.polar(wheel.radius, angle, wheel.centre) for angle in angles)


def _length(points: tuple[Point, ...]) -> float:
    return sum(math.dist(*pair) for pair in pairwise(points))
