"""The wheels to choose from, and the rules for pairing them into stages."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cache, cached_property
from itertools import combinations_with_replacement, permutations
from math import gcd, prod

import numpy as np
from numpy.typing import NDArray

from gearlab.search.arrays import Ints, Mask
from gearlab.search.design import Stages


@dataclass(frozen=True, eq=False)
class WheelChoices:
    """The wheels that a design may be made of, and the rules for its stages.

    Every rule but `sides` holds too for a train run backward. An array of designs has a column for
    each design, and a row for each of its wheels.
    """

    sizes: Ints
    """The distinct tooth counts, in rising order."""
    owned: Ints
    """How many of each size there are. A range has enough for any design."""
    from_stock: bool
    stages: int
    coprime: bool
    coaxial: bool
    max_stage: Fraction | None
    sides: tuple[Ints, Ints] | None = None
    """If they differ, the sizes allowed in the numerator, and those allowed in the denominator."""

    @cached_property
    def restricts_meshes(self) -> bool:
        """Whether some pairs of wheels may not mesh."""
        return self.coprime or self.max_stage is not None

    @cached_property
    def largest_mate(self) -> Ints:
        """Indexed by a tooth count, the most teeth that may mesh with it."""
        largest = int(self.sizes[-1])
        limit = self.max_stage or Fraction(largest)
        numerator, denominator = limit.as_integer_ratio()
        return np.array(
            [min(n * numerator // denominator, largest) for n in range(largest + 1)], np.int16
        )

    @cached_property
    def steepest(self) -> float:
        """An upper bound on the ratio of a stage."""
        if self.max_stage is None:
            return float(self.sizes[-1] / self.sizes[0])
        mates = self.sizes.searchsorted(self.largest_mate[self.sizes], "right") - 1
        return float((self.sizes[mates] / self.sizes).max())

    @cached_property
    def reach(self) -> float:
        """An upper bound on the ratio of a design, but for rounding."""
        k = self.stages
        small = self.sizes[:k].repeat(self.owned[:k])[:k].tolist()
        large = self.sizes[-k:].repeat(self.owned[-k:])[-k:].tolist()
        if self.max_stage is None:
            return float(prod(large) / prod(small))
        # Count the stages with the i smallest and the k − j largest wheels as steepest. The rest
        # can do no better than the extremes of what is left.
        spans = combinations_with_replacement(range(k + 1), 2)
        ratios = [big / little for big, little in zip(large, small, strict=True)]
        return float(min(prod(ratios[i:j]) * self.steepest ** (k - j + i) for i, j in spans))

    @cached_property
    def _owned_by_size(self) -> Ints:
        owned = np.zeros(self.sizes[-1] + 1, np.int8)
        owned[self.sizes] = self.owned
        return owned

    @cached_property
    def _primes_by_size(self) -> NDArray[np.uint64] | None:
        """Indexed by a tooth count, a bit for each prime that divides it. None if 64 are too few."""
        bits = np.zeros(self.sizes[-1] + 1, np.uint64)
        unfactored = self.sizes
        for bit in range(64):
            unfactored = unfactored[unfactored > 1]
            if not len(unfactored):
                return bits
            prime = next(n for n in range(2, unfactored[0] + 1) if unfactored[0] % n == 0)
            bits[::prime] |= np.uint64(1 << bit)
            divisible = unfactored % prime == 0
            while divisible.any():
                unfactored = np.where(divisible, unfactored // prime, unfactored)
                divisible = unfactored % prime == 0
        return None

    def may_mesh(self, a: Ints, b: Ints) -> Mask:
        """Return where `a` and `b` teeth make a stage that `coprime` and `max_stage` allow."""
        allowed: Mask = (a <= self.largest_mate[b]) & (b <= self.largest_mate[a])
        if self.coprime:
            primes = self._primes_by_size  # Many times faster than a gcd.
            allowed &= np.gcd(a, b) == 1 if primes is None else (primes[a] & primes[b]) == 0
        return allowed

    def on_allowed_sides(self, over: Ints, under: Ints) -> Mask:
        """Return which stages over/under have each wheel where `sides` allows it."""
        if not self.sides:
            return np.ones(len(over), bool)
        return np.isin(over, self.sides[0]) & np.isin(under, self.sides[1])

    def in_stock(self, over: Ints, under: Ints) -> Mask:
        """Return which designs use no wheel more often than it is owned."""
        used = np.concatenate((over, under))
        copies = (used[:, None] == used).sum(axis=0, dtype=np.int8)
        return np.asarray((copies <= self._owned_by_size[used]).all(axis=0))

    def can_pair_up(self, over: Ints, under: Ints) -> Mask:
        """Return which designs have some way to mesh each wheel of `over` with one of `under`."""
        allowed = self.may_mesh(over[:, None], under[None])
        pairings = np.array(list(permutations(range(self.stages))))
        return np.asarray(allowed[np.arange(self.stages), pairings].all(axis=1).any(axis=0))

    def best_arrangement(self, driving: Sequence[int], driven: Sequence[int]) -> Stages:
        """Return the most even allowed stages of two sorted sets of wheels.

        That is, the steepest stage is as gentle as it can be, then the next steepest, and so on.
        The largest wheels go at the slow end, where they reach over no neighbour's axle.
        """
        stages = self._most_even(driving, driven)
        return stages[::-1] if prod(driving) > prod(driven) else stages

    def arrangements(self, driving: Sequence[int], driven: Sequence[int]) -> Iterator[Stages]:
        """Yield every allowed pairing of those wheels, in every order. The first is `best_arrangement`'s."""
        first = self.best_arrangement(driving, driven)
        yield first
        for pairing in sorted(self._allowed_pairings(driving, driven), key=_unevenness):
            distinct_orders = dict.fromkeys(permutations(pairing))
            yield from (order for order in distinct_orders if order != first)

    def _most_even(self, driving: Sequence[int], driven: Sequence[int]) -> Stages:
        in_order = tuple(zip(driving, driven, strict=True))
        # Uncrossing two stages never makes the steeper one steeper.
        if not (self.restricts_meshes or self.coaxial) or self._allows(in_order):
            return in_order
        return min(self._allowed_pairings(driving, driven), key=_unevenness)

    def _allowed_pairings(self, driving: Sequence[int], driven: Sequence[int]) -> Iterator[Stages]:
        pairings = {
            tuple(sorted(zip(driving, order, strict=True))) for order in permutations(driven)
        }
        return filter(self._allows, pairings)

    def _allows(self, stages: Stages) -> bool:
        if self.coprime and any(gcd(*stage) > 1 for stage in stages):
            return False
        if self.coaxial and sum(stages[0]) != sum(stages[1]):
            return False
        limit = self.max_stage
        return not limit or all(max(stage) <= limit * min(stage) for stage in stages)

    def can_fill_stages(self) -> bool:
        """Return whether enough pairs of wheels may mesh to make every stage."""
        owned = Counter(dict(zip(self.sizes.tolist(), self.owned.tolist(), strict=True)))

        @cache
        def mates(size: int) -> list[int]:
            # The other stages cannot use up this many sizes, so any more would be spare.
            allowed = self.may_mesh(np.array([size]), self.sizes)
            return list(self.sizes[allowed][: 2 * self.stages].tolist())

        def pairs(size: int, left: Counter[int]) -> list[tuple[int, int]]:
            return [
                (size, mate) for mate in mates(size) if left[mate] >= (2 if mate == size else 1)
            ]

        def fill(stages: int, left: Counter[int]) -> bool:
            if not stages:
                return True
            # If any filling exists, then one exists that uses a wheel of any given allowed pair.
            pair = next((pair for size in left for pair in pairs(size, left)), ())
            tries = (tried for size in pair for tried in pairs(size, left))
            return any(fill(stages - 1, left - Counter(tried)) for tried in tries)

        return fill(self.stages, owned)

    def idler(self, stages: Stages) -> int:
        """Return the smallest wheel that is left once `stages` are built."""
        used = Counter(teeth for stage in stages for teeth in stage)
        stock = zip(self.sizes, self.owned, strict=True)
        return next(int(size) for size, owned in stock if owned > used[size])


def _unevenness(stages: Stages) -> tuple[list[float], Stages]:
    """Return a key that sorts pairings by their steepest stage, then their next steepest, and so on."""
    ratios = (max(stage) / min(stage) for stage in stages)  # Floats tell all such ratios apart.
    return sorted(ratios, reverse=True), stages
