"""A gear train and its motion. Each holds or makes the other, so they share a module."""

from collections.abc import Collection, Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cached_property
from typing import Any, Literal, Self

from gearlab.common import checks, storage, words
from gearlab.common.attribute_hints import AttributeHints, ratio_advice
from gearlab.common.dataframes import decimals, frame
from gearlab.common.display import Displayable
from gearlab.common.errors import GearlabError, quoted
from gearlab.common.frozen import FrozenDict
from gearlab.common.numbers import Number
from gearlab.common.pi import result
from gearlab.common.units import read_unit
from gearlab.geometry.axles import Axles
from gearlab.geometry.distance import centre_distance
from gearlab.geometry.plan_layout import overlaps
from gearlab.model import arguments, train_file
from gearlab.model.fit import Fit, fit_of
from gearlab.model.joints.arguments import JointMembers, check_bevel_planets, read_joints, stages_of
from gearlab.model.joints.base import JointSpec
from gearlab.model.loads.arguments import Efficiency, read_loads, read_losses
from gearlab.model.loads.loads import Loads
from gearlab.model.loads.solution import Losses
from gearlab.model.loads.solver import LoadSolver
from gearlab.model.speeds import messages, shifting
from gearlab.model.speeds.arguments import SPEEDS, one_turn, outcome_for
from gearlab.model.speeds.roles import NO_ROLES, Roles, has_other_inputs, roles
from gearlab.model.train_file import FILE
from gearlab.parts.coupling import Coupling
from gearlab.parts.joint import Joint
from gearlab.parts.mechanism import Mechanism
from gearlab.parts.names import find_gear, find_member, one_or_more
from gearlab.solving.outcome import Outcome

_OF_A_MOTION = ("speed_ratio", "reduction", "advantage", "speeds", "status", "message", "jam")


@dataclass(frozen=True, init=False, repr=False, eq=False)
class Train(Displayable, AttributeHints):
    """Members and their joints. A train never changes, and the order of listing does not matter.

    >>> train = Train(gears={"crank": 12, "wheel": 36}, meshes=[("crank", "wheel")])
    >>> train.solve().speeds["wheel"]
    Fraction(-1, 3)
    """

    gears: Mapping[str, int]
    """The tooth count of each gear."""
    internal: tuple[str, ...]
    """The ring gears, whose teeth point inward."""
    shafts: tuple[tuple[str, ...], ...]
    """Groups of members that are fixed together. A shaft that has a name starts with it."""
    axes: tuple[tuple[str, ...], ...]
    """Groups of members that are said to share an axis, and may turn apart. One alone is a planet."""
    held: tuple[str, ...]
    """The members that are fixed to the frame."""
    driver: str
    target: str
    positions: Mapping[str, tuple[Fraction, Fraction]]
    """Each gear's centre, with y pointing up. If empty, the train is laid out when drawn."""
    layers: Mapping[str, int]
    """The plane that a gear lies in, where it was given."""
    module: Fraction | Mapping[str, Fraction]
    """The pitch diameter for each tooth, in the units of `positions`: for all gears, or for each."""
    planets: Mapping[str, int]
    """How many copies of its planets a carrier holds, where that is not one."""
    members: tuple[str, ...]
    """The gears, then those with a diameter, carriers and named shafts. A drive's are in order."""
    _mechanism: Mechanism

    _advice = (
        ratio_advice(".solve().speed_ratio", ".solve().reduction")
        | {name: f"That belongs to its motion: write .solve().{name}." for name in _OF_A_MOTION}
        | {
            name: f"That belongs to its motion: write .solve(speeds).{name}(…)."
            for name in ("speed", "loads")
        }
    )

    def __init__(
        self,
        gears: Mapping[str, Number] | None = None,
        meshes: Iterable[Sequence[str] | Joint] = (),
        *,
        diameters: Mapping[str, Number] | None = None,
        joints: Iterable[JointSpec] = (),
        internal: Iterable[str] = (),
        shafts: Iterable[Iterable[str]] | Mapping[str, Iterable[str]] = (),
        axes: Iterable[Iterable[str]] = (),
        held: Iterable[str] = (),
        driver: str | None = None,
        target: str | None = None,
        positions: Mapping[str, Sequence[Number]] | None = None,
        layers: Mapping[str, int] | None = None,
        module: Number | Mapping[str, Number] = 1,
        planets: Mapping[str, int] | None = None,
    ) -> None:
        teeth = arguments.read_gears(gears, has_wheels=bool(diameters))
        wheels = arguments.read_diameters(diameters, teeth)
        rings = [find_gear(name, teeth, "internal") for name in one_or_more(internal, "internal")]
        listed, rims = read_joints(meshes, joints, JointMembers(teeth, frozenset(rings), wheels))
        carriers = {joint.carrier: None for joint in listed if joint.carrier}
        names = {**teeth, **wheels, **carriers} if carriers or wheels else teeth
        if named := {name: None for name in arguments.shaft_names(shafts) if name not in names}:
            names = {**names, **named}
        first, last = arguments.default_ends(named, teeth or wheels)
        tooth_size, unit = arguments.read_module(module, teeth)
        modules = tooth_size if isinstance(tooth_size, Mapping) else {}
        shared: dict[str, Any] = {
            "gears": teeth,
            "internal": tuple(rings),
            "members": tuple(names),
            "shafts": arguments.read_shafts(shafts, names),
            "axes": arguments.read_axes(axes, names),
            "held": tuple(find_member(name, names, "held") for name in one_or_more(held, "held")),
            "driver": first if driver is None else find_member(driver, names, "The driver"),
            "target": last if target is None else find_member(target, names, "The target"),
            "positions": arguments.read_positions(positions, teeth, names),
            "layers": arguments.read_layers(layers, teeth),
            "module": max(modules.values()) if modules else tooth_size,
            "planets": arguments.read_planets(planets, carriers),
        }
        mechanism = Mechanism(
            listed,
            tuple(carriers),
            named=tuple(named),
            modules=modules,
            diameters=wheels,
            rims=rims,
            module_unit=unit,
            **shared,
        )
        if mechanism.axes:
            arguments.check_axes(mechanism)
        if names is not teeth and not mechanism.is_spur:
            check_bevel_planets(mechanism)
            shared["members"] = arguments.in_order(names)
            mechanism = replace(mechanism, members=shared["members"])
        self.__dict__.update(shared, module=tooth_size, _mechanism=mechanism)

    @cached_property
    def meshes(self) -> tuple[tuple[str, ...], ...]:
        """Pairs of gears. A third name is the carrier that holds both their axles."""
        return tuple(mesh.members for mesh in self._mechanism.meshes)

    @cached_property
    def diameters(self) -> Mapping[str, Fraction]:
        """The diameter of each pulley, wheel and drum, in millimetres."""
        return FrozenDict((name, 1000 * d.size) for name, d in self._mechanism.diameters.items())

    @cached_property
    def joints(self) -> tuple[JointSpec, ...]:
        """The belts, chains, worms and bevels, and then the racks, drums and cranks."""
        return stages_of(self._mechanism)

    def solve(self, speeds: Mapping[str, Number] | None = None) -> "Motion":
        """Return the motion that follows from the given speeds, or from the driver at +1.

        A speed may have a unit, as in "600 rpm", or "30 km/h" for a member's rim. A jam is a result,
        not an error: see `Motion.status`.
        """
        outcome = shifting.blamed(self._mechanism, outcome_for(self._mechanism, speeds))
        unit = outcome.speed_units.name
        return Motion(self, self.driver, self.target, outcome.speeds, outcome.free, unit, outcome)

    def with_teeth(self, teeth: Mapping[str, Number]) -> "Train":
        """Return the same train, with other tooth counts for some gears. No other count follows.

        Any `positions` were for the old sizes, so it is laid out afresh, with the same axes.

        >>> Train({"A": 12, "B": 36}, [("A", "B")]).with_teeth({"B": 40})
        <Train of A 12 and B 40, from A to B>
        """
        gears = arguments.read_new_teeth(teeth, self._mechanism)
        if gears == self.gears:
            return self
        shape = unplaced(self)
        return _around(shape._mechanism.with_teeth(gears), shape)

    def centre_distance(self, a: str, b: str) -> Fraction | float:
        """Return how far apart the axles of two members are, in the units of `module`.

        >>> Train({"A": 20, "B": 55}, [("A", "B")], module=4).centre_distance("A", "B")
        Fraction(150, 1)
        """
        ends = (self._mechanism.member(name, "centre_distance") for name in (a, b))
        return centre_distance(self._axles, *ends)

    def fit(self, *, reverted: bool = False) -> Fit:
        """Return a sentence for each thing that would stop the train being built. It is true if it fits.

        With `reverted`, the driver and the target must also share an axis, as a clock's hands do.

        >>> from gearlab import planetary_train
        >>> planetary_train(sun=30, planet=23, ring=78).fit()
        With ordinary teeth of one size, it does not fit.
        ring has 78 teeth, but to fit round sun and planet it needs 30 + 2·23 = 76.
        """
        return fit_of(self._axles, checks.flag(reverted, "reverted"))

    def save(self, path: storage.FilePath) -> None:
        """Write the train as JSON. If that fails, any file already there is left whole."""
        storage.save(*train_file.written(self._mechanism), path)

    @classmethod
    def load(cls, path: storage.FilePath) -> Self:
        """Return the train that `save` wrote."""
        return storage.load(lambda **stored: cls(**train_file.read(stored)), FILE, path)

    def __eq__(self, other: object) -> bool:
        return self._meaning == other._meaning if isinstance(other, Train) else NotImplemented

    def __hash__(self) -> int:
        return hash(self._meaning)

    def __repr__(self) -> str:
        sizes = {**self.gears, **self._mechanism.diameters}
        sized = words.listed((f"{m} {sizes[m]}" for m in self.members if m in sizes), most=6)
        return f"<Train of {sized}, from {self.driver} to {self.target}>"

    @cached_property
    def _meaning(self) -> Hashable:
        joints = frozenset(joint.meaning for joint in self._mechanism.listed)
        groups = (
            joints,
            frozenset(map(frozenset, self.shafts)),
            frozenset(map(frozenset, self.axes)),
        )
        marks = frozenset(self.internal), frozenset(self.held), self.driver, self.target
        rims = frozenset((m, kind, p and p.size) for m, kind, p in self._mechanism.rims.values())
        sizes = self.gears, self.diameters, rims, self.module, self._mechanism.module_unit
        return sizes, groups, marks, self.positions, self.layers, self.planets

    @cached_property
    def _axles(self) -> Axles:
        return Axles(self._mechanism)

    @cached_property
    def _overlaps(self) -> list[tuple[str, str]]:
        return overlaps(self._axles.spur_part()) if self.positions else []


@dataclass(frozen=True, repr=False)
class Motion(Displayable, AttributeHints):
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
    """The members whose speed nothing fixes, in order of name. Empty in a jam."""
    unit: str | None
    """The unit of `speeds`, such as "rpm", or None if they were given without one."""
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
        said = shifting.message(mechanism_of(self.train), self._outcome, self.driver, self.target)
        said = said or messages.message(self._outcome, self.driver, self.target, roles_of(self))
        said = " ".join(
            [said, *messages.rims(mechanism_of(self.train), self._outcome, self.driver)]
        )
        if pairs := overlaps_of(self.train):
            return f"{messages.overlapping(pairs)} If they were clear, this would hold: {said}"
        return said

    def speed(self, member: str, unit: str | None = None) -> Fraction | float:
        """Return a member's speed in a unit. A linear one, such as "km/h", is for its rim.

        The result is a float only if π enters it.

        >>> from gearlab import simple_train
        >>> simple_train(20, 60).solve({"A": "600 rpm"}).speed("B", "rev/s")
        Fraction(-10, 3)
        """
        mechanism, own = mechanism_of(self.train), self._outcome.speed_units.unit
        member = mechanism.member(member, "speed")
        wanted = None if unit is None else read_unit(unit, f"The speed of {member}", SPEEDS)
        scale = one_turn(mechanism, member, wanted) if wanted else Fraction(1)
        if member not in self.speeds:
            raise GearlabError(f"The speed of {member} is not known. {self.message}")
        if wanted and not own and self.speeds[member]:
            raise messages.unitless(self._outcome, f"The speed of {member} in {wanted.name}")
        return result(self.speeds[member] * scale * (own.size if own and wanted else 1))

    def loads(self, loads: Mapping[str, Number], efficiency: Efficiency = None) -> Loads:
        """Return the torque and power at every member, from a torque, a power or a force at a rim.

        `efficiency` is one figure for the train, or one for each joint: {("A", "B"): "98%"}. With "?", it is
        found from the loads on both ends.

        >>> from gearlab import simple_train
        >>> simple_train(12, 36).solve().loads({"A": "10 N m"}, efficiency="90%").at("B", "N m")
        Fraction(27, 1)
        """
        if shifting.is_out_of_gear(mechanism_of(self.train), self._outcome):
            raise GearlabError(f"There are no loads to find. {self.message}")
        if self.status != "solved":
            remedy = "Clear the jam" if self.jam else f"Give solve the speed of {self.free[0]} too"
            raise GearlabError(f"There are no loads to find. {self.message} {remedy}.")
        mechanism, ends = mechanism_of(self.train), (self.driver, self.target)
        given = read_loads(loads, mechanism, self.driver)
        loading = LoadSolver(axles_of(self.train), self._outcome, ends, given)
        if isinstance(efficiency, str) and efficiency.strip() == "?":
            return Loads(loading.solution(Losses(loading.efficiency(), {}, {}, is_found=True)))
        return Loads(loading.solution(read_losses(efficiency, mechanism)))

    def between(self, driver: str, target: str) -> "Motion":
        """Return the same motion, with its ratios read between two other members."""
        check = mechanism_of(self.train).member
        return replace(self, driver=check(driver, "The driver"), target=check(target, "The target"))

    def to_frame(self) -> Any:
        """Return a pandas DataFrame of each member's `teeth`, `speed` and `exact_speed`."""
        members = self.train.members
        exact = [self.speeds.get(member) for member in members]
        teeth = [self.train.gears.get(member) for member in members]
        table = frame(
            {"teeth": teeth, "speed": decimals(exact), "exact_speed": exact}, "member", members
        )
        return table.astype({"teeth": "Int64"})

    def __repr__(self) -> str:
        if self.jam:
            detail = words.listed(self.jam, most=6)
        elif self.free:
            detail = f"needs {words.counted(self._outcome.inputs_needed, 'more input')}"
        else:
            ends = dict.fromkeys((self.driver, self.target))
            detail = ", ".join(
                f"{end} at {self._outcome.speed_units.brief(self.speeds[end])}" for end in ends
            )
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
    mechanism = train._mechanism
    same: dict[str, Any] = {
        name: getattr(mechanism, name)
        for name in ("diameters", "gears", "axes", *train_file.SPUR.optional)
    }
    same |= {
        "meshes": mechanism.listed,
        "joints": mechanism.rims.values(),
        "module": mechanism.typed_module,
        "shafts": mechanism.typed_shafts,
    }
    return Train(**same | changes)


def unplaced(train: Train) -> Train:
    """Return a train without its positions, whose axes say all that those said of them."""
    if not train.positions:
        return train
    bare = altered(train, positions=None, axes=[*train.axes, *train._axles.stacks()])
    is_plain = bare._axles.is_certain and bare._axles.planets() == train._axles.planets()
    return bare if is_plain else with_planets_of(train, bare)


def with_planets_of(model: Train, train: Train) -> Train:
    """Return a train whose axes say outright that its planets are those of a `model` of its shape."""
    if model._axles.on_one_axis() or model._axles.undecided:  # There is nothing true to say.
        return train
    return altered(train, axes=list(dict.fromkeys([*train.axes, *model._axles.as_axes()])))


def engaging(train: Train, couplings: tuple[Coupling, ...], engaged: Collection[str]) -> Train:
    """Return a train with some of these clutches and brakes engaged, which its picture then shows."""
    return _around(train._mechanism.engaging(couplings, engaged), train)


def _around(mechanism: Mechanism, like: Train) -> Train:
    """Return the train of a mechanism, which is `like` another but for its counts, shafts or holds."""
    train = object.__new__(Train)
    train.__dict__.update(
        {name: getattr(like, name) for name in Train.__annotations__},
        gears=mechanism.gears,
        shafts=mechanism.shafts,
        held=mechanism.held,
        _mechanism=mechanism,
    )
    return train


def way_to_a_train(subject: object) -> str:
    """Return the sentence, for an error, that says how to get the train that something holds."""
    return getattr(subject, "_as_train", " Give its .train." if hasattr(subject, "train") else "")


def as_motion(subject: object, user: str) -> Motion:
    """Return a motion as it is, or that of a train with its driver at +1."""
    if isinstance(subject, Train):
        return subject.solve()
    if not isinstance(subject, Motion):
        advice = getattr(subject, "_as_train", "")  # A thing that holds a train says how to get it.
        raise GearlabError(f"{user} takes a Train or a Motion, not {quoted(subject)}.{advice}")
    return subject
