"""The base of the asks for a member's size, which the question hides."""

from abc import abstractmethod
from collections.abc import Iterable, Iterator
from dataclasses import replace
from fractions import Fraction
from functools import cached_property
from typing import ClassVar, Self

from gearlab.classroom.answers.mistakes import WrongAnswer
from gearlab.classroom.asks.ask import Arguments
from gearlab.classroom.asks.solved import SolvedAsk
from gearlab.classroom.scenario import hidden_size
from gearlab.classroom.scenario.amounts import amount_of, is_linear, written
from gearlab.classroom.scenario.naming import the
from gearlab.classroom.scenario.ratio import QuestionRatio
from gearlab.classroom.scenario.ratio_mistakes import ratio_mistakes
from gearlab.classroom.scenario.scenario import Scenario
from gearlab.classroom.scenario.speed_working import (
    at_the_rim,
    by_laws,
    described,
    size_term,
    sizes_multiplied,
    term,
)
from gearlab.classroom.scenario.stages import DriveStage, fixed_stages
from gearlab.classroom.scenario.working import WorkingStep
from gearlab.common.errors import GearlabError
from gearlab.common.formula import Over, Term, product
from gearlab.common.frozen import FrozenDict


class MissingSize(SolvedAsk):
    """A size that follows from a clue: the train's ratio, or a speed that is stated."""

    size_called: ClassVar[str]

    @classmethod
    def _about(cls, scenario: Scenario, arguments: Arguments) -> Self:
        ask = super()._about(scenario, arguments)
        ask._check_member()
        return replace(ask, scenario=replace(scenario, hidden=ask.of))

    @abstractmethod
    def _check_member(self) -> None:
        """Refuse a member that has no such size."""

    def _completed(self) -> Self:
        """Return it with the ratio or the speed of an end stated, if that fixes the size."""
        scenario = self.scenario
        motion = scenario.motion
        if scenario.implied or not motion.speeds.keys() >= {motion.driver, motion.target}:
            return self
        if scenario.inputs:
            ends = [end for end in (motion.target, motion.driver) if end not in scenario.given]
            speeds = [FrozenDict({end: scenario.speed_unit}) for end in ends]
            options = [replace(scenario, implied=each) for each in speeds]
        else:
            options = [replace(scenario, states_ratio=True)] if motion.speeds[motion.target] else []
        for option in options:
            if hidden_size.clue_of(option) is not None:
                return replace(self, scenario=option)
        return self

    @cached_property
    def _clue(self) -> str | None:
        """The statement that fixes the size, if any does. Finding it solves the train several times."""
        return hidden_size.clue_of(self.scenario)

    def _stages_sized_by_it(self, route: list[DriveStage]) -> list[DriveStage]:
        """Return the stages that have the member at one end, where its size does not cancel."""
        return [stage for stage in route if self.of in (stage.members[0], stage.members[-1])]

    def _check(self) -> None:
        scenario = self.scenario
        what = f"the {self.size_called} of {self.of}"
        clue = self._clue
        if clue is None:
            if hidden_size.matched(scenario):
                return
            raise GearlabError(
                f"This question has more than one answer, since nothing that it states depends on {what}."
                f" Hide another with of=, or put in given= both the driver's speed and that of {self.of}."
            )
        if rival := hidden_size.rival(scenario, clue):
            raise GearlabError(
                f"This question has more than one answer: {what} could be {written(rival)} too."
                " Put two speeds in given=, with their directions."
            )
        if hidden_size.is_blurred(scenario, clue):
            raise GearlabError(
                f"Once it is rounded, the speed of {clue} does not fix {what}. Choose other given speeds."
            )

    @property
    def ratio(self) -> QuestionRatio | None:
        scenario = self.scenario
        return scenario.ratio(scenario.train.target) if scenario.states_ratio else None

    def _wrong_answers(self) -> Iterator[WrongAnswer]:
        """Yield the size at which each mistaken calculation would give what the question states."""
        clue = self._clue
        if clue is None:
            return
        start, end = hidden_size.ends(self.scenario, clue)
        sizes = []
        wrong_by_size = []  # What each mistake makes of the clue, at each of those sizes.
        for size, sample in hidden_size.samples(self.scenario, clue)[:3]:
            true = abs(hidden_size.reading(sample, clue))
            found = ratio_mistakes(sample, start, end, self._upside_down, bool(self.ratio))
            sizes.append(size)
            wrong_by_size.append([WrongAnswer(mistake, true * factor) for mistake, factor in found])
        stated = abs(hidden_size.reading(self.scenario, clue))
        for at_each_size in zip(*wrong_by_size, strict=False):
            points = [(size, each.size) for size, each in zip(sizes, at_each_size, strict=True)]
            wrong_size = hidden_size.size_for(stated, points)
            is_one_mistake = len({each.mistake for each in at_each_size}) == 1
            if wrong_size and is_one_mistake:
                yield WrongAnswer(at_each_size[0].mistake, wrong_size * self.value / sizes[0])

    def _request(self) -> Iterator[str]:
        if ratio := self.ratio:
            yield f"the {ratio.called} is {ratio.written}. {ratio.definition('It')}"
        yield f"find the {self._wanted} {the(self.of)}{self._in_unit}."

    @property
    @abstractmethod
    def _wanted(self) -> str:
        """The words between "find the" and the member, such as "diameter of"."""

    @property
    def advice(self) -> str:
        return (
            "Use a letter for the missing number, write down what it must give, and solve for it."
        )

    def _caption(self, note: str) -> str:
        """Return a warning in place of the picture's own note, which could name the hidden size."""
        return f"Do not measure {the(self.of)} from the picture."

    @property
    def _found(self) -> Term:
        return term(amount_of(self.value, self.unit))

    def _steps(self) -> Iterable[WorkingStep]:
        scenario = self.scenario
        assert self._clue is not None
        start, end = hidden_size.ends(scenario, self._clue)
        rims = {m: speed for m, speed in scenario.stated_speeds().items() if is_linear(speed)}
        route = fixed_stages(scenario, start, end)
        own = self._stages_sized_by_it(route)
        if len(own) == 1 and not rims:
            return self._rearranged(route, start, end, drives=own[0].members[0] == self.of)
        first = (at_the_rim(scenario, member, speed) for member, speed in rims.items())
        return [*first, *by_laws(scenario, end, self._found)]

    def _rearranged(
        self, route: list[DriveStage], start: str, end: str, drives: bool
    ) -> Iterator[WorkingStep]:
        """Yield the equation of a drive on fixed axles, and then solve that."""
        scenario = self.scenario
        unknown = size_term(scenario, self.of)
        ratio = abs(scenario.motion.speeds[end] / scenario.motion.speeds[start])
        inverted = bool(self.ratio and self.ratio.is_reduction)
        wanted: Term = Over(term(scenario.turning(end)), term(scenario.turning(start)))
        if self.ratio:
            wanted = 1 / ratio if inverted else ratio
        order = "driven over driver" if inverted else "driver over driven"
        sizes = sizes_multiplied(scenario, route, inverted)
        yield WorkingStep(f"go {described(route)}. Each stage is {order}.", [*sizes, "=", wanted])
        drivers = [size_term(scenario, stage.members[0]) for stage in route]
        driven = [size_term(scenario, stage.members[-1]) for stage in route]
        own_side, other_side = (drivers, driven) if drives else (driven, drivers)
        top, bottom = Fraction(ratio if drives else 1 / ratio).as_integer_ratio()
        above = _times(top, other_side)
        below = _times(bottom, [each for each in own_side if each != unknown])
        solved = above if below == [1] else Over(above, below)
        yield WorkingStep("rearrange.", [unknown, "=", solved, "=", self._found])


def _times(number: int, terms: list[Term]) -> list[Term]:
    return product(*terms) if number == 1 and terms else product(number, *terms)
