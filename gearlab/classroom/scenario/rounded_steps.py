"""The numbers that a pupil writes down on the way along a drive, each of which may be rounded."""

from collections.abc import Iterator
from fractions import Fraction
from functools import reduce
from itertools import pairwise, product

from gearlab.classroom.answers.intervals import ONE, Calculation, Interval, IntervalPair
from gearlab.classroom.scenario.amounts import is_linear, number_of, unit_of
from gearlab.classroom.scenario.scenario import Scenario
from gearlab.classroom.scenario.stages import DriveStage, stages
from gearlab.common.pi import PI
from gearlab.model.motion import outcome_of

_PULLEY_MEASURES = (Fraction(1), PI, PI / 60)
"""A pulley counts by its diameter, or by how far the belt goes in a minute or a second for each rpm."""


def stage_ratios(scenario: Scenario, start: str, end: str) -> Calculation:
    """Return the factors of the speed of `end` over that of `start`."""
    route = stages(scenario, start, end)
    ratios = [ratio for stage in route for ratio in _ratio_intervals(scenario, stage)]
    ways = (
        [pair for stage in route for pair in _size_pairs(scenario, stage, measure)]
        for measure in _PULLEY_MEASURES
    )
    return Calculation(stages=ratios, sizes=list(zip(*ways, strict=True)))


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


def given_power(scenario: Scenario, member: str) -> Interval:
    """Return the power of the load that is given on a member: in watts, if the speeds have a unit."""
    load = scenario.loads[member]
    size = Interval.of(abs(load.size)).rounded()
    if load.unit.kind == "power":
        return size
    turns = abs(scenario.motion.speeds[member])
    if scenario.speed_unit:
        turns *= scenario.speed_unit.size
    steps = turning_speed(scenario, member)
    if load.unit.kind == "force":
        metres = turns * scenario.mechanism.travels[member].metres
        speed = (steps * travel(scenario, member)).results(metres)
    else:
        speed = steps.converted(2 * PI).results(2 * PI * turns)
    return (size * speed.rounded()).rounded()


def _size_pairs(scenario: Scenario, stage: DriveStage, measure: Fraction) -> list[IntervalPair]:
    """Return each of a stage's ratios as one number over another: two sizes, or e and 1 + e."""
    if not stage.carrier:
        return list(pairwise(_size_interval(scenario, member, measure) for member in stage.members))
    if stage.ratio == 1:
        return [(ONE, ONE)]
    slowing = min(stage.ratio, 1 / stage.ratio)
    fixed = Interval.of(slowing / (1 - slowing)).rounded()
    more = (ONE + fixed).rounded()
    return [(fixed, more) if stage.ratio < 1 else (more, fixed)]


def _size_interval(scenario: Scenario, member: str, measure: Fraction) -> Interval:
    if member not in scenario.train.diameters:
        return Interval.of(scenario.mechanism.sizes[member])
    size = Interval.of(scenario.train.diameters[member] * measure)
    return size if measure == 1 else size.rounded()


def _ratio_intervals(scenario: Scenario, stage: DriveStage) -> list[Interval]:
    """Return the ratio of a planetary stage, or that of each mesh in a row: an idler is a step too."""
    speeds = scenario.motion.speeds
    first, *_, last = stage.members
    if not stage.carrier:
        ratios = (abs(speeds[b] / speeds[a]) for a, b in pairwise(stage.members))
        return [Interval.of(ratio).as_ratio() for ratio in ratios]
    ways = [_epicyclic_ratio(speeds[last] / speeds[first]), *_from_the_carrier(scenario, stage)]
    return [abs(reduce(Interval.__or__, ways))]


def _epicyclic_ratio(ratio: Fraction) -> Interval:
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


def _from_the_carrier(scenario: Scenario, stage: DriveStage) -> Iterator[Interval]:
    """Yield a stage's ratio as the carrier's speed, plus that seen from there by way of each gear."""
    speeds = scenario.motion.speeds
    first, *_, last = stage.members
    carrier = str(stage.carrier)
    carrier_ratio = _epicyclic_ratio(speeds[carrier] / speeds[first])
    # The steps are rounded as ratios, or else as the speeds themselves.
    scales = {Fraction(1), abs(speeds[first])}
    for gear, scale in product(scenario.axles.central_gears(carrier), scales):
        if gear != last and gear in speeds and speeds[gear] != speeds[carrier]:
            fixed = (speeds[last] - speeds[carrier]) / (speeds[gear] - speeds[carrier])
            speed = Interval.of(scale * speeds[gear] / speeds[first])
            # One pupil has one value for the carrier's speed, in both places.
            for arm in (carrier_ratio * Interval.of(scale)).rounded().ends():
                seen = (Interval.of(fixed).as_ratio() * (speed - arm).rounded()).rounded()
                yield (arm + seen) * Interval.of(1 / scale)


def _sum_of_inputs(scenario: Scenario, member: str) -> Interval:
    """Return a speed to which each of several inputs adds its share."""
    given = outcome_of(scenario.motion).given
    alone = {  # Every member's speed, when one input makes one turn and the rest stand still.
        source: scenario.train.solve({**dict.fromkeys(given, 0), source: 1}).speeds
        for source in scenario.inputs
    }
    shares = {source: alone[source].get(member, Fraction(0)) for source in alone}
    speeds = {source: Interval.of(given[source]) for source in alone}
    terms = []
    for source, share in shares.items():
        # Its share may come by way of any member that it alone turns, as a pinion does its crown.
        others = [alone[other] for other in alone if other != source]
        steps = {
            ratio
            for between, ratio in alone[source].items()
            if ratio and not any(other.get(between) for other in others)
        }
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
    found = other + (_epicyclic_ratio(share) * (one - other)).rounded()
    for fixed in Interval.of(share / (1 - share)).as_ratio().ends():
        found |= (other + (fixed * one).rounded()).rounded() * (ONE + fixed).rounded().inverse()
    return found
