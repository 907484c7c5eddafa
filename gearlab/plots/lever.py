"""The lever diagram of an epicyclic train."""

from __future__ import annotations

from fractions import Fraction
from itertools import pairwise
from math import gcd, lcm

from matplotlib.axes import Axes

from gearlab.common import words
from gearlab.common.numbers import sign
from gearlab.drawing.core.text import truncate_name
from gearlab.drawing.train_view import TrainView
from gearlab.model.analysis.levers import Lever, levers
from gearlab.model.motion import Motion, as_motion
from gearlab.model.train import Train
from gearlab.model.transmission.transmission import Transmission
from gearlab.plots.axes import (
    LITERAL_TEXT,
    as_float,
    axes_for,
    colours_for,
    set_title,
    speed_note,
    style_axes,
)
from gearlab.plots.shifts import plot_shift_levers


def plot_lever(
    motion: Motion | Train | Transmission, ax: Axes | None = None, *, carrier: str | None = None
) -> Axes:
    """Plot the lever diagram of an epicyclic train: the speeds of a carrier and the gears on its axis.

    Each member is placed along the lever by the speed that it would have with the carrier held, so
    Willis's equation puts all their speeds on one straight line. Sets that share two shafts lie on
    one lever.

    Args:
        motion: A `Motion`, or a `Train`, which is solved with its driver at 1. A `Transmission` gives
            a line for each shift, with up to 6 levers side by side.
        ax: The matplotlib Axes to draw on. By default, a new figure is made.
        carrier: The name of the carrier whose set is to be shown alone. By default a train shows its
            first lever, and a transmission all of them.

    Returns:
        The Axes. Save the plot with `ax.figure.savefig("lever.png")`.

    Raises:
        GearlabError: If the train has no carrier, or the gears on the carrier lock together.

    Examples:
        >>> import gearlab as gl
        >>> import matplotlib.pyplot as plt
        >>> ax = gl.plot_lever(gl.planetary_train(24, 18))
        >>> ax.get_xlabel()
        'place on the lever, spaced 5 : 2'
        >>> plt.close(ax.figure)  # In a notebook, leave this out to see the plot.
    """
    if isinstance(motion, Transmission):
        return plot_shift_levers(motion, ax, carrier)
    motion = as_motion(motion, "plot_lever")
    lever = next(levers(motion.train, carrier))
    view = TrainView.of(motion)
    ax = axes_for(ax, 6.4, 3.9)
    colours = colours_for(ax)
    style_axes(ax, grid="x")
    ax.axhline(0, color=colours["muted"], linewidth=0.9)
    solved = {
        place: member
        for place, members in lever.items()
        for member in members
        if member in motion.speeds
    }
    speeds = [motion.speeds[member] for member in solved.values()]
    slope_sign = sign(speeds[-1] - speeds[0]) if speeds else 0
    for place, member in solved.items():
        _draw_speed(ax, place, motion.speeds[member], colours[view.tone(member)], slope_sign)
    xs = [as_float(place) for place in solved]
    ys = [as_float(speed) for speed in speeds]
    left, right = as_float(min(lever)), as_float(max(lever))
    if len(solved) > 1:
        ax.plot(xs, ys, color=colours["ink"], linewidth=2, label="lever")
    elif solved:  # One speed leaves the lever free to tilt.
        for tilt in (-1, -0.5, 0, 0.5, 1):
            slope = tilt * (abs(ys[0]) or 1) / (right - left)
            ends = [ys[0] + slope * (x - xs[0]) for x in (left, right)]
            ax.plot([left, right], ends, ":", color=colours["muted"], linewidth=1)
    _label_places(ax, view, lever)
    ax.set_xlim(left - 0.12 * (right - left), right + 0.12 * (right - left))
    ax.margins(y=0.18)
    ax.set_ylabel(f"speed ({speed_note(motion)})", fontsize="small")
    set_title(ax, motion.message)
    return ax


def _draw_speed(ax: Axes, place: Fraction, speed: Fraction, colour: str, slope_sign: int) -> None:
    """Draw one member's speed as a stem, with its value where the lever does not cross it."""
    x, y = as_float(place), as_float(speed)
    ax.plot([x, x], [0, y], color=colour, linewidth=5, solid_capstyle="butt", alpha=0.4)
    ax.plot(x, y, "o", color=colour, markersize=9, zorder=3)
    side = slope_sign if y < 0 else -slope_sign  # The side on which the lever falls away.
    ax.annotate(
        words.fraction(speed),
        (x, y),
        (-2 * side, -8 if y < 0 else 7),
        textcoords="offset points",
        horizontalalignment={-1: "right", 0: "center", 1: "left"}[side],
        verticalalignment="top" if y < 0 else "bottom",
        color=colour,
    )


def _label_places(ax: Axes, view: TrainView, lever: Lever) -> None:
    gaps = [b - a for a, b in pairwise(lever)]
    length = sum(gaps)
    labels = []
    blank_lines = 0
    for gap, members in zip([length, *gaps], lever.values(), strict=True):
        blank_lines = blank_lines + 2 if gap < length / 7 else 0  # Close names stand lower.
        names = ", ".join(map(truncate_name, members))
        roles = ", ".join(view.role(member) for member in members if view.role(member))
        labels.append("\n" * blank_lines + f"{names}\n{roles}".rstrip())
    ax.set_xticks(list(map(as_float, lever)), labels, **LITERAL_TEXT)
    # The gaps are given as the smallest whole numbers in their ratio.
    unit = Fraction(gcd(*(gap.numerator for gap in gaps)), lcm(*(gap.denominator for gap in gaps)))
    spacing = " : ".join(words.fraction(gap / unit) for gap in gaps)
    label = f"place on the lever, spaced {spacing}" if len(gaps) > 1 else "place on the lever"
    ax.set_xlabel(label, fontsize="small")
