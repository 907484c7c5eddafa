"""Sheets as DXF, in millimetres, with a layer for cuts and one for marks."""

import io

from gearlab.making.extra import require_library
from gearlab.making.files.sheet import NOTE_HEIGHT, NOTE_ORIGIN, CutSheet, stacked
from gearlab.making.shapes import loops_of

_RED, _BLUE = 1, 5  # In DXF's table of colours.


def dxf_bytes(sheets: list[CutSheet]) -> bytes:
    """Return some sheets, one below another, as closed polylines."""
    require_library("ezdxf", "A DXF file")
    from ezdxf import units
    from ezdxf.filemanagement import new

    document = new(
        "R2000", units=units.MM
    )  # The oldest version with units, for old cutters' programs.
    document.layers.add("mark", color=_BLUE)
    document.layers.add("cut", color=_RED)
    space = document.modelspace()
    placed, _ = stacked(sheets)
    for sheet, bottom in placed:
        x, y = NOTE_ORIGIN
        note = {"layer": "mark", "insert": (x, bottom + y)}
        space.add_text(sheet.note, height=NOTE_HEIGHT, dxfattribs=note)
        for _, cut, marks in sheet.parts:
            for layer, shape in (("mark", marks), ("cut", cut)):
                for loop in loops_of(shape):
                    line = space.add_lwpolyline([], close=True, dxfattribs={"layer": layer})
                    # Points that are added one at a time take quadratic time.
                    line.lwpoints.set([(x, bottom + y, 0, 0, 0) for x, y in loop.round(4).tolist()])
    text = io.StringIO()
    document.write(text)
    return document.encode(text.getvalue())
