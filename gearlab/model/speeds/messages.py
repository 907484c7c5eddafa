"""A motion in words."""

from collections.abc import Iterable, Iterator, Mapping
from fractions import Fraction
from itertools import islice

from gearlab.common import words
from gearlab.common.errors import GearlabError, quoted
from gearlab.common.quantities import Quantity
from gearlab.common.units import Unit
from gearlab.model.speeds.roles import Roles
from gearlab.parts.belt import RollerChain
from gearlab.parts.mechanism import Mechanism
from gearlab.parts.rims.rim import Rim
from gearlab.parts.rims.travel import Travel
from gearlab.solving.outcome import Outcome
from gearlab.solving.speed_units import BARE, SpeedUnits

_MOST_RIMS = 2


def message(outcome: Outcome, driver: str, target: str, roles: Roles) -> str:
    """Return an outcome in a sentence or two."""
    if outcome.jam:
        return f"The train is jammed. {outcome.jam.message}"
    if roles.inputs:
        sentences = list(_from_the_inputs(outcome, roles))
    else:
        sentences = list(_from_end_to_end(outcome, driver, target))
    if outcome.free:
        sentences.append(
            f"The train needs {words.counted(outcome.inputs_needed, 'more input')}: nothing fixes"
            f" the speed of {words.listed(outcome.free, 'or')}."
        )
    return " ".join(sentences)


def overlapping(pairs: Iterable[tuple[str, str]]) -> str:
    """Return the sentence about gears that overlap at their positions."""
    clauses = (f"{a} and {b} overlap" for a, b in pairs)
    return f"{words.listed(clauses, most=3)}, so nothing can turn."


def rims(mechanism: Mechanism, outcome: Outcome, driver: str) -> Iterator[str]:
    """Yield how fast each rack, rope and road wheel goes, or how far for a turn of the driver."""
    unit, speeds = outcome.speed_units.unit, outcome.speeds
    for member, rim in islice(mechanism.output_rims.items(), _MOST_RIMS):
        travel = mechanism.travels[member]
        moved = f"The {rim.words.moving_part} {rim.words.preposition} {words.the(member)} moves"
        given = outcome.speed_units.typed.get(member)
        if given and given.unit.kind == "linear speed":
            continue
        if unit and speeds.get(member):
            pace = rim_unit(outcome.speed_units, rim, travel)
            yield f"{moved} at {Quantity.of(abs(speeds[member]) * unit.size * travel.metres, pace)}."
        elif speeds.get(member) and speeds.get(driver):
            far = Quantity.of(
                abs(speeds[member] / speeds[driver]) * travel.metres, travel.length.unit
            )
            yield f"{moved} {far} for each turn of {words.the(driver)}."


def rim_unit(speed_units: SpeedUnits, rim: Rim, travel: Travel) -> Unit:
    """Return the unit for a rim's speed: one that was given, or else the usual one for its kind."""
    for given in speed_units.typed.values():
        if given.unit.kind == "linear speed":
            return given.unit
    return rim.speed_unit(travel.length.unit, speed_units.unit)


def unitless(outcome: Outcome, wanted: str) -> GearlabError:
    """Return the error for something that is `wanted` of a motion whose speeds have no unit."""
    member, speed = next(iter(outcome.inputs.items() or outcome.given.items()))
    example = f"{{{quoted(member)}: {quoted(f'{words.rounded(speed)} rpm')}}}"
    return GearlabError(
        f"{wanted} is not known, since the speeds have no unit. Give one, as in .solve({example})."
    )


def comparison(
    speeds: Mapping[str, Fraction], driver: str, target: str, speed_units: SpeedUnits = BARE
) -> str:
    """Return how the target turns, against the driver."""
    given, found = speeds[driver], speeds[target]
    if given and found and driver != target:
        return (
            f"For each {words.direction(given)} turn of {words.the(driver)},"
            f" {words.does(target, 'makes')} {words.turns(abs(found / given))} {words.direction(found)}."
        )
    return _sentence(speeds, dict.fromkeys((driver, target)), speed_units)


def _from_end_to_end(outcome: Outcome, driver: str, target: str) -> Iterator[str]:
    speeds, inputs = outcome.speeds, outcome.inputs
    found = [end for end in dict.fromkeys((driver, target)) if end in speeds and end not in inputs]
    if {driver, target} <= speeds.keys():
        yield comparison(speeds, driver, target, outcome.speed_units)
        has_said_speeds = not (speeds[driver] and speeds[target]) or driver == target
        if has_said_speeds or (
            inputs in ({driver: 1}, {driver: -1}) and not outcome.speed_units.unit
        ):
            return
    if found and inputs:
        yield f"With {_given(outcome)}, {_clauses(speeds, found, outcome.speed_units)}."


def _from_the_inputs(outcome: Outcome, roles: Roles) -> Iterator[str]:
    if roles.outputs:
        yield _sentence(outcome.speeds, roles.outputs, outcome.speed_units)
        yield f"That is with {_given(outcome)}."
    else:
        yield f"The inputs are {_given(outcome)}."


def _given(outcome: Outcome) -> str:
    inputs, speed_units = outcome.inputs, outcome.speed_units
    at = (f"{words.the(m)} at {speed_units.given(m, inputs[m])}" for m in sorted(inputs))
    return words.listed(at, most=4)


def _sentence(
    speeds: Mapping[str, Fraction], members: Iterable[str], speed_units: SpeedUnits
) -> str:
    first, *_ = members
    clauses = _clauses(speeds, members, speed_units)
    # A name keeps its own case, so only an article takes the capital.
    return f"{clauses if words.the(first) == first else words.capitalised(clauses)}."


def _clauses(
    speeds: Mapping[str, Fraction], members: Iterable[str], speed_units: SpeedUnits
) -> str:
    return ", and ".join(
        f"{words.does(member, 'turns')} {words.direction(speed)} at {speed_units.spoken(abs(speed))}"
        if (speed := speeds[member])
        else f"{words.does(member, 'stands')} still"
        for member in members
    )


def no_size_error(mechanism: Mechanism, member: str, wanted: str, instead: str) -> GearlabError:
    """Return the error for a `wanted` speed or force at the rim of a member that has no size."""
    joints = [joint for joint in mechanism.others if member in joint.ends]
    if member in mechanism.pitched_rims:
        remedy = f'give its {mechanism.rims[member].words.noun} a pitch, as in pitch="4 mm"'
    elif any(isinstance(joint, RollerChain) for joint in joints):
        remedy = 'give its chain a pitch, as in pitch="0.5 in"'
    else:
        remedy = 'fix a wheel to it, as gl.Wheel("27 in") does in gl.drive'
        if member in mechanism.gears and not joints:
            remedy += ', or give gl.Train a module, as in module="2 mm"'
    mates = (mate for shaft in mechanism.shafts if member in shaft for mate in shaft)
    if mate := next(filter(mechanism.travels.get, mates), None):
        remedy = f"name {quoted(mate)}, which is on its shaft and has a size"
    return GearlabError(f"{member} has no size, so it has no {wanted}. Use {instead}, or {remedy}.")
