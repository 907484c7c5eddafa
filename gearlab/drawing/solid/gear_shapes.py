"""The shapes of spur gears, rings, bevels and worms. Each has a tooth centred on x."""

import cmath
import math
from functools import lru_cache

from gearlab.common.points import turned
from gearlab.drawing.core.drawn_teeth import (
    THINNING,
    PolarOutline,
    root_radius,
    shifted_ring_tooth,
    tooth,
)
from gearlab.drawing.solid import shapes
from gearlab.drawing.solid.shapes import Contour, Loft, Prism, at_height
from gearlab.geometry.solid.space import Vector
from gearlab.geometry.teeth.involute import ADDENDUM, DEDENDUM, PRESSURE_ANGLE

RING_RIM = 3.2  # From a ring's pitch circle to its outside, in modules.
_CONE_BACK = 2.4  # How far a bevel's body goes beyond its pitch circle, down its back.
_THREAD_THINNING = 0.3  # A worm's wheel is not hollowed to fit it, so its thread needs more play.
_STEPS_IN_A_TURN = 20


def _tolerance(teeth: float) -> float:
    """Return how true an outline must be, in modules. Each corner costs time in every frame."""
    return min(teeth / 200, 0.14)


def _edge(polar: PolarOutline, teeth: int, module: float) -> Contour:
    return Contour(tuple(cmath.rect(radius * module, angle) for radius, angle in polar), teeth)


@lru_cache(maxsize=256)
def spur_gear(teeth: int, module: float, inner: float, boss: float) -> Prism:
    """Return an external gear, which is solid from its bore out to `boss`."""
    holes = shapes.windows(boss, root_radius(teeth) * module, 1.2 * module)
    edge = _edge(tooth(teeth, tolerance=_tolerance(teeth)), teeth, module)
    return Prism(edge, (*shapes.bore(inner), *holes), inner)


@lru_cache(maxsize=64)
def ring_gear(teeth: int, module: float, pinion_teeth: int, shift: float) -> Prism:
    """Return an internal gear, whose teeth may be shifted to meet a pinion."""
    if shift:
        polar = shifted_ring_tooth(teeth, pinion_teeth, shift, _tolerance(teeth))
    else:
        polar = tooth(teeth, internal=True, tolerance=_tolerance(teeth))
    edge = _edge(polar, teeth, module)
    outside = Contour(((teeth / 2 + shift + RING_RIM) * module,), 48)
    return Prism(outside, (edge,), min(map(abs, edge.points)))


def rack_tooth(module: float) -> Prism:
    """Return one tooth of a rack whose pitch line is x. It points along y."""

    def half_width(height: float) -> float:
        return math.pi / 4 - THINNING / 2 - height * math.tan(PRESSURE_ANGLE)

    corners = ((-1, -DEDENDUM), (1, -DEDENDUM), (1, ADDENDUM), (-1, ADDENDUM))
    return shapes.polygon(module * complex(side * half_width(y), y) for side, y in corners)


class BevelShape:
    """A bevel gear whose apex is the origin, and whose back is towards −z.

    Its teeth are those of the spur gear that its back cone unrolls to (Tredgold's approximation).

    Args:
        teeth: How many it has.
        module: Their size at the large end.
        height: The distance from its apex to its pitch circle's centre.
    """

    def __init__(self, teeth: int, module: float, height: float) -> None:
        self._teeth = teeth
        self.module = module
        self.radius = teeth * module / 2
        self._height = height
        slant = math.hypot(self.radius, height)
        self._sine = self.radius / slant
        self._cosine = height / slant
        self._small_end = 1 - min(0.3, 7 * module / slant)  # Its size, as a share of the large.
        self._unrolled = teeth / self._cosine
        root = root_radius(self._unrolled) - self._unrolled / 2
        self._body = max(-_CONE_BACK, -0.45 * self._unrolled, 1.6 * root)
        self.outer = self._on_back_cone(ADDENDUM)[0]
        body_radius, self.back = self._on_back_cone(self._body)
        self.front = self.back * self._small_end
        """The z of its flat front, as `back` is of its flat back."""
        self.bore_limit = body_radius * self._small_end

    def _on_back_cone(self, above_pitch: float) -> tuple[float, float]:
        """Return the radius and the z of a point at the large end, some modules above the pitch cone."""
        distance = above_pitch * self.module
        return self.radius + distance * self._cosine, distance * self._sine - self._height

    def toothed(self, inner: float) -> Loft:
        """Return the gear, with a bore."""
        corners = tooth(self._unrolled, tolerance=_tolerance(self._unrolled))
        edge = [(r - self._unrolled / 2, angle / self._cosine) for r, angle in corners]
        return self._loft(edge, inner, self._teeth)

    def smooth(self, inner: float) -> Loft:
        """Return its pitch cone."""
        return self._loft([(0, 0)], inner, 36)

    def _loft(self, edge: list[tuple[float, float]], inner: float, repeat: int) -> Loft:
        def row(scale: float, level: float | None = None) -> tuple[Vector, ...]:
            points = ((self._on_back_cone(level or height), angle) for height, angle in edge)
            return tuple(at_height(cmath.rect(r * scale, a), z * scale) for (r, z), a in points)

        def bore_row(z: float) -> tuple[Vector, ...]:
            radius = min(max(1.02 * inner, 0.01), 0.98 * self.bore_limit)
            return tuple(at_height(cmath.rect(radius, angle), z) for _, angle in edge)

        back = (bore_row(self.back), row(1, self._body), row(1))
        front = (row(self._small_end), row(self._small_end, self._body), bore_row(self.front))
        return Loft((*back, *front), repeat)


def worm_radius(starts: int, module: float) -> float:
    """Return a worm's pitch radius, which keeps its thread from being steep."""
    return module * max(4.5, 2.5 * starts)


@lru_cache(maxsize=16)
def worm_thread(starts: int, module: float, hand: int, half_length: float) -> Loft:
    """Return one start of a thread. `hand` is +1 for a right-hand one, and −1 for a left-hand."""
    radius = worm_radius(starts, module)
    lead = math.pi * module * starts
    steps = math.ceil(half_length / lead * _STEPS_IN_A_TURN * min(starts, 2))

    def section(z: float, size: float = 1) -> tuple[Vector, ...]:
        points = []
        for side, height in ((-1, -1.5), (-1, ADDENDUM), (1, ADDENDUM), (1, -1.5)):
            half_width = math.pi / 4 - _THREAD_THINNING / 2 - height * math.tan(PRESSURE_ANGLE)
            at = turned(radius + module * (size * (height + 1.5) - 1.5), hand * z / lead)
            points.append(at_height(at, z + side * half_width * module * size))
        return tuple(points)

    # Each end closes to a point, so the skin that joins the last row to the first has no area.
    rows = (section(half_length * n / steps, abs(n) < steps) for n in range(-steps, steps + 1))
    return Loft(tuple(rows))


def worm_wheel_rim(teeth: int, module: float, slope: float, half_face: float, inner: float) -> Loft:
    """Return a ring of teeth that slant, by `slope` across for each length along z."""
    edge = _edge(tooth(teeth, tolerance=_tolerance(teeth)), teeth, module).points

    def row(z: float, radius: float = 0) -> tuple[Vector, ...]:
        twist = cmath.rect(1, z * slope / (teeth * module / 2))
        return tuple(at_height(at * twist * (radius / abs(at) if radius else 1), z) for at in edge)

    back, front = -half_face, half_face
    return Loft((row(back, inner), row(back), row(0), row(front), row(front, inner)), teeth)
