"""The helpers that every plot shares: for its Axes, its colours, its title and its numbers."""

import textwrap
from fractions import Fraction
from typing import Any, Literal

import matplotlib.pyplot as plt
from matplotlib.axes import Axes

from gearlab.common.errors import GearlabError, quoted
from gearlab.common.words import rounded
from gearlab.drawing.core.palette import DARK, LIGHT
from gearlab.drawing.core.text import truncate_name
from gearlab.model.motion import Motion
from gearlab.plots.figure import ThemedFigure, is_dark

LITERAL_TEXT: dict[str, Any] = {"parse_math": False, "usetex": False}
"""Options for any text that holds a user's name for something, so that a $ is not read as maths."""
_TITLE_CHARACTERS_PER_INCH = 13.5


def axes_for(ax: Axes | None, width: float, height: float) -> Axes:
    """Return the Axes that was given, or a new one of this size in inches."""
    if ax is None:
        _, new_ax = plt.subplots(
            figsize=(width, height), layout="constrained", FigureClass=ThemedFigure
        )
        return new_ax
    if not isinstance(ax, Axes):
        raise GearlabError(f"ax must be one matplotlib Axes, not {quoted(ax)}.")
    return ax


def colours_for(ax: Axes) -> dict[str, str]:
    """Return the palette that suits the Axes' background."""
    return DARK if is_dark(ax) else LIGHT


def style_axes(ax: Axes, grid: Literal["x", "y"] = "y") -> None:
    """Leave two spines and a faint grid."""
    ax.spines[["top", "right"]].set_visible(False)
    ax.grid(axis=grid, color=colours_for(ax)["line"], linewidth=0.6)
    ax.set_axisbelow(True)


def size_in_inches(ax: Axes) -> tuple[float, float]:
    """Return the width and the height of an Axes."""
    assert ax.figure
    return ax.bbox.width / ax.figure.dpi, ax.bbox.height / ax.figure.dpi


def set_title(ax: Axes, sentence: str) -> None:
    """Set a sentence above the plot, wrapped to its width."""
    width, _ = size_in_inches(ax)
    printable = truncate_name(sentence, most=len(sentence))
    title = textwrap.fill(printable, int(width * _TITLE_CHARACTERS_PER_INCH) + 1)
    ax.set_title(title, loc="left", fontsize="medium", **LITERAL_TEXT)


def speed_note(motion: Motion) -> str:
    """Return what an axis of speed says in brackets."""
    return f"{motion.unit}, clockwise is positive" if motion.unit else "clockwise is positive"


def as_float(value: Fraction) -> float:
    """Return a number to plot."""
    if value and not Fraction(1, 10**150) < abs(value) < 10**150:
        raise GearlabError(f"A speed of {rounded(value)} is beyond what a plot can show: 1e±150.")
    return float(value)
