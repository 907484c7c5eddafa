"""The levers of a transmission, with a line for each shift."""

from fractions import Fraction
from itertools import cycle

from matplotlib.axes import Axes
from matplotlib.lines import Line2D

from gearlab.common import words
from gearlab.common.errors import GearlabError
from gearlab.drawing.train_view import short
from gearlab.model.analysis.levers import Lever, levers
from gearlab.model.train import axles_of
from gearlab.model.transmission.transmission import Transmission, couplings_of
from gearlab.plots.axes import AS_TEXT, as_float, axes_for, colours_for, entitle, tidy

_MOST_LEVERS = 6
_GAP = 0.45  # Between two levers, each of which is 1 long.
_LETTER = 0.068  # Its width in a place's name, in inches.
_TONES = ("cw", "ccw", "good", "fault", "ink")
_DASHES = ("-", "--", ":", "-.")
_MARKERS = "osD^v<>"


def plot_shifts(box: Transmission, ax: Axes | None, carrier: str | None) -> Axes:
    """Plot each lever, side by side, for one turn of the input."""
    found = list(levers(box.engage(), carrier))
    motions = {name: motion for name in box if not (motion := box[name].solve()).jam}
    if len(found) > _MOST_LEVERS:
        raise GearlabError(
            f"It has {len(found)} levers, too many to show. Choose one with carrier=."
        )
    if not motions:
        raise GearlabError("It has no shift that turns. Plot one combination, as in box.engage(…).")
    ax = axes_for(ax, min(5.2 + 1.4 * len(found), 10), 4.6)
    colours, xs = colours_for(ax), [_spread(lever, index) for index, lever in enumerate(found)]
    tidy(ax, grid="x")
    ax.axhline(0, color=colours["muted"], linewidth=0.9)
    styles = zip(cycle(_TONES), (dash for dash in cycle(_DASHES) for _ in _TONES), cycle(_MARKERS))
    handles: list[Line2D] = []
    for motion, (tone, dash, marker) in zip(motions.values(), styles, strict=False):
        across, up = [], []
        for places in xs:
            for x, members in places.items():
                if members[0] in motion.speeds:
                    across.append(x)
                    up.append(as_float(motion.speeds[members[0]]))
            across.append(float("nan"))  # The line breaks between levers.
            up.append(float("nan"))
        # Each is thinner than the last, so that two can be seen where they run together.
        width = 1.2 + 2.4 * (1 - (len(handles) + 1) / len(motions))
        handles += ax.plot(
            across,
            up,
            dash,
            color=colours[tone],
            linewidth=width,
            marker=marker,
            markersize=3 + 1.2 * width,
        )
    legend = ax.legend(
        handles,
        [""] * len(handles),
        title="shift",
        loc="upper left",
        bbox_to_anchor=(1, 1),
        frameon=False,
        ncols=1 + len(handles) // 13,
    )
    for text, name in zip(legend.get_texts(), motions, strict=True):
        text.set(text=short(name, 12), **AS_TEXT)
    _name_places(ax, box, xs)
    ax.set_ylabel(
        f"turns for one of {short(words.the(box.train.driver))}", fontsize="small", **AS_TEXT
    )
    joined = (
        "Each shift is a straight line"
        if len(found) == 1
        else "Each shift is a straight line on every lever"
    )
    entitle(ax, f"{joined}, through 0 where a brake holds and 1 where the input drives.")
    return ax


def _spread(lever: Lever, index: int) -> dict[float, list[str]]:
    """Return a lever's places, stretched to a length of 1 and moved along to its own part of the plot."""
    left, length = min(lever), max(lever) - min(lever) or Fraction(1)
    return {index * (1 + _GAP) + float((at - left) / length): names for at, names in lever.items()}


def _name_places(ax: Axes, box: Transmission, xs: list[dict[float, list[str]]]) -> None:
    """Name the members at each place. Below them go what else is on their shaft, and what holds it."""
    body, train = axles_of(box.train).body, box.train
    places = {x: members for lever in xs for x, members in lever.items()}
    shown = [train.driver, train.target, *(member for each in places.values() for member in each)]
    brakes = {each.name: each.members[0] for each in couplings_of(box) if each.is_brake}
    assert ax.figure
    letter = _LETTER * (max(places) or 1) / (0.75 * ax.bbox.width / ax.figure.dpi)
    ticks, taken = {}, float("-inf")
    for x, members in places.items():
        shafts = {body[member] for member in members}
        same = dict.fromkeys(m for m in shown if body[m] in shafts and m not in members)
        holds = [name for name, member in brakes.items() if body[member] in shafts]
        holds += ["held"] if any(body[member] in shafts for member in train.held) else []
        said = [
            ", ".join(members),
            *(f"={m}" for m in same),
            " ".join(f"⊥{name}" for name in holds),
        ]
        lines = [short(line, 14) for line in said if line]
        half = letter * max(map(len, lines)) / 2
        is_lower = x - half < taken  # It would touch the last, so it stands below that.
        ticks[x], taken = (
            "\n".join(["", "", "", *lines] if is_lower else lines),
            taken if is_lower else x + half,
        )
    ax.set_xticks(list(ticks), list(ticks.values()), fontsize="small", **AS_TEXT)
    ax.set_xlabel("place on the lever (= is on the same shaft, and ⊥ is a brake)", fontsize="small")
