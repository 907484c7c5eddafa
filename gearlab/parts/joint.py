"""The base class of joints, and the linear equation that each one gives."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable, Mapping
from copy import copy
from dataclasses import dataclass
from fractions import Fraction
from typing import ClassVar, Final, Literal, NamedTuple, Self

MemberSize = int | Fraction
"""A tooth count or a diameter."""

Equation = tuple[tuple[str, ...], tuple[MemberSize, ...]]
"""Members and their weights: the weighted speeds add up to zero.

A plain tuple, since a long train makes a great many of them.
"""

LineStyle = Literal["thin", "thick", "dashed", "gold"]
"""How a diagram draws a joint. Meshes, shafts and planets' axles have the first three."""


class JointWording(NamedTuple):
    """The words for a kind of joint. Derivations set them as markup, so they name no member."""

    noun: str  # What it is called after "a", such as "shaft".
    law: str  # The sentence above its equation. Joints with the same one share a step.
    direction: str  # What it does to the direction, as a sentence for `derive_parity`.
    note: str = ""  # A sentence after the law, such as "External gears turn opposite ways."


# The fields are Final, not frozen, which would double the time to build a long train.
@dataclass(unsafe_hash=True, slots=True)
class Joint(ABC):
    """A link that keeps two members' speeds in a fixed ratio, as seen from a carrier or the frame.

    A subclass that adds a field needs the same `dataclass` decorator.
    """

    a: Final[str]
    b: Final[str]
    carrier: Final[str | None] = None  # The member that holds both axles, unless the frame does.

    rigid: ClassVar[bool] = False  # Whether the two are one body, so that their sizes play no part.
    stroke: ClassVar[LineStyle] = "gold"
    is_symmetric: ClassVar[bool] = True  # Whether it is the same joint with its ends swapped.

    @property
    @abstractmethod
    def sign(self) -> int:
        """+1 if the two turn the same way, and −1 if they turn opposite ways."""

    @property
    @abstractmethod
    def words(self) -> JointWording:
        """What derivations, diagrams and messages say of it."""

    @property
    def ends(self) -> tuple[str, str]:
        """The two members that it joins."""
        return self.a, self.b

    @property
    def members(self) -> tuple[str, ...]:
        """Its ends, and then its carrier if it has one."""
        return (self.a, self.b, self.carrier) if self.carrier else (self.a, self.b)

    @property
    def identity(self) -> Hashable:
        """A key that is equal for two equivalent joints, however they were written."""
        ends = frozenset(self.ends) if self.is_symmetric else self.ends
        return self.words.noun, self.sign, ends, self.carrier

    @property
    def phrase(self) -> str:
        """The joint as a sentence names it."""
        return f"the {self.words.noun} from {self.a} to {self.b}"

    def reference_frame(self, end: str) -> str | None:
        """Return the member relative to which an end's speed is measured, or None for the frame."""
        return self.carrier

    def other_end(self, end: str) -> str:
        """Return the end that is not this one."""
        return self.b if end == self.a else self.a

    def with_ends_renamed(self, rename: Callable[[str], str]) -> Self:
        """Return a copy in which the name of each end has been passed through `rename`."""
        joint = copy(self)
        joint.a, joint.b = rename(self.a), rename(self.b)  # type: ignore[misc]
        return joint

    def with_carrier(self, carrier: str | None) -> Self:
        """Return the same joint, on another carrier."""
        joint = copy(self)
        joint.carrier = carrier  # type: ignore[misc]
        return joint

    def equation(self, sizes: Mapping[str, MemberSize]) -> Equation:
        """Return (ω_a − ω_c)·N_a = ±(ω_b − ω_c)·N_b, with all its terms on one side.

        Seen from the carrier c, teeth pass at the same rate on both members. `sign` says whether
        they do that by turning the same way.
        """
        weight_a = sizes[self.a]
        weight_b = -self.sign * sizes[self.b]
        # The carrier's speed cancels out for a ring with as many teeth as its pinion.
        if self.carrier and weight_a + weight_b:
            return (self.a, self.b, self.carrier), (weight_a, weight_b, -weight_a - weight_b)
        return (self.a, self.b), (weight_a, weight_b)
