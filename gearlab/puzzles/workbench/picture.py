"""The picture of the Workbench's board."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from gearlab.common.points import Point
from gearlab.drawing.core import primitives
from gearlab.drawing.core.scene import Box, Circle, Label, Paint, Scene, Shape
from gearlab.drawing.core.viewport import DESKTOP, Viewport
from gearlab.drawing.plan.picture import PlanPicture
from gearlab.drawing.plan.sizing import LARGEST_MODULE
from gearlab.drawing.train_view import TrainView
from gearlab.puzzles.workbench.bench import MODULE, Bench
from gearlab.puzzles.workbench.findings import BenchFindings

_MIN_FRAME_WIDTH = 64  # In modules.
_MAX_MARKS = 6


def frame_for(bench: Bench, before: Box | None = None, viewport: Viewport = DESKTOP) -> Box:
    """Return the part of the board to show, with y pointing down.

    The frame stays as it was `before` while that suits, so that a gear stays where it was dropped.
    """
    margin = 2 * float(MODULE)
    boxes = [Box.around((g.at.real, -g.at.imag), g.radius + margin) for g in bench.gears]
    extent = Box.enclosing(boxes) if boxes else Box(0, 0, 0, 0)
    aspect = viewport.width / viewport.height
    min_width = max(_MIN_FRAME_WIDTH, viewport.width / LARGEST_MODULE) * float(MODULE)
    width = max(min_width, 1.2 * extent.width, 1.25 * extent.height * aspect)
    if before and Box.enclosing([before, extent]) == before and before.width < 1.7 * width:
        return before
    return Box.around(extent.centre, width / 2, width / 2 / aspect)


class BenchPicture:
    """The picture of a board within a frame, with its faults marked."""

    def __init__(
        self, findings: BenchFindings, frame: Box, moving: bool, viewport: Viewport = DESKTOP
    ) -> None:
        view = TrainView.of(findings.motion)
        if view.overlaps:
            view = replace(view, speeds={})
        self.view = view
        self._findings = findings
        scale = viewport.width / frame.width
        self._plan_picture = PlanPicture(
            findings.plan, view, {}, moving, viewport, scale * float(MODULE)
        )
        # A plan has its first gear at the origin.
        first = findings.bench.gears[0].at
        x, y = frame.centre[0] - first.real, frame.centre[1] + first.imag
        self._box = Box.around((x * scale, y * scale), viewport.width / 2, viewport.height / 2)

    def scene(self) -> Scene:
        """Return the picture."""
        scene = self._plan_picture.scene(self._box)
        return replace(scene, box=self._box, parts=(*scene.parts, *self._fault_marks()))

    def _fault_marks(self) -> Iterator[Shape]:
        findings = self._findings
        notes = [(miss.a, miss.b, miss.label, "fault") for miss in findings.misses]
        notes += [(mesh.a, mesh.b, "teeth out of step", "gold") for mesh in findings.misfits]
        for a, b, text, tone in notes[:_MAX_MARKS]:
            at = self._contact_point(a, b)
            yield Circle(at, 11, Paint(None, tone, 2.5))
            label = Label((0, 0), text, 13, tone, bold=True, border=tone)
            yield from self._plan_picture.placer.place([label], at, 11)

    def _contact_point(self, a: str, b: str) -> Point:
        one, other = self._plan_picture.wheels[a], self._plan_picture.wheels[b]
        return primitives.point_between(
            one.centre, other.centre, one.teeth / (one.teeth + other.teeth)
        )


def empty_board_scene(sentences: Sequence[str], viewport: Viewport = DESKTOP) -> Scene:
    """Return an empty board, with a line for each sentence."""
    box = Box.around((0, 0), viewport.width / 2, viewport.height / 2)
    outline = primitives.gear_body(18, 6, "still", 20, 0.25)[:1]
    lines = (Label((0, 76 + 21 * row), line, 15, "muted") for row, line in enumerate(sentences))
    return Scene(box, (*outline, *lines), " ".join(sentences))
