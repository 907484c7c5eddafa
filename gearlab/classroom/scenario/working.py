"""The working for a question, as plain data for a sheet to render."""

from fractions import Fraction
from typing import Literal, NamedTuple, TypeAlias

Sign = Literal["=", "+", "−", "×", "(", ")"]


class Symbol(NamedTuple):
    """A letter with a member's name below it: N for its teeth, or ω for its speed."""

    letter: str
    member: str


class Word(NamedTuple):
    """Text among the symbols, such as a decimal with its unit."""

    text: str


class Over(NamedTuple):
    """A fraction, left as it is written."""

    top: "Term"
    bottom: "Term"


Term: TypeAlias = "Sign | int | Fraction | Symbol | Word | Over | list[Term]"
"""A list is a row of terms."""


class WorkingStep(NamedTuple):
    """One step: what is done, and the equation that it gives, if any."""

    text: str
    formula: list[Term] | None = None


def product(*factors: Term) -> list[Term]:
    """Return factors with × between them."""
    row: list[Term] = []
    for factor in factors:
        row += ["×", factor] if row else [factor]
    return row
