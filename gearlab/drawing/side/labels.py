"""Finding room for the labels of a side view, among its straight lines."""

from collections.abc import Iterable, Sequence
from itertools import count
from typing import NamedTuple

from gearlab.common.points import Point
from gearlab.drawing.core.scene import Box

_STEP = 9
_COVERING = 110  # What it costs to lie on a line, where a pixel of distance costs 1.
_TOO_NEAR, _MISLEADING = 3, 45  # To another gear, and what that costs.


class LabelAnchor(NamedTuple):
    """A point beside which a label may go, and the way to go from it."""

    at: Point
    way: Point


class PlacedLabel(NamedTuple):
    box: Box
    form: int  # Which of the sizes that were offered it has.
    leader: tuple[Point, Point] | None
    is_on_a_line: bool
    side: float  # −1 if it is to the left of its spot, +1 to the right, and otherwise 0.


class SideLabelPlacer:
    """No label touches another, or passes the sides of `within`. They keep off `lines` if they can."""

    def __init__(self, lines: Iterable[Box], within: Box) -> None:
        self._lines, self._within = list(lines), within
        self.taken: list[Box] = []

    def place(
        self, sizes: Sequence[Point], spots: Sequence[LabelAnchor], rivals: Sequence[Box]
    ) -> PlacedLabel:
        """Return the best place for a label that may have any of some sizes.

        `rivals` are the other gears, which it could be taken to name.
        """
        around = Box.spanning(spot.at for spot in spots)
        reach = max(map(max, sizes)) + 8
        best: tuple[float, PlacedLabel] | None = None
        for away in count(0, _STEP):
            if best and best[0] <= away:
                break
            near = around.padded(reach + away)
            lines = [line for line in self._lines if _meet(line, near)]
            others = [box.padded(_TOO_NEAR) for box in rivals if _meet(box, near)]
            taken = [box for box in self.taken if _meet(box, near)]
            for rank, spot in enumerate([*spots, *(_slanted(spots) if away else ())]):
                for form, size in enumerate(sizes):
                    cost = away + (12 if away else 0) + 0.2 * rank + form
                    if best and cost >= best[0]:
                        continue
                    box = self._box(size, spot, away)
                    if any(_meet(box, other) for other in taken):
                        continue
                    covered = sum(_meet(box, line) for line in lines)
                    leader = _leader(spot.at, box)
                    if leader:
                        path = Box.spanning(leader).padded(0.5)
                        cost += sum(30 * _meet(path, other) for other in taken)
                        cost += sum(_MISLEADING * _meet(path, other) for other in rivals)
                        cost += sum(6 * _meet(path, line) for line in lines)
                    cost += _COVERING * covered + _MISLEADING * sum(_meet(box, b) for b in others)
                    cost += max(self._within.top - box.top, box.bottom - self._within.bottom, 0)
                    if not best or cost < best[0]:
                        best = cost, PlacedLabel(box, form, leader, bool(covered), spot.way[0])
        assert best
        left, top, right, bottom = best[1].box  # Side by side, two could be read as one.
        self.taken.append(Box(left - 4.5, top - 1.5, right + 4.5, bottom + 1.5))
        if best[1].leader:
            self._lines.append(Box.spanning(best[1].leader).padded(0.5))
        return best[1]

    def _box(self, size: Point, spot: LabelAnchor, away: float) -> Box:
        (width, height), (x, y), (across, down) = size, *spot
        x += across * (away + 2 + width / 2)
        y += down * (away + 2 + height / 2)
        x = max(min(x, self._within.right - width / 2), self._within.left + width / 2)
        return Box(x - width / 2, y - height / 2, x + width / 2, y + height / 2)


def _slanted(spots: Sequence[LabelAnchor]) -> Iterable[LabelAnchor]:
    for at, (across, down) in spots[:2]:
        yield from (LabelAnchor(at, (across or side, down or side)) for side in (-1, 1))


def _leader(start: Point, box: Box) -> tuple[Point, Point] | None:
    (x, y), end = start, box.nearest(start)
    return (start, end) if abs(end[0] - x) + abs(end[1] - y) > 6 else None


def _meet(a: Box, b: Box) -> bool:
    return a[0] < b[2] and b[0] < a[2] and a[1] < b[3] and b[1] < a[3]
