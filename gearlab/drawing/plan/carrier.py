"""A carrier in a plan: its arms, and the label that goes round on them."""

import math
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from gearlab.common.points import Point
from gearlab.drawing.core import primitives
from gearlab.drawing.core.label_placer import Disc
from gearlab.drawing.core.scene import AT_REST, Group, Label, Line, Paint, Shape
from gearlab.drawing.core.text import truncate_name
from gearlab.drawing.core.viewport import SMALLEST_TEXT
from gearlab.drawing.train_view import TrainView


class CarrierArm(NamedTuple):
    """One arm, from its carrier's axis to a planet's pin."""

    pivot: Point
    pin: Point


def arm_shapes(view: TrainView, carrier: str, arms: Sequence[CarrierArm]) -> Iterator[Group]:
    """Yield a carrier's arms, in a group for each layer that it is drawn in."""
    pins_by_pivot: dict[Point, list[Point]] = {}
    for (x, y), (pin_x, pin_y) in arms:
        pins_by_pivot.setdefault((x, y), []).append((pin_x - x, pin_y - y))
    paints = Paint(None, view.tone(carrier), 10), Paint(None, "paper", 6.5)
    for pivot, pins in pins_by_pivot.items():
        shapes = tuple(Line(((0, 0), pin), paint) for paint in paints for pin in pins)
        yield Group(shapes, pivot, 0, view.speeds.get(carrier, AT_REST), carrier)


def orbiting_label(
    view: TrainView, carrier: str, arms: Sequence[CarrierArm], hubs: Sequence[Disc]
) -> list[Shape]:
    """Return a carrier's name, which goes round upright on an arm where it hides no hub."""
    part = view.labels.parts.get(carrier)
    label = Label((0, 0), part or truncate_name(carrier), SMALLEST_TEXT, border=view.tone(carrier))
    half_width = label.box.width / 2
    speed = view.speeds.get(carrier, AT_REST)
    for pivot, pin in reversed(arms):
        # A machine's label goes on a pin, where there is always space.
        spot = primitives.point_between(pivot, pin, 1 if part else 0.55)
        if part or all(math.dist(spot, centre) > half_width + radius for centre, radius in hubs):
            named = Group((label,), name=carrier)
            upright = Group((named,), (spot[0] - pivot[0], spot[1] - pivot[1]), speed=-speed)
            return [Group((upright,), pivot, speed=speed)]
    return []
