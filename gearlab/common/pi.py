"""π as a fraction, so that all arithmetic stays exact and π cancels wherever it should."""

from fractions import Fraction

PI = Fraction(3141592653589803251, 1000000000000003187)
"""It is right to one part in 10¹⁹. Both terms are primes, far larger than any count or length, so
one of them stays in a result for just as long as π does."""

_MIN_FLOAT = 1e-300
_MAX_FLOAT = 1e300


def has_pi(value: Fraction) -> bool:
    """Return whether a number was made with π, and π did not cancel.

    >>> has_pi(PI * 27 + 1), has_pi(PI * 27 / (2 * PI))
    (True, False)
    """
    if not value:
        return False
    product = value.numerator * value.denominator
    return product % PI.numerator == 0 or product % PI.denominator == 0


def fraction_or_float(value: Fraction) -> Fraction | float:
    """Return a number as users are given it: a float if π is in it, and otherwise the fraction."""
    return float(value) if has_pi(value) and _MIN_FLOAT < abs(value) < _MAX_FLOAT else value
