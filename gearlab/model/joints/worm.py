"""`gl.Worm`: a worm and its wheel."""

from dataclasses import dataclass
from typing import Literal

from gearlab.model.joints.base import JointBase, with_checked_call


@with_checked_call("Worm(1, 40)")
@dataclass(frozen=True, repr=False)
class Worm(JointBase):
    """A worm and its wheel. Each turn of the worm moves the wheel on by one tooth for each start.

    In `gl.drive`, give it counts. In the `joints` of `gl.Train`, give it the names of two `gears`,
    where the worm's count is its starts. Unlike most real worms, it can be driven from its wheel.

    Args:
        a: The worm: its number of starts (threads), or its name.
        b: The wheel: its teeth, or its name.
        hand: "right" gives the two speeds the same sign, and "left" opposite signs. The worm is seen
            from the right, as it lies on top of its wheel.

    Examples:
        >>> import gearlab as gl
        >>> gl.drive(gl.Worm(2, 50)).solve().reduction
        Fraction(25, 1)
    """

    a: int | str
    b: int | str
    hand: Literal["right", "left"] = "right"

    def __post_init__(self) -> None:
        self._normalise_option("hand", "right", "left")
