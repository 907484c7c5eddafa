"""The efficiency of a machine, from a load at each end or from the efficiencies of its joints."""

from collections.abc import Iterable, Iterator, Mapping
from fractions import Fraction
from math import prod

from gearlab.classroom.answers import answer_format, mistakes
from gearlab.classroom.answers.answer_format import AnswerFormat
from gearlab.classroom.answers.intervals import Calculation, Interval
from gearlab.classroom.answers.mistakes import WrongAnswer
from gearlab.classroom.asks.solved import SolvedAsk
from gearlab.classroom.asks.unit_mistakes import radius_mistake_factors
from gearlab.classroom.scenario import factors, rounded_steps
from gearlab.classroom.scenario.amounts import unit_of
from gearlab.classroom.scenario.factors import Factors
from gearlab.classroom.scenario.scenario import members_measured_at_rims
from gearlab.classroom.scenario.speed_working import speed_steps
from gearlab.classroom.scenario.working_step import WorkingStep
from gearlab.common import words
from gearlab.common.errors import GearlabError, quoted
from gearlab.common.formula import Word, product
from gearlab.common.pi import PI
from gearlab.model.loads.working import efficiency_working_steps

_INVERTED = mistakes.UPSIDE_DOWN._replace(
    advice="That is upside down. The efficiency is what comes out ÷ what goes in, so it is under 100%."
)
_LOSSES_ADDED = mistakes.ADDED._replace(
    advice="You have added the losses. Each stage passes on a share of what reaches it, so the"
    " efficiencies multiply."
)


class EfficiencyAsk(SolvedAsk):
    """The share of the power that comes out, as a percentage."""

    name = "efficiency"
    unit_kinds = ("percentage",)

    @property
    def _ends(self) -> tuple[str, str]:
        return self.scenario.train.driver, self.scenario.train.target

    @property
    def _shares(self) -> list[Fraction]:
        """The efficiency of each joint, if those are stated."""
        stated = self.scenario.efficiency
        return list(stated.values()) if isinstance(stated, Mapping) else []

    @property
    def infers_efficiency(self) -> bool:
        return self.scenario.efficiency is None

    def _check(self) -> None:
        scenario = self.scenario
        driver, target = map(quoted, self._ends)
        if self.of != scenario.train.target:
            raise GearlabError("An efficiency is that of the whole train. Leave out of=.")
        if isinstance(scenario.efficiency, Fraction):
            raise GearlabError("The question already gives the efficiency. Leave out efficiency=.")
        if not self._shares and scenario.loads.keys() != set(self._ends):
            raise GearlabError(
                "An efficiency follows from a load at each end, as in"
                f' loads={{{driver}: "10 N m", {target}: "27 N m"}}.'
            )
        kinds = {load.unit.kind for load in scenario.loads.values()}
        if "power" in kinds and not any(map(unit_of, scenario.given.values())):
            raise GearlabError(
                f'Power needs a speed with a unit, as in given={{{driver}: "1440 rpm"}}.'
            )

    def _value(self) -> Fraction:
        return 100 * self.scenario.overall_efficiency

    @property
    def answer_format(self) -> AnswerFormat:
        return answer_format.PERCENTAGE._replace(sign="none")

    @property
    def direction(self) -> int:
        return 0

    @property
    def methods(self) -> list[Factors]:
        if self._shares:
            return [factors.EFFICIENCY]
        scenario = self.scenario
        into, out = (
            factors.given_torque(scenario, end) + factors.speed(scenario, end) for end in self._ends
        )
        return [out + factors.inverse(into)]

    @property
    def calculations(self) -> list[Calculation]:
        if self._shares:
            return [Calculation([Interval.of(share) for share in self._shares])]
        scenario = self.scenario
        driver, target = self._ends
        into, out = (rounded_steps.given_power(scenario, end) for end in self._ends)
        ways = [Calculation([out, into.inverse()])]
        effort, load = (scenario.loads[end] for end in self._ends)
        if effort.unit.kind == load.unit.kind != "power":  # It is also an advantage over a ratio.
            advantage = abs(load.size / effort.size)
            ratios = (advantage, self.value / 100 / advantage)
            ways.append(Calculation([Interval.of(each).as_ratio() for each in ratios]))
            stages = rounded_steps.stage_ratios(scenario, driver, target)
            ways.append(Calculation([Interval.of(advantage).rounded()]) * stages)
        return ways

    def _wrong_answers(self) -> Iterator[WrongAnswer]:
        scenario = self.scenario
        yield WrongAnswer(_INVERTED, 100**2 / self.value)
        yield WrongAnswer(mistakes.LOSS, 100 - self.value)
        if self._shares:
            lost = sum((1 - share for share in self._shares), Fraction(0))
            yield WrongAnswer(_LOSSES_ADDED, 100 * (1 - lost))
            return
        powers = [end for end in self._ends if scenario.loads[end].unit.kind == "power"]
        if not powers:
            yield from self._wrong_ratios(*self._ends, power=1)
        rims = members_measured_at_rims(scenario.loads)
        yield from self._wrong_starts(rims)
        yield from self._scaled_answers(mistakes.RADIUS, *radius_mistake_factors(scenario, rims))
        if len(powers) == 1 and scenario.speed_unit:  # A speed is not put into radians a second.
            power = 1 if powers[0] == scenario.train.target else -1
            missed = (2 * PI * scenario.speed_unit.size, 2 * PI)
            yield from self._scaled_answers(mistakes.UNIT, *(each**power for each in missed))

    @property
    def heading(self) -> str:
        return "Efficiency"

    def request(self) -> Iterable[str]:
        whole = " of the whole drive" if self._shares else ""
        return [f"find the efficiency{whole}, as a percentage."]

    def _confirmation(self) -> str:
        return f"the efficiency is {self.full_answer}."

    @property
    def advice(self) -> str:
        if self._shares:
            return "Each stage passes on a share of the power that reaches it."
        return "Compare what comes out with what would come out if nothing were lost."

    def _steps(self) -> Iterator[WorkingStep]:
        if self._shares:
            shares = product(*(Word(words.decimal(share)) for share in self._shares))
            is_a_product = self.value == 100 * prod(self._shares)
            formula = [*shares, "=", Word(self.full_answer)] if is_a_product else None
            yield WorkingStep(
                "each joint passes on its share of the power that reaches it.", formula
            )
            return
        scenario = self.scenario
        driver, target = self._ends
        yield from speed_steps(scenario, driver if scenario.source == target else target)
        yield from map(WorkingStep, efficiency_working_steps(scenario.solution))
