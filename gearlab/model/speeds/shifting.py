"""What a combination of clutches and brakes does, and why."""

from collections.abc import Iterable
from dataclasses import replace
from fractions import Fraction
from typing import Literal

from gearlab.common import words
from gearlab.common.frozen import FrozenDict
from gearlab.model.speeds.messages import comparison
from gearlab.parts.coupling import Coupling
from gearlab.parts.mechanism import Mechanism, ShiftState
from gearlab.solving.dependencies import SpeedDependencies
from gearlab.solving.jam import AttemptedSpeeds, ConflictingSpeed, Jam
from gearlab.solving.outcome import Outcome, settle

ShiftEffect = Literal["drives", "neutral", "ties up", "output held"]


def effect(outcome: Outcome, target: str) -> ShiftEffect:
    """Return what becomes of the target, when the driver alone is turned."""
    speed = outcome.speeds.get(target)
    if outcome.jam:
        return "ties up"
    return "neutral" if speed is None else "drives" if speed else "output held"


def is_out_of_gear(mechanism: Mechanism, outcome: Outcome) -> bool:
    """Return whether this is a transmission that is in neutral or ties up, with its input turning."""
    is_driven = bool(mechanism.shift) and outcome.inputs.keys() == {mechanism.driver}
    return is_driven and effect(outcome, mechanism.target) in ("neutral", "ties up")


def carrying(mechanism: Mechanism, outcome: Outcome, driver: str, target: str) -> set[str]:
    """Return the members whose teeth or arms pass on any torque between the driver and the target.

    Those are just the joints on which the target's speed rests.
    """
    if effect(outcome, target) != "drives":
        return set()
    joints, _ = SpeedDependencies(mechanism, outcome.given, driver).of(target)
    working = {member for joint in joints if not joint.rigid for member in joint.members}
    shafts = {member for joint in joints for member in joint.members if member in mechanism.named}
    return {driver, target, *working, *shafts}


def message(mechanism: Mechanism, outcome: Outcome, driver: str, target: str) -> str:
    """Return why a transmission does not simply drive, or nothing if it does or if it is none."""
    if outcome.jam and outcome.jam.couplings:
        return outcome.jam.message
    shift, ends = mechanism.shift, (mechanism.driver, mechanism.target)
    if not shift or (driver, target) != ends or outcome.given.keys() - mechanism.held - {driver}:
        return ""
    if not outcome.inputs:
        return ""
    match effect(outcome, target):
        case "ties up":
            return ""
        case "neutral":
            return _neutral(shift)
        case "output held":
            return (
                f"With {_names(shift.engaged)} engaged, {words.does(target, 'is')} held still, and"
                f" {words.does(driver, 'turns')} without driving it."
            )
    if not outcome.free:
        return ""
    idle = f"Nothing fixes the speed of {words.listed(outcome.free, 'or')}, but no load needs it."
    return f"{comparison(outcome.speeds, driver, target, outcome.speed_units)} {idle}"


def _with(shift: ShiftState, engaged: Iterable[Coupling]) -> Outcome:
    mechanism = shift.released.engaging(shift.couplings, [each.name for each in engaged])
    return settle(mechanism, {mechanism.driver: Fraction(1)})


def _names(couplings: Iterable[Coupling], joiner: str = "and") -> str:
    return words.listed((each.name for each in couplings), joiner) or "nothing"


def _neutral(shift: ShiftState) -> str:
    driver, target = shift.released.driver, shift.released.target
    spare = (each for each in shift.couplings if each not in shift.engaged)
    enough = [c for c in spare if effect(_with(shift, [*shift.engaged, c]), target) == "drives"]
    advice = f"Engage {_names(enough, 'or')}{' too' if shift.engaged else ''}."
    return (
        f"It is in neutral. With {_names(shift.engaged)} engaged, {words.the(target)} can turn at any"
        f" speed, whatever {words.does(driver, 'does')}, so no torque can pass."
        f" {advice if enough else 'It needs at least two more clutches or brakes.'}"
    )


def blamed(mechanism: Mechanism, outcome: Outcome) -> Outcome:
    """Return an outcome whose jam, if clutches and brakes cause it, is told in their terms.

    The message, the members to blame and the speeds in a picture then all come from one clash.
    """
    shift, driver = mechanism.shift, mechanism.driver
    if not (shift and outcome.jam and outcome.inputs.keys() == {driver}):
        return outcome
    if outcome.given.keys() - mechanism.held - {driver}:  # Something else was stopped by hand.
        return outcome
    at_fault = list(shift.engaged)
    for each in shift.engaged:
        others = [other for other in at_fault if other != each]
        if _with(shift, others).jam:
            at_fault = others
    if not at_fault:  # The train jams by itself.
        return outcome
    clash = _clash(shift, at_fault, outcome.given[driver]) or _with(shift, at_fault).jam
    assert clash
    members = tuple(dict.fromkeys([*clash.members, *(m for c in at_fault for m in c.members)]))
    verb = "stops" if len(at_fault) == 1 else "together stop"
    said = [f"It ties up: {_names(at_fault)} {verb} {words.the(driver)} from turning."]
    said += [clash.message] if clash.attempt else []
    said.append(f"It binds through {words.listed(members, most=24)}.")
    if any(_with(shift, (c for c in shift.engaged if c != each)).jam for each in at_fault):
        said.append("That is not the only clash.")
    said.append(f"Release {_names(at_fault, 'or')}.")
    names = tuple(each.name for each in at_fault)
    return replace(outcome, jam=Jam(members, " ".join(said), names, clash.attempt))


def _clash(shift: ShiftState, at_fault: list[Coupling], speed: Fraction) -> Jam | None:
    """Return how the others force speeds on the members of one coupling, if that can be said of any."""
    driver = shift.released.driver
    for last in reversed(at_fault):
        others = [each.name for each in at_fault if each != last]
        rest = shift.released.engaging(shift.couplings, others)
        outcome = settle(rest, {driver: Fraction(1)})
        driven = [member for member in last.members if member != driver]
        if not driven or not outcome.speeds.keys() >= set(driven):
            continue
        grounds = SpeedDependencies(rest, outcome.given, driver)
        joints = [joint for member in driven for joint in grounds.of(member).joints]
        working = (member for joint in joints if not joint.rigid for member in joint.members)
        turns = words.listed(_would_turn(member, outcome.speeds[member]) for member in driven)
        said = (
            f"Without {last.name}, for each turn of {words.the(driver)}, {turns}. But"
            f" {last.name} {last.action}."
        )
        speeds = FrozenDict((member, speed * each) for member, each in outcome.speeds.items())
        source, member = last.members[0], last.members[-1]
        demand = ConflictingSpeed(member, Fraction(0) if last.is_brake else speeds[source], source)
        return Jam((driver, *working), said, attempt=AttemptedSpeeds(speeds, demand))
    return None


def _would_turn(member: str, turns: Fraction) -> str:
    if not turns:
        return f"{words.the(member)} would stand still"
    count = words.plainest(abs(turns))
    noun = "of a turn" if abs(turns) < 1 else "turn" if abs(turns) == 1 else "turns"
    return f"{words.the(member)} would make {count} {noun}{' backward' if turns < 0 else ''}"
