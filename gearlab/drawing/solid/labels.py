"""The text of a solid model's labels."""

from collections.abc import Iterator
from typing import NamedTuple

from gearlab.drawing.core.palette import text_colour
from gearlab.drawing.core.text import truncate_name
from gearlab.drawing.side.captions import USUAL_NAMES
from gearlab.drawing.solid.model import SolidModel
from gearlab.drawing.solid.parts import SolidAnchor
from gearlab.drawing.solid.route import drive_route
from gearlab.drawing.train_view import TrainView
from gearlab.model.train import mechanism_of

_MAX_LABELS = 13  # With more, the lesser members have one only while they are chosen.


class SolidLabel(NamedTuple):
    """A label, and what it points to."""

    anchor: SolidAnchor
    text: str
    colour: str
    member: str = ""
    step: int | None = None  # Its place on the drive's route, from 1. In a gearbox, 0 is off it.


def solid_labels(
    model: SolidModel, view: TrainView, chosen: str | None, is_narrow: bool
) -> list[SolidLabel]:
    """Return the labels, with those first that most need a place."""
    anchors: dict[tuple[str, str], SolidAnchor] = {}
    for built in model.stacks:
        for anchor in built.parts.anchors:
            anchors.setdefault(anchor.key, anchor)
    exits = [anchor for anchor in anchors.values() if anchor.kind == "exit"]
    members = [anchor for anchor in anchors.values() if anchor.kind == "member"]
    clash = view.conflict.member if view.conflict and not view.jammed_couplings else None
    urgent = (chosen, clash)
    route = [stop for stop in drive_route(model.axles, view) if stop in anchors]
    if len(anchors) > _MAX_LABELS:
        lesser = set(_lesser_members(model, members)).difference(urgent)
        if is_narrow and not model.terminals.couplings:
            lesser = set(model.axles.body).difference(urgent)
        members = [each for each in members if each.name not in lesser or each.key in route]
    led_out = {anchor.name for anchor in exits}
    labels = [
        *(_exit_label(model, view, anchor, ("member", anchor.name) in anchors) for anchor in exits),
        *_coupling_labels(model, view, anchors),
        *(_member_label(view, anchor, anchor.name in led_out) for anchor in members),
    ]
    if model.terminals.couplings:
        steps = {stop: step for step, stop in enumerate(route, 1)}
        labels = [label._replace(step=steps.get(label.anchor.key, 0)) for label in labels]
    return sorted(labels, key=lambda label: label.member not in urgent)


def _lesser_members(model: SolidModel, anchors: list[SolidAnchor]) -> Iterator[str]:
    """Yield the planets and the carriers and, unless it shifts, all but the largest on each shaft."""
    axles = model.axles
    bodies = set()
    for anchor in sorted(anchors, key=lambda anchor: -anchor.radius):
        member = anchor.name
        is_smaller = axles.body[member] in bodies and not model.terminals.couplings
        if is_smaller or member in axles.carried_meshes or axles.carrier_of(member):
            yield member
        bodies.add(axles.body[member])


def _label(view: TrainView, anchor: SolidAnchor, text: str) -> SolidLabel:
    member = anchor.name
    return SolidLabel(anchor, view.with_arrow(text, member), text_colour(view.tone(member)), member)


def _exit_label(
    model: SolidModel, view: TrainView, anchor: SolidAnchor, has_own_label: bool
) -> SolidLabel:
    member = anchor.name
    fitted = view.labels.parts.get(member) or model.fittings.get(member)
    role = view.assigned_role(member)
    if fitted or (role and has_own_label):
        return _label(view, anchor, fitted or role)
    name = truncate_name(member)
    is_plain = not role or name in (role, USUAL_NAMES.get(role))
    return _label(view, anchor, name if is_plain else f"{name}, {role}")


def _member_label(view: TrainView, anchor: SolidAnchor, is_led_out: bool) -> SolidLabel:
    member = anchor.name
    text = truncate_name(view.labels.name_of(member))
    role = "" if is_led_out else view.assigned_role(member)
    if member in mechanism_of(view.train).released.held:
        role = "held"
    if role and role != text:
        text = f"{text}, {role}"
    conflict = view.conflict
    if conflict and conflict.member == member and not view.jammed_couplings:
        partner = "" if conflict.source == member else f" with {truncate_name(conflict.source)}"
        return SolidLabel(anchor, f"✕ {text} binds{partner}", "fault", member)
    return _label(view, anchor, text)


def _coupling_labels(
    model: SolidModel, view: TrainView, anchors: dict[tuple[str, str], SolidAnchor]
) -> Iterator[SolidLabel]:
    for coupling in model.terminals.couplings:
        if anchor := anchors.get(("coupling", coupling.name)):
            text = f"{coupling.noun} {truncate_name(coupling.name)}"
            tone = view.coupling_tone(coupling.name)
            if tone == "fault":
                text = f"✕ {text} binds"
            yield SolidLabel(anchor, text, "muted" if tone == "still" else tone)
