"""Conversions between the public joints, the engine's parts, and the entries of a train file."""

from collections.abc import Iterable, Iterator
from dataclasses import asdict
from typing import Any, cast, get_args

from gearlab.common import checks, pitches, quantities, words
from gearlab.common.errors import GearlabError, quoted
from gearlab.model.joints.belt import Belt
from gearlab.model.joints.bevel import Bevel
from gearlab.model.joints.chain import Chain
from gearlab.model.joints.rack import Rack
from gearlab.model.joints.reducer import Reducer, read_reduction
from gearlab.model.joints.screw import Screw
from gearlab.model.joints.wheel import Wheel
from gearlab.model.joints.worm import Worm
from gearlab.parts.belt import CrossedBelt, FlexibleDrive, OpenBelt, RollerChain
from gearlab.parts.bevel import BevelMesh
from gearlab.parts.joint import Joint
from gearlab.parts.mechanism import Mechanism
from gearlab.parts.reducer import ClosedGearbox
from gearlab.parts.rims.crank import CrankRim
from gearlab.parts.rims.drum import DrumRim
from gearlab.parts.rims.rack import RackRim
from gearlab.parts.rims.rim import Rim
from gearlab.parts.rims.screw import ScrewRim
from gearlab.parts.rims.wheel import WheelRim
from gearlab.parts.worm import LeftWorm, RightWorm

MAX_JOINTS = 3 * checks.MAX_GEARS

JointSpec = Belt | Chain | Worm | Bevel | Reducer | Rack | Screw | Wheel
"""A joint as a user writes it."""

_SPEC_TYPES = {kind.__name__.lower(): kind for kind in get_args(JointSpec)}
_ROUND_RIMS = {"wheel": WheelRim, "drum": DrumRim, "crank": CrankRim}


def part_of_spec(joint: JointSpec) -> Joint | Rim:
    """Return the part for a joint that should hold names. The caller checks that they are."""
    if isinstance(joint, Rack):
        return RackRim(cast(str, joint.pinion), _optional_pitch(joint.pitch))
    if isinstance(joint, Screw):
        return ScrewRim(cast(str, joint.starts), pitches.read_thread_pitch(joint.pitch))
    if isinstance(joint, Wheel):
        return _ROUND_RIMS[joint.kind](
            cast(str, joint.diameter or joint.radius or joint.circumference)
        )
    a, b = cast(str, joint.a), cast(str, joint.b)
    match joint:
        case Belt():
            pitch = None if joint.pitch is None else pitches.read_belt_pitch(joint.pitch)
            return (CrossedBelt if joint.crossed else OpenBelt)(a, b, None, pitch, _centres(joint))
        case Chain():
            pitch = None if joint.pitch is None else pitches.read_chain_pitch(joint.pitch)
            return RollerChain(a, b, None, pitch, _centres(joint))
        case Reducer():
            return ClosedGearbox(a, b, None, read_reduction(joint.ratio))
        case Worm():
            return LeftWorm(a, b) if joint.hand == "left" else RightWorm(a, b)
        case Bevel():
            return BevelMesh(a, b, joint.carrier, joint.facing)


def spec_of_part(part: Joint | Rim) -> JointSpec | None:
    """Return the joint that a part was written as. A mesh has none."""
    match part:
        case RollerChain(a, b, _, pitch, centres):
            return Chain(a, b, pitch=_text(pitch), centres=_text(centres))
        case FlexibleDrive(a, b, _, pitch, centres):
            return Belt(a, b, part.sign < 0, pitch=_text(pitch), centres=_text(centres))
        case ClosedGearbox(a, b, _, reduction):
            return Reducer(f"{quantities.exact_number(reduction)}:1", a, b)
        case ScrewRim(member, pitch) if pitch:
            return Screw(quantities.exact_text(pitch), member)
        case RightWorm(a, b):
            return Worm(a, b, "left" if part.sign < 0 else "right")
        case BevelMesh(a, b, carrier, facing):
            return Bevel(a, b, carrier, facing)
        case RackRim(member, pitch):
            return Rack(member, _text(pitch))
        case WheelRim(member):
            return Wheel(member)
        case DrumRim(member):
            return Wheel(member, kind="drum")
        case CrankRim(member):
            return Wheel(member, kind="crank")
    return None


def joint_specs_of(mechanism: Mechanism) -> tuple[JointSpec, ...]:
    """Return the belts, chains, worms and bevels as they were written, and then the rims."""
    parts: list[Joint | Rim] = [*mechanism.non_spur_joints, *mechanism.stated_rims.values()]
    specs = (spec_of_part(part) for part in parts)
    return tuple(spec for spec in specs if spec is not None)


def specs_to_json(joints: Iterable[JointSpec]) -> Iterator[dict[str, Any]]:
    """Yield each joint as a train file holds it."""
    for joint in joints:
        options = {name: value for name, value in asdict(joint).items() if value}
        yield {"type": type(joint).__name__.lower(), **options}


def specs_from_json(entries: Any) -> Iterator[JointSpec]:
    """Yield the joints in a train file."""
    for entry in checks.ordered_items(entries, "joints", MAX_JOINTS):
        try:
            options = dict(entry)
            yield _SPEC_TYPES[options.pop("type")](**options)
        except GearlabError:
            raise
        except (KeyError, TypeError, ValueError):
            types = words.listed(map(quoted, _SPEC_TYPES), "or")
            raise GearlabError(
                f'The joint {quoted(entry)} must have a "type", which is {types}, and then only'
                " the arguments of that joint."
            ) from None


def needs_version_3(joint: JointSpec) -> bool:
    """Return whether a joint has anything that a train file of version 2 cannot hold."""
    is_sized_belt = isinstance(joint, Belt) and joint.pitch
    return bool(
        isinstance(joint, Reducer | Screw) or is_sized_belt or getattr(joint, "centres", None)
    )


def _centres(joint: Belt | Chain) -> quantities.Quantity | None:
    return None if joint.centres is None else quantities.read_length(joint.centres, "The centres")


def _text(length: quantities.Quantity | None) -> str | None:
    return quantities.exact_text(length) if length else None


def _optional_pitch(pitch: Any) -> quantities.Quantity | None:
    return None if pitch is None else quantities.read_pitch(pitch, "A pitch")
