"""The picture of a train, as a matplotlib figure."""

from __future__ import annotations

from typing import Literal

from matplotlib.axes import Axes

from gearlab.drawing.choose_view import read_projection, train_picture
from gearlab.drawing.core.caption import with_caption
from gearlab.drawing.core.viewport import DESKTOP, PHONE, Viewport
from gearlab.drawing.train_view import TrainView
from gearlab.model.motion import Motion, as_motion
from gearlab.model.train import Train
from gearlab.model.transmission.transmission import Transmission
from gearlab.plots.axes import axes_for
from gearlab.plots.figure import ThemedFigure
from gearlab.plots.scene_artists import draw_scene

_PIXELS_PER_INCH = 96


def plot_train(
    motion: Motion | Train | Transmission,
    ax: Axes | None = None,
    *,
    view: Literal["plan", "side"] | None = None,
) -> Axes:
    """Draw the gears, each coloured and marked by the way it turns.

    Clockwise is blue, and counterclockwise is orange. A train that cannot be drawn to scale is drawn
    as a schematic, and a caption says why.

    Args:
        motion: A `Motion`, or a `Train`, which is solved with its driver at 1. A `Transmission` is
            drawn at rest, with nothing engaged.
        ax: The matplotlib Axes to draw on. By default, a new figure is made.
        view: "plan" to look along the axles, or "side" to draw it as books draw a gearbox. By default it
            is the side for a transmission, for gears that share an axis and turn apart, and for
            planetary sets that would hide each other.

    Returns:
        The Axes. Save the picture with `ax.figure.savefig("train.svg")`.

    Examples:
        >>> import gearlab as gl
        >>> import matplotlib.pyplot as plt
        >>> ax = gl.plot_train(gl.simple_train(12, 36))
        >>> sorted(label.get_text() for label in ax.texts)
        ['12', '36', 'A', 'B', 'driver', 'target']
        >>> plt.close(ax.figure)  # In a notebook, leave this out to see the plot.
    """
    projection = read_projection(view)
    if isinstance(motion, Transmission):
        train_view = TrainView.at_rest(motion)
    else:
        train_view = TrainView.of(as_motion(motion, "plot_train"))
    viewport = DESKTOP
    if isinstance(ax, Axes) and ax.figure:
        width, height = (side * _PIXELS_PER_INCH / ax.figure.dpi for side in ax.bbox.size)
        viewport = Viewport(max(width, PHONE.width), max(height, PHONE.width))
    scene, note = train_picture(train_view, viewport=viewport, projection=projection)
    scene = with_caption(scene, note, viewport=viewport)
    ax = axes_for(ax, scene.box.width / _PIXELS_PER_INCH, scene.box.height / _PIXELS_PER_INCH)
    if isinstance(ax.figure, ThemedFigure):
        ax.figure.description = scene.description
    draw_scene(ax, scene)
    return ax
