"""Sheets as SVG, in millimetres, with a layer for cuts and one for marks."""

from collections.abc import Iterable
from html import escape

from shapely.geometry.base import BaseGeometry

from gearlab.classroom.pupil_names import printable
from gearlab.making.files.sheet import NOTE_HEIGHT, NOTE_ORIGIN, CutSheet, stacked
from gearlab.making.shapes import Loop, loops_of

_INKSCAPE = "http://www.inkscape.org/namespaces/inkscape"


def path_data(loops: Iterable[Loop], top: float, places: int = 4) -> str:
    """Return closed lines as a path, with y down from a top."""
    lines = (
        " ".join(f"{x:.{places}f},{top - y:.{places}f}" for x, y in loop.tolist()) for loop in loops
    )
    return "".join(f"M{line}Z" for line in lines)


def svg_bytes(sheets: list[CutSheet]) -> bytes:
    """Return some sheets, one below another. Red is cut, and black is engraved."""
    placed, (width, height) = stacked(sheets)
    cuts, marks = [], []
    for sheet, bottom in placed:
        top = height - bottom
        x, y = NOTE_ORIGIN
        marks.append(
            f'<text x="{x}" y="{top - y:g}" font-family="sans-serif" font-size="{1.4 * NOTE_HEIGHT:g}">'
            f"{escape(sheet.note)}</text>"
        )
        for name, cut, mark in sheet.parts:
            cuts.append(
                _group(name, (f'<path d="{path_data([loop], top)}"/>' for loop in loops_of(cut)))
            )
            marks.append(_group(name, _filled(mark, top)))
    styles = {
        "mark": ('fill="#000000" fill-rule="evenodd" stroke="none"', marks),
        "cut": ('fill="none" stroke="#ff0000" stroke-width="0.025"', cuts),
    }
    layers = (
        f'<g id="{name}" inkscape:label="{name}" inkscape:groupmode="layer" {style}>\n{"".join(shapes)}</g>\n'
        for name, (style, shapes) in styles.items()
    )
    return (
        '<?xml version="1.0" encoding="UTF-8"?>\n'
        f'<svg xmlns="http://www.w3.org/2000/svg" xmlns:inkscape="{_INKSCAPE}" width="{width:g}mm"'
        f' height="{height:g}mm" viewBox="0 0 {width:g} {height:g}">\n{"".join(layers)}</svg>\n'
    ).encode()


def _filled(mark: BaseGeometry, top: float) -> list[str]:
    return [] if mark.is_empty else [f'<path d="{path_data(loops_of(mark), top, 3)}"/>']


def _group(name: str, paths: Iterable[str]) -> str:
    return f"<g><title>{escape(printable(name))}</title>{''.join(paths)}</g>\n"
