"""The diagnosis of a jam: the loop or path that causes it, and the message that explains it.

The equations are eliminated in a fixed order until some contradict each other. Gears that only lead
to the contradiction are dropped, and any mesh that cuts across it is tried as a shortcut. What is
left is either a loop, which locks whatever drives it, or a path between given speeds.
"""

from collections import Counter
from collections.abc import Mapping
from fractions import Fraction
from typing import NamedTuple

from gearlab.common import words
from gearlab.parts.joint import Equation, Joint
from gearlab.parts.mechanism import Mechanism
from gearlab.parts.mesh import Mesh
from gearlab.parts.shaft import Shaft
from gearlab.solving.elimination import Elimination
from gearlab.solving.equations import breadth_first, equations_by_member
from gearlab.solving.solver import solve
from gearlab.solving.speed_units import SpeedUnits


class Jam(NamedTuple):
    """A contradiction from which no member can be left out."""

    members: tuple[str, ...]  # In order, round the loop or along the path.
    message: str
    couplings: tuple[str, ...] = ()  # The clutches and brakes to blame, in a transmission.
    attempt: "AttemptedSpeeds | None" = None  # The speeds that the message quotes, if any.


class ConflictingSpeed(NamedTuple):
    """The second speed that a jammed train asks of a member, by way of a neighbour."""

    member: str
    speed: Fraction
    source: str


class AttemptedSpeeds(NamedTuple):
    """The speeds that a train tries to take, and in a jam the one that contradicts them."""

    speeds: Mapping[str, Fraction]
    conflict: ConflictingSpeed | None


class _Contradiction(NamedTuple):
    """Equations and given speeds that cannot all hold."""

    equations: list[Equation]
    given: dict[str, Fraction]  # Empty for a loop, which locks whatever drives it.


def find_jam(mechanism: Mechanism, given: Mapping[str, Fraction], speed_units: SpeedUnits) -> Jam:
    """Return the reason why a mechanism cannot take the `given` speeds."""
    laws = [(joint, _canonical(joint.equation(mechanism.sizes))) for joint in mechanism.joints]
    # Sorted, so that the loop that gets the blame does not depend on how the train was listed.
    equations = sorted({equation for _, equation in laws})
    clash = _first_contradiction(equations, dict(sorted(given.items())))
    assert clash is not None
    while shorter := _shorter_contradiction(equations, clash):
        clash = shorter
    used = set(clash.equations)
    # A member that only shares a shaft with the others plays no part.
    geared = {equation for joint, equation in laws if not joint.rigid} & used
    involved = {member for members, _ in geared for member in members} | set(clash.given)
    in_order = _members_in_order(clash, _first_member(clash, mechanism.driver))
    members = tuple(member for member in in_order if member in involved)
    joints = [joint for joint, equation in laws if equation in used]
    other_joints = [joint for joint in joints if not isinstance(joint, Mesh | Shaft)]
    if clash.given:
        return Jam(members, _explain_path(clash, members, other_joints, speed_units))
    return Jam(members, _explain_loop(clash, members, other_joints))


def _first_member(clash: _Contradiction, driver: str) -> str:
    """Return the member that a message starts from: the driver, or else a driven one, if it can."""
    if not clash.given:
        members = _members(clash)
        return driver if driver in members else min(members, key=words.name_sort_key)
    if driver in clash.given:
        return driver
    return min(
        clash.given, key=lambda member: (clash.given[member] == 0, words.name_sort_key(member))
    )


def _canonical(equation: Equation) -> Equation:
    """Return an equation with its two ends in order of name, and its first weight positive."""
    (a, b, *carrier), weights = equation
    if b < a:
        a, b = b, a
        weights = (weights[1], weights[0], *weights[2:])
    sign = 1 if weights[0] > 0 else -1
    return (a, b, *carrier), tuple(sign * weight for weight in weights)


def _members(clash: _Contradiction) -> set[str]:
    return {member for members, _ in clash.equations for member in members} | set(clash.given)


def _first_contradiction(
    equations: list[Equation], given: dict[str, Fraction]
) -> _Contradiction | None:
    """Return the first contradiction met going outward from the given speeds, if there is one."""
    system = Elimination()
    for member, speed in given.items():
        system.fix_speed(member, speed)
    for equation in breadth_first(equations, given):
        found = system.add(equation)
        if found:
            break
    else:
        return None
    links = [equation for equation in found if len(equation[0]) > 1]
    # Gears that only lead the drive to a loop that locks itself are bystanders.
    loop = _Contradiction(_without_tails(links), {})
    undriven = solve(loop.equations, {})
    if loop.equations and undriven and len(undriven.values) == len(_members(loop)):
        return loop
    fixed = [members[0] for members, _ in found if len(members) == 1]
    return _Contradiction(links, {member: given[member] for member in fixed})


def _without_tails(equations: list[Equation]) -> list[Equation]:
    """Drop each equation with a member that no other one mentions, until none is left to drop."""
    mentioning = equations_by_member(equations)
    mentions = Counter({member: len(found) for member, found in mentioning.items()})
    kept = dict.fromkeys(equations)
    ends = [member for member, count in mentions.items() if count == 1]
    for end in ends:
        for equation in mentioning[end]:
            if equation in kept:
                del kept[equation]
                mentions.subtract(equation[0])
                ends += [member for member in equation[0] if mentions[member] == 1]
    return list(kept)


def _shorter_contradiction(
    equations: list[Equation], clash: _Contradiction
) -> _Contradiction | None:
    """Return a clash of fewer members, if a mesh that cuts across this one allows it."""
    members = _members(clash)
    used = set(clash.equations)
    mentioning = equations_by_member(clash.equations)
    inside = [equation for equation in equations if members.issuperset(equation[0])]
    shortcuts = [equation for equation in inside if equation not in used]
    for ends, _ in shortcuts:
        given = clash.given or {ends[0]: Fraction(1)}
        neighbours = {member for end in ends for link in mentioning[end] for member in link[0]}
        for dropped in sorted(neighbours):
            links = [link for link in inside if dropped not in link[0]]
            speeds = {member: speed for member, speed in given.items() if member != dropped}
            if shorter := _first_contradiction(links, speeds):
                return shorter
    return None


def _members_in_order(clash: _Contradiction, first: str) -> list[str]:
    """Return the members depth first, which is their order along a plain loop or path."""
    mentioning = equations_by_member(clash.equations)
    order: dict[str, None] = {}
    stack = [first]
    while stack:
        member = stack.pop()
        if member not in order:
            order[member] = None
            neighbours = {other for members, _ in mentioning[member] for other in members}
            stack += sorted(neighbours, key=words.name_sort_key, reverse=True)
    return list(order)


def _other_joints_note(joints: list[Joint], of_direction: bool) -> str:
    """Return what the joints that are not spur meshes have to do with a jam, after a space."""
    if not joints:
        return ""
    laws = dict.fromkeys(j.words.direction if of_direction else j.words.law for j in joints)
    phrases = words.listed((joint.phrase for joint in joints), most=3)
    return " ".join([f" It runs through {phrases}.", *laws])


def _explain_loop(clash: _Contradiction, members: tuple[str, ...], joints: list[Joint]) -> str:
    names = words.listed(members)
    # The first weight is positive, so a positive second one makes the ends turn opposite ways.
    flips = sum(1 for _, weights in clash.equations if weights[1] > 0)
    has_carrier = any(len(weights) != 2 for _, weights in clash.equations)
    if flips % 2 and not has_carrier:
        reversals = words.counted(flips, "time")
        return (
            f"The directions clash: round the loop of {names}, the direction reverses {reversals}."
            f" That is an odd number, so {members[0]} would have to turn both ways at once."
            + _other_joints_note(joints, of_direction=True)
        )
    return (
        f"The speeds clash: the ratios round the loop of {names} do not multiply to 1,"
        f" so {members[0] if joints else 'a gear in it'} would have to turn at two speeds at once."
        + _other_joints_note(joints, of_direction=False)
    )


def _explain_path(
    clash: _Contradiction, members: tuple[str, ...], joints: list[Joint], speed_units: SpeedUnits
) -> str:
    # The member that gets the blame is the last on the path, and a held one if there is any.
    *causes, last = sorted(clash.given, key=lambda m: (clash.given[m] == 0, members.index(m)))
    solution = solve(clash.equations, {member: clash.given[member] for member in causes})
    assert solution is not None
    wanted = clash.given[last]
    forced = solution.values[last]
    opposed = wanted * forced < 0
    asked = (
        f"is given the speed {speed_units.format_given(last, wanted)}"
        if wanted
        else "is held still"
    )
    made = speed_units.format_long(forced) if speed_units.unit else speed_units.format_short(forced)
    return (
        f"The {'directions' if opposed else 'speeds'} clash: {last} {asked}, but the path through"
        f" {words.listed(members)} makes its speed {made}."
        + _other_joints_note(joints, of_direction=opposed)
    )


def held_but_driven_jam(member: str, speed: Fraction, speed_units: SpeedUnits) -> Jam:
    """Return the jam of a member that is fixed to the frame and also given a speed."""
    message = (
        f"The speeds clash: {member} is held still, but is given the speed"
        f" {speed_units.format_given(member, speed)}. To drive it, make the train without holding it."
    )
    return Jam((member,), message)
