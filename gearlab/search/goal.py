"""The goal of a search: the ratio that is wanted, and the direction."""

import re
from dataclasses import dataclass
from fractions import Fraction
from typing import Any, Literal

from gearlab.common import checks, pitches, quantities, units, words
from gearlab.common.attribute_hints import ratio_advice
from gearlab.common.errors import GearlabError, quoted
from gearlab.common.numbers import MAX_TEXT
from gearlab.common.quantities import Quantity

MAX_POWER = 200
RATIO_ADVICE = ratio_advice('speed_ratio="1/3"', "reduction=3")

_NOT_BOTH = "Give speed_ratio or reduction, not both."
_SMALLEST = Fraction(1, 10**MAX_POWER)
_LARGEST = Fraction(10**MAX_POWER)


@dataclass(frozen=True)
class SearchGoal:
    """The value that is wanted, and which way the target should turn."""

    is_reduction: bool  # If not, it is a speed ratio.
    size: Fraction
    direction: Literal["same", "reversed"] | None
    period: Quantity | None = None  # The time for one turn of the target, if times were given.

    @property
    def quantity(self) -> str:
        """The name of the ratio, for a sentence or a heading."""
        return "gear ratio" if self.is_reduction else "speed ratio"

    def __str__(self) -> str:
        size = self.size
        is_short_fraction = size.denominator < 1000 and size < 1
        if words.to_figures(size, 10) == size and not is_short_fraction:
            shown = words.rounded(size, 10)
        elif words.is_long(size):
            shown = f"≈{words.rounded(size, 10)}"
        else:
            shown = words.fraction(size)
        return f"a {self.quantity} of {shown}"

    def needs_idler(self, stages: int) -> bool:
        """Return whether so many stages alone would turn the target the wrong way."""
        return self.direction == ("same" if stages % 2 else "reversed")


def read_goal(speed_ratio: Any, reduction: Any, direction: Any) -> SearchGoal:
    """Return the goal that these arguments describe."""
    if (speed_ratio is None) == (reduction is None):
        give = "Give speed_ratio or reduction." if reduction is None else _NOT_BOTH
        raise GearlabError(
            f"{give} For a target that turns once for 12 turns of the driver, use"
            ' speed_ratio="1/12" or reduction=12.'
        )
    is_reduction = reduction is not None
    name = "reduction" if is_reduction else "speed_ratio"
    typed = reduction if is_reduction else speed_ratio
    period = None
    if pair := _read_pair(typed, name):
        value = pair[0].size / pair[1].size
        if pair[0].unit.kind == "time":
            period = pair[0 if is_reduction else 1]
    else:
        value = checks.number(typed, name)
    if not value:
        raise GearlabError(
            f"{name} is zero, which no gears can give: if one turns, they all do."
            " Ask for a value other than zero."
        )
    if not _SMALLEST <= abs(value) <= _LARGEST:
        raise GearlabError(f"The size of {name} must be from 1e-{MAX_POWER} to 1e{MAX_POWER}.")
    is_comparable = isinstance(direction, str | None)  # An array, for one, is not.
    if not is_comparable or direction not in (None, "same", "reversed"):
        raise GearlabError(
            f'direction must be "same", "reversed" or None, not {quoted(direction)}.'
        )
    if value < 0 and direction == "same":
        raise GearlabError(
            f'A negative {name} means that the target is reversed, but direction is "same".'
            " Drop the minus sign or the direction."
        )
    return SearchGoal(is_reduction, abs(value), "reversed" if value < 0 else direction, period)


def _read_pair(typed: Any, name: str) -> tuple[Quantity, Quantity] | None:
    """Return the two quantities of a ratio such as "29.5 days : 1 day", if the text has units."""
    if not (isinstance(typed, str) and len(typed) <= MAX_TEXT):
        return None
    sides = re.split(r":| to (?!the )", typed)
    if len(sides) == 1 and not units.find_unit(re.sub(r"^[\d\s.,/]+", "", typed)):
        return None
    found = [_read_side(side, name) for side in sides]
    if not any(found):
        return None
    first, second = found[0], found[-1]
    if not (len(found) == 2 and first and second and first.unit.kind == second.unit.kind):
        raise GearlabError(
            f"{name} is {quoted(typed)}. With units, a ratio is two times, two speeds or two lengths, as"
            ' in reduction="29.53 days : 1 day" or speed_ratio="20 TPI : 3 mm".'
        )
    if min(first.number, second.number) <= 0:
        raise GearlabError(
            f"Both sides of {quoted(typed)} must be above 0. Use direction= to reverse."
        )
    return first, second


def _read_side(text: str, name: str) -> Quantity | None:
    if pitch := pitches.named_thread(text.strip(), name):
        return pitch
    dimensions: list[units.Dimension] = [
        "time",
        "turning speed",
        "length",
        "linear speed",
        "torque",
    ]
    number, unit = quantities.read_number_and_unit(text.strip(), name, dimensions)
    return Quantity(number, unit) if unit else None
