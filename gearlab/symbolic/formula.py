"""A derived speed ratio as a plain formula, which can be used where there is no sympy."""

from collections.abc import Mapping

import sympy

from gearlab.common.formula import Over, Power, Symbol, Term, product
from gearlab.model.train import Train
from gearlab.symbolic.derive import derive


def formula_of(train: Train) -> Term:
    """Return a train's speed ratio in terms of its sizes."""
    derivation = derive(train)
    sizes = {size: Symbol(size.name[0], member) for member, size in derivation.teeth.items()}
    return _to_term(derivation.speed_ratio, sizes)


def _to_term(expression: sympy.Expr, sizes: Mapping[sympy.Expr, Symbol]) -> Term:
    """Return a sympy expression as a term. `sizes` has the plain symbol for each of sympy's."""
    if not expression.is_Add and expression.could_extract_minus_sign():
        return ["−", _to_factor(-expression, sizes)]
    top, bottom = sympy.fraction(expression)
    if bottom != 1:
        return Over(_to_term(top, sizes), _to_term(bottom, sizes))
    if expression.is_Add:
        return _to_sum(expression, sizes)
    if expression.is_Mul:
        return product(
            *(_to_factor(each, sizes) for each in expression.as_ordered_factors()), sign="·"
        )
    if expression.is_Pow:
        return Power(_to_factor(expression.base, sizes), int(expression.exp))
    return sizes[expression] if expression.is_Symbol else int(expression)


def _to_factor(expression: sympy.Expr, sizes: Mapping[sympy.Expr, Symbol]) -> Term:
    """Return a term, in brackets if it is a sum."""
    return (
        ["(", *_to_sum(expression, sizes), ")"]
        if expression.is_Add
        else _to_term(expression, sizes)
    )


def _to_sum(expression: sympy.Expr, sizes: Mapping[sympy.Expr, Symbol]) -> list[Term]:
    """Return a sum, with the terms that are subtracted last."""
    first, *others = sorted(
        expression.as_ordered_terms(), key=lambda each: each.could_extract_minus_sign()
    )
    row = [_to_term(first, sizes)]
    for each in others:
        is_subtracted = each.could_extract_minus_sign()
        row += ["−", _to_term(-each, sizes)] if is_subtracted else ["+", _to_term(each, sizes)]
    return row
