"""A reducer, as a joint: a gearbox that is known only by its ratio."""

from dataclasses import dataclass
from fractions import Fraction
from typing import Final

from gearlab.common import words
from gearlab.common.numbers import sign
from gearlab.parts.joint import Joint, JointWording

_LAW = "A reducer's input makes R turns for each turn of its output."


@dataclass(unsafe_hash=True, slots=True)
class ClosedGearbox(Joint):
    """A gearbox from its input shaft, `a`, to its output shaft, `b`. Neither has teeth."""

    reduction: Final[Fraction] = Fraction(1)  # It is negative if the output is reversed.

    is_symmetric = False

    @property
    def sign(self) -> int:
        return sign(self.reduction)

    @property
    def words(self) -> JointWording:
        if self.sign < 0:
            return JointWording(
                "reversing reducer", _LAW, "A reversing reducer reverses the direction."
            )
        return JointWording("reducer", _LAW, "A reducer keeps the direction.")

    @property
    def identity(self) -> tuple[object, ...]:
        return self.ends, "reducer", self.reduction

    def size_of(self, end: str) -> Fraction:
        """Return what stands for a shaft's teeth, in the law of a joint."""
        return abs(self.reduction) if end == self.b else Fraction(1)

    @property
    def ratio_text(self) -> str:
        """Its ratio as it is sold, such as "19.2:1"."""
        return f"{words.rounded(abs(self.reduction), 6)}:1"

    def label_of(self, end: str) -> str:
        """Return what a list of sizes says of a shaft."""
        return f"{self.ratio_text} {'in' if end == self.a else 'out'}"
