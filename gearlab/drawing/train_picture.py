"""Choosing how to draw a train: from the front or the side if it can be, or else as a schematic."""

from functools import lru_cache

from gearlab.common.errors import GearlabError, quoted
from gearlab.drawing.core.viewport import DESKTOP, Viewport
from gearlab.drawing.drives.picture import drive_picture
from gearlab.drawing.plan.named_shafts import without_named_shafts
from gearlab.drawing.plan.picture import PlanPicture
from gearlab.drawing.plan.scale import (
    HIDDEN,
    Picture,
    Projection,
    ScaledPlan,
    collisions_in_words,
    fitted,
    notes_on,
    unreadable,
)
from gearlab.drawing.schematic import schematic
from gearlab.drawing.side.picture import side_picture
from gearlab.drawing.train_view import TrainView
from gearlab.geometry.plan_layout import MAX_GEARS, MAX_PLACED
from gearlab.model.motion import Motion
from gearlab.model.train import Train, axles_of, mechanism_of

# A widget can show more gears than can be labelled, since it names any on request.
MOST_MOVING = MAX_PLACED
MOST_TEETH = 40_000  # With every copy of a planet. Each takes about a dozen points of a path.
_MOST_CROSSES = 12


def picture(
    subject: Train | Motion | TrainView,
    moving: bool = False,
    viewport: Viewport = DESKTOP,
    projection: Projection | None = None,
) -> Picture:
    """Return the picture of a train or a motion. One that is `moving` is for a widget.

    With no `projection`, it is the one that hides less.
    """
    view = subject if isinstance(subject, TrainView) else TrainView.of(subject)
    view = view.with_the_held_still()
    refusal = ""
    if projection == "side" or (not projection and _hides_more_in_plan(view.train)):
        if isinstance(side := side_picture(view, moving, viewport), Picture):
            return side
        refusal = f"There is no side view: {side}" if projection else ""
    if isinstance(drawn := _to_scale(view, moving, viewport), Picture):
        return drawn._replace(note=f"{refusal} {drawn.note}".strip())
    is_stacked = not projection and drawn == HIDDEN and mechanism_of(view.train).is_spur
    if is_stacked and isinstance(side := side_picture(view, moving, viewport), Picture):
        return side
    scene, key = schematic(view, moving, viewport)
    notes = [refusal, f"Schematic, not to scale: {drawn}", key, collisions_in_words(view.overlaps)]
    return Picture(scene, " ".join(filter(None, notes)))


def read_view(projection: object) -> Projection | None:
    """Return the view that a user asks for."""
    match projection.strip().lower() if isinstance(projection, str) else projection:
        case None:
            return None
        case "side":
            return "side"
        case "plan":
            return "plan"
    raise GearlabError(f'view must be "side", "plan" or None, not {quoted(projection)}.')


def _hides_more_in_plan(train: Train) -> bool:
    """Return whether a train has clutches, or gears that turn apart and lie behind each other."""
    mechanism, axles = mechanism_of(train), axles_of(train)
    if mechanism.shift:
        return bool(mechanism.shift.couplings)
    if mechanism.positions or not mechanism.is_spur or len(mechanism.gears) > MAX_GEARS:
        return False
    if mechanism.axes or mechanism.named:
        wheels = {axles.body[gear] for gear in mechanism.gears.keys() - set(mechanism.internal)}
        if len({axles.axis[body] for body in wheels}) < len(wheels):
            return True
    # A long planet's partners are stacked, whatever was said.
    places = {(axles.plane[g], axles.axis[g], g in mechanism.internal) for g in mechanism.gears}
    return len(places) < len(mechanism.gears) and bool(mechanism.carriers)


def _to_scale(view: TrainView, moving: bool, viewport: Viewport) -> Picture | str:
    """Return the plan's picture, or the reason why there is none."""
    if len(view.train.gears) > (MOST_MOVING if moving else MAX_GEARS):
        return "there are too many gears to see."
    view = without_named_shafts(view)
    train, axles = view.train, axles_of(view.train)
    copies = {gear: train.planets.get(axles.carrier_of(gear) or "", 1) for gear in train.gears}
    teeth = sum(train.gears[gear] * count for gear, count in copies.items())
    if sum(copies.values()) > MOST_MOVING or teeth > MOST_TEETH:
        return "there are too many teeth to see."
    if not mechanism_of(train).is_spur:
        return drive_picture(view, moving, viewport)
    if isinstance(layout := _fitted(train, train.members), str):
        return layout
    drawn = PlanPicture(layout.plan, view, layout.sizes, moving, viewport)
    if reason := unreadable(drawn, axles):
        return reason
    scene = drawn.scene(colliding=layout.colliding[:_MOST_CROSSES])
    return Picture(scene, " ".join(notes_on(drawn, layout, view)))


@lru_cache(maxsize=16)
def _fitted(train: Train, _listed: tuple[str, ...]) -> ScaledPlan | str:
    return fitted(axles_of(train))
