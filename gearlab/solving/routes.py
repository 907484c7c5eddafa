"""The routes by which motion spreads through a train from its driver."""

from collections import defaultdict
from collections.abc import Iterable

from gearlab.common.graphs import Arrival, breadth_first, path_to_start
from gearlab.parts.mechanism import Mechanism
from gearlab.parts.pin import Connection, Pin
from gearlab.parts.shaft import shaft_joints

Flow = dict[str, Arrival[Connection] | None]
"""Every member, branch by branch from the driver, with the connection that first reaches it."""


def connections(mechanism: Mechanism, pins: Iterable[Pin]) -> list[Connection]:
    """Return one connection for each pair of neighbouring members: a shaft, if there is one."""
    shafts = (joint for hub, *others in mechanism.shafts for joint in shaft_joints(hub, others))
    every: list[Connection] = [*shafts, *mechanism.listed_joints, *pins]
    found: dict[frozenset[str], Connection] = {}
    for connection in every:
        found.setdefault(frozenset(connection.ends), connection)
    return list(found.values())


def trace_flow(members: Iterable[str], joined: Iterable[Connection], driver: str) -> Flow:
    """Return the flow from `driver`, and then through each part that it does not reach."""
    reached = breadth_first((driver, *members), ((each.a, each.b, each) for each in joined))
    children: defaultdict[str | None, list[str]] = defaultdict(list)
    for member, arrival in reached.items():
        children[arrival.source if arrival else None].append(member)
    branch_size = dict.fromkeys(reached, 1)
    for member, arrival in reversed(reached.items()):
        if arrival:
            branch_size[arrival.source] += branch_size[member]
    # Short branches come first, so that each stays close to the gear that it leaves from.
    ordered: Flow = {}
    stack = children[None][::-1]
    while stack:
        member = stack.pop()
        ordered[member] = reached[member]
        stack += sorted(children[member], key=branch_size.__getitem__)[::-1]
    return ordered


def path_to(member: str, reached: Flow) -> list[str]:
    """Return the members that motion passes through on its way to `member`, in order."""
    return [*(arrival.source for arrival in reversed(path_to_start(member, reached))), member]
