"""The base of each ask whose answer the teacher states, as a number or as a formula."""

from dataclasses import dataclass, replace
from fractions import Fraction
from typing import Self

from gearlab.classroom.asks.ask import Ask


@dataclass(frozen=True)
class StatedAsk(Ask):
    """An ask in the teacher's own words. Any train is only its picture."""

    number: Fraction

    @property
    def value(self) -> Fraction:
        return self.number

    def with_value(self, value: Fraction) -> Self:
        """Return it with the answer that a formula gave for one variant."""
        return replace(self, number=value)
