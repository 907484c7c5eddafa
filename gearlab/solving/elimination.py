"""Sparse Gaussian elimination in fractions, which remembers how it got each row."""

from collections.abc import Callable
from fractions import Fraction
from typing import NamedTuple

from gearlab.parts.joint import Equation

_ONE = ""  # Stands for the constant term. No member has an empty name.
_SHORT = 4  # The most terms of a sum that is written out wherever its member appears.
_Sum = dict[str, Fraction]


class _ReducedRow(NamedTuple):
    value: _Sum  # The member's speed, in terms of members met before it.
    source: Equation
    substituted: _Sum  # The rows that were taken from `source`, and how much of each.
    pivot: Fraction


def _add_multiple(total: _Sum, factor: Fraction, terms: _Sum) -> None:
    for member, weight in terms.items():
        total[member] = total.get(member, 0) + factor * weight
        if not total[member]:
            del total[member]


class Elimination:
    """A growing system of equations, each solved for the member that was met last.

    Added in the order of `outward`, the rows of a gear train stay a few terms long, however many of
    its speeds are open.
    """

    def __init__(self) -> None:
        self._rank = {_ONE: 0}
        self._rows: dict[str, _ReducedRow] = {}

    def give(self, member: str, speed: Fraction) -> list[Equation]:
        """Fix one speed. Like `add`; the equation of a given speed has that one member."""
        return self._insert(((member,), (1,)), {member: Fraction(1), _ONE: -speed})

    def add(self, equation: Equation) -> list[Equation]:
        """Add an equation, and return nothing or else the equations that it contradicts.

        The rows are independent, so those equations, with this one, are a minimal contradiction.
        """
        members, weights = equation
        return self._insert(equation, dict(zip(members, map(Fraction, weights), strict=True)))

    def speeds(self) -> dict[str, Fraction]:
        """Return the speeds that the equations determine."""
        values: dict[str, _Sum] = {}
        for member in sorted(self._rows, key=self._rank.__getitem__):
            values[member] = dict(self._rows[member].value)
            self._reduce(values[member], values.get)
        return {
            member: value.get(_ONE, Fraction(0))
            for member, value in values.items()
            if value.keys() <= {_ONE}
        }

    def __len__(self) -> int:
        """Return the number of independent equations."""
        return len(self._rows)

    def _insert(self, source: Equation, terms: _Sum) -> list[Equation]:
        terms = {member: weight for member, weight in terms.items() if weight}
        for member in terms:
            self._rank.setdefault(member, len(self._rank))
        substituted = self._reduce(terms, self._value)
        if not terms:
            return []
        last = max(terms, key=self._rank.__getitem__)
        if last == _ONE:
            return [*self._sources(substituted), source]
        pivot = terms.pop(last)
        value = {member: -weight / pivot for member, weight in terms.items()}
        self._rows[last] = _ReducedRow(value, source, substituted, pivot)
        return []

    def _value(self, member: str) -> _Sum | None:
        return self._rows[member].value if member in self._rows else None

    def _reduce(self, terms: _Sum, value: Callable[[str], _Sum | None]) -> _Sum:
        """Put values into a sum until its last member has none. Return how much of each was put in.

        A value holds only members met before its own, so no earlier term can cancel that last one.
        Those with long values may therefore stay as they are, which keeps the sum short.
        """
        substituted: _Sum = {}
        while True:
            latest_first = sorted(terms, key=self._rank.__getitem__, reverse=True)
            for place, member in enumerate(latest_first):
                if (known := value(member)) is not None and (not place or len(known) <= _SHORT):
                    break
            else:
                return substituted
            weight = terms.pop(member)
            substituted[member] = substituted.get(member, 0) + weight
            _add_multiple(terms, weight, known)

    def _sources(self, substituted: _Sum) -> list[Equation]:
        """Unwind a sum of rows into the original equations whose share of it does not cancel."""
        share = dict(substituted)
        sources = []
        for member, row in reversed(self._rows.items()):
            if share.get(member):
                sources.append(row.source)
                _add_multiple(share, -share[member] / row.pivot, row.substituted)
        return sources[::-1]
