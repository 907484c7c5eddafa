"""A search for places for axles in a plane, at given distances and with their gears clear.

Points are complex numbers, in modules. Axles are placed one at a time, outward from the first, each
in the direction that costs least. A loop is placed all at once, with its axles on a circle, and is
then bent until the teeth of its last mesh interleave. Separate machines are packed in rows.
"""

import cmath
import math
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import accumulate, pairwise, product

from gearlab.common.step_budget import StepBudget
from gearlab.geometry.plan.discs import TIP_CLEARANCE, GearDisc, clearance
from gearlab.parts.mesh import Mesh

AxlePositions = dict[str, complex]

_GOOD_MISFIT = 0.02  # Of a tooth, where a loop closes.
_COLLISION_COST = 1_000  # At least. All other costs are small beside it.
_COMFORTABLE_GAP = 5  # Gears that are nearer than this cost the difference.
_TURNING_COST = 0.8  # For each direction that is passed over.
_TURNS = sorted((step / 48 for step in range(-23, 25)), key=abs)  # To try, straight ahead first.
_FAN_ANGLE = 1.25  # In radians, between the branches that leave one axle.
_BEND_STEP = 0.003  # In radians.
_MAX_BENDS = 250  # The steps to either side.
_MIN_ROW_WIDTH = 170
_MACHINE_MARGIN = 3


class AxleArranger:
    """The search for the places of some axles.

    Args:
        discs: The gears on each axle.
        links: The distance to keep from each axle to each of its neighbours.
        meshes: The pairs of gears that are meant to touch.
        misfit: Says how badly the teeth interleave at some positions.
        copies: How often the whole is repeated, evenly round its first axle, as planets are.
        budget: Once it is spent, each axle goes to the first place that is tried.
        row_width: How far a row of axles runs before it turns back. By default it suits a screen.
    """

    def __init__(
        self,
        discs: Mapping[str, Sequence[GearDisc]],
        links: Mapping[str, Mapping[str, float]],
        meshes: Iterable[Mesh],
        misfit: Callable[[AxlePositions], float],
        copies: int,
        budget: StepBudget,
        row_width: float | None = None,
    ) -> None:
        self._discs = discs
        self._links = links
        self._meshed = {frozenset(mesh.ends) for mesh in meshes}
        self._misfit = misfit
        self._copy_turns = [cmath.rect(1, math.tau * place / copies) for place in range(1, copies)]
        self._budget = budget
        radii = [self._radius(axle) for axle in links]
        # The default grows as √area does.
        self._row_width = row_width or max(_MIN_ROW_WIDTH, 4.2 * math.hypot(*radii))

    def arrange(self, roots: Iterable[str], heading: complex = 1) -> AxlePositions:
        """Return a place for every axle that can be reached from `roots`, the first at 0."""
        places: AxlePositions = {}
        x = row_top = row_bottom = 0.0
        for root in roots:
            if root in places:
                continue
            machine = self._place_machine(root, heading)
            left, right, bottom, top = self._bounds(machine)
            if places and x + right - left > self._row_width:
                x = 0
                row_top = row_bottom
            shift = complex(x - left, row_top - top)
            places |= {axle: at + shift for axle, at in machine.items()}
            x = x + right - left
            row_bottom = min(row_bottom, row_top - top + bottom)
        origin, *_ = places.values()
        return {axle: at - origin for axle, at in places.items()}

    def _radius(self, axle: str) -> float:
        return max((disc.outer_radius for disc in self._discs[axle]), default=0)

    def _bounds(self, machine: AxlePositions) -> tuple[float, float, float, float]:
        """Return the left, right, bottom and top of a box round some axles' gears."""
        corners = []
        for axle, at in machine.items():
            diagonal = (self._radius(axle) + _MACHINE_MARGIN) * (1 + 1j)
            corners += [at + diagonal, at - diagonal]
        xs = [corner.real for corner in corners]
        ys = [corner.imag for corner in corners]
        return min(xs), max(xs), min(ys), max(ys)

    def _place_machine(self, root: str, heading: complex) -> AxlePositions:
        """Place every axle that is linked to `root`, breadth first, in rows that run to and fro."""
        places = {root: 0j}
        headings = {root: heading}
        queue = [root]
        for axle in queue:
            branches = [other for other in self._links[axle] if other not in places]
            for rank, other in enumerate(branches):
                if other in places:
                    continue
                direction = next_heading = headings[axle]
                tip = places[axle] + direction * (self._links[axle][other] + self._radius(other))
                if not -self._radius(root) - 20 < tip.real < self._row_width:
                    direction = -1j  # Start the next row.
                    next_heading = -next_heading
                elif len(branches) <= 3:
                    direction *= cmath.rect(1, _FAN_ANGLE * ((len(branches) - 1) / 2 - rank))
                new = self._place_next(axle, other, places, direction)
                places |= new
                headings |= dict.fromkeys(new, next_heading)
                queue += new
        return places

    def _place_next(
        self, axle: str, other: str, places: AxlePositions, direction: complex
    ) -> AxlePositions:
        """Place the neighbour of a placed axle, with the rest of any loop that it starts."""
        loop = [] if self._budget.is_spent else self._loop_through(axle, other, places)
        new = self._place_loop(loop, places, direction) if loop else {}
        return new or self._cheapest(self._places_around(axle, other, places, direction), places)

    def _places_around(
        self, axle: str, other: str, places: AxlePositions, direction: complex
    ) -> Iterator[AxlePositions]:
        """Yield places for `other` on its circle round `axle`, the nearest to `direction` first."""
        distance = self._links[axle][other]
        for turn in _TURNS:
            yield {other: places[axle] + direction * cmath.rect(distance, math.tau * turn)}

    def _loop_through(self, axle: str, first: str, places: AxlePositions) -> list[str]:
        """Return the shortest path from `axle`, through `first`, to a placed axle, if there is one."""
        seen = {first}
        paths = [[axle, first]]
        for path in paths:
            self._budget.spend(len(self._links[path[-1]]))
            for other in self._links[path[-1]]:
                if other in places and other != path[-2]:
                    return [*path, other]
                if other not in seen and other not in places:
                    seen.add(other)
                    paths.append([*path, other])
        return []

    def _place_loop(
        self, loop: list[str], places: AxlePositions, direction: complex
    ) -> AxlePositions:
        """Place the inner axles of a path whose ends are placed. Return none if it cannot close."""
        start, first = loop[:2]
        # An arc needs two different ends, so a path that comes back to its start is first given one.
        is_closed = start == loop[-1]
        first_places = self._places_around(start, first, places, direction) if is_closed else [{}]
        options = (
            pinned | arc
            for pinned in first_places
            for arc in self._arcs(loop[len(pinned) :], places | pinned)
        )
        best = self._cheapest(options, places, towards=direction * 1e3 + places[start])
        if not best or len(loop) < 4 or self._misfit(places | best) < _GOOD_MISFIT:
            return best
        return self._bend_loop(loop, best, places)

    def _bend_loop(
        self, loop: list[str], new: AxlePositions, places: AxlePositions
    ) -> AxlePositions:
        """Return a placed loop, bent so that its last teeth interleave, or else as it was.

        Its shape changes if one axle is swung aside before the rest close it.
        """
        start, first = loop[:2]
        fixed = {first: new[first]} if start == loop[-1] else {}
        pivot, swung, *rest = loop[len(fixed) :]
        centre = (places | fixed)[pivot]
        for step, side in product(range(1, _MAX_BENDS), (1, -1)):
            if self._budget.is_spent:
                break
            turn = cmath.rect(1, _BEND_STEP * step * side)
            pinned = fixed | {swung: centre + (new[swung] - centre) * turn}
            for arc in self._arcs([swung, *rest], places | pinned):
                bent = pinned | arc
                interleaves = self._misfit(places | bent) < _GOOD_MISFIT
                if interleaves and self._cost(bent, places) < _COLLISION_COST:
                    return bent
        return new

    def _arcs(self, path: list[str], places: AxlePositions) -> Iterator[AxlePositions]:
        """Yield the inner axles of a path on an arc between its placed ends, to either side."""
        start, end = places[path[0]], places[path[-1]]
        sides = tuple(self._links[a][b] for a, b in pairwise(path))
        self._budget.spend(20 * len(sides))
        corners = _cyclic_polygon(sides, round(abs(end - start), 9))
        if not corners:
            return
        mirrored = [corner.conjugate() for corner in corners]
        for arc in (corners, mirrored):
            yield {a: start + (end - start) * at for a, at in zip(path[1:-1], arc, strict=True)}

    def _cheapest(
        self,
        options: Iterable[AxlePositions],
        places: AxlePositions,
        towards: complex | None = None,
    ) -> AxlePositions:
        """Return the least crowded option, favouring the earliest, or the nearest to `towards`."""
        best: AxlePositions = {}
        least = math.inf
        for rank, new in enumerate(options):
            if self._budget.is_spent:
                return best or new
            if towards is None:
                penalty = _TURNING_COST * rank
            else:
                centre = sum(new.values()) / len(new)
                penalty = abs(centre - towards)
            if penalty >= least:
                continue
            cost = round(self._cost(new, places) + penalty, 6)
            if cost < least:
                best = new
                least = cost
        return best

    def _cost(self, new: AxlePositions, places: AxlePositions) -> float:
        """Return how much the gears of some new axles crowd each other and the placed ones."""
        cost = 0.0
        placed = dict(places)
        for axle, here in new.items():
            for other, there in placed.items():
                is_linked = other in self._links[axle]
                for a in self._discs[axle]:
                    for b in self._discs[other]:
                        gap = clearance(a, b, abs(here - there))
                        if gap > _COMFORTABLE_GAP or frozenset((a.gear, b.gear)) in self._meshed:
                            continue
                        if a.layer == b.layer and gap < TIP_CLEARANCE:
                            cost += _collision_cost(gap)
                        elif not is_linked:
                            cost += _COMFORTABLE_GAP - gap
                if there and self._copy_turns:  # The first axle, at 0, is not repeated.
                    cost += self._cost_with_copies(axle, other, here, there)
            pairs = len(self._discs[axle]) * len(placed)
            self._budget.spend(pairs * (1 + len(self._copy_turns) // 4))
            placed[axle] = here
        return cost

    def _cost_with_copies(self, axle: str, other: str, here: complex, there: complex) -> float:
        """Return the cost of any collision between one axle's gears and the copies of another's."""
        distance = min(abs(here - there * turn) for turn in self._copy_turns)
        pairs = product(self._discs[axle], self._discs[other])
        gaps = (clearance(a, b, distance) for a, b in pairs if a.layer == b.layer)
        return sum(_collision_cost(gap) for gap in gaps if gap < TIP_CLEARANCE)


def _collision_cost(gap: float) -> float:
    return _COLLISION_COST * (1 + TIP_CLEARANCE - gap)


@lru_cache(maxsize=64)
def _cyclic_polygon(sides: tuple[float, ...], base: float) -> list[complex]:
    """Return the inner corners of the polygon with these sides whose corners lie on a circle.

    The base runs from 0 to 1 in the result. It is empty if the sides cannot close. The radius is
    found by bisection, as the one at which the angles that the sides subtend make a whole turn.
    """
    lengths = [*sides, base]
    longest = max(range(len(lengths)), key=lengths.__getitem__)
    if not base or 2 * lengths[longest] > sum(lengths) + 1e-9:
        return []

    def angles(radius: float, has_centre_inside: bool) -> list[float]:
        subtended = [2 * math.asin(min(1, length / 2 / radius)) for length in lengths]
        if not has_centre_inside:
            subtended[longest] = math.tau - subtended[longest]
        return subtended

    low, high = lengths[longest] / 2, 1e4 * sum(lengths)
    has_centre_inside = sum(angles(low, True)) >= math.tau
    for _ in range(50):
        radius = math.sqrt(low * high)
        overshoots = sum(angles(radius, has_centre_inside)) > math.tau
        if overshoots == has_centre_inside:
            low = radius
        else:
            high = radius
    bearings = accumulate(angles(low, has_centre_inside)[:-1])
    *corners, end = (cmath.rect(1, bearing) - 1 for bearing in bearings)
    return [corner / end for corner in corners]
