"""Placing axles in a plane, at given distances from each other and with their gears clear.

Points are complex numbers, in modules. Axles go down one at a time, outward from the first, each in
the cheapest direction. A loop goes down all at once, with its axles on a circle.
"""

import cmath
import math
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import accumulate, pairwise, product
from typing import NamedTuple

from gearlab.common.step_budget import StepBudget
from gearlab.parts.mesh import Mesh

TEETH_ROOM = 2.0  # Pitch circles must be this far apart for the tips of their teeth to miss.
RIM = 3.5  # How far a ring's body reaches beyond its pitch circle.
GOOD_FIT = 0.02  # Of a tooth, where a loop closes.
_TURNS = sorted((step / 48 for step in range(-23, 25)), key=abs)

AxlePositions = dict[str, complex]


class GearDisc(NamedTuple):
    gear: str
    radius: float
    layer: int | None  # None for the sweep of a carrier's planets.
    is_ring: bool = False

    @property
    def outer(self) -> float:
        return self.radius + RIM if self.is_ring else self.radius


def clearance(a: GearDisc, b: GearDisc, distance: float) -> float:
    """Return the room between two pitch circles. A gear may be inside a ring, or outside its rim."""
    small, large = sorted((a, b), key=lambda disc: disc.radius)
    rims = sum(RIM - 1 for disc in (a, b) if disc.is_ring)
    outside = distance - a.radius - b.radius - rims
    return max(outside, large.radius - small.radius - distance) if large.is_ring else outside


class AxleArranger:
    """`links` holds the distances to keep. `misfit` says how badly the placed teeth interleave.

    With `copies`, the whole is repeated evenly round its first axle, as planets are. Once the
    `budget` is spent, each axle goes to the first place that is thought of.
    """

    def __init__(
        self,
        discs: Mapping[str, Sequence[GearDisc]],
        links: Mapping[str, Mapping[str, float]],
        meshes: Iterable[Mesh],
        misfit: Callable[[AxlePositions], float],
        copies: int,
        budget: StepBudget,
    ) -> None:
        self._budget = budget
        self._copies = [cmath.rect(1, math.tau * place / copies) for place in range(1, copies)]
        self._discs, self._links, self._misfit = discs, links, misfit
        self._meshed = {frozenset(mesh.ends) for mesh in meshes}
        radii = [self._radius(axle) for axle in links]
        self._width = max(170, 4.2 * math.hypot(*radii))

    def arrange(self, roots: Iterable[str], heading: complex = 1) -> AxlePositions:
        """Return a place for every axle that can be reached from `roots`, the first at 0."""
        places: AxlePositions = {}
        x = top = bottom = 0.0
        for root in roots:
            if root in places:
                continue
            machine = self._grow(root, heading)
            corners = [
                at + sign * (self._radius(axle) + 3) * (1 + 1j)
                for axle, at in machine.items()
                for sign in (1, -1)
            ]
            xs, ys = [c.real for c in corners], [c.imag for c in corners]
            if places and x + max(xs) - min(xs) > self._width:
                x, top = 0, bottom
            shift = complex(x - min(xs), top - max(ys))
            places |= {axle: at + shift for axle, at in machine.items()}
            x, bottom = x + max(xs) - min(xs), min(bottom, top - max(ys) + min(ys))
        origin = next(iter(places.values()))
        return {axle: at - origin for axle, at in places.items()}

    def _radius(self, axle: str) -> float:
        return max((disc.outer for disc in self._discs[axle]), default=0)

    def _grow(self, root: str, heading: complex) -> AxlePositions:
        places = {root: 0j}
        headings = {root: heading}
        queue = [root]
        for axle in queue:
            waiting = [other for other in self._links[axle] if other not in places]
            for rank, other in enumerate(waiting):
                if other in places:
                    continue
                onward = way = headings[axle]
                reach = places[axle] + way * (self._links[axle][other] + self._radius(other))
                if not -self._radius(root) - 20 < reach.real < self._width:  # Start the next row.
                    way, onward = -1j, -onward
                elif len(waiting) <= 3:
                    way *= cmath.rect(1, 1.25 * ((len(waiting) - 1) / 2 - rank))
                ear = [] if self._budget.is_spent else self._ear(axle, other, places)
                new = self._close(ear, places, way) if ear else None
                new = new or self._cheapest(self._swing(axle, other, places, way), places)
                places |= new
                headings |= dict.fromkeys(new, onward)
                queue += new
        return places

    def _swing(
        self, axle: str, other: str, places: AxlePositions, way: complex
    ) -> Iterator[AxlePositions]:
        for turn in _TURNS:
            yield {
                other: places[axle] + way * cmath.rect(self._links[axle][other], math.tau * turn)
            }

    def _ear(self, axle: str, first: str, places: AxlePositions) -> list[str]:
        """Return the shortest way from `axle`, through `first`, to a placed axle, if there is one."""
        seen, paths = {first}, [[axle, first]]
        for path in paths:
            self._budget.spend(len(self._links[path[-1]]))
            for other in self._links[path[-1]]:
                if other in places and other != path[-2]:
                    return [*path, other]
                if other not in seen and other not in places:
                    seen.add(other)
                    paths.append([*path, other])
        return []

    def _close(self, ear: list[str], places: AxlePositions, way: complex) -> AxlePositions | None:
        """Place the inner axles of an ear, bent if need be so that the last teeth interleave."""
        start, first = ear[:2]
        starts = self._swing(start, first, places, way) if start == ear[-1] else [{}]
        options = (
            pinned | arc
            for pinned in starts
            for arc in self._arcs(ear[len(pinned) :], places | pinned)
        )
        best = self._cheapest(options, places, way * 1e3 + places[start])
        if not best or len(ear) < 4 or self._misfit(places | best) < GOOD_FIT:
            return best or None
        # The shape of the loop changes if one more axle is swung aside before the rest close it.
        fixed = {first: best[first]} if start == ear[-1] else {}
        pivot, swung, *_ = rest = ear[len(fixed) :]
        centre = (places | fixed)[pivot]
        for step in range(2, 500):
            if self._budget.is_spent:
                break
            angle = 0.003 * (step // 2) * (-1) ** step
            pinned = fixed | {swung: centre + (best[swung] - centre) * cmath.rect(1, angle)}
            for arc in self._arcs(rest[1:], places | pinned):
                bent = pinned | arc
                if self._misfit(places | bent) < GOOD_FIT and self._cost(bent, places) < 1_000:
                    return bent
        return best

    def _arcs(self, path: list[str], places: AxlePositions) -> Iterator[AxlePositions]:
        """Yield the inner axles of a path on an arc between its placed ends, to either side."""
        start, end = places[path[0]], places[path[-1]]
        sides = tuple(self._links[a][b] for a, b in pairwise(path))
        self._budget.spend(20 * len(sides))
        shape = _inscribed(sides, round(abs(end - start), 9))
        for side in (shape, [at.conjugate() for at in shape]) if shape else ():
            yield {a: start + (end - start) * at for a, at in zip(path[1:-1], side, strict=True)}

    def _cheapest(
        self, options: Iterable[AxlePositions], places: AxlePositions, far: complex | None = None
    ) -> AxlePositions:
        """Return the least crowded option. Ties go to the earliest, or to the one nearest `far`."""
        best: AxlePositions = {}
        least = math.inf
        for rank, new in enumerate(options):
            if self._budget.is_spent:
                return best or new
            leaning = 0.8 * rank if far is None else abs(sum(new.values()) / len(new) - far)
            if leaning < least and (cost := round(self._cost(new, places) + leaning, 6)) < least:
                best, least = new, cost
        return best

    def _cost(self, new: AxlePositions, places: AxlePositions) -> float:
        cost, placed = 0.0, dict(places)
        for axle, here in new.items():
            for other, there in placed.items():
                linked = other in self._links[axle]
                for a in self._discs[axle]:
                    for b in self._discs[other]:
                        room = clearance(a, b, abs(here - there))
                        if room > 5 or frozenset((a.gear, b.gear)) in self._meshed:
                            continue
                        if a.layer == b.layer and room < TEETH_ROOM:
                            cost += 1_000 * (1 + TEETH_ROOM - room)
                        elif not linked:
                            cost += 5 - room
                if there and self._copies:  # The first axle, at 0, is not repeated.
                    cost += self._among_copies(axle, other, here, there)
            self._budget.spend(len(self._discs[axle]) * len(placed) * (1 + len(self._copies) // 4))
            placed[axle] = here
        return cost

    def _among_copies(self, axle: str, other: str, here: complex, there: complex) -> float:
        distance = min(abs(here - there * turn) for turn in self._copies)
        pairs = product(self._discs[axle], self._discs[other])
        rooms = (clearance(a, b, distance) for a, b in pairs if a.layer == b.layer)
        return sum(1_000 * (1 + TEETH_ROOM - room) for room in rooms if room < TEETH_ROOM)


@lru_cache(maxsize=64)
def _inscribed(sides: tuple[float, ...], base: float) -> list[complex]:
    """Return the inner corners of the polygon with these sides whose corners lie on a circle.

    The base runs from 0 to 1 in the result. It is empty if the sides cannot close.
    """
    lengths = [*sides, base]
    longest = max(range(len(lengths)), key=lengths.__getitem__)
    if not base or 2 * lengths[longest] > sum(lengths) + 1e-9:
        return []

    def angles(radius: float, centre_inside: bool) -> list[float]:
        spans = [2 * math.asin(min(1, length / 2 / radius)) for length in lengths]
        spans[longest] = spans[longest] if centre_inside else math.tau - spans[longest]
        return spans

    low, high = lengths[longest] / 2, 1e4 * sum(lengths)
    inside = sum(angles(low, True)) >= math.tau
    for _ in range(50):
        radius = math.sqrt(low * high)
        low, high = (
            (radius, high) if (sum(angles(radius, inside)) > math.tau) == inside else (low, radius)
        )
    *corners, end = (cmath.rect(1, angle) - 1 for angle in accumulate(angles(low, inside)[:-1]))
    return [corner / end for corner in corners]
