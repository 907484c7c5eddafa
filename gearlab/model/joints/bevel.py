"""`gl.Bevel`: a pair of bevel gears."""

from dataclasses import dataclass
from typing import Any

from gearlab.common import checks
from gearlab.model.joints.base import JointBase


@dataclass(frozen=True, repr=False)
class Bevel(JointBase):
    """Two bevel gears, by teeth, each seen from its back. If `facing`, `a` is seen from its front.

    On a `carrier`, `a` is on the carrier's axis, and the speed of `b` is its spin on its own pin.
    """

    a: Any
    b: Any
    carrier: str | None = None
    facing: bool = False

    def __post_init__(self) -> None:
        checks.flag(self.facing, "facing")
