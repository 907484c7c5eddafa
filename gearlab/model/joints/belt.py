"""`gl.Belt`: a belt between two pulleys."""

from dataclasses import dataclass

from gearlab.common import checks
from gearlab.model.joints.base import JointBase


@dataclass(frozen=True, repr=False)
class Belt(JointBase):
    """A belt between two pulleys. Their speeds are in inverse proportion to their diameters.

    In `gl.drive`, give it sizes. In the `joints` of `gl.Train`, give it the names of two members of
    `diameters` or, for a toothed belt, of two `gears`. A belt never slips.

    Args:
        a: The driving pulley: its diameter, such as "40 mm", or its name. A bare number is in mm.
        b: The driven pulley, in the same way.
        crossed: Whether the belt is crossed, so that the pulleys turn opposite ways.

    Examples:
        >>> import gearlab as gl
        >>> gl.drive(gl.Belt("40 mm", "120 mm", crossed=True)).solve().speed_ratio
        Fraction(-1, 3)
        >>> fan = gl.Train(diameters={"motor": 40, "fan": 80}, joints=[gl.Belt("motor", "fan")])
        >>> fan.solve().speed_ratio
        Fraction(1, 2)
    """

    a: str | float
    b: str | float
    crossed: bool = False

    def __post_init__(self) -> None:
        checks.flag(self.crossed, "crossed")
