"""The speed at which a member turns, or its rim moves."""

from collections.abc import Iterator
from fractions import Fraction

from gearlab.classroom.answers import answer_format, mistakes
from gearlab.classroom.answers.answer_format import AnswerFormat
from gearlab.classroom.answers.intervals import Calculation
from gearlab.classroom.answers.mistakes import WrongAnswer
from gearlab.classroom.asks.solved import STAGE_BY_STAGE, SolvedAsk
from gearlab.classroom.asks.unit_mistakes import radius_mistake_factors, wrong_unit_factors
from gearlab.classroom.scenario import rounded_steps
from gearlab.classroom.scenario.amounts import Amount, format_result, is_linear, number_of, unit_of
from gearlab.classroom.scenario.member_names import the, with_verb
from gearlab.classroom.scenario.phrases import rim_phrase, speed_clause
from gearlab.classroom.scenario.scenario import members_measured_at_rims
from gearlab.classroom.scenario.speed_working import rim_speed_step, speed_steps
from gearlab.classroom.scenario.working_step import WorkingStep
from gearlab.common import units
from gearlab.common.errors import GearlabError, quoted
from gearlab.common.units import Unit
from gearlab.model.speeds.arguments import SPEED_DIMENSIONS

_RADIUS = mistakes.RADIUS._replace(
    advice="You have mixed up a radius and a diameter. In one turn a rim goes π × its diameter."
)


class Speed(SolvedAsk):
    """The size of a speed. If the given speeds have no unit, it is a count of turns."""

    name = "speed"
    unit_kinds = SPEED_DIMENSIONS
    is_of_an_output = True

    def _usual_unit(self) -> Unit | None:
        return self.scenario.speed_unit

    def _check(self) -> None:
        scenario = self.scenario
        if not scenario.inputs:
            raise GearlabError(
                f'A question on speed needs one, as in given={{{quoted(scenario.source)}: "30 rpm"}}.'
            )
        stated = scenario.stated_speeds()
        is_given = self.of in stated and unit_of(stated[self.of]) == self.unit
        self._check_speed(is_given, must_turn=False)

    @property
    def _speed(self) -> Amount:
        return self.scenario.speed(self.of, self.unit)

    def _value(self) -> Fraction:
        return abs(number_of(self._speed))

    @property
    def answer_format(self) -> AnswerFormat:
        return answer_format.size_format(self.unit, sign="optional")

    @property
    def calculations(self) -> list[Calculation]:
        steps = rounded_steps.turning_speed(self.scenario, self.of)
        if self._own_rim:
            steps *= rounded_steps.travel(self.scenario, self.of)
        return [steps.converted(1 / self.unit.size) if self.unit else steps]

    def _wrong_answers(self) -> Iterator[WrongAnswer]:
        scenario = self.scenario
        rims = [*members_measured_at_rims(scenario.given), *self._own_rim]
        lengths = (scenario.mechanism.travels[member].length.unit for member in rims)
        per_minute = [units.named(f"{length.name}/min") for length in lengths]
        yield from self._wrong_ratios(scenario.source, self.of, power=1)
        yield from self._scaled_answers(_RADIUS, *radius_mistake_factors(scenario, rims))
        yield from self._scaled_answers(
            mistakes.UNIT, *wrong_unit_factors(scenario, self.unit, per_minute)
        )

    @property
    def heading(self) -> str:
        return "Speed"

    @property
    def _moving_part(self) -> str:
        return rim_phrase(self.scenario, self.of) if self._own_rim else the(self.of)

    def _request(self) -> Iterator[str]:
        if self.unit:
            yield f"find the speed of {self._moving_part}{self._in_unit}."
        else:
            yield f"find how many turns {with_verb(self.of, 'makes')}."

    def _confirmation(self) -> str:
        if self.direction or not self.value:
            return f"{speed_clause(self.scenario, self.of, self._speed, format_result)}."
        # A pupil cannot know the direction, so it is left out.
        speed = format_result(self._speed)
        if not self.unit:
            return f"{self._moving_part} makes {speed} turns."
        return f"{self._moving_part} {'moves' if self._own_rim else 'turns'} at {speed}."

    @property
    def advice(self) -> str:
        usual = f"{STAGE_BY_STAGE} speed × size is the same on both sides of each."
        rim = f" Then find how far {self._moving_part} goes in one turn." if self._own_rim else ""
        return (self._carrier_advice or usual) + rim

    def _steps(self) -> Iterator[WorkingStep]:
        yield from speed_steps(self.scenario, self.of)
        turning = self.scenario.angular_speed(self.of)
        if is_linear(self._speed):
            yield rim_speed_step(self.scenario, self.of, self._speed)
        elif self._speed != turning:
            yield WorkingStep(f"{format_result(turning)} is {format_result(self._speed)}.")
