"""The shape of each piece about its own axis, as it lies in the finished kit, and where its name goes."""

import cmath
import math
from collections.abc import Callable
from functools import partial
from typing import NamedTuple

import shapely.affinity
from shapely import Polygon
from shapely.geometry.base import BaseGeometry

from gearlab.geometry.teeth.tooth import PITCH
from gearlab.making.lettering import along_arc, along_line
from gearlab.making.shapes import disc, hull, merged, polygon, rectangle, with_holes
from gearlab.making.sizes import TOLERANCE, KitSizes
from gearlab.making.structure.hubs import has_a_flat
from gearlab.making.structure.pieces import Peg, Piece
from gearlab.making.structure.rack import PlacedRack
from gearlab.making.structure.stack import KitStack

Writer = Callable[[str], BaseGeometry | None]
"""It returns some text in its place on a part, or None if there is no room."""

_EDGE = 0.3  # Between a mark and a cut.
_BETWEEN_SLOTS = 0.3  # The turns that a name may take up, between two pegs.


class Blank(NamedTuple):
    """A part before it is marked."""

    outline: Polygon
    write_name: Writer
    write_teeth: Writer | None = None


def piece_blank(stack: KitStack, piece: Piece) -> Blank:
    """Return a piece's shape. That of a post is about its peg."""
    sizes = stack.layout.sizes
    if piece.kind == "post":
        outline = with_holes(
            disc(sizes.post_radius), [rectangle(sizes.peg_width, sizes.thickness, 0, piece.offset)]
        )
        corner = math.hypot(sizes.peg_width, sizes.thickness) / 2
        return Blank(outline, _arc_writer(corner - _EDGE, sizes.post_radius, 0.8))
    holes = [slot(sizes, peg) for peg in piece.pegs]
    holes += (disc(sizes.axle / 2, pin.centre - piece.axis.centre) for pin in piece.pins)
    if piece.kind == "ring":
        return _ring(stack, piece, holes)
    if not piece.offset:
        holes.append(_bore(stack, piece))
    if piece.kind == "crank":
        holes.append(disc(sizes.axle / 2, stack.handle.at))
    blank = _SHAPES[piece.kind](stack, piece)
    return blank._replace(outline=with_holes(blank.outline, holes))


def slot(sizes: KitSizes, peg: Peg, centre: complex = 0) -> Polygon:
    """Return the hole for a peg, whose axis is at a centre."""
    return rectangle(sizes.peg_width, sizes.thickness, centre + peg.at, peg.at)


def peg_blank(sizes: KitSizes, peg: Peg) -> Blank:
    """Return a peg, lying flat."""
    length = sizes.height(peg.low, peg.high)
    end = length / 2 - _EDGE
    return Blank(rectangle(length, sizes.peg_width), _line_writer(-end, end, sizes.peg_width))


def rack_blank(stack: KitStack, rack: PlacedRack) -> Blank:
    """Return a rack about its pitch point, with its length along x."""
    sizes, forms = stack.layout.sizes, stack.layout.forms
    pinion = rack.pinion
    assert pinion.gear
    module = forms.modules[pinion.member]
    # A gap of the rack faces the pinion's tooth, when that has rolled to the pitch point.
    lead = pinion.gear.angle - cmath.phase(rack.origin - pinion.axis.centre)
    shift = (lead * forms.pitch_radius(pinion.member) / module + PITCH / 2) % PITCH
    count = math.ceil(rack.half_length / module / PITCH) + 2
    teeth = forms.rack_tooth(pinion.member).edge(-count, 2 * count, TOLERANCE / module)
    edge = [module * (point + shift) for point in teeth]
    bar = polygon([*edge, complex(edge[-1].real, -rack.depth), complex(edge[0].real, -rack.depth)])
    # Each end is in the middle of a gap, so that no tooth is left as a sliver.
    first_gap = shift + PITCH / 2
    left, right = (
        module * (first_gap + PITCH * whole((way * rack.half_length / module - first_gap) / PITCH))
        for way, whole in ((-1, math.floor), (1, math.ceil))
    )
    outline = bar.intersection(shapely.box(left, -2 * rack.depth, right, rack.depth))
    assert isinstance(outline, Polygon)
    reach, y = (rack.span + rack.travel) / 2, -1j * rack.slot_depth
    groove = hull(disc(sizes.bore / 2, y + way * reach) for way in (-1, 1))
    strip = rack.margin - sizes.bore / 2
    y -= 1j * (rack.margin - strip / 2)
    return Blank(with_holes(outline, [groove]), _line_writer(y - reach, y + reach, strip))


def _bore(stack: KitStack, piece: Piece) -> Polygon:
    motor = stack.layout.sizes.motor
    if not (motor and has_a_flat(stack.layout, piece)):
        return disc(piece.inner)
    radius = motor.diameter / 2
    hole = disc(radius).intersection(shapely.box(-radius, -radius, radius, motor.across - radius))
    assert isinstance(hole, Polygon)
    return hole


def _arc_writer(inner: float, outer: float, span: float, side: int = 1) -> Writer:
    return partial(along_arc, inner=inner + _EDGE, outer=outer - _EDGE, span=span, side=side)


def _line_writer(start: complex, end: complex, width: float) -> Writer:
    return partial(along_line, start=start, end=end, width=width - _EDGE)


def _edge(stack: KitStack, piece: Piece) -> Polygon:
    assert piece.gear
    return polygon(stack.layout.forms.edge(piece.member, piece.gear.angle))


def _gear(stack: KitStack, piece: Piece) -> Blank:
    root = stack.layout.forms.root_radius(piece.member)
    hub = stack.layout.sizes.hub_radius(piece.inner)
    # Where it can be, the name is clear of the spacer that may lie on the gear.
    inner = max(hub, root - 14) if root - hub > 4 else piece.inner
    span = 0.45 if inner >= hub or not piece.pegs else _BETWEEN_SLOTS
    return Blank(_edge(stack, piece), *(_arc_writer(inner, root, span, side) for side in (1, -1)))


def _ring(stack: KitStack, piece: Piece, holes: list[Polygon]) -> Blank:
    root = stack.layout.forms.root_radius(piece.member)
    outline = with_holes(disc(piece.outer), [*holes, _edge(stack, piece)])
    write = _arc_writer(root, piece.outer, 0.25)

    def write_teeth(text: str) -> BaseGeometry | None:
        """Write beside the post at the bottom."""
        mark = _arc_writer(root, piece.outer, 0.12, -1)(text)
        return mark and shapely.affinity.rotate(mark, 45, origin=(0, 0))

    return Blank(outline, write, write_teeth)


def _spacer(stack: KitStack, piece: Piece) -> Blank:
    span = _BETWEEN_SLOTS if piece.pegs else 0.8
    return Blank(disc(piece.outer), _arc_writer(piece.inner, piece.outer, span))


def _spider(stack: KitStack, piece: Piece) -> Blank:
    """Return a hub with an arm to each of its axles or posts. The first arm has its name."""
    sizes = stack.layout.sizes
    hub = sizes.hub_radius(piece.inner)
    if piece.kind == "web":
        pad = sizes.post_radius
        ends = [peg.at for peg in piece.pegs if abs(peg.at) > hub]
    else:
        pad = sizes.pad_radius
        ends = [pin.centre - piece.axis.centre for pin in piece.pins]
    outline = merged([disc(hub), *(hull([disc(pad), disc(pad, end)]) for end in ends)], 2)
    first = max(ends, key=lambda end: round(abs(end), 6), default=0)
    if abs(first) - pad - hub < hub:
        return Blank(outline, _arc_writer(piece.inner, hub, _BETWEEN_SLOTS, -1))
    way = first / abs(first)
    return Blank(outline, _line_writer(hub * way, first - pad * way, 2 * pad))


def _arm(stack: KitStack, piece: Piece) -> Blank:
    """Return a crank, which ends in a pad for its handle, or a pointer, which comes to a point."""
    sizes = stack.layout.sizes
    root = sizes.post_radius if piece.offset else sizes.hub_radius(piece.inner)
    way = piece.heading
    if piece.kind == "crank":
        width = sizes.pad_radius
        tip, end = disc(width, stack.handle.at), stack.handle.at - way * (sizes.bore / 2 + 1)
    else:
        width = 0.4 * root
        tip = disc(1, (piece.outer - 1) * way)
        end = (0.55 * piece.outer + 0.45 * root) * way
    outline = hull([disc(root, piece.offset), tip])
    if piece.offset:
        corner = math.hypot(sizes.peg_width, sizes.thickness) / 2
        write = _arc_writer(corner - _EDGE, root, 0.8)
        return Blank(outline, lambda text: _shifted(write(text), piece.offset))
    if abs(end) < 2.2 * root:
        return Blank(outline, _arc_writer(piece.inner, root, _BETWEEN_SLOTS))
    return Blank(outline, _line_writer(root * way, end, 2 * width))


def _shifted(mark: BaseGeometry | None, by: complex) -> BaseGeometry | None:
    return mark and shapely.affinity.translate(mark, by.real, by.imag)


_SHAPES = {
    "gear": _gear,
    "hub": _spacer,
    "washer": _spacer,
    "carrier": _spider,
    "web": _spider,
    "platform": _spider,
    "crank": _arm,
    "pointer": _arm,
}
