"""The order and spacing of the upright lines in one gap of a side view."""

import math
from typing import NamedTuple

from gearlab.geometry.side.side_layout import SideLayout
from gearlab.geometry.side.wiring import LEFT, RIGHT, TOP, Gap, Slot, Tie

BRAKE_WIDTH = 40
_LANE_SPACING = 11
_CLEARANCE = 7  # Between an upright and the gears beside it.


class GapLanes(NamedTuple):
    """How far into a gap each tie's upright stands, and the gap's width."""

    offsets: dict[Tie, float]  # A tie that runs straight across has no upright.
    width: float


def assign_lanes(layout: SideLayout, gap: Gap, heights: dict[Slot, float]) -> GapLanes:
    """Place the uprights from left to right, taking next the one that makes the fewest crossings."""
    lows = {}
    highs = {}
    for tie in gap.ties:
        ends = [heights.get(slot, math.inf) for slot, _ in tie.ends]  # The casing is above all.
        if max(ends) > min(ends):
            lows[tie] = min(ends) - 3
            highs[tie] = max(ends) + 3
    half_widths = {tie: _symbol_count(layout, tie) * BRAKE_WIDTH / 2 for tie in lows}
    waiting = list(lows)
    offsets: dict[Tie, float] = {}

    def arms_cut(upright: Tie, other: Tie, side: int) -> int:
        """Count the other's lines to one side that pass the upright's range of heights."""
        arms = (heights[slot] for slot, end_side in other.ends if end_side == side)
        return sum(lows[upright] < height < highs[upright] for height in arms)

    def crossings(tie: Tie) -> int:
        """Count them, if this one stands to the left of all that are not yet placed."""
        later = (other for other in waiting if other is not tie)
        return sum(arms_cut(tie, other, RIGHT) + arms_cut(other, tie, LEFT) for other in later)

    def spacing(tie: Tie, other: Tie) -> float:
        if half_widths[tie] and half_widths[other]:
            return half_widths[tie] + half_widths[other]
        # Two shafts that end on the axis must not look like one.
        return 2 * _LANE_SPACING if max(lows[tie], lows[other]) < 0 else _LANE_SPACING

    def clearance(tie: Tie) -> float:
        return half_widths[tie] / 4 + _CLEARANCE * (2 if lows[tie] < 0 else 1)

    while waiting:
        tie = min(waiting, key=crossings)
        waiting.remove(tie)
        offset = clearance(tie)
        for other, other_offset in offsets.items():
            if lows[other] < highs[tie] + 6 and lows[tie] - 6 < highs[other]:
                offset = max(offset, other_offset + spacing(tie, other))
        offsets[tie] = offset
    width = max((offset + clearance(tie) for tie, offset in offsets.items()), default=0)
    return GapLanes(offsets, width)


def _symbol_count(layout: SideLayout, tie: Tie) -> int:
    """Return how many symbols stand side by side at the top of a tie."""
    body = layout.section.axles.body
    couplings = layout.terminals.couplings
    brakes = [each for each in couplings if each.is_brake and body[each.members[0]] == tie.body]
    tops = (slot for slot, side in tie.ends if side == TOP)
    return sum(max(len(brakes), 1) if slot.kind == "casing" else 1 for slot in tops)
