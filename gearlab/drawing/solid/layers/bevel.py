"""A layer with a bevel gear on a fixed axle, or with two that face each other."""

from collections.abc import Mapping

from gearlab.common import words
from gearlab.common.points import turns_to
from gearlab.drawing.solid import shapes
from gearlab.drawing.solid.gear_shapes import BevelShape
from gearlab.drawing.solid.layers.crossing import CrossingLayer
from gearlab.drawing.solid.layers.layer import Band, PieceSize
from gearlab.drawing.solid.parts import PartList, SolidPart, TurningFrame
from gearlab.drawing.solid.proportions import Proportions
from gearlab.geometry.shafts.routing import LayerPiece
from gearlab.geometry.shafts.wiring import LEFT, RIGHT
from gearlab.geometry.solid.cross_links import BevelCluster, cone_angles
from gearlab.geometry.solid.space import Z_AXIS, RigidPose, Station, scaled
from gearlab.geometry.solid.stacks import Stack

MAX_MISFIT = 0.03  # Of a tooth.


class BevelLayer(CrossingLayer):
    """The gears of a cluster that are in one stack. Its station is their apex."""

    def __init__(self, stack: Stack, proportions: Proportions, cluster: BevelCluster) -> None:
        self._gears = [gear for gear in cluster.members if gear in stack.members]
        first = self._gears[0]
        pose = cluster.poses[first]
        mount = pose._replace(z=scaled(pose.z, cluster.views[first]))
        super().__init__(stack, proportions, cluster, first, mount, favoured_side=-1)
        mechanism = stack.axles.mechanism
        teeth = {gear: mechanism.gears[gear] for gear in cluster.members}
        module = float(mechanism.module_of(cluster.members[0]) / mechanism.module)
        mate_teeth = teeth[cluster.mate_of(first)]
        self._shape = BevelShape(teeth[first], module, mate_teeth * module / 2)
        self._views = cluster.views
        pairs = (joint.ends for joint in cluster.joints)
        self._angles, misfit = cone_angles(teeth, cluster.poses, pairs)
        if misfit > MAX_MISFIT:
            self.notes.append(f"The teeth of {words.listed(teeth)} cannot all interleave.")
        for gear in self._gears:
            size = cone_size(gear, self._shape, self._views[gear], is_alone=len(self._gears) == 1)
            self.pieces[stack.hub_of(gear)].append(size)
        reach = max(-self._shape.back, (mate_teeth / 2 + 1) * module)
        self.make_room(reach, reach)

    @property
    def back_wall(self) -> int | None:
        """The side that its gear has its back to, if it has only one gear."""
        return None if len(self._gears) > 1 else -self._views[self.member]

    def build(self, parts: PartList, at: Station, shafts: Mapping[str, Band]) -> None:
        for gear in self._gears:
            view = self._views[gear]
            angle = self._angles[gear] + view * turns_to(self.side)
            add_cone(parts, gear, self._shape, view, at, shafts[gear], angle)


def cone_size(gear: str, shape: BevelShape, view: int, is_alone: bool) -> PieceSize:
    """Return the size of a bevel on a stack's axis. Unless it is alone, a shaft meets only its back."""
    sides = (LEFT, RIGHT) if is_alone else (-view,)
    back, front = view * shape.back, view * shape.front
    faces = (min(back, front), max(back, front))
    return PieceSize(LayerPiece("hub", gear, sides), shape.bore_limit, shape.outer, faces)


def cone_pose(view: int) -> RigidPose:
    """Return the pose of a bevel on a stack's axis, whose speed is seen from its back or its front."""
    return RigidPose(z=scaled(Z_AXIS, view))


def add_cone(
    parts: PartList,
    gear: str,
    shape: BevelShape,
    view: int,
    apex: Station,
    shaft: Band,
    angle: float,
) -> None:
    """Add a bevel on a stack's axis."""
    frame = TurningFrame(parts.frame_of(gear), RigidPose.on_axle(0, apex).then(cone_pose(view)))
    origin = Station(0)
    inner = shaft.inner
    web = shapes.disc(*shaft, 0.99 * shape.bore_limit, shape.module)
    if len(web.holes) > 2:  # It is large enough to have spokes.
        inner = 0.95 * shape.bore_limit
        parts.parts.append(SolidPart(web, frame, Station(shape.back), Station(shape.front), gear))
    smooth = shape.smooth(inner)
    toothed = shape.toothed(inner)
    parts.parts.append(SolidPart(toothed, frame, origin, origin, gear, angle=angle, blurred=smooth))
    ends = [apex.plus(view * z) for z in toothed.ends]
    parts.occupy(gear, parts.stack.centre(gear), (shaft.inner, shape.outer), ends)
    parts.anchor(gear, apex.plus(view * shape.back), 0.9 * shape.radius)
