"""A sheet of parts, as the SVG and DXF files and the display share it."""

from typing import NamedTuple

from gearlab.common.words import millimetres
from gearlab.making.flat_parts import FlatPart
from gearlab.making.nesting import MARGIN, LaidPart, nest, with_kerf
from gearlab.making.plates import BY_HAND
from gearlab.making.sizes import KitSizes, SheetSize

NOTE_ORIGIN = (MARGIN, 1.8)
NOTE_HEIGHT = 1.6
_BETWEEN_SHEETS = 20


class CutSheet(NamedTuple):
    """One sheet to cut."""

    size: SheetSize
    parts: list[LaidPart]
    note: str


def cut_sheets(parts: list[FlatPart], sizes: KitSizes) -> list[CutSheet]:
    """Return some parts on as many sheets as they need, with the kerf allowed for."""
    nested = nest((with_kerf(part, sizes.kerf) for part in parts), sizes.sheet)
    made_for = f"{millimetres(sizes.thickness)}, kerf {millimetres(sizes.kerf)}"
    return [
        CutSheet(sizes.sheet, laid, f"{BY_HAND} Sheet {number} of {len(nested)}: {made_for}.")
        for number, laid in enumerate(nested, 1)
    ]


def stacked(sheets: list[CutSheet]) -> tuple[list[tuple[CutSheet, float]], SheetSize]:
    """Return each sheet with the y of its bottom edge, when the first is on top, and the size of all."""
    width, height = sheets[0].size
    step = height + _BETWEEN_SHEETS
    placed = [(sheet, (len(sheets) - number) * step) for number, sheet in enumerate(sheets, 1)]
    return placed, SheetSize(width, len(sheets) * step - _BETWEEN_SHEETS)
