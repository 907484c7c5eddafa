"""The forms that an answer takes: a direction, a number of teeth or a ratio."""

from collections.abc import Callable
from fractions import Fraction
from typing import Any, NamedTuple

from gearlab.classroom.figures import Figure
from gearlab.classroom.reading import Names, read_direction, read_number
from gearlab.common import words

Answer = Fraction | int | str


def _plain_or_rounded(value: Fraction) -> str:
    is_long = max(abs(value.numerator), value.denominator) > 99
    return words.rounded(value, 3) if is_long else words.fraction(value)


class Form(NamedTuple):
    prompt: str  # What an answer box says at first.
    how_to_type: str  # The hint for an answer that cannot be read.
    read: Callable[[object, Names], Figure | None]
    """Gives the number that an answer stands for, be it a pupil's or the right one."""
    brief: Callable[[Any], str]  # Writes the right answer for a key's table.
    full: Callable[[Any], str]  # Writes it to stand beside its working.
    wrong: Callable[[Fraction], str] = _plain_or_rounded  # Writes what a mistake leads to.
    may_be_rounded: bool = False
    choices: tuple[str, ...] = ()
    """The buttons that an answer box has in place of a line to type on."""


DIRECTION = Form(
    prompt="Choose a direction.",
    how_to_type='Type "clockwise" or "counterclockwise", or just "cw" or "ccw".',
    read=read_direction,
    brief=str,
    full=str,
    choices=("clockwise", "counterclockwise"),
)
TEETH = Form(
    prompt="Type a number of teeth, then press Enter.",
    how_to_type="Type the number of teeth in digits, such as 100.",
    read=read_number,
    brief="{} teeth".format,
    full="{} teeth".format,
    wrong=lambda count: words.rounded(count, 3),
)
RATIO = Form(
    prompt="Type a fraction or a decimal, with its sign, then press Enter.",
    how_to_type="Type one number: a fraction such as -11/4, or a decimal such as -2.75.",
    read=read_number,
    brief=words.fraction,
    full=words.with_decimal,
    may_be_rounded=True,
)
