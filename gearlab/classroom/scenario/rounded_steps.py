"""The numbers that a pupil writes down on the way along a drive, each of which may be rounded."""

from collections.abc import Iterator
from fractions import Fraction
from functools import reduce
from itertools import pairwise

from gearlab.classroom.answers.intervals import ONE, Calculation, Interval
from gearlab.classroom.scenario.amounts import is_linear, number_of, unit_of
from gearlab.classroom.scenario.scenario import Scenario
from gearlab.classroom.scenario.stages import Stage, stages
from gearlab.model.train import outcome_of


def stage_ratios(scenario: Scenario, start: str, end: str) -> Calculation:
    """Return the factors of the speed of `end` over that of `start`."""
    route = stages(scenario, start, end)
    return Calculation(stages=[ratio for stage in route for ratio in _ratios(scenario, stage)])


def travel(scenario: Scenario, member: str) -> Calculation:
    """Return the factors of how far a rim goes in one turn, in metres."""
    times, length = scenario.mechanism.travels[member]
    amounts = [Interval.of(times), Interval.of(length.number)]
    return Calculation(amounts, conversions=[length.unit.size])


def turning_speed(scenario: Scenario, member: str) -> Calculation:
    """Return the factors of a member's speed: in turns a second, if the speeds have a unit."""
    if len(scenario.inputs) > 1:
        unit = scenario.speed_unit
        total = abs(_sum_of_inputs(scenario, member))
        return Calculation([total] if total.exact else [], conversions=[unit.size] if unit else [])
    source = scenario.source
    speed = scenario.given.get(source, Fraction(1))
    unit = unit_of(speed)
    start = Calculation(
        [Interval.of(abs(number_of(speed)) or 1)], conversions=[unit.size] if unit else []
    )
    if is_linear(speed):
        start /= travel(scenario, source)
    return start * stage_ratios(scenario, source, member)


def _ratios(scenario: Scenario, stage: Stage) -> list[Interval]:
    """Return the ratio of a planetary stage, or that of each mesh in a row: an idler is a step too."""
    speeds, (first, *_, last) = scenario.motion.speeds, stage.members
    if not stage.carrier:
        ratios = (abs(speeds[b] / speeds[a]) for a, b in pairwise(stage.members))
        return [Interval.of(ratio).as_ratio() for ratio in ratios]
    ways = [_epicyclic(speeds[last] / speeds[first]), *_from_the_carrier(scenario, stage)]
    return [abs(reduce(Interval.__or__, ways))]


def _epicyclic(ratio: Fraction) -> Interval:
    """Return a ratio as it is found by taking from 1 the ratio that holds with the carrier still."""
    found = Interval.of(ratio).as_ratio()
    if ratio:
        found |= ONE - Interval.of(1 - ratio).as_ratio()
        found |= (ONE - Interval.of(1 - 1 / ratio).as_ratio()).rounded().inverse()
    return found.rounded()


def _from_the_carrier(scenario: Scenario, stage: Stage) -> Iterator[Interval]:
    """Yield a stage's ratio as the carrier's speed, plus that seen from there by way of each gear."""
    speeds, (first, *_, last) = scenario.motion.speeds, stage.members
    carrier = str(stage.carrier)
    own = _epicyclic(speeds[carrier] / speeds[first])
    for gear in scenario.axles.central(carrier):
        if gear != last and gear in speeds and speeds[gear] != speeds[carrier]:
            fixed = (speeds[last] - speeds[carrier]) / (speeds[gear] - speeds[carrier])
            speed = Interval.of(speeds[gear] / speeds[first])
            # One pupil has one value for the carrier's speed, in both places.
            for value in (own.low, own.high):
                arm = Interval(own.exact, value, value)
                yield arm + (Interval.of(fixed).as_ratio() * (speed - arm).rounded()).rounded()


def _sum_of_inputs(scenario: Scenario, member: str) -> Interval:
    """Return a speed to which each of several inputs adds its share."""
    given = outcome_of(scenario.motion).given
    shares = {}
    for source in scenario.inputs:
        alone = scenario.train.solve({**dict.fromkeys(given, 0), source: 1})
        shares[source] = alone.speeds.get(member, Fraction(0))
    speeds = {source: Interval.of(given[source]) for source in shares}
    terms = [(Interval.of(shares[m]).as_ratio() * speeds[m]).rounded() for m in shares]
    found = reduce(Interval.__add__, terms)
    if len(shares) == 2 and sum(shares.values()) == 1:  # One set, which may be seen from an input.
        for one, other in (scenario.inputs, scenario.inputs[::-1]):
            relative = _epicyclic(shares[one]) * (speeds[one] - speeds[other])
            found |= speeds[other] + relative.rounded()
    return found
