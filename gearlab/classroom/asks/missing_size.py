"""The base of the asks for a member's size, which the question hides."""

from abc import abstractmethod
from collections.abc import Iterable, Iterator
from dataclasses import replace
from fractions import Fraction
from functools import cached_property
from typing import ClassVar, Self

from gearlab.classroom.answers.mistakes import WrongAnswer
from gearlab.classroom.asks.solved import SolvedAsk
from gearlab.classroom.scenario import factors, hidden_size
from gearlab.classroom.scenario.amounts import amount_of, format_stated, is_linear
from gearlab.classroom.scenario.arguments import QuestionArguments
from gearlab.classroom.scenario.factors import Factors
from gearlab.classroom.scenario.member_names import the
from gearlab.classroom.scenario.ratio import QuestionRatio
from gearlab.classroom.scenario.ratio_mistakes import ratio_mistakes
from gearlab.classroom.scenario.scenario import Scenario
from gearlab.classroom.scenario.speed_working import (
    amount_term,
    describe_route,
    equation_steps,
    rim_speed_step,
    size_product,
    size_term,
)
from gearlab.classroom.scenario.stages import DriveStage, fixed_stages
from gearlab.classroom.scenario.working_step import WorkingStep
from gearlab.common.errors import GearlabError
from gearlab.common.formula import Over, Term, product
from gearlab.common.frozen import FrozenDict


class MissingSize(SolvedAsk):
    """A size that follows from a clue: the train's ratio, or a speed that is stated."""

    hides_its_member = True
    size_noun: ClassVar[str]

    @classmethod
    def _for_member(cls, scenario: Scenario, arguments: QuestionArguments) -> Self:
        ask = super()._for_member(scenario, arguments)
        ask._check_member()
        return ask

    @abstractmethod
    def _check_member(self) -> None:
        """Refuse a member that has no such size."""

    def scenarios_with_a_clue(self, may_state_ratio: bool) -> list[Scenario]:
        """Return each way of also stating what fixes the size: the speed of an end, and then the ratio.

        If speeds are given, the ratio is among them only if it `may_state_ratio`.
        """
        scenario = self.scenario
        motion = scenario.motion
        if scenario.implied or not motion.speeds.keys() >= {motion.driver, motion.target}:
            return []
        options = []
        if scenario.inputs:
            ends = [end for end in (motion.target, motion.driver) if end not in scenario.given]
            speeds = [FrozenDict({end: scenario.speed_unit}) for end in ends]
            options += [replace(scenario, implied=each) for each in speeds]
        turns = motion.speeds[motion.driver] and motion.speeds[motion.target]
        if turns and (may_state_ratio or not scenario.inputs):
            options.append(replace(scenario, states_ratio=True))
        return [option for option in options if hidden_size.find_clue(option) is not None]

    @cached_property
    def _clue(self) -> str | None:
        """The statement that fixes the size, if any does. Finding it solves the train several times."""
        return hidden_size.find_clue(self.scenario)

    def _stages_sized_by_it(self, route: list[DriveStage]) -> list[DriveStage]:
        """Return the stages that have the member at one end, where its size does not cancel."""
        return [stage for stage in route if self.of in (stage.members[0], stage.members[-1])]

    def _check(self) -> None:
        scenario = self.scenario
        what = f"the {self.size_noun} of {self.of}"
        clue = self._clue
        if clue is None:
            if hidden_size.equal_span_meshes(scenario):
                return
            raise GearlabError(
                f"This question has more than one answer, since nothing that it states depends on {what}."
                f" Hide another with of=, or put in given= both the driver's speed and that of {self.of}."
            )
        if rival := hidden_size.other_solution(scenario, clue):
            raise GearlabError(
                f"This question has more than one answer: {what} could be {format_stated(rival)} too."
                " Put two speeds in given=, with their directions."
            )
        if hidden_size.is_lost_in_rounding(scenario, clue):
            raise GearlabError(
                f"Once it is rounded, the speed of {clue} does not fix {what}. Choose other given speeds."
            )

    @property
    def ratio(self) -> QuestionRatio | None:
        scenario = self.scenario
        return scenario.ratio(scenario.train.target) if scenario.states_ratio else None

    @property
    def methods(self) -> list[Factors]:
        if self._clue is None:
            return []
        start, end = hidden_size.clue_ends(self.scenario, self._clue)
        own = self._stages_sized_by_it(fixed_stages(self.scenario, start, end))
        if len(own) != 1:
            return []
        ratio = factors.ratio(self.scenario, start, end)
        return [ratio if own[0].members[0] == self.of else factors.inverse(ratio)]

    def _wrong_answers(self) -> Iterator[WrongAnswer]:
        """Yield the size at which each mistaken calculation would give what the question states."""
        clue = self._clue
        if clue is None:
            return
        start, end = hidden_size.clue_ends(self.scenario, clue)
        sizes = []
        wrong_by_size = []  # What each mistake makes of the clue, at each of those sizes.
        for size, sample in hidden_size.samples(self.scenario, clue)[:3]:
            true = abs(hidden_size.clue_value(sample, clue))
            found = ratio_mistakes(sample, start, end, self._upside_down_mistake, bool(self.ratio))
            sizes.append(size)
            wrong_by_size.append([WrongAnswer(mistake, true * factor) for mistake, factor in found])
        stated = abs(hidden_size.clue_value(self.scenario, clue))
        for at_each_size in zip(*wrong_by_size, strict=False):
            points = [(size, each.size) for size, each in zip(sizes, at_each_size, strict=True)]
            wrong_size = hidden_size.size_for(stated, points)
            is_one_mistake = len({each.mistake for each in at_each_size}) == 1
            if wrong_size and is_one_mistake:
                yield WrongAnswer(at_each_size[0].mistake, wrong_size * self.value / sizes[0])

    @property
    def keys_in_request(self) -> tuple[str, ...]:
        return ("ratio",)

    def request(self) -> Iterator[str]:
        if ratio := self.ratio:
            yield f"the {ratio.label} is {ratio.written}. {ratio.way_up()}"
        yield f"find the {self._size_phrase} {the(self.of)}{self._in_unit}."

    @property
    @abstractmethod
    def _size_phrase(self) -> str:
        """The words between "find the" and the member, such as "diameter of"."""

    @property
    def advice(self) -> str:
        return (
            "Use a letter for the missing number, write down what it must give, and solve for it."
        )

    @property
    def _answer_term(self) -> Term:
        return amount_term(amount_of(self.value, self.unit))

    def _steps(self) -> Iterable[WorkingStep]:
        scenario = self.scenario
        assert self._clue is not None
        start, end = hidden_size.clue_ends(scenario, self._clue)
        rims = {m: speed for m, speed in scenario.stated_speeds().items() if is_linear(speed)}
        route = fixed_stages(scenario, start, end)
        own = self._stages_sized_by_it(route)
        if len(own) == 1 and not rims:
            return self._rearranging_steps(route, start, end, drives=own[0].members[0] == self.of)
        first = (rim_speed_step(scenario, member, speed) for member, speed in rims.items())
        return [*first, *equation_steps(scenario, end, self._answer_term)]

    def _rearranging_steps(
        self, route: list[DriveStage], start: str, end: str, drives: bool
    ) -> Iterator[WorkingStep]:
        """Yield the equation of a drive on fixed axles, and then solve that."""
        scenario = self.scenario
        unknown = size_term(scenario, self.of)
        ratio = abs(scenario.motion.speeds[end] / scenario.motion.speeds[start])
        inverted = bool(self.ratio and self.ratio.is_reduction)
        wanted: Term = Over(
            amount_term(scenario.angular_speed(end)), amount_term(scenario.angular_speed(start))
        )
        if self.ratio:
            wanted = 1 / ratio if inverted else ratio
        order = "driven over driver" if inverted else "driver over driven"
        sizes = size_product(scenario, route, inverted)
        yield WorkingStep(
            f"go {describe_route(route)}. Each stage is {order}.", [*sizes, "=", wanted]
        )
        drivers = [size_term(scenario, stage.members[0]) for stage in route]
        driven = [size_term(scenario, stage.members[-1]) for stage in route]
        own_side, other_side = (drivers, driven) if drives else (driven, drivers)
        top, bottom = Fraction(ratio if drives else 1 / ratio).as_integer_ratio()
        above = _times(top, other_side)
        below = _times(bottom, [each for each in own_side if each != unknown])
        solved = above if below == [1] else Over(above, below)
        yield WorkingStep("rearrange.", [unknown, "=", solved, "=", self._answer_term])


def _times(number: int, terms: list[Term]) -> list[Term]:
    return product(*terms) if number == 1 and terms else product(number, *terms)
