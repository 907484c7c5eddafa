"""The bevel gears and worms that join stacks whose axles cross, and how each stack is turned to them."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from typing import TypeVar

from gearlab.common.graphs import breadth_first, component_roots
from gearlab.common.points import turns_to
from gearlab.geometry.axles import Axles
from gearlab.geometry.solid.space import X_AXIS, Y_AXIS, RigidPose, scaled
from gearlab.parts.bevel import BevelMesh
from gearlab.parts.worm import RightWorm

K = TypeVar("K")


@dataclass(eq=False)
class BevelCluster:
    """Two to four bevel gears at right angles, whose cones have one apex.

    Each has a pose whose origin is the apex, and whose z points there from its back.
    """

    joints: list[BevelMesh]
    poses: dict[str, RigidPose]
    views: dict[str, int]  # +1 if a gear's speed is seen from its back, and −1 if from its front.

    @property
    def members(self) -> tuple[str, ...]:
        return tuple(self.poses)

    def mate_of(self, gear: str) -> str:
        """Return a gear that this one meshes with. If there are two, they are alike."""
        return next(joint.other_end(gear) for joint in self.joints if gear in joint.ends)


CrossLink = BevelCluster | RightWorm


def cross_links(axles: Axles, stack_of: Mapping[str, str]) -> list[CrossLink]:
    """Return each worm, and the bevels on fixed axles. Those that cannot share an apex go in pairs."""
    mechanism = axles.mechanism
    joints = {joint.identity: joint for joint in mechanism.non_spur_joints}.values()
    links: list[CrossLink] = [joint for joint in joints if isinstance(joint, RightWorm)]
    bevels = [joint for joint in joints if isinstance(joint, BevelMesh) and not joint.carrier]
    root = component_roots(mechanism.members, (joint.ends for joint in bevels))
    joined = defaultdict(list)
    for joint in bevels:
        joined[root[joint.a]].append(joint)
    for group in joined.values():
        cluster = _cluster(group)
        if _is_buildable(cluster, axles, stack_of):
            links.append(cluster)
        else:
            links += (_cluster([joint]) for joint in group)
    return links


def _views(joint: BevelMesh) -> dict[str, int]:
    return {joint.a: -1 if joint.facing else 1, joint.b: 1}


def _cluster(joints: list[BevelMesh]) -> BevelCluster:
    """Put the gears on the x and y axes in turn, with any second one on an axis facing the first."""
    reached = breadth_first([joints[0].a], ((joint.a, joint.b, None) for joint in joints))
    is_on_x: dict[str, bool] = {}
    poses = {}
    for gear, arrival in reached.items():
        on_x = not (arrival and is_on_x[arrival.source])
        axis, other_axis = (X_AXIS, Y_AXIS) if on_x else (Y_AXIS, X_AXIS)
        poses[gear] = RigidPose(x=other_axis, z=scaled(axis, 1 if on_x in is_on_x.values() else -1))
        is_on_x[gear] = on_x
    views = {gear: view for joint in joints for gear, view in _views(joint).items()}
    return BevelCluster(joints, poses, views)


def _is_buildable(cluster: BevelCluster, axles: Axles, stack_of: Mapping[str, str]) -> bool:
    teeth = axles.mechanism.gears
    poses = cluster.poses
    for joint in cluster.joints:
        is_seen_otherwise = not _views(joint).items() <= cluster.views.items()
        if is_seen_otherwise or poses[joint.a].x == poses[joint.b].x:
            return False
    facing = [(a, b) for a in poses for b in poses if a < b and poses[a].x == poses[b].x]
    for a, b in facing:
        is_one_axis = axles.axis[a] == axles.axis[b] and cluster.views[a] != cluster.views[b]
        is_misplaced = stack_of[a] == stack_of[b] and not is_one_axis
        if teeth[a] != teeth[b] or poses[a] == poses[b] or is_misplaced:
            return False
    return True


def cone_angles(
    teeth: Mapping[K, int], poses: Mapping[K, RigidPose], pairs: Iterable[tuple[K, K]]
) -> tuple[dict[K, float], float]:
    """Return the angles at which bevels round one apex interleave, and the worst misfit, in teeth."""
    pairs = list(pairs)
    angles: dict[K, float] = {}

    def teeth_to(gear: K, mate: K) -> float:
        x, y, _ = poses[gear].local_direction(scaled(poses[mate].z, -1))
        return teeth[gear] * (turns_to(complex(x, y)) - angles[gear])

    def misfit(a: K, b: K) -> float:
        return (teeth_to(a, b) + teeth_to(b, a)) % 1 - 0.5

    def next_to_placed() -> Iterator[tuple[K, K]]:
        ordered = (each for a, b in pairs for each in ((a, b), (b, a)))
        return ((gear, mate) for gear, mate in ordered if mate in angles and gear not in angles)

    for start in teeth:
        angles.setdefault(start, 0)
        while pair := next(next_to_placed(), None):
            gear, mate = pair
            angles[gear] = 0
            angles[gear] = misfit(gear, mate) / teeth[gear]
    return angles, max(abs(misfit(a, b)) for a, b in pairs)
