"""Numbers that may have a unit, and how a question writes them."""

from fractions import Fraction

from gearlab.common import quantities, words
from gearlab.common.quantities import Quantity
from gearlab.common.units import Unit

Amount = Quantity | Fraction
"""A number, with or without a unit. A speed that has none is a count of turns."""

_MAX_FIGURES = 9  # In a decimal that is written in full.
_SHORT_DENOMINATOR = 10  # Below this, a recurring decimal is written as a fraction.
_RESULT_FIGURES = 5  # The most that `words.decimal` writes without rounding.


def number_of(amount: Amount) -> Fraction:
    """Return an amount without its unit."""
    return amount.number if isinstance(amount, Quantity) else amount


def unit_of(amount: Amount) -> Unit | None:
    """Return an amount's unit, if it has one."""
    return amount.unit if isinstance(amount, Quantity) else None


def amount_of(number: Fraction, unit: Unit | None) -> Amount:
    """Return a number with any unit."""
    return Quantity(number, unit) if unit else number


def is_linear(amount: Amount) -> bool:
    """Return whether an amount is the speed of a rim, a belt or a rack."""
    return isinstance(amount, Quantity) and amount.unit.kind == "linear speed"


def format_stated(amount: Amount) -> str:
    """Return the size of an amount as a question states it: exactly, unless that is too long to read.

    >>> [format_stated(Fraction(n, d)) for n, d in [(-5, 2), (100, 3), (100_000, 701)]]
    ['2.5', '100/3', '≈142.7']
    """
    number = abs(number_of(amount))
    if _is_a_short_decimal(number):
        text = words.rounded(number, _MAX_FIGURES)
    elif number.denominator < _SHORT_DENOMINATOR:
        text = words.fraction(number)
    else:
        text = words.decimal(number)
    unit = unit_of(amount)
    return words.with_unit(text, unit and unit.name)


def value_as_stated(number: Fraction) -> Fraction:
    """Return the number that a pupil reads, once `format_stated` has rounded it."""
    is_short_fraction = number.denominator < _SHORT_DENOMINATOR and not words.is_long(number)
    if is_short_fraction or _is_a_short_decimal(number):
        return number
    return Fraction(words.to_figures(number))


def format_result(amount: Amount) -> str:
    """Return the size of an amount as a result is given. A count of turns stays a fraction."""
    if isinstance(amount, Quantity):
        return str(amount._replace(number=abs(amount.number)))
    return format_stated(amount)


def with_equals_sign(amount: Amount) -> str:
    """Return the end of an equation whose result is an amount, such as "= 2.5 m" or "≈ 3.142 m"."""
    number = abs(number_of(amount))
    if number.denominator == 1:
        is_rounded = words.is_long(number)
    else:
        is_rounded = words.to_figures(number, _RESULT_FIGURES) != number
    if isinstance(amount, Quantity) and is_rounded:
        return f"≈ {words.with_unit(words.rounded(number), amount.unit.name)}"
    return f"= {format_result(amount)}"


def to_stored(amount: Amount) -> str | Fraction:
    """Return an amount as a file holds it, so that it reads back exactly."""
    return quantities.exact_text(amount) if isinstance(amount, Quantity) else amount


def to_nine_figures(amount: Amount) -> Amount:
    """Return an amount that is short enough to store, though its exact value may be very long."""
    return amount_of(Fraction(words.to_figures(number_of(amount), _MAX_FIGURES)), unit_of(amount))


def _is_a_short_decimal(number: Fraction) -> bool:
    return words.to_figures(number, _MAX_FIGURES) == number
