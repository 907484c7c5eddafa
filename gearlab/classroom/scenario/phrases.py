"""The phrases that a question's text, feedback and working share."""

from collections.abc import Callable

from gearlab.classroom.scenario.amounts import Amount, format_stated, number_of, unit_of
from gearlab.classroom.scenario.member_names import the, with_verb
from gearlab.classroom.scenario.scenario import Scenario
from gearlab.common import words
from gearlab.parts.belt import FlexibleDrive
from gearlab.parts.bevel import BevelMesh


def capitalise_sentence(scenario: Scenario, sentence: str) -> str:
    """Return a sentence with a capital, unless it starts with a name, which keeps its own case."""
    is_name = any(
        sentence.startswith((f"{member} ", f"{member},")) for member in scenario.train.members
    )
    return sentence if is_name else words.capitalised(sentence)


def rim_phrase(scenario: Scenario, member: str) -> str:
    """Return what moves in a line at a member's edge."""
    mechanism = scenario.mechanism
    if member in mechanism.rims:
        part = f"the {mechanism.rims[member].words.moving_part}"
        is_the_only_one = mechanism.pitched_rims.keys() == {member}
        return part if is_the_only_one else f"{part} of {the(member)}"
    for joint in mechanism.non_spur_joints:
        if isinstance(joint, FlexibleDrive) and member in joint.ends:
            return f"the {joint.words.noun} at {the(member)}"
    return f"the rim at {the(member)}"


def speed_clause(
    scenario: Scenario, member: str, speed: Amount, write: Callable[[Amount], str] = format_stated
) -> str:
    """Return a clause that gives a member's speed."""
    unit = unit_of(speed)
    way = words.direction(number_of(speed))
    if not number_of(speed):
        return f"{with_verb(member, 'stands')} still"
    if not unit:
        return f"{with_verb(member, 'makes')} {words.turns(abs(number_of(speed)))} {way}"
    if unit.kind == "linear speed":
        rim = rim_phrase(scenario, member)
        return f"{rim} moves at {write(speed)}, as {with_verb(member, 'turns')} {way}"
    return f"{with_verb(member, 'turns')} {way} at {write(speed)}"


def load_phrase(scenario: Scenario, member: str, kind: str) -> str:
    """Return a member's torque, power or force, as a question names it."""
    if kind == "force":
        return f"the force at {rim_phrase(scenario, member)}"
    if kind == "torque" and scenario.motion.speeds.get(member) == 0:
        return f"the torque that holds {the(member)} still"
    verb = {scenario.train.target: "comes out at", scenario.train.driver: "drives"}.get(member)
    is_true = verb and member not in scenario.ends_with_reversed_power()
    return f"the {kind} that {verb} {the(member)}" if is_true else f"the {kind} at {the(member)}"


def carrier_phrase(scenario: Scenario) -> str:
    """Return what advice calls the part that takes the planets round. A differential's has its name."""
    for joint in scenario.mechanism.non_spur_joints:
        if isinstance(joint, BevelMesh) and joint.carrier:
            return the(joint.carrier)
    return "the carrier"
