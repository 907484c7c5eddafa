"""A train's speed ratio, derived once as polynomials in its unknown counts.

It comes of elimination on the joints' laws. A loop gives a further polynomial, which is zero unless the
train jams. Counts at which the laws leave a speed open are ruled out.
"""

from collections import Counter
from collections.abc import Mapping
from functools import reduce
from operator import and_
from typing import NamedTuple

from gearlab.parts.mechanism import Mechanism
from gearlab.search.teeth.polynomial import Polynomial, with_whole_coefficients

_PolynomialRow = dict[str, Polynomial]
_TARGET = ""  # Stands for the target, which may be the driver too. No member has an empty name.
_ZERO = Polynomial()
_ONE = Polynomial.of(1)


class RatioFormula(NamedTuple):
    """The proportion in which the driver and the target turn, provided that all `loops` are zero."""

    driver: Polynomial
    target: Polynomial
    loops: list[Polynomial]


def formula_of(mechanism: Mechanism, sizes: Mapping[str, Polynomial]) -> RatioFormula | None:
    """Return the formula, or None if the driver's speed does not fix the target's.

    Bareiss's elimination takes out one member at a time. Each entry stays a determinant of the
    joints' own weights, so no false factor comes in that could be zero for a sound design.
    """
    rows = [{_TARGET: _ONE, mechanism.target: -_ONE}]
    for joint in mechanism.joints:
        members, weights = joint.equation(sizes)  # type: ignore[arg-type]
        rows.append(dict(zip(members, map(Polynomial.of, weights), strict=True)))
    rows = [{m: w for m, w in row.items() if m not in mechanism.held} for row in rows]
    inner = set(mechanism.members) - {mechanism.driver}
    pivot = _ONE
    while found := _safest_pivot(rows, inner):
        member, pivot_row = found
        rows = _eliminate(member, rows, pivot_row, pivot)
        pivot = pivot_row[member]
    found = _safest_pivot(rows, {_TARGET})
    if not found:
        return None
    _, pivot_row = found
    rows = _eliminate(_TARGET, rows, pivot_row, pivot)
    loops = [_lowest_terms(row[mechanism.driver])[0] for row in rows if row]
    driver, target = _lowest_terms(pivot_row[_TARGET], -pivot_row.get(mechanism.driver, _ZERO))
    return RatioFormula(driver, target, loops)


def _safest_pivot(
    rows: list[_PolynomialRow], members: set[str]
) -> tuple[str, _PolynomialRow] | None:
    """Return a member to take out, and the row to do it by: one whose weight cannot be zero, if any.

    That leaves for last the row that closes a loop, whose weight is zero in every sound design.
    """

    def risk(option: tuple[str, _PolynomialRow]) -> tuple[int, int]:
        member, row = option
        return len(row[member].signs), len(row[member].terms)

    return min(((m, row) for row in rows for m in row if m in members), key=risk, default=None)


def _eliminate(
    member: str, rows: list[_PolynomialRow], pivot_row: _PolynomialRow, last_pivot: Polynomial
) -> list[_PolynomialRow]:
    return [
        _eliminate_from_row(member, row, pivot_row, last_pivot)
        for row in rows
        if row is not pivot_row
    ]


def _eliminate_from_row(
    member: str, row: _PolynomialRow, pivot_row: _PolynomialRow, last_pivot: Polynomial
) -> _PolynomialRow:
    """Return a row after one step of Bareiss's elimination. The division is always exact."""
    pivot = pivot_row[member]
    multiple = row.get(member, _ZERO)
    names = row | pivot_row if multiple else row
    result = {}
    for name in names:
        if name != member:
            weight = row.get(name, _ZERO) * pivot - pivot_row.get(name, _ZERO) * multiple
            if weight:
                result[name] = weight.divided_by(last_pivot)
    return result


def _lowest_terms(*polynomials: Polynomial) -> list[Polynomial]:
    """Cancel the numbers and the counts that every term has, such as an idler's."""
    shared = reduce(and_, (Counter(term) for each in polynomials for term in each.terms))
    divisor = Polynomial([(tuple(sorted(shared.elements())), 1)])
    return with_whole_coefficients(*(each.divided_by(divisor) for each in polynomials))
