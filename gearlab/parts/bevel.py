"""The joint between two bevel gears, whose axles meet."""

from collections.abc import Hashable, Mapping
from dataclasses import dataclass
from typing import Final

from gearlab.parts.joint import Equation, Joint, JointWording, MemberSize

_LAW = "Teeth pass at the same rate on both gears of a bevel pair."
_LAW_ON_A_CARRIER = (
    "Ride on the carrier, by taking its speed from that of each bevel on its axis. A bevel planet's"
    " speed is its spin on its own pin, so nothing is taken from that."
)
_FROM_BEHIND = "Seen from their backs, two bevels turn opposite ways."
_FACING = "A facing bevel is seen from its front, so its mesh has no minus sign."


@dataclass(unsafe_hash=True, slots=True)
class BevelMesh(Joint):
    """Two bevel gears in mesh. Each is seen from its back, unless it is `facing`.

    On a carrier, `a` is on the carrier's axis, and `b` is a planet on a pin that crosses it.

    >>> BevelMesh("left", "spider", "crown").equation({"left": 16, "spider": 10})
    (('left', 'spider', 'crown'), (16, 10, -16))
    """

    facing: Final[bool] = False  # Whether `a` is across the apex, and so is seen from its front.

    @property
    def sign(self) -> int:
        return 1 if self.facing else -1

    @property
    def words(self) -> JointWording:
        law = _LAW_ON_A_CARRIER if self.carrier else _LAW
        if self.facing:
            return JointWording("bevel pair", law, "A facing bevel pair keeps the sign.", _FACING)
        return JointWording("bevel pair", law, "A bevel pair reverses the sign.", _FROM_BEHIND)

    @property
    def phrase(self) -> str:
        return f"the bevel pair {self.a} and {self.b}"

    @property
    def identity(self) -> Hashable:
        ends = self.ends if self.carrier or self.facing else frozenset(self.ends)
        return "bevel", ends, self.carrier, self.facing

    def reference_frame(self, end: str) -> str | None:
        return self.carrier if end == self.a else None

    def equation(self, sizes: Mapping[str, MemberSize]) -> Equation:
        """Return (ω_a − ω_c)·N_a = ∓ω_b·N_b, with all its terms on one side."""
        weight_a = sizes[self.a]
        weight_b = -sizes[self.b] if self.facing else sizes[self.b]
        if self.carrier:
            return (self.a, self.b, self.carrier), (weight_a, weight_b, -weight_a)
        return (self.a, self.b), (weight_a, weight_b)
