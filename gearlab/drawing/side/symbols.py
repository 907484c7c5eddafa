"""The symbols of a side view, as points: along the axis, and then away from it."""

import math
from collections.abc import Iterable

from gearlab.common.points import Point

GAP = 3  # From the middle of a clutch or a brake to each plate.
FACE = 8  # Half the length of a plate.
_BRIDGE = 6

Points = list[Point]


def plates(middle: Point, way: Point) -> tuple[list[Points], Points]:
    """Return two plates that face each other along a `way`, and the space between them."""
    first, second = ([moved(middle, way, at, s * FACE) for s in (1, -1)] for at in (-GAP, GAP))
    return [first, second], [*first, *second[::-1]]


def casing(start: Point, way: Point, has_plates: bool) -> tuple[list[Points], Points, list[Points]]:
    """Return a brake's plates and the space between them, if it is one, and then the hatched casing."""
    faces, between = plates(moved(start, way, GAP, 0), way) if has_plates else ([], [])
    first, wall = (2 * GAP, 2 * GAP + 7) if has_plates else (0, 2)
    ground = [[moved(start, way, first, 0), moved(start, way, wall, 0)]]
    ground.append([moved(start, way, wall, side * (FACE + 2)) for side in (1, -1)])
    ground += (
        [moved(start, way, wall, at), moved(start, way, wall + 5, at + 4)]
        for at in range(-10, 8, 4)
    )
    return faces, between, ground


def bridged(left: float, right: float, height: float, crossed: Iterable[float]) -> Points:
    """Return a level line, which arches over each upright that it crosses."""
    points = [(left, height)]
    for x in crossed:
        angles = (math.pi * step / 6 for step in range(7))
        points += ((x - _BRIDGE * math.cos(a), height + _BRIDGE * math.sin(a)) for a in angles)
    return [*points, (right, height)]


def moved(start: Point, way: Point, ahead: float, aside: float) -> Point:
    """Return the point that is so far `ahead` along a way, and so far to one side of it."""
    return start[0] + ahead * way[0] + aside * way[1], start[1] + ahead * way[1] + aside * way[0]
