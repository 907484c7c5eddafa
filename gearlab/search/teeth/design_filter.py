"""The last tests of a design, which numpy cannot make: the user's own, and `fit()` itself."""

from collections.abc import Callable
from fractions import Fraction

from gearlab.common import words
from gearlab.common.errors import GearlabError
from gearlab.common.frozen import FrozenDict
from gearlab.model.train import Train
from gearlab.search.design import TeethDesign, has_train
from gearlab.search.goal import SearchGoal
from gearlab.search.running import CALL, TRAIN
from gearlab.search.shortlist import RankedDesign

MAX_MISFITS = 2_000
"""The most designs that `fit()` may refuse. It can take a search of its own to lay each one out."""
_FIT = 30_000  # The steps that a call of it is worth.


class DesignFilter:
    """Makes designs of entries, whose wheels are the counts of the `unknown` gears."""

    def __init__(
        self,
        shape: Train,
        unknown: tuple[str, ...],
        goal: SearchGoal | None,
        where: Callable[[TeethDesign], object] | None,
    ) -> None:
        self._shape, self._unknown, self._goal, self._where = shape, unknown, goal, where
        self._passed: set[RankedDesign] = set()
        self._unwanted = self._misfits = 0
        self._example = ""

    def __call__(self, entry: RankedDesign) -> tuple[bool, int]:
        if entry in self._passed:
            return True, CALL
        design = self.design(entry)
        if self._where and not self._where(design):
            self._unwanted += 1
            return False, TRAIN if has_train(design) else CALL
        faults = list(design.train.fit())
        # With a ratio the sieve has ruled out every jam. With none it may have had no formula.
        if not self._goal and (motion := design.train.solve()).jam:
            faults.append(motion.message)
        if faults:
            self._misfits += 1
            self._example = self._example or f"In {design!r}: {faults[0]}"
            if self._misfits >= MAX_MISFITS:
                raise GearlabError(f"The search stopped at its limit. {self.obstacle()}")
        else:
            self._passed.add(entry)
        return not faults, _FIT

    def design(self, entry: RankedDesign) -> TeethDesign:
        """Return the design that an entry stands for."""
        goal, achieved = self._goal, None
        if goal:
            is_negative = goal.quantity == "speed ratio" and goal.direction == "reversed"
            achieved = Fraction(-entry.top if is_negative else entry.top, entry.bottom)
        teeth = FrozenDict(
            {**self._shape.gears, **dict(zip(self._unknown, entry.wheels, strict=True))}
        )
        return TeethDesign(teeth, achieved, goal, self._unknown, self._shape)

    @property
    def has_refused(self) -> bool:
        """Whether any design got this far and failed."""
        return bool(self._unwanted or self._misfits)

    def obstacle(self) -> str:
        """Return what has ruled out the most, and what to do."""
        # Only a design that the user's condition keeps is shown to fit().
        if self._misfits >= min(max(self._unwanted, 1), MAX_MISFITS):
            return (
                f"fit() ruled out the most, {words.counted(self._misfits, 'design')}. {self._example}"
                " Allow other sizes, use fewer planets, or say how it is built with axes."
            )
        if self._unwanted:
            return (
                f"where= ruled out the most, {words.counted(self._unwanted, 'design')}. It must return"
                " True for a design to keep. Loosen it, or change the sizes allowed."
            )
        return "Too few designs fit near the wanted value. Narrow the sizes, or lower top=."
