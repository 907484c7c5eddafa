"""The placing of a side view's labels, among its straight lines."""

import math
from collections.abc import Iterable, Sequence
from itertools import count
from typing import NamedTuple

from gearlab.common.points import Point
from gearlab.drawing.core.scene import Box

_STEP = 9
_TOO_NEAR = 3  # To a gear that the label does not name.

# The costs of a place, where a pixel of distance from the anchor costs 1.
_DETACHED_COST = 12
_ANCHOR_COST = 0.2  # For each anchor that is preferred to its own.
_COVERS_LINE_COST = 110
_MISLEADING_COST = 45  # For each other gear that it, or its leader, could be taken to name.
_LEADER_CROSSES_LABEL_COST = 30
_LEADER_CROSSES_LINE_COST = 6


class LabelAnchor(NamedTuple):
    """A point beside which a label may go, and the direction in which it lies from there."""

    at: Point
    direction: Point


class PlacedLabel(NamedTuple):
    """The place that was found for a label."""

    box: Box
    size_index: int  # Which of the sizes that were offered it has.
    leader: tuple[Point, Point] | None
    is_on_a_line: bool
    side: float  # −1 if it is to the left of its anchor, +1 to the right, and otherwise 0.


class SideLabelPlacer:
    """A search for each label's place: off other labels and, if possible, off `lines`.

    A label never passes the sides of `bounds`.
    """

    def __init__(self, lines: Iterable[Box], bounds: Box) -> None:
        self._lines = list(lines)
        self._bounds = bounds
        self._taken: list[Box] = []

    def place(
        self, sizes: Sequence[Point], anchors: Sequence[LabelAnchor], other_gears: Sequence[Box]
    ) -> PlacedLabel:
        """Return the best place for a label that may have any of some sizes, and mark it as taken."""
        label = self._search(sizes, anchors, other_gears)
        left, top, right, bottom = label.box  # Side by side, two could be read as one.
        self._taken.append(Box(left - 4.5, top - 1.5, right + 4.5, bottom + 1.5))
        if label.leader:
            self._lines.append(Box.spanning(label.leader).padded(0.5))
        return label

    def _search(
        self, sizes: Sequence[Point], anchors: Sequence[LabelAnchor], other_gears: Sequence[Box]
    ) -> PlacedLabel:
        anchors_box = Box.spanning(anchor.at for anchor in anchors)
        reach = max(map(max, sizes)) + 8
        best = None
        best_cost = math.inf
        for distance in count(0, _STEP):
            if best_cost <= distance:
                break
            region = anchors_box.padded(reach + distance)
            lines = [line for line in self._lines if _overlap(line, region)]
            gears = [box.padded(_TOO_NEAR) for box in other_gears if _overlap(box, region)]
            taken = [box for box in self._taken if _overlap(box, region)]
            candidates = [*anchors, *_diagonal_anchors(anchors)] if distance else anchors
            distance_cost = distance + _DETACHED_COST if distance else 0
            for rank, anchor in enumerate(candidates):
                for size_index, size in enumerate(sizes):
                    cost = distance_cost + _ANCHOR_COST * rank + size_index
                    if cost >= best_cost:
                        continue
                    box = self._box(size, anchor, distance)
                    if any(_overlap(box, other) for other in taken):
                        continue
                    covered = _count_overlaps(box, lines)
                    leader = _leader(anchor.at, box)
                    if leader:
                        path = Box.spanning(leader).padded(0.5)
                        cost += _LEADER_CROSSES_LABEL_COST * _count_overlaps(path, taken)
                        cost += _MISLEADING_COST * _count_overlaps(path, other_gears)
                        cost += _LEADER_CROSSES_LINE_COST * _count_overlaps(path, lines)
                    too_near = _count_overlaps(box, gears)
                    cost += _COVERS_LINE_COST * covered + _MISLEADING_COST * too_near
                    cost += max(self._bounds.top - box.top, box.bottom - self._bounds.bottom, 0)
                    if cost < best_cost:
                        best_cost = cost
                        best = PlacedLabel(
                            box, size_index, leader, covered > 0, anchor.direction[0]
                        )
        assert best
        return best

    def _box(self, size: Point, anchor: LabelAnchor, distance: float) -> Box:
        width, height = size
        (x, y), (dx, dy) = anchor
        x += dx * (distance + 2 + width / 2)
        y += dy * (distance + 2 + height / 2)
        x = max(min(x, self._bounds.right - width / 2), self._bounds.left + width / 2)
        return Box(x - width / 2, y - height / 2, x + width / 2, y + height / 2)


def _diagonal_anchors(anchors: Sequence[LabelAnchor]) -> Iterable[LabelAnchor]:
    """Yield the two best anchors again, each pointing diagonally to either side."""
    for at, (dx, dy) in anchors[:2]:
        yield from (LabelAnchor(at, (dx or side, dy or side)) for side in (-1, 1))


def _leader(start: Point, box: Box) -> tuple[Point, Point] | None:
    end = box.nearest(start)
    return (start, end) if abs(end[0] - start[0]) + abs(end[1] - start[1]) > 6 else None


def _overlap(a: Box, b: Box) -> bool:
    return a.left < b.right and b.left < a.right and a.top < b.bottom and b.top < a.bottom


def _count_overlaps(box: Box, others: Iterable[Box]) -> int:
    return sum(_overlap(box, other) for other in others)
