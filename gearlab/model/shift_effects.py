"""The effect of a combination of clutches and brakes, and the reason for a neutral or a tie-up.

A shift is an ordinary mechanism, with a shaft for each engaged clutch and a held member for each engaged
brake. It also remembers what is engaged, in `Mechanism.shift`, so that every shift has the same picture,
and so that these reasons can be given.
"""

from collections.abc import Iterable
from dataclasses import replace
from fractions import Fraction
from typing import Literal

from gearlab.common import words
from gearlab.common.frozen import FrozenDict
from gearlab.model.speeds.messages import comparison_sentence
from gearlab.parts.coupling import Coupling
from gearlab.parts.mechanism import Mechanism, ShiftState
from gearlab.solving.dependencies import SpeedDependencies
from gearlab.solving.jam import AttemptedSpeeds, ConflictingSpeed, Jam
from gearlab.solving.outcome import Outcome, solve_mechanism

ShiftEffect = Literal["drives", "neutral", "ties up", "output held"]


def shift_effect(outcome: Outcome, target: str) -> ShiftEffect:
    """Return what becomes of the target, when the driver alone is turned."""
    if outcome.jam:
        return "ties up"
    if target not in outcome.speeds:
        return "neutral"
    return "drives" if outcome.speeds[target] else "output held"


def is_neutral_or_tied_up(mechanism: Mechanism, outcome: Outcome) -> bool:
    """Return whether this is a transmission that is in neutral or ties up, with its input turning."""
    is_driven = bool(mechanism.shift) and outcome.inputs.keys() == {mechanism.driver}
    return is_driven and shift_effect(outcome, mechanism.target) in ("neutral", "ties up")


def torque_carrying_members(
    mechanism: Mechanism, outcome: Outcome, driver: str, target: str
) -> set[str]:
    """Return the members whose teeth or arms pass on any torque between the driver and the target.

    Those are just the joints on which the target's speed rests.
    """
    if shift_effect(outcome, target) != "drives":
        return set()
    joints, _ = SpeedDependencies(mechanism, outcome.given, driver).basis_of(target)
    working = {member for joint in joints if not joint.rigid for member in joint.members}
    shafts = {
        member for joint in joints for member in joint.members if member in mechanism.named_shafts
    }
    return {driver, target, *working, *shafts}


def shift_message(mechanism: Mechanism, outcome: Outcome, driver: str, target: str) -> str:
    """Return why a transmission does not simply drive. It is empty if it does, or for any other train."""
    if outcome.jam and outcome.jam.couplings:
        return outcome.jam.message
    shift = mechanism.shift
    has_own_ends = driver == mechanism.driver and target == mechanism.target
    if not (shift and has_own_ends and _only_driver_is_given(mechanism, outcome)):
        return ""
    if not outcome.inputs:
        return ""
    match shift_effect(outcome, target):
        case "ties up":
            return ""
        case "neutral":
            return _neutral_message(shift)
        case "output held":
            return (
                f"With {_coupling_names(shift.engaged)} engaged, {words.does(target, 'is')} held"
                f" still, and {words.does(driver, 'turns')} without driving it."
            )
    if not outcome.free:
        return ""
    idle = f"Nothing fixes the speed of {words.listed(outcome.free, 'or')}, but no load needs it."
    return f"{comparison_sentence(outcome.speeds, driver, target, outcome.speed_units)} {idle}"


def _only_driver_is_given(mechanism: Mechanism, outcome: Outcome) -> bool:
    """Return whether no other member was turned or stopped by hand."""
    return outcome.given.keys() <= {mechanism.driver, *mechanism.held}


def _solve_engaged(shift: ShiftState, engaged: Iterable[Coupling]) -> Outcome:
    mechanism = shift.released.with_engaged(shift.couplings, [each.name for each in engaged])
    return solve_mechanism(mechanism, {mechanism.driver: Fraction(1)})


def _coupling_names(couplings: Iterable[Coupling], joiner: str = "and") -> str:
    return words.listed((each.name for each in couplings), joiner) or "nothing"


def _neutral_message(shift: ShiftState) -> str:
    driver = shift.released.driver
    target = shift.released.target

    def would_drive(coupling: Coupling) -> bool:
        return shift_effect(_solve_engaged(shift, [*shift.engaged, coupling]), target) == "drives"

    enough = [each for each in shift.couplings if each not in shift.engaged and would_drive(each)]
    if enough:
        advice = f"Engage {_coupling_names(enough, 'or')}{' too' if shift.engaged else ''}."
    else:
        advice = "It needs at least two more clutches or brakes."
    return (
        f"It is in neutral. With {_coupling_names(shift.engaged)} engaged, {words.the(target)} can"
        f" turn at any speed, whatever {words.does(driver, 'does')}, so no torque can pass. {advice}"
    )


def explain_tie_up(mechanism: Mechanism, outcome: Outcome) -> Outcome:
    """Return an outcome whose jam, if clutches and brakes cause it, is told in their terms.

    The message, the members to blame and the speeds in a picture then all come from one clash.
    """
    shift = mechanism.shift
    driver = mechanism.driver
    if not (shift and outcome.jam and outcome.inputs.keys() == {driver}):
        return outcome
    if not _only_driver_is_given(mechanism, outcome):
        return outcome
    # Release each in turn, and leave it out if the rest still jam. What remains is a minimal set.
    at_fault = list(shift.engaged)
    for each in shift.engaged:
        others = [other for other in at_fault if other != each]
        if _solve_engaged(shift, others).jam:
            at_fault = others
    if not at_fault:  # The train jams by itself.
        return outcome
    clash = _forced_conflict(shift, at_fault, outcome.given[driver])
    clash = clash or _solve_engaged(shift, at_fault).jam
    assert clash
    coupled = [member for coupling in at_fault for member in coupling.members]
    members = tuple(dict.fromkeys([*clash.members, *coupled]))
    verb = "stops" if len(at_fault) == 1 else "together stop"
    sentences = [
        f"It ties up: {_coupling_names(at_fault)} {verb} {words.the(driver)} from turning."
    ]
    if clash.attempt:
        sentences.append(clash.message)
    sentences.append(f"It binds through {words.listed(members, most=24)}.")
    if any(_solve_engaged(shift, (c for c in shift.engaged if c != each)).jam for each in at_fault):
        sentences.append("That is not the only clash.")
    sentences.append(f"Release {_coupling_names(at_fault, 'or')}.")
    names = tuple(each.name for each in at_fault)
    return replace(outcome, jam=Jam(members, " ".join(sentences), names, clash.attempt))


def _forced_conflict(shift: ShiftState, at_fault: list[Coupling], speed: Fraction) -> Jam | None:
    """Return the jam as speeds that the other couplings force and one forbids, if there is such a one."""
    driver = shift.released.driver
    for last in reversed(at_fault):
        others = [each.name for each in at_fault if each != last]
        rest = shift.released.with_engaged(shift.couplings, others)
        outcome = solve_mechanism(rest, {driver: Fraction(1)})
        driven = [member for member in last.members if member != driver]
        if not driven or not outcome.speeds.keys() >= set(driven):
            continue
        dependencies = SpeedDependencies(rest, outcome.given, driver)
        joints = [joint for member in driven for joint in dependencies.basis_of(member).joints]
        working = (member for joint in joints if not joint.rigid for member in joint.members)
        turns = words.listed(
            _would_turn_clause(member, outcome.speeds[member]) for member in driven
        )
        explanation = (
            f"Without {last.name}, for each turn of {words.the(driver)}, {turns}. But"
            f" {last.name} {last.action}."
        )
        speeds = FrozenDict((member, speed * each) for member, each in outcome.speeds.items())
        source = last.members[0]
        member = last.members[-1]  # For a brake, it is the same.
        demand = ConflictingSpeed(member, Fraction(0) if last.is_brake else speeds[source], source)
        return Jam((driver, *working), explanation, attempt=AttemptedSpeeds(speeds, demand))
    return None


def _would_turn_clause(member: str, turns: Fraction) -> str:
    if not turns:
        return f"{words.the(member)} would stand still"
    count = words.fraction_or_decimal(abs(turns))
    noun = words.turns_noun(abs(turns))
    return f"{words.the(member)} would make {count} {noun}{' backward' if turns < 0 else ''}"
