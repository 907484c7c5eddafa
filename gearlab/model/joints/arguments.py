"""The readers of the `meshes` and `joints` of `gl.Train`, which check the members that they name."""

from collections.abc import Collection, Iterable, Mapping
from contextlib import suppress
from dataclasses import replace
from itertools import chain
from typing import Any, NamedTuple

from gearlab.common import checks, quantities, words
from gearlab.common.errors import GearlabError, quoted
from gearlab.common.frozen import FrozenDict
from gearlab.model.joints.conversion import JointSpec, part_of_spec, spec_of_part
from gearlab.parts.belt import CrossedBelt, FlexibleDrive, OpenBelt
from gearlab.parts.bevel import BevelMesh
from gearlab.parts.joint import Joint
from gearlab.parts.mechanism import Mechanism
from gearlab.parts.mesh import Mesh, RingMesh
from gearlab.parts.names import find_gear, find_member, read_name
from gearlab.parts.reducer import ClosedGearbox
from gearlab.parts.rims.rim import PitchedRim, Rim, RoundRim
from gearlab.parts.rims.wheel import WheelRim


class JointMembers(NamedTuple):
    """The members that a joint may name."""

    gears: Collection[str]
    rings: Collection[str]
    wheels: Collection[str]  # Those with a diameter.


def read_joints(
    meshes: Iterable[Any], joints: Iterable[Any], members: JointMembers
) -> tuple[tuple[Joint, ...], Mapping[str, Rim]]:
    """Return the parts for `meshes` and `joints`. Either list may hold what belongs in the other."""
    entries = (*meshes, *joints)
    # A fast path for plain pairs, since a long train has a great many of them.
    if not members.rings and set(map(type, entries)) == {tuple}:
        with suppress(TypeError, ValueError):
            gears = members.gears
            plain = [Mesh(a, b) for a, b in entries if a in gears and b in gears and a != b]
            if len(plain) == len(entries):
                return tuple(plain), FrozenDict()
    listed: list[Joint] = []
    rims: dict[str, Rim] = {}
    for entry in entries:
        part = part_of_spec(entry) if isinstance(entry, JointSpec) else entry
        if isinstance(part, ClosedGearbox):
            listed.append(_checked_reducer(part, members, listed))
            continue
        if not isinstance(part, Rim):
            joint = part if isinstance(part, Joint) else _read_mesh(part)
            listed.append(_checked_joint(joint, members))
            continue
        rim = _checked_rim(part, members)
        if rims.setdefault(rim.member, rim) != rim:
            raise GearlabError(f"{rim.member} is given two different {rim.words.noun}s. Keep one.")
    for joint in listed if rims else ():
        for rim in filter(None, map(rims.get, joint.ends)):
            if isinstance(rim, PitchedRim) and rim.is_thread:
                raise GearlabError(
                    f"{rim.member} is a screw, so it cannot also be in {joint.phrase}. Add a gear for"
                    " that, and put the two on one shaft."
                )
    # Whatever has a diameter and no belt is a plain wheel, whether or not that is stated.
    stated = {member: rim for member, rim in rims.items() if not isinstance(rim, WheelRim)}
    return tuple(listed), FrozenDict(stated)


def check_bevel_planets(mechanism: Mechanism) -> None:
    """Refuse a joint that would take a bevel planet's spin on its pin for a speed in the frame."""
    carried = [j for j in mechanism.non_spur_joints if isinstance(j, BevelMesh) and j.carrier]
    carrier_of = {joint.b: joint.carrier for joint in carried}
    if not carrier_of:
        return
    order = 'In a Bevel on a carrier, name the planet second, as in gl.Bevel("side", "planet", …).'
    for joint in mechanism.joints:
        for planet in joint.members:
            if planet not in carrier_of:
                continue
            if joint.rigid:
                is_allowed = carrier_of.get(joint.a) == carrier_of.get(joint.b)
            else:
                is_second = isinstance(joint, BevelMesh) and planet == joint.b
                is_allowed = is_second and joint.carrier == carrier_of[planet]
            if not is_allowed:
                raise GearlabError(
                    f"{planet} is a bevel planet, which spins on a pin in {carrier_of[planet]}, so it"
                    f" cannot also be in {joint.phrase}. {order}"
                )
    for member, rim in mechanism.stated_rims.items():
        if member in carrier_of:
            noun = rim.words.noun
            raise GearlabError(f"{member} is a bevel planet, so it cannot also run on a {noun}.")


def _read_mesh(entry: Any) -> Mesh:
    names = checks.ordered_items(entry, 'Each mesh, as in meshes=[("A", "B")],')
    if len(names) not in (2, 3):
        raise GearlabError(
            f"Mesh ({', '.join(map(quoted, names[:4]))}) must name two gears, and then their carrier"
            " if they have one."
        )
    return Mesh(*names[:2], *map(read_name, names[2:]))


def _checked_joint(joint: Joint, members: JointMembers) -> Joint:
    gears, rings, wheels = members
    names = joint.ends if joint.carrier is None else (*joint.ends, joint.carrier)
    what = f"{words.capitalised(joint.words.noun)} ({', '.join(map(quoted, names))})"
    a, b = (_find_end(joint, name, members, what) for name in joint.ends)
    if a == b:
        different = "pulleys" if a in wheels else "gears"
        raise GearlabError(
            f"{what} meshes {quoted(a)} with itself. Name two different {different}."
        )
    if (a in gears) != (b in gears):
        raise GearlabError(
            f"{what} joins a gear to a pulley. Give both a diameter or, for a toothed belt, both teeth."
        )
    if isinstance(joint, FlexibleDrive) and joint.pitch and a in wheels:
        raise GearlabError(f"{what} has a pitch, so its pulleys have teeth. List them in gears.")
    if isinstance(joint, FlexibleDrive) and joint.centres and a in gears and not joint.pitch:
        raise GearlabError(
            f"{what} has centres, so it needs a pitch, which sets its pulleys' sizes."
        )
    if a in rings and b in rings:
        raise GearlabError(f"{what} joins two internal gears. A ring needs an external gear.")
    carrier = None if joint.carrier is None else read_name(joint.carrier)
    if carrier in (a, b):
        raise GearlabError(f"{what} has a gear as its own carrier. Give the carrier a name.")
    if not isinstance(joint, Mesh):
        ring = a if a in rings else b
        if ring in rings and spec_of_part(joint):
            raise GearlabError(
                f"{what} names the ring {ring}, whose teeth point inward. Add another gear for it,"
                " and put the two on one shaft."
            )
        return joint.with_ends_renamed({joint.a: a, joint.b: b}.__getitem__)
    if a in rings or b in rings:
        return RingMesh(a, b, carrier, ring_first=a in rings)
    return Mesh(a, b, carrier)


def _checked_reducer(reducer: ClosedGearbox, members: JointMembers, earlier: list[Joint]) -> Joint:
    """Return a reducer, whose input and output must be new members."""
    if reducer.a is None or reducer.b is None:
        raise GearlabError(
            'In gl.Train, a Reducer names its shafts, as in gl.Reducer("20:1", "in", "out").'
        )
    a, b = map(read_name, reducer.ends)
    others = (joint.ends for joint in earlier if isinstance(joint, ClosedGearbox))
    taken = {*members.gears, *members.wheels, *chain.from_iterable(others)}
    if a == b or not taken.isdisjoint((a, b)):
        raise GearlabError(
            f"A Reducer's input and output, {quoted(a)} and {quoted(b)}, are two new members. Give them"
            " names of their own, and fix them to others with shafts=."
        )
    return reducer


def _find_end(joint: Joint | Rim, name: Any, members: JointMembers, what: str) -> str:
    """Return the member that is at one end of a joint."""
    gears, _, wheels = members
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
            quantities.read_length(name, what)
            what = f"In gl.Train a joint takes names, and in gl.drive it takes sizes. {what}"
    if takes_pulleys and wheels:
        return find_member(name, [*wheels, *gears], what)
    return find_gear(name, gears, what)


def _checked_rim(rim: Rim, members: JointMembers) -> Rim:
    noun = rim.words.noun
    if not isinstance(rim, RoundRim):
        pinion = _find_end(rim, rim.member, members, f"A {noun}")
        if pinion in members.rings:
            raise GearlabError(f"A {noun} names the ring {pinion}. It needs an external gear.")
        return replace(rim, member=pinion)
    if not (isinstance(rim.member, str) and rim.member in members.wheels):
        raise GearlabError(
            f"A {noun} names {quoted(rim.member)}, which is not in diameters. In gl.Train, give"
            ' its size there, as in diameters={"drum": "20 cm"}, and give gl.Wheel its name.'
        )
    return rim
