"""The table of a motion's speeds."""

from typing import NamedTuple

from gearlab.common import words
from gearlab.common.tables import MAX_TABLE_ROWS, html_table
from gearlab.drawing.core.palette import tone_of
from gearlab.model.motion import Motion
from gearlab.model.train import Train, mechanism_of, overlaps_of

_ARROWS = {"cw": "↻ ", "ccw": "↺ "}


class SpeedRow(NamedTuple):
    """One member's cells in the table, and its colour."""

    name: str
    teeth: str
    speed: str
    direction: str
    tone: str


def size_text(train: Train, member: str) -> str:
    """Return a member's teeth, its diameter or its reducer's ratio. A carrier has none."""
    if reducer := mechanism_of(train).reducer_of.get(member):
        return reducer.label_of(member)
    diameter = mechanism_of(train).diameters.get(member)
    return f"Ø{diameter}" if diameter else str(train.gears.get(member, ""))


def column_headings(motion: Motion) -> tuple[str, str]:
    """Return the headings of the sizes and the speeds."""
    speed = f"Speed ({motion.unit})" if motion.unit else "Speed"
    mechanism = mechanism_of(motion.train)
    return "Size" if mechanism.diameters or mechanism.reducer_of else "Teeth", speed


def speed_row(motion: Motion, member: str) -> SpeedRow:
    """Return what a table says about one member."""
    teeth = size_text(motion.train, member) or "–"
    speed = motion.speeds.get(member)
    if overlaps := overlaps_of(motion.train):
        if any(member in pair for pair in overlaps):
            return SpeedRow(member, teeth, "–", "overlaps", "fault")
        return SpeedRow(member, teeth, "–", "stopped", "still")
    if member in motion.jam:
        return SpeedRow(member, teeth, "–", "jammed", "fault")
    if motion.jam:
        return SpeedRow(member, teeth, "–", "stopped", "still")
    if speed is None:
        return SpeedRow(member, teeth, "?", "free", "still")
    direction = "held" if member in motion.train.held else words.direction(speed)
    return SpeedRow(member, teeth, words.with_decimal(speed), direction, tone_of(speed))


def html_speeds(motion: Motion) -> str:
    """Return the table. A long one keeps its first rows, its driver and its target."""
    members = motion.train.members
    shown = dict.fromkeys((*members[:MAX_TABLE_ROWS], motion.driver, motion.target))
    rows = [speed_row(motion, member) for member in shown]
    lines = [
        (each.name, each.teeth, each.speed, _ARROWS.get(each.tone, "") + each.direction)
        for each in rows
    ]
    if len(shown) < len(members):
        lines.append((f"and {len(members) - len(shown):,} more", "", "", ""))
    return html_table(("Member", *column_headings(motion), "Direction"), *lines)
