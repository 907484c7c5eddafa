"""Turning a set of wheels into stages that meet the user's own condition."""

from collections.abc import Callable

import numpy as np

from gearlab.common import words
from gearlab.common.errors import GearlabError
from gearlab.search.arguments import nothing_meets
from gearlab.search.design import Design, has_train
from gearlab.search.goal import SearchGoal
from gearlab.search.running import CALL, TRAIN
from gearlab.search.shortlist import RankedDesign
from gearlab.search.wheels import Ints, Stages, WheelChoices


class DesignBuilder:
    """Makes the designs of `find_trains`. An entry has the driving wheels, and then the driven."""

    def __init__(
        self, goal: SearchGoal, wheels: WheelChoices, where: Callable[[Design], object] | None
    ) -> None:
        self._goal, self._wheels, self._where = goal, wheels, where
        self._idling = goal.needs_idler(wheels.stages)
        self._passed: dict[tuple[int, ...], Stages] = {}
        self._refused = 0

    def tidy(self, wheels: Ints) -> Ints:
        """Return designs as an entry lists them, from their wheels over the bar and then under it."""
        sides = np.sort(wheels.reshape(2, self._wheels.stages, -1), axis=1)
        return (sides[::-1] if self._goal.quantity == "reduction" else sides).reshape(wheels.shape)

    def judge(self, entry: RankedDesign) -> tuple[bool, int]:
        """Return whether any arrangement of the wheels meets the condition, and the steps taken."""
        steps = 0
        for stages in self._wheels.arrangements(*self._sides(entry)):
            design = self._made(stages)
            passes = not self._where or self._where(design)
            steps += TRAIN if has_train(design) else CALL
            if passes:
                self._passed[entry.wheels] = stages
                return True, steps
        self._refused += 1
        return False, steps

    def design(self, entry: RankedDesign) -> Design:
        """Return the arrangement that met the condition or, with none to meet, the most even."""
        if self._where:
            return self._made(self._passed[entry.wheels])
        return self._made(self._wheels.paired(*self._sides(entry)))

    def obstacle(self) -> str:
        """Return why a search ran to its limit, and what to do."""
        if self._refused:
            return (
                f"where= had ruled out {self._refused:,} designs. Loosen it, ask for fewer with top=,"
                " or use fewer sizes of wheel or fewer stages."
            )
        return (
            "The constraints reject nearly every design near the wanted value. Use fewer sizes of"
            " wheel or fewer stages, or relax max_stage or coprime."
        )

    def nothing_left(self) -> GearlabError:
        """Return the error for a search that ended with no design."""
        if not self._refused:
            return nothing_meets(self._wheels)
        return GearlabError(
            f"where= ruled out every design of {words.counted(self._wheels.stages, 'stage')} from"
            " these wheels. Loosen it, or add other sizes. It must return True for a design to keep."
        )

    def _sides(self, entry: RankedDesign) -> tuple[tuple[int, ...], tuple[int, ...]]:
        return entry.wheels[: self._wheels.stages], entry.wheels[self._wheels.stages :]

    def _made(self, stages: Stages) -> Design:
        idler = self._wheels.idler(stages) if self._idling else None
        return Design(stages, self._goal, idler, self._wheels.coaxial)
