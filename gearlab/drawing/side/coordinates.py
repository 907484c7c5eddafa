"""The coordinates of a side view's layers, lines and slots, in pixels.

The axes run along x. Only the half above each axis is worked out, by heights above that axis.
`geometry/shafts/wiring.py` explains the bays, gaps, slots and ties that these are the coordinates of.
"""

from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from gearlab.drawing.side.heights import LINE_SPACING, slot_heights
from gearlab.drawing.side.lanes import BRAKE_WIDTH, assign_lanes
from gearlab.geometry.shafts.wiring import LEFT, RIGHT, TOP, Gap, Slot, Tie, Wiring
from gearlab.geometry.side.side_layout import SideLayout

HALF_BAY = 9  # Half the width that a layer of gears, or a clutch, takes.
_BRAKE_HEIGHT = 26
_CASING_CLEARANCE = 12  # From the highest line to the foot of a brake.
_OVERHANG = 22  # How far a shaft stands out, at an end.


class Segment(NamedTuple):
    """A horizontal or upright line of one body. Its heights are above its axis."""

    axis: str
    body: str
    x0: float
    h0: float
    x1: float
    h1: float

    @property
    def is_horizontal(self) -> bool:
        return self.h0 == self.h1


class SlotPosition(NamedTuple):
    """The position of a slot. A line that ends there is heading for `wall`."""

    axis: str
    slot: Slot
    x: float
    height: float
    wall: int = TOP


class _Span(NamedTuple):
    """A length of one axis, from one of its gears or ends to the next."""

    interval: int  # Where it stands: interval n is just before the layer of gears n.
    first_bay: int
    last_bay: int


class SideCoordinates:
    """The coordinates of a layout at one scale.

    Its methods take `label_space`: the width that is left beside each layer of gears, for names.
    """

    def __init__(self, layout: SideLayout, scale: float) -> None:
        self.layout = layout
        self.scale = scale
        self._heights = {
            axis: slot_heights(layout, wiring, scale) for axis, wiring in layout.wirings.items()
        }
        self._lanes = {
            gap: assign_lanes(layout, gap, self._heights[axis])
            for axis, wiring in layout.wirings.items()
            for gap in wiring.gaps
        }
        self.segments: list[Segment] = []
        self.slots: list[SlotPosition] = []
        self.layer_xs: list[float] = []

    def length(self, label_space: float) -> float:
        """Return how long the picture would be."""
        return sum(self._interval_widths(label_space)) + 2 * HALF_BAY * len(self.layout.columns)

    def reach(self, axis: str) -> float:
        """Return how far an axis's lines and symbols go from it."""
        wiring = self.layout.wirings[axis]
        top = max(self._bay_top(axis, index) for index in range(len(wiring.bays)))
        has_casing = any(gap.tops for gap in wiring.gaps)
        return top + (_BRAKE_HEIGHT + _CASING_CLEARANCE if has_casing else 0)

    def build(self, label_space: float) -> None:
        """Set `layer_xs`, `segments` and `slots`."""
        interval_widths = self._interval_widths(label_space)
        x = -float(HALF_BAY)
        for width in interval_widths[:-1]:
            x = x + width + 2 * HALF_BAY
            self.layer_xs.append(x)
        for axis, wiring in self.layout.wirings.items():
            bay_xs, gap_xs = self._place_bays(wiring, interval_widths, label_space)
            self._add_axis(axis, wiring, bay_xs, gap_xs)

    def _place_bays(
        self, wiring: Wiring, interval_widths: list[float], label_space: float
    ) -> tuple[dict[int, float], dict[Gap, float]]:
        """Return the x of the middle of each bay, and of the left side of each gap."""
        bay_xs = {index: self.layer_xs[column] for index, column in _bay_columns(wiring).items()}
        gap_xs = {}
        for span in _spans(wiring):
            interval, first, last = span
            width = self._span_width(wiring, span)
            if first == 0:
                x = self.layer_xs[interval] - HALF_BAY - width
                bay_xs[first] = x
                x += _OVERHANG
            else:
                x = self.layer_xs[interval - 1] + HALF_BAY
                # Planets are named beside themselves, so the spare width goes there.
                has_planets = self.layout.columns[interval - 1].carrier
                x += min(interval_widths[interval] - width, label_space if has_planets else 0)
            for index in range(first, last):
                gap = wiring.gaps[index]
                gap_xs[gap] = x
                x += self._lanes[gap].width
                bay_xs.setdefault(index + 1, x + (HALF_BAY if index + 1 < last else _OVERHANG))
                x += 2 * HALF_BAY
        return bay_xs, gap_xs

    def _span_width(self, wiring: Wiring, span: _Span) -> float:
        _, first, last = span
        gaps = sum(self._lanes[gap].width for gap in wiring.gaps[first:last])
        is_end = first == 0 or last == len(wiring.bays) - 1
        return gaps + 2 * HALF_BAY * (last - first - 1) + (_OVERHANG if is_end else 0)

    def _interval_widths(self, label_space: float) -> list[float]:
        """Return the width before each layer of gears, and after the last."""
        widths = [0.0] * (len(self.layout.columns) + 1)
        for wiring in self.layout.wirings.values():
            for span in _spans(wiring):
                needed = self._span_width(wiring, span) + (label_space if span.first_bay else 0)
                widths[span.interval] = max(widths[span.interval], needed)
        return widths

    def _bay_top(self, axis: str, index: int) -> float:
        """Return the height of the highest thing in a bay."""
        bay = self.layout.wirings[axis].bays[index]
        section = self.layout.section
        gears = () if bay.column is None else self.layout.columns[bay.column].gears
        tops = [
            (section.level[axis] - section.span(gear)[0]) * self.scale
            for gear in gears
            if section.hub_of(gear) == axis
        ]
        for slot in bay.slots:
            symbol_height = 3 * LINE_SPACING if slot.kind == "clutch" else 0
            tops.append(self._heights[axis][slot] + symbol_height)
        return max([0, *tops])

    def _add_axis(
        self, axis: str, wiring: Wiring, bay_xs: dict[int, float], gap_xs: dict[Gap, float]
    ) -> None:
        last = len(wiring.bays) - 1
        end_walls = {0: LEFT, last: RIGHT}
        slot_xs = {}
        for index, bay in enumerate(wiring.bays):
            wall = end_walls.get(index, TOP)
            for slot in bay.slots:
                slot_xs[slot] = bay_xs[index]
                height = self._heights[axis][slot]
                self.slots.append(SlotPosition(axis, slot, bay_xs[index], height, wall))
        for index, gap in enumerate(wiring.gaps):
            # Among other axes, a brake stands no higher than it must.
            bays_to_clear = range(last) if len(self.layout.wirings) == 1 else (index, index + 1)
            casing = max(self._bay_top(axis, each) for each in bays_to_clear) + _CASING_CLEARANCE
            for tie in gap.ties:
                lane = self._lanes[gap].offsets.get(tie)
                upright_x = None if lane is None else gap_xs[gap] + lane
                self._add_tie(axis, tie, slot_xs, upright_x, casing)

    def _add_tie(
        self,
        axis: str,
        tie: Tie,
        slot_xs: dict[Slot, float],
        upright_x: float | None,
        casing: float,
    ) -> None:
        """Add a tie's lines: from each end to its upright, if it has one, and up to the casing."""
        body = tie.body
        if body is None:  # It is a planet's pin, which is drawn from its slots.
            return

        def add(x0: float, h0: float, x1: float, h1: float) -> None:
            self.segments.append(Segment(axis, body, min(x0, x1), h0, max(x0, x1), h1))

        heights = self._heights[axis]
        first_slot, _ = tie.ends[0]
        x = slot_xs[first_slot] if upright_x is None else upright_x
        for slot, side in tie.ends:
            if side != TOP and slot_xs[slot] != x:
                add(slot_xs[slot], heights[slot], x, heights[slot])
        if upright_x is not None:
            end_heights = [heights.get(slot, casing) for slot, _ in tie.ends]
            add(x, max(end_heights), x, min(end_heights))
        tops = [slot for slot, side in tie.ends if side == TOP]
        left = x - BRAKE_WIDTH * (len(tops) - 1) / 2
        if len(tops) > 1:
            add(left, casing, 2 * x - left, casing)
        for index, slot in enumerate(tops):
            self.slots.append(SlotPosition(axis, slot, left + index * BRAKE_WIDTH, casing))


def _bay_columns(wiring: Wiring) -> dict[int, int]:
    """Return, for each bay that has gears, their place among all the layers of gears."""
    return {index: bay.column for index, bay in enumerate(wiring.bays) if bay.column is not None}


def _spans(wiring: Wiring) -> Iterator[_Span]:
    columns = _bay_columns(wiring)
    for first, last in pairwise([0, *columns, len(wiring.bays) - 1]):
        interval = columns[first] + 1 if first else columns[last]
        yield _Span(interval, first, last)
