"""What a picture of a train shows about its motion."""

from dataclasses import dataclass, replace
from fractions import Fraction
from itertools import chain

from gearlab.common import words
from gearlab.common.numbers import sign
from gearlab.drawing.core.palette import tone_of
from gearlab.drawing.core.scene import Label, text_width
from gearlab.drawing.core.viewport import Viewport
from gearlab.drawing.speed_table import size
from gearlab.model.motion import Motion, outcome_of, roles_of
from gearlab.model.speeds.roles import NO_LABELS, NO_ROLES, MachineLabels, Roles
from gearlab.model.speeds.shifting import carrying
from gearlab.model.train import Train, axles_of, mechanism_of, overlaps_of
from gearlab.model.transmission.transmission import Transmission
from gearlab.parts.bevel import BevelMesh
from gearlab.parts.worm import RightWorm
from gearlab.solving.jam import ConflictingSpeed
from gearlab.solving.outcome import attempt


@dataclass(frozen=True)
class TrainView:
    """A train on its own shows only which way its driver turns, so that the rest can be guessed."""

    train: Train
    driver: str
    target: str
    speeds: dict[str, Fraction]
    """In a jam, the speeds that the train tries to take."""
    jam: tuple[str, ...] = ()
    demand: ConflictingSpeed | None = None
    """The second speed that a jam asks for, and the mesh at which it shows."""
    unseen: frozenset[str] = frozenset()
    """The members to leave out of a plan."""
    missing: str | None = None
    """A gear whose teeth are not to be shown or told."""
    overlaps: tuple[tuple[str, str], ...] = ()
    """The gears that run through each other, and so stop the train as a jam does."""
    roles: Roles = NO_ROLES
    still: frozenset[str] = frozenset()
    """The members that were given the speed 0 while others turn."""
    carrying: frozenset[str] = frozenset()
    """In a transmission that drives, the members that pass the torque on."""
    labels: MachineLabels = NO_LABELS
    blamed: tuple[str, ...] = ()
    """The clutches and brakes that tie a transmission up."""

    @classmethod
    def of(cls, subject: Train | Motion, labels: MachineLabels = NO_LABELS) -> "TrainView":
        """Return the look of a train, or of a motion."""
        if isinstance(subject, Train):
            view = cls(subject, subject.driver, subject.target, {subject.driver: Fraction(1)})
        else:
            train, outcome = subject.train, outcome_of(subject)
            speeds, demand = attempt(mechanism_of(train), outcome, subject.driver)
            view = cls(train, subject.driver, subject.target, dict(speeds), subject.jam, demand)
            still = frozenset(outcome.still if outcome.inputs else ())
            if still and mechanism_of(train).others:
                still -= axles_of(train).pinned  # A spider that does not spin still goes round.
            blamed = outcome.jam.couplings if outcome.jam else ()
            view = replace(view, roles=roles_of(subject), still=still, blamed=blamed)
            if mechanism_of(train).shift and outcome.inputs.keys() == {subject.driver}:
                loaded = carrying(mechanism_of(train), outcome, subject.driver, subject.target)
                view = replace(view, carrying=frozenset(loaded))
        view = replace(view, labels=labels)
        if overlaps := tuple(overlaps_of(view.train)):
            crowded = tuple(dict.fromkeys(chain.from_iterable(overlaps)))
            return replace(view, jam=crowded, demand=None, overlaps=overlaps)
        return view

    @classmethod
    def at_rest(cls, box: Transmission) -> "TrainView":
        """Return the look of a transmission with nothing engaged, and nothing turning."""
        return cls(box.engage(), box.train.driver, box.train.target, {})

    @property
    def engaged(self) -> list[str]:
        """The clutches and brakes that are engaged."""
        shift = mechanism_of(self.train).shift
        return [each.name for each in shift.engaged] if shift else []

    @property
    def source(self) -> str:
        """The member from which the flow is followed: the first input, or else what drives."""
        return next(iter(self.roles.inputs), self.labels.power or self.driver)

    def with_the_held_still(self) -> "TrainView":
        """Return the look in which a jam does not show a held member, or its shaft, as turning."""
        if not self.jam:
            return self
        body = axles_of(self.train).body
        held = {body[member] for member in (*self.train.held, *self.still)}
        stopped = {member: Fraction(0) for member in self.speeds if body[member] in held}
        return replace(self, speeds=self.speeds | stopped)

    def per(self, unit: Fraction) -> "TrainView":
        """Return the look with its speeds measured in `unit`."""
        return replace(self, speeds={member: v / unit for member, v in self.speeds.items()})

    def riding(self, carrier: str) -> "TrainView":
        """Return the look from a carrier. Axles that stand elsewhere in the frame are left out."""
        axles, own = axles_of(self.train), self.speeds[carrier]
        elsewhere = (
            member
            for member in self.train.members
            if axles.axis[axles.carrier_of(member) or member] != axles.axis[carrier]
        )
        pinned = {joint.b for joint in axles.coned.get(carrier, ())}  # Their spin is the same.
        speeds = {m: speed if m in pinned else speed - own for m, speed in self.speeds.items()}
        unseen = frozenset(elsewhere)
        # Speeds about axles that cross cannot be taken from each other.
        if any(isinstance(j, BevelMesh | RightWorm) for j in mechanism_of(self.train).others):
            speeds = {member: speed for member, speed in speeds.items() if member not in unseen}
        return replace(self, speeds=speeds, unseen=unseen)

    def tone(self, member: str) -> str:
        """Return a member's colour. In a jam, only those to blame have one."""
        if self.jam:
            return "fault" if member in self.jam else "still"
        return tone_of(self.speeds.get(member))

    def coupling_tone(self, name: str) -> str:
        """Return the colour of a clutch or a brake."""
        if name in self.blamed:
            return "fault"
        return "gold" if name in self.engaged else "still"

    def sense(self, member: str) -> int:
        """Return +1 or −1 for the arrow on a member, or 0 for none."""
        return sign(self.speeds.get(member, 0)) if not self.jam or member in self.jam else 0

    def role(self, member: str) -> str:
        """Return whether a member is held, the driver or the target, or an input or an output."""
        if not self.is_held(member):
            return self.given_role(member)
        return f"{self.labels.parts[member]}, held" if member in self.labels.parts else "held"

    def is_held(self, member: str) -> bool:
        """Return whether a member is fixed to the frame, or was given the speed 0."""
        return member in self.train.held or member in self.still

    def given_role(self, member: str) -> str:
        """Return the same, whether or not it is held. A machine's label takes its place."""
        if member in self.labels.parts:
            return self.labels.parts[member]
        inputs, outputs = self.roles
        if inputs:
            return "input" if member in inputs else "output" if member in outputs else ""
        return "driver" if member == self.driver else "target" if member == self.target else ""

    def teeth(self, member: str) -> str:
        """Return a tooth count or a diameter as a label gives it. A carrier has none."""
        return "?" if member == self.missing else size(self.train, member)

    def measure(self, member: str) -> str:
        """Return a member's size in words."""
        mechanism = mechanism_of(self.train)
        if diameter := mechanism.diameters.get(member):
            if mechanism.is_sized_by_radius(member):
                radius = diameter._replace(number=diameter.number / 2)
                noun = mechanism.rims[member].words.noun
                return f"{'?' if member == self.missing else radius} {noun}"
            return self.teeth(member)
        if member in mechanism.worms:
            starts = words.counted(mechanism.gears[member], "start")
            return "? starts" if member == self.missing else starts
        return "1 tooth" if self.teeth(member) == "1" else f"{self.teeth(member)} teeth"

    def facts(self, member: str, size: str) -> str:
        """Return the line below a member's name: its `size` or else what it is, and its role."""
        if not self.teeth(member):
            kind = "shaft" if member in mechanism_of(self.train).named else "carrier"
            size = "" if member == kind else kind
        return ", ".join(filter(None, (size, self.role(member))))

    def caption(self, member: str, viewport: Viewport) -> list[Label]:
        """Return the lines that are pinned to a member: its name and its way, and then its facts."""
        tone, facts = self.tone(member), self.facts(member, self.measure(member))
        text = f"{shortened(member, viewport.width - 75, 13)} {' ↻↺'[self.sense(member)]}".strip()
        name = Label((0, 0), text, 13, "ink" if tone == "still" else tone, bold=True)
        # A missing gear's label has room for a count to be written in.
        space = self.facts(member, "00 teeth") if member == self.missing else ""
        return [name, Label((0, 0), facts, 12, "muted", placeholder=space)] if facts else [name]

    def describe(self) -> str:
        """Return the picture in words."""
        mechanism = mechanism_of(self.train)
        gears = words.listed(
            f"{name} missing" if name == self.missing else f"{name} with {teeth} teeth"
            for name, teeth in mechanism.gears.items()
        )
        meshes = words.listed(f"{mesh.a} with {mesh.b}" for mesh in mechanism.meshes)
        sentences = [f"A train of gears: {gears}.", f"In mesh: {meshes or 'none'}."]
        sentences = sentences if mechanism.gears else []
        wheels = [
            f"{name} missing" if name == self.missing else f"{name}, {size} across"
            for name, size in mechanism.diameters.items()
        ]
        if wheels:
            sentences.append(f"Pulleys and wheels: {words.listed(wheels)}.")
        others = [f"a {j.words.noun} from {j.a} to {j.b}" for j in mechanism.others]
        others += (f"a {rim.words.noun} on {m}" for m, rim in mechanism.stated_rims.items())
        if others:
            sentences.append(f"Also: {words.listed(others)}.")
        fixed = mechanism.released
        if shafts := "; ".join(words.listed(shaft) for shaft in fixed.shafts[:12] if shaft[1:]):
            sentences.append(f"Fixed together: {shafts}.")
        shared = [] if mechanism.shift else [axis for axis in fixed.axes if axis[1:]]
        if axes := "; ".join(map(words.listed, shared[:12])):
            sentences.append(f"On one axis: {axes}.")
        for each in mechanism.couplings:
            state = "engaged" if each.name in self.engaged else "released"
            sentences.append(
                f"{each.noun.capitalize()} {each.name}, which {each.action}, is {state}."
            )
        if self.roles.inputs:
            sentences.append(f"The drive comes in at {words.listed(self.roles.inputs)}.")
        else:
            sentences.append(f"The driver is {self.driver}, and the target is {self.target}.")
        sentences += (f"{m} goes with the {part}." for m, part in self.labels.parts.items())
        return " ".join(sentences)


def short(name: str, most: int = 22) -> str:
    """Return a name on one line, cut short if it would crowd a picture."""
    name = "".join(character if character.isprintable() else " " for character in name)
    return name if len(name) <= most else name[: most - 1] + "…"


def shortened(name: str, width: float, size: float) -> str:
    """Return a name, cut to fit a width in bold text of some size."""
    cuts = (short(name, most) for most in range(22, 2, -1))
    return next((cut for cut in cuts if text_width(cut, size, True) <= width), short(name, 2))
