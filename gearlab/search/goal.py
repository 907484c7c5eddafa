"""What either search is asked for: a ratio, a number of designs, and the user's own condition."""

from collections.abc import Callable
from dataclasses import dataclass
from fractions import Fraction
from typing import Any

import numpy as np

from gearlab.common import checks, words
from gearlab.common.attribute_hints import ratio_advice
from gearlab.common.errors import GearlabError, quoted

MAX_TOP = 1_000
MAX_POWER = 200
RATIO_ADVICE = ratio_advice('speed_ratio="1/3"', "reduction=3")

_NOT_BOTH = "Give speed_ratio or reduction, not both."
_SMALLEST, _LARGEST = Fraction(1, 10**MAX_POWER), Fraction(10**MAX_POWER)


@dataclass(frozen=True)
class SearchGoal:
    """The value that is wanted, and which way the target should turn."""

    quantity: str
    """Either "speed ratio" or "reduction"."""
    size: Fraction
    direction: str | None

    def __str__(self) -> str:
        size = self.size
        is_short_fraction = size.denominator < 1000 and size < 1
        if words.to_figures(size, 10) == size and not is_short_fraction:
            shown = words.rounded(size, 10)
        else:
            shown = f"≈{words.rounded(size, 10)}" if words.is_long(size) else words.fraction(size)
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
    name, typed = ("speed_ratio", speed_ratio) if reduction is None else ("reduction", reduction)
    value = checks.number(typed, name)
    if not value:
        raise GearlabError(
            f"{name} is zero, which no gears can give: if one turns, they all do."
            " Ask for a value other than zero."
        )
    if not _SMALLEST <= abs(value) <= _LARGEST:
        raise GearlabError(f"The size of {name} must be from 1e-{MAX_POWER} to 1e{MAX_POWER}.")
    if not isinstance(direction, str | None) or direction not in (None, "same", "reversed"):
        raise GearlabError(
            f'direction must be "same", "reversed" or None, not {quoted(direction)}.'
        )
    if value < 0 and direction == "same":
        raise GearlabError(
            f'A negative {name} means that the target is reversed, but direction is "same".'
            " Drop the minus sign or the direction."
        )
    return SearchGoal(name.replace("_", " "), abs(value), "reversed" if value < 0 else direction)


def read_sizes(value: Any, what: str) -> list[int]:
    """Return the distinct tooth counts in a list, in rising order."""
    return sorted(set(read_counts(value, what)))


def read_counts(value: Any, what: str) -> list[int]:
    """Return the tooth counts in a list, a range or an array."""
    if type(value) is range and value and 1 <= value.start < value.stop <= checks.MAX_TEETH:
        return list(value)
    entries = checks.entries(value.tolist() if isinstance(value, np.ndarray) else value, what)
    if not entries:
        example = "range(12, 61), for 12 to 60 teeth" if what != "stock" else "[20, 30, 40, 40]"
        raise GearlabError(f"{what} is empty: {quoted(value)} has no wheels. Try {example}.")
    gear = f"each wheel in {what}"
    return [
        n if type(n) is int and 1 <= n <= checks.MAX_TEETH else checks.tooth_count(n, gear)
        for n in entries
    ]


def read_where(where: Any) -> Callable[[Any], object] | None:
    """Return the user's condition on a design, if there is one."""
    if where is not None and not callable(where):
        raise GearlabError(
            "where must be a function of one design, as in where=lambda design: design.total_teeth"
            f" >= 160, not {quoted(where)}."
        )
    return where  # type: ignore[no-any-return]
