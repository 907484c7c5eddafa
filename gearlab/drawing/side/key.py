"""The key to a side view's symbols, which stands below it."""

from collections.abc import Iterator, Sequence

from gearlab.common.points import Point
from gearlab.drawing.core import primitives
from gearlab.drawing.core.scene import Box, Group, Label, Line, Paint, Shape
from gearlab.drawing.core.text import text_width
from gearlab.drawing.core.viewport import MARGIN, SMALLEST_TEXT, Viewport
from gearlab.drawing.side import symbols
from gearlab.geometry.side.side_layout import SideLayout

_ROW_HEIGHT = 22
_SYMBOL_WIDTH = 24
_ENTRY_GAP = 12
_PEN = Paint(None, "muted", 1.3)
_FILL = Paint("still-soft", "muted", 1)


class SideKey:
    """The symbols that a layout uses, each with its name, in as many rows as the viewport needs."""

    def __init__(self, layout: SideLayout, viewport: Viewport) -> None:
        self._entries: list[tuple[float, int, str, list[Shape]]] = []
        self.width = x = 0.0
        row = 0
        for name, shapes in _symbols_in(layout):
            width = _SYMBOL_WIDTH + 3 + text_width(name, SMALLEST_TEXT)
            if x + width > viewport.width - 2 * MARGIN:
                x = 0
                row += 1
            self._entries.append((x, row, name, shapes))
            self.width = max(self.width, x + width)
            x += width + _ENTRY_GAP
        self.height = _ROW_HEIGHT * (row + 1)

    def below(self, picture: Box) -> tuple[Group, Box]:
        """Return the key, centred under a picture's box, and the box round the two."""
        left = picture.centre[0] - self.width / 2
        top = picture.bottom - MARGIN / 2
        parts: list[Shape] = []
        for x, row, name, shapes in self._entries:
            y = top + _ROW_HEIGHT * (row + 0.5)
            parts.append(Group(tuple(shapes), at=(left + x + _SYMBOL_WIDTH / 2, y)))
            at = (left + x + _SYMBOL_WIDTH + 3, y)
            parts.append(Label(at, name, SMALLEST_TEXT, "muted", anchor="start"))
        own = Box(left - MARGIN, top, left + self.width + MARGIN, top + self.height + MARGIN / 2)
        return Group(tuple(parts), role="legend"), Box.enclosing([picture, own])


def _lines(*paths: Sequence[Point]) -> list[Shape]:
    return [Line(tuple(path), _PEN) for path in paths]


def _bar(half_width: float, top: float, bottom: float) -> Shape:
    return primitives.rectangle(Box(-half_width, top, half_width, bottom), _FILL)


def _symbols_in(layout: SideLayout) -> Iterator[tuple[str, list[Shape]]]:
    section = layout.section
    couplings = layout.terminals.couplings
    teeth = ([(-7, -8), (7, -8)], [(-7, 8), (7, 8)])
    shaft = [(-10.0, 0.0), (10.0, 0.0)]
    yield "gear", [_bar(3, -8, 8), *_lines(*teeth, shaft)]
    if section.rings:
        yield "ring", [_bar(8, -4, 3), *_lines([(-11, -4), (11, -4)])]
    if section.height:
        halves = [_bar(3, -8, -3), _bar(3, 3, 8)]
        yield "planet on its carrier", [*halves, *_lines(*teeth, [*shaft, (10, 9)])]
    if not all(coupling.is_brake for coupling in couplings):
        stems = ([(-10, 0), (-symbols.HALF_GAP, 0)], [(symbols.HALF_GAP, 0), (10, 0)])
        yield "clutch", _lines(*symbols.clutch((0, 0), (1, 0)).plates, *stems)
    if any(coupling.is_brake for coupling in couplings):
        brake = symbols.brake((0, 9), (0, -1))
        yield "brake", _lines(*brake.plates, *brake.casing)
    if layout.terminals.held:
        yield "held", _lines([(0, 9), (0, 0)], *symbols.fixed_end((0, 0), (0, -1)).casing)
