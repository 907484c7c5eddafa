"""The mechanical advantage: the load that is moved, over the effort that moves it."""

from collections.abc import Iterable, Iterator
from fractions import Fraction

from gearlab.classroom.answers import mistakes
from gearlab.classroom.answers.intervals import Calculation, Interval
from gearlab.classroom.answers.mistakes import Mistake, WrongAnswer
from gearlab.classroom.asks.velocity_ratio import VelocityRatio
from gearlab.classroom.scenario import factors
from gearlab.classroom.scenario.factors import Factors
from gearlab.classroom.scenario.member_names import the
from gearlab.classroom.scenario.phrases import rim_phrase
from gearlab.classroom.scenario.speed_working import amount_term
from gearlab.classroom.scenario.working_step import WorkingStep
from gearlab.common import units, words
from gearlab.common.errors import GearlabError
from gearlab.common.formula import Over, Word, product
from gearlab.common.quantities import Quantity
from gearlab.model.loads.loads import load_on

_NO_LOSS = mistakes.EFFICIENCY._replace(
    advice="That is the velocity ratio. With losses, the mechanical advantage is less than that."
)


class MechanicalAdvantage(VelocityRatio):
    """The ratio of the forces if both ends have a wheel or a rack, and otherwise of the torques."""

    name = "mechanical_advantage"

    @property
    def infers_efficiency(self) -> bool:
        scenario = self.scenario
        ends = {scenario.train.driver, scenario.train.target}
        return scenario.efficiency is None and len(ends) == 2 and scenario.loads.keys() == ends

    def _check(self) -> None:
        super()._check()
        scenario = self.scenario
        ends = {scenario.train.driver, scenario.train.target}
        if len(scenario.inputs) > 1 or scenario.loads.keys() - ends:
            raise GearlabError(
                "A mechanical advantage needs one way in for the power, and one way out. Give one"
                " speed, and loads only on the driver and the target."
            )
        if self._efficiency != 1 and not self.is_between_the_ends:
            raise GearlabError(
                "With losses, a mechanical advantage is known only from the driver to the target."
                " Leave out of=."
            )

    @property
    def _efficiency(self) -> Fraction:
        return self.scenario.overall_efficiency

    @property
    def _velocity_ratio(self) -> VelocityRatio:
        return VelocityRatio(self.scenario, self.of, start=self.start)

    def _value(self) -> Fraction:
        return super()._value() * self._efficiency

    @property
    def methods(self) -> list[Factors]:
        if not self.scenario.infers_efficiency:
            losses = factors.EFFICIENCY if self._efficiency != 1 else ()
            return [ideal + losses for ideal in super().methods]
        effort, load = (self._load_factors(end) for end in (self.start, self.of))
        return [load + factors.inverse(effort)]

    def _load_factors(self, end: str) -> Factors:
        torque = factors.given_torque(self.scenario, end)
        return torque + factors.inverse(factors.travel(end)) if self._rims else torque

    @property
    def calculations(self) -> list[Calculation]:
        efficiency = Calculation([Interval.of(self._efficiency).rounded()])
        return [ideal * efficiency for ideal in super().calculations]

    def _wrong_answers(self) -> Iterator[WrongAnswer]:
        yield from self._scaled_answers(_NO_LOSS, 1 / self._efficiency)
        if self.scenario.infers_efficiency:
            yield from self._scaled_answers(self._upside_down_mistake, self.value**-2)
            return
        yield from self._scaled_answers(mistakes.EFFICIENCY, self._efficiency**-2)
        yield from super()._wrong_answers()

    @property
    def _upside_down_mistake(self) -> Mistake:
        advice = f"A ratio is upside down. The mechanical advantage is {self._definition}."
        return mistakes.UPSIDE_DOWN._replace(advice=advice)

    @property
    def _ratio_name(self) -> str:
        return "mechanical advantage"

    @property
    def _definition(self) -> str:
        if self._rims:
            effort, load = (rim_phrase(self.scenario, member) for member in self._rims)
            return f"the force at {load}, divided by the force at {effort}"
        return f"the torque at {the(self.of)} divided by that at {the(self.start)}"

    def request(self) -> Iterable[str]:
        scenario = self.scenario
        if not (scenario.loads or scenario.efficiency):
            yield "no power is lost."
        yield f"find the mechanical advantage. It is {self._definition}."

    def _confirmation(self) -> str:
        return f"the mechanical advantage is {words.fraction_or_decimal(self.value)}."

    @property
    def advice(self) -> str:
        losses = (
            "With no losses, it equals" if self._efficiency == 1 else "Losses make it less than"
        )
        return f"The mechanical advantage is {self._definition}. {losses} the velocity ratio."

    def _steps(self) -> Iterator[WorkingStep]:
        result = Word(words.decimal(self.value))
        if self.scenario.infers_efficiency:
            unit = units.named("N" if self._rims else "N m")
            load, effort = (
                amount_term(Quantity(load_on(self.scenario.solution, end, unit), unit))
                for end in (self.of, self.start)
            )
            yield WorkingStep(f"it is {self._definition}.", [Over(load, effort), "=", result])
            return
        ideal = self._velocity_ratio
        yield from ideal.working()
        if self._efficiency == 1:
            yield WorkingStep("with no losses, the mechanical advantage equals that ratio.")
            return
        terms = (Word(words.decimal(each)) for each in (ideal.value, self._efficiency))
        yield WorkingStep("multiply by the efficiency.", [*product(*terms), "=", result])
