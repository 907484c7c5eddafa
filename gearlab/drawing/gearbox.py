"""The Gearbox's board and rack as scenes."""

from collections.abc import Iterator
from functools import lru_cache

from gearlab.common import words
from gearlab.drawing import parts
from gearlab.drawing.involute import root_radius
from gearlab.drawing.labels import Placer
from gearlab.drawing.palette import tone_of
from gearlab.drawing.scene import Box, Circle, Group, Label, Line, Paint, Part, Point, Scene
from gearlab.geometry.phase import Phasing
from gearlab.model.train import mechanism_of, outcome_of
from gearlab.puzzles.gearbox.blueprint import DRIVER, SOCKETS, TARGET, Blueprint, Layout, centres_of
from gearlab.puzzles.gearbox.verdict import Miss, Verdict, diagnosis_of, spoken

WIDTH, HEIGHT = 560, 400  # The most room that the gears take.
HUB = 19
_TEXT = 17
_LARGEST_MODULE = 9


class Board:
    """A level at the size it is drawn. The frame is the same whatever the sockets hold."""

    def __init__(self, level: Blueprint) -> None:
        self.level = level
        self.sockets = SOCKETS[: len(level.sockets)]
        largest = dict.fromkeys(self.sockets, max(level.candidates))
        self._largest = {DRIVER: level.driver[2], **largest, TARGET: level.target[2]}
        origin, unit = level.driver[:2], level.module
        self._plan = {
            name: (float((x - origin[0]) / unit), float((y - origin[1]) / unit))
            for name, (x, y) in centres_of(level).items()
        }
        extent = self._extent(self._plan, 1, least=0)
        self.module = min(WIDTH / extent.width, HEIGHT / extent.height, _LARGEST_MODULE)
        self.centres = {n: (x * self.module, -y * self.module) for n, (x, y) in self._plan.items()}
        # Room for the names is found once, beside the gears at their largest.
        frame = self._extent(self.centres, self.module)
        placer = Placer(
            self._discs(self._largest), Box.around(frame.centre, WIDTH / 2 + 30, frame.height)
        )
        self._names = {
            name: placer.place(
                _name_plate(name, "counterclockwise" if name == TARGET else "clockwise", "ink"),
                self.centres[name],
                parts.tip_radius(self._largest[name], self.module),
            )
            for name in (DRIVER, TARGET)
        }
        self._placer = placer
        self.box = Box.holding([frame, *placer.taken]).padded(10)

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
                fronts.append(_socket(centre, name))
                continue
            teeth, speed = train.gears[name], speeds.get(name)
            tone = "fault" if name in jam else tone_of(speed)
            crowded = any(name in pair for pair in verdict.overlaps)
            opacity = 0.3 if tested and name in found.idle else 0.7 if crowded else 1
            body = parts.gear_body(teeth, self.module, tone, HUB, opacity)
            turning = speed if tested and verdict.kind == "valid" else None
            bodies.append(Group(body, centre, angles[name], turning, name))
            sense = (-1) ** jam.index(name) if name in jam else speed
            arrow = self._direction(centre, teeth, sense > 0, tone) if sense else ()
            lines = [name, str(teeth)] if name in self.sockets else [str(teeth)]
            fronts.append(Group((*arrow, parts.hub(centre, HUB, tone, lines))))
        target = speeds.get(TARGET)
        state = words.direction(target) if target else "not turning" if tested else ""
        names = self._name(DRIVER, "clockwise", "cw") + self._name(TARGET, state, tone_of(target))
        loop = Group((self._loop(jam),) if jam else ())
        faults = self._faults(verdict) if tested else ()
        return Scene(self.box, (*bodies, loop, *fronts, *names, *faults), self._describe(verdict))

    def rack_gear(self, teeth: int, tone: str = "still") -> Scene:
        """Return a candidate on its own, at the size it has on the board."""
        body = parts.gear_body(teeth, self.module, tone, HUB)
        shapes = (*body, parts.hub((0, 0), HUB, tone, [str(teeth)]))
        half = max(parts.tip_radius(teeth, self.module), HUB) + 2
        return Scene(Box.around((0, 0), half), shapes, words.counted(teeth, "tooth", "teeth"))

    def with_rack(self, scene: Scene, layout: Layout) -> Scene:
        """Return a board with the gears that are not on it in a row below."""
        spare = list(self.level.candidates)
        for teeth in filter(None, layout):
            spare.remove(teeth)
        gears = [self.rack_gear(teeth) for teeth in spare]
        if not gears:
            return scene
        height = max(gear.box.height for gear in gears)
        x = scene.box.centre[0] - sum(gear.box.width + 14 for gear in gears) / 2
        y, left, row = scene.box.bottom + 10 + height / 2, x, []
        for gear in gears:
            row.append(Group(gear.parts, (x + 7 + gear.box.width / 2, y)))
            x += gear.box.width + 14
        box = Box.holding([scene.box, Box(left, y, x, y + height / 2 + 10)])
        rule = Line(
            ((box.left + 14, scene.box.bottom), (box.right - 14, scene.box.bottom)),
            Paint(None, "line"),
        )
        rack = f"The rack holds gears of {words.listed(spare)} teeth."
        return Scene(box, (*scene.parts, rule, *row), f"{scene.description} {rack}")

    def _extent(self, centres: dict[str, Point], module: float, least: float = HUB) -> Box:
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
        return parts.turning_arrow(centre, max(HUB + 5, HUB + 0.36 * (root - HUB)), clockwise, tone)

    def _loop(self, jam: tuple[str, ...]) -> Line:
        return Line(
            tuple(self.centres[name] for name in (*jam, jam[0])),
            Paint(None, "fault", 2.5, dashed=True),
        )

    def _faults(self, verdict: Verdict) -> Iterator[Part]:
        gears, found = dict(verdict.train.gears), diagnosis_of(verdict)
        placer = self._placer.fork(self._discs(gears), self.box)
        placer.taken += [Box.around(at, HUB + 2) for at in self.centres.values()]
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
                yield from placer.place([_callout("not driven")], self.centres[name], HUB)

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
def board_of(level: Blueprint) -> Board:
    """Return a level's board, which is worked out once."""
    return Board(level)


def _name_plate(name: str, state: str, tone: str) -> list[Label]:
    return [
        Label((0, 0), name.capitalize(), _TEXT, bold=True),
        Label((0, 0), state, _TEXT - 1, tone),
    ]


def _socket(centre: Point, name: str) -> Group:
    ring = Circle((0, 0), HUB + 6, Paint("panel", "muted", 1.4, dashed=True))
    return Group((ring, Label((0, 0), name, _TEXT + 3, bold=True)), centre, role="hub")


def _callout(text: str) -> Label:
    return Label((0, 0), text, _TEXT - 1, "fault", bold=True, plate="fault")


def _dimension(start: Point, end: Point) -> Iterator[Part]:
    """Yield a draughtsman's dimension: a line with a bar across each end."""
    across = parts.heading(start, end) + 0.25
    bars = [(parts.polar(11, across, at), parts.polar(-11, across, at)) for at in (start, end)]
    for paint in (Paint(None, "paper", 6), Paint(None, "fault", 2.6)):
        for points in ((start, end), *bars):
            yield Line(points, paint)
