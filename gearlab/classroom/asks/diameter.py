"""The diameter of a missing pulley, wheel or drum."""

from collections.abc import Iterator
from fractions import Fraction

from gearlab.classroom.answers import answer_format, mistakes
from gearlab.classroom.answers.answer_format import AnswerFormat
from gearlab.classroom.answers.intervals import Calculation, Interval
from gearlab.classroom.answers.mistakes import WrongAnswer
from gearlab.classroom.answers.tokens import TokenContext
from gearlab.classroom.asks.missing_size import MissingSize
from gearlab.classroom.asks.unit_mistakes import wrong_unit_factors
from gearlab.classroom.scenario import hidden_size, rounded_steps
from gearlab.classroom.scenario.amounts import (
    amount_of,
    format_stated,
    is_linear,
    number_of,
    unit_of,
)
from gearlab.classroom.scenario.member_names import the
from gearlab.classroom.scenario.stages import stages
from gearlab.common import units
from gearlab.common.errors import GearlabError
from gearlab.common.pi import PI
from gearlab.common.quantities import Quantity
from gearlab.common.units import Unit
from gearlab.model.train import Train


class Diameter(MissingSize):
    """A diameter, in any unit of length."""

    name = "diameter"
    size_noun = "diameter"
    unit_kinds = ("length",)

    def _check_member(self) -> None:
        if self.of not in self.scenario.mechanism.diameters:
            raise GearlabError(
                f'{self.of} is not a pulley, a wheel or a drum. For a gear, use ask="teeth".'
            )

    @property
    def _diameter(self) -> Quantity:
        return self.scenario.mechanism.diameters[self.of]

    def _usual_unit(self) -> Unit:
        return self._diameter.unit

    def _value(self) -> Fraction:
        assert self.unit
        return self._diameter.size / self.unit.size

    @property
    def answer_format(self) -> AnswerFormat:
        return answer_format.size_format(self.unit, sign="none")

    @property
    def context(self) -> TokenContext:
        usual = super().context  # An answer that is called a radius is about something else.
        return usual._replace(members=(*usual.members, "radius", "r"))

    @property
    def calculations(self) -> list[Calculation]:
        assert self.unit
        scenario = self.scenario
        speed = scenario.stated_speeds().get(self.of)
        if speed is not None and is_linear(speed) and self.of in scenario.implied:
            unit = unit_of(speed)
            assert unit
            rim = Calculation(
                [Interval.of(abs(number_of(speed))).rounded()], conversions=[unit.size]
            )
            turning = rounded_steps.turning_speed(scenario, self.of)
            return [(rim / turning / Calculation([Interval.of(PI)])).converted(1 / self.unit.size)]
        start, end = hidden_size.clue_ends(scenario, self._clue or hidden_size.RATIO_CLUE)
        route = stages(scenario, start, end)
        speeds = scenario.motion.speeds
        own = self._stages_sized_by_it(route)
        if len(own) != 1:
            return [Calculation()]
        # The ratio that is left for its own stage, which then multiplies the other pulley's size.
        whole = Interval.of(abs(speeds[end] / speeds[start])).as_ratio()
        others = [Interval.of(stage.ratio).as_ratio() for stage in route if stage not in own]
        left = Calculation(stages=[whole]) / Calculation(stages=others)
        steps = left if own[0].members[0] == self.of else Calculation() / left
        return [steps.converted(self._diameter.unit.size / self.unit.size)]

    def _wrong_answers(self) -> Iterator[WrongAnswer]:
        yield from super()._wrong_answers()
        yield from self._scaled_answers(
            mistakes.UNIT, *wrong_unit_factors(self.scenario, self.unit)
        )

    @property
    def heading(self) -> str:
        return "Diameter"

    @property
    def _size_phrase(self) -> str:
        return "diameter of"

    def _confirmation(self) -> str:
        return f"{the(self.of)} is {format_stated(amount_of(self.value, self.unit))} across."

    def pictured_train(self) -> Train:
        """Return the train with a stand-in for the diameter."""
        diameters = self.scenario.mechanism.diameters
        others = [size.size for member, size in diameters.items() if member != self.of]
        stand_in = 100 * units.named("mm").size
        if others:  # It shows only which is the larger, so as not to mislead.
            is_smaller = self._diameter.size < others[0]
            stand_in = others[0] * (Fraction(2, 3) if is_smaller else Fraction(3, 2))
        return self.scenario.resized({self.of: Quantity.of(stand_in, self._diameter.unit)}).train
