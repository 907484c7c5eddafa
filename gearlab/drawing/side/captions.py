"""The text of a side view's labels."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from gearlab.common.points import Point
from gearlab.drawing.core.palette import text_colour
from gearlab.drawing.core.scene import Group, Label, Line, Paint
from gearlab.drawing.core.text import text_width, truncate_to_width
from gearlab.drawing.core.viewport import Viewport
from gearlab.drawing.side.label_placer import PlacedLabel
from gearlab.drawing.train_view import TrainView
from gearlab.geometry.side.side_layout import SideLayout

_NAME_SIZE = 12
_DETAILS_SIZE = 11
_LINE_HEIGHT = 14
_SPACE = 3  # Between a name and its details, on one line.
USUAL_NAMES = {"driver": "input", "target": "output"}  # A member with one needs no role.


class Caption(NamedTuple):
    """The text of one label: a name, and details such as the teeth and the role.

    No caption changes with the shift, and each has space for an arrow, so none ever moves.
    """

    kind: Literal["member", "body", "exit", "coupling"]
    subject: str
    name: str
    details: str = ""

    @property
    def sizes(self) -> list[Point]:
        """Its size on two lines, if it has two parts, and then on one."""
        arrow = " ↻" if self.name and self.kind != "coupling" else ""
        name = text_width(self.name + arrow, _NAME_SIZE, bold=True)
        details = text_width(self.details, _DETAILS_SIZE)
        if name and details:
            return [(max(name, details), 2 * _LINE_HEIGHT), (name + _SPACE + details, _LINE_HEIGHT)]
        return [(name + details, _LINE_HEIGHT)]


def side_captions(view: TrainView, layout: SideLayout, viewport: Viewport) -> Iterator[Caption]:
    """Yield every label, with those that most need their places first."""
    axles = layout.section.axles
    exits = (*layout.terminals.inputs, *layout.terminals.outputs)
    gears_and_carriers = {**layout.section.radius, **axles.carried_meshes}

    def truncated(name: str) -> str:
        width = viewport.width / 2 if viewport.is_narrow else 160
        return truncate_to_width(name, width, _NAME_SIZE)

    def details(member: str, role: str) -> str:
        if member in (role, USUAL_NAMES.get(role)):
            role = ""
        return ", ".join(part for part in (view.size_text(member), role) if part)

    for coupling in layout.terminals.couplings:
        # Clutch C must not be taken for one of the carriers C1 to C4.
        is_like_a_member = any(member.startswith(coupling.name) for member in gears_and_carriers)
        noun = coupling.noun if is_like_a_member else ""
        yield Caption("coupling", coupling.name, truncated(coupling.name), noun)
    for member in exits:
        role = view.assigned_role(member)
        if member in gears_and_carriers:  # Its name is on its own label.
            yield Caption("exit", member, "", role)
        else:
            yield Caption("exit", member, truncated(member), details(member, role))
    for member in gears_and_carriers:
        role = "" if member in exits else view.assigned_role(member)
        yield Caption("member", member, truncated(member), details(member, role))
    gaps = (gap for wiring in layout.wirings.values() for gap in wiring.gaps)
    drawn_bodies = {tie.body for gap in gaps for tie in gap.ties}
    for shaft in axles.mechanism.named_shafts:
        if shaft not in exits and axles.body[shaft] in drawn_bodies:
            yield Caption("body", axles.body[shaft], truncated(shaft))


def caption_shapes(caption: Caption, placed: PlacedLabel, view: TrainView) -> Group:
    """Return a label in its place, with the colour and the arrow of its subject."""
    lines = []
    if caption.name:
        if caption.kind == "coupling":
            text = caption.name
            tone = view.coupling_tone(caption.subject)
        else:
            text = view.with_arrow(caption.name, caption.subject)
            tone = view.tone(caption.subject)
        if text:
            lines.append(Label((0, 0), text, _NAME_SIZE, text_colour(tone), bold=True))
    if caption.details:
        lines.append(Label((0, 0), caption.details, _DETAILS_SIZE, "muted"))
    is_on_one_line = placed.size_index > 0
    rows = [lines] if is_on_one_line else [[line] for line in lines]
    box = placed.box
    labels = []
    for index, row in enumerate(rows):
        slack = box.width - sum(line.box.width + _SPACE for line in row) + _SPACE
        x = box.left + slack * (1 - placed.side) / 2  # The text keeps next to its anchor.
        y = box.top + _LINE_HEIGHT * (index + 0.5)
        for line in row:
            labels.append(line._replace(at=(x + line.box.width / 2, y), halo=placed.is_on_a_line))
            x += line.box.width + _SPACE
    leader = [Line(placed.leader, Paint(None, "muted", 0.8))] if placed.leader else []
    return Group((*leader, *labels))
