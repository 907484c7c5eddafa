"""The best designs so far, in exact order, and what another must do to join them."""

from collections.abc import Callable, Iterable
from fractions import Fraction
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from gearlab.search.running import SearchProgress
from gearlab.search.wheels import Ints, Mask

Floats = NDArray[np.float64]

SLACK = 1e-14
"""A relative margin on every comparison of floats. One rounding is 90 times smaller."""

_MOST_JUDGED = 512  # At once, since each that joins the list may rule out many that are waiting.


class RankedDesign(NamedTuple):
    """A design, whose fields are in the order that ranks it."""

    miss: int
    """A whole number that sorts, and ties, exactly as the absolute error does."""
    teeth: int
    wheels: tuple[int, ...]
    top: int
    bottom: int


DesignTest = Callable[[RankedDesign], tuple[bool, int]]
"""Says whether a design may join the list, and how many steps it took to find that out."""


class Shortlist:
    """The `places` designs nearest to `wanted`, among those from 1/`reach` to `reach`.

    A design's value is one whole number over another, each of at most `bits` bits. `tidy` puts the
    wheels of designs, which are columns, into the order that tells them apart and breaks ties.
    """

    def __init__(
        self,
        wanted: Fraction,
        places: int,
        reach: float,
        tidy: Callable[[Ints], Ints] = lambda wheels: wheels,
        judge: DesignTest | None = None,
        bits: int = 54,
    ) -> None:
        self.places = places
        self.entries: list[RankedDesign] = []
        self.aim = min(max(float(wanted), 1 / reach), reach)
        """Where to start looking. Floats could not tell apart errors from a far-off value."""
        self.low, self.high = (1 - SLACK) / reach, (1 + SLACK) * reach
        """No design outside these values can join."""
        self._wanted = wanted.as_integer_ratio()
        self._tidy, self._judge, self._bits = tidy, judge, bits

    @property
    def last(self) -> RankedDesign | None:
        """The design to beat, once every place is taken."""
        return self.entries[-1] if len(self.entries) == self.places else None

    def promise(self, values: Floats, teeth: Ints) -> Floats:
        """Return a rough rank, lowest first. It decides only what is tried first."""
        rank: Floats = np.abs(values - self.aim) + teeth * (self.aim * SLACK)
        return rank

    def admits(self, tops: Ints, bottoms: Ints, teeth: Ints) -> Mask:
        """Return which values tops/bottoms, with so many teeth, are no worse than the last."""
        values = quotients(tops, bottoms)
        admitted = (values >= self.low) & (values <= self.high)
        if not (last := self.last):
            return admitted
        clear = (values > self.low * (1 + 2 * SLACK)) & (values < self.high * (1 - 2 * SLACK))
        close = (admitted & ~clear).nonzero()[0]
        while len(close):  # There may be a million close calls, but they have few distinct values.
            first = close[0]
            top, bottom = int(tops[first]), int(bottoms[first])
            # Cross products may wrap around 2**64. Where the values are this near, they differ by
            # less than that, so they wrap to the same number only if they are equal.
            near = np.abs(values[close] - values[first]) <= values[first] * SLACK
            equal = near & (tops[close] * bottom == bottoms[close] * top)
            same, close = close[equal], close[~equal]
            miss = self._miss(top, bottom)
            admitted[same] = teeth[same] <= last.teeth if miss == last.miss else miss < last.miss
        return admitted

    def offer(self, wheels: Ints, tops: Ints, bottoms: Ints, teeth: Ints) -> SearchProgress:
        """Take in whichever of these designs belong on the list."""
        queue = self.promise(quotients(tops, bottoms), teeth).argsort()
        batch = self.places + 6
        while len(queue):
            now, queue = queue[:batch], queue[batch:]
            counts = zip(*self._tidy(wheels.take(now, axis=1)).tolist(), strict=True)
            ps, qs = tops[now].tolist(), bottoms[now].tolist()
            entries = map(
                RankedDesign, map(self._miss, ps, qs), teeth[now].tolist(), counts, ps, qs
            )
            if self._judge:
                yield from self._add_those_that_pass(entries, self._judge)
            else:
                self._add(entries)
            if len(queue):
                queue = queue[self.admits(tops[queue], bottoms[queue], teeth[queue])]
            batch = min(2 * batch, _MOST_JUDGED) if self._judge else 2 * batch

    def _add_those_that_pass(
        self, entries: Iterable[RankedDesign], judge: DesignTest
    ) -> SearchProgress:
        for entry in sorted(entries):
            if self.last and entry > self.last:
                return
            passes, steps = judge(entry)
            if passes:
                self._add([entry])
            yield steps

    def _add(self, entries: Iterable[RankedDesign]) -> None:
        distinct = {entry.wheels: entry for entry in (*self.entries, *entries)}
        self.entries = sorted(distinct.values())[: self.places]
        if last := self.last:
            p, q = self._wanted
            value = last.top / last.bottom
            mirror = (2 * p * last.bottom - q * last.top) / (q * last.bottom)
            self.low = max(self.low, min(value, mirror) * (1 - SLACK))
            self.high = min(self.high, max(value, mirror) * (1 + SLACK))

    def _miss(self, top: int, bottom: int) -> int:
        # Unequal fractions with denominators below 2**n differ by more than 2**(-2·n).
        p, q = self._wanted
        return (abs(top * q - p * bottom) << 2 * self._bits) // bottom


def quotients(tops: Ints, bottoms: Ints) -> Floats:
    """Return tops/bottoms. They may hold Python's own integers, where numpy's would be too short."""
    return np.asarray(tops / bottoms, float)
