"""The picture of a drive: its panels side by side, with a line for each shaft between them."""

import math
from collections.abc import Iterator
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from gearlab.common.points import Point
from gearlab.drawing.core.scene import Box, Group, Label, Line, Paint, Scene, Shape
from gearlab.drawing.core.viewport import PHONE, Viewport
from gearlab.drawing.drives.bevel_picture import BevelPicture
from gearlab.drawing.drives.cage import MOST_PINS
from gearlab.drawing.drives.drive_plan import DrivePlan
from gearlab.drawing.plan.scale import Picture, ScaledPlan, fitted, left_out, notes_on, unreadable
from gearlab.drawing.train_view import TrainView
from gearlab.geometry.bevel_layout import BevelLayout, cones
from gearlab.geometry.panels import ParallelPanel, panels
from gearlab.model.analysis.flow import flow_of
from gearlab.model.joints.conversion import as_written
from gearlab.model.train import Train, axles_of, mechanism_of

MOST_MEMBERS = 40
MOST_PANELS = 6
_LEAST_HEIGHT = 210  # Of a panel, with its labels.
_SMALLEST_BEVEL = 4  # A pitch radius, in pixels.


class _DrawnPanel(NamedTuple):
    scene: Scene
    anchors: dict[str, Point]
    notes: list[str]


def drive_picture(view: TrainView, moving: bool, viewport: Viewport) -> Picture | str:
    """Return the picture of a train that has more than spur gears, or the reason why there is none."""
    train, mechanism = view.train, mechanism_of(view.train)
    for joint in (joint for joint in mechanism.others if not as_written(joint)):
        return f"a plan cannot show a {joint.words.noun}."
    if len(train.members) > MOST_MEMBERS:
        return "there are too many members to see."
    if isinstance(layouts := _layouts(train, train.members), str):
        return layouts
    shown = [layout for members, layout in layouts if not view.unseen.issuperset(members)]
    if not shown:
        return "all of it would whirl round the carrier."
    rows = math.ceil(len(shown) / max(viewport.width // PHONE.width, 1))
    columns = math.ceil(len(shown) / rows)
    height = max(viewport.height / rows, min(_LEAST_HEIGHT, viewport.height))
    drawn = []
    for layout in shown:
        panel = _draw(layout, view, moving, Viewport(viewport.width / columns, height))
        if isinstance(panel, str):
            return panel
        drawn.append(panel)
    notes = [note for panel in drawn for note in panel.notes]
    notes.append(left_out(view))
    if train.positions:
        notes.append("Its positions are not used, since they place only spur gears.")
    scene, is_linked = _composed(drawn, columns, view)
    if is_linked:
        notes.insert(0, "A dashed line is one shaft, seen in two views.")
    return Picture(scene, " ".join(dict.fromkeys(filter(None, notes))))


_PanelLayout = tuple[ParallelPanel, ScaledPlan] | BevelLayout


@lru_cache(maxsize=16)
def _layouts(
    train: Train, _listed: tuple[str, ...]
) -> list[tuple[tuple[str, ...], _PanelLayout]] | str:
    """Return the gears and the layout of each panel, in order from the driver."""
    axles, order = axles_of(train), list(flow_of(train, train.driver))
    found = sorted(panels(axles), key=lambda panel: min(map(order.index, panel.members)))
    if len(found) > MOST_PANELS:
        return "its axles cross too often to draw side by side."
    layouts: list[tuple[tuple[str, ...], _PanelLayout]] = []
    for panel in found:
        if isinstance(panel, ParallelPanel):
            worked = {*mechanism_of(train).stated_rims, *(worm.b for worm in panel.worms)}
            if any(panel.axles.carrier_of(m) for m in worked.intersection(panel.axles.axis)):
                return "a planet cannot stay in mesh with what stands still."
            if isinstance(plan := fitted(panel.axles), str):
                return plan
            layouts.append((tuple(panel.axles.mechanism.gears), (panel, plan)))
        elif placed := cones(panel.joints, train.gears, axles.body):
            layouts.append((panel.members, placed))
        else:
            return "no way was found to show these bevels from one side."
    return layouts


def _draw(
    panel: _PanelLayout, view: TrainView, moving: bool, viewport: Viewport
) -> _DrawnPanel | str:
    eyes = "To tell clockwise, look from the eye on an axle."
    if isinstance(panel, BevelLayout):
        side, cage = BevelPicture(panel, view, moving, viewport), panel.cage
        every = [*panel.fixed, *(cone for pin in (cage.pins if cage else ()) for cone in pin)]
        if side.module * min(cone.radius for cone in every) < _SMALLEST_BEVEL:
            return "at one scale, the smallest gear could not be seen."
        pins = len(cage.pins) * view.train.planets.get(cage.member, 1) if cage else 0
        more = f"Of its {pins} planets' pins, {MOST_PINS} are drawn." if pins > MOST_PINS else ""
        return _DrawnPanel(side.scene(), side.anchors, [eyes, more])
    flat, layout = panel
    plan = DrivePlan(flat, layout.plan, view, layout.sizes, moving, viewport)
    for spare in (12, 24, 48, 96):  # An eye or an arrow does not shrink with the gears.
        if plan.width > viewport.width:
            plan = DrivePlan(flat, layout.plan, view, layout.sizes, moving, viewport, spare)
    if reason := unreadable(plan, flat.axles):
        return reason
    if not plan.can_wrap:
        return "a belt would have no room to run."
    scene, notes = plan.scene(), [eyes] if flat.worms else []
    if flat.is_guessed:
        notes.append("Diameters are not to the scale of the teeth.")
    if flat.has_mixed_teeth:
        notes.append("Teeth of different pitches are drawn one size.")
    return _DrawnPanel(scene, plan.anchors, [*notes, *notes_on(plan, layout, view)])


def _composed(drawn: list[_DrawnPanel], columns: int, view: TrainView) -> tuple[Scene, bool]:
    """Return the panels in rows, and whether any shaft joins two of them."""
    if len(drawn) == 1:
        return Scene(drawn[0].scene.box, drawn[0].scene.parts, view.describe()), False
    shifts, boxes, top = [], [], 0.0
    for start in range(0, len(drawn), columns):
        row = [panel.scene.box for panel in drawn[start : start + columns]]
        left, height = -sum(box.width for box in row) / 2, max(box.height for box in row)
        for box in row:
            shifts.append((left - box.left, top + height / 2 - box.centre[1]))
            boxes.append(Box(left, top, left + box.width, top + height))
            left += box.width
        top += height
    shafts = list(_shafts(drawn, shifts, view))
    moved = (
        Group(tuple(map(_clear, p.scene.parts)), at) for p, at in zip(drawn, shifts, strict=True)
    )
    return Scene(Box.holding(boxes), (*shafts, *moved), view.describe()), bool(shafts)


def _shafts(drawn: list[_DrawnPanel], shifts: list[Point], view: TrainView) -> Iterator[Line]:
    body, stops = axles_of(view.train).body, dict[str, list[Point]]()
    for panel, (across, down) in zip(drawn, shifts, strict=True):
        for shaft, (x, y) in {body[member]: at for member, at in panel.anchors.items()}.items():
            stops.setdefault(shaft, []).append((x + across, y + down))
    for shaft, points in stops.items():
        yield from (
            Line(pair, Paint(None, view.tone(shaft), 2, dashed=True)) for pair in pairwise(points)
        )


def _clear(part: Shape) -> Shape:
    """Return a label with a rim of paper, so that a shaft's line may pass behind it."""
    return part._replace(halo=True) if isinstance(part, Label) else part
