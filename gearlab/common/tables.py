"""Tables for a notebook's outputs, as text and as HTML."""

from collections.abc import Sequence

from gearlab.common.markup import html_text

MAX_TABLE_ROWS = 40


def text_table(rows: Sequence[Sequence[str]]) -> str:
    """Return a table as text, in columns."""
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return "\n".join("  ".join(map(str.ljust, row, widths)).rstrip() for row in rows)


def html_table(headings: Sequence[str], *rows: Sequence[str], plain: bool = False) -> str:
    """Return a table. Its inner columns are aligned right, as numbers, unless it is `plain` text."""
    inner_alignment = "left" if plain else "right"
    body = "".join(_html_row("td", cells, inner_alignment) for cells in rows)
    return f"<table><thead>{_html_row('th', headings, inner_alignment)}</thead><tbody>{body}</tbody></table>"


def _html_row(tag: str, cells: Sequence[str], inner_alignment: str) -> str:
    alignments = ("left", *[inner_alignment] * (len(cells) - 2), "left")
    html_cells = (
        f'<{tag} style="text-align:{alignment}">{html_text(cell)}</{tag}>'
        for cell, alignment in zip(cells, alignments, strict=True)
    )
    return f"<tr>{''.join(html_cells)}</tr>"
