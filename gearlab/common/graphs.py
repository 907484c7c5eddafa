"""Breadth-first search and connected components, for graphs whose nodes are names."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import Generic, NamedTuple, TypeVar

E = TypeVar("E")


class Arrival(NamedTuple, Generic[E]):
    """The step by which a search first reached a node: from the node `source`, `by` an edge."""

    source: str
    by: E


def breadth_first(
    starts: Iterable[str], edges: Iterable[tuple[str, str, E]]
) -> dict[str, Arrival[E] | None]:
    """Return the names in the order met, breadth first from each start that is not yet reached.

    An edge is its two ends and whatever stands for it. A start has no arrival.

    >>> breadth_first("A", [("A", "B", 1), ("C", "B", 2), ("D", "E", 3)])
    {'A': None, 'B': Arrival(source='A', by=1), 'C': Arrival(source='B', by=2)}
    """
    neighbours = defaultdict(list)
    for a, b, edge in edges:
        neighbours[a].append((b, edge))
        neighbours[b].append((a, edge))
    reached: dict[str, Arrival[E] | None] = {}
    for start in starts:
        if start in reached:
            continue
        reached[start] = None
        queue = [start]
        for node in queue:
            for neighbour, edge in neighbours[node]:
                if neighbour not in reached:
                    reached[neighbour] = Arrival(node, edge)
                    queue.append(neighbour)
    return reached


def path_to_start(name: str, reached: dict[str, Arrival[E] | None]) -> list[Arrival[E]]:
    """Return the arrivals that lead from `name` back to the start of its walk."""
    arrivals = []
    while arrival := reached.get(name):
        arrivals.append(arrival)
        name = arrival.source
    return arrivals


def component_roots(names: Iterable[str], joined: Iterable[Sequence[str]]) -> dict[str, str]:
    """Return the root of each name's connected component, which is the first name in it.

    >>> component_roots("ABC", [("C", "A")])
    {'A': 'A', 'C': 'A', 'B': 'B'}
    """
    pairs = ((first, other, None) for first, *others in joined for other in others)
    roots: dict[str, str] = {}
    for name, arrival in breadth_first(names, pairs).items():
        roots[name] = roots[arrival.source] if arrival else name
    return roots
