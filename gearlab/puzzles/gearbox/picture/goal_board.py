"""The picture of a level with a goal, which adds layers, shafts, totals and the goal's tag."""

from collections.abc import Iterator, Mapping
from fractions import Fraction
from itertools import pairwise

from gearlab.common import words
from gearlab.drawing.core import primitives
from gearlab.drawing.core.palette import tone_of
from gearlab.drawing.core.scene import Box, Group, Label, Line, Paint, Shape
from gearlab.drawing.core.viewport import SMALLEST_TEXT, Viewport
from gearlab.puzzles.gearbox.level_spec import TARGET, LevelSpec, layers_of, shafts_of
from gearlab.puzzles.gearbox.messages import direction_and_speed, gear_phrase
from gearlab.puzzles.gearbox.picture.board import BoardPicture, shaft_bar
from gearlab.puzzles.gearbox.picture.layers import LAYER_GAP
from gearlab.puzzles.gearbox.picture.machines.porthole import goal_markers
from gearlab.puzzles.gearbox.picture.totals import span_line, total_shapes
from gearlab.puzzles.gearbox.solver import spans_to_keep_apart
from gearlab.puzzles.gearbox.spans import MeshSpan, spans_of
from gearlab.puzzles.gearbox.verdict import Verdict, diagnosis_of

_TEETH_PER_SECOND = 12  # At the fastest mesh, so that a slow target can be seen to move.
_TAG_TEETH = 12  # The goal's tag goes round no faster than a gear of this size would.


class GoalBoardPicture(BoardPicture):
    """The picture of a level with a goal: a panel for each layer, and shafts between them."""

    _socket_margin = 0

    def __init__(self, level: LevelSpec, viewport: Viewport) -> None:
        assert level.goal
        super().__init__(level, viewport)
        self._goal = level.goal
        self._layers = layers_of(level)
        self._kept_apart = spans_to_keep_apart(level)
        self._panels = tuple(self._layer_panels()) if len(set(self._layers.values())) > 1 else ()

    def driver_turns_per_second(self, verdict: Verdict) -> float:
        gears = verdict.train.gears
        speeds = self._visible_speeds(verdict, tested=True)
        teeth_per_turn = [abs(speed) * gears[name] for name, speed in speeds.items()]
        fastest = max(Fraction(self.level.driver[2]), *teeth_per_turn, abs(self._goal) * _TAG_TEETH)
        return float(_TEETH_PER_SECOND / fastest)

    def _visible_speeds(self, verdict: Verdict, tested: bool) -> Mapping[str, Fraction]:
        # Gears that collide do not turn, whatever else they mesh with.
        return super()._visible_speeds(verdict, tested and verdict.kind != "collision")

    def _backdrop(self) -> tuple[Shape, ...]:
        return (Group(self._panels),)

    def _stack_shapes(
        self, bodies: dict[str, Group], fronts: list[Shape], verdict: Verdict, tested: bool
    ) -> list[Shape]:
        speeds = self._visible_speeds(verdict, tested)
        spans = self._spans_to_show(verdict, tested)
        lines = (span_line(span, self.centres, span in self._kept_apart) for span in spans)
        shapes: list[Shape] = [Group(tuple(lines))]
        # A shaft comes out of the face of one gear, and goes into the back of the next.
        for layer in sorted(set(self._layers.values())):
            shapes += [body for name, body in bodies.items() if self._layers[name] == layer]
            shapes.append(Group(tuple(self._shafts_from(layer, speeds))))
        return [*shapes, *fronts]

    def _goal_shapes(self, verdict: Verdict, tested: bool, taken: list[Box]) -> list[Shape]:
        gears = verdict.train.gears
        discs = {name: (centre, float(self.hub_radius)) for name, centre in self.centres.items()}
        for name, (centre, radius) in zip(gears, self._discs(gears), strict=True):
            discs[name] = centre, max(radius, self.hub_radius)
        spans = self._spans_to_show(verdict, tested)
        totals = [
            shape
            for span in spans
            for shape in total_shapes(span, span in self._kept_apart, discs, spans, taken, self.box)
        ]
        spot = self.arrangement.machines[TARGET]
        speed = verdict.speed_ratio if tested else None
        if speed == self._goal:  # Nothing is to cover the machine that has just been set going.
            return [Group(tuple(totals)), Group(())]
        return [Group(tuple(totals)), goal_markers(spot.centre, spot.radius, self._goal, speed)]

    def _spans_to_show(self, verdict: Verdict, tested: bool) -> list[MeshSpan]:
        """Return the spans whose totals the player needs, and no fault's label gives."""
        if tested and verdict.kind == "valid":
            return []
        named = [(miss.a, miss.b) for miss in diagnosis_of(verdict).misses] if tested else []
        return [
            span
            for span in spans_of(self.level)
            if span[:2] not in named
            and (span[:2] not in verdict.train.meshes or span in self._kept_apart)
        ]

    def _describe(self, verdict: Verdict) -> str:
        goal = f"The goal is a target that goes {direction_and_speed(self._goal)}."
        shafts = [
            f"{words.listed(map(gear_phrase, each))} share a shaft"
            for each in shafts_of(self.level)
        ]
        spans = [
            f"{gear_phrase(span.a)} and {gear_phrase(span.b)}"
            f" {'must have under' if span in self._kept_apart else 'mesh at'} {span.total} teeth in all"
            for span in spans_of(self.level)
        ]
        facts = words.capitalised("; ".join([*shafts, *spans]))
        description = f"{super()._describe(verdict)} {goal}"
        return f"{description} {facts}." if facts else description

    def _shafts_from(self, layer: int, speeds: Mapping[str, Fraction]) -> Iterator[Line]:
        for shaft in shafts_of(self.level):
            known = [speeds[name] for name in shaft if name in speeds]
            tone = tone_of(known[0] if known else None)
            for a, b in pairwise(shaft):
                if self._layers[a] == layer:
                    yield from shaft_bar(self.centres[a], self.centres[b], tone)

    def _layer_panels(self) -> Iterator[Shape]:
        """Yield a panel for each layer, and its name in a corner that is free."""
        layers = sorted(set(self._layers.values()))
        names = ["Back", "Front"] if layers == [0, 1] else [f"Layer {layer}" for layer in layers]
        frame = self.arrangement.frame.padded(3)
        if self.arrangement.style != "beside":
            frame = frame._replace(left=self.box.left + 1, right=self.box.right - 1)
        hubs = [Box.around(at, self.hub_radius + 8) for at in self.centres.values()]
        taken = hubs + self._machine_boxes + self._label_boxes
        for layer, name in zip(layers, names, strict=True):
            teeth = self.arrangement.largest_teeth
            gears = {gear: n for gear, n in teeth.items() if self._layers[gear] == layer}
            bounds = Box.enclosing(Box.around(*disc) for disc in self._discs(gears))
            bounds = bounds.padded(self.module * LAYER_GAP / 2 - 2)
            if self.arrangement.style == "rotated":
                panel = bounds._replace(top=frame.top, bottom=frame.bottom)
            else:
                panel = bounds._replace(left=frame.left, right=frame.right)
            panel = Box(*frame.nearest(panel[:2]), *frame.nearest(panel[2:]))
            yield primitives.rectangle(panel.padded(-4), Paint("panel", "panel", 8))
            label = Label((0, 0), name, SMALLEST_TEXT, "muted")
            inner = Box.around(
                panel.centre, (panel.width - label.box.width) / 2 - 3, panel.height / 2 - 9
            )
            ys = inner.bottom, inner.top, inner.centre[1]
            xs = inner.left, inner.right, inner.centre[0]
            labels = (label._replace(at=(x, y)) for y in ys for x in xs)
            label = min(labels, key=lambda each: sum(map(each.box.shared_area, taken)))
            self._label_boxes.append(label.box)
            yield label
