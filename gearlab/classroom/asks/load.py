"""A torque, a power, or a force at a rim."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from fractions import Fraction
from functools import cached_property
from typing import Self

from gearlab.classroom.answers import answer_format, mistakes
from gearlab.classroom.answers.answer_format import AnswerFormat
from gearlab.classroom.answers.intervals import Calculation, Interval
from gearlab.classroom.answers.mistakes import Mistake, WrongAnswer
from gearlab.classroom.asks.solved import LARGER_IS_SLOWER, STAGE_BY_STAGE, SolvedAsk
from gearlab.classroom.asks.unit_mistakes import radius_mistake_factors, wrong_unit_factors
from gearlab.classroom.scenario import factors, rounded_steps
from gearlab.classroom.scenario.amounts import unit_of
from gearlab.classroom.scenario.arguments import QuestionArguments
from gearlab.classroom.scenario.factors import Factors
from gearlab.classroom.scenario.member_names import the
from gearlab.classroom.scenario.phrases import load_phrase
from gearlab.classroom.scenario.scenario import Scenario, members_measured_at_rims
from gearlab.classroom.scenario.speed_working import speed_steps
from gearlab.classroom.scenario.working_step import WorkingStep
from gearlab.common import units, words
from gearlab.common.errors import GearlabError, quoted
from gearlab.common.numbers import sign
from gearlab.common.pi import PI
from gearlab.common.quantities import Quantity
from gearlab.common.units import Unit
from gearlab.model.loads.arguments import LOAD_DIMENSIONS
from gearlab.model.loads.loads import load_on
from gearlab.model.loads.working import steps_to_one_load

_NO_LOSS = mistakes.EFFICIENCY._replace(
    advice="You have left out the efficiency. With losses, less comes out, or more must go in."
)


class Load(SolvedAsk):
    """The size of a load. Its unit says which kind."""

    name = "load"
    unit_kinds = LOAD_DIMENSIONS

    @classmethod
    def _for_member(cls, scenario: Scenario, arguments: QuestionArguments) -> Self:
        if not arguments.loads:
            example = f'loads={{{quoted(scenario.train.driver)}: "10 N m"}}'
            raise GearlabError(f"A question on load needs one, as in {example}.")
        return super()._for_member(scenario, arguments)

    def _usual_unit(self) -> Unit:
        first_load, *_ = self.scenario.loads.values()
        unit = first_load.unit
        has_no_rim = self.of not in self.scenario.mechanism.travels
        return units.named("N m") if unit.kind == "force" and has_no_rim else unit

    @property
    def _unit(self) -> Unit:
        assert self.unit
        return self.unit

    def _check(self) -> None:
        scenario = self.scenario
        of = self.of
        if of in scenario.loads and scenario.loads[of].unit == self.unit:
            raise self._already_given()
        kinds = {self._unit.kind, *(load.unit.kind for load in scenario.loads.values())}
        if "power" in kinds and len(kinds) > 1 and not any(map(unit_of, scenario.given.values())):
            example = f'given={{{quoted(scenario.train.driver)}: "1440 rpm"}}'
            raise GearlabError(f"Power needs a speed with a unit, as in {example}.")
        body = scenario.axles.body
        if body[of] in {body[port.member] for port in scenario.solution.ports}:
            return
        if isinstance(scenario.efficiency, Fraction) or scenario.infers_efficiency:
            raise GearlabError(
                "This question has more than one answer: one efficiency does not say what is lost"
                f' before {of}. Give one for each joint, as in efficiency={{("A", "B"): "90%"}}.'
            )
        is_idler = list(body.values()).count(body[of]) == 1
        if is_idler and self._unit.kind == "torque":
            raise GearlabError(
                f"This question has more than one answer: the teeth of {of} pass a torque on, but its"
                " shaft has none. Ask about another member, with of=."
            )

    def why_misleading(self) -> str:
        scenario = self.scenario
        driver, target = scenario.train.driver, scenario.train.target
        # With a second input, as in a differential, the target may well be one.
        if target not in scenario.ends_with_reversed_power() or len(scenario.inputs) > 1:
            return ""
        loads = words.listed(f"{load} on {member}" for member, load in scenario.loads.items())
        return (
            f"Nothing comes out at {target}: with {loads}, more is taken off than {driver} puts in,"
            f" so {target} would have to drive. Give {driver} more, or the others less."
        )

    def _value(self) -> Fraction:
        return load_on(self.scenario.solution, self.of, self._unit)

    @property
    def answer_format(self) -> AnswerFormat:
        return answer_format.size_format(self.unit, sign="optional")

    @cached_property
    def direction(self) -> int:
        """The way that the member turns or, if it is held, the way of the torque that holds it."""
        if self.scenario.motion.speeds.get(self.of):
            return super().direction
        for port in self.scenario.solution.ports:
            if port.member == self.of:
                return sign(port.torque)
        return 0

    @cached_property
    def _loss_factor(self) -> Fraction:
        """The answer over what it would be with no losses."""
        if not (self.scenario.efficiency and self.value):
            return Fraction(1)
        try:
            lossless = replace(self, scenario=replace(self.scenario, efficiency=None))
            return self.value / lossless.value
        except (GearlabError, ZeroDivisionError):  # Only the losses account for these loads.
            return Fraction(1)

    @property
    def _loads_used(self) -> list[tuple[str, Quantity]]:
        """The loads that the answer comes from. A member's own is enough."""
        loads = self.scenario.loads
        return [(self.of, loads[self.of])] if self.of in loads else list(loads.items())

    @property
    def methods(self) -> list[Factors]:
        (loaded, _), *others = self._loads_used
        if others:
            return []
        scenario = self.scenario
        found = factors.given_torque(scenario, loaded) + factors.ratio(scenario, self.of, loaded)
        if self._loss_factor != 1:
            found += (
                factors.EFFICIENCY if self._loss_factor < 1 else factors.inverse(factors.EFFICIENCY)
            )
        if self._unit.kind == "force":
            found += factors.inverse(factors.travel(self.of))
        return [found + factors.speed(scenario, self.of) if self._unit.kind == "power" else found]

    @property
    def calculations(self) -> list[Calculation]:
        (loaded, load), *others = self._loads_used
        if others:
            return [Calculation()]
        numbers = (load.number, self._loss_factor) if self._loss_factor != 1 else (load.number,)
        steps = Calculation([Interval.of(abs(each)).rounded() for each in numbers if each])
        steps = steps.converted(load.unit.size).converted(1 / self._unit.size)
        ways = []
        if load.unit.kind == self._unit.kind == "force" and self.value:
            ways.append(steps * self._by_velocity_ratio(loaded, abs(load.size)))
        if load.unit.kind == "force":
            steps *= self._radius(loaded)
        if self._unit.kind == "force":
            steps /= self._radius(self.of)
        from_power = load.unit.kind == "power"
        to_power = self._unit.kind == "power"
        stages = rounded_steps.stage_ratios(self.scenario, loaded, self.of)
        if not self.scenario.speed_unit:
            return [*ways, steps if from_power else steps / stages]
        # Either the torque goes against the speed, or the power goes through as it is.
        loaded_speed = self._radians_a_second(loaded)
        asked_speed = self._radians_a_second(self.of)
        by_torque = (steps / loaded_speed if from_power else steps) / stages
        by_power = steps if from_power else steps * loaded_speed
        if to_power:
            return [by_torque * asked_speed, by_power]
        return [*ways, by_torque, by_power / asked_speed]

    def _by_velocity_ratio(self, loaded: str, newtons: Fraction) -> Calculation:
        """Return the factor that is how far one rim moves, over how far the other does."""
        asked_travel = rounded_steps.travel(self.scenario, self.of)
        loaded_travel = rounded_steps.travel(self.scenario, loaded)
        stages = rounded_steps.stage_ratios(self.scenario, self.of, loaded)
        steps = stages * loaded_travel / asked_travel
        true = abs(self.value) * self._unit.size / newtons / self._loss_factor
        return Calculation(stages=[steps.results(true).as_ratio()])

    def _radius(self, member: str) -> Calculation:
        travel = self.scenario.mechanism.travels[member]
        radius = Interval.of(travel.radius / travel.length.unit.size).rounded()
        return Calculation([radius], conversions=[travel.length.unit.size])

    def _radians_a_second(self, member: str) -> Calculation:
        scenario = self.scenario
        turns = abs(scenario.motion.speeds[member])
        if not (turns and scenario.speed_unit):
            return Calculation()
        steps = rounded_steps.turning_speed(scenario, member).converted(2 * PI)
        return Calculation([steps.results(2 * PI * turns * scenario.speed_unit.size).rounded()])

    def _wrong_answers(self) -> Iterator[WrongAnswer]:
        scenario = self.scenario
        (loaded, load), *others = self._loads_used
        from_power = load.unit.kind == "power"
        to_power = self._unit.kind == "power"
        if not (others or to_power):
            yield from self._wrong_ratios(
                scenario.source if from_power else loaded, self.of, power=-1
            )
        elif not (others or from_power):
            yield from self._wrong_ratios(scenario.source, loaded, power=1)
        yield from self._scaled_answers(mistakes.EFFICIENCY, self._loss_factor**-2)
        yield from self._scaled_answers(_NO_LOSS, 1 / self._loss_factor)
        rims = [*members_measured_at_rims(dict(self._loads_used)), *self._own_rim]
        yield from self._wrong_starts(rims)
        yield from self._scaled_answers(mistakes.RADIUS, *radius_mistake_factors(scenario, rims))
        # A radius is not put into metres, or a speed is not put into radians a second.
        missed = [scenario.mechanism.travels[member].length.unit.size for member in rims]
        has_power = any(each.unit.kind == "power" for _, each in self._loads_used)
        if scenario.speed_unit and has_power != to_power:
            missed += [2 * PI * scenario.speed_unit.size, 2 * PI]
        powers = [factor**power for factor in missed for power in (1, -1)]
        yield from self._scaled_answers(
            mistakes.UNIT, *wrong_unit_factors(scenario, self.unit), *powers
        )

    @property
    def _upside_down_mistake(self) -> Mistake:
        return mistakes.UPSIDE_DOWN._replace(advice=f"{LARGER_IS_SLOWER}, with more torque.")

    @property
    def heading(self) -> str:
        return self._unit.kind.capitalize()

    @property
    def _load_phrase(self) -> str:
        return load_phrase(self.scenario, self.of, self._unit.kind)

    def request(self) -> Iterable[str]:
        return [f"find {self._load_phrase}{self._in_unit}."]

    def _confirmation(self) -> str:
        return f"{self._load_phrase} is {Quantity(self.value, self._unit)}."

    @property
    def advice(self) -> str:
        return f"{STAGE_BY_STAGE} without losses, torque × speed is the same on both sides of each."

    def _steps(self) -> Iterator[WorkingStep]:
        scenario = self.scenario
        driver, target = scenario.train.driver, scenario.train.target
        if self.of in scenario.loads:
            if "power" in (self._unit.kind, scenario.loads[self.of].unit.kind):
                yield from speed_steps(scenario, self.of)
        elif scenario.source == driver or scenario.motion.speeds.get(target):
            yield from speed_steps(scenario, driver if scenario.source == target else target)
        yield from map(WorkingStep, steps_to_one_load(scenario.solution, self.of, self._unit.kind))
        if self.of not in {port.member for port in scenario.solution.ports}:
            yield from speed_steps(scenario, self.of)
            yield WorkingStep(f"the power that reaches {the(self.of)} is its torque × its speed.")
        yield WorkingStep(f"the answer is {Quantity(self.value, self._unit)}.")
