"""How speed changes from gear to gear."""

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
from gearlab.drawing.charts.speeds import WIDEST_LINEAR, speed_label
from gearlab.drawing.core.scene import text_width
from gearlab.drawing.train_view import TrainView, short
from gearlab.model.analysis.flow import connections_of
from gearlab.model.motion import Motion, as_motion
from gearlab.model.train import Train, mechanism_of
from gearlab.parts.joint import Joint
from gearlab.parts.pin import Connection
from gearlab.parts.shaft import Shaft
from gearlab.plots.axes import AS_TEXT, as_float, axes_for, colours_for, entitle, speed_note, tidy
from gearlab.solving.jam import ConflictingSpeed
from gearlab.solving.routes import Flow, flow
from gearlab.solving.solver import demanded

_MOST_LABELLED = 30
_TICK_SIZE = 9  # In points. `text_width` errs on the wide side.


class _Style(NamedTuple):
    colour: str
    width: float
    dashes: str
    label: str = "{}"  # In the legend, round the joint's noun.


_STROKES = {
    "thin": _Style("muted", 1.2, "-"),
    "branch": _Style("muted", 1.2, "--", "branch"),  # A thin line that passes other members.
    "thick": _Style("ink", 3.5, "-", "same {}"),
    "dashed": _Style("muted", 1.4, ":"),
    "gold": _Style("gold", 2.2, "-"),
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
    """Plot each member's signed speed, in order of the flow from the driver, and return the Axes.

    The axis turns logarithmic, on both sides of zero, when the speeds span a wide range.
    """
    motion = as_motion(motion, "plot_speeds")
    view = TrainView.of(motion)
    speeds, demand = view.speeds, view.demand
    heights = {member: as_float(speed) for member, speed in speeds.items()}
    joined = (each for each in connections_of(motion.train) if not _is_broken(each, view))
    links = flow(motion.train.members, joined, view.source)
    columns = {member: column for column, member in enumerate(links)}
    ax = axes_for(ax, min(max(6.4, 2.2 + 0.68 * len(links)), 12), 3.9)
    tidy(ax)
    ax.axhline(0, color=colours_for(ax)["muted"], linewidth=0.9)
    key = _join(ax, links, columns, heights)
    _mark(ax, view, columns, heights)
    if len(links) <= _MOST_LABELLED:
        for member, link in links.items():
            speed = speeds.get(member)
            repeats_its_shaft = link and isinstance(link.by, Shaft) and speed is not None
            if not repeats_its_shaft:
                _annotate(
                    ax, columns[member], speed, motion.unit, view.tone(member), len(links) > 12
                )
    if demand:
        key.append(_second_speed(ax, demand, motion.unit, columns, heights))
    _scale(
        ax, [*heights.values(), *([as_float(demand.speed)] if demand else [])], speed_note(motion)
    )
    _name_columns(ax, view, list(links))
    tried = f"{motion.message} These are the speeds that it tries to take."
    entitle(ax, tried if motion.jam else motion.message)
    if len(key) > 1:
        ax.legend(
            handles=key, loc="upper left", bbox_to_anchor=(1, 1), frameon=False, fontsize="small"
        )
    return ax


def _is_broken(joint: Connection, view: TrainView) -> bool:
    """Return whether the speeds that a jam tries to take break a joint, so that it leads nowhere."""
    if not (view.demand and isinstance(joint, Joint) and view.speeds.keys() >= set(joint.members)):
        return False
    return (
        demanded(joint.equation(mechanism_of(view.train).sizes), joint.b, view.speeds)
        != view.speeds[joint.b]
    )


def _join(
    ax: Axes, links: Flow, columns: Mapping[str, int], heights: Mapping[str, float]
) -> list[Line2D]:
    """Draw a line from each member back to the one that drives it, and return one of each kind."""
    lines: defaultdict[str, dict[str, list[tuple[float, float]]]] = defaultdict(dict)
    for member, link in links.items():
        if link and member in heights and link.source in heights:
            skips = columns[member] != columns[link.source] + 1
            stroke = "branch" if skips and link.by.stroke == "thin" else link.by.stroke
            points = lines[stroke].setdefault(_STROKES[stroke].label.format(link.by.words.noun), [])
            points += [(columns[end], heights[end]) for end in (link.source, member)]
            points.append((math.nan, math.nan))
    return [
        ax.plot(
            *zip(*points, strict=True),
            color=colours_for(ax)[style.colour],
            linewidth=style.width,
            linestyle=style.dashes if not kind else _FURTHER_DASHES[kind % len(_FURTHER_DASHES)],
            label=label,
        )[0]
        for stroke, style in _STROKES.items()
        for kind, (label, points) in enumerate(lines[stroke].items())
    ]


def _mark(
    ax: Axes, view: TrainView, columns: Mapping[str, int], heights: Mapping[str, float]
) -> None:
    colours, known = colours_for(ax), [member for member in columns if member in heights]
    ax.scatter(
        [columns[member] for member in known],
        [heights[member] for member in known],
        s=64 if len(columns) <= _MOST_LABELLED else 9,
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


def _second_speed(
    ax: Axes,
    demand: ConflictingSpeed,
    unit: str | None,
    columns: Mapping[str, int],
    heights: Mapping[str, float],
) -> Line2D:
    """Show the other speed that the jam asks of one member."""
    colour, column, asked = colours_for(ax)["fault"], columns[demand.member], as_float(demand.speed)
    ax.plot([columns[demand.source], column], [heights[demand.source], asked], "--", color=colour)
    if len(columns) <= _MOST_LABELLED:
        _annotate(ax, column, demand.speed, unit, "fault", len(columns) > 12)
    return ax.plot(column, asked, "X", color=colour, markersize=10, label="clashing speed")[0]


def _is_low(ax: Axes) -> bool:
    """Return whether there is room for only a few lines of text."""
    assert ax.figure
    return bool(ax.bbox.height / ax.figure.dpi < 1.8)


def _scale(ax: Axes, heights: Iterable[float], note: str) -> None:
    sizes = [abs(height) for height in heights if height] or [1]
    least, most = min(sizes), max(sizes)
    label = f"speed ({note})"
    if most > WIDEST_LINEAR * least:
        low, high = math.floor(math.log10(least)), math.ceil(math.log10(most))
        every = math.ceil((high - low + 1) / (2 if _is_low(ax) else 5))
        ax.set_yscale("symlog", linthresh=10.0**low, linscale=0.7 * every)
        powers = [10.0**power for power in range(low, high + 1, every)]
        ax.set_yticks([*(-power for power in powers[::-1]), 0, *powers])
        ax.yaxis.set_minor_locator(NullLocator())
        label, top = f"{label}\non a logarithmic scale", most * 3 * (most / least) ** 0.2
    else:
        ax.yaxis.set_major_locator(MaxNLocator(7, steps=[1, 2, 5, 10], symmetric=True))
        top = most * 1.32
    ax.yaxis.set_major_formatter(FuncFormatter(lambda value, _: words.rounded(float(value))))
    ax.set_ylim(-top, top)
    ax.set_ylabel(label, fontsize="small")


def _stack(view: TrainView, member: str, brief: bool) -> list[str]:
    """Return the lines below a member: its name, its size, what works at its rim, and its role."""
    size = view.teeth(member).split(" ")
    rims = mechanism_of(view.train).rims
    noun = rims[member].words.noun if member in rims else ""
    rim, role = ("" if word == member else word for word in (noun, view.role(member)))
    facts = [*size[:1], role] if brief else [*size, rim, role]
    return [short(member), *(fact for fact in facts if fact)]


def _name_columns(ax: Axes, view: TrainView, members: list[str]) -> None:
    every = math.ceil(len(members) / _MOST_LABELLED)
    names = [short(member) for member in members[::every]]
    stacks = [_stack(view, member, _is_low(ax)) for member in members[::every]]
    widths = [max(text_width(line, _TICK_SIZE) for line in stack) for stack in stacks]
    assert ax.figure
    each = 72 * ax.bbox.width / ax.figure.dpi / len(members)
    upright = len(names) <= 12 and all(a + b <= 2 * each for a, b in pairwise(widths))
    if upright:
        names = ["\n".join(stack) for stack in stacks]
    slant: dict[str, Any] = (
        {}
        if upright
        else {"rotation": 50, "horizontalalignment": "right", "rotation_mode": "anchor"}
    )
    if slant and _is_low(ax) and each < 30:  # Slanted names would run into each other.
        slant = {"rotation": 90}
    ax.set_xticks(range(0, len(members), every), names, **slant, **AS_TEXT)
    ax.set_xlim(-0.6, len(members) - 0.4)
    written = f"member and {'size' if view.train.diameters else 'teeth'}" if upright else "member"
    start = "an input" if view.roles.inputs else "the driver"
    ax.set_xlabel(f"{written}, in order from {start}", fontsize="small")
