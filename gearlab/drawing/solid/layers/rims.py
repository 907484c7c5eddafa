"""The layers of a road wheel, a crank, a drum and a rack. Each rim's `solid` names its own."""

import math
from collections.abc import Mapping

from gearlab.common.points import turned, turns_to
from gearlab.drawing.solid import gear_shapes, shapes
from gearlab.drawing.solid.layers.layer import Band
from gearlab.drawing.solid.layers.lone_wheel import LoneWheelLayer
from gearlab.drawing.solid.parts import BeadTrack, PartList, SolidAnchor, SolidPart
from gearlab.drawing.solid.rope import add_rope
from gearlab.geometry.shafts.wiring import LEFT, RIGHT
from gearlab.geometry.solid.space import Station
from gearlab.geometry.teeth.involute import ADDENDUM, DEDENDUM

_CRANK_ANGLE = 0.14


class RoadWheelLayer(LoneWheelLayer):
    """A tyre on a spoked rim."""

    def _add_solids(self, parts: PartList, at: Station, shaft: Band) -> None:
        member = self.member
        frame = parts.frame_of(member)
        depth = min(self.proportions.face, self.radius / 4)
        rim = self.radius - depth
        boss = min(shaft.outer + self.proportions.unit, rim)
        tyre = shapes.tyre(self.radius, depth, self.proportions.face)
        parts.add(SolidPart(tyre, frame, at, at, member, "plain", colour="rubber"))
        wire = max(self.radius / 60, 0.8)
        pieces = (
            (shapes.tube(max(rim - wire * 2, 0.9 * rim), rim + depth / 4), self.half_face / 2),
            (shapes.spokes(0.9 * boss, rim, wire, 12 if rim > 30 else 6), wire / 2),
            (shapes.tube(shaft.inner, boss), self.half_face),
        )
        for shape, half_width in pieces:
            parts.add(SolidPart(shape, frame, *self._faces(at, half_width), member))


class CrankLayer(LoneWheelLayer):
    """An arm with a handle, which points to the end of the axle."""

    _outward = LEFT

    def _set_size(self) -> None:
        unit = self.proportions.unit
        self._handle = max(6 * unit, self.radius / 3)
        self._width = max(2 * unit, self.radius / 10)
        self.half_face = self._width / 3
        self._add_piece(self.member, 0.5 * self.radius, self.radius + self._width)
        self.room = (self._handle + self.half_face + unit, self.half_face + 4 * unit)

    def reverse(self) -> None:
        self._outward = RIGHT
        self.room = self.room[::-1]

    def build(self, parts: PartList, at: Station, shafts: Mapping[str, Band]) -> None:
        member = self.member
        shaft = shafts[member]
        frame = parts.frame_of(member)
        faces = self._faces(at)
        boss = max(shaft.outer + self._width / 3, 0.8 * self._width)
        arm = shapes.spokes(0.9 * boss, self.radius + self._width / 2, self._width, 1)
        parts.add(SolidPart(shapes.tube(shaft.inner, boss), frame, *faces, member))
        parts.add(SolidPart(arm, frame, *faces, member, angle=_CRANK_ANGLE))
        grip = shapes.rods(self._width / 2, self.radius, 1)
        tip = at.plus(self._outward * (self.half_face + self._handle))
        parts.add(SolidPart(grip, frame, at, tip, member, "plain", _CRANK_ANGLE, "ink"))
        middle = parts.turning_point(member, turned(0.7 * self.radius, _CRANK_ANGLE))
        parts.anchors.append(SolidAnchor("member", member, (middle,), at, 0))


class DrumLayer(LoneWheelLayer):
    """A barrel between two flanges, with a load on a rope."""

    def _set_size(self) -> None:
        self._load = max(1.1 * self.radius, 0.4 * self.proportions.size)
        self.half_face = max(0.9 * self.radius, self.half_face)
        self._add_piece(self.member, 0.7 * self.radius, 1.4 * self.radius)
        self.room = (max(self.half_face, self._load / 2) + self.proportions.unit,) * 2

    def _add_solids(self, parts: PartList, at: Station, shaft: Band) -> None:
        member = self.member
        frame = parts.frame_of(member)
        near, far = self._faces(at)
        thickness = 0.6 * self.proportions.unit
        barrel = shapes.tube(shaft.inner, 0.9 * self.radius)
        parts.add(SolidPart(barrel, frame, near.plus(thickness), far.plus(-thickness), member))
        flange = shapes.disc(*shaft, 1.4 * self.radius, self.radius / 6)
        parts.add(SolidPart(flange, frame, near, near.plus(thickness), member))
        parts.add(SolidPart(flange, frame, far.plus(-thickness), far, member))
        drop = 1.7 * max(self.proportions.size, 1.5 * self.radius)
        add_rope(parts, member, at, self.radius, self.half_face, drop, self._load)


class RackLayer(LoneWheelLayer):
    """A pinion on a length of an endless rack."""

    def _add_solids(self, parts: PartList, at: Station, shaft: Band) -> None:
        pinion = self.member
        teeth = self.stack.axles.mechanism.gears[pinion]
        module = self.stack.module_of(pinion)
        side = self.stack.free_side(pinion, -1j)
        gear = self._gear(parts, pinion, module, shaft, at)
        parts.add(gear._replace(angle=turns_to(side) + 0.5 / teeth))

        pitch = math.pi * module
        each_way = math.ceil(max(1.8 * self.radius, 1.2 * self.proportions.size) / pitch)
        middle = self.centre + side * self.radius
        half_line = 1j * side * each_way * pitch
        line = [shapes.at_height(middle + way * half_line, 0) for way in (-1, 1)]
        tooth = gear_shapes.rack_tooth(module)
        width = 2 * self.half_face
        travel = math.tau * self.radius
        parts.tracks.append(
            BeadTrack(tooth, width, line, at, 2 * each_way, pitch, pitch, pinion, travel)
        )
        depth = 3 * module
        overhang = 1 + 0.5 / each_way
        corners = ((-1, 0), (1, 0), (1, depth), (-1, depth))
        bar = shapes.polygon(
            middle + way * overhang * half_line + side * (DEDENDUM * module + down)
            for way, down in corners
        )
        parts.parts.append(
            SolidPart(bar, parts.root, *self._faces(at), role="plain", colour="gold")
        )
        reach = (depth + (ADDENDUM + DEDENDUM) * module) / 2
        centre_line = middle + side * (reach - ADDENDUM * module)
        ends = (centre_line - half_line, centre_line + half_line)
        parts.occupy_line(f"the rack on {pinion}", ends, reach, at, self.half_face)
