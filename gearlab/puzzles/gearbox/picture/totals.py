"""The totals of a level with a goal, each on or beside its line, and clear of every gear."""

import math
from collections.abc import Mapping, Sequence
from itertools import product

from gearlab.common.points import Point
from gearlab.drawing.core import primitives
from gearlab.drawing.core.label_placer import Disc
from gearlab.drawing.core.scene import Box, Label, Line, Paint, Shape
from gearlab.puzzles.gearbox.spans import MeshSpan

# Steps along a span's line and across it, in pixels, with the nearest first.
_STEPS = sorted(
    product((0, 5, -5, 10, -10, 18, -18, 30, -30, 48, -48, 72, -72), range(-120, 121, 4)),
    key=lambda step: 1.5 * abs(step[0]) + abs(step[1]),
)
_ON_THE_LINE = 10  # A total that is further from its line has a leader.


def span_line(span: MeshSpan, centres: Mapping[str, Point], is_kept_apart: bool) -> Line:
    """Return the line between two places: solid if their gears may mesh, and dashed if not."""
    paint = Paint(None, "fault", 1.2, dashed=True) if is_kept_apart else Paint(None, "good", 1.4)
    return Line((centres[span.a], centres[span.b]), paint)


def total_shapes(
    span: MeshSpan,
    is_kept_apart: bool,
    discs: Mapping[str, Disc],
    others: Sequence[MeshSpan],
    taken: list[Box],
    bounds: Box,
) -> list[Shape]:
    """Return a span's total, with any leader, and add its box to those that are `taken`.

    `discs` has what is at each place: a gear, or an empty socket. Off its own line, a total keeps off
    those of the `others`, to which it might seem to belong.
    """
    (start, start_radius), (end, end_radius) = discs[span.a], discs[span.b]
    length = math.dist(start, end)
    share = (length + start_radius - end_radius) / (2 * length)  # Midway between their edges.
    anchor = primitives.point_between(start, end, min(max(share, 0.2), 0.8))
    tone = "fault" if is_kept_apart else "good"
    text = f"<{span.total}" if is_kept_apart else str(span.total)
    label = Label(anchor, text, 12, tone, bold=True, border=tone)

    half_width, half_height = label.box.width / 2, label.box.height / 2
    run, rise = (end[0] - start[0]) / length, (end[1] - start[1]) / length
    inner = Box.around(
        bounds.centre, bounds.width / 2 - half_width, bounds.height / 2 - half_height
    )
    near = sorted(discs.values(), key=lambda disc: math.dist(disc[0], anchor) - disc[1])
    lines = [(discs[other.a][0], discs[other.b][0]) for other in others if other != span]

    def is_free(at: Point, is_off_the_line: bool) -> bool:
        box = Box.around(at, half_width, half_height)
        return (
            all(math.dist(box.nearest(centre), centre) >= radius for centre, radius in near)
            and inner.nearest(at) == at
            and not any(map(box.shared_area, taken))
            and not (
                is_off_the_line and any(_distance(at, *line) < half_width + 3 for line in lines)
            )
        )

    for along, across in _STEPS:
        at = anchor[0] + along * run - across * rise, anchor[1] + along * rise + across * run
        if is_free(at, is_off_the_line=across != 0):
            label = label._replace(at=at)
            break
    taken.append(label.box.padded(1))
    if math.dist(label.at, anchor) <= _ON_THE_LINE:
        return [label]
    return [Line((anchor, label.at), Paint(None, tone, 1)), label]


def _distance(point: Point, start: Point, end: Point) -> float:
    """Return the distance from a point to the line between two others."""
    along = (complex(*point) - complex(*start)) / (complex(*end) - complex(*start))
    return math.dist(point, primitives.point_between(start, end, min(max(along.real, 0), 1)))
