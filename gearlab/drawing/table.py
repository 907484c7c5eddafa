"""The speeds of a motion, row by row."""

from html import escape
from typing import NamedTuple

from gearlab.common import words
from gearlab.drawing.palette import tone_of
from gearlab.model.train import Motion, overlaps_of

MOST_ROWS = 40
ARROWS = {"cw": "↻ ", "ccw": "↺ "}


class Row(NamedTuple):
    name: str
    teeth: str
    speed: str
    direction: str
    tone: str


def row(motion: Motion, member: str) -> Row:
    """Return what a table says about one member."""
    teeth, speed = str(motion.train.gears.get(member, "–")), motion.speeds.get(member)
    if overlaps := overlaps_of(motion.train):
        if any(member in pair for pair in overlaps):
            return Row(member, teeth, "–", "overlaps", "fault")
        return Row(member, teeth, "–", "stopped", "still")
    if member in motion.jam:
        return Row(member, teeth, "–", "jammed", "fault")
    if speed is None:
        return Row(
            member, teeth, "–" if motion.jam else "?", "stopped" if motion.jam else "open", "still"
        )
    direction = "held" if member in motion.train.held else words.direction(speed)
    return Row(member, teeth, words.with_decimal(speed), direction, tone_of(speed))


def html_table(motion: Motion) -> str:
    """Return the table. A long one keeps its first rows, its driver and its target."""
    members = motion.train.members
    shown = dict.fromkeys((*members[:MOST_ROWS], motion.driver, motion.target))
    rows = [row(motion, member) for member in shown]
    lines = [_line("th", "Member", "Teeth", "Speed", "Direction")]
    lines += [_line("td", *each[:3], ARROWS.get(each.tone, "") + each.direction) for each in rows]
    if len(shown) < len(members):
        lines.append(_line("td", f"and {len(members) - len(shown):,} more", "", "", ""))
    return f"<table><thead>{lines[0]}</thead><tbody>{''.join(lines[1:])}</tbody></table>"


def html_text(text: str) -> str:
    """Return text for a notebook's HTML, where MathJax would take $…$ and \\(…\\) for formulas."""
    # MathJax looks for a formula only within a single run of text.
    return "".join(f"<span>{c}</span>" if c in "$\\" else escape(c) for c in text)


def _line(tag: str, *cells: str) -> str:
    sides = ("left", "right", "right", "left")
    written = (
        f'<{tag} style="text-align:{side}">{html_text(cell)}</{tag}>'
        for cell, side in zip(cells, sides, strict=True)
    )
    return f"<tr>{''.join(written)}</tr>"
