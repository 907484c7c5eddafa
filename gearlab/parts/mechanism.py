"""The plain value inside a train, which the solver, the geometry and the views read."""

from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cached_property
from typing import NamedTuple

from gearlab.common import units
from gearlab.common.pi import PI
from gearlab.common.points import ExactPoint
from gearlab.common.quantities import Quantity
from gearlab.common.units import Unit
from gearlab.parts.belt import FlexibleDrive, RollerChain
from gearlab.parts.coupling import Coupling
from gearlab.parts.joint import Joint, MemberSize
from gearlab.parts.mesh import Mesh
from gearlab.parts.names import find_member
from gearlab.parts.rims.rim import PitchedRim, Rim
from gearlab.parts.rims.travel import Travel
from gearlab.parts.rims.wheel import WheelRim
from gearlab.parts.shaft import by_first, fixed_to
from gearlab.parts.worm import RightWorm


class ShiftState(NamedTuple):
    """What a mechanism has engaged, if it is one of a transmission's."""

    released: "Mechanism"  # The same, with nothing engaged.
    couplings: tuple[Coupling, ...]
    engaged: tuple[Coupling, ...]


@dataclass(frozen=True, eq=False)
class Mechanism:
    """Members and joints, already checked. `Train` documents the fields that it shares."""

    listed: tuple[Joint, ...]  # Every joint but the shafts, in the order given.
    carriers: tuple[str, ...]
    gears: Mapping[str, int]
    internal: tuple[str, ...]
    members: tuple[str, ...]
    shafts: tuple[tuple[str, ...], ...]
    named: tuple[str, ...]  # The members that are only shafts.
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

    def engaging(self, couplings: tuple[Coupling, ...], engaged: Collection[str]) -> "Mechanism":
        """Return the mechanism with some of these clutches and brakes engaged, by their names."""
        on = tuple(each for each in couplings if each.name in engaged)
        shafts = (*self.shafts, *(each.members for each in on if not each.is_brake))
        if self.named:  # As a dict would give them.
            shafts = tuple((first, *others) for first, others in by_first(shafts).items())
        return replace(
            self,
            shafts=shafts,
            held=tuple(dict.fromkeys([*self.held, *(c.members[0] for c in on if c.is_brake)])),
            shift=ShiftState(self, couplings, on),
        )

    def with_teeth(self, gears: Mapping[str, int]) -> "Mechanism":
        """Return the mechanism with other counts for the same gears."""
        shift = self.shift and self.shift._replace(released=self.released.with_teeth(gears))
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

    def module_of(self, gear: str) -> Fraction:
        """Return the size of a gear's teeth."""
        return self.modules.get(gear, self.module)

    @cached_property
    def across(self) -> Mapping[str, float]:
        """The pitch diameter of each gear, in units of `module`. With one module, it is the teeth."""
        if not self.modules:
            return self.gears
        return {g: float(n * self.modules[g] / self.module) for g, n in self.gears.items()}

    @cached_property
    def travels(self) -> Mapping[str, Travel]:
        """How far the rim goes in one turn, for each member that has a size."""
        return dict(_travels(self))

    @cached_property
    def sizes(self) -> Mapping[str, MemberSize]:
        """The teeth of each gear, and each diameter in micrometres, which is nearly always whole."""
        lengths = ((name, diameter.size * 10**6) for name, diameter in self.diameters.items())
        whole = {name: int(size) if size.denominator == 1 else size for name, size in lengths}
        return {**self.gears, **whole} if whole else self.gears

    @cached_property
    def joints(self) -> tuple[Joint, ...]:
        """Every joint. Those of a shaft do not depend on the order of its members."""
        fixed = (joint for shaft in self.shafts for joint in fixed_to(min(shaft), shaft))
        return (*self.listed, *fixed)

    @cached_property
    def in_turn(self) -> tuple[Joint, ...]:
        """The same, but each shaft follows the first joint that reaches it, and leads on from there.

        Stages that are listed from the driver are then solved in one pass.
        """
        waiting = {member: shaft for shaft in self.shafts for member in shaft}
        if not waiting:
            return self.listed
        left, ordered = dict.fromkeys(self.shafts), []
        for joint in self.listed:
            ordered.append(joint)
            if (shaft := waiting.get(joint.b)) in left and shaft:
                del left[shaft]
                ordered += fixed_to(joint.b, shaft)
        return (*ordered, *(joint for shaft in left for joint in fixed_to(shaft[0], shaft)))

    @cached_property
    def meshes(self) -> tuple[Mesh, ...]:
        """The spur meshes, which are the joints that a plan can place."""
        return tuple(joint for joint in self.listed if isinstance(joint, Mesh))

    @cached_property
    def others(self) -> tuple[Joint, ...]:
        """The joints that are neither spur meshes nor shafts."""
        return tuple(joint for joint in self.listed if not isinstance(joint, Mesh))

    @cached_property
    def worms(self) -> frozenset[str]:
        """The members whose count is of starts, and not of teeth."""
        return frozenset(joint.a for joint in self.others if isinstance(joint, RightWorm))

    @cached_property
    def rims(self) -> Mapping[str, Rim]:
        """The rim on each member that has one. A pulley has none: its belt is a joint."""
        pulleys = {end for j in self.others if isinstance(j, FlexibleDrive) for end in j.ends}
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
    def typed_module(self) -> Fraction | Quantity | dict[str, Fraction | Quantity]:
        """The module as an argument, with any unit that it was given."""
        unit = self.module_unit
        each = {gear: Quantity(size, unit) if unit else size for gear, size in self.modules.items()}
        return each or (Quantity(self.module, unit) if unit else self.module)

    @property
    def typed_shafts(self) -> tuple[tuple[str, ...], ...] | dict[str, list[str]]:
        """The shafts as an argument. If any has a name, the others go by their first members."""
        return by_first(self.shafts) if self.named else self.shafts

    @property
    def is_spur(self) -> bool:
        """Whether it has only spur gears."""
        return not (self.others or self.diameters or self.stated_rims)

    def member(self, name: object, what: str) -> str:
        """Return the member with this name. `what` is whatever mentioned it."""
        return find_member(name, self._names, what)

    @cached_property
    def _names(self) -> Collection[str]:
        """The members, in order and quick to search."""
        return dict.fromkeys(self.members) if len(self.members) > len(self.gears) else self.gears


def _travels(mechanism: Mechanism) -> Iterator[tuple[str, Travel]]:
    """Yield each member's travel. Of two for one member, the later is the more particular."""
    teeth = mechanism.gears
    # A bare module of 1 is the default, and so says nothing of how large the gears are.
    if mechanism.module_unit or mechanism.modules or mechanism.module != 1:
        unit = mechanism.length_unit
        wrapped = {end for j in mechanism.others if isinstance(j, FlexibleDrive) for end in j.ends}
        for gear in teeth.keys() - mechanism.worms - wrapped:
            yield gear, Travel(PI, Quantity(mechanism.module_of(gear) * teeth[gear], unit))
    for joint in mechanism.others:
        if isinstance(joint, RollerChain) and joint.pitch:
            yield from ((end, Travel(Fraction(teeth[end]), joint.pitch)) for end in joint.ends)
    for member, diameter in mechanism.diameters.items():
        yield member, Travel(PI, diameter)
    for member, rim in mechanism.stated_rims.items():
        if travel := rim.travel(teeth, mechanism.diameters):
            yield member, travel
