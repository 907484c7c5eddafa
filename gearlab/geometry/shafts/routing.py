"""The order of a train's layers along its axles, and the lines that join them.

For one order of the layers, each axis is given a `Wiring`, and its lines are routed one after
another. A seeded local search then varies the order of the layers, and that of the lines, for the
fewest crossings and then the least length.
"""

import random
from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import NamedTuple

from gearlab.common.frozen import FrozenDict
from gearlab.common.step_budget import StepBudget
from gearlab.geometry.axles import Axles
from gearlab.geometry.shafts.wiring import LEFT, RIGHT, TOP, Bay, Slot, SlotEnd, SlotKind, Wiring
from gearlab.parts.coupling import Coupling

_MAX_STEPS = 600_000  # Of the search. One is about the test of a line across a gap.
_MAX_TRIES = 150
_TRIES_TO_TIDY = 44  # Once nothing crosses. Larger trains share these among their sets.

# The cost of leading each kind of shaft to each wall.
_INPUT_COSTS = {LEFT: 0.0, RIGHT: 12.0, TOP: 30.0}
_OUTPUT_COSTS = {RIGHT: 0.0, LEFT: 12.0, TOP: 20.0}
_CASING_COSTS = {TOP: 0.0, LEFT: 40.0, RIGHT: 40.0}

_LayerBlock = list[int]
"""The indices of layers that stay together: all those of one carrier, or else a single one."""


class LayerPiece(NamedTuple):
    """A wheel that turns about a fixed axis, in one layer."""

    kind: SlotKind  # "hub" if it is joined at its centre, and "ring" if at its rim.
    member: str
    sides: tuple[int, ...] = (LEFT, RIGHT)  # Those from which a line can reach it.


class GearLayer(NamedTuple):
    """What one layer has on each fixed axis."""

    pieces: Mapping[str, Sequence[LayerPiece]]  # Each axis's, from the centre outward.
    is_meshed: bool  # Whether something reaches in to its wheels, so that no drum can go over.
    carrier: str | None = None
    pins: Mapping[str, Sequence[str]] = FrozenDict()  # The axes of the planets round each.


class ShaftTerminals(NamedTuple):
    """The things that a train's shafts must be led to."""

    inputs: tuple[str, ...]
    outputs: tuple[str, ...]
    held: tuple[str, ...]
    couplings: tuple[Coupling, ...]
    walls: tuple[tuple[str, int], ...] = ()  # The members that may be led to only one wall.


@dataclass(eq=False)
class ShaftRoutes:
    """An order of the layers, and each fixed axis's lines."""

    order: list[int]  # The layers' indices, from left to right.
    wirings: dict[str, Wiring] = field(default_factory=dict)
    awkward_lines: list[str] = field(default_factory=list)  # Those that cross, or make a detour.
    crossings: int = 0
    length: float = 0


class _PendingLine(NamedTuple):
    """A line that is yet to be routed."""

    name: str  # By which another try can put it first.
    route: Callable[[], None]


class _BodyPiece(NamedTuple):
    """A gear or a planet's pin, which lines must join to the rest of its body."""

    bay: int
    member: str
    ends: list[SlotEnd]


class ShaftRouter:
    """The search for an order of some layers, and for the lines on their fixed axes, the `hubs`.

    `pin_heights` has the distance of each planet's axis from its carrier's.
    """

    def __init__(
        self,
        axles: Axles,
        hubs: Sequence[str],
        layers: Sequence[GearLayer],
        pin_heights: Mapping[str, float],
        terminals: ShaftTerminals,
    ) -> None:
        self._axles = axles
        self._hubs = hubs
        self._layers = layers
        self._pin_heights = pin_heights
        self._terminals = terminals
        self.budget = StepBudget(_MAX_STEPS)

    def search(self, count_clashes: Callable[[ShaftRoutes], int]) -> ShaftRoutes:
        """Return the first routes, if nothing in them is awkward, or else the best that are found.

        `count_clashes` finds what else is wrong with a try, and each counts as a crossing. The
        layers start in the order given. Each new try moves some, or routes first the lines that were
        awkward. The tries are seeded, so a train is always drawn the same way.
        """

        def attempt(blocks: list[_LayerBlock], first_lines: list[str]) -> ShaftRoutes:
            routes = self._route([index for block in blocks for index in block], first_lines)
            routes.crossings += count_clashes(routes)
            return routes

        rng = random.Random(0)
        order = best_order = self._blocks()
        first_lines: list[str] = []
        best = latest = attempt(order, first_lines)
        tries_to_tidy = _TRIES_TO_TIDY // max(len(order), 2) if best.awkward_lines else 0
        for count in range(1, _MAX_TRIES):
            if self.budget.is_spent or (not best.crossings and count > tries_to_tidy):
                break
            if count % 4 and latest.awkward_lines:  # Every fourth try moves a block regardless.
                first_lines = list(dict.fromkeys([*latest.awkward_lines, *first_lines]))
            else:
                order = _move_one_block(rng.choice([best_order, order]), rng)
                first_lines = rng.sample(first_lines, len(first_lines) // 2)
            latest = attempt(order, first_lines)
            if (latest.crossings, latest.length) < (best.crossings, best.length):
                best = latest
                best_order = order
        return best

    def _blocks(self) -> list[_LayerBlock]:
        blocks: dict[str | int, _LayerBlock] = defaultdict(list)
        for index, layer in enumerate(self._layers):
            blocks[layer.carrier or index].append(index)
        return list(blocks.values())

    def _route(self, order: list[int], first_lines: list[str]) -> ShaftRoutes:
        """Return the routes with the layers in this order, and with some lines before the rest."""
        routes = ShaftRoutes(order)
        layers = [self._layers[index] for index in order]
        self.budget.spend(len(layers) * len(self._hubs) * 5)
        clutches = (each for each in self._terminals.couplings if not each.is_brake)
        axes_with_clutches = {self._axles.axis[clutch.members[0]] for clutch in clutches}
        for hub in self._hubs:
            wiring = Wiring(list(self._bays(layers, hub, hub in axes_with_clutches)), self.budget)
            routes.wirings[hub] = wiring
            lines = dict(self._lines(hub, wiring))
            early = [name for name in first_lines if name in lines]
            for name in dict.fromkeys([*early, *lines]):
                before = wiring.crossings + wiring.detours
                lines[name]()
                if wiring.crossings + wiring.detours > before:
                    routes.awkward_lines.append(name)
            wiring.remove_unused_bays()
            routes.crossings += wiring.crossings
            routes.length += wiring.length
        return routes

    def _bays(self, layers: list[GearLayer], hub: str, has_clutch: bool) -> Iterator[Bay]:
        """Yield the layers that have gears on an axis, with empty bays for clutches between the sets."""
        pin_layers: defaultdict[str, list[int]] = defaultdict(list)
        for index, layer in enumerate(layers):
            for pin in layer.pins.get(hub, ()):
                pin_layers[pin].append(index)
        last_carrier = None
        for index, layer in enumerate(layers):
            if hub not in layer.pieces and hub not in layer.pins:
                continue
            is_same_set = layer.carrier and layer.carrier == last_carrier
            if has_clutch and not is_same_set:
                yield Bay([])
            last_carrier = layer.carrier
            own = layer.pieces.get(hub, ())
            pins = (pin for pin, at in pin_layers.items() if at[0] <= index <= at[-1])
            slots = [
                *(Slot(*piece) for piece in own if piece.kind == "hub"),
                *(Slot("pin", pin) for pin in sorted(pins, key=self._pin_heights.__getitem__)),
                *(Slot(*piece) for piece in own if piece.kind == "ring"),
            ]
            yield Bay(slots, index, is_capped=layer.is_meshed and slots[-1].kind == "hub")
        if has_clutch:
            yield Bay([])

    def _lines(self, hub: str, wiring: Wiring) -> Iterator[_PendingLine]:
        """Yield each line that is to be routed on an axis, with the short ones first."""
        axles = self._axles
        terminals = self._terminals
        body = axles.body
        on_axis = {member for member, axis in axles.axis.items() if axis == hub}
        only_wall = {body[member]: {wall: 0.0} for member, wall in terminals.walls}
        yield from self._joining_lines(wiring)

        exits = [(member, _INPUT_COSTS) for member in terminals.inputs if member in on_axis]
        exits += [(member, _OUTPUT_COSTS) for member in terminals.outputs if member in on_axis]
        last_lines = []
        for member, usual_costs in exits:
            costs = only_wall.get(body[member], usual_costs)
            route = partial(wiring.lead_out, body[member], Slot("exit", member), costs)
            if wiring.has_body(body[member]):
                yield _PendingLine(f"exit {member}", route)
            elif costs.keys() == {TOP}:  # It is bare, and will start at its first clutch.
                last_lines.append(_PendingLine(f"exit {member}", route))
            else:  # A bare shaft has no other place, so this cannot wait.
                route()

        couplings = [each for each in terminals.couplings if each.members[0] in on_axis]
        layshaft = next((name for name in axles.mechanism.named_shafts if name in on_axis), None)
        if layshaft and couplings and not exits and on_axis.isdisjoint(axles.carried_meshes):
            for wall in (LEFT, RIGHT):  # It runs from end to end, so that loose gears ride on it.
                bearing = Slot("bearing", layshaft)
                route = partial(wiring.lead_out, body[layshaft], bearing, {wall: 0.0})
                yield _PendingLine(f"bearing {hub} {wall}", route)

        for clutch in couplings:
            if not clutch.is_brake:
                first, second = clutch.members
                route = partial(wiring.add_clutch, clutch.name, body[first], body[second])
                yield _PendingLine(f"clutch {clutch.name}", route)

        yield from last_lines

        braked = (each.members[0] for each in couplings if each.is_brake)
        held_bodies = (body[member] for member in (*terminals.held, *braked) if member in on_axis)
        for held in dict.fromkeys(held_bodies):
            costs = only_wall.get(held, _CASING_COSTS)
            yield _PendingLine(
                f"casing {held}", partial(wiring.lead_out, held, Slot("casing", held), costs)
            )

    def _joining_lines(self, wiring: Wiring) -> Iterator[_PendingLine]:
        """Start each body at its first piece, and yield the lines that join its other pieces to that."""
        joins: list[tuple[int, _PendingLine]] = []  # Each with the number of bays that it spans.
        last_bay: dict[str, int] = {}
        for piece in self._body_pieces(wiring):
            body = self._axles.body[piece.member]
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

    def _body_pieces(self, wiring: Wiring) -> Iterator[_BodyPiece]:
        """Yield each gear and each pin, from left to right. Each pin is added to the wiring on the way."""
        pin_slots: defaultdict[str, list[Slot]] = defaultdict(list)
        for bay in wiring.bays:
            for slot in bay.slots:
                if slot.kind == "pin":
                    pin_slots[slot.name].append(slot)
        for index, bay in enumerate(wiring.bays):
            for slot in list(bay.slots):
                if slot.kind != "pin":
                    yield _BodyPiece(index, slot.name, [(slot, side) for side in slot.sides])
                elif slot is pin_slots[slot.name][0]:
                    wiring.add_pin(pin_slots[slot.name])
                    ends = [(slot, LEFT), (pin_slots[slot.name][-1], RIGHT)]
                    yield _BodyPiece(index, self._axles.axis_carriers[slot.name], ends)


def _move_one_block(order: list[_LayerBlock], rng: random.Random) -> list[_LayerBlock]:
    """Return the order with a random block moved to a random place, and its layers shuffled."""
    moved = list(order)
    block = moved.pop(rng.randrange(len(moved)))
    moved.insert(rng.randint(0, len(moved)), rng.sample(block, len(block)))
    return moved
