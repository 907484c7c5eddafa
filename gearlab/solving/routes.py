"""The way that motion spreads through a train from its driver."""

from collections import defaultdict
from collections.abc import Iterable

from gearlab.common.graphs import Arrival, walk, way_back
from gearlab.parts.mechanism import Mechanism
from gearlab.parts.pin import Connection, Pin
from gearlab.parts.shaft import fixed_to

Flow = dict[str, Arrival[Connection] | None]
"""Every member, branch by branch from the driver, with the connection that first reaches it."""


def connections(mechanism: Mechanism, pins: Iterable[Pin]) -> list[Connection]:
    """Return one connection for each pair of neighbouring members: a shaft, if there is one."""
    shafts = (joint for hub, *others in mechanism.shafts for joint in fixed_to(hub, others))
    every: list[Connection] = [*shafts, *mechanism.listed, *pins]
    found: dict[frozenset[str], Connection] = {}
    for connection in every:
        found.setdefault(frozenset(connection.ends), connection)
    return list(found.values())


def flow(members: Iterable[str], joined: Iterable[Connection], driver: str) -> Flow:
    """Return the flow from `driver`, and then through each part that it does not reach."""
    reached = walk((driver, *members), ((each.a, each.b, each) for each in joined))
    branches: defaultdict[str | None, list[str]] = defaultdict(list)
    for member, arrival in reached.items():
        branches[arrival.source if arrival else None].append(member)
    size = dict.fromkeys(reached, 1)
    for member, arrival in reversed(reached.items()):
        if arrival:
            size[arrival.source] += size[member]
    # Short branches come first, so that each stays close to the gear that it leaves from.
    order, stack = [], branches[None][::-1]
    while stack:
        order.append(stack.pop())
        stack += sorted(branches[order[-1]], key=size.__getitem__)[::-1]
    return {member: reached[member] for member in order}


def path_to(member: str, reached: Flow) -> list[str]:
    """Return the members that motion passes through on its way to `member`, in order."""
    return [*(arrival.source for arrival in reversed(way_back(member, reached))), member]
