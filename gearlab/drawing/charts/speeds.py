"""The explorer's small plot of each member's speed. It is a scene, so it needs no matplotlib."""

import math
from collections.abc import Callable, Iterator, Mapping
from fractions import Fraction

from gearlab.common import words
from gearlab.common.points import Point
from gearlab.drawing.core import primitives
from gearlab.drawing.core.scene import Box, Circle, Label, Line, Paint, Scene, Shape, text_width
from gearlab.drawing.core.viewport import SMALLEST_TEXT
from gearlab.drawing.train_view import TrainView, short
from gearlab.model.analysis.flow import flow_of
from gearlab.model.motion import Motion
from gearlab.model.speeds.roles import NO_LABELS, MachineLabels

WIDEST_LINEAR = 40  # The greatest ratio of speeds that a linear axis still shows.
_LINE = 15  # The height of a line of text.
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
    speeds, demand = view.speeds, view.demand
    scale, is_logarithmic = _scale([*speeds.values(), *([demand.speed] if demand else [])])
    area = Box(14, 2 * _LINE + 8, width, height - 3 * _LINE - 11)
    pitch = area.width / len(links)
    columns = {member: area.left + pitch * (index + 0.5) for index, member in enumerate(links)}

    def point(member: str, speed: Fraction) -> Point:
        return columns[member], area.centre[1] - scale(speed) * area.height / 2

    points = {member: point(member, speeds[member]) for member in links if member in speeds}
    note = ", on a logarithmic scale" if is_logarithmic else ", but it jams" if view.jam else ""
    shapes: list[Shape] = [
        Label((0, _LINE / 2 + 1), f"Speed in {unit}{note}", 12, "muted", anchor="start"),
        Label((5, area.centre[1]), "0", SMALLEST_TEXT, "muted"),
        Line(((area.left, area.centre[1]), (width, area.centre[1])), Paint(None, "line", 1.5)),
    ]
    for member, link in links.items():
        if link and member in points and link.source in points:
            paint = _STROKES.get(link.by.stroke, Paint(None, "muted", 1.4))
            shapes.append(Line((points[link.source], points[member]), paint))
    shapes += [Circle(at, 5, Paint(view.tone(member))) for member, at in points.items()]
    if demand and demand.source in points:
        asked = point(demand.member, demand.speed)
        shapes += [Line((points[demand.source], asked), Paint(None, "fault", 1.6, True))]
        shapes += [primitives.cross(asked)]
    shapes += _clear_of_each_other(_labels(view, columns, points, area, unit), 0, width)
    said = (f"{member} {words.speed(speed, unit)}" for member, speed in motion.speeds.items())
    description = f"Plot of speeds in {unit}: {words.listed(said, most=30) or 'jammed'}."
    return Scene(Box(0, 0, width, height), tuple(shapes), description)


def speed_label(speed: Fraction | None, unit: str | None, longest: int, figures: int = 4) -> str:
    """Return a speed as either plot writes it: in full, unless that is over `longest` characters."""
    if speed is None:
        return "?"
    exact = words.speed(speed, unit)
    return exact if len(exact) <= longest else f"≈{words.rounded(speed, figures)}"


def _scale(speeds: list[Fraction]) -> tuple[Callable[[Fraction], float], bool]:
    """Return what takes a speed to a height from −1 to 1, and whether that is logarithmic."""
    sizes = [abs(speed) for speed in speeds if speed] or [Fraction(1)]
    least, most = min(sizes), max(sizes)
    if most <= WIDEST_LINEAR * least:
        return lambda speed: float(speed / most), False
    return lambda speed: math.asinh(2 * speed / least) / math.asinh(2 * most / least), True


def _labels(
    view: TrainView, columns: Mapping[str, float], points: Mapping[str, Point], area: Box, unit: str
) -> Iterator[Label]:
    """Yield each member's name and size, and then the speeds, with the driver's and the target's first."""
    pitch = area.width / len(columns)
    # Names that have no room side by side take turns in two rows, the second in place of the sizes.
    is_crowded = any(text_width(short(m, 5), SMALLEST_TEXT) + _GAP > pitch for m in columns)
    viewport, top = (2 * pitch if is_crowded else pitch) - _GAP, area.bottom + 2 * _LINE + 2
    for index, (member, x) in enumerate(columns.items()):
        cuts = (short(member, most) for most in range(22, 1, -1))
        name = next((cut for cut in cuts if text_width(cut, SMALLEST_TEXT) <= viewport), member[0])
        yield Label((x, top + (_LINE + 1) * (is_crowded and index % 2)), name, SMALLEST_TEXT)
        if not is_crowded and (size := view.teeth(member).partition(" ")[0]):
            yield Label((x, top + _LINE + 1), size, SMALLEST_TEXT, "muted")
    for member in sorted(columns, key=lambda each: each not in (view.driver, view.target)):
        speed = view.speeds.get(member)
        _, y = points.get(member, area.centre)
        y += _LINE if speed and speed < 0 else -_LINE
        text = speed_label(speed, unit, longest=7, figures=3)
        yield Label((columns[member], y), text, 12, view.tone(member), bold=True, halo=True)


def _clear_of_each_other(labels: Iterator[Label], left: float, right: float) -> list[Label]:
    """Return labels moved inside two edges, without any that would lie on an earlier one."""
    kept: list[Label] = []
    for label in labels:
        (x, y), half = label.at, label.box.width / 2
        moved = label._replace(at=(min(max(x, left + half), right - half), y))
        if not any(moved.box.shared_area(other.box) for other in kept):
            kept.append(moved)
    return kept
