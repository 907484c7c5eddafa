"""What every plot shares: its Axes, its colours and safe text."""

import textwrap
from fractions import Fraction
from typing import Any

import matplotlib.pyplot as plt
from matplotlib.axes import Axes
from matplotlib.colors import to_rgba

from gearlab.common.errors import GearlabError, quoted
from gearlab.common.words import rounded
from gearlab.drawing.core.palette import DARK, LIGHT
from gearlab.drawing.train_view import short
from gearlab.model.motion import Motion

AS_TEXT: dict[str, Any] = {"parse_math": False, "usetex": False}
"""Options for any text that holds a user's name for something."""


def axes_for(ax: Axes | None, width: float, height: float) -> Axes:
    """Return the Axes that was given, or a new one of this size in inches."""
    if ax is None:
        return plt.subplots(figsize=(width, height), layout="constrained")[1]
    if not isinstance(ax, Axes):
        raise GearlabError(f"ax must be one matplotlib Axes, not {quoted(ax)}.")
    return ax


def colours_for(ax: Axes) -> dict[str, str]:
    """Return the palette that suits the Axes' background."""
    *channels, opacity = to_rgba(ax.get_facecolor())
    return DARK if opacity and sum(channels) < 1.5 else LIGHT


def tidy(ax: Axes, grid: str = "y") -> None:
    """Leave two spines and a faint grid."""
    ax.spines[["top", "right"]].set_visible(False)
    ax.grid(axis="x" if grid == "x" else "y", color=colours_for(ax)["line"], linewidth=0.6)
    ax.set_axisbelow(True)


def entitle(ax: Axes, sentence: str) -> None:
    """Set a sentence above the plot, wrapped to its width."""
    assert ax.figure
    inches = ax.bbox.width / ax.figure.dpi
    printable = short(sentence, most=len(sentence))
    ax.set_title(
        textwrap.fill(printable, int(inches * 13.5) + 1), loc="left", fontsize="medium", **AS_TEXT
    )


def speed_note(motion: Motion) -> str:
    """Return what an axis of speed says in brackets."""
    return f"{motion.unit}, clockwise is positive" if motion.unit else "clockwise is positive"


def as_float(value: Fraction) -> float:
    """Return a number to plot."""
    if value and not Fraction(1, 10**150) < abs(value) < 10**150:
        raise GearlabError(f"A speed of {rounded(value)} is beyond what a plot can show: 1e±150.")
    return float(value)
