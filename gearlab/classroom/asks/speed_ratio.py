"""A member's speed over the driver's, with its sign."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from fractions import Fraction
from typing import Any, ClassVar, Self

from gearlab.classroom.answers import answer_format
from gearlab.classroom.answers.answer_format import AnswerFormat
from gearlab.classroom.answers.intervals import Calculation
from gearlab.classroom.answers.mistakes import WrongAnswer
from gearlab.classroom.answers.tokens import TokenContext
from gearlab.classroom.asks.solved import STAGE_BY_STAGE, SolvedAsk
from gearlab.classroom.scenario import factors, rounded_steps
from gearlab.classroom.scenario.arguments import QuestionArguments
from gearlab.classroom.scenario.factors import Factors
from gearlab.classroom.scenario.member_names import the
from gearlab.classroom.scenario.ratio import QuestionRatio
from gearlab.classroom.scenario.scenario import Scenario
from gearlab.classroom.scenario.speed_working import (
    amount_term,
    describe_route,
    equation_steps,
    size_product,
)
from gearlab.classroom.scenario.stages import fixed_stages
from gearlab.classroom.scenario.working_step import WorkingStep
from gearlab.common import checks, words
from gearlab.common.errors import GearlabError
from gearlab.common.formula import Over, Term, Word
from gearlab.common.numbers import sign


@dataclass(frozen=True)
class SpeedRatio(SolvedAsk):
    """The speed ratio or, with a convention, the gear ratio."""

    start: str = ""  # The member that it is measured from.

    name = "speed_ratio"
    is_of_an_output = True
    is_reduction: ClassVar[bool] = False

    @classmethod
    def _for_member(cls, scenario: Scenario, arguments: QuestionArguments) -> Self:
        train = scenario.train
        of = train.target if arguments.of is None else arguments.of
        names = (train.driver, of)
        if isinstance(of, tuple | list):
            names = checks.fixed_tuple(of, "of", "a member that drives", "one that is driven")
        start, end = (scenario.mechanism.find_member(name, "of") for name in names)
        return cls(scenario, end, start=start)

    def arguments(self) -> dict[str, Any]:
        of = self.of if self._is_from_the_driver else [self.start, self.of]
        return super().arguments() | {"of": of}

    @property
    def _is_from_the_driver(self) -> bool:
        return self.start == self.scenario.train.driver

    @property
    def is_between_the_ends(self) -> bool:
        """Whether it is the ratio of the whole train."""
        return self._is_from_the_driver and self.of == self.scenario.train.target

    @property
    def ratio(self) -> QuestionRatio:
        return self.scenario.ratio(self.of, self.is_reduction, self.start)

    def _check(self) -> None:
        is_stated = self.scenario.states_ratio and self.is_between_the_ends
        self._check_speed(is_given=self.of == self.start or is_stated, must_turn=True)
        if not self._is_from_the_driver and not self.scenario.motion.speeds.get(self.start):
            raise GearlabError(
                f"This question has no answer, since nothing turns {self.start}. Choose another of=."
            )

    @property
    def context(self) -> TokenContext:
        if self._is_from_the_driver:
            return super().context
        way = sign(self.scenario.motion.speeds[self.start])
        return super().context._replace(driver=self.start, driver_direction=way)

    @property
    def comparison(self) -> int:
        if self._is_from_the_driver:
            return super().comparison
        speeds = self.scenario.motion.speeds
        return sign(abs(speeds[self.of]) - abs(speeds[self.start]))

    @property
    def methods(self) -> list[Factors]:
        scenario = self.scenario
        ways = [factors.ratio(scenario, self.start, self.of)]
        if scenario.states_ratio:  # It is also what the other stages leave of the stated ratio.
            whole = factors.ratio(scenario, scenario.train.driver, scenario.train.target)
            ways.append(factors.cancelled(ways[0] + factors.inverse(whole)))
        return list(map(factors.inverse, ways)) if self.ratio.is_reduction else ways

    def _value(self) -> Fraction:
        return self.ratio.value

    @property
    def answer_format(self) -> AnswerFormat:
        if self.ratio.convention:
            return answer_format.GEAR_RATIO
        return answer_format.SIGNED_RATIO if self.ratio.has_a_sign else answer_format.UNSIGNED_RATIO

    @property
    def calculations(self) -> list[Calculation]:
        steps = rounded_steps.stage_ratios(self.scenario, self.start, self.of)
        return [Calculation() / steps if self.ratio.is_reduction else steps]

    def _wrong_answers(self) -> Iterable[WrongAnswer]:
        power = -1 if self.ratio.is_reduction else 1
        return self._wrong_ratios(self.start, self.of, power)

    @property
    def _ratio_name(self) -> str:
        return self.ratio.label

    @property
    def heading(self) -> str:
        return words.capitalised(self._ratio_name)

    def request(self) -> Iterable[str]:
        is_plain = self.is_between_the_ends or not self.ratio.convention
        ends = "" if is_plain else f" from {the(self.start)} to {the(self.of)}"
        return [f"find the {self.ratio.label}{ends}. {self.ratio.way_up()}"]

    def _confirmation(self) -> str:
        return f"the {self.ratio.label} is {self.ratio.written}."

    @property
    def sign_advice(self) -> str:
        has_a_sign = self.ratio.has_a_sign
        rule = "is negative if the ends turn opposite ways" if has_a_sign else "has no sign"
        return (
            "The size is right, but the sign or the direction is wrong."
            f" A {self._ratio_name} {rule}."
        )

    @property
    def advice(self) -> str:
        usual = f"{STAGE_BY_STAGE} their ratios multiply. {self.ratio.definition()}"
        return self._carrier_advice or usual

    def _steps(self) -> Iterator[WorkingStep]:
        scenario = self.scenario
        ratio = self.ratio
        if scenario.stated_speeds().keys() >= {self.start, self.of}:
            ends = (self.start, self.of) if ratio.is_reduction else (self.of, self.start)
            top, bottom = (amount_term(scenario.angular_speed(end)) for end in ends)
            yield WorkingStep("both speeds are given.", [Over(top, bottom), "=", abs(ratio.value)])
            if not ratio.has_a_sign:
                return
        route = fixed_stages(scenario, self.start, self.of)
        if not route:
            yield from equation_steps(scenario, self.of)
            yield WorkingStep(ratio.definition(), [Word(ratio.label), "=", ratio.value])
            return
        order = "driven over driver" if ratio.is_reduction else "driver over driven"
        sizes = size_product(scenario, route, ratio.is_reduction)
        formula: list[Term] = [*sizes, "=", abs(ratio.value)]
        yield WorkingStep(f"go {describe_route(route)}. Each stage is {order}.", formula)
        if ratio.has_a_sign:
            ways = "the same way" if ratio.value > 0 else "opposite ways"
            yield WorkingStep(f"the two ends turn {ways}, so the {ratio.label} is {ratio.written}.")
