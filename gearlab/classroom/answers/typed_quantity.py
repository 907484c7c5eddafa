"""One number in an answer, with its sign and its unit: the innermost rule of the grammar.

quantity = [sign] term [("/" | ":" | "to") [sign] term] [unit | noun] [per_time]
term     = number [pi] | pi
"""

import re
from collections import deque
from fractions import Fraction
from typing import NamedTuple

from gearlab.classroom.answers.tokens import AMBIGUOUS_DIGITS, NUMBER, Token, TokenKind, exponent_of
from gearlab.common import units
from gearlab.common.errors import GearlabError
from gearlab.common.numbers import MAX_EXPONENT, exact
from gearlab.common.pi import PI
from gearlab.common.units import Unit

_NOUNS: tuple[TokenKind, ...] = ("turns", "times", "teeth", "things")
_TERMS: tuple[TokenKind, ...] = ("number", "pi")
_TIME_UNITS = {
    "sec": "s",
    "min": "min",
    "hou": "h",
    "day": "day",
    "yea": "year",
}  # By the first three letters of the word.


class Unreadable(Exception):
    """The error for tokens that do not follow the grammar."""


class TypedQuantity(NamedTuple):
    """A number as a pupil gave it."""

    size: Fraction
    sign: int = 0  # It is 0 if none was typed.
    place: Fraction | None = None  # The worth of the last digit, if it is one decimal.
    is_exact: bool = False  # Whether it is a fraction of whole numbers, which must be exact.
    is_one_over: bool = False  # As in 1:5.25, where what was rounded is the inverse.
    has_colon: bool = False
    unit: Unit | None = None
    noun: TokenKind | None = None  # What it counts, if it says.


class _NumberTerm(NamedTuple):
    value: Fraction
    place: Fraction | None
    is_whole: bool


def starts_a_quantity(tokens: deque[Token]) -> bool:
    """Return whether the next tokens are a number, with or without a sign."""
    return _is_next(tokens, _TERMS) or (
        _is_next(tokens, ("plus", "minus")) and _is_next(tokens, _TERMS, 1)
    )


def take_quantity(tokens: deque[Token], swap_marks: bool) -> TypedQuantity:
    """Remove a quantity from the front of some tokens, and return it.

    A comma before three digits is a thousands mark and a point is a decimal point, unless they are to
    be read the `swap_marks`.
    """
    sign = _take_sign(tokens)
    top = _take_term(tokens, swap_marks)
    is_mixed = top.place is None and top.is_whole  # A mixed number, as in 2 1/2.
    quantity = TypedQuantity(top.value, sign, top.place, is_exact=is_mixed)
    if _is_next(tokens, ("over", "colon", "to")) and starts_a_quantity(deque(list(tokens)[1:3])):
        has_colon = tokens.popleft().kind != "over"
        sign_below = _take_sign(tokens)
        if sign_below:
            sign = (sign or 1) * sign_below
        bottom = _take_term(tokens, swap_marks)
        if not bottom.value:
            raise Unreadable
        # 147:1 is the usual way to write a ratio that has been rounded, and 147/1 is not.
        is_against_one = has_colon and 1 in (top.value, bottom.value) and not is_mixed
        quantity = TypedQuantity(
            top.value / bottom.value,
            sign,
            top.place if bottom.value == 1 else None,
            is_exact=top.is_whole and bottom.is_whole and not is_against_one,
            is_one_over=top.value == 1,
            has_colon=has_colon,
        )
    return _take_unit(quantity, tokens)


def _is_next(tokens: deque[Token], kinds: tuple[TokenKind, ...], skip: int = 0) -> bool:
    return len(tokens) > skip and tokens[skip].kind in kinds


def _take_sign(tokens: deque[Token]) -> int:
    if not _is_next(tokens, ("plus", "minus")):
        return 0
    return 1 if tokens.popleft().kind == "plus" else -1


def _take_term(tokens: deque[Token], swap_marks: bool) -> _NumberTerm:
    term = _NumberTerm(Fraction(1), place=None, is_whole=False)
    if _is_next(tokens, ("number",)):
        try:
            term = _parse_number(tokens.popleft().text, swap_marks)
        except GearlabError:
            raise Unreadable from None
    if _is_next(tokens, ("pi",)):
        tokens.popleft()
        return _NumberTerm(term.value * PI, place=None, is_whole=False)
    return term


def _parse_number(text: str, swap_marks: bool) -> _NumberTerm:
    match = NUMBER.fullmatch(text)
    assert match
    if match["mixed"]:
        return _NumberTerm(exact(text), place=None, is_whole=True)
    digits = match["digits"].replace("·", ".")
    exponent = exponent_of(match)
    if AMBIGUOUS_DIGITS.fullmatch(digits):
        is_thousands = ("," in digits) != swap_marks
        digits = re.sub("[.,]", "" if is_thousands else ".", digits)
    elif match["mark"]:
        digits = digits.replace(match["mark"], "")
    if abs(exponent) > MAX_EXPONENT:
        raise Unreadable
    whole, _, decimals = digits.replace(",", ".").partition(".")
    place = Fraction(10) ** (exponent - len(decimals))
    return _NumberTerm(int(whole + decimals) * place, place, not (decimals or exponent))


def _take_unit(quantity: TypedQuantity, tokens: deque[Token]) -> TypedQuantity:
    if _is_next(tokens, ("dash",)) and _is_next(tokens, _NOUNS, 1):  # As in "60-tooth".
        tokens.popleft()
    if _is_next(tokens, ("unit",)):
        quantity = quantity._replace(unit=tokens.popleft().unit)
    elif _is_next(tokens, _NOUNS):
        noun = tokens[0].kind
        quantity = quantity._replace(noun="turns" if noun == "times" else noun)
        if noun != "times" or _is_next(tokens, ("per_time",), 1):  # It may start a comparison.
            tokens.popleft()
    if not _is_next(tokens, ("per_time",)):
        return quantity
    last_word = tokens.popleft().text.split()[-1]
    time = _TIME_UNITS[last_word[:3]]
    rate = units.find_unit(f"{quantity.unit.name if quantity.unit else 'rev'}/{time}")
    if not rate or quantity.noun not in (None, "turns"):
        raise Unreadable
    return quantity._replace(unit=rate, noun=None)
