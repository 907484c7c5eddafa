"""The mistakes that come of units and of rims, each as a factor on the answer."""

from collections.abc import Iterable, Iterator
from fractions import Fraction

from gearlab.classroom.answers import mistakes
from gearlab.classroom.answers.mistakes import Mistake
from gearlab.classroom.scenario.amounts import unit_of
from gearlab.classroom.scenario.scenario import Scenario
from gearlab.common import units
from gearlab.common.pi import PI
from gearlab.common.units import Dimension, Unit

HALF_OR_DOUBLE = (Fraction(1, 2), Fraction(2))

_NO_PI = mistakes.TRAVEL._replace(
    advice="You have left out π. In one turn a rim goes π × its diameter."
)
_ONE_TOOTH = mistakes.TRAVEL._replace(
    advice="You have left out the teeth. In one turn it goes one pitch for each tooth."
)
_ONE_START = mistakes.TRAVEL._replace(
    advice="Check the starts. In one turn the nut goes one pitch for each start."
)
_USUAL_UNITS: dict[Dimension, tuple[str, ...]] = {
    "turning speed": ("rpm", "rev/s", "rad/s"),
    "linear speed": ("mm/s", "mm/min", "m/s", "m/min", "km/h", "mph"),
    "length": ("mm", "cm", "m"),
    "force": ("N", "kN"),
    "torque": ("N mm", "N m"),
    "power": ("W", "kW"),
}


def wrong_unit_factors(
    scenario: Scenario, unit: Unit | None, more: Iterable[Unit] = ()
) -> list[Fraction]:
    """Return the factors of an answer in a unit that was given, a usual one, or one of `more`."""
    if not unit:
        return []
    given = map(unit_of, [*scenario.given.values(), *scenario.loads.values()])
    others = [*given, *map(units.named, _USUAL_UNITS[unit.kind]), *more]
    factors = [unit.size / other.size for other in others if other and other.kind == unit.kind]
    return list(dict.fromkeys(factors))


def travel_mistakes(scenario: Scenario, member: str) -> list[tuple[Mistake, Fraction]]:
    """Return each mistake in how far a rim goes in one turn, with its factor on that distance."""
    times = scenario.mechanism.travels[member].times
    if times != PI:
        return [(_ONE_START if member in scenario.mechanism.screws else _ONE_TOOTH, 1 / times)]
    return [*((mistakes.RADIUS, factor) for factor in HALF_OR_DOUBLE), (_NO_PI, 1 / PI)]


def starts_mistakes(scenario: Scenario, rims: Iterable[str]) -> Iterator[tuple[Mistake, Fraction]]:
    """Yield the mistake of leaving out a screw's starts, which may be above the line or below it."""
    for member in rims:
        if member in scenario.mechanism.screws:
            starts = scenario.mechanism.travels[member].times
            yield from ((_ONE_START, factor) for factor in (starts, 1 / starts))


def radius_mistake_factors(scenario: Scenario, rims: Iterable[str]) -> tuple[Fraction, ...]:
    """Return the factors of mixing up a radius and a diameter, if any of these rims is round."""
    is_round = any(scenario.mechanism.travels[member].times == PI for member in rims)
    return HALF_OR_DOUBLE if is_round else ()
