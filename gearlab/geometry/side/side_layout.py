"""The layout of a side view: the order of the planes, and the lines that join them.

For one order of the planes, each axis is given a `Wiring`, and its lines are routed one after
another. A seeded local search then varies the order of the planes, and that of the lines, for the
fewest crossings and then the least length.
"""

import random
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

from gearlab.common.step_budget import StepBudget
from gearlab.geometry.side.section import Section, SectionColumn
from gearlab.geometry.side.wiring import LEFT, RIGHT, TOP, Bay, Slot, SlotEnd, Wiring
from gearlab.parts.coupling import Coupling

_MAX_STEPS = 600_000  # Of the search. One is about the test of a line across a gap.
_MAX_TRIES = 150
_TRIES_TO_TIDY = 44  # Once nothing crosses. Larger trains share these among their sets.

# The cost of leading each kind of shaft to each wall.
_INPUT_COSTS = {LEFT: 0.0, RIGHT: 12.0, TOP: 30.0}
_OUTPUT_COSTS = {RIGHT: 0.0, LEFT: 12.0, TOP: 20.0}
_CASING_COSTS = {TOP: 0.0, LEFT: 40.0, RIGHT: 40.0}

_ColumnBlock = list[SectionColumn]
"""Planes that stay together: all those of one carrier, or else a single one."""


class _PendingLine(NamedTuple):
    """A line that is yet to be routed."""

    name: str  # By which another try can put it first.
    route: Callable[[], None]


class _BodyPiece(NamedTuple):
    """A gear or a planet's pin, which lines must join to the rest of its body."""

    bay: int
    member: str
    ends: list[SlotEnd]


class ShaftTerminals(NamedTuple):
    """The things that a train's shafts must be led to."""

    inputs: tuple[str, ...]
    outputs: tuple[str, ...]
    held: tuple[str, ...]
    couplings: tuple[Coupling, ...]


@dataclass(eq=False)
class SideLayout:
    """A section with its planes in order and its lines routed."""

    section: Section
    terminals: ShaftTerminals
    columns: list[SectionColumn]  # From left to right.
    wirings: dict[str, Wiring]  # For each fixed axis.
    awkward_lines: list[str]  # Those that had to cross another, or to make a detour.
    crossings: int
    length: float = 0


def lay_out_side_view(section: Section, terminals: ShaftTerminals) -> SideLayout:
    """Return the first layout, if nothing in it is awkward, or else the best that is found.

    The planes start in the order of listing. Each new try moves some, or routes first the lines that
    were awkward. The tries are seeded, so a train is always drawn the same way.
    """
    budget = StepBudget(_MAX_STEPS)
    rng = random.Random(0)
    order = best_order = _column_blocks(section)
    first_lines: list[str] = []
    best = latest = _try_layout(section, terminals, order, first_lines, budget)
    tries_to_tidy = _TRIES_TO_TIDY // max(len(order), 2) if best.awkward_lines else 0
    for attempt in range(1, _MAX_TRIES):
        if budget.is_spent or (not best.crossings and attempt > tries_to_tidy):
            break
        if attempt % 4 and latest.awkward_lines:  # Every fourth try moves a block regardless.
            first_lines = list(dict.fromkeys([*latest.awkward_lines, *first_lines]))
        else:
            order = _move_one_block(rng.choice([best_order, order]), rng)
            first_lines = rng.sample(first_lines, len(first_lines) // 2)
        latest = _try_layout(section, terminals, order, first_lines, budget)
        if (latest.crossings, latest.length) < (best.crossings, best.length):
            best = latest
            best_order = order
    for wiring in best.wirings.values():
        wiring.remove_unused_bays()
    return best


def _column_blocks(section: Section) -> list[_ColumnBlock]:
    blocks: dict[str | int, _ColumnBlock] = defaultdict(list)
    for index, column in enumerate(section.columns):
        blocks[column.carrier or index].append(column)
    return list(blocks.values())


def _move_one_block(order: list[_ColumnBlock], rng: random.Random) -> list[_ColumnBlock]:
    """Return the order with a random block moved to a random place, and its planes shuffled."""
    moved = list(order)
    block = moved.pop(rng.randrange(len(moved)))
    moved.insert(rng.randint(0, len(moved)), rng.sample(block, len(block)))
    return moved


def _try_layout(
    section: Section,
    terminals: ShaftTerminals,
    order: list[_ColumnBlock],
    first_lines: list[str],
    budget: StepBudget,
) -> SideLayout:
    """Return the layout with the planes in this order, and with some lines routed before the rest."""
    columns = [column for block in order for column in block]
    layout = SideLayout(section, terminals, columns, {}, [], _count_overhangs(section, columns))
    budget.spend(len(columns) * len(section.level) * 5)
    clutches = (each for each in terminals.couplings if not each.is_brake)
    axes_with_clutches = {section.axles.axis[clutch.members[0]] for clutch in clutches}
    for hub in section.level:
        wiring = Wiring(list(_bays(section, columns, hub, hub in axes_with_clutches)), budget)
        layout.wirings[hub] = wiring
        lines = dict(_lines(section, terminals, hub, wiring))
        early = [name for name in first_lines if name in lines]
        for name in dict.fromkeys([*early, *lines]):
            before = wiring.crossings + wiring.detours
            lines[name]()
            if wiring.crossings + wiring.detours > before:
                layout.awkward_lines.append(name)
        layout.crossings += wiring.crossings
        layout.length += wiring.length
    return layout


def _count_overhangs(section: Section, columns: Sequence[SectionColumn]) -> int:
    """Count the gears that lie across the shaft of another axis."""
    hubs_in = [{section.hub_of(gear) for gear in column.gears} for column in columns]
    count = 0
    for hub, level in section.level.items():
        own = [index for index, hubs in enumerate(hubs_in) if hub in hubs]
        for index in set(range(own[0], own[-1])) - set(own):
            spans = (section.span(g) for g in columns[index].gears if g not in section.rings)
            count += sum(1 for top, bottom in spans if top < level < bottom)
    return count


def _bays(
    section: Section, columns: list[SectionColumn], hub: str, has_clutch: bool
) -> Iterator[Bay]:
    """Yield the planes that have gears on an axis, with empty bays for clutches between the sets."""
    axis = section.axles.axis
    pin_columns: defaultdict[str, list[int]] = defaultdict(list)
    for index, column in enumerate(columns):
        for gear in column.gears:
            if section.hub_of(gear) == hub and axis[gear] != hub:
                pin_columns[axis[gear]].append(index)
    last_carrier = None
    for index, column in enumerate(columns):
        if not any(section.hub_of(gear) == hub for gear in column.gears):
            continue
        is_same_set = column.carrier and column.carrier == last_carrier
        if has_clutch and not is_same_set:
            yield Bay([])
        last_carrier = column.carrier
        own = sorted((g for g in column.gears if axis[g] == hub), key=section.radius.__getitem__)
        pins = (pin for pin, at in pin_columns.items() if at[0] <= index <= at[-1])
        slots = [
            *(Slot("hub", gear) for gear in own if gear not in section.rings),
            *(Slot("pin", pin) for pin in sorted(pins, key=section.height.__getitem__)),
            *(Slot("ring", gear) for gear in own if gear in section.rings),
        ]
        is_capped = not column.carrier and bool(column.links) and slots[-1].kind == "hub"
        yield Bay(slots, index, is_capped)
    if has_clutch:
        yield Bay([])


def _lines(
    section: Section, terminals: ShaftTerminals, hub: str, wiring: Wiring
) -> Iterator[_PendingLine]:
    """Yield each line that is to be routed on an axis, with the short ones first."""
    axles = section.axles
    body = axles.body
    on_axis = {member for member, axis in axles.axis.items() if axis == hub}
    yield from _joining_lines(section, wiring)

    exits = [(member, _INPUT_COSTS) for member in terminals.inputs if member in on_axis]
    exits += [(member, _OUTPUT_COSTS) for member in terminals.outputs if member in on_axis]
    for member, costs in exits:
        route = partial(wiring.lead_out, body[member], Slot("exit", member), costs)
        if wiring.has_body(body[member]):
            yield _PendingLine(f"exit {member}", route)
        else:  # A bare shaft has no other place, so this cannot wait.
            route()

    couplings = [each for each in terminals.couplings if each.members[0] in on_axis]
    layshaft = next((name for name in axles.mechanism.named_shafts if name in on_axis), None)
    if layshaft and couplings and not exits and on_axis.isdisjoint(axles.carried_meshes):
        for wall in (LEFT, RIGHT):  # It runs from end to end, so that its loose gears ride on it.
            route = partial(wiring.lead_out, body[layshaft], Slot("bearing", layshaft), {wall: 0.0})
            yield _PendingLine(f"bearing {hub} {wall}", route)

    for clutch in couplings:
        if not clutch.is_brake:
            first, second = clutch.members
            route = partial(wiring.add_clutch, clutch.name, body[first], body[second])
            yield _PendingLine(f"clutch {clutch.name}", route)

    braked = (each.members[0] for each in couplings if each.is_brake)
    held_bodies = (body[member] for member in (*terminals.held, *braked) if member in on_axis)
    for held in dict.fromkeys(held_bodies):
        route = partial(wiring.lead_out, held, Slot("casing", held), _CASING_COSTS)
        yield _PendingLine(f"casing {held}", route)


def _joining_lines(section: Section, wiring: Wiring) -> Iterator[_PendingLine]:
    """Start each body at its first piece, and yield the lines that join its other pieces to that."""
    joins: list[tuple[int, _PendingLine]] = []  # Each with the number of bays that it spans.
    last_bay: dict[str, int] = {}
    for piece in _body_pieces(section, wiring):
        body = section.axles.body[piece.member]
        if body in last_bay:
            slot, _ = piece.ends[0]
            name = f"join {slot.kind} {slot.name} {len(joins)}"
            line = _PendingLine(name, partial(wiring.join, body, piece.ends))
            joins.append((piece.bay - last_bay[body], line))
        else:
            wiring.join(body, piece.ends)
        last_bay[body] = piece.bay
    for _, line in sorted(joins, key=lambda join: join[0]):
        yield line


def _body_pieces(section: Section, wiring: Wiring) -> Iterator[_BodyPiece]:
    """Yield each gear and each pin, from left to right. Each pin is added to the wiring on the way."""
    pin_slots: defaultdict[str, list[Slot]] = defaultdict(list)
    for bay in wiring.bays:
        for slot in bay.slots:
            if slot.kind == "pin":
                pin_slots[slot.name].append(slot)
    for index, bay in enumerate(wiring.bays):
        for slot in list(bay.slots):
            if slot.kind != "pin":
                yield _BodyPiece(index, slot.name, [(slot, LEFT), (slot, RIGHT)])
            elif slot is pin_slots[slot.name][0]:
                wiring.add_pin(pin_slots[slot.name])
                ends = [(slot, LEFT), (pin_slots[slot.name][-1], RIGHT)]
                yield _BodyPiece(index, section.axles.axis_carriers[slot.name], ends)
