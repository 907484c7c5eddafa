"""Choosing how to draw a train: from the front or the side if it can be, or else as a schematic."""

from functools import lru_cache

from gearlab.common.errors import GearlabError, quoted
from gearlab.drawing.drives import drive_picture
from gearlab.drawing.look import Look
from gearlab.drawing.plan import PlanPicture
from gearlab.drawing.room import DESK, Room
from gearlab.drawing.scale import (
    HIDDEN,
    Fitted,
    Picture,
    View,
    collisions_in_words,
    fitted,
    notes_on,
    unreadable,
)
from gearlab.drawing.schematic import schematic
from gearlab.drawing.side.picture import side_picture
from gearlab.drawing.unnamed import without_named_shafts
from gearlab.geometry.layout import MAX_GEARS, MAX_PLACED
from gearlab.model.train import Motion, Train, axles_of, mechanism_of

# A widget can show more gears than can be labelled, since it names any on request.
MOST_MOVING = MAX_PLACED
MOST_TEETH = 40_000  # With every copy of a planet. Each takes about a dozen points of a path.
_MOST_CROSSES = 12


def picture(
    subject: Train | Motion | Look,
    moving: bool = False,
    room: Room = DESK,
    view: View | None = None,
) -> Picture:
    """Return the picture of a train or a motion. One that is `moving` is for a widget.

    With no `view`, it is the one that hides less.
    """
    look = subject if isinstance(subject, Look) else Look.of(subject)
    look = look.with_the_held_still()
    refusal = ""
    if view == "side" or (not view and _hides_more_in_plan(look.train)):
        if isinstance(side := side_picture(look, moving, room), Picture):
            return side
        refusal = f"There is no side view: {side}" if view else ""
    if isinstance(drawn := _to_scale(look, moving, room), Picture):
        return drawn._replace(note=f"{refusal} {drawn.note}".strip())
    is_stacked = not view and drawn == HIDDEN and mechanism_of(look.train).is_spur
    if is_stacked and isinstance(side := side_picture(look, moving, room), Picture):
        return side
    scene, key = schematic(look, moving, room)
    notes = [refusal, f"Schematic, not to scale: {drawn}", key, collisions_in_words(look.overlaps)]
    return Picture(scene, " ".join(filter(None, notes)))


def read_view(view: object) -> View | None:
    """Return the view that a user asks for."""
    match view.strip().lower() if isinstance(view, str) else view:
        case None:
            return None
        case "side":
            return "side"
        case "plan":
            return "plan"
    raise GearlabError(f'view must be "side", "plan" or None, not {quoted(view)}.')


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


def _to_scale(look: Look, moving: bool, room: Room) -> Picture | str:
    """Return the plan's picture, or the reason why there is none."""
    if len(look.train.gears) > (MOST_MOVING if moving else MAX_GEARS):
        return "there are too many gears to see."
    look = without_named_shafts(look)
    train, axles = look.train, axles_of(look.train)
    copies = {gear: train.planets.get(axles.carrier_of(gear) or "", 1) for gear in train.gears}
    teeth = sum(train.gears[gear] * count for gear, count in copies.items())
    if sum(copies.values()) > MOST_MOVING or teeth > MOST_TEETH:
        return "there are too many teeth to see."
    if not mechanism_of(train).is_spur:
        return drive_picture(look, moving, room)
    if isinstance(layout := _fitted(train, train.members), str):
        return layout
    drawn = PlanPicture(layout.plan, look, layout.sizes, moving, room)
    if reason := unreadable(drawn, axles):
        return reason
    scene = drawn.scene(colliding=layout.colliding[:_MOST_CROSSES])
    return Picture(scene, " ".join(notes_on(drawn, layout, look)))


@lru_cache(maxsize=16)
def _fitted(train: Train, _listed: tuple[str, ...]) -> Fitted | str:
    return fitted(axles_of(train))
