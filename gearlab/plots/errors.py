"""The plot of each design's error against its total of teeth."""

from __future__ import annotations

from collections.abc import Iterable
from itertools import groupby
from math import ceil, floor, log10

from matplotlib.axes import Axes
from matplotlib.patheffects import withStroke
from matplotlib.ticker import MaxNLocator

from gearlab.common import checks, words
from gearlab.common.errors import GearlabError, quoted
from gearlab.plots.axes import axes_for, colours_for, style_axes
from gearlab.search.design import AnyDesign, Design, goal_of, ppm_of, wheel_labels

# Blue and orange are kept for directions of turning.
_MARKERS_BY_STAGES = {
    0: ("o", "good"),
    1: ("^", "fault"),
    2: ("o", "good"),
    3: ("s", "gold"),
    4: ("D", "still"),
}
_LEADER = {
    "arrowstyle": "-",
    "relpos": (1, 1),
    "patchA": None,
    "linewidth": 0.6,
    "shrinkA": 0,
    "shrinkB": 4,
}
_MAX_TICKS = 10


def plot_errors(designs: Iterable[AnyDesign], ax: Axes | None = None) -> Axes:
    """Plot each design's error, in parts per million, against its total of teeth.

    The errors are absolute, on a logarithmic scale, with a row of its own for exact designs. A
    staircase joins the designs that beat every smaller one. To compare searches for one value, join
    their results: `gl.plot_errors([*two_stages, *three_stages])`.

    Args:
        designs: The result of `gl.find_trains` or `gl.find_teeth`, or a list of their designs, or one
            design. All must be for the same speed ratio or reduction.
        ax: The matplotlib Axes to draw on. By default, a new figure is made.

    Returns:
        The Axes. Save the plot with `ax.figure.savefig("errors.png")`.

    Raises:
        GearlabError: If there are no designs, or they are for different ratios or for none.

    Examples:
        >>> import gearlab as gl
        >>> import matplotlib.pyplot as plt
        >>> ax = gl.plot_errors(gl.find_trains(reduction="3.14159", stages=2))
        >>> ax.get_title("left")
        'The price of accuracy, for a gear ratio of 3.14159'
        >>> plt.close(ax.figure)  # In a notebook, leave this out to see the plot.
    """
    shown = _check_designs(designs)
    ax = axes_for(ax, 7.5, 4.4)
    colours = colours_for(ax)
    exact_height = _set_error_axis(ax, shown)

    def point(design: AnyDesign) -> tuple[int, float]:
        return design.total_teeth, float(abs(ppm_of(design))) or exact_height

    for stages, group in groupby(sorted(shown, key=_stage_count), _stage_count):
        marker, tone = _MARKERS_BY_STAGES[stages]
        x, y = zip(*map(point, group), strict=True)
        ax.scatter(
            x,
            y,
            s=48,
            marker=marker,
            facecolor=colours[f"{tone}-soft"],
            edgecolor=colours[tone],
            zorder=3,
            label=words.counted(stages, "stage") if stages else "designs",
        )
    front = _pareto_front(shown)
    most_teeth = max(design.total_teeth for design in shown)
    span = max(most_teeth - front[0].total_teeth, 10)
    x, y = zip(*map(point, front), strict=True)
    ax.set_xlim(max(x[0] - 0.3 * span, 0), most_teeth + 0.06 * span)
    ax.plot(
        [*x, most_teeth + 0.06 * span],
        [*y, y[-1]],
        drawstyle="steps-post",
        color=colours["muted"],
        linewidth=1.2,
        label="least error so far",
    )
    _label_corners(ax, [(wheel_labels(design), point(design)) for design in front])
    ax.xaxis.set_major_locator(MaxNLocator(integer=True, steps=[1, 2, 5, 10]))
    ax.set_xlabel("Total teeth")
    ax.set_ylabel("Error (parts per million)")
    ax.set_title(f"The price of accuracy, for {goal_of(shown[0])}", loc="left", pad=26)
    ax.legend(
        loc="lower left",
        bbox_to_anchor=(0, 1),
        ncols=5,
        frameon=False,
        fontsize="small",
        borderaxespad=0,
        handletextpad=0.4,
        columnspacing=1.2,
    )
    style_axes(ax)
    return ax


def _check_designs(designs: Iterable[AnyDesign]) -> tuple[AnyDesign, ...]:
    shown = (
        (designs,) if isinstance(designs, AnyDesign) else checks.ordered_items(designs, "designs")
    )
    if not shown or not all(isinstance(design, AnyDesign) for design in shown):
        raise GearlabError(
            f"plot_errors needs designs from find_trains or find_teeth, not {quoted(designs)}."
        )
    if not all(map(goal_of, shown)):
        raise GearlabError(
            "These designs have no errors to plot, since no ratio was asked for. Give find_teeth a"
            " speed_ratio or a reduction."
        )
    goals = {(goal.quantity, goal.size): goal for goal in map(goal_of, shown) if goal}
    if len(goals) > 1:
        raise GearlabError(
            f"These designs are for {words.listed(goals.values())}. Plot one value at a time."
        )
    return shown


def _stage_count(design: AnyDesign) -> int:
    """Return the number of stages, or 0 for a train of any other shape."""
    return len(design.stages) if isinstance(design, Design) else 0


def _pareto_front(designs: Iterable[AnyDesign]) -> list[AnyDesign]:
    """Return, smallest first, the designs that are more accurate than every smaller one."""
    front: list[AnyDesign] = []
    for design in sorted(designs, key=lambda design: (design.total_teeth, abs(design.error))):
        if not front or abs(design.error) < abs(front[-1].error):
            front.append(design)
    return front


def _set_error_axis(ax: Axes, designs: tuple[AnyDesign, ...]) -> float:
    """Set a logarithmic scale. It has no zero, so return the height of a row for exact designs."""
    powers = [log10(abs(ppm_of(design))) for design in designs if design.error]
    low, high = min(powers, default=0), max(powers, default=0)
    span = max(high - low, 0.5)
    low, high = low - span / 6, high + span / 8
    ticks = _ticks(low, high) if powers else {}
    exact_height = 10 ** (low - span / 10)
    if len(powers) < len(designs):
        ticks[exact_height] = "exact"
        low -= span / 4 if powers else span / 2
    ax.set_yscale("log")
    ax.set_yticks(list(ticks), list(ticks.values()))
    ax.minorticks_off()
    ax.set_ylim(10**low, 10**high)
    return exact_height


def _ticks(low: float, high: float) -> dict[float, str]:
    """Return round numbers from 10**low to 10**high, written as a pupil would write them."""
    if high - low < 1:
        ticks = list(MaxNLocator(5, steps=[1, 2, 5, 10]).tick_values(10**low, 10**high))
    else:
        mantissas = (1,) if high - low > 3 else (1, 2, 5)
        stride = ceil((high - low) / _MAX_TICKS)
        powers = (power for power in range(floor(low), ceil(high)) if power % stride == 0)
        ticks = [lead * 10.0**power for power in powers for lead in mantissas]
    return {
        tick: f"{tick:,.9g}" if 1 <= tick < 1e9 else words.rounded(tick)
        for tick in ticks
        if 10**low <= tick <= 10**high
    }


def _label_corners(ax: Axes, corners: list[tuple[list[str], tuple[int, float]]]) -> None:
    """Name the wheels below and left of each corner, where no design can be, as space allows."""
    colours = colours_for(ax)
    last_box = None
    for stages, at in reversed(corners):
        label = ax.annotate(
            ", ".join(stages),
            at,
            xytext=(-11, -9),
            textcoords="offset points",
            ha="right",
            va="top",
            fontsize="small",
            parse_math=False,
            color=colours["ink"],
            path_effects=[withStroke(linewidth=3, foreground=ax.get_facecolor())],
            arrowprops={**_LEADER, "color": colours["muted"]},
        )
        label.set_in_layout(False)
        box = label.get_window_extent()
        if box.x0 < ax.bbox.x0:
            label.set_text("\n".join(stages))
            box = label.get_window_extent()
        if box.x0 < ax.bbox.x0 or box.y0 < ax.bbox.y0 or (last_box and box.overlaps(last_box)):
            label.remove()
        else:
            last_box = box
