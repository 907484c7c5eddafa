"""The things that a kit is made of, as rings and levels, and the test of whether two would hit."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import combinations
from typing import Literal, NamedTuple

from gearlab.making.sizes import GAP
from gearlab.making.structure.layout import KitAxis, KitLayout, PlacedGear

KitPieceKind = Literal[
    "gear",
    "ring",
    "carrier",  # A plate that holds the axles of planets.
    "web",  # Spokes that join a ring to its axis.
    "platform",  # A fixed plate, for the axles that stand inside a ring that turns.
    "crank",
    "pointer",
    "hub",  # A spacer with two pegs through it.
    "post",  # A spacer on one peg, at a ring's rim.
    "washer",  # A spacer that is fixed to nothing.
]
SPACERS = ("hub", "post", "washer")


@dataclass(eq=False)
class Piece:
    """A flat part. As it turns, it keeps between two radii of its axis."""

    kind: KitPieceKind
    member: str  # That which it is, or belongs to.
    axis: KitAxis
    body: str | None  # What it is fixed to.
    level: int = 0
    outer: float = 0
    inner: float = 0
    gear: PlacedGear | None = None
    pins: list[KitAxis] = field(default_factory=list)  # The axles that are glued into it.
    pegs: list["Peg"] = field(default_factory=list)  # Those that pass through it.
    offset: complex = 0  # Where it is, if it is on a ring's rim and not round its axis.
    heading: complex = 1  # The way that a crank or a pointer points.


class Peg(NamedTuple):
    """An upright strip, which makes the parts from level `low` to level `high` turn together."""

    axis: KitAxis
    body: str
    at: complex  # From the axis.
    low: int
    high: int


class Rod(NamedTuple):
    """An axle, or the crank's handle. It is glued into the part at level `low`."""

    axis: KitAxis
    low: int
    high: int
    radius: float
    at: complex = 0  # From the axis, for a handle.


class Footprint(NamedTuple):
    """The ring that something passes through on one level."""

    owner: Piece | Rod
    inner: float
    outer: float


def footprints(pieces: list[Piece], rods: list[Rod]) -> dict[int, list[Footprint]]:
    """Return what is on each level."""
    levels = defaultdict(list)
    for piece in pieces:
        levels[piece.level].append(Footprint(piece, piece.inner, piece.outer))
    for rod in rods:
        for level in range(rod.low + 1, rod.high + 1):
            reach = abs(rod.at)
            levels[level].append(Footprint(rod, max(reach - rod.radius, 0), reach + rod.radius))
    return levels


def swept(footprint: Footprint) -> tuple[complex, float, float]:
    """Return the centre and the radii of the ring that something sweeps, as seen from the base."""
    owner, inner, outer = footprint
    hub, orbit = owner.axis.hub, owner.axis.orbit
    if hub:
        return hub.centre, max(orbit - outer, 0), orbit + outer
    return owner.axis.centre, inner, outer


def room_between(a: Footprint, b: Footprint) -> float:
    """Return how near two things on one level ever come. It is negative if they hit."""
    first, second = a.owner.axis, b.owner.axis
    # Seen from a carrier, its planets' axes stand still, as its own does.
    if first.carrier == second.carrier or first.hub is second or second.hub is first:
        here, there = (first.centre, a.inner, a.outer), (second.centre, b.inner, b.outer)
    else:
        here, there = swept(a), swept(b)
    distance = abs(here[0] - there[0])
    return max(
        distance - here[2] - there[2], here[1] - distance - there[2], there[1] - distance - here[2]
    )


def collisions(
    layout: KitLayout, pieces: list[Piece], rods: list[Rod]
) -> Iterator[tuple[Piece | Rod, Piece | Rod]]:
    """Yield the pairs that would hit or rub, although they are not meant to touch."""
    for level in footprints(pieces, rods).values():
        for a, b in combinations(level, 2):
            if room_between(a, b) < GAP - 1e-9 and not may_touch(layout, a, b):
                yield a.owner, b.owner


def may_touch(layout: KitLayout, first: Footprint, second: Footprint) -> bool:
    """Return whether two things mesh, are fixed together, or are a bearing."""
    a, b = first.owner, second.owner
    if a.axis is b.axis and not any(_is_off_axis(each) for each in (a, b)):
        return room_between(first, second) > -1e-9
    if isinstance(a, Rod) or isinstance(b, Rod):
        piece, rod = (b, a) if isinstance(a, Rod) else (a, b)
        return isinstance(piece, Piece) and isinstance(rod, Rod) and rod.axis in piece.pins
    is_one_body = a.axis is b.axis and a.body == b.body
    return is_one_body or frozenset((a.gear, b.gear)) in layout.meshed


def _is_off_axis(thing: Piece | Rod) -> bool:
    return bool(thing.at if isinstance(thing, Rod) else thing.offset)
