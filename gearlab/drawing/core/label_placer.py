"""The placing of labels among gears, so that no label covers another."""

from __future__ import annotations

import math
from collections.abc import Iterable, Iterator, Sequence
from itertools import count, pairwise
from typing import NamedTuple

from gearlab.common.points import Point
from gearlab.common.step_budget import StepBudget
from gearlab.drawing.core.primitives import heading, point_between, polar
from gearlab.drawing.core.scene import Box, Circle, Label, Line, Paint, Shape

Disc = tuple[Point, float]  # A centre and a radius.
_Sides = tuple[float, float, float, float]  # A box's, which are quicker to make than the box.

LEADER_WIDTH = 1.1
_RING_SPACING = 9  # Places are tried in rings round a label's subject.
_MAX_RINGS = 22
_PIN_RADIUS = 7  # How far a pinned label keeps from its dot.
_MAX_STEPS = 4_000_000  # One is about the test of a place against one gear or label.

# The costs of a place, where a pixel of distance from the subject costs 1.
_DIRECTION_COST = 0.3  # For each direction that is preferred to it.
_OVERLAP_COST = 4  # For each pixel that it reaches into a gear.
_CROSSING_COST = 60
_OUT_OF_BOUNDS_COST = 10_000


class _LabelPlace(NamedTuple):
    """A place for a label, and its cost."""

    cost: float
    box: Box


def _direction(angle: float) -> tuple[float, float, float, float]:
    """Return a unit step, and then the offset of a box in that direction, in halves of its sides."""
    offset_x, offset_y = (max(-1, min(part, 1)) for part in polar(4, angle))
    return *polar(1, angle), offset_x, offset_y


# In order of preference: straight down, and then to either side by turns, ending straight up.
_ANGLES = [0.25 + side * step / 24 for step in range(13) for side in (1, -1)][1:-1]
_DIRECTIONS = [_direction(angle) for angle in _ANGLES]


def discs_covering(box: Box) -> list[Disc]:
    """Return a row of discs that cover most of a box, for labels to keep off."""
    radius = max(min(box.width, box.height) / 2, 4)
    steps = min(math.ceil(max(box.width, box.height) / radius), 16)
    left, top, right, bottom = box.padded(-radius)
    centres = (
        point_between((left, top), (right, bottom), step / steps) for step in range(steps + 1)
    )
    return [(centre, radius) for centre in centres]


def stack_lines(lines: Sequence[Label], centre: Point) -> list[Label]:
    """Return lines of text one below another, about a centre."""
    y = centre[1] - sum(line.box.height for line in lines) / 2
    placed = []
    for line in lines:
        placed.append(line._replace(at=(centre[0], y + line.box.height / 2)))
        y += line.box.height
    return placed


class LabelPlacer:
    """A search for each label's place: near its subject, off other labels and if possible off gears.

    A label never passes the sides of `bounds`, and passes its top or bottom only if it must. Once
    the `budget` is spent, a label takes the first place that is free of others.
    """

    def __init__(self, gears: Iterable[Disc], bounds: Box) -> None:
        self._gears = list(gears)
        self._left, self._top, self._right, self._bottom = bounds
        self.budget = StepBudget(_MAX_STEPS)
        self.taken: list[Box] = []
        self._line_points: list[Point] = []  # Along the leaders, and other lines to keep off.

    def place(self, lines: Sequence[Label], subject: Point, radius: float = 0) -> list[Shape]:
        """Return a block of lines set outside a circle, with a leader to it if it is far off."""
        best = self._search(_block_box(lines), subject, radius)
        return self._occupy(lines, best.box, subject, radius)

    def pin(self, lines: Sequence[Label], spots: Iterable[Point]) -> list[Shape]:
        """Return a block of lines with a leader to a dot, on whichever spot suits it best."""
        best_spot, *others = spots
        block = _block_box(lines)
        best = self._search(block, best_spot, _PIN_RADIUS)
        for spot in others:
            to_beat = _LabelPlace(best.cost - 1e-3, best.box)
            found = self._search(block, spot, _PIN_RADIUS, to_beat)
            if found.cost < to_beat.cost:
                best = found
                best_spot = spot
        dot = Circle(best_spot, 2.2, Paint("ink"))
        return [*self._occupy(lines, best.box, best_spot, 0), dot]

    def avoid(self, points: Sequence[Point]) -> None:
        """Keep labels off a line, where they can be."""
        for start, end in pairwise(points):
            self._line_points += _points_along(start, end)

    def _search(
        self, block: Box, subject: Point, radius: float, best: _LabelPlace | None = None
    ) -> _LabelPlace:
        """Return the cheapest place for a block, or `best` if none is cheaper."""
        best_cost = best.cost if best else math.inf
        depths = (gear_radius - math.dist(centre, subject) for centre, gear_radius in self._gears)
        subject_depths = [depth for depth in depths if depth > 0]
        for ring in count():
            ring_cost = ring * _RING_SPACING
            if best and (best_cost <= ring_cost or ring > _MAX_RINGS or self.budget.is_spent):
                break
            distance = radius + 2 + ring * _RING_SPACING
            # Every place on a ring is at least this deep in the gears that cover the subject.
            least_overlap = sum(max(depth - distance, 0) for depth in subject_depths)
            if ring_cost + _OVERLAP_COST * least_overlap >= best_cost:
                continue
            self.budget.spend(len(_DIRECTIONS) * (len(self._gears) + len(self.taken)))
            # The cheap tests come first, and a place is dropped as soon as it costs too much.
            for rank, sides in enumerate(self._ring(block, subject, distance)):
                cost = ring_cost + _DIRECTION_COST * rank
                if cost >= best_cost:
                    break
                _, top, _, bottom = sides
                if top < self._top or bottom > self._bottom:
                    cost += _OUT_OF_BOUNDS_COST
                if cost >= best_cost:
                    continue
                cost += _OVERLAP_COST * self._gear_overlap(*sides)
                if cost >= best_cost:
                    continue
                box = Box(*sides)
                if any(map(box.shared_area, self.taken)):
                    continue
                cost += _CROSSING_COST * self._crossings(subject, radius, box)
                if cost < best_cost:
                    best_cost = cost
                    best = _LabelPlace(cost, box)
        assert best
        return best

    def _occupy(
        self, lines: Sequence[Label], box: Box, subject: Point, radius: float
    ) -> list[Shape]:
        """Mark a box as taken, and return the lines set in it, with any leader."""
        self.taken.append(box)
        end = box.padded(-2).nearest(subject)
        leader = []
        if math.dist(end, subject) > radius + _RING_SPACING or not radius:
            start = polar(radius, heading(subject, end), subject)
            leader = [Line((start, end), Paint(None, lines[0].border or "muted", LEADER_WIDTH))]
            self.avoid((start, end))
        halo = self._gear_overlap(*box) > 3
        return [*leader, *(line._replace(halo=halo) for line in stack_lines(lines, box.centre))]

    def _ring(self, block: Box, subject: Point, distance: float) -> Iterator[_Sides]:
        """Yield boxes that just touch a circle, starting below it."""
        width, height = block.width, block.height
        min_left = self._left
        max_left = self._right - width
        x, y = subject[0] - width / 2, subject[1] - height / 2
        for step_x, step_y, offset_x, offset_y in _DIRECTIONS:
            left = x + distance * step_x + offset_x * width / 2
            top = y + distance * step_y + offset_y * height / 2
            if left < min_left:
                left = min_left
            elif left > max_left:
                left = max_left
            yield left, top, left + width, top + height

    def _crossings(self, subject: Point, radius: float, box: Box) -> int:
        """Count the labels that this one's leader would cross, and one more if it covers a line."""
        points = _points_along(subject, box.nearest(subject))
        leader = [point for point in points if math.dist(point, subject) > radius]
        self.budget.spend(len(leader) + len(self._line_points))
        swept = Box.enclosing([box, Box.around(subject, 0)]).padded(1)
        near = (other for other in self.taken if other.shared_area(swept))
        crossed = sum(_covers(other, leader) for other in near if not _covers(other, [subject]))
        return crossed + 1 if _covers(box, self._line_points) else crossed

    def _gear_overlap(self, left: float, top: float, right: float, bottom: float) -> float:
        """Return how far a box reaches into gears. This is `Box.nearest`, inlined for speed."""
        overlap = 0.0
        for (x, y), radius in self._gears:
            if x < left:
                dx = left - x
            elif x > right:
                dx = x - right
            else:
                dx = 0
            if y < top:
                dy = top - y
            elif y > bottom:
                dy = y - bottom
            else:
                dy = 0
            distance = math.hypot(dx, dy)
            if distance < radius:
                overlap += radius - distance
        return overlap


def _block_box(lines: Sequence[Label]) -> Box:
    """Return the padded box round a block of lines, centred on the origin."""
    return Box.enclosing(line.box for line in stack_lines(lines, (0, 0))).padded(2)


def _covers(box: Box, points: Iterable[Point]) -> bool:
    left, top, right, bottom = box
    return any(left <= x <= right and top <= y <= bottom for x, y in points)


def _points_along(start: Point, end: Point) -> list[Point]:
    steps = math.ceil(math.dist(start, end) / _RING_SPACING)
    return [point_between(start, end, step / steps) for step in range(steps)]
