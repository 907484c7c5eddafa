"""A panel of bevel gears, seen from the side, with their shafts and any carrier."""

import cmath
import math
from collections.abc import Iterator
from fractions import Fraction

from gearlab.common.points import Point
from gearlab.drawing.core import primitives
from gearlab.drawing.core.labels import LabelPlacer, discs_over
from gearlab.drawing.core.scene import Box, Group, Label, Line, Paint, Scene, Shape
from gearlab.drawing.core.viewport import Viewport
from gearlab.drawing.drives import bevel_gear
from gearlab.drawing.drives.cage import CagePicture
from gearlab.drawing.train_view import TrainView
from gearlab.geometry.bevel_layout import BevelLayout, Cone

_LARGEST_MODULE = 8.0
_SHRINK = 0.95
_MARGIN = 6
_LABELS = 110, 44  # The room for labels, at each side or else above and below.
_STILL = Fraction(0)


def _point(z: complex) -> Point:
    return z.real, z.imag


class BevelPicture:
    """Its `module`, in pixels, is the largest at which it fits the `viewport`."""

    def __init__(
        self, cones: BevelLayout, view: TrainView, moving: bool, viewport: Viewport
    ) -> None:
        self._cones, self._view, self._moving, self._viewport = cones, view, moving, viewport
        cage, self._central = cones.cage, cones.cage.central if cones.cage else []
        self._fixed = [cone for cone in cones.fixed if cone.member not in view.unseen]
        self._crown = next((c for c in cones.fixed if cage and c.member == cage.member), None)
        self._stub = 20 if viewport.is_narrow else 40  # How far a shaft stands out, in pixels.
        self._lay(_LARGEST_MODULE)
        while not self._fits() and self.module > 0.01:
            self._lay(self.module * _SHRINK)

    @property
    def anchors(self) -> dict[str, Point]:
        """Where a shaft from another panel comes to each member."""
        found = {member: _point(end) for member, end in self._ends.items()}
        if self._cones.cage and self._cage:
            found[self._cones.cage.member] = self._cage.spot
        return found

    def scene(self) -> Scene:
        """Return the picture, with its labels."""
        cage, (width, height) = self._cage, self._viewport
        extent = Box.holding(self._boxes())
        within = Box.around(extent.centre, width / 2, height / 2).padded(-_MARGIN)
        placer = LabelPlacer((disc for box in self._boxes() for disc in discs_over(box)), within)
        placer.taken += [Box.around(at, 10, 7) for at in self._eyes()]
        gears = [*self._central, *self._fixed]
        shapes = (
            *map(self._shaft, sorted(self._shafted(), key=lambda cone: cone.height)),
            *(cage.behind() if cage else ()),
            *(
                self._sight(cone)
                for cone in self._shafted()
                if cone in self._fixed and cone.view < 0
            ),
            *map(self._gear, gears),
            *(cage.in_front() if cage else ()),
            *map(primitives.eye, self._eyes()),
            *self._labels(placer),
        )
        return Scene(Box.holding([extent, *placer.taken]).padded(_MARGIN), shapes, "")

    def _lay(self, module: float) -> None:
        """Work out what depends on the scale: the cage, and where each shaft ends."""
        self.module, cage = module, self._cones.cage
        self._cage = cage and CagePicture(cage, self._crown, self._view, module, self._moving)
        self._ends = {
            cone.member: self._behind(cone) + cone.back * self._stub for cone in self._fixed
        }
        on_axis = [*self._central, *([self._crown] if self._crown else [])]
        xs = [self._behind(cone).real for cone in on_axis]
        xs += [self._cage.box.left, self._cage.box.right] if self._cage else []
        # Shafts on one side run inside each other, and the innermost is longest.
        for side in (-1, 1):
            nested = sorted((c for c in self._central if c.back == side), key=lambda c: -c.height)
            for rank, cone in enumerate(nested, 1):
                self._ends[cone.member] = side * (max(side * x for x in xs) + rank * self._stub)

    def _behind(self, cone: Cone) -> complex:
        return cone.centre * self.module + cone.back * bevel_gear.thickness(cone, self.module)

    def _shafted(self) -> list[Cone]:
        """Return the gears that have a shaft of their own. A crown wheel runs round a half shaft."""
        return [cone for cone in (*self._central, *self._fixed) if cone != self._crown]

    def _thick(self, cone: Cone) -> float:
        inside = sum(c.back == cone.back and c.height < cone.height for c in self._central)
        own = min(max(0.9 * cone.module * self.module, 2.5), 0.4 * cone.radius * self.module)
        return own + (2.5 * inside if cone in self._central else 0)

    def _eyes(self) -> list[Point]:
        """Return an eye for each axis. Past the front of a facing gear there is only its apex."""
        eyes = [
            self._ends[c.member] + 13 * c.back if c.view > 0 else c.apex * self.module + 9 * c.eye
            for c in self._fixed
            if c != self._crown
        ]
        if (cage := self._cones.cage) and self._cage:
            xs = [self._ends[cone.member].real for cone in self._central]
            xs += [self._cage.box.left, self._cage.box.right]
            xs += [self._behind(self._crown).real] if self._crown else []
            eyes.append(cage.eye * (max(cage.eye.real * x for x in xs) + 13))
        return list(map(_point, eyes))

    def _boxes(self) -> Iterator[Box]:
        def over(cone: Cone, near: complex, far: complex, half: float) -> Box:
            corners = near + 1j * half * cone.back, far - 1j * half * cone.back
            return Box.spanning(map(_point, corners))

        for cone in (*self._central, *self._fixed):
            small, tip, _ = bevel_gear.profile(cone, self.module)
            front = cone.centre * self.module + cone.back * small[0]
            yield over(cone, front, self._behind(cone), tip[1])
        for cone in self._shafted():
            yield over(cone, self._behind(cone), self._ends[cone.member], self._thick(cone) + 10)
        yield from (Box.around(at, 10) for at in self._eyes())
        yield from [self._cage.box] if self._cage else []

    def _fits(self) -> bool:
        extent, (across, down) = Box.holding(self._boxes()), _LABELS
        wide, high = (side - 2 * _MARGIN for side in self._viewport)
        beside = extent.width <= wide - 2 * across and extent.height <= high
        return beside or (extent.width <= wide and extent.height <= max(high - 2 * down, high / 2))

    def _placed(self, cone: Cone, shapes: tuple[Shape, ...]) -> Group:
        angle = cmath.phase(cone.back) / math.tau
        return Group(shapes, _point(cone.centre * self.module), angle, _STILL, cone.member)

    def _sight(self, cone: Cone) -> Line:
        """Return the line from a facing gear to its eye, where there is no shaft."""
        ends = _point(cone.centre * self.module), _point(cone.apex * self.module)
        return Line(ends, Paint(None, "muted", 1, dashed=True))

    def _gear(self, cone: Cone) -> Group:
        view, name, cage = self._view, cone.member, self._cones.cage
        # One whose speed is open goes round with its carrier, since its planet is not spinning.
        carried = view.speeds.get(cage.member, _STILL) if cage and cone in cage.central else _STILL
        speed = cone.view * view.speeds.get(name, carried)
        shapes = bevel_gear.gear(cone, self.module, view.train.gears[name], speed, view.tone(name))
        return self._placed(cone, tuple(shapes))

    def _shaft(self, cone: Cone) -> Group:
        tone, thick = self._view.tone(cone.member), self._thick(cone)
        length = abs(self._ends[cone.member] - cone.centre * self.module)
        rod = primitives.oblong(Box(0, -thick, length, thick), Paint(f"{tone}-soft", tone, 1))
        sense, at = self._view.sense(cone.member), (length - self._stub / 2, 0)
        return self._placed(
            cone, (rod, *primitives.shaft_arrow(at, cone.view, thick + 8, sense, tone))
        )

    def _labels(self, placer: LabelPlacer) -> Iterator[Shape]:
        def caption(member: str) -> list[Label]:
            return self._view.caption(member, self._viewport)

        for cone in self._fixed:
            back = self._behind(cone) - 0.6 * cone.module * self.module * cone.back
            aside = 0.55j * cone.back * cone.radius * self.module
            yield from placer.pin(
                caption(cone.member), [_point(back + aside), _point(back - aside)]
            )
        for cone in self._central:  # The gear is inside the carrier, but its shaft comes out.
            yield from placer.pin(
                caption(cone.member), [_point(self._ends[cone.member] - 3 * cone.back)]
            )
        if not ((cage := self._cones.cage) and self._cage):
            return
        if not self._crown:
            yield from placer.pin(caption(cage.member), [self._cage.spot])
        for cone in (cone for pin in cage.pins for cone in pin):
            x, y = _point(cone.centre * self.module)
            if self._moving:  # It would not stay at the end of a line.
                placed = placer.place(caption(cone.member), (x, self._cage.box.bottom), 1)
                yield from (part for part in placed if isinstance(part, Label))
            else:
                yield from placer.pin(caption(cone.member), [(x, y)])
