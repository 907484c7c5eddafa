"""A layer of spur gears, with any rings and planets."""

from collections.abc import Mapping

from gearlab.common import words
from gearlab.drawing.solid import gear_shapes, shapes
from gearlab.drawing.solid.layers.layer import Band, PieceSize, SolidLayer
from gearlab.drawing.solid.parts import PartList, SolidAnchor, SolidPart
from gearlab.drawing.solid.proportions import Proportions
from gearlab.geometry.contact import FEWEST_TRUE_TEETH
from gearlab.geometry.shafts.routing import LayerPiece
from gearlab.geometry.solid.space import Station
from gearlab.geometry.solid.spur_columns import SpurColumn
from gearlab.geometry.teeth.involute import ADDENDUM, DEDENDUM

_LEAST_RING_EXCESS = 5  # The fewest teeth that a ring can have more than its pinion.


class SpurLayer(SolidLayer):
    """The gears of one column. The `long_gears` are in others too, so their teeth start in line."""

    def __init__(self, column: SpurColumn, proportions: Proportions, long_gears: list[str]) -> None:
        super().__init__(column.stack, proportions)
        self._column = column
        self.carrier = column.carrier
        self.is_meshed = not column.carrier
        axles = self.stack.axles
        module = column.module
        for gear in column.gears:
            radius = column.radius(gear)
            if axles.carrier_of(gear):
                self.planets[gear] = radius + ADDENDUM * module
            elif gear in axles.mechanism.internal:
                rim = (radius + (DEDENDUM + 0.2) * module, radius + gear_shapes.RING_RIM * module)
                size = PieceSize(LayerPiece("ring", gear), *rim, (-self.half_face, self.half_face))
                self.pieces[axles.axis[gear]].append(size)
            else:
                self._add_gear_piece(gear, module)
        self._angles, misfits = column.angles(long_gears)
        if misfits:
            pair = words.listed(misfits[0].ends)
            self.notes.append(f"Placed like this, the teeth of {pair} cannot interleave.")
        self.notes += (f"{a} would hit {b}." for a, b in column.overlapping())
        teeth = axles.mechanism.gears
        if sketched := [gear for gear in column.gears if teeth[gear] < FEWEST_TRUE_TEETH]:
            self.notes.append(f"Only sketched: {words.listed(sketched)}.")
        for pinion, ring in (mesh.inner_first for mesh in column.meshes if mesh.sign > 0):
            if teeth[ring] - teeth[pinion] < _LEAST_RING_EXCESS:
                self.notes.append(
                    f"{pinion} so nearly fills {ring} that the tips of their teeth hit."
                )

    def build(self, parts: PartList, at: Station, shafts: Mapping[str, Band]) -> None:
        column = self._column
        axles = self.stack.axles
        for (gear, copy), angle in self._angles.items():
            if gear in axles.mechanism.internal:
                part = self._ring(parts, gear, at)
            elif gear in self.planets:
                pin = 1.04 * self.proportions.pin_radius(axles.axis[gear])
                part = self._gear(parts, gear, column.module, Band(pin, pin), at, copy)
            else:
                part = self._gear(parts, gear, column.module, shafts[gear], at)
            parts.add(part._replace(angle=angle))
        for gear in column.gears:
            radius = column.radius(gear)
            if gear in self.planets:
                copies = range(len(column.centres(gear)))
                frames = tuple(parts.frame_of(gear, copy) for copy in copies)
                parts.anchors.append(SolidAnchor("member", gear, frames, at, 0.6 * radius))
            elif gear in axles.mechanism.internal:
                parts.anchor(gear, at, radius + gear_shapes.RING_RIM * column.module)
            else:  # A sun's teeth are among the planets, so its label points to its face.
                parts.anchor(
                    gear,
                    self._faces(at)[0] if self.carrier else at,
                    radius * (0.7 if self.carrier else 1),
                )

    def _ring(self, parts: PartList, ring: str, at: Station) -> SolidPart:
        column = self._column
        teeth = self.stack.axles.mechanism.gears[ring]
        shape = gear_shapes.ring_gear(teeth, column.module, *column.ring_shifts.get(ring, (0, 0)))
        smooth = shapes.tube(column.radius(ring), shape.outer)
        return SolidPart(shape, parts.frame_of(ring), *self._faces(at), ring, blurred=smooth)
