"""`gl.Reducer`: a gearbox that is known only by its ratio."""

import re
from dataclasses import dataclass
from fractions import Fraction
from typing import Any

from gearlab.common import checks, quantities
from gearlab.common.errors import GearlabError, quoted
from gearlab.model.joints.base import JointBase, with_checked_call

_MAX_RATIO = 10**9
_ONE_TO_MORE = re.compile(r"\s*[-−]?1\s*[:/∶：÷]\s*[-−]?[\d.,]+\s*")


@with_checked_call('Reducer("19.2:1")')
@dataclass(frozen=True, repr=False)
class Reducer(JointBase):
    """A closed gearbox, such as a motor's, that is known only by its ratio. It keeps the direction.

    Its input and its output are two members with no teeth. `gl.drive` letters them. Both are seen from
    the left.

    Args:
        ratio: The input's turns for one of the output, as in "19.2:1" or 19.2. A negative one reverses
            the direction. "1:48" is refused, since shops use it for both 48:1 and its inverse. Write
            "48:1" for one that slows.
        a: In the `joints` of `gl.Train`, a new name for the input. Fix gears to it with `shafts`.
        b: The same for the output.

    Examples:
        >>> import gearlab as gl
        >>> robot = gl.drive(gl.Reducer("19.2:1"), gl.Wheel("96 mm"))
        >>> robot.solve({"A": "6000 rpm"}).speed("B")
        Fraction(625, 2)
    """

    ratio: str | float
    a: str | None = None
    b: str | None = None

    def __post_init__(self) -> None:
        read_reduction(self.ratio)


def read_reduction(value: Any) -> Fraction:
    """Return a reducer's ratio, with its sign."""
    typed = value.replace(" to ", ":") if isinstance(value, str) else value
    ratio = checks.number(typed, "The ratio of a reducer")
    if not Fraction(1, _MAX_RATIO) <= abs(ratio) <= _MAX_RATIO:
        raise GearlabError(
            f"The ratio of a reducer must be from 1e-9 to 1e9 in size, not {quoted(value)}."
        )
    if isinstance(value, str) and abs(ratio) < 1 and _ONE_TO_MORE.fullmatch(typed):
        slower, faster = (quantities.exact_number(each) for each in (1 / ratio, ratio))
        raise GearlabError(
            f"The ratio {quoted(value)} is ambiguous, since shops write it either way up. Write"
            f' "{slower}:1" if the output is the slower, or "{faster}:1" if it is the faster.'
        )
    return ratio
