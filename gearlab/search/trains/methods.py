"""The three methods of `find_trains`, each a way to cut a design into two parts for `match`.

They cut it into its driving and its driven wheels, into two runs of stages, or, if it is coaxial, into
two stages with one tooth sum. Each is a complete search if it runs to its end.

Near the end of its reach, `max_stage` can reject billions of nearer designs. So with that or `coprime`,
the first two take turns. They share one shortlist, and the first to finish has proved it.
"""

import math
from functools import cached_property

import numpy as np

from gearlab.search.arrays import Ints, concatenated_ranges
from gearlab.search.running import NUMPY_STEPS, SearchProgress
from gearlab.search.shortlist import FLOAT_MARGIN, Shortlist
from gearlab.search.trains.matching import BATCH, StagesByToothSum, WheelRule, match
from gearlab.search.trains.partial_designs import (
    PartialDesigns,
    count_sets,
    grouped_by_product,
    grouped_by_ratio,
    sets_of,
    ungrouped,
)
from gearlab.search.trains.wheel_choices import WheelChoices

MAX_HALVES = 2_000_000
"""The longest list of stages, or of pairs of stages, that a search by stages will make."""
MANY_SETS = 5_000_000
"""The sets of wheels that take seconds to list."""
HEAD_START = 300_000
"""The steps in which a search by products nearly always finishes, if it is going to be quick."""


class SearchMethods:
    """The searches that suit some wheels, and what they keep from one use to the next."""

    def __init__(self, wheels: WheelChoices) -> None:
        self._wheels = wheels
        self._stock_rules: list[WheelRule] = [wheels.in_stock] if wheels.from_stock else []

    def searches(self, best: Shortlist) -> list[SearchProgress]:
        """Return searches that fill `best`. It is final as soon as any one of them ends."""
        if self._wheels.coaxial:
            return [self._by_tooth_sums(best)]
        if self._wheels.restricts_meshes:
            return [self._by_products(best), self._by_stages(best)]
        return [self._by_products(best)]

    def starts_slowly(self) -> bool:
        """Return whether seconds may pass before a search first pauses."""
        owned = self._wheels.owned
        stages = self._wheels.stages
        return len(owned) ** stages > MANY_SETS and count_sets(owned, stages) > MANY_SETS

    @cached_property
    def _products(self) -> tuple[PartialDesigns, PartialDesigns]:
        wheels = self._wheels
        listed = [
            grouped_by_product(sets_of(sizes, wheels.owned[: len(sizes)], wheels.stages))
            for sizes in wheels.sides or [wheels.sizes]
        ]
        return listed[0], listed[-1].inverted()

    def _by_products(self, best: Shortlist) -> SearchProgress:
        """Match driving wheels with driven ones. Quick, unless the rules reject nearly all."""
        yield 0  # A chance to put up the bar before the long sort.
        rules = list(self._stock_rules)
        if self._wheels.restricts_meshes:
            rules.append(self._wheels.can_pair_up)
        yield from match(*self._products, rules, best)

    def _by_stages(self, best: Shortlist) -> SearchProgress:
        """Match half of the stages with the rest. Quick when few stages are of any use.

        A value near the end of the reach needs every stage to be steep. So this looks in a window
        of values, with only the stages that could get there, and widens it until it holds them all.
        """
        yield HEAD_START
        count = self._wheels.stages
        steepest = self._wheels.steepest
        others = steepest ** (count - 1)  # The most that all the stages but one can give.
        width = 1e-6
        while True:
            low, high = best.centre / (1 + width), best.centre * (1 + width)
            # The ratios between which one stage must lie, for the design to be in the window.
            least = max(low / others, 1 / steepest)
            most = min(high * others, steepest)
            starts, counts = self._mates_between(least, most)
            if (least, most) == (1 / steepest, steepest):
                low, high = 0, math.inf  # A wider window would bring in no more stages.
            # Ask for the time before taking it. An endless wait leaves the job to the other search.
            stage_count = int(counts.sum())
            yield stage_count + NUMPY_STEPS if stage_count <= MAX_HALVES else math.inf
            sizes = self._wheels.sizes
            over, under = self._allowed_stages(
                sizes[concatenated_ranges(starts, counts)], sizes.repeat(counts)
            )
            halves = math.comb(len(over) + 1, 2) if count > 2 else len(over)
            yield 10 * halves if halves <= MAX_HALVES else math.inf
            right = self._stage_sets(over, under, count - count // 2)
            left = self._stage_sets(over, under, count // 2) if count % 2 else right
            if left and right:
                yield from match(left, right, self._stock_rules, best, (low, high))
            if low <= best.low and best.high <= high:
                return
            width *= 4

    def _by_tooth_sums(self, best: Shortlist) -> SearchProgress:
        """Match each stage with those that have the same tooth sum, many sums at a time."""
        sizes = self._wheels.sizes.astype(np.int32)
        exists = np.zeros(2 * sizes[-1] + 1, bool)
        exists[sizes] = True
        sums_per_batch = max(1, BATCH // len(sizes))
        for first in range(2 * sizes[0], len(exists), sums_per_batch):
            sums = np.arange(first, min(first + sums_per_batch, len(exists)), dtype=np.int32)
            mates = np.maximum(sums[:, None] - sizes, 0)
            rows, columns = exists[mates].nonzero()
            yield 3 * len(rows) + NUMPY_STEPS
            over, under = self._allowed_stages(sizes[columns], mates[rows, columns])
            if len(over):
                stages = ungrouped(over, under)
                tooth_sums = StagesByToothSum(over, under)
                yield from match(stages, stages, self._stock_rules, best, tooth_sums=tooth_sums)

    def _mates_between(self, least: float, most: float) -> tuple[Ints, Ints]:
        """Return the (start, length) of the sizes from `least` to `most` times each size."""
        sizes = self._wheels.sizes.astype(float)
        starts = sizes.searchsorted(sizes * (least * (1 - FLOAT_MARGIN)))
        return starts, sizes.searchsorted(sizes * (most * (1 + FLOAT_MARGIN)), "right") - starts

    def _allowed_stages(self, over: Ints, under: Ints) -> tuple[Ints, Ints]:
        """Return those of the stages over/under that may mesh."""
        allowed = self._wheels.may_mesh(over, under) & self._wheels.on_allowed_sides(over, under)
        return over[allowed], under[allowed]

    def _stage_sets(self, over: Ints, under: Ints, length: int) -> PartialDesigns | None:
        """Return every set of 0, 1 or 2 of these stages that is in stock, or None if none is."""
        if not length:
            return grouped_by_ratio(np.empty((0, 1), over.dtype), np.empty((0, 1), over.dtype))
        picks = sets_of(np.arange(len(over)), np.full(len(over), length), length)
        over = over[picks]
        under = under[picks]
        for rule in self._stock_rules:
            kept = rule(over, under)
            over = over[:, kept]
            under = under[:, kept]
        return grouped_by_ratio(over, under) if over.size else None
