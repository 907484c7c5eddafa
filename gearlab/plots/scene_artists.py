"""The matplotlib artists for a scene's shapes."""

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

from gearlab.drawing.core.drawn_teeth import outline
from gearlab.drawing.core.primitives import rectangle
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
    Scene,
    Shape,
)
from gearlab.plots.axes import LITERAL_TEXT, colours_for


def draw_scene(ax: Axes, scene: Scene) -> None:
    """Fill an Axes with a scene, as it is before anything has moved."""
    box = scene.box
    _draw_parts(ax, scene.parts, Affine2D())
    ax.set(xlim=(box.left, box.right), ylim=(box.bottom, box.top), aspect="equal")
    ax.set_axis_off()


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


def _draw_parts(
    ax: Axes, parts: Iterable[Shape], transform: Affine2D, clip: Path | None = None
) -> None:
    for part in parts:
        match part:
            case Group(inner, at, angle):
                local = Affine2D().rotate(math.tau * angle).translate(*at)
                _draw_parts(ax, inner, _compose(transform, local), clip)
            case PoseCycle(inner, (Pose(x, y, scale_x, shear, scale_y, angle), *_)) if scale_y:
                local = Affine2D.from_values(scale_x, shear, 0, scale_y, 0, 0)
                local.rotate(math.tau * angle).translate(x, y)
                _draw_parts(ax, inner, _compose(transform, local), clip)
            case Clip(box, inner):
                corners = rectangle(box, Paint()).points
                window = Path([*corners, corners[0]], closed=True)
                _draw_parts(ax, inner, transform, window.transformed(transform))
            case MovingDashes():
                _add_patch(ax, _dashes_path(part).transformed(transform), part.paint, clip)
            case GearShape(teeth, module, paint, rim, depth):
                edge = [(x * module, y * module) for x, y in outline(teeth, rim is not None, depth)]
                path = Path([*edge[::-1], edge[-1]], closed=True)
                whole = Path.make_compound_path(Path.circle(radius=rim), path) if rim else path
                _add_patch(ax, whole.transformed(transform), paint, clip)
            case Circle(centre, radius, paint):
                _add_patch(ax, Path.circle(centre, radius).transformed(transform), paint, clip)
            case Line(points, paint):
                path = Path([*points, points[0]], closed=True) if paint.fill else Path(points)
                _add_patch(ax, path.transformed(transform), paint, clip)
            case Label():
                _add_text(ax, part, transform)


def _compose(transform: Affine2D, local: Affine2D) -> Affine2D:
    return Affine2D(transform.get_matrix() @ local.get_matrix())


def _dashes_path(dashes: MovingDashes) -> Path:
    """Return each dash as a straight piece. matplotlib's own dashes would not scale with the scene."""
    xs, ys = np.transpose(dashes.points)
    along = np.concatenate([[0], np.cumsum(np.hypot(np.diff(xs), np.diff(ys)))])
    starts = np.arange(dashes.first - dashes.period, along[-1], dashes.period)
    ends = np.ravel(
        [(start, start + dashes.dash + 0.01) for start in starts if start + dashes.dash >= 0]
    )
    points = np.transpose([np.interp(ends, along, xs), np.interp(ends, along, ys)])
    return Path(points, [Path.MOVETO, Path.LINETO] * (len(ends) // 2))


def _add_patch(ax: Axes, path: Path, paint: Paint, clip: Path | None) -> None:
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


def _add_text(ax: Axes, label: Label, transform: Affine2D) -> None:
    x, y = transform.transform((label.at[0], label.at[1] + 0.35 * label.size))
    text = _ScaledText(
        x,
        y,
        label.text,
        color=colours_for(ax)[label.colour],
        fontweight="bold" if label.bold else "normal",
        horizontalalignment="center" if label.anchor == "middle" else "left",
        in_layout=False,
        **LITERAL_TEXT,
    )
    if label.halo:
        text.set_path_effects([withStroke(linewidth=2, foreground=colours_for(ax)["paper"])])
    text.scene_size = label.size
    ax.add_artist(text)
