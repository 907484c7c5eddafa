"""Finding the loop or path that is to blame for a jam."""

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
from gearlab.solving.equations import by_member, outward
from gearlab.solving.solver import solve
from gearlab.solving.speed_units import SpeedUnits


class Jam(NamedTuple):
    """A contradiction from which no member can be left out."""

    members: tuple[str, ...]  # In order, round the loop or along the path.
    message: str
    couplings: tuple[str, ...] = ()  # The clutches and brakes to blame, in a transmission.
    attempt: "AttemptedSpeeds | None" = (
        None  # What the message tells of, if it tells of any speeds.
    )


class ConflictingSpeed(NamedTuple):
    """The second speed that a jammed train asks of a member, by way of a neighbour."""

    member: str
    speed: Fraction
    source: str


class AttemptedSpeeds(NamedTuple):
    """The speeds that a train tries to take, and in a jam the one that contradicts them."""

    speeds: Mapping[str, Fraction]
    demand: ConflictingSpeed | None


class _Contradiction(NamedTuple):
    equations: list[Equation]
    given: dict[str, Fraction]  # Empty for a loop, which locks whatever drives it.


def find_jam(mechanism: Mechanism, given: Mapping[str, Fraction], speed_units: SpeedUnits) -> Jam:
    """Return the reason why a mechanism cannot take the `given` speeds."""
    laws = [(joint, _canonical(joint.equation(mechanism.sizes))) for joint in mechanism.joints]
    geared = {equation for joint, equation in laws if not joint.rigid}
    # Sorted, so that the loop that gets the blame does not depend on how the train was listed.
    equations = sorted({equation for _, equation in laws})
    clash = _isolate(equations, dict(sorted(given.items())))
    assert clash is not None
    while shorter := _shortcut(equations, clash):
        clash = shorter
    # A member that only shares a shaft with the others plays no part.
    active = {m for equation in clash.equations if equation in geared for m in equation[0]}
    first = mechanism.driver if mechanism.driver in _members(clash) else None
    if clash.given and first not in clash.given:
        first = min(clash.given, key=lambda member: (not given[member], words.by_name(member)))
    members = tuple(m for m in _walk(clash, first) if m in active or m in clash.given)
    used = set(clash.equations)
    joints = [j for j, equation in laws if equation in used and not isinstance(j, Mesh | Shaft)]
    if clash.given:
        return Jam(members, _explain_path(clash, members, joints, speed_units))
    return Jam(members, _explain_loop(clash, members, joints))


def _canonical(equation: Equation) -> Equation:
    (a, b, *carrier), weights = equation
    if b < a:
        a, b, weights = b, a, (weights[1], weights[0], *weights[2:])
    sign = 1 if weights[0] > 0 else -1
    return (a, b, *carrier), tuple(sign * weight for weight in weights)


def _members(clash: _Contradiction) -> set[str]:
    return {member for members, _ in clash.equations for member in members} | set(clash.given)


def _isolate(equations: list[Equation], given: dict[str, Fraction]) -> _Contradiction | None:
    """Return the first contradiction met going outward from the given speeds, if there is one."""
    system = Elimination()
    for member, speed in given.items():
        system.give(member, speed)
    found = next(filter(None, map(system.add, outward(equations, given))), None)
    if found is None:
        return None
    links = [equation for equation in found if len(equation[0]) > 1]
    # Gears that only lead the drive to a loop that locks itself are bystanders.
    loop = _Contradiction(_without_tails(links), {})
    unforced = solve(loop.equations, {})
    if loop.equations and unforced and len(unforced.speeds) == len(_members(loop)):
        return loop
    return _Contradiction(links, {name: given[name] for (name, *rest), _ in found if not rest})


def _without_tails(equations: list[Equation]) -> list[Equation]:
    """Drop each equation with a member that no other one mentions, until none is left to drop."""
    touching = by_member(equations)
    mentions = Counter({member: len(found) for member, found in touching.items()})
    kept = dict.fromkeys(equations)
    ends = [member for member, count in mentions.items() if count == 1]
    for end in ends:
        for equation in touching[end]:
            if equation in kept:
                del kept[equation]
                mentions.subtract(equation[0])
                ends += [member for member in equation[0] if mentions[member] == 1]
    return list(kept)


def _shortcut(equations: list[Equation], clash: _Contradiction) -> _Contradiction | None:
    """Return a clash of fewer members, if a mesh that cuts across this one allows it."""
    members, used, touching = _members(clash), set(clash.equations), by_member(clash.equations)
    inside = [equation for equation in equations if members.issuperset(equation[0])]
    for ends, _ in (equation for equation in inside if equation not in used):
        given = clash.given or {ends[0]: Fraction(1)}
        beside = {member for end in ends for link in touching[end] for member in link[0]}
        for dropped in sorted(beside):
            rest = {member: speed for member, speed in given.items() if member != dropped}
            if shorter := _isolate([link for link in inside if dropped not in link[0]], rest):
                return shorter
    return None


def _walk(clash: _Contradiction, first: str | None) -> list[str]:
    """Return the members depth first, which is their order along a plain loop or path."""
    touching = by_member(clash.equations)
    order: dict[str, None] = {}
    stack = [first or min(_members(clash), key=words.by_name)]
    while stack:
        if (member := stack.pop()) not in order:
            order[member] = None
            beside = {other for members, _ in touching[member] for other in members}
            stack += sorted(beside, key=words.by_name, reverse=True)
    return list(order)


def _in_their_words(joints: list[Joint], of_direction: bool) -> str:
    """Return what the joints that are not spur meshes have to do with a jam, after a space."""
    if not joints:
        return ""
    laws = dict.fromkeys(j.words.turning if of_direction else j.words.law for j in joints)
    return " ".join(
        [f" It runs through {words.listed((j.phrase for j in joints), most=3)}.", *laws]
    )


def _explain_loop(clash: _Contradiction, members: tuple[str, ...], joints: list[Joint]) -> str:
    names = words.listed(members)
    flips = sum(weights[1] > 0 for _, weights in clash.equations)
    if flips % 2 and all(len(weights) == 2 for _, weights in clash.equations):
        reversals = words.counted(flips, "time")
        return (
            f"The directions clash: round the loop of {names}, the direction reverses {reversals}."
            f" That is an odd number, so {members[0]} would have to turn both ways at once."
            + _in_their_words(joints, of_direction=True)
        )
    return (
        f"The speeds clash: the ratios round the loop of {names} do not multiply to 1,"
        f" so {members[0] if joints else 'a gear in it'} would have to turn at two speeds at once."
        + _in_their_words(joints, of_direction=False)
    )


def _explain_path(
    clash: _Contradiction, members: tuple[str, ...], joints: list[Joint], speed_units: SpeedUnits
) -> str:
    *causes, last = sorted(clash.given, key=lambda m: (not clash.given[m], members.index(m)))
    solution = solve(clash.equations, {member: clash.given[member] for member in causes})
    assert solution is not None
    wanted, forced = clash.given[last], solution.speeds[last]
    opposed = wanted * forced < 0
    asked = f"is given the speed {speed_units.given(last, wanted)}" if wanted else "is held still"
    made = speed_units.spoken(forced) if speed_units.unit else speed_units.brief(forced)
    return (
        f"The {'directions' if opposed else 'speeds'} clash: {last} {asked}, but the path through"
        f" {words.listed(members)} makes its speed {made}."
        + _in_their_words(joints, of_direction=opposed)
    )


def held_and_driven(member: str, speed: Fraction, speed_units: SpeedUnits) -> Jam:
    """Return the jam of a member that is fixed to the frame and also given a speed."""
    message = (
        f"The speeds clash: {member} is held still, but is given the speed"
        f" {speed_units.given(member, speed)}. To drive it, make the train without holding it."
    )
    return Jam((member,), message)
