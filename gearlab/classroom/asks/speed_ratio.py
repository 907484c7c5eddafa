"""A member's speed over the driver's, with its sign."""

from collections.abc import Iterable, Iterator
from fractions import Fraction
from typing import ClassVar

from gearlab.classroom.answers import answer_format
from gearlab.classroom.answers.answer_format import AnswerFormat
from gearlab.classroom.answers.intervals import Calculation
from gearlab.classroom.answers.mistakes import WrongAnswer
from gearlab.classroom.asks.solved import STAGE_BY_STAGE, SolvedAsk
from gearlab.classroom.scenario import rounded_steps
from gearlab.classroom.scenario.ratio import QuestionRatio
from gearlab.classroom.scenario.speed_working import describe_route, equation_steps, size_product
from gearlab.classroom.scenario.stages import fixed_stages
from gearlab.classroom.scenario.working_step import WorkingStep
from gearlab.common import words
from gearlab.common.formula import Word


class SpeedRatio(SolvedAsk):
    """The speed ratio or, with a convention, the gear ratio."""

    name = "speed_ratio"
    is_of_an_output = True
    is_reduction: ClassVar[bool] = False

    @property
    def ratio(self) -> QuestionRatio:
        return self.scenario.ratio(self.of, self.is_reduction)

    def _check(self) -> None:
        self._check_speed(is_given=self.of == self.scenario.train.driver, must_turn=True)

    def _value(self) -> Fraction:
        return self.ratio.value

    @property
    def answer_format(self) -> AnswerFormat:
        if self.ratio.convention:
            return answer_format.GEAR_RATIO
        return answer_format.SIGNED_RATIO if self.ratio.has_a_sign else answer_format.UNSIGNED_RATIO

    @property
    def calculations(self) -> list[Calculation]:
        steps = rounded_steps.stage_ratios(self.scenario, self.scenario.train.driver, self.of)
        return [Calculation() / steps if self.ratio.is_reduction else steps]

    def _wrong_answers(self) -> Iterable[WrongAnswer]:
        power = -1 if self.ratio.is_reduction else 1
        return self._wrong_ratios(self.scenario.train.driver, self.of, power)

    @property
    def _ratio_name(self) -> str:
        return self.ratio.label

    @property
    def heading(self) -> str:
        return words.capitalised(self._ratio_name)

    def _request(self) -> Iterable[str]:
        return [f"find the {self.ratio.label}. {self.ratio.definition('It')}"]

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
        route = fixed_stages(scenario, scenario.train.driver, self.of)
        if not route:
            yield from equation_steps(scenario, self.of)
            yield WorkingStep(ratio.definition(), [Word(ratio.label), "=", ratio.value])
            return
        order = "driven over driver" if ratio.is_reduction else "driver over driven"
        sizes = size_product(scenario, route, ratio.is_reduction)
        yield WorkingStep(
            f"go {describe_route(route)}. Each stage is {order}.", [*sizes, "=", abs(ratio.value)]
        )
        if ratio.has_a_sign:
            ways = "the same way" if ratio.value > 0 else "opposite ways"
            yield WorkingStep(f"the two ends turn {ways}, so the {ratio.label} is {ratio.written}.")
