"""A bicycle in one gear: its chain from the side, the whole machine in small, and its chain from above."""

import math
from collections.abc import Iterator

from gearlab.common.points import Point
from gearlab.drawing.core.primitives import polar, rectangle
from gearlab.drawing.core.scene import (
    AT_REST,
    Box,
    Circle,
    Clip,
    Group,
    Label,
    Line,
    Paint,
    Scene,
    Shape,
)
from gearlab.drawing.core.viewport import MARGIN, Viewport
from gearlab.drawing.drives import belts, pulleys
from gearlab.drawing.drives.rims.crank import CrankPicture
from gearlab.drawing.drives.rims.wheel import WheelPicture
from gearlab.drawing.plan.placed_wheel import PlacedWheel
from gearlab.drawing.train_view import TrainView
from gearlab.geometry.derailleur import CHAIN_PITCH, CHAINSTAY, ChainLap, chain_loop, pitch_radius
from gearlab.model.derailleur import CRANK, Derailleur
from gearlab.model.train import mechanism_of

_SMALL_WIDTH, _SMALL_HEIGHT = 160, 96  # Of each of the two small pictures, in pixels.
_SIDE_BY_SIDE = 460  # The least width in which they stand beside the large one.
_SEAT = 270 - 500j  # The top of the seat tube, in mm from the back axle.


def bicycle_scene(bike: Derailleur, view: TrainView, viewport: Viewport) -> Scene:
    """Return the picture of a bicycle, in the gear of which `view` shows the train."""
    is_wide = viewport.width >= _SIDE_BY_SIDE
    chainring, sprocket = gear = view.train.gears["chainring"], view.train.gears["sprocket"]
    width, height = (each - 2 * MARGIN for each in viewport)
    room = (
        Viewport(width - _SMALL_WIDTH, height)
        if is_wide
        else Viewport(width, height - 2 * _SMALL_HEIGHT)
    )
    side = _SideDrawing(bike, view, gear, room)
    if is_wide:
        column = Box.around(
            (side.box.right + _SMALL_WIDTH / 2 + 4, side.box.centre[1]),
            _SMALL_WIDTH / 2 - 4,
            _SMALL_HEIGHT,
        )
    else:
        column = side.box._replace(top=side.box.bottom, bottom=side.box.bottom + 2 * _SMALL_HEIGHT)
    x, y = column.centre
    parts = (
        *side.shapes(),
        Group(tuple(_whole_bicycle(bike, view)), (x, y - 10)),
        *_from_above(bike, view, gear, column._replace(top=y)),
    )
    description = (
        f"A bicycle with its chain on the chainring of {chainring} teeth and the sprocket of {sprocket}."
        " The derailleur's cage takes up the slack."
    )
    return Scene(Box.enclosing([side.box, column]).padded(MARGIN), parts, description)


class _SideDrawing:
    """The chain and what it goes round, seen from the right, to scale."""

    def __init__(
        self, bike: Derailleur, view: TrainView, gear: tuple[int, int], room: Viewport
    ) -> None:
        self._bike = bike
        self._view = view
        self._loop = chain_loop(bike.chainrings, bike.sprockets, gear)
        # The bounds are those of every gear, so that nothing jumps at a shift.
        front = max(CRANK, pitch_radius(bike.chainrings[0])) + 16
        lower, upper = (lap.wheel for lap in self._loop.laps[1:3])
        cage = abs(lower.centre - upper.centre)
        largest = pitch_radius(bike.sprockets[-1])
        bounds = (
            -max(largest, cage + 32) - 14,
            -front,
            CHAINSTAY + front,
            max(front, largest + cage + 66),
        )
        millimetres = Box(*bounds)
        self._scale = min(
            room.width / millimetres.width, max(room.height, 130) / millimetres.height
        )
        self.box = Box(*(self._scale * edge for edge in bounds))

    def shapes(self) -> Iterator[Shape]:
        bike, view, scale = self._bike, self._view, self._scale
        chainring, lower, upper, sprocket = self._loop.laps
        tubes = (_SEAT, 0, CHAINSTAY, _SEAT), (CHAINSTAY, 860 - 400j)
        frame = (
            Line(tuple(map(self._at, tube)), Paint(None, "still-soft", 24 * scale))
            for tube in tubes
        )
        yield Clip(self.box, (_road_wheel(view, (0, 0), scale * float(bike.wheel) / 2), *frame))
        yield rectangle(self.box, Paint(None, "still", 0.6))
        yield from self._cluster("sprocket", sprocket, bike.sprockets)
        yield from self._cluster("chainring", chainring, bike.chainrings)
        rate = view.speeds.get("chainring", AT_REST) * chainring.wheel.teeth
        for lap in (lower, upper):
            body = pulleys.sprocket(self._placed(lap), "still", 1)
            turning = Group(body.turning, angle=_tooth_angle(lap), speed=rate / lap.wheel.teeth)
            yield Group((*body.static, turning), self._at(lap.wheel.centre), name="chainring")
        points = [self._at(point) for lap in self._loop.laps for point in lap.points()]
        run = belts.ChainRun((*points, points[0]), 0, round(self._loop.length / CHAIN_PITCH))
        yield Group(belts.chain_along([run], scale * CHAIN_PITCH, rate, "ink"))
        arm = tuple(
            map(
                self._at,
                (0, -45 + 0.45 * upper.wheel.centre, upper.wheel.centre, lower.wheel.centre),
            )
        )
        yield Line(arm, Paint(None, "gold", max(9 * scale, 3)))
        yield from (Circle(end, max(3 * scale, 1), Paint("paper")) for end in arm)
        crank = _wheel_of_radius(scale * CRANK)
        body = CrankPicture(mechanism_of(view.train).rims["pedals"]).body(
            crank, view.tone("pedals"), True
        )
        yield _turning(view, "pedals", body, self._at(CHAINSTAY))
        for name, lap, sizes in (
            ("sprocket", sprocket, bike.sprockets),
            ("chainring", chainring, bike.chainrings),
        ):
            x, y = self._at(lap.wheel.centre - 1j * (pitch_radius(max(sizes)) + 8))
            label = Label((0, 0), f"{name} {lap.wheel.teeth}", 12, bold=True, halo=True)
            half = label.box.width / 2
            x = min(max(x, self.box.left + half), self.box.right - half)
            yield label._replace(at=(x, max(y - 10, self.box.top + 8)))

    def _at(self, point: complex) -> Point:
        return self._scale * point.real, self._scale * point.imag

    def _placed(self, lap: ChainLap) -> PlacedWheel:
        module = self._scale * CHAIN_PITCH / math.pi
        return PlacedWheel("", 0, (0, 0), (0, 0), abs(lap.wheel.teeth), module, is_ring=False)

    def _cluster(self, name: str, lap: ChainLap, sizes: tuple[int, ...]) -> Iterator[Shape]:
        """Yield the wheel that the chain is on, with a thin circle for each of its neighbours."""
        centre = self._at(lap.wheel.centre)
        others = [
            Circle(centre, self._scale * pitch_radius(teeth), Paint(None, "still", 0.7))
            for teeth in sizes
            if teeth != lap.wheel.teeth
        ]
        body = pulleys.sprocket(self._placed(lap), self._view.tone(name), 1)
        yield _turning(self._view, name, body, centre, _tooth_angle(lap))
        yield from others


def _tooth_angle(lap: ChainLap) -> float:
    """Return the angle of one of a wheel's teeth, if a roller is to sit in each gap."""
    return lap.meets / math.tau + (0.5 - lap.start / CHAIN_PITCH % 1) / lap.wheel.teeth


def _wheel_of_radius(radius: float) -> PlacedWheel:
    return PlacedWheel("", 0, (0, 0), (0, 0), 2, radius, is_ring=False)


def _turning(
    view: TrainView, member: str, body: pulleys.WheelBody, centre: Point, angle: float = 0
) -> Group:
    return body.placed(member, centre, angle, view.speeds.get(member, AT_REST))


def _road_wheel(view: TrainView, centre: Point, radius: float) -> Group:
    picture = WheelPicture(mechanism_of(view.train).rims["wheel"])
    return _turning(
        view, "wheel", picture.body(_wheel_of_radius(radius), view.tone("wheel"), True), centre
    )


def _whole_bicycle(bike: Derailleur, view: TrainView) -> Iterator[Shape]:
    """Yield a small bicycle, which stands on the origin."""
    radius = 26.0
    back, front, pedals = (-42, -radius), (42, -radius), (-7, 5 - radius)
    seat, head = (-19, -62), (29, -63)
    yield from (_road_wheel(view, centre, radius) for centre in (back, front))
    tubes = (
        (seat, back, pedals, seat, head, (31, -55), pedals),
        (front, (26, -72), (35, -73), (38, -68), (34, -64)),
        (seat, (-21, -70)),
    )
    yield from (Line(tube, Paint(None, "ink", 2)) for tube in tubes)
    yield Line(((-28, -71), (-13, -71)), Paint(None, "ink", 3.5))
    ends = tuple(
        polar(2 * radius * CRANK / max(float(bike.wheel), 600), way - 0.14) for way in (0, 0.5)
    )
    arms = Group((Line(ends, Paint(None, view.tone("pedals"), 2.5)),), role="arms")
    yield _turning(
        view, "pedals", pulleys.WheelBody((Circle((0, 0), 4, Paint("ink")),), (arms,)), pedals
    )


def _from_above(
    bike: Derailleur, view: TrainView, gear: tuple[int, int], box: Box
) -> Iterator[Shape]:
    """Yield the chainrings and the cassette edge on, spread out, with the chain slanting between them."""
    back, front = pitch_radius(bike.sprockets[-1]), pitch_radius(bike.chainrings[0])
    scale = (box.width - 8) / (back + CHAINSTAY + front)
    middle = box.centre[1] + 8
    gap = min((box.height - 26) / len(bike.sprockets), 7)
    ends: list[Point] = []
    # The rider's right is at the bottom: there are the smallest sprocket and the largest chainring.
    clusters = (
        ("sprocket", bike.sprockets, gear[1], 0, gap),
        ("chainring", bike.chainrings, gear[0], CHAINSTAY, 11),
    )
    for name, sizes, chosen, along, spacing in clusters:
        x = box.left + 4 + scale * (back + along)
        reach = spacing * (len(sizes) - 1) / 2
        yield Line(((x, middle - reach - 4), (x, middle + reach + 4)), Paint(None, "muted", 3))
        for index, teeth in enumerate(sizes):
            y, half = middle + reach - spacing * index, scale * pitch_radius(teeth)
            paint = (
                Paint(None, view.tone(name), 4.5) if teeth == chosen else Paint(None, "still", 2)
            )
            yield Line(((x - half, y), (x + half, y)), paint)
            if teeth == chosen:
                ends += (x - half, y), (x + half, y)
    yield Line(tuple(ends), Paint(None, "ink", 2))
    yield Label((box.centre[0], box.top + 12), "its chain, from above", 12, "muted")
