"""`gl.Train`: members and the joints between them."""

from collections.abc import Collection, Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cached_property
from typing import TYPE_CHECKING, Any, Self

from gearlab.common import checks, storage, words
from gearlab.common.attribute_hints import AttributeHints, ratio_advice
from gearlab.common.display import Displayable
from gearlab.common.frozen import FrozenDict
from gearlab.common.numbers import Number
from gearlab.geometry.axles import Axles
from gearlab.geometry.distance import centre_distance
from gearlab.geometry.plan_layout import overlaps
from gearlab.model import arguments, train_file
from gearlab.model.fit import Fit, fit_of
from gearlab.model.joints.arguments import JointMembers, check_bevel_planets, read_joints
from gearlab.model.joints.conversion import JointSpec, joint_specs_of
from gearlab.model.train_file import FILE
from gearlab.parts.coupling import Coupling
from gearlab.parts.joint import Joint
from gearlab.parts.mechanism import Mechanism
from gearlab.parts.names import find_gear, find_member, one_or_more

if TYPE_CHECKING:
    from gearlab.model.motion import Motion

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

    _view = "gearlab.drawing.stills:TrainStill"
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
            stated_rims=rims,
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
        return joint_specs_of(self._mechanism)

    def solve(self, speeds: Mapping[str, Number] | None = None) -> "Motion":
        """Return the motion that follows from the given speeds, or from the driver at +1.

        A speed may have a unit, as in "600 rpm", or "30 km/h" for a member's rim. A jam is a result,
        not an error: see `Motion.status`.
        """
        from gearlab.model.motion import solve  # A motion holds its train, so this comes late.

        return solve(self, speeds)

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
        storage.save(FILE, train_file.written(self._mechanism), path)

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
        rims = frozenset(rim.meaning for rim in self._mechanism.stated_rims.values())
        sizes = self.gears, self.diameters, rims, self.module, self._mechanism.module_unit
        return sizes, groups, marks, self.positions, self.layers, self.planets

    @cached_property
    def _axles(self) -> Axles:
        return Axles(self._mechanism)

    @cached_property
    def _overlaps(self) -> list[tuple[str, str]]:
        return overlaps(self._axles.spur_part()) if self.positions else []


def mechanism_of(train: Train) -> Mechanism:
    """Return a train's members and joints."""
    return train._mechanism


def axles_of(train: Train) -> Axles:
    """Return the structure that a train's joints imply, which is worked out once."""
    return train._axles


def overlaps_of(train: Train) -> list[tuple[str, str]]:
    """Return the pairs of gears that run through each other at the train's own positions."""
    return train._overlaps


def altered(train: Train, **changes: Any) -> Train:
    """Return a train like this one, but for some of its arguments."""
    mechanism = train._mechanism
    same: dict[str, Any] = {
        name: getattr(mechanism, name)
        for name in (
            *("gears", "diameters", "internal", "axes", "held", "driver", "target"),
            *("positions", "layers", "planets"),
        )
    }
    same |= {
        "meshes": mechanism.listed,
        "joints": mechanism.stated_rims.values(),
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
