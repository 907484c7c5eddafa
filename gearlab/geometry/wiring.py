"""Leading shafts, tubes and drums between the gears of one axis, with few crossings.

Half of the section is a row of bays, with a gap between each two. A bay is a plane of gears, or is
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

_CROSSING = 1_000  # What one costs, where passing a bay costs from 1 to 3.
LEFT, TOP, RIGHT = -1, 0, 1
GEARED = ("hub", "pin", "ring")

SlotKind = Literal["wire", "hub", "pin", "ring", "clutch", "casing", "exit", "bearing"]


@dataclass(eq=False)
class Slot:
    kind: SlotKind
    name: str = ""  # Of a gear, a planet's axis, a clutch, or the member that leads out.


End = tuple[Slot, int]
"""A slot, and the side of it that is meant."""


class Bay(NamedTuple):
    slots: list[Slot]  # From the axis outward.
    column: int | None = None  # Its place among the planes of gears, unless it is empty.
    is_capped: bool = False  # Whether its gear meshes with another axis, so nothing can go over.


@dataclass(eq=False)
class Tie:
    body: str | None  # None for a planet's pin, where no other line may join it.
    ends: list[End]


@dataclass(eq=False)
class Gap:
    ties: list[Tie] = field(default_factory=list)
    tops: list[Slot] = field(default_factory=list)  # What reaches the casing, from left to right.


class _GapPoint(NamedTuple):
    """A point on the edge of a gap: the end of a slot, or else an opening beside one."""

    gap: int
    wall: int
    step: int  # From the axis, or from the left: 2n for the opening before slot n, 2n + 1 for it.


class _Way(NamedTuple):
    cost: float
    start: _GapPoint  # Where it came into this gap.
    before: "_GapPoint | None"  # Where it left the last.


class Wiring:
    """The first and last `bays` are the ends of the axis."""

    def __init__(self, bays: list[Bay], budget: StepBudget) -> None:
        self.bays, self._budget = [Bay([]), *bays, Bay([])], budget
        self.gaps = [Gap() for _ in self.bays[1:]]
        self.crossings, self.length = 0, 0.0
        self.detours = 0  # The lines that could not be led out to the wall that suits them.
        self._reached: defaultdict[str, set[End]] = defaultdict(set)  # The ends of each body.
        self._edges: dict[int, tuple[list[_GapPoint], list[int]]] = {}

    def has(self, body: str) -> bool:
        """Return whether any part of a body is in place."""
        return bool(self._reached[body])

    def pin(self, slots: list[Slot]) -> None:
        """Join the slots of one planet's pin, which are in bays next to each other."""
        for first, second in pairwise(slots):
            self._tie(self._place((first, RIGHT)).gap, None, (first, RIGHT), (second, LEFT))

    def join(self, body: str, ends: list[End]) -> None:
        """Make some ends, which are one piece, a part of a body."""
        if goal := self._reached[body]:
            ways = self._ways(ends, goal)
            last = min((place for place in ways if place.step % 2), key=lambda p: ways[p].cost)
            self._lay(body, ways, last, self._end(last))
        self._reached[body].update(ends)

    def lead_out(self, body: str, slot: Slot, walls: dict[int, float]) -> None:
        """Lead a body to the casing or to an end of the axis. Each of those `walls` has a price."""
        if not self._reached[body]:  # A bare shaft starts at the end that suits it.
            wall = min((wall for wall in walls if wall != TOP), key=walls.__getitem__)
            self._slots(_GapPoint(0 if wall == LEFT else len(self.gaps) - 1, wall, 0)).append(slot)
            self._edges.clear()
            self._reached[body].add((slot, -wall))
            return
        ways = self._ways(self._reached[body])
        outside = (p for p in ways if p.wall in walls and self._is_outside(p))
        last = min(outside, key=lambda place: ways[place].cost + walls[place.wall])
        self.length += walls[last.wall]
        self.detours += bool(walls[last.wall])
        self._lay(body, ways, last, (slot, -last.wall))

    def clutch(self, name: str, first: str, second: str) -> None:
        """Put a clutch where two bodies come nearest, in an empty bay, and join one to each side."""
        ways = {
            b: self._ways(self._reached[b]) if self._reached[b] else None for b in (first, second)
        }

        def reach(body: str, side: _GapPoint, other: _GapPoint) -> float:
            """A line may also come to one side of the clutch from the other, and turn back."""
            found = ways[body]
            tolls = ((side, 0), (other, 2))
            return min(found[at].cost + toll for at, toll in tolls if at in found) if found else 0

        options = []
        for index, bay in enumerate(self.bays[1:-1], 1):
            crowding = 0.5 * sum(slot.kind == "clutch" for slot in bay.slots)
            for step in range(0, 2 * len(bay.slots) + 1, 2) if bay.column is None else ():
                near, far = _GapPoint(index - 1, RIGHT, step), _GapPoint(index, LEFT, step)
                for left, right in ((first, second), (second, first)):
                    lead = reach(left, near, far)
                    cost = lead + reach(right, far, near) + crowding
                    options.append(((cost, lead, left != first), index, step // 2, left, right))
        _, index, above, left, right = min(options, key=lambda option: option[0])
        self.bays[index].slots.insert(above, slot := Slot("clutch", name))
        self._edges.clear()
        self.join(left, [(slot, LEFT)])
        self.join(right, [(slot, RIGHT)])

    def close_up(self) -> None:
        """Take out the empty bays that got no clutch, and run the gaps beside each together."""
        for index in range(len(self.bays) - 2, 0, -1):
            bay = self.bays[index]
            if bay.column is None and all(slot.kind == "wire" for slot in bay.slots):
                gap, after = self.gaps[index - 1], self.gaps.pop(index)
                del self.bays[index]
                gap.ties += after.ties
                gap.tops += after.tops
                for slot in bay.slots:
                    body = next(tie.body for tie in gap.ties if (slot, LEFT) in tie.ends)
                    tie = self._tie(index - 1, body, (slot, LEFT), (slot, RIGHT))
                    tie.ends = [end for end in tie.ends if end[0] is not slot]

    def _slots(self, place: _GapPoint) -> list[Slot]:
        if place.wall == TOP:
            return self.gaps[place.gap].tops
        return self.bays[place.gap + (place.wall == RIGHT)].slots

    def _end(self, place: _GapPoint) -> End:
        return self._slots(place)[place.step // 2], -place.wall

    def _place(self, end: End) -> _GapPoint:
        slot, side = end
        rows = [gap.tops for gap in self.gaps] if side == TOP else [bay.slots for bay in self.bays]
        index = next(index for index, slots in enumerate(rows) if slot in slots)
        return _GapPoint(index - (side == LEFT), -side, 2 * rows[index].index(slot) + 1)

    def _is_outside(self, place: _GapPoint) -> bool:
        return place.wall == TOP or not 0 <= place.gap + place.wall < len(self.gaps)

    def _edge(self, gap: int) -> tuple[list[_GapPoint], list[int]]:
        """Return the places round a gap, and for each the bit of the tie that ends there, if any."""
        if gap not in self._edges:
            bits = {end: 1 << n for n, tie in enumerate(self.gaps[gap].ties) for end in tie.ends}
            places = []
            for wall in (LEFT, TOP, RIGHT):
                steps = range(2 * len(self._slots(_GapPoint(gap, wall, 0))) + 1)
                places += [
                    _GapPoint(gap, wall, step) for step in steps[:: -1 if wall == RIGHT else 1]
                ]
            self._edges[gap] = places, [p.step % 2 and bits.get(self._end(p), 0) for p in places]
        return self._edges[gap]

    def _across(self, start: _GapPoint) -> Iterator[tuple[_GapPoint, int]]:
        """Yield every other place round a gap, with the ties that a line to it would cross."""
        places, bits = self._edge(start.gap)
        at = places.index(start)
        own, places, bits = bits[at], places[at + 1 :] + places[:at], bits[at + 1 :] + bits[:at]
        self._budget.spend(len(places))
        ahead, passed = [*accumulate(reversed(bits), or_, initial=0)][-2::-1], 0
        for place, bit, rest in zip(places, bits, ahead, strict=True):
            yield place, (passed & rest & ~own & ~bit).bit_count()
            passed |= bit

    def _toll(self, place: _GapPoint, is_high: bool) -> float | None:
        """Return the cost of passing through a bay at an opening, or None if gears are in the way."""
        bay = self.bays[place.gap + (place.wall == RIGHT)]
        geared = [index for index, slot in enumerate(bay.slots) if slot.kind in GEARED]
        if not geared:
            return 1
        if place.step // 2 <= geared[0]:
            return 3 if is_high else 2
        return None if bay.is_capped or place.step // 2 <= geared[-1] else 2.5

    def _ways(self, starts: Iterable[End], goal: set[End] | None = None) -> dict[_GapPoint, _Way]:
        """Return the cheapest way to each opening, or to those that are nearer than the `goal`."""
        starts = list(starts)
        is_high = any(slot.kind == "ring" for slot, _ in starts)
        goals = set(map(self._place, goal or ()))
        queue: list[tuple[float, _GapPoint, _GapPoint | None]]
        queue = sorted((0, self._place(end), None) for end in starts)
        ways: dict[_GapPoint, _Way] = {}
        best, entered = float("inf"), set()
        while queue and queue[0][0] < best:
            cost, start, before = heapq.heappop(queue)
            if start in entered:
                continue
            entered.add(start)
            for place, crossings in self._across(start):
                total = cost + _CROSSING * crossings
                if (place.step % 2 and place not in goals) or (
                    place in ways and ways[place].cost <= total
                ):
                    continue
                ways[place] = _Way(total, start, before)
                if place.step % 2:
                    best = min(best, total)
                elif not self._is_outside(place) and (toll := self._toll(place, is_high)):
                    beyond = _GapPoint(place.gap + place.wall, -place.wall, place.step)
                    heapq.heappush(queue, (total + toll, beyond, place))
        return ways

    def _lay(self, body: str, ways: dict[_GapPoint, _Way], last: _GapPoint, end: End) -> None:
        """Add the line that arrives at `last`, where it has an `end`."""
        crossings, length = divmod(ways[last].cost, _CROSSING)
        self.crossings, self.length = self.crossings + int(crossings), self.length + length
        ties, added = [], [] if last.step % 2 else [(last, end[0])]
        place: _GapPoint | None = last
        while place:
            _, start, before = ways[place]
            slot = Slot("wire") if before else self._end(start)[0]
            ties.append((place.gap, end, (slot, -start.wall)))
            if before:
                added.append((before, slot))
            place, end = before, (slot, start.wall)
        for place, slot in sorted(added, key=lambda each: -each[0].step):
            self._slots(place).insert(place.step // 2, slot)
        for gap, *ends in ties:
            self._tie(gap, body, *ends)
            self._reached[body].update(each for each in ends if each[0].kind != "casing")

    def _tie(self, index: int, body: str | None, *ends: End) -> Tie:
        """Join some ends in a gap, along with any ties that they have."""
        gap = self.gaps[index]
        met = [tie for tie in gap.ties if not set(ends).isdisjoint(tie.ends)]
        tie = Tie(body, list(dict.fromkeys([*(end for old in met for end in old.ends), *ends])))
        gap.ties = [*(other for other in gap.ties if other not in met), tie]
        self._edges.clear()
        return tie
