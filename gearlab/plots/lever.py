"""The lever diagram of an epicyclic train."""

from fractions import Fraction
from itertools import pairwise
from math import gcd, lcm

from matplotlib.axes import Axes

from gearlab.common import words
from gearlab.common.numbers import sign
from gearlab.drawing.train_view import TrainView, short
from gearlab.model.analysis.levers import Lever, levers
from gearlab.model.motion import Motion, as_motion
from gearlab.model.train import Train
from gearlab.model.transmission.transmission import Transmission
from gearlab.plots.axes import AS_TEXT, as_float, axes_for, colours_for, entitle, speed_note, tidy
from gearlab.plots.shifts import plot_shifts


def plot_lever(
    motion: Motion | Train | Transmission, ax: Axes | None = None, *, carrier: str | None = None
) -> Axes:
    """Plot the speeds of a carrier and the gears on its axis, and return the Axes.

    Each stands at the speed it would have with the carrier held, so Willis's equation puts them all
    on one straight line: a lever. Sets that share two shafts are joined on one. Of several levers,
    the first is shown unless a carrier is named. A transmission shows all, with a line for each shift.
    """
    if isinstance(motion, Transmission):
        return plot_shifts(motion, ax, carrier)
    motion = as_motion(motion, "plot_lever")
    places = next(levers(motion.train, carrier))
    ax = axes_for(ax, 6.4, 3.9)
    colours, train_view = colours_for(ax), TrainView.of(motion)
    tidy(ax, grid="x")
    ax.axhline(0, color=colours["muted"], linewidth=0.9)
    known = {
        place: member
        for place, members in places.items()
        for member in members
        if member in motion.speeds
    }
    heights = [motion.speeds[member] for member in known.values()]
    rising = sign(heights[-1] - heights[0]) if heights else 0
    for place, member in known.items():
        x, y, colour = (
            as_float(place),
            as_float(motion.speeds[member]),
            colours[train_view.tone(member)],
        )
        ax.plot([x, x], [0, y], color=colour, linewidth=5, solid_capstyle="butt", alpha=0.4)
        ax.plot(x, y, "o", color=colour, markersize=9, zorder=3)
        side = rising * (1 if y < 0 else -1)  # The side on which the lever falls away.
        ax.annotate(
            words.fraction(motion.speeds[member]),
            (x, y),
            (-2 * side, -8 if y < 0 else 7),
            textcoords="offset points",
            horizontalalignment=("center", "left", "right")[side],
            verticalalignment="top" if y < 0 else "bottom",
            color=colour,
        )
    xs, ys = (
        [as_float(place) for place in known],
        [as_float(motion.speeds[m]) for m in known.values()],
    )
    left, right = as_float(min(places)), as_float(max(places))
    if len(known) > 1:
        ax.plot(xs, ys, color=colours["ink"], linewidth=2, label="lever")
    elif known:  # One speed leaves the lever free to tilt.
        for tilt in (-1, -0.5, 0, 0.5, 1):
            slope = tilt * (abs(ys[0]) or 1) / (right - left)
            ends = [ys[0] + slope * (x - xs[0]) for x in (left, right)]
            ax.plot([left, right], ends, ":", color=colours["muted"], linewidth=1)
    _name_places(ax, train_view, places)
    ax.set_xlim(left - 0.12 * (right - left), right + 0.12 * (right - left))
    ax.margins(y=0.18)
    ax.set_ylabel(f"speed ({speed_note(motion)})", fontsize="small")
    entitle(ax, motion.message)
    return ax


def _name_places(ax: Axes, train_view: TrainView, places: Lever) -> None:
    gaps = [b - a for a, b in pairwise(places)]
    unit = Fraction(gcd(*(gap.numerator for gap in gaps)), lcm(*(gap.denominator for gap in gaps)))
    names, level = [], 0
    for gap, members in zip([sum(gaps), *gaps], places.values(), strict=True):
        level = level + 2 if gap < sum(gaps) / 7 else 0  # Names that are close stand lower.
        lines = (
            ", ".join(map(short, members)),
            ", ".join(filter(None, map(train_view.role, members))),
        )
        names.append("\n" * level + "\n".join(lines).rstrip())
    ax.set_xticks(list(map(as_float, places)), names, **AS_TEXT)
    spacing = " : ".join(words.fraction(gap / unit) for gap in gaps)
    label = f"place on the lever, spaced {spacing}" if len(gaps) > 1 else "place on the lever"
    ax.set_xlabel(label, fontsize="small")
