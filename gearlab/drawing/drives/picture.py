"""The picture of a drive: its panels side by side, with a line for each shaft between them."""

import math
from functools import lru_cache
from itertools import chain
from typing import NamedTuple

from gearlab.drawing.core.viewport import PHONE, Viewport
from gearlab.drawing.drives.bevel_picture import BevelPicture
from gearlab.drawing.drives.cage import MAX_PINS
from gearlab.drawing.drives.drive_plan import DrivePlan
from gearlab.drawing.drives.in_line import reducer_panel, screw_panel
from gearlab.drawing.drives.panel_grid import DrawnPanel, panel_grid
from gearlab.drawing.drives.worm import EYE_NOTE
from gearlab.drawing.picture import (
    GEAR_TOO_SMALL,
    TOO_MANY_MEMBERS,
    Picture,
    Undrawable,
    join_notes,
)
from gearlab.drawing.plan.notes import omission_note, plan_notes
from gearlab.drawing.plan.scale import ScaledPlan, scaled_plan, why_unreadable
from gearlab.drawing.train_view import TrainView
from gearlab.geometry.drives.bevel_layout import BevelLayout, lay_out_bevels
from gearlab.geometry.drives.panels import InLinePanel, ParallelPanel, split_into_panels
from gearlab.model.analysis.flow import flow_of
from gearlab.model.joints.conversion import spec_of_part
from gearlab.model.train import Train, axles_of, mechanism_of
from gearlab.parts.reducer import ClosedGearbox
from gearlab.parts.rims.rim import PitchedRim

_MAX_MEMBERS = 40
_MAX_PANELS = 6
_MIN_PANEL_HEIGHT = 210  # With its labels.
_MIN_BEVEL_RADIUS = 4  # A pitch radius, in pixels.


class _PlanPanel(NamedTuple):
    """A panel whose axles are parallel, and its layout."""

    panel: ParallelPanel
    scaled: ScaledPlan


class _PanelLayout(NamedTuple):
    """The layout of a panel of any kind, and the members that it shows."""

    members: tuple[str, ...]
    layout: _PlanPanel | BevelLayout | ClosedGearbox | PitchedRim


def drive_picture(view: TrainView, moving: bool, viewport: Viewport) -> Picture | Undrawable:
    """Return the picture of a train that has more than spur gears, or the reason why there is none."""
    train = view.train
    custom_joints = [
        joint for joint in mechanism_of(train).non_spur_joints if not spec_of_part(joint)
    ]
    if custom_joints:
        return Undrawable(f"a plan cannot show a {custom_joints[0].words.noun}.")
    if len(train.members) > _MAX_MEMBERS:
        return TOO_MANY_MEMBERS
    layouts = _panel_layouts(train, train.members)
    if isinstance(layouts, Undrawable):
        return layouts
    shown = [layout for members, layout in layouts if not view.omitted.issuperset(members)]
    if not shown:
        return Undrawable("all of it would whirl round the carrier.")
    rows = math.ceil(len(shown) / max(viewport.width // PHONE.width, 1))
    columns = math.ceil(len(shown) / rows)
    height = max(viewport.height / rows, min(_MIN_PANEL_HEIGHT, viewport.height))
    cell = Viewport(viewport.width / columns, height)
    drawn = []
    for layout in shown:
        if isinstance(layout, BevelLayout):
            panel = _draw_bevels(layout, view, moving, cell)
        elif isinstance(layout, ClosedGearbox):
            panel = reducer_panel(layout, view, cell)
        elif isinstance(layout, PitchedRim):
            panel = screw_panel(layout, view, cell)
        else:
            panel = _draw_plan(layout, view, moving, cell)
        if isinstance(panel, Undrawable):
            return panel
        drawn.append(panel)
    scene, shaft_note = panel_grid(drawn, columns, view)
    notes = [shaft_note, *(note for each in drawn for note in each.notes), omission_note(view)]
    if train.positions:
        notes.append("Its positions are not used, since they place only spur gears.")
    return Picture(scene, join_notes(notes))


@lru_cache(maxsize=16)
def _panel_layouts(train: Train, _member_order: tuple[str, ...]) -> list[_PanelLayout] | Undrawable:
    """Return the layout of each panel, in order from the driver.

    Equal trains may list their members differently, so the cache's key has the order.
    """
    axles = axles_of(train)
    flow_order = list(flow_of(train, train.driver))
    ordered = sorted(
        split_into_panels(axles), key=lambda panel: min(map(flow_order.index, panel.members))
    )
    if len(ordered) > _MAX_PANELS:
        return Undrawable("its axles cross too often to draw side by side.")
    layouts = []
    for panel in ordered:
        if isinstance(panel, ParallelPanel):
            if _has_attachment_on_a_planet(train, panel):
                return Undrawable("a planet cannot stay in mesh with what stands still.")
            scaled = scaled_plan(panel.axles)
            if isinstance(scaled, Undrawable):
                return scaled
            members = tuple(panel.axles.mechanism.gears)
            layouts.append(_PanelLayout(members, _PlanPanel(panel, scaled)))
        elif isinstance(panel, InLinePanel):
            layouts.append(_PanelLayout(panel.members, panel.part))
        elif bevels := lay_out_bevels(panel.joints, train.gears, axles.body):
            layouts.append(_PanelLayout(panel.members, bevels))
        else:
            return Undrawable("no way was found to show these bevels from one side.")
    return layouts


def _has_attachment_on_a_planet(train: Train, panel: ParallelPanel) -> bool:
    attached = {*mechanism_of(train).stated_rims, *(worm.b for worm in panel.worms)}
    return any(panel.axles.carrier_of(member) for member in attached.intersection(panel.axles.axis))


def _draw_bevels(
    layout: BevelLayout, view: TrainView, moving: bool, viewport: Viewport
) -> DrawnPanel | Undrawable:
    drawing = BevelPicture(layout, view, moving, viewport)
    gears = list(layout.fixed)
    notes = [EYE_NOTE]
    if carrier := layout.carrier:
        gears += chain.from_iterable(carrier.pins)
        pin_count = len(carrier.pins) * view.train.planets.get(carrier.member, 1)
        if pin_count > MAX_PINS:
            notes.append(f"Of its {pin_count} planets' pins, {MAX_PINS} are drawn.")
    if drawing.module * min(gear.radius for gear in gears) < _MIN_BEVEL_RADIUS:
        return GEAR_TOO_SMALL
    return DrawnPanel(drawing.scene(), drawing.anchors, notes)


def _draw_plan(
    layout: _PlanPanel, view: TrainView, moving: bool, viewport: Viewport
) -> DrawnPanel | Undrawable:
    panel, scaled = layout
    # An eye or an arrow does not shrink with the gears, so leave more width until it all fits.
    for spare_width in (0, 12, 24, 48, 96):
        drawing = DrivePlan(
            panel, scaled.plan, view, scaled.tooth_scales, moving, viewport, spare_width
        )
        if drawing.width <= viewport.width:
            break
    if problem := why_unreadable(drawing, panel.axles):
        return problem
    if not drawing.belts_fit:
        return Undrawable("a belt would have no room to run.")
    scene = drawing.scene()
    notes = [EYE_NOTE] if panel.worms else []
    if panel.is_guessed:
        notes.append("Diameters are not to the scale of the teeth.")
    if panel.has_mixed_teeth:
        notes.append("Teeth of different pitches are drawn one size.")
    return DrawnPanel(scene, drawing.anchors, [*notes, *plan_notes(drawing, scaled, view)])
