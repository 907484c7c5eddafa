"""Turning the joints that users write into the engine's parts and a file's entries, and back."""

from collections.abc import Iterable, Iterator
from dataclasses import asdict
from typing import Any, get_args

from gearlab.common import checks, quantities, words
from gearlab.common.errors import GearlabError, quoted
from gearlab.model.joints.belt import Belt
from gearlab.model.joints.bevel import Bevel
from gearlab.model.joints.chain import Chain
from gearlab.model.joints.rack import Rack
from gearlab.model.joints.wheel import Wheel
from gearlab.model.joints.worm import Worm
from gearlab.parts.belt import CrossedBelt, FlexibleDrive, OpenBelt, RollerChain
from gearlab.parts.bevel import BevelMesh
from gearlab.parts.joint import Joint
from gearlab.parts.mechanism import Mechanism
from gearlab.parts.rims.crank import CrankRim
from gearlab.parts.rims.drum import DrumRim
from gearlab.parts.rims.rack import RackRim
from gearlab.parts.rims.rim import Rim
from gearlab.parts.rims.wheel import WheelRim
from gearlab.parts.worm import LeftWorm, RightWorm

MAX_JOINTS = 3 * checks.MAX_GEARS

JointSpec = Belt | Chain | Worm | Bevel | Rack | Wheel
"""A joint as a user writes it."""

_TYPES = {kind.__name__.lower(): kind for kind in get_args(JointSpec)}
_ROUND_RIMS = {"wheel": WheelRim, "drum": DrumRim, "crank": CrankRim}


def as_part(joint: JointSpec) -> Joint | Rim:
    """Return the part for a joint that holds names. They are not yet checked."""
    match joint:
        case Belt(a, b, crossed):
            return CrossedBelt(a, b) if crossed else OpenBelt(a, b)
        case Chain(a, b, pitch=pitch):
            return RollerChain(a, b, pitch=_pitch(pitch))
        case Worm(a, b, hand):
            return LeftWorm(a, b) if hand == "left" else RightWorm(a, b)
        case Bevel(a, b, carrier, facing):
            return BevelMesh(a, b, carrier, facing)
        case Rack(pinion, pitch):
            return RackRim(pinion, _pitch(pitch))
        case Wheel():
            return _ROUND_RIMS[joint.kind](joint.diameter or joint.radius)


def as_written(part: Joint | Rim) -> JointSpec | None:
    """Return the joint that a part was written as. A mesh has none."""
    match part:
        case RollerChain(a, b, pitch=pitch):
            return Chain(a, b, pitch=pitch and quantities.typed(pitch))
        case FlexibleDrive(a, b):
            return Belt(a, b, crossed=part.sign < 0)
        case RightWorm(a, b):
            return Worm(a, b, "left" if part.sign < 0 else "right")
        case BevelMesh(a, b, carrier, facing):
            return Bevel(a, b, carrier, facing)
        case RackRim(member, pitch):
            return Rack(member, pitch and quantities.typed(pitch))
        case WheelRim(member):
            return Wheel(member)
        case DrumRim(member):
            return Wheel(member, kind="drum")
        case CrankRim(member):
            return Wheel(member, kind="crank")
    return None


def joint_specs_of(mechanism: Mechanism) -> tuple[JointSpec, ...]:
    """Return the belts, chains, worms and bevels as they were written, and then what works at rims."""
    parts: list[Joint | Rim] = [*mechanism.others, *mechanism.stated_rims.values()]
    return tuple(filter(None, map(as_written, parts)))


def stored(joints: Iterable[JointSpec]) -> Iterator[dict[str, Any]]:
    """Yield each joint as a train file holds it."""
    for joint in joints:
        options = {name: value for name, value in asdict(joint).items() if value}
        yield {"type": type(joint).__name__.lower(), **options}


def restored(entries: Any) -> Iterator[JointSpec]:
    """Yield the joints in a train file."""
    for entry in checks.items(entries, "joints", MAX_JOINTS):
        try:
            options = dict(entry)
            yield _TYPES[options.pop("type")](**options)
        except GearlabError:
            raise
        except (KeyError, TypeError, ValueError):
            types = words.listed(map(quoted, _TYPES), "or")
            raise GearlabError(
                f'The joint {quoted(entry)} must have a "type", which is {types}, and then only'
                " the arguments of that joint."
            ) from None


def _pitch(pitch: Any) -> quantities.Quantity | None:
    return None if pitch is None else quantities.pitch(pitch, "A pitch")
