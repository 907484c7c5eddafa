"""The Workbench's board as a scene."""

from collections.abc import Iterator
from dataclasses import replace

from gearlab.common.points import Point
from gearlab.drawing.core import primitives
from gearlab.drawing.core.scene import Box, Circle, Label, Paint, Scene, Shape
from gearlab.drawing.core.viewport import DESKTOP, Viewport
from gearlab.drawing.plan.picture import LARGEST_MODULE, PlanPicture
from gearlab.drawing.train_view import TrainView
from gearlab.puzzles.workbench.bench import MODULE, Bench
from gearlab.puzzles.workbench.findings import BenchFindings

_LEAST_SPAN = 64  # In modules.


def framed(bench: Bench, before: Box | None = None, viewport: Viewport = DESKTOP) -> Box:
    """Return the part of the board to show, with y pointing down.

    The frame stays as it was while it suits, so that a gear stays where it was let go.
    """
    reach = (
        Box.around((p.at.real, -p.at.imag), p.radius + 2 * float(MODULE)) for p in bench.pieces
    )
    extent = Box.holding(reach) if bench.pieces else Box(0, 0, 0, 0)
    least, shape = (
        max(_LEAST_SPAN, viewport.width / LARGEST_MODULE),
        viewport.width / viewport.height,
    )
    span = max(least * float(MODULE), 1.2 * extent.width, 1.25 * extent.height * shape)
    if before and Box.holding([before, extent]) == before and before.width < 1.7 * span:
        return before
    return Box.around(extent.centre, span / 2, span / 2 / shape)


class BenchPicture:
    """A board within a frame, with its faults marked."""

    def __init__(
        self, found: BenchFindings, frame: Box, moving: bool, viewport: Viewport = DESKTOP
    ) -> None:
        view = TrainView.of(found.motion)
        if view.overlaps:
            view = replace(view, speeds={})
        self.view, self._found = view, found
        scale, first = viewport.width / frame.width, found.bench.pieces[0].at
        self._drawn = PlanPicture(found.plan, view, {}, moving, viewport, scale * float(MODULE))
        # A plan has its first gear at the origin.
        x, y = frame.centre[0] - first.real, frame.centre[1] + first.imag
        self._box = Box.around((x * scale, y * scale), viewport.width / 2, viewport.height / 2)

    def scene(self) -> Scene:
        """Return the picture."""
        scene = self._drawn.scene(self._box)
        return replace(scene, box=self._box, parts=(*scene.parts, *self._marks()))

    def _marks(self) -> Iterator[Shape]:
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
        return primitives.between(one.centre, other.centre, one.teeth / (one.teeth + other.teeth))


def vacant(text: str, viewport: Viewport = DESKTOP) -> Scene:
    """Return an empty board, with a line for each sentence of some text."""
    box = Box.around((0, 0), viewport.width / 2, viewport.height / 2)
    outline = primitives.gear_body(18, 6, "still", 20, 0.25)[:1]
    sentences = enumerate(text.replace(". ", ".\n").splitlines())
    lines = (Label((0, 76 + 21 * row), line, 15, "muted") for row, line in sentences)
    return Scene(box, (*outline, *lines), text)
