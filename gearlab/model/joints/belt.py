"""`gl.Belt`: a belt between two pulleys."""

from dataclasses import dataclass
from typing import Any

from gearlab.common import checks
from gearlab.model.joints.base import JointBase


@dataclass(frozen=True, repr=False)
class Belt(JointBase):
    """Two pulleys, by diameter. They turn the same way, unless the belt is `crossed`.

    >>> from gearlab import drive
    >>> drive(Belt("40 mm", "120 mm", crossed=True)).solve().speed_ratio
    Fraction(-1, 3)
    """

    a: Any
    b: Any
    crossed: bool = False

    def __post_init__(self) -> None:
        checks.flag(self.crossed, "crossed")
