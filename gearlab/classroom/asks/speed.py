"""The speed at which a member turns, or its rim moves."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from fractions import Fraction
from typing import Any, Self

from gearlab.classroom.answers import answer_format, mistakes
from gearlab.classroom.answers.answer_format import AnswerFormat
from gearlab.classroom.answers.intervals import Calculation
from gearlab.classroom.answers.mistakes import WrongAnswer
from gearlab.classroom.asks.direction import Direction
from gearlab.classroom.asks.solved import STAGE_BY_STAGE, SolvedAsk
from gearlab.classroom.asks.unit_mistakes import radius_mistake_factors, wrong_unit_factors
from gearlab.classroom.scenario import factors, rounded_steps
from gearlab.classroom.scenario.amounts import Amount, format_result, is_linear, number_of, unit_of
from gearlab.classroom.scenario.arguments import QuestionArguments
from gearlab.classroom.scenario.factors import Factors
from gearlab.classroom.scenario.member_names import the, with_verb
from gearlab.classroom.scenario.phrases import rim_phrase, speed_clause
from gearlab.classroom.scenario.scenario import members_measured_at_rims
from gearlab.classroom.scenario.speed_working import rim_speed_step, speed_steps
from gearlab.classroom.scenario.working_step import WorkingStep
from gearlab.common import checks, units, words
from gearlab.common.errors import GearlabError, quoted
from gearlab.common.units import Unit
from gearlab.model.speeds.arguments import SPEED_DIMENSIONS

_RADIUS = mistakes.RADIUS._replace(
    advice="You have mixed up a radius and a diameter. In one turn a rim goes π × its diameter."
)


@dataclass(frozen=True)
class Speed(SolvedAsk):
    """The size of a speed. If the given speeds have no unit, it is a count of turns."""

    with_direction: bool = False

    name = "speed"
    takes = ("of", "unit", "direction")
    unit_kinds = SPEED_DIMENSIONS
    is_of_an_output = True

    @classmethod
    def read(cls, arguments: QuestionArguments) -> Self:
        with_direction = checks.flag(arguments.direction, "direction")
        return replace(super().read(arguments), with_direction=with_direction)

    def arguments(self) -> dict[str, Any]:
        return super().arguments() | {"direction": self.with_direction or None}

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
        self._check_speed(is_given, must_turn=self.with_direction)
        if self.with_direction and self._own_rim:
            raise GearlabError(
                f"{words.capitalised(self._moving_part)} moves in a line, so it has no direction of"
                " turning. Leave out direction=."
            )
        if self.with_direction and not self.direction:
            raise GearlabError(
                f"The drive to {self.of} goes round a corner, so its direction depends on where one"
                " stands. Leave out direction=."
            )

    @property
    def needs_direction(self) -> bool:
        return self.with_direction

    @property
    def _speed(self) -> Amount:
        return self.scenario.speed(self.of, self.unit)

    def _value(self) -> Fraction:
        return abs(number_of(self._speed))

    @property
    def answer_format(self) -> AnswerFormat:
        size = answer_format.size_format(self.unit, sign="optional")
        if not self.with_direction:
            return size
        in_unit = f" in {self.unit.name}" if self.unit else ""
        return size._replace(
            prompt=f"Type a number{in_unit}, and clockwise or counterclockwise. Then press Enter.",
            how_to_type="Type one number and its direction, such as 1250.5 clockwise.",
        )

    @property
    def brief_answer(self) -> str:
        way = f" {words.direction(self.direction)}" if self.with_direction else ""
        return super().brief_answer + way

    @property
    def full_answer(self) -> str:
        return self.brief_answer

    @property
    def methods(self) -> list[Factors]:
        at_rim = factors.travel(self.of) if self._own_rim else ()
        return [factors.speed(self.scenario, self.of) + at_rim]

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
        yield from self._wrong_starts(rims)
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

    def request(self) -> Iterator[str]:
        way = ", and its direction" if self.with_direction else ""
        if self.unit:
            yield f"find the speed of {self._moving_part}{self._in_unit}{way}."
        else:
            yield f"find how many turns {with_verb(self.of, 'makes')}{way}."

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
        if self.with_direction:
            yield from Direction(self.scenario, self.of).direction_steps()
