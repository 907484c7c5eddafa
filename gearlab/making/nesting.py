"""The places of parts on sheets. Each takes up its bounding box, and the largest go first."""

from collections.abc import Iterable
from typing import NamedTuple

import shapely.affinity
from shapely.geometry.base import BaseGeometry

from gearlab.making.flat_parts import FlatPart
from gearlab.making.shapes import size_of
from gearlab.making.sizes import SheetSize

MARGIN = 5
"""What is left at a sheet's edges. The bottom one has the sheet's note."""
_SPACING = 3


class LaidPart(NamedTuple):
    """A part on a sheet, whose origin is at its bottom left."""

    name: str
    cut: BaseGeometry  # The path of the middle of the cut.
    marks: BaseGeometry


class _Space(NamedTuple):
    sheet: int
    left: float
    top: float
    width: float
    height: float


def fits_on(size: tuple[float, float], sheet: SheetSize, margin: float = MARGIN) -> bool:
    """Return whether a rectangle fits inside a sheet's margins, either way round."""
    return all(a <= b - 2 * margin + 1e-9 for a, b in zip(sorted(size), sorted(sheet), strict=True))


def with_kerf(part: FlatPart, kerf: float) -> LaidPart:
    """Return a part with each cut moved to the waste side, by half of the kerf."""
    cut = part.outline.buffer(kerf / 2, join_style="mitre") if kerf else part.outline
    return LaidPart(part.name, cut, part.marks)


def nest(
    parts: Iterable[LaidPart], sheet: SheetSize, margin: float = MARGIN
) -> list[list[LaidPart]]:
    """Return the parts on each sheet. Every one must fit on a sheet by itself."""
    sheets: list[list[LaidPart]] = []
    spaces: list[_Space] = []
    for part in sorted(
        parts, key=lambda each: -round(min(size_of(each.cut)) * max(size_of(each.cut)))
    ):
        width, height = (side + _SPACING for side in size_of(part.cut))
        holders = [s for s in spaces if _holds(s, width, height) or _holds(s, height, width)]
        if holders:
            space = min(holders, key=lambda s: (s.sheet, s.width * s.height))
            spaces.remove(space)
        else:
            room = (side - 2 * margin + _SPACING for side in sheet)
            space = _Space(len(sheets), margin, sheet.height - margin, *room)
            sheets.append([])
        is_turned = not _holds(space, width, height)
        if is_turned:
            width, height = height, width
        sheets[space.sheet].append(moved_to(part, space.left, space.top, is_turned))
        spaces += _left_over(space, width, height)
    return sheets


def moved_to(part: LaidPart, left: float, top: float, is_turned: bool = False) -> LaidPart:
    """Return a part with its top left corner at a point, perhaps after a quarter turn."""
    turn = (0, -1, 1, 0) if is_turned else (1, 0, 0, 1)
    x, _, _, y = shapely.affinity.affine_transform(part.cut.envelope, (*turn, 0, 0)).bounds
    matrix = (*turn, left - x, top - y)
    return LaidPart(part.name, *(shapely.affinity.affine_transform(s, matrix) for s in part[1:]))


def _holds(space: _Space, width: float, height: float) -> bool:
    return width <= space.width + 1e-6 and height <= space.height + 1e-6


def _left_over(space: _Space, width: float, height: float) -> list[_Space]:
    """Return the two spaces that are left beside and below a part. The larger gets the corner."""
    beside = space._replace(left=space.left + width, width=space.width - width)
    below = space._replace(top=space.top - height, height=space.height - height)
    if beside.width * beside.height > below.width * below.height:
        return [beside, below._replace(width=width)]
    return [beside._replace(height=height), below]
