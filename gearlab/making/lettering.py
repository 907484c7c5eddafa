"""Text as outlines, so that a mark needs no font in the program that opens it."""

import cmath
import math
from functools import cache
from pathlib import Path
from typing import NamedTuple

import matplotlib
import numpy as np
import shapely
from matplotlib.font_manager import FontProperties
from matplotlib.ft2font import FT2Font
from matplotlib.textpath import TextPath
from shapely import Polygon
from shapely.geometry.base import BaseGeometry

_FONT = str(Path(matplotlib.get_data_path(), "fonts/ttf/DejaVuSans-Bold.ttf"))
_SIZE = 100
_CAPITAL = 73  # A capital's height at that size. All else here is in capitals.
_TAILS = 0.3  # How far letters may reach below the line, or accents above a capital.
_TRACKING = 0.16
_SPACE = 0.25
_COARSENESS = 0.015
MIN_HEIGHT = 1.0
_MAX_HEIGHT = 6.0


class _Glyph(NamedTuple):
    shape: BaseGeometry  # Its middle is at x = 0, and it stands on y = 0.
    width: float


def can_write(text: str) -> bool:
    """Return whether the font has each letter of some text, and they run from left to right."""
    # From Hebrew on, letters are joined or reordered, until the Latin and Greek ones resume.
    is_shaped = any("\u0590" <= letter < "\u1e00" for letter in text)
    return (
        text.isprintable() and not is_shaped and all(_font().get_char_index(ord(c)) for c in text)
    )


def text_width(text: str) -> float:
    """Return the length of some text whose capitals are 1 high."""
    return sum(_glyph(letter).width + _TRACKING for letter in text) - _TRACKING


def along_line(text: str, start: complex, end: complex, width: float) -> BaseGeometry | None:
    """Return text that is centred on a line, in a strip of some width, or None if it cannot fit."""
    if (end - start).real < -1e-9:
        start, end = end, start
    height = min(abs(end - start) / text_width(text), width / (1 + 2 * _TAILS), _MAX_HEIGHT)
    if height < MIN_HEIGHT:
        return None
    way = height * (end - start) / abs(end - start)
    middle = (start + end) / 2 - 0.5j * way
    return shapely.union_all([_moved(glyph, way, middle + x * way) for glyph, x in _set(text)])


def along_arc(
    text: str, inner: float, outer: float, span: float, side: int = 1
) -> BaseGeometry | None:
    """Return text that is bent round the origin between two radii, or None if it cannot fit.

    It takes up at most `span` turns, at the top or, with a `side` of −1, at the bottom.
    """
    middle = (inner + outer) / 2
    by_length = span * math.tau * middle / (text_width(text) + span * math.pi)
    height = min(by_length, (outer - inner) / (1 + 2 * _TAILS), 0.4 * middle, _MAX_HEIGHT)
    if height < MIN_HEIGHT:
        return None
    placed = []
    for glyph, x in _set(text):
        turn = cmath.rect(1, -side * x * height / (middle - height / 2))
        placed.append(_moved(glyph, height * turn, 1j * (side * middle - height / 2) * turn))
    return shapely.union_all(placed)


def _set(text: str) -> list[tuple[BaseGeometry, float]]:
    """Return each letter, with how far its middle is from that of the text."""
    x = -text_width(text) / 2
    placed = []
    for shape, width in map(_glyph, text):
        placed.append((shape, x + width / 2))
        x += width + _TRACKING
    return placed


def _moved(shape: BaseGeometry, factor: complex, shift: complex) -> BaseGeometry:
    matrix = np.array([[factor.real, factor.imag], [-factor.imag, factor.real]])
    return shapely.transform(shape, lambda points: points @ matrix + (shift.real, shift.imag))


@cache
def _font() -> FT2Font:
    return FT2Font(_FONT)


@cache
def _glyph(letter: str) -> _Glyph:
    if letter.isspace():
        return _Glyph(Polygon(), _SPACE)
    path = TextPath((0, 0), letter, size=_SIZE, prop=FontProperties(fname=_FONT))
    shape: BaseGeometry = Polygon()
    for loop in map(np.asarray, path.to_polygons()):
        if len(loop) > 3:
            shape = shape.symmetric_difference(Polygon(loop).buffer(0))
    if shape.is_empty:
        return _Glyph(shape, _SPACE)
    left, _, right, _ = shape.bounds
    centred = _moved(shape, 1 / _CAPITAL, -(left + right) / 2 / _CAPITAL)
    return _Glyph(centred.simplify(_COARSENESS), (right - left) / _CAPITAL)
