"""The carrier of bevel planets, as in a differential, seen from the side as it goes round.

At the angle φ from the top, toward the viewer, a point at ρ from the carrier's axis is ρ·cos φ above
it. A planet's two faces open out as sin φ. Each shape is drawn once for either half of the turn, so
that it can pass behind the gears on the axis and then in front of them.
"""

import cmath
import math
from collections.abc import Callable, Iterator
from itertools import chain
from typing import NamedTuple

from gearlab.drawing.core import primitives
from gearlab.drawing.core.scene import (
    AT_REST,
    Box,
    Circle,
    Group,
    Line,
    Paint,
    Pose,
    PoseCycle,
    Shape,
)
from gearlab.drawing.drives import bevel_gear
from gearlab.drawing.train_view import TrainView
from gearlab.geometry.drives.bevel_layout import BevelCarrier, Cone

MAX_PINS = 4
_STEPS = 32  # Poses in one turn.
_NEAR, _FAR = 1, -1  # The halves of a turn, by the sign of sin φ.
_TOP, _BOTTOM = 1, -1  # And by the sign of cos φ.


class _PlanetPin(NamedTuple):
    """The planets on one pin, and how far round from the top it starts, in turns."""

    planets: list[Cone]
    start: float


class CagePicture:
    """The picture of a carrier and its bevel planets: a cage on a `crown` wheel, or else only pins."""

    def __init__(
        self, carrier: BevelCarrier, crown: Cone | None, view: TrainView, scale: float, moving: bool
    ) -> None:
        self._carrier = carrier
        self._crown = crown
        self._view = view
        self._scale = scale
        self._moving = moving
        pins = (carrier.pins * view.train.planets.get(carrier.member, 1))[:MAX_PINS]
        self._pins = [_PlanetPin(pin, index / len(pins)) for index, pin in enumerate(pins)]
        self._speed = -round(carrier.viewpoint.real) * view.speeds.get(carrier.member, AT_REST)
        self._tone = view.tone(carrier.member)
        self._bar_width = max(carrier.central[0].module * scale, 3)
        outermost = max((pin[-1] for pin in carrier.pins), key=lambda cone: cone.height)
        self._apex = outermost.apex * scale
        planet_back = outermost.height * scale + bevel_gear.thickness(outermost, scale)
        self._pin_tip = self._apex + (planet_back + 1.5 * self._bar_width) * outermost.back
        backs = [c.centre.real * scale + bevel_gear.thickness(c, scale) for c in carrier.central]
        planet_rim = self._apex.real + outermost.radius * scale
        self._end_plate_x = max(*backs, planet_rim) + 2 * self._bar_width

    @property
    def box(self) -> Box:
        """The box round all that it sweeps."""
        points = [self._pin_tip]
        swept_radii = []
        for planet in chain.from_iterable(self._carrier.pins):
            tip_radius = planet.radius + planet.module
            for side in (1j, -1j):
                points.append((planet.centre + side * planet.back * tip_radius) * self._scale)
            # A planet's rim stands farthest out when it has come part of the way round.
            swept_radii.append(math.hypot(planet.centre.imag, tip_radius) * self._scale)
        radius = max(*(abs(point.imag) for point in points), *swept_radii) + self._bar_width
        xs = [point.real for point in points]
        if self._crown:
            xs.append(self._end_plate_x + self._bar_width)
        return Box(min(xs), -radius, max(xs), radius)

    @property
    def anchor(self) -> tuple[float, float]:
        """A point on the carrier that does not go round."""
        return (self._end_plate_x, self._pin_tip.imag / 2) if self._crown else (self._apex.real, 0)

    def behind(self) -> Iterator[Shape]:
        """Yield what is drawn before the gears on the axis."""
        yield from self._bars(_FAR)
        for pin in self._pins:
            for planet in pin.planets[::-1]:
                yield self._face(planet, pin, _FAR, outer=True)
        tip = self._pin_tip.real, self._pin_tip.imag
        rod = Line(((self._apex.real, 0), tip), Paint(None, self._tone, 0.8 * self._bar_width))
        cross = [
            self._orbiting((rod,), pin, lambda cos, _: Pose(scale_y=cos)) for pin in self._pins
        ]
        boss = Circle((self._apex.real, 0), 1.1 * self._bar_width, Paint(self._tone))
        yield Group((*cross, boss), speed=AT_REST, name=self._carrier.member)
        for pin in self._pins:
            for planet in pin.planets:
                yield self._face(planet, pin, _NEAR, outer=False)
                yield from (self._side(planet, pin, half) for half in (_TOP, _BOTTOM))
                yield self._face(planet, pin, _FAR, outer=False)

    def in_front(self) -> Iterator[Shape]:
        """Yield what is drawn after them."""
        for pin in self._pins:
            for planet in pin.planets:
                yield self._face(planet, pin, _NEAR, outer=True)
        yield from self._bars(_NEAR)
        if self._crown:
            plate = Box.around(
                (self._end_plate_x, 0),
                0.7 * self._bar_width,
                -self._pin_tip.imag + self._bar_width / 2,
            )
            shape = primitives.rectangle(plate, Paint(f"{self._tone}-soft", self._tone, 1.2))
            yield Group((shape,), speed=AT_REST, name=self._carrier.member)

    def _orbiting(
        self, shapes: tuple[Shape, ...], pin: _PlanetPin, pose: Callable[[float, float], Pose]
    ) -> PoseCycle:
        """Return shapes that go round with the carrier. `pose` takes the cosine and sine of φ."""
        turns = (
            cmath.rect(1, math.tau * (pin.start + step / _STEPS)) for step in range(_STEPS + 1)
        )
        poses = tuple(pose(round(z.real, 4), round(z.imag, 4)) for z in turns)
        return PoseCycle(shapes, poses, self._speed)

    def _bars(self, half: int) -> Iterator[Shape]:
        """Yield the bars that hold the pins, for the near half of the turn or the far half."""
        if not self._crown:
            return
        start = (self._crown.centre.real + self._crown.face * self._crown.height) * self._scale
        box = Box(start, -self._bar_width / 2, self._end_plate_x, self._bar_width / 2)
        bar = primitives.rectangle(box, Paint(f"{self._tone}-soft", self._tone, 1.2))

        def pose(cos: float, sin: float) -> Pose:
            return Pose(y=self._pin_tip.imag * cos, scale_y=1 if half == _FAR or sin > 0 else 0)

        bars = tuple(self._orbiting((bar,), pin, pose) for pin in self._pins)
        yield Group(bars, speed=AT_REST, name=self._carrier.member)

    def _side(self, planet: Cone, pin: _PlanetPin, half: int) -> Group:
        """Return a planet's cone, for the top half of the turn or the bottom half."""
        name = planet.member
        view = self._view
        at = planet.centre * self._scale
        # The bottom half is the top's mirror image, in which a gear would turn the other way.
        spin = half * view.speeds.get(name, AT_REST)
        cone = bevel_gear.gear_shapes(
            planet, self._scale, view.train.gears[name], spin, view.tone(name)
        )
        upright = Group(tuple(cone), (at.real, at.imag), cmath.phase(planet.back) / math.tau)
        cycle = self._orbiting(
            (upright,), pin, lambda cos, _: Pose(scale_y=cos if cos * half > 0 else 0)
        )
        return Group((cycle,), speed=AT_REST, name=name)

    def _face(self, planet: Cone, pin: _PlanetPin, half: int, outer: bool) -> Group:
        """Return one end of a planet, for the near half of the turn or the far half."""
        name = planet.member
        teeth = self._view.train.gears[name]
        tone = self._view.tone(name)
        share = 1 if outer else 1 - planet.face  # Of the way from the apex to the large end.
        module = planet.module * self._scale * share
        at = (planet.apex + share * planet.height * planet.back) * self._scale
        across = planet.back * 1j
        body = primitives.gear_body(teeth, module, tone, 0)
        if self._moving:
            body = (primitives.blur(teeth, module, tone), *body)
        turning = Group(body, speed=self._view.speeds.get(name, AT_REST))
        pin_end = Circle((0, 0), 0.5 * self._bar_width, Paint(self._tone))

        def pose(cos: float, sin: float) -> Pose:
            scale_y = sin if sin * half > 0 else 0
            return Pose(at.real, at.imag * cos, across.real, across.imag * cos, scale_y)

        return Group((self._orbiting((turning, pin_end), pin, pose),), speed=AT_REST, name=name)
