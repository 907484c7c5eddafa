"""From the joints that users write to the parts that the engine holds, and back."""

from collections.abc import Collection, Iterable, Iterator, Mapping
from contextlib import suppress
from dataclasses import asdict
from typing import Any, NamedTuple, get_args

from gearlab.common import checks, quantities, words
from gearlab.common.errors import GearlabError, quoted
from gearlab.common.frozen import FrozenDict
from gearlab.model.joints.base import Belt, Bevel, Chain, JointSpec, Rack, Wheel, Worm
from gearlab.parts.belt import CrossedBelt, FlexibleDrive, OpenBelt, RollerChain
from gearlab.parts.bevel import BevelMesh
from gearlab.parts.joint import Joint
from gearlab.parts.mechanism import Mechanism
from gearlab.parts.mesh import Mesh, RingMesh
from gearlab.parts.names import find_gear, find_member, read_name
from gearlab.parts.rim import Rim
from gearlab.parts.worm import LeftWorm, RightWorm

MAX_JOINTS = 3 * checks.MAX_GEARS

_TYPES = {kind.__name__.lower(): kind for kind in get_args(JointSpec)}


class JointMembers(NamedTuple):
    """The members that a joint may name."""

    gears: Collection[str]
    rings: Collection[str]
    wheels: Collection[str]  # Those with a diameter.


def read_joints(
    meshes: Any, joints: Any, sized: JointMembers
) -> tuple[tuple[Joint, ...], Mapping[str, Rim]]:
    """Return the parts for `meshes` and `joints`. Either list may hold what belongs in the other."""
    entries = checks.entries(meshes, "meshes", MAX_JOINTS)
    entries += checks.entries(
        [joints] if isinstance(joints, JointSpec) else joints, "joints", MAX_JOINTS
    )
    # Plain pairs are let through whole, since a long train has a great many of them.
    if not sized.rings and set(map(type, entries)) == {tuple}:
        with suppress(TypeError, ValueError):
            gears = sized.gears
            plain = [Mesh(a, b) for a, b in entries if a in gears and b in gears and a != b]
            if len(plain) == len(entries):
                return tuple(plain), FrozenDict()
    listed, rims = [], dict[str, Rim]()
    for entry in entries:
        part = as_part(entry) if isinstance(entry, JointSpec) else entry
        if not isinstance(part, Rim):
            listed.append(_checked(part if isinstance(part, Joint) else _mesh(part), sized))
        elif rims.setdefault((rim := _checked_rim(part, sized)).member, rim) != rim:
            raise GearlabError(f"{rim.member} is given two different {rim.kind}s. Keep one.")
    return tuple(listed), FrozenDict(each for each in rims.items() if each[1].kind != "wheel")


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
            return Rim(pinion, "rack", _pitch(pitch))
        case Wheel():
            return Rim(joint.diameter or joint.radius, joint.kind)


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
        case Rim(member, "rack", pitch):
            return Rack(member, pitch and quantities.typed(pitch))
        case Rim(member, kind) if kind != "rack":
            return Wheel(member, kind=kind)
    return None


def stages_of(mechanism: Mechanism) -> tuple[JointSpec, ...]:
    """Return the belts, chains, worms and bevels as they were written, and then what works at rims."""
    parts: list[Joint | Rim] = [*mechanism.others, *mechanism.rims.values()]
    return tuple(filter(None, map(as_written, parts)))


def check_bevel_planets(mechanism: Mechanism) -> None:
    """Refuse a joint that would take a bevel planet's spin on its pin for a speed in the frame."""
    carried = [j for j in mechanism.others if isinstance(j, BevelMesh) and j.carrier]
    if not (pinned := {joint.b: joint.carrier for joint in carried}):
        return
    order = 'In a Bevel on a carrier, name the planet second, as in gl.Bevel("side", "planet", …).'
    for joint in mechanism.joints:
        for planet in filter(pinned.get, joint.members):
            if joint.rigid:
                is_sound = pinned.get(joint.a) == pinned.get(joint.b)
            else:
                is_second = isinstance(joint, BevelMesh) and planet == joint.b
                is_sound = is_second and joint.carrier == pinned[planet]
            if not is_sound:
                raise GearlabError(
                    f"{planet} is a bevel planet, which spins on a pin in {pinned[planet]}, so it"
                    f" cannot also be in {joint.phrase}. {order}"
                )
    for planet in filter(pinned.get, mechanism.rims):
        raise GearlabError(f"{planet} is a bevel planet, so it cannot also run on a rack.")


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


def _mesh(entry: Any) -> Mesh:
    names = checks.items(entry, 'Each mesh, as in meshes=[("A", "B")],')
    if len(names) not in (2, 3):
        raise GearlabError(
            f"Mesh ({', '.join(map(quoted, names[:4]))}) must name two gears, and then their carrier"
            " if they have one."
        )
    return Mesh(*names[:2], *map(read_name, names[2:]))


def _checked(joint: Joint, sized: JointMembers) -> Joint:
    gears, rings, wheels = sized
    names = joint.ends if joint.carrier is None else (*joint.ends, joint.carrier)
    what = f"{words.capitalised(joint.words.noun)} ({', '.join(map(quoted, names))})"
    a, b = (_end(joint, name, sized, what) for name in joint.ends)
    if a == b:
        different = "pulleys" if a in wheels else "gears"
        raise GearlabError(
            f"{what} meshes {quoted(a)} with itself. Name two different {different}."
        )
    if (a in gears) != (b in gears):
        raise GearlabError(
            f"{what} joins a gear to a pulley. Give both a diameter or, for a toothed belt, both teeth."
        )
    if a in rings and b in rings:
        raise GearlabError(f"{what} joins two internal gears. A ring needs an external gear.")
    carrier = None if joint.carrier is None else read_name(joint.carrier)
    if carrier in (a, b):
        raise GearlabError(f"{what} has a gear as its own carrier. Give the carrier a name.")
    if not isinstance(joint, Mesh):
        if ring := next((end for end in (a, b) if end in rings and as_written(joint)), None):
            raise GearlabError(
                f"{what} names the ring {ring}, whose teeth point inward. Add another gear for it,"
                " and put the two on one shaft."
            )
        return joint.renamed({joint.a: a, joint.b: b}.__getitem__)
    if a in rings or b in rings:
        return RingMesh(a, b, carrier, ring_first=a in rings)
    return Mesh(a, b, carrier)


def _end(joint: Joint | Rim, name: Any, sized: JointMembers, what: str) -> str:
    """Return the member that is at one end of a joint."""
    gears, _, wheels = sized
    takes_pulleys = isinstance(joint, OpenBelt | CrossedBelt)
    if isinstance(name, str) and name in wheels:
        if takes_pulleys:
            return name
        raise GearlabError(
            f"{what} names {quoted(name)}, which has a diameter but no teeth. Only a belt can run on"
            " it. To fix it to a gear, list the two in shafts. For a gear that is known only by its"
            " size, give it teeth in proportion."
        )
    if isinstance(name, str) and name in gears:
        return name
    if not isinstance(joint, Mesh):
        with suppress(GearlabError):
            quantities.length(name, what)
            what = f"In gl.Train a joint takes names, and in gl.drive it takes sizes. {what}"
    if takes_pulleys and wheels:
        return find_member(name, [*wheels, *gears], what)
    return find_gear(name, gears, what)


def _checked_rim(rim: Rim, sized: JointMembers) -> Rim:
    if rim.kind == "rack":
        pinion = _end(rim, rim.member, sized, "A rack")
        if pinion in sized.rings:
            raise GearlabError(f"A rack names the ring {pinion}. It needs an external gear.")
        return rim._replace(member=pinion)
    if not (isinstance(rim.member, str) and rim.member in sized.wheels):
        raise GearlabError(
            f"A {rim.kind} names {quoted(rim.member)}, which is not in diameters. In gl.Train, give"
            ' its size there, as in diameters={"drum": "20 cm"}, and give gl.Wheel its name.'
        )
    return rim
