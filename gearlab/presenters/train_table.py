"""The rows of the train widget's table: each member's speed, and how to count its turns."""

from fractions import Fraction
from typing import TypedDict

from gearlab.common import words
from gearlab.drawing.core.svg import MAX_ANIMATED_SPEED
from gearlab.drawing.core.text import truncate_name
from gearlab.drawing.speed_table import speed_row
from gearlab.drawing.train_view import TrainView
from gearlab.model.motion import Motion
from gearlab.model.train import axles_of, mechanism_of


class TrainRow(TypedDict):
    """One member in the train widget's table."""

    member: str
    name: str
    role: str
    teeth: str
    speed: str
    direction: str
    tone: str
    turns: float | None  # For one turn of the clock, as seen from the frame.
    relativeTo: str | None  # The carrier whose count is taken from this one's, while it is ridden.
    isCounted: bool


def train_row(
    motion: Motion, view: TrainView, member: str, clock_speed: Fraction, riding: str | None
) -> TrainRow:
    """Return a member's row, as seen from the carrier `riding`, or else from the frame."""
    cells = speed_row(motion, member)
    absolute_speed = None if view.jam else motion.speeds.get(member)
    speed = None if absolute_speed is None else view.speeds.get(member)
    crosses_carrier_axis = absolute_speed is not None and speed is None
    if crosses_carrier_axis:
        cells = cells._replace(speed="–", tone="still", direction="on another axis")
    elif speed is not None:
        is_shift_ratio = mechanism_of(motion.train).shift and not motion.unit
        text = (
            words.fraction_or_decimal(speed) if is_shift_ratio else words.speed(speed, motion.unit)
        )
        cells = cells._replace(speed=text)
        if riding:
            cells = cells._replace(tone=view.tone(member), direction=words.direction(speed))
    role = ", ".join(filter(None, (view.labels.names.get(member), view.role(member))))
    turns = None
    if absolute_speed is not None and abs(absolute_speed / clock_speed) <= MAX_ANIMATED_SPEED:
        turns = float(absolute_speed / clock_speed)
    return {
        "name": truncate_name(member),
        "member": member,
        "role": "" if role == member else role,
        "teeth": cells.teeth,
        "speed": cells.speed,
        "direction": cells.direction,
        "tone": cells.tone,
        "turns": turns,
        "relativeTo": None if member in axles_of(motion.train).bevel_planets else riding,
        "isCounted": not crosses_carrier_axis,
    }
