"""`gl.Train`: members and the joints between them."""

from __future__ import annotations

from collections.abc import Collection, Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from typing import TYPE_CHECKING, Any, Self

from gearlab.common import checks, storage, words
from gearlab.common.attribute_hints import AttributeHints, ratio_advice
from gearlab.common.display import Displayable
from gearlab.common.frozen import FrozenDict
from gearlab.common.numbers import Number
from gearlab.common.storage import FilePath
from gearlab.geometry import belts
from gearlab.geometry.axles import Axles
from gearlab.geometry.distance import centre_distance
from gearlab.geometry.plan.plan_layout import overlapping_gears
from gearlab.model import arguments, train_file
from gearlab.model.fit import Fit, fit_of
from gearlab.model.joints.belt import Belt
from gearlab.model.joints.bevel import Bevel
from gearlab.model.joints.chain import Chain
from gearlab.model.joints.conversion import joint_specs_of
from gearlab.model.joints.rack import Rack
from gearlab.model.joints.reducer import Reducer
from gearlab.model.joints.screw import Screw
from gearlab.model.joints.wheel import Wheel
from gearlab.model.joints.worm import Worm
from gearlab.model.train_file import FILE
from gearlab.parts.coupling import Coupling
from gearlab.parts.joint import Joint
from gearlab.parts.mechanism import Mechanism

if TYPE_CHECKING:
    from gearlab.model.motion import Motion
    from gearlab.model.teeth.pair import ToothPair

_MOTION_ATTRIBUTES = ("speed_ratio", "reduction", "advantage", "speeds", "status", "message", "jam")


@dataclass(frozen=True, init=False, repr=False, eq=False)
class Train(Displayable, AttributeHints):
    """A gear train: its members, and the ways that they are joined.

    A member is anything with a speed: a gear, a pulley, a carrier or a named shaft. Each has a name
    of up to 100 characters. A train never changes, and displays as a picture. `solve` finds its
    speeds. For the usual kinds, `gl.simple_train`, `gl.compound_train`, `gl.planetary_train` and
    `gl.drive` are shorter.

    Only `gears`, or else `diameters`, is required. Each argument can be read back as an attribute.
    `axes`, `positions`, `layers`, `module` and `planets` affect pictures and `fit`, but no ratio.

    Args:
        gears: The teeth of each gear, from 1 to 10,000, as in `{"A": 12, "B": 36}`. A sprocket, a worm
            or a screw goes here too, and the count of a worm or a screw is its starts.
        meshes: The pairs of gears that mesh, as in `[("A", "B")]`. A third name is the carrier that
            holds both axles, as in `("sun", "planet", "arm")`. It is a new member, or a gear.
        diameters: The diameter of each pulley, wheel and drum, as in `{"drum": "20 cm"}`, or a tyre's
            size. A bare number is in mm.
        joints: Any `gl.Belt`, `gl.Chain`, `gl.Worm`, `gl.Bevel`, `gl.Reducer`, `gl.Rack`,
            `gl.Screw` and `gl.Wheel`, each with names in place of sizes, as in
            `[gl.Belt("motor", "pulley")]`.
        internal: The ring gears, whose teeth point inward.
        shafts: Groups of members that are fixed together, as in `[("B", "C")]`. A carrier may be one. In
            a dict, such as `{"input": ["A"], "output": []}`, each new name becomes a member, and may be
            left bare for a clutch to join. A key that is already a member only joins its group. It reads
            back as groups, each of which starts with any name.
        axes: Groups of members that share an axis but may turn apart, as a clock's hands do. Two gears
            in mesh cannot. On a carrier, `("arm", "D")` says that D is on the arm's axis, and `("D",)`
            that it is a planet. `positions` say both. Otherwise that is inferred, and a caption mentions
            any doubt.
        held: The members that are fixed to the frame.
        driver: The member that ratios are read from. By default it is a shaft named "input" or
            "in", or else the first gear or, with no gears, the first pulley.
        target: The member that ratios are read to. By default it is a shaft named "output" or
            "out", or else the last gear or, with no gears, the last pulley.
        positions: The centre of every gear, as in `{"A": (0, 0), "B": (24, 0)}`, in the units of
            `module`, with y pointing up. By default the train is laid out when it is drawn.
        layers: The layer that a gear lies in, as in `{"C": 1}`: a whole number within ±1,000.
        module: The size of the teeth, as pitch diameter for each tooth: a number, a length such as
            "2 mm", a shop's "0.5M", "M0.5" or "mod 0.5", a diametral pitch such as "32 DP", or a dict
            with one for every gear. A bare number is in mm, but the default of 1 gives no real size. For
            speeds and forces at the teeth, write "1 mm".
        planets: How many copies of its planets each carrier holds, as in `{"arm": 3}`, up to 24.

    Attributes:
        members: Every member's name: the gears, then those with a diameter, the carriers, a reducer's
            two ends and the named shafts. In a `gl.drive` with more than spur gears, they are in the
            order of their letters.

    Examples:
        >>> import gearlab as gl
        >>> pair = gl.Train(gears={"crank": 12, "wheel": 36}, meshes=[("crank", "wheel")])
        >>> pair.solve().speeds["wheel"]
        Fraction(-1, 3)
        >>> planetary = gl.Train(
        ...     gears={"sun": 18, "planet": 12, "ring": 42},
        ...     meshes=[("sun", "planet", "arm"), ("planet", "ring", "arm")],
        ...     internal=["ring"],
        ...     held=["ring"],
        ...     target="arm",
        ... )
        >>> planetary.solve().reduction
        Fraction(10, 3)
    """

    gears: Mapping[str, int]
    internal: tuple[str, ...]
    shafts: tuple[tuple[str, ...], ...]
    axes: tuple[tuple[str, ...], ...]
    held: tuple[str, ...]
    driver: str
    target: str
    positions: Mapping[str, tuple[Fraction, Fraction]]
    layers: Mapping[str, int]
    module: Fraction | Mapping[str, Fraction]
    planets: Mapping[str, int]
    members: tuple[str, ...]
    _mechanism: Mechanism

    _view = "gearlab.drawing.stills:TrainStill"
    _advice = (
        ratio_advice(".solve().speed_ratio", ".solve().reduction")
        | {
            name: f"That belongs to its motion: write .solve().{name}."
            for name in _MOTION_ATTRIBUTES
        }
        | {
            name: f"That belongs to its motion: write .solve(speeds).{name}(…)."
            for name in ("speed", "loads")
        }
        | {"plot": "Write gl.plot_train(train)."}
    )

    def __init__(
        self,
        gears: Mapping[str, Number] | None = None,
        meshes: Iterable[Sequence[str] | Joint] = (),
        *,
        diameters: Mapping[str, Number] | None = None,
        joints: Iterable[Belt | Chain | Worm | Bevel | Reducer | Rack | Screw | Wheel] = (),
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
        mechanism = arguments.read_train(
            gears=gears,
            meshes=meshes,
            diameters=diameters,
            joints=joints,
            internal=internal,
            shafts=shafts,
            axes=axes,
            held=held,
            driver=driver,
            target=target,
            positions=positions,
            layers=layers,
            module=module,
            planets=planets,
        )
        _set_fields(self, mechanism)

    @cached_property
    def meshes(self) -> tuple[tuple[str, ...], ...]:
        """The pairs of spur gears that mesh. A third name is the carrier that holds both axles.

        A mesh on carrier c obeys `(ω_a − ω_c)·N_a = ∓(ω_b − ω_c)·N_b`: minus if it is external, and plus
        if one gear is a ring. With no carrier, `ω_c` is 0.

        Examples:
            >>> import gearlab as gl
            >>> gl.simple_train(12, 30, 24).meshes
            (('A', 'B'), ('B', 'C'))
        """
        return tuple(mesh.members for mesh in self._mechanism.meshes)

    @cached_property
    def diameters(self) -> Mapping[str, Fraction]:
        """The diameter of each pulley, wheel and drum, in millimetres.

        Examples:
            >>> import gearlab as gl
            >>> gl.drive(gl.Belt("4 cm", "12 cm")).diameters
            {'A': Fraction(40, 1), 'B': Fraction(120, 1)}
        """
        return FrozenDict((name, 1000 * d.size) for name, d in self._mechanism.diameters.items())

    @cached_property
    def joints(self) -> tuple[Belt | Chain | Worm | Bevel | Reducer | Rack | Screw | Wheel, ...]:
        """The belts, chains, worms, bevels and reducers, and then the racks, screws, drums and cranks.

        Each has names in place of sizes, and its arguments can be read back.

        Examples:
            >>> import gearlab as gl
            >>> gl.drive(gl.Chain(40, 20), gl.Worm(1, 30)).joints
            (Chain('A', 'B'), Worm('C', 'D'))
        """
        return joint_specs_of(self._mechanism)

    def solve(self, speeds: Mapping[str, Number] | None = None) -> Motion:
        """Return the motion that follows from the speeds of some members.

        A jam is a result, not an error, and so is a train that needs more speeds: see the motion's
        `status` and `message`. Positions play no part, but gears that overlap are named in the message
        and marked in pictures.

        Args:
            speeds: The speed of one or more members, by name. By default the driver turns at +1.
                Clockwise is positive. A speed may have a unit, as in "600 rpm" or "4π rad/s", and may
                end with "clockwise", "counterclockwise" or "anticlockwise". A linear one, such as
                "30 km/h", is that of the member's rim. If one has a unit, all but 0 need one. "3 turns"
                is the bare number 3, and a pint quantity will do for text.

        Returns:
            A `Motion`, with the exact speed of every member that those determine.

        Examples:
            >>> import gearlab as gl
            >>> train = gl.simple_train(20, 60)
            >>> train.solve().speed_ratio
            Fraction(-1, 3)
            >>> train.solve({"A": "600 rpm"})
            <Motion solved: A at 600 rpm, B at −200 rpm>
        """
        from gearlab.model.motion import solve  # A motion holds its train, so this comes late.

        return solve(self, speeds)

    def with_teeth(self, teeth: Mapping[str, Number]) -> Train:
        """Return a copy of the train, with other tooth counts for some gears.

        No other count follows: a ring does not grow with its sun. Any `positions` were for the old
        sizes, so the copy drops them, and keeps in `axes` what they said of axes and planets.

        Args:
            teeth: The new counts, by name, each from 1 to 10,000.

        Returns:
            The new `Train`. This one does not change.

        Examples:
            >>> import gearlab as gl
            >>> gl.simple_train(12, 36).with_teeth({"B": 40})
            <Train of A 12 and B 40, from A to B>
        """
        gears = arguments.read_new_teeth(teeth, self._mechanism)
        if gears == self.gears:
            return self
        return _train_from_mechanism(without_positions(self)._mechanism.with_teeth(gears))

    def centre_distance(self, a: str, b: str) -> Fraction | float:
        """Return the distance between the axles of two members.

        Args:
            a: The name of one member.
            b: The name of the other.

        Returns:
            The distance, in the units of `module`. It is 0 for two members on one axis.

        Raises:
            GearlabError: If no spur mesh, belt with `centres` or `positions` set it, or if it
                depends on which gear is a planet, and nothing says.

        Examples:
            >>> import gearlab as gl
            >>> gl.Train({"A": 20, "B": 55}, [("A", "B")], module=4).centre_distance("A", "B")
            Fraction(150, 1)
        """
        ends = (self._mechanism.find_member(name, "centre_distance") for name in (a, b))
        return centre_distance(self._axles, *ends)

    def belt_length(self, a: str, b: str) -> float | int:
        """Return the length of a belt or a chain that has `centres`.

        A motion's `message` also gives the centres for the next whole toothed belt, or for a chain the
        next even number of links.

        Args:
            a: The name of the pulley or the sprocket at one end.
            b: That at the other.

        Returns:
            A belt's length along its pitch line, in mm. For a chain, the fewest whole links that
            reach. An odd number needs an offset link, so most chains get the next even one.

        Examples:
            >>> import gearlab as gl
            >>> round(gl.drive(gl.Belt(40, 120, centres="300 mm")).belt_length("A", "B"), 1)
            856.7
            >>> gl.drive(gl.Chain(48, 16, pitch="0.5 in", centres="410 mm")).belt_length("A", "B")
            98
        """
        run = belts.run_between(self._mechanism, a, b, "belt_length")
        return run.links or run.millimetres

    def lap_angles(self, a: str, b: str) -> tuple[float, float]:
        """Return how far round each of its two wheels a belt or a chain with `centres` goes.

        Args:
            a: The name of the pulley or the sprocket at one end.
            b: That at the other.

        Returns:
            The angle of lap on `a` and then on `b`, in degrees.

        Examples:
            >>> import gearlab as gl
            >>> [round(lap) for lap in gl.drive(gl.Belt(40, 120, centres=300)).lap_angles("A", "B")]
            [165, 195]
        """
        return belts.run_between(self._mechanism, a, b, "lap_angles").laps

    def tooth_pair(
        self,
        a: str,
        b: str,
        *,
        module: Number | None = None,
        pressure_angle: Number = 20,
        shifts: Sequence[Number] = (0, 0),
        addenda: Sequence[Number] | Number | None = None,
        centres: Number | None = None,
    ) -> ToothPair:
        """Return two spur gears that mesh, with real teeth. `gl.ToothPair` says more of each keyword.

        Args:
            a: The name of the gear that drives.
            b: The name of the other, or "rack" for the one that `a` drives.
            module: The size of the teeth. By default it is the train's.
            pressure_angle: In degrees.
            shifts: The profile shift of each gear, in modules.
            addenda: The addendum of each, in mm.
            centres: The distance between the axles, in mm. By default it leaves no backlash, whatever
                the train's `positions`.

        Returns:
            A `ToothPair`.

        Examples:
            >>> import gearlab as gl
            >>> gl.planetary_train(sun=30, planet=24, ring=78).tooth_pair("planet", "ring", module=2)
            <ToothPair of 24 and 78 teeth, internal, module 2 mm>
        """
        # Few programs call this, and the geometry of teeth would slow every train's start.
        from gearlab.model.teeth.from_train import read_mesh
        from gearlab.model.teeth.pair import ToothPair

        first, second, size, internal = read_mesh(self._mechanism, a, b, module)
        return ToothPair(
            first,
            second,
            module=size,
            pressure_angle=pressure_angle,
            shifts=shifts,
            addenda=addenda,
            internal=internal,
            centres=centres,
        )

    def fit(self, *, reverted: bool = False) -> Fit:
        """Return whether the train could be built with ordinary teeth and, if not, why.

        A train that does not fit can still be solved and drawn, since real gearboxes bend these rules
        with shifted teeth. It checks spur gears alone, and not their undercut:

        - Gears in mesh have one module, and at least 6 teeth each.
        - Meshes between the same two axes have one centre distance, to within 3/16 of a module. So a
          ring has the sun's teeth plus twice a planet's.
        - Every loop of meshes can close, and any `positions` agree with the meshes and the axes.
        - No two gears collide that must lie in one layer. A planet or a ring may be long, and mesh in
          several.
        - Planets can be evenly spaced, and each copy clears every other. Stepped ones are identical
          parts.

        Args:
            reverted: Whether the driver and the target must also share an axis, as a clock's hands
                do.

        Returns:
            A `Fit`, with a sentence for each obstacle. It is true if there is none.

        Examples:
            >>> import gearlab as gl
            >>> gl.planetary_train(sun=30, planet=23, ring=78).fit()
            With ordinary teeth of one size, it does not fit.
            ring has 78 teeth, but to fit round sun and planet it needs 30 + 2·23 = 76.
        """
        return fit_of(self._axles, checks.flag(reverted, "reverted"))

    def save(self, path: FilePath) -> None:
        """Write the train to a JSON file, for `gl.Train.load`.

        Args:
            path: The file to write. One that is already there is replaced or, if the save fails,
                left whole.

        Examples:
            >>> import gearlab as gl
            >>> from tempfile import TemporaryDirectory
            >>> with TemporaryDirectory() as folder:
            ...     gl.simple_train(12, 36).save(f"{folder}/pair.json")
            ...     gl.Train.load(f"{folder}/pair.json")
            <Train of A 12 and B 36, from A to B>
        """
        mechanism = self._mechanism
        storage.save(train_file.format_for(mechanism), train_file.fields_of(mechanism), path)

    @classmethod
    def load(cls, path: FilePath) -> Self:
        """Return the train in a file that `save` wrote.

        Args:
            path: The file to read.

        Returns:
            A `Train` equal to the one that was saved.

        Raises:
            GearlabError: If the file cannot be read, holds no train, or is from a newer gearlab.

        Examples:
            >>> import gearlab as gl
            >>> from tempfile import TemporaryDirectory
            >>> train = gl.simple_train(12, 36)
            >>> with TemporaryDirectory() as folder:
            ...     train.save(f"{folder}/pair.json")
            ...     gl.Train.load(f"{folder}/pair.json") == train
            True
        """
        return storage.load(lambda **stored: cls(**train_file.train_arguments(stored)), FILE, path)

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Train):
            return NotImplemented
        return self._equality_key == other._equality_key

    def __hash__(self) -> int:
        return hash(self._equality_key)

    def __repr__(self) -> str:
        sizes: dict[str, object] = {**self.gears, **self._mechanism.diameters}
        sizes |= {end: each.label_of(end) for end, each in self._mechanism.reducer_of.items()}
        sized = words.listed((f"{m} {sizes[m]}" for m in self.members if m in sizes), most=6)
        return f"<Train of {sized}, from {self.driver} to {self.target}>"

    @cached_property
    def _equality_key(self) -> Hashable:
        """What two equal trains share. The order in which things were listed does not count."""
        mechanism = self._mechanism
        return (
            self.gears,
            self.diameters,
            frozenset(joint.identity for joint in mechanism.listed_joints),
            frozenset(rim.identity for rim in mechanism.stated_rims.values()),
            frozenset(map(frozenset, self.shafts)),
            frozenset(map(frozenset, self.axes)),
            frozenset(self.internal),
            frozenset(self.held),
            self.driver,
            self.target,
            self.positions,
            self.layers,
            self.module,
            mechanism.module_unit,
            self.planets,
        )

    @cached_property
    def _axles(self) -> Axles:
        return Axles(self._mechanism)

    @cached_property
    def _overlaps(self) -> list[tuple[str, str]]:
        return overlapping_gears(self._axles.spur_part()) if self.positions else []


def mechanism_of(train: Train) -> Mechanism:
    """Return a train's members and joints."""
    return train._mechanism


def axles_of(train: Train) -> Axles:
    """Return the structure that a train's joints imply, which is worked out once."""
    return train._axles


def overlaps_of(train: Train) -> list[tuple[str, str]]:
    """Return the pairs of gears that run through each other at the train's own positions."""
    return train._overlaps


def copy_train(train: Train, **changes: Any) -> Train:
    """Return a copy of a train, with some of its arguments replaced."""
    mechanism = train._mechanism
    original: dict[str, Any] = {
        "gears": mechanism.gears,
        "meshes": mechanism.listed_joints,
        "diameters": mechanism.diameters,
        "joints": mechanism.stated_rims.values(),
        "internal": mechanism.internal,
        "shafts": mechanism.shafts_argument,
        "axes": mechanism.axes,
        "held": mechanism.held,
        "driver": mechanism.driver,
        "target": mechanism.target,
        "positions": mechanism.positions,
        "layers": mechanism.layers,
        "module": mechanism.module_argument,
        "planets": mechanism.planets,
    }
    return Train(**(original | changes))


def without_positions(train: Train) -> Train:
    """Return a train without its positions. What those implied about axes is kept in `axes`."""
    if not train.positions:
        return train
    copy = copy_train(
        train, positions=None, axes=[*train.axes, *train._axles.coaxial_by_position()]
    )
    has_same_planets = copy._axles.is_certain and copy._axles.planets() == train._axles.planets()
    return copy if has_same_planets else with_planets_of(train, copy)


def with_planets_of(original: Train, copy: Train) -> Train:
    """Return a copy of a train with `axes` that state the original's suns and planets."""
    axles = original._axles
    if axles.coaxial_mesh_faults() or axles.undecided:  # The original's are not known either.
        return copy
    return copy_train(copy, axes=list(dict.fromkeys([*copy.axes, *axles.as_axes()])))


def with_engaged(train: Train, couplings: tuple[Coupling, ...], engaged: Collection[str]) -> Train:
    """Return a train with some of these clutches and brakes engaged, which its picture then shows."""
    return _train_from_mechanism(train._mechanism.with_engaged(couplings, engaged))


def _train_from_mechanism(mechanism: Mechanism) -> Train:
    """Return the train of a mechanism, without checking it again."""
    train = object.__new__(Train)
    _set_fields(train, mechanism)
    return train


def _set_fields(train: Train, mechanism: Mechanism) -> None:
    """Fill in a new train. It is frozen, so this goes through its `__dict__`."""
    train.__dict__.update(
        gears=mechanism.gears,
        internal=mechanism.internal,
        shafts=mechanism.shafts,
        axes=mechanism.axes,
        held=mechanism.held,
        driver=mechanism.driver,
        target=mechanism.target,
        positions=mechanism.positions,
        layers=mechanism.layers,
        module=mechanism.modules or mechanism.module,
        planets=mechanism.planets,
        members=mechanism.members,
        _mechanism=mechanism,
    )


def hint_to_get_train(subject: object) -> str:
    """Return the sentence, for an error, that says how to get the train that something holds."""
    default = " Give its .train." if hasattr(subject, "train") else ""
    return getattr(subject, "_as_train", default)
