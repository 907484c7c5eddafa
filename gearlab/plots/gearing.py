"""The chart of road speed in each gear, as cyclists and drivers draw it."""

from __future__ import annotations

import math
from fractions import Fraction

from matplotlib.axes import Axes
from matplotlib.ticker import FixedLocator, NullLocator

from gearlab.common import units, words
from gearlab.common.errors import GearlabError, quoted
from gearlab.common.numbers import Number
from gearlab.common.pi import PI
from gearlab.common.quantities import Quantity
from gearlab.drawing.core.text import truncate_name
from gearlab.gallery.machine import Machine
from gearlab.model.derailleur import (
    Derailleur,
    gears_of,
    read_turning_speed,
    read_wheel,
    road_speed,
)
from gearlab.model.joints.reducer import read_reduction
from gearlab.model.joints.wheel import Wheel
from gearlab.model.train import axles_of, mechanism_of
from gearlab.model.transmission.shift_table import forward_shifts
from gearlab.model.transmission.transmission import Transmission
from gearlab.plots.axes import LITERAL_TEXT, axes_for, colours_for, set_title, style_axes

_CHAINRING = "chainring"
_ROUND_SPEEDS = (1, 1.5, 2, 3, 4, 5, 6, 8)  # Times any power of ten.


def plot_gearing(
    gearing: Derailleur | Transmission | Machine,
    speed: Number,
    ax: Axes | None = None,
    *,
    wheel: Number | Wheel | None = None,
    final_drive: Number = 1,
    unit: str = "km/h",
) -> Axes:
    """Plot the road speed in each gear of a bicycle or a gearbox.

    A derailleur gets a row for each chainring, on a logarithmic scale: equal gaps are equal steps, and
    gears that lie one above another overlap. A gearbox gets a line for each shift, of road speed
    against engine speed, and shows how far the engine drops at each change up.

    Args:
        gearing: A `gl.Derailleur`, a `gl.Transmission`, or a gearbox from `gl.gallery`.
        speed: The cadence, or the engine's top speed. A bare number is in rpm.
        ax: The matplotlib Axes to draw on. By default, a new figure is made. A second bicycle goes
            above one that is there.
        wheel: A gearbox's tyre, such as "205/55R16", or its diameter. It is not needed if a wheel is
            fixed to the output.
        final_drive: Any further reduction between a gearbox and its wheel, such as 4.1.
        unit: That of the road speed, such as "mph".

    Returns:
        The Axes. Save the plot with `ax.figure.savefig("gearing.png")`.

    Examples:
        >>> import gearlab as gl
        >>> import matplotlib.pyplot as plt
        >>> ax = gl.plot_gearing(gl.Derailleur([50, 34], [11, 15, 21, 28, 34]), "90 rpm")
        >>> ax.get_title("left")
        'At 90 rpm: from 11.5 to 52.3 km/h, a range of 455%.'
        >>> plt.close(ax.figure)  # In a notebook, leave this out to see the plot.
    """
    turning = read_turning_speed(speed, "The speed")
    unit = units.read_unit(unit, "The road speed", ["linear speed"]).name
    subject = gearing.transmission if isinstance(gearing, Machine) else gearing
    if isinstance(subject, Derailleur):
        if wheel is not None or final_drive != 1:
            raise GearlabError(
                "A derailleur has its own wheel, so leave out wheel= and final_drive=."
            )
        return _plot_derailleur(subject, turning, unit, ax)
    if not isinstance(subject, Transmission):
        raise GearlabError(
            f"plot_gearing takes a gl.Derailleur, or a gearbox that shifts, not {quoted(gearing)}."
        )
    diameter = _own_wheel(subject) if wheel is None else read_wheel(wheel)
    metres = PI * diameter.size / abs(read_reduction(final_drive))
    return _plot_gearbox(subject, metres, turning, unit, ax)


def _plot_derailleur(bike: Derailleur, cadence: Quantity, unit: str, ax: Axes | None) -> Axes:
    ax = axes_for(ax, 6.4, 1.5 + 0.75 * len(bike.chainrings))
    earlier = [line for line in ax.lines if line.get_gid() == _CHAINRING]
    xlabel = f"speed ({unit}), with each sprocket's teeth"
    if earlier and ax.get_xlabel() != xlabel:
        raise GearlabError(f"The bicycle on these Axes is not in {unit}. Give both the same unit=.")
    colour = colours_for(ax)["ccw" if earlier else "cw"]
    style_axes(ax, grid="x")
    gears = gears_of(bike)
    speeds = {gear: road_speed(gear.metres, cadence, unit) for gear in gears}
    for row, chainring in enumerate(reversed(bike.chainrings), len(earlier)):
        own = [gear for gear in gears if gear.chainring == chainring]
        ax.plot(
            [speeds[gear] for gear in own],
            [row] * len(own),
            "o-",
            color=colour,
            gid=_CHAINRING,
            label=str(chainring),
        )
        for gear in own:
            ax.annotate(
                str(gear.sprocket),
                (speeds[gear], row),
                (0, 7),
                textcoords="offset points",
                ha="center",
            )
    lines = [line for line in ax.lines if line.get_gid() == _CHAINRING]
    rows = len(lines)
    low, high = ax.dataLim.intervalx
    powers = range(math.floor(math.log10(low)) - 1, math.ceil(math.log10(high)) + 1)
    ax.set(xscale="log", xlim=(low / 1.12, high * 1.12), ylim=(-0.5, rows - 0.3))
    ax.set(xlabel=xlabel, ylabel="chainring")
    ax.set_yticks(range(rows), [str(line.get_label()) for line in lines])
    ax.xaxis.set_major_locator(
        FixedLocator([each * 10**n for n in powers for each in _ROUND_SPEEDS])
    )
    ax.xaxis.set_major_formatter("{x:g}")
    ax.xaxis.set_minor_locator(NullLocator())
    span = f"from {words.rounded(low, 3)} to {words.rounded(high, 3)} {unit}"
    alone = f"At {cadence}: {span}, a range of {high / low:.0%}."
    set_title(ax, "The first bicycle is at the bottom." if earlier else alone)
    return ax


def _own_wheel(box: Transmission) -> Quantity:
    mechanism, body = mechanism_of(box.train), axles_of(box.train).body
    for member in mechanism.output_rims:
        if member in mechanism.diameters and body[member] == body[mechanism.target]:
            return mechanism.diameters[member]
    raise GearlabError('A road speed needs a wheel, as in wheel="205/55R16".')


def _plot_gearbox(
    box: Transmission, metres: Fraction, top: Quantity, unit: str, ax: Axes | None
) -> Axes:
    """Plot a gearbox whose output covers so many metres in a turn."""
    motions = {name: box[name].solve() for name in box}
    target = box.train.target
    ratios = {name: each.speed_ratio for name, each in motions.items() if each.speeds.get(target)}
    if not ratios:
        raise GearlabError("None of this gearbox's shifts drives its output.")
    speeds = {
        name: road_speed(float(metres * abs(ratio)), top, unit) for name, ratio in ratios.items()
    }
    forward = sorted(forward_shifts(ratios), key=speeds.__getitem__)
    ax = axes_for(ax, 6.4, 4.2)
    colours = colours_for(ax)
    style_axes(ax)
    limit, fastest = float(top.number), max(speeds.values())
    label_height = -fastest
    for name in sorted(speeds, key=speeds.__getitem__):
        tone = colours["cw" if name in forward else "ccw"]
        ax.plot(
            [0, limit],
            [0, speeds[name]],
            "-" if name in forward else "--",
            color=tone,
            linewidth=1.2,
        )
        label_height = max(speeds[name], label_height + fastest / 20)
        text = f"{truncate_name(name, 12)}: {words.rounded(speeds[name], 3)}"
        ax.text(1.015 * limit, label_height, text, va="center", color=tone, **LITERAL_TEXT)
    path = [(0.0, 0.0)]
    for name in forward:
        path += [(limit * path[-1][1] / speeds[name], path[-1][1]), (limit, speeds[name])]
    ax.plot(
        *zip(*path, strict=True), color=colours["ink"], linewidth=2, label=f"changing up at {top}"
    )
    ax.set(xlim=(0, limit), ylim=(0, 1.03 * max(fastest, label_height)))
    ax.set(xlabel=f"engine speed ({top.unit.name})", ylabel=f"road speed ({unit})")
    ax.legend(loc="upper left", frameon=False)
    low, high = (words.rounded(speeds[name], 3) for name in (forward[0], forward[-1]))
    set_title(ax, f"At {top}: from {low} to {high} {unit}.")
    return ax
