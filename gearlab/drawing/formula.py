"""A speed ratio's formula as a plain value, and as one line of MathML. This needs no sympy."""

from collections.abc import Callable, Mapping
from fractions import Fraction
from html import escape
from math import prod
from typing import Literal, NamedTuple

from gearlab.common import words
from gearlab.drawing.train_view import short
from gearlab.model.analysis.sizes import sizes_in
from gearlab.model.train import Motion, mechanism_of


class Size(NamedTuple):
    """A member's tooth count or diameter."""

    letter: str
    member: str


class Operation(NamedTuple):
    kind: Literal["minus", "over", "sum", "product", "power"]
    terms: tuple["Term", ...]


Term = int | Size | Operation


def holds_for(formula: Term, motion: Motion) -> bool:
    """Return whether a formula, with a motion's sizes put in, gives its speed ratio."""
    try:
        return _value(formula, sizes_in(mechanism_of(motion.train))) == motion.speed_ratio
    except ZeroDivisionError:
        return False


def mathml(formula: Term | None, motion: Motion) -> str:
    """Return the speed ratio in symbols, with the sizes put in, and worked out."""
    sizes, ratio = sizes_in(mechanism_of(motion.train)), motion.speed_ratio
    top, bottom = abs(ratio).as_integer_ratio()
    result: Term = top if bottom == 1 else Operation("over", (top, bottom))
    sides = [_written(Operation("minus", (result,)) if ratio < 0 else result, str)]
    if formula is not None:
        sides[:0] = [
            _written(formula, lambda size: _symbol(*size)),
            _written(formula, lambda size: f"<mn>{words.decimal(sizes[size.member])}</mn>"),
        ]
    speeds = f"<mfrac>{_symbol('ω', motion.target)}{_symbol('ω', motion.driver)}</mfrac>"
    # One element to a side, so that the line can break between them.
    pieces = [speeds, *(f"<mo>=</mo>{side}" for side in dict.fromkeys(sides))]
    return "".join(f'<math displaystyle="true">{piece}</math>' for piece in pieces)


def _value(term: Term, sizes: Mapping[str, Fraction]) -> Fraction:
    if isinstance(term, int):
        return Fraction(term)
    if isinstance(term, Size):
        return sizes[term.member]
    first, *rest = (_value(each, sizes) for each in term.terms)
    match term.kind:
        case "minus":
            return -first
        case "over":
            return first / rest[0]
        case "sum":
            return sum(rest, start=first)
        case "product":
            return prod(rest, start=first)
        case "power":
            return first ** int(rest[0])


def _symbol(letter: str, member: str) -> str:
    return f"<msub><mi>{letter}</mi><mtext>{escape(short(member))}</mtext></msub>"


def _written(term: Term, symbol: Callable[[Size], str], bracket: bool = False) -> str:
    if isinstance(term, int):
        return f"<mn>{term}</mn>"
    if isinstance(term, Size):
        return symbol(term)
    first, *rest = term.terms
    match term.kind:
        case "minus":
            inner = f"<mo>−</mo>{_written(first, symbol, bracket=True)}"
        case "over":
            inner = f"<mfrac>{_written(first, symbol)}{_written(rest[0], symbol)}</mfrac>"
        case "sum":
            inner = _written(first, symbol) + "".join(_added(each, symbol) for each in rest)
            inner = f"<mo>(</mo>{inner}<mo>)</mo>" if bracket else inner
        case "product":
            inner = "<mo>·</mo>".join(_written(each, symbol, True) for each in term.terms)
        case "power":
            inner = f"<msup>{_written(first, symbol, True)}{_written(rest[0], symbol)}</msup>"
    return f"<mrow>{inner}</mrow>"


def _added(term: Term, symbol: Callable[[Size], str]) -> str:
    if isinstance(term, Operation) and term.kind == "minus":
        return f"<mo>−</mo>{_written(term.terms[0], symbol)}"
    return f"<mo>+</mo>{_written(term, symbol)}"
