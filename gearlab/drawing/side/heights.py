"""The height above its axis at which each line of a side view runs, in pixels."""

import math
from typing import NamedTuple

from gearlab.geometry.shafts.wiring import GEAR_SLOT_KINDS, TOP, Bay, Slot, Wiring
from gearlab.geometry.side.side_layout import SideLayout

LINE_SPACING = 9  # Between one tube and the next, and from a ring's teeth to the line leaving it.
_MIN_LINE_SPACING = 5
_BORE_CLEARANCE = 4
_SYMBOL_SPACE = 13  # What a clutch or a brake needs on either side of its line.
_NAME_SPACE = 22  # And above that, for its name.
_MAX_SWEEPS = 6
_SYMBOL_KINDS = ("clutch", "casing")

_Partners = dict[Slot, list[list[Slot]]]


class _Bore(NamedTuple):
    """The space inside a bay's gears."""

    line_count: int  # The lines that pass through it, a hub's included.
    radius: float  # In modules.


def min_scale(layout: SideLayout) -> float:
    """Return the scale below which the tubes would not pass through some gear."""
    bores = (_bore(layout, bay) for wiring in layout.wirings.values() for bay in wiring.bays)
    scales = (
        (_MIN_LINE_SPACING * (bore.line_count - 1) + _BORE_CLEARANCE) / bore.radius
        for bore in bores
        if bore.line_count > 1
    )
    return max(scales, default=0)


def slot_heights(layout: SideLayout, wiring: Wiring, scale: float) -> dict[Slot, float]:
    """Put each line as low as it can go, and then raise some to run straight from bay to bay."""
    partners = slot_partners(wiring)
    heights = dict.fromkeys(partners, 0.0)
    for bay in wiring.bays:
        _stack_bay(layout, bay, scale, heights, {})
    for _ in range(1, _MAX_SWEEPS):
        before = dict(heights)
        for bay in wiring.bays:
            _stack_bay(layout, bay, scale, heights, partners)
        if heights == before:
            break
    return heights


def slot_partners(wiring: Wiring) -> _Partners:
    """Return, for each side of each slot, those across the gap that it is joined to."""
    partners: _Partners = {slot: [] for bay in wiring.bays for slot in bay.slots}
    ties = (tie for gap in wiring.gaps for tie in gap.ties)
    for tie in ties:
        for slot, side in tie.ends:
            facing = [other for other, other_side in tie.ends if other_side == -side]
            if side != TOP and facing:
                partners[slot].append(facing)
    return partners


def _bore(layout: SideLayout, bay: Bay) -> _Bore:
    section = layout.section
    for index, slot in enumerate(bay.slots):
        if slot.kind == "pin":
            gears = () if bay.column is None else layout.columns[bay.column].gears
            radii = [section.radius[g] for g in gears if section.axles.axis[g] == slot.name]
            return _Bore(index, section.height[slot.name] - max(radii, default=0))
        if slot.kind in GEAR_SLOT_KINDS:
            return _Bore(index + 1 if slot.kind == "hub" else index, section.radius[slot.name])
    return _Bore(0, 0)


def _stack_bay(
    layout: SideLayout, bay: Bay, scale: float, heights: dict[Slot, float], partners: _Partners
) -> None:
    """Set the heights of one bay's slots, from the axis outward."""
    section = layout.section
    bore = _bore(layout, bay)
    free_radius = bore.radius * scale - _BORE_CLEARANCE
    bore_spacing = min(LINE_SPACING, free_radius / max(bore.line_count - 1, 1))
    floor = 0.0  # The least height for the next slot.
    for index, slot in enumerate(bay.slots):
        is_in_bore = index < bore.line_count
        if slot.kind == "pin":
            height = section.height[slot.name] * scale
        elif slot.kind == "ring":
            height = section.radius[slot.name] * scale + LINE_SPACING
        else:
            if slot.kind in _SYMBOL_KINDS and index:
                floor = floor + _SYMBOL_SPACE - LINE_SPACING
            height = max(heights[slot], floor)
            ceiling = math.inf
            if is_in_bore:  # It must stay a small tube, well inside the gear.
                widest_tube = min(bore.radius * scale / 2, 4 * LINE_SPACING)
                ceiling = widest_tube - (bore.line_count - 1 - index) * bore_spacing
            leaves_along_axis = slot.kind == "exit" and not index
            straight = _straight_heights(partners.get(slot, []), heights, height, ceiling)
            if straight and not leaves_along_axis:
                height = min(straight) if bay.column is None else max(straight)
        heights[slot] = height
        floor = height + (bore_spacing if is_in_bore else LINE_SPACING)
        if slot.kind in _SYMBOL_KINDS:
            floor = height + _SYMBOL_SPACE + _NAME_SPACE
        elif slot.kind == "exit":
            floor = height + _SYMBOL_SPACE
        elif slot.kind in ("hub", "pin") and bay.column is not None:
            axis = section.hub_of(slot.name)
            gears = (g for g in layout.columns[bay.column].gears if section.hub_of(g) == axis)
            top = max(section.level[axis] - section.span(gear)[0] for gear in gears)
            floor = max(floor, top * scale + LINE_SPACING)


def _straight_heights(
    sides: list[list[Slot]], heights: dict[Slot, float], floor: float, ceiling: float
) -> list[float]:
    """Return, for each side of a slot, the least height in a range at which it would run straight."""
    found = []
    for partners in sides:
        in_range = [heights[slot] for slot in partners if floor <= heights[slot] <= ceiling]
        if in_range:
            found.append(min(in_range))
    return found
