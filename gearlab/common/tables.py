"""Tables for a notebook's outputs, as text and as HTML."""

from collections.abc import Sequence

from gearlab.common.markup import html_text

MOST_ROWS = 40


def text_table(rows: Sequence[Sequence[str]]) -> str:
    """Return a table as text, in columns."""
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return "\n".join("  ".join(map(str.ljust, row, widths)).rstrip() for row in rows)


def html_table(heads: Sequence[str], *rows: Sequence[str], plain: bool = False) -> str:
    """Return a table. Unless it is all `plain` words, its inner columns are numbers."""
    inner = "left" if plain else "right"
    body = "".join(_line("td", cells, inner) for cells in rows)
    return f"<table><thead>{_line('th', heads, inner)}</thead><tbody>{body}</tbody></table>"


def _line(tag: str, cells: Sequence[str], inner: str) -> str:
    sides = ("left", *[inner] * (len(cells) - 2), "left")
    written = (
        f'<{tag} style="text-align:{side}">{html_text(cell)}</{tag}>'
        for cell, side in zip(cells, sides, strict=True)
    )
    return f"<tr>{''.join(written)}</tr>"
