"""The wheels to choose from, and the rules for pairing them into stages."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cache, cached_property
from itertools import combinations_with_replacement, permutations
from math import gcd, prod
from typing import Any

import numpy as np
from numpy.typing import NDArray

Ints = NDArray[np.signedinteger[Any]]
Mask = NDArray[np.bool_]
Stages = tuple[tuple[int, int], ...]


@dataclass(frozen=True, eq=False)
class WheelChoices:
    """What a design may be made of. Every rule but `sides` holds too for a train run backward.

    An array of designs has a column for each design, and a row for each of its wheels.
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
    """If they differ, the sizes that may go over the fraction's bar, and those that may go under."""

    @cached_property
    def picky(self) -> bool:
        """Whether some pairs of wheels may not mesh."""
        return self.coprime or self.max_stage is not None

    @cached_property
    def largest_mate(self) -> Ints:
        """Indexed by a tooth count, the most teeth that may mesh with it."""
        largest = int(self.sizes[-1])
        limit = self.max_stage or Fraction(largest)
        top, bottom = limit.as_integer_ratio()
        return np.array([min(n * top // bottom, largest) for n in range(largest + 1)], np.int16)

    @cached_property
    def steepest(self) -> float:
        """No stage has a greater ratio than this."""
        if self.max_stage is None:
            return float(self.sizes[-1] / self.sizes[0])
        mates = self.sizes.searchsorted(self.largest_mate[self.sizes], "right") - 1
        return float((self.sizes[mates] / self.sizes).max())

    @cached_property
    def reach(self) -> float:
        """No design has a greater ratio than this, but for rounding."""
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
        """A bit for each prime that divides a wheel, or None if 64 bits are too few."""
        bits, rest = np.zeros(self.sizes[-1] + 1, np.uint64), self.sizes
        for bit in range(64):
            if not len(rest := rest[rest > 1]):
                return bits
            prime = next(n for n in range(2, rest[0] + 1) if rest[0] % n == 0)
            bits[::prime] |= np.uint64(1 << bit)
            while (divisible := rest % prime == 0).any():
                rest = np.where(divisible, rest // prime, rest)
        return None

    def may_mesh(self, a: Ints, b: Ints) -> Mask:
        """Return where `a` and `b` teeth make a stage that `coprime` and `max_stage` allow."""
        allowed: Mask = (a <= self.largest_mate[b]) & (b <= self.largest_mate[a])
        if self.coprime:
            primes = self._primes_by_size  # Many times faster than a gcd.
            allowed &= np.gcd(a, b) == 1 if primes is None else (primes[a] & primes[b]) == 0
        return allowed

    def on_their_sides(self, over: Ints, under: Ints) -> Mask:
        """Return which stages over/under have each wheel where `sides` allows it."""
        if not self.sides:
            return np.ones(len(over), bool)
        return np.isin(over, self.sides[0]) & np.isin(under, self.sides[1])

    def in_stock(self, over: Ints, under: Ints) -> Mask:
        """Return which designs use no wheel more often than it is owned."""
        used = np.concatenate((over, under))
        copies = (used[:, None] == used).sum(axis=0, dtype=np.int8)
        return np.asarray((copies <= self._owned_by_size[used]).all(axis=0))

    def can_pair(self, over: Ints, under: Ints) -> Mask:
        """Return which designs have some way to mesh each wheel of `over` with one of `under`."""
        allowed = self.may_mesh(over[:, None], under[None])
        ways = np.array(list(permutations(range(self.stages))))
        return np.asarray(allowed[np.arange(self.stages), ways].all(axis=1).any(axis=0))

    def paired(self, driving: Sequence[int], driven: Sequence[int]) -> Stages:
        """Return the most even allowed stages of two sorted sets of wheels.

        That is, the steepest stage is as gentle as it can be, then the next steepest, and so on.
        The largest wheels go at the slow end, where they reach over no neighbour's axle.
        """
        stages = self._most_even(driving, driven)
        return stages[::-1] if prod(driving) > prod(driven) else stages

    def arrangements(self, driving: Sequence[int], driven: Sequence[int]) -> Iterator[Stages]:
        """Yield every allowed pairing of those wheels, in every order. The first is `paired`'s."""
        first = self.paired(driving, driven)
        yield first
        ways = {tuple(sorted(zip(driving, way, strict=True))) for way in permutations(driven)}
        for way in sorted(filter(self._allows, ways), key=lambda way: (_steepness(way), way)):
            yield from (order for order in dict.fromkeys(permutations(way)) if order != first)

    def _most_even(self, driving: Sequence[int], driven: Sequence[int]) -> Stages:
        in_order = tuple(zip(driving, driven, strict=True))
        # Uncrossing two stages never makes the steeper one steeper.
        if not (self.picky or self.coaxial) or self._allows(in_order):
            return in_order
        ways = (tuple(sorted(zip(driving, way, strict=True))) for way in permutations(driven))
        return min(filter(self._allows, ways), key=lambda way: (_steepness(way), way))

    def _allows(self, stages: Stages) -> bool:
        return not (
            (self.coprime and any(gcd(*stage) > 1 for stage in stages))
            or (self.coaxial and sum(stages[0]) != sum(stages[1]))
            or (self.max_stage and any(max(each) > self.max_stage * min(each) for each in stages))
        )

    def can_fill_stages(self) -> bool:
        """Return whether enough pairs of wheels may mesh to make every stage."""
        owned = Counter(dict(zip(self.sizes.tolist(), self.owned.tolist(), strict=True)))

        @cache
        def mates(size: int) -> list[int]:
            # The other stages cannot use up this many sizes, so any more would be spare.
            allowed = self.may_mesh(np.array([size]), self.sizes)
            return list(self.sizes[allowed][: 2 * self.stages].tolist())

        def pairs(size: int, left: Counter[int]) -> list[tuple[int, int]]:
            return [(size, mate) for mate in mates(size) if left[mate] > (mate == size)]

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
        return next(int(n) for n, m in zip(self.sizes, self.owned, strict=True) if m > used[n])


def _steepness(stages: Stages) -> list[float]:
    """Return each stage's larger wheel over its smaller. Floats tell all such ratios apart."""
    return sorted((max(stage) / min(stage) for stage in stages), reverse=True)
