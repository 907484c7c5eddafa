"""Checks on arguments. Each returns the clean value, or raises an error that starts with `what`."""

import re
from collections.abc import Iterable, Mapping, Set
from contextlib import suppress
from fractions import Fraction
from itertools import islice
from numbers import Integral
from typing import Any

from gearlab.common.errors import GearlabError, quoted
from gearlab.common.numbers import exact
from gearlab.common.points import ExactPoint

MAX_GEARS = 200_000
MAX_TEETH = 10_000
MAX_LENGTH = 10**9
MIN_MODULE = Fraction(1, 10**6)


def whole_number(value: Any, what: str, least: int, most: int) -> int:
    """Return `value` as an int from `least` to `most`. 12, 12.0 and "12" are all twelve."""
    with suppress(GearlabError):
        number = value if type(value) is int else exact(value)
        if number.denominator == 1 and least <= number <= most:
            return int(number)
    raise GearlabError(
        f"{what} must be a whole number from {least:,} to {most:,}, not {quoted(value)}."
    )


def tooth_count(value: Any, gear: str) -> int:
    """Return the tooth count of the gear that the phrase `gear` describes."""
    count = re.sub(r"(?<=\d) ?[Tt]$", "", value) if isinstance(value, str) else value  # "16T"
    try:
        return whole_number(count, f"The tooth count of {gear}", 1, MAX_TEETH)
    except GearlabError as error:
        if isinstance(value, str) and re.fullmatch(r"[\d., ]+(mm|cm|m|in|inch(es)?)\.?", value):
            advice = "Teeth go in proportion to size, so for 4 cm and 12 cm, give 4 and 12."
            raise GearlabError(f"{error} {advice}") from None
        raise


def index(value: Any, what: str, count: int) -> int:
    """Return `value` as an index into `count` things, each called a `what`."""
    if isinstance(value, Integral) and not isinstance(value, bool) and 0 <= int(value) < count:
        return int(value)
    choices = f"Use an index from 0 to {count - 1}." if count else "This board has none."
    raise GearlabError(f"There is no {what} {quoted(value)}. {choices}")


def flag(value: Any, what: str) -> bool:
    """Return `value` if it is True or False. Text such as "no" would otherwise count as true."""
    if not isinstance(value, bool):
        raise GearlabError(f"{what} must be True or False, not {quoted(value)}.")
    return value


def ordered_items(value: Any, what: str, most: int = MAX_GEARS) -> tuple[Any, ...]:
    """Return the entries of a list, or of anything like one that has an order."""
    if isinstance(value, str | bytes | Mapping | Set) or not isinstance(value, Iterable):
        raise GearlabError(f"{what} must be a list, not {quoted(value)}.")
    found = tuple(islice(value, most + 1))
    if len(found) > most:
        raise GearlabError(f"{what} may have at most {most:,} entries.")
    return found


def unordered_items(value: Any, what: str, most: int = MAX_GEARS) -> tuple[Any, ...]:
    """Return the entries of a list whose order means nothing, so that a set will do too."""
    if isinstance(value, Set):
        return tuple(sorted(ordered_items(iter(value), what, most), key=str))
    return ordered_items(value, what, most)


def fixed_tuple(value: Any, what: str, *names: str) -> tuple[Any, ...]:
    """Return the entries of a tuple that must have one for each of `names`."""
    with suppress(GearlabError):
        found = ordered_items(value, what, len(names))
        if len(found) == len(names):
            return found
    raise GearlabError(f"{what} must be ({', '.join(names)}), not {quoted(value)}.")


def number(value: Any, what: str) -> Fraction:
    """Return `exact(value)`, saying in any error which number was meant."""
    try:
        return exact(value)
    except GearlabError as error:
        raise GearlabError(f"{what}: {error}") from None


def point(value: Any, what: str) -> ExactPoint:
    """Return exact coordinates (x, y)."""
    x, y = (number(entry, what) for entry in fixed_tuple(value, what, "x", "y"))
    if max(abs(x), abs(y)) > MAX_LENGTH:
        raise GearlabError(f"{what} must have coordinates within ±{MAX_LENGTH:,}.")
    return x, y


def gear_module(value: Any, what: str = "The module") -> Fraction:
    """Return a module: the length of pitch diameter for each tooth."""
    module = number(value, what)
    if not MIN_MODULE <= module <= MAX_LENGTH:
        raise GearlabError(
            f"{what} must be from {MIN_MODULE} to {MAX_LENGTH:,}, not {quoted(value)}."
        )
    return module
