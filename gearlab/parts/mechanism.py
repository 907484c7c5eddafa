"""`Mechanism`, the plain value inside a train, which the solver, the geometry and the views read."""

from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cached_property
from typing import NamedTuple

from gearlab.common import units
from gearlab.common.graphs import breadth_first
from gearlab.common.pi import PI
from gearlab.common.points import ExactPoint
from gearlab.common.quantities import Quantity
from gearlab.common.units import Unit
from gearlab.parts.belt import FlexibleDrive
from gearlab.parts.coupling import Coupling
from gearlab.parts.joint import Joint, MemberSize
from gearlab.parts.mesh import Mesh
from gearlab.parts.names import find_member
from gearlab.parts.reducer import ClosedGearbox
from gearlab.parts.rims.rim import PitchedRim, Rim
from gearlab.parts.rims.travel import Travel
from gearlab.parts.rims.wheel import WheelRim
from gearlab.parts.shaft import shaft_joints, shafts_by_first_member
from gearlab.parts.worm import RightWorm


class ShiftState(NamedTuple):
    """The clutches and brakes of a transmission's mechanism, and which of them are engaged."""

    released: "Mechanism"  # The same, with nothing engaged.
    couplings: tuple[Coupling, ...]
    engaged: tuple[Coupling, ...]


@dataclass(frozen=True, eq=False)
class Mechanism:
    """A train's members and joints, already checked. `Train` documents the fields that it shares."""

    listed_joints: tuple[Joint, ...]  # Every joint but the shafts, in the order given.
    carriers: tuple[str, ...]
    gears: Mapping[str, int]
    internal: tuple[str, ...]
    members: tuple[str, ...]
    shafts: tuple[tuple[str, ...], ...]
    named_shafts: tuple[str, ...]  # The members that are only shafts, with no gear or wheel.
    axes: tuple[tuple[str, ...], ...]
    held: tuple[str, ...]
    driver: str
    target: str
    positions: Mapping[str, ExactPoint]
    layers: Mapping[str, int]
    module: Fraction  # The largest, if each gear has its own.
    modules: Mapping[str, Fraction]  # Empty unless each has.
    planets: Mapping[str, int]
    diameters: Mapping[str, Quantity]
    stated_rims: Mapping[str, Rim]  # By member: every rim but a plain wheel, which is implied.
    module_unit: Unit | None  # The unit that the module was given in, if any.
    shift: ShiftState | None = None

    def with_engaged(
        self, couplings: tuple[Coupling, ...], engaged: Collection[str]
    ) -> "Mechanism":
        """Return the mechanism with some of these clutches and brakes engaged, by their names."""
        active = tuple(coupling for coupling in couplings if coupling.name in engaged)
        clutched = [coupling.members for coupling in active if not coupling.is_brake]
        braked = [coupling.members[0] for coupling in active if coupling.is_brake]
        shafts = (*self.shafts, *clutched)
        if (
            self.named_shafts
        ):  # Merge those with one first member, as a `shafts` dict would have them.
            shafts = tuple(
                (first, *others) for first, others in shafts_by_first_member(shafts).items()
            )
        return replace(
            self,
            shafts=shafts,
            held=tuple(dict.fromkeys([*self.held, *braked])),
            shift=ShiftState(self, couplings, active),
        )

    def with_teeth(self, gears: Mapping[str, int]) -> "Mechanism":
        """Return the mechanism with other counts for the same gears."""
        shift = self.shift
        if shift:
            shift = shift._replace(released=shift.released.with_teeth(gears))
        return replace(self, gears=gears, shift=shift)

    @property
    def released(self) -> "Mechanism":
        """The same, with no clutch or brake engaged."""
        return self.shift.released if self.shift else self

    @property
    def couplings(self) -> tuple[Coupling, ...]:
        """All its clutches and brakes, engaged or released."""
        return self.shift.couplings if self.shift else ()

    @property
    def length_unit(self) -> Unit:
        """The unit of the module, which is millimetres if it was given bare."""
        return self.module_unit or units.named("mm")

    @property
    def has_real_size(self) -> bool:
        """Whether its module says how large the gears are. A bare 1, which is the default, does not."""
        return bool(self.module_unit or self.modules or self.module != 1)

    def module_of(self, gear: str) -> Fraction:
        """Return the size of a gear's teeth."""
        return self.modules.get(gear, self.module)

    @cached_property
    def pitch_diameters(self) -> Mapping[str, float]:
        """The pitch diameter of each gear, in units of `module`. With one module, it is the teeth."""
        if not self.modules:
            return self.gears
        return {
            gear: float(teeth * self.modules[gear] / self.module)
            for gear, teeth in self.gears.items()
        }

    @cached_property
    def travels(self) -> Mapping[str, Travel]:
        """How far the rim goes in one turn, for each member that has a size."""
        return dict(_travels(self))

    @cached_property
    def sizes(self) -> Mapping[str, MemberSize]:
        """The teeth of each gear, and each diameter in micrometres, which is nearly always whole.

        A reducer's input counts as 1, and its output as its ratio.
        """
        lengths = ((name, diameter.size * 10**6) for name, diameter in self.diameters.items())
        diameters = {name: int(size) if size.denominator == 1 else size for name, size in lengths}
        if len(self.members) > len(self.gears):
            diameters |= {end: reducer.size_of(end) for end, reducer in self.reducer_of.items()}
        return {**self.gears, **diameters} if diameters else self.gears

    @cached_property
    def joints(self) -> tuple[Joint, ...]:
        """Every joint. Those of a shaft do not depend on the order of its members."""
        fixed = (joint for shaft in self.shafts for joint in shaft_joints(min(shaft), shaft))
        return (*self.listed_joints, *fixed)

    @cached_property
    def joints_in_drive_order(self) -> tuple[Joint, ...]:
        """Every joint, with each shaft placed after the first joint that drives it.

        Stages that are listed from the driver are then solved in one pass.
        """
        shaft_of = {member: shaft for shaft in self.shafts for member in shaft}
        if not shaft_of:
            return self.listed_joints
        unplaced = dict.fromkeys(self.shafts)
        ordered: list[Joint] = []
        for joint in self.listed_joints:
            ordered.append(joint)
            shaft = shaft_of.get(joint.b)
            if shaft and shaft in unplaced:
                del unplaced[shaft]
                ordered += shaft_joints(joint.b, shaft)
        for shaft in unplaced:
            ordered += shaft_joints(shaft[0], shaft)
        return tuple(ordered)

    @cached_property
    def meshes(self) -> tuple[Mesh, ...]:
        """The spur meshes, which are the joints that a plan can place."""
        return tuple(joint for joint in self.listed_joints if isinstance(joint, Mesh))

    @cached_property
    def non_spur_joints(self) -> tuple[Joint, ...]:
        """The joints that are neither spur meshes nor shafts."""
        return tuple(joint for joint in self.listed_joints if not isinstance(joint, Mesh))

    @cached_property
    def screws(self) -> frozenset[str]:
        """The members that are lead screws."""
        return frozenset(member for member, rim in self.pitched_rims.items() if rim.is_thread)

    @cached_property
    def threads(self) -> frozenset[str]:
        """The worms and the screws: the members whose count is of starts, and not of teeth."""
        worms = (joint.a for joint in self.non_spur_joints if isinstance(joint, RightWorm))
        return self.screws.union(worms)

    @cached_property
    def reducer_of(self) -> Mapping[str, ClosedGearbox]:
        """The reducer that each input and each output of one belongs to."""
        reducers = (joint for joint in self.non_spur_joints if isinstance(joint, ClosedGearbox))
        return {end: reducer for reducer in reducers for end in reducer.ends}

    @cached_property
    def rims(self) -> Mapping[str, Rim]:
        """The rim on each member that has one. A pulley has none: its belt is a joint."""
        pulleys = _pulleys_and_sprockets(self)
        wheels = {member: WheelRim(member) for member in self.diameters if member not in pulleys}
        return {**wheels, **self.stated_rims}

    @cached_property
    def pitched_rims(self) -> Mapping[str, PitchedRim]:
        """The rims that teeth drive, as a pinion's drive a rack."""
        return {m: rim for m, rim in self.stated_rims.items() if isinstance(rim, PitchedRim)}

    @cached_property
    def output_rims(self) -> Mapping[str, Rim]:
        """The rims that end a drive in straight motion, and have a size."""
        return {m: rim for m, rim in self.rims.items() if rim.is_output and m in self.travels}

    def is_sized_by_radius(self, member: str) -> bool:
        """Return whether a member is known by its radius, as a crank is."""
        return member in self.stated_rims and self.stated_rims[member].is_sized_by_radius

    @property
    def module_argument(self) -> Fraction | Quantity | dict[str, Fraction | Quantity]:
        """The module as an argument of `Train`, with any unit that it was given."""

        def with_unit(size: Fraction) -> Fraction | Quantity:
            return Quantity(size, self.module_unit) if self.module_unit else size

        if self.modules:
            return {gear: with_unit(size) for gear, size in self.modules.items()}
        return with_unit(self.module)

    @property
    def shafts_argument(self) -> tuple[tuple[str, ...], ...] | dict[str, list[str]]:
        """The shafts as an argument. If any has a name, the others go by their first members."""
        return shafts_by_first_member(self.shafts) if self.named_shafts else self.shafts

    @property
    def is_spur(self) -> bool:
        """Whether it has only spur gears."""
        return not (self.non_spur_joints or self.diameters or self.stated_rims)

    def members_from(self, source: str) -> list[str]:
        """Return every member, in the order in which joints lead to it from one of them."""
        edges = ((joint.a, end, None) for joint in self.joints for end in joint.members[1:])
        return list(breadth_first([source, *self.members], edges))

    def find_member(self, name: object, what: str) -> str:
        """Return the member with this name. `what` is whatever mentioned it."""
        return find_member(name, self._names, what)

    @cached_property
    def _names(self) -> Collection[str]:
        """The members, in order and quick to search."""
        return dict.fromkeys(self.members) if len(self.members) > len(self.gears) else self.gears


def _pulleys_and_sprockets(mechanism: Mechanism) -> set[str]:
    belts = (joint for joint in mechanism.non_spur_joints if isinstance(joint, FlexibleDrive))
    return {end for belt in belts for end in belt.ends}


def _travels(mechanism: Mechanism) -> Iterator[tuple[str, Travel]]:
    """Yield each member's travel. Of two for one member, the later is the more particular."""
    teeth = mechanism.gears
    if mechanism.has_real_size:
        unit = mechanism.length_unit
        for gear in teeth.keys() - mechanism.threads - _pulleys_and_sprockets(mechanism):
            yield gear, Travel(PI, Quantity(mechanism.module_of(gear) * teeth[gear], unit))
    for joint in mechanism.non_spur_joints:
        if isinstance(joint, FlexibleDrive) and joint.pitch:
            yield from ((end, Travel(Fraction(teeth[end]), joint.pitch)) for end in joint.ends)
    for member, diameter in mechanism.diameters.items():
        yield member, Travel(PI, diameter)
    for member, rim in mechanism.stated_rims.items():
        if travel := rim.travel(teeth, mechanism.diameters):
            yield member, travel
