"""What a level with a goal adds to its board: planes, shafts, totals and a ghost of the goal."""

import math
from collections.abc import Iterable, Iterator, Mapping
from fractions import Fraction
from itertools import pairwise

from gearlab.common import words
from gearlab.common.points import Point
from gearlab.drawing.core import primitives
from gearlab.drawing.core.involute import root_radius
from gearlab.drawing.core.labels import stacked
from gearlab.drawing.core.palette import tone_of
from gearlab.drawing.core.scene import Box, Circle, GearShape, Group, Label, Line, Paint, Shape
from gearlab.drawing.core.viewport import SMALLEST_TEXT, Viewport
from gearlab.puzzles.gearbox.level_spec import DRIVER, TARGET, LevelSpec, planes_of, shafts_of
from gearlab.puzzles.gearbox.messages import spoken, way_and_speed
from gearlab.puzzles.gearbox.picture.board import BoardPicture, name_plate
from gearlab.puzzles.gearbox.picture.planes import GAP
from gearlab.puzzles.gearbox.spans import MeshSpan, spans_of
from gearlab.puzzles.gearbox.verdict import Verdict, diagnosis_of

_GHOST = 26  # Its radius.
_GHOST_TEETH = 12
_HEADING = 18  # The height of a plane's name.
_SMALLEST_HUB = 10
_TEETH_PER_SECOND = 12  # At the fastest mesh, so that a slow target can be seen to move.
_LEFT, _RIGHT = 76, 126  # The columns in which names stand, in a wide room.
_ROW = 40  # The height of a row in which they stand, in a narrow one.
_LEAST_BESIDE = 380  # A room this wide may have the rack beside it, under the goal.
_SIDE, _GOAL_CARD, _RACK_BELOW = 312, 70, 220
_RACK_PLACE = 11  # What a gear's button adds to its width.


class GoalBoardPicture(BoardPicture):
    """Each plane is a panel of its own, and shafts run between them."""

    _halo = 1
    _worth_turning = 0.8

    def __init__(self, level: LevelSpec, viewport: Viewport) -> None:
        assert level.goal
        self._goal, self._planes = level.goal, planes_of(level)
        super().__init__(level, viewport)
        self._totals = {span: self._place_total(span) for span in spans_of(level)}
        self._panels = tuple(self._lay_panels()) if len(set(self._planes.values())) > 1 else ()

    def pace(self, verdict: Verdict) -> float:
        gears, speeds = verdict.train.gears, self._speeds(verdict, tested=True)
        passing = [abs(speed) * gears[name] for name, speed in speeds.items()]
        fastest = max(Fraction(self.level.driver[2]), *passing, abs(self._goal) * _GHOST_TEETH)
        return float(_TEETH_PER_SECOND / fastest)

    def _speeds(self, verdict: Verdict, tested: bool) -> Mapping[str, Fraction]:
        # Gears that collide do not turn, whatever else they mesh with.
        return super()._speeds(verdict, tested and verdict.kind != "collision")

    def _assembled(
        self, bodies: dict[str, Group], fronts: list[Shape], verdict: Verdict, tested: bool
    ) -> list[Shape]:
        runs = tested and verdict.speed_ratio is not None
        speeds, shapes = self._speeds(verdict, tested), list[Shape]([Group(self._panels)])
        unmet = self._still_to_tell(verdict, tested)
        shapes.append(Group(tuple(map(self._span_line, unmet))))
        target = bodies[TARGET]
        hand = _hand(self.module * self.level.target[2] / 2, -0.25 - target.angle, "ink")
        bodies = bodies | {TARGET: target._replace(parts=(*target.parts, *(hand if runs else ())))}
        # A shaft comes out of the face of one gear, and goes into the back of the next.
        for plane in sorted(set(self._planes.values())):
            shapes += [body for name, body in bodies.items() if self._planes[name] == plane]
            shapes.append(Group(tuple(self._shafts_from(plane, speeds))))
        totals = Group(tuple(self._totals[span] for span in unmet))
        return [*shapes, *fronts, totals, self._ghost(runs)]

    def _still_to_tell(self, verdict: Verdict, tested: bool) -> list[MeshSpan]:
        """Return the spans whose totals the player needs, and no fault's label gives."""
        if tested and verdict.speed_ratio:
            return [] if verdict.kind == "valid" else list(self._totals)
        named = [(miss.a, miss.b) for miss in diagnosis_of(verdict).misses] if tested else []
        return [
            span for span in self._totals if (span.a, span.b) not in (*verdict.train.meshes, *named)
        ]

    def _hub_of(self, teeth: int, module: float) -> float:
        return max(min(self.hub, module * root_radius(teeth) - 1), _SMALLEST_HUB)

    def _for_names(self, viewport: Viewport) -> tuple[float, float]:
        # A narrow room's height is only a wish, since the page scrolls.
        return (4, 0) if viewport.is_narrow else (min(_LEFT + _RIGHT, viewport.width / 2), 0)

    def _racked(self, viewport: Viewport) -> float:
        return math.inf  # Eight gears would crowd the board out, so it is the rack that gives way.

    def _rack_module(self, viewport: Viewport) -> float:
        is_beside = viewport.width >= _LEAST_BESIDE
        width, height = (
            (_SIDE, viewport.height - _GOAL_CARD) if is_beside else (viewport.width, _RACK_BELOW)
        )
        module = self.module
        while module > 0.1 and _rack_height(self.level.candidates, module, width - 6) > height:
            module *= 0.97
        return module

    def _place_names(self, frame: Box, viewport: Viewport) -> dict[str, list[Shape]]:
        """Put the driver's name before the gears, and the target's after them, with the ghost."""
        (driver_x, driver_y), (x, y) = self.centres[DRIVER], self.centres[TARGET]
        if viewport.is_narrow:
            edges = Box.around(frame.centre, max(viewport.width - 8, frame.width) / 2)

            def inside(middle: float, width: float) -> float:
                return min(max(middle, edges.left + width / 2), edges.right - width / 2)

            aside = (_RIGHT / 2 + _GHOST + 8) * (1 if x <= frame.centre[0] else -1)
            ghost_x = inside(inside(x, _RIGHT) + aside, 2 * _GHOST + 44)
            spots = {
                DRIVER: (inside(driver_x, _LEFT), frame.top - _ROW / 2),
                TARGET: (inside(ghost_x - aside, _RIGHT), frame.bottom + _ROW / 2),
            }
            self._ghost_at = ghost_x, frame.bottom + _GHOST + 6
        else:
            spots = {
                DRIVER: (frame.left - _LEFT / 2, driver_y),
                TARGET: (frame.right + _RIGHT / 2, y),
            }
            is_low = y > frame.centre[1]
            self._ghost_at = spots[TARGET][0], y + (-_GHOST - 44 if is_low else _GHOST + 26)
        self._placer.taken += [Box.around(self._ghost_at, _GHOST), self._ghost_name().box]
        return {name: self._name_at(name, spot) for name, spot in spots.items()}

    def _name_at(self, name: str, spot: Point) -> list[Shape]:
        lines, centre = stacked(name_plate(name), spot), self.centres[name]
        box = Box.holding(line.box for line in lines)
        end = lines[0].box.padded(3).nearest(centre)
        if end[1] < centre[1] - 20:  # The second line is in the way.
            end = box.nearest(centre)
        radius = primitives.tip_radius(self._largest[name], self.module) + 2
        start = primitives.polar(radius, primitives.heading(centre, end), centre)
        way = [primitives.between(start, end, step / 10) for step in range(11)]
        others = (at for other, at in self.centres.items() if other != name)
        if any(math.dist(at, point) < self.hub + 8 for at in others for point in way):
            return self._placer.place(lines, centre, radius)  # Its line would name another gear.
        self._placer.taken.append(box)
        is_far = math.dist(centre, end) > radius + 12
        return [*([Line((start, end), Paint(None, "muted", 1.1))] if is_far else []), *lines]

    def _describe(self, verdict: Verdict) -> str:
        goal = f"The goal is a target that goes {way_and_speed(self._goal)}."
        shafts = [
            f"{words.listed(map(spoken, each))} share a shaft" for each in shafts_of(self.level)
        ]
        spans = [
            f"{spoken(a)} and {spoken(b)} mesh at {n} teeth in all" for a, b, n in self._totals
        ]
        facts = words.capitalised("; ".join([*shafts, *spans]))
        return f"{super()._describe(verdict)} {goal}" + (f" {facts}." if facts else "")

    def _place_total(self, span: MeshSpan) -> Label:
        """Return a span's total, as near the middle of its line as there is room."""
        ends = self.centres[span.a], self.centres[span.b]
        return self._least_hidden(
            Label(primitives.between(*ends, share), str(span.total), 12, "gold", True, "gold")
            for share in (0.5, 0.4, 0.6, 0.3, 0.7)
        )

    def _span_line(self, span: MeshSpan) -> Line:
        return Line((self.centres[span.a], self.centres[span.b]), Paint(None, "gold", 1, True))

    def _shafts_from(self, plane: int, speeds: Mapping[str, Fraction]) -> Iterator[Line]:
        for shaft in shafts_of(self.level):
            tone = tone_of(next((speeds[name] for name in shaft if name in speeds), None))
            for a, b in pairwise(shaft):
                if self._planes[a] == plane:
                    ends = self.centres[a], self.centres[b]
                    yield Line(ends, Paint(None, tone, 10))
                    yield Line(ends, Paint(None, f"{tone}-soft", 7))

    def _ghost_name(self) -> Label:
        (x, y), text = self._ghost_at, f"Goal {words.fraction(self._goal)}"
        return Label((x, y + _GHOST + 10), text if len(text) < 13 else "Goal", 12, "ink", True)

    def _ghost(self, runs: bool) -> Group:
        tone, module = tone_of(self._goal), _GHOST / primitives.tip_radius(_GHOST_TEETH, 1)
        outline = GearShape(_GHOST_TEETH, module, Paint(f"{tone}-soft", tone, 0.9, True, 0.35))
        hand = _hand(_GHOST - module, -0.25, tone)
        turning = Group((outline, *hand), self._ghost_at, 0, self._goal if runs else None, "goal")
        arrow = primitives.turning_arrow(self._ghost_at, 11, self._goal > 0, tone, 0.25)
        return Group((turning, *arrow, self._ghost_name()))

    def _lay_panels(self) -> Iterator[Shape]:
        """Yield a panel and a name for each plane. The box grows to hold the names."""
        planes = sorted(set(self._planes.values()))
        names = ["Back", "Front"] if planes == [0, 1] else [f"Plane {plane}" for plane in planes]
        if self._is_turned:
            self.box = self.box._replace(top=self.box.top - _HEADING)
        for plane, name in zip(planes, names, strict=True):
            gears = {g: n for g, n in self._largest.items() if self._planes[g] == plane}
            held = Box.holding(Box.around(*disc) for disc in self._discs(gears))
            held = held.padded(self.module * GAP / 2 - 3)
            held = Box(*self.box.nearest(held[:2]), *self.box.nearest(held[2:]))
            if self._is_turned:
                panel = held._replace(top=self.box.top, bottom=self.box.bottom)
            else:
                panel = held._replace(left=self.box.left, right=self.box.right)
            yield primitives.oblong(panel.padded(-4), Paint("panel", "panel", 8))
            label = Label((0, 0), name, SMALLEST_TEXT + 1, "muted")
            inner = Box.around(
                panel.centre, (panel.width - label.box.width) / 2 - 3, panel.height / 2 - 10
            )
            xs = inner.left, inner.right, inner.centre[0]
            spots = ((x, y) for y in (inner.top, inner.bottom) for x in xs)
            yield self._least_hidden(label._replace(at=spot) for spot in spots)

    def _least_hidden(self, labels: Iterable[Label]) -> Label:
        label = min(labels, key=lambda each: sum(map(each.box.shared_area, self._placer.taken)))
        self._placer.taken.append(label.box)
        return label


def _rack_height(candidates: Iterable[int], module: float, width: float) -> float:
    """Return the height of a rack whose gears are set in rows, as words are."""
    rows: list[list[float]] = [[]]
    for teeth in candidates:
        size = max(module * (teeth + 2) + _RACK_PLACE, 44)
        if size > width:
            return math.inf
        if sum(rows[-1]) + size > width:
            rows.append([])
        rows[-1].append(size)
    return sum(map(max, rows))


def _hand(length: float, angle: float, tone: str) -> tuple[Shape, ...]:
    """Return a pointer, by which two speeds can be compared."""
    tip = primitives.polar(length, angle)
    return Line(((0, 0), tip), Paint(None, tone, 2.4)), Circle(tip, 3.2, Paint(tone))
