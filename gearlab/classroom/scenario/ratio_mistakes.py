"""The usual mistakes in following a drive, worked out from the train itself.

Each is a factor on the ratio of two speeds. No seed depends on them, so they are free to change.
"""

from collections.abc import Iterator, Mapping, Sequence
from fractions import Fraction
from math import prod

from gearlab.classroom.answers import mistakes
from gearlab.classroom.answers.mistakes import Mistake, WrongAnswer
from gearlab.classroom.scenario.phrases import carrier_phrase
from gearlab.classroom.scenario.scenario import Scenario
from gearlab.classroom.scenario.stages import DriveStage, stages
from gearlab.model.analysis.variation import ring_tooth_terms
from gearlab.model.motion import outcome_of
from gearlab.solving.solver import solve

_ONE_STAGE = mistakes.UPSIDE_DOWN._replace(
    advice="One stage is upside down. In every stage, the larger gear or pulley turns more slowly."
)
_NO_RATIO = mistakes.STAGE._replace(
    advice="You have left out the ratio. What drives and what is driven do not turn at one speed."
)


def ratio_mistakes(
    scenario: Scenario, start: str, end: str, upside_down: Mistake, is_the_ratio: bool
) -> list[WrongAnswer]:
    """Return each mistake with its factor on the speed of `end` over that of `start`, likeliest first.

    If the question `is_the_ratio` or states it, nobody leaves out its only stage.
    """
    route = stages(scenario, start, end)
    ratios = [stage.ratio for stage in route]
    whole = Fraction(prod(ratios))
    found = [WrongAnswer(upside_down, whole**-2)] if route else []
    if len(route) > 1:
        found += (WrongAnswer(_ONE_STAGE, ratio**-2) for ratio in ratios if ratio != 1)
        for added in (sum(ratios), 1 / sum(1 / ratio for ratio in ratios)):
            found.append(WrongAnswer(mistakes.ADDED, Fraction(added) / whole))
    for stage in route:
        wrong = (
            _planet_mistakes(scenario, stage) if stage.carrier else _idler_mistakes(scenario, stage)
        )
        found += (WrongAnswer(mistake, ratio / stage.ratio) for mistake, ratio in wrong)
        if stage.ratio != 1 and (len(route) > 1 or not is_the_ratio):
            left_out = mistakes.STAGE if len(route) > 1 else _NO_RATIO
            found.append(WrongAnswer(left_out, 1 / stage.ratio))
    found += _still_carrier_mistakes(scenario, end)
    return [each for each in found if each.size]


def _forgotten_carrier(scenario: Scenario) -> Mistake:
    advice = mistakes.CARRIER.advice.format(carrier=carrier_phrase(scenario))
    return mistakes.CARRIER._replace(advice=advice)


def _idler_mistakes(scenario: Scenario, stage: DriveStage) -> Iterator[WrongAnswer]:
    row = [Fraction(scenario.mechanism.sizes[member]) for member in stage.members]
    ratios = _with_an_idler_counted(row, are_teeth=stage.members[0] in scenario.train.gears)
    return (WrongAnswer(mistakes.IDLER, ratio) for ratio in ratios)


def _with_an_idler_counted(row: Sequence[Fraction], are_teeth: bool) -> Iterator[Fraction]:
    """Yield the speed ratios that pupils find for a row of sizes, if they do not cancel its idlers."""
    first, *idlers, last = row
    for idler in idlers:
        yield from (first / idler, idler / last)  # It takes the place of one end.
        if are_teeth:  # It is left above or below the line, which with lengths would leave a unit.
            yield from (first * idler / last, first / (idler * last))
    if len(idlers) == 2:  # The row is read as two stages of a compound train.
        yield first / idlers[0] * idlers[1] / last


def _planet_mistakes(scenario: Scenario, stage: DriveStage) -> Iterator[WrongAnswer]:
    """Yield the ratios of a stage whose axles are taken to stand still, or whose planet is counted."""
    axles = scenario.axles
    carrier = str(stage.carrier)
    first, *_, last = stage.members
    free = last if first == carrier else first
    power = -1 if first == carrier else 1
    speeds = _speeds_with_carrier_still(scenario, carrier, free)
    forgotten = _forgotten_carrier(scenario)
    if carrier not in (first, last):
        yield WrongAnswer(forgotten, abs(speeds.get(last, Fraction(0))))
        return
    if not axles.carrier_of(free):
        for gear in axles.central_gears(carrier):
            if scenario.motion.speeds.get(gear) == 0 and speeds.get(gear):
                yield WrongAnswer(forgotten, abs(speeds[gear]) ** power)
                yield WrongAnswer(forgotten, abs(speeds[gear]) ** -power)
    teeth = scenario.train.gears
    for ring, (sun, planet, step) in ring_tooth_terms(scenario.train).items():
        if free in (sun, ring) and planet == step:
            for below in (teeth[free], teeth[sun] + teeth[ring]):
                ratio = Fraction(teeth[free], below + teeth[planet])
                yield WrongAnswer(mistakes.PLANET, ratio**power)


def _speeds_with_carrier_still(
    scenario: Scenario, carrier: str, driver: str
) -> Mapping[str, Fraction]:
    """Return the speeds within one planetary set, for one turn of `driver`."""
    equations = []
    for joint in scenario.mechanism.joints:
        is_its_mesh = joint.members[2:] == (carrier,)
        is_on_a_planet = scenario.axles.carrier_of(joint.members[0]) == carrier
        if is_its_mesh or is_on_a_planet:  # The second takes in the shaft of a stepped planet.
            equations.append(joint.equation(scenario.mechanism.sizes))
    solution = solve(equations, {carrier: Fraction(0), driver: Fraction(1)})
    return solution.values if solution else {}


def _still_carrier_mistakes(scenario: Scenario, end: str) -> Iterator[WrongAnswer]:
    """Yield the factors for a speed that is found as seen from a carrier, or with that stopped."""
    axles = scenario.axles
    speeds = scenario.motion.speeds
    forgotten = _forgotten_carrier(scenario)
    if not speeds.get(end):
        return
    arm = axles.carrier_of(end)
    if arm and speeds.get(arm) and end not in axles.bevel_planets:
        yield WrongAnswer(forgotten, abs(1 - speeds[arm] / speeds[end]))
    for carrier in axles.carriers:
        if carrier in scenario.inputs and len(scenario.inputs) > 1:
            stopped = scenario.train.solve({**outcome_of(scenario.motion).given, carrier: 0}).speeds
            yield WrongAnswer(forgotten, abs(stopped.get(end, Fraction(0)) / speeds[end]))
