"""A level's gears and sockets, fitted to a room."""

import math
from collections.abc import Iterator, Mapping
from fractions import Fraction
from itertools import combinations

from gearlab.common import words
from gearlab.common.points import Point
from gearlab.drawing.core import primitives
from gearlab.drawing.core.involute import root_radius
from gearlab.drawing.core.labels import LabelPlacer
from gearlab.drawing.core.palette import tone_of
from gearlab.drawing.core.scene import Box, Circle, Group, Label, Line, Paint, Scene, Shape
from gearlab.drawing.core.viewport import Viewport
from gearlab.geometry.phase import Phasing
from gearlab.model.motion import outcome_of
from gearlab.model.train import mechanism_of
from gearlab.puzzles.gearbox.level_spec import DRIVER, SOCKETS, TARGET, Layout, LevelSpec
from gearlab.puzzles.gearbox.messages import spoken
from gearlab.puzzles.gearbox.picture import faults
from gearlab.puzzles.gearbox.picture.planes import pulled_apart
from gearlab.puzzles.gearbox.verdict import Verdict, diagnosis_of

_TEXT = 15
_NAMES = 40  # The height of the driver's or the target's name.
_MARGIN = 4
_RACK_MARGINS = 54
_LARGEST_MODULE = 9
_TEETH_PER_SECOND = 3
_FINGERTIP = 44
_MOST_ZOOM = 6


class BoardPicture:
    """A level at the size it is drawn. The frame is the same whatever the sockets hold.

    In a narrow room the board runs downwards. A crowded one outgrows its room, until a finger can
    tell its sockets apart.
    """

    _halo = 6  # How much wider than a hub an empty socket is.
    _worth_turning = 1.0  # What turning must do to the module, at least.

    def __init__(self, level: LevelSpec, viewport: Viewport) -> None:
        self.level = level
        self.sockets = SOCKETS[: len(level.sockets)]
        largest = dict.fromkeys(self.sockets, max(level.candidates))
        self._largest = {DRIVER: level.driver[2], **largest, TARGET: level.target[2]}
        self._plan = pulled_apart(level, self._largest)
        self._is_turned = False
        self.module = self._fitting(viewport)
        if viewport.is_narrow:
            upright, self._plan = self._plan, {n: (y, -x) for n, (x, y) in self._plan.items()}
            self._is_turned = self._fitting(viewport) > self.module * self._worth_turning
            if not self._is_turned:
                self._plan = upright
        self.module = self._uncrowded(self._fitting(viewport))
        self.hub = 19 if self.module > 4.5 else primitives.SMALLEST_HUB
        self._in_rack = self._rack_module(viewport)
        self.centres = {n: (x * self.module, -y * self.module) for n, (x, y) in self._plan.items()}
        frame = self._extent(self.centres, self.module, self.hub + self._halo)
        across, down = max(viewport.width - 2 * _MARGIN, frame.width), frame.height + 4 * _NAMES
        within = Box.around(frame.centre, across / 2, down / 2)
        self._placer = LabelPlacer(self._discs(self._largest), within)
        self._placer.taken += [Box.around(at, self.hub + 4) for at in self.centres.values()]
        self._names = self._place_names(frame, viewport)
        self.box = Box.holding([frame, *self._placer.taken]).padded(_MARGIN)

    def scene(self, verdict: Verdict, tested: bool) -> Scene:
        """Return the board with a verdict's gears in place and, once `tested`, what it found."""
        found = diagnosis_of(verdict)
        tested = tested and verdict.kind != "incomplete"
        speeds = self._speeds(verdict, tested)
        bodies, fronts = self._gears(verdict, tested, speeds)
        target = speeds.get(TARGET)
        state = words.direction(target) if target else "not turning" if tested else ""
        names = self._name(DRIVER, "clockwise", "cw") + self._name(TARGET, state, tone_of(target))
        loop = Group((faults.loop_line(found.loop, self.centres),) if tested and found.loop else ())
        marks: Iterator[Shape] = iter(())
        if tested:
            placer = self._placer.fork(self._discs(verdict.train.gears), self.box)
            marks = faults.marks(verdict, self.centres, self.module, self.hub, placer)
        shapes = (*self._assembled(bodies, [loop, *fronts], verdict, tested), *names, *marks)
        return Scene(self.box, shapes, self._describe(verdict))

    def pace(self, verdict: Verdict) -> float:
        """Return the driver's turns a second."""
        return _TEETH_PER_SECOND / self.level.driver[2]

    def rack_gear(self, teeth: int, tone: str = "still") -> Scene:
        """Return a candidate on its own, at the size it has on the board if there is room."""
        module = self._in_rack
        body = primitives.gear_body(teeth, module, tone, hub := self._hub_of(teeth, module))
        shapes = (*body, primitives.hub((0, 0), hub, tone, [str(teeth)]))
        half = max(primitives.tip_radius(teeth, module), hub) + 2
        return Scene(Box.around((0, 0), half), shapes, words.counted(teeth, "tooth", "teeth"))

    def with_rack(self, scene: Scene, layout: Layout) -> Scene:
        """Return a board with the gears that are not on it in rows below."""
        spare = list(self.level.candidates)
        for teeth in filter(None, layout):
            spare.remove(teeth)
        gears = [self.rack_gear(teeth) for teeth in spare]
        if not gears:
            return scene
        pitch = max(gear.box.width for gear in gears) + 8
        across = max(int(scene.box.width // pitch), 1)
        row, boxes = [], [scene.box]
        for place, gear in enumerate(gears):
            down, column = divmod(place, across)
            x = scene.box.centre[0] + pitch * (column - (min(across, len(gears)) - 1) / 2)
            at = x, scene.box.bottom + pitch * (down + 0.5)
            row.append(Group(gear.parts, at))
            boxes.append(Box.around(at, pitch / 2))
        box = Box.holding(boxes)
        rule = Line(
            ((box.left + 14, scene.box.bottom), (box.right - 14, scene.box.bottom)),
            Paint(None, "line"),
        )
        rack = f"The rack holds gears of {words.listed(spare)} teeth."
        return Scene(box, (*scene.parts, rule, *row), f"{scene.description} {rack}")

    def _place_names(self, frame: Box, viewport: Viewport) -> dict[str, list[Shape]]:
        """Find room for the driver's and the target's names, beside the gears at their largest."""
        return {
            name: self._placer.place(
                name_plate(name),
                self.centres[name],
                primitives.tip_radius(self._largest[name], self.module),
            )
            for name in (DRIVER, TARGET)
        }

    def _speeds(self, verdict: Verdict, tested: bool) -> Mapping[str, Fraction]:
        """Return the speeds that colours and arrows may give away."""
        motion = diagnosis_of(verdict).motion
        return motion.speeds if tested else outcome_of(motion).given

    def _gears(
        self, verdict: Verdict, tested: bool, speeds: Mapping[str, Fraction]
    ) -> tuple[dict[str, Group], list[Shape]]:
        """Return what turns at each place, and what stays upright in front of that.

        An empty place has both too, so that a move changes only its own parts.
        """
        train, found = verdict.train, diagnosis_of(verdict)
        angles = Phasing(train.gears, self._plan, mechanism_of(train).meshes).angles
        jam = faults.senses(found.loop) if tested and found.loop else {}
        runs = tested and verdict.speed_ratio is not None
        bodies = dict.fromkeys(self.centres, Group(()))
        fronts: list[Shape] = []
        for name, centre in self.centres.items():
            if name not in train.gears:
                is_needed = not (tested and verdict.kind == "valid")
                fronts.append(
                    _socket(centre, name, self.hub + self._halo) if is_needed else Group(())
                )
                continue
            teeth, speed = train.gears[name], speeds.get(name)
            tone, hub = "fault" if name in jam else tone_of(speed), self._hub_of(teeth, self.module)
            crowded = any(name in pair for pair in verdict.overlaps)
            opacity = 0.3 if tested and name in found.idle else 0.7 if crowded else 1
            body = primitives.gear_body(teeth, self.module, tone, hub, opacity)
            bodies[name] = Group(body, centre, angles[name], speed if runs else None, name)
            sense = jam.get(name, speed)
            arrow = self._direction(centre, teeth, sense > 0, tone) if sense else ()
            lines = [name, str(teeth)] if name in self.sockets else [str(teeth)]
            fronts.append(Group((*arrow, primitives.hub(centre, hub, tone, lines))))
        return bodies, fronts

    def _assembled(
        self, bodies: dict[str, Group], fronts: list[Shape], verdict: Verdict, tested: bool
    ) -> list[Shape]:
        """Return all but the names and the marks of faults, from back to front."""
        return [*bodies.values(), *fronts]

    def _hub_of(self, teeth: int, module: float) -> float:
        return self.hub

    def _fitting(self, viewport: Viewport) -> float:
        """Return the largest module at which the gears and their names fit a room."""
        extent = self._extent(self._plan, 1, least=0)
        across, down = self._for_names(viewport)
        width, height = viewport.width - 2 * _MARGIN - across, viewport.height - 2 * _MARGIN - down
        return min(
            width / extent.width, height / extent.height, self._racked(viewport), _LARGEST_MODULE
        )

    def _for_names(self, viewport: Viewport) -> tuple[float, float]:
        """Return the width and the height that names take from a room."""
        return 0, 2 * _NAMES if viewport.is_narrow else _NAMES

    def _racked(self, viewport: Viewport) -> float:
        """Return the largest module for the rack, which is below the board or else beside it."""
        two_largest = sum(teeth + 2 for teeth in sorted(self.level.candidates)[-2:])
        return (
            (viewport.width if viewport.is_narrow else viewport.height) - _RACK_MARGINS
        ) / two_largest

    def _rack_module(self, viewport: Viewport) -> float:
        return self.module

    def _uncrowded(self, module: float) -> float:
        nearest = min(math.dist(a, b) for a, b in combinations(self._plan.values(), 2))
        return module * min(max(_FINGERTIP / (nearest * module or 1), 1), _MOST_ZOOM)

    def _extent(self, centres: dict[str, Point], module: float, least: float) -> Box:
        return Box.holding(
            Box.around(centres[name], max(primitives.tip_radius(teeth, module), least))
            for name, teeth in self._largest.items()
        )

    def _discs(self, gears: Mapping[str, int]) -> list[tuple[Point, float]]:
        return [
            (self.centres[name], primitives.tip_radius(n, self.module)) for name, n in gears.items()
        ]

    def _name(self, name: str, state: str, tone: str) -> list[Shape]:
        *others, below = self._names[name]
        assert isinstance(below, Label)
        return [*others, below._replace(text=state, colour=tone)] if state else others

    def _direction(
        self, centre: Point, teeth: int, clockwise: bool, tone: str
    ) -> tuple[Shape, ...]:
        root, hub = self.module * root_radius(teeth), self._hub_of(teeth, self.module)
        return primitives.turning_arrow(centre, hub + max(5, 0.36 * (root - hub)), clockwise, tone)

    def _describe(self, verdict: Verdict) -> str:
        gears = verdict.train.gears
        sizes = [
            f"{spoken(name)} has {gears[name]} teeth" if name in gears else f"{name} is empty"
            for name in self.centres
        ]
        pairs = (map(spoken, mesh.ends) for mesh in mechanism_of(verdict.train).meshes)
        meshes = words.listed(f"{a} with {b}" for a, b in pairs)
        return f"Gearbox board: {words.listed(sizes)}. In mesh: {meshes or 'none'}."


def name_plate(name: str) -> list[Label]:
    """Return the driver's or the target's name, and the longest that its second line gets."""
    state = "counterclockwise" if name == TARGET else "clockwise"
    return [Label((0, 0), name.capitalize(), _TEXT, bold=True), Label((0, 0), state, _TEXT - 2)]


def _socket(centre: Point, name: str, radius: float) -> Group:
    ring = Circle((0, 0), radius, Paint("panel", "muted", 1.4, dashed=True))
    return Group((ring, Label((0, 0), name, _TEXT + 3, bold=True)), centre)
