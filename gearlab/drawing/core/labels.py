"""Finding room for labels, so that none covers another."""

from __future__ import annotations

import math
from collections.abc import Iterable, Iterator, Sequence
from itertools import count, pairwise

from gearlab.common.points import Point
from gearlab.common.step_budget import StepBudget
from gearlab.drawing.core.primitives import between, heading, polar
from gearlab.drawing.core.scene import Box, Circle, Label, Line, Paint, Shape

Obstacle = tuple[Point, float]
Sides = tuple[float, float, float, float]  # A box's, which are quicker to make than the box.
Choice = tuple[float, Box]  # A place for a label, after its cost.

_DIRECTIONS = [0.25 + sign * step / 24 for step in range(13) for sign in (1, -1)][1:-1]
# For each direction: a unit step, and how a box that lies that way is offset, in half sides.
_WAYS = [(*polar(1, d), *(max(-1, min(1, part)) for part in polar(4, d))) for d in _DIRECTIONS]
_STEP = 9
_RINGS = 22
_MOST_STEPS = 4_000_000  # One is about the test of a place against one gear or label.


def discs_over(box: Box) -> list[Obstacle]:
    """Return a row of discs that cover most of a box, for labels to keep off."""
    radius = max(min(box.width, box.height) / 2, 4)
    count = min(math.ceil(max(box.width, box.height) / radius), 16)
    left, top, right, bottom = box.padded(-radius)
    return [
        (between((left, top), (right, bottom), step / count), radius) for step in range(count + 1)
    ]


def _covers(box: Box, points: Iterable[Point]) -> bool:
    left, top, right, bottom = box
    return any(left <= x <= right and top <= y <= bottom for x, y in points)


def _along(start: Point, end: Point) -> list[Point]:
    steps = math.ceil(math.dist(start, end) / _STEP)
    return [between(start, end, step / steps) for step in range(steps)]


def stacked(lines: Sequence[Label], centre: Point) -> list[Label]:
    """Return lines of text one below another, about a centre."""
    y = centre[1] - sum(line.box.height for line in lines) / 2
    placed = []
    for line in lines:
        placed.append(line._replace(at=(centre[0], y + line.box.height / 2)))
        y += line.box.height
    return placed


def _size(lines: Sequence[Label]) -> Box:
    return Box.holding(line.box for line in stacked(lines, (0, 0))).padded(2)


class LabelPlacer:
    """Puts each label as near its subject as it can, off other labels and if possible off gears.

    A label never passes the sides of `within`, and passes its top or bottom only if it must. Once
    the `budget` is spent, a label takes the first place that is free of others.
    """

    def __init__(self, gears: Iterable[Obstacle], within: Box) -> None:
        self._gears = list(gears)
        self._left, self._top, self._right, self._bottom = within
        self.budget = StepBudget(_MOST_STEPS)
        self.taken: list[Box] = []
        self._leaders: list[Point] = []

    def fork(self, gears: Iterable[Obstacle], within: Box) -> LabelPlacer:
        """Return a placer that adds to this one's labels, among other gears."""
        fork = LabelPlacer(gears, within)
        fork.taken, fork._leaders = list(self.taken), list(self._leaders)
        return fork

    def place(self, lines: Sequence[Label], subject: Point, radius: float = 0) -> list[Shape]:
        """Return a block of lines set outside a circle, with a leader to it if it is far off."""
        return self._take(lines, self._search(_size(lines), subject, radius)[1], subject, radius)

    def pin(self, lines: Sequence[Label], spots: Iterable[Point]) -> list[Shape]:
        """Return a block of lines with a leader to a dot, on whichever spot suits it best."""
        spot, *others = spots
        size = _size(lines)
        best = self._search(size, spot, 7)
        for other in others:
            to_beat = best[0] - 1e-3, best[1]
            if (found := self._search(size, other, 7, to_beat))[0] < to_beat[0]:
                best, spot = found, other
        box = best[1]
        return [*self._take(lines, box, spot, 0), Circle(spot, 2.2, Paint("ink"))]

    def avoid(self, points: Sequence[Point]) -> None:
        """Keep labels off a line, where they can be."""
        for start, end in pairwise(points):
            self._leaders += _along(start, end)

    def _search(
        self, size: Box, subject: Point, radius: float, best: Choice | None = None
    ) -> Choice:
        least = best[0] if best else math.inf
        buried = [d for at, reach in self._gears if (d := reach - math.dist(at, subject)) > 0]
        for ring in count():
            if best and (least <= ring * _STEP or ring > _RINGS or self.budget.is_spent):
                break
            away = radius + 2 + ring * _STEP
            # Every place on a ring is at least this deep in the gears that cover the subject.
            if ring * _STEP + 4 * sum(max(depth - away, 0) for depth in buried) >= least:
                continue
            self.budget.spend(len(_WAYS) * (len(self._gears) + len(self.taken)))
            for rank, sides in enumerate(self._ring(size, subject, away)):
                cost = ring * _STEP + 0.3 * rank
                if cost >= least:
                    break
                if sides[1] < self._top or sides[3] > self._bottom:
                    cost += 10_000
                if cost >= least or (cost := cost + 4 * self._depth(*sides)) >= least:
                    continue
                if not any(map((box := Box(*sides)).shared_area, self.taken)):
                    cost += 60 * self._crossings(subject, radius, box)
                    if cost < least:
                        least, best = cost, (cost, box)
        assert best
        return best

    def _take(self, lines: Sequence[Label], box: Box, subject: Point, radius: float) -> list[Shape]:
        self.taken.append(box)
        end = box.padded(-2).nearest(subject)
        leader = []
        if math.dist(end, subject) > radius + _STEP or not radius:
            start = polar(radius, heading(subject, end), subject)
            leader = [Line((start, end), Paint(None, lines[0].plate or "muted", 1.1))]
            self.avoid((start, end))
        halo = self._depth(*box) > 3
        return [*leader, *(line._replace(halo=halo) for line in stacked(lines, box.centre))]

    def _ring(self, size: Box, subject: Point, away: float) -> Iterator[Sides]:
        """Yield boxes that just touch a circle, starting below it."""
        width, height = size.width, size.height
        first, last = self._left, self._right - width
        x, y = subject[0] - width / 2, subject[1] - height / 2
        for step_x, step_y, across, down in _WAYS:
            left, top = (
                x + away * step_x + across * width / 2,
                y + away * step_y + down * height / 2,
            )
            left = first if left < first else last if left > last else left
            yield left, top, left + width, top + height

    def _crossings(self, subject: Point, radius: float, box: Box) -> int:
        """Count the labels that this one's leader would cross, and the leaders it would cover."""
        route = [
            at for at in _along(subject, box.nearest(subject)) if math.dist(at, subject) > radius
        ]
        self.budget.spend(len(route) + len(self._leaders))
        swept = Box.holding([box, Box.around(subject, 0)]).padded(1)
        near = (other for other in self.taken if other.shared_area(swept))
        crossed = sum(_covers(other, route) for other in near if not _covers(other, [subject]))
        return crossed + _covers(box, self._leaders)

    def _depth(self, left: float, top: float, right: float, bottom: float) -> float:
        """Return how far a box reaches into gears."""
        depth = 0.0
        for (x, y), radius in self._gears:
            across = left - x if x < left else x - right if x > right else 0
            down = top - y if y < top else y - bottom if y > bottom else 0
            if (gap := math.hypot(across, down)) < radius:
                depth += radius - gap
        return depth
