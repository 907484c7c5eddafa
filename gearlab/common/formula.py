"""A formula as a plain value, which needs no sympy: its terms, its value and its MathML."""

from collections.abc import Callable, Iterator
from fractions import Fraction
from html import escape
from itertools import zip_longest
from typing import Literal, NamedTuple, TypeAlias

Sign = Literal["=", "+", "−", "×", "·", "(", ")"]


class Symbol(NamedTuple):
    """A letter with a member's name below it: N for teeth, d for diameter, or ω for speed."""

    letter: str
    member: str


class Numeral(NamedTuple):
    """A number that is already written out, such as "0.75"."""

    text: str


class Word(NamedTuple):
    """Text among the symbols, such as a decimal with its unit."""

    text: str


class Over(NamedTuple):
    """A fraction, left as it is written."""

    top: "Term"
    bottom: "Term"


class Power(NamedTuple):
    """A term to a whole power."""

    base: "Term"
    exponent: int


class Root(NamedTuple):
    """A square root."""

    radicand: "Term"


Term: TypeAlias = (
    "Sign | int | Fraction | Symbol | Numeral | Word | Over | Power | Root | list[Term]"
)
"""Any part of a formula. A list is a row of terms, from left to right."""


def product(*factors: Term, sign: Sign = "×") -> list[Term]:
    """Return a row of factors, with a sign between them."""
    row: list[Term] = []
    for factor in factors:
        row += [sign, factor] if row else [factor]
    return row


def substituted(term: Term, replacement: Callable[[Symbol], Term]) -> Term:
    """Return a formula with each symbol replaced."""
    match term:
        case Symbol():
            return replacement(term)
        case list():
            return [substituted(each, replacement) for each in term]
        case Over(top, bottom):
            return Over(substituted(top, replacement), substituted(bottom, replacement))
        case Power(base, exponent):
            return Power(substituted(base, replacement), exponent)
        case Root(radicand):
            return Root(substituted(radicand, replacement))
    return term


def value(term: Term) -> Fraction:
    """Return the value of a formula that has only numbers. Brackets must enclose a whole row.

    >>> value([1, "−", 2, "×", Over(["(", 1, "+", 2, ")"], 4)])
    Fraction(-1, 2)
    """
    match term:
        case int() | Fraction():
            return Fraction(term)
        case Over(top, bottom):
            return value(top) / value(bottom)
        case Power(base, exponent):
            return value(base) ** exponent
        case ["(", *inside, ")"] if isinstance(term, list):
            return value(inside)
        case list():
            return _row_value(term)
    raise ValueError(f"{term!r} has no value.")


def mathml(formula: Term) -> str:
    """Return a formula as one `<math>` element, which browsers set with no script or font."""
    return f'<math displaystyle="true">{_mathml_of(formula)}</math>'


def _with_approximate_signs(row: list[Term]) -> Iterator[str]:
    """Yield the MathML of a row's terms. A rounded number's ≈ replaces any = just before it."""
    follows_equals = False
    for term, following in zip_longest(row, row[1:]):
        if term == "=" and isinstance(following, Word) and following.text.startswith("≈"):
            yield "<mo>≈</mo>"
        elif follows_equals and isinstance(term, Word):
            yield _mathml_of(Word(term.text.removeprefix("≈")))
        else:
            yield _mathml_of(term)
        follows_equals = term == "="


def _row_value(row: list[Term]) -> Fraction:
    addends: list[Fraction] = []
    operator: Term = "+"
    for term in row:
        if term in ("+", "−", "×", "·"):
            operator = term
        elif operator == "+":
            addends.append(value(term))
        elif operator == "−":
            addends.append(-value(term))
        else:
            addends[-1] *= value(term)
    return sum(addends, start=Fraction(0))


def _mathml_row_of(term: Term) -> str:
    return _mathml_of(term if isinstance(term, list) else [term])


def _mathml_of(term: Term) -> str:
    match term:
        case str():
            return f"<mo>{term}</mo>"
        case list():
            return f"<mrow>{''.join(_with_approximate_signs(term))}</mrow>"
        case Symbol(letter, member):
            return f"<msub><mi>{letter}</mi><mtext>{escape(member)}</mtext></msub>"
        case Numeral(text):
            return f"<mn>{escape(text)}</mn>"
        case Word(text):
            return f"<mtext>{escape(text)}</mtext>"
        case Over(top, bottom):
            return f"<mfrac>{_mathml_row_of(top)}{_mathml_row_of(bottom)}</mfrac>"
        case Power(base, exponent):
            return f"<msup>{_mathml_of(base)}{_mathml_of(exponent)}</msup>"
        case Root(radicand):
            return f"<msqrt>{_mathml_row_of(radicand)}</msqrt>"
    if term < 0:
        return _mathml_of(["−", -term])
    if term.denominator == 1:
        return f"<mn>{term}</mn>"
    return _mathml_of(Over(term.numerator, term.denominator))
