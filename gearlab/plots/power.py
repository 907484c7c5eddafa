"""Where the power goes: a stream down the page, as wide as the power that it carries."""

from collections.abc import Iterator
from fractions import Fraction
from typing import Any

from matplotlib.axes import Axes
from matplotlib.patches import FancyArrowPatch

from gearlab.common.errors import GearlabError, quoted
from gearlab.drawing.core.scene import text_width
from gearlab.drawing.train_view import short
from gearlab.model.loads.loads import Loads, solution_of
from gearlab.model.loads.power_flow import PowerFlow, PowerStream, power_flow
from gearlab.model.loads.solution import LoadSolution, percent
from gearlab.plots.axes import AS_TEXT, axes_for, colours_for, entitle

MOST_PLACES = 30
_WIDEST = 17  # In points, for the greatest stream.
_SIDE = 0.92  # How far to the right what leaves the stream goes.
_LANE = 0.8  # The width of each stream that goes round on the left, with its label.
_TONES = {"in": "good", "out": "good", "lost": "fault"}


def plot_power(loads: Loads, ax: Axes | None = None) -> Axes:
    """Plot the power that comes in, goes out, is lost at each joint or circulates. Return the Axes."""
    if not isinstance(loads, Loads):
        raise GearlabError(
            f'plot_power takes loads, as from motion.loads({{"A": "100 N m"}}), not {quoted(loads)}.'
        )
    solution = solution_of(loads)
    flow = power_flow(solution)
    if len(flow.places) > MOST_PLACES:
        raise GearlabError(
            f"The power passes {len(flow.places):,} shafts, and the plot has room for {MOST_PLACES}."
            " Read it at some of them, with loads.at(member, unit)."
        )
    rows = _rows(flow)
    bottom = max(rows.values()) + 1.4
    ax = axes_for(ax, 6.8, 0.9 + 0.62 * (bottom + 1.3))
    drawing = _Drawing(ax, solution, flow, rows)
    drawing.draw()
    ax.set(xlim=(-0.85 - _LANE * len(drawing.bows), 3.2), ylim=(bottom, -1.3))
    ax.set_axis_off()
    entitle(ax, " ".join(_sentences(solution, flow)))
    return ax


def _rows(flow: PowerFlow) -> dict[str, float]:
    """Return how far down each place is. One with many losses needs room for their labels."""
    rows, row = {}, 0.0
    for place in flow.places:
        rows[place] = row
        row += 1.3 + 0.5 * max(sum(leak.place == place for leak in flow.leaks) - 1, 0)
    return rows


def _sentences(solution: LoadSolution, flow: PowerFlow) -> Iterator[str]:
    coming = solution.power_in
    going = coming * solution.efficiency
    if going == coming:
        yield f"{solution.written(coming)} goes in, and all of it comes out."
    else:
        yield (
            f"{solution.written(coming)} goes in, {solution.written(going)} comes out and"
            f" {solution.written(coming - going)} is lost: an efficiency of {percent(solution.efficiency)}."
        )
    if back := sum((stream.power for stream in flow.streams if stream.returns), Fraction(0)):
        yield f"Another {solution.written(back)} circulates, and loads the gears in its loop."


def _half_width(place: str) -> float:
    """Return how far a place's box reaches to either side, in points."""
    return text_width(short(place, 26), 8) / 2 + 4


class _Drawing:
    def __init__(
        self, ax: Axes, solution: LoadSolution, flow: PowerFlow, rows: dict[str, float]
    ) -> None:
        self._ax, self._solution, self._flow, self._rows = ax, solution, flow, rows
        self._colours = colours_for(ax)
        self._greatest = max([solution.power_in, *(stream.power for stream in flow.streams)])
        rank = {place: index for index, place in enumerate(flow.places)}
        passing = (stream for stream in flow.streams if rank[stream.end] != rank[stream.start] + 1)
        self.bows = sorted(passing, key=lambda stream: abs(rank[stream.end] - rank[stream.start]))
        """The streams that pass other places, from the shortest."""

    def draw(self) -> None:
        for stream in self._flow.streams:
            self._stream(stream)
        for place, row in self._rows.items():
            box = {"boxstyle": "round,pad=0.3", "facecolor": self._colours["panel"]}
            box["edgecolor"] = self._colours["muted"]
            self._text((0, row), short(place, 26), "ink", "center", bbox=box, zorder=4)
            self._leaks(place, row)

    def _stream(self, stream: PowerStream) -> None:
        said, top, low = (
            self._solution.written(stream.power),
            self._rows[stream.start],
            self._rows[stream.end],
        )
        if stream not in self.bows:
            self._arrow((0, top), (0, low), stream.power, "cw", gap=10)
            self._text((-0.2, (top + low) / 2), said, "cw", "right")
            return
        tone, x = "gold" if stream.returns else "cw", -0.95 - _LANE * self.bows.index(stream)
        middle, gap = (x, (top + low) / 2), _half_width(stream.end)
        out, back = (f"angle,angleA={a},angleB={90 - a},rad=14" for a in (0, 90))
        self._arrow((0, top), middle, stream.power, tone, shape=out, head=False)
        self._arrow(middle, (0, low), stream.power, tone, gap, shape=back)
        label = f"{said}\ncirculates" if stream.returns else said
        self._text((x - 0.14, min(top, low) + 0.65), label, tone, "right")

    def _leaks(self, place: str, row: float) -> None:
        """Draw what comes in from outside, goes out or is lost. The main stream runs straight on."""
        first, last = self._flow.places[0], self._flow.places[-1]
        aside, is_top_free, is_foot_free = row, place == first, place == last
        for _, kind, power, where in (leak for leak in self._flow.leaks if leak.place == place):
            said, tone = f"{self._solution.written(power)} {kind} {short(where, 44)}", _TONES[kind]
            if kind == "in" and is_top_free:
                self._arrow((0, row - 1.2), (0, row), power, tone, gap=10)
                self._text((0.2, row - 0.85), said, tone, "left")
                is_top_free = False
            elif kind == "out" and is_foot_free:
                self._arrow((0, row), (0, row + 1.35), power, tone)
                self._text((0.25, row + 1.1), said, tone, "left")
                is_foot_free = False
            else:
                if kind == "in":
                    self._arrow((_SIDE, aside), (0, row), power, tone, _half_width(place))
                else:
                    self._arrow((0, row), (_SIDE, aside), power, tone)
                self._text((_SIDE + 0.05, aside), said, tone, "left")
                aside += 0.5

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
        width = max(_WIDEST * float(power / self._greatest), 1)
        colour = self._colours[f"{tone}-soft"] if width > 4 else self._colours[tone]
        size = 5 + 0.55 * width
        shared: dict[str, Any] = {"connectionstyle": shape, "color": colour, "shrinkA": 0}
        body = FancyArrowPatch(
            start, end, arrowstyle="-", linewidth=width, shrinkB=(gap + size - 0.5) * head, **shared
        )
        body.set(capstyle="butt")
        self._ax.add_patch(body)
        if head:
            style = f"-|>,head_length={size},head_width={width / 2 + 3}"
            tip = FancyArrowPatch(start, end, arrowstyle=style, linewidth=0, shrinkB=gap, **shared)
            self._ax.add_patch(tip)

    def _text(self, at: tuple[float, float], text: str, tone: str, side: str, **more: Any) -> None:
        more |= {"horizontalalignment": side, "verticalalignment": "center", "fontsize": "small"}
        self._ax.text(at[0], at[1], text, color=self._colours[tone], **AS_TEXT, **more)
