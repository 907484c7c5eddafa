"""An obstacle to building a train: the facts, and the sentence that tells them."""

from collections.abc import Hashable
from dataclasses import dataclass, field


@dataclass(frozen=True)
class FitObstacle:
    """One thing that would stop a train being built. Two are equal if their kind and facts are.

    A question's variants may have only the obstacles that its own train has. So a change to the
    facts can move a seed, and a change to the sentence cannot.
    """

    kind: str
    facts: tuple[Hashable, ...]  # The members and the numbers that it concerns.
    sentence: str = field(compare=False)
