"""The Workbench's board as a scene."""

from collections.abc import Iterator
from dataclasses import replace

from gearlab.drawing import parts
from gearlab.drawing.look import Look
from gearlab.drawing.plan import PlanPicture
from gearlab.drawing.scene import Box, Circle, Label, Paint, Part, Point, Scene
from gearlab.puzzles.workbench.bench import MODULE, Bench
from gearlab.puzzles.workbench.findings import Findings

WIDTH, HEIGHT = 760, 400
_LEAST_SPAN = 110 * float(MODULE)


def framed(bench: Bench, before: Box | None = None) -> Box:
    """Return the part of the board to show, with y pointing down.

    The frame stays as it was while it suits, so that a gear stays where it was let go.
    """
    reach = (
        Box.around((p.at.real, -p.at.imag), p.radius + 2 * float(MODULE)) for p in bench.pieces
    )
    extent = Box.holding(reach) if bench.pieces else Box(0, 0, 0, 0)
    span = max(_LEAST_SPAN, 1.25 * extent.width, 1.25 * extent.height * WIDTH / HEIGHT)
    if before and Box.holding([before, extent]) == before and before.width < 1.7 * span:
        return before
    return Box.around(extent.centre, span / 2, span / 2 * HEIGHT / WIDTH)


class BenchPicture:
    """A board within a frame, with its faults marked."""

    def __init__(self, found: Findings, frame: Box, moving: bool) -> None:
        look = Look.of(found.motion)
        if look.overlaps:
            look = replace(look, speeds={})
        self.look, self._found = look, found
        scale, first = WIDTH / frame.width, found.bench.pieces[0].at
        self._drawn = PlanPicture(found.plan, look, {}, moving, scale * float(MODULE))
        # A plan has its first gear at the origin.
        x, y = frame.centre[0] - first.real, frame.centre[1] + first.imag
        self._box = Box.around((x * scale, y * scale), WIDTH / 2, HEIGHT / 2)

    def scene(self) -> Scene:
        """Return the picture."""
        scene = self._drawn.scene(self._box)
        return replace(scene, box=self._box, parts=(*scene.parts, *self._marks()))

    def _marks(self) -> Iterator[Part]:
        found = self._found
        notes = [(miss.a, miss.b, miss.label, "fault") for miss in found.misses]
        notes += [(mesh.a, mesh.b, "teeth out of step", "gold") for mesh in found.misfits]
        for a, b, text, tone in notes[:6]:
            at = self._meeting(a, b)
            yield Circle(at, 11, Paint(None, tone, 2.5))
            label = Label((0, 0), text, 13, tone, bold=True, plate=tone)
            yield from self._drawn.placer.place([label], at, 11)

    def _meeting(self, a: str, b: str) -> Point:
        one, other = self._drawn.wheels[a], self._drawn.wheels[b]
        return parts.between(one.centre, other.centre, one.teeth / (one.teeth + other.teeth))


def vacant(text: str) -> Scene:
    """Return an empty board, with a line of text on it."""
    box = Box.around((0, 0), WIDTH / 2, HEIGHT / 2)
    outline = parts.gear_body(18, 7, "still", 20, 0.25)[:1]
    return Scene(box, (*outline, Label((0, 105), text, 18, "muted")), text)
