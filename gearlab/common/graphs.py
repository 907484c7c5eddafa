"""Walking through things that are joined in pairs."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import Generic, NamedTuple, TypeVar

E = TypeVar("E")


class Arrival(NamedTuple, Generic[E]):
    """How a walk first came to a name: from which other, and by which edge."""

    source: str
    by: E


def walk(
    starts: Iterable[str], edges: Iterable[tuple[str, str, E]]
) -> dict[str, Arrival[E] | None]:
    """Return the names in the order met, breadth first from each start that is not yet reached.

    An edge is its two ends and whatever stands for it. A start has no arrival.

    >>> walk("A", [("A", "B", 1), ("C", "B", 2), ("D", "E", 3)])
    {'A': None, 'B': Arrival(source='A', by=1), 'C': Arrival(source='B', by=2)}
    """
    beside = defaultdict(list)
    for a, b, edge in edges:
        beside[a].append((b, edge))
        beside[b].append((a, edge))
    reached: dict[str, Arrival[E] | None] = {}
    for start in starts:
        if start in reached:
            continue
        reached[start], queue = None, [start]
        for near in queue:
            for far, edge in beside[near]:
                if far not in reached:
                    reached[far] = Arrival(near, edge)
                    queue.append(far)
    return reached


def way_back(name: str, reached: dict[str, Arrival[E] | None]) -> list[Arrival[E]]:
    """Return the arrivals that lead from `name` back to the start of its walk."""
    arrivals = []
    while arrival := reached.get(name):
        arrivals.append(arrival)
        name = arrival.source
    return arrivals


def groups(names: Iterable[str], joined: Iterable[Sequence[str]]) -> dict[str, str]:
    """Return, for each name, the first of all the names that it is joined to.

    >>> groups("ABC", [("C", "A")])
    {'A': 'A', 'C': 'A', 'B': 'B'}
    """
    pairs = ((first, other, None) for first, *others in joined for other in others)
    leader: dict[str, str] = {}
    for name, arrival in walk(names, pairs).items():
        leader[name] = leader[arrival.source] if arrival else name
    return leader
