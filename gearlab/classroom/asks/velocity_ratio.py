"""The velocity ratio: the distance that the effort moves, over the distance that the load does."""

from collections.abc import Iterable, Iterator
from fractions import Fraction

from gearlab.classroom.answers import mistakes
from gearlab.classroom.answers.intervals import Calculation
from gearlab.classroom.answers.mistakes import Mistake, WrongAnswer
from gearlab.classroom.asks.reduction import Reduction
from gearlab.classroom.asks.unit_mistakes import HALF_OR_DOUBLE
from gearlab.classroom.scenario import factors, rounded_steps
from gearlab.classroom.scenario.amounts import format_result
from gearlab.classroom.scenario.factors import Factors
from gearlab.classroom.scenario.member_names import the
from gearlab.classroom.scenario.phrases import rim_phrase
from gearlab.classroom.scenario.ratio import QuestionRatio
from gearlab.classroom.scenario.speed_working import travel_clause
from gearlab.classroom.scenario.working_step import WorkingStep
from gearlab.common import words
from gearlab.common.errors import GearlabError
from gearlab.common.formula import Over, Word, product
from gearlab.common.quantities import Quantity

_NO_RIMS = mistakes.STAGE._replace(
    advice="That compares the turns of the two shafts. Each end also moves a distance in one turn."
)


class VelocityRatio(Reduction):
    """The ratio between the rims if both ends have a wheel or a rack, and otherwise the reduction."""

    name = "velocity_ratio"
    has_conventions = False

    @property
    def ratio(self) -> QuestionRatio:
        """The ratio of the shafts. No convention turns a velocity ratio over."""
        return super().ratio._replace(is_reduction=True, convention=None)

    @property
    def _rims(self) -> tuple[str, ...]:
        """The two ends, if both have a rim."""
        ends = (self.start, self.of)
        return ends if self.scenario.mechanism.rims.keys() >= set(ends) else ()

    def _check(self) -> None:
        super()._check()
        mechanism = self.scenario.mechanism
        for member in self._rims:
            if member not in mechanism.travels:
                noun = mechanism.rims[member].words.noun
                raise GearlabError(
                    f"A velocity ratio needs the distance that {member} moves its {noun} in a turn."
                    f' Give the {noun} a pitch, as in pitch="4 mm".'
                )

    def _value(self) -> Fraction:
        if not self._rims:
            return self.ratio.value
        effort, load = (self.scenario.mechanism.travels[member].metres for member in self._rims)
        return self.ratio.value * effort / load

    @property
    def comparison(self) -> int:
        return 0 if self._rims else super().comparison

    @property
    def calculations(self) -> list[Calculation]:
        if not self._rims:
            return super().calculations
        effort, load = (rounded_steps.travel(self.scenario, member) for member in self._rims)
        return [shafts * effort / load for shafts in super().calculations]

    @property
    def methods(self) -> list[Factors]:
        rims = factors.travel(self.start) + factors.inverse(factors.travel(self.of))
        return [shafts + (rims if self._rims else ()) for shafts in super().methods]

    def _wrong_answers(self) -> Iterator[WrongAnswer]:
        yield from self._scaled_answers(self._upside_down_mistake, self.value**-2)
        yield from super()._wrong_answers()
        if self._rims:
            yield from self._scaled_answers(_NO_RIMS, self.ratio.value / self.value)
            yield from self._wrong_starts(self._rims)
            yield from self._scaled_answers(mistakes.RADIUS, *HALF_OR_DOUBLE)

    @property
    def _upside_down_mistake(self) -> Mistake:
        advice = f"A ratio is upside down. The velocity ratio is {self._definition}."
        return mistakes.UPSIDE_DOWN._replace(advice=advice)

    @property
    def _ratio_name(self) -> str:
        return "velocity ratio"

    @property
    def _definition(self) -> str:
        if self._rims:
            effort, load = (rim_phrase(self.scenario, member) for member in self._rims)
            return f"the distance that {effort} moves, divided by the distance that {load} moves"
        return f"the speed of {the(self.start)} divided by that of {the(self.of)}"

    @property
    def definition(self) -> str:
        return f"The {self._ratio_name} is {self._definition}."

    @property
    def _own_rim(self) -> list[str]:
        return list(self._rims)

    def request(self) -> Iterable[str]:
        return [f"find the velocity ratio. It is {self._definition}."]

    def _confirmation(self) -> str:
        return f"the velocity ratio is {words.fraction_or_decimal(self.value)}."

    @property
    def advice(self) -> str:
        return f"The velocity ratio is {self._definition}. Give {the(self.of)} one turn, and work back."

    def _steps(self) -> Iterator[WorkingStep]:
        has_stages = self.ratio.value != 1 or not self._rims
        if has_stages:
            yield from super()._steps()
        if not self._rims:
            return
        yield from (
            WorkingStep(f"{travel_clause(self.scenario, member)}.") for member in self._rims
        )
        travels = [self.scenario.mechanism.travels[member] for member in self._rims]
        unit = travels[0].length.unit
        effort, load = (Word(format_result(Quantity.of(each.metres, unit))) for each in travels)
        shafts = [self.ratio.value] if has_stages else []
        formula = [*product(*shafts, Over(effort, load)), "=", Word(words.decimal(self.value))]
        yield WorkingStep(f"the velocity ratio is {self._definition}.", formula)
