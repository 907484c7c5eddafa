"""A train's scene, drawn on matplotlib Axes."""

import math
from collections.abc import Iterable

import numpy as np
from matplotlib.axes import Axes
from matplotlib.backend_bases import RendererBase
from matplotlib.colors import to_rgba
from matplotlib.patches import PathPatch
from matplotlib.path import Path
from matplotlib.patheffects import withStroke
from matplotlib.text import Text
from matplotlib.transforms import Affine2D

from gearlab.drawing.core.involute import outline
from gearlab.drawing.core.primitives import captioned, oblong
from gearlab.drawing.core.scene import (
    Circle,
    Clip,
    GearShape,
    Group,
    Label,
    Line,
    MovingDashes,
    Paint,
    Pose,
    PoseCycle,
    Shape,
)
from gearlab.drawing.core.viewport import DESKTOP, PHONE, Viewport
from gearlab.drawing.train_picture import picture, read_view
from gearlab.drawing.train_view import TrainView
from gearlab.model.motion import Motion, as_motion
from gearlab.model.train import Train
from gearlab.model.transmission.transmission import Transmission
from gearlab.plots.axes import AS_TEXT, axes_for, colours_for

_PIXELS_PER_INCH = 96


def plot_train(
    motion: Motion | Train | Transmission, ax: Axes | None = None, *, view: str | None = None
) -> Axes:
    """Draw the gears, each coloured and marked by the way it turns, and return the Axes.

    The `view` is "plan", along the axles, or "side". By default it is the one that hides less.
    """
    chosen, viewport = read_view(view), DESKTOP
    train_view = (
        TrainView.at_rest(motion)
        if isinstance(motion, Transmission)
        else TrainView.of(as_motion(motion, "plot_train"))
    )
    if isinstance(ax, Axes) and ax.figure:
        across, down = (side * _PIXELS_PER_INCH / ax.figure.dpi for side in ax.bbox.size)
        viewport = Viewport(max(across, PHONE.width), max(down, PHONE.width))
    scene = captioned(*picture(train_view, viewport=viewport, projection=chosen), viewport=viewport)
    box = scene.box
    ax = axes_for(ax, box.width / _PIXELS_PER_INCH, box.height / _PIXELS_PER_INCH)
    _draw(ax, scene.parts, Affine2D())
    ax.set(xlim=(box.left, box.right), ylim=(box.bottom, box.top), aspect="equal")
    ax.set_axis_off()
    return ax


def _points_per_unit(ax: Axes | None) -> float:
    assert ax
    assert ax.figure
    return float(abs(ax.transData.get_matrix()[0, 0]) * 72 / ax.figure.dpi)


class _ScaledText(Text):
    """Text that is sized in the scene's units, so that labels stay apart on Axes of any size."""

    scene_size = 1.0

    def draw(self, renderer: RendererBase) -> None:
        self.set_fontsize(max(1, self.scene_size * _points_per_unit(self.axes)))  # type: ignore[arg-type]
        super().draw(renderer)


class _ScaledPatch(PathPatch):
    """A shape whose line is as wide, for its size, as in the scene."""

    scene_width = 1.0

    def draw(self, renderer: RendererBase) -> None:
        self.set_linewidth(self.scene_width * _points_per_unit(self.axes))  # type: ignore[arg-type]
        super().draw(renderer)


def _draw(ax: Axes, parts: Iterable[Shape], place: Affine2D, clip: Path | None = None) -> None:
    for part in parts:
        match part:
            case Group(inner, at, angle):
                _draw(
                    ax,
                    inner,
                    _within(place, Affine2D().rotate(math.tau * angle).translate(*at)),
                    clip,
                )
            case PoseCycle(inner, (Pose(x, y, wide, shear, tall), *_)) if tall:
                _draw(
                    ax,
                    inner,
                    _within(place, Affine2D.from_values(wide, shear, 0, tall, x, y)),
                    clip,
                )
            case Clip(box, inner):
                corners = oblong(box, Paint()).points
                _draw(
                    ax, inner, place, Path([*corners, corners[0]], closed=True).transformed(place)
                )
            case MovingDashes():
                _shape(ax, _dashes(part).transformed(place), part.paint, clip)
            case GearShape(teeth, module, paint, rim, depth):
                edge = [(x * module, y * module) for x, y in outline(teeth, rim is not None, depth)]
                path = Path([*edge[::-1], edge[-1]], closed=True)
                whole = Path.make_compound_path(Path.circle(radius=rim), path) if rim else path
                _shape(ax, whole.transformed(place), paint, clip)
            case Circle(centre, radius, paint):
                _shape(ax, Path.circle(centre, radius).transformed(place), paint, clip)
            case Line(points, paint):
                path = Path([*points, points[0]], closed=True) if paint.fill else Path(points)
                _shape(ax, path.transformed(place), paint, clip)
            case Label():
                _label(ax, part, place)


def _within(place: Affine2D, local: Affine2D) -> Affine2D:
    return Affine2D(place.get_matrix() @ local.get_matrix())


def _dashes(marks: MovingDashes) -> Path:
    """Return each dash as a straight piece. matplotlib's own dashes would not scale with the scene."""
    xs, ys = np.transpose(marks.points)
    along = np.concatenate([[0], np.cumsum(np.hypot(np.diff(xs), np.diff(ys)))])
    starts = np.arange(marks.first - marks.period, along[-1], marks.period)
    ends = np.ravel(
        [(start, start + marks.dash + 0.01) for start in starts if start + marks.dash >= 0]
    )
    points = np.transpose([np.interp(ends, along, xs), np.interp(ends, along, ys)])
    return Path(points, [Path.MOVETO, Path.LINETO] * (len(ends) // 2))


def _shape(ax: Axes, path: Path, paint: Paint, clip: Path | None) -> None:
    colours = colours_for(ax)
    shape = _ScaledPatch(
        path,
        facecolor=to_rgba(colours[paint.fill], paint.opacity) if paint.fill else "none",
        edgecolor=colours[paint.stroke] if paint.stroke else "none",
        linestyle=(0, (3, 3)) if paint.dashed else "solid",
        capstyle="round",
        joinstyle="round",
    )
    shape.scene_width = paint.width
    ax.add_artist(shape)
    if clip:
        shape.set_clip_path(clip, ax.transData)


def _label(ax: Axes, label: Label, place: Affine2D) -> None:
    x, y = place.transform((label.at[0], label.at[1] + 0.35 * label.size))
    text = _ScaledText(
        x,
        y,
        label.text,
        color=colours_for(ax)[label.colour],
        fontweight="bold" if label.bold else "normal",
        horizontalalignment="center" if label.anchor == "middle" else "left",
        in_layout=False,
        **AS_TEXT,
    )
    if label.halo:
        text.set_path_effects([withStroke(linewidth=2, foreground=colours_for(ax)["paper"])])
    text.scene_size = label.size
    ax.add_artist(text)
