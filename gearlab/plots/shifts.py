"""The lever diagram of a transmission, with a line for each shift."""

import math
from fractions import Fraction

from matplotlib.axes import Axes
from matplotlib.lines import Line2D

from gearlab.common import words
from gearlab.common.errors import GearlabError
from gearlab.drawing.core.text import truncate_name
from gearlab.model.analysis.levers import Lever, levers
from gearlab.model.motion import Motion
from gearlab.model.train import axles_of
from gearlab.model.transmission.transmission import Transmission, couplings_of
from gearlab.plots.axes import (
    LITERAL_TEXT,
    as_float,
    axes_for,
    colours_for,
    set_title,
    size_in_inches,
    style_axes,
)

_MAX_LEVERS = 6
_GAP = 0.45  # Between two levers, each of which is 1 long.
_LETTER_WIDTH = 0.068  # In a place's name, in inches.
_TONES = ("cw", "ccw", "good", "fault", "ink")
_DASHES = ("-", "--", ":", "-.")
_MARKERS = "osD^v<>"

_PlottedLever = dict[float, list[str]]
"""The members at each x of one lever."""


def plot_shift_levers(box: Transmission, ax: Axes | None, carrier: str | None) -> Axes:
    """Plot each lever, side by side, for one turn of the input."""
    found = list(levers(box.engage(), carrier))
    solved = {name: box[name].solve() for name in box}
    motions = {name: motion for name, motion in solved.items() if not motion.jam}
    if len(found) > _MAX_LEVERS:
        raise GearlabError(
            f"It has {len(found)} levers, too many to show. Choose one with carrier=."
        )
    if not motions:
        raise GearlabError("It has no shift that turns. Plot one combination, as in box.engage(…).")
    ax = axes_for(ax, min(5.2 + 1.4 * len(found), 10), 4.6)
    plotted = [_normalise(lever, index) for index, lever in enumerate(found)]
    style_axes(ax, grid="x")
    ax.axhline(0, color=colours_for(ax)["muted"], linewidth=0.9)
    lines = [
        _draw_shift(ax, plotted, motion, index, len(motions))
        for index, motion in enumerate(motions.values())
    ]
    # The names are set afterwards, since a legend would drop one that starts with an underscore.
    legend = ax.legend(
        lines,
        [""] * len(lines),
        title="shift",
        loc="upper left",
        bbox_to_anchor=(1, 1),
        frameon=False,
        ncols=1 + len(lines) // 13,
    )
    for text, name in zip(legend.get_texts(), motions, strict=True):
        text.set(text=truncate_name(name, 12), **LITERAL_TEXT)
    _label_places(ax, box, plotted)
    driver = truncate_name(words.the(box.train.driver))
    ax.set_ylabel(f"turns for one of {driver}", fontsize="small", **LITERAL_TEXT)
    line = "a straight line" if len(found) == 1 else "a straight line on every lever"
    set_title(
        ax, f"Each shift is {line}, through 0 where a brake holds and 1 where the input drives."
    )
    return ax


def _normalise(lever: Lever, index: int) -> _PlottedLever:
    """Return a lever, stretched to a length of 1 and moved along to its own part of the plot."""
    left = min(lever)
    length = (max(lever) - left) or Fraction(1)
    return {index * (1 + _GAP) + float((at - left) / length): names for at, names in lever.items()}


def _draw_shift(
    ax: Axes, plotted: list[_PlottedLever], motion: Motion, index: int, shift_count: int
) -> Line2D:
    xs = []
    speeds = []
    for lever in plotted:
        for x, members in lever.items():
            if members[0] in motion.speeds:
                xs.append(x)
                speeds.append(as_float(motion.speeds[members[0]]))
        xs.append(math.nan)  # The line breaks between levers.
        speeds.append(math.nan)
    dash_index, tone_index = divmod(index, len(_TONES))
    # Each is thinner than the last, so that two can be seen where they run together.
    width = 1.2 + 2.4 * (1 - (index + 1) / shift_count)
    (line,) = ax.plot(
        xs,
        speeds,
        _DASHES[dash_index % len(_DASHES)],
        color=colours_for(ax)[_TONES[tone_index]],
        linewidth=width,
        marker=_MARKERS[index % len(_MARKERS)],
        markersize=3 + 1.2 * width,
    )
    return line


def _label_places(ax: Axes, box: Transmission, plotted: list[_PlottedLever]) -> None:
    places = {x: members for lever in plotted for x, members in lever.items()}
    on_levers = (member for members in places.values() for member in members)
    shown = [box.train.driver, box.train.target, *on_levers]
    width, _ = size_in_inches(ax)
    letter_width = _LETTER_WIDTH * (max(places) or 1) / (0.75 * width)  # In the plot's own units.
    labels = []
    taken_to = -math.inf
    for x, members in places.items():
        lines = _place_label(box, members, shown)
        half_width = letter_width * max(map(len, lines)) / 2
        if x - half_width < taken_to:  # It would touch the last, so it stands below that.
            lines = ["", "", "", *lines]
        else:
            taken_to = x + half_width
        labels.append("\n".join(lines))
    ax.set_xticks(list(places), labels, fontsize="small", **LITERAL_TEXT)
    ax.set_xlabel("place on the lever (= is on the same shaft, and ⊥ is a brake)", fontsize="small")


def _place_label(box: Transmission, members: list[str], shown: list[str]) -> list[str]:
    """Return the lines for one place: its members, what else is on their shaft, and what holds it."""
    body = axles_of(box.train).body
    shafts = {body[member] for member in members}
    on_same_shaft = [m for m in dict.fromkeys(shown) if body[m] in shafts and m not in members]
    brakes = (coupling for coupling in couplings_of(box) if coupling.is_brake)
    holders = [brake.name for brake in brakes if body[brake.members[0]] in shafts]
    if any(body[member] in shafts for member in box.train.held):
        holders.append("held")
    lines = [
        ", ".join(members),
        *(f"={member}" for member in on_same_shaft),
        " ".join(f"⊥{name}" for name in holders),
    ]
    return [truncate_name(line, 14) for line in lines if line]
