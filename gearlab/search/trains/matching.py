"""The join of two lists of partial designs into the whole designs nearest to the wanted value.

The left list is in rising order of value. For each group on the right, two cursors start where the
left would give exactly the wanted value, and walk apart. Each step takes a cursor further from that
value, so it stops as soon as it is worse than the whole shortlist. All the cursors move as arrays.

Constraints are tested before a design may join. A group of exact ties is skipped unopened if its
smallest member has too many teeth.
"""

import math
from collections.abc import Callable, Iterator, Sequence

import numpy as np

from gearlab.common.checks import MAX_TEETH
from gearlab.search.arrays import Floats, Ints, Mask, concatenated_ranges
from gearlab.search.running import NUMPY_STEPS, SearchProgress
from gearlab.search.shortlist import Shortlist
from gearlab.search.trains.partial_designs import PartialDesigns

WheelRule = Callable[[Ints, Ints], Mask]
"""A function that returns which designs are allowed, given their `over` and `under` wheels."""

BATCH = 1 << 15
"""Roughly the most of anything that is handled at once, so that memory stays small."""
_KEY_BASE = 4 * MAX_TEETH  # More than any tooth sum.


class StagesByToothSum:
    """An index of single stages that are in order of tooth sum, and then of ratio."""

    def __init__(self, over: Ints, under: Ints) -> None:
        self._sums = np.append(over.astype(np.int64) + under, 0)  # The 0 lies beyond both ends.
        self._keys = self._sums[:-1] * _KEY_BASE + over

    def first_at_least(self, stages: Ints, ratios: Floats) -> Ints:
        """Return, for each of `stages`, the first stage with its tooth sum that reaches a ratio."""
        sums = self._sums[stages]
        over = np.ceil(sums * (ratios / (1 + ratios))).astype(np.int64)
        return np.asarray(self._keys.searchsorted(sums * _KEY_BASE + over))

    def have_same_sum(self, these: Ints, those: Ints) -> Mask:
        """Return which pairs of stages have one tooth sum."""
        return np.asarray(self._sums[these] == self._sums[those])


def match(
    left: PartialDesigns,
    right: PartialDesigns,
    rules: Sequence[WheelRule],
    best: Shortlist,
    window: tuple[float, float] = (0, math.inf),
    tooth_sums: StagesByToothSum | None = None,
) -> SearchProgress:
    """Offer `best` every design in a `window` of values, of one left and one right part, that could join.

    With `tooth_sums`, the left is in rising order only within each sum, and a cursor stays in its own.
    """
    # The padding stops a cursor at either end, and shifts its index by one.
    left_values = np.concatenate(([-math.inf], left.numerators / left.denominators, [math.inf]))
    slices = math.ceil(len(right.numerators) / BATCH)
    for first in range(slices):  # Each is a sample of the whole, so the first sets a good bound.
        groups = np.arange(first, len(right.numerators), slices)
        right_values = right.numerators[first::slices] / right.denominators[first::slices]
        ideal = best.centre / right_values
        if tooth_sums:
            above = 1 + tooth_sums.first_at_least(groups, ideal)
        else:
            above = left_values.searchsorted(ideal)
        # From here, each array has an entry for each cursor: first those that walk down, then up.
        cursors = np.concatenate((above - 1, above))
        directions = np.array([-1, 1]).repeat(len(groups))
        groups = np.concatenate((groups, groups))
        right_values = np.concatenate((right_values, right_values))
        batch_size = best.first_batch
        while True:
            yield len(cursors) / 4 + NUMPY_STEPS
            values = left_values[cursors] * right_values
            low, high = max(best.low, window[0]), min(best.high, window[1])
            in_range = (values >= low) & (values <= high)
            if tooth_sums:
                in_range &= tooth_sums.have_same_sum(cursors - 1, groups)
            live = in_range.nonzero()[0]
            if not len(live):
                break
            cursors = cursors[live]
            directions = directions[live]
            groups = groups[live]
            right_values = right_values[live]
            if len(cursors) > batch_size:
                teeth = left.fewest_teeth[cursors - 1] + right.fewest_teeth[groups]
                batch = _least(best.priority(values[live], teeth), batch_size)
            else:
                batch = np.arange(len(cursors))
            yield from _join(left, right, cursors[batch] - 1, groups[batch], rules, best)
            cursors[batch] += directions[batch]
            batch_size = min(4 * batch_size, 2 * BATCH)


def _least(values: Floats, count: int) -> Ints:
    """Return the indices of the `count` least values, in rising order of those."""
    indices = values.argpartition(count)[:count]
    return indices[values[indices].argsort()]


def _join(
    left: PartialDesigns,
    right: PartialDesigns,
    left_groups: Ints,
    right_groups: Ints,
    rules: Sequence[WheelRule],
    best: Shortlist,
) -> SearchProgress:
    """Offer the designs that each of `left_groups` makes with the one of `right_groups` beside it."""
    numerators = left.numerators[left_groups] * right.numerators[right_groups]
    denominators = left.denominators[left_groups] * right.denominators[right_groups]
    right_teeth = right.fewest_teeth[right_groups]
    # Groups are expanded one side at a time, since a tie can be lost on teeth before both are.
    for pairs, left_sets in _expand(left, left_groups, numerators, denominators, right_teeth, best):
        yield len(pairs)
        ps, qs = numerators[pairs], denominators[pairs]
        left_teeth = left.teeth[left_sets]
        for rows, right_sets in _expand(right, right_groups[pairs], ps, qs, left_teeth, best):
            yield len(rows) * (1 + len(rules)) + NUMPY_STEPS
            lefts = left_sets[rows]
            over = _stack(left.over, lefts, right.over, right_sets)
            under = _stack(left.under, lefts, right.under, right_sets)
            for rule in rules:
                kept = rule(over, under).nonzero()[0]
                over = over.take(kept, axis=1)
                under = under.take(kept, axis=1)
                rows = rows[kept]
                right_sets = right_sets[kept]
            teeth = left_teeth[rows] + right.teeth[right_sets]
            yield from best.offer(np.concatenate((over, under)), ps[rows], qs[rows], teeth)


def _stack(left_wheels: Ints, left_sets: Ints, right_wheels: Ints, right_sets: Ints) -> Ints:
    """Return a column for each design, with the wheels of its left set and then of its right."""
    return np.concatenate(
        (left_wheels.take(left_sets, axis=1), right_wheels.take(right_sets, axis=1))
    )


def _expand(
    parts: PartialDesigns,
    groups: Ints,
    numerators: Ints,
    denominators: Ints,
    other_teeth: Ints,
    best: Shortlist,
) -> Iterator[tuple[Ints, Ints]]:
    """Yield batches of (index into `groups`, a set in that group), while they could join `best`.

    Each group would finish a design of the value given, whose other part has at least `other_teeth`.
    """
    queue = np.arange(len(groups))
    while len(queue):
        if best.cutoff:
            teeth = other_teeth[queue] + parts.fewest_teeth[groups[queue]]
            queue = queue[best.admits(numerators[queue], denominators[queue], teeth)]
            if not len(queue):
                return
        counts = parts.counts[groups[queue]]
        size = counts.cumsum().searchsorted(BATCH) + 1
        batch, queue = queue[:size], queue[size:]
        places = concatenated_ranges(parts.starts[groups[batch]], counts[:size])
        yield batch.repeat(counts[:size]), parts.sets_by_group[places]
