"""The spur gears of a stack that can share a layer, with the size and the angles of their teeth.

The axles' distances are settled first, so each mesh asks for teeth of some size. A gear whose meshes
ask for different sizes, or whose partners would overlap, is cut once in each of several layers.
"""

from collections.abc import Iterator
from dataclasses import dataclass, field

from gearlab.common.graphs import breadth_first
from gearlab.common.points import turned
from gearlab.geometry.phase import Phasing
from gearlab.geometry.plan.discs import TIP_CLEARANCE, GearDisc, clearance
from gearlab.geometry.solid.stacks import Stack
from gearlab.parts.mesh import Mesh, RingMesh

_MAX_SLACK = 0.3  # How much further apart than their pitch circles two gears may be, in modules.
_MAX_RING_SHIFT = 1.1  # In modules,
_MAX_RING_SHIFT_SHARE = 0.04  # and as a share of the distance between the centres.
_MAX_MISFIT = 0.03  # Of a tooth.

GearCopy = tuple[str, int]
"""A gear, and which copy of it. Only a planet has more than the first, 0."""


@dataclass(eq=False)
class SpurColumn:
    """Spur gears that lie in one layer, with teeth of one size."""

    stack: Stack
    carrier: str | None
    module: float
    module_range: tuple[float, float]  # The sizes with which all its meshes would work.
    gears: list[str] = field(default_factory=list)
    meshes: list[Mesh] = field(default_factory=list)
    ring_shifts: dict[str, tuple[int, float]] = field(default_factory=dict)
    """For a ring that is moved out or in to meet a gear: that gear's teeth, and how many modules."""

    def radius(self, gear: str) -> float:
        """Return a gear's pitch radius, with any shift."""
        _, shift = self.ring_shifts.get(gear, (0, 0))
        return self.module * (self.stack.axles.mechanism.gears[gear] / 2 + shift)

    def centres(self, gear: str) -> list[complex]:
        """Return the place of each copy of a gear."""
        stack = self.stack
        carrier = stack.axles.carrier_of(gear)
        if not carrier:
            return [stack.centre(gear)]
        count = stack.copies[carrier]
        orbits = (stack.orbit(gear) * turned(1, copy / count) for copy in range(count))
        return [stack.centre(carrier) + orbit for orbit in orbits]

    def overlapping(self) -> Iterator[tuple[str, str]]:
        """Yield the gears whose teeth would hit, although they do not mesh."""
        rings = self.stack.axles.mechanism.internal
        meshed = {frozenset(pair) for pair in self._copy_pairs()}
        discs = [
            ((gear, copy), GearDisc(gear, self.radius(gear) / self.module, 0, gear in rings), at)
            for gear in self.gears
            for copy, at in enumerate(self.centres(gear))
        ]
        for index, (a, disc, here) in enumerate(discs):
            for b, other, there in discs[:index]:
                gap = clearance(disc, other, abs(here - there) / self.module)
                if gap < TIP_CLEARANCE - 1e-6 and frozenset((a, b)) not in meshed:
                    yield other.gear, disc.gear

    def angles(self, first: list[str]) -> tuple[dict[GearCopy, float], list[Mesh]]:
        """Return the angle at which each copy starts, and the meshes that then fail to interleave.

        Of the gears in `first`, the earliest that is here starts at 0.
        """
        teeth = self.stack.axles.mechanism.gears
        gears = [gear for gear in dict.fromkeys([*first, *self.gears]) if gear in self.gears]
        places = {(g, copy): at for g in gears for copy, at in enumerate(self.centres(g))}
        key = {each: str(index) for index, each in enumerate(places)}
        meshes = {
            mesh.with_ends_renamed({a[0]: key[a], b[0]: key[b]}.__getitem__): mesh
            for mesh in self.meshes
            for a, b in self._copies_in(mesh)
        }
        counts = {key[gear, copy]: teeth[gear] for gear, copy in places}
        mirrored = {key[each]: (at.real, -at.imag) for each, at in places.items()}
        phasing = Phasing(counts, mirrored, list(meshes))
        misfits = [
            mesh for each, mesh in meshes.items() if abs(phasing.misfit(each, each.a)) > _MAX_MISFIT
        ]
        return {each: phasing.angles[key[each]] for each in places}, misfits

    def _copies_in(self, mesh: Mesh) -> Iterator[tuple[GearCopy, GearCopy]]:
        counts = [len(self.centres(end)) for end in mesh.ends]
        for copy in range(max(counts)):
            yield (mesh.a, copy % counts[0]), (mesh.b, copy % counts[1])

    def _copy_pairs(self) -> Iterator[tuple[GearCopy, GearCopy]]:
        return (pair for mesh in self.meshes for pair in self._copies_in(mesh))


def spur_columns(stack: Stack) -> list[SpurColumn]:
    """Return the layers, with each mesh in the first that can take it."""
    edges = [(mesh.a, mesh.b, None) for mesh in stack.meshes]
    order = list(breadth_first((mesh.a for mesh in stack.meshes), edges))

    def placing_order(mesh: Mesh) -> tuple[bool, list[int]]:
        return isinstance(mesh, RingMesh), sorted(map(order.index, mesh.ends))

    columns: list[SpurColumn] = []
    for mesh in sorted(stack.meshes, key=placing_order):
        exact, module_range = _modules_for(stack, mesh)
        for index, column in enumerate(columns):
            if larger := _with_mesh(column, mesh, module_range):
                columns[index] = larger
                break
        else:
            columns.append(
                SpurColumn(stack, mesh.carrier, exact, module_range, [*mesh.ends], [mesh])
            )
    return columns


def _distances(stack: Stack, mesh: Mesh) -> tuple[float, float]:
    """Return how far apart a mesh's axles are, and how far they would be at a module of 1."""
    actual = abs(stack.centre(mesh.a) - stack.centre(mesh.b))
    return actual, mesh.centre_distance(stack.axles.mechanism.gears)


def _modules_for(stack: Stack, mesh: Mesh) -> tuple[float, tuple[float, float]]:
    """Return the size of teeth that fits a mesh exactly, and the range that only adds some play."""
    actual, nominal = _distances(stack, mesh)
    exact = actual / nominal
    loosest = actual / (nominal - mesh.sign * _MAX_SLACK)
    return exact, (min(exact, loosest) - 1e-6, max(exact, loosest) + 1e-6)


def _with_mesh(
    column: SpurColumn, mesh: Mesh, module_range: tuple[float, float]
) -> SpurColumn | None:
    """Return a layer with one more mesh, which must share a gear with it, if that fits."""
    new = [gear for gear in mesh.ends if gear not in column.gears]
    is_shifted = any(end in column.ring_shifts for end in mesh.ends)
    if column.carrier != mesh.carrier or len(new) == 2 or is_shifted:
        return None
    low = max(column.module_range[0], module_range[0])
    high = min(column.module_range[1], module_range[1])
    shifts = dict(column.ring_shifts)
    if low > high:
        actual, nominal = _distances(column.stack, mesh)
        shift = actual / column.module - nominal
        is_slight = abs(shift) < min(_MAX_RING_SHIFT, _MAX_RING_SHIFT_SHARE * nominal)
        if not (isinstance(mesh, RingMesh) and mesh.ring in new and is_slight):
            return None
        shifts[mesh.ring] = column.stack.axles.mechanism.gears[mesh.pinion], shift
        low = high = column.module
    module = min(max(column.module, low), high)
    gears = [*column.gears, *new]
    larger = SpurColumn(
        column.stack, column.carrier, module, (low, high), gears, [*column.meshes, mesh], shifts
    )
    is_crowded = any(a != b and {a, b} & {*new} for a, b in larger.overlapping())
    return None if is_crowded else larger
