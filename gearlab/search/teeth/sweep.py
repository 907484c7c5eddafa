"""Going through a space of choices, for those whose ratio is nearest to the wanted one."""

import math
from collections.abc import Iterator
from itertools import product
from typing import NamedTuple

import numpy as np

from gearlab.search.running import OVERHEAD, SearchProgress
from gearlab.search.shortlist import Floats, Shortlist, quotients
from gearlab.search.teeth.polynomial import Polynomial
from gearlab.search.teeth.space import SHORT, SearchSpace, narrowed
from gearlab.search.wheels import Ints

_LONG = 20  # How many times as long a step takes in Python's own integers.
_NO_WINDOW = math.inf, -math.inf


class PolynomialRatio(NamedTuple):
    """The value that is compared with the wanted one is the size of top/bottom."""

    top: Polynomial
    bottom: Polynomial
    signs: tuple[int, ...] = (1, -1)  # Those that it may have.

    def given(self, known: dict[str, Polynomial]) -> "PolynomialRatio":
        """Return it with some counts written in terms of others."""
        return PolynomialRatio(self.top.given(known), self.bottom.given(known), self.signs)

    def gives(self, name: str) -> bool:
        """Return whether it can be solved for a count."""
        is_linear = self.top.is_linear_in(name) and self.bottom.is_linear_in(name)
        return is_linear and name in self.top.names | self.bottom.names

    def bound(self, largest: int) -> int:
        """Return a size that neither top nor bottom passes."""
        return int(max(self.top.bound(largest), self.bottom.bound(largest)))

    @property
    def quarters(self) -> list[tuple[int, int]]:
        """The signs that top and bottom can have together, in a design."""
        pairs = product(sorted(self.top.signs), sorted(self.bottom.signs))
        return [(top, bottom) for top, bottom in pairs if top * bottom in self.signs]


class Sweep:
    """Fills a shortlist. If the last free count can be solved for, it is never tried."""

    def __init__(
        self, space: SearchSpace, ratio: PolynomialRatio, in_free: PolynomialRatio, best: Shortlist
    ) -> None:
        self._space, self._ratio, self._best = space, ratio, best
        self._in_free = in_free
        self._weight = 1 if ratio.bound(space.largest) < SHORT else _LONG
        self._total = sum(map(Polynomial.of, space.sizes), Polynomial()).given(space.follows)
        self._most_teeth = math.inf

    def work(self) -> SearchProgress:
        """Offer every design that could earn a place."""
        space, turns = self._space, len(self._space.free)
        if not (turns and self._in_free.gives(space.free[-1])):
            for chosen in space.choices(turns):
                yield from self._offer(chosen)
            return
        width = 1e-6
        for chosen in space.choices(turns - 1):
            yield OVERHEAD
            if chosen.size:
                yield from self._solve_for(space.free[-1], chosen, width)
                width = math.inf  # By now there is a design to beat, or else they are rare.

    def _solve_for(self, name: str, chosen: Ints, width: float) -> SearchProgress:
        """With the other counts chosen, the ratio is (a·n + b) / (c·n + d) in the last one, n.

        Given the signs of its top and its bottom, it lies in a window of values for one interval of n.
        """
        space, (top, bottom, _) = self._space, self._in_free
        counts = space.counts(chosen.astype(float))
        a, b, c, d = (part.at(counts, float) for form in (top, bottom) for part in form.split(name))
        least, most = space.interval(chosen, name)

        def interval(low: float, high: float, p: int, q: int) -> tuple[Floats, Floats]:
            below, above = (space.margin(top) + end * space.margin(bottom) for end in (low, high))
            ends = narrowed(least, most, p * a - q * low * c, p * b - q * low * d + below)
            return narrowed(*ends, q * high * c - p * a, q * high * d - p * b + above)

        done = _NO_WINDOW
        for window in self._windows(width):
            yield chosen.shape[1] + OVERHEAD
            ends = np.array([interval(*window, *signs) for signs in self._ratio.quarters])
            for whole in space.extended(chosen, name, ends[:, 0], ends[:, 1]):
                yield from self._offer(whole, done)
            done = window

    def _windows(self, width: float) -> Iterator[tuple[float, float]]:
        """Yield ever wider windows, so that the first designs to be judged are good ones."""
        best = self._best
        while not best.last and width < 1e4:
            yield max(best.aim / (1 + width), best.low), min(best.aim * (1 + width), best.high)
            width *= 10
        yield best.low, best.high

    def _offer(self, chosen: Ints, done: tuple[float, float] = _NO_WINDOW) -> SearchProgress:
        """Offer whole choices, but for those whose values are in a window that is `done`."""
        yield chosen.shape[1] * self._weight + OVERHEAD
        if not chosen.size:
            return
        best, (top, bottom, signs) = self._best, self._ratio
        tops, bottoms = self._space.exactly(top, chosen), self._space.exactly(bottom, chosen)
        if self._weight > 1:
            tops, bottoms = tops.astype(object), bottoms.astype(object)
        ways = np.sign(tops) * np.sign(bottoms)
        turning = (ways == signs[0]) | (ways == signs[-1])
        chosen, tops, bottoms = chosen[:, turning], abs(tops[turning]), abs(bottoms[turning])
        values, teeth = quotients(tops, bottoms), chosen.sum(axis=0)
        new = best.admits(tops, bottoms, teeth) & ((values < done[0]) | (values > done[1]))
        yield from best.offer(chosen[:, new], tops[new], bottoms[new], teeth[new])
        if best.last and not best.last.miss and best.last.teeth < self._most_teeth:
            self._most_teeth = best.last.teeth  # Only an exact design with no more can now join.
            self._space.cap = -self._total + best.last.teeth
