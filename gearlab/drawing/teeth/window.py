"""A window onto a pair of gears. It turns modules into pixels, and draws what shows of a gear."""

import cmath
import math
from collections.abc import Iterable
from typing import NamedTuple

from gearlab.common.points import Point
from gearlab.drawing.core.scene import Box, Circle, Line, Paint, Pose, Shape
from gearlab.geometry.teeth.mounted import MountedGear
from gearlab.geometry.teeth.tooth import PITCH

_PIXEL_TOLERANCE = 0.15
_ARC_STEPS = 16
_SMALLEST_TEETH = 1.5  # In pixels to a module. Below this, a gear is a plain disc.


class Window(NamedTuple):
    """A box of pixels, whose origin is the pitch point."""

    box: Box
    scale: float  # Pixels to a module.
    way: int = 1  # −1 for the mirror image, in which the teeth move to the left.

    def at(self, point: complex) -> Point:
        return self.way * self.scale * point.real, -self.scale * point.imag

    def line(self, points: Iterable[complex], paint: Paint) -> Line:
        return Line(tuple(map(self.at, points)), paint)

    @property
    def span(self) -> float:
        """A distance, in modules, that leads out of the window from anywhere in it."""
        return math.hypot(self.box.width, self.box.height) / self.scale

    @property
    def tolerance(self) -> float:
        """The error in an outline, in modules, that cannot be seen."""
        return _PIXEL_TOLERANCE / self.scale

    def teeth_in_view(self, gear: MountedGear) -> range:
        """Return the numbers of the teeth that show at any time in a pitch of travel."""
        curvature = abs(gear.tooth.curvature)
        count = round(2 / curvature) if curvature else math.inf
        padded = self.box.padded(2 * PITCH * self.scale)

        def last_shown(way: int) -> int:
            number = 0
            while 2 * abs(number) < count:
                point = self.at(gear.place(number * PITCH, 0))
                if padded.nearest(point) != point:
                    break
                number += way
            return number

        first, last = last_shown(-1), last_shown(1)
        return range(first, int(min(last + 1, first + count)))

    def body(self, gear: MountedGear, paint: Paint, depth: float | None = None) -> list[Shape]:
        """Return a gear at a travel of 0. A ring or a rack is `depth` thick, or else fills its side."""
        tooth = gear.tooth
        radius = 1 / tooth.curvature if tooth.curvature else math.inf
        back = tooth.root - (depth or self.span)
        if self.scale < _SMALLEST_TEETH:
            return self._plain_body(gear, paint, back)
        numbers = self.teeth_in_view(gear)
        outline = tooth.outline(self.tolerance)
        edge = [gear.place(n * PITCH + along, height) for n in numbers for along, height in outline]
        start, end = (numbers[0] - 0.5) * PITCH, (numbers[-1] + 0.5) * PITCH
        if len(numbers) == round(2 * abs(radius), 6):
            hole = paint._replace(fill="paper", opacity=1)
            rim = [self.circle(gear, back, paint)] if radius < 0 else []
            return [*rim, self.line(edge, hole if radius < 0 else paint)]
        if 0 < radius < 2 * self.span:  # The rest of it, out of sight, has no teeth.
            rest = _arc(gear, end, start + math.tau * radius, tooth.root)
        else:
            rest = [gear.place(end, tooth.root), *_arc(gear, end, start, back)]
        return [self.line([gear.place(start, tooth.root), *edge, *rest], paint)]

    def _plain_body(self, gear: MountedGear, paint: Paint, back: float) -> list[Shape]:
        curvature = gear.tooth.curvature
        if curvature > 0:
            return [self.circle(gear, 0, paint)]
        if curvature < 0:
            return [
                self.circle(gear, back, paint),
                self.circle(gear, 0, paint._replace(fill="paper")),
            ]
        half = self.box.width / self.scale / 2
        corners = ((-half, 0), (half, 0), (half, back), (-half, back))
        return [self.line((gear.place(*corner) for corner in corners), paint)]

    def circle(self, gear: MountedGear, height: float, paint: Paint) -> Shape:
        """Return one of a gear's circles, or the line that stands for it on a rack."""
        curvature = gear.tooth.curvature
        if not curvature:
            return self.line((gear.place(way * self.span, height) for way in (-1, 1)), paint)
        radius = abs(1 / curvature + height)
        if radius > 4 * self.span and not paint.fill:  # A browser would dash the whole circle.
            return self.line(_arc(gear, -self.span, self.span, height), paint)
        return Circle(self.at(centre_of(gear)), self.scale * radius, paint)

    def pose(self, gear: MountedGear, travel: float) -> Pose:
        """Return the move that takes a gear from a travel of 0 to another."""
        x, y = self.at(gear.place(*gear.locate(0), travel))
        return Pose(x, y, angle=gear.side * travel * gear.tooth.curvature / math.tau)


def centre_of(gear: MountedGear) -> complex:
    """Return where a gear's axle is."""
    return gear.place(0, -1 / gear.tooth.curvature)


def base_height(gear: MountedGear) -> float:
    """Return the height of a gear's base circle."""
    return gear.height_at(gear.base_reach)


def on_the_line(gear: MountedGear, distance: float) -> complex:
    """Return the point of the line of action at some distance past the pitch point."""
    return cmath.rect(distance, gear.working_angle)


def tone_of_gear(gear: MountedGear) -> str:
    """Return a gear's tone, which says which way it turns."""
    if not gear.tooth.curvature:
        return "still"
    return "cw" if gear.side * gear.tooth.curvature > 0 else "ccw"


def gear_paint(gear: MountedGear, width: float = 1.4, tone: str = "") -> Paint:
    """Return a gear's paint. A ring is paler, since it turns as its pinion does."""
    tone = tone or tone_of_gear(gear)
    return Paint(f"{tone}-soft", tone, width, opacity=0.45 if gear.tooth.curvature < 0 else 1)


def _arc(gear: MountedGear, start: float, end: float, height: float) -> list[complex]:
    steps = range(_ARC_STEPS + 1)
    return [gear.place(start + (end - start) * step / _ARC_STEPS, height) for step in steps]
