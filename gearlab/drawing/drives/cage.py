"""Bevel planets that go round with their carrier, seen from the side.

At the angle φ from the top, toward the viewer, a point at ρ from the carrier's axis is ρ·cos φ above
it. A planet's two faces open out as sin φ. Each shape is drawn once for either half of the turn, so
that it can pass behind the gears on the axis and then in front of them.
"""

import cmath
import math
from collections.abc import Callable, Iterator
from fractions import Fraction
from typing import NamedTuple

from gearlab.drawing.core import primitives
from gearlab.drawing.core.scene import Box, Circle, Group, Line, Paint, Pose, PoseCycle, Shape
from gearlab.drawing.drives import bevel_gear
from gearlab.drawing.train_view import TrainView
from gearlab.geometry.bevel_layout import BevelCarrier, Cone

MOST_PINS = 4
_STEPS = 32
_STILL = Fraction(0)


class _PlanetPin(NamedTuple):
    """The planets on one pin, and how far round from the top it starts, in turns."""

    planets: list[Cone]
    start: float


class CagePicture:
    """With a `crown` to stand on, the carrier is drawn as a cage. Otherwise it is only its pins."""

    def __init__(
        self, cage: BevelCarrier, crown: Cone | None, view: TrainView, scale: float, moving: bool
    ) -> None:
        self._cage, self._crown, self._view, self._scale = cage, crown, view, scale
        self._moving = moving
        pins = (cage.pins * view.train.planets.get(cage.member, 1))[:MOST_PINS]
        self._places = [_PlanetPin(pin, index / len(pins)) for index, pin in enumerate(pins)]
        self._rate = -round(cage.eye.real) * view.speeds.get(cage.member, _STILL)
        self._tone, self._bar = view.tone(cage.member), max(cage.central[0].module * scale, 3)
        outermost = max((pin[-1] for pin in cage.pins), key=lambda cone: cone.height)
        self.apex = outermost.apex * scale
        reach = outermost.height * scale + bevel_gear.thickness(outermost, scale) + 1.5 * self._bar
        self._tip = self.apex + reach * outermost.back
        ends = [c.centre.real * scale + bevel_gear.thickness(c, scale) for c in cage.central]
        self._end = max(*ends, self.apex.real + outermost.radius * scale) + 2 * self._bar

    @property
    def box(self) -> Box:
        """All that it sweeps."""
        cones = (cone for pin in self._cage.pins for cone in pin)
        rims = [
            (c.centre + way * c.back * (c.radius + c.module)) * self._scale
            for c in cones
            for way in (1j, -1j)
        ]
        # A planet's rim stands farthest out when it has come part of the way round.
        swept = (
            math.hypot(c.centre.imag, c.radius + c.module) for pin in self._cage.pins for c in pin
        )
        high = max(*(abs(point.imag) for point in (*rims, self._tip)), max(swept) * self._scale)
        high += self._bar
        xs = [point.real for point in (*rims, self._tip)]
        if self._crown:
            xs.append(self._end + self._bar)
        return Box(min(xs), -high, max(xs), high)

    @property
    def spot(self) -> tuple[float, float]:
        """A point on the carrier that does not go round."""
        return (self._end, self._tip.imag / 2) if self._crown else (self.apex.real, 0)

    def behind(self) -> Iterator[Shape]:
        """Yield what is drawn before the gears on the axis."""
        yield from self._bars(-1)
        for place in self._places:
            for planet in place.planets[::-1]:
                yield self._face(planet, place, -1, outer=True)
        pin = Line(((self.apex.real, 0), (self._tip.real, self._tip.imag)), self._paint(0.8))
        cross = [self._cycle((pin,), place, lambda c, _: Pose(tall=c)) for place in self._places]
        boss = Circle((self.apex.real, 0), 1.1 * self._bar, Paint(self._tone))
        yield Group((*cross, boss), speed=_STILL, name=self._cage.member)
        for place in self._places:
            for planet in place.planets:
                yield self._face(planet, place, 1, outer=False)
                yield from (self._side(planet, place, half) for half in (1, -1))
                yield self._face(planet, place, -1, outer=False)

    def in_front(self) -> Iterator[Shape]:
        """Yield what is drawn after them."""
        for place in self._places:
            for planet in place.planets:
                yield self._face(planet, place, 1, outer=True)
        yield from self._bars(1)
        if self._crown:
            plate = Box.around((self._end, 0), 0.7 * self._bar, -self._tip.imag + self._bar / 2)
            shape = primitives.oblong(plate, Paint(f"{self._tone}-soft", self._tone, 1.2))
            yield Group((shape,), speed=_STILL, name=self._cage.member)

    def _paint(self, share: float) -> Paint:
        return Paint(None, self._tone, share * self._bar)

    def _cycle(
        self, shapes: tuple[Shape, ...], place: _PlanetPin, pose: Callable[[float, float], Pose]
    ) -> PoseCycle:
        """Return shapes that go round with the carrier. `pose` takes the cosine and sine of φ."""
        turns = (
            cmath.rect(1, math.tau * (place.start + step / _STEPS)) for step in range(_STEPS + 1)
        )
        return PoseCycle(
            shapes, tuple(pose(round(z.real, 4), round(z.imag, 4)) for z in turns), self._rate
        )

    def _bars(self, half: int) -> Iterator[Shape]:
        """Yield the bars that hold the pins, for the near half of the turn or the far half."""
        if not self._crown:
            return
        start = (self._crown.centre.real + self._crown.face * self._crown.height) * self._scale
        box = Box(start, -self._bar / 2, self._end, self._bar / 2)
        bar = primitives.oblong(box, Paint(f"{self._tone}-soft", self._tone, 1.2))

        def pose(cos: float, sin: float) -> Pose:
            return Pose(y=self._tip.imag * cos, tall=1 if half < 0 or sin > 0 else 0)

        bars = tuple(self._cycle((bar,), place, pose) for place in self._places)
        yield Group(bars, speed=_STILL, name=self._cage.member)

    def _side(self, planet: Cone, place: _PlanetPin, half: int) -> Group:
        """Return a planet's cone, for the top half of the turn or the bottom half."""
        name, view, at = planet.member, self._view, planet.centre * self._scale
        # The bottom half is the top's mirror image, in which a gear would turn the other way.
        spin = half * view.speeds.get(name, _STILL)
        cone = bevel_gear.gear(planet, self._scale, view.train.gears[name], spin, view.tone(name))
        upright = Group(tuple(cone), (at.real, at.imag), cmath.phase(planet.back) / math.tau)
        cycle = self._cycle(
            (upright,), place, lambda cos, _: Pose(tall=cos if cos * half > 0 else 0)
        )
        return Group((cycle,), speed=_STILL, name=name)

    def _face(self, planet: Cone, place: _PlanetPin, half: int, outer: bool) -> Group:
        """Return one end of a planet, for the near half of the turn or the far half."""
        name, view, share = planet.member, self._view, 1 if outer else 1 - planet.face
        teeth, tone = view.train.gears[name], view.tone(name)
        module, lean = planet.module * self._scale * share, planet.back * 1j
        at = (planet.apex + share * planet.height * planet.back) * self._scale
        body = (primitives.blur(teeth, module, tone),) if self._moving else ()
        turning = Group(
            (*body, *primitives.gear_body(teeth, module, tone, 0)),
            speed=view.speeds.get(name, _STILL),
        )
        pin = Circle((0, 0), 0.5 * self._bar, Paint(self._tone))

        def pose(cos: float, sin: float) -> Pose:
            tall = sin if sin * half > 0 else 0
            return Pose(at.real, at.imag * cos, lean.real, lean.imag * cos, tall)

        return Group((self._cycle((turning, pin), place, pose),), speed=_STILL, name=name)
