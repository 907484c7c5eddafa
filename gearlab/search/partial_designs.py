"""Parts of designs, listed once and grouped by their value, ready to be matched in pairs."""

from typing import NamedTuple

import numpy as np

from gearlab.search.wheels import Ints


class PartialDesigns(NamedTuple):
    """Sets of wheels, each worth the product of its `over` wheels over that of its `under` ones.

    Sets of equal value form a group. Four wheels of 10,000 teeth multiply to 1e16, so the numerator
    and the denominator of a whole design both fit in 64 bits.
    """

    over: Ints
    """A column for each set."""
    under: Ints
    teeth: Ints
    """The total of each set."""
    members: Ints
    """The sets of the first group, then those of the next, and so on."""
    starts: Ints
    """Where each group starts in `members`."""
    counts: Ints
    tops: Ints
    """The numerator of each group's value."""
    bottoms: Ints
    fewest: Ints
    """The least total of teeth in each group."""

    def inverted(self) -> "PartialDesigns":
        """Return the same sets on the other side of the fraction, and so in falling order."""
        return self._replace(over=self.under, under=self.over, tops=self.bottoms, bottoms=self.tops)


def spread(starts: Ints, counts: Ints) -> Ints:
    """Return runs of consecutive numbers, end to end.

    >>> spread(np.array([10, 20]), np.array([3, 2])).tolist()
    [10, 11, 12, 20, 21]
    """
    runs: Ints = (starts + counts - counts.cumsum()).repeat(counts)
    runs += np.arange(len(runs))
    return runs


def _sets_ending_in(owned: Ints, size: int) -> list[Ints]:
    """Return, for sets of 1 to `size` things, how many have each thing as their last."""
    ending = [np.ones(len(owned), np.int64)]  # In a browser, numpy's own integers have 32 bits.
    before = [ending[0]]
    for n in range(1, size):
        before.append(ending[-1].cumsum() - ending[-1])
        ending.append(before[n] + sum(before[n - c] * (owned > c) for c in range(1, n + 1)))
    return ending


def count_sets(owned: Ints, size: int) -> int:
    """Return how many sets `sets_of` would list."""
    return int(_sets_ending_in(owned, size)[-1].sum())


def sets_of(things: Ints, owned: Ints, size: int) -> Ints:
    """Return, as columns, every set of `size` things that has no more of each than are owned.

    >>> sets_of(np.array([20, 30, 40]), np.array([1, 2, 1]), 2).T.tolist()
    [[20, 30], [30, 30], [20, 40], [30, 40]]
    """
    sets = things[None]
    # In this order, the sets to which a thing can be added are always the first so many.
    for counts in (each.astype(np.intp) for each in _sets_ending_in(owned, size)[1:]):
        shorter = sets.take(spread(np.zeros_like(counts), counts), axis=1)
        sets = np.concatenate((shorter, things.repeat(counts)[None]))
    return sets


def by_product(sets: Ints) -> PartialDesigns:
    """Return sets of wheels in rising order of their products."""
    members, starts, counts, products = _group(sets.prod(axis=0, dtype=np.int64))
    teeth = sets.sum(axis=0, dtype=np.int32)
    fewest = np.minimum.reduceat(teeth.take(members), starts)
    ones = np.ones(len(starts), np.int8)
    return PartialDesigns(sets, sets[:0], teeth, members, starts, counts, products, ones, fewest)


def by_ratio(over: Ints, under: Ints) -> PartialDesigns:
    """Return sets of up to two stages in rising order of their ratios."""
    tops, bottoms = over.prod(axis=0, dtype=np.int64), under.prod(axis=0, dtype=np.int64)
    common = np.gcd(tops, bottoms)
    base = int(bottoms.max()) + 1
    members, starts, counts, keys = _group(tops // common * base + bottoms // common)
    teeth = over.sum(axis=0, dtype=np.int32) + under.sum(axis=0, dtype=np.int32)
    fewest = np.minimum.reduceat(teeth.take(members), starts)
    tops, bottoms = np.divmod(keys, base)
    rising = (tops / bottoms).argsort()
    groups = (column[rising] for column in (starts, counts, tops, bottoms, fewest))
    return PartialDesigns(over, under, teeth, members, *groups)


def one_by_one(over: Ints, under: Ints) -> PartialDesigns:
    """Return single stages in the order given, each a group of its own."""
    teeth, each = over + under, np.arange(len(over))
    values = over.astype(np.int64), under.astype(np.int64)
    return PartialDesigns(
        over[None], under[None], teeth, each, each, np.ones_like(each), *values, teeth
    )


def _group(keys: Ints) -> tuple[Ints, Ints, Ints, Ints]:
    """Return the order that sorts `keys`, and each run's start, length and key. Spoils `keys`."""
    bits = len(keys).bit_length()
    if int(keys.max()).bit_length() + bits < 64:
        # Sorting keys that carry their own index is several times faster than argsort.
        keys <<= bits
        keys |= np.arange(len(keys), dtype=np.int32)
        keys.sort()
        order = keys.astype(np.int32) & ((1 << bits) - 1)
        keys >>= bits
    else:
        order = keys.argsort().astype(np.int32)
        keys.sort()
    is_edge = np.ones(len(keys) + 1, bool)
    np.not_equal(keys[1:], keys[:-1], out=is_edge[1:-1])
    edges = is_edge.nonzero()[0]
    return order, edges[:-1], edges[1:] - edges[:-1], keys.take(edges[:-1])
