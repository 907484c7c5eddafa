"""The plot of where the power goes: a stream down the page, as wide as the power that it carries."""

from __future__ import annotations

from collections.abc import Iterator
from fractions import Fraction
from typing import Any

from matplotlib.axes import Axes
from matplotlib.patches import FancyArrowPatch

from gearlab.common.errors import GearlabError, quoted
from gearlab.drawing.core.text import text_width, truncate_name
from gearlab.model.loads.loads import Loads, solution_of
from gearlab.model.loads.power_flow import PowerFlow, PowerStream, power_flow
from gearlab.model.loads.solution import LoadSolution, percent
from gearlab.plots.axes import LITERAL_TEXT, axes_for, colours_for, set_title

_MAX_PLACES = 30
_MAX_ARROW_WIDTH = 17  # In points, for the greatest stream.
_SIDE_X = 0.92  # How far to the right what leaves the stream goes.
_BYPASS_SPACING = 0.8  # The width of each stream that goes round on the left, with its label.
_ACROSS_THEN_ALONG = "angle,angleA=0,angleB=90,rad=14"
_ALONG_THEN_ACROSS = "angle,angleA=90,angleB=0,rad=14"
_TONES = {"in": "good", "out": "good", "lost": "fault"}


def plot_power(loads: Loads, ax: Axes | None = None) -> Axes:
    """Plot the power that comes in, goes out, is lost at each joint or circulates.

    The power is a stream from shaft to shaft, as wide as it is great. Power that goes round a loop is
    gold. If the speeds have no unit, the figures are shares of what goes in.

    Args:
        loads: The result of `motion.loads(...)`, for a train with at most 30 shafts and sets of planets.
        ax: The matplotlib Axes to draw on. By default, a new figure is made.

    Returns:
        The Axes. Save the plot with `ax.figure.savefig("power.png")`.

    Raises:
        GearlabError: If no power flows, or two paths share it in parts that cannot be found.

    Examples:
        >>> import gearlab as gl
        >>> import matplotlib.pyplot as plt
        >>> motion = gl.simple_train(12, 36).solve({"A": "600 rpm"})
        >>> ax = gl.plot_power(motion.loads({"A": "2 kW"}, efficiency="90%"))
        >>> print(ax.get_title("left"))
        2 kW goes in, 1.8 kW comes out and 0.2 kW is lost: an efficiency of 90%.
        >>> plt.close(ax.figure)  # In a notebook, leave this out to see the plot.
    """
    if not isinstance(loads, Loads):
        raise GearlabError(
            f'plot_power takes loads, as from motion.loads({{"A": "100 N m"}}), not {quoted(loads)}.'
        )
    solution = solution_of(loads)
    flow = power_flow(solution)
    if len(flow.places) > _MAX_PLACES:
        raise GearlabError(
            f"The power passes {len(flow.places):,} shafts, and the plot has room for {_MAX_PLACES}."
            " Read it at some of them, with loads.at(member, unit)."
        )
    rows = _rows(flow)
    bottom = max(rows.values()) + 1.4
    ax = axes_for(ax, 6.8, 0.9 + 0.62 * (bottom + 1.3))
    drawing = _PowerDiagram(ax, solution, flow, rows)
    drawing.draw()
    ax.set(xlim=(-0.85 - _BYPASS_SPACING * len(drawing.bypasses), 3.2), ylim=(bottom, -1.3))
    ax.set_axis_off()
    set_title(ax, " ".join(_sentences(solution, flow)))
    return ax


def _rows(flow: PowerFlow) -> dict[str, float]:
    """Return how far down each place is. One with many losses needs space for their labels."""
    rows = {}
    row = 0.0
    for place in flow.places:
        rows[place] = row
        labels = [external for external in flow.external_powers if external.place == place]
        row += 1.3 + 0.5 * max(len(labels) - 1, 0)
    return rows


def _sentences(solution: LoadSolution, flow: PowerFlow) -> Iterator[str]:
    power_in = solution.power_in
    power_out = power_in * solution.efficiency
    if power_out == power_in:
        yield f"{solution.format_power(power_in)} goes in, and all of it comes out."
    else:
        yield (
            f"{solution.format_power(power_in)} goes in, {solution.format_power(power_out)} comes out and"
            f" {solution.format_power(power_in - power_out)} is lost:"
            f" an efficiency of {percent(solution.efficiency)}."
        )
    circulating = sum(
        (stream.power for stream in flow.streams if stream.is_circulating), Fraction(0)
    )
    if circulating:
        yield f"Another {solution.format_power(circulating)} circulates, and loads the gears in its loop."


def _half_width(place: str) -> float:
    """Return how far a place's box reaches to either side, in points."""
    return text_width(truncate_name(place, 26), 8) / 2 + 4


class _PowerDiagram:
    """The boxes, arrows and labels of the plot. Its y is in rows, and runs down the page."""

    def __init__(
        self, ax: Axes, solution: LoadSolution, flow: PowerFlow, rows: dict[str, float]
    ) -> None:
        self._ax = ax
        self._solution = solution
        self._flow = flow
        self._rows = rows
        self._colours = colours_for(ax)
        self._greatest = max([solution.power_in, *(stream.power for stream in flow.streams)])
        rank = {place: index for index, place in enumerate(flow.places)}
        passing = (stream for stream in flow.streams if rank[stream.end] != rank[stream.start] + 1)
        self.bypasses = sorted(
            passing, key=lambda stream: abs(rank[stream.end] - rank[stream.start])
        )
        """The streams that pass other places, from the shortest."""

    def draw(self) -> None:
        for stream in self._flow.streams:
            self._draw_stream(stream)
        for place, row in self._rows.items():
            box = {"boxstyle": "round,pad=0.3", "facecolor": self._colours["panel"]}
            box["edgecolor"] = self._colours["muted"]
            self._text((0, row), truncate_name(place, 26), "ink", "center", bbox=box, zorder=4)
            self._draw_external(place, row)

    def _draw_stream(self, stream: PowerStream) -> None:
        label = self._solution.format_power(stream.power)
        start = self._rows[stream.start]
        end = self._rows[stream.end]
        if stream not in self.bypasses:
            self._arrow((0, start), (0, end), stream.power, "cw", gap=10)
            self._text((-0.2, (start + end) / 2), label, "cw", "right")
            return
        tone = "gold" if stream.is_circulating else "cw"
        x = -0.95 - _BYPASS_SPACING * self.bypasses.index(stream)
        middle = x, (start + end) / 2
        gap = _half_width(stream.end)
        self._arrow((0, start), middle, stream.power, tone, shape=_ACROSS_THEN_ALONG, head=False)
        self._arrow(middle, (0, end), stream.power, tone, gap, shape=_ALONG_THEN_ACROSS)
        if stream.is_circulating:
            label += "\ncirculates"
        self._text((x - 0.14, min(start, end) + 0.65), label, tone, "right")

    def _draw_external(self, place: str, row: float) -> None:
        """Draw what comes in from outside, goes out or is lost. The main stream runs straight on."""
        side_row = row
        is_top_free = place == self._flow.places[0]
        is_bottom_free = place == self._flow.places[-1]
        for external_place, kind, power, where in self._flow.external_powers:
            if external_place != place:
                continue
            label = f"{self._solution.format_power(power)} {kind} {truncate_name(where, 44)}"
            tone = _TONES[kind]
            if kind == "in" and is_top_free:
                self._arrow((0, row - 1.2), (0, row), power, tone, gap=10)
                self._text((0.2, row - 0.85), label, tone, "left")
                is_top_free = False
            elif kind == "out" and is_bottom_free:
                self._arrow((0, row), (0, row + 1.35), power, tone)
                self._text((0.25, row + 1.1), label, tone, "left")
                is_bottom_free = False
            else:
                if kind == "in":
                    self._arrow((_SIDE_X, side_row), (0, row), power, tone, _half_width(place))
                else:
                    self._arrow((0, row), (_SIDE_X, side_row), power, tone)
                self._text((_SIDE_X + 0.05, side_row), label, tone, "left")
                side_row += 0.5

    def _arrow(
        self,
        start: tuple[float, float],
        end: tuple[float, float],
        power: Fraction,
        tone: str,
        gap: float = 0,
        shape: str = "arc3",
        head: bool = True,
    ) -> None:
        width = max(_MAX_ARROW_WIDTH * float(power / self._greatest), 1)
        colour = self._colours[f"{tone}-soft"] if width > 4 else self._colours[tone]
        size = 5 + 0.55 * width
        shortening = gap + size - 0.5 if head else 0  # The line stops where the head starts.
        shared: dict[str, Any] = {"connectionstyle": shape, "color": colour, "shrinkA": 0}
        body = FancyArrowPatch(
            start, end, arrowstyle="-", linewidth=width, shrinkB=shortening, **shared
        )
        body.set(capstyle="butt")
        self._ax.add_patch(body)
        if head:
            style = f"-|>,head_length={size},head_width={width / 2 + 3}"
            tip = FancyArrowPatch(start, end, arrowstyle=style, linewidth=0, shrinkB=gap, **shared)
            self._ax.add_patch(tip)

    def _text(self, at: tuple[float, float], text: str, tone: str, side: str, **more: Any) -> None:
        more |= {"horizontalalignment": side, "verticalalignment": "center", "fontsize": "small"}
        self._ax.text(at[0], at[1], text, color=self._colours[tone], **LITERAL_TEXT, **more)
