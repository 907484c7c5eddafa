"""The explorer's small plot of each member's speed. It is a scene, so it needs no matplotlib."""

import math
from collections.abc import Callable, Iterator, Mapping
from fractions import Fraction

from gearlab.common import words
from gearlab.common.points import Point
from gearlab.drawing.core import primitives
from gearlab.drawing.core.scene import Box, Circle, Label, Line, Paint, Scene, Shape
from gearlab.drawing.core.text import text_width, truncate_name, truncate_to_width
from gearlab.drawing.core.viewport import SMALLEST_TEXT
from gearlab.drawing.train_view import TrainView
from gearlab.model.analysis.flow import flow_of
from gearlab.model.motion import Motion
from gearlab.model.speeds.roles import NO_LABELS, MachineLabels

MAX_LINEAR_RATIO = 40  # The greatest ratio of speeds that a linear axis still shows.
_LINE_HEIGHT = 15
_GAP = 4  # Between two names.
_STROKES = {
    "thick": Paint(None, "ink", 4),
    "dashed": Paint(None, "muted", 1.4, dashed=True),
    "gold": Paint(None, "gold", 2.6),
}


def speed_plot(
    motion: Motion, width: float, height: float, unit: str, labels: MachineLabels = NO_LABELS
) -> Scene:
    """Return each member's signed speed, in order from the driver. A thick line is a shaft."""
    view = TrainView.of(motion, labels)
    links = flow_of(motion.train, view.source)
    speeds = view.speeds
    conflict = view.conflict
    plotted = list(speeds.values())
    if conflict:
        plotted.append(conflict.speed)
    scale, is_logarithmic = _vertical_scale(plotted)
    area = Box(14, 2 * _LINE_HEIGHT + 8, width, height - 3 * _LINE_HEIGHT - 11)
    column_width = area.width / len(links)
    columns = {
        member: area.left + column_width * (index + 0.5) for index, member in enumerate(links)
    }

    def point(member: str, speed: Fraction) -> Point:
        return columns[member], area.centre[1] - scale(speed) * area.height / 2

    points = {member: point(member, speeds[member]) for member in links if member in speeds}
    title = f"Speed in {unit}"
    if is_logarithmic:
        title += ", on a logarithmic scale"
    elif view.jam:
        title += ", but it jams"
    shapes: list[Shape] = [
        Label((0, _LINE_HEIGHT / 2 + 1), title, 12, "muted", anchor="start"),
        Label((5, area.centre[1]), "0", SMALLEST_TEXT, "muted"),
        Line(((area.left, area.centre[1]), (width, area.centre[1])), Paint(None, "line", 1.5)),
    ]
    for member, link in links.items():
        if link and member in points and link.source in points:
            paint = _STROKES.get(link.by.stroke, Paint(None, "muted", 1.4))
            shapes.append(Line((points[link.source], points[member]), paint))
    shapes += [Circle(at, 5, Paint(view.tone(member))) for member, at in points.items()]
    if conflict and conflict.source in points:
        second_speed = point(conflict.member, conflict.speed)
        dashed = Paint(None, "fault", 1.6, dashed=True)
        shapes.append(Line((points[conflict.source], second_speed), dashed))
        shapes.append(primitives.cross(second_speed))
    texts = [
        *_column_labels(view, columns, area),
        *_speed_labels(view, columns, points, area, unit),
    ]
    shapes += _without_overlaps(texts, 0, width)
    phrases = (f"{member} {words.speed(speed, unit)}" for member, speed in motion.speeds.items())
    description = f"Plot of speeds in {unit}: {words.listed(phrases, most=30) or 'jammed'}."
    return Scene(Box(0, 0, width, height), tuple(shapes), description)


def speed_label(speed: Fraction | None, unit: str | None, longest: int, figures: int = 4) -> str:
    """Return a speed as either plot writes it: in full, unless that is over `longest` characters."""
    if speed is None:
        return "?"
    exact = words.speed(speed, unit)
    return exact if len(exact) <= longest else f"≈{words.rounded(speed, figures)}"


def _vertical_scale(speeds: list[Fraction]) -> tuple[Callable[[Fraction], float], bool]:
    """Return what takes a speed to a height from −1 to 1, and whether that is logarithmic."""
    sizes = [abs(speed) for speed in speeds if speed] or [Fraction(1)]
    least, most = min(sizes), max(sizes)
    if most <= MAX_LINEAR_RATIO * least:
        return lambda speed: float(speed / most), False
    return lambda speed: math.asinh(2 * speed / least) / math.asinh(2 * most / least), True


def _column_labels(view: TrainView, columns: Mapping[str, float], area: Box) -> Iterator[Label]:
    """Yield each member's name, with its size below.

    Names that do not fit side by side alternate between the two rows, and the sizes are left out.
    """
    column_width = area.width / len(columns)
    is_crowded = any(
        text_width(truncate_name(member, 5), SMALLEST_TEXT) + _GAP > column_width
        for member in columns
    )
    name_width = (2 * column_width if is_crowded else column_width) - _GAP
    first_row = area.bottom + 2 * _LINE_HEIGHT + 2
    second_row = first_row + _LINE_HEIGHT + 1
    for index, (member, x) in enumerate(columns.items()):
        name = truncate_to_width(member, name_width, SMALLEST_TEXT, bold=False)
        if text_width(name, SMALLEST_TEXT) > name_width:
            name = member[0]
        yield Label((x, second_row if is_crowded and index % 2 else first_row), name, SMALLEST_TEXT)
        size, _, _unit = view.size_text(member).partition(" ")
        if size and not is_crowded:
            yield Label((x, second_row), size, SMALLEST_TEXT, "muted")


def _speed_labels(
    view: TrainView, columns: Mapping[str, float], points: Mapping[str, Point], area: Box, unit: str
) -> Iterator[Label]:
    """Yield each member's speed. The driver's and the target's come first, so that they are kept."""
    for member in sorted(columns, key=lambda each: each not in (view.driver, view.target)):
        speed = view.speeds.get(member)
        _, y = points.get(member, area.centre)
        y += _LINE_HEIGHT if speed and speed < 0 else -_LINE_HEIGHT
        text = speed_label(speed, unit, longest=7, figures=3)
        yield Label((columns[member], y), text, 12, view.tone(member), bold=True, halo=True)


def _without_overlaps(labels: list[Label], left: float, right: float) -> list[Label]:
    """Return labels moved inside two edges, without any that would lie on an earlier one."""
    kept: list[Label] = []
    for label in labels:
        x, y = label.at
        half = label.box.width / 2
        moved = label._replace(at=(min(max(x, left + half), right - half), y))
        if not any(moved.box.shared_area(other.box) for other in kept):
            kept.append(moved)
    return kept
