"""`LoadSolution`: the torques that `Motion.loads` finds, as a plain value for views and questions."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from typing import NamedTuple

from gearlab.common import units, words
from gearlab.common.frozen import FrozenDict
from gearlab.common.graphs import component_roots
from gearlab.common.pi import PI
from gearlab.common.quantities import Quantity
from gearlab.common.units import Dimension, Unit
from gearlab.geometry.axles import Axles
from gearlab.parts.coupling import Coupling
from gearlab.parts.joint import Joint
from gearlab.parts.rims.travel import Travel
from gearlab.solving.outcome import Outcome
from gearlab.solving.statics import Torques


class Port(NamedTuple):
    """A member on which a torque acts from outside."""

    member: str
    torque: Fraction
    joint_torque: Fraction  # The outside torque, less any loss that belongs to no joint.


class Losses(NamedTuple):
    """The efficiencies: one for the whole train, or else those of some joints and racks."""

    overall: Fraction = Fraction(1)
    joints: Mapping[Joint, Fraction] = FrozenDict()
    rims: Mapping[str, Fraction] = FrozenDict()  # Of racks, by their pinions.
    is_inferred: bool = False  # Whether `overall` was not given, but follows from two loads.


NO_LOSSES = Losses()


@dataclass(frozen=True)
class LoadSolution:
    """The torque at each port and in each joint.

    Torques are in N m. A power is a torque times a speed, in the motion's own unit.
    """

    axles: Axles
    outcome: Outcome
    driver: str
    target: str
    given: Mapping[str, Quantity]
    losses: Losses
    ports: tuple[Port, ...]  # The driver comes first, and the target next.
    # The ratio of the ports' torques with no loss. It is empty unless one load fixes it.
    ideal_torques: Sequence[Fraction]
    # Each joint's torques on its members. None where joints share a load in unknown parts.
    joint_torques: Mapping[Joint, Torques | None]
    efficiency: Fraction

    @property
    def speeds(self) -> Mapping[str, Fraction]:
        return self.outcome.speeds

    @property
    def power_in(self) -> Fraction:
        return sum((max(self.power(port), Fraction(0)) for port in self.ports), Fraction(0))

    @property
    def travels(self) -> Mapping[str, Travel]:
        return self.axles.mechanism.travels

    def power(self, port: Port) -> Fraction:
        """Return the power that comes in at a port. It is negative where power goes out."""
        return port.torque * self.speeds[port.member]

    def power_lost_in(self, joint: Joint) -> Fraction:
        """Return the power that a joint takes and does not pass on."""
        torques = self.joint_torques[joint] or {}
        return -sum((torque * self.speeds[m] for m, torque in torques.items()), Fraction(0))

    def watts(self, power: Fraction) -> Fraction:
        """Return a power in watts. The motion must have a unit."""
        assert self.outcome.speed_units.unit
        return power * 2 * PI * self.outcome.speed_units.unit.size

    def unit_of(self, kind: Dimension) -> Unit:
        """Return the unit for a kind of load: one that was given, or one that goes with them."""
        given = [load.unit for load in self.given.values()]
        for unit in given:
            if unit.kind == kind:
                return unit
        is_imperial = given[0].name.startswith("lbf") or given[0].name == "hp"
        if kind == "torque":
            return units.named("N m")
        if kind == "force":
            return units.named("lbf" if is_imperial else "N")
        if is_imperial:
            return units.named("hp")
        is_large = self.outcome.speed_units.unit and self.watts(self.power_in) >= 1000
        return units.named("kW" if is_large else "W")

    def format_power(self, power: Fraction) -> str:
        """Return a power with its unit or, if the speeds have none, as a share of what comes in."""
        if self.outcome.speed_units.unit:
            return str(Quantity.of(self.watts(power), self.unit_of("power")))
        return percent(power / (self.power_in or 1))

    def torque(self, member: str, at_rim: bool = False) -> Fraction | None:
        """Return the size of the outside torque on a member, or else of the one that it passes on."""
        outside = [abs(port.torque) for port in self.ports if port.member == member and port.torque]
        if outside:  # One member may be both ends: its shaft takes the drive, and its rim the load.
            return outside[-1 if at_rim else 0]
        if member in self.axles.mechanism.named_shafts:
            body = self.axles.body
            return self._shaft_torque([each for each in body if body[each] == body[member]])
        if member in self._undetermined_members:
            return None
        torques = self._torques_by_member[member].values()
        clockwise = sum(torque for torque in torques if torque > 0)
        counterclockwise = -sum(torque for torque in torques if torque < 0)
        return max(clockwise, counterclockwise) * self._overall_efficiency_at(member)

    def coupling_torque(self, coupling: Coupling) -> Fraction | None:
        """Return the size of the torque in a clutch or a brake, unless it shares that with another."""
        shift = self.axles.mechanism.shift
        assert shift
        if coupling not in shift.engaged:
            return Fraction(0)
        # With this one released, its torque is what balances the rigid body on one side of it.
        others = [each.name for each in shift.engaged if each != coupling]
        without = shift.released.with_engaged(shift.couplings, others)
        body = component_roots(without.members, without.shafts)
        first = coupling.members[0]
        side = [member for member in body if body[member] == body[first]]
        if coupling.is_brake:
            is_redundant = any(member in without.held for member in side)
        else:
            is_redundant = coupling.members[1] in side
        if is_redundant or self._undetermined_members.intersection(side):
            return None
        if coupling.is_brake:
            return abs(
                sum((port.torque for port in self.ports if port.member == first), Fraction(0))
            )
        net = sum(map(self._net_torque, side), Fraction(0))
        return abs(net) * self._overall_efficiency_at(first)

    def _shaft_torque(self, shaft: Sequence[str]) -> Fraction | None:
        """Return the torque that a shaft takes from some of its members, and gives to the rest."""
        if self._undetermined_members.intersection(shaft):
            return None
        taken = sum((max(self._net_torque(member), Fraction(0)) for member in shaft), Fraction(0))
        return taken * self._overall_efficiency_at(shaft[0])

    def _net_torque(self, member: str) -> Fraction:
        """Return the torque on a member from its joints and from outside, which its shaft balances."""
        outside = (port.joint_torque for port in self.ports if port.member == member)
        return sum((*self._torques_by_member[member].values(), *outside), Fraction(0))

    def _overall_efficiency_at(self, member: str) -> Fraction:
        """Return the overall efficiency for a member on an output shaft, and 1 for any other."""
        is_output = self.axles.body[member] in self._output_shafts
        return self.losses.overall if is_output else Fraction(1)

    @cached_property
    def _output_shafts(self) -> set[str]:
        return {self.axles.body[port.member] for port in self.ports if self.power(port) < 0}

    @cached_property
    def _undetermined_members(self) -> set[str]:
        """The members of the joints that share a load in unknown parts."""
        joints = (joint for joint, torques in self.joint_torques.items() if torques is None)
        return {member for joint in joints for member in joint.members}

    @cached_property
    def _torques_by_member(self) -> defaultdict[str, defaultdict[Joint | None, Fraction]]:
        """The torque on each member from each joint. All that a carrier carries count as one."""
        by_member: defaultdict[str, defaultdict[Joint | None, Fraction]]
        by_member = defaultdict(lambda: defaultdict(Fraction))
        for joint, torques in self.joint_torques.items():
            for member, torque in (torques or {}).items():
                by_member[member][joint if member in joint.ends else None] += torque
        return by_member


def percent(share: Fraction) -> str:
    """Return a share as a percentage."""
    return f"{words.decimal(100 * share)}%"
