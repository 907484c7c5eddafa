"""Where everything in a side view is, in pixels, before any of it has a colour.

The axes run along x, and y points down. Only the half above each axis is worked out.
"""

from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from gearlab.drawing.side.heights import LANE, heights
from gearlab.geometry.side_layout import SideLayout
from gearlab.geometry.wiring import LEFT, RIGHT, TOP, Gap, Slot, Tie, Wiring

HALF = 9  # Of the width that a plane of gears, or a clutch, takes.
BRAKE_WIDTH = 40
CASING = 26  # How far a brake's symbol reaches.
_LANE = 11
_CLEAR = 7  # Between an upright and the gears beside it.
_LEAD = 22  # How far a shaft stands out, at an end.


class Segment(NamedTuple):
    """A level or upright line. Its heights are above its axis."""

    hub: str
    body: str
    x0: float
    h0: float
    x1: float
    h1: float


class SlotPosition(NamedTuple):
    """Where a slot is. A line that ends there is heading for `wall`."""

    hub: str
    slot: Slot
    x: float
    height: float
    wall: int = TOP


class SideFrame:
    """Its methods take `spare`: the room that is left beside each plane of gears, for their names."""

    def __init__(self, layout: SideLayout, scale: float) -> None:
        self.layout, self.scale = layout, scale
        self._heights = {hub: heights(layout, w, scale) for hub, w in layout.wirings.items()}
        self._lanes = {
            gap: self._laned(gap, self._heights[hub])
            for hub, wiring in layout.wirings.items()
            for gap in wiring.gaps
        }
        self.strokes: list[Segment] = []
        self.stops: list[SlotPosition] = []
        self.xs: list[float] = []  # Of each plane of gears.

    def length(self, spare: float) -> float:
        """Return how long the picture would be."""
        return sum(self._intervals(spare)) + 2 * HALF * len(self.layout.columns)

    def reach(self, hub: str) -> float:
        """Return how far an axis's lines and symbols go from it."""
        wiring = self.layout.wirings[hub]
        top = max(self._top(hub, bay_index) for bay_index in range(len(wiring.bays)))
        return top + (CASING + 12 if any(gap.tops for gap in wiring.gaps) else 0)

    def build(self, spare: float) -> None:
        """Set `xs`, `strokes` and `stops`."""
        intervals, x = self._intervals(spare), -float(HALF)
        for interval in intervals[:-1]:
            self.xs.append(x := x + interval + 2 * HALF)
        for hub, wiring in self.layout.wirings.items():
            at = {
                i: self.xs[bay.column]
                for i, bay in enumerate(wiring.bays)
                if bay.column is not None
            }
            starts: dict[Gap, float] = {}
            for interval, first, last in self._runs(wiring):
                width = self._width(wiring, first, last)
                if first == 0:
                    x = self.xs[interval] - HALF - width
                else:  # Planets are named beside themselves, so what is spare goes there.
                    is_set = self.layout.columns[interval - 1].carrier
                    x = (
                        self.xs[interval - 1]
                        + HALF
                        + min(intervals[interval] - width, spare if is_set else 0)
                    )
                at.setdefault(first, x)
                for index in range(first, last):
                    starts[wiring.gaps[index]] = x = x + (_LEAD if index == 0 else 0)
                    x += self._lanes[wiring.gaps[index]][1]
                    at.setdefault(index + 1, x + (HALF if index + 1 < last else _LEAD))
                    x += 2 * HALF
            self._draw(hub, wiring, at, starts)

    def _runs(self, wiring: Wiring) -> Iterator[tuple[int, int, int]]:
        """Yield the bays between which an axis has no gears, after the interval that they stand in."""
        columns = {i: bay.column for i, bay in enumerate(wiring.bays) if bay.column is not None}
        for first, last in pairwise([0, *columns, len(wiring.bays) - 1]):
            yield columns[first] + 1 if first else columns[last], first, last

    def _width(self, wiring: Wiring, first: int, last: int) -> float:
        lanes = sum(self._lanes[gap][1] for gap in wiring.gaps[first:last])
        is_end = first == 0 or last == len(wiring.bays) - 1
        return lanes + 2 * HALF * (last - first - 1) + (_LEAD if is_end else 0)

    def _intervals(self, spare: float) -> list[float]:
        """Return the room before each plane of gears, and after the last."""
        widths = [0.0] * (len(self.layout.columns) + 1)
        for wiring in self.layout.wirings.values():
            for interval, first, last in self._runs(wiring):
                own = self._width(wiring, first, last) + (spare if first else 0)
                widths[interval] = max(widths[interval], own)
        return widths

    def _laned(self, gap: Gap, height: dict[Slot, float]) -> tuple[dict[Tie, float], float]:
        """Return how far into a gap each tie's upright stands, and the gap's width."""
        spans = {}
        for tie in gap.ties:
            ends = [height.get(slot, float("inf")) for slot, _ in tie.ends]
            if max(ends) > min(ends):
                spans[tie] = min(ends) - 3, max(ends) + 3

        def cuts(tie: Tie, other: Tie, side: int) -> int:
            low, high = spans[tie]
            return sum(its == side and low < height[slot] < high for slot, its in other.ends)

        def crossings(tie: Tie) -> int:
            """Count them, if this one stands to the left of all that are not yet placed."""
            later = (other for other in spans if other not in lanes and other is not tie)
            return sum(cuts(tie, other, RIGHT) + cuts(other, tie, LEFT) for other in later)

        def apart(tie: Tie, other: Tie) -> float:
            if wide[tie] and wide[other]:
                return wide[tie] + wide[other]
            # Two shafts that end on the axis must not look like one.
            return 2 * _LANE if max(spans[tie][0], spans[other][0]) < 0 else _LANE

        def clear(tie: Tie) -> float:
            return wide[tie] / 4 + _CLEAR * (2 if spans[tie][0] < 0 else 1)

        lanes: dict[Tie, float] = {}
        wide = {tie: self._symbols(tie) * BRAKE_WIDTH / 2 for tie in spans}
        while waiting := [tie for tie in spans if tie not in lanes]:
            tie = min(waiting, key=crossings)
            low, high = spans[tie]
            near = (o for o in lanes if spans[o][0] < high + 6 and low - 6 < spans[o][1])
            lanes[tie] = max([clear(tie), *(lanes[o] + apart(tie, o) for o in near)])
        return lanes, max((at + clear(tie) for tie, at in lanes.items()), default=0)

    def _symbols(self, tie: Tie) -> int:
        """Return how many symbols stand side by side at the top of a tie."""
        body, couplings = self.layout.section.axles.body, self.layout.fittings.couplings
        brakes = sum(each.is_brake and body[each.members[0]] == tie.body for each in couplings)
        tops = (slot for slot, side in tie.ends if side == TOP)
        return sum(max(brakes, 1) if slot.kind == "casing" else 1 for slot in tops)

    def _top(self, hub: str, index: int) -> float:
        bay, section = self.layout.wirings[hub].bays[index], self.layout.section
        gears = () if bay.column is None else self.layout.columns[bay.column].gears
        own = [g for g in gears if section.hub_of(g) == hub]
        rims = ((section.level[hub] - section.span(g)[0]) * self.scale for g in own)
        lines = (self._heights[hub][s] + (3 * LANE if s.kind == "clutch" else 0) for s in bay.slots)
        return max([0, *rims, *lines])

    def _draw(
        self, hub: str, wiring: Wiring, at: dict[int, float], starts: dict[Gap, float]
    ) -> None:
        height, last = self._heights[hub], len(wiring.bays) - 1
        x = {slot: at[index] for index, bay in enumerate(wiring.bays) for slot in bay.slots}
        for index, bay in enumerate(wiring.bays):
            wall = LEFT if index == 0 else RIGHT if index == last else TOP
            self.stops += (
                SlotPosition(hub, slot, x[slot], height[slot], wall) for slot in bay.slots
            )
        for index, gap in enumerate(wiring.gaps):
            # Among other axes, a brake stands no higher than it must.
            near = range(last) if len(self.layout.wirings) == 1 else (index, index + 1)
            casing = max(self._top(hub, each) for each in near) + 12
            for tie in gap.ties:
                if tie.body is None:
                    continue
                lane = self._lanes[gap][0].get(tie)
                middle = x[tie.ends[0][0]] if lane is None else starts[gap] + lane
                levels = [height.get(slot, casing) for slot, _ in tie.ends]
                tops = [slot for slot, side in tie.ends if side == TOP]
                for slot, side in tie.ends:
                    if side != TOP and x[slot] != middle:
                        self._line(hub, tie.body, x[slot], height[slot], middle, height[slot])
                if lane is not None:
                    self._line(hub, tie.body, middle, max(levels), middle, min(levels))
                left = middle - BRAKE_WIDTH * (len(tops) - 1) / 2
                if len(tops) > 1:
                    self._line(hub, tie.body, left, casing, 2 * middle - left, casing)
                self.stops += (
                    SlotPosition(hub, s, left + n * BRAKE_WIDTH, casing) for n, s in enumerate(tops)
                )

    def _line(self, hub: str, body: str, x0: float, h0: float, x1: float, h1: float) -> None:
        self.strokes.append(Segment(hub, body, min(x0, x1), h0, max(x0, x1), h1))
