"""What the labels of a side view say."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from gearlab.common.points import Point
from gearlab.drawing.core.scene import Group, Label, Line, Paint, text_width
from gearlab.drawing.core.viewport import Viewport
from gearlab.drawing.side.labels import PlacedLabel
from gearlab.drawing.train_view import TrainView, shortened
from gearlab.geometry.side_layout import SideLayout

_NAME, _FACTS, _LINE = 12, 11, 14  # The sizes of a label's two parts, and the height of each.


class Caption(NamedTuple):
    """No caption changes with the shift, and each has room for an arrow, so none ever moves."""

    kind: Literal["member", "body", "exit", "coupling"]
    subject: str
    name: str
    facts: str = ""

    @property
    def sizes(self) -> list[Point]:
        """Its size on two lines, if it has two parts, and then on one."""
        arrow = " ↻" if self.name and self.kind != "coupling" else ""
        name, facts = text_width(self.name + arrow, _NAME, True), text_width(self.facts, _FACTS)
        if name and facts:
            return [(max(name, facts), 2 * _LINE), (name + 3 + facts, _LINE)]
        return [(name + facts, _LINE)]


def captions(view: TrainView, layout: SideLayout, viewport: Viewport) -> Iterator[Caption]:
    """Yield every label, with those that most need their places first."""
    section, fittings, axles = layout.section, layout.fittings, layout.section.axles
    exits, drawn = (*fittings.inputs, *fittings.outputs), {**section.radius, **axles.carried}

    def named(name: str) -> str:
        return shortened(name, viewport.width / 2 if viewport.is_narrow else 160, _NAME)

    def facts(member: str, size: str, role: str) -> str:
        is_said = role == member or (role, member) in (("driver", "input"), ("target", "output"))
        return ", ".join(filter(None, (size, "" if is_said else role)))

    yield from (Caption("coupling", name, named(name)) for name, _ in fittings.couplings)
    for member in exits:
        if member in drawn:
            yield Caption("exit", member, "", view.given_role(member))
        else:
            said = facts(member, view.teeth(member), view.given_role(member))
            yield Caption("exit", member, named(member), said)
    for member in drawn:
        role = "" if member in exits else view.given_role(member)
        yield Caption("member", member, named(member), facts(member, view.teeth(member), role))
    led = {
        tie.body for wiring in layout.wirings.values() for gap in wiring.gaps for tie in gap.ties
    }
    for shaft in (shaft for shaft in axles.mechanism.named if shaft not in exits):
        if axles.body[shaft] in led:
            yield Caption("body", axles.body[shaft], named(shaft))


def written(caption: Caption, placed: PlacedLabel, view: TrainView) -> Group:
    """Return a label in its place, with the colour and the arrow of its subject."""
    if caption.kind == "coupling":
        text, tone = caption.name, view.coupling_tone(caption.subject)
    else:
        text = (
            f"{caption.name} {' ↻↺'[view.sense(caption.subject)]}".rstrip() if caption.name else ""
        )
        tone = view.tone(caption.subject)
    name = Label((0, 0), text, _NAME, "ink" if tone == "still" else tone, bold=True)
    lines = [line for line in (name, Label((0, 0), caption.facts, _FACTS, "muted")) if line.text]
    box, parts = placed.box, list[Label]()
    for row in [lines] if placed.form else [[line] for line in lines]:
        spare = box.width - sum(line.box.width + 3 for line in row) + 3
        x, y = box.left + spare * (1 - placed.side) / 2, box.top + _LINE * (len(parts) + 0.5)
        for line in row:
            parts.append(line._replace(at=(x + line.box.width / 2, y), halo=placed.is_on_a_line))
            x += line.box.width + 3
    leader = [Line(placed.leader, Paint(None, "muted", 0.8))] if placed.leader else []
    return Group((*leader, *parts))
