"""The streams of power in a train under load.

Power passes between places. A place is a shaft, or else the planets on one carrier, which take it
from some of the members on their axis and give it to the others.
"""

from collections import defaultdict
from collections.abc import Iterator
from fractions import Fraction
from typing import Literal, NamedTuple

from gearlab.common import words
from gearlab.common.errors import GearlabError
from gearlab.model.loads.solution import LoadSolution


class PowerStream(NamedTuple):
    """The power that passes from one place to another."""

    start: str
    end: str
    power: Fraction  # What arrives.
    is_circulating: bool = False  # Whether it closes a loop, and so circulates.


class ExternalPower(NamedTuple):
    """Power that comes from outside the train, or leaves it."""

    place: str
    kind: Literal["in", "out", "lost"]
    power: Fraction
    where: str


class PowerFlow(NamedTuple):
    """The places of a train, the streams between them, and the power that enters or leaves."""

    places: list[str]  # Each comes before all that it feeds, except by a circulating stream.
    streams: list[PowerStream]
    external_powers: list[ExternalPower]


def power_flow(solution: LoadSolution) -> PowerFlow:
    """Return the flow. At each place, what arrives is what leaves."""
    if not solution.power_in:
        raise GearlabError(
            "No power flows, since nothing turns under a load. Give a speed and a load."
        )
    for joint, torques in solution.joint_torques.items():
        if torques is None:
            raise GearlabError(
                f"The flow of power is not determined: {joint.phrase} shares its load with another"
                " path, in parts that the model cannot tell. Leave one of the paths out of the train."
            )
    shaft = _shaft_names(solution)
    passed: defaultdict[tuple[str, str], Fraction] = defaultdict(Fraction)
    external_powers = list(_external_powers(solution, shaft))
    # A planet is one of its carrier's planets, unless power enters or leaves the train there.
    at_ports = {external.place for external in external_powers}
    for joint, torques in solution.joint_torques.items():
        gains = {
            member: torque * solution.speeds[member] for member, torque in (torques or {}).items()
        }
        if joint.carrier:
            source = f"planets on {joint.carrier}"
            takers = [
                member
                for member in gains
                if solution.axles.carrier_of(member) != joint.carrier or shaft[member] in at_ports
            ]
        else:
            giver, *takers = sorted(gains, key=gains.__getitem__)
            source = shaft[giver]
        for taker in takers:
            passed[source, shaft[taker]] += gains[taker]
        if lost := solution.power_lost_in(joint):
            external_powers.append(ExternalPower(source, "lost", lost, f"at {joint.phrase}"))
    streams = [
        PowerStream(start, end, power) if power > 0 else PowerStream(end, start, -power)
        for (start, end), power in passed.items()
        if power and start != end
    ]
    places = _upstream_first([each.place for each in external_powers if each.kind == "in"], streams)
    rank = {place: index for index, place in enumerate(places)}
    marked = [
        stream._replace(is_circulating=rank[stream.end] < rank[stream.start]) for stream in streams
    ]
    return PowerFlow(places, marked, external_powers)


def _shaft_names(solution: LoadSolution) -> dict[str, str]:
    """Return the name of each member's place: all the members on its shaft."""
    body = solution.axles.body
    members = defaultdict(list)
    for member in solution.axles.mechanism.members:
        members[body[member]].append(member)
    return {member: words.listed(members[first], most=3) for member, first in body.items()}


def _external_powers(solution: LoadSolution, shaft: dict[str, str]) -> Iterator[ExternalPower]:
    for port in solution.ports:
        member = port.member
        power = solution.power(port)
        if not power:
            continue
        yield ExternalPower(shaft[member], "in" if power > 0 else "out", abs(power), f"at {member}")
        lost = power - port.joint_torque * solution.speeds[member]
        if lost:
            where = f"on the way to {member}"
            if member in solution.losses.rims:
                where = f"at the {solution.axles.mechanism.rims[member].words.noun} on {member}"
            yield ExternalPower(shaft[member], "lost", lost, where)


def _upstream_first(inputs: list[str], streams: list[PowerStream]) -> list[str]:
    """Return the places in reverse postorder of a depth-first search along the streams."""
    onward = defaultdict(list)
    for stream in sorted(streams, key=lambda stream: stream.power):
        onward[stream.start].append(stream.end)
    postorder: list[str] = []
    seen: set[str] = set()
    for start in inputs:
        if start in seen:
            continue
        seen.add(start)
        path = [start]
        while path:
            ahead = next((place for place in onward[path[-1]] if place not in seen), None)
            if ahead:
                seen.add(ahead)
                path.append(ahead)
            else:
                postorder.append(path.pop())
    return postorder[::-1]
