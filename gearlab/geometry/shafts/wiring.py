"""The routing of shafts, tubes and drums between the gears of one axis, with few crossings.

Half of the section is a row of bays, with a gap between each two. A bay is a layer of gears, or is
empty and may take clutches. Whatever passes through a bay has a slot in it, and only the order of
the slots matters here: a line may pass under the gears, through the bore, or over them.

In a gap, a tie joins some of the slots on either side. Go round the gap's edge: a new line from one
place to another must cross just those ties that have ends on both sides of it. So the cheapest line
is a shortest path, through gaps and between slots.
"""

import heapq
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from itertools import accumulate, pairwise
from operator import or_
from typing import Literal, NamedTuple

from gearlab.common.step_budget import StepBudget

_CROSSING_COST = 1_000
_EMPTY_BAY_COST = 1
_UNDER_COST = 2  # Of passing through the bore of a bay's gears.
_OVER_COST = 2.5
_RING_UNDER_COST = 3  # A line from a ring is already high, and so would rather go over.

LEFT, TOP, RIGHT = -1, 0, 1  # The walls of a gap, and the sides of a slot. Negation flips one.
GEAR_SLOT_KINDS = ("hub", "pin", "ring")

SlotKind = Literal["wire", "hub", "pin", "ring", "clutch", "casing", "exit", "bearing"]


@dataclass(eq=False)
class Slot:
    """One thing that passes through a bay, or that reaches the casing above a gap."""

    kind: SlotKind
    name: str = ""  # Of a gear, a planet's axis, a clutch, or the member that leads out.
    sides: tuple[int, ...] = (LEFT, RIGHT)  # Those from which a line can reach a gear.


SlotEnd = tuple[Slot, int]
"""A slot, and the side of it that is meant."""


class Bay(NamedTuple):
    """A layer of gears on an axis, or an empty one that may take clutches."""

    slots: list[Slot]  # From the axis outward.
    column: int | None = None  # Its place among the layers of gears, unless it is empty.
    is_capped: bool = False  # Whether its gear meshes with another axis, so nothing can go over.


@dataclass(eq=False)
class Tie:
    """The lines that join some slots across one gap."""

    body: str | None  # None for a planet's pin, where no other line may join it.
    ends: list[SlotEnd]


@dataclass(eq=False)
class Gap:
    """The space between two neighbouring bays."""

    ties: list[Tie] = field(default_factory=list)
    tops: list[Slot] = field(default_factory=list)  # What reaches the casing, from left to right.


class _GapPoint(NamedTuple):
    """A point on the edge of a gap: the end of a slot, or else an opening beside one."""

    gap: int
    wall: int
    step: int  # From the axis, or from the left: 2n for the opening before slot n, 2n + 1 for it.

    @property
    def is_slot(self) -> bool:
        return self.step % 2 == 1

    @property
    def slot_index(self) -> int:
        """The index of its slot, or the one that a slot would have in this opening."""
        return self.step // 2

    @property
    def bay(self) -> int:
        """The index of the bay that makes its wall, if that is the left or the right."""
        return self.gap + 1 if self.wall == RIGHT else self.gap


class _RouteLeg(NamedTuple):
    """The last leg of the cheapest line to a point."""

    cost: float
    start: _GapPoint  # Where it came into this gap.
    previous: "_GapPoint | None"  # Where it left the last.


class _ClutchPlace(NamedTuple):
    """A place for a clutch, and the body that goes to each side of it."""

    rank: tuple[float, float, bool]  # The least is the best.
    bay: int
    slot_index: int
    left: str
    right: str


class Wiring:
    """The bays, gaps and lines of one axis. The first and last `bays` are the ends of the axis."""

    def __init__(self, bays: list[Bay], budget: StepBudget) -> None:
        self.bays = [Bay([]), *bays, Bay([])]
        self._budget = budget
        self.gaps = [Gap() for _ in self.bays[1:]]
        self.crossings = 0
        self.length = 0.0
        self.detours = 0  # The lines that could not be led out to the wall that suits them.
        self._body_ends: defaultdict[str, set[SlotEnd]] = defaultdict(set)  # The ends of each body.
        self._edges: dict[int, tuple[list[_GapPoint], list[int]]] = {}  # A cache for `_edge`.

    def has_body(self, body: str) -> bool:
        """Return whether any part of a body is in place."""
        return bool(self._body_ends[body])

    def add_pin(self, slots: list[Slot]) -> None:
        """Join the slots of one planet's pin, which are in bays next to each other."""
        for first, second in pairwise(slots):
            self._add_tie(self._point_of((first, RIGHT)).gap, None, (first, RIGHT), (second, LEFT))

    def join(self, body: str, ends: list[SlotEnd]) -> None:
        """Add a piece with these ends to a body, by a line to whatever of the body is in place."""
        if goals := self._body_ends[body]:
            routes = self._shortest_routes(ends, goals)
            last = min((point for point in routes if point.is_slot), key=lambda p: routes[p].cost)
            self._add_line(body, routes, last, self._end_at(last))
        self._body_ends[body].update(ends)

    def lead_out(self, body: str, slot: Slot, wall_costs: dict[int, float]) -> None:
        """Lead a body to the casing or to an end of the axis, at any wall that is given a cost."""
        if not self._body_ends[body]:  # A bare shaft starts at the end that suits it.
            ends = (wall for wall in wall_costs if wall != TOP)
            wall = min(ends, key=wall_costs.__getitem__, default=RIGHT)
            self.bays[0 if wall == LEFT else -1].slots.append(slot)
            self._edges.clear()
            self._body_ends[body].add((slot, -wall))
            return
        routes = self._shortest_routes(self._body_ends[body])
        outside = (
            point for point in routes if point.wall in wall_costs and self._is_outside(point)
        )
        last = min(outside, key=lambda point: routes[point].cost + wall_costs[point.wall])
        self.length += wall_costs[last.wall]
        if wall_costs[last.wall]:
            self.detours += 1
        self._add_line(body, routes, last, (slot, -last.wall))

    def add_clutch(self, name: str, first: str, second: str) -> None:
        """Put a clutch where two bodies come nearest, in an empty bay, and join one to each side."""
        best = min(self._clutch_places(first, second), key=lambda place: place.rank)
        slot = Slot("clutch", name)
        self.bays[best.bay].slots.insert(best.slot_index, slot)
        self._edges.clear()
        self.join(best.left, [(slot, LEFT)])
        self.join(best.right, [(slot, RIGHT)])

    def remove_unused_bays(self) -> None:
        """Take out the empty bays that got no clutch, and run the gaps beside each together."""
        for index in range(len(self.bays) - 2, 0, -1):
            bay = self.bays[index]
            if bay.column is None and all(slot.kind == "wire" for slot in bay.slots):
                gap = self.gaps[index - 1]
                after = self.gaps.pop(index)
                del self.bays[index]
                gap.ties += after.ties
                gap.tops += after.tops
                for slot in bay.slots:
                    body = next(tie.body for tie in gap.ties if (slot, LEFT) in tie.ends)
                    tie = self._add_tie(index - 1, body, (slot, LEFT), (slot, RIGHT))
                    tie.ends = [end for end in tie.ends if end[0] is not slot]

    def _clutch_places(self, first: str, second: str) -> Iterator[_ClutchPlace]:
        """Yield every opening in an empty bay, with the two bodies each way round."""
        placed = (body for body in (first, second) if self.has_body(body))
        routes_from = {body: self._shortest_routes(self._body_ends[body]) for body in placed}

        def cost_to(body: str, side: _GapPoint, far_side: _GapPoint) -> float:
            routes = routes_from.get(body)
            if not routes:
                return 0
            # A line may also come to one side of the clutch from the other, and turn back.
            options = ((side, 0), (far_side, 2))
            return min(routes[point].cost + extra for point, extra in options if point in routes)

        for index, bay in enumerate(self.bays[1:-1], 1):
            if bay.column is not None:
                continue
            crowding = sum(0.5 for slot in bay.slots if slot.kind == "clutch")
            for slot_index in range(len(bay.slots) + 1):
                left_side = _GapPoint(index - 1, RIGHT, 2 * slot_index)
                right_side = _GapPoint(index, LEFT, 2 * slot_index)
                for left, right in ((first, second), (second, first)):
                    left_cost = cost_to(left, left_side, right_side)
                    cost = left_cost + cost_to(right, right_side, left_side) + crowding
                    rank = (cost, left_cost, left != first)
                    yield _ClutchPlace(rank, index, slot_index, left, right)

    def _wall_slots(self, point: _GapPoint) -> list[Slot]:
        """Return the slots along the wall that a point is on."""
        return self.gaps[point.gap].tops if point.wall == TOP else self.bays[point.bay].slots

    def _end_at(self, point: _GapPoint) -> SlotEnd:
        return self._wall_slots(point)[point.slot_index], -point.wall

    def _point_of(self, end: SlotEnd) -> _GapPoint:
        slot, side = end
        rows = [gap.tops for gap in self.gaps] if side == TOP else [bay.slots for bay in self.bays]
        index = next(index for index, slots in enumerate(rows) if slot in slots)
        gap_index = index - 1 if side == LEFT else index
        return _GapPoint(gap_index, -side, 2 * rows[index].index(slot) + 1)

    def _is_outside(self, point: _GapPoint) -> bool:
        """Return whether a point is on the casing, or at an end of the axis."""
        return point.wall == TOP or not 0 <= point.gap + point.wall < len(self.gaps)

    def _edge(self, gap: int) -> tuple[list[_GapPoint], list[int]]:
        """Return the points round a gap, and for each the bit of the tie that ends there, or 0."""
        if gap not in self._edges:
            bit_of = {end: 1 << n for n, tie in enumerate(self.gaps[gap].ties) for end in tie.ends}
            points = []
            for wall in (LEFT, TOP, RIGHT):
                steps = range(2 * len(self._wall_slots(_GapPoint(gap, wall, 0))) + 1)
                in_order = reversed(steps) if wall == RIGHT else steps
                points += [_GapPoint(gap, wall, step) for step in in_order]
            bits = [bit_of.get(self._end_at(point), 0) if point.is_slot else 0 for point in points]
            self._edges[gap] = (points, bits)
        return self._edges[gap]

    def _crossings_from(self, start: _GapPoint) -> Iterator[tuple[_GapPoint, int]]:
        """Yield every other point round a gap, with how many ties a line to it would cross.

        Those are the ties with ends both behind the point and ahead of it, but for the line's own.
        """
        points, bits = self._edge(start.gap)
        at = points.index(start)
        start_bit = bits[at]
        points = points[at + 1 :] + points[:at]
        bits = bits[at + 1 :] + bits[:at]
        self._budget.spend(len(points))
        ties_ahead = list(accumulate(reversed(bits[1:]), or_, initial=0))[::-1]
        behind = 0
        for point, bit, ahead in zip(points, bits, ties_ahead, strict=True):
            yield point, (behind & ahead & ~start_bit & ~bit).bit_count()
            behind |= bit

    def _bay_cost(self, point: _GapPoint, from_ring: bool) -> float | None:
        """Return the cost of passing through a bay at an opening, or None if gears are in the way."""
        bay = self.bays[point.bay]
        gears = [index for index, slot in enumerate(bay.slots) if slot.kind in GEAR_SLOT_KINDS]
        if not gears:
            return _EMPTY_BAY_COST
        if point.slot_index <= gears[0]:
            return _RING_UNDER_COST if from_ring else _UNDER_COST
        if bay.is_capped or point.slot_index <= gears[-1]:
            return None
        return _OVER_COST

    def _shortest_routes(
        self, starts: Iterable[SlotEnd], goals: Iterable[SlotEnd] = ()
    ) -> dict[_GapPoint, _RouteLeg]:
        """Return the cheapest route to each opening, by Dijkstra's algorithm, until a goal is reached."""
        starts = list(starts)
        from_ring = any(slot.kind == "ring" for slot, _ in starts)
        goal_points = set(map(self._point_of, goals))
        queue: list[tuple[float, _GapPoint, _GapPoint | None]]
        queue = sorted((0, self._point_of(end), None) for end in starts)
        routes: dict[_GapPoint, _RouteLeg] = {}
        goal_cost = float("inf")
        entered = set()
        while queue and queue[0][0] < goal_cost:
            cost, start, previous = heapq.heappop(queue)
            if start in entered:
                continue
            entered.add(start)
            for point, crossings in self._crossings_from(start):
                is_slot = point.step % 2  # The property, inlined for the innermost loop.
                if is_slot and point not in goal_points:
                    continue
                total = cost + _CROSSING_COST * crossings
                if point in routes and routes[point].cost <= total:
                    continue
                routes[point] = _RouteLeg(total, start, previous)
                if is_slot:
                    goal_cost = min(goal_cost, total)
                elif not self._is_outside(point):
                    bay_cost = self._bay_cost(point, from_ring)
                    if bay_cost is not None:
                        beyond = _GapPoint(point.gap + point.wall, -point.wall, point.step)
                        heapq.heappush(queue, (total + bay_cost, beyond, point))
        return routes

    def _add_line(
        self, body: str, routes: dict[_GapPoint, _RouteLeg], last: _GapPoint, end: SlotEnd
    ) -> None:
        """Add the line that arrives at `last`, where it has an `end`, by tracing its route back."""
        crossings, length = divmod(routes[last].cost, _CROSSING_COST)
        self.crossings += int(crossings)
        self.length += length
        ties = []
        new_slots = [] if last.is_slot else [(last, end[0])]
        point: _GapPoint | None = last
        while point:
            _, start, previous = routes[point]
            if previous:
                slot = Slot("wire")
                new_slots.append((previous, slot))
            else:
                slot, _ = self._end_at(start)
            ties.append((point.gap, end, (slot, -start.wall)))
            point = previous
            end = (slot, start.wall)
        # Outermost first, so that no insertion moves the place of a later one.
        for point, slot in sorted(new_slots, key=lambda each: -each[0].step):
            self._wall_slots(point).insert(point.slot_index, slot)
        for gap, *ends in ties:
            self._add_tie(gap, body, *ends)
            self._body_ends[body].update(
                (slot, side) for slot, side in ends if slot.kind != "casing"
            )

    def _add_tie(self, index: int, body: str | None, *ends: SlotEnd) -> Tie:
        """Join some ends in a gap, along with any ties that they have."""
        gap = self.gaps[index]
        merged = [tie for tie in gap.ties if not set(ends).isdisjoint(tie.ends)]
        tie = Tie(body, list(dict.fromkeys([*(end for old in merged for end in old.ends), *ends])))
        gap.ties = [*(other for other in gap.ties if other not in merged), tie]
        self._edges.clear()
        return tie
