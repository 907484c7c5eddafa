"""A chart of stacked bars."""

import textwrap
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from gearlab.drawing.core.primitives import rectangle
from gearlab.drawing.core.scene import Box, Label, Paint, Scene, Shape
from gearlab.drawing.core.text import text_width
from gearlab.drawing.core.viewport import Viewport

_MARGIN = 12
_BAR_HEIGHT = 22
_LINE_HEIGHT = 18
_HEADING_SIZE = 13
_CHARACTER_WIDTH = 7.2  # On average, in a note.
_MAX_WIDTH = 640


class Share(NamedTuple):
    """A category, which has one segment in each bar."""

    name: str
    tone: str | None  # With none, it is left empty.

    @property
    def paint(self) -> Paint:
        if self.tone:
            return Paint(f"{self.tone}-soft", self.tone)
        return Paint("paper", "muted", dashed=True)


class Bar(NamedTuple):
    """One bar, with the text above it and the note below."""

    heading: str
    counts: Mapping[Share, int]
    note: str


def stacked_bars(bars: Sequence[Bar], viewport: Viewport) -> Scene:
    """Return the bars, one below another, under a key. Each share has its count on it."""
    width = min(viewport.width, _MAX_WIDTH)
    shares = [share for share in bars[0].counts if any(bar.counts[share] for bar in bars)]
    parts, y = _legend(shares, width)
    for bar in bars:
        parts.append(
            Label(
                (_MARGIN, y + _LINE_HEIGHT), bar.heading, _HEADING_SIZE, bold=True, anchor="start"
            )
        )
        parts += _bar_shapes(bar, y + 1.6 * _LINE_HEIGHT, width - 2 * _MARGIN)
        y += 1.6 * _LINE_HEIGHT + _BAR_HEIGHT
        for line in textwrap.wrap(bar.note, int((width - 2 * _MARGIN) / _CHARACTER_WIDTH)):
            parts.append(
                Label((_MARGIN, y + 0.7 * _LINE_HEIGHT), line, 12, "fault", anchor="start")
            )
            y += _LINE_HEIGHT
    return Scene(Box(0, 0, width, y + _MARGIN), tuple(parts), " ".join(map(_describe, bars)))


def _legend(shares: Sequence[Share], width: float) -> tuple[list[Shape], float]:
    """Return the legend's shapes, and the y of its lower edge."""
    parts: list[Shape] = []
    x, y = float(_MARGIN), float(_MARGIN + _LINE_HEIGHT / 2)
    for share in shares:
        length = 18 + text_width(share.name, 12)
        if x > _MARGIN and x + length > width - _MARGIN:
            x, y = _MARGIN, y + _LINE_HEIGHT
        parts += [
            rectangle(Box.around((x + 6, y), 6), share.paint),
            Label((x + 18, y), share.name, 12, anchor="start"),
        ]
        x += length + 12
    return parts, y + _LINE_HEIGHT / 2


def _bar_shapes(bar: Bar, top: float, length: float) -> Iterator[Shape]:
    left = float(_MARGIN)
    unit_width = length / sum(bar.counts.values())
    for share, count in bar.counts.items():
        if count:
            box = Box(left, top, left + count * unit_width, top + _BAR_HEIGHT)
            yield rectangle(box, share.paint)
            for text in (f"{count} {share.name}", str(count)):
                if text_width(text, 12) + 2 < box.width:
                    yield Label(box.centre, text, 12)
                    break
            left = box.right


def _describe(bar: Bar) -> str:
    counts = ", ".join(f"{count} {share.name}" for share, count in bar.counts.items() if count)
    note = f" ({bar.note})" if bar.note else ""
    return f"{bar.heading}: {counts}{note}."
