"""What a machine has on its shafts, such as an engine, a road wheel or a clock's hands.

Lengths here are in a stack's units, of which its largest gear has about 20 as its radius.
"""

import math
from collections.abc import Callable, Hashable
from typing import NamedTuple

from gearlab.common.points import turned
from gearlab.drawing.solid import gear_shapes, shapes
from gearlab.drawing.solid.layers.layer import Band
from gearlab.drawing.solid.parts import BeadTrack, PartList, SolidAnchor, SolidPart, TurningFrame
from gearlab.drawing.solid.proportions import Proportions
from gearlab.drawing.solid.rope import add_rope
from gearlab.geometry.shafts.wiring import LEFT, RIGHT, TOP
from gearlab.geometry.solid.space import Y_AXIS, RigidPose, Station

_TWELVE_O_CLOCK = 0.25


class FittingSite(NamedTuple):
    """The end of a shaft. Its methods take distances from there towards the `wall`, in units."""

    parts: PartList
    proportions: Proportions
    member: str
    shaft: Band
    at: Station
    wall: int
    node: Hashable

    @property
    def unit(self) -> float:
        return self.proportions.unit

    def station(self, distance: float) -> Station:
        """Return the station at a distance from the end."""
        return self.at.plus(self.wall * distance * self.unit)

    def add(
        self, shape: shapes.SolidShape, start: float, end: float, colour: str = "", angle: float = 0
    ) -> None:
        """Add a part that turns with the shaft. With no `colour`, it has the shaft's."""
        frame = self.parts.frame_of(self.member)
        first, last = sorted(map(self.station, (start, end)))
        part = SolidPart(shape, frame, first, last, self.member, "shaft", angle, path=(self.node,))
        self.parts.add(part._replace(role="plain", colour=colour) if colour else part)

    def add_fixed(
        self, shape: shapes.Prism, start: float, end: float, colour: str = "still"
    ) -> None:
        """Add a part that stands still round the shaft."""
        frame = self.parts.fixed_frame(self.member)
        first, last = sorted(map(self.station, (start, end)))
        self.parts.parts.append(SolidPart(shape, frame, first, last, role="plain", colour=colour))
        centre = self.parts.stack.centre(self.member)
        self.parts.occupy(self.member, centre, (shape.inner, shape.outer), (first, last))

    def add_shaft(self, length: float) -> None:
        """Add a further length of the shaft."""
        self.add(shapes.tube(*self.shaft), 0, length)

    def add_disc(self, radius: float, start: float, end: float) -> None:
        """Add a wheel with holes, so that it can be seen to turn."""
        outer = max(radius * self.unit, self.shaft.outer + 2 * self.unit)
        self.add(shapes.disc(*self.shaft, outer, 0.8 * self.unit), start, end)

    def anchor(self, distance: float, radius: float) -> None:
        """Let the label of this end point to a circle."""
        frames = (self.parts.fixed_frame(self.member),)
        anchor = SolidAnchor(
            "exit", self.member, frames, self.station(distance), radius * self.unit
        )
        self.parts.anchors.append(anchor)


class Fitting(NamedTuple):
    """A kind of thing at the end of a shaft."""

    add: Callable[[FittingSite], None]
    length: float
    wall: int | None = None  # The only one that it may be led to, if any.
    is_outside: bool = False  # Whether it stands beyond all the rest of its stack.


def _flange(site: FittingSite) -> None:
    site.add_shaft(5.2)
    site.add_disc(3.4, 4, 5)
    site.anchor(4.5, 3.4)


def _propeller_shaft(site: FittingSite) -> None:
    site.add_shaft(24)
    site.add_disc(3.4, 3, 4)
    site.add(shapes.tube(site.shaft.outer, site.shaft.outer + site.unit), 4, 22)
    site.add_disc(3.4, 22, 23)
    site.anchor(22.5, 3.4)


def _engine(site: FittingSite) -> None:
    """A flywheel, and a block with a row of cylinders."""
    unit = site.unit
    site.add_shaft(6.9)
    site.add_disc(11, 4, 6)
    corners = (-4 - 7j, 4 - 7j, 6.5 - 1j, 4.5 + 7j, -4.5 + 7j, -6.5 - 1j)
    site.add_fixed(shapes.polygon(unit * corner for corner in corners), 7, 26)
    site.add_fixed(shapes.block(8 * unit, 1.5 * unit, 13.2j * unit), 7, 26)
    for place in (9.5, 14.2, 18.8, 23.5):
        upright = RigidPose.on_axle(0, site.station(place))._replace(z=Y_AXIS)
        frame = TurningFrame(site.parts.fixed_frame(site.member), upright)
        cylinder = SolidPart(
            shapes.tube(0, 2.1 * unit), frame, Station(7 * unit), Station(12.5 * unit)
        )
        site.parts.parts.append(cylinder._replace(role="plain"))
    site.anchor(16, 5.5)


def _motor(site: FittingSite) -> None:
    unit = site.unit
    site.add_shaft(5.9)
    site.add_disc(3.4, 3, 4)
    site.add_fixed(shapes.block(17 * unit, 17 * unit), 6, 7)
    site.add_fixed(shapes.tube(0, 8 * unit), 7, 19)
    site.anchor(13, 8)


def _road_wheel(site: FittingSite) -> None:
    unit = site.unit
    site.add_shaft(12)
    site.add_disc(12, 10.5, 12.5)
    site.add(shapes.tyre(17.5 * unit, 6 * unit, 7.5 * unit), 11.5, 11.5, "rubber")
    site.anchor(11.5, 17.5)


def _sprocket(site: FittingSite) -> None:
    """A sprocket, in a length of chain that comes from the pedals."""
    unit = site.unit
    teeth = 18
    module = 1.15 * unit
    site.add_shaft(6.5)
    site.add(gear_shapes.spur_gear(teeth, module, *site.shaft), 5, 6.2, angle=0.5 / teeth - 0.25)
    add_open_chain(site.parts, site.member, site.station(5.6), teeth, module, 30 * unit)
    site.anchor(5.6, teeth * module / unit / 2)


def _hand(
    length: float, width: float, turns: float, distance: float
) -> Callable[[FittingSite], None]:
    """Return the builder of a hand, which starts some turns past twelve."""

    def add(site: FittingSite) -> None:
        unit = site.unit
        boss = site.shaft.outer + 0.7 * unit
        tip = length * unit
        side = 0.5j * width * unit
        corners = (
            0.9 * boss - side / 2,
            0.72 * tip - side,
            tip,
            0.72 * tip + side,
            0.9 * boss + side / 2,
        )
        site.add_shaft(distance + 0.6)
        site.add(shapes.tube(site.shaft.inner, boss), distance, distance + 0.7, "ink")
        blade = shapes.polygon(corners, 0.9 * boss)
        site.add(blade, distance, distance + 0.6, "ink", _TWELVE_O_CLOCK + turns)
        frames = (
            site.parts.turning_point(site.member, turned(0.6 * tip, _TWELVE_O_CLOCK + turns)),
        )
        site.parts.anchors.append(
            SolidAnchor("exit", site.member, frames, site.station(distance), 0)
        )

    return add


def _dial(site: FittingSite, radius: float, distance: float) -> None:
    """An open ring, with a mark for each hour."""
    outer = radius * site.unit
    site.add_fixed(shapes.tube(0.84 * outer, outer), distance - 0.4, distance, "casing")
    marks = shapes.spokes(0.86 * outer, 0.98 * outer, 0.03 * outer, 12)
    quarters = shapes.spokes(0.8 * outer, 0.98 * outer, 0.06 * outer, 4)
    site.add_fixed(marks, distance, distance + 0.2, "ink")
    site.add_fixed(quarters, distance, distance + 0.3, "ink")


def _hour_hand(site: FittingSite) -> None:
    _dial(site, 21, 4.5)
    _hand(12.5, 2.6, 10 / 12 + 1 / 72, 5.2)(site)


def _lone_minute_hand(site: FittingSite) -> None:
    _dial(site, 21, 4.5)
    _hand(18, 1.8, 1 / 6, 5.2)(site)


def _seconds_hand(site: FittingSite) -> None:
    _dial(site, 6, 2)
    _hand(5, 0.8, 0, 2.6)(site)


def _pointer(site: FittingSite) -> None:
    _dial(site, 13, 2)
    _hand(11, 2, 0.1, 2.6)(site)


def _moon_disc(site: FittingSite) -> None:
    """Two moons, at the ends of a bar."""
    unit = site.unit
    site.add_shaft(2.5)
    site.add(shapes.spokes(0, 7 * unit, 1.2 * unit, 2), 1.5, 2.1, angle=_TWELVE_O_CLOCK)
    limb = [turned(5, 0.14 + 0.72 * step / 14) for step in range(15)]
    hollow = [2.9 + turned(3.86, 0.76 - 0.52 * step / 10) for step in range(1, 10)]
    crescent = shapes.polygon((unit * (10 + at * 1j) for at in (*limb, *hollow)), 5 * unit)
    site.add(crescent, 2.1, 2.8, "gold", _TWELVE_O_CLOCK)
    site.add(shapes.rods(5 * unit, 10 * unit, 1), 2.1, 2.8, "gold", -_TWELVE_O_CLOCK)
    site.anchor(2.5, 15)


def _moon_pointer(site: FittingSite) -> None:
    """An arm that takes a small moon round a dial."""
    unit = site.unit
    site.add_shaft(6.5)
    _dial(site, 15, 4)
    site.add(shapes.spokes(0, 12 * unit, 0.8 * unit, 1), 5.7, 6.3, "ink", _TWELVE_O_CLOCK)
    frame = site.parts.turning_point(site.member, 12j * unit)
    at = site.station(7)
    moon = SolidPart(shapes.ball(2.4 * unit), frame, at, at, site.member, "plain", colour="gold")
    site.parts.parts.append(moon)
    site.anchor(5, 15)


def _crank(site: FittingSite) -> None:
    unit = site.unit
    site.add_shaft(5)
    site.add(shapes.spokes(0, 12 * unit, 2 * unit, 1), 4, 5, angle=0.375)
    site.add(shapes.rods(unit, 11 * unit, 1), 5, 10, "ink", 0.375)
    site.anchor(4.5, 2)


def _weight(site: FittingSite) -> None:
    unit = site.unit
    site.add_shaft(1)
    site.add(shapes.tube(site.shaft.inner, 3.6 * unit), 1, 7)
    add_rope(site.parts, site.member, site.station(4), 4 * unit, 3 * unit, 19 * unit, 5.5 * unit)
    site.anchor(4, 4)


def add_open_chain(
    parts: PartList, member: str, at: Station, teeth: int, module: float, run: float
) -> None:
    """Add a chain that goes half round a sprocket, with a roller at the bottom, and off to one side."""
    radius = teeth * module / 2
    pitch = math.pi * module
    length = pitch * round(run / pitch)
    centre = parts.stack.centre(member)
    lap = [turned(radius, step / 36 - 0.25) for step in range(19)]
    line = [
        shapes.at_height(centre + point, 0) for point in (lap[0] - length, *lap, lap[-1] - length)
    ]
    count = round(2 * length / pitch + teeth / 2)
    roller = shapes.Prism(shapes.Contour((0.6 * module,), 8))
    travel = math.tau * radius
    parts.tracks.append(
        BeadTrack(roller, 2.9 * module, line, at, count, pitch, pitch, member, travel, "gold-dark")
    )
    outer, inner = ([point * (1 + way * 0.4 * module / radius) for point in lap] for way in (1, -1))
    edge = (
        outer[0] - length,
        *outer,
        outer[-1] - length,
        inner[-1] - length,
        *inner[::-1],
        inner[0] - length,
    )
    frame = parts.fixed_frame(member)
    for side in (LEFT, RIGHT):
        faces = sorted(at.plus(side * share * module) for share in (0.9, 1.3))
        plate = SolidPart(
            shapes.polygon(edge), frame, faces[0], faces[1], role="plain", colour="gold"
        )
        parts.parts.append(plate)
    parts.occupy(member, centre - length, (0, radius), (at, at))


def add_shell(
    parts: PartList,
    proportions: Proportions,
    member: str,
    hoop: Band,
    span: tuple[Station, Station],
) -> None:
    """Add the open shell of a bicycle's hub, with the ends of the wheel's spokes."""
    unit = proportions.unit
    frame = parts.frame_of(member)
    bars = shapes.spokes(*hoop, 0.6 * unit, 3)
    parts.add(SolidPart(bars, frame, *span, member, "shaft"))
    flange = shapes.tube(hoop.inner, hoop.outer + 0.6 * unit)
    root, tip = hoop.outer, turned(hoop.outer + 6 * unit, 0.035)
    wire = 0.2j * unit
    spokes = shapes.polygon((root - wire, tip - wire, tip + wire, root + wire), root, copies=14)
    for end in span:
        faces = (end.plus(-0.4 * unit), end.plus(0.4 * unit))
        parts.add(SolidPart(flange, frame, *faces, member, "shaft"))
        thin = (end.plus(-0.2 * unit), end.plus(0.2 * unit))
        parts.add(SolidPart(spokes, frame, *thin, member, "plain", colour="ink"))


STUB = Fitting(lambda site: site.add_shaft(2.5), 3)
FLANGE = Fitting(_flange, 6)
_ROAD_WHEEL = Fitting(_road_wheel, 16, is_outside=True)

FITTINGS = {
    "engine": Fitting(_engine, 26.5, LEFT, is_outside=True),
    "from the engine": Fitting(_propeller_shaft, 24.5),
    "motor": Fitting(_motor, 19.5, is_outside=True),
    "road wheel": _ROAD_WHEEL,
    "left wheel": _ROAD_WHEEL._replace(wall=LEFT),
    "right wheel": _ROAD_WHEEL._replace(wall=RIGHT),
    "crank": Fitting(_crank, 10.5, is_outside=True),
    "sprocket": Fitting(_sprocket, 8, LEFT, is_outside=True),
    "shell": FLANGE._replace(wall=TOP),
    "hour hand": Fitting(_hour_hand, 6.4, LEFT, is_outside=True),
    "minute hand": Fitting(_hand(18, 1.8, 1 / 6, 0.4), 1.5, LEFT, is_outside=True),
    "lone minute hand": Fitting(_lone_minute_hand, 6.4, LEFT, is_outside=True),
    "seconds hand": Fitting(_seconds_hand, 4, LEFT),
    "moon disc": Fitting(_moon_disc, 3.5, LEFT),
    "moon pointer": Fitting(_moon_pointer, 10, LEFT, is_outside=True),
    "pointer": Fitting(_pointer, 4),
    "weight": Fitting(_weight, 8, LEFT),
}
"""The kinds, by the names that a machine's labels give. The name is also the usual label."""
