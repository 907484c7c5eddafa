"""The sentences that tell a scenario, for a question whose teacher gave no text."""

from collections.abc import Iterator, Mapping
from fractions import Fraction

from gearlab.classroom.scenario.amounts import Amount, format_stated
from gearlab.classroom.scenario.member_names import the, with_verb
from gearlab.classroom.scenario.phrases import load_phrase, speed_clause
from gearlab.classroom.scenario.scenario import Scenario
from gearlab.common import words
from gearlab.common.quantities import Quantity
from gearlab.model.loads.solution import percent
from gearlab.parts.belt import FlexibleDrive, RollerChain
from gearlab.parts.bevel import BevelMesh
from gearlab.parts.joint import Joint
from gearlab.parts.reducer import ClosedGearbox
from gearlab.parts.worm import LeftWorm, RightWorm
from gearlab.solving.routes import connections, trace_flow


def describe_train(scenario: Scenario, names_right_hand: bool) -> Iterator[str]:
    """Yield the members and their joints. Only if it `names_right_hand` is a worm called right-hand."""
    return _Narrator(scenario, names_right_hand).train()


def describe_worm_hands(scenario: Scenario) -> Iterator[str]:
    """Yield the hand of each worm."""
    for joint in scenario.mechanism.non_spur_joints:
        if isinstance(joint, RightWorm):
            yield f"{with_verb(joint.a, 'has')} a {_hand(joint)} thread."


def describe_modules(scenario: Scenario) -> Iterator[str]:
    """Yield the size of the teeth."""
    mechanism = scenario.mechanism
    alike: dict[Fraction, list[str]] = {}
    for gear in mechanism.gears:
        alike.setdefault(mechanism.module_of(gear), []).append(the(gear))
    for module, gears in alike.items():
        whose = f" of {words.listed(gears)}" if len(alike) > 1 else ""
        yield f"the module{whose} is {format_stated(Quantity(module, mechanism.length_unit))}."


def describe_speeds(scenario: Scenario, stated: Mapping[str, Amount]) -> Iterator[str]:
    """Yield a sentence for each stated speed."""
    return (f"{speed_clause(scenario, member, speed)}." for member, speed in stated.items())


def describe_loads(scenario: Scenario, loads: Mapping[str, Quantity]) -> Iterator[str]:
    """Yield a sentence for each of some loads."""
    for member, load in loads.items():
        yield f"{load_phrase(scenario, member, load.unit.kind)} is {format_stated(load)}."


def describe_losses(scenario: Scenario) -> Iterator[str]:
    """Yield what is lost."""
    efficiency = scenario.efficiency
    if isinstance(efficiency, Mapping):
        for key, share in efficiency.items():
            if isinstance(key, str):
                noun = scenario.mechanism.rims[key].words.noun
                yield f"the efficiency of the {noun} on {the(key)} is {percent(share)}."
            else:
                yield f"the efficiency between {words.listed(map(the, key))} is {percent(share)}."
    elif efficiency:
        yield f"the efficiency is {percent(efficiency)}."
    elif scenario.loads and not scenario.infers_efficiency:
        yield "no power is lost."


def _hand(worm: RightWorm) -> str:
    return "left-hand" if isinstance(worm, LeftWorm) else "right-hand"


class _Narrator:
    """A writer that follows a train from its driver, and gives each member's size at first mention."""

    def __init__(self, scenario: Scenario, names_right_hand: bool) -> None:
        self._scenario = scenario
        self._mechanism = scenario.mechanism
        self._axles = scenario.axles
        self._names_right_hand = names_right_hand
        self._mentioned: set[str] = set()

    def train(self) -> Iterator[str]:
        mechanism = self._mechanism
        axles = self._axles
        order = list(
            trace_flow(mechanism.members, connections(mechanism, axles.pins()), mechanism.driver)
        )
        links: list[tuple[Joint | None, tuple[str, ...]]] = [
            (j, j.ends) for j in mechanism.listed_joints
        ]
        links += [(None, shaft) for shaft in mechanism.shafts if len(shaft) > 1]
        for joint, ends in sorted(links, key=lambda link: sorted(map(order.index, link[1]))):
            members = sorted(ends, key=order.index)
            named = [self._mention(member) for member in members]
            if joint:
                yield self._joint_sentence(joint, members[0], *named)
            else:
                yield f"{words.listed(named)} are fixed to one shaft."
        for member, rim in mechanism.pitched_rims.items():
            pitch = f" {rim.words.pitch.format(format_stated(rim.pitch))}" if rim.pitch else ""
            yield f"{self._mention(member)} drives a {rim.words.moving_part}{pitch}."
        for member in mechanism.sizes:
            if member not in self._mentioned:
                yield f"there is {self._mention(member)}."
        for carrier in axles.carriers:
            yield self._carrier_sentence(carrier)
        if not mechanism.carriers:  # With one, what is in line is plain from the meshes.
            yield from (
                f"{words.listed(map(the, axis))} are on one axis." for axis in mechanism.axes
            )
        if held := mechanism.held:
            are = "are" if len(held) > 1 else words.verb(held[0], "is")
            yield f"{words.listed(map(the, held))} {are} held still."

    def _carrier_sentence(self, carrier: str) -> str:
        """Return what a carrier holds. That is true of a sun's axle too, if a gear may be either."""
        holders = self._axles.planets() | self._axles.undecided
        gears = [the(gear) for gear, holder in holders.items() if holder == carrier]
        axles = f"the {'axles' if len(gears) > 1 else 'axle'} of {words.listed(gears)}"
        is_undecided = carrier in self._axles.undecided.values()
        pivot = f", and {words.verb(carrier, 'turns')} about one of them" if is_undecided else ""
        return f"{with_verb(carrier, 'holds')} {axles}{pivot}."

    def _mention(self, member: str) -> str:
        """Return a member's name: with its noun and its size, if this is its first mention."""
        scenario = self._scenario
        mechanism = self._mechanism
        if member in self._mentioned or member not in mechanism.sizes:
            return the(member)
        self._mentioned.add(member)
        if member in mechanism.reducer_of:
            return f"shaft {member}" if words.the(member) == member else the(member)
        needs_a_noun = words.the(member) == member  # As "A" does, and "the sun" does not.
        name = f"{self._noun(member)} {member}" if needs_a_noun else the(member)
        if member == scenario.hidden:
            return name
        size = scenario.size(member)
        if isinstance(size, Quantity):
            measure = "radius" if mechanism.is_sized_by_radius(member) else "diameter"
            return f"{name} ({format_stated(size)} {measure})"
        if member in mechanism.threads:
            return f"{name} ({words.counted(int(size), 'start')})"
        is_called_a_ring = "ring" in member or (needs_a_noun and member not in mechanism.rims)
        inward = ", on the inside" if member in mechanism.internal and not is_called_a_ring else ""
        return f"{name} ({words.counted(int(size), 'tooth', 'teeth')}{inward})"

    def _noun(self, member: str) -> str:
        mechanism = self._mechanism
        joints = [joint for joint in mechanism.non_spur_joints if member in joint.ends]
        if member in mechanism.rims:
            return mechanism.rims[member].words.member_noun
        if member in mechanism.threads:
            return "worm"
        if member in mechanism.diameters:
            return "pulley"
        if member in mechanism.internal:
            return "ring"
        if any(isinstance(joint, RollerChain) for joint in joints):
            return "sprocket"
        if any(isinstance(joint, FlexibleDrive) for joint in joints):
            return "pulley"
        if any(isinstance(joint, BevelMesh) for joint in joints):
            return "bevel gear"
        return "gear"

    def _joint_sentence(self, joint: Joint, subject: str, first: str, second: str) -> str:
        drives = words.verb(subject, "drives")
        facing = ""
        if isinstance(joint, BevelMesh) and joint.facing:
            facing = f", and {the(joint.a)} is across the apex, so it is seen from its front"
        if joint.carrier:
            return f"{first} {words.verb(subject, 'meshes')} with {second}{facing}."
        if isinstance(joint, FlexibleDrive):
            size = (
                " with links {} long" if isinstance(joint, RollerChain) else " with teeth {} apart"
            )
            pitch = size.format(format_stated(joint.pitch)) if joint.pitch else ""
            centres = f", on axles {format_stated(joint.centres)} apart" if joint.centres else ""
            return f"{first} {drives} {second} by a {joint.words.noun}{pitch}{centres}."
        if isinstance(joint, ClosedGearbox):
            way = "reverses" if joint.sign < 0 else "keeps"
            return (
                f"{first} {drives} {second} through a reducer of {joint.ratio_text}, which {way} the"
                f" direction{'' if subject == joint.a else f', and whose input is {the(joint.a)}'}."
            )
        if isinstance(joint, RightWorm) and (isinstance(joint, LeftWorm) or self._names_right_hand):
            return f"{first} {drives} {second}, with a {_hand(joint)} thread."
        return f"{first} {drives} {second}{facing}."
