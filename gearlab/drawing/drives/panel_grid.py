"""A drive's panels in rows, with a dashed line for each shaft that passes between them."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from gearlab.common.points import Point
from gearlab.drawing.core.scene import Box, Group, Label, Line, Paint, Scene, Shape
from gearlab.drawing.description import describe_view
from gearlab.drawing.picture import Picture
from gearlab.drawing.train_view import TrainView
from gearlab.model.train import axles_of


class DrawnPanel(NamedTuple):
    """One panel's scene and notes, and where a shaft from another panel comes to each member."""

    scene: Scene
    anchors: dict[str, Point]
    notes: list[str]


def panel_grid(panels: list[DrawnPanel], columns: int, view: TrainView) -> Picture:
    """Return the panels in centred rows, with a note if any shaft joins two of them."""
    if len(panels) == 1:
        scene = panels[0].scene
        return Picture(Scene(scene.box, scene.parts, describe_view(view)), "")
    offsets = []
    cells = []
    top = 0.0
    for start in range(0, len(panels), columns):
        row = [panel.scene.box for panel in panels[start : start + columns]]
        left = -sum(box.width for box in row) / 2
        height = max(box.height for box in row)
        for box in row:
            offsets.append((left - box.left, top + height / 2 - box.centre[1]))
            cells.append(Box(left, top, left + box.width, top + height))
            left += box.width
        top += height
    shafts = list(_shaft_lines(panels, offsets, view))
    groups = (
        Group(tuple(map(_with_halo, panel.scene.parts)), offset)
        for panel, offset in zip(panels, offsets, strict=True)
    )
    scene = Scene(Box.enclosing(cells), (*shafts, *groups), describe_view(view))
    return Picture(scene, "A dashed line is one shaft, seen in two views." if shafts else "")


def _shaft_lines(panels: list[DrawnPanel], offsets: list[Point], view: TrainView) -> Iterator[Line]:
    shaft_of = axles_of(view.train).body
    points_by_shaft = defaultdict(list)
    for panel, (dx, dy) in zip(panels, offsets, strict=True):
        anchors = {shaft_of[member]: anchor for member, anchor in panel.anchors.items()}
        for shaft, (x, y) in anchors.items():
            points_by_shaft[shaft].append((x + dx, y + dy))
    for shaft, points in points_by_shaft.items():
        for ends in pairwise(points):
            yield Line(ends, Paint(None, view.tone(shaft), 2, dashed=True))


def _with_halo(part: Shape) -> Shape:
    """Return a label with a halo, so that a shaft's line may pass behind it, or any other shape as it is."""
    return part._replace(halo=True) if isinstance(part, Label) else part
