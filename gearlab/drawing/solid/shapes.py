"""The two kinds of shape that every solid has, and the plain ones: tubes, bars, spokes and tyres."""

import math
from collections.abc import Iterable
from typing import NamedTuple

from gearlab.common.points import turned
from gearlab.geometry.solid.space import Vector


class Contour(NamedTuple):
    """A closed line in a plane: some points, which are repeated evenly round the origin."""

    points: tuple[complex, ...]
    repeat: int = 1


class Prism(NamedTuple):
    """A flat shape, which its part gives a length along z. `copies` of it stand round the origin."""

    outline: Contour
    holes: tuple[Contour, ...] = ()
    inner: float = 0  # How near it comes to the origin.
    copies: int = 1

    @property
    def outer(self) -> float:
        return max(map(abs, self.outline.points))


class Loft(NamedTuple):
    """A skin over closed rows of points, of which the last is joined to the first.

    Each row's points are repeated evenly round the z axis.
    """

    rows: tuple[tuple[Vector, ...], ...]
    repeat: int = 1

    @property
    def inner(self) -> float:
        return min(math.hypot(x, y) for row in self.rows for x, y, _ in row)

    @property
    def outer(self) -> float:
        return max(math.hypot(x, y) for row in self.rows for x, y, _ in row)

    @property
    def ends(self) -> tuple[float, float]:
        """Its least and its greatest z."""
        heights = [z for row in self.rows for _, _, z in row]
        return min(heights), max(heights)


SolidShape = Prism | Loft


def at_height(point: complex, z: float) -> Vector:
    """Return a point of a plane, at some z."""
    return point.real, point.imag, z


def _corners(radius: float) -> int:
    return 16 if radius < 6 else 32


def circle(radius: float, centre: complex = 0) -> Contour:
    """Return a polygon that lies just inside a circle."""
    if not centre:
        return Contour((radius,), _corners(radius))
    return Contour(tuple(centre + turned(radius, step / 12) for step in range(12)))


def bore(radius: float) -> tuple[Contour, ...]:
    """Return a hole that a circle can turn in, or none if its radius is 0."""
    corners = _corners(radius)
    return (Contour((radius / math.cos(math.pi / corners),), corners),) if radius else ()


def tube(inner: float, outer: float) -> Prism:
    """Return a tube, or a rod if `inner` is 0."""
    return Prism(Contour((outer,), _corners(inner or outer)), bore(inner), inner)


def polygon(corners: Iterable[complex], inner: float = 0, copies: int = 1) -> Prism:
    """Return a shape with straight sides."""
    return Prism(Contour(tuple(corners)), inner=inner, copies=copies)


def block(width: float, height: float, centre: complex = 0) -> Prism:
    """Return a rectangle."""
    signs = ((-1, -1), (1, -1), (1, 1), (-1, 1))
    return polygon(centre + complex(x * width, y * height) / 2 for x, y in signs)


def spokes(inner: float, outer: float, width: float, copies: int) -> Prism:
    """Return bars that run outward between two radii. The first lies along x."""
    half = min(width / 2, 0.7 * outer)
    end = math.sqrt(outer**2 - half**2)
    corners = (complex(inner, -half), complex(end, -half), complex(end, half), complex(inner, half))
    return polygon(corners, inner, copies)


def rods(radius: float, distance: float, copies: int) -> Prism:
    """Return round bars that stand at a distance from the origin. The first is on x."""
    return Prism(circle(radius, distance), inner=max(distance - radius, 0), copies=copies)


def sector(inner: float, outer: float, start: float, end: float) -> Contour:
    """Return the part of a ring that lies between two angles."""
    steps = max(2, math.ceil(24 * (end - start)))
    angles = [start + (end - start) * step / steps for step in range(steps + 1)]
    outside = (turned(outer, angle) for angle in angles)
    return Contour((*outside, *(turned(inner, angle) for angle in reversed(angles))))


def windows(boss: float, root: float, rim: float) -> tuple[Contour, ...]:
    """Return the holes in a wheel, between two radii. They show that it turns, and what is behind it.

    `rim` is the least width that is left at either side.
    """
    inner = boss + max(rim, 0.1 * root)
    outer = root - max(rim, 0.11 * root)
    if outer - inner > 2.5 * rim:
        count = 5 if outer > 10 * rim else 4
        spoke = 0.13 / count
        return tuple(
            sector(inner, outer, n / count + spoke, (n + 1) / count - spoke) for n in range(count)
        )
    radius = min(0.28 * (root - boss), 0.9 * rim)
    return (circle(radius, (root + boss) / 2),) if radius > 0.25 * rim else ()


def disc(inner: float, boss: float, outer: float, rim: float) -> Prism:
    """Return a plain wheel with windows, which is solid from its bore out to `boss`."""
    return Prism(circle(outer), (*bore(inner), *windows(boss, outer, rim)), inner)


def revolved(profile: Iterable[tuple[float, float]], corners: int = 36) -> Loft:
    """Return the solid that a closed line of (radius, z) sweeps out round z."""
    return Loft(tuple(((radius, 0, z),) for radius, z in profile), corners)


def tyre(outer: float, depth: float, width: float) -> Loft:
    """Return a ring with a rounded section, which is centred on z = 0."""
    section = (turned(1, (step + 0.5) / 8) / math.cos(math.pi / 8) for step in range(8))
    return revolved((outer + (at.real - 1) * depth / 2, at.imag * width / 2) for at in section)


def ball(radius: float) -> Loft:
    """Return a sphere round the origin."""
    meridian = (turned(radius, step / 16 - 0.25) for step in range(9))
    return revolved(((max(at.real, 0.01), at.imag) for at in meridian), 16)
