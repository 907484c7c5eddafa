"""Sparse Gaussian elimination in fractions, which can name the equations behind a contradiction.

Members are ranked in the order in which they are first met. Each new equation is reduced by the
rows so far, and then solved for its member of highest rank. If only a constant is left, it
contradicts them. Each row records the rows that went into it, so that the contradiction can be
traced back to the original equations.
"""

from collections.abc import Callable
from fractions import Fraction
from typing import NamedTuple

from gearlab.parts.joint import Equation

_CONSTANT = ""  # Stands for the constant term. No member has an empty name.
_MAX_INLINED_TERMS = 4  # The most terms of a sum that is written out wherever its member appears.
_LinearSum = dict[str, Fraction]  # The weight of each member.


class _ReducedRow(NamedTuple):
    """An equation that has been solved for one member, and how it was reached."""

    value: _LinearSum  # The member's speed, in terms of members met before it.
    source: Equation
    substituted: _LinearSum  # The rows that were taken from `source`, and how much of each.
    pivot: Fraction


def _add_multiple(total: _LinearSum, factor: Fraction, terms: _LinearSum) -> None:
    for member, weight in terms.items():
        total[member] = total.get(member, 0) + factor * weight
        if not total[member]:
            del total[member]


class Elimination:
    """A growing system of equations, each solved for the member that was met last.

    Added in the order of `breadth_first`, the rows of a gear train stay a few terms long, however many of
    its speeds are open.
    """

    def __init__(self) -> None:
        self._rank = {_CONSTANT: 0}
        self._rows: dict[str, _ReducedRow] = {}

    def fix_speed(self, member: str, speed: Fraction) -> list[Equation]:
        """Add the equation that gives one member a speed. Return what it contradicts, as `add` does."""
        return self._insert(((member,), (1,)), {member: Fraction(1), _CONSTANT: -speed})

    def add(self, equation: Equation) -> list[Equation]:
        """Add an equation, and return nothing or else the equations that it contradicts.

        The rows are independent, so those equations, with this one, are a minimal contradiction.
        """
        members, weights = equation
        return self._insert(equation, dict(zip(members, map(Fraction, weights), strict=True)))

    def speeds(self) -> dict[str, Fraction]:
        """Return the speeds that the equations determine."""
        values: dict[str, _LinearSum] = {}
        for member in sorted(self._rows, key=self._rank.__getitem__):
            values[member] = dict(self._rows[member].value)
            self._reduce(values[member], values.get)
        return {
            member: value.get(_CONSTANT, Fraction(0))
            for member, value in values.items()
            if value.keys() <= {_CONSTANT}
        }

    def __len__(self) -> int:
        """Return the number of independent equations."""
        return len(self._rows)

    def _insert(self, source: Equation, terms: _LinearSum) -> list[Equation]:
        terms = {member: weight for member, weight in terms.items() if weight}
        for member in terms:
            self._rank.setdefault(member, len(self._rank))
        substituted = self._reduce(terms, self._row_value)
        if not terms:
            return []
        last = max(terms, key=self._rank.__getitem__)
        if last == _CONSTANT:
            return [*self._source_equations(substituted), source]
        pivot = terms.pop(last)
        value = {member: -weight / pivot for member, weight in terms.items()}
        self._rows[last] = _ReducedRow(value, source, substituted, pivot)
        return []

    def _row_value(self, member: str) -> _LinearSum | None:
        return self._rows[member].value if member in self._rows else None

    def _reduce(
        self, terms: _LinearSum, value_of: Callable[[str], _LinearSum | None]
    ) -> _LinearSum:
        """Substitute into a sum until its last member has no value. Return the weight of each used.

        A value holds only members met before its own, so no earlier term can cancel that last one.
        Those with long values may therefore stay as they are, which keeps the sum short.
        """
        substituted: _LinearSum = {}
        while True:
            latest_first = sorted(terms, key=self._rank.__getitem__, reverse=True)
            for place, member in enumerate(latest_first):
                value = value_of(member)
                if value is not None and (place == 0 or len(value) <= _MAX_INLINED_TERMS):
                    break
            else:
                return substituted
            weight = terms.pop(member)
            substituted[member] = substituted.get(member, 0) + weight
            _add_multiple(terms, weight, value)

    def _source_equations(self, substituted: _LinearSum) -> list[Equation]:
        """Unwind a sum of rows into the original equations whose share of it does not cancel."""
        share = dict(substituted)
        sources = []
        for member, row in reversed(self._rows.items()):
            if share.get(member):
                sources.append(row.source)
                _add_multiple(share, -share[member] / row.pivot, row.substituted)
        return sources[::-1]
