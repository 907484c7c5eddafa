"""The picture of a level with a goal, which adds planes, shafts, tooth totals and the ghost.

The ghost is a pale gear beside the target, which turns as the target should.
"""

import math
from collections.abc import Iterable, Iterator, Mapping
from fractions import Fraction
from itertools import pairwise

from gearlab.common import words
from gearlab.common.points import Point
from gearlab.drawing.core import primitives
from gearlab.drawing.core.drawn_teeth import root_radius
from gearlab.drawing.core.label_placer import stack_lines
from gearlab.drawing.core.palette import tone_of
from gearlab.drawing.core.scene import Box, Circle, GearShape, Group, Label, Line, Paint, Shape
from gearlab.drawing.core.viewport import SMALLEST_TEXT, Viewport
from gearlab.puzzles.gearbox.level_spec import DRIVER, TARGET, LevelSpec, planes_of, shafts_of
from gearlab.puzzles.gearbox.messages import direction_and_speed, gear_phrase
from gearlab.puzzles.gearbox.picture.board import BoardPicture, name_plate_labels
from gearlab.puzzles.gearbox.picture.planes import PLANE_GAP
from gearlab.puzzles.gearbox.spans import MeshSpan, spans_of
from gearlab.puzzles.gearbox.verdict import Verdict, diagnosis_of

_GHOST_RADIUS = 26
_GHOST_TEETH = 12
_HEADING_HEIGHT = 18  # The height of a plane's name.
_SMALLEST_HUB = 10
_TEETH_PER_SECOND = 12  # At the fastest mesh, so that a slow target can be seen to move.
# Names stand in a column at each side of a wide viewport, and in rows in a narrow one.
_DRIVER_NAME_WIDTH = 76
_TARGET_NAME_WIDTH = 126
_NAME_ROW_HEIGHT = 40
# The rack is beside a wide enough board, under the goal's card, and otherwise below the board.
_MIN_WIDTH_FOR_SIDE_RACK = 380
_SIDE_RACK_WIDTH = 312
_GOAL_CARD_HEIGHT = 70
_LOWER_RACK_HEIGHT = 220.0
_BUTTON_PADDING = 11  # What a gear's button adds to its width.


class GoalBoardPicture(BoardPicture):
    """The picture of a level with a goal: a panel for each plane, and shafts between them."""

    _socket_margin = 1
    _min_gain_to_rotate = 0.8

    def __init__(self, level: LevelSpec, viewport: Viewport) -> None:
        assert level.goal
        self._goal = level.goal
        self._planes = planes_of(level)
        super().__init__(level, viewport)
        self._totals = {span: self._place_total(span) for span in spans_of(level)}
        self._panels = tuple(self._plane_panels()) if len(set(self._planes.values())) > 1 else ()

    def driver_turns_per_second(self, verdict: Verdict) -> float:
        gears = verdict.train.gears
        speeds = self._visible_speeds(verdict, tested=True)
        teeth_per_turn = [abs(speed) * gears[name] for name, speed in speeds.items()]
        fastest = max(
            Fraction(self.level.driver[2]), *teeth_per_turn, abs(self._goal) * _GHOST_TEETH
        )
        return float(_TEETH_PER_SECOND / fastest)

    def _visible_speeds(self, verdict: Verdict, tested: bool) -> Mapping[str, Fraction]:
        # Gears that collide do not turn, whatever else they mesh with.
        return super()._visible_speeds(verdict, tested and verdict.kind != "collision")

    def _stack_shapes(
        self, bodies: dict[str, Group], fronts: list[Shape], verdict: Verdict, tested: bool
    ) -> list[Shape]:
        runs = tested and verdict.speed_ratio is not None
        speeds = self._visible_speeds(verdict, tested)
        spans = self._spans_to_show(verdict, tested)
        shapes: list[Shape] = [Group(self._panels), Group(tuple(map(self._span_line, spans)))]
        if runs:
            target = bodies[TARGET]
            pointer = _pointer(self.module * self.level.target[2] / 2, -0.25 - target.angle, "ink")
            bodies = bodies | {TARGET: target._replace(parts=(*target.parts, *pointer))}
        # A shaft comes out of the face of one gear, and goes into the back of the next.
        for plane in sorted(set(self._planes.values())):
            shapes += [body for name, body in bodies.items() if self._planes[name] == plane]
            shapes.append(Group(tuple(self._shafts_from(plane, speeds))))
        totals = Group(tuple(self._totals[span] for span in spans))
        return [*shapes, *fronts, totals, self._ghost(runs)]

    def _spans_to_show(self, verdict: Verdict, tested: bool) -> list[MeshSpan]:
        """Return the spans whose totals the player needs, and no fault's label gives."""
        if tested and verdict.speed_ratio:
            return [] if verdict.kind == "valid" else list(self._totals)
        named = [(miss.a, miss.b) for miss in diagnosis_of(verdict).misses] if tested else []
        return [
            span for span in self._totals if (span.a, span.b) not in (*verdict.train.meshes, *named)
        ]

    def _hub_radius_for(self, teeth: int, module: float) -> float:
        return max(min(self.hub_radius, module * root_radius(teeth) - 1), _SMALLEST_HUB)

    def _space_for_names(self, viewport: Viewport) -> tuple[float, float]:
        if viewport.is_narrow:
            return 4, 0  # The names' rows may overflow its height, since the page scrolls.
        return min(_DRIVER_NAME_WIDTH + _TARGET_NAME_WIDTH, viewport.width / 2), 0

    def _max_module_for_rack(self, viewport: Viewport) -> float:
        return math.inf  # Eight gears would crowd the board out, so it is the rack that gives way.

    def _choose_rack_module(self, viewport: Viewport) -> float:
        width, height = viewport.width, _LOWER_RACK_HEIGHT
        if viewport.width >= _MIN_WIDTH_FOR_SIDE_RACK:
            width, height = _SIDE_RACK_WIDTH, viewport.height - _GOAL_CARD_HEIGHT
        module = self.module
        while module > 0.1 and _rack_height(self.level.candidates, module, width - 6) > height:
            module *= 0.97
        return module

    def _place_names(self, frame: Box, viewport: Viewport) -> dict[str, list[Shape]]:
        """Put the driver's name before the gears, and the target's after them, with the ghost."""
        driver_x, driver_y = self.centres[DRIVER]
        x, y = self.centres[TARGET]
        if viewport.is_narrow:
            edges = Box.around(frame.centre, max(viewport.width - 8, frame.width) / 2)

            def clamp(middle: float, width: float) -> float:
                return min(max(middle, edges.left + width / 2), edges.right - width / 2)

            ghost_offset = _TARGET_NAME_WIDTH / 2 + _GHOST_RADIUS + 8
            if x > frame.centre[0]:  # The ghost goes on the side that is nearer the middle.
                ghost_offset = -ghost_offset
            ghost_x = clamp(clamp(x, _TARGET_NAME_WIDTH) + ghost_offset, 2 * _GHOST_RADIUS + 44)
            spots = {
                DRIVER: (clamp(driver_x, _DRIVER_NAME_WIDTH), frame.top - _NAME_ROW_HEIGHT / 2),
                TARGET: (
                    clamp(ghost_x - ghost_offset, _TARGET_NAME_WIDTH),
                    frame.bottom + _NAME_ROW_HEIGHT / 2,
                ),
            }
            self._ghost_at = ghost_x, frame.bottom + _GHOST_RADIUS + 6
        else:
            spots = {
                DRIVER: (frame.left - _DRIVER_NAME_WIDTH / 2, driver_y),
                TARGET: (frame.right + _TARGET_NAME_WIDTH / 2, y),
            }
            is_low = y > frame.centre[1]
            ghost_offset = -_GHOST_RADIUS - 44 if is_low else _GHOST_RADIUS + 26
            self._ghost_at = spots[TARGET][0], y + ghost_offset
        self._placer.taken += [Box.around(self._ghost_at, _GHOST_RADIUS), self._ghost_label().box]
        return {name: self._place_name(name, spot) for name, spot in spots.items()}

    def _place_name(self, name: str, spot: Point) -> list[Shape]:
        """Put a name at a spot, with a leader line if it is far from its gear."""
        lines = stack_lines(name_plate_labels(name), spot)
        centre = self.centres[name]
        box = Box.enclosing(line.box for line in lines)
        end = lines[0].box.padded(3).nearest(centre)
        if end[1] < centre[1] - 20:  # The second line is in the way.
            end = box.nearest(centre)
        radius = primitives.tip_radius(self._largest_teeth[name], self.module) + 2
        start = primitives.polar(radius, primitives.heading(centre, end), centre)
        leader = [primitives.point_between(start, end, step / 10) for step in range(11)]
        others = (at for other, at in self.centres.items() if other != name)
        if any(math.dist(at, point) < self.hub_radius + 8 for at in others for point in leader):
            return self._placer.place(lines, centre, radius)  # Its line would name another gear.
        self._placer.taken.append(box)
        is_far = math.dist(centre, end) > radius + 12
        return [Line((start, end), Paint(None, "muted", 1.1)), *lines] if is_far else [*lines]

    def _describe(self, verdict: Verdict) -> str:
        goal = f"The goal is a target that goes {direction_and_speed(self._goal)}."
        shafts = [
            f"{words.listed(map(gear_phrase, each))} share a shaft"
            for each in shafts_of(self.level)
        ]
        spans = [
            f"{gear_phrase(a)} and {gear_phrase(b)} mesh at {n} teeth in all"
            for a, b, n in self._totals
        ]
        facts = words.capitalised("; ".join([*shafts, *spans]))
        description = f"{super()._describe(verdict)} {goal}"
        return f"{description} {facts}." if facts else description

    def _place_total(self, span: MeshSpan) -> Label:
        """Return a span's total, as near the middle of its line as there is room."""
        ends = self.centres[span.a], self.centres[span.b]
        spots = (primitives.point_between(*ends, share) for share in (0.5, 0.4, 0.6, 0.3, 0.7))
        return self._place_best_label(
            Label(spot, str(span.total), 12, "gold", bold=True, border="gold") for spot in spots
        )

    def _span_line(self, span: MeshSpan) -> Line:
        return Line(
            (self.centres[span.a], self.centres[span.b]), Paint(None, "gold", 1, dashed=True)
        )

    def _shafts_from(self, plane: int, speeds: Mapping[str, Fraction]) -> Iterator[Line]:
        for shaft in shafts_of(self.level):
            known = [speeds[name] for name in shaft if name in speeds]
            tone = tone_of(known[0] if known else None)
            for a, b in pairwise(shaft):
                if self._planes[a] == plane:
                    ends = self.centres[a], self.centres[b]
                    yield Line(ends, Paint(None, tone, 10))
                    yield Line(ends, Paint(None, f"{tone}-soft", 7))

    def _ghost_label(self) -> Label:
        x, y = self._ghost_at
        text = f"Goal {words.fraction(self._goal)}"
        return Label(
            (x, y + _GHOST_RADIUS + 10), text if len(text) < 13 else "Goal", 12, "ink", bold=True
        )

    def _ghost(self, runs: bool) -> Group:
        tone = tone_of(self._goal)
        module = _GHOST_RADIUS / primitives.tip_radius(_GHOST_TEETH, 1)
        paint = Paint(f"{tone}-soft", tone, 0.9, dashed=True, opacity=0.35)
        outline = GearShape(_GHOST_TEETH, module, paint)
        pointer = _pointer(_GHOST_RADIUS - module, -0.25, tone)
        turning = Group(
            (outline, *pointer), self._ghost_at, 0, self._goal if runs else None, "goal"
        )
        arrow = primitives.turning_arrow(self._ghost_at, 11, self._goal > 0, tone, 0.25)
        return Group((turning, *arrow, self._ghost_label()))

    def _plane_panels(self) -> Iterator[Shape]:
        """Yield a panel and a name for each plane. The box grows to hold the names."""
        planes = sorted(set(self._planes.values()))
        names = ["Back", "Front"] if planes == [0, 1] else [f"Plane {plane}" for plane in planes]
        if self._is_rotated:
            self.box = self.box._replace(top=self.box.top - _HEADING_HEIGHT)
        for plane, name in zip(planes, names, strict=True):
            gears = {g: n for g, n in self._largest_teeth.items() if self._planes[g] == plane}
            bounds = Box.enclosing(Box.around(*disc) for disc in self._discs(gears))
            bounds = bounds.padded(self.module * PLANE_GAP / 2 - 3)
            bounds = Box(*self.box.nearest(bounds[:2]), *self.box.nearest(bounds[2:]))
            if self._is_rotated:
                panel = bounds._replace(top=self.box.top, bottom=self.box.bottom)
            else:
                panel = bounds._replace(left=self.box.left, right=self.box.right)
            yield primitives.rectangle(panel.padded(-4), Paint("panel", "panel", 8))
            label = Label((0, 0), name, SMALLEST_TEXT + 1, "muted")
            inner = Box.around(
                panel.centre, (panel.width - label.box.width) / 2 - 3, panel.height / 2 - 10
            )
            xs = inner.left, inner.right, inner.centre[0]
            spots = ((x, y) for y in (inner.top, inner.bottom) for x in xs)
            yield self._place_best_label(label._replace(at=spot) for spot in spots)

    def _place_best_label(self, labels: Iterable[Label]) -> Label:
        """Return the label that overlaps least with what is placed, and reserve its box."""
        label = min(labels, key=lambda each: sum(map(each.box.shared_area, self._placer.taken)))
        self._placer.taken.append(label.box)
        return label


def _rack_height(candidates: Iterable[int], module: float, width: float) -> float:
    """Return the height of a rack whose gears are set in rows, as words are."""
    rows: list[list[float]] = [[]]
    for teeth in candidates:
        size = max(module * (teeth + 2) + _BUTTON_PADDING, 44)
        if size > width:
            return math.inf
        if sum(rows[-1]) + size > width:
            rows.append([])
        rows[-1].append(size)
    return sum(map(max, rows))


def _pointer(length: float, angle: float, tone: str) -> tuple[Shape, ...]:
    """Return a pointer, by which two speeds can be compared."""
    tip = primitives.polar(length, angle)
    return Line(((0, 0), tip), Paint(None, tone, 2.4)), Circle(tip, 3.2, Paint(tone))
