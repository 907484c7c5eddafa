"""Numbers that may have a unit, and how a question writes them."""

from fractions import Fraction

from gearlab.common import quantities, words
from gearlab.common.quantities import Quantity
from gearlab.common.units import Unit

Amount = Quantity | Fraction
"""A speed that has no unit is a count of turns."""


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


def written(amount: Amount) -> str:
    """Return the size of an amount as a question states it: exactly, unless that is too long to read.

    >>> [written(Fraction(n, d)) for n, d in [(-5, 2), (100, 3), (100_000, 701)]]
    ['2.5', '100/3', '≈142.7']
    """
    number, unit = abs(number_of(amount)), unit_of(amount)
    if words.to_figures(number, 9) == number:
        text = words.rounded(number, 9)
    else:
        text = words.fraction(number) if number.denominator < 10 else words.decimal(number)
    return words.with_unit(text, unit and unit.name)


def in_decimals(amount: Amount) -> str:
    """Return the size of an amount as a result is given. A count of turns stays a fraction."""
    if isinstance(amount, Quantity):
        return str(amount._replace(number=abs(amount.number)))
    return written(amount)


def stored(amount: Amount) -> str | Fraction:
    """Return an amount as a file holds it, so that it reads back exactly."""
    return quantities.typed(amount) if isinstance(amount, Quantity) else amount


def to_nine_figures(amount: Amount) -> Amount:
    """Return an amount that is short enough to store, though its exact value may be very long."""
    return amount_of(Fraction(words.to_figures(number_of(amount), 9)), unit_of(amount))
