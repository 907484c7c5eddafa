"""The layers of a worm and of its wheel, which are in different stacks."""

import math
from collections.abc import Mapping

from gearlab.common.points import turns_to
from gearlab.drawing.core.drawn_teeth import root_radius
from gearlab.drawing.solid import gear_shapes, shapes
from gearlab.drawing.solid.layers.crossing import CrossingLayer
from gearlab.drawing.solid.layers.layer import Band
from gearlab.drawing.solid.parts import PartList, SolidPart
from gearlab.drawing.solid.proportions import Proportions
from gearlab.geometry.solid.space import RigidPose, Station
from gearlab.geometry.solid.stacks import Stack
from gearlab.geometry.teeth.involute import ADDENDUM, DEDENDUM
from gearlab.parts.worm import RightWorm


class _WormSizes:
    """The sizes of a worm and its wheel, which both have the wheel's module."""

    def __init__(self, stack: Stack, worm: RightWorm) -> None:
        mechanism = stack.axles.mechanism
        self.starts = mechanism.gears[worm.a]
        self.teeth = mechanism.gears[worm.b]
        self.hand = worm.sign
        self.module = float(mechanism.module_of(worm.b) / mechanism.module)
        self.worm_radius = gear_shapes.worm_radius(self.starts, self.module)
        self.wheel_radius = self.teeth * self.module / 2


class WormLayer(CrossingLayer):
    """A worm, with room along its axle for its wheel."""

    def __init__(self, stack: Stack, proportions: Proportions, worm: RightWorm) -> None:
        self._sizes = sizes = _WormSizes(stack, worm)
        distance = sizes.worm_radius + sizes.wheel_radius
        mount = RigidPose(at=(distance, 0, 0), x=(-1, 0, 0), z=(0, -1, 0))
        super().__init__(stack, proportions, worm, worm.a, mount, favoured_side=-1j)
        module = sizes.module
        self._half_length = (math.sqrt(2 * sizes.teeth) + 2) * module
        self._core = sizes.worm_radius - DEDENDUM * module
        self._half_core = self._half_length + 1.5 * module
        tips = sizes.worm_radius + ADDENDUM * module
        self._add_piece(worm.a, self._core, tips, self._half_core)
        reach = max(self._half_core, sizes.wheel_radius + ADDENDUM * module)
        self.make_room(reach, reach)

    def build(self, parts: PartList, at: Station, shafts: Mapping[str, Band]) -> None:
        sizes = self._sizes
        worm = self.member
        core = shapes.tube(shafts[worm].inner, self._core)
        faces = self._faces(at, self._half_core)
        parts.add(SolidPart(core, parts.frame_of(worm), *faces, worm, "shaft"))
        add_thread(
            parts, worm, at, sizes.module, self._half_length, sizes.hand, turns_to(self.side)
        )
        parts.anchor(worm, at, sizes.worm_radius)


class WormWheelLayer(CrossingLayer):
    """A worm's wheel, whose teeth slant as the thread does."""

    def __init__(self, stack: Stack, proportions: Proportions, worm: RightWorm) -> None:
        super().__init__(stack, proportions, worm, worm.b, RigidPose(), favoured_side=1j)
        self._sizes = sizes = _WormSizes(stack, worm)
        self.half_face = min(self.half_face, 2.2 * sizes.module)
        self._add_gear_piece(worm.b, sizes.module)
        reach = sizes.worm_radius + ADDENDUM * sizes.module
        self.make_room(reach, reach)

    def build(self, parts: PartList, at: Station, shafts: Mapping[str, Band]) -> None:
        sizes = self._sizes
        wheel = self.member
        module = sizes.module
        shaft = shafts[wheel]
        frame = parts.frame_of(wheel)
        root = root_radius(sizes.teeth) * module
        inner = max(root - module, (root + shaft.inner) / 2)
        slope = sizes.hand * sizes.starts * module / (2 * sizes.worm_radius)
        rim = gear_shapes.worm_wheel_rim(sizes.teeth, module, slope, self.half_face, inner)
        corners = ((inner, -1), (sizes.wheel_radius, -1), (sizes.wheel_radius, 1), (inner, 1))
        smooth = shapes.revolved((radius, side * self.half_face) for radius, side in corners)
        gap_to_worm = turns_to(self.side) + 0.5 / sizes.teeth
        parts.add(SolidPart(rim, frame, at, at, wheel, angle=gap_to_worm, blurred=smooth))
        web = shapes.disc(*shaft, (inner + root) / 2, module)
        parts.add(SolidPart(web, frame, *self._faces(at, 0.98 * self.half_face), wheel))
        parts.anchor(wheel, at, sizes.wheel_radius)


def add_thread(
    parts: PartList,
    member: str,
    at: Station,
    module: float,
    half_length: float,
    hand: int,
    angle: float,
) -> None:
    """Add each start of a worm or a screw. The first is at an `angle`, and `hand` is +1 for the right."""
    starts = parts.stack.axles.mechanism.gears[member]
    radius = gear_shapes.worm_radius(starts, module)
    radii = (0.9 * (radius - DEDENDUM * module), radius)
    corners = ((0, -1), (1, -1), (1, 1), (0, 1))
    smooth = shapes.revolved((radii[out], end * half_length) for out, end in corners)
    thread = gear_shapes.worm_thread(starts, module, hand, half_length)
    frame = parts.frame_of(member)
    for start in range(starts):
        parts.add(
            SolidPart(thread, frame, at, at, member, angle=angle + start / starts, blurred=smooth)
        )
