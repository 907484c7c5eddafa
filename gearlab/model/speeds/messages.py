"""The sentences that describe a motion, and the errors for a missing unit or size."""

from collections.abc import Iterable, Iterator, Mapping
from fractions import Fraction
from itertools import islice

from gearlab.common import words
from gearlab.common.errors import GearlabError, quoted
from gearlab.common.quantities import Quantity
from gearlab.common.units import Unit
from gearlab.geometry import belts
from gearlab.model.speeds.roles import Roles
from gearlab.parts.belt import RollerChain
from gearlab.parts.mechanism import Mechanism
from gearlab.parts.rims.rim import Rim
from gearlab.parts.rims.travel import Travel
from gearlab.solving.outcome import Outcome
from gearlab.solving.speed_units import UNITLESS, SpeedUnits

_SAME_LENGTH = 0.02  # In mm.
_MAX_RIMS = 2


def motion_message(outcome: Outcome, driver: str, target: str, roles: Roles) -> str:
    """Return an outcome in a sentence or two."""
    if outcome.jam:
        return f"The train is jammed. {outcome.jam.message}"
    if roles.inputs:
        sentences = list(_describe_inputs_and_outputs(outcome, roles))
    else:
        sentences = list(_describe_driver_and_target(outcome, driver, target))
    if outcome.free:
        sentences.append(
            f"The train needs {words.counted(outcome.inputs_needed, 'more input')}: nothing fixes"
            f" the speed of {words.listed(outcome.free, 'or')}."
        )
    return " ".join(sentences)


def overlap_sentence(pairs: Iterable[tuple[str, str]]) -> str:
    """Return the sentence about gears that overlap at their positions."""
    clauses = (f"{a} and {b} overlap" for a, b in pairs)
    return f"{words.listed(clauses, most=3)}, so nothing can turn."


def rim_sentences(mechanism: Mechanism, outcome: Outcome, driver: str) -> Iterator[str]:
    """Yield how fast each rack, rope and road wheel goes, or how far for a turn of the driver."""
    unit = outcome.speed_units.unit
    speeds = outcome.speeds
    for member, rim in islice(mechanism.output_rims.items(), _MAX_RIMS):
        given = outcome.speed_units.as_typed.get(member)
        was_given = given and given.unit.kind == "linear speed"
        if was_given or not speeds.get(member):
            continue
        travel = mechanism.travels[member]
        subject = f"The {rim.words.moving_part} {rim.words.preposition} {words.the(member)}"
        if unit:
            metres_per_second = abs(speeds[member]) * unit.size * travel.metres
            speed = Quantity.of(metres_per_second, rim_unit(outcome.speed_units, rim, travel))
            yield f"{subject} moves at {speed}."
        elif speeds.get(driver):
            metres = abs(speeds[member] / speeds[driver]) * travel.metres
            distance = Quantity.of(metres, travel.length.unit)
            yield f"{subject} moves {distance} for each turn of {words.the(driver)}."


def belt_sentences(mechanism: Mechanism) -> Iterator[str]:
    """Yield the length and the laps of each belt and chain that has centres."""
    for belt, run in islice(belts.runs_in(mechanism), _MAX_RIMS):
        length = f"is {words.rounded(run.millimetres)} mm long"
        if run.links:
            length = f"needs {run.links} links"
            length += f", or {run.links + 1} with no offset link" if run.links % 2 else ""
        elif belt.pitch:
            teeth, centres = belts.next_whole_belt(mechanism, belt)
            if abs(run.millimetres - 1000 * teeth * belt.pitch.size) < _SAME_LENGTH:
                length += f", and has {teeth} teeth"
            else:
                length += (
                    f". The next whole one has {teeth} teeth, and needs centres of {centres:.2f} mm"
                )
        laps = (
            f"{words.the(end)} by {lap:.1f}°" for end, lap in zip(belt.ends, run.laps, strict=True)
        )
        yield f"The {belt.words.noun} {length}. It laps {words.listed(laps)}."


def rim_unit(speed_units: SpeedUnits, rim: Rim, travel: Travel) -> Unit:
    """Return the unit for a rim's speed: one that was given, or else the usual one for its kind."""
    for given in speed_units.as_typed.values():
        if given.unit.kind == "linear speed":
            return given.unit
    return rim.speed_unit(travel.length.unit, speed_units.unit)


def no_unit_error(outcome: Outcome, wanted: str) -> GearlabError:
    """Return the error for something that is `wanted` of a motion whose speeds have no unit."""
    member, *_ = outcome.inputs or outcome.given
    speed = f"{words.rounded(outcome.given[member])} rpm"
    example = f"{{{quoted(member)}: {quoted(speed)}}}"
    return GearlabError(
        f"{wanted} is not known, since the speeds have no unit. Give one, as in .solve({example})."
    )


def comparison_sentence(
    speeds: Mapping[str, Fraction], driver: str, target: str, speed_units: SpeedUnits = UNITLESS
) -> str:
    """Return how the target turns, against the driver."""
    if _has_ratio(speeds, driver, target):
        turns = words.turns(abs(speeds[target] / speeds[driver]))
        return (
            f"For each {words.direction(speeds[driver])} turn of {words.the(driver)},"
            f" {words.does(target, 'makes')} {turns} {words.direction(speeds[target])}."
        )
    return _speeds_sentence(speeds, dict.fromkeys((driver, target)), speed_units)


def _has_ratio(speeds: Mapping[str, Fraction], driver: str, target: str) -> bool:
    return driver != target and speeds[driver] != 0 and speeds[target] != 0


def _describe_driver_and_target(outcome: Outcome, driver: str, target: str) -> Iterator[str]:
    speeds = outcome.speeds
    inputs = outcome.inputs
    if driver in speeds and target in speeds:
        yield comparison_sentence(speeds, driver, target, outcome.speed_units)
        is_one_turn = inputs in ({driver: 1}, {driver: -1}) and not outcome.speed_units.unit
        if is_one_turn or not _has_ratio(speeds, driver, target):
            return  # That sentence already gives the speeds.
    found = [end for end in dict.fromkeys((driver, target)) if end in speeds and end not in inputs]
    if found and inputs:
        clauses = _speed_clauses(speeds, found, outcome.speed_units)
        yield f"With {_inputs_phrase(outcome)}, {clauses}."


def _describe_inputs_and_outputs(outcome: Outcome, roles: Roles) -> Iterator[str]:
    if roles.outputs:
        yield _speeds_sentence(outcome.speeds, roles.outputs, outcome.speed_units)
        yield f"That is with {_inputs_phrase(outcome)}."
    else:
        yield f"The inputs are {_inputs_phrase(outcome)}."


def _inputs_phrase(outcome: Outcome) -> str:
    phrases = (
        f"{words.the(member)} at {outcome.speed_units.format_given(member, speed)}"
        for member, speed in sorted(outcome.inputs.items())
    )
    return words.listed(phrases, most=4)


def _speeds_sentence(
    speeds: Mapping[str, Fraction], members: Iterable[str], speed_units: SpeedUnits
) -> str:
    first, *_ = members
    clauses = _speed_clauses(speeds, members, speed_units)
    # A name keeps its own case, so only an article takes the capital.
    return f"{words.capitalised(clauses) if words.takes_article(first) else clauses}."


def _speed_clauses(
    speeds: Mapping[str, Fraction], members: Iterable[str], speed_units: SpeedUnits
) -> str:
    return ", and ".join(_speed_clause(member, speeds[member], speed_units) for member in members)


def _speed_clause(member: str, speed: Fraction, speed_units: SpeedUnits) -> str:
    if not speed:
        return f"{words.does(member, 'stands')} still"
    size = speed_units.format_long(abs(speed))
    return f"{words.does(member, 'turns')} {words.direction(speed)} at {size}"


def no_size_error(mechanism: Mechanism, member: str, wanted: str, instead: str) -> GearlabError:
    """Return the error for a `wanted` speed or force at the rim of a member that has no size."""
    joints = [joint for joint in mechanism.non_spur_joints if member in joint.ends]
    if member in mechanism.pitched_rims:
        remedy = f'give its {mechanism.rims[member].words.noun} a pitch, as in pitch="4 mm"'
    elif any(isinstance(joint, RollerChain) for joint in joints):
        remedy = 'give its chain a pitch, as in pitch="0.5 in"'
    else:
        remedy = 'fix a wheel to it, as gl.Wheel("27 in") does in gl.drive'
        if member in mechanism.gears and not joints:
            remedy += ', or give the train a module, as in module="2 mm"'
    mates = (mate for shaft in mechanism.shafts if member in shaft for mate in shaft)
    if sized_mates := [mate for mate in mates if mate in mechanism.travels]:
        remedy = f"name {quoted(sized_mates[0])}, which is on its shaft and has a size"
    return GearlabError(f"{member} has no size, so it has no {wanted}. Use {instead}, or {remedy}.")
