"""Polynomials in the unknown tooth counts. sympy would take longer to load than a search takes."""

import math
from collections.abc import Iterable, Mapping
from fractions import Fraction
from typing import Any

Monomial = tuple[str, ...]
"""The gears whose counts are multiplied, in order of name."""
Coefficient = int | Fraction


class Polynomial:
    """A sum of terms, each a coefficient times some counts.

    >>> sun, ring = Polynomial.of("sun"), Polynomial.of("ring")
    >>> ((sun + ring) * (sun - ring)).divided_by(sun + ring).evaluate({"sun": 12, "ring": 42})
    -30
    """

    __slots__ = ("terms",)

    def __init__(self, terms: Iterable[tuple[Monomial, Coefficient]] = ()) -> None:
        total: dict[Monomial, Coefficient] = {}
        for term, coefficient in terms:
            total[term] = total[term] + coefficient if term in total else coefficient
        self.terms = {term: coefficient for term, coefficient in total.items() if coefficient}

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
        return Polynomial((term, -coefficient) for term, coefficient in self.terms.items())

    def __sub__(self, other: "Polynomial | Coefficient") -> "Polynomial":
        return self + -other

    def divided_by(self, divisor: "Polynomial") -> "Polynomial":
        """Return the quotient by long division, which must leave no remainder."""
        divisor_lead = max(divisor.terms, key=_monomial_order)
        quotient = []
        rest = self
        while rest:
            lead = max(rest.terms, key=_monomial_order)
            names = list(lead)
            for name in divisor_lead:
                names.remove(name)
            p, q = rest.terms[lead], divisor.terms[divisor_lead]
            term = (tuple(names), Fraction(p, q) if p % q else p // q)  # An int is faster.
            quotient.append(term)
            rest -= divisor * Polynomial([term])
        return Polynomial(quotient)

    @property
    def unknowns(self) -> set[str]:
        """The gears on whose counts it depends."""
        return {name for term in self.terms for name in term}

    @property
    def signs(self) -> set[int]:
        """The signs of its coefficients. Counts are positive, so its value can have no other sign."""
        return {1 if coefficient > 0 else -1 for coefficient in self.terms.values()}

    def is_linear_in(self, name: str) -> bool:
        """Return whether no term has a count more than once."""
        return all(term.count(name) <= 1 for term in self.terms)

    def split(self, name: str) -> tuple["Polynomial", "Polynomial"]:
        """Return the slope and the rest, for a count in which it is linear."""
        slope = []
        rest = []
        for term, coefficient in self.terms.items():
            if name in term:
                slope.append((tuple(other for other in term if other != name), coefficient))
            else:
                rest.append((term, coefficient))
        return Polynomial(slope), Polynomial(rest)

    def evaluate(self, counts: Mapping[str, Any], number_type: type | None = None) -> Any:
        """Return its value, for counts that are numbers or arrays.

        With a `number_type`, each coefficient is first converted to that.
        """
        total = None  # Starting from 0 would copy an array.
        for term, coefficient in self.terms.items():
            start = number_type(coefficient) if number_type else coefficient
            value = math.prod((counts[name] for name in term), start=start)
            total = value if total is None else total + value
        return 0 if total is None else total

    def substitute(self, known: Mapping[str, "Polynomial"]) -> "Polynomial":
        """Return it with some counts written in terms of others."""
        if self.unknowns.isdisjoint(known):
            return self
        return Polynomial.of(
            self.evaluate({n: Polynomial.of(known.get(n, n)) for n in self.unknowns})
        )

    def bound(self, largest: int) -> Coefficient:
        """Return an upper bound on the size of any sum of its terms, if no count passes `largest`."""
        return sum(
            abs(coefficient) * largest ** len(term) for term, coefficient in self.terms.items()
        )


def integer_scale(*polynomials: Polynomial) -> Fraction:
    """Return the least positive number that makes all their coefficients whole."""
    coefficients = [value for each in polynomials for value in each.terms.values()]
    common_denominator = math.lcm(*(value.denominator for value in coefficients))
    common_factor = math.gcd(*(value.numerator for value in coefficients))
    return Fraction(common_denominator, common_factor or 1)


def with_whole_coefficients(*polynomials: Polynomial) -> list[Polynomial]:
    """Return polynomials in the same proportion, whose coefficients are the smallest ints."""
    scale = integer_scale(*polynomials)
    return [
        Polynomial((term, int(value * scale)) for term, value in each.terms.items())
        for each in polynomials
    ]


def _monomial_order(term: Monomial) -> tuple[int, Monomial]:
    """Return a key that keeps its order when two terms are multiplied by a third."""
    return len(term), term
