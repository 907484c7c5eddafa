"""The picture of a level's gears, sockets and machines."""

import math
from collections.abc import Iterator, Mapping
from fractions import Fraction

from gearlab.common import words
from gearlab.common.points import Point
from gearlab.drawing.core import primitives
from gearlab.drawing.core.drawn_teeth import root_radius
from gearlab.drawing.core.label_placer import Disc, LabelPlacer, stack_lines
from gearlab.drawing.core.palette import tone_of
from gearlab.drawing.core.scene import Box, Circle, Group, Label, Line, Paint, Scene, Shape
from gearlab.drawing.core.viewport import Viewport
from gearlab.geometry.phase import Phasing
from gearlab.model.motion import outcome_of
from gearlab.model.train import mechanism_of
from gearlab.puzzles.gearbox.level_spec import DRIVER, SOCKETS, TARGET, Layout, LevelSpec, shafts_of
from gearlab.puzzles.gearbox.messages import gear_phrase
from gearlab.puzzles.gearbox.picture import faults
from gearlab.puzzles.gearbox.picture.arrangement import BoardArrangement
from gearlab.puzzles.gearbox.picture.machines.choice import machines_of
from gearlab.puzzles.gearbox.picture.machines.porthole import porthole
from gearlab.puzzles.gearbox.verdict import Verdict, diagnosis_of

_PIECE_TONE = "gold"  # Of the player's gears, until a test shows which way they turn.
_TEETH_PER_SECOND = 5
_SMALLEST_HUB = 10
_UNDRIVEN_OPACITY = 0.3
_OVERLAP_OPACITY = 0.7


class BoardPicture:
    """The picture of a level without a goal. Its box is the same whatever the sockets hold."""

    _socket_margin = 5  # How much wider than a hub an empty socket is.

    def __init__(self, level: LevelSpec, viewport: Viewport) -> None:
        self.level = level
        self.sockets = SOCKETS[: len(level.sockets)]
        self.arrangement = arrangement = BoardArrangement(level, viewport)
        self.module, self.centres, self.box = (
            arrangement.module,
            arrangement.centres,
            arrangement.box,
        )
        self.hub_radius = 19 if self.module > 4.5 else primitives.SMALLEST_HUB
        self._machines = machines_of(level)
        spots = arrangement.machines.values()
        self._machine_boxes = [Box.around(spot.centre, spot.radius + 10) for spot in spots]
        self._label_boxes = [  # Of the text that is always there.
            *(label.box for label in self._name_labels(DRIVER, "clockwise", "cw")),
            *(label.box for label in self._name_labels(TARGET, "counterclockwise", "ccw")),
        ]

    def scene(self, verdict: Verdict, tested: bool) -> Scene:
        """Return the board with a verdict's gears in place and, once `tested`, what it found."""
        tested = tested and verdict.kind != "incomplete"
        speeds = self._visible_speeds(verdict, tested)
        bodies, fronts = self._gear_shapes(verdict, tested, speeds)

        target_speed = speeds.get(TARGET)
        target_state = ""
        if target_speed:
            target_state = words.direction(target_speed)
        elif tested:
            target_state = "not turning"
        names = self._name_labels(DRIVER, "clockwise", "cw")
        names += self._name_labels(TARGET, target_state, tone_of(target_speed))
        runs = tested and verdict.speed_ratio is not None
        machines = [
            porthole(self._machines[name], spot.centre, spot.radius, speeds[name] if runs else None)
            for name, spot in self.arrangement.machines.items()
        ]

        loop_line = Group(())
        marks: list[Shape] = []
        if tested:
            if loop := diagnosis_of(verdict).loop:
                loop_line = Group((faults.loop_line(loop, self.centres),))
            frames = [(spot.centre, spot.radius) for spot in self.arrangement.machines.values()]
            placer = LabelPlacer([*self._discs(verdict.train.gears), *frames], self.box)
            placer.taken += self._label_boxes
            placer.taken += [Box.around(at, self.hub_radius + 1) for at in self.centres.values()]
            marks += faults.fault_marks(
                verdict, self.centres, self.module, self.hub_radius, placer, self.box
            )
        taken = self._machine_boxes + self._label_boxes
        taken += [mark.box for mark in marks if isinstance(mark, Label)]
        shapes = (
            *self._backdrop(),
            Group(tuple(self._machine_shafts(speeds))),
            *machines,
            *self._stack_shapes(bodies, [loop_line, *fronts], verdict, tested),
            *self._goal_shapes(verdict, tested, taken),
            Group(tuple(names)),
            Group(tuple(marks)),
        )
        return Scene(self.box, shapes, self._describe(verdict))

    def driver_turns_per_second(self, verdict: Verdict) -> float:
        """Return the driver's turns a second."""
        return _TEETH_PER_SECOND / self.level.driver[2]

    def rack_gear(self, teeth: int) -> Scene:
        """Return a candidate on its own."""
        module = self.arrangement.rack_module(teeth)
        hub = min(self._hub_radius_for(teeth, module), 12 if self.level.goal else math.inf)
        body = primitives.gear_body(teeth, module, _PIECE_TONE, hub)
        shapes = (*body, primitives.hub((0, 0), hub, _PIECE_TONE, [str(teeth)]))
        half = max(primitives.tip_radius(teeth, module), hub) + 1
        return Scene(Box.around((0, 0), half), shapes, words.counted(teeth, "tooth", "teeth"))

    def with_rack(self, scene: Scene, layout: Layout) -> Scene:
        """Return a board with the gears that are not on it in rows below."""
        spare = list(self.level.candidates)
        for teeth in layout:
            if teeth is not None:
                spare.remove(teeth)
        gears = [self.rack_gear(teeth) for teeth in spare]
        if not gears:
            return scene
        pitch = max(gear.box.width for gear in gears) + 8
        columns = min(max(int(scene.box.width // pitch), 1), len(gears))
        placed = []
        boxes = [scene.box]
        for index, gear in enumerate(gears):
            row, column = divmod(index, columns)
            x = scene.box.centre[0] + pitch * (column - (columns - 1) / 2)
            at = x, scene.box.bottom + pitch * (row + 0.5)
            placed.append(Group(gear.parts, at))
            boxes.append(Box.around(at, pitch / 2))
        box = Box.enclosing(boxes)
        rule = Line(
            ((box.left + 14, scene.box.bottom), (box.right - 14, scene.box.bottom)),
            Paint(None, "line"),
        )
        rack = f"The rack holds gears of {words.listed(spare)} teeth."
        return Scene(box, (*scene.parts, rule, *placed), f"{scene.description} {rack}")

    def _visible_speeds(self, verdict: Verdict, tested: bool) -> Mapping[str, Fraction]:
        """Return the speeds that colours and arrows may give away."""
        motion = diagnosis_of(verdict).motion
        return motion.speeds if tested else outcome_of(motion).given

    def _gear_shapes(
        self, verdict: Verdict, tested: bool, speeds: Mapping[str, Fraction]
    ) -> tuple[dict[str, Group], list[Shape]]:
        """Return what turns at each place, and what stays upright in front of that.

        An empty place has both too, so that a move changes only its own parts.
        """
        train = verdict.train
        diagnosis = diagnosis_of(verdict)
        angles = Phasing(train.gears, self.arrangement.plan, mechanism_of(train).meshes).angles
        jam = faults.loop_directions(diagnosis.loop) if tested and diagnosis.loop else {}
        runs = tested and verdict.speed_ratio is not None
        bodies = dict.fromkeys(self.centres, Group(()))
        fronts: list[Shape] = []
        for name, centre in self.centres.items():
            if name not in train.gears:
                if tested and verdict.kind == "valid":  # A solved level hides its spare sockets.
                    fronts.append(Group(()))
                else:
                    fronts.append(
                        _empty_socket(centre, name, self.hub_radius + self._socket_margin)
                    )
                continue
            teeth = train.gears[name]
            speed = speeds.get(name)
            tone = "fault" if name in jam else tone_of(speed)
            if name in self.sockets and not tested:
                tone = _PIECE_TONE
            hub = self._hub_radius_for(teeth, self.module)
            if tested and name in diagnosis.undriven:
                opacity = _UNDRIVEN_OPACITY
            elif any(name in pair for pair in verdict.overlaps):
                opacity = _OVERLAP_OPACITY
            else:
                opacity = 1
            body = primitives.gear_body(teeth, self.module, tone, hub, opacity)
            bodies[name] = Group(body, centre, angles[name], speed if runs else None, name)
            direction = jam.get(name, speed)
            arrow = self._direction_arrow(centre, teeth, direction > 0, tone) if direction else ()
            lines = [name, str(teeth)] if name in self.sockets else [str(teeth)]
            fronts.append(Group((*arrow, primitives.hub(centre, hub, tone, lines))))
        return bodies, fronts

    def _backdrop(self) -> tuple[Shape, ...]:
        """Return what lies behind all else."""
        return ()

    def _stack_shapes(
        self, bodies: dict[str, Group], fronts: list[Shape], verdict: Verdict, tested: bool
    ) -> list[Shape]:
        """Return the gears, and what lies between them, from back to front."""
        return [*bodies.values(), *fronts]

    def _goal_shapes(self, verdict: Verdict, tested: bool, taken: list[Box]) -> list[Shape]:
        """Return what a goal adds in front of the gears. It keeps off the boxes that are `taken`."""
        return []

    def _machine_shafts(self, speeds: Mapping[str, Fraction]) -> Iterator[Line]:
        """Yield a bar from each machine to the nearest place on its gear's shaft."""
        for name, spot in self.arrangement.machines.items():
            on_shaft = next((each for each in shafts_of(self.level) if name in each), (name,))
            end = min(
                (self.centres[n] for n in on_shaft), key=lambda at: math.dist(at, spot.centre)
            )
            yield from shaft_bar(spot.centre, end, tone_of(speeds.get(name)), width=6)

    def _hub_radius_for(self, teeth: int, module: float) -> float:
        return max(min(self.hub_radius, module * root_radius(teeth) - 1), _SMALLEST_HUB)

    def _discs(self, gears: Mapping[str, int]) -> list[Disc]:
        return [
            (self.centres[name], primitives.tip_radius(n, self.module)) for name, n in gears.items()
        ]

    def _name_labels(self, name: str, state: str, tone: str) -> list[Label]:
        """Return the driver's or the target's name, with any state as its second line."""
        _, _, (x, y), side = self.arrangement.machines[name]
        lines = [Label((0, 0), name.capitalize(), 13, bold=True), Label((0, 0), state, 12, tone)]
        return [
            line._replace(at=(x + side * line.box.width / 2, line.at[1]))
            for line in stack_lines(lines, (x, y))
            if line.text
        ]

    def _direction_arrow(
        self, centre: Point, teeth: int, clockwise: bool, tone: str
    ) -> tuple[Shape, ...]:
        root = self.module * root_radius(teeth)
        hub = self._hub_radius_for(teeth, self.module)
        return primitives.turning_arrow(centre, hub + max(5, 0.36 * (root - hub)), clockwise, tone)

    def _describe(self, verdict: Verdict) -> str:
        gears = verdict.train.gears
        sizes = [
            f"{gear_phrase(name)} has {gears[name]} teeth" if name in gears else f"{name} is empty"
            for name in self.centres
        ]
        pairs = (map(gear_phrase, mesh.ends) for mesh in mechanism_of(verdict.train).meshes)
        meshes = words.listed(f"{a} with {b}" for a, b in pairs)
        return f"Gearbox board: {words.listed(sizes)}. In mesh: {meshes or 'none'}."


def shaft_bar(start: Point, end: Point, tone: str, width: float = 9) -> tuple[Line, Line]:
    """Return the bar that stands for a shaft."""
    edges = Line((start, end), Paint(None, tone, width))
    return edges, Line((start, end), Paint(None, f"{tone}-soft", width - 2))


def _empty_socket(centre: Point, name: str, radius: float) -> Group:
    ring = Circle((0, 0), radius, Paint("paper", "gold", 1.6, dashed=True))
    return Group((ring, Label((0, 0), name, 17, bold=True)), centre)
