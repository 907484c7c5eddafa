"""The layout of a side view: the order of the planes, and the lines that join them."""

import random
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

from gearlab.common.step_budget import StepBudget
from gearlab.geometry.section import Section, SectionColumn
from gearlab.geometry.wiring import LEFT, RIGHT, TOP, Bay, End, Slot, Wiring
from gearlab.parts.coupling import Coupling

_MOST_STEPS = 600_000  # Of the search. One is about the test of a line across a gap.
_MOST_TRIES = 150
_TRIES_TO_TIDY = 44  # Once nothing crosses. Larger trains share these among their sets.
_WAY_IN = {LEFT: 0.0, RIGHT: 12.0, TOP: 30.0}  # The price of leading a shaft to each wall.
_WAY_OUT = {RIGHT: 0.0, LEFT: 12.0, TOP: 20.0}
_WAY_TO_CASING = {TOP: 0.0, LEFT: 40.0, RIGHT: 40.0}

Job = tuple[str, Callable[[], None]]
"""A line to lay, after a name by which another try can put it first."""


class Fittings(NamedTuple):
    """What a train's shafts must be led to."""

    inputs: tuple[str, ...]
    outputs: tuple[str, ...]
    held: tuple[str, ...]
    couplings: tuple[Coupling, ...]


@dataclass(eq=False)
class SideLayout:
    section: Section
    fittings: Fittings
    columns: list[SectionColumn]  # From left to right.
    wirings: dict[str, Wiring]  # For each fixed axis.
    awkward: list[str]  # The lines that had to cross another, or to make a detour.
    crossings: int
    length: float = 0


def side_layout(section: Section, fittings: Fittings) -> SideLayout:
    """Return the first layout, if nothing in it is awkward, or else the best that is found.

    The planes start in the order of listing. Each new try moves some, or lays first the lines that
    were awkward. The tries are seeded, so a train is always drawn the same way.
    """
    budget, rng = StepBudget(_MOST_STEPS), random.Random(0)
    blocks: dict[object, list[SectionColumn]] = defaultdict(
        list
    )  # A carrier's planes stay together.
    for index, column in enumerate(section.columns):
        blocks[column.carrier or index].append(column)
    order, first = list(blocks.values()), list[str]()
    best_order = order
    best = tried = _laid(section, fittings, order, first, budget)
    to_tidy = _TRIES_TO_TIDY // max(len(order), 2) if best.awkward else 0
    for attempt in range(1, _MOST_TRIES):
        if budget.is_spent or not (best.crossings or attempt <= to_tidy):
            break
        if attempt % 4 and tried.awkward:
            first = list(dict.fromkeys([*tried.awkward, *first]))
        else:
            order, first = (
                _moved(rng.choice([best_order, order]), rng),
                rng.sample(first, len(first) // 2),
            )
        tried = _laid(section, fittings, order, first, budget)
        if (tried.crossings, tried.length) < (best.crossings, best.length):
            best, best_order = tried, order
    for wiring in best.wirings.values():
        wiring.close_up()
    return best


def _moved(order: list[list[SectionColumn]], rng: random.Random) -> list[list[SectionColumn]]:
    moved = list(order)
    block = moved.pop(rng.randrange(len(moved)))
    moved.insert(rng.randint(0, len(moved)), rng.sample(block, len(block)))
    return moved


def _laid(
    section: Section,
    fittings: Fittings,
    order: list[list[SectionColumn]],
    first: list[str],
    budget: StepBudget,
) -> SideLayout:
    columns = [column for block in order for column in block]
    layout = SideLayout(section, fittings, columns, {}, [], _overhangs(section, columns))
    budget.spend(len(columns) * len(section.level) * 5)
    for hub in section.level:
        has_clutch = any(
            not each.is_brake and section.axles.axis[each.members[0]] == hub
            for each in fittings.couplings
        )
        wiring = layout.wirings[hub] = Wiring(
            list(_bays(section, columns, hub, has_clutch)), budget
        )
        jobs = dict(_jobs(section, fittings, hub, wiring))
        for name in dict.fromkeys([*filter(jobs.get, first), *jobs]):
            before = wiring.crossings + wiring.detours
            jobs[name]()
            if wiring.crossings + wiring.detours > before:
                layout.awkward.append(name)
        layout.crossings += wiring.crossings
        layout.length += wiring.length
    return layout


def _overhangs(section: Section, columns: Sequence[SectionColumn]) -> int:
    """Count the gears that lie across the shaft of another axis."""
    hubs = [{section.hub_of(gear) for gear in column.gears} for column in columns]
    count = 0
    for hub, level in section.level.items():
        own = [index for index, there in enumerate(hubs) if hub in there]
        for index in set(range(own[0], own[-1])) - set(own):
            spans = (section.span(g) for g in columns[index].gears if g not in section.rings)
            count += sum(top < level < bottom for top, bottom in spans)
    return count


def _bays(
    section: Section, columns: list[SectionColumn], hub: str, has_clutch: bool
) -> Iterator[Bay]:
    """Yield the planes that have gears on an axis, with room for clutches between the sets."""
    axis, last = section.axles.axis, None
    pins: defaultdict[str, list[int]] = defaultdict(list)
    for index, column in enumerate(columns):
        for gear in column.gears:
            if section.hub_of(gear) == hub != axis[gear]:
                pins[axis[gear]].append(index)
    for index, column in enumerate(columns):
        if not any(section.hub_of(gear) == hub for gear in column.gears):
            continue
        if has_clutch and not (column.carrier and column.carrier == last):
            yield Bay([])
        last = column.carrier
        own = sorted((g for g in column.gears if axis[g] == hub), key=section.radius.__getitem__)
        passing = (pin for pin, at in pins.items() if at[0] <= index <= at[-1])
        slots = [
            *(Slot("hub", gear) for gear in own if gear not in section.rings),
            *(Slot("pin", pin) for pin in sorted(passing, key=section.height.__getitem__)),
            *(Slot("ring", gear) for gear in own if gear in section.rings),
        ]
        yield Bay(
            slots, index, not column.carrier and bool(column.links) and slots[-1].kind == "hub"
        )
    if has_clutch:
        yield Bay([])


def _jobs(section: Section, fittings: Fittings, hub: str, wiring: Wiring) -> Iterator[Job]:
    """Yield each line that is to be laid on an axis, with the short ones first."""
    axles, body = section.axles, section.axles.body
    here = {member for member, axis in axles.axis.items() if axis == hub}
    yield from _joins(section, wiring)
    exits = [
        (member, partial(wiring.lead_out, body[member], Slot("exit", member), walls))
        for members, walls in ((fittings.inputs, _WAY_IN), (fittings.outputs, _WAY_OUT))
        for member in members
        if member in here
    ]
    for member, job in exits:
        if wiring.has(body[member]):
            yield f"exit {member}", job
        else:  # A bare shaft has no other place, so this cannot wait.
            job()
    couplings = [each for each in fittings.couplings if each.members[0] in here]
    layshaft = next((name for name in axles.mechanism.named if name in here), None)
    if layshaft and couplings and not exits and here.isdisjoint(axles.carried):
        for wall in (LEFT, RIGHT):  # It runs from end to end, so that its loose gears ride on it.
            bearing = partial(
                wiring.lead_out, body[layshaft], Slot("bearing", layshaft), {wall: 0.0}
            )
            yield f"bearing {hub} {wall}", bearing
    for name, members in (each for each in couplings if not each.is_brake):
        yield f"clutch {name}", partial(wiring.clutch, name, *map(body.__getitem__, members))
    fixed = (*fittings.held, *(each.members[0] for each in couplings if each.is_brake))
    for each in dict.fromkeys(body[member] for member in fixed if member in here):
        yield f"casing {each}", partial(wiring.lead_out, each, Slot("casing", each), _WAY_TO_CASING)


def _joins(section: Section, wiring: Wiring) -> Iterator[Job]:
    """Start each body at its first piece, and yield the lines that join its other pieces to that."""
    joins: list[tuple[int, str, str, list[End]]] = []
    last: dict[str, int] = {}
    for at, member, ends in _pieces(section, wiring):
        body, slot = section.axles.body[member], ends[0][0]
        if body in last:
            joins.append(
                (at - last[body], f"join {slot.kind} {slot.name} {len(joins)}", body, ends)
            )
        else:
            wiring.join(body, ends)
        last[body] = at
    for _, name, body, ends in sorted(joins, key=lambda join: join[0]):
        yield name, partial(wiring.join, body, ends)


def _pieces(section: Section, wiring: Wiring) -> Iterator[tuple[int, str, list[End]]]:
    """Yield each gear and each pin: its bay, the member that it belongs to, and its two ends."""
    pins: defaultdict[str, list[Slot]] = defaultdict(list)
    for slot in (slot for bay in wiring.bays for slot in bay.slots if slot.kind == "pin"):
        pins[slot.name].append(slot)
    for at, bay in enumerate(wiring.bays):
        for slot in list(bay.slots):
            if slot.kind != "pin":
                yield at, slot.name, [(slot, LEFT), (slot, RIGHT)]
            elif slot is pins[slot.name][0]:
                wiring.pin(pins[slot.name])
                ends = [(slot, LEFT), (pins[slot.name][-1], RIGHT)]
                yield at, section.axles.rides[slot.name], ends
