"""Every choice of counts that meets some conditions, listed a batch at a time.

The equalities are solved first, so that some counts follow from the rest. The free ones are then
chosen in turn, each only within the interval that the inequalities leave it.
"""

import math
from collections.abc import Iterable, Iterator, Mapping, Sequence
from fractions import Fraction
from typing import Any

import numpy as np

from gearlab.search.partial_designs import spread
from gearlab.search.shortlist import Floats
from gearlab.search.teeth.conditions import Condition
from gearlab.search.teeth.polynomial import Polynomial, whole
from gearlab.search.wheels import Ints, Mask

BATCH = 1 << 15
SHORT = 2**53
"""Whole numbers below this are exact in numpy, both as integers and as floats."""

_MARGIN = 1e-13  # Of the sum of the sizes of some terms. Floats add them up far better than this.


def solved(
    equalities: Iterable[Condition], sizes: Mapping[str, Ints]
) -> tuple[dict[str, Polynomial], Condition | None]:
    """Return the counts that follow from others, and any equality that whole teeth cannot meet."""
    follows: dict[str, Polynomial] = {}
    for condition in equalities:
        (form,) = whole(condition.form.given(follows))
        factors = {term[0]: int(factor) for term, factor in form.terms.items() if term}
        if form and math.gcd(*factors.values()) != 1:  # Its constant has no factor in common.
            return follows, condition
        if form:
            name = _follower(factors, sizes)
            value = {name: form.split(name)[1] * Fraction(-1, factors[name])}
            follows = {other: each.given(value) for other, each in follows.items()} | value
    return follows, None


def _follower(factors: Mapping[str, int], sizes: Mapping[str, Ints]) -> str:
    """Return the count to solve for: one that comes out whole, has most sizes, and is a sum, as a ring is."""

    def rank(name: str) -> tuple[int, int, int]:
        across = sum(factor * factors[name] < 0 for factor in factors.values())
        return -abs(factors[name]), len(sizes[name]), across

    return max(factors, key=rank)


class SearchSpace:
    """Choices are the columns of an array, with a row for each of `sizes`. A 0 is not yet chosen.

    `free` is the order in which counts are chosen, and `follows` gives the others in terms of them.
    """

    def __init__(
        self,
        sizes: Mapping[str, Ints],
        follows: Mapping[str, Polynomial],
        free: Sequence[str],
        conditions: Iterable[Condition],
    ) -> None:
        self.sizes, self.follows, self.free = sizes, follows, free
        self.largest = max(int(each[-1]) for each in sizes.values())
        self.cap = Polynomial()
        """A linear form in the free counts that must be at least zero. A search may tighten it."""
        self._limits: list[Polynomial] = []  # The same, but fixed.
        self._row = {name: row for row, name in enumerate(sizes)}
        self._turn = {name: turn for turn, name in enumerate(free, 1)}
        self._turn |= {name: self._last_turn(form.names) for name, form in follows.items()}
        self._sieves: list[Condition] = []
        for name, form in follows.items():
            self._limits += [form - int(sizes[name][0]), -form + int(sizes[name][-1])]
        for condition in conditions:
            if condition.kind == "positive" and (form := condition.form.given(follows)).names:
                self._limits.append(form)
            else:
                self._sieves.append(condition)

    def choices(self, turns: int) -> Iterator[Ints]:
        """Yield all the choices of the first so many free counts. A batch may be empty."""
        if not turns:
            yield self._sieved(np.zeros((len(self.sizes), 1), np.int64), 0)
            return
        name = self.free[turns - 1]
        for chosen in self.choices(turns - 1):
            yield from self.extended(chosen, name, *self.interval(chosen, name))

    def interval(self, chosen: Ints, name: str) -> tuple[Floats, Floats]:
        """Return the least and the most that the next count can be, for each choice so far."""
        counts, sizes = self.counts(chosen), self.sizes
        low, high = (np.full(chosen.shape[1], float(sizes[name][end])) for end in (0, -1))
        for limit in (limit for limit in (*self._limits, self.cap) if (name,) in limit.terms):
            slope, rest = limit.split(name)
            # A count that is chosen later may be whichever of its extremes helps most.
            later = (other for other in rest.names if self._turn[other] > self._turn[name])
            best = {other: sizes[other][-1 if rest.terms[other,] > 0 else 0] for other in later}
            room = rest.at(counts | best, float) + self.margin(limit)
            low, high = narrowed(low, high, slope.at({}, float), room)
        return low, high

    def extended(self, chosen: Ints, name: str, low: Floats, high: Floats) -> Iterator[Ints]:
        """Yield the choices with each size of the next count in their intervals, if it passes.

        `low` and `high` may have several rows, which gives each choice several intervals.
        """
        low, high, sizes = np.ceil(low).ravel(), high.ravel(), self.sizes[name]
        open_ = (low <= high).nonzero()[0]
        starts = sizes.searchsorted(low[open_])
        lengths = sizes.searchsorted(high[open_], "right") - starts
        if not (shares := -(-int(lengths.sum()) // BATCH)):
            yield chosen[:, :0]
        for share in range(
            shares
        ):  # Each is a sample of the whole, so the first sets a good bound.
            some = slice(share, None, shares)
            longer = chosen.take(open_[some].repeat(lengths[some]) % chosen.shape[1], axis=1)
            longer[self._row[name]] = sizes[spread(starts[some], lengths[some])]
            yield self._sieved(longer, self._turn[name])

    def counts(self, chosen: Ints) -> dict[str, Any]:
        """Return each gear's row."""
        return dict(zip(self.sizes, chosen, strict=True))

    def margin(self, form: Polynomial) -> float:
        """Return more than the error of a form's value in floats."""
        terms = form.terms.items()
        return _MARGIN * sum(abs(float(f)) * float(self.largest) ** len(term) for term, f in terms)

    def exactly(self, form: Polynomial, chosen: Ints) -> Ints:
        """Return the values of a form with whole factors, in Python's integers if they are long."""
        kind = np.int64 if form.bound(self.largest) < SHORT else object
        values = form.at(self.counts(chosen.astype(kind, copy=False)))
        return values if form.names else np.full(chosen.shape[1], values, kind)

    def meets(self, condition: Condition, chosen: Ints) -> Mask:
        """Return which choices meet a condition."""
        form = condition.form
        if condition.kind == "multiple":
            steps = [self.exactly(step, chosen) for step in condition.steps]
            divisor = condition.planets * np.gcd(*steps) if steps else condition.planets
            return np.asarray(self.exactly(form, chosen) % divisor == 0)
        values = self.exactly(whole(form)[0], chosen)
        return np.asarray(values == 0 if condition.kind == "zero" else values >= 0)

    def following(self, form: Polynomial, sizes: Ints, chosen: Ints) -> tuple[Ints, Mask]:
        """Return a count that follows from others, and where it is one of its sizes."""
        top, bottom = whole(form, Polynomial.of(1))
        tops, divisor = self.exactly(top, chosen), bottom.at({})
        counts = (tops // divisor).clip(0, sizes[-1] + 1).astype(np.int64)
        exists = np.zeros(sizes[-1] + 2, bool)
        exists[sizes] = True
        return counts, exists[counts] & (tops % divisor == 0) if divisor > 1 else exists[counts]

    def _sieved(self, chosen: Ints, turn: int) -> Ints:
        """Fill in the counts that follow at this turn, and keep the choices that still pass."""
        for name, form in self.follows.items():
            if self._turn[name] == turn:
                chosen[self._row[name]], exists = self.following(form, self.sizes[name], chosen)
                chosen = chosen.compress(exists, axis=1)
        for condition in self._sieves:
            if self._last_turn(condition.names) == turn:
                chosen = chosen.compress(self.meets(condition, chosen), axis=1)
        return chosen

    def _last_turn(self, names: Iterable[str]) -> int:
        return max(map(self._turn.__getitem__, names), default=0)


def narrowed(low: Floats, high: Floats, slope: Any, rest: Any) -> tuple[Floats, Floats]:
    """Return the part of each interval in which slope·count + rest is at least zero."""
    with np.errstate(all="ignore"):  # A slope of zero puts the edge at infinity, or nowhere.
        edge = np.divide(-rest, slope)
    falling = np.signbit(slope)
    if not falling.any():
        return np.fmax(low, edge), high
    if falling.all():
        return low, np.fmin(high, edge)
    return np.where(falling, low, np.fmax(low, edge)), np.where(falling, np.fmin(high, edge), high)
