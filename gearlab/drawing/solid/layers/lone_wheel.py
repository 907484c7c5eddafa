"""A layer with one wheel that meshes with nothing. It is also the base class of the rims' layers."""

from collections.abc import Mapping

from gearlab.drawing.solid import gear_shapes, shapes
from gearlab.drawing.solid.layers.layer import Band, SolidLayer
from gearlab.drawing.solid.parts import PartList, SolidPart
from gearlab.drawing.solid.proportions import Proportions
from gearlab.geometry.solid.space import Station
from gearlab.geometry.solid.stacks import Stack


class LoneWheelLayer(SolidLayer):
    """A gear, or a plain wheel if the member has a diameter."""

    def __init__(self, stack: Stack, proportions: Proportions, member: str) -> None:
        super().__init__(stack, proportions)
        self.member = member
        self.radius = stack.radius[member]
        self.centre = stack.centre(member)
        self._set_size()

    def _set_size(self) -> None:
        """List its piece, and take any more `room` that it needs."""
        mechanism = self.stack.axles.mechanism
        if self.member not in mechanism.gears:
            self._add_piece(self.member, 0.7 * self.radius, self.radius)
        else:
            self._add_gear_piece(self.member, self.stack.module_of(self.member))

    def build(self, parts: PartList, at: Station, shafts: Mapping[str, Band]) -> None:
        self._add_solids(parts, at, shafts[self.member])
        parts.anchor(self.member, at, self.radius)

    def _add_solids(self, parts: PartList, at: Station, shaft: Band) -> None:
        member = self.member
        mechanism = self.stack.axles.mechanism
        faces = self._faces(at)
        if member not in mechanism.gears:
            wheel = shapes.disc(*shaft, self.radius, self.proportions.unit)
            parts.add(SolidPart(wheel, parts.frame_of(member), *faces, member))
            return
        module = self.stack.module_of(member)
        if member not in mechanism.internal:
            parts.add(self._gear(parts, member, module, shaft, at))
            return
        ring = gear_shapes.ring_gear(mechanism.gears[member], module, 0, 0)
        web = shapes.disc(*shaft, ring.outer, self.proportions.unit)
        parts.add(SolidPart(ring, parts.frame_of(member), faces[0], at, member))
        parts.add(SolidPart(web, parts.frame_of(member), at, faces[1], member))
