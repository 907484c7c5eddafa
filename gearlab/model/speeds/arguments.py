"""The speeds that a train is given, with their units, and the outcome that follows."""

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
from gearlab.solving.dependencies import independent
from gearlab.solving.outcome import Outcome, settle
from gearlab.solving.speed_units import BARE, SpeedUnits

SPEEDS: tuple[Dimension, ...] = ("turning speed", "linear speed")
AGREEMENT = Fraction(1, 1000)
"""How far apart two given speeds may be, if only π sets them apart."""

_DIRECTION = re.compile(r"(.{1,100}?),? ?\b((counter|anti)?[- ]?clockwise|(a|c)?cw)\s*", re.I)


def outcome_for(mechanism: Mechanism, speeds: Any) -> Outcome:
    """Return what follows from the speeds that `Train.solve` is given, or from the driver at +1."""
    if speeds is None:
        return settle(mechanism, {mechanism.driver: Fraction(1)})
    given, speed_units = _read(speeds, mechanism)
    outcome = settle(mechanism, given, speed_units)
    return (
        _reconciled(mechanism, outcome) if outcome.jam and speed_units.unit else None
    ) or outcome


def one_turn(mechanism: Mechanism, member: str, unit: Unit) -> Fraction:
    """Return what one turn a second of a member comes to, in a unit of turning or of its rim."""
    if unit.kind == "turning speed":
        return 1 / unit.size
    if not (travel := mechanism.travels.get(member)):
        raise no_size_error(
            mechanism, member, f"speed in {unit.name}", "a unit of turning, such as rpm"
        )
    return travel.metres / unit.size


def _read(speeds: Any, mechanism: Mechanism) -> tuple[dict[str, Fraction], SpeedUnits]:
    if not isinstance(speeds, Mapping):
        raise GearlabError(
            f"Give the speeds by name, as in {{{quoted(mechanism.driver)}: 1}}, not {quoted(speeds)}."
        )
    read = {
        mechanism.member(member, "A given speed"): read_speed(speed, f"The speed of {member}")
        for member, speed in speeds.items()
    }
    numbers = {member: number for member, (number, _) in read.items()}
    typed = {member: Quantity(number, unit) for member, (number, unit) in read.items() if unit}
    if not typed:
        return numbers, BARE
    other, (_, first) = next(iter(typed.items()))
    for member in (member for member in numbers if numbers[member] and member not in typed):
        example = quoted(f"{words.decimal(numbers[member])} {first.name}")
        raise GearlabError(
            f"The speed of {member} has no unit, but that of {other} has. Give it one, as in {example}."
        )
    unit = first if first.kind == "turning speed" else units.named("rpm")
    for member, (number, own) in typed.items():
        numbers[member] = number / one_turn(mechanism, member, own) / unit.size
    return numbers, SpeedUnits(unit, typed)


def read_speed(speed: Any, what: str) -> tuple[Fraction, Unit | None]:
    """Return a speed, which may end with its direction in words."""
    if not (said := _DIRECTION.fullmatch(speed) if isinstance(speed, str) else None):
        return quantities.split(speed, what, SPEEDS)
    number, unit = quantities.split(said[1], what, SPEEDS)
    if number < 0:
        raise GearlabError(f"{what} has both a minus sign and a direction. Give one of the two.")
    return -number if said[3] or said[4] else number, unit


def _reconciled(mechanism: Mechanism, jammed: Outcome) -> Outcome | None:
    """Return the outcome without the speeds that others imply, if only π sets those apart."""
    still, inputs = dict.fromkeys(jammed.still, Fraction(0)), jammed.inputs
    alike: defaultdict[str, dict[str, Fraction]] = defaultdict(dict)  # With no π between them.
    for member, speed in inputs.items():
        alike[next((m for m in alike if not has_pi(speed / inputs[m])), member)][member] = speed
    if len(alike) < 2 or any(settle(mechanism, still | each).jam for each in alike.values()):
        return None
    needed = independent(mechanism, [*still, *inputs])
    outcome = settle(mechanism, still | {m: jammed.given[m] for m in needed}, jammed.speed_units)
    found = {member: outcome.speeds.get(member, Fraction(0)) for member in inputs}
    for member, speed in inputs.items():
        is_near = abs(found[member] - speed) <= AGREEMENT * max(abs(speed), abs(found[member]))
        if found[member] != speed and not (is_near and has_pi(found[member] / speed)):
            return None
    return replace(outcome, given={**jammed.given, **found})
