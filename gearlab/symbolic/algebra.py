"""Solving chains for one speed, as a formula that is kept in its factors.

Multiplied out, the formula for n planetary sets in series has 2ⁿ terms. A general solver does that
on the way, so this one works equation by equation, and only ever factorises small pieces.
"""

import math
from collections.abc import Iterable, Mapping
from functools import lru_cache
from typing import Any

import sympy

from gearlab.common.errors import GearlabError
from gearlab.symbolic.links import LinkChain

MAX_LENGTH = 1_000
_MOST_TERMS, _MOST_SYMBOLS = 24, 16  # Of a bracket that is factorised. More takes far longer.
_ONE = ""  # Stands for the constant term. No member has an empty name.

_SymbolicRow = dict[str, Any]  # The weight of each unknown speed, in a sum that is zero.


def solved(
    chains: Iterable[LinkChain], known: Mapping[str, Any], wanted: str, counts: Mapping[Any, Any]
) -> Any:
    """Return a member's speed in the tooth counts. With `counts`, the chains must fix every speed."""
    if wanted in known:
        return known[wanted]
    rows = [_row(chain, known) for chain in chains]
    while len(rows) > 1:
        shortest_first = sorted(rows, key=lambda row: len(row.keys() - {_ONE}))
        # A weight that is zero with these tooth counts would end as a formula of 0/0.
        row, member = next(
            (row, member)
            for row in shortest_first
            for member, weight in row.items()
            if member not in (wanted, _ONE) and weight.xreplace(counts)
        )
        rows = [_without(member, other, row) for other in rows if other is not row]
    (last,) = rows
    return _tidied(-last.get(_ONE, 0) / last[wanted])


def _row(chain: LinkChain, known: Mapping[str, Any]) -> _SymbolicRow:
    weights = [(chain.member, sympy.S.One), (chain.source, -chain.ratio)]
    for frame, weight in zip(chain.frames, (chain.ratio, sympy.S.NegativeOne), strict=True):
        if frame:
            weights.append((frame, weight))
    row: _SymbolicRow = {}
    for member, weight in weights:
        key = _ONE if member in known else member
        row[key] = row.get(key, 0) + weight * known.get(member, 1)
    return {key: tidy for key, weight in row.items() if (tidy := _tidied(weight))}


def _without(member: str, row: _SymbolicRow, pivot: _SymbolicRow) -> _SymbolicRow:
    """Return `row`, less the multiple of `pivot` that clears one member from it."""
    if member not in row:
        return row
    share = row[member] / pivot[member]
    changed = {key: _tidied(row.get(key, 0) - share * pivot[key]) for key in pivot if key != member}
    return {key: weight for key, weight in (row | changed).items() if key != member and weight}


def _tidied(formula: Any) -> Any:
    """Return a formula as one fraction, with its small brackets factorised."""
    if sum(term.is_Symbol for term in sympy.preorder_traversal(formula)) > MAX_LENGTH:
        raise GearlabError(
            f"The formula would have over {MAX_LENGTH:,} symbols."
            " Derive one stage at a time, with driver= and target=."
        )
    factors = sympy.Mul.make_args(sympy.together(formula) if formula.is_Add else formula)
    powers = (factor.as_base_exp() for factor in factors)
    return sympy.Mul(*(piece**power for base, power in powers for piece in _factorised(base)))


@lru_cache(maxsize=1_000)
def _factorised(bracket: Any) -> list[Any]:
    """Return the factors of a sum, with its sign apart, so that equal brackets can cancel."""
    if not bracket.is_Add:
        return [bracket]
    if _terms(bracket) > _MOST_TERMS or len(bracket.free_symbols) > _MOST_SYMBOLS:
        return [sympy.S.NegativeOne, -bracket] if bracket.could_extract_minus_sign() else [bracket]
    if not (expanded := sympy.expand(bracket)).is_Add:
        return [expanded]
    number, factors = sympy.factor_list(expanded)
    return [number, *(factor**power for factor, power in factors)]


def _terms(formula: Any) -> int:
    """Return how many terms a formula could have when multiplied out."""
    if formula.is_Pow:
        return int(_terms(formula.base) ** abs(formula.exp))
    inner = map(_terms, formula.args)
    return sum(inner) if formula.is_Add else math.prod(inner)
