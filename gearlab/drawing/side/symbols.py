"""The symbols of a side view, as points: along the axis, and then away from it."""

import math
from collections.abc import Iterable
from typing import NamedTuple

from gearlab.common.points import Point

HALF_GAP = 3  # From the middle of a clutch or a brake to each plate.
HALF_PLATE = 8  # Half the length of a plate.
_BRIDGE_RADIUS = 6

Points = list[Point]


class SymbolOutline(NamedTuple):
    """The lines of a clutch, a brake or a fixed end. A part that it lacks is empty."""

    plates: list[Points]
    gap: Points  # The space between the plates.
    casing: list[Points]


def clutch(middle: Point, direction: Point) -> SymbolOutline:
    """Return two plates that face each other along a direction."""

    def plate(ahead: float) -> Points:
        return [offset_point(middle, direction, ahead, side * HALF_PLATE) for side in (1, -1)]

    first, second = plate(-HALF_GAP), plate(HALF_GAP)
    return SymbolOutline([first, second], [*first, *reversed(second)], [])


def brake(start: Point, direction: Point) -> SymbolOutline:
    """Return a clutch whose far plate is fixed to the casing."""
    plates = clutch(offset_point(start, direction, HALF_GAP, 0), direction)
    return plates._replace(casing=_casing(start, direction, 2 * HALF_GAP, 2 * HALF_GAP + 7))


def fixed_end(start: Point, direction: Point) -> SymbolOutline:
    """Return the casing that holds a member for good."""
    return SymbolOutline([], [], _casing(start, direction, 0, 2))


def _casing(start: Point, direction: Point, stem_start: float, wall: float) -> list[Points]:
    """Return a stem, the wall at its end, and the hatching behind that."""

    def point(ahead: float, sideways: float) -> Point:
        return offset_point(start, direction, ahead, sideways)

    stem = [point(stem_start, 0), point(wall, 0)]
    face = [point(wall, side * (HALF_PLATE + 2)) for side in (1, -1)]
    hatching = ([point(wall, at), point(wall + 5, at + 4)] for at in range(-10, 8, 4))
    return [stem, face, *hatching]


def bridged_line(left: float, right: float, height: float, crossings: Iterable[float]) -> Points:
    """Return a horizontal line, which arches over each upright that it crosses."""
    angles = [math.pi * step / 6 for step in range(7)]
    points = [(left, height)]
    for x in crossings:
        points += (
            (x - _BRIDGE_RADIUS * math.cos(angle), height + _BRIDGE_RADIUS * math.sin(angle))
            for angle in angles
        )
    return [*points, (right, height)]


def offset_point(start: Point, direction: Point, ahead: float, sideways: float) -> Point:
    """Return the point that is so far `ahead` in a direction, and so far to one side of it."""
    x, y = start
    dx, dy = direction
    return x + ahead * dx + sideways * dy, y + ahead * dy + sideways * dx
