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
    ratios = [ratio for stage in route for ratio in _ratios(scenario, stage)]
    rows = ([_size(scenario, member) for member in s.members] for s in route if not s.carrier)
    return Calculation(stages=ratios, sizes=[pair for row in rows for pair in pairwise(row)])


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


def _size(scenario: Scenario, member: str) -> Fraction:
    """Return a member's teeth, or its diameter in millimetres."""
    return scenario.train.diameters.get(member) or Fraction(scenario.train.gears[member])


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
    if 0 < ratio < 1:  # It is also e / (1 + e), where e is the ratio with the carrier still.
        fixed = Interval.of(ratio / (1 - ratio)).as_ratio()
        for each in fixed.ends():
            found |= each * (ONE + each).rounded().inverse()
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
            for arm in own.ends():
                yield arm + (Interval.of(fixed).as_ratio() * (speed - arm).rounded()).rounded()


def _sum_of_inputs(scenario: Scenario, member: str) -> Interval:
    """Return a speed to which each of several inputs adds its share."""
    given = outcome_of(scenario.motion).given
    alone = {
        source: scenario.train.solve({**dict.fromkeys(given, 0), source: 1}).speeds
        for source in scenario.inputs
    }
    shares = {source: alone[source].get(member, Fraction(0)) for source in alone}
    speeds = {source: Interval.of(given[source]) for source in alone}
    terms = []
    for source, share in shares.items():
        # Its share may come by way of any member that it alone turns, as a pinion does its crown.
        others = [each for other, each in alone.items() if other != source]
        steps = {r for m, r in alone[source].items() if r and not any(o.get(m) for o in others)}
        ways = (
            (Interval.of(step).as_ratio() * speeds[source]).rounded()
            * Interval.of(share / step).as_ratio()
            for step in steps | {Fraction(1)}
        )
        terms.append(reduce(Interval.__or__, ways).rounded())
    found = reduce(Interval.__add__, terms)
    if len(shares) == 2 and sum(shares.values()) == 1 and all(shares.values()):
        for one, other in (scenario.inputs, scenario.inputs[::-1]):
            found |= _by_willis(shares[one], speeds[one], speeds[other])
    return found


def _by_willis(share: Fraction, one: Interval, other: Interval) -> Interval:
    """Return share × one + (1 − share) × other, as it is found for one planetary set."""
    found = other + (_epicyclic(share) * (one - other)).rounded()
    for fixed in Interval.of(share / (1 - share)).as_ratio().ends():
        found |= (other + (fixed * one).rounded()).rounded() * (ONE + fixed).rounded().inverse()
    return found
