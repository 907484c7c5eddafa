"""The turns that a member makes, while a rim or a rack goes some distance."""

from collections.abc import Iterable, Iterator
from fractions import Fraction
from typing import Self

from gearlab.classroom.answers import answer_format, mistakes
from gearlab.classroom.answers.answer_format import AnswerFormat
from gearlab.classroom.answers.intervals import Calculation, Interval
from gearlab.classroom.answers.mistakes import WrongAnswer
from gearlab.classroom.asks.solved import SolvedAsk
from gearlab.classroom.asks.unit_mistakes import travel_mistakes
from gearlab.classroom.scenario import factors, rounded_steps
from gearlab.classroom.scenario.amounts import format_stated
from gearlab.classroom.scenario.arguments import QuestionArguments
from gearlab.classroom.scenario.factors import Factors
from gearlab.classroom.scenario.member_names import the, with_verb
from gearlab.classroom.scenario.phrases import rim_phrase
from gearlab.classroom.scenario.scenario import Scenario
from gearlab.classroom.scenario.speed_working import (
    amount_term,
    describe_route,
    size_product,
    travel_clause,
)
from gearlab.classroom.scenario.stages import fixed_stages
from gearlab.classroom.scenario.working_step import WorkingStep
from gearlab.common import units, words
from gearlab.common.errors import GearlabError
from gearlab.common.formula import Over, Word, product
from gearlab.common.quantities import Quantity
from gearlab.common.units import Unit
from gearlab.model.speeds.messages import no_size_error


class Turns(SolvedAsk):
    """The turns of a member, which is the driver by default, for a distance at the target's rim."""

    name = "turns"
    unit_kinds = ("angle",)

    @classmethod
    def _for_member(cls, scenario: Scenario, arguments: QuestionArguments) -> Self:
        if arguments.distance is None:
            raise GearlabError('ask="turns" needs the distance, as in distance="200 mm".')
        of = scenario.train.driver if arguments.of is None else arguments.of
        return cls(scenario, scenario.mechanism.find_member(of, "of"))

    def _usual_unit(self) -> Unit:
        return units.named("turns")

    @property
    def _rim(self) -> str:
        return self.scenario.train.target

    @property
    def _distance(self) -> Quantity:
        assert self.scenario.distance
        return self.scenario.distance

    def _check(self) -> None:
        scenario = self.scenario
        if self._rim not in scenario.mechanism.travels:
            raise no_size_error(scenario.mechanism, self._rim, "distance to go", "another target")
        self._check_speed(is_given=False, must_turn=True)
        if not scenario.motion.speeds.get(self._rim):
            raise GearlabError(f"This question has no answer, since nothing turns {self._rim}.")

    @property
    def _turns_of_rim(self) -> Fraction:
        return self._distance.size / self.scenario.mechanism.travels[self._rim].metres

    @property
    def _ratio_to_rim(self) -> Fraction:
        speeds = self.scenario.motion.speeds
        return abs(speeds[self.of] / speeds[self._rim])

    def _value(self) -> Fraction:
        assert self.unit
        return self._turns_of_rim * self._ratio_to_rim / self.unit.size

    @property
    def answer_format(self) -> AnswerFormat:
        return answer_format.size_format(self.unit, sign="none")

    @property
    def methods(self) -> list[Factors]:
        ratio = factors.ratio(self.scenario, self._rim, self.of)
        return [factors.inverse(factors.travel(self._rim)) + ratio]

    @property
    def calculations(self) -> list[Calculation]:
        assert self.unit
        distance = self._distance
        steps = Calculation([Interval.of(distance.number)], conversions=[distance.unit.size])
        steps /= rounded_steps.travel(self.scenario, self._rim)
        steps *= rounded_steps.stage_ratios(self.scenario, self._rim, self.of)
        return [steps.converted(1 / self.unit.size)]

    def _wrong_answers(self) -> Iterator[WrongAnswer]:
        assert self.unit
        yield from self._wrong_ratios(self._rim, self.of, power=1)
        for mistake, factor in travel_mistakes(self.scenario, self._rim):
            yield from self._scaled_answers(mistake, 1 / factor)
        length = self.scenario.mechanism.travels[self._rim].length
        unconverted = length.unit.size / self._distance.unit.size
        yield from self._scaled_answers(mistakes.UNIT, unconverted, self.unit.size)

    @property
    def heading(self) -> str:
        return "Turns"

    @property
    def _own_rim(self) -> list[str]:
        return [self._rim]

    @property
    def keys_in_request(self) -> tuple[str, ...]:
        return ("distance",)

    def request(self) -> Iterable[str]:
        moves = f"{rim_phrase(self.scenario, self._rim)} moves {format_stated(self._distance)}"
        if self.unit == self._usual_unit():
            return [f"find how many turns {with_verb(self.of, 'makes')} while {moves}."]
        return [f"find how far {with_verb(self.of, 'turns')} while {moves}{self._in_unit}."]

    def _confirmation(self) -> str:
        return f"{with_verb(self.of, 'turns')} through {self.full_answer}."

    @property
    def advice(self) -> str:
        rim = rim_phrase(self.scenario, self._rim)
        back = "" if self._ratio_to_rim == 1 else f" Then work back to {the(self.of)}."
        return f"Find how far {rim} goes in one turn, and divide the distance by that.{back}"

    def _steps(self) -> Iterator[WorkingStep]:
        scenario = self.scenario
        yield WorkingStep(f"{travel_clause(scenario, self._rim)}.")
        each_turn = Quantity.of(scenario.mechanism.travels[self._rim].metres, self._distance.unit)
        turns = Word(words.decimal(self._turns_of_rim))
        yield WorkingStep(
            f"the turns of {the(self._rim)} are the distance divided by that.",
            [Over(amount_term(self._distance), amount_term(each_turn)), "=", turns],
        )
        result = Word(words.decimal(self._turns_of_rim * self._ratio_to_rim))
        if route := fixed_stages(scenario, self._rim, self.of):
            formula = [*product(turns, size_product(scenario, route)), "=", result]
            yield WorkingStep(f"go back {describe_route(route)}.", formula)
        elif self._ratio_to_rim != 1:
            said = f"multiply by the turns of {the(self.of)} for one of {the(self._rim)}."
            yield WorkingStep(said, [*product(turns, self._ratio_to_rim), "=", result])
        if self.unit != self._usual_unit():
            yield WorkingStep(f"that is {self.full_answer}.")
