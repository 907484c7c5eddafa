"""The figure that gearlab draws on, which a notebook shows in its own theme."""

import re
from html import escape
from io import StringIO
from typing import Any

from matplotlib import rc_context
from matplotlib.axes import Axes
from matplotlib.colors import to_hex, to_rgb, to_rgba
from matplotlib.figure import Figure

from gearlab.common.markup import svg_data_url
from gearlab.drawing.core.dark_theme import DARK_FOR_LIGHT, LIGHT_IN_PRINT, with_dark_rules
from gearlab.drawing.core.palette import DARK

# With these, one figure always gives the same text.
_SVG_SETTINGS: dict[Any, Any] = {
    "svg.hashsalt": "gearlab",
    "svg.fonttype": "path",
    "svg.image_inline": True,
}
_NO_METADATA = dict.fromkeys(["Creator", "Date", "Format", "Type"])
_MAX_SVG_LENGTH = 1_000_000
_GREY = re.compile(r"#([0-9a-f]{2})\1\1")


class ThemedFigure(Figure):
    """A figure that also displays as an SVG image with a dark theme. It is saved as any other is."""

    description = ""  # For someone who cannot see it. By default, its titles and its axes' labels.

    def _repr_html_(self) -> str | None:
        svg = self._svg()
        if len(svg) > _MAX_SVG_LENGTH:  # The notebook shows matplotlib's PNG instead.
            return None
        alt = self.description or " ".join(["A plot.", *filter(None, map(_describe, self.axes))])
        return (
            f'{LIGHT_IN_PRINT}<img class="gl-themed gl-plot" src="{svg_data_url(svg)}" alt="{escape(alt)}"'
            ' style="max-width:100%;height:auto;border-radius:10px">'
        )

    def _svg(self) -> str:
        """Return the figure as SVG. One that a user has given another background keeps its colours."""
        *channels, opacity = to_rgba(self.get_facecolor())
        is_white = (min(channels) == 1 or not opacity) and not any(map(is_dark, self.axes))
        file = StringIO()
        with rc_context(_SVG_SETTINGS):
            self.savefig(
                file,
                format="svg",
                bbox_inches="tight",
                facecolor="white" if is_white else "auto",
                transparent=False,
                metadata=_NO_METADATA,
            )
        _, _, rest = " ".join(file.getvalue().split()).partition("<svg")
        svg = f'<svg fill="#000000"{rest}'  # matplotlib leaves a black fill unstated.
        if not is_white:
            return svg
        greys = {grey[0]: _dark_grey(int(grey[1], 16) / 255) for grey in _GREY.finditer(svg)}
        return with_dark_rules(svg, colours=DARK_FOR_LIGHT | greys)


def is_dark(ax: Axes) -> bool:
    """Return whether an Axes has a dark background."""
    *channels, opacity = to_rgba(ax.get_facecolor())
    return opacity > 0 and sum(channels) < 1.5


def _dark_grey(lightness: float) -> str:
    """Return the dark theme's colour for a grey: ink for black, paper for white, or a mixture."""
    ends = zip(to_rgb(DARK["ink"]), to_rgb(DARK["paper"]), strict=True)
    red, green, blue = (ink + lightness * (paper - ink) for ink, paper in ends)
    return to_hex((red, green, blue))


def _describe(ax: Axes) -> str:
    title = ax.get_title("left") or ax.get_title()
    across, up = ax.get_xlabel(), ax.get_ylabel()
    phrases = [title, across and f"Across: {across}", up and f"Up: {up}"]
    return " ".join(f"{' '.join(phrase.split()).rstrip('.')}." for phrase in phrases if phrase)
