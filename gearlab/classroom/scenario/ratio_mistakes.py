"""The usual mistakes in following a drive, worked out from the train itself.

Each is a factor on the ratio of two speeds. They decide no draw, so they are free to change.
"""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from math import prod

from gearlab.classroom.answers import mistakes
from gearlab.classroom.answers.mistakes import Mistake, WrongAnswer
from gearlab.classroom.scenario.phrases import carrier_called
from gearlab.classroom.scenario.scenario import Scenario
from gearlab.classroom.scenario.stages import DriveStage, stages
from gearlab.model.analysis.variation import followers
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
        wrong = _of_planets(scenario, stage) if stage.carrier else _of_idlers(scenario, stage)
        found += (WrongAnswer(mistake, ratio / stage.ratio) for mistake, ratio in wrong)
        if stage.ratio != 1 and (len(route) > 1 or not is_the_ratio):
            found.append(
                WrongAnswer(mistakes.STAGE if len(route) > 1 else _NO_RATIO, 1 / stage.ratio)
            )
    found += _of_a_still_carrier(scenario, end)
    return [each for each in found if each.size]


def _forgotten_carrier(scenario: Scenario) -> Mistake:
    advice = mistakes.CARRIER.advice.format(carrier=carrier_called(scenario))
    return mistakes.CARRIER._replace(advice=advice)


def _of_idlers(scenario: Scenario, stage: DriveStage) -> Iterator[WrongAnswer]:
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


def _of_planets(scenario: Scenario, stage: DriveStage) -> Iterator[WrongAnswer]:
    """Yield the ratios of a stage whose axles are taken to stand still, or whose planet is counted."""
    axles, teeth, carrier = scenario.axles, scenario.train.gears, str(stage.carrier)
    first, *_, last = stage.members
    free, power = (last, -1) if first == carrier else (first, 1)
    laws = (
        joint.equation(scenario.mechanism.sizes)
        for joint in scenario.mechanism.joints
        # It is one of the carrier's meshes, or the shaft of a stepped planet.
        if joint.members[2:] == (carrier,) or axles.carrier_of(joint.members[0]) == carrier
    )
    fixed = solve(laws, {carrier: Fraction(0), free: Fraction(1)})
    speeds, forgotten = fixed.speeds if fixed else {}, _forgotten_carrier(scenario)
    if carrier not in (first, last):
        yield WrongAnswer(forgotten, abs(speeds.get(last, Fraction(0))))
        return
    for gear in () if axles.carrier_of(free) else axles.central(carrier):
        if scenario.motion.speeds.get(gear) == 0 and speeds.get(gear):
            yield from (WrongAnswer(forgotten, abs(speeds[gear]) ** way) for way in (power, -power))
    for ring, (sun, planet, step) in followers(scenario.train).items():
        if free in (sun, ring) and planet == step:
            for below in (teeth[free], teeth[sun] + teeth[ring]):
                ratio = Fraction(teeth[free], below + teeth[planet])
                yield WrongAnswer(mistakes.PLANET, ratio**power)


def _of_a_still_carrier(scenario: Scenario, end: str) -> Iterator[WrongAnswer]:
    """Yield the factors for a speed that is found as seen from a carrier, or with that stopped."""
    axles, speeds, forgotten = scenario.axles, scenario.motion.speeds, _forgotten_carrier(scenario)
    if not speeds.get(end):
        return
    arm = axles.carrier_of(end)
    if arm and speeds.get(arm) and end not in axles.pinned:
        yield WrongAnswer(forgotten, abs(1 - speeds[arm] / speeds[end]))
    for carrier in (c for c in axles.arms if c in scenario.inputs and len(scenario.inputs) > 1):
        stopped = scenario.train.solve({**outcome_of(scenario.motion).given, carrier: 0}).speeds
        yield WrongAnswer(forgotten, abs(stopped.get(end, Fraction(0)) / speeds[end]))
