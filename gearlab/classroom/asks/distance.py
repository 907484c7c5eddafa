"""The distance that a rim or a rack goes, for some turns."""

from collections.abc import Iterable, Iterator
from fractions import Fraction

from gearlab.classroom.answers import answer_format, mistakes
from gearlab.classroom.answers.answer_format import AnswerFormat
from gearlab.classroom.answers.intervals import Calculation
from gearlab.classroom.answers.mistakes import WrongAnswer
from gearlab.classroom.asks.solved import SolvedAsk
from gearlab.classroom.asks.unit_mistakes import travel_mistakes, wrong_unit_factors
from gearlab.classroom.scenario import factors, rounded_steps
from gearlab.classroom.scenario.amounts import format_result, unit_of
from gearlab.classroom.scenario.factors import Factors
from gearlab.classroom.scenario.member_names import the, with_verb
from gearlab.classroom.scenario.phrases import rim_phrase
from gearlab.classroom.scenario.speed_working import amount_term, speed_steps, travel_clause
from gearlab.classroom.scenario.working_step import WorkingStep
from gearlab.common.errors import GearlabError, quoted
from gearlab.common.formula import product
from gearlab.common.quantities import Quantity
from gearlab.common.units import Unit
from gearlab.model.speeds.messages import no_size_error


class Distance(SolvedAsk):
    """How far a member's rim goes, for the turns that are given or else for one of the driver."""

    name = "distance"
    unit_kinds = ("length",)
    is_of_an_output = True

    def _usual_unit(self) -> Unit:
        mechanism = self.scenario.mechanism
        if self.of not in mechanism.travels:
            raise no_size_error(mechanism, self.of, "distance to go", 'ask="speed" for its turns')
        return mechanism.travels[self.of].length.unit

    def _check(self) -> None:
        self._usual_unit()
        if any(map(unit_of, self.scenario.given.values())):
            example = f"given={{{quoted(self.scenario.source)}: 5}}"
            raise GearlabError(
                f"A distance is for a number of turns, and not a speed. Give it {example}, which a"
                " part may have for itself alone."
            )
        self._check_speed(is_given=False, must_turn=True)

    @property
    def _turns(self) -> Fraction:
        return abs(self.scenario.motion.speeds[self.of])

    def _value(self) -> Fraction:
        assert self.unit
        return self._turns * self.scenario.mechanism.travels[self.of].metres / self.unit.size

    @property
    def answer_format(self) -> AnswerFormat:
        return answer_format.size_format(self.unit, sign="none")

    @property
    def methods(self) -> list[Factors]:
        return [factors.speed(self.scenario, self.of) + factors.travel(self.of)]

    @property
    def calculations(self) -> list[Calculation]:
        assert self.unit
        turns = rounded_steps.turning_speed(self.scenario, self.of)
        steps = turns * rounded_steps.travel(self.scenario, self.of)
        return [steps.converted(1 / self.unit.size)]

    def _wrong_answers(self) -> Iterator[WrongAnswer]:
        scenario = self.scenario
        yield from self._wrong_ratios(scenario.source, self.of, power=1)
        for mistake, factor in travel_mistakes(scenario, self.of):
            yield from self._scaled_answers(mistake, factor)
        yield from self._scaled_answers(
            mistakes.UNIT, *wrong_unit_factors(scenario, self.unit, [self._usual_unit()])
        )

    @property
    def heading(self) -> str:
        return "Distance"

    @property
    def _own_rim(self) -> list[str]:
        return [self.of]

    def request(self) -> Iterable[str]:
        scenario = self.scenario
        turn = "" if scenario.inputs else f" for one turn of {the(scenario.source)}"
        return [f"find how far {rim_phrase(scenario, self.of)} moves{turn}{self._in_unit}."]

    def _confirmation(self) -> str:
        return f"{rim_phrase(self.scenario, self.of)} moves {self.full_answer}."

    @property
    def advice(self) -> str:
        return (
            f"Find how many turns {with_verb(self.of, 'makes')}, and then how far"
            f" {rim_phrase(self.scenario, self.of)} goes in each."
        )

    def _steps(self) -> Iterator[WorkingStep]:
        assert self.unit
        scenario = self.scenario
        yield from speed_steps(scenario, self.of)
        yield WorkingStep(f"{travel_clause(scenario, self.of)}.")
        each_turn = Quantity.of(scenario.mechanism.travels[self.of].metres, self.unit)
        if self._turns != 1:
            result = amount_term(Quantity(self.value, self.unit))
            formula = [*product(self._turns, amount_term(each_turn)), "=", result]
            yield WorkingStep("multiply that by the turns.", formula)
        elif self.unit != self._usual_unit():
            yield WorkingStep(f"that is {format_result(each_turn)}.")
