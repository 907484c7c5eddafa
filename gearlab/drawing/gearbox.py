"""The Gearbox's board and rack as scenes."""

import math
from collections.abc import Iterator
from functools import lru_cache
from itertools import combinations

from gearlab.common import words
from gearlab.drawing import parts
from gearlab.drawing.involute import root_radius
from gearlab.drawing.labels import Placer
from gearlab.drawing.palette import tone_of
from gearlab.drawing.room import DESK, Room
from gearlab.drawing.scene import Box, Circle, Group, Label, Line, Paint, Part, Point, Scene
from gearlab.geometry.phase import Phasing
from gearlab.model.train import mechanism_of, outcome_of
from gearlab.puzzles.gearbox.blueprint import DRIVER, SOCKETS, TARGET, Blueprint, Layout, centres_of
from gearlab.puzzles.gearbox.verdict import Miss, Verdict, diagnosis_of, spoken

_TEXT = 15
_NAMES = 40  # The height of the driver's or the target's name.
_MARGIN = 4
_RACK_MARGINS = 54
_LARGEST_MODULE = 9
_FINGERTIP = 44
_MOST_ZOOM = 6


class Board:
    """A level at the size it is drawn. The frame is the same whatever the sockets hold.

    In a narrow room the board runs downwards. A crowded one outgrows its room, until a finger can
    tell its sockets apart.
    """

    def __init__(self, level: Blueprint, room: Room) -> None:
        self.level = level
        self.sockets = SOCKETS[: len(level.sockets)]
        largest = dict.fromkeys(self.sockets, max(level.candidates))
        self._largest = {DRIVER: level.driver[2], **largest, TARGET: level.target[2]}
        origin, unit = level.driver[:2], level.module
        self._plan = {
            name: (float((x - origin[0]) / unit), float((y - origin[1]) / unit))
            for name, (x, y) in centres_of(level).items()
        }
        self.module = self._fitting(room)
        if room.is_narrow:
            upright, self._plan = self._plan, {n: (y, -x) for n, (x, y) in self._plan.items()}
            if self._fitting(room) <= self.module:
                self._plan = upright
        self.module = self._uncrowded(self._fitting(room))
        self.hub = 19 if self.module > 4.5 else parts.SMALLEST_HUB
        self.centres = {n: (x * self.module, -y * self.module) for n, (x, y) in self._plan.items()}
        # Room for the names is found once, beside the gears at their largest.
        frame = self._extent(self.centres, self.module, self.hub + 6)
        across, down = max(room.width - 2 * _MARGIN, frame.width), frame.height + 4 * _NAMES
        within = Box.around(frame.centre, across / 2, down / 2)
        placer = Placer(self._discs(self._largest), within)
        placer.taken += [Box.around(at, self.hub + 4) for at in self.centres.values()]
        self._names = {
            name: placer.place(
                _name_plate(name, "counterclockwise" if name == TARGET else "clockwise", "ink"),
                self.centres[name],
                parts.tip_radius(self._largest[name], self.module),
            )
            for name in (DRIVER, TARGET)
        }
        self._placer = placer
        self.box = Box.holding([frame, *placer.taken]).padded(_MARGIN)

    def scene(self, verdict: Verdict, tested: bool) -> Scene:
        """Return the board with a verdict's gears in place and, once `tested`, what it found."""
        train, found = verdict.train, diagnosis_of(verdict)
        tested = tested and verdict.kind != "incomplete"
        angles = Phasing(train.gears, self._plan, mechanism_of(train).meshes).angles
        speeds = found.motion.speeds if tested else outcome_of(found.motion).given
        jam = found.motion.jam if tested else ()
        bodies: list[Part] = []
        fronts: list[Part] = []
        # Every place has a body and a front, so that a move changes only its own parts.
        for name, centre in self.centres.items():
            if name not in train.gears:
                bodies.append(Group(()))
                fronts.append(_socket(centre, name, self.hub))
                continue
            teeth, speed = train.gears[name], speeds.get(name)
            tone = "fault" if name in jam else tone_of(speed)
            crowded = any(name in pair for pair in verdict.overlaps)
            opacity = 0.3 if tested and name in found.idle else 0.7 if crowded else 1
            body = parts.gear_body(teeth, self.module, tone, self.hub, opacity)
            turning = speed if tested and verdict.kind == "valid" else None
            bodies.append(Group(body, centre, angles[name], turning, name))
            sense = (-1) ** jam.index(name) if name in jam else speed
            arrow = self._direction(centre, teeth, sense > 0, tone) if sense else ()
            lines = [name, str(teeth)] if name in self.sockets else [str(teeth)]
            fronts.append(Group((*arrow, parts.hub(centre, self.hub, tone, lines))))
        target = speeds.get(TARGET)
        state = words.direction(target) if target else "not turning" if tested else ""
        names = self._name(DRIVER, "clockwise", "cw") + self._name(TARGET, state, tone_of(target))
        loop = Group((self._loop(jam),) if jam else ())
        faults = self._faults(verdict) if tested else ()
        return Scene(self.box, (*bodies, loop, *fronts, *names, *faults), self._describe(verdict))

    def rack_gear(self, teeth: int, tone: str = "still") -> Scene:
        """Return a candidate on its own, at the size it has on the board."""
        body = parts.gear_body(teeth, self.module, tone, self.hub)
        shapes = (*body, parts.hub((0, 0), self.hub, tone, [str(teeth)]))
        half = max(parts.tip_radius(teeth, self.module), self.hub) + 2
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

    def _fitting(self, room: Room) -> float:
        """Return the largest module at which the gears, and a name above and below, fit a room."""
        extent = self._extent(self._plan, 1, least=0)
        names = 2 * _NAMES if room.is_narrow else _NAMES
        width, height = room.width - 2 * _MARGIN, room.height - 2 * _MARGIN - names
        # The rack has two gears to a row, and two rows. It is below the board, or else beside it.
        rack = sum(teeth + 2 for teeth in sorted(self.level.candidates)[-2:])
        racked = ((room.width if room.is_narrow else room.height) - _RACK_MARGINS) / rack
        return min(width / extent.width, height / extent.height, racked, _LARGEST_MODULE)

    def _uncrowded(self, module: float) -> float:
        nearest = min(math.dist(a, b) for a, b in combinations(self._plan.values(), 2))
        return module * min(max(_FINGERTIP / (nearest * module or 1), 1), _MOST_ZOOM)

    def _extent(self, centres: dict[str, Point], module: float, least: float) -> Box:
        return Box.holding(
            Box.around(centres[name], max(parts.tip_radius(teeth, module), least))
            for name, teeth in self._largest.items()
        )

    def _discs(self, gears: dict[str, int]) -> list[tuple[Point, float]]:
        return [(self.centres[name], parts.tip_radius(n, self.module)) for name, n in gears.items()]

    def _name(self, name: str, state: str, tone: str) -> list[Part]:
        *others, below = self._names[name]
        assert isinstance(below, Label)
        return [*others, below._replace(text=state, colour=tone)] if state else others

    def _direction(self, centre: Point, teeth: int, clockwise: bool, tone: str) -> tuple[Part, ...]:
        root = self.module * root_radius(teeth)
        return parts.turning_arrow(
            centre, max(self.hub + 5, self.hub + 0.36 * (root - self.hub)), clockwise, tone
        )

    def _loop(self, jam: tuple[str, ...]) -> Line:
        return Line(
            tuple(self.centres[name] for name in (*jam, jam[0])),
            Paint(None, "fault", 2.5, dashed=True),
        )

    def _faults(self, verdict: Verdict) -> Iterator[Part]:
        gears, found = dict(verdict.train.gears), diagnosis_of(verdict)
        placer = self._placer.fork(self._discs(gears), self.box)
        spans = {miss: self._span(miss, gears) for miss in found.misses}
        middles = {miss: parts.between(*span) for miss, span in spans.items()}
        placer.taken += [Box.around(middle, 12) for middle in middles.values()]
        for miss, (start, end) in spans.items():
            yield from _dimension(start, end)
            yield from placer.place([_callout(miss.label)], middles[miss])
        if jam := found.motion.jam:
            # The arrows alternate from the loop's first gear, so they clash at its last mesh.
            clash, _ = self._span(Miss(jam[0], jam[-1], 0), gears)
            placer.taken.append(Box.around(clash, 12))
            yield from placer.place([_callout(f"odd loop of {len(jam)}")], clash)
            yield parts.cross(clash)
        if verdict.kind == "gear_isolated":
            for name in found.idle:
                yield from placer.place([_callout("not driven")], self.centres[name], self.hub)

    def _span(self, miss: Miss, gears: dict[str, int]) -> tuple[Point, Point]:
        """Return where the line between two centres crosses each pitch circle."""
        a, b = self.centres[miss.a], self.centres[miss.b]
        heading = parts.heading(a, b)
        return (
            parts.polar(self.module * gears[miss.a] / 2, heading, a),
            parts.polar(self.module * gears[miss.b] / 2, heading + 0.5, b),
        )

    def _describe(self, verdict: Verdict) -> str:
        gears = verdict.train.gears
        sizes = [
            f"{spoken(name)} has {gears[name]} teeth" if name in gears else f"{name} is empty"
            for name in self.centres
        ]
        pairs = (map(spoken, mesh.ends) for mesh in mechanism_of(verdict.train).meshes)
        meshes = words.listed(f"{a} with {b}" for a, b in pairs)
        return f"Gearbox board: {words.listed(sizes)}. In mesh: {meshes or 'none'}."


@lru_cache(maxsize=32)
def board_of(level: Blueprint, room: Room = DESK) -> Board:
    """Return a level's board, which is worked out once."""
    return Board(level, room)


def _name_plate(name: str, state: str, tone: str) -> list[Label]:
    return [
        Label((0, 0), name.capitalize(), _TEXT, bold=True),
        Label((0, 0), state, _TEXT - 2, tone),
    ]


def _socket(centre: Point, name: str, hub: float) -> Group:
    ring = Circle((0, 0), hub + 6, Paint("panel", "muted", 1.4, dashed=True))
    return Group((ring, Label((0, 0), name, _TEXT + 3, bold=True)), centre)


def _callout(text: str) -> Label:
    return Label((0, 0), text, _TEXT - 2, "fault", bold=True, plate="fault")


def _dimension(start: Point, end: Point) -> Iterator[Part]:
    """Yield a draughtsman's dimension: a line with a bar across each end."""
    across = parts.heading(start, end) + 0.25
    bars = [(parts.polar(11, across, at), parts.polar(-11, across, at)) for at in (start, end)]
    for paint in (Paint(None, "paper", 6), Paint(None, "fault", 2.6)):
        for points in ((start, end), *bars):
            yield Line(points, paint)
