"""What every kind of joint can say about itself."""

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
    """What is said of a joint. Derivations set it as markup, so it may hold no member's name."""

    noun: str  # What it is called after "a", such as "shaft".
    law: str  # The sentence above its equation. Joints with the same one share a step.
    turning: str  # What it does to the direction, as a sentence for `derive_parity`.
    aside: str = ""  # A sentence after the law, such as "External gears turn opposite ways."


# The fields are Final, not frozen, which would double the time to build a long train.
@dataclass(unsafe_hash=True, slots=True)
class Joint(ABC):
    """Two members, whose speeds keep a fixed ratio as seen from the carrier, or else the frame.

    A kind that adds a field needs the same decorator.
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
    def meaning(self) -> Hashable:
        """What is the same for two joints that do the same, however they were written."""
        ends = frozenset(self.ends) if self.is_symmetric else self.ends
        return self.words.noun, self.sign, ends, self.carrier

    @property
    def phrase(self) -> str:
        """The joint as a sentence names it."""
        return f"the {self.words.noun} from {self.a} to {self.b}"

    def frame(self, end: str) -> str | None:
        """Return the member whose speed is taken from an end's, to give its speed at the joint."""
        return self.carrier

    def other(self, end: str) -> str:
        """Return the end that is not this one."""
        return self.b if end == self.a else self.a

    def renamed(self, name: Callable[[str], str]) -> Self:
        """Return the same joint, with each end called by what `name` makes of it."""
        twin = copy(self)
        twin.a, twin.b = name(self.a), name(self.b)  # type: ignore[misc]
        return twin

    def on(self, carrier: str | None) -> Self:
        """Return the same joint, on another carrier."""
        twin = copy(self)
        twin.carrier = carrier  # type: ignore[misc]
        return twin

    def equation(self, sizes: Mapping[str, MemberSize]) -> Equation:
        """Return (ω_a − ω_c)·N_a = ±(ω_b − ω_c)·N_b, with all its terms on one side.

        Seen from the carrier c, teeth pass at the same rate on both members. `sign` says whether
        they do that by turning the same way.
        """
        a, b = sizes[self.a], -self.sign * sizes[self.b]
        # A ring with as many teeth as its pinion does not feel the carrier at all.
        if self.carrier and a + b:
            return (self.a, self.b, self.carrier), (a, b, -a - b)
        return (self.a, self.b), (a, b)
