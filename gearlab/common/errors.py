"""The one exception that gearlab raises, and the quoting of values in its messages."""

import reprlib
from decimal import Decimal
from fractions import Fraction


class GearlabError(ValueError):
    """The error for any misuse of gearlab. It is a kind of `ValueError`.

    Its message names the cause and says what to do instead. The call that raised it has changed
    nothing. A jammed train is not an error: see `Motion.status`.

    Examples:
        >>> import gearlab as gl
        >>> try:
        ...     gl.simple_train(12, 30.5)
        ... except gl.GearlabError as error:
        ...     print(error)
        The tooth count of gear "B" must be a whole number from 1 to 10,000, not 30.5.
    """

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
    """A repr that shortens numbers at any depth. Python refuses to write one of over 4,300 digits."""

    def repr1(self, x: object, level: int) -> str:
        if isinstance(x, int | Fraction) and max(abs(x.numerator), x.denominator) > 10**40:
            return "a number of over 40 digits"
        return str(x)[:60] if isinstance(x, Decimal | Fraction) else super().repr1(x, level)
