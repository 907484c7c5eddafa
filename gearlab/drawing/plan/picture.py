"""A train drawn to scale, as seen along its axles."""

import cmath
import math
from collections.abc import Iterable, Iterator
from dataclasses import replace
from fractions import Fraction
from functools import partial
from typing import NamedTuple

from gearlab.common.points import Point
from gearlab.drawing.core import primitives
from gearlab.drawing.core.labels import LabelPlacer, Obstacle
from gearlab.drawing.core.scene import Box, Circle, Group, Label, Line, Paint, Scene, Shape
from gearlab.drawing.core.scene import text_width as width_of
from gearlab.drawing.core.viewport import SMALLEST_TEXT, Viewport
from gearlab.drawing.plan.placed_wheel import PlacedWheel, key_of
from gearlab.drawing.train_view import TrainView, short
from gearlab.geometry.phase import Phasing
from gearlab.geometry.plan_layout import MAX_GEARS, PlanLayout

LARGEST_MODULE = 7.0
_TRIAL = 4  # A usual module, at which to measure what has parts of a fixed size.
_HUB = 17
_SHRINK = 0.95
MARGIN = 6
_LABEL = Box(0, 0, 110, 36)  # The room that a pinned label usually takes.
_WORTH_TURNING = 1.1  # How much larger the gears must be for it.


class Hub(NamedTuple):
    """The upright disc at a gear's centre, which has its name and its teeth."""

    radius: float
    lines: list[str]


def _pulled_apart(plan: PlanLayout) -> dict[str, float]:
    """Return a sideways shift for each gear, if the train is one stack of planetary layers."""
    mechanism, axles = plan.mechanism, plan.axles
    layers = {(axles.plane[mesh.a], mesh.carrier) for mesh in mechanism.meshes}
    planes = list(dict.fromkeys(axles.plane.values()))
    hubs = {axles.axis[axles.carrier_of(gear) or gear] for gear in mechanism.gears}
    one_carrier_a_plane = len(layers) == len(planes) and all(carrier for _, carrier in layers)
    if len(hubs) > 1 or len(planes) < 2 or not one_carrier_a_plane:
        return {}
    step = 2 * max(
        abs(plan.centres[g] - plan.centres[axles.carrier_of(g) or g]) + n / 2
        for g, n in mechanism.across.items()
    )
    return {gear: (step + 12) * planes.index(axles.plane[gear]) for gear in mechanism.gears}


class PlanPicture:
    """`sizes` stretches some gears' teeth, where that is what lets them reach.

    If `moving`, there is room for planets to go round, and no label that they would outrun. The
    `module`, in pixels, is by default the largest that fits the `viewport`, in which a long train may
    run downwards.
    """

    _can_turn = True
    _heading = 1

    def __init__(
        self,
        plan: PlanLayout,
        view: TrainView,
        sizes: dict[str, float],
        moving: bool,
        viewport: Viewport,
        module: float = 0,
    ) -> None:
        self._plan, self._view, self._moving = plan, view, moving
        self._mechanism, self._axles = plan.mechanism, plan.axles
        self._viewport, self.shifts = viewport, _pulled_apart(plan)
        extent = self._extent(self._lay(_TRIAL * self._heading, sizes))
        extent = Box(*(side / _TRIAL for side in extent))
        across = self._fitting(extent.width, extent.height)
        down = self._fitting(extent.height, extent.width)
        if self._mechanism.shafts:  # A stacked gear hides a hub, whose label then goes at the side.
            down = min(down, (viewport.width - _LABEL.width) / extent.height)
        self.is_turned = (
            self._can_turn and not module and viewport.is_narrow and down > across * _WORTH_TURNING
        )
        self.module = module or (down if self.is_turned else across)
        wheels = self._phased(
            self._lay(self.module * (-1j if self.is_turned else self._heading), sizes)
        )
        self._wheels = [wheel for wheel in wheels if wheel.name not in view.unseen]
        self.wheels = {wheel.name: wheel for wheel in self._wheels if not wheel.copy}
        self._hubs: dict[str, Hub | None] = {}
        for name, wheel in self.wheels.items():
            self._hubs[name] = self._hub(wheel)

    def scene(self, within: Box | None = None, colliding: Iterable[tuple[str, str]] = ()) -> Scene:
        """Return the picture, with its labels kept `within` a frame, or else its room.

        It sets `unnamed` to the members for which the search for room was given up.
        """
        bodies = list(self._bodies())
        arms = [arm for carrier in self._axles.carried for arm in self._arms(carrier)]
        fronts = [self._carried(wheel, self._front(wheel)) for wheel in self._wheels]
        extent, (width, height) = self._extent(self._wheels), self._viewport
        within = within or Box.around(extent.centre, width / 2, height / 2).padded(-MARGIN)
        self.placer = placer = LabelPlacer(self._covered(), within)
        placer.taken += [
            Box.around(self.wheels[n].centre, hub.radius) for n, hub in self._hubs.items() if hub
        ]
        members = sorted(self._mechanism.members, key=lambda member: not self._view.role(member))
        crowded = len(self._mechanism.gears) > MAX_GEARS
        labels: list[Shape] = []
        self.unnamed = []
        for member in (m for m in members if m not in self._view.unseen):
            is_an_end = member in (self._view.driver, self._view.target)
            if placer.budget.is_spent and not (is_an_end or self._hubs.get(member)):
                self.unnamed.append(member)
            elif self._view.role(member) or not crowded:
                labels += self._label(member, placer)
        labels += self._other_labels(placer)
        demand = self._view.demand
        clashes = [*colliding, *([(demand.source, demand.member)] if demand else [])]
        box = Box.holding([extent, *placer.taken]).padded(MARGIN)
        shapes = (*bodies, *arms, *self._jam_lines(), *fronts, *self._crosses(clashes), *labels)
        return Scene(box, shapes, self._view.describe())

    def _extent(self, wheels: list[PlacedWheel]) -> Box:
        return Box.holding(map(self._reach, wheels))

    def _covered(self) -> list[Obstacle]:
        """Return what labels should keep off."""
        return list(map(self._disc, self._wheels))

    def _bodies(self) -> Iterator[Shape]:
        return (self._carried(wheel, self._body(wheel)) for wheel in self._wheels)

    def _other_labels(self, placer: LabelPlacer) -> Iterator[Shape]:
        """Yield the labels of what is not a member of the plan."""
        return iter(())

    def _fitting(self, across: float, down: float) -> float:
        """Return the largest module that leaves room for labels: at the sides, or above and below."""
        width, height = (side - 2 * MARGIN for side in self._viewport)
        gears = len(self._mechanism.gears)
        labels = min(gears, 10) if gears <= MAX_GEARS else 2
        rows = min(math.ceil(labels * _LABEL.width / 2 / width), 2)
        beside = min((width - 2 * _LABEL.width) / across, height / down)
        above = min(width / across, max(height - 2 * rows * _LABEL.height, height / 2) / down)
        # In steps, so that as one gear grows the others mostly need not be drawn again.
        steps = math.ceil(math.log(max(beside, above) / LARGEST_MODULE, _SHRINK))
        return LARGEST_MODULE * _SHRINK ** max(steps, 0)

    def _lay(self, scale: complex, sizes: dict[str, float]) -> list[PlacedWheel]:
        """Return every wheel, from back to front. `scale` is the module, and may turn them too."""
        mechanism, teeth, plan, wheels = self._mechanism, self._mechanism.gears, self._plan, []
        for gear in sorted(teeth, key=lambda g: (plan.layers[g], -mechanism.across[g])):
            carrier = self._axles.carrier_of(gear)
            hub, count = plan.centres[carrier or gear], mechanism.planets.get(carrier or "", 1)
            for copy in range(count):
                at = hub + (plan.centres[gear] - hub) * cmath.rect(1, -math.tau * copy / count)
                placed = ((z + self.shifts.get(gear, 0)) * scale for z in (at, hub))
                centre, pivot = ((z.real, -z.imag) for z in placed)
                size = abs(scale) * sizes.get(gear, 1) * mechanism.across[gear] / teeth[gear]
                is_ring = gear in mechanism.internal
                wheels.append(PlacedWheel(gear, copy, centre, pivot, teeth[gear], size, is_ring))
        return wheels

    def _disc(self, wheel: PlacedWheel) -> Obstacle:
        """Return what a wheel covers, or will as it is carried round."""
        if self._moving:
            return wheel.pivot, math.dist(wheel.pivot, wheel.centre) + wheel.outer
        return wheel.centre, wheel.outer

    def _reach(self, wheel: PlacedWheel) -> Box:
        return Box.around(*self._disc(wheel))

    def _phased(self, wheels: list[PlacedWheel]) -> list[PlacedWheel]:
        by_key = {wheel.key: wheel for wheel in wheels}

        def key(gear: str, copy: int) -> str:
            """A sun or a ring is there only once, and meets every copy of its planet."""
            return key_of(gear, copy) if key_of(gear, copy) in by_key else key_of(gear)

        meshes = [
            mesh.renamed(partial(key, copy=copy))
            for mesh in self._mechanism.meshes
            for copy in range(self._mechanism.planets.get(mesh.carrier or "", 1))
        ]
        angles = Phasing(
            {each: by_key[each].teeth for each in (*map(key_of, self._mechanism.gears), *by_key)},
            {wheel.key: (wheel.centre[0], -wheel.centre[1]) for wheel in wheels},
            meshes,
        ).angles
        return [replace(wheel, angle=angles[wheel.key]) for wheel in wheels]

    def _speed(self, member: str | None) -> Fraction:
        return self._view.speeds.get(member or "", Fraction(0))

    def _carried(self, wheel: PlacedWheel, part: Group) -> Group:
        """Put a planet's part on its carrier. Its speed is still as seen from the frame."""
        carrier = self._axles.carrier_of(wheel.name)
        if carrier is None:
            return part
        (x, y), speed = wheel.pivot, self._speed(carrier)
        rider = part._replace(at=(part.at[0] - x, part.at[1] - y), speed=(part.speed or 0) - speed)
        return Group((rider,), (x, y), speed=speed)

    def _in_front(self, wheel: PlacedWheel) -> list[PlacedWheel]:
        plane = self._axles.plane
        later = self._wheels[self._wheels.index(wheel) + 1 :]
        return [w for w in later if plane[w.name] != plane[wheel.name] and not w.is_ring]

    def _opacity(self, wheel: PlacedWheel) -> float:
        covers = any(
            math.dist(wheel.centre, other.centre) < wheel.outer + other.outer
            for other in self._wheels
            if self._plan.layers[other.name] < self._plan.layers[wheel.name]
        )
        return 0.78 if covers else 1

    def _body(self, wheel: PlacedWheel) -> Group:
        tone, opacity = self._view.tone(wheel.name), self._opacity(wheel)
        if wheel.name == self._view.missing:
            body = primitives.missing_body(wheel.teeth, wheel.module, tone, opacity)
        elif wheel.is_ring:
            body = primitives.ring_body(wheel.teeth, wheel.module, tone, wheel.outer)
        else:
            body = primitives.gear_body(wheel.teeth, wheel.module, tone, self._bore(wheel), opacity)
        if self._moving:
            rim = wheel.outer if wheel.is_ring else None
            body = (primitives.blur(wheel.teeth, wheel.module, tone, rim), *body)
        return Group(body, wheel.centre, wheel.angle, self._speed(wheel.name), wheel.name)

    def _hub(self, wheel: PlacedWheel) -> Hub | None:
        """Return a hub, if the name fits on one and nothing hides it."""
        lines = [short(wheel.name), self._view.teeth(wheel.name)]
        widest = max(width_of(line, 1, bold=True) for line in lines) / 1.7
        roomy = max(min(_HUB, wheel.face - 8), min(widest * 13, wheel.face - 16, 34))
        needed = max(primitives.SMALLEST_HUB, widest * SMALLEST_TEXT, roomy)
        covers = [(other.centre, other.outer) for other in self._in_front(wheel)]
        covers += [
            (self.wheels[name].centre, hub.radius) for name, hub in self._hubs.items() if hub
        ]
        hidden = any(math.dist(wheel.centre, at) < radius + needed for at, radius in covers)
        return (
            None if wheel.is_ring or hidden or needed > min(wheel.face, 34) else Hub(needed, lines)
        )

    def _bore(self, wheel: PlacedWheel) -> float:
        """Return the radius of a wheel's hub or, with none, of its axle."""
        hub = self._hubs[wheel.name]
        return hub.radius if hub else 4

    def _open_side(self, wheel: PlacedWheel, radius: float, start: float = -0.25) -> float:
        """Return a direction in which a gear is not covered, as near `start` as possible."""
        covers = [(other.centre, other.outer + 5) for other in self._in_front(wheel)]
        covers += [
            (primitives.between(other.pivot, other.centre, share), 12)
            for other in self._wheels
            if other.pivot != other.centre
            for share in (0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8)
        ]

        def covered(angle: float) -> int:
            spots = [
                primitives.polar(radius, angle + side / (radius + 20), wheel.centre)
                for side in (-5, 0, 5)
            ]
            return sum(
                math.dist(spot, centre) < reach for spot in spots for centre, reach in covers
            )

        counts = {}
        for angle in (start + step / 24 for step in sorted(range(-11, 13), key=abs)):
            counts[angle] = covered(angle)
            if not counts[angle]:
                break
        return min(counts, key=counts.__getitem__)

    def _arrow_radius(self, wheel: PlacedWheel) -> float:
        """Return where a gear's arrow goes, or 0 if it has no room or a shaft-mate has the arrow."""
        body = self._axles.body
        mates = (
            w for w in self.wheels.values() if body[w.name] == body[wheel.name] and not self.shifts
        )
        if max(mates, key=lambda w: w.outer, default=wheel).name != wheel.name or wheel.face < 13:
            return 0
        hub = self._hubs[wheel.name]
        if wheel.is_ring:
            return wheel.face
        if not hub:
            return wheel.face * 0.8
        return hub.radius + max(5, 0.45 * (wheel.face - hub.radius))

    def _front(self, wheel: PlacedWheel) -> Group:
        """Return what stays upright on a gear: its arrow, and its hub or axle."""
        tone, sense = self._view.tone(wheel.name), self._view.sense(wheel.name)
        hub = self._hubs[wheel.name]
        shapes: list[Shape] = []
        if sense and (radius := self._arrow_radius(wheel)):
            side = self._open_side(wheel, radius, -0.1 if wheel.is_ring else -0.25)
            arrow = primitives.turning_arrow((0, 0), radius, sense > 0, tone, side)
            shapes.append(Group(arrow, role="arrow"))
        if hub and not wheel.copy:
            shapes.append(primitives.hub((0, 0), hub.radius, tone, hub.lines))
        elif not wheel.is_ring:
            shapes.append(Circle((0, 0), min(4, wheel.face / 2), Paint("paper", tone, 1.2)))
        if self._moving:  # Named, so that a widget can fade or drag it along with its gear.
            shapes = [Group(tuple(shapes), name=wheel.name)]
        return Group(tuple(shapes), wheel.centre)

    def _spokes(self, carrier: str) -> list[tuple[Point, Point]]:
        riders = (wheel for wheel in self._wheels if self._axles.carrier_of(wheel.name) == carrier)
        return list(dict.fromkeys((wheel.pivot, wheel.centre) for wheel in riders))

    def _arms(self, carrier: str) -> Iterator[Group]:
        spokes, tone = self._spokes(carrier), self._view.tone(carrier)
        paints = Paint(None, tone, 10), Paint(None, "paper", 6.5)
        for x, y in dict.fromkeys(pivot for pivot, _ in spokes):
            ends = [(pin[0] - x, pin[1] - y) for pivot, pin in spokes if pivot == (x, y)]
            shapes = tuple(Line(((0, 0), end), paint) for paint in paints for end in ends)
            yield Group(shapes, (x, y), 0, self._speed(carrier), carrier)

    def _label(self, member: str, placer: LabelPlacer) -> list[Shape]:
        view, wheel = self._view, self.wheels.get(member)
        role = view.role(member)
        outrun = self._moving and (wheel is None or self._axles.carrier_of(member))
        if wheel and self._hubs[member]:
            if role in ("", member) or outrun:
                return []
            around = (w for w in self._wheels if w.is_ring or w.pivot != w.centre)
            # Among many gears, a word with no line to its gear could belong to another.
            clear = all(math.dist(w.pivot, wheel.centre) > w.outer for w in around)
            if clear and len(self.wheels) <= 10:
                return placer.place([Label((0, 0), role, 13, "muted")], wheel.centre, wheel.outer)
            # Planets would run through a line from here to the edge.
            if self._moving and not clear and member not in view.labels.parts:
                return []
        if outrun:
            return [] if wheel else self._arm_label(member)
        if wheel is None:
            spots = [primitives.between(*spoke, 0.62) for spoke in self._spokes(member)] or [(0, 0)]
        else:
            starts = (0.25, -0.25, 0.125, 0.375, 0, 0.5, -0.125, -0.375)
            sides = dict.fromkeys(self._open_side(wheel, wheel.face, start) for start in starts)
            spots = [primitives.polar(self._edge(wheel), side, wheel.centre) for side in sides]
        return placer.pin(self._caption(member), spots)

    def _edge(self, wheel: PlacedWheel) -> float:
        """Return the radius at which a label is pinned."""
        return wheel.face

    def _caption(self, member: str) -> list[Label]:
        """Return the lines that are pinned to a member."""
        view, wheel = self._view, self.wheels.get(member)
        role, lines = view.role(member), view.caption(member, self._viewport)
        if wheel and self._hubs[member]:  # The hub has the name and the teeth.
            return [Label((0, 0), role, 13, "muted")]
        if len(self.wheels) > 10 and wheel and not role:
            text = f"{lines[0].text} {view.teeth(member)}"
            return [lines[0]._replace(text=text, size=11 if self._viewport.is_narrow else 12)]
        return lines

    def _arm_label(self, carrier: str) -> list[Shape]:
        """Return a carrier's name, riding upright on an arm where it hides no gear's hub."""
        part = self._view.labels.parts.get(
            carrier
        )  # A machine's label goes on a pin, where there is always room.
        label = Label((0, 0), part or short(carrier), SMALLEST_TEXT, plate=self._view.tone(carrier))
        hubs = [(wheel.centre, self._bore(wheel)) for wheel in self._wheels]
        for (x, y), pin in reversed(self._spokes(carrier)):
            spot, speed = primitives.between((x, y), pin, 1 if part else 0.55), self._speed(carrier)
            if part or all(
                math.dist(spot, at) > label.box.width / 2 + radius for at, radius in hubs
            ):
                named = Group((label,), name=carrier)
                upright = Group((named,), (spot[0] - x, spot[1] - y), speed=-speed)
                return [Group((upright,), (x, y), speed=speed)]
        return []

    def _jam_lines(self) -> Iterator[Shape]:
        jam = set(self._view.jam)
        for mesh in self._mechanism.meshes:
            if jam.issuperset(mesh.ends):
                ends = self.wheels[mesh.a].centre, self.wheels[mesh.b].centre
                yield Line(ends, Paint(None, "fault", 2, dashed=True))

    def _crosses(self, clashes: Iterable[tuple[str, str]]) -> Iterator[Shape]:
        for clash in filter(set(self.wheels).issuperset, clashes):
            a, b = sorted(map(self.wheels.__getitem__, clash), key=lambda wheel: not wheel.is_ring)
            radius, other = a.radius, b.radius
            if not a.is_ring:  # Where the two run through each other, go to the middle of that.
                radius -= max(radius + other - math.dist(a.centre, b.centre), 0) / 2
            yield primitives.cross(
                primitives.polar(radius, primitives.heading(a.centre, b.centre), a.centre)
            )
