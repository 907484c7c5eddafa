"""A panel of a drive, seen along its axles: spur gears, with belts, chains, worms and racks."""

import math
from collections.abc import Iterator
from fractions import Fraction
from typing import NamedTuple

from gearlab.common.display import imported
from gearlab.common.points import Point
from gearlab.drawing.core import primitives
from gearlab.drawing.core.labels import LabelPlacer, Obstacle, discs_over
from gearlab.drawing.core.scene import Box, Group, Shape
from gearlab.drawing.core.viewport import Viewport
from gearlab.drawing.drives import attachments, belts, pulleys
from gearlab.drawing.drives.attachments import Attachment
from gearlab.drawing.drives.rims.rim_picture import RimPicture
from gearlab.drawing.plan.picture import MARGIN, Hub, PlanPicture
from gearlab.drawing.plan.placed_wheel import PlacedWheel
from gearlab.drawing.train_view import TrainView
from gearlab.geometry.panels import ParallelPanel
from gearlab.geometry.plan_layout import PlanLayout
from gearlab.model.train import mechanism_of
from gearlab.parts.belt import FlexibleDrive, RollerChain

_STILL = Fraction(0)


class _PlacedAttachment(NamedTuple):
    """A fitting, on one side of its wheel."""

    member: str  # The worm, or else the wheel.
    wheel: PlacedWheel
    turned: float
    fitting: Attachment

    def place(self, point: Point) -> Point:
        angle = primitives.heading((0, 0), point) + self.turned
        return primitives.polar(math.hypot(*point), angle, self.wheel.centre)

    @property
    def box(self) -> Box:
        left, top, right, bottom = self.fitting.box
        return Box.spanning(map(self.place, ((left, top), (right, bottom))))


class DrivePlan(PlanPicture):
    """`spare` is a width, in pixels, that the gears are to leave free."""

    def __init__(
        self,
        flat: ParallelPanel,
        plan: PlanLayout,
        view: TrainView,
        sizes: dict[str, float],
        moving: bool,
        viewport: Viewport,
        spare: float = 0,
    ) -> None:
        self._flat, self._whole, self._spare = flat, mechanism_of(view.train), spare
        self._rims: dict[str, RimPicture] = {
            member: imported(rim.picture)(rim)
            for member, rim in self._whole.rims.items()
            if member in plan.mechanism.gears
        }
        self._open = {member for member, rim in self._rims.items() if rim.is_open}
        chains = [wrap for wrap in flat.wraps if isinstance(wrap, RollerChain)]
        meshed = {end for mesh in self._whole.meshes for end in mesh.ends}
        meshed |= {worm.b for worm in flat.worms}
        meshed |= self._whole.pitched_rims.keys()
        self._sprockets = {end for chain in chains for end in chain.ends} - meshed
        self._can_turn = not (self._rims or flat.worms)
        # A bicycle whose wheels turn clockwise goes to the right, so its back wheel is on the left.
        rolls = any(rim.rolls for rim in self._rims.values())
        self._heading = -1 if flat.wraps and rolls else 1
        super().__init__(plan, view, sizes | flat.stretch, moving, viewport)
        self._wraps = [wrap for wrap in flat.wraps if self.wheels.keys() >= set(wrap.ends)]
        self._fitted = list(self._fittings(self._wheels))

    @property
    def anchors(self) -> dict[str, Point]:
        """Where a shaft from another panel comes to each member."""
        hubs = {self._axles.carrier_of(name): wheel.pivot for name, wheel in self.wheels.items()}
        found = {name: at for name, at in hubs.items() if name}
        found |= {each.member: each.place(each.fitting.shaft) for each in self._fitted}
        return found | {name: wheel.centre for name, wheel in self.wheels.items()}

    @property
    def can_wrap(self) -> bool:
        """Whether every belt has a way round its pulleys."""
        return all(belts.can_wrap(*self._ends(wrap), wrap.sign < 0) for wrap in self._wraps)

    @property
    def width(self) -> float:
        """That of the picture without its labels."""
        return self._extent(self._wheels).padded(MARGIN).width

    def _fitting(self, across: float, down: float) -> float:
        return super()._fitting(
            across * self._viewport.width / (self._viewport.width - self._spare), down
        )

    def _ends(self, wrap: FlexibleDrive) -> tuple[PlacedWheel, PlacedWheel]:
        return self.wheels[wrap.a], self.wheels[wrap.b]

    def _extent(self, wheels: list[PlacedWheel]) -> Box:
        return Box.holding([super()._extent(wheels), *(f.box for f in self._fittings(wheels))])

    def _fittings(self, wheels: list[PlacedWheel]) -> Iterator[_PlacedAttachment]:
        """Yield each on the side of its wheel where it hides least: by choice, a worm on top."""
        layers, taken = self._plan.layers, list[Box]()
        for wheel in wheels:
            mates = [w for w in wheels if w.centre == wheel.centre]
            others = [
                self._reach(w)
                for w in wheels
                if w not in mates and layers[w.name] >= layers[wheel.name]
            ]
            for options in self._options(wheel, max(w.outer for w in mates)):
                best = min(
                    options, key=lambda f: round(sum(map(f.box.shared_area, others + taken)))
                )
                taken.append(best.box)
                yield best

    def _options(self, wheel: PlacedWheel, reach: float) -> Iterator[list[_PlacedAttachment]]:
        name, speed, tone = wheel.name, self._speed(wheel.name), self._view.tone
        for worm in (worm for worm in self._flat.worms if worm.b == name):
            lean, speeds = worm.sign * self._whole.gears[worm.a], (self._speed(worm.a), speed)
            yield [
                _PlacedAttachment(
                    worm.a, wheel, side, attachments.worm(wheel, side, lean, speeds, tone(worm.a))
                )
                for side in (0.5, 0, 0.25, -0.25)
            ]
        if name in self._rims and (sides := self._rims[name].attachments(wheel, reach, speed)):
            yield [_PlacedAttachment(name, wheel, side, each) for side, each in sides.items()]

    def _bodies(self) -> Iterator[Shape]:
        """Yield each belt and fitting just in front of its own wheels, and cranks in front of all."""
        drawn = set()
        for wheel in sorted(self._wheels, key=lambda w: w.name in self._open):
            drawn.add(wheel.name)
            yield self._carried(wheel, self._body(wheel))
            for wrap in self._wraps:
                if wheel.name in wrap.ends and drawn.issuperset(wrap.ends):
                    yield self._wrap(wrap)
            for member, _, turned, fitting in (f for f in self._fitted if f.wheel is wheel):
                yield Group(fitting.shapes, wheel.centre, turned, _STILL, member)

    def _wrap(self, wrap: FlexibleDrive) -> Group:
        is_stuck = set(wrap.ends) <= set(self._view.jam)
        (a, b), speed = self._ends(wrap), self._speed(wrap.a)
        if isinstance(wrap, RollerChain):
            return Group(belts.chain(a, b, speed, "fault" if is_stuck else "ink"))
        return Group(belts.belt(a, b, wrap.sign < 0, speed, "fault" if is_stuck else "gold"))

    def _body(self, wheel: PlacedWheel) -> Group:
        if wheel.name == self._view.missing:
            return super()._body(wheel)
        name, body = wheel.name, self._axles.body
        tone, opacity = self._view.tone(name), self._opacity(wheel)
        has_sprocket = any(body[sprocket] == body[name] for sprocket in self._sprockets)
        rims_own = self._rims[name].body(wheel, tone, has_sprocket) if name in self._rims else None
        if rims_own:
            still, turning = rims_own
        elif name in self._sprockets:
            still, turning = pulleys.sprocket(wheel, tone, opacity)
        elif name in self._whole.gears:
            return super()._body(wheel)
        else:
            still, turning = pulleys.pulley(wheel, tone, self._bore(wheel), opacity)
        groups = (
            Group(still, speed=_STILL),
            Group(turning, angle=wheel.angle, speed=self._speed(name)),
        )
        return Group(groups, wheel.centre, name=name)

    def _in_front(self, wheel: PlacedWheel) -> list[PlacedWheel]:
        return [w for w in super()._in_front(wheel) if w.name not in self._open]

    def _hub(self, wheel: PlacedWheel) -> Hub | None:
        """A crank is known by its radius, so its label needs more words than a hub holds."""
        return None if wheel.name in self._open else super()._hub(wheel)

    def _edge(self, wheel: PlacedWheel) -> float:
        return wheel.radius if wheel.name in self._open else wheel.face

    def _covered(self) -> list[Obstacle]:
        over = (disc for each in self._fitted for disc in discs_over(each.box))
        runs = (run for w in self._wraps for run in belts.outline(*self._ends(w), w.sign < 0))
        along = ((primitives.between(*run, step / 8), 7) for run in runs for step in range(1, 8))
        return [*super()._covered(), *over, *along]

    def _other_labels(self, placer: LabelPlacer) -> Iterator[Shape]:
        for each in self._fitted:
            spot = each.place(each.fitting.spot)
            if each.member != each.wheel.name:
                yield from placer.pin(self._view.caption(each.member, self._viewport), [spot])
            elif labels := self._rims[each.member].labels():
                yield from placer.pin(labels, [spot])

    def _jam_lines(self) -> Iterator[Shape]:
        """A belt in a jam has the colour of one, and needs no line."""
        belted = {tuple(wheel.centre for wheel in self._ends(wrap)) for wrap in self._wraps}
        return (line for line in super()._jam_lines() if getattr(line, "points", 0) not in belted)
