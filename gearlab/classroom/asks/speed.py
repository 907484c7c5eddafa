"""The speed at which a member turns, or its rim moves."""

from collections.abc import Iterator
from fractions import Fraction

from gearlab.classroom.answers import answer_format, mistakes
from gearlab.classroom.answers.answer_format import AnswerFormat
from gearlab.classroom.answers.intervals import Calculation
from gearlab.classroom.answers.mistakes import WrongAnswer
from gearlab.classroom.asks.solved import STAGE_BY_STAGE, SolvedAsk
from gearlab.classroom.asks.unit_mistakes import left_in_another_unit, radius_for_diameter
from gearlab.classroom.scenario import rounded_steps
from gearlab.classroom.scenario.amounts import Amount, in_decimals, is_linear, number_of, unit_of
from gearlab.classroom.scenario.naming import does, the
from gearlab.classroom.scenario.phrases import moving, rim_of
from gearlab.classroom.scenario.scenario import at_rims
from gearlab.classroom.scenario.speed_working import at_the_rim, to_the_speed_of
from gearlab.classroom.scenario.working import WorkingStep
from gearlab.common import units
from gearlab.common.errors import GearlabError, quoted
from gearlab.common.units import Unit
from gearlab.model.speeds.arguments import SPEEDS

_RADIUS = mistakes.RADIUS._replace(
    advice="You have mixed up a radius and a diameter. In one turn a rim goes π × its diameter."
)


class Speed(SolvedAsk):
    """The size of a speed. If the given speeds have no unit, it is a count of turns."""

    name = "speed"
    unit_kinds = SPEEDS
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
    def form(self) -> AnswerFormat:
        return answer_format.size_in(self.unit, sign="optional")

    @property
    def calculations(self) -> list[Calculation]:
        steps = rounded_steps.turning_speed(self.scenario, self.of)
        if self._own_rim:
            steps *= rounded_steps.travel(self.scenario, self.of)
        return [steps.converted(1 / self.unit.size) if self.unit else steps]

    def _wrong_answers(self) -> Iterator[WrongAnswer]:
        scenario = self.scenario
        rims = [*at_rims(scenario.given), *self._own_rim]
        lengths = (scenario.mechanism.travels[member].length.unit for member in rims)
        per_minute = [units.named(f"{length.name}/min") for length in lengths]
        yield from self._wrong_ratios(scenario.source, self.of, power=1)
        yield from self._scaled(_RADIUS, *radius_for_diameter(scenario, rims))
        yield from self._scaled(
            mistakes.UNIT, *left_in_another_unit(scenario, self.unit, per_minute)
        )

    @property
    def heading(self) -> str:
        return "Speed"

    @property
    def _moved(self) -> str:
        return rim_of(self.scenario, self.of) if self._own_rim else the(self.of)

    def _request(self) -> Iterator[str]:
        if self.unit:
            yield f"find the speed of {self._moved}{self._in_unit}."
        else:
            yield f"find how many turns {does(self.of, 'makes')}."

    def _confirmation(self) -> str:
        if self.sense or not self.value:
            return f"{moving(self.scenario, self.of, self._speed, in_decimals)}."
        # A pupil cannot know the direction, so it is left out.
        speed = in_decimals(self._speed)
        if not self.unit:
            return f"{self._moved} makes {speed} turns."
        return f"{self._moved} {'moves' if self._own_rim else 'turns'} at {speed}."

    @property
    def advice(self) -> str:
        usual = f"{STAGE_BY_STAGE} speed × size is the same on both sides of each."
        rim = f" Then find how far {self._moved} goes in one turn." if self._own_rim else ""
        return (self._carrier_advice or usual) + rim

    def _steps(self) -> Iterator[WorkingStep]:
        yield from to_the_speed_of(self.scenario, self.of)
        turning = self.scenario.turning(self.of)
        if is_linear(self._speed):
            yield at_the_rim(self.scenario, self.of, self._speed)
        elif self._speed != turning:
            yield WorkingStep(f"{in_decimals(turning)} is {in_decimals(self._speed)}.")
