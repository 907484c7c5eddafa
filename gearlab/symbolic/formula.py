"""A derived speed ratio as a plain value, which can be used where there is no sympy."""

from collections.abc import Mapping
from typing import Any

import sympy

from gearlab.drawing.formula import Operation, Size, Term
from gearlab.model.train import Train
from gearlab.symbolic.derive import derive


def formula_of(train: Train) -> Term:
    """Return a train's speed ratio in its sizes."""
    derivation = derive(train)
    sizes = {symbol: Size(symbol.name[0], member) for member, symbol in derivation.teeth.items()}
    return _plain(derivation.speed_ratio, sizes)


def _plain(term: Any, sizes: Mapping[Any, Size]) -> Term:
    top, bottom = sympy.fraction(term)

    def parts(*terms: Any) -> tuple[Term, ...]:
        return tuple(_plain(each, sizes) for each in terms)

    if not term.is_Add and term.could_extract_minus_sign():
        return Operation("minus", parts(-term))
    if bottom != 1:
        return Operation("over", parts(top, bottom))
    if term.is_Add:
        added = sorted(term.as_ordered_terms(), key=lambda each: each.could_extract_minus_sign())
        return Operation("sum", parts(*added))
    if term.is_Mul:
        return Operation("product", parts(*term.as_ordered_factors()))
    if term.is_Pow:
        return Operation("power", parts(term.base, term.exp))
    return sizes[term] if term.is_Symbol else int(term)
