"""The base class of the layers at which another stack is joined, with its axles across these."""

from gearlab.drawing.solid.layers.layer import SolidLayer
from gearlab.drawing.solid.proportions import Proportions
from gearlab.geometry.solid.cross_links import CrossLink
from gearlab.geometry.solid.space import RigidPose, Station
from gearlab.geometry.solid.stacks import Stack


class CrossingLayer(SolidLayer):
    """One stack's share of a link.

    Its own coordinates have z along its axle, and x towards the gear that it meshes with. `mount` is
    their pose in the link's, and `favoured_side` is where x points unless other axles are there.
    """

    def __init__(
        self,
        stack: Stack,
        proportions: Proportions,
        link: CrossLink,
        member: str,
        mount: RigidPose,
        favoured_side: complex,
    ) -> None:
        super().__init__(stack, proportions)
        self.link = link
        self.member = member
        self._mount = mount
        self.side = stack.free_side(member, favoured_side)

    def link_pose(self, at: Station) -> RigidPose:
        """Return the pose of the link's coordinates in the stack's, if the layer is at a station."""
        own = RigidPose.on_axle(self.stack.centre(self.member), at, self.side)
        return own.then(self._mount.inverse())

    def make_room(self, before: float, after: float) -> None:
        """Keep other layers at least so far from its station."""
        margin = self.proportions.unit
        self.room = (max(self.room[0], before + margin), max(self.room[1], after + margin))
