"""The state of a train that a picture shows: its speeds, its roles and any jam."""

from dataclasses import dataclass, replace
from fractions import Fraction
from itertools import chain

from gearlab.common import words
from gearlab.common.numbers import sign
from gearlab.drawing.core.palette import text_colour, tone_of
from gearlab.drawing.core.scene import Label
from gearlab.drawing.core.text import truncate_to_width
from gearlab.drawing.core.viewport import Viewport
from gearlab.drawing.speed_table import size_text
from gearlab.model import shift_effects
from gearlab.model.motion import Motion, outcome_of, roles_of
from gearlab.model.speeds.roles import NO_LABELS, NO_ROLES, MachineLabels, Roles
from gearlab.model.train import Train, axles_of, mechanism_of, overlaps_of
from gearlab.model.transmission.transmission import Transmission
from gearlab.parts.bevel import BevelMesh
from gearlab.parts.worm import RightWorm
from gearlab.solving.jam import ConflictingSpeed
from gearlab.solving.outcome import find_attempted_speeds

_ARROWS = {1: "↻", -1: "↺"}


@dataclass(frozen=True)
class TrainView:
    """A train, with the speeds, roles and faults that its picture is to show.

    The view of an unsolved train has only its driver's direction, so that the rest can be guessed.
    """

    train: Train
    driver: str
    target: str
    speeds: dict[str, Fraction]
    """In a jam, the speeds that the train tries to take."""
    jam: tuple[str, ...] = ()
    conflict: ConflictingSpeed | None = None
    """The second speed that a jam asks for, and the mesh at which it shows."""
    omitted: frozenset[str] = frozenset()
    """The members to leave out of a plan."""
    missing: str | None = None
    """A gear whose teeth are not to be shown or told."""
    overlaps: tuple[tuple[str, str], ...] = ()
    """The gears that run through each other, and so stop the train as a jam does."""
    roles: Roles = NO_ROLES
    still: frozenset[str] = frozenset()
    """The members that were given the speed 0 while others turn."""
    load_path: frozenset[str] = frozenset()
    """In a transmission that drives, the members that pass the torque on."""
    labels: MachineLabels = NO_LABELS
    jammed_couplings: tuple[str, ...] = ()
    """The clutches and brakes that tie a transmission up."""
    needs_every_label: bool = False
    """Whether a crowded plan keeps them all, as it must if a question's numbers are read from it."""

    @classmethod
    def of(cls, subject: Train | Motion, labels: MachineLabels = NO_LABELS) -> "TrainView":
        """Return the view of a train, or of a motion."""
        if isinstance(subject, Train):
            speeds = {subject.driver: Fraction(1)}
            view = cls(subject, subject.driver, subject.target, speeds, labels=labels)
        else:
            view = cls._of_motion(subject, labels)
        overlaps = tuple(overlaps_of(view.train))
        if not overlaps:
            return view
        overlapping = tuple(dict.fromkeys(chain.from_iterable(overlaps)))
        return replace(view, jam=overlapping, conflict=None, overlaps=overlaps)

    @classmethod
    def _of_motion(cls, motion: Motion, labels: MachineLabels) -> "TrainView":
        mechanism = mechanism_of(motion.train)
        outcome = outcome_of(motion)
        speeds, conflict = find_attempted_speeds(mechanism, outcome, motion.driver)
        still = frozenset(outcome.stationary if outcome.inputs else ())
        if still and mechanism.non_spur_joints:
            # A bevel planet that does not spin on its pin still goes round.
            still -= axles_of(motion.train).bevel_planets
        loaded: frozenset[str] = frozenset()
        if mechanism.shift and outcome.inputs.keys() == {motion.driver}:
            loaded = frozenset(
                shift_effects.torque_carrying_members(
                    mechanism, outcome, motion.driver, motion.target
                )
            )
        return cls(
            motion.train,
            motion.driver,
            motion.target,
            dict(speeds),
            jam=motion.jam,
            conflict=conflict,
            roles=roles_of(motion),
            still=still,
            load_path=loaded,
            labels=labels,
            jammed_couplings=outcome.jam.couplings if outcome.jam else (),
        )

    @classmethod
    def at_rest(cls, box: Transmission) -> "TrainView":
        """Return the view of a transmission with nothing engaged, and nothing turning."""
        return cls(box.engage(), box.train.driver, box.train.target, {})

    @property
    def engaged(self) -> list[str]:
        """The clutches and brakes that are engaged."""
        shift = mechanism_of(self.train).shift
        return [each.name for each in shift.engaged] if shift else []

    @property
    def source(self) -> str:
        """The member from which the flow is followed: the first input, or else what drives."""
        if self.roles.inputs:
            return self.roles.inputs[0]
        return self.labels.power or self.driver

    def with_held_stopped(self) -> "TrainView":
        """Return the view in which a jam does not show a held member, or its shaft, as turning."""
        if not self.jam:
            return self
        body = axles_of(self.train).body
        held = {body[member] for member in (*self.train.held, *self.still)}
        stopped = {member: Fraction(0) for member in self.speeds if body[member] in held}
        return replace(self, speeds=self.speeds | stopped)

    def in_units_of(self, unit: Fraction) -> "TrainView":
        """Return the view with its speeds measured in `unit`."""
        speeds = {member: speed / unit for member, speed in self.speeds.items()}
        return replace(self, speeds=speeds)

    def seen_from(self, carrier: str) -> "TrainView":
        """Return the view from a carrier. Axles that stand elsewhere in the frame are left out."""
        axles = axles_of(self.train)
        elsewhere = frozenset(
            member
            for member in self.train.members
            if axles.axis[axles.carrier_of(member) or member] != axles.axis[carrier]
        )
        # A bevel planet's speed is its spin on its pin, which is the same from the carrier.
        bevel_planets = {joint.b for joint in axles.carried_bevels.get(carrier, ())}
        carrier_speed = self.speeds[carrier]
        speeds = {
            member: speed if member in bevel_planets else speed - carrier_speed
            for member, speed in self.speeds.items()
        }
        # Speeds about axles that cross cannot be subtracted.
        joints = mechanism_of(self.train).non_spur_joints
        if any(isinstance(joint, BevelMesh | RightWorm) for joint in joints):
            speeds = {member: speed for member, speed in speeds.items() if member not in elsewhere}
        return replace(self, speeds=speeds, omitted=elsewhere)

    def tone(self, member: str) -> str:
        """Return a member's colour. In a jam, only the jammed members have one."""
        if self.jam:
            return "fault" if member in self.jam else "still"
        return tone_of(self.speeds.get(member))

    def coupling_tone(self, name: str) -> str:
        """Return the colour of a clutch or a brake."""
        if name in self.jammed_couplings:
            return "fault"
        return "gold" if name in self.engaged else "still"

    def direction(self, member: str) -> int:
        """Return +1 for a clockwise arrow on a member, −1 for a counterclockwise one, or 0 for none."""
        if self.jam and member not in self.jam:
            return 0
        return sign(self.speeds.get(member, 0))

    def with_arrow(self, text: str, member: str) -> str:
        """Return some text, followed by the arrow for a member's direction if it has one."""
        return f"{text} {_ARROWS.get(self.direction(member), '')}".rstrip()

    def role(self, member: str) -> str:
        """Return whether a member is held, the driver or the target, or an input or an output."""
        if not self.is_held(member):
            return self.assigned_role(member)
        return f"{self.labels.parts[member]}, held" if member in self.labels.parts else "held"

    def is_held(self, member: str) -> bool:
        """Return whether a member is fixed to the frame, or was given the speed 0."""
        return member in self.train.held or member in self.still

    def assigned_role(self, member: str) -> str:
        """Return a member's role, ignoring whether it is held. A machine's label takes its place."""
        if member in self.labels.parts:
            return self.labels.parts[member]
        if self.roles.inputs:
            if member in self.roles.inputs:
                return "input"
            return "output" if member in self.roles.outputs else ""
        if member == self.driver:
            return "driver"
        return "target" if member == self.target else ""

    def size_text(self, member: str) -> str:
        """Return a tooth count or a diameter as a label gives it. A carrier has none."""
        return "?" if member == self.missing else size_text(self.train, member)

    def details(self, member: str, size: str) -> str:
        """Return the line below a member's name: its `size` or else what it is, and its role."""
        if not self.size_text(member):
            kind = "shaft" if member in mechanism_of(self.train).named_shafts else "carrier"
            size = "" if member == kind else kind
        return ", ".join(part for part in (size, self.role(member)) if part)

    def caption(self, member: str, viewport: Viewport) -> list[Label]:
        """Return the lines that are pinned to a member: its name and direction, and its details."""
        name = truncate_to_width(member, viewport.width - 75, 13)
        text = self.with_arrow(name, member).strip()
        lines = [Label((0, 0), text, 13, text_colour(self.tone(member)), bold=True)]
        if details := self.details(member, self._size_in_words(member)):
            # A missing gear's label leaves space for a count to be written in.
            placeholder = self.details(member, "00 teeth") if member == self.missing else ""
            lines.append(Label((0, 0), details, 12, "muted", placeholder=placeholder))
        return lines

    def _size_in_words(self, member: str) -> str:
        mechanism = mechanism_of(self.train)
        is_missing = member == self.missing
        if diameter := mechanism.diameters.get(member):
            if not mechanism.is_sized_by_radius(member):
                return self.size_text(member)
            radius = diameter._replace(number=diameter.number / 2)
            return f"{'?' if is_missing else radius} {mechanism.rims[member].words.noun}"
        if reducer := mechanism.reducer_of.get(member):
            return "in" if member == reducer.a else "out"
        if member in mechanism.threads:
            return "? starts" if is_missing else words.counted(mechanism.gears[member], "start")
        if mechanism.gears.get(member) == 1 and not is_missing:
            return "1 tooth"
        return f"{self.size_text(member)} teeth"
