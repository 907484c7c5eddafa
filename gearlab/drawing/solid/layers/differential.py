"""A layer with a carrier of bevel planets, as in a differential."""

import math
from collections.abc import Mapping

from gearlab.common import words
from gearlab.common.points import turned
from gearlab.drawing.solid import shapes
from gearlab.drawing.solid.gear_shapes import BevelShape
from gearlab.drawing.solid.layers.bevel import MAX_MISFIT, add_cone, cone_pose, cone_size
from gearlab.drawing.solid.layers.layer import Band, PieceSize, SolidLayer
from gearlab.drawing.solid.parts import PartList, SolidAnchor, SolidPart, TurningFrame
from gearlab.drawing.solid.proportions import Proportions
from gearlab.geometry.drives.bevel_layout import BevelCarrier, Cone
from gearlab.geometry.shafts.routing import LayerPiece
from gearlab.geometry.solid.cross_links import cone_angles
from gearlab.geometry.solid.space import RigidPose, Station
from gearlab.geometry.solid.stacks import Stack

_SHARE_OF_CROWN = 0.66  # The most that the planets reach, if their carrier is a gear too.


class DifferentialLayer(SolidLayer):
    """Bevels round one apex, which is its station. The planets' pins stand in from a hoop."""

    is_meshed = False

    def __init__(self, stack: Stack, proportions: Proportions, layout: BevelCarrier) -> None:
        super().__init__(stack, proportions)
        self._layout = layout
        self._carrier = carrier = layout.member
        teeth = stack.axles.mechanism.gears
        planets = [cone for pin in layout.pins for cone in pin]
        reach = max(math.hypot(cone.height + 2.5, cone.radius + 1) for cone in planets)
        reach = max(reach, *(cone.radius + 1.5 for cone in layout.central))
        module = stack.module_of(planets[0].member)
        if carrier in teeth:
            module = max(_SHARE_OF_CROWN * stack.radius[carrier] / reach, module / 2)
        self._module = module
        self._shapes = {
            cone.member: BevelShape(teeth[cone.member], module, cone.height * module)
            for cone in (*layout.central, *planets)
        }
        self._pin_start = min(-self._shapes[cone.member].front for cone in planets) - module / 2
        self._hoop = Band((reach + 0.3) * module, (reach + 0.3) * module + proportions.unit)
        self._set_pieces()
        backs = (-self._shapes[cone.member].back for cone in layout.central)
        rims = (module * (abs(cone.centre.real) + cone.radius + 2) for cone in planets)
        self._half_length = max(*backs, *rims)
        self.room = (self._half_length + proportions.unit,) * 2
        self._pins = self._pin_poses()
        self._angles = self._interleaving_angles()

    def _set_pieces(self) -> None:
        on_axis = self.pieces[self.stack.hub_of(self._carrier)]
        for cone in sorted(self._layout.central, key=lambda cone: cone.radius):
            size = cone_size(cone.member, self._shapes[cone.member], cone.view, is_alone=False)
            on_axis.append(size._replace(inner=min(size.inner, 0.8 * self._pin_start)))
        # A pin leans if its planet runs between two bevels of different sizes.
        ends = [
            self._hoop.inner * pin[0].back.real / -pin[0].back.imag for pin in self._layout.pins
        ]
        half_width = 1.6 * self._module
        faces = (min(ends) - half_width, max(ends) + half_width)
        on_axis.append(PieceSize(LayerPiece("ring", self._carrier), *self._hoop, faces))

    def _pin_poses(self) -> dict[tuple[str, int], RigidPose]:
        """Return the pose of each copy of each planet, in its carrier, with z pointing to the apex."""
        copies = self.stack.copies[self._carrier]
        poses: dict[tuple[str, int], RigidPose] = {}
        for index, pin in enumerate(self._layout.pins):
            lean = pin[0].back
            for copy in range(copies):
                out = turned(1, 0.25 + (copy + index / len(self._layout.pins)) / copies)
                inward = (out.real * lean.imag, out.imag * lean.imag, -lean.real)
                pose = RigidPose(x=(-out.imag, out.real, 0), z=inward)
                poses |= {(cone.member, copy): pose for cone in pin}
        return poses

    def _interleaving_angles(self) -> dict[tuple[str, int], float]:
        axles = self.stack.axles
        poses = {(cone.member, 0): cone_pose(cone.view) for cone in self._layout.central}
        poses |= self._pins
        copies = range(self.stack.copies[self._carrier])
        joints = axles.carried_bevels[self._carrier]
        pairs = [((joint.a, 0), (joint.b, copy)) for joint in joints for copy in copies]
        teeth = {key: axles.mechanism.gears[key[0]] for key in poses}
        angles, misfit = cone_angles(teeth, poses, pairs)
        if misfit > MAX_MISFIT:
            self.notes.append(f"The teeth of {words.listed(self._shapes)} cannot all interleave.")
        return angles

    @property
    def members(self) -> list[str]:
        return [self._carrier, *self._shapes]

    def build(self, parts: PartList, at: Station, shafts: Mapping[str, Band]) -> None:
        carrier = self._carrier
        for cone in self._layout.central:
            gear = cone.member
            angle = self._angles[gear, 0]
            add_cone(parts, gear, self._shapes[gear], cone.view, at, shafts[gear], angle)
        hoop = self.pieces[self.stack.hub_of(carrier)][-1]
        faces = [at.plus(z) for z in hoop.faces]
        frame = parts.frame_of(carrier)
        parts.add(SolidPart(shapes.tube(*self._hoop), frame, faces[0], faces[1], carrier, "shaft"))
        parts.anchor(carrier, at, self._hoop.outer)
        radii = (self._pin_start, self._hoop.inner)
        parts.occupy(carrier, self.stack.centre(carrier), radii, self._faces(at, self._half_length))
        for pin in self._layout.pins:
            self._add_pin(parts, at, pin)

    def _add_pin(self, parts: PartList, apex: Station, planets: list[Cone]) -> None:
        carrier = self._carrier
        first = planets[0].member
        radius = min(self._module, *(self._shapes[cone.member].bore_limit / 2 for cone in planets))
        end = (self._hoop.inner + 0.3 * self.proportions.unit) / -planets[0].back.imag
        origin = Station(0)
        frames = []
        for copy in range(self.stack.copies[carrier]):
            pose = RigidPose.on_axle(0, apex).then(self._pins[first, copy])
            fixed = TurningFrame(parts.frame_of(carrier), pose)
            ends = (Station(-end), Station(-self._pin_start))
            parts.parts.append(SolidPart(shapes.tube(0, radius), fixed, *ends, carrier, "shaft"))
            frame = TurningFrame(fixed, member=first)
            frames.append(frame)
            for cone in planets:
                shape = self._shapes[cone.member]
                part = SolidPart(shape.toothed(1.05 * radius), frame, origin, origin, cone.member)
                angle = self._angles[cone.member, copy]
                parts.parts.append(part._replace(angle=angle, blurred=shape.smooth(1.05 * radius)))
            if len(planets) > 1:
                inner, outer = (self._shapes[planets[index].member] for index in (0, -1))
                sleeve = shapes.tube(1.05 * radius, 1.7 * radius)
                ends = (Station(outer.front), Station(inner.back))
                parts.parts.append(SolidPart(sleeve, frame, *ends, first, "shaft"))
        for cone in planets:
            shape = self._shapes[cone.member]
            anchor = SolidAnchor(
                "member", cone.member, tuple(frames), Station(shape.back), shape.radius / 2
            )
            parts.anchors.append(anchor)
