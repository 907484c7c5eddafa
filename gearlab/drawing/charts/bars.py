"""A chart of bars that are each cut into shares."""

import textwrap
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from gearlab.drawing.core.primitives import oblong
from gearlab.drawing.core.scene import Box, Label, Paint, Scene, Shape, text_width
from gearlab.drawing.core.viewport import Viewport

_MARGIN, _THICK, _LINE, _SIZE = 12, 22, 18, 13
_WIDEST = 640


class Share(NamedTuple):
    name: str
    tone: str | None  # With none, it is left empty.

    @property
    def paint(self) -> Paint:
        return (
            Paint(f"{self.tone}-soft", self.tone)
            if self.tone
            else Paint("paper", "muted", dashed=True)
        )


class Bar(NamedTuple):
    heading: str
    counts: Mapping[Share, int]
    note: str


def stacked_bars(bars: Sequence[Bar], viewport: Viewport) -> Scene:
    """Return the bars, one below another, under a key. Each share has its count on it."""
    width = min(viewport.width, _WIDEST)
    shares = [share for share in bars[0].counts if any(bar.counts[share] for bar in bars)]
    parts, y = _key(shares, width)
    for bar in bars:
        parts.append(Label((_MARGIN, y + _LINE), bar.heading, _SIZE, bold=True, anchor="start"))
        parts += _shares(bar, y + 1.6 * _LINE, width - 2 * _MARGIN)
        y += 1.6 * _LINE + _THICK
        for line in textwrap.wrap(bar.note, int((width - 2 * _MARGIN) / 7.2)):
            parts.append(Label((_MARGIN, y + 0.7 * _LINE), line, 12, "fault", anchor="start"))
            y += _LINE
    return Scene(Box(0, 0, width, y + _MARGIN), tuple(parts), " ".join(map(_in_words, bars)))


def _key(shares: Sequence[Share], width: float) -> tuple[list[Shape], float]:
    parts: list[Shape] = []
    x, y = float(_MARGIN), float(_MARGIN + _LINE / 2)
    for share in shares:
        length = 18 + text_width(share.name, 12)
        if x > _MARGIN and x + length > width - _MARGIN:
            x, y = _MARGIN, y + _LINE
        parts += [
            oblong(Box.around((x + 6, y), 6), share.paint),
            Label((x + 18, y), share.name, 12, anchor="start"),
        ]
        x += length + 12
    return parts, y + _LINE / 2


def _shares(bar: Bar, top: float, length: float) -> Iterator[Shape]:
    left, each = float(_MARGIN), length / sum(bar.counts.values())
    for share, count in bar.counts.items():
        if count:
            box = Box(left, top, left + count * each, top + _THICK)
            yield oblong(box, share.paint)
            texts = (f"{count} {share.name}", str(count))
            if fitting := [text for text in texts if text_width(text, 12) + 2 < box.width]:
                yield Label(box.centre, fitting[0], 12)
            left = box.right


def _in_words(bar: Bar) -> str:
    counts = ", ".join(f"{count} {share.name}" for share, count in bar.counts.items() if count)
    return f"{bar.heading}: {counts}{f' ({bar.note})' if bar.note else ''}."
