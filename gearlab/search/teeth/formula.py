"""A train's speed ratio, derived once in terms of its unknown counts."""

from collections import Counter
from collections.abc import Mapping
from functools import reduce
from operator import and_
from typing import NamedTuple

from gearlab.parts.mechanism import Mechanism
from gearlab.search.teeth.polynomial import Polynomial, whole

_PolynomialRow = dict[str, Polynomial]
_OUT = ""  # Stands for the target, which may be the driver too. No member has an empty name.
_NOTHING, _ONE = Polynomial(), Polynomial.of(1)


class RatioFormula(NamedTuple):
    """The driver and the target turn in this proportion, if every one of `loops` is zero."""

    driver: Polynomial
    target: Polynomial
    loops: list[Polynomial]


def formula_of(mechanism: Mechanism, sizes: Mapping[str, Polynomial]) -> RatioFormula | None:
    """Return the formula, or None if the driver's speed does not fix the target's.

    Bareiss's elimination takes out one member at a time. Each entry stays a determinant of the
    joints' own weights, so no false factor comes in that could be zero for a sound design.
    """
    rows = [{_OUT: _ONE, mechanism.target: -_ONE}]
    for joint in mechanism.joints:
        members, weights = joint.equation(sizes)  # type: ignore[arg-type]
        rows.append(dict(zip(members, map(Polynomial.of, weights), strict=True)))
    rows = [{m: w for m, w in row.items() if m not in mechanism.held} for row in rows]
    pivot, inner = _ONE, set(mechanism.members) - {mechanism.driver}
    while found := _safest(rows, inner):
        member, law = found
        rows, pivot = _eliminated(member, rows, law, pivot), law[member]
    if not (found := _safest(rows, {_OUT})):
        return None
    _, law = found
    rows = _eliminated(_OUT, rows, law, pivot)
    loops = [_lowest_terms(row[mechanism.driver])[0] for row in rows if row]
    driver, target = _lowest_terms(law[_OUT], -law.get(mechanism.driver, _NOTHING))
    return RatioFormula(driver, target, loops)


def _safest(rows: list[_PolynomialRow], members: set[str]) -> tuple[str, _PolynomialRow] | None:
    """Return a member to take out, and the row to do it by: one whose weight cannot be zero, if any.

    That leaves for last the row that closes a loop, whose weight is zero in every sound design.
    """

    def risk(option: tuple[str, _PolynomialRow]) -> tuple[int, int]:
        member, row = option
        return len(row[member].signs), len(row[member].terms)

    return min(((m, row) for row in rows for m in row if m in members), key=risk, default=None)


def _eliminated(
    member: str, rows: list[_PolynomialRow], law: _PolynomialRow, last_pivot: Polynomial
) -> list[_PolynomialRow]:
    return [_without(member, row, law, last_pivot) for row in rows if row is not law]


def _without(
    member: str, row: _PolynomialRow, law: _PolynomialRow, last_pivot: Polynomial
) -> _PolynomialRow:
    share = row.get(member, _NOTHING)
    mixed = (
        (name, row.get(name, _NOTHING) * law[member] - law.get(name, _NOTHING) * share)
        for name in (row | law if share else row)
        if name != member
    )
    return {name: weight.over(last_pivot) for name, weight in mixed if weight}


def _lowest_terms(*polynomials: Polynomial) -> list[Polynomial]:
    """Cancel the numbers and the counts that every term has, such as an idler's."""
    shared = reduce(and_, (Counter(term) for each in polynomials for term in each.terms))
    divisor = Polynomial([(tuple(sorted(shared.elements())), 1)])
    return whole(*(each.over(divisor) for each in polynomials))
