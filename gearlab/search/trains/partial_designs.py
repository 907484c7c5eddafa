"""Parts of designs, listed once and grouped by their value, ready to be matched in pairs."""

from typing import NamedTuple

import numpy as np

from gearlab.search.arrays import Ints, concatenated_ranges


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
    sets_by_group: Ints
    """The sets of the first group, then those of the next, and so on."""
    starts: Ints
    """Where each group starts in `sets_by_group`."""
    counts: Ints
    """How many sets each group has."""
    numerators: Ints
    """The numerator of each group's value."""
    denominators: Ints
    fewest_teeth: Ints
    """The least total of teeth in each group."""

    def inverted(self) -> "PartialDesigns":
        """Return the same sets on the other side of the fraction, and so in falling order."""
        return self._replace(
            over=self.under,
            under=self.over,
            numerators=self.denominators,
            denominators=self.numerators,
        )


def _sets_ending_in(owned: Ints, size: int) -> list[Ints]:
    """Return, for sets of 1 to `size` items, how many have each item as their last."""
    ones = np.ones(len(owned), np.int64)  # In a browser, numpy's own integers have 32 bits.
    ending = [ones]
    earlier = [ones]  # For sets of 0, 1, 2… items, how many have only items before each one.
    for n in range(1, size):
        earlier.append(ending[-1].cumsum() - ending[-1])
        # A set ends in one copy of its last item, or in some extra ones if enough are owned.
        repeating = sum(earlier[n - extra] * (owned > extra) for extra in range(1, n + 1))
        ending.append(earlier[n] + repeating)
    return ending


def count_sets(owned: Ints, size: int) -> int:
    """Return how many sets `sets_of` would list."""
    return int(_sets_ending_in(owned, size)[-1].sum())


def sets_of(items: Ints, owned: Ints, size: int) -> Ints:
    """Return, as columns, every set of `size` items that has no more of each than are owned.

    >>> sets_of(np.array([20, 30, 40]), np.array([1, 2, 1]), 2).T.tolist()
    [[20, 30], [30, 30], [20, 40], [30, 40]]
    """
    sets = items[None]
    # In this order, the sets to which an item can be added are always the first so many.
    for counts in (each.astype(np.intp) for each in _sets_ending_in(owned, size)[1:]):
        shorter = sets.take(concatenated_ranges(np.zeros_like(counts), counts), axis=1)
        sets = np.concatenate((shorter, items.repeat(counts)[None]))
    return sets


def grouped_by_product(sets: Ints) -> PartialDesigns:
    """Return sets of wheels in rising order of their products."""
    order, starts, counts, products = _sort_into_runs(sets.prod(axis=0, dtype=np.int64))
    teeth = sets.sum(axis=0, dtype=np.int32)
    fewest_teeth = np.minimum.reduceat(teeth.take(order), starts)
    ones = np.ones(len(starts), np.int8)
    return PartialDesigns(
        sets, sets[:0], teeth, order, starts, counts, products, ones, fewest_teeth
    )


def grouped_by_ratio(over: Ints, under: Ints) -> PartialDesigns:
    """Return sets of up to two stages in rising order of their ratios."""
    numerators = over.prod(axis=0, dtype=np.int64)
    denominators = under.prod(axis=0, dtype=np.int64)
    common = np.gcd(numerators, denominators)
    base = int(denominators.max()) + 1  # Each ratio, in its lowest terms, is packed into one key.
    order, starts, counts, keys = _sort_into_runs(
        numerators // common * base + denominators // common
    )
    teeth = over.sum(axis=0, dtype=np.int32) + under.sum(axis=0, dtype=np.int32)
    fewest_teeth = np.minimum.reduceat(teeth.take(order), starts)
    numerators, denominators = np.divmod(keys, base)
    rising = (numerators / denominators).argsort()
    groups = (column[rising] for column in (starts, counts, numerators, denominators, fewest_teeth))
    return PartialDesigns(over, under, teeth, order, *groups)


def ungrouped(over: Ints, under: Ints) -> PartialDesigns:
    """Return single stages in the order given, each a group of its own."""
    teeth = over + under
    indices = np.arange(len(over))
    return PartialDesigns(
        over[None],
        under[None],
        teeth,
        sets_by_group=indices,
        starts=indices,
        counts=np.ones_like(indices),
        numerators=over.astype(np.int64),
        denominators=under.astype(np.int64),
        fewest_teeth=teeth,
    )


def _sort_into_runs(keys: Ints) -> tuple[Ints, Ints, Ints, Ints]:
    """Return the order that sorts `keys`, and each run's start, length and key. Overwrites `keys`."""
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
