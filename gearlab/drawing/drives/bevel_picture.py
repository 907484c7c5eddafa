"""A panel of bevel gears, seen from the side, with their shafts and any carrier."""

import cmath
import math
from collections.abc import Iterator
from itertools import chain

from gearlab.common.points import Point
from gearlab.drawing.core import primitives
from gearlab.drawing.core.label_placer import LabelPlacer, discs_covering
from gearlab.drawing.core.scene import AT_REST, Box, Group, Label, Line, Paint, Scene, Shape
from gearlab.drawing.core.viewport import MARGIN, Viewport
from gearlab.drawing.drives import bevel_gear
from gearlab.drawing.drives.cage import CagePicture
from gearlab.drawing.train_view import TrainView
from gearlab.geometry.drives.bevel_layout import BevelLayout, Cone

_LARGEST_MODULE = 8.0
_SHRINK = 0.95
_LABEL_WIDTH = 110  # The space for labels at each side.
_LABEL_HEIGHT = 44  # Or else the space above and below.


def _point(z: complex) -> Point:
    return z.real, z.imag


class BevelPicture:
    """The picture of joined bevels. Its `module`, in pixels, is the largest that fits the viewport."""

    def __init__(
        self, layout: BevelLayout, view: TrainView, moving: bool, viewport: Viewport
    ) -> None:
        self._view = view
        self._moving = moving
        self._viewport = viewport
        self._carrier = layout.carrier
        self._fixed = [cone for cone in layout.fixed if cone.member not in view.omitted]
        self._central: list[Cone] = []  # The gears on the carrier's axis.
        self._crown: Cone | None = None  # The fixed bevel that is itself the carrier.
        if self._carrier:
            self._central = self._carrier.central
            self._crown = {cone.member: cone for cone in layout.fixed}.get(self._carrier.member)
        self._shaft_overhang = 20 if viewport.is_narrow else 40  # In pixels.
        self._set_module(_LARGEST_MODULE)
        while not self._fits() and self.module > 0.01:
            self._set_module(self.module * _SHRINK)

    @property
    def anchors(self) -> dict[str, Point]:
        """Where a shaft from another panel comes to each member."""
        found = {member: _point(end) for member, end in self._shaft_ends.items()}
        if self._carrier and self._cage:
            found[self._carrier.member] = self._cage.anchor
        return found

    def scene(self) -> Scene:
        """Return the picture, with its labels."""
        width, height = self._viewport
        extent = Box.enclosing(self._boxes())
        within = Box.around(extent.centre, width / 2, height / 2).padded(-MARGIN)
        placer = LabelPlacer(
            (disc for box in self._boxes() for disc in discs_covering(box)), within
        )
        placer.taken += [Box.around(at, 10, 7) for at in self._eyes()]
        with_shafts = self._gears_with_shafts()
        facing = [cone for cone in with_shafts if cone in self._fixed and cone.view < 0]
        shapes = (
            *map(self._shaft, sorted(with_shafts, key=lambda cone: cone.height)),
            *(self._cage.behind() if self._cage else ()),
            *map(self._sight_line, facing),
            *map(self._gear, [*self._central, *self._fixed]),
            *(self._cage.in_front() if self._cage else ()),
            *map(primitives.eye, self._eyes()),
            *self._labels(placer),
        )
        return Scene(Box.enclosing([extent, *placer.taken]).padded(MARGIN), shapes, "")

    def _set_module(self, module: float) -> None:
        """Work out what depends on the scale: the cage, and where each shaft ends."""
        self.module = module
        self._cage: CagePicture | None = None
        if self._carrier:
            self._cage = CagePicture(self._carrier, self._crown, self._view, module, self._moving)
        self._shaft_ends = {
            cone.member: self._back_of(cone) + cone.back * self._shaft_overhang
            for cone in self._fixed
        }
        xs = [self._back_of(cone).real for cone in self._central] + self._carrier_xs()
        # Shafts on one side run inside each other, and the innermost is longest.
        for side in (-1, 1):
            nested = sorted((c for c in self._central if c.back == side), key=lambda c: -c.height)
            for rank, cone in enumerate(nested, 1):
                farthest = max(side * x for x in xs)
                self._shaft_ends[cone.member] = side * (farthest + rank * self._shaft_overhang)

    def _carrier_xs(self) -> list[float]:
        """Return where the cage's ends and the crown wheel's back are, along their axis."""
        xs = [self._cage.box.left, self._cage.box.right] if self._cage else []
        if self._crown:
            xs.append(self._back_of(self._crown).real)
        return xs

    def _back_of(self, cone: Cone) -> complex:
        return cone.centre * self.module + cone.back * bevel_gear.thickness(cone, self.module)

    def _gears_with_shafts(self) -> list[Cone]:
        """Return the gears that have a shaft of their own. A crown wheel runs round a half shaft."""
        return [cone for cone in (*self._central, *self._fixed) if cone != self._crown]

    def _shaft_radius(self, cone: Cone) -> float:
        """Return it in pixels. A tube is wider for each shaft that runs inside it."""
        radius = min(max(0.9 * cone.module * self.module, 2.5), 0.4 * cone.radius * self.module)
        if cone not in self._central:
            return radius
        inside = [c for c in self._central if c.back == cone.back and c.height < cone.height]
        return radius + 2.5 * len(inside)

    def _eyes(self) -> list[Point]:
        """Return the place of the eye on each axis, from which its direction is seen."""
        eyes = []
        for cone in self._fixed:
            if cone == self._crown:
                continue
            if cone.view > 0:
                eyes.append(self._shaft_ends[cone.member] + 13 * cone.back)
            else:  # It is seen from its front, where it has no shaft.
                eyes.append(cone.apex * self.module + 9 * cone.viewpoint)
        if self._carrier:
            xs = [self._shaft_ends[cone.member].real for cone in self._central] + self._carrier_xs()
            farthest = max(self._carrier.viewpoint.real * x for x in xs)
            eyes.append(self._carrier.viewpoint * (farthest + 13))
        return list(map(_point, eyes))

    def _boxes(self) -> Iterator[Box]:
        """Yield a box round each thing that is drawn."""

        def along_axle(cone: Cone, start: complex, end: complex, radius: float) -> Box:
            corners = start + 1j * radius * cone.back, end - 1j * radius * cone.back
            return Box.spanning(map(_point, corners))

        for cone in (*self._central, *self._fixed):
            (toe_x, _), (_, tip_radius), _ = bevel_gear.profile(cone, self.module)
            front = cone.centre * self.module + cone.back * toe_x
            yield along_axle(cone, front, self._back_of(cone), tip_radius)
        for cone in self._gears_with_shafts():
            end = self._shaft_ends[cone.member]
            yield along_axle(cone, self._back_of(cone), end, self._shaft_radius(cone) + 10)
        yield from (Box.around(at, 10) for at in self._eyes())
        if self._cage:
            yield self._cage.box

    def _fits(self) -> bool:
        """Return whether there is space for labels at the sides, or else above and below."""
        extent = Box.enclosing(self._boxes())
        width, height = (side - 2 * MARGIN for side in self._viewport)
        if extent.width <= width - 2 * _LABEL_WIDTH and extent.height <= height:
            return True
        height_between_labels = max(height - 2 * _LABEL_HEIGHT, height / 2)
        return extent.width <= width and extent.height <= height_between_labels

    def _group_at(self, cone: Cone, shapes: tuple[Shape, ...]) -> Group:
        angle = cmath.phase(cone.back) / math.tau
        return Group(shapes, _point(cone.centre * self.module), angle, AT_REST, cone.member)

    def _sight_line(self, cone: Cone) -> Line:
        """Return the line from a facing gear to its eye, where there is no shaft."""
        ends = _point(cone.centre * self.module), _point(cone.apex * self.module)
        return Line(ends, Paint(None, "muted", 1, dashed=True))

    def _gear(self, cone: Cone) -> Group:
        view = self._view
        default_speed = AT_REST
        if self._carrier and cone in self._central:
            # One whose speed is undetermined goes round with its carrier, as its planet is not spinning.
            default_speed = view.speeds.get(self._carrier.member, AT_REST)
        speed = cone.view * view.speeds.get(cone.member, default_speed)
        teeth = view.train.gears[cone.member]
        shapes = bevel_gear.gear_shapes(cone, self.module, teeth, speed, view.tone(cone.member))
        return self._group_at(cone, tuple(shapes))

    def _shaft(self, cone: Cone) -> Group:
        tone = self._view.tone(cone.member)
        radius = self._shaft_radius(cone)
        length = abs(self._shaft_ends[cone.member] - cone.centre * self.module)
        rod = primitives.rectangle(Box(0, -radius, length, radius), Paint(f"{tone}-soft", tone, 1))
        arrow_centre = (length - self._shaft_overhang / 2, 0)
        direction = self._view.direction(cone.member)
        arrow = primitives.shaft_arrow(arrow_centre, cone.view, radius + 8, direction, tone)
        return self._group_at(cone, (rod, *arrow))

    def _labels(self, placer: LabelPlacer) -> Iterator[Shape]:
        def caption(member: str) -> list[Label]:
            return self._view.caption(member, self._viewport)

        for cone in self._fixed:
            back = self._back_of(cone) - 0.6 * cone.module * self.module * cone.back
            offset = 0.55j * cone.back * cone.radius * self.module
            spots = [_point(back + offset), _point(back - offset)]
            yield from placer.pin(caption(cone.member), spots)
        for cone in self._central:  # The gear is inside the carrier, but its shaft comes out.
            on_shaft = _point(self._shaft_ends[cone.member] - 3 * cone.back)
            yield from placer.pin(caption(cone.member), [on_shaft])
        if not (self._carrier and self._cage):
            return
        if not self._crown:
            yield from placer.pin(caption(self._carrier.member), [self._cage.anchor])
        for planet in chain.from_iterable(self._carrier.pins):
            x, y = _point(planet.centre * self.module)
            if self._moving:  # It would not stay at the end of a leader.
                placed = placer.place(caption(planet.member), (x, self._cage.box.bottom), 1)
                yield from (part for part in placed if isinstance(part, Label))
            else:
                yield from placer.pin(caption(planet.member), [(x, y)])
