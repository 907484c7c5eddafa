"""The picture of a train to scale, as seen along its axles."""

import math
from collections.abc import Iterable, Iterator
from fractions import Fraction

from gearlab.common.points import Point
from gearlab.drawing.core import primitives
from gearlab.drawing.core.label_placer import Disc, LabelPlacer
from gearlab.drawing.core.scene import AT_REST, Box, Circle, Group, Label, Line, Paint, Scene, Shape
from gearlab.drawing.core.text import truncate_name
from gearlab.drawing.core.viewport import MARGIN, Viewport
from gearlab.drawing.description import describe_view
from gearlab.drawing.plan.carrier import CarrierArm, arm_shapes, orbiting_label
from gearlab.drawing.plan.face import Hub, clearest_angle, fit_hub
from gearlab.drawing.plan.placed_wheel import PlacedWheel, contact_point
from gearlab.drawing.plan.placement import interleave_teeth, layer_offsets, place_wheels
from gearlab.drawing.plan.sizing import LABEL_WIDTH, largest_module
from gearlab.drawing.train_view import TrainView
from gearlab.geometry.plan.plan_layout import MAX_LAID_OUT_GEARS, PlanLayout

_TRIAL_MODULE = 4  # A usual module, at which to measure what has parts of a fixed size.
_MIN_GAIN_TO_ROTATE = 1.1  # How much larger the gears must be, for a plan to run downwards.
_MAX_FULLY_LABELLED = 10  # With more gears than this, labels are brief and all have leaders.
_MAX_HIDDEN = 0.25  # The share of a gear that labels may cover, before most are left out.
_AXLE_RADIUS = 4
_LABEL_ANGLES = (0.25, -0.25, 0.125, 0.375, 0, 0.5, -0.125, -0.375)  # In order of preference.
_ARM_SAMPLES = (0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8)  # Shares of the way along a carrier's arm.


class PlanPicture:
    """The picture of spur gears to scale, seen along their axles.

    `tooth_scales` stretches some gears' teeth, where that is what lets them reach. If `moving`, there
    is space for planets to go round, and no label that they would leave behind. The `module`, in
    pixels, is by default the largest that fits the `viewport`, in which a long train may run downwards.
    """

    _can_rotate = True
    _orientation = 1  # Or −1, to give the plan a half turn.

    def __init__(
        self,
        plan: PlanLayout,
        view: TrainView,
        tooth_scales: dict[str, float],
        moving: bool,
        viewport: Viewport,
        module: float = 0,
    ) -> None:
        self._plan = plan
        self._mechanism = plan.mechanism
        self._axles = plan.axles
        self._view = view
        self._moving = moving
        self._viewport = viewport
        self.layer_offsets = layer_offsets(plan)

        def wheels_at(scale: complex) -> list[PlacedWheel]:
            return place_wheels(plan, scale, tooth_scales, self.layer_offsets)

        trial_extent = self._extent(wheels_at(_TRIAL_MODULE * self._orientation))
        self.module, self.is_rotated = self._choose_scale(trial_extent, module)
        rotation = -1j if self.is_rotated else self._orientation
        wheels = interleave_teeth(plan, wheels_at(self.module * rotation))
        self._all_copies = [wheel for wheel in wheels if wheel.name not in view.omitted]
        self.wheels = {wheel.name: wheel for wheel in self._all_copies if not wheel.copy}
        self._hubs: dict[str, Hub | None] = {}
        for name, wheel in self.wheels.items():  # Each hub keeps clear of the earlier ones.
            self._hubs[name] = self._hub(wheel)
        self.unlabelled: list[str] = []

    def scene(self, within: Box | None = None, colliding: Iterable[tuple[str, str]] = ()) -> Scene:
        """Return the picture, with its labels kept `within` a box, or else within its viewport.

        It sets `placer`, for further labels, and `unlabelled`: the members for whose labels there
        was no room.
        """
        extent = self._extent(self._all_copies)
        if within is None:
            width, height = self._viewport
            within = Box.around(extent.centre, width / 2, height / 2).padded(-MARGIN)
        clashes = list(colliding)
        if conflict := self._view.conflict:
            clashes.append((conflict.source, conflict.member))
        labels = self._member_labels(within)
        if self._is_buried() and not self._view.needs_every_label:
            at_fault = {gear for pair in (*clashes, *self._view.overlaps) for gear in pair}
            labels = self._member_labels(within, wanted=at_fault)
        shapes = (
            *self._bodies(),
            *self._carriers(),
            *self._jam_lines(),
            *(self._on_carrier(wheel, self._upright_parts(wheel)) for wheel in self._all_copies),
            *self._crosses(clashes),
            *labels,
            *self._other_labels(self.placer),
        )
        box = Box.enclosing([extent, *self.placer.taken]).padded(MARGIN)
        return Scene(box, shapes, describe_view(self._view))

    def _choose_scale(self, trial_extent: Box, given_module: float) -> tuple[float, bool]:
        """Return the module, and whether the plan is rotated to run downwards."""
        if given_module:
            return given_module, False
        extent = Box(*(side / _TRIAL_MODULE for side in trial_extent))
        upright = self._largest_module(extent.width, extent.height)
        rotated = self._largest_module(extent.height, extent.width)
        if self._mechanism.shafts:  # A stacked gear hides a hub, whose label then goes at the side.
            rotated = min(rotated, (self._viewport.width - LABEL_WIDTH) / extent.height)
        may_rotate = self._can_rotate and self._viewport.is_narrow
        if may_rotate and rotated > upright * _MIN_GAIN_TO_ROTATE:
            return rotated, True
        return upright, False

    def _extent(self, wheels: list[PlacedWheel]) -> Box:
        return Box.enclosing(map(self._wheel_box, wheels))

    def _obstacles(self) -> list[Disc]:
        """Return what labels should keep off."""
        return list(map(self._disc, self._all_copies))

    def _bodies(self) -> Iterator[Shape]:
        return (self._on_carrier(wheel, self._body(wheel)) for wheel in self._all_copies)

    def _other_labels(self, placer: LabelPlacer) -> Iterator[Shape]:
        """Yield the labels of what is not a member of the plan."""
        return iter(())

    def _largest_module(self, width: float, height: float) -> float:
        return largest_module(width, height, len(self._mechanism.gears), self._viewport)

    def _disc(self, wheel: PlacedWheel) -> Disc:
        """Return what a wheel covers, or will as it is carried round."""
        if self._moving:
            return wheel.pivot, math.dist(wheel.pivot, wheel.centre) + wheel.outer_radius
        return wheel.centre, wheel.outer_radius

    def _wheel_box(self, wheel: PlacedWheel) -> Box:
        return Box.around(*self._disc(wheel))

    def _speed(self, member: str | None) -> Fraction:
        return self._view.speeds.get(member or "", AT_REST)

    def _on_carrier(self, wheel: PlacedWheel, part: Group) -> Group:
        """Put a planet's part on its carrier. Its speed is still as seen from the frame."""
        carrier = self._axles.carrier_of(wheel.name)
        if carrier is None:
            return part
        x, y = wheel.pivot
        carrier_speed = self._speed(carrier)
        relative = part._replace(
            at=(part.at[0] - x, part.at[1] - y), speed=(part.speed or 0) - carrier_speed
        )
        return Group((relative,), wheel.pivot, speed=carrier_speed)

    def _wheels_in_front(self, wheel: PlacedWheel) -> list[PlacedWheel]:
        layer = self._axles.layer
        later = self._all_copies[self._all_copies.index(wheel) + 1 :]
        return [w for w in later if layer[w.name] != layer[wheel.name] and not w.is_ring]

    def _opacity(self, wheel: PlacedWheel) -> float:
        covers_another = any(
            math.dist(wheel.centre, other.centre) < wheel.outer_radius + other.outer_radius
            for other in self._all_copies
            if self._plan.layers[other.name] < self._plan.layers[wheel.name]
        )
        return 0.78 if covers_another else 1

    def _body(self, wheel: PlacedWheel) -> Group:
        tone = self._view.tone(wheel.name)
        opacity = self._opacity(wheel)
        if wheel.name == self._view.missing:
            body = primitives.missing_gear_body(wheel.teeth, wheel.module, tone, opacity)
        elif wheel.is_ring:
            body = primitives.ring_body(wheel.teeth, wheel.module, tone, wheel.outer_radius)
        else:
            hub_radius = self._hub_radius(wheel)
            body = primitives.gear_body(wheel.teeth, wheel.module, tone, hub_radius, opacity)
        if self._moving:
            rim = wheel.outer_radius if wheel.is_ring else None
            body = (primitives.blur(wheel.teeth, wheel.module, tone, rim), *body)
        return Group(body, wheel.centre, wheel.angle, self._speed(wheel.name), wheel.name)

    def _hub(self, wheel: PlacedWheel) -> Hub | None:
        """Return a hub, if the name fits on one and nothing hides it."""
        lines = [truncate_name(wheel.name), self._view.size_text(wheel.name)]
        in_front = [(other.centre, other.outer_radius) for other in self._wheels_in_front(wheel)]
        return fit_hub(wheel, lines, [*in_front, *self._hub_discs()])

    def _hub_discs(self) -> list[Disc]:
        return [(self.wheels[name].centre, hub.radius) for name, hub in self._hubs.items() if hub]

    def _hub_radius(self, wheel: PlacedWheel) -> float:
        """Return the radius of a wheel's hub or, with none, of its axle."""
        hub = self._hubs[wheel.name]
        return hub.radius if hub else _AXLE_RADIUS

    def _covers(self, wheel: PlacedWheel) -> list[Disc]:
        """Return what may hide a part of a wheel: the wheels in front, and the carriers' arms."""
        covers = [(other.centre, other.outer_radius + 5) for other in self._wheels_in_front(wheel)]
        for other in self._all_copies:
            if other.is_planet:
                covers += (
                    (primitives.point_between(other.pivot, other.centre, share), 12)
                    for share in _ARM_SAMPLES
                )
        return covers

    def _arrow_radius(self, wheel: PlacedWheel) -> float:
        """Return the radius of a gear's arrow, or 0 for none. A shaft has one, on its largest gear."""
        if wheel.face_radius < 13:
            return 0
        if not self.layer_offsets:
            body = self._axles.body
            on_shaft = (w for w in self.wheels.values() if body[w.name] == body[wheel.name])
            if max(on_shaft, key=lambda w: w.outer_radius).name != wheel.name:
                return 0
        if wheel.is_ring:
            return wheel.face_radius
        hub = self._hubs[wheel.name]
        if not hub:
            return wheel.face_radius * 0.8
        return hub.radius + max(5, 0.45 * (wheel.face_radius - hub.radius))

    def _upright_parts(self, wheel: PlacedWheel) -> Group:
        """Return what stays upright on a gear: its arrow, and its hub or axle."""
        tone = self._view.tone(wheel.name)
        direction = self._view.direction(wheel.name)
        hub = self._hubs[wheel.name]
        shapes: list[Shape] = []
        arrow_radius = self._arrow_radius(wheel) if direction else 0
        if arrow_radius:
            preferred = -0.1 if wheel.is_ring else -0.25
            angle = clearest_angle(wheel, arrow_radius, preferred, self._covers(wheel))
            arrow = primitives.turning_arrow((0, 0), arrow_radius, direction > 0, tone, angle)
            shapes.append(Group(arrow, role="arrow"))
        if hub and not wheel.copy:
            shapes.append(primitives.hub((0, 0), hub.radius, tone, hub.lines))
        elif not wheel.is_ring:
            axle_radius = min(_AXLE_RADIUS, wheel.face_radius / 2)
            shapes.append(Circle((0, 0), axle_radius, Paint("paper", tone, 1.2)))
        if self._moving:  # Named, so that a widget can fade or drag it along with its gear.
            shapes = [Group(tuple(shapes), name=wheel.name)]
        return Group(tuple(shapes), wheel.centre)

    def _arms(self, carrier: str) -> list[CarrierArm]:
        planets = (w for w in self._all_copies if self._axles.carrier_of(w.name) == carrier)
        return list(dict.fromkeys(CarrierArm(planet.pivot, planet.centre) for planet in planets))

    def _carriers(self) -> Iterator[Group]:
        for carrier in self._axles.carried_meshes:
            yield from arm_shapes(self._view, carrier, self._arms(carrier))

    def _member_labels(self, within: Box, wanted: set[str] | None = None) -> list[Shape]:
        """Start a new `placer`, and return the members' labels. Those with a role are placed first.

        If only some are `wanted`, any other member needs a role or a hub to be named.
        """
        self.placer = placer = LabelPlacer(self._obstacles(), within)
        placer.taken += [Box.around(*disc) for disc in self._hub_discs()]
        view = self._view
        is_crowded = len(self._mechanism.gears) > MAX_LAID_OUT_GEARS
        labels: list[Shape] = []
        self.unlabelled = []
        for member in sorted(self._mechanism.members, key=lambda each: not view.role(each)):
            if member in view.omitted:
                continue
            is_driver_or_target = member in (view.driver, view.target)
            is_unwanted = wanted is not None and member not in wanted and not view.role(member)
            has_no_room = is_unwanted or placer.budget.is_spent
            if has_no_room and not (is_driver_or_target or self._hubs.get(member)):
                self.unlabelled.append(member)
            elif view.role(member) or not is_crowded:
                labels += self._label(member, placer)
        return labels

    def _is_buried(self) -> bool:
        """Return whether there are many gears, and the labels placed so far hide much of any one."""
        if not _MAX_FULLY_LABELLED < len(self.wheels) <= MAX_LAID_OUT_GEARS:
            return False
        labels = self.placer.taken[len(self._hub_discs()) :]
        faces = (Box.around(wheel.centre, wheel.face_radius) for wheel in self.wheels.values())
        return any(
            sum(map(face.shared_area, labels)) > _MAX_HIDDEN * face.width * face.height
            for face in faces
        )

    def _label(self, member: str, placer: LabelPlacer) -> list[Shape]:
        wheel = self.wheels.get(member)
        if wheel is None:
            return self._carrier_label(member, placer)
        if self._moving and self._axles.carrier_of(member):  # It would leave its label behind.
            return []
        if self._hubs[member]:  # The hub has the name and the teeth.
            return self._role_label(wheel, placer)
        lines = self._view.caption(member, self._viewport)
        if len(self.wheels) > _MAX_FULLY_LABELLED and not self._view.role(member):
            text = f"{lines[0].text} {self._view.size_text(member)}"
            lines = [lines[0]._replace(text=text, size=11 if self._viewport.is_narrow else 12)]
        return placer.pin(lines, self._pin_spots(wheel))

    def _role_label(self, wheel: PlacedWheel, placer: LabelPlacer) -> list[Shape]:
        role = self._view.role(wheel.name)
        if role in ("", wheel.name):
            return []
        lines = [Label((0, 0), role, 13, "muted")]
        is_enclosed = any(
            math.dist(other.pivot, wheel.centre) <= other.outer_radius
            for other in self._all_copies
            if other.is_ring or other.is_planet
        )
        # Among many gears, a word with no line to its gear could belong to another.
        if not is_enclosed and len(self.wheels) <= _MAX_FULLY_LABELLED:
            return placer.place(lines, wheel.centre, wheel.outer_radius)
        # Planets would run through a line from here to the edge.
        if self._moving and is_enclosed and wheel.name not in self._view.labels.parts:
            return []
        return placer.pin(lines, self._pin_spots(wheel))

    def _pin_spots(self, wheel: PlacedWheel) -> list[Point]:
        """Return the uncovered points of a wheel to which a label may be pinned."""
        covers = self._covers(wheel)
        angles = (clearest_angle(wheel, wheel.face_radius, each, covers) for each in _LABEL_ANGLES)
        radius = self._pin_radius(wheel)
        return [primitives.polar(radius, angle, wheel.centre) for angle in dict.fromkeys(angles)]

    def _pin_radius(self, wheel: PlacedWheel) -> float:
        """Return the radius at which a label is pinned."""
        return wheel.face_radius

    def _carrier_label(self, carrier: str, placer: LabelPlacer) -> list[Shape]:
        arms = self._arms(carrier)
        if self._moving:
            hubs = [(wheel.centre, self._hub_radius(wheel)) for wheel in self._all_copies]
            return orbiting_label(self._view, carrier, arms, hubs)
        spots = [primitives.point_between(arm.pivot, arm.pin, 0.62) for arm in arms]
        return placer.pin(self._view.caption(carrier, self._viewport), spots or [(0, 0)])

    def _jam_lines(self) -> Iterator[Line]:
        jam = set(self._view.jam)
        for mesh in self._mechanism.meshes:
            if jam.issuperset(mesh.ends):
                ends = self.wheels[mesh.a].centre, self.wheels[mesh.b].centre
                yield Line(ends, Paint(None, "fault", 2, dashed=True))

    def _crosses(self, clashes: Iterable[tuple[str, str]]) -> Iterator[Shape]:
        for a, b in clashes:
            if a in self.wheels and b in self.wheels:
                yield primitives.cross(contact_point(self.wheels[a], self.wheels[b]))
