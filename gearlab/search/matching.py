"""Joining two lists of parts into the designs nearest to the wanted value."""

import math
from collections.abc import Callable, Iterator, Sequence

import numpy as np

from gearlab.common.checks import MAX_TEETH
from gearlab.search.partial_designs import PartialDesigns, spread
from gearlab.search.running import OVERHEAD, SearchProgress
from gearlab.search.shortlist import Floats, Shortlist
from gearlab.search.wheels import Ints, Mask

Rule = Callable[[Ints, Ints], Mask]
"""Says which designs are allowed, from their wheels over and under the fraction's bar."""

BATCH = 1 << 15
"""Roughly the most of anything that is handled at once, so that memory stays small."""
_LANE = 4 * MAX_TEETH  # More than any tooth sum.


class StagesByToothSum:
    """Single stages in order of tooth sum and then of ratio, to be matched only within one sum."""

    def __init__(self, over: Ints, under: Ints) -> None:
        self._sums = np.append(over.astype(np.int64) + under, 0)  # The 0 lies beyond both ends.
        self._keys = self._sums[:-1] * _LANE + over

    def find(self, stages: Ints, ratios: Floats) -> Ints:
        """Return, in the lane of each of `stages`, the first stage that is as steep as a ratio."""
        sums = self._sums[stages]
        over = np.ceil(sums * (ratios / (1 + ratios))).astype(np.int64)
        return np.asarray(self._keys.searchsorted(sums * _LANE + over))

    def share(self, these: Ints, those: Ints) -> Mask:
        """Return which pairs of stages have one tooth sum."""
        return np.asarray(self._sums[these] == self._sums[those])


def match(
    left: PartialDesigns,
    right: PartialDesigns,
    rules: Sequence[Rule],
    best: Shortlist,
    within: tuple[float, float] = (0, math.inf),
    lanes: StagesByToothSum | None = None,
) -> SearchProgress:
    """Offer `best` every design, of one left and one right part, that could earn a place.

    `left` is in rising order. For each group on the right, two cursors start where the left would
    give the wanted value, and walk apart. Each step takes a cursor further from that value, so it
    can stop as soon as it is worse than the whole shortlist. With `lanes`, the left is in rising order
    only within each lane, and a cursor stays in its own.
    """
    # The padding stops a cursor at either end, and shifts its index by one.
    rungs = np.concatenate(([-math.inf], left.tops / left.bottoms, [math.inf]))
    shares = -(-len(right.tops) // BATCH)
    for share in range(shares):  # Each is a sample of the whole, so the first sets a good bound.
        groups = np.arange(share, len(right.tops), shares)
        scales = right.tops[share::shares] / right.bottoms[share::shares]
        wanted = best.aim / scales
        above = 1 + lanes.find(groups, wanted) if lanes else rungs.searchsorted(wanted)
        at = np.concatenate((above - 1, above))
        steps = np.array([-1, 1]).repeat(len(groups))
        groups, scales = np.concatenate((groups, groups)), np.concatenate((scales, scales))
        batch = best.places + 6
        while True:
            yield len(at) / 4 + OVERHEAD
            values = rungs[at] * scales
            low, high = max(best.low, within[0]), min(best.high, within[1])
            going = (values >= low) & (values <= high)
            alive = (going & lanes.share(at - 1, groups) if lanes else going).nonzero()[0]
            if not len(alive):
                break
            at, steps, groups, scales = at[alive], steps[alive], groups[alive], scales[alive]
            if len(at) > batch:
                promise = best.promise(values[alive], left.fewest[at - 1] + right.fewest[groups])
                now = promise.argpartition(batch)[:batch]
                now = now[promise[now].argsort()]
            else:
                now = np.arange(len(at))
            yield from _join(left, right, at[now] - 1, groups[now], rules, best)
            at[now] += steps[now]
            batch = min(4 * batch, 2 * BATCH)


def _join(
    left: PartialDesigns,
    right: PartialDesigns,
    i: Ints,
    j: Ints,
    rules: Sequence[Rule],
    best: Shortlist,
) -> SearchProgress:
    """Offer the designs of each left group in `i` with the right group beside it in `j`."""
    tops, bottoms = left.tops[i] * right.tops[j], left.bottoms[i] * right.bottoms[j]
    # Groups open one side at a time, since a tie can be lost on teeth before both are open.
    for pairs, firsts in _open(left, i, tops, bottoms, right.fewest[j], best):
        yield len(pairs)
        top, bottom, teeth = tops[pairs], bottoms[pairs], left.teeth[firsts]
        for n, seconds in _open(right, j[pairs], top, bottom, teeth, best):
            yield len(n) * (1 + len(rules)) + OVERHEAD
            a, b = firsts[n], seconds
            over = np.concatenate((left.over.take(a, axis=1), right.over.take(b, axis=1)))
            under = np.concatenate((left.under.take(a, axis=1), right.under.take(b, axis=1)))
            for rule in rules:
                kept = rule(over, under).nonzero()[0]
                over, under = over.take(kept, axis=1), under.take(kept, axis=1)
                n, b = n[kept], b[kept]
            wheels = np.concatenate((over, under))
            yield from best.offer(wheels, top[n], bottom[n], teeth[n] + right.teeth[b])


def _open(
    parts: PartialDesigns, groups: Ints, tops: Ints, bottoms: Ints, teeth: Ints, best: Shortlist
) -> Iterator[tuple[Ints, Ints]]:
    """Yield batches of (index into `groups`, a set in that group), while they can earn a place.

    Each group would finish a design worth tops/bottoms, whose other part has at least `teeth`.
    """
    queue = np.arange(len(groups))
    while len(queue):
        if best.last:
            fewest = teeth[queue] + parts.fewest[groups[queue]]
            queue = queue[best.admits(tops[queue], bottoms[queue], fewest)]
            if not len(queue):
                return
        counts = parts.counts[groups[queue]]
        cut = counts.cumsum().searchsorted(BATCH) + 1
        now, counts, queue = queue[:cut], counts[:cut], queue[cut:]
        yield now.repeat(counts), parts.members[spread(parts.starts[groups[now]], counts)]
