"""The layers of what lies along one axle: a lead screw, and a reducer."""

import math
from collections.abc import Mapping

from gearlab.drawing.solid import gear_shapes, shapes
from gearlab.drawing.solid.layers.layer import Band, PieceSize, SolidLayer
from gearlab.drawing.solid.layers.lone_wheel import LoneWheelLayer
from gearlab.drawing.solid.layers.worm import add_thread
from gearlab.drawing.solid.parts import BeadTrack, PartList, SolidPart
from gearlab.drawing.solid.proportions import Proportions
from gearlab.geometry.shafts.routing import LayerPiece
from gearlab.geometry.shafts.wiring import LEFT, RIGHT
from gearlab.geometry.solid.space import Station
from gearlab.geometry.solid.stacks import Stack
from gearlab.geometry.teeth.involute import ADDENDUM, DEDENDUM
from gearlab.parts.reducer import ClosedGearbox

_RIDGES = 20


class ScrewLayer(LoneWheelLayer):
    """A length of right-hand thread, whose nut runs along it and starts again."""

    def _set_size(self) -> None:
        self._starts = self.stack.axles.mechanism.gears[self.member]
        self.radius = 3.2 * self.proportions.unit
        self._module = self.radius / gear_shapes.worm_radius(self._starts, 1)
        self._core = self.radius - DEDENDUM * self._module
        self.half_face = _RIDGES * math.pi * self.radius / gear_shapes.worm_radius(1, 1) / 2
        self._nut = 1.7 * self.radius  # Half its side.
        self._add_piece(self.member, self._core, math.sqrt(2) * self._nut)
        self.room = (self.half_face + self.proportions.unit,) * 2

    def _add_solids(self, parts: PartList, at: Station, shaft: Band) -> None:
        screw, module, starts = self.member, self._module, self._starts
        frame = parts.frame_of(screw)
        faces = self._faces(at)
        parts.add(SolidPart(shapes.tube(shaft.inner, self._core), frame, *faces, screw, "shaft"))
        add_thread(parts, screw, at, module, self.half_face - 2 * module, hand=1, angle=0)
        bore = self.radius + 1.05 * ADDENDUM * module
        block = shapes.block(2 * self._nut, 2 * self._nut)
        nut = shapes.Prism(block.outline, shapes.bore(bore), bore)
        reach = self.half_face - self._nut
        line = [shapes.at_height(self.centre, end * reach) for end in (1, -1)]
        lead = math.pi * module * starts
        parts.tracks.append(
            BeadTrack(nut, 1.6 * self._nut, line, at, 1, 2 * reach, 2 * reach, screw, lead)
        )
        parts.occupy(screw, self.centre, (bore, math.sqrt(2) * self._nut), faces)


class ReducerLayer(SolidLayer):
    """A closed box, with a coupling for its input shaft at one end and for its output at the other."""

    def __init__(self, stack: Stack, proportions: Proportions, reducer: ClosedGearbox) -> None:
        super().__init__(stack, proportions)
        self._reducer = reducer
        self._half_side = 7 * proportions.unit
        self._half_box = 8 * proportions.unit
        self.half_face = self._half_box + 3 * proportions.unit
        self.room = (self.half_face + proportions.unit,) * 2
        self._sides = {reducer.a: LEFT, reducer.b: RIGHT}
        self._list_pieces()

    def reverse(self) -> None:
        self._sides = {member: -side for member, side in self._sides.items()}
        self._list_pieces()

    def _list_pieces(self) -> None:
        sizes = 3 * self.proportions.unit, math.sqrt(2) * self._half_side
        self.pieces[self.stack.hub_of(self._reducer.a)] = [
            PieceSize(LayerPiece("hub", member, (side,)), *sizes, (-self.half_face, self.half_face))
            for member, side in self._sides.items()
        ]

    def build(self, parts: PartList, at: Station, shafts: Mapping[str, Band]) -> None:
        first = self._reducer.a
        box = shapes.block(2 * self._half_side, 2 * self._half_side)
        faces = self._faces(at, self._half_box)
        parts.parts.append(SolidPart(box, parts.fixed_frame(first), *faces, role="plain"))
        parts.occupy(first, self.stack.centre(first), (0, box.outer), faces)
        radius = 4 * self.proportions.unit
        for member, side in self._sides.items():
            ends = sorted(at.plus(side * each) for each in (1.02 * self._half_box, self.half_face))
            lugs = shapes.spokes(0, radius, radius / 2, 3)
            for shape in (shapes.tube(shafts[member].inner, 0.7 * radius), lugs):
                parts.add(SolidPart(shape, parts.frame_of(member), ends[0], ends[1], member))
            parts.anchor(member, at.plus(side * self.half_face), radius)
