"""Polynomials in the unknown tooth counts. sympy would take longer to load than a search takes."""

import math
from collections.abc import Iterable, Mapping
from fractions import Fraction
from typing import Any

Monomial = tuple[str, ...]
"""The gears whose counts are multiplied, in order of name."""
Coefficient = int | Fraction


class Polynomial:
    """A sum of terms, each with a factor.

    >>> sun, ring = Polynomial.of("sun"), Polynomial.of("ring")
    >>> ((sun + ring) * (sun - ring)).over(sun + ring).at({"sun": 12, "ring": 42})
    -30
    """

    __slots__ = ("terms",)

    def __init__(self, terms: Iterable[tuple[Monomial, Coefficient]] = ()) -> None:
        total: dict[Monomial, Coefficient] = {}
        for term, factor in terms:
            total[term] = total[term] + factor if term in total else factor
        self.terms = {term: factor for term, factor in total.items() if factor}

    @classmethod
    def of(cls, value: "Polynomial | str | Coefficient") -> "Polynomial":
        """Return a number, or the count of the gear with some name."""
        if isinstance(value, Polynomial):
            return value
        return cls([((value,), 1) if isinstance(value, str) else ((), value)])

    def __bool__(self) -> bool:
        return bool(self.terms)

    def __add__(self, other: "Polynomial | Coefficient") -> "Polynomial":
        return Polynomial([*self.terms.items(), *Polynomial.of(other).terms.items()])

    def __mul__(self, other: "Polynomial | Coefficient") -> "Polynomial":
        theirs = Polynomial.of(other).terms.items()
        return Polynomial(
            (tuple(sorted(a + b)), m * n) for a, m in self.terms.items() for b, n in theirs
        )

    __radd__, __rmul__ = __add__, __mul__

    def __neg__(self) -> "Polynomial":
        return Polynomial((term, -factor) for term, factor in self.terms.items())

    def __sub__(self, other: "Polynomial | Coefficient") -> "Polynomial":
        return self + -other

    def over(self, divisor: "Polynomial") -> "Polynomial":
        """Return the quotient, which must leave no remainder."""
        lead, quotient, rest = max(divisor.terms, key=_rank), [], self
        while rest:
            top = max(rest.terms, key=_rank)
            names = list(top)
            for name in lead:
                names.remove(name)
            whole, left = divmod(rest.terms[top], divisor.terms[lead])
            factor = Fraction(rest.terms[top], divisor.terms[lead]) if left else whole
            quotient.append((tuple(names), factor))
            rest -= divisor * Polynomial(quotient[-1:])
        return Polynomial(quotient)

    @property
    def names(self) -> set[str]:
        """The gears on whose counts it depends."""
        return {name for term in self.terms for name in term}

    @property
    def signs(self) -> set[int]:
        """The signs of its factors. Counts are positive, so it can have no other."""
        return {1 if factor > 0 else -1 for factor in self.terms.values()}

    def is_linear_in(self, name: str) -> bool:
        """Return whether no term has a count more than once."""
        return all(term.count(name) <= 1 for term in self.terms)

    def split(self, name: str) -> tuple["Polynomial", "Polynomial"]:
        """Return the slope and the rest, for a count in which it is linear."""
        slope = ((tuple(n for n in t if n != name), f) for t, f in self.terms.items() if name in t)
        return Polynomial(slope), Polynomial(p for p in self.terms.items() if name not in p[0])

    def at(self, counts: Mapping[str, Any], kind: type | None = None) -> Any:
        """Return its value, for counts that are numbers or arrays. Factors are first made a `kind`."""
        values = (
            math.prod(map(counts.__getitem__, term), start=kind(factor) if kind else factor)
            for term, factor in self.terms.items()
        )
        return sum(values, start=next(values, 0))

    def given(self, known: Mapping[str, "Polynomial"]) -> "Polynomial":
        """Return it with some counts written in terms of others."""
        if self.names.isdisjoint(known):
            return self
        return Polynomial.of(self.at({n: Polynomial.of(known.get(n, n)) for n in self.names}))

    def bound(self, largest: int) -> Coefficient:
        """Return a size that no sum of its terms passes, if no count passes `largest`."""
        return sum(abs(factor) * largest ** len(term) for term, factor in self.terms.items())


def scale_of(*polynomials: Polynomial) -> Fraction:
    """Return the least positive number that makes all their factors whole."""
    factors = [factor for each in polynomials for factor in each.terms.values()]
    tops, bottoms = (f.numerator for f in factors), (f.denominator for f in factors)
    return Fraction(math.lcm(*bottoms), math.gcd(*tops) or 1)


def whole(*polynomials: Polynomial) -> list[Polynomial]:
    """Return polynomials in the same proportion, whose factors are the smallest ints."""
    scale = scale_of(*polynomials)
    return [Polynomial((t, int(f * scale)) for t, f in each.terms.items()) for each in polynomials]


def _rank(term: Monomial) -> tuple[int, Monomial]:
    """Return a key that keeps its order when two terms are multiplied by a third."""
    return len(term), term
