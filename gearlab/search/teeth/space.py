"""The search space of `find_teeth`: every choice of counts that meets some conditions, in batches.

The equalities are solved first, so that some counts follow from the rest. They come from `centres`, and
from meshes that span the same axles, as a ring's and its sun's do. The free counts are then chosen in
turn, each only within the interval that the inequalities leave it, such as the clearance of planets.
Even spacing is tested as soon as it can be.
"""

import math
from collections.abc import Iterable, Iterator, Mapping, Sequence
from fractions import Fraction
from typing import Any

import numpy as np

from gearlab.search.arrays import Floats, Ints, Mask, concatenated_ranges
from gearlab.search.teeth.conditions import Condition
from gearlab.search.teeth.polynomial import Polynomial, with_whole_coefficients

BATCH = 1 << 15
EXACT_LIMIT = 2**53
"""Whole numbers below this are exact in numpy, both as integers and as floats."""

_MARGIN = 1e-13  # Of the sum of the sizes of some terms. Floats add them up far better than this.


def solve_equalities(
    equalities: Iterable[Condition], sizes: Mapping[str, Ints]
) -> tuple[dict[str, Polynomial], Condition | None]:
    """Return the counts that follow from others, and any equality that whole teeth cannot meet."""
    dependent: dict[str, Polynomial] = {}
    for condition in equalities:
        (linear,) = with_whole_coefficients(condition.polynomial.substitute(dependent))
        if not linear:  # The earlier equalities imply it.
            continue
        coefficients = {term[0]: int(value) for term, value in linear.terms.items() if term}
        # It is in its lowest terms, so a factor that the counts share cannot divide the constant.
        if math.gcd(*coefficients.values()) != 1:
            return dependent, condition
        name = _count_to_solve_for(coefficients, sizes)
        _, rest = linear.split(name)
        solved = {name: rest * Fraction(-1, coefficients[name])}
        dependent = {other: each.substitute(solved) for other, each in dependent.items()} | solved
    return dependent, None


def _count_to_solve_for(coefficients: Mapping[str, int], sizes: Mapping[str, Ints]) -> str:
    """Return the count to solve for: one that comes out whole, has most sizes, and is a sum, as a ring is."""

    def rank(name: str) -> tuple[int, int, int]:
        opposite_signs = sum(1 for other in coefficients.values() if other * coefficients[name] < 0)
        return -abs(coefficients[name]), len(sizes[name]), opposite_signs

    return max(coefficients, key=rank)


class SearchSpace:
    """The choices of counts that meet some conditions.

    Choices are the columns of an array, with a row for each of `sizes`. A 0 is not yet chosen. `free`
    is the order in which counts are chosen, and `dependent` gives the others in terms of them. A count's
    depth is the number of free counts that have been chosen when it becomes known.
    """

    def __init__(
        self,
        sizes: Mapping[str, Ints],
        dependent: Mapping[str, Polynomial],
        free: Sequence[str],
        conditions: Iterable[Condition],
    ) -> None:
        self.sizes = sizes
        self.dependent = dependent
        self.free = free
        self.largest = max(int(each[-1]) for each in sizes.values())
        self.teeth_limit = Polynomial()
        """A linear polynomial in the free counts that must be at least zero. A search may tighten it."""
        self._inequalities: list[Polynomial] = []  # The same, but fixed.
        self._row = {name: row for row, name in enumerate(sizes)}
        self._depth = {name: depth for depth, name in enumerate(free, 1)}
        self._sieves: list[Condition] = []  # The conditions that are tested on each choice.
        for name, polynomial in dependent.items():
            self._depth[name] = self._depth_of(polynomial.unknowns)
            self._inequalities.append(polynomial - int(sizes[name][0]))
            self._inequalities.append(-polynomial + int(sizes[name][-1]))
        for condition in conditions:
            if condition.kind == "positive":
                inequality = condition.polynomial.substitute(dependent)
                if inequality.unknowns:
                    self._inequalities.append(inequality)
                    continue
            self._sieves.append(condition)

    def choices(self, depth: int) -> Iterator[Ints]:
        """Yield all the choices of the first so many free counts. A batch may be empty."""
        if not depth:
            yield self._sieve(np.zeros((len(self.sizes), 1), np.int64), 0)
            return
        name = self.free[depth - 1]
        for chosen in self.choices(depth - 1):
            yield from self.extend(chosen, name, *self.interval(chosen, name))

    def interval(self, chosen: Ints, name: str) -> tuple[Floats, Floats]:
        """Return the least and the most that the next count can be, for each choice so far."""
        counts = self.counts_by_gear(chosen)
        low = np.full(chosen.shape[1], float(self.sizes[name][0]))
        high = np.full(chosen.shape[1], float(self.sizes[name][-1]))
        for inequality in (*self._inequalities, self.teeth_limit):
            if (name,) not in inequality.terms:
                continue
            slope, rest = inequality.split(name)
            # A count that is chosen later may be whichever of its extremes helps most.
            later = (other for other in rest.unknowns if self._depth[other] > self._depth[name])
            extremes = {
                other: self.sizes[other][-1 if rest.terms[other,] > 0 else 0] for other in later
            }
            offset = rest.evaluate(counts | extremes, float) + self.rounding_bound(inequality)
            low, high = narrow_intervals(low, high, slope.evaluate({}, float), offset)
        return low, high

    def extend(self, chosen: Ints, name: str, low: Floats, high: Floats) -> Iterator[Ints]:
        """Yield the choices with each size of the next count in their intervals, if it passes.

        `low` and `high` may have several rows, which gives each choice several intervals.
        """
        sizes = self.sizes[name]
        low = np.ceil(low).ravel()
        high = high.ravel()
        non_empty = (low <= high).nonzero()[0]
        starts = sizes.searchsorted(low[non_empty])
        lengths = sizes.searchsorted(high[non_empty], "right") - starts
        slices = math.ceil(int(lengths.sum()) / BATCH)
        if not slices:
            yield chosen[:, :0]
        # Each slice is a sample of the whole, so the first sets a good bound.
        for first in range(slices):
            batch = slice(first, None, slices)
            columns = non_empty[batch].repeat(lengths[batch]) % chosen.shape[1]
            extended = chosen.take(columns, axis=1)
            extended[self._row[name]] = sizes[concatenated_ranges(starts[batch], lengths[batch])]
            yield self._sieve(extended, self._depth[name])

    def counts_by_gear(self, chosen: Ints) -> dict[str, Any]:
        """Return each gear's row."""
        return dict(zip(self.sizes, chosen, strict=True))

    def rounding_bound(self, polynomial: Polynomial) -> float:
        """Return an upper bound on the error of a polynomial's value in floats."""
        terms = polynomial.terms.items()
        return _MARGIN * sum(abs(float(f)) * float(self.largest) ** len(term) for term, f in terms)

    def exact_values(self, polynomial: Polynomial, chosen: Ints) -> Ints:
        """Return the values of a polynomial with whole coefficients, in Python's integers if long."""
        dtype = np.int64 if polynomial.bound(self.largest) < EXACT_LIMIT else object
        values = polynomial.evaluate(self.counts_by_gear(chosen.astype(dtype, copy=False)))
        return values if polynomial.unknowns else np.full(chosen.shape[1], values, dtype)

    def meets(self, condition: Condition, chosen: Ints) -> Mask:
        """Return which choices meet a condition."""
        polynomial = condition.polynomial
        if condition.kind == "multiple":
            steps = [self.exact_values(step, chosen) for step in condition.steps]
            divisor = condition.planets * np.gcd(*steps) if steps else condition.planets
            return np.asarray(self.exact_values(polynomial, chosen) % divisor == 0)
        values = self.exact_values(with_whole_coefficients(polynomial)[0], chosen)
        return np.asarray(values == 0 if condition.kind == "zero" else values >= 0)

    def dependent_count(
        self, polynomial: Polynomial, sizes: Ints, chosen: Ints
    ) -> tuple[Ints, Mask]:
        """Return a count that follows from others, and where it is one of its sizes."""
        numerator, denominator = with_whole_coefficients(polynomial, Polynomial.of(1))
        numerators = self.exact_values(numerator, chosen)
        divisor = denominator.evaluate({})
        counts = (numerators // divisor).clip(0, sizes[-1] + 1).astype(np.int64)
        is_size = np.zeros(sizes[-1] + 2, bool)
        is_size[sizes] = True
        allowed = is_size[counts]
        if divisor > 1:
            allowed &= numerators % divisor == 0
        return counts, allowed

    def _sieve(self, chosen: Ints, depth: int) -> Ints:
        """Fill in the counts that follow at this depth, and keep the choices that still pass."""
        for name, polynomial in self.dependent.items():
            if self._depth[name] == depth:
                counts, allowed = self.dependent_count(polynomial, self.sizes[name], chosen)
                chosen[self._row[name]] = counts
                chosen = chosen.compress(allowed, axis=1)
        for condition in self._sieves:
            if self._depth_of(condition.unknowns) == depth:
                chosen = chosen.compress(self.meets(condition, chosen), axis=1)
        return chosen

    def _depth_of(self, names: Iterable[str]) -> int:
        return max(map(self._depth.__getitem__, names), default=0)


def narrow_intervals(low: Floats, high: Floats, slope: Any, rest: Any) -> tuple[Floats, Floats]:
    """Return the part of each interval in which slope·count + rest is at least zero."""
    with np.errstate(all="ignore"):  # A slope of zero puts the edge at infinity, or nowhere.
        edge = np.divide(-rest, slope)
    falling = np.signbit(slope)
    if not falling.any():
        return np.fmax(low, edge), high
    if falling.all():
        return low, np.fmin(high, edge)
    return np.where(falling, low, np.fmax(low, edge)), np.where(falling, np.fmin(high, edge), high)
