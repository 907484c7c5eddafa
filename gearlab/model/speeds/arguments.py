"""The reader of the speeds that `Train.solve` is given, with their units and directions."""

import re
from collections import defaultdict
from collections.abc import Mapping
from dataclasses import replace
from fractions import Fraction
from typing import Any

from gearlab.common import quantities, units, words
from gearlab.common.errors import GearlabError, quoted
from gearlab.common.pi import has_pi
from gearlab.common.quantities import Quantity
from gearlab.common.units import Dimension, Unit
from gearlab.model.speeds.messages import no_size_error
from gearlab.parts.mechanism import Mechanism
from gearlab.solving.dependencies import independent_members
from gearlab.solving.outcome import Outcome, solve_mechanism
from gearlab.solving.speed_units import UNITLESS, SpeedUnits

SPEED_DIMENSIONS: tuple[Dimension, ...] = ("turning speed", "linear speed")
PI_TOLERANCE = Fraction(1, 1000)
"""The relative difference allowed between two given figures, if a rounded π can explain it."""

_WITH_DIRECTION = re.compile(
    r"(?P<speed>.{1,100}?),? ?\b((?P<counter>counter|anti)?[- ]?clockwise|(?P<initial>a|c)?cw)\s*",
    re.I,
)


def solve_for_speeds(mechanism: Mechanism, speeds: Any) -> Outcome:
    """Return what follows from the speeds that `Train.solve` is given, or from the driver at +1."""
    if speeds is None:
        return solve_mechanism(mechanism, {mechanism.driver: Fraction(1)})
    given, speed_units = _read_speeds(speeds, mechanism)
    outcome = solve_mechanism(mechanism, given, speed_units)
    if outcome.jam and speed_units.unit:
        return _forgive_rounded_pi(mechanism, outcome) or outcome
    return outcome


def speed_unit_factor(mechanism: Mechanism, member: str, unit: Unit) -> Fraction:
    """Return what one turn a second of a member comes to, in a unit of turning or of its rim."""
    if unit.kind == "turning speed":
        return 1 / unit.size
    travel = mechanism.travels.get(member)
    if not travel:
        raise no_size_error(
            mechanism, member, f"speed in {unit.name}", "a unit of turning, such as rpm"
        )
    return travel.metres / unit.size


def _read_speeds(speeds: Any, mechanism: Mechanism) -> tuple[dict[str, Fraction], SpeedUnits]:
    if not isinstance(speeds, Mapping):
        raise GearlabError(
            f"Give the speeds by name, as in {{{quoted(mechanism.driver)}: 1}}, not {quoted(speeds)}."
        )
    read = {
        mechanism.find_member(member, "A given speed"): read_speed(speed, f"The speed of {member}")
        for member, speed in speeds.items()
    }
    numbers = {member: number for member, (number, _) in read.items()}
    typed = {member: Quantity(number, unit) for member, (number, unit) in read.items() if unit}
    if not typed:
        return numbers, UNITLESS
    first, *_ = typed
    first_unit = typed[first].unit
    for member, number in numbers.items():
        if number and member not in typed:
            example = quoted(f"{words.decimal(number)} {first_unit.name}")
            raise GearlabError(
                f"The speed of {member} has no unit, but that of {first} has."
                f" Give it one, as in {example}."
            )
    unit = first_unit if first_unit.kind == "turning speed" else units.named("rpm")
    for member, speed in typed.items():
        numbers[member] = (
            speed.number / speed_unit_factor(mechanism, member, speed.unit) / unit.size
        )
    return numbers, SpeedUnits(unit, typed)


def read_speed(speed: Any, what: str) -> tuple[Fraction, Unit | None]:
    """Return a speed and any unit. It may end with its direction in words."""
    match = _WITH_DIRECTION.fullmatch(speed) if isinstance(speed, str) else None
    if not match:
        return _read_speed_or_turns(speed, what)
    number, unit = _read_speed_or_turns(match["speed"], what)
    if number < 0:
        raise GearlabError(f"{what} has both a minus sign and a direction. Give one of the two.")
    is_counterclockwise = match["counter"] or match["initial"]
    return (-number if is_counterclockwise else number), unit


def _read_speed_or_turns(speed: Any, what: str) -> tuple[Fraction, Unit | None]:
    """Return a speed with its unit, or a count such as "3 turns" with none."""
    if isinstance(speed, str):
        number, unit_text = quantities.split_number_and_unit(speed, what)
        if units.find_unit(unit_text) == units.named("turns"):
            return number, None
    return quantities.read_number_and_unit(speed, what, SPEED_DIMENSIONS)


def _forgive_rounded_pi(mechanism: Mechanism, jammed: Outcome) -> Outcome | None:
    """Return the outcome without the speeds that others imply, if only a rounded π made the jam."""
    still = dict.fromkeys(jammed.stationary, Fraction(0))
    inputs = jammed.inputs
    groups = _groups_without_pi(inputs)
    if len(groups) < 2 or any(solve_mechanism(mechanism, still | group).jam for group in groups):
        return None
    needed = independent_members(mechanism, [*still, *inputs])
    outcome = solve_mechanism(
        mechanism, still | {m: jammed.given[m] for m in needed}, jammed.speed_units
    )
    found = {member: outcome.speeds.get(member, Fraction(0)) for member in inputs}
    for member, speed in inputs.items():
        is_near = abs(found[member] - speed) <= PI_TOLERANCE * max(abs(speed), abs(found[member]))
        if found[member] != speed and not (is_near and has_pi(found[member] / speed)):
            return None
    return replace(outcome, given={**jammed.given, **found})


def _groups_without_pi(speeds: Mapping[str, Fraction]) -> list[dict[str, Fraction]]:
    """Return the speeds in groups, within each of which no ratio has π in it."""
    by_first: defaultdict[str, dict[str, Fraction]] = defaultdict(dict)
    for member, speed in speeds.items():
        first = next((each for each in by_first if not has_pi(speed / speeds[each])), member)
        by_first[first][member] = speed
    return list(by_first.values())
