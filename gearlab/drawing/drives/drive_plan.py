"""A panel of a drive, seen along its axles: spur gears, with belts, chains, worms and racks."""

from collections.abc import Iterator

from gearlab.common.display import import_by_path
from gearlab.common.points import Point
from gearlab.drawing.core import primitives
from gearlab.drawing.core.label_placer import Disc, LabelPlacer, discs_covering
from gearlab.drawing.core.scene import AT_REST, Box, Group, Line, Shape
from gearlab.drawing.core.viewport import MARGIN, Viewport
from gearlab.drawing.drives import belts, pulleys
from gearlab.drawing.drives.attachment import PlacedAttachment
from gearlab.drawing.drives.rims.rim_picture import RimPicture
from gearlab.drawing.drives.worm import worm_attachment
from gearlab.drawing.plan.face import Hub
from gearlab.drawing.plan.picture import PlanPicture
from gearlab.drawing.plan.placed_wheel import PlacedWheel
from gearlab.drawing.train_view import TrainView
from gearlab.geometry.drives.panels import ParallelPanel
from gearlab.geometry.plan.plan_layout import PlanLayout
from gearlab.model.train import mechanism_of
from gearlab.parts.belt import FlexibleDrive, RollerChain

_WORM_SIDES = (0.5, 0, 0.25, -0.25)  # In turns from the bottom, so by choice it is on top.


class DrivePlan(PlanPicture):
    """The plan of one panel. The gears leave `spare_width` pixels of the viewport's width free."""

    def __init__(
        self,
        panel: ParallelPanel,
        plan: PlanLayout,
        view: TrainView,
        tooth_scales: dict[str, float],
        moving: bool,
        viewport: Viewport,
        spare_width: float = 0,
    ) -> None:
        # The base class measures the picture, so all that its size rests on must be set first.
        self._panel = panel
        self._whole_mechanism = mechanism_of(view.train)
        self._spare_width = spare_width
        self._rims: dict[str, RimPicture] = {
            member: import_by_path(rim.picture)(rim)
            for member, rim in self._whole_mechanism.rims.items()
            if member in plan.mechanism.gears
        }
        self._see_through = {member for member, rim in self._rims.items() if rim.is_see_through}
        chains = [each for each in panel.belts if isinstance(each, RollerChain)]
        meshed = {end for mesh in self._whole_mechanism.meshes for end in mesh.ends}
        meshed |= {worm.b for worm in panel.worms}
        meshed |= self._whole_mechanism.pitched_rims.keys()
        self._sprockets = {end for chain in chains for end in chain.ends} - meshed
        self._can_rotate = not (self._rims or panel.worms)
        # A bicycle whose wheels turn clockwise goes to the right, so its back wheel is on the left.
        rolls = any(rim.rolls for rim in self._rims.values())
        self._orientation = -1 if panel.belts and rolls else 1
        super().__init__(plan, view, tooth_scales | panel.stretch, moving, viewport)
        self._belts = [belt for belt in panel.belts if self.wheels.keys() >= set(belt.ends)]
        self._attachments = list(self._place_attachments(self._all_copies))

    @property
    def anchors(self) -> dict[str, Point]:
        """Where a shaft from another panel comes to each member."""
        anchors = {}
        for name, wheel in self.wheels.items():
            if carrier := self._axles.carrier_of(name):
                anchors[carrier] = wheel.pivot
        for placed in self._attachments:
            anchors[placed.member] = placed.to_scene(placed.attachment.shaft_end)
        return anchors | {name: wheel.centre for name, wheel in self.wheels.items()}

    @property
    def belts_fit(self) -> bool:
        """Whether every belt has a way round its pulleys."""
        return all(belts.can_wrap(*self._wheels_of(belt), belt.sign < 0) for belt in self._belts)

    @property
    def width(self) -> float:
        """The width of the picture without its labels."""
        return self._extent(self._all_copies).padded(MARGIN).width

    def _largest_module(self, width: float, height: float) -> float:
        available = self._viewport.width
        return super()._largest_module(width * available / (available - self._spare_width), height)

    def _wheels_of(self, belt: FlexibleDrive) -> tuple[PlacedWheel, PlacedWheel]:
        return self.wheels[belt.a], self.wheels[belt.b]

    def _extent(self, wheels: list[PlacedWheel]) -> Box:
        attachment_boxes = (placed.box for placed in self._place_attachments(wheels))
        return Box.enclosing([super()._extent(wheels), *attachment_boxes])

    def _place_attachments(self, wheels: list[PlacedWheel]) -> Iterator[PlacedAttachment]:
        """Yield each attachment, on the side of its wheel where it hides least."""
        layers = self._plan.layers
        taken: list[Box] = []
        for wheel in wheels:
            shaft_radius = max(w.outer_radius for w in wheels if w.centre == wheel.centre)
            others = [
                self._wheel_box(other)
                for other in wheels
                if other.centre != wheel.centre and layers[other.name] >= layers[wheel.name]
            ]
            for options in self._attachment_options(wheel, shaft_radius):
                best = min(options, key=lambda option: _area_covered(option.box, others + taken))
                taken.append(best.box)
                yield best

    def _attachment_options(
        self, wheel: PlacedWheel, reach: float
    ) -> Iterator[list[PlacedAttachment]]:
        """Yield, for each of a wheel's attachments, the sides that it may take, with the best first."""
        speed = self._speed(wheel.name)
        for worm in self._panel.worms:
            if worm.b != wheel.name:
                continue
            starts = worm.sign * self._whole_mechanism.gears[worm.a]
            tone = self._view.tone(worm.a)
            options = []
            for side in _WORM_SIDES:
                attachment = worm_attachment(wheel, side, starts, self._speed(worm.a), speed, tone)
                options.append(PlacedAttachment(worm.a, wheel, side, attachment))
            yield options
        rim = self._rims.get(wheel.name)
        by_side = rim.attachments(wheel, reach, speed) if rim else {}
        if by_side:
            yield [PlacedAttachment(wheel.name, wheel, side, by_side[side]) for side in by_side]

    def _bodies(self) -> Iterator[Shape]:
        """Yield each belt and attachment just in front of its own wheels, and cranks in front of all."""
        drawn = set()
        for wheel in sorted(self._all_copies, key=lambda w: w.name in self._see_through):
            drawn.add(wheel.name)
            yield self._on_carrier(wheel, self._body(wheel))
            for belt in self._belts:
                if wheel.name in belt.ends and drawn.issuperset(belt.ends):
                    yield self._belt_or_chain(belt)
            for placed in self._attachments:
                if placed.wheel is wheel:
                    shapes = placed.attachment.shapes
                    yield Group(shapes, wheel.centre, placed.side, AT_REST, placed.member)

    def _belt_or_chain(self, belt: FlexibleDrive) -> Group:
        is_jammed = set(belt.ends) <= set(self._view.jam)
        a, b = self._wheels_of(belt)
        speed = self._speed(belt.a)
        if isinstance(belt, RollerChain):
            return Group(belts.chain(a, b, speed, "fault" if is_jammed else "ink"))
        return Group(belts.belt(a, b, belt.sign < 0, speed, "fault" if is_jammed else "gold"))

    def _body(self, wheel: PlacedWheel) -> Group:
        body = self._non_gear_body(wheel)
        if body is None:
            return super()._body(wheel)
        return body.placed(wheel.name, wheel.centre, wheel.angle, self._speed(wheel.name))

    def _non_gear_body(self, wheel: PlacedWheel) -> pulleys.WheelBody | None:
        """Return the body of a rim, a sprocket or a pulley. A gear, or what is missing, has none."""
        name = wheel.name
        if name == self._view.missing:
            return None
        tone = self._view.tone(name)
        if name in self._rims:
            shaft = self._axles.body
            has_sprocket = any(shaft[sprocket] == shaft[name] for sprocket in self._sprockets)
            if body := self._rims[name].body(wheel, tone, has_sprocket):
                return body
        if name in self._sprockets:
            return pulleys.sprocket(wheel, tone, self._opacity(wheel))
        if name in self._whole_mechanism.gears:
            return None
        return pulleys.pulley(wheel, tone, self._hub_radius(wheel), self._opacity(wheel))

    def _wheels_in_front(self, wheel: PlacedWheel) -> list[PlacedWheel]:
        return [w for w in super()._wheels_in_front(wheel) if w.name not in self._see_through]

    def _hub(self, wheel: PlacedWheel) -> Hub | None:
        """A crank is known by its radius, so its label needs more words than a hub holds."""
        return None if wheel.name in self._see_through else super()._hub(wheel)

    def _pin_radius(self, wheel: PlacedWheel) -> float:
        return wheel.radius if wheel.name in self._see_through else wheel.face_radius

    def _obstacles(self) -> list[Disc]:
        obstacles = super()._obstacles()
        for placed in self._attachments:
            obstacles += discs_covering(placed.box)
        for belt in self._belts:
            for start, end in belts.straight_runs(*self._wheels_of(belt), belt.sign < 0):
                obstacles += (
                    (primitives.point_between(start, end, step / 8), 7) for step in range(1, 8)
                )
        return obstacles

    def _other_labels(self, placer: LabelPlacer) -> Iterator[Shape]:
        for placed in self._attachments:
            spot = placed.to_scene(placed.attachment.label_spot)
            is_worm = placed.member != placed.wheel.name
            if is_worm:
                yield from placer.pin(self._view.caption(placed.member, self._viewport), [spot])
            elif labels := self._rims[placed.member].labels():
                yield from placer.pin(labels, [spot])

    def _jam_lines(self) -> Iterator[Line]:
        """A jammed belt has the colour of a fault, and needs no line."""
        belted = {tuple(wheel.centre for wheel in self._wheels_of(belt)) for belt in self._belts}
        return (line for line in super()._jam_lines() if line.points not in belted)


def _area_covered(box: Box, others: list[Box]) -> int:
    """Return it in whole pixels, so that sides which are alike tie."""
    return round(sum(map(box.shared_area, others)))
