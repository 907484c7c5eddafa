"""The parser of numbers, typed or computed, into exact fractions."""

from __future__ import annotations

import math
import re
import unicodedata
from decimal import Decimal
from fractions import Fraction
from numbers import Rational, Real
from typing import Any, SupportsFloat

from gearlab.common.errors import GearlabError, quoted

Number = str | SupportsFloat
"""A number, or text that spells one: whatever `exact` reads."""

MAX_TEXT = 100
MAX_EXPONENT = 100
MAX_FLOAT_DENOMINATOR = 1_000_000
_ROUNDING_TOLERANCE = 1e-15  # A few roundings, each of which moves a float by up to 1.1e-16.
_MAX_SIMPLE_PRODUCT = 10**10
"""The most that a simple fraction's two terms multiply to. So few are simple that only about one
float in 100,000 is within a few roundings of one by chance."""

_TO_ASCII = str.maketrans("−–—‐‑－⁄∕÷／∶：，．’", "------////::,.'", "\u200b\ufeff")
_SIGNED = re.compile(r"([+-]?) ?(.*)")
_MIXED = re.compile(r"(\d+) (?!0)(\d+) ?/ ?(\d+)")
_SCIENTIFIC = re.compile(r"(.+?)(?:[eE]([+-]?\d+))?")
_UNGROUPED = re.compile(r"\d+[.,]?\d*|[.,]\d+")
_GROUPED = re.compile(r"(?P<whole>[1-9]\d{0,2}([ ,.'_])\d{3}(\2\d{3})*)((?!\2)[.,](?P<part>\d+))?")
_AMBIGUOUS_COMMA = re.compile(r"[1-9]\d{0,2},\d{3}")


def exact(value: Number) -> Fraction:
    """Return a number, or text that spells one, as an exact fraction.

    gearlab reads the number in every speed, ratio and length in this way, but `exact` itself takes
    no unit and no π. Text is never run as code.

    A float counts as the first of these that exists:

    1. The fraction with a denominator up to a million that rounds to it.
    2. A fraction within one part in 10¹⁵ of it, whose two terms multiply to at most 10¹⁰. This undoes
       the roundings of a short calculation.
    3. The decimal that it prints as.

    Args:
        value: A number, which may be numpy's or sympy's, or text of up to 100 characters, such as "2.5",
            "2,5", "5/2", "2 1/2", "2½", "5:2", "1e-3" or "1 000 000". A ratio may have decimals, as in
            ".74:1" or "1/3.2", and a minus may be Unicode's.

    Returns:
        The `Fraction`.

    Raises:
        GearlabError: If it is not a finite number, or could be read in two ways, as "21,600" can.

    Examples:
        >>> import gearlab as gl
        >>> gl.exact("4:1"), gl.exact("-1 1/2"), gl.exact("2,5")
        (Fraction(4, 1), Fraction(-3, 2), Fraction(5, 2))
        >>> gl.exact(1 / 3), gl.exact(0.1 + 0.2)
        (Fraction(1, 3), Fraction(3, 10))
    """
    number: Any = value
    if isinstance(number, str | Decimal):
        return _from_text(str(number))
    if isinstance(number, Rational) and not isinstance(number, bool):
        return Fraction(int(number.numerator), int(number.denominator))
    if isinstance(number, Real) and not isinstance(number, bool):
        return _from_float(number)
    if getattr(number, "is_Float", False):  # sympy's floats do not register as `Real`.
        _from_text(f"{number:.3e}")  # Refuses a size that `float` would flush to zero.
        return _from_float(float(number))
    raise GearlabError(
        f"{quoted(value)} is not an exact number. Give a whole number, a decimal or a fraction."
    )


def sign(value: Fraction | float) -> int:
    """Return +1, −1 or 0."""
    if value > 0:
        return 1
    return -1 if value < 0 else 0


def _from_float(value: Any) -> Fraction:
    if not math.isfinite(value):
        raise GearlabError(f"{value} is not a finite number.")
    printed = _from_text(str(value))
    if printed.denominator <= MAX_FLOAT_DENOMINATOR:
        return printed
    nearest = Fraction(float(value)).limit_denominator(MAX_FLOAT_DENOMINATOR)
    # Round in the value's own precision, which for numpy may be single.
    if type(value)(float(nearest)) == value:
        return nearest
    is_simple = abs(nearest.numerator) * nearest.denominator <= _MAX_SIMPLE_PRODUCT
    is_near = math.isclose(nearest, value, rel_tol=_ROUNDING_TOLERANCE)
    return nearest if is_simple and is_near else printed


def _from_text(typed: str) -> Fraction:
    if len(typed) > MAX_TEXT:
        raise GearlabError(f"A number may have {MAX_TEXT} characters; this has {len(typed):,}.")
    expanded = typed if typed.isascii() else "".join(map(_expand_fraction_character, typed))
    text = " ".join(expanded.translate(_TO_ASCII).split())
    if not text:
        raise GearlabError("The text is empty. Type a number, such as 2.5, 5/2 or 5:2.")
    try:
        left, colon, right = text.partition(":")
        return _parse_fraction(left) / _parse_fraction(right) if colon else _parse_fraction(left)
    except ZeroDivisionError:
        raise GearlabError(f"{quoted(typed)} divides by zero.") from None
    except GearlabError as error:
        raise GearlabError(f"{quoted(typed)} {error}") from None


def _expand_fraction_character(character: str) -> str:
    """Turn ½ into " 1/2", so that 2½ is a mixed number."""
    if unicodedata.decomposition(character).startswith("<fraction>"):
        return " " + unicodedata.normalize("NFKC", character)
    return character


def _split_sign(text: str) -> tuple[int, str]:
    match = _SIGNED.fullmatch(text.strip())
    assert match
    return (-1 if match[1] == "-" else 1), match[2]


def _parse_fraction(text: str) -> Fraction:
    """Read a decimal, a fraction of two, or a mixed number. An error lacks its subject, the text."""
    signum, unsigned = _split_sign(text)
    mixed = _MIXED.fullmatch(unsigned)
    if mixed and int(mixed[2]) < int(mixed[3]):
        whole, numerator, denominator = mixed.groups()
        if _GROUPED.fullmatch(f"{whole} {numerator}"):
            together = f"{whole}{numerator}/{denominator}"
            improper = f"{int(whole) * int(denominator) + int(numerator)}/{denominator}"
            raise GearlabError(
                f"is ambiguous. Type {improper} for the mixed number, or else {together}."
            )
        return signum * (int(whole) + Fraction(int(numerator), int(denominator)))
    numerator, slash, denominator = text.partition("/")
    return (
        _parse_decimal(numerator) / _parse_decimal(denominator)
        if slash
        else _parse_decimal(numerator)
    )


def _parse_decimal(text: str) -> Fraction:
    signum, unsigned = _split_sign(text)
    match = _SCIENTIFIC.fullmatch(unsigned)
    digits, exponent = (match[1], int(match[2] or 0)) if match else ("", 0)
    if _AMBIGUOUS_COMMA.fullmatch(digits):
        thousands = digits.replace(",", "")
        decimal = digits.replace(",", ".")
        raise GearlabError(f"is ambiguous. Type {thousands} or {decimal}, whichever you mean.")
    if _UNGROUPED.fullmatch(digits):
        plain = digits.replace(",", ".")
    elif grouped := _GROUPED.fullmatch(digits):
        plain = f"{grouped['whole'].replace(grouped[2], '')}.{grouped['part'] or 0}"
    else:
        raise GearlabError("is not a number. Type one like 2.5, -5/2, 2 1/2, 5:2 or 1e-3.")
    if abs(exponent) > MAX_EXPONENT:
        raise GearlabError(f"has an exponent beyond ±{MAX_EXPONENT}.")
    whole, _, part = plain.partition(".")
    power = exponent - len(part)
    return Fraction(signum * int(whole + part) * 10 ** max(power, 0), 10 ** max(-power, 0))
