"""The notes below a side view, which say how to read it and what it leaves out."""

from collections.abc import Iterator

from gearlab.common import words
from gearlab.drawing.core.text import truncate_name
from gearlab.drawing.side.canvas import Canvas
from gearlab.drawing.train_view import TrainView
from gearlab.geometry.side.section import Section

_SCALE_TOLERANCE = 0.005


def side_notes(canvas: Canvas, view: TrainView) -> Iterator[str]:
    """Yield each note on a side view."""
    section = canvas.section
    mechanism = section.axles.mechanism
    if canvas.is_half:
        yield "Only the half on one side of the axis is drawn."
    yield f"Clockwise is as seen from {'above' if canvas.is_rotated else 'the left'}."
    yield from section.axles.guess_notes()
    if view.load_path:
        yield "Gold is engaged, and heavy lines carry the drive."
    if mechanism.screws:
        yield "A zigzag is a screw, in its nut."
    if section.loose_meshes:
        yield "A dashed line joins gears that mesh out of this plane."
    resized = [
        truncate_name(gear)
        for gear, radius in section.radius.items()
        if gear not in mechanism.screws
        and abs(2 * radius / mechanism.pitch_diameters[gear] - 1) > _SCALE_TOLERANCE
    ]
    if resized:
        yield f"Drawn off scale, to meet a partner: {words.listed(resized)}."
    if len(set(mechanism.modules.values())) > 1:
        yield "The teeth are of several sizes."
    if omitted := list(_omitted(section)):
        yield f"Left out of this view: {words.listed(omitted, most=3)}."


def _omitted(section: Section) -> Iterator[str]:
    """Yield each joint and rim that is not drawn, and each such member that they do not name."""
    mechanism = section.axles.mechanism
    for joint in mechanism.non_spur_joints:
        if joint not in section.links:
            yield joint.phrase
    for member, rim in mechanism.pitched_rims.items():
        if not rim.is_thread:
            yield f"the {rim.words.noun} on {member}"
    in_other_joints = {member for joint in mechanism.non_spur_joints for member in joint.members}
    for member in mechanism.members:
        if section.hub_of(member) not in section.level and member not in in_other_joints:
            yield member
