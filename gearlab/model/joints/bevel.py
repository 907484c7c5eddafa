"""`gl.Bevel`: a pair of bevel gears."""

from dataclasses import dataclass

from gearlab.common import checks
from gearlab.model.joints.base import JointBase, with_checked_call


@with_checked_call("Bevel(15, 45)")
@dataclass(frozen=True, repr=False)
class Bevel(JointBase):
    """A pair of bevel gears, whose axles meet at an angle.

    In `gl.drive`, give it tooth counts. In the `joints` of `gl.Train`, give it the names of two
    `gears`. Each gear is seen from its back, so the two have opposite signs, as spur gears do.

    On a carrier c, the law is `(ω_a − ω_c)·N_a = ∓ω_b·N_b`: minus, unless it is `facing`. A bevel planet
    may share a shaft with another on the same carrier, and can be in no other joint.

    Args:
        a: The driving gear: its teeth, or its name. On a carrier, the gear on the carrier's axis.
        b: The driven gear, in the same way. On a carrier it is the planet, whose speed is its spin on
            its own pin, seen from the pin's outer end.
        carrier: The name of the member that carries `b` round: a new member, or a gear. It is only
            for `gl.Train`.
        facing: Whether `a` is seen from its front instead, which reverses the sign. Of two gears
            that face each other across a planet, mark just one.

    Examples:
        >>> import gearlab as gl
        >>> gl.drive(gl.Bevel(15, 45)).solve().speed_ratio
        Fraction(-1, 3)
        >>> train = gl.Train(
        ...     gears={"X": 40, "planet": 20, "Y": 40},
        ...     joints=[gl.Bevel("X", "planet", "arm"), gl.Bevel("Y", "planet", "arm", facing=True)],
        ... )
        >>> train.solve({"X": 90, "arm": 100}).speeds["Y"]
        Fraction(110, 1)
    """

    a: int | str
    b: int | str
    carrier: str | None = None
    facing: bool = False

    def __post_init__(self) -> None:
        checks.flag(self.facing, "facing")
