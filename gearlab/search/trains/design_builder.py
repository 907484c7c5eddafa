"""The last step of `find_trains`: arranging a set of wheels into stages that meet the user's condition."""

from collections.abc import Callable

import numpy as np

from gearlab.common import words
from gearlab.common.errors import GearlabError
from gearlab.common.numbers import Number
from gearlab.search.arrays import Ints
from gearlab.search.design import Design, Stages, has_train
from gearlab.search.goal import SearchGoal
from gearlab.search.running import TRAIN_STEPS, WHERE_STEPS
from gearlab.search.shortlist import RankedDesign
from gearlab.search.trains.arguments import no_design_error
from gearlab.search.trains.wheel_choices import WheelChoices


class DesignBuilder:
    """The maker of designs from shortlist entries, which have the driving wheels and then the driven."""

    def __init__(
        self,
        goal: SearchGoal,
        wheels: WheelChoices,
        where: Callable[[Design], object] | None,
        module: Number,
    ) -> None:
        self._goal = goal
        self._wheels = wheels
        self._where = where
        self._module = module
        self._needs_idler = goal.needs_idler(wheels.stages)
        self._passed: dict[tuple[int, ...], Stages] = {}
        self._refused = 0

    def sort_wheels(self, wheels: Ints) -> Ints:
        """Return designs as an entry lists them, given their `over` wheels and then their `under` ones."""
        sides = np.sort(wheels.reshape(2, self._wheels.stages, -1), axis=1)
        return (sides[::-1] if self._goal.is_reduction else sides).reshape(wheels.shape)

    def test(self, entry: RankedDesign) -> tuple[bool, int]:
        """Return whether any arrangement of the wheels meets the condition, and the steps taken."""
        steps = 0
        for stages in self._wheels.arrangements(*self._driving_and_driven(entry)):
            design = self._design_from(stages)
            passes = not self._where or self._where(design)
            steps += TRAIN_STEPS if has_train(design) else WHERE_STEPS
            if passes:
                self._passed[entry.wheels] = stages
                return True, steps
        self._refused += 1
        return False, steps

    def design(self, entry: RankedDesign) -> Design:
        """Return the arrangement that met the condition or, with none to meet, the most even."""
        if self._where:
            return self._design_from(self._passed[entry.wheels])
        return self._design_from(self._wheels.best_arrangement(*self._driving_and_driven(entry)))

    def explain_limit(self) -> str:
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

    def no_results_error(self) -> GearlabError:
        """Return the error for a search that ended with no design."""
        if not self._refused:
            return no_design_error(self._wheels)
        return GearlabError(
            f"where= ruled out every design of {words.counted(self._wheels.stages, 'stage')} from"
            " these wheels. Loosen it, or add other sizes. It must return True for a design to keep."
        )

    def _driving_and_driven(self, entry: RankedDesign) -> tuple[tuple[int, ...], tuple[int, ...]]:
        return entry.wheels[: self._wheels.stages], entry.wheels[self._wheels.stages :]

    def _design_from(self, stages: Stages) -> Design:
        idler = self._wheels.idler(stages) if self._needs_idler else None
        return Design(stages, self._goal, idler, self._wheels.coaxial, self._module)
