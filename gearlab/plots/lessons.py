"""The lessons' own figures, each ready to end a cell. pyplot does not know of them, so they show once."""

from collections.abc import Iterator
from fractions import Fraction
from itertools import pairwise, takewhile
from typing import Any

from matplotlib.axes import Axes
from matplotlib.figure import Figure

from gearlab.common import words
from gearlab.common.errors import GearlabError, quoted
from gearlab.model.builders import simple_train
from gearlab.plots.axes import colours_for, style_axes
from gearlab.plots.figure import ThemedFigure
from gearlab.puzzles.ratchet.board import Board

# In inches and points. Shrunk to what JupyterLab leaves of a phone, the text is 11 pixels high.
_WIDTH = 3.6
_TEXT_SIZE = 13
_BOARD = Board(values=(7, 1, 2, 4, 0), marks=(1, 6, 5, 3, 7), teeth=8)
_SATURN = Fraction(77708431, 2640858)  # Its years for one trip, as Huygens had it.


class LessonFigure(ThemedFigure):
    """A figure whose Axes have gearlab's style and colours. pyplot takes it as a `FigureClass`.

    Users' copies of the methodology import it from here, so it may not move.
    """

    def add_subplot(self, *args: Any, **options: Any) -> Any:
        ax = super().add_subplot(*args, **options)
        # Blue and orange are kept for directions of turning.
        ax.set_prop_cycle(color=[colours_for(ax)[tone] for tone in ("good", "gold", "fault")])
        style_axes(ax)
        return ax


def lesson_figure(name: str) -> Figure:
    """Return one of the course's graphs. The lessons call this, to keep its drawing code out of view.

    Args:
        name: "speed against teeth", "landscape", "piles" or "errors for Saturn".

    Returns:
        A matplotlib figure, which shows as the last line of a cell.

    Examples:
        >>> import gearlab as gl
        >>> gl.lesson_figure("piles").axes[0].get_xlabel()
        'pile'
    """
    figures = {
        "speed against teeth": _speed_against_teeth,
        "landscape": _landscape,
        "piles": _piles,
        "errors for Saturn": _saturn_errors,
    }
    if not isinstance(name, str) or name not in figures:
        names = words.listed(map(quoted, figures), "or")
        raise GearlabError(f"The lessons have no figure {quoted(name)}. Choose {names}.")
    return figures[name]()


def _speed_against_teeth() -> Figure:
    """Return the graph of B's speed against its teeth, when A has 12 and turns at 60 rpm."""
    sizes = range(6, 73, 3)
    speeds = [abs(float(simple_train(12, teeth).solve({"A": 60}).speeds["B"])) for teeth in sizes]
    figure, ax = _new_figure(
        "teeth on B",
        "rpm of B, counterclockwise",
        f"A curve that falls steeply from {speeds[0]:g} rpm at {sizes[0]} teeth, and levels out"
        f" towards {speeds[-1]:g} rpm at {sizes[-1]} teeth.",
    )
    ax.plot(sizes, speeds, "o-", color=colours_for(ax)["ccw"], markersize=5)
    ax.set(xticks=range(0, 73, 12), yticks=range(0, 121, 30), ylim=(0, 130))
    return figure


def _landscape() -> Figure:
    """Return the flipped offsets of the Ratchet board as heights, with the difference at each cliff."""
    heights, differences = _heights(), _differences()
    figure, ax = _new_figure(
        "gear",
        "flipped offset",
        f"A landscape with the heights {_listed(heights[1:-1])}, and level ground at both ends."
        f" Its differences, d0 to d5, are {_listed(differences)}.",
    )
    colours = colours_for(ax)
    places = range(len(heights))
    ax.bar(places, heights, width=1, color=colours["still-soft"], edgecolor=colours["still"])
    for index, (cliff, difference) in enumerate(zip(pairwise(heights), differences, strict=True)):
        ax.plot([index + 0.5] * 2, cliff, color=colours["good"], linewidth=3)
        ax.text(
            index + 0.5,
            max(*cliff, 0) + 0.15,
            f"$d_{index}$\n{words.rounded(difference)}",
            color=colours["good"],
            fontsize=_TEXT_SIZE,
            horizontalalignment="center",
            verticalalignment="bottom",
        )
    ax.grid(visible=False)
    ax.set(xticks=places[1:-1], xlim=(-0.2, places[-1] + 0.2))
    ax.set(
        yticks=range(min(heights), max(heights) + 1), ylim=(min(heights) - 0.4, max(heights) + 1.4)
    )
    return figure


def _piles() -> Figure:
    """Return the differences of the Ratchet board as piles of counters."""
    full = _BOARD.teeth
    counts = [difference % full for difference in _differences()]
    figure, ax = _new_figure(
        "pile",
        f"counters ({full} is full)",
        f"Piles d0 to d5, of {_listed(counts)} counters. A full pile has {full}.",
    )
    colours = colours_for(ax)
    for index, count in enumerate(counts):
        ax.plot([index] * count, range(1, count + 1), "o", color=colours["good"], markersize=15)
    ax.axhline(full + 0.5, linestyle="--", color=colours["muted"])
    ax.set_xticks(range(len(counts)), [f"$d_{index}$" for index in range(len(counts))])
    ax.set(xlim=(-0.5, len(counts) - 0.5), ylim=(0.5, full + 1), yticks=range(1, full + 1))
    return figure


def _saturn_errors() -> Figure:
    """Return the least error in Saturn's gear ratio for each driver, with the convergents picked out."""
    errors = {
        driver: float(abs(Fraction(round(_SATURN * driver), driver) - _SATURN))
        for driver in range(1, 61)
    }
    best = list(takewhile(errors.__contains__, _convergents_denominators(_SATURN)))
    figure, ax = _new_figure(
        "teeth on the driver",
        "error in the gear ratio",
        f"The error for each driver of up to {max(errors)} teeth. The convergents have"
        f" {_listed(best)} teeth, and each is lower than every dot to its left.",
    )
    colours = colours_for(ax)
    ax.semilogy(
        list(errors), list(errors.values()), ".", color=colours["muted"], label="any driver"
    )
    least = [errors[driver] for driver in best]
    ax.semilogy(best, least, "o", color=colours["good"], markersize=8, label="convergents")
    ax.yaxis.set_major_formatter("{x:g}")
    ax.minorticks_off()
    ax.legend(loc="upper right", fontsize=_TEXT_SIZE, handlelength=0.8, borderaxespad=0)
    ax.set_ylim(top=3)
    return figure


def _new_figure(across: str, up: str, description: str) -> tuple[Figure, Axes]:
    figure = LessonFigure(figsize=(_WIDTH, 3.3), layout="constrained")
    figure.description = description
    ax = figure.add_subplot()
    ax.set_xlabel(across, fontsize=_TEXT_SIZE)
    ax.set_ylabel(up, fontsize=_TEXT_SIZE)
    ax.tick_params(labelsize=_TEXT_SIZE)
    return figure, ax


def _heights() -> list[int]:
    """Return each gear's offset, the shorter way round and with every second sign flipped, between zeros."""
    teeth = _BOARD.teeth
    forward = (
        (mark - value) % teeth for value, mark in zip(_BOARD.values, _BOARD.marks, strict=True)
    )
    offsets = (steps if steps <= teeth / 2 else steps - teeth for steps in forward)
    return [0, *(-offset if index % 2 else offset for index, offset in enumerate(offsets)), 0]


def _differences() -> list[int]:
    return [after - before for before, after in pairwise(_heights())]


def _convergents_denominators(number: Fraction) -> Iterator[int]:
    previous, denominator = 0, 1
    yield denominator
    while number := number % 1:
        number = 1 / number
        previous, denominator = denominator, int(number) * denominator + previous
        yield denominator


def _listed(numbers: list[int]) -> str:
    return words.listed(map(words.rounded, numbers))
