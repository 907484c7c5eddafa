"""The choice of a train's picture: a plan (from the front, along its axles), a side view or a schematic."""

from functools import lru_cache

from gearlab.common.errors import GearlabError, quoted
from gearlab.drawing.core.viewport import DESKTOP, Viewport
from gearlab.drawing.drives.picture import drive_picture
from gearlab.drawing.picture import HiddenCarrier, Picture, Projection, Undrawable, join_notes
from gearlab.drawing.plan.named_shafts import without_named_shafts
from gearlab.drawing.plan.notes import plan_notes
from gearlab.drawing.plan.picture import PlanPicture
from gearlab.drawing.plan.scale import (
    ScaledPlan,
    collision_note,
    scaled_plan,
    why_unreadable,
)
from gearlab.drawing.schematic import schematic
from gearlab.drawing.side.picture import side_picture
from gearlab.drawing.train_view import TrainView
from gearlab.geometry.plan.plan_layout import MAX_LAID_OUT_GEARS, MAX_PLACED_GEARS
from gearlab.model.motion import Motion
from gearlab.model.train import Train, axles_of, mechanism_of

# A widget can show more gears than can be labelled, since it names any on request.
MAX_ANIMATED_GEARS = MAX_PLACED_GEARS
_MAX_TEETH = 40_000  # With every copy of a planet. Each takes about a dozen points of a path.
_MAX_CROSSES = 12


def train_picture(
    subject: Train | Motion | TrainView,
    moving: bool = False,
    viewport: Viewport = DESKTOP,
    projection: Projection | None = None,
) -> Picture:
    """Return the picture of a train or a motion. One that is `moving` is for a widget.

    With no `projection`, clutches and stacked gears are seen from the side, and all else in plan.
    If neither can be drawn, the picture is a schematic.
    """
    view = subject if isinstance(subject, TrainView) else TrainView.of(subject)
    view = view.with_held_stopped()
    side_note = ""
    if projection == "side" or (not projection and hides_more_in_plan(view.train)):
        side = side_picture(view, moving, viewport)
        if isinstance(side, Picture):
            return side
        if projection:
            side_note = f"There is no side view: {side.reason}"
    plan = _plan_picture(view, moving, viewport)
    if isinstance(plan, Picture):
        return Picture(plan.scene, join_notes([side_note, plan.note]))
    if isinstance(plan, HiddenCarrier) and not projection and mechanism_of(view.train).is_spur:
        side = side_picture(view, moving, viewport)
        if isinstance(side, Picture):
            return side
    scene, key = schematic(view, moving, viewport)
    plan_note = f"Schematic, not to scale: {plan.reason}"
    return Picture(scene, join_notes([side_note, plan_note, key, collision_note(view.overlaps)]))


def read_projection(projection: object) -> Projection | None:
    """Return the projection that a user's `view=` argument asks for."""
    match projection.strip().lower() if isinstance(projection, str) else projection:
        case None:
            return None
        case "side":
            return "side"
        case "plan":
            return "plan"
    raise GearlabError(f'view must be "side", "plan" or None, not {quoted(projection)}.')


def hides_more_in_plan(train: Train) -> bool:
    """Return whether a train has clutches, or gears that turn independently on one axis."""
    mechanism = mechanism_of(train)
    axles = axles_of(train)
    if mechanism.shift:
        return bool(mechanism.shift.couplings)
    if mechanism.positions or not mechanism.is_spur or len(mechanism.gears) > MAX_LAID_OUT_GEARS:
        return False
    if mechanism.axes or mechanism.named_shafts:
        bodies = {axles.body[gear] for gear in mechanism.gears.keys() - set(mechanism.internal)}
        if len({axles.axis[body] for body in bodies}) < len(bodies):
            return True
    # A long planet's partners are stacked, even if no axes were given.
    places = {(axles.layer[g], axles.axis[g], g in mechanism.internal) for g in mechanism.gears}
    return len(places) < len(mechanism.gears) and bool(mechanism.carriers)


def _plan_picture(view: TrainView, moving: bool, viewport: Viewport) -> Picture | Undrawable:
    """Return the train to scale, as seen along its axles."""
    if len(view.train.gears) > (MAX_ANIMATED_GEARS if moving else MAX_LAID_OUT_GEARS):
        return Undrawable("there are too many gears to see.")
    view = without_named_shafts(view)
    train = view.train
    axles = axles_of(train)
    copies = {gear: train.planets.get(axles.carrier_of(gear) or "", 1) for gear in train.gears}
    teeth = sum(train.gears[gear] * count for gear, count in copies.items())
    if sum(copies.values()) > MAX_ANIMATED_GEARS or teeth > _MAX_TEETH:
        return Undrawable("there are too many teeth to see.")
    if not mechanism_of(train).is_spur:
        return drive_picture(view, moving, viewport)
    scaled = _cached_plan(train, train.members)
    if isinstance(scaled, Undrawable):
        return scaled
    drawing = PlanPicture(scaled.plan, view, scaled.tooth_scales, moving, viewport)
    if problem := why_unreadable(drawing, axles):
        return problem
    scene = drawing.scene(colliding=scaled.colliding[:_MAX_CROSSES])
    return Picture(scene, " ".join(plan_notes(drawing, scaled, view)))


@lru_cache(maxsize=16)
def _cached_plan(train: Train, _member_order: tuple[str, ...]) -> ScaledPlan | Undrawable:
    """Return the plan. Equal trains may list their members differently, so the key has the order."""
    return scaled_plan(axles_of(train))
