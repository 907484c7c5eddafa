"""The direction in which a member turns."""

from collections.abc import Iterable, Iterator
from fractions import Fraction

from gearlab.classroom.answers import answer_format
from gearlab.classroom.answers.answer_format import AnswerFormat
from gearlab.classroom.asks.solved import SolvedAsk
from gearlab.classroom.scenario import factors, narration
from gearlab.classroom.scenario.amounts import number_of, unit_of
from gearlab.classroom.scenario.factors import Factors
from gearlab.classroom.scenario.member_names import the, with_verb
from gearlab.classroom.scenario.speed_working import equation_steps
from gearlab.classroom.scenario.stages import fixed_stages, speed_basis
from gearlab.classroom.scenario.working_step import WorkingStep
from gearlab.common import words


class Direction(SolvedAsk):
    """A member's direction: clockwise or counterclockwise."""

    name = "direction"
    is_of_an_output = True

    def _check(self) -> None:
        scenario = self.scenario
        given = scenario.stated_speeds() if scenario.inputs else [scenario.train.driver]
        self._check_speed(is_given=self.of in given, must_turn=True)

    def _value(self) -> Fraction:
        return Fraction(self.direction)

    @property
    def answer(self) -> str:
        return words.direction(self.value)

    @property
    def answer_format(self) -> AnswerFormat:
        return answer_format.DIRECTION

    @property
    def methods(self) -> list[Factors]:
        return [factors.speed(self.scenario, self.of)]

    @property
    def heading(self) -> str:
        return "Which way?"

    def speed_sentences(self) -> Iterator[str]:
        scenario = self.scenario
        stated = scenario.stated_speeds()
        speed = stated.get(scenario.source, Fraction(1))
        if len(scenario.inputs) < 2 and not unit_of(speed):
            stated.pop(scenario.source, None)  # How many turns it makes is beside the point.
            yield f"{with_verb(scenario.source, 'turns')} {words.direction(number_of(speed))}."
        yield from narration.describe_speeds(scenario, stated)

    def request(self) -> Iterable[str]:
        return [f"find the direction of {the(self.of)}: clockwise or counterclockwise?"]

    def _confirmation(self) -> str:
        return f"{with_verb(self.of, 'turns')} {self.answer}."

    @property
    def sign_advice(self) -> str:
        return f"It turns the other way. {self.advice}"

    @property
    def advice(self) -> str:
        return self._carrier_advice or f"Follow the drive. {self._direction_rules()}"

    def _direction_rules(self) -> str:
        """Return what each kind of joint on the way does to the direction."""
        joints = speed_basis(self.scenario, self.of).joints
        return " ".join(dict.fromkeys(joint.words.direction for joint in joints))

    def _steps(self) -> Iterator[WorkingStep]:
        if not fixed_stages(self.scenario, self.scenario.source, self.of):
            yield from equation_steps(self.scenario, self.of)
        yield from self.direction_steps()

    def direction_steps(self) -> Iterator[WorkingStep]:
        """Yield the steps to the direction, once the speed is known."""
        scenario = self.scenario
        route = fixed_stages(scenario, scenario.source, self.of)
        if not route:
            yield WorkingStep(f"clockwise is positive, so {self._confirmation()}")
            return
        between = (member for stage in route for member in stage.members)
        arrows = (
            f"{member}\u00a0{'↻' if scenario.motion.speeds[member] > 0 else '↺'}"
            for member in dict.fromkeys((scenario.source, *between, self.of))
        )
        yield WorkingStep(self._direction_rules())
        yield WorkingStep(f"{', '.join(arrows)}.")
