"""A kit's still pictures, as SVG: each sheet, and the whole kit pulled apart."""

from html import escape
from typing import NamedTuple

import numpy as np

from gearlab.classroom.pupil_names import printable
from gearlab.drawing.core.dark_theme import with_dark_theme
from gearlab.drawing.core.palette import LIGHT
from gearlab.drawing.core.text import truncate_name
from gearlab.making.assembled import KitSolid, heights_apart
from gearlab.making.files.sheet import CutSheet
from gearlab.making.files.svg import path_data
from gearlab.making.shapes import loops_of

_WIDTH = 560  # In pixels.
_HEIGHT = 460
_TILT = 0.42  # How much a level is foreshortened.
_FONT = 13
_PAD = 14
_FILLS = {"casing": "panel", "ink": "muted"}


class _DrawnShape(NamedTuple):
    """Something to draw. They are drawn from the lowest up, and then from the back."""

    level: float
    nearness: float
    svg: str


def sheet_picture(sheet: CutSheet) -> str:
    """Return a sheet as it will be cut, with less detail than its file."""
    width, height = sheet.size
    coarseness = max(sheet.size) / 4_000
    cuts = "".join(
        path_data(loops_of(part.cut.simplify(coarseness)), height, 1) for part in sheet.parts
    )
    marks = "".join(
        path_data(loops_of(part.marks.simplify(coarseness)), height, 1) for part in sheet.parts
    )
    return _svg(
        (0, 0, width, height),
        f'<path d="{cuts}" fill="{LIGHT["gold-soft"]}" fill-opacity=".4" stroke="{LIGHT["fault"]}"'
        f' stroke-width="{max(sheet.size) / 900:.2f}"/><path d="{marks}" fill="{LIGHT["ink"]}"/>',
    )


def apart_picture(solids: list[KitSolid], thickness: float) -> str:
    """Return the kit from above and in front, with its levels apart."""
    apart = heights_apart(solids, thickness)
    drawn: list[_DrawnShape] = []
    labels = []
    corners = []
    for index, solid in enumerate(solids):
        centre = np.array([solid.centre.real, solid.centre.imag])
        loops = [(loop + centre) * (1, _TILT) for loop in loops_of(solid.shape)]
        (left, near), (right, far) = loops[-1].min(axis=0), loops[-1].max(axis=0)
        corners += [(left, near + apart[solid.low] - thickness), (right, far + apart[solid.high])]
        fill = LIGHT[_FILLS.get(solid.colour, f"{solid.colour}-soft")]
        if solid.low == solid.high:
            flat = (
                f'<defs><path id="p{index}" d="{path_data(loops, -apart[solid.low], 1)}"/></defs>'
                f'<use href="#p{index}" y="{0.8 * thickness:.1f}" fill="{LIGHT["muted"]}"/>'
                f'<use href="#p{index}" fill="{fill}"/>'
            )
            drawn.append(_DrawnShape(solid.low, -near, flat))
        for level in range(solid.low, solid.high):  # Piece by piece, so that wheels can hide it.
            y = -apart[level + 1] - (near + far) / 2
            height = apart[level + 1] - apart[level] + 0.3
            box = f'x="{left:.1f}" y="{y:.1f}" width="{right - left:.1f}" height="{height:.1f}"'
            drawn.append(
                _DrawnShape(level + 0.5, -near, f'<rect {box} fill="{fill}" stroke="none"/>')
            )
        if solid.is_wide:
            place = f'x="{(left + right) / 2:.1f}" y="{-apart[solid.low] - near:.1f}"'
            labels.append(f"<text {place}>{escape(truncate_name(printable(solid.name)))}</text>")
    (left, bottom), (right, top) = np.min(corners, axis=0), np.max(corners, axis=0)
    pixel = max((right - left) / _WIDTH, (top - bottom) / _HEIGHT)
    shapes = "".join(each.svg for each in sorted(drawn))
    pad = _PAD * pixel
    return _svg(
        (left - pad, -top - pad, right - left + 2 * pad, top - bottom + 2 * pad),
        f'<g stroke="{LIGHT["muted"]}" stroke-width="{0.6 * pixel:.2f}">{shapes}</g>'
        f'<g font-family="sans-serif" font-weight="600" font-size="{_FONT * pixel:.2f}"'
        f' text-anchor="middle" fill="{LIGHT["ink"]}" stroke="{LIGHT["paper"]}" paint-order="stroke"'
        f' stroke-width="{3 * pixel:.2f}" stroke-linejoin="round">{"".join(labels)}</g>',
    )


def _svg(box: tuple[float, float, float, float], content: str) -> str:
    left, top, width, height = (round(each, 1) for each in box)
    scale = min(_WIDTH / width, _HEIGHT / height)
    paper = (
        f'<rect x="{left}" y="{top}" width="{width}" height="{height}" fill="{LIGHT["paper"]}"/>'
    )
    return with_dark_theme(
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{scale * width:.0f}" height="{scale * height:.0f}"'
        f' viewBox="{left} {top} {width} {height}" fill-rule="evenodd">{paper}{content}</svg>'
    )
