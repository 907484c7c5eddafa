"""`gl.Rack`: a pinion on a rack."""

from dataclasses import dataclass
from typing import Any

from gearlab.common import quantities
from gearlab.model.joints.base import JointBase


@dataclass(frozen=True, repr=False)
class Rack(JointBase):
    """A pinion, by teeth, on a rack whose teeth are a `pitch` apart.

    >>> from gearlab import drive
    >>> drive(Rack(13, pitch="4 mm")).solve({"A": "80 rpm"}).speed("A", "mm/min")
    Fraction(4160, 1)
    """

    pinion: Any
    pitch: Any = None

    def __post_init__(self) -> None:
        if self.pitch is not None:
            quantities.pitch(self.pitch, "The pitch of a rack")
