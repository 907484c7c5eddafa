"""The one exception that gearlab raises."""

import reprlib
from decimal import Decimal
from fractions import Fraction


class GearlabError(ValueError):
    """Misuse of gearlab. The message says what to do instead, and nothing has changed."""

    __module__ = "gearlab"


def quoted(value: object) -> str:
    """Return a user's value as an error message shows it, shortened if it is long.

    >>> print(quoted("sun"), quoted(12.5))
    "sun" 12.5
    """
    if isinstance(value, str):
        return f'"{value}"' if len(value) <= 60 else f'"{value[:57]}..."'
    return _ShortRepr().repr(value)


class _ShortRepr(reprlib.Repr):
    """Shortens numbers at any depth. Python refuses to write out one of over 4,300 digits."""

    def repr1(self, x: object, level: int) -> str:
        if isinstance(x, int | Fraction) and max(abs(x.numerator), x.denominator) > 10**40:
            return "a number of over 40 digits"
        return str(x)[:60] if isinstance(x, Decimal | Fraction) else super().repr1(x, level)
