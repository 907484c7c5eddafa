"""How the engine's objects show themselves in a notebook."""

from collections.abc import Sequence

MOST_ROWS = 40  # Of a table.


def reported(subject: object) -> str:
    """Return an object as HTML."""
    from gearlab.drawing.stills import report

    return report(subject)


def pictured(subject: object) -> str:
    """Return an object as SVG."""
    from gearlab.drawing.stills import still

    return still(subject)


class Displayable:
    """An object that displays as its still picture, with any table and text where HTML is shown."""

    _repr_svg_ = pictured
    _repr_html_ = reported


def paragraphs(subject: object) -> str:
    """Return the lines of a repr as HTML, where they wrap between words."""
    from gearlab.drawing.stills import html_lines

    return html_lines(repr(subject))


def columns(rows: Sequence[Sequence[str]]) -> str:
    """Return a table as text."""
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return "\n".join("  ".join(map(str.ljust, row, widths)).rstrip() for row in rows)
