"""Reading an answer as pupils write it."""

import re
from contextlib import suppress
from decimal import MAX_EMAX, MIN_EMIN, ROUND_HALF_DOWN, ROUND_HALF_UP, Context, Decimal
from fractions import Fraction
from numbers import Rational
from typing import Any

from gearlab.common.errors import GearlabError
from gearlab.common.numbers import MAX_TEXT, exact

_SENSES = {
    **dict.fromkeys(("clockwise", "cw", "↻", "same", "+"), 1),
    **dict.fromkeys(("counterclockwise", "anticlockwise", "ccw", "acw", "↺"), -1),
    **dict.fromkeys(("opposite", "other", "-", "−"), -1),
}
_FILLER = re.compile(r"\b(it|is|has|turns|goes|in|the|way|direction|round)\b|[()]")
_SPOKEN_SIGNS = {"minus": "-", "negative": "-", "over": "/", "to": ":"}
_NUMBER_THEN_WORDS = re.compile(r"(.*?\d|.*?[¼-¾⅐-⅞])[\s,.…]*(\D*)", re.DOTALL)

_FIRST_NUMBER_IS_DECIMAL = re.compile(r"\D*[^=≈]*?([.,．，]\d|\d[eE])")


def agrees(given: Fraction, value: Fraction, figures: int = 3) -> bool:
    """Return whether two numbers round to the same figures. A half may go either way.

    >>> [agrees(Fraction(typed), Fraction(5, 16)) for typed in ("0.31", "0.312", "0.313")]
    [False, True, True]
    """

    def rounded(number: Fraction, rounding: str) -> Decimal:
        return Context(figures, rounding, MIN_EMIN, MAX_EMAX).divide(*number.as_integer_ratio())

    either_way = rounded(value, ROUND_HALF_UP), rounded(value, ROUND_HALF_DOWN)
    return rounded(given, ROUND_HALF_UP) in either_way


def is_decimal(typed: object) -> bool:
    """Return whether an answer was given as a decimal. A fraction claims to be exact."""
    if isinstance(typed, str):
        return bool(_FIRST_NUMBER_IS_DECIMAL.match(typed))
    return not isinstance(typed, Rational)


def _letters(text: str) -> str:
    """Return a word without the case, spaces, hyphens and small words that it may be typed with."""
    return re.sub(r"\s|(?<=\w)[-‐‑–](?=\w)|[.!]\s*$", "", _FILLER.sub("", text.casefold()))


def read_direction(typed: Any) -> Fraction | None:
    """Read a direction, as +1 for clockwise or −1 for counterclockwise."""
    if isinstance(typed, str) and len(typed) <= MAX_TEXT and _letters(typed) in _SENSES:
        return Fraction(_SENSES[_letters(typed)])
    number = read_number(typed)
    return number if number in (1, -1) else None


def read_number(typed: Any) -> Fraction | None:
    """Read a number, which in text may be part of a statement: "N = 36", "5/16 = 0.313"."""
    with suppress(GearlabError):
        return exact(typed)
    if not isinstance(typed, str) or len(typed) > MAX_TEXT:
        return None
    sides = re.split("[=≈]", typed)
    if len(sides) > 1 and not any(map(str.isdigit, sides[0])):
        del sides[0]  # The name of what was asked for.
    first, *others = map(_in_words, sides)
    same = first is not None and all(
        other is not None and (agrees(other, first) or agrees(first, other)) for other in others
    )
    return first if same else None


def _in_words(text: str) -> Fraction | None:
    """Read a number that may come with words: "36 teeth", "minus 1 over 3", "1/3 anticlockwise"."""
    if re.search(r"\d\W*[()].*\d", text):  # Brackets between numbers make a sum.
        return None
    plain = re.sub("[a-z]+", lambda word: _SPOKEN_SIGNS.get(word[0], word[0]), text.casefold())
    if match := _NUMBER_THEN_WORDS.fullmatch(_FILLER.sub("", plain).strip()):
        with suppress(GearlabError):
            number, word = exact(match[1]), _letters(match[2])
            if word in ("", "t", "teeth"):
                return number
            if word.isalpha() and word in _SENSES and (number > 0 or _SENSES[word] < 0):
                return abs(number) * _SENSES[word]
    return None
