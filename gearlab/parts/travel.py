"""Which members end a drive in straight motion, and what to say of one that has no size."""

from collections.abc import Iterator

from gearlab.common.errors import GearlabError, quoted
from gearlab.parts.belt import FlexibleDrive, RollerChain
from gearlab.parts.mechanism import Mechanism
from gearlab.parts.rim import RimKind, Travel


def rim_kinds(mechanism: Mechanism) -> dict[str, RimKind]:
    """Return what each rack's pinion and each wheel is. A pulley, having a belt, is not among them."""
    pulleys = {
        end for joint in mechanism.others if isinstance(joint, FlexibleDrive) for end in joint.ends
    }
    wheels: dict[str, RimKind] = {m: "wheel" for m in mechanism.diameters if m not in pulleys}
    return wheels | {member: rim.kind for member, rim in mechanism.rims.items()}


def outputs(mechanism: Mechanism) -> Iterator[tuple[str, RimKind, Travel]]:
    """Yield each rack, drum and wheel that has a size: all that end a drive in straight motion."""
    if mechanism.rims or mechanism.diameters:
        for member, kind in rim_kinds(mechanism).items():
            if kind != "crank" and member in mechanism.travels:
                yield member, kind, mechanism.travels[member]


def sizeless(mechanism: Mechanism, member: str, wanted: str, instead: str) -> GearlabError:
    """Return the error for a `wanted` speed or force at the rim of a member that has no size."""
    joints = [joint for joint in mechanism.others if member in joint.ends]
    if member in mechanism.rims:
        remedy = 'give its rack a pitch, as in pitch="4 mm"'
    elif any(isinstance(joint, RollerChain) for joint in joints):
        remedy = 'give its chain a pitch, as in pitch="0.5 in"'
    else:
        remedy = 'fix a wheel to it, as gl.Wheel("27 in") does in gl.drive'
        if member in mechanism.gears and not joints:
            remedy += ', or give gl.Train a module, as in module="2 mm"'
    mates = (mate for shaft in mechanism.shafts if member in shaft for mate in shaft)
    if mate := next(filter(mechanism.travels.get, mates), None):
        remedy = f"name {quoted(mate)}, which is on its shaft and has a size"
    return GearlabError(f"{member} has no size, so it has no {wanted}. Use {instead}, or {remedy}.")
