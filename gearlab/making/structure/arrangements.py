"""The ways in which a kit's wide parts might be stacked, simplest first, and the levels of each."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import groupby, islice, permutations, product
from typing import Literal, NamedTuple

from gearlab.making.sizes import GAP
from gearlab.making.structure.layers import KitLayer
from gearlab.making.structure.layout import FRAME, KitAxis, KitLayout
from gearlab.making.structure.pieces import Footprint, Piece, room_between

WebSide = Literal["below", "above", "both"]
PointerPlace = Literal["under the crank", "over the crank", "on its gear"]
Row = list[Piece]

_WEB_SIDES: tuple[WebSide, ...] = ("below", "above", "both")
_POINTER_PLACES: tuple[PointerPlace, ...] = ("under the crank", "over the crank", "on its gear")
_MOST_ORDERS = 24
_MOST_CHOICES = 108


class Arrangement(NamedTuple):
    """One way to stack a kit."""

    layers: tuple[KitLayer, ...]  # From the base up.
    lidded: frozenset[str]  # The carriers with a plate over their planets, as well as one under.
    webs: dict[str, WebSide]  # For each turning body that has a ring.
    pointer: PointerPlace
    is_packed: bool  # Whether layers that miss each other share a level.


def arrangements(layout: KitLayout) -> Iterator[Arrangement]:
    """Yield the arrangements to try."""
    carriers = list(layout.axles.carried_meshes)
    bodies = dict.fromkeys(map(layout.body_of, layout.mechanism.internal))
    turning = [body for body in bodies if body != FRAME]
    orders = list(islice(_orders(layout.layers), _MOST_ORDERS))
    every_choice = product(*[range(len(_WEB_SIDES))] * len(turning), *[(0, 1)] * len(carriers))
    choices = sorted(islice(every_choice, _MOST_CHOICES), key=sum)
    packings = (False,) if carriers or bodies else (True, False)
    for pointer, choice, order, is_packed in product(_POINTER_PLACES, choices, orders, packings):
        webs = {body: _WEB_SIDES[side] for body, side in zip(turning, choice, strict=False)}
        lids = zip(carriers, choice[len(turning) :], strict=True)
        yield Arrangement(order, frozenset(c for c, lid in lids if lid), webs, pointer, is_packed)


def _orders(layers: list[KitLayer]) -> Iterator[tuple[KitLayer, ...]]:
    """Yield the orders that keep each carrier's layers together, the plain ones first."""
    plain = [tuple(layers), tuple(reversed(layers))]
    yield from dict.fromkeys(plain)
    for order in islice(permutations(layers), 30 * _MOST_ORDERS):
        runs = [carrier for carrier, _ in groupby(layer.carrier for layer in order) if carrier]
        if len(runs) == len(set(runs)) and order not in plain:
            yield order


def wide_pieces(layout: KitLayout, arrangement: Arrangement) -> list[Piece]:
    """Return the gears, the plates, the pointer and the crank, each on its level, from the base up."""
    rows = list(_rows(layout, arrangement))
    driver, target = layout.mechanism.driver, layout.mechanism.target
    crank = Piece("crank", driver, layout.axis_of(driver), layout.body_of(driver))
    pointer = Piece("pointer", target, layout.axis_of(target), layout.body_of(target))
    on_top = [pointer, crank] if arrangement.pointer == "under the crank" else [crank, pointer]
    if arrangement.pointer == "on its gear":
        on_top.remove(pointer)
        owners = [(piece.axis, piece.body, n) for n, row in enumerate(rows) for piece in row]
        last = max(n for axis, body, n in owners if axis is pointer.axis and body == pointer.body)
        rows.insert(last + 1, [pointer])
    levels: list[Row] = []
    for row in rows:
        can_pack = arrangement.is_packed and pointer not in row
        shared = next((each for each in levels if can_pack and _can_share(each, row)), None)
        if shared is None:
            levels.append(list(row))
        else:
            shared += row
    levels += ([piece] for piece in on_top)
    for index, row in enumerate(levels, 1):
        for piece in row:
            piece.level = 2 * index
    return [piece for row in levels for piece in row]


def _can_share(first: Row, second: Row) -> bool:
    return all(
        a.kind == "gear"
        and room_between(Footprint(a, 0, a.outer), Footprint(b, 0, b.outer)) > 4 * GAP
        for a, b in product(first, second)
    )


def _rows(layout: KitLayout, arrangement: Arrangement) -> Iterator[Row]:
    """Yield each carrier's layers, or each fixed layer, between the plates and webs that it needs."""
    layers = arrangement.layers
    rings = defaultdict(list)  # Each turning body's, from the base up.
    for layer in layers:
        for gear in layer.gears:
            if gear in layout.mechanism.internal and layout.body_of(gear) != FRAME:
                rings[layout.body_of(gear)].append((layer, gear))

    def webs(block: list[KitLayer], end: int, unless: WebSide) -> list[Row]:
        """Return the webs at one end of a block. The nearer a ring is to it, the nearer is its web."""
        ends = (each[end] for body, each in rings.items() if arrangement.webs[body] != unless)
        found = sorted((block.index(layer), ring) for layer, ring in ends if layer in block)
        return [[_plate(layout, "web", ring, [])] for _, ring in reversed(found)]

    for _, group in groupby(layers, key=lambda layer: layer.carrier or layer):
        block = list(group)
        carrier = block[0].carrier
        pins = layout.pins_of(carrier) if carrier else []
        below = webs(block, 0, "above")
        yield from below
        if carrier:
            yield [_plate(layout, "carrier", carrier, pins)]
        else:
            yield from ([_platform(layout, web.member)] for [web] in below)
        yield from (_gears(layout, layer) for layer in block)
        if carrier and carrier in arrangement.lidded:
            yield [_plate(layout, "carrier", carrier, pins)]
        yield from webs(block, -1, "below")


def _gears(layout: KitLayout, layer: KitLayer) -> Row:
    row = []
    for placed in layout.gears[layer]:
        gear = placed.gear
        piece = Piece("gear", gear, placed.axis, layout.body_of(gear), gear=placed)
        if gear in layout.mechanism.internal:
            piece.kind, piece.inner = "ring", layout.forms.tip_radius(gear)
        else:
            piece.outer = layout.forms.tip_radius(gear)
        row.append(piece)
    return row


def _plate(
    layout: KitLayout, kind: Literal["carrier", "web", "platform"], member: str, pins: list[KitAxis]
) -> Piece:
    axis = layout.axis_of(member)
    pad = layout.sizes.pad_radius
    outer = max((abs(pin.centre - axis.centre) + pad for pin in pins), default=0)
    body = FRAME if kind == "platform" else layout.body_of(member)
    return Piece(kind, member, axis, body, outer=outer, pins=pins)


def _platform(layout: KitLayout, ring: str) -> Piece:
    """Return the plate for the fixed axles inside a ring, whose web would hit them lower down."""
    own = layout.axis_of(ring)
    axes = dict.fromkeys(map(layout.axis_of, layout.mechanism.gears))
    radius = layout.forms.pitch_radius(ring)
    inside = [a for a in axes if a is not own and not a.hub and abs(a.centre - own.centre) < radius]
    return _plate(layout, "platform", ring, inside)
