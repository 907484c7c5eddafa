"""Plain shapes as shapely polygons. Points are complex numbers."""

import math
from collections.abc import Iterable, Iterator

import numpy as np
import shapely
from numpy.typing import NDArray
from shapely import Point, Polygon
from shapely.geometry.base import BaseGeometry

from gearlab.making.sizes import TOLERANCE

Loop = NDArray[np.float64]
"""The corners of a closed line, as rows of x and y. The first is not repeated."""


def polygon(corners: Iterable[complex]) -> Polygon:
    """Return the shape with some corners."""
    return Polygon([(corner.real, corner.imag) for corner in corners])


def disc(radius: float, centre: complex = 0) -> Polygon:
    """Return a circle, as a polygon that is true to the tolerance."""
    sides = math.ceil(math.pi / 4 * math.sqrt(radius / (2 * TOLERANCE)))
    return Point(centre.real, centre.imag).buffer(radius, quad_segs=sides)


def rectangle(length: float, width: float, centre: complex = 0, along: complex = 1) -> Polygon:
    """Return a rectangle whose length lies in a direction."""
    corners = (complex(x * length, y * width) / 2 for x, y in ((-1, -1), (1, -1), (1, 1), (-1, 1)))
    return polygon(centre + corner * along / abs(along) for corner in corners)


def hull(shapes: Iterable[BaseGeometry]) -> Polygon:
    """Return the shape of a band that is stretched round some others."""
    found = shapely.GeometryCollection(list(shapes)).convex_hull
    assert isinstance(found, Polygon)
    return found


def merged(shapes: Iterable[Polygon], radius: float) -> Polygon:
    """Return the outline of some shapes that overlap, with a radius in each corner where they meet."""
    [found] = polygons_of(shapely.union_all(list(shapes)).buffer(radius).buffer(-radius))
    return simplified(Polygon(found.exterior), TOLERANCE)


def simplified(shape: Polygon, tolerance: float) -> Polygon:
    """Return a shape with fewer corners, which is true to a distance."""
    [found] = polygons_of(shape.simplify(tolerance))
    return found


def with_holes(outline: Polygon, holes: Iterable[Polygon]) -> Polygon:
    """Return a shape with holes, which are not checked."""
    return Polygon(outline.exterior, [hole.exterior for hole in holes])


def size_of(shape: BaseGeometry) -> tuple[float, float]:
    """Return a shape's width and height."""
    left, bottom, right, top = shape.bounds
    return right - left, top - bottom


def polygons_of(shape: BaseGeometry) -> list[Polygon]:
    """Return the separate areas of a shape."""
    return [
        part for part in shapely.get_parts(shape) if isinstance(part, Polygon) and not part.is_empty
    ]


def loops_of(shape: BaseGeometry) -> Iterator[Loop]:
    """Yield a shape's edges, with the material to their left. Holes come first, to be cut first."""
    for part in polygons_of(shapely.orient_polygons(shape)):
        yield from (np.asarray(ring.coords)[:-1] for ring in (*part.interiors, part.exterior))
