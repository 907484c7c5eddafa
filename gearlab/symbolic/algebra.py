"""The symbolic solver, which finds one speed as a formula that is kept in its factors.

Multiplied out, the formula for n planetary sets in series has 2ⁿ terms. A general solver does that
on the way, so this one works equation by equation, and only ever factorises small pieces.
"""

import math
from collections.abc import Iterable, Mapping
from functools import lru_cache

import sympy

from gearlab.common.errors import GearlabError
from gearlab.symbolic.links import LinkChain
from gearlab.symbolic.sizes import SizeValues

MAX_FORMULA_SYMBOLS = 1_000
# The largest bracket that is factorised. A larger one takes far longer.
_MAX_TERMS = 24
_MAX_SYMBOLS = 16
_CONSTANT = ""  # Stands for the constant term. No member has an empty name.

_SymbolicRow = dict[str, sympy.Expr]  # The weight of each unknown speed, in a sum that is zero.


def solve_for_speed(
    chains: Iterable[LinkChain], known: Mapping[str, sympy.Expr], wanted: str, sizes: SizeValues
) -> sympy.Expr:
    """Return a member's speed in the size symbols. At `sizes`, the chains must fix every speed."""
    if wanted in known:
        return known[wanted]
    rows = [_row_of(chain, known) for chain in chains]
    while len(rows) > 1:
        shortest_first = sorted(rows, key=lambda row: len(row.keys() - {_CONSTANT}))
        # A weight that is zero with these tooth counts would end as a formula of 0/0.
        pivot, member = next(
            (row, member)
            for row in shortest_first
            for member, weight in row.items()
            if member not in (wanted, _CONSTANT) and weight.xreplace(sizes)
        )
        rows = [_eliminate(member, row, pivot) for row in rows if row is not pivot]
    (last,) = rows
    return _simplify(-last.get(_CONSTANT, 0) / last[wanted])


def _row_of(chain: LinkChain, known: Mapping[str, sympy.Expr]) -> _SymbolicRow:
    weights = [(chain.member, sympy.S.One), (chain.source, -chain.ratio)]
    for frame, weight in zip(chain.frames, (chain.ratio, sympy.S.NegativeOne), strict=True):
        if frame:
            weights.append((frame, weight))
    row: _SymbolicRow = {}
    for member, weight in weights:
        key = _CONSTANT if member in known else member
        row[key] = row.get(key, 0) + weight * known.get(member, 1)
    simplified = {key: _simplify(weight) for key, weight in row.items()}
    return {key: weight for key, weight in simplified.items() if weight}


def _eliminate(member: str, row: _SymbolicRow, pivot: _SymbolicRow) -> _SymbolicRow:
    """Return `row`, less the multiple of `pivot` that clears one member from it."""
    if member not in row:
        return row
    multiple = row[member] / pivot[member]
    changed = {
        key: _simplify(row.get(key, 0) - multiple * pivot[key]) for key in pivot if key != member
    }
    return {key: weight for key, weight in (row | changed).items() if key != member and weight}


def _simplify(formula: sympy.Expr) -> sympy.Expr:
    """Return a formula as one fraction, with its small brackets factorised."""
    length = sum(1 for term in sympy.preorder_traversal(formula) if term.is_Symbol)
    if length > MAX_FORMULA_SYMBOLS:
        raise GearlabError(
            f"The formula would have over {MAX_FORMULA_SYMBOLS:,} symbols."
            " Derive one stage at a time, with driver= and target=."
        )
    factors = sympy.Mul.make_args(sympy.together(formula) if formula.is_Add else formula)
    powers = (factor.as_base_exp() for factor in factors)
    return sympy.Mul(*(piece**power for base, power in powers for piece in _factorised(base)))


@lru_cache(maxsize=1_000)
def _factorised(bracket: sympy.Expr) -> list[sympy.Expr]:
    """Return the factors of a sum, with its sign apart, so that equal brackets can cancel."""
    if not bracket.is_Add:
        return [bracket]
    if _count_terms(bracket) > _MAX_TERMS or len(bracket.free_symbols) > _MAX_SYMBOLS:
        return [sympy.S.NegativeOne, -bracket] if bracket.could_extract_minus_sign() else [bracket]
    expanded = sympy.expand(bracket)
    if not expanded.is_Add:
        return [expanded]
    number, factors = sympy.factor_list(expanded)
    return [number, *(factor**power for factor, power in factors)]


def _count_terms(formula: sympy.Expr) -> int:
    """Return how many terms a formula could have when multiplied out."""
    if formula.is_Pow:
        return int(_count_terms(formula.base) ** abs(formula.exp))
    inner = map(_count_terms, formula.args)
    return sum(inner) if formula.is_Add else math.prod(inner)
