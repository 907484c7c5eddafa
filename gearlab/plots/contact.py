"""The plot of a pair's contact: how many pairs of teeth touch, and how fast they slide."""

from __future__ import annotations

import math
from collections.abc import Iterator
from itertools import pairwise

from matplotlib.axes import Axes

from gearlab.common import words
from gearlab.common.errors import GearlabError
from gearlab.common.numbers import Number
from gearlab.model.teeth.pair import (
    ToothPair,
    as_pair,
    is_jammed,
    mesh_of,
    pitch_line_speed,
    sliding_per_millimetre,
)
from gearlab.plots.axes import axes_for, colours_for, set_title, style_axes


def plot_contact(pair: ToothPair, speed: Number | None = None, ax: Axes | None = None) -> Axes:
    """Plot how fast one pair of teeth slides, from when it meets until it parts.

    Bands say how many pairs share the load at each moment, and dashed lines show the sliding of those
    others. It is the contact of the teeth as they are really cut, as in `usable_contact_ratio`.

    Args:
        pair: A `gl.ToothPair`.
        speed: The first gear's speed, as in "2000 rpm", for sliding in m/s. By default it is a
            percentage of the speed at which the pitch circles roll.
        ax: The matplotlib Axes to draw on. By default, a new figure is made.

    Returns:
        The Axes. Save the plot with `ax.figure.savefig("contact.png")`.

    Raises:
        GearlabError: If the teeth jam, or their involutes never meet.

    Examples:
        >>> import gearlab as gl
        >>> import matplotlib.pyplot as plt
        >>> ax = gl.plot_contact(gl.ToothPair(20, 40, module=5), "2000 rpm")
        >>> ax.get_title("left")
        'Contact lasts 29.4°. The contact ratio is 1.64.'
        >>> plt.close(ax.figure)  # In a notebook, leave this out to see the plot.
    """
    mesh = mesh_of(as_pair(pair, "plot_contact"))
    if is_jammed(pair) or not pair.usable_contact_ratio:
        raise GearlabError(f"There is no contact to plot. {pair.faults[0]}")
    rolling = 100 if speed is None else pitch_line_speed(pair, speed)
    # The contact moves along the line of action as a string would unwind from the base circle.
    millimetres_a_degree = math.radians(pair.base_diameters[0] / 2)
    start, end = (pair.module * each / millimetres_a_degree for each in mesh.usable)
    one_tooth = 360 / int(pair.teeth[0])
    slope = rolling * sliding_per_millimetre(pair) * millimetres_a_degree

    ax = axes_for(ax, 6.4, 3.6)
    colours = colours_for(ax)
    style_axes(ax)
    others = math.floor(pair.usable_contact_ratio)
    for number in range(-others, others + 1):
        offset = number * one_tooth
        first, last = max(start, start + offset), min(end, end + offset)
        angles = sorted({first, last, min(max(offset, first), last)})
        style = (
            {"color": colours["muted"], "linestyle": "--"} if number else {"color": colours["ink"]}
        )
        label = {0: "this pair", 1: "the pairs ahead and behind"}.get(number)
        ax.plot(angles, [slope * abs(at - offset) for at in angles], label=label, **style)  # type: ignore[arg-type]
    for left, right, count in _bands(start, end, one_tooth):
        is_most = count > 1 and count > pair.usable_contact_ratio
        ax.axvspan(left, right, color=colours["good-soft"], alpha=0.7 * is_most, linewidth=0)
        is_wide = right - left > (end - start) / 8
        text = words.counted(count, "pair") if is_wide else str(count)
        ax.text(
            (left + right) / 2,
            0.97,
            text,
            ha="center",
            va="top",
            transform=ax.get_xaxis_transform(),
        )
    ax.set(
        xlim=(start, end),
        ylim=(0, 1.2 * slope * max(abs(start), abs(end)) or 1),
        xlabel="turn of the driver (degrees from the pitch point)",
        ylabel="sliding (% of rolling speed)" if speed is None else "sliding (m/s)",
    )
    if others:
        ax.legend(loc="upper center", bbox_to_anchor=(0.5, -0.17), ncols=2, frameon=False)
    lasts = words.rounded(end - start, 3)
    set_title(ax, f"Contact lasts {lasts}°. The contact ratio is {pair.usable_contact_ratio:.2f}.")
    return ax


def _bands(start: float, end: float, one_tooth: float) -> Iterator[tuple[float, float, int]]:
    """Yield each stretch of one pair's contact, with the number of pairs that then touch."""
    shifts = [number * one_tooth for number in range(math.floor((end - start) / one_tooth) + 1)]
    changes = sorted({*(start + each for each in shifts), *(end - each for each in shifts)})
    for left, right in pairwise(changes):
        middle = (left + right) / 2
        yield left, right, 1 + int((middle - start) // one_tooth + (end - middle) // one_tooth)
