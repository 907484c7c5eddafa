"""The shapes that machines are drawn with."""

from collections.abc import Callable, Iterable
from fractions import Fraction
from itertools import pairwise

from gearlab.common.points import Point
from gearlab.drawing.core.primitives import polar
from gearlab.drawing.core.scene import (
    Circle,
    Group,
    Line,
    MovingDashes,
    Paint,
    Pose,
    PoseCycle,
    Shape,
)

RADIUS = 50
"""A machine is drawn inside a circle of this radius about the origin, with y pointing down."""


class Sketch:
    """A maker of shapes for one machine, at one size, with its shaft at one speed.

    A filled shape has a soft tone inside a strong line. Coordinates come flat, as x, y, x, y…
    """

    def __init__(self, radius: float, speed: Fraction | None) -> None:
        self._scale = radius / RADIUS
        self._speed = speed or Fraction(0)

    def disc(self, radius: float, tone: str, at: Point = (0, 0)) -> Shape:
        return Circle(self._point(at), radius * self._scale, self._fill(tone))

    def dot(self, radius: float, colour: str = "ink", at: Point = (0, 0)) -> Shape:
        return Circle(self._point(at), radius * self._scale, Paint(colour))

    def ring(self, radius: float, colour: str, width: float = 2, at: Point = (0, 0)) -> Shape:
        return Circle(self._point(at), radius * self._scale, self._stroke(colour, width))

    def shape(self, tone: str, *flat: float) -> Shape:
        return Line(self._points(flat), self._fill(tone))

    def box(self, tone: str, left: float, top: float, right: float, bottom: float) -> Shape:
        return self.shape(tone, left, top, right, top, right, bottom, left, bottom)

    def line(self, colour: str, width: float, *flat: float) -> Shape:
        return Line(self._points(flat), self._stroke(colour, width))

    def around(self, count: int, *parts: Shape) -> list[Shape]:
        """Return copies of some parts, evenly spaced round the origin."""
        return [Group(parts, angle=step / count) for step in range(count)]

    def turning(
        self, parts: Iterable[Shape], at: Point = (0, 0), times: Fraction | int = 1
    ) -> Group:
        """Return parts that turn about a point, at so many times the shaft's speed."""
        return Group(tuple(parts), self._point(at), speed=self._speed * times or None)

    def hanging(self, count: int, radius: float, draw: Callable[[int], list[Shape]]) -> list[Shape]:
        """Return parts that stay upright on the rim of something `turning`."""
        return [self.turning(draw(n), polar(radius, n / count), -1) for n in range(count)]

    def travelling(self, parts: Iterable[Shape], *flat: float, turns: int = 1) -> PoseCycle:
        """Return parts that go along a path in so many clockwise turns, and then start again."""
        poses = tuple(Pose(*point) for point in self._points(flat))
        return PoseCycle(tuple(parts), poses, self._speed / turns)

    def stream(self, colour: str, width: float, dash: float, *flat: float) -> MovingDashes:
        """Return dashes that flow along a path, four to each clockwise turn."""
        points, scale = self._points(flat), self._scale
        paint = self._stroke(colour, width)
        return MovingDashes(points, paint, 20 * scale, dash * scale, 4 * scale, 4 * self._speed)

    def _point(self, at: Point) -> Point:
        return at[0] * self._scale, at[1] * self._scale

    def _points(self, flat: tuple[float, ...]) -> tuple[Point, ...]:
        return tuple(map(self._point, list(pairwise(flat))[::2]))

    def _fill(self, tone: str) -> Paint:
        if tone == "paper":
            return Paint("paper", "muted", 1)
        return Paint(f"{tone}-soft", tone, 1)

    def _stroke(self, colour: str, width: float) -> Paint:
        return Paint(None, colour, max(width * self._scale, 0.8))


Drawing = Callable[[Sketch], list[Shape]]
