"""The trace of the driven gear's speed, as a few teeth pass."""

from collections.abc import Iterator
from fractions import Fraction
from itertools import groupby

from gearlab.drawing.core.primitives import rectangle
from gearlab.drawing.core.scene import Box, Group, Label, Line, Paint, Pose, Scene, Shape
from gearlab.drawing.teeth.keyframes import moving
from gearlab.drawing.teeth.turning import clock_through_a_cycle
from gearlab.geometry.teeth.action import STEPS, ToothAction

_HEIGHT = 112
_RANGES = (0.2, 0.5, 1)  # Either side of the steady speed.
_TEXT = 11


def speed_range(action: ToothAction) -> tuple[float, float]:
    """Return the driven gear's least and greatest speed, as shares of its average."""
    speeds = [moment.speed for moment in action.moments]
    return min(speeds), max(speeds)


def speed_trace(action: ToothAction | None, teeth: int, width: float, description: str) -> Scene:
    """Return the trace for so many teeth, with a clock of 0 in the middle. With no `action`, it is empty."""
    plot = Box(42, 24, width - 4, _HEIGHT - 22)
    furthest = max(abs(speed - 1) for speed in speed_range(action)) if action else 0
    limit = next((each for each in _RANGES if each >= furthest), _RANGES[-1])

    def y_of(speed: float) -> float:
        return plot.centre[1] - max(-1, min((speed - 1) / limit, 1)) * plot.height / 2

    parts: list[Shape] = [
        Label((2, 10), "Speed of the driven gear", 12, bold=True, anchor="start"),
        rectangle(plot, Paint("panel")),
        *(_axis_label(speed, y_of(speed)) for speed in (1 - limit, 1, 1 + limit)),
    ]
    if action:
        half = teeth * STEPS // 2
        moments = [action.moments[step % STEPS] for step in range(-half, half + 1)]
        xs = [plot.left + plot.width * step / (2 * half) for step in range(2 * half + 1)]
        points = [(x, round(y_of(moment.speed), 1)) for x, moment in zip(xs, moments, strict=True)]
        flat_runs = (list(run) for _, run in groupby(points, lambda point: point[1]))
        corners = dict.fromkeys(point for run in flat_runs for point in (run[0], run[-1]))
        parts.append(Group(tuple(_shading(xs, [len(each.contacts) > 1 for each in moments], plot))))
        parts.append(Line(tuple(corners), Paint(None, "ink", 2)))
        cursor = Line(((0, plot.top - 2), (0, plot.bottom + 2)), Paint(None, "gold", 2))
        clock = clock_through_a_cycle(teeth, STEPS)
        places = [
            None if at is None else Pose(plot.centre[0] + plot.width * at / teeth) for at in clock
        ]
        parts.append(moving([cursor], places, Fraction(1, teeth)))
    key = Box.around((plot.left + 6, _HEIGHT - 9), 6, 5)
    parts.append(rectangle(key, Paint("good-soft")))
    parts.append(
        Label(
            (key.right + 5, _HEIGHT - 9), "two pairs or more touch", _TEXT, "muted", anchor="start"
        )
    )
    return Scene(Box(0, 0, width, _HEIGHT), tuple(parts), description)


def _axis_label(speed: float, y: float) -> Label:
    return Label((20, y), f"{speed:.0%}", _TEXT, "muted")


def _shading(xs: list[float], is_shared: list[bool], plot: Box) -> Iterator[Shape]:
    for shared, run in groupby(zip(xs, is_shared, strict=True), lambda each: each[1]):
        ends = [x for x, _ in run]
        if shared:
            yield rectangle(Box(ends[0], plot.top, ends[-1], plot.bottom), Paint("good-soft"))
