"""The SVG markup of a scene, for still pictures and for live widgets."""

import math
import re
from collections.abc import Iterable, Mapping
from fractions import Fraction
from functools import lru_cache
from html import escape
from itertools import groupby, pairwise

from gearlab.common.points import Point
from gearlab.drawing.core.dark_theme import with_dark_theme
from gearlab.drawing.core.drawn_teeth import outline, tooth
from gearlab.drawing.core.palette import LIGHT, THEMED
from gearlab.drawing.core.scene import (
    Circle,
    Clip,
    GearShape,
    Group,
    GrowingLine,
    Image,
    Label,
    Line,
    MovingDashes,
    Paint,
    Pose,
    PoseCycle,
    Scene,
    Shape,
    labels_in,
)
from gearlab.drawing.core.viewport import SMALLEST_TEXT

MAX_ANIMATED_SPEED = Fraction(10**200)  # Well within a float's range.
_FONT = "system-ui, -apple-system, 'Segoe UI', 'DejaVu Sans', sans-serif"
_NOT_XML = re.compile("[\x00-\x1f\ud800-\udfff\ufffe\uffff]")


def still_svg(scene: Scene) -> str:
    """Return a picture that stands alone, on its own background, and follows a dark theme."""
    return with_dark_theme(light_svg(scene))


def light_svg(scene: Scene) -> str:
    """Return a picture that stands alone, on a light background in any theme.

    Inside a page it shrinks to fit, but only as far as its text can be read.
    """
    box = scene.box
    smallest = min((label.size for label in labels_in(scene.parts)), default=math.inf)
    min_width = math.ceil(box.width * SMALLEST_TEXT / smallest)
    size = f'{_size_attributes(scene)} style="min-width:{min_width}px;max-width:100%;height:auto"'
    paper = _element(
        "rect",
        x=box.left,
        y=box.top,
        width=box.width,
        height=box.height,
        rx=10,
        fill=LIGHT["paper"],
    )
    return _document(scene, size, paper + _SvgWriter(LIGHT, live=False).parts(scene.parts))


def live_svg(scene: Scene, parts_recur: bool = False) -> list[str]:
    """Return a picture for a widget: it follows the theme, and says how fast each group turns.

    It comes as an empty <svg> and then each part, so that only those that change need be sent. Each
    gear comes as one tooth, which the page repeats. If `parts_recur` from one scene to the next, each
    is written only once.
    """
    parts = map(_cached_live_part if parts_recur else _live_part, scene.parts)
    return [_document(scene, f'class="gl-scene" {_size_attributes(scene)}', ""), *parts]


def _live_part(part: Shape) -> str:
    return f"<g>{_SvgWriter(THEMED, live=True).parts([part])}</g>"


_cached_live_part = lru_cache(maxsize=256)(_live_part)


def themed_svg(scene: Scene) -> str:
    """Return a picture for a widget, in one piece, in which nothing moves."""
    return _document(
        scene, _size_attributes(scene), _SvgWriter(THEMED, live=False).parts(scene.parts)
    )


def looping_svg(scene: Scene, pace: float) -> str:
    """Return a picture that a style sheet can turn, with no script, at `pace` turns a second.

    Each group that turns has the class "turning", and its --period and --way.
    """
    writer = _SvgWriter(THEMED, live=False, pace=pace)
    return _document(scene, _size_attributes(scene), writer.parts(scene.parts))


def animation_rate(speed: Fraction) -> float:
    """Return a speed for the page to animate. One beyond a float's range is a blur anyway."""
    return float(max(-MAX_ANIMATED_SPEED, min(speed, MAX_ANIMATED_SPEED)))


def _size_attributes(scene: Scene) -> str:
    return f'width="{_number(scene.box.width)}" height="{_number(scene.box.height)}"'


def _document(scene: Scene, attributes: str, body: str) -> str:
    box = scene.box
    view = " ".join(map(_number, (box.left, box.top, box.width, box.height)))
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="{view}" {attributes} role="img"'
        f' aria-label="{_escape(scene.description)}" font-family="{_FONT}"'
        f' stroke-linejoin="round" stroke-linecap="round">{body}</svg>'
    )


def _escape(text: str) -> str:
    return escape(_NOT_XML.sub(" ", text))


def _number(value: float, places: int = 2) -> str:
    return f"{round(value, places) + 0.0:.12g}"  # Adding zero turns -0 into 0.


def _element(tag: str, body: str = "", **attributes: str | float | None) -> str:
    """Return an element. An attribute's name has "-" for "_", and one that is None is left out."""
    written = ""
    for key, value in attributes.items():
        if value is not None:
            text = _escape(value) if isinstance(value, str) else _number(value)
            written += f' {key.strip("_").replace("_", "-")}="{text}"'
    return f"<{tag}{written}>{body}</{tag}>" if body else f"<{tag}{written}/>"


def _polyline(points: Iterable[Point]) -> str:
    return "M" + " ".join(f"{_number(x)} {_number(y)}" for x, y in points)


@lru_cache(maxsize=256)
def _gear_path(teeth: int, module: float, rim: float | None, depth: float) -> str:
    grid = 10 if module > 3 else 100
    edge = outline(teeth, rim is not None, depth)
    scale = module * grid
    points = [(round(x * scale), round(y * scale)) for x, y in edge]
    # Steps between rounded points are short to write, and gather no error.
    steps = " ".join(
        [f"{(x - x0) / grid} {(y - y0) / grid}" for (x0, y0), (x, y) in pairwise([(0, 0), *points])]
    )
    path = f"m{steps}z".replace(" -", "-").replace(" 0.", " .").replace("-0.", "-.")
    if rim is None:
        return path
    radius = _number(rim)
    half_circle = f"A{radius} {radius} 0 1 0"
    return f"{path}M{radius} 0{half_circle} -{radius} 0{half_circle} {radius} 0"


@lru_cache(maxsize=256)
def _tooth_points(teeth: int, internal: bool, depth: float) -> str:
    """Return a tooth's radii in modules, each with its angle in pitches."""
    edge = tooth(teeth, internal, depth)
    return " ".join(f"{radius:.3f} {angle * teeth / math.tau:.3f}" for radius, angle in edge)


def _css_transform(pose: Pose, turns: bool) -> str:
    """Return a pose as separate functions, since a browser cannot interpolate singular matrices."""
    rotation = f"rotate({_number(360 * pose.angle)}deg)" if turns else ""
    return (
        f"translate({_number(pose.x)}px,{_number(pose.y)}px){rotation}"
        f"skewY({_number(math.atan2(pose.shear, pose.scale_x), 3)}rad)"
        f"scale({_number(pose.scale_x, 3)},{_number(pose.scale_y, 3)})"
    )


def _open_line_paint(part: Shape) -> Paint | None:
    return part.paint if isinstance(part, Line) and not part.paint.fill else None


class _SvgWriter:
    """A writer of shapes as SVG elements.

    If `live`, they have the data attributes by which a widget animates them. With `fixed_strokes`,
    lines keep their width when they are scaled. With a `pace`, groups say how long a turn takes.
    """

    def __init__(
        self, colours: Mapping[str, str], live: bool, fixed_strokes: bool = False, pace: float = 0
    ) -> None:
        self._pace = pace
        self._colours = colours
        self._live = live
        self._fixed_strokes = fixed_strokes

    def parts(self, parts: Iterable[Shape]) -> str:
        """Return the elements. A run of open lines with one paint becomes one path, which draws faster."""
        written: list[str] = []
        for paint, run in groupby(parts, _open_line_paint):
            if paint:
                path = "".join(_polyline(line.points) for line in run if isinstance(line, Line))
                written.append(_element("path", d=path, style=self._style(paint)))
            else:
                written += map(self._part, run)
        return "".join(written)

    def _part(self, part: Shape) -> str:
        match part:
            case GearShape(teeth, module, paint, rim, depth) if self._live:
                return _element(
                    "path",
                    data_teeth=teeth,
                    data_module=_number(module, 5),
                    data_tooth=_tooth_points(teeth, rim is not None, depth),
                    data_rim=rim,
                    fill_rule="evenodd",
                    style=self._style(paint),
                )
            case GearShape(teeth, module, paint, rim, depth):
                path = _gear_path(teeth, module, rim, depth)
                return f'<path d="{path}" fill-rule="evenodd" style="{self._style(paint)}"/>'
            case Circle((x, y), radius, paint):
                return _element("circle", cx=x, cy=y, r=radius, style=self._style(paint))
            case Line(points, paint):
                return _element("path", d=f"{_polyline(points)}Z", style=self._style(paint))
            case Label():
                return self._label(part)
            case Group():
                return self._group(part)
            case MovingDashes():
                return self._moving_dashes(part)
            case PoseCycle():
                return self._pose_cycle(part)
            case GrowingLine():
                return self._growing_line(part)
            case Clip(box, inner):
                sides = {"x": box.left, "y": box.top, "width": box.width, "height": box.height}
                view = " ".join(map(_number, sides.values()))
                return _element("svg", self.parts(inner), viewBox=view, **sides)
            case Image(box, url):
                return _element(
                    "image", href=url, x=box.left, y=box.top, width=box.width, height=box.height
                )

    def _style(self, paint: Paint) -> str:
        style = f"fill:{self._colours[paint.fill] if paint.fill else 'none'}"
        if paint.opacity < 1:
            style += f";fill-opacity:{paint.opacity}"
        if paint.stroke:
            style += f";stroke:{self._colours[paint.stroke]};stroke-width:{_number(paint.width)}"
        if paint.dashed:
            style += f";stroke-dasharray:{_number(3 * paint.width)}"
        if self._fixed_strokes and paint.stroke:
            style += ";vector-effect:non-scaling-stroke"
        return style

    def _label(self, label: Label) -> str:
        text = _element(
            "text",
            _escape(label.text),
            x=label.at[0],
            y=label.at[1] + 0.35 * label.size,
            font_size=label.size,
            font_weight="600" if label.bold else None,
            text_anchor=label.anchor,
            paint_order="stroke" if label.halo else None,
            style=self._style(Paint(label.colour, "paper" if label.halo else None, 3)),
        )
        if not label.border:
            return text
        box = label.box
        style = self._style(Paint("paper", label.border, 1.2))
        frame = _element(
            "rect", x=box.left, y=box.top, width=box.width, height=box.height, rx=7, style=style
        )
        return frame + text

    def _group(self, group: Group) -> str:
        body = self.parts(group.parts)
        degrees = _number(360 * group.angle, 3)
        if self._live and group.role:  # As a style, so that a change of angle can be eased.
            body = _element("g", body, class_=f"gl-{group.role}", style=f"rotate:{degrees}deg")
        elif group.angle:
            body = _element("g", body, transform=f"rotate({degrees})")
        if self._live and group.speed is not None:
            body = _element("g", body, data_speed=repr(animation_rate(group.speed)))
        if self._pace and group.speed:
            period = _number(1 / abs(self._pace * group.speed), 4)
            way = "normal" if group.speed > 0 else "reverse"
            body = _element("g", body, class_="turning", style=f"--period:{period}s;--way:{way}")
        if group.at == (0, 0) and group.name is None:
            return body
        move = f"translate({_number(group.at[0])} {_number(group.at[1])})"
        return _element("g", body, transform=move, data_member=group.name)

    def _moving_dashes(self, dashes: MovingDashes) -> str:
        points, paint, period, dash, first, speed = dashes
        pattern = f"stroke-dasharray:{_number(dash, 4)} {_number(period - dash, 4)}"
        offsets = [_number(period - first, 3), _number(-first, 3)]
        style = f"{self._style(paint)};{pattern};stroke-dashoffset:{offsets[0]}"
        keyframes = [f"{offset}px" for offset in offsets]
        animation = self._animation("strokeDashoffset", keyframes, speed, repeats=1)
        return _element("path", d=_polyline(points), style=style, **animation)

    def _pose_cycle(self, cycle: PoseCycle) -> str:
        parts, poses, speed, repeats, times = cycle
        if not (self._live or poses[0].scale_y):
            return ""
        is_scaled = self._fixed_strokes or not all(pose.keeps_size for pose in poses)
        body = _SvgWriter(self._colours, self._live, fixed_strokes=is_scaled).parts(parts)
        x, y, scale_x, shear, scale_y, _ = (_number(value, 4) for value in poses[0])
        matrix = f"matrix({scale_x} {shear} 0 {scale_y} {x} {y})"
        if poses[0].angle:
            matrix = f"rotate({_number(360 * poses[0].angle)} {x} {y}){matrix}"
        turns = any(pose.angle for pose in poses)
        keyframes = [_css_transform(pose, turns) for pose in poses]
        animation = self._animation("transform", keyframes, speed, repeats)
        if animation and times:
            animation["data_times"] = " ".join(_number(time, 4) for time in times)
        return _element("g", body, transform=matrix, **animation)

    def _growing_line(self, line: GrowingLine) -> str:
        length = sum(math.dist(*segment) for segment in pairwise(line.points))
        # With nothing drawn, its one dash is set further back, or its round end would show.
        offsets = [
            f"{_number(length * (1 - share if share else 1.1), 1)}px" for share in line.shares
        ]
        pattern = f"stroke-dasharray:{_number(length)} {_number(2 * length)}"
        style = f"{self._style(line.paint)};{pattern};stroke-dashoffset:{offsets[0]}"
        animation = self._animation("strokeDashoffset", offsets, line.speed, repeats=0)
        return _element("path", d=_polyline(line.points), style=style, **animation)

    def _animation(
        self, css_property: str, keyframes: list[str], speed: Fraction, repeats: int
    ) -> dict[str, str]:
        """Return the attributes that have the page take a property through some keyframes."""
        if not (self._live and speed):
            return {}
        attributes = {
            "data_speed": repr(animation_rate(speed)),
            "data_frames": ";".join([css_property, *keyframes]),
        }
        if repeats:
            attributes["data_beats"] = str(repeats)
        return attributes
