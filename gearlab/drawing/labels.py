"""Finding room for labels, so that none covers another."""

from __future__ import annotations

import math
from collections.abc import Iterable, Iterator, Sequence
from itertools import count, pairwise

from gearlab.common.budget import Budget
from gearlab.drawing.parts import between, heading, polar
from gearlab.drawing.scene import Box, Circle, Label, Line, Paint, Part, Point

Disc = tuple[Point, float]
Choice = tuple[float, Box]  # A place for a label, after its cost.

_DIRECTIONS = [0.25 + sign * step / 24 for step in range(13) for sign in (1, -1)][1:-1]
_STEP = 9
_RINGS = 22
_MOST_STEPS = 4_000_000  # One is about the test of a place against one gear or label.


def _nearest(box: Box, point: Point) -> Point:
    (x, y), (left, top, right, bottom) = point, box
    return (
        left if x < left else right if x > right else x,
        top if y < top else bottom if y > bottom else y,
    )


def _covers(box: Box, points: Iterable[Point]) -> bool:
    left, top, right, bottom = box
    return any(left <= x <= right and top <= y <= bottom for x, y in points)


def _along(start: Point, end: Point) -> list[Point]:
    steps = math.ceil(math.dist(start, end) / _STEP)
    return [between(start, end, step / steps) for step in range(steps)]


def _stacked(lines: Sequence[Label], centre: Point) -> list[Label]:
    y = centre[1] - sum(line.box.height for line in lines) / 2
    stacked = []
    for line in lines:
        stacked.append(line._replace(at=(centre[0], y + line.box.height / 2)))
        y += line.box.height
    return stacked


class Placer:
    """Puts each label as near its subject as it can, off other labels and if possible off gears.

    A label never passes the sides of `within`, and passes its top or bottom only if it must. Once
    the `budget` is spent, a label takes the first place that is free of others.
    """

    def __init__(self, gears: Iterable[Disc], within: Box | None = None) -> None:
        self._gears, self._within = list(gears), within
        self.budget = Budget(_MOST_STEPS)
        self.taken: list[Box] = []
        self._leaders: list[Point] = []

    def fork(self, gears: Iterable[Disc], within: Box) -> Placer:
        """Return a placer that adds to this one's labels, among other gears."""
        fork = Placer(gears, within)
        fork.taken, fork._leaders = list(self.taken), list(self._leaders)
        return fork

    def place(self, lines: Sequence[Label], subject: Point, radius: float = 0) -> list[Part]:
        """Return a block of lines set outside a circle, with a leader to it if it is far off."""
        return self._take(lines, self._search(lines, subject, radius)[1], subject, radius)

    def pin(self, lines: Sequence[Label], spots: Iterable[Point]) -> list[Part]:
        """Return a block of lines with a leader to a dot, on whichever spot suits it best."""
        spot, *others = spots
        best = self._search(lines, spot, 7)
        for other in others:
            to_beat = best[0] - 1e-3, best[1]
            if (found := self._search(lines, other, 7, to_beat))[0] < to_beat[0]:
                best, spot = found, other
        box = best[1]
        return [*self._take(lines, box, spot, 0), Circle(spot, 2.2, Paint("ink"))]

    def avoid(self, points: Sequence[Point]) -> None:
        """Keep labels off a line, where they can be."""
        for start, end in pairwise(points):
            self._leaders += _along(start, end)

    def _search(
        self, lines: Sequence[Label], subject: Point, radius: float, best: Choice | None = None
    ) -> Choice:
        size = Box.holding(line.box for line in _stacked(lines, (0, 0))).padded(2)
        for ring in count():
            if best and (best[0] <= ring * _STEP or ring > _RINGS or self.budget.is_spent):
                break
            for rank, box in enumerate(self._ring(size, subject, radius + 2 + ring * _STEP)):
                cost = ring * _STEP + 0.3 * rank
                if best and cost >= best[0]:
                    break
                self.budget.spend(len(self._gears) + len(self.taken))
                cost += self._crowding(box)
                if (not best or cost < best[0]) and not any(map(box.shared_area, self.taken)):
                    cost += 60 * self._crossings(subject, radius, box)
                    best = min(best or (cost, box), (cost, box))
        assert best
        return best

    def _take(self, lines: Sequence[Label], box: Box, subject: Point, radius: float) -> list[Part]:
        self.taken.append(box)
        end = _nearest(box.padded(-2), subject)
        leader = []
        if math.dist(end, subject) > radius + _STEP or not radius:
            start = polar(radius, heading(subject, end), subject)
            leader = [Line((start, end), Paint(None, lines[0].plate or "muted", 1.1))]
            self.avoid((start, end))
        halo = self._depth(box) > 3
        return [*leader, *(line._replace(halo=halo) for line in _stacked(lines, box.centre))]

    def _ring(self, size: Box, subject: Point, away: float) -> Iterator[Box]:
        """Yield boxes that just touch a circle, starting below it."""
        half_width, half_height = size.width / 2, size.height / 2
        for direction in _DIRECTIONS:
            x, y = polar(away, direction, subject)
            across, down = (max(-1, min(1, part)) for part in polar(4, direction))
            x += across * half_width
            if self._within:
                x = max(self._within.left + half_width, min(x, self._within.right - half_width))
            yield Box.around((x, y + down * half_height), half_width, half_height)

    def _crossings(self, subject: Point, radius: float, box: Box) -> int:
        """Count the labels that this one's leader would cross, and the leaders it would cover."""
        route = [
            at for at in _along(subject, _nearest(box, subject)) if math.dist(at, subject) > radius
        ]
        self.budget.spend(len(route) + len(self._leaders))
        swept = Box.holding([box, Box.around(subject, 0)]).padded(1)
        near = (other for other in self.taken if other.shared_area(swept))
        crossed = sum(_covers(other, route) for other in near if not _covers(other, [subject]))
        return crossed + _covers(box, self._leaders)

    def _depth(self, box: Box) -> float:
        """Return how far a box reaches into gears."""
        left, top, right, bottom = box
        return sum(
            max(radius - math.dist((x, y), _nearest(box, (x, y))), 0)
            for (x, y), radius in self._gears
            if left - radius < x < right + radius and top - radius < y < bottom + radius
        )

    def _crowding(self, box: Box) -> float:
        within = self._within or box
        is_outside = max(within.top - box.top, box.bottom - within.bottom) > 1e-6
        return 4 * self._depth(box) + (10_000 if is_outside else 0)
