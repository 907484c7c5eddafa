"""The shortlist of a search: the best designs so far, in exact order, and the bar for joining them.

Floats only discard designs that are worse than the last on the list by a relative margin of 10⁻¹⁴, far
above their rounding. Closer calls, and the order of the list, are settled in whole numbers.
"""

from collections.abc import Callable, Iterable
from fractions import Fraction
from typing import NamedTuple

import numpy as np

from gearlab.search.arrays import Floats, Ints, Mask, quotients
from gearlab.search.running import SearchProgress

FLOAT_MARGIN = 1e-14
"""A relative margin on every comparison of floats. One rounding is 90 times smaller."""

_MAX_TESTED = 512  # At once, since each that joins the list may rule out many that are waiting.


class RankedDesign(NamedTuple):
    """An entry on a shortlist. Its fields are in the order that ranks it."""

    error_rank: int
    """A whole number that sorts, and ties, exactly as the absolute error does."""
    teeth: int
    wheels: tuple[int, ...]
    numerator: int
    denominator: int


DesignTest = Callable[[RankedDesign], tuple[bool, int]]
"""A function that returns whether a design may join the list, and the steps taken to find out."""


class Shortlist:
    """The designs nearest to a wanted value, of those offered so far.

    Args:
        wanted: The value to come near.
        capacity: How many designs to keep.
        reach: Every design's value is from 1/`reach` to `reach`.
        sort_wheels: Puts the wheels of designs, which are columns, into the order that tells them
            apart and breaks ties.
        test: A last test that a design must pass to join.
        bits: The most bits in the numerator or the denominator of a design's value.
    """

    def __init__(
        self,
        wanted: Fraction,
        capacity: int,
        reach: float,
        sort_wheels: Callable[[Ints], Ints] = lambda wheels: wheels,
        test: DesignTest | None = None,
        bits: int = 54,
    ) -> None:
        self.entries: list[RankedDesign] = []
        self.first_batch = capacity + 6
        """How many candidates to try first: enough to fill the list, and so to set a cutoff."""
        self.centre = min(max(float(wanted), 1 / reach), reach)
        """Where to start looking. Floats could not tell apart errors from a far-off value."""
        self.low = (1 - FLOAT_MARGIN) / reach
        self.high = (1 + FLOAT_MARGIN) * reach
        """No design whose value is outside `low` to `high` can join."""
        self._capacity = capacity
        self._wanted = wanted.as_integer_ratio()
        self._sort_wheels = sort_wheels
        self._test = test
        self._bits = bits

    @property
    def cutoff(self) -> RankedDesign | None:
        """The design to beat, once the list is full."""
        return self.entries[-1] if len(self.entries) == self._capacity else None

    def priority(self, values: Floats, teeth: Ints) -> Floats:
        """Return a rough rank, lowest first. It decides only what is tried first."""
        rank: Floats = np.abs(values - self.centre) + teeth * (self.centre * FLOAT_MARGIN)
        return rank

    def admits(self, numerators: Ints, denominators: Ints, teeth: Ints) -> Mask:
        """Return which of these values, with so many teeth, are no worse than the cutoff."""
        values = quotients(numerators, denominators)
        admitted = (values >= self.low) & (values <= self.high)
        cutoff = self.cutoff
        if not cutoff:
            return admitted
        margin = 2 * FLOAT_MARGIN
        clearly_in = (values > self.low * (1 + margin)) & (values < self.high * (1 - margin))
        close_calls = (admitted & ~clearly_in).nonzero()[0]
        while len(close_calls):  # There may be a million, but they have few distinct values.
            first = close_calls[0]
            p, q = int(numerators[first]), int(denominators[first])
            # Cross products may wrap around 2**64. Where the values are this near, they differ by
            # less than that, so they wrap to the same number only if they are equal.
            near = np.abs(values[close_calls] - values[first]) <= values[first] * FLOAT_MARGIN
            equal = near & (numerators[close_calls] * q == denominators[close_calls] * p)
            same = close_calls[equal]
            error_rank = self._error_rank(p, q)
            if error_rank == cutoff.error_rank:
                admitted[same] = teeth[same] <= cutoff.teeth
            else:
                admitted[same] = error_rank < cutoff.error_rank
            close_calls = close_calls[~equal]
        return admitted

    def offer(
        self, wheels: Ints, numerators: Ints, denominators: Ints, teeth: Ints
    ) -> SearchProgress:
        """Take in whichever of these designs belong on the list, in growing batches, best first."""
        queue = self.priority(quotients(numerators, denominators), teeth).argsort()
        size = self.first_batch
        while len(queue):
            batch, queue = queue[:size], queue[size:]
            counts = zip(*self._sort_wheels(wheels.take(batch, axis=1)).tolist(), strict=True)
            ps, qs = numerators[batch].tolist(), denominators[batch].tolist()
            error_ranks = map(self._error_rank, ps, qs)
            entries = map(RankedDesign, error_ranks, teeth[batch].tolist(), counts, ps, qs)
            if self._test:
                yield from self._add_those_that_pass(entries, self._test)
            else:
                self._add(entries)
            if len(queue):
                queue = queue[self.admits(numerators[queue], denominators[queue], teeth[queue])]
            size = min(2 * size, _MAX_TESTED) if self._test else 2 * size

    def _add_those_that_pass(
        self, entries: Iterable[RankedDesign], test: DesignTest
    ) -> SearchProgress:
        for entry in sorted(entries):
            if self.cutoff and entry > self.cutoff:
                return
            passes, steps = test(entry)
            if passes:
                self._add([entry])
            yield steps

    def _add(self, entries: Iterable[RankedDesign]) -> None:
        distinct = {entry.wheels: entry for entry in (*self.entries, *entries)}
        self.entries = sorted(distinct.values())[: self._capacity]
        if cutoff := self.cutoff:
            p, q = self._wanted
            value = cutoff.numerator / cutoff.denominator
            # The value with the same error, on the other side of the wanted one.
            mirror = (2 * p * cutoff.denominator - q * cutoff.numerator) / (q * cutoff.denominator)
            self.low = max(self.low, min(value, mirror) * (1 - FLOAT_MARGIN))
            self.high = min(self.high, max(value, mirror) * (1 + FLOAT_MARGIN))

    def _error_rank(self, numerator: int, denominator: int) -> int:
        # Unequal fractions with denominators below 2**n differ by more than 2**(-2·n).
        p, q = self._wanted
        return (abs(numerator * q - p * denominator) << 2 * self._bits) // denominator
