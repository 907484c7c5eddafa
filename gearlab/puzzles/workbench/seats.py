"""Where a gear comes to rest: in mesh with one neighbour or two, or on another's axis.

Points are complex numbers, with y pointing up.
"""

import cmath
import math
from collections.abc import Iterable, Iterator, Sequence
from itertools import combinations
from typing import NamedTuple

from gearlab.geometry.arrange import TEETH_ROOM
from gearlab.puzzles.workbench.bench import MODULE, Bench, BenchGear, on_grid, touch

SNAP = 4 * float(MODULE)
"""How near a gear must be let go to a mesh, to be drawn into it."""

TIPS = TEETH_ROOM * float(MODULE)
"""How far apart two pitch circles must be, for their teeth to miss."""


class MeshCircle(NamedTuple):
    """The circle on which a shaft's centre lies when one of its gears meshes with `neighbour`."""

    neighbour: BenchGear
    radius: float

    def nearest(self, aim: complex) -> complex:
        return self.neighbour.at + cmath.rect(self.radius, cmath.phase(aim - self.neighbour.at))

    def crossings(self, other: "MeshCircle") -> list[complex]:
        line = other.neighbour.at - self.neighbour.at
        if not line:
            return []
        along = (self.radius**2 - other.radius**2 + abs(line) ** 2) / (2 * abs(line))
        if abs(along) > self.radius + 0.1:
            return []
        across = math.sqrt(max(self.radius**2 - along**2, 0))
        return [self.neighbour.at + complex(along, s * across) * line / abs(line) for s in (1, -1)]


def track(piece: BenchGear, neighbour: BenchGear) -> MeshCircle:
    """Return where a piece can be, to mesh with a neighbour."""
    return MeshCircle(neighbour, piece.radius + neighbour.radius)


def moved(pieces: Iterable[BenchGear], at: complex) -> list[BenchGear]:
    """Return a shaft's gears at another point."""
    return [piece._replace(centre=on_grid(at)) for piece in pieces]


def stacked(bench: Bench, piece: BenchGear, base: BenchGear) -> BenchGear:
    """Return a piece fixed to the shaft of `base`, in a layer where it hits nothing.

    The best is one in which it meshes with gears that are not linked to that shaft, and the next
    is one that has such gears. Otherwise it goes in front of all that is on the axis.
    """
    piece = piece._replace(centre=base.centre, shaft=base.shaft)
    bench = Bench(tuple(each for each in bench.pieces if each.name != piece.name))
    unlinked = bench.unlinked(base)
    front = max(each.layer for each in bench.pieces if each.centre == base.centre)
    empty = max(each.layer for each in bench.pieces) + 1

    def cost(option: BenchGear) -> tuple[int, ...]:
        return (
            clashes([option], bench.pieces),
            not _meshes([option], unlinked),
            option.layer not in {each.layer for each in unlinked},
            option.layer < front,
        )

    layers = (*bench.free_layers(piece), empty)
    return min((piece._replace(layer=layer) for layer in layers), key=cost)


def engaged(bench: Bench, piece: BenchGear) -> BenchGear:
    """Return an unmeshed piece in any layer where it links other gears to itself, or as it was."""
    unlinked, others = bench.unlinked(piece), bench.off_shaft(piece)
    for layer in [] if bench.neighbours(piece) else bench.free_layers(piece):
        option = piece._replace(layer=layer)
        if _meshes([option], unlinked) and not clashes([option], others):
            return option
    return piece


def can_enter(bench: Bench, piece: BenchGear, layer: int) -> bool:
    """Return whether a piece can go to a layer, and lose no mesh or hit no gear on its shaft."""
    return not bench.neighbours(piece) and all(mate.layer != layer for mate in bench.mates(piece))


def snapped(bench: Bench, piece: BenchGear, aim: complex) -> list[BenchGear]:
    """Return a piece and its shaft-mates as they come to rest when let go at `aim`.

    A gear that is alone on its shaft, or in mesh with nothing, takes the layer of one that it meets.
    """
    shaft, others = bench.mates(piece), bench.off_shaft(piece)
    axes = [other for other in others if abs(other.at - aim) < min(SNAP, other.radius / 2)]
    for base in axes:
        if seated := _on_axis(bench, shaft, base):
            return seated
    options = []
    for form in _forms(bench, shaft):
        reluctance = 0 if form == shaft else SNAP / 2  # To change layer.
        for at, pull in _seats(form, others, aim):
            seated = moved(form, at)
            cost = bool(clashes(seated, others)), abs(at - aim) - pull + reluctance
            options.append((cost, seated))
    return min(options, key=lambda option: option[0])[1] if options else moved(shaft, aim)


def _on_axis(bench: Bench, shaft: Sequence[BenchGear], base: BenchGear) -> list[BenchGear]:
    """Return a shaft that is let go on the axis of `base`, or nothing if it cannot stay there."""
    loose = [each._replace(centre=base.centre) for each in shaft]
    piece, others = loose[0], bench.off_shaft(shaft[0])
    is_in_mesh = _meshes(loose, others) and not clashes(loose, others)
    if len(shaft) > 1:
        return loose if is_in_mesh else []
    # A gear that the axis already drives runs loose on it, as a clock's hour wheel does.
    if is_in_mesh and base not in bench.with_pieces(loose).unlinked(piece):
        return loose
    if piece.layer in bench.free_layers(piece):
        return [piece._replace(shaft=base.shaft)]
    return [stacked(bench, piece, base)]


def _forms(bench: Bench, shaft: list[BenchGear]) -> Iterator[list[BenchGear]]:
    """Yield a shaft as it is, and then with each change of layer that one of its gears can make."""
    yield shaft
    for layer in dict.fromkeys(other.layer for other in bench.off_shaft(shaft[0])):
        for piece in shaft:
            if layer != piece.layer and (len(shaft) == 1 or can_enter(bench, piece, layer)):
                yield [each._replace(layer=layer) if each == piece else each for each in shaft]


def beside(
    bench: Bench, shaft: Sequence[BenchGear], piece: BenchGear, neighbour: BenchGear
) -> list[BenchGear]:
    """Return a shaft placed so that `piece` meshes with `neighbour`, where there is most room."""
    others = bench.off_shaft(piece)
    middle = sum(other.at for other in others) / len(others)
    circle = track(piece, neighbour)

    def cost(step: int) -> tuple[int, int, float]:
        at = neighbour.at + cmath.rect(circle.radius, math.tau * step / 48)
        seated = moved(shaft, at)
        hidden = sum(
            max(a.radius + b.radius - abs(at - b.at), 0)
            for a in seated
            for b in others
            if b.shaft != neighbour.shaft
        )
        untidy = hidden + abs(at.imag - middle.imag) / 2 + abs(step)
        return clashes(seated, others), _meshes(seated, others), untidy

    best = min(range(-23, 25), key=cost)
    return moved(shaft, neighbour.at + cmath.rect(circle.radius, math.tau * best / 48))


def between(
    shaft: Sequence[BenchGear], others: Sequence[BenchGear], a: MeshCircle, b: MeshCircle
) -> list[BenchGear]:
    """Return a shaft placed on both tracks, or nothing if they do not cross."""
    options = [moved(shaft, at) for at in a.crossings(b)]
    return min(options, key=lambda s: (clashes(s, others), abs(s[0].at - shaft[0].at)), default=[])


def _seats(
    shaft: Sequence[BenchGear], others: Sequence[BenchGear], aim: complex
) -> Iterator[tuple[complex, float]]:
    """Yield each point near `aim` at which a shaft is in mesh, with how hard it pulls."""
    tracks = (
        track(piece, other) for piece in shaft for other in others if other.layer == piece.layer
    )
    near = [each for each in tracks if abs(each.nearest(aim) - aim) <= SNAP]
    for each in near:
        yield each.nearest(aim), 0
    for a, b in combinations(near, 2):
        yield from ((at, SNAP) for at in a.crossings(b) if abs(at - aim) <= 1.5 * SNAP)


def grazes(a: BenchGear, b: BenchGear) -> bool:
    """Return whether two gears are too far apart to mesh, and yet their teeth would hit."""
    near = a.layer == b.layer and abs(a.at - b.at) < a.radius + b.radius + TIPS - 0.05
    return near and touch(a, b) == "gap"


def _meshes(shaft: Iterable[BenchGear], others: Sequence[BenchGear]) -> int:
    return sum(touch(a, b) == "mesh" for a in shaft for b in others)


def clashes(shaft: Iterable[BenchGear], others: Sequence[BenchGear]) -> int:
    """Return how many pairs of gears would hit each other without meshing."""
    return sum(touch(a, b) == "overlap" or grazes(a, b) for a in shaft for b in others)
