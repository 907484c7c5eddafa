"""A gear train and its motion. Each holds or makes the other, so they share a module."""

from collections.abc import Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cached_property
from typing import Any, Literal, Self

from gearlab.common import checks, storage, words
from gearlab.common.errors import GearlabError, quoted
from gearlab.common.guesses import Guessable, ratio_advice
from gearlab.common.numbers import Number
from gearlab.geometry.axles import Axles
from gearlab.geometry.layout import overlaps
from gearlab.model import messages, reading
from gearlab.model.display import Pictured
from gearlab.model.fit import Fit, fit_of
from gearlab.model.roles import NO_ROLES, Roles, has_other_inputs, roles
from gearlab.parts.joint import Joint
from gearlab.parts.mechanism import Mechanism
from gearlab.parts.names import find_gear, find_member, one_or_more
from gearlab.solving.outcome import Outcome, settle

FILE = storage.Format(
    "train",
    version=1,
    required=("gears",),
    optional=(
        *("meshes", "internal", "shafts", "held", "driver", "target"),
        *("positions", "layers", "module", "planets"),
    ),
)


@dataclass(frozen=True, init=False, repr=False, eq=False)
class Train(Pictured, Guessable):
    """Gears and their meshes. A train never changes, and the order of listing does not matter.

    >>> train = Train(gears={"crank": 12, "wheel": 36}, meshes=[("crank", "wheel")])
    >>> train.solve().speeds["wheel"]
    Fraction(-1, 3)
    """

    gears: Mapping[str, int]
    """The tooth count of each gear."""
    internal: tuple[str, ...]
    """The ring gears, whose teeth point inward."""
    shafts: tuple[tuple[str, ...], ...]
    """Groups of members that are fixed together."""
    held: tuple[str, ...]
    """The members that are fixed to the frame."""
    driver: str
    target: str
    positions: Mapping[str, tuple[Fraction, Fraction]]
    """Each gear's centre, with y pointing up. If empty, the train is laid out when drawn."""
    layers: Mapping[str, int]
    """The plane that a gear lies in, where it was given."""
    module: Fraction
    """The length of pitch diameter for each tooth, in the units of `positions`."""
    planets: Mapping[str, int]
    """How many copies of its planets a carrier holds, where that is not one."""
    members: tuple[str, ...]
    """The gears, then the carriers."""
    _mechanism: Mechanism

    _advice = ratio_advice(".solve().speed_ratio", ".solve().reduction") | {
        name: f"That belongs to its motion: write .solve().{name}."
        for name in ("speed_ratio", "reduction", "advantage", "speeds", "status", "message", "jam")
    }

    def __init__(
        self,
        gears: Mapping[str, Number],
        meshes: Iterable[Sequence[str] | Joint] = (),
        *,
        internal: Iterable[str] = (),
        shafts: Iterable[Iterable[str]] = (),
        held: Iterable[str] = (),
        driver: str | None = None,
        target: str | None = None,
        positions: Mapping[str, Sequence[Number]] | None = None,
        layers: Mapping[str, int] | None = None,
        module: Number = 1,
        planets: Mapping[str, int] | None = None,
    ) -> None:
        teeth = reading.read_gears(gears)
        rings = [find_gear(name, teeth, "internal") for name in one_or_more(internal, "internal")]
        joints = reading.read_joints(meshes, teeth, frozenset(rings))
        carriers = {joint.carrier: None for joint in joints if joint.carrier}
        names = {**teeth, **carriers} if carriers else teeth
        first, last = next(iter(teeth)), next(reversed(teeth))
        shared: dict[str, Any] = {
            "gears": teeth,
            "internal": tuple(rings),
            "members": tuple(names),
            "shafts": tuple(reading.read_shaft(s, names) for s in checks.entries(shafts, "shafts")),
            "held": tuple(find_member(name, names, "held") for name in one_or_more(held, "held")),
            "driver": first if driver is None else find_member(driver, names, "The driver"),
            "target": last if target is None else find_member(target, names, "The target"),
            "positions": reading.read_positions(positions, teeth, names),
            "layers": reading.read_layers(layers, teeth),
            "module": checks.tooth_size(module),
            "planets": reading.read_planets(planets, carriers),
        }
        self.__dict__.update(shared, _mechanism=Mechanism(joints, tuple(carriers), **shared))

    @cached_property
    def meshes(self) -> tuple[tuple[str, ...], ...]:
        """Pairs of gears. A third name is the carrier that holds both their axles."""
        return tuple(mesh.members for mesh in self._mechanism.meshes)

    def solve(self, speeds: Mapping[str, Number] | None = None) -> "Motion":
        """Return the motion that follows from the given speeds, or from the driver at +1.

        A jam is a result, not an error: see `Motion.status`.
        """
        outcome = settle(self._mechanism, reading.read_speeds(speeds, self._mechanism))
        return Motion(self, self.driver, self.target, outcome.speeds, outcome.free, outcome)

    def fit(self, *, reverted: bool = False) -> Fit:
        """Return a sentence for each thing that would stop the train being built.

        With `reverted`, the driver and the target must also share an axis, as a clock's hands do.

        >>> from gearlab import planetary_train
        >>> planetary_train(sun=30, planet=23, ring=78).fit()
        With ordinary teeth of one size, it does not fit.
        ring has 78 teeth, but to fit round sun and planet it needs 30 + 2·23 = 76.
        """
        return fit_of(self._axles, checks.flag(reverted, "reverted"))

    def save(self, path: storage.FilePath) -> None:
        """Write the train as JSON. If that fails, any file already there is left whole."""
        if others := self._mechanism.others:
            raise GearlabError(f"A train file cannot hold a {others[0].words.noun}.")
        storage.save(self, FILE, path)

    @classmethod
    def load(cls, path: storage.FilePath) -> Self:
        """Return the train that `save` wrote."""
        return storage.load(cls, FILE, path)

    def __eq__(self, other: object) -> bool:
        return self._meaning == other._meaning if isinstance(other, Train) else NotImplemented

    def __hash__(self) -> int:
        return hash(self._meaning)

    def __repr__(self) -> str:
        gears = words.listed((f"{name} {teeth}" for name, teeth in self.gears.items()), most=6)
        return f"<Train of {gears}, from {self.driver} to {self.target}>"

    @cached_property
    def _meaning(self) -> Hashable:
        joints = frozenset(joint.meaning for joint in self._mechanism.listed)
        groups = joints, frozenset(map(frozenset, self.shafts))
        marks = frozenset(self.internal), frozenset(self.held), self.driver, self.target
        return self.gears, groups, marks, self.positions, self.layers, self.module, self.planets

    @cached_property
    def _axles(self) -> Axles:
        return Axles(self._mechanism)

    @cached_property
    def _overlaps(self) -> list[tuple[str, str]]:
        return overlaps(self._axles) if self.positions else []


@dataclass(frozen=True, repr=False)
class Motion(Pictured, Guessable):
    """The result of `Train.solve`. Speeds are exact, and clockwise is positive.

    >>> from gearlab import simple_train
    >>> motion = simple_train(12, 30, 24).solve()
    >>> motion.speeds["B"], motion.speed_ratio, motion.reduction
    (Fraction(-2, 5), Fraction(1, 2), Fraction(2, 1))
    """

    train: Train
    driver: str
    target: str
    speeds: Mapping[str, Fraction]
    """The speed of each member whose speed is determined. Empty in a jam."""
    free: tuple[str, ...]
    """The members whose speed is open, in order of name. Empty in a jam."""
    _outcome: Outcome

    _advice = ratio_advice(".speed_ratio", ".reduction") | {
        "mechanical_advantage": "Write .advantage.",
        "direction": "Read the sign of .speed_ratio: it is negative if the target is reversed.",
        **{name: f"Write .train.{name}." for name in ("gears", "meshes", "fit", "save")},
    }

    @property
    def status(self) -> Literal["solved", "jammed", "underdetermined"]:
        """Whether there is one solution, none, or more than one."""
        return "jammed" if self._outcome.jam else "underdetermined" if self.free else "solved"

    @property
    def jam(self) -> tuple[str, ...]:
        """The members of the loop or path that contradicts itself, in order along it."""
        return self._outcome.jam.members if self._outcome.jam else ()

    @property
    def speed_ratio(self) -> Fraction:
        """ω_target / ω_driver, which is negative if they turn opposite ways."""
        driver, target = self._ends("speed ratio")
        return target / driver

    @property
    def reduction(self) -> Fraction:
        """|ω_driver / ω_target|: the turns of the driver for one turn of the target."""
        driver, target = self._ends("reduction")
        if not target:
            raise GearlabError(f"There is no reduction: the target, {self.target}, stands still.")
        return abs(driver / target)

    @property
    def advantage(self) -> Fraction:
        """The target's torque over the driver's, if no power is lost or taken off elsewhere."""
        reduction = self.reduction
        inputs, still = self._outcome.inputs, dict.fromkeys(self._outcome.still, 0)
        if len(inputs) > 1 and self.target not in self.train.solve(still | {self.driver: 1}).speeds:
            raise GearlabError(
                f"There is no single advantage: power comes in at {words.listed(inputs)}."
                " Hold all but one of them still."
            )
        return reduction

    @property
    def message(self) -> str:
        """The result in a sentence or two."""
        said = messages.message(self._outcome, self.driver, self.target, roles_of(self))
        if pairs := overlaps_of(self.train):
            return f"{messages.overlapping(pairs)} If they were clear, this would hold: {said}"
        return said

    def between(self, driver: str, target: str) -> "Motion":
        """Return the same motion, with its ratios read between two other members."""
        check = mechanism_of(self.train).member
        return replace(self, driver=check(driver, "The driver"), target=check(target, "The target"))

    def __repr__(self) -> str:
        if self.jam:
            detail = words.listed(self.jam, most=6)
        elif self.free:
            detail = f"needs {words.counted(self._outcome.inputs_needed, 'more input')}"
        else:
            ends = dict.fromkeys((self.driver, self.target))
            detail = ", ".join(f"{end} at {words.fraction(self.speeds[end])}" for end in ends)
        return f"<Motion {self.status}: {detail}>"

    def _ends(self, wanted: str) -> tuple[Fraction, Fraction]:
        if not {self.driver, self.target} <= self.speeds.keys():
            raise GearlabError(f"There is no {wanted}. {self.message}")
        if not self.speeds[self.driver]:
            raise GearlabError(
                f"There is no {wanted}: the driver, {self.driver}, stands still."
                " Use .between(driver, target) to read it from a member that turns."
            )
        return self.speeds[self.driver], self.speeds[self.target]


def mechanism_of(train: Train) -> Mechanism:
    """Return a train's members and joints."""
    return train._mechanism


def axles_of(train: Train) -> Axles:
    """Return the structure that a train's joints imply, which is worked out once."""
    return train._axles


def outcome_of(motion: Motion) -> Outcome:
    """Return all that the solver was given and found."""
    return motion._outcome


def overlaps_of(train: Train) -> list[tuple[str, str]]:
    """Return the pairs of gears that run through each other at the train's own positions."""
    return train._overlaps


def roles_of(motion: Motion) -> Roles:
    """Return a motion's inputs and outputs, or none if its driver and target describe it."""
    if not has_other_inputs(motion._outcome, motion.driver, motion.train.held):
        return NO_ROLES
    return roles(motion._outcome, (motion.driver, motion.target), axles_of(motion.train))


def altered(train: Train, **changes: Any) -> Train:
    """Return a train like this one, but for some of its arguments."""
    same: dict[str, Any] = {name: getattr(train, name) for name in FILE.required + FILE.optional}
    return Train(**{**same, "meshes": train._mechanism.listed, **changes})


def as_motion(subject: object, user: str) -> Motion:
    """Return a motion as it is, or that of a train with its driver at +1."""
    if isinstance(subject, Train):
        return subject.solve()
    if not isinstance(subject, Motion):
        raise GearlabError(f"{user} takes a Train or a Motion, not {quoted(subject)}.")
    return subject
