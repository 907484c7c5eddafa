"""The order and spacing of the upright lines in one gap of a side view."""

import math
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from gearlab.geometry.shafts.wiring import LEFT, RIGHT, TOP, Gap, Slot, Tie
from gearlab.geometry.side.side_layout import SideLayout

BRAKE_WIDTH = 40
_LANE_SPACING = 11
_CLEARANCE = 7  # Between an upright and the gears beside it.


class GapLanes(NamedTuple):
    """How far into a gap each tie's upright stands, and the gap's width."""

    offsets: dict[Tie, float]  # A tie that runs straight across has no upright.
    width: float


def assign_lanes(layout: SideLayout, gap: Gap, heights: dict[Slot, float]) -> GapLanes:
    """Place the uprights from left to right."""
    lows = {}
    highs = {}
    for tie in gap.ties:
        ends = [heights.get(slot, math.inf) for slot, _ in tie.ends]  # The casing is above all.
        if max(ends) > min(ends):
            lows[tie] = min(ends) - 3
            highs[tie] = max(ends) + 3
    half_widths = {tie: _symbol_count(layout, tie) * BRAKE_WIDTH / 2 for tie in lows}
    offsets: dict[Tie, float] = {}

    def spacing(tie: Tie, other: Tie) -> float:
        if half_widths[tie] and half_widths[other]:
            return half_widths[tie] + half_widths[other]
        # Two shafts that end on the axis must not look like one.
        return 2 * _LANE_SPACING if max(lows[tie], lows[other]) < 0 else _LANE_SPACING

    def clearance(tie: Tie) -> float:
        return half_widths[tie] / 4 + _CLEARANCE * (2 if lows[tie] < 0 else 1)

    for tie in upright_order({tie: (lows[tie], highs[tie]) for tie in lows}, heights):
        offset = clearance(tie)
        for other, other_offset in offsets.items():
            if lows[other] < highs[tie] + 6 and lows[tie] - 6 < highs[other]:
                offset = max(offset, other_offset + spacing(tie, other))
        offsets[tie] = offset
    width = max((offset + clearance(tie) for tie, offset in offsets.items()), default=0)
    return GapLanes(offsets, width)


def upright_order(
    ranges: Mapping[Tie, tuple[float, float]], heights: Mapping[Slot, float]
) -> Iterator[Tie]:
    """Yield some ties, given their ranges of heights, taking next the one with the fewest crossings."""
    waiting = list(ranges)

    def arms_cut(upright: Tie, other: Tie, side: int) -> int:
        """Count the other's lines to one side that pass the upright's range of heights."""
        low, high = ranges[upright]
        return sum(low < heights[slot] < high for slot, end_side in other.ends if end_side == side)

    def crossings(tie: Tie) -> int:
        """Count them, if this one stands to the left of all that are not yet placed."""
        later = (other for other in waiting if other is not tie)
        return sum(arms_cut(tie, other, RIGHT) + arms_cut(other, tie, LEFT) for other in later)

    while waiting:
        tie = min(waiting, key=crossings)
        waiting.remove(tie)
        yield tie


def _symbol_count(layout: SideLayout, tie: Tie) -> int:
    """Return how many symbols stand side by side at the top of a tie."""
    body = layout.section.axles.body
    couplings = layout.terminals.couplings
    brakes = [each for each in couplings if each.is_brake and body[each.members[0]] == tie.body]
    tops = (slot for slot, side in tie.ends if side == TOP)
    return sum(max(len(brakes), 1) if slot.kind == "casing" else 1 for slot in tops)
