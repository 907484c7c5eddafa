"""How far from its axis each line of a side view runs, in pixels."""

from gearlab.geometry.side_layout import SideLayout
from gearlab.geometry.wiring import GEARED, Bay, Slot, Wiring

LANE = 9  # Between one tube and the next, and from a ring's teeth to the line that leaves it.
_CLOSEST = 5
_SYMBOL = 13  # What a clutch or a brake needs on either side of its line.
_NAME = 22  # And above that, for its name.
_SWEEPS = 6

Partners = dict[Slot, list[list[Slot]]]
"""For each side of a slot, those across the gap that it is joined to."""


def least_scale(layout: SideLayout) -> float:
    """Return the scale below which the tubes would not pass through some gear."""
    rooms = (
        (_CLOSEST * (count - 1) + 4) / room
        for wiring in layout.wirings.values()
        for bay in wiring.bays
        for count, room in [_bore(layout, bay)]
        if count > 1
    )
    return max(rooms, default=0)


def heights(layout: SideLayout, wiring: Wiring, scale: float) -> dict[Slot, float]:
    """Put each line as low as it can go, and then raise some to run straight from bay to bay."""
    partners: Partners = {slot: [] for bay in wiring.bays for slot in bay.slots}
    for tie in (tie for gap in wiring.gaps for tie in gap.ties):
        for slot, side in (end for end in tie.ends if end[1]):
            if facing := [other for other, its in tie.ends if its == -side]:
                partners[slot].append(facing)
    height = dict.fromkeys(partners, 0.0)
    for sweep in range(_SWEEPS):
        before = dict(height)
        for bay in wiring.bays:
            _stack(layout, bay, scale, height, partners if sweep else {})
        if sweep and height == before:
            break
    return height


def _bore(layout: SideLayout, bay: Bay) -> tuple[int, float]:
    """Return how many lines pass inside a bay's gears, a hub's included, and the room they have."""
    section = layout.section
    for index, slot in enumerate(bay.slots):
        if slot.kind == "pin":
            own = (g for g in section.radius if section.axles.axis[g] == slot.name)
            here = [
                g for g in own if bay.column is not None and g in layout.columns[bay.column].gears
            ]
            return index, section.height[slot.name] - max(
                map(section.radius.__getitem__, here), default=0
            )
        if slot.kind in GEARED:
            return index + (slot.kind == "hub"), section.radius[slot.name]
    return 0, 0


def _stack(
    layout: SideLayout,
    bay: Bay,
    scale: float,
    height: dict[Slot, float],
    partners: Partners,
) -> None:
    section, (inside, room) = layout.section, _bore(layout, bay)
    lane = min(LANE, (room * scale - 4) / max(inside - 1, 1))
    floor = 0.0
    for index, slot in enumerate(bay.slots):
        if slot.kind == "pin":
            height[slot] = section.height[slot.name] * scale
        elif slot.kind == "ring":
            height[slot] = section.radius[slot.name] * scale + LANE
        else:
            is_symbol = slot.kind in ("clutch", "casing")
            least = max(height[slot], floor + _SYMBOL - LANE if is_symbol and index else floor)
            most = float("inf")
            if index < inside:  # It must stay a small tube, well inside the gear.
                most = min(room * scale / 2, 4 * LANE) - (inside - 1 - index) * lane
            sides = (
                [height[p] for p in side if least <= height[p] <= most]
                for side in partners.get(slot, ())
            )
            level = [min(side) for side in sides if side]
            if slot.kind == "exit" and not index:  # The innermost shaft leaves along the axis.
                level = []
            height[slot] = (min if bay.column is None else max)(level, default=least)
        floor = height[slot] + (lane if index < inside else LANE)
        if slot.kind in ("clutch", "casing") or (
            slot.kind == "exit" and index + 1 < len(bay.slots)
        ):
            floor = height[slot] + _SYMBOL + (0 if slot.kind == "exit" else _NAME)
        elif slot.kind in ("hub", "pin") and bay.column is not None:
            gears = layout.columns[bay.column].gears
            hub = section.hub_of(slot.name)
            own = (g for g in gears if section.hub_of(g) == hub)
            top = max(section.level[hub] - section.span(gear)[0] for gear in own)
            floor = max(floor, top * scale + LANE)
