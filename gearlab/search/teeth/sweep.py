"""The sweep through a search space, for the choices whose ratio is nearest to the wanted one.

With all but the last count chosen, the ratio is (a·n + b) / (c·n + d) in that count, n. Given the
signs of its numerator and its denominator, it lies in a window of values for just one interval of n.
So only the n in those intervals are offered. If no count enters so simply, every choice is.
"""

import math
from collections.abc import Iterator
from itertools import product
from typing import NamedTuple

import numpy as np

from gearlab.search.arrays import Floats, Ints, quotients
from gearlab.search.running import NUMPY_STEPS, SearchProgress
from gearlab.search.shortlist import Shortlist
from gearlab.search.teeth.polynomial import Polynomial
from gearlab.search.teeth.space import EXACT_LIMIT, SearchSpace, narrow_intervals

_BIG_INT_STEPS = 20  # How many times as long a step takes in Python's own integers.
_NO_WINDOW = math.inf, -math.inf


class PolynomialRatio(NamedTuple):
    """A ratio as one polynomial over another. Its size is what is compared with the wanted value."""

    numerator: Polynomial
    denominator: Polynomial
    signs: tuple[int, ...] = (1, -1)  # Those that it may have.

    def substitute(self, known: dict[str, Polynomial]) -> "PolynomialRatio":
        """Return it with some counts written in terms of others."""
        return PolynomialRatio(
            self.numerator.substitute(known), self.denominator.substitute(known), self.signs
        )

    def can_solve_for(self, name: str) -> bool:
        """Return whether it can be solved for a count."""
        is_linear = self.numerator.is_linear_in(name) and self.denominator.is_linear_in(name)
        return is_linear and name in self.numerator.unknowns | self.denominator.unknowns

    def bound(self, largest: int) -> int:
        """Return an upper bound on the sizes of the numerator and the denominator."""
        return int(max(self.numerator.bound(largest), self.denominator.bound(largest)))

    @property
    def sign_pairs(self) -> list[tuple[int, int]]:
        """The signs that the numerator and the denominator can have together, in a design."""
        pairs = product(sorted(self.numerator.signs), sorted(self.denominator.signs))
        return [(p, q) for p, q in pairs if p * q in self.signs]


class Sweep:
    """The search that fills a shortlist from a space. `free_ratio` is `ratio` in the free counts."""

    def __init__(
        self,
        space: SearchSpace,
        ratio: PolynomialRatio,
        free_ratio: PolynomialRatio,
        best: Shortlist,
    ) -> None:
        self._space = space
        self._ratio = ratio
        self._free_ratio = free_ratio
        self._best = best
        self._needs_big_ints = ratio.bound(space.largest) >= EXACT_LIMIT
        self._steps_per_choice = _BIG_INT_STEPS if self._needs_big_ints else 1
        self._total_teeth = sum(map(Polynomial.of, space.sizes), Polynomial()).substitute(
            space.dependent
        )
        self._most_teeth = math.inf

    def search(self) -> SearchProgress:
        """Offer every design that could earn a place."""
        space = self._space
        depth = len(space.free)
        if not (depth and self._free_ratio.can_solve_for(space.free[-1])):
            for chosen in space.choices(depth):
                yield from self._offer(chosen)
            return
        width = 1e-6
        for chosen in space.choices(depth - 1):
            yield NUMPY_STEPS
            if chosen.size:
                yield from self._solve_for(space.free[-1], chosen, width)
                width = math.inf  # By now there is a design to beat, or else they are rare.

    def _solve_for(self, name: str, chosen: Ints, width: float) -> SearchProgress:
        """Complete some choices with each size of the last count that brings the ratio near."""
        space = self._space
        numerator, denominator, _ = self._free_ratio
        counts = space.counts_by_gear(chosen.astype(float))
        a, b = (part.evaluate(counts, float) for part in numerator.split(name))
        c, d = (part.evaluate(counts, float) for part in denominator.split(name))
        least, most = space.interval(chosen, name)

        def interval(low: float, high: float, p: int, q: int) -> tuple[Floats, Floats]:
            """Return the n for which low·q·(c·n + d) ≤ p·(a·n + b) ≤ high·q·(c·n + d)."""
            below = space.rounding_bound(numerator) + low * space.rounding_bound(denominator)
            above = space.rounding_bound(numerator) + high * space.rounding_bound(denominator)
            ends = narrow_intervals(least, most, p * a - q * low * c, p * b - q * low * d + below)
            return narrow_intervals(*ends, q * high * c - p * a, q * high * d - p * b + above)

        done = _NO_WINDOW
        for window in self._windows(width):
            yield chosen.shape[1] + NUMPY_STEPS
            ends = np.array([interval(*window, *signs) for signs in self._ratio.sign_pairs])
            for complete in space.extend(chosen, name, ends[:, 0], ends[:, 1]):
                yield from self._offer(complete, done)
            done = window

    def _windows(self, width: float) -> Iterator[tuple[float, float]]:
        """Yield ever wider windows, so that the first designs to be judged are good ones."""
        best = self._best
        while not best.cutoff and width < 1e4:
            yield (
                max(best.centre / (1 + width), best.low),
                min(best.centre * (1 + width), best.high),
            )
            width *= 10
        yield best.low, best.high

    def _offer(self, chosen: Ints, done: tuple[float, float] = _NO_WINDOW) -> SearchProgress:
        """Offer complete choices, but for those whose values are in a window that is `done`."""
        yield chosen.shape[1] * self._steps_per_choice + NUMPY_STEPS
        if not chosen.size:
            return
        best = self._best
        ratio = self._ratio
        numerators = self._space.exact_values(ratio.numerator, chosen)
        denominators = self._space.exact_values(ratio.denominator, chosen)
        if self._needs_big_ints:
            numerators = numerators.astype(object)
            denominators = denominators.astype(object)
        signs = np.sign(numerators) * np.sign(denominators)
        right_way = (signs == ratio.signs[0]) | (signs == ratio.signs[-1])
        chosen = chosen[:, right_way]
        numerators = abs(numerators[right_way])
        denominators = abs(denominators[right_way])
        values = quotients(numerators, denominators)
        teeth = chosen.sum(axis=0)
        new = best.admits(numerators, denominators, teeth) & (
            (values < done[0]) | (values > done[1])
        )
        yield from best.offer(chosen[:, new], numerators[new], denominators[new], teeth[new])
        cutoff = best.cutoff
        if cutoff and cutoff.error_rank == 0 and cutoff.teeth < self._most_teeth:
            self._most_teeth = cutoff.teeth  # Only an exact design with no more can now join.
            self._space.teeth_limit = -self._total_teeth + cutoff.teeth
