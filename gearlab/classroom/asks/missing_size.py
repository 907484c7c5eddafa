"""The base of the asks for a member's size, which the question hides."""

from abc import abstractmethod
from collections.abc import Iterable, Iterator
from dataclasses import replace
from fractions import Fraction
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
        scenario, motion = self.scenario, self.scenario.motion
        if scenario.implied or not motion.speeds.keys() >= {motion.driver, motion.target}:
            return self
        if scenario.inputs:
            ends = [end for end in (motion.target, motion.driver) if end not in scenario.given]
            speeds = [FrozenDict({end: scenario.speed_unit}) for end in ends]
            options = [replace(scenario, implied=each) for each in speeds]
        else:
            options = [replace(scenario, states_ratio=True)] if motion.speeds[motion.target] else []
        useful = (each for each in options if hidden_size.clue_of(each) is not None)
        return replace(self, scenario=next(useful, scenario))

    def _check(self) -> None:
        scenario, what = self.scenario, f"the {self.size_called} of {self.of}"
        clue = hidden_size.clue_of(scenario)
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
        clue = hidden_size.clue_of(self.scenario)
        if clue is None:
            return
        start, end = hidden_size.ends(self.scenario, clue)
        sizes, readings = [], []
        for size, sample in hidden_size.samples(self.scenario, clue)[:3]:
            true = abs(hidden_size.reading(sample, clue))
            found = ratio_mistakes(sample, start, end, self._upside_down, bool(self.ratio))
            sizes.append(size)
            readings.append([WrongAnswer(mistake, true * factor) for mistake, factor in found])
        wanted = abs(hidden_size.reading(self.scenario, clue))
        for alike in zip(*readings, strict=False):
            points = [(size, each.size) for size, each in zip(sizes, alike, strict=True)]
            mistaken = hidden_size.size_for(wanted, points)
            if mistaken and len({each.mistake for each in alike}) == 1:
                yield WrongAnswer(alike[0].mistake, mistaken * self.value / sizes[0])

    def _request(self) -> Iterator[str]:
        if ratio := self.ratio:
            yield f"the {ratio.called} is {ratio.written}. {ratio.definition('It')}"
        yield f"find the {self._wanted} {the(self.of)}{self._in_unit}."

    @property
    @abstractmethod
    def _wanted(self) -> str:
        """What stands between "find the" and the member."""

    @property
    def advice(self) -> str:
        return (
            "Use a letter for the missing number, write down what it must give, and solve for it."
        )

    def _caption(self, note: str) -> str:
        """The picture's own note could name the hidden size."""
        return f"Do not measure {the(self.of)} from the picture."

    @property
    def _found(self) -> Term:
        return term(amount_of(self.value, self.unit))

    def _steps(self) -> Iterable[WorkingStep]:
        scenario, clue = self.scenario, hidden_size.clue_of(self.scenario)
        assert clue is not None
        start, end = hidden_size.ends(scenario, clue)
        rims = {m: speed for m, speed in scenario.stated_speeds().items() if is_linear(speed)}
        route = fixed_stages(scenario, start, end)
        own = [stage for stage in route if self.of in (stage.members[0], stage.members[-1])]
        if len(own) == 1 and not rims:
            return self._rearranged(route, start, end, drives=own[0].members[0] == self.of)
        first = (at_the_rim(scenario, member, speed) for member, speed in rims.items())
        return [*first, *by_laws(scenario, end, self._found)]

    def _rearranged(
        self, route: list[DriveStage], start: str, end: str, drives: bool
    ) -> Iterator[WorkingStep]:
        """Yield the equation of a drive on fixed axles, and then solve that."""
        scenario, unknown = self.scenario, size_term(self.scenario, self.of)
        ratio = abs(scenario.motion.speeds[end] / scenario.motion.speeds[start])
        inverted = bool(self.ratio and self.ratio.is_reduction)
        wanted: Term = Over(term(scenario.turning(end)), term(scenario.turning(start)))
        if self.ratio:
            wanted = 1 / ratio if inverted else ratio
        order = "driven over driver" if inverted else "driver over driven"
        sizes = sizes_multiplied(scenario, route, inverted)
        yield WorkingStep(f"go {described(route)}. Each stage is {order}.", [*sizes, "=", wanted])
        sides = [[size_term(scenario, stage.members[at]) for stage in route] for at in (0, -1)]
        near, far = sides if drives else sides[::-1]
        top, bottom = Fraction(ratio if drives else 1 / ratio).as_integer_ratio()
        above, below = _times(top, far), _times(bottom, [each for each in near if each != unknown])
        solved = above if below == [1] else Over(above, below)
        yield WorkingStep("rearrange.", [unknown, "=", solved, "=", self._found])


def _times(number: int, terms: list[Term]) -> list[Term]:
    return product(*terms) if number == 1 and terms else product(number, *terms)
