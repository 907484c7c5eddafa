"""Parts as a PDF, to print at 100% and cut from card. A knife has no kerf."""

import io
import math
import textwrap
from collections.abc import Iterator
from itertools import product
from typing import Any

import matplotlib.style
import numpy as np
import shapely
from matplotlib.axes import Axes
from matplotlib.backends.backend_pdf import PdfPages
from matplotlib.figure import Figure
from matplotlib.patches import PathPatch, Rectangle
from matplotlib.path import Path
from shapely.geometry.base import BaseGeometry

from gearlab.making.flat_parts import FlatPart
from gearlab.making.lettering import can_write
from gearlab.making.nesting import LaidPart, fits_on, moved_to, nest, with_kerf
from gearlab.making.plates import BY_HAND
from gearlab.making.shapes import loops_of, polygons_of, size_of
from gearlab.making.sizes import PAPERS, SheetSize

_MM_AN_INCH = 25.4
_MARGIN = 8  # No office printer needs more.
_FOOT = 11  # For the scale bar and the notes.
_SCALE_BAR = 100
_OVERLAP = 15  # Of the pages of a part that is too large for one.
_LINE = 4.6  # From one line of the instructions to the next.
_LETTER = 1.85  # The width of an average one.
_CROSS = 2  # How far the lines that mark a hole's centre reach.


def pdf_bytes(parts: list[FlatPart], sheet: SheetSize, read_me: str) -> bytes:
    """Return pages of parts, and then of some text. They are A4, unless the sheet is a size of paper."""
    paper = next((each for each in PAPERS.values() if sorted(each) == sorted(sheet)), PAPERS["a4"])
    area = SheetSize(paper.width, paper.height - _FOOT)
    laid = [with_kerf(part, 0) for part in parts]
    small = [part for part in laid if fits_on(size_of(part.cut), area, _MARGIN)]
    pages = [(each, "") for each in nest(small, area, _MARGIN)]
    pages += (page for part in laid if part not in small for page in _tiles(part, area))
    content = io.BytesIO()
    # A user's style must not crop the pages, or change their size.
    style = matplotlib.style.context(["default", {"pdf.fonttype": 42, "path.simplify": False}])
    with style, PdfPages(content, metadata={"Title": "A gearlab kit", "CreationDate": None}) as pdf:
        for number, (on_it, advice) in enumerate(pages, 1):
            figure, axes = _page(paper)
            _draw_parts(axes, on_it, area, is_tile=bool(advice))
            _draw_foot(axes, f"Page {number} of {len(pages)}. {advice}")
            pdf.savefig(figure)
        for figure in _text_pages(read_me, paper):
            pdf.savefig(figure)
    return content.getvalue()


def with_marks_for_names(text: str, parts: list[FlatPart]) -> str:
    """Return text in which a part whose name the font lacks goes by its mark, such as #4."""
    for part in sorted(parts, key=lambda part: -len(part.name)):
        if part.mark and not can_write(part.name):
            text = text.replace(part.name, part.mark)
    return text


def _tiles(part: LaidPart, area: SheetSize) -> Iterator[tuple[list[LaidPart], str]]:
    """Yield the pages of a large part, each with how to join it to the rest."""
    steps = [side - 2 * _MARGIN - _OVERLAP for side in area]

    def counts(is_turned: bool) -> list[int]:
        sides = size_of(part.cut)[:: -1 if is_turned else 1]
        return [
            max(math.ceil((side - _OVERLAP) / step), 1)
            for side, step in zip(sides, steps, strict=True)
        ]

    is_turned = min((False, True), key=lambda turned: math.prod(counts(turned)))
    columns, rows = counts(is_turned)
    name = part.name if can_write(part.name) and len(part.name) < 20 else "One part"
    for row, column in product(range(rows), range(columns)):
        left, top = _MARGIN - column * steps[0], area.height - _MARGIN + row * steps[1]
        advice = (
            f"{name}: row {row + 1} of {rows}, column {column + 1} of {columns}. Trim to the frame, and"
            " lay each page over the last so that their dashed lines meet."
        )
        yield [moved_to(part, left, top, is_turned)], advice


def _page(paper: SheetSize) -> tuple[Figure, Axes]:
    """Return a page whose unit is the millimetre. Its y is 0 at the top of the foot."""
    figure = Figure(figsize=(paper.width / _MM_AN_INCH, paper.height / _MM_AN_INCH))
    axes = figure.add_axes((0, 0, 1, 1), xlim=(0, paper.width), ylim=(-_FOOT, paper.height - _FOOT))
    axes.set_axis_off()
    return figure, axes


def _path(shape: BaseGeometry) -> Path:
    closed = (Path(np.vstack([loop, loop[:1]]), closed=True) for loop in loops_of(shape))
    return Path.make_compound_path(*closed)


def _draw_parts(axes: Axes, parts: list[LaidPart], area: SheetSize, is_tile: bool) -> None:
    width, height = (side - 2 * _MARGIN for side in area)
    frame = Rectangle((_MARGIN, _MARGIN), width, height, fill=False, linewidth=0.4, edgecolor="0.5")
    patches = []
    for _, cut, marks in parts:
        patches.append(PathPatch(_path(cut), facecolor="0.95", edgecolor="black", linewidth=0.5))
        patches.append(PathPatch(_path(marks), facecolor="0.3", linewidth=0))
        patches.append(PathPatch(_crosses(cut), fill=False, edgecolor="black", linewidth=0.25))
    for patch in patches:
        axes.add_artist(patch)
    if is_tile:
        axes.add_artist(frame)
        for patch in patches:
            patch.set_clip_path(frame)
        inset = _OVERLAP / 2
        style: dict[str, Any] = {"colors": "0.5", "linestyles": "dashed", "linewidth": 0.4}
        axes.vlines([_MARGIN + inset, _MARGIN + width - inset], _MARGIN, _MARGIN + height, **style)
        axes.hlines([_MARGIN + inset, _MARGIN + height - inset], _MARGIN, _MARGIN + width, **style)


def _crosses(cut: BaseGeometry) -> Path:
    """Return a cross at the centre of each round hole, to put a pin through."""
    lines = []
    for hole in (shapely.Polygon(ring) for part in polygons_of(cut) for ring in part.interiors):
        if 4 * math.pi * hole.area > 0.995 * hole.length**2:
            centre = np.array(hole.centroid.coords[0])
            lines += [Path([centre - arm, centre + arm]) for arm in _CROSS * np.eye(2)]
    return Path.make_compound_path(*lines)


def _write(axes: Axes, x: float, y: float, text: str, size: float = 7) -> None:
    axes.text(x, y, text, fontsize=size, parse_math=False)


def _draw_foot(axes: Axes, note: str) -> None:
    y = _MARGIN - _FOOT
    for start in range(0, _SCALE_BAR, 10):
        colour = "white" if start % 20 else "black"
        axes.add_artist(
            Rectangle(
                (_MARGIN + start, y + 4), 10, 2, facecolor=colour, edgecolor="black", linewidth=0.3
            )
        )
    after = _MARGIN + _SCALE_BAR + 3
    _write(axes, after, y + 4, f"This bar must measure {_SCALE_BAR} mm: print at 100%. {BY_HAND}")
    _write(axes, _MARGIN, y, note)


def _text_pages(text: str, paper: SheetSize) -> Iterator[Figure]:
    width = int((paper.width - 4 * _MARGIN) / _LETTER)
    plain = "".join(c if c == "\n" or can_write(c) else "?" for c in text)
    lines = [
        line
        for each in plain.splitlines()
        for line in textwrap.wrap(each, width, subsequent_indent="      ") or [""]
    ]
    count = int((paper.height - 3 * _MARGIN - _FOOT) / _LINE)
    for first in range(0, len(lines), count):
        figure, axes = _page(paper)
        for index, line in enumerate(lines[first : first + count]):
            _write(axes, 2 * _MARGIN, paper.height - _FOOT - 2 * _MARGIN - index * _LINE, line, 9)
        _draw_foot(axes, "")
        yield figure
