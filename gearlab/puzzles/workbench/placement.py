"""The placing of a gear on the board: in mesh with one neighbour or two, or on another's axis.

Points are complex numbers, with y pointing up. A `shaft` here is the list of the gears on one.
"""

import cmath
import math
from collections.abc import Iterable, Iterator, Sequence
from itertools import combinations, product
from typing import NamedTuple

from gearlab.geometry.plan.discs import TIP_CLEARANCE
from gearlab.puzzles.workbench.bench import MODULE, Bench, BenchGear, contact_between, round_to_grid

SNAP_DISTANCE = 4 * float(MODULE)
"""How near to a mesh a gear must be dropped, to snap into it."""

_CLEARANCE = TIP_CLEARANCE * float(MODULE)
"""How far apart two pitch circles must be, for their teeth to miss."""

_DIRECTIONS = 48  # The number of places round a neighbour at which a gear is tried.


class MeshCircle(NamedTuple):
    """The circle on which a shaft's centre lies when one of its gears meshes with `neighbour`."""

    neighbour: BenchGear
    radius: float

    def point_at(self, angle: float) -> complex:
        """Return the point of the circle at an angle, in radians."""
        return self.neighbour.at + cmath.rect(self.radius, angle)

    def nearest(self, aim: complex) -> complex:
        """Return the point of the circle that is nearest to `aim`."""
        return self.point_at(cmath.phase(aim - self.neighbour.at))

    def crossings(self, other: "MeshCircle") -> list[complex]:
        """Return the two points at which two circles cross, or none."""
        line = other.neighbour.at - self.neighbour.at
        if not line:
            return []
        along = (self.radius**2 - other.radius**2 + abs(line) ** 2) / (2 * abs(line))
        if abs(along) > self.radius + 0.1:
            return []
        across = math.sqrt(max(self.radius**2 - along**2, 0))
        return [self.neighbour.at + complex(along, s * across) * line / abs(line) for s in (1, -1)]


def mesh_circle(gear: BenchGear, neighbour: BenchGear) -> MeshCircle:
    """Return where a gear can be, to mesh with a neighbour."""
    return MeshCircle(neighbour, gear.radius + neighbour.radius)


def place_at(shaft: Iterable[BenchGear], at: complex) -> list[BenchGear]:
    """Return a shaft's gears at another point."""
    return [gear._replace(centre=round_to_grid(at)) for gear in shaft]


def place_on_shaft(bench: Bench, gear: BenchGear, base: BenchGear) -> BenchGear:
    """Return a gear fixed to the shaft of `base`, in a layer where it hits nothing.

    The best layer is one in which it meshes with gears that are not linked to that shaft, and the
    next is one that has such gears. Otherwise it goes in front of all that is on the axis.
    """
    gear = gear._replace(centre=base.centre, shaft=base.shaft)
    bench = Bench(tuple(other for other in bench.gears if other.name != gear.name))
    unlinked = bench.not_linked_to(base)
    front_layer = max(other.layer for other in bench.gears if other.centre == base.centre)
    empty_layer = max(other.layer for other in bench.gears) + 1

    def cost(option: BenchGear) -> tuple[int, ...]:
        return (
            count_collisions([option], bench.gears),
            not _count_meshes([option], unlinked),
            option.layer not in {other.layer for other in unlinked},
            option.layer < front_layer,
        )

    layers = (*bench.free_layers(gear), empty_layer)
    return min((gear._replace(layer=layer) for layer in layers), key=cost)


def place_in_linking_layer(bench: Bench, gear: BenchGear) -> BenchGear:
    """Return an unmeshed gear in any layer where it links other gears to itself, or as it was."""
    if bench.neighbours(gear):
        return gear
    unlinked = bench.not_linked_to(gear)
    others = bench.off_shaft(gear)
    for layer in bench.free_layers(gear):
        option = gear._replace(layer=layer)
        if _count_meshes([option], unlinked) and not count_collisions([option], others):
            return option
    return gear


def place_beside(
    bench: Bench, shaft: Sequence[BenchGear], gear: BenchGear, neighbour: BenchGear
) -> list[BenchGear]:
    """Return a shaft placed so that `gear` meshes with `neighbour`, where there is most space."""
    others = bench.off_shaft(gear)
    middle = sum(other.at for other in others) / len(others)
    bystanders = [other for other in others if other.shaft != neighbour.shaft]
    circle = mesh_circle(gear, neighbour)

    def point(step: int) -> complex:
        return circle.point_at(math.tau * step / _DIRECTIONS)

    def cost(step: int) -> tuple[int, int, float]:
        at = point(step)
        placed = place_at(shaft, at)
        hidden = sum(
            max(a.radius + b.radius - abs(at - b.at), 0) for a in placed for b in bystanders
        )
        # A tidy train hides no gear in another layer, stays level, and grows to the right.
        untidiness = hidden + abs(at.imag - middle.imag) / 2 + abs(step)
        return count_collisions(placed, others), _count_meshes(placed, others), untidiness

    half = _DIRECTIONS // 2
    return place_at(shaft, point(min(range(1 - half, half + 1), key=cost)))


def place_between(
    shaft: Sequence[BenchGear], others: Sequence[BenchGear], a: MeshCircle, b: MeshCircle
) -> list[BenchGear]:
    """Return a shaft placed on both circles, or [] if they do not cross."""

    def cost(placed: list[BenchGear]) -> tuple[int, float]:
        return count_collisions(placed, others), abs(placed[0].at - shaft[0].at)

    return min((place_at(shaft, at) for at in a.crossings(b)), key=cost, default=[])


def place_dropped(bench: Bench, gear: BenchGear, aim: complex) -> list[BenchGear]:
    """Return the gears of a gear's shaft, as they come to rest when it is dropped at `aim`.

    A gear that is alone on its shaft, or in mesh with nothing, takes the layer of one that it meets.
    """
    shaft = bench.on_shaft(gear)
    others = bench.off_shaft(gear)
    for base in others:
        if abs(base.at - aim) < min(SNAP_DISTANCE, base.radius / 2):
            placed = _place_on_axis(bench, shaft, base)
            if placed:
                return placed
    options = []
    for variant in _layer_variants(bench, shaft):
        layer_penalty = 0 if variant == shaft else SNAP_DISTANCE / 2
        for at, bonus in _snap_points(variant, others, aim):
            placed = place_at(variant, at)
            cost = bool(count_collisions(placed, others)), abs(at - aim) - bonus + layer_penalty
            options.append((cost, placed))
    if not options:
        return place_at(shaft, aim)
    _, best = min(options, key=lambda option: option[0])
    return best


def _place_on_axis(bench: Bench, shaft: Sequence[BenchGear], base: BenchGear) -> list[BenchGear]:
    """Return a shaft that is dropped on the axis of `base`, or [] if it cannot stay there."""
    loose = [gear._replace(centre=base.centre) for gear in shaft]
    others = bench.off_shaft(shaft[0])
    is_in_mesh = _count_meshes(loose, others) and not count_collisions(loose, others)
    if len(shaft) > 1:
        return loose if is_in_mesh else []
    (gear,) = loose
    # A gear that the axis already drives runs loose on it, as a clock's hour wheel does.
    if is_in_mesh and base not in bench.with_gears(loose).not_linked_to(gear):
        return loose
    if gear.layer in bench.free_layers(gear):
        return [gear._replace(shaft=base.shaft)]
    return [place_on_shaft(bench, gear, base)]


def _layer_variants(bench: Bench, shaft: list[BenchGear]) -> Iterator[list[BenchGear]]:
    """Yield a shaft as it is, and then with each change of layer that one of its gears can make."""
    yield shaft
    layers_in_use = dict.fromkeys(other.layer for other in bench.off_shaft(shaft[0]))
    for layer in layers_in_use:
        for gear in shaft:
            if layer != gear.layer and (len(shaft) == 1 or can_enter_layer(bench, gear, layer)):
                yield [each._replace(layer=layer) if each == gear else each for each in shaft]


def _snap_points(
    shaft: Sequence[BenchGear], others: Sequence[BenchGear], aim: complex
) -> Iterator[tuple[complex, float]]:
    """Yield each point near `aim` at which a shaft is in mesh, with a bonus if it meshes twice."""
    circles = (
        mesh_circle(gear, other) for gear in shaft for other in others if other.layer == gear.layer
    )
    near = [circle for circle in circles if abs(circle.nearest(aim) - aim) <= SNAP_DISTANCE]
    for circle in near:
        yield circle.nearest(aim), 0
    for a, b in combinations(near, 2):
        for at in a.crossings(b):
            if abs(at - aim) <= 1.5 * SNAP_DISTANCE:
                yield at, SNAP_DISTANCE


def can_enter_layer(bench: Bench, gear: BenchGear, layer: int) -> bool:
    """Return whether a gear can go to a layer, and neither lose a mesh nor hit one on its shaft."""
    return not bench.neighbours(gear) and all(mate.layer != layer for mate in bench.on_shaft(gear))


def tips_collide(a: BenchGear, b: BenchGear) -> bool:
    """Return whether two gears are too far apart to mesh, and yet their teeth would hit."""
    near = a.layer == b.layer and abs(a.at - b.at) < a.radius + b.radius + _CLEARANCE - 0.05
    return near and contact_between(a, b) == "gap"


def count_collisions(shaft: Iterable[BenchGear], others: Sequence[BenchGear]) -> int:
    """Return how many pairs of gears would hit each other without meshing."""
    pairs = product(shaft, others)
    return sum(1 for a, b in pairs if contact_between(a, b) == "overlap" or tips_collide(a, b))


def _count_meshes(shaft: Iterable[BenchGear], others: Sequence[BenchGear]) -> int:
    return sum(1 for a, b in product(shaft, others) if contact_between(a, b) == "mesh")
