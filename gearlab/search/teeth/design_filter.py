"""The last tests of a design, which numpy cannot make: the user's own, and `fit()` itself."""

from collections.abc import Callable
from fractions import Fraction

from gearlab.common import words
from gearlab.common.errors import GearlabError
from gearlab.common.frozen import FrozenDict
from gearlab.model.train import Train
from gearlab.search.design import TeethDesign, has_train
from gearlab.search.goal import SearchGoal
from gearlab.search.running import TRAIN_STEPS, WHERE_STEPS
from gearlab.search.shortlist import RankedDesign

MAX_MISFITS = 2_000
"""The most designs that `fit()` may refuse. It can take a search of its own to lay each one out."""
_FIT_STEPS = 30_000  # The steps that a call of it is worth.


class DesignFilter:
    """The test and the maker of designs from entries, whose wheels are the `unknown` gears' counts."""

    def __init__(
        self,
        shape: Train,
        unknown: tuple[str, ...],
        goal: SearchGoal | None,
        where: Callable[[TeethDesign], object] | None,
    ) -> None:
        self._shape = shape
        self._unknown = unknown
        self._goal = goal
        self._where = where
        self._passed: set[RankedDesign] = set()
        self._failed_where = self._failed_fit = 0
        self._example = ""

    def test(self, entry: RankedDesign) -> tuple[bool, int]:
        """Return whether an entry passes `where` and `fit()`, and the steps taken."""
        if entry in self._passed:
            return True, WHERE_STEPS
        design = self.design(entry)
        if self._where and not self._where(design):
            self._failed_where += 1
            return False, TRAIN_STEPS if has_train(design) else WHERE_STEPS
        faults = list(design.train.fit())
        # With a ratio the sieve has ruled out every jam. With none it may have had no formula.
        if not self._goal:
            motion = design.train.solve()
            if motion.jam:
                faults.append(motion.message)
        if faults:
            self._failed_fit += 1
            self._example = self._example or f"In {design!r}: {faults[0]}"
            if self._failed_fit >= MAX_MISFITS:
                raise GearlabError(f"The search stopped at its limit. {self.explain_limit()}")
        else:
            self._passed.add(entry)
        return not faults, _FIT_STEPS

    def design(self, entry: RankedDesign) -> TeethDesign:
        """Return the design that an entry stands for."""
        goal = self._goal
        achieved = None
        if goal:
            is_negative = not goal.is_reduction and goal.direction == "reversed"
            size = Fraction(entry.numerator, entry.denominator)
            achieved = -size if is_negative else size
        found = dict(zip(self._unknown, entry.wheels, strict=True))
        teeth = FrozenDict({**self._shape.gears, **found})
        return TeethDesign(teeth, achieved, goal, self._unknown, self._shape)

    @property
    def has_refused(self) -> bool:
        """Whether any design got this far and failed."""
        return bool(self._failed_where or self._failed_fit)

    def explain_limit(self) -> str:
        """Return what has ruled out the most, and what to do."""
        # Only a design that the user's condition keeps is shown to fit().
        if self._failed_fit >= min(max(self._failed_where, 1), MAX_MISFITS):
            return (
                f"fit() ruled out the most, {words.counted(self._failed_fit, 'design')}. {self._example}"
                " Allow other sizes, use fewer planets, or say how it is built with axes."
            )
        if self._failed_where:
            return (
                f"where= ruled out the most, {words.counted(self._failed_where, 'design')}. It must return"
                " True for a design to keep. Loosen it, or change the sizes allowed."
            )
        return "Too few designs fit near the wanted value. Narrow the sizes, or lower top=."
