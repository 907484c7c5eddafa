"""The reasons why a train has no layout in space. They are found without trying to make one."""

from gearlab.common.graphs import component_roots
from gearlab.geometry.axles import Axles
from gearlab.geometry.solid.cross_links import cross_links
from gearlab.geometry.solid.stacks import stack_roots
from gearlab.parts.belt import FlexibleDrive
from gearlab.parts.bevel import BevelMesh
from gearlab.parts.reducer import ClosedGearbox
from gearlab.parts.worm import RightWorm


def solid_obstacle(axles: Axles) -> str:
    """Return why a train cannot be built, as the end of a sentence. It is empty if nothing is known."""
    mechanism = axles.mechanism
    for joint in mechanism.non_spur_joints:
        if not isinstance(joint, FlexibleDrive | BevelMesh | RightWorm | ClosedGearbox):
            return f"it has no model of a {joint.words.noun}."
    joints = [joint for joint in mechanism.listed_joints if not isinstance(joint, ClosedGearbox)]
    if axles.mesh_faults() or any(axles.axis[j.a] == axles.axis[j.b] for j in joints):
        return "these gears could not mesh like this."
    for joint in joints:
        riding = {axles.carrier_of(end) for end in joint.ends} - {None}
        if riding - {joint.carrier} or (joint.carrier and axles.carrier_of(joint.carrier)):
            return "one of its planets works with more than its own carrier."
        if joint.carrier and isinstance(joint, FlexibleDrive | RightWorm):
            return f"{joint.phrase} is on a carrier."
    if any(map(axles.carrier_of, (*mechanism.internal, *mechanism.rims, *mechanism.reducer_of))):
        return "one of its planets is a ring, or has a wheel or a rack."
    if any(axles.carrier_of(member) for member in mechanism.held):
        return "one of its planets is held."
    if _has_loop_of_crossed_axles(axles):
        return "no way was found to close its loop of bevels or worms."
    return ""


def _has_loop_of_crossed_axles(axles: Axles) -> bool:
    """Return whether the stacks, and the links between them, fail to make trees."""
    stack_of = stack_roots(axles)
    groups = [{stack_of[each] for each in link.members} for link in cross_links(axles, stack_of)]
    stacks = set(stack_of.values())
    trees = set(component_roots(stacks, map(list, groups)).values())
    joins = sum(len(group) - 1 for group in groups)
    return any(len(group) == 1 for group in groups) or joins != len(stacks) - len(trees)
