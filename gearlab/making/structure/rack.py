"""The place of a rack. It has a long slot, and slides on two axles that stand in the base."""

import math
from typing import NamedTuple

from shapely import LineString, Point

from gearlab.common.points import turned
from gearlab.geometry.teeth.involute import ADDENDUM, DEDENDUM
from gearlab.making.misfit import Misfit
from gearlab.making.sizes import GAP
from gearlab.making.structure.layout import KitAxis
from gearlab.making.structure.pieces import Footprint, Piece, Rod, collisions, footprints, swept
from gearlab.making.structure.stack import KitStack

_SIDES = [
    turned(1, steps / 24) for steps in sorted(range(-6, 18), key=lambda n: (n % 6 > 0, abs(n + 6)))
]
_SPANS = (1, 1.5, 2, 3)  # Between the guides, for each length of travel.


class PlacedRack(NamedTuple):
    """A rack in the middle of its travel. Its own x runs along it, and its y to its pinion's axle."""

    pinion: Piece
    origin: complex  # Where its pitch line touches the pinion's pitch circle.
    along: complex  # The direction of its x.
    travel: float  # From one end to the other.
    span: float  # Between its guides.
    slot_depth: float  # From its pitch line to the middle of its slot.
    margin: float  # From there to its back, and from each end of the slot to its own.

    @property
    def half_length(self) -> float:
        return (self.span + self.travel) / 2 + self.margin

    @property
    def depth(self) -> float:
        return self.slot_depth + self.margin

    def point(self, x: float, y: float) -> complex:
        """Return where a point of it is."""
        return self.origin + complex(x, y) * self.along


def add_racks(stack: KitStack, longest: float) -> list[PlacedRack]:
    """Add the guides of each rack to a stack, and return the racks. None is over some length."""
    racks: list[PlacedRack] = []
    for gear in stack.layout.mechanism.pitched_rims:
        pinion = next(piece for piece in stack.pieces if piece.gear and piece.member == gear)
        racks.append(_add_rack(stack, pinion, longest, racks))
    return racks


def _add_rack(
    stack: KitStack, pinion: Piece, longest: float, others: list[PlacedRack]
) -> PlacedRack:
    sizes, forms = stack.layout.sizes, stack.layout.forms
    radius = forms.pitch_radius(pinion.member)
    pad = sizes.pad_radius
    depth = DEDENDUM * forms.modules[pinion.member] + pad
    for span in _SPANS:
        # With its guides at least as far apart as it travels, its middle never hangs over one.
        travel = min(math.tau * radius, (longest - 2 * pad) / (1 + span))
        for side in _SIDES:
            origin = pinion.axis.centre + radius * side
            rack = PlacedRack(pinion, origin, 1j * side, travel, span * travel, depth, pad)
            guides = [KitAxis(rack.point(way * rack.span / 2, -depth)) for way in (-1, 1)]
            rods = [Rod(axis, 0, pinion.level + 1, sizes.bore / 2) for axis in guides]
            washers = [
                Piece("washer", pinion.member, axis, None, level, pad, sizes.bore / 2)
                for axis in guides
                for level in range(1, pinion.level)
            ]
            if (
                _is_clear(stack, rack, stack.pieces, stack.rods)
                and all(_is_clear(stack, other, washers, rods) for other in others)
                and not any(_cross(stack, rack, other) for other in others)
                and not any(collisions(stack.layout, stack.pieces + washers, stack.rods + rods))
            ):
                stack.pieces += washers
                stack.rods += rods
                return rack
    raise Misfit(
        f"No room was found for the rack of {pinion.member} to slide. Give a larger sheet=, so that it can be"
        " longer, or put that pinion on a shaft of its own.",
        module="smaller",
    )


def _path(stack: KitStack, rack: PlacedRack) -> tuple[LineString, float]:
    """Return the middle line of the strip that a rack slides in, and half of that strip's width."""
    tips = ADDENDUM * stack.layout.forms.modules[rack.pinion.member]
    reach = rack.half_length + rack.travel / 2
    ends = (rack.point(way * reach, (tips - rack.depth) / 2) for way in (-1, 1))
    return LineString([(end.real, end.imag) for end in ends]), (tips + rack.depth) / 2


def _is_clear(stack: KitStack, rack: PlacedRack, pieces: list[Piece], rods: list[Rod]) -> bool:
    line, half_width = _path(stack, rack)

    def is_in_the_way(footprint: Footprint) -> bool:
        centre, _, outer = swept(footprint)
        return bool(line.distance(Point(centre.real, centre.imag)) < outer + half_width + GAP)

    level = footprints(pieces, rods)[rack.pinion.level]
    return not any(is_in_the_way(each) for each in level if each.owner is not rack.pinion)


def _cross(stack: KitStack, a: PlacedRack, b: PlacedRack) -> bool:
    (first, near), (second, far) = _path(stack, a), _path(stack, b)
    return a.pinion.level == b.pinion.level and first.distance(second) < near + far + GAP
