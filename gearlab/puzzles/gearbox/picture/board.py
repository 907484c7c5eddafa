"""The picture of a level's gears and sockets, fitted to a viewport."""

import math
from collections.abc import Mapping
from fractions import Fraction
from itertools import combinations

from gearlab.common import words
from gearlab.common.points import Point
from gearlab.drawing.core import primitives
from gearlab.drawing.core.drawn_teeth import root_radius
from gearlab.drawing.core.label_placer import LabelPlacer
from gearlab.drawing.core.palette import tone_of
from gearlab.drawing.core.scene import Box, Circle, Group, Label, Line, Paint, Scene, Shape
from gearlab.drawing.core.viewport import Viewport
from gearlab.geometry.phase import Phasing
from gearlab.model.motion import outcome_of
from gearlab.model.train import mechanism_of
from gearlab.puzzles.gearbox.level_spec import DRIVER, SOCKETS, TARGET, Layout, LevelSpec
from gearlab.puzzles.gearbox.messages import gear_phrase
from gearlab.puzzles.gearbox.picture import faults
from gearlab.puzzles.gearbox.picture.planes import exploded_centres
from gearlab.puzzles.gearbox.verdict import Verdict, diagnosis_of

_TEXT_SIZE = 15
_NAME_HEIGHT = 40  # The height of the driver's or the target's name.
_MARGIN = 4
_RACK_MARGINS = 54
_LARGEST_MODULE = 9
_TEETH_PER_SECOND = 3
_FINGERTIP = 44  # The least distance between two centres, in pixels.
_MAX_ZOOM = 6
_UNDRIVEN_OPACITY = 0.3
_OVERLAP_OPACITY = 0.7


class BoardPicture:
    """The picture of a level without a goal. Its box is the same whatever the sockets hold.

    In a narrow viewport the board may be rotated to run downwards. A crowded board outgrows its
    viewport, until a finger can tell its sockets apart.
    """

    _socket_margin = 6  # How much wider than a hub an empty socket is.
    _min_gain_to_rotate = 1.0  # Rotate only if that multiplies the module by more than this.

    def __init__(self, level: LevelSpec, viewport: Viewport) -> None:
        self.level = level
        self.sockets = SOCKETS[: len(level.sockets)]
        largest = dict.fromkeys(self.sockets, max(level.candidates))
        self._largest_teeth = {DRIVER: level.driver[2], **largest, TARGET: level.target[2]}
        self._plan = exploded_centres(level, self._largest_teeth)  # In modules, with y up.
        self._is_rotated = False
        self.module = self._module_that_fits(viewport)
        if viewport.is_narrow:
            upright = self._plan
            self._plan = {name: (y, -x) for name, (x, y) in upright.items()}
            self._is_rotated = (
                self._module_that_fits(viewport) > self.module * self._min_gain_to_rotate
            )
            if not self._is_rotated:
                self._plan = upright
        self.module = self._zoomed_for_touch(self._module_that_fits(viewport))
        self.hub_radius = 19 if self.module > 4.5 else primitives.SMALLEST_HUB
        self._rack_module = self._choose_rack_module(viewport)
        self.centres = {n: (x * self.module, -y * self.module) for n, (x, y) in self._plan.items()}
        frame = self._extent(self.centres, self.module, self.hub_radius + self._socket_margin)
        width = max(viewport.width - 2 * _MARGIN, frame.width)
        height = frame.height + 4 * _NAME_HEIGHT
        label_bounds = Box.around(frame.centre, width / 2, height / 2)
        self._placer = LabelPlacer(self._discs(self._largest_teeth), label_bounds)
        self._placer.taken += [Box.around(at, self.hub_radius + 4) for at in self.centres.values()]
        self._names = self._place_names(frame, viewport)
        self.box = Box.enclosing([frame, *self._placer.taken]).padded(_MARGIN)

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

        loop_line = Group(())
        marks: list[Shape] = []
        if tested:
            if loop := diagnosis_of(verdict).loop:
                loop_line = Group((faults.loop_line(loop, self.centres),))
            placer = self._placer.fork(self._discs(verdict.train.gears), self.box)
            marks += faults.fault_marks(verdict, self.centres, self.module, self.hub_radius, placer)
        gears = self._stack_shapes(bodies, [loop_line, *fronts], verdict, tested)
        return Scene(self.box, (*gears, *names, *marks), self._describe(verdict))

    def driver_turns_per_second(self, verdict: Verdict) -> float:
        """Return the driver's turns a second."""
        return _TEETH_PER_SECOND / self.level.driver[2]

    def rack_gear(self, teeth: int, tone: str = "still") -> Scene:
        """Return a candidate on its own, at the size it has on the board if there is room."""
        module = self._rack_module
        hub = self._hub_radius_for(teeth, module)
        body = primitives.gear_body(teeth, module, tone, hub)
        shapes = (*body, primitives.hub((0, 0), hub, tone, [str(teeth)]))
        half = max(primitives.tip_radius(teeth, module), hub) + 2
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

    def _place_names(self, frame: Box, viewport: Viewport) -> dict[str, list[Shape]]:
        """Find room for the driver's and the target's names, beside the gears at their largest."""
        return {
            name: self._placer.place(
                name_plate_labels(name),
                self.centres[name],
                primitives.tip_radius(self._largest_teeth[name], self.module),
            )
            for name in (DRIVER, TARGET)
        }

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
        angles = Phasing(train.gears, self._plan, mechanism_of(train).meshes).angles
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

    def _stack_shapes(
        self, bodies: dict[str, Group], fronts: list[Shape], verdict: Verdict, tested: bool
    ) -> list[Shape]:
        """Return all but the names and the marks of faults, from back to front."""
        return [*bodies.values(), *fronts]

    def _hub_radius_for(self, teeth: int, module: float) -> float:
        return self.hub_radius

    def _module_that_fits(self, viewport: Viewport) -> float:
        """Return the largest module at which the gears and their names fit a viewport."""
        extent = self._extent(self._plan, 1, least=0)
        names_width, names_height = self._space_for_names(viewport)
        width = viewport.width - 2 * _MARGIN - names_width
        height = viewport.height - 2 * _MARGIN - names_height
        return min(
            width / extent.width,
            height / extent.height,
            self._max_module_for_rack(viewport),
            _LARGEST_MODULE,
        )

    def _space_for_names(self, viewport: Viewport) -> tuple[float, float]:
        """Return the width and the height that names take from a viewport."""
        return 0, 2 * _NAME_HEIGHT if viewport.is_narrow else _NAME_HEIGHT

    def _max_module_for_rack(self, viewport: Viewport) -> float:
        """Return the largest module for the rack, which is below the board or else beside it."""
        two_largest = sum(teeth + 2 for teeth in sorted(self.level.candidates)[-2:])
        length = viewport.width if viewport.is_narrow else viewport.height
        return (length - _RACK_MARGINS) / two_largest

    def _choose_rack_module(self, viewport: Viewport) -> float:
        return self.module

    def _zoomed_for_touch(self, module: float) -> float:
        """Return a module that is enlarged, if need be, until the centres are a fingertip apart."""
        nearest = min(math.dist(a, b) for a, b in combinations(self._plan.values(), 2))
        zoom = _FINGERTIP / (nearest * module or 1)
        return module * min(max(zoom, 1), _MAX_ZOOM)

    def _extent(self, centres: dict[str, Point], module: float, least: float) -> Box:
        return Box.enclosing(
            Box.around(centres[name], max(primitives.tip_radius(teeth, module), least))
            for name, teeth in self._largest_teeth.items()
        )

    def _discs(self, gears: Mapping[str, int]) -> list[tuple[Point, float]]:
        return [
            (self.centres[name], primitives.tip_radius(n, self.module)) for name, n in gears.items()
        ]

    def _name_labels(self, name: str, state: str, tone: str) -> list[Shape]:
        """Return the driver's or the target's name, with any state as its second line."""
        *others, below = self._names[name]
        assert isinstance(below, Label)
        return [*others, below._replace(text=state, colour=tone)] if state else others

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


def name_plate_labels(name: str) -> list[Label]:
    """Return the driver's or the target's name, and the longest that its second line gets."""
    state = "counterclockwise" if name == TARGET else "clockwise"
    return [
        Label((0, 0), name.capitalize(), _TEXT_SIZE, bold=True),
        Label((0, 0), state, _TEXT_SIZE - 2),
    ]


def _empty_socket(centre: Point, name: str, radius: float) -> Group:
    ring = Circle((0, 0), radius, Paint("panel", "muted", 1.4, dashed=True))
    return Group((ring, Label((0, 0), name, _TEXT_SIZE + 3, bold=True)), centre)
