"""The two parts that are no piece of the machine: the base that it stands on, and the test piece."""

from typing import NamedTuple

import shapely
from shapely import Polygon
from shapely.geometry.base import BaseGeometry

from gearlab.common import words
from gearlab.making.lettering import along_line
from gearlab.making.outlines import slot
from gearlab.making.shapes import disc, hull, polygon, rectangle, with_holes
from gearlab.making.sizes import KitSizes
from gearlab.making.structure.hubs import bore_radius, is_motors_axis
from gearlab.making.structure.layout import KitAxis
from gearlab.making.structure.stack import KitStack

BY_HAND = "A model, to be turned by hand. Not for loads."
TEST_SQUARE = 20
_BORE_STEPS = range(-2, 5)
_BORE_STEP = 0.1
_BASE_MARGIN = 24
_FOOTING = 0.55  # The share of a wheel's radius that the base reaches to, so that it does not tip.
_START_MARK = 7  # Its length.


class MarkedPlate(NamedTuple):
    """An outline, and all that is marked on it."""

    outline: Polygon
    marks: list[BaseGeometry | None]


def base_outline(stack: KitStack) -> Polygon:
    """Return the base's edge, in the kit's own coordinates."""
    sizes = stack.layout.sizes
    margin = _margin(sizes)
    axes = (rod.axis for rod in stack.rods if not rod.low)
    pads = [disc(max(margin, _FOOTING * stack.reach(axis)), axis.centre) for axis in axes]
    pads += (disc(2 * sizes.post_radius, peg.axis.centre + peg.at) for peg in stack.base_pegs)
    if stack.crank.offset:  # Its handle is far out, on a ring's rim.
        pads.append(disc(abs(stack.crank.offset), stack.crank.axis.centre))
    if start := start_mark(stack):
        pads.append(disc(_START_MARK, start))
    return hull(pads)


def start_mark(stack: KitStack) -> complex | None:
    """Return the place on the base at which the pointer first points. A planet's has none."""
    pointer = stack.pointer
    reach = max(stack.reach(pointer.axis), pointer.outer) + _START_MARK / 2 + 1
    return None if pointer.axis.hub else pointer.axis.centre + reach * pointer.heading


def base_plate(stack: KitStack, numbers: dict[KitAxis, int], name: str) -> MarkedPlate:
    """Return the base, with a number over each axle's hole, and its name under the first."""
    layout = stack.layout
    sizes = layout.sizes
    axes = [rod.axis for rod in stack.rods if not rod.low]
    radii = (bore_radius(layout, a) if is_motors_axis(layout, a) else sizes.axle / 2 for a in axes)
    holes = [disc(radius, axis.centre) for axis, radius in zip(axes, radii, strict=True)]
    holes += (slot(sizes, peg, peg.axis.centre) for peg in stack.base_pegs)
    line = 1j * (sizes.hub_radius(sizes.bore / 2) + 3)
    marks = [
        along_line(str(numbers[axis]), axis.centre + line - 5, axis.centre + line + 5, 7)
        for axis in axes
    ]
    below = min(axes, key=numbers.__getitem__).centre - line
    marks.append(along_line(name, below - 10, below + 10, 6))
    if start := start_mark(stack):
        corners = (complex(-1, 0), complex(1, -0.55), complex(1, 0.55))
        marks.append(
            polygon(start + stack.pointer.heading * at * _START_MARK / 2 for at in corners)
        )
    return MarkedPlate(with_holes(base_outline(stack), holes), marks)


def _margin(sizes: KitSizes) -> float:
    return max(_BASE_MARGIN, sizes.hub_radius(sizes.bore / 2) + 10)


def trial_bores(sizes: KitSizes) -> list[float]:
    """Return the diameters of the test piece's round holes."""
    tried = (round(sizes.bore + step * _BORE_STEP, 3) for step in _BORE_STEPS)
    return [bore for bore in tried if bore > 2 * sizes.kerf]


def trial_plate(sizes: KitSizes, name: str) -> MarkedPlate:
    """Return the test piece: a square hole, to measure the kerf by, and holes to try an axle in."""
    bores = trial_bores(sizes)
    columns = (len(bores) + 1) // 2
    step = max(sizes.bore + 4, 11)
    row = sizes.bore + 7
    width, height = TEST_SQUARE + 12 + columns * step, max(2 * row + 4, TEST_SQUARE + 14)
    square = complex(5 + TEST_SQUARE / 2, height - 5 - TEST_SQUARE / 2)
    holes: list[Polygon] = [rectangle(TEST_SQUARE, TEST_SQUARE, square)]
    marks = [along_line(name, 4 + 4.5j, 6 + TEST_SQUARE + 4.5j, 6)]
    for index, bore in enumerate(bores):
        line, column = divmod(index, columns)
        at = complex(
            TEST_SQUARE + 9 + (column + 0.5) * step, height - 3 - sizes.bore / 2 - line * row
        )
        holes.append(disc(bore / 2, at))
        under = at - 1j * (sizes.bore / 2 + 3)
        marks.append(along_line(words.rounded(bore), under - step / 2 + 1, under + step / 2 - 1, 4))
    return MarkedPlate(with_holes(shapely.box(0, 0, width, height), holes), marks)
