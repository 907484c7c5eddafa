"""The angles at which meshed gears start, so that their teeth interleave.

Angles are in turns, clockwise from the x axis, and a gear's angle is that of the middle of one
tooth. Let φ be the bearing from a to b. Then N_a·(φ − θ_a) counts teeth from a's tooth round to the
contact, and is a whole number when a tooth points straight at b. Teeth interleave when a tooth of
one gear faces a gap of the other:

    N_a·(φ − θ_a) + N_b·(φ + ½ − θ_b) ≡ ½  (mod 1)

The mesh law keeps N_a·θ_a + N_b·θ_b constant, so gears that start interleaved stay so.
"""

import math
from collections.abc import Iterable, Mapping, Sequence

from gearlab.common.graphs import Arrival, breadth_first, component_roots
from gearlab.common.points import Point
from gearlab.parts.mesh import Mesh, RingMesh


def bearing(start: Point, end: Point) -> float:
    """Return the clockwise angle, in turns, of the line between two points. y points up."""
    return -math.atan2(end[1] - start[1], end[0] - start[0]) / math.tau


def turning_senses(reached: Mapping[str, Arrival[Mesh] | None]) -> dict[str, int]:
    """Return +1 for each gear on a walk that turns with the one that it starts from, or else −1."""
    sense: dict[str, int] = {}
    for gear, arrival in reached.items():
        sense[gear] = sense[arrival.source] * arrival.by.sign if arrival else 1
    return sense


def walk_meshes(meshes: Iterable[Mesh], starts: Iterable[str]) -> dict[str, Arrival[Mesh] | None]:
    """Return the gears in the order met, breadth first, each with the mesh that leads to it."""
    return breadth_first(starts, ((mesh.a, mesh.b, mesh) for mesh in meshes))


def closes_odd_loop(mesh: Mesh, sense: Mapping[str, int]) -> bool:
    """Return whether a mesh disagrees with the ways that its gears already turn."""
    return mesh.a in sense and sense[mesh.b] != sense[mesh.a] * mesh.sign


class Phasing:
    """Starting angles for gears at known centres.

    Along a chain every mesh can be satisfied. A closed loop has one mesh too many, whose `misfit`
    depends on the loop's shape if the loop is even, and on the first gear's angle if it is odd.
    """

    def __init__(
        self, teeth: Mapping[str, int], centres: Mapping[str, Point], meshes: Sequence[Mesh]
    ) -> None:
        self._teeth = teeth
        self._centres = centres
        self.angles: dict[str, float] = {}
        reached = walk_meshes(meshes, teeth)
        for gear, arrival in reached.items():
            self.angles[gear] = 0.0
            if arrival:
                self.angles[gear] = self.misfit(arrival.by, gear) / teeth[gear]
        self._close_odd_loops(meshes, turning_senses(reached))

    def misfit(self, mesh: Mesh, a: str) -> float:
        """Return how far a gear is from interleaving in a mesh, in teeth, from −½ to ½."""
        b = mesh.other_end(a)
        towards = bearing(self._centres[a], self._centres[b])
        if isinstance(mesh, RingMesh):
            # Both gears have the contact on the same side: away from the ring's centre.
            side = towards if a == mesh.ring else towards + 0.5
            return (self._teeth_to(a, side) - self._teeth_to(b, side)) % 1 - 0.5
        return (self._teeth_to(a, towards) + self._teeth_to(b, towards + 0.5)) % 1 - 0.5

    def _teeth_to(self, gear: str, towards: float) -> float:
        """Return how many teeth lie from a gear's angle round to a bearing."""
        return self._teeth[gear] * (towards - self.angles[gear])

    def _close_odd_loops(self, meshes: Sequence[Mesh], sense: Mapping[str, int]) -> None:
        """Turn the gears of each odd loop to the one angle at which its last mesh interleaves."""
        closing = [mesh for mesh in meshes if closes_odd_loop(mesh, sense)]
        if not closing:
            return
        layer = component_roots(sense, (mesh.ends for mesh in meshes))
        shifts = {}  # For each layer, in teeth.
        for gear in sense:
            for mesh in closing:
                if gear in mesh.ends and layer[gear] not in shifts:
                    shifts[layer[gear]] = self.misfit(mesh, gear) / 2 * sense[gear]
        for gear, way in sense.items():
            self.angles[gear] += way * shifts.get(layer[gear], 0) / self._teeth[gear]
