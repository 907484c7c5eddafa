"""The plot of each member's speed, in order from the driver."""

from __future__ import annotations

import math
from collections import defaultdict
from collections.abc import Iterable, Mapping
from fractions import Fraction
from itertools import pairwise
from typing import Any, NamedTuple

from matplotlib.axes import Axes
from matplotlib.lines import Line2D
from matplotlib.ticker import FuncFormatter, MaxNLocator, NullLocator

from gearlab.common import words
from gearlab.drawing.charts.speeds import MAX_LINEAR_RATIO, speed_label
from gearlab.drawing.core.text import text_width, truncate_name
from gearlab.drawing.train_view import TrainView
from gearlab.model.analysis.flow import connections_of
from gearlab.model.motion import Motion, as_motion
from gearlab.model.train import Train, mechanism_of
from gearlab.parts.joint import Joint
from gearlab.parts.pin import Connection
from gearlab.parts.shaft import Shaft
from gearlab.plots.axes import (
    LITERAL_TEXT,
    as_float,
    axes_for,
    colours_for,
    set_title,
    size_in_inches,
    speed_note,
    style_axes,
)
from gearlab.solving.jam import ConflictingSpeed
from gearlab.solving.routes import Flow, trace_flow
from gearlab.solving.solver import required_speed

_MAX_LABELLED = 30
_MAX_UNCROWDED = 12  # With more members than this, labels are smaller and names slant.
_TICK_SIZE = 9  # In points. `text_width` errs on the wide side.


class _LinkStyle(NamedTuple):
    """The style of the line from a member to the one that drives it."""

    colour: str
    width: float
    dashes: str
    label: str = "{}"  # In the legend, round the joint's noun.


_STROKES = {
    "thin": _LinkStyle("muted", 1.2, "-"),
    "branch": _LinkStyle("muted", 1.2, "--", "branch"),  # A thin line that passes other members.
    "thick": _LinkStyle("ink", 3.5, "-", "same {}"),
    "dashed": _LinkStyle("muted", 1.4, ":"),
    "gold": _LinkStyle("gold", 2.2, "-"),
}
# Kinds of joint that share a stroke, as a belt and a worm do, are told apart by these.
_FURTHER_DASHES = [
    (0, (6, 1)),
    (0, (3, 1)),
    (0, (1, 1)),
    (0, (4, 1, 1, 1)),
    (0, (4, 1, 1, 1, 1, 1)),
]


def plot_speeds(motion: Motion | Train, ax: Axes | None = None) -> Axes:
    """Plot each member's signed speed, in order from the driver. Clockwise is positive.

    A line joins each member to the one that drives it. When the fastest is over 40 times the slowest,
    the axis is logarithmic, on both sides of zero. A jammed train shows the speeds that it tries to
    take, with a cross at the one that clashes. Speeds are written out for up to 30 members.

    Args:
        motion: A `Motion`, or a `Train`, which is solved with its driver at 1.
        ax: The matplotlib Axes to draw on. By default, a new figure is made.

    Returns:
        The Axes. Save the plot with `ax.figure.savefig("speeds.png")`.

    Examples:
        >>> import gearlab as gl
        >>> import matplotlib.pyplot as plt
        >>> ax = gl.plot_speeds(gl.simple_train(12, 36, 24).solve({"A": "60 rpm"}))
        >>> [label.get_text() for label in ax.texts]
        ['60', '−20', '30']
        >>> plt.close(ax.figure)  # In a notebook, leave this out to see the plot.
    """
    motion = as_motion(motion, "plot_speeds")
    view = TrainView.of(motion)
    speeds = view.speeds
    heights = {member: as_float(speed) for member, speed in speeds.items()}
    joined = (each for each in connections_of(motion.train) if not _is_broken(each, view))
    links = trace_flow(motion.train.members, joined, view.source)
    columns = {member: column for column, member in enumerate(links)}
    ax = axes_for(ax, min(max(6.4, 2.2 + 0.68 * len(links)), 12), 3.9)
    style_axes(ax)
    ax.axhline(0, color=colours_for(ax)["muted"], linewidth=0.9)
    legend = _draw_links(ax, links, columns, heights)
    _draw_points(ax, view, columns, heights)
    if len(links) <= _MAX_LABELLED:
        for member, link in links.items():
            speed = speeds.get(member)
            repeats_its_shaft = link and isinstance(link.by, Shaft) and speed is not None
            if not repeats_its_shaft:
                is_crowded = len(links) > _MAX_UNCROWDED
                _annotate(ax, columns[member], speed, motion.unit, view.tone(member), is_crowded)
    plotted = list(heights.values())
    if view.conflict:
        legend.append(_draw_conflict(ax, view.conflict, motion.unit, columns, heights))
        plotted.append(as_float(view.conflict.speed))
    _set_speed_axis(ax, plotted, speed_note(motion))
    _label_columns(ax, view, list(links))
    title = motion.message
    if motion.jam:
        title += " These are the speeds that it tries to take."
    set_title(ax, title)
    if len(legend) > 1:
        ax.legend(
            handles=legend, loc="upper left", bbox_to_anchor=(1, 1), frameon=False, fontsize="small"
        )
    return ax


def _is_broken(joint: Connection, view: TrainView) -> bool:
    """Return whether the speeds that a jam tries to take break a joint, so that it leads nowhere."""
    if not (
        view.conflict and isinstance(joint, Joint) and view.speeds.keys() >= set(joint.members)
    ):
        return False
    equation = joint.equation(mechanism_of(view.train).sizes)
    return required_speed(equation, joint.b, view.speeds) != view.speeds[joint.b]


def _draw_links(
    ax: Axes, links: Flow, columns: Mapping[str, int], heights: Mapping[str, float]
) -> list[Line2D]:
    """Draw a line from each member back to the one that drives it, and return one of each kind."""
    # By stroke, and then by the legend's label.
    paths: defaultdict[str, dict[str, list[tuple[float, float]]]] = defaultdict(dict)
    for member, link in links.items():
        if link and member in heights and link.source in heights:
            skips = columns[member] != columns[link.source] + 1
            stroke = "branch" if skips and link.by.stroke == "thin" else link.by.stroke
            label = _STROKES[stroke].label.format(link.by.words.noun)
            points = paths[stroke].setdefault(label, [])
            points += [(columns[end], heights[end]) for end in (link.source, member)]
            points.append((math.nan, math.nan))  # The line breaks here.
    lines = []
    for name, style in _STROKES.items():
        colour = colours_for(ax)[style.colour]
        for index, (label, points) in enumerate(paths[name].items()):
            xs, ys = zip(*points, strict=True)
            dashes = _FURTHER_DASHES[index % len(_FURTHER_DASHES)] if index else style.dashes
            lines += ax.plot(
                xs, ys, color=colour, linewidth=style.width, linestyle=dashes, label=label
            )
    return lines


def _draw_points(
    ax: Axes, view: TrainView, columns: Mapping[str, int], heights: Mapping[str, float]
) -> None:
    colours = colours_for(ax)
    known = [member for member in columns if member in heights]
    ax.scatter(
        [columns[member] for member in known],
        [heights[member] for member in known],
        s=64 if len(columns) <= _MAX_LABELLED else 9,
        c=[colours[view.tone(member)] for member in known],
        zorder=3,
    )


def _annotate(
    ax: Axes, column: int, speed: Fraction | None, unit: str | None, tone: str, crowded: bool
) -> None:
    below = speed is not None and speed < 0
    ax.annotate(
        speed_label(speed, unit, longest=7 if crowded else 8),
        (column, as_float(speed or Fraction(0))),
        (0, -8 if below else 7),
        textcoords="offset points",
        horizontalalignment="center",
        verticalalignment="top" if below else "bottom",
        color=colours_for(ax)[tone],
        fontsize="small" if crowded else "medium",
        bbox={"facecolor": ax.get_facecolor(), "edgecolor": "none", "pad": 0.6, "alpha": 0.8},
    )


def _draw_conflict(
    ax: Axes,
    conflict: ConflictingSpeed,
    unit: str | None,
    columns: Mapping[str, int],
    heights: Mapping[str, float],
) -> Line2D:
    """Show the other speed that the jam asks of one member."""
    colour = colours_for(ax)["fault"]
    column = columns[conflict.member]
    height = as_float(conflict.speed)
    ax.plot(
        [columns[conflict.source], column], [heights[conflict.source], height], "--", color=colour
    )
    if len(columns) <= _MAX_LABELLED:
        _annotate(ax, column, conflict.speed, unit, "fault", len(columns) > _MAX_UNCROWDED)
    return ax.plot(column, height, "X", color=colour, markersize=10, label="clashing speed")[0]


def _is_short(ax: Axes) -> bool:
    """Return whether there is space for only a few lines of text."""
    _, height = size_in_inches(ax)
    return height < 1.8


def _set_speed_axis(ax: Axes, heights: Iterable[float], note: str) -> None:
    sizes = [abs(height) for height in heights if height] or [1]
    least, most = min(sizes), max(sizes)
    label = f"speed ({note})"
    if most > MAX_LINEAR_RATIO * least:
        low, high = math.floor(math.log10(least)), math.ceil(math.log10(most))
        stride = math.ceil((high - low + 1) / (2 if _is_short(ax) else 5))
        ax.set_yscale("symlog", linthresh=10.0**low, linscale=0.7 * stride)
        powers = [10.0**power for power in range(low, high + 1, stride)]
        ax.set_yticks([*(-power for power in powers[::-1]), 0, *powers])
        ax.yaxis.set_minor_locator(NullLocator())
        label += "\non a logarithmic scale"
        top = most * 3 * (most / least) ** 0.2
    else:
        ax.yaxis.set_major_locator(MaxNLocator(7, steps=[1, 2, 5, 10], symmetric=True))
        top = most * 1.32
    ax.yaxis.set_major_formatter(FuncFormatter(lambda value, _: words.rounded(float(value))))
    ax.set_ylim(-top, top)
    ax.set_ylabel(label, fontsize="small")


def _column_lines(view: TrainView, member: str, brief: bool) -> list[str]:
    """Return the lines below a member: its name, its size, what works at its rim, and its role."""
    size, *unit = view.size_text(member).split(" ")
    rims = mechanism_of(view.train).rims
    rim = rims[member].words.noun if member in rims else ""
    role = view.role(member)
    sizes = [size] if brief else [size, *unit]
    descriptions = [role] if brief else [rim, role]
    details = [*sizes, *(word for word in descriptions if word != member)]
    return [truncate_name(member), *(detail for detail in details if detail)]


def _label_columns(ax: Axes, view: TrainView, members: list[str]) -> None:
    stride = math.ceil(len(members) / _MAX_LABELLED)
    labelled = members[::stride]
    blocks = [_column_lines(view, member, _is_short(ax)) for member in labelled]
    widths = [max(text_width(line, _TICK_SIZE) for line in block) for block in blocks]
    assert ax.figure
    column_width = 72 * ax.bbox.width / ax.figure.dpi / len(members)  # In points.
    fit_side_by_side = all(a + b <= 2 * column_width for a, b in pairwise(widths))
    slant: dict[str, Any] = {}
    if len(labelled) <= _MAX_UNCROWDED and fit_side_by_side:
        labels = ["\n".join(block) for block in blocks]
        subject = f"member and {'size' if view.train.diameters else 'teeth'}"
    else:
        labels = [truncate_name(member) for member in labelled]
        subject = "member"
        if _is_short(ax) and column_width < 30:  # Slanted names would run into each other.
            slant = {"rotation": 90}
        else:
            slant = {"rotation": 50, "horizontalalignment": "right", "rotation_mode": "anchor"}
    ax.set_xticks(range(0, len(members), stride), labels, **slant, **LITERAL_TEXT)
    ax.set_xlim(-0.6, len(members) - 0.4)
    start = "an input" if view.roles.inputs else "the driver"
    ax.set_xlabel(f"{subject}, in order from {start}", fontsize="small")
