"""The marks that a board puts on what is wrong with a layout."""

from collections.abc import Iterator, Mapping

from gearlab.common.points import Point
from gearlab.drawing.core import primitives
from gearlab.drawing.core.label_placer import LabelPlacer
from gearlab.drawing.core.scene import Box, Label, Line, Paint, Shape
from gearlab.puzzles.gearbox.verdict import LockedLoop, Verdict, diagnosis_of


def loop_line(loop: LockedLoop, centres: Mapping[str, Point]) -> Line:
    """Return the line round a loop that jams."""
    points = tuple(centres[name] for name in (*loop.gears, loop.gears[0]))
    return Line(points, Paint(None, "fault", 2.5, dashed=True))


def loop_directions(loop: LockedLoop) -> dict[str, int]:
    """Return the direction (±1) in which each gear of a loop is pushed. The last mesh clashes."""
    start = loop.gears.index(loop.meshes[-1][1])
    reversed_by_mesh = {driven for _, driven in loop.meshes[:-1]}
    direction = 1
    directions = {}
    for gear in (*loop.gears[start:], *loop.gears[:start]):
        if gear in reversed_by_mesh:
            direction = -direction
        directions[gear] = direction
    first = directions[loop.gears[0]]  # The loop's first gear is shown as clockwise.
    return {gear: direction * first for gear, direction in directions.items()}


def fault_marks(
    verdict: Verdict,
    centres: Mapping[str, Point],
    module: float,
    hub_radius: float,
    placer: LabelPlacer,
    bounds: Box,
) -> Iterator[Shape]:
    """Yield a mark and a label for each gap, overlap and jam, and for gears that nothing turns.

    A label for which a small board has no room is left to the message.
    """
    gears = verdict.train.gears
    diagnosis = diagnosis_of(verdict)

    def pitch_points(a: str, b: str) -> tuple[Point, Point]:
        """Return where the line between two centres crosses each pitch circle."""
        heading = primitives.heading(centres[a], centres[b])
        return (
            primitives.polar(module * gears[a] / 2, heading, centres[a]),
            primitives.polar(module * gears[b] / 2, heading + 0.5, centres[b]),
        )

    def callout(text: str, subject: Point, radius: float = 0) -> list[Shape]:
        label = Label((0, 0), text, 13, "fault", bold=True, border="fault")
        shapes = placer.place([label], subject, radius)
        box = placer.taken[-1]
        return shapes if bounds.top <= box.top and box.bottom <= bounds.bottom else []

    ends = {miss: pitch_points(miss.a, miss.b) for miss in diagnosis.misses}
    middles = {miss: primitives.point_between(*pair) for miss, pair in ends.items()}
    placer.taken += [Box.around(middle, 12) for middle in middles.values()]
    for start, end in ends.values():
        yield from _dimension(start, end)
    if loop := diagnosis.loop:
        clash, _ = pitch_points(*reversed(loop.meshes[-1]))
        placer.taken.append(Box.around(clash, 12))
        fault = f"odd loop of {len(loop.meshes)}" if loop.factor < 0 else "two speeds"
        yield from callout(fault, clash)
        yield primitives.cross(clash)
    for miss, middle in middles.items():
        yield from callout(miss.label, middle)
    if verdict.kind == "gear_isolated":
        for name in diagnosis.undriven:
            yield from callout("not driven", centres[name], hub_radius)


def _dimension(start: Point, end: Point) -> Iterator[Shape]:
    """Yield a draughtsman's dimension: a line with a bar across each end."""
    across = primitives.heading(start, end) + 0.25
    bars = [
        (primitives.polar(11, across, at), primitives.polar(-11, across, at)) for at in (start, end)
    ]
    for paint in (Paint(None, "paper", 6), Paint(None, "fault", 2.6)):
        for points in ((start, end), *bars):
            yield Line(points, paint)
