"""The notes below a plan, which say how it departs from the truth."""

from collections.abc import Iterator, Sequence

from gearlab.common import words
from gearlab.drawing.plan.picture import PlanPicture
from gearlab.drawing.plan.scale import ScaledPlan
from gearlab.drawing.train_view import TrainView

_MAX_SHAFTS = 4


def plan_notes(drawing: PlanPicture, scaled: ScaledPlan, view: TrainView) -> Iterator[str]:
    """Yield each note on a picture whose scene has been drawn."""
    mechanism = scaled.plan.mechanism
    if drawing.layer_offsets:
        yield _side_by_side_note(mechanism.shafts)
    if scaled.note:
        yield scaled.note
    if drawing.is_rotated and mechanism.positions:
        yield "To fit, it is given a quarter turn clockwise."
    if view.omitted:
        yield omission_note(view)
    if drawing.unlabelled:
        yield f"There was no room to name {words.listed(drawing.unlabelled, 'or', most=3)}."


def omission_note(view: TrainView) -> str:
    """Return the sentence about members that cannot be seen from a carrier, if there are any."""
    names = words.listed(
        (member for member in view.train.members if member in view.omitted), most=4
    )
    if not names:
        return ""
    return f"Left out of this view, since it would whirl round the carrier: {names}."


def _side_by_side_note(shafts: Sequence[Sequence[str]]) -> str:
    sentences = ["These layers share one axis, and are drawn side by side."]
    sentences += (f"{words.listed(shaft)} are fixed together." for shaft in shafts[:_MAX_SHAFTS])
    if len(shafts) > _MAX_SHAFTS:
        more = words.counted(len(shafts) - _MAX_SHAFTS, "more shaft")
        sentences.append(f"The list leaves out {more}.")
    return " ".join(sentences)
