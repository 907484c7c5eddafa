"""The graph of a machine's shafts, by which only those parts of them are lit that carry the drive."""

from collections import defaultdict
from collections.abc import Collection, Hashable


class DrivePath:
    """Nodes that are joined by shafts. Torque can enter or leave at a gear, an exit or a brake."""

    def __init__(self) -> None:
        self.edges: list[tuple[Hashable, Hashable]] = []
        self.clutches: dict[str, tuple[Hashable, Hashable]] = {}
        """The edge that each clutch adds while it is engaged."""
        self.members: dict[Hashable, str] = {}
        """The nodes that are a gear, a carrier's pin or an exit, each with its member."""
        self.brakes: dict[Hashable, list[str]] = {}
        """The nodes that are at the casing, each with its brakes. One with none is always held."""

    def loaded(self, members: Collection[str], engaged: Collection[str]) -> set[Hashable]:
        """Return the nodes that lie between these members and whatever holds them."""
        ends = {node for node, member in self.members.items() if member in members}
        for node, brakes in self.brakes.items():
            if not brakes or any(brake in engaged for brake in brakes):
                ends.add(node)
        neighbours = defaultdict(set)
        closed = (edge for name, edge in self.clutches.items() if name in engaged)
        for a, b in (*self.edges, *closed):
            neighbours[a].add(b)
            neighbours[b].add(a)
        unchecked = list(neighbours)
        for node in unchecked:
            if node in neighbours and node not in ends and len(neighbours[node]) < 2:
                for other in neighbours.pop(node):
                    neighbours[other].remove(node)
                    unchecked.append(other)
        return ends | neighbours.keys()
