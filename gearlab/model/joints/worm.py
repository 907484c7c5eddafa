"""`gl.Worm`: a worm and its wheel."""

from dataclasses import dataclass
from typing import Any, Literal

from gearlab.model.joints.base import JointBase


@dataclass(frozen=True, repr=False)
class Worm(JointBase):
    """A worm, by its starts, and then its wheel, by teeth. A left `hand` reverses the sign."""

    a: Any
    b: Any
    hand: Literal["right", "left"] = "right"

    def __post_init__(self) -> None:
        self._choose("hand", "right", "left")
