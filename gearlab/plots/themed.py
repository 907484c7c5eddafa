"""The speed plot as SVG that takes its colours from the widget that it is in."""

import io
import re

from matplotlib import style
from matplotlib.figure import Figure

from gearlab.drawing.palette import LIGHT, THEMED
from gearlab.model.train import Motion
from gearlab.plots.speeds import draw_speeds

_INKED = "text.color", "axes.labelcolor", "axes.edgecolor", "xtick.color", "ytick.color"
_STYLE = dict.fromkeys(_INKED, LIGHT["ink"]) | {
    "axes.facecolor": LIGHT["paper"],
    "figure.facecolor": LIGHT["paper"],
    "svg.fonttype": "none",
}
_VARIABLES = {LIGHT[name]: THEMED[name] for name in LIGHT}


def themed_speeds(motion: Motion, width: int, height: int, unit: str) -> str:
    """Return the plot for a space of this size, in pixels."""
    with style.context(_STYLE, after_reset=True):
        figure = Figure((width / 96, height / 96), layout="constrained")
        ax = draw_speeds(motion, figure.subplots(), unit)
        ax.set_title("", loc="left")
        if width < 480:
            ax.set_xlabel("")
            if legend := ax.get_legend():
                legend.remove()
        figure.savefig(output := io.StringIO(), format="svg")
    # Inside a page, the style sheet that matplotlib writes would apply to everything.
    svg = re.sub(r"\A.*?(?=<svg)|<(style|metadata).*?</\1>", "", output.getvalue(), flags=re.DOTALL)
    return re.sub(r"(?:(?<=fill: )|(?<=stroke: ))#\w{6}", lambda m: _VARIABLES.get(m[0], m[0]), svg)
