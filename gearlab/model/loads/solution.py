"""The plain value inside a motion's loads."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from typing import NamedTuple

from gearlab.common import units, words
from gearlab.common.graphs import groups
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
    within: Fraction  # What the joints feel of it. A loss that no joint has sets the two apart.


class Losses(NamedTuple):
    """One efficiency for the train, or else those of some joints and racks."""

    overall: Fraction
    joints: Mapping[Joint, Fraction]
    rims: Mapping[str, Fraction]  # Of racks and their kin, by member.
    is_found: bool = False  # Whether `overall` was not given, but follows from two loads.


@dataclass(frozen=True)
class LoadSolution:
    """Torques are in N m. A power is a torque times a speed, in the motion's own unit."""

    axles: Axles
    outcome: Outcome
    driver: str
    target: str
    given: Mapping[str, Quantity]
    losses: Losses
    ports: tuple[Port, ...]  # The driver comes first, and the target next.
    ideal: Sequence[Fraction]  # The ratio of the ports' torques with no loss, if one load fixes it.
    inside: Mapping[Joint, Torques | None]  # None where joints share a load in unknown parts.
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

    def lost(self, joint: Joint) -> Fraction:
        """Return the power that a joint takes and does not pass on."""
        torques = self.inside[joint] or {}
        return -sum((torque * self.speeds[m] for m, torque in torques.items()), Fraction(0))

    def watts(self, power: Fraction) -> Fraction:
        """Return a power in watts. The motion must have a unit."""
        assert self.outcome.speed_units.unit
        return power * 2 * PI * self.outcome.speed_units.unit.size

    def unit_of(self, kind: Dimension) -> Unit:
        """Return the unit for a kind of load: one that was given, or one that goes with them."""
        given = [load.unit for load in self.given.values()]
        if same := next((unit for unit in given if unit.kind == kind), None):
            return same
        is_imperial = given[0].name.startswith("lbf") or given[0].name == "hp"
        if kind == "power":
            is_large = self.outcome.speed_units.unit and self.watts(self.power_in) >= 1000
            return units.named("hp" if is_imperial else "kW" if is_large else "W")
        return units.named("N m" if kind == "torque" else "lbf" if is_imperial else "N")

    def written(self, power: Fraction) -> str:
        """Return a power with its unit or, if the speeds have none, as a share of what comes in."""
        if self.outcome.speed_units.unit:
            return str(Quantity.of(self.watts(power), self.unit_of("power")))
        return percent(power / (self.power_in or 1))

    def torque(self, member: str, at_rim: bool = False) -> Fraction | None:
        """Return the size of the outside torque on a member, or else of the one that it passes on."""
        outside = [abs(port.torque) for port in self.ports if port.member == member and port.torque]
        if outside:  # One member may be both ends: its shaft takes the drive, and its rim the load.
            return outside[-1 if at_rim else 0]
        if member in self.axles.mechanism.named:
            body = self.axles.body
            return self._passed([each for each in body if body[each] == body[member]])
        if member in self._shared:
            return None
        torques = self._felt[member].values()
        passed = max(sum(t for t in torques if t > 0), -sum(t for t in torques if t < 0))
        return passed * self._share(member)

    def in_coupling(self, coupling: Coupling) -> Fraction | None:
        """Return the size of the torque in a clutch or a brake, unless it shares that with another."""
        shift = self.axles.mechanism.shift
        assert shift
        if coupling not in shift.engaged:
            return Fraction(0)
        rest = shift.released.engaging(
            shift.couplings, [c.name for c in shift.engaged if c != coupling]
        )
        body = groups(rest.members, rest.shafts)
        sides = [[m for m in body if body[m] == body[end]] for end in coupling.members]
        is_held = any(member in rest.held for member in sides[0])
        if (
            self._shared.intersection(sides[0])
            or sides[1:] == sides[:1]
            or (is_held and not sides[1:])
        ):
            return None
        if coupling.is_brake:
            own = (port.torque for port in self.ports if port.member in coupling.members)
            return abs(sum(own, Fraction(0)))
        return abs(sum(map(self._net, sides[0]), Fraction(0))) * self._share(coupling.members[0])

    def _passed(self, shaft: Sequence[str]) -> Fraction | None:
        """Return the torque that a shaft takes from some of its members, and gives to the rest."""
        if self._shared.intersection(shaft):
            return None
        return sum((max(self._net(m), Fraction(0)) for m in shaft), Fraction(0)) * self._share(
            shaft[0]
        )

    def _net(self, member: str) -> Fraction:
        """Return the torque on a member from its joints and from outside, which its shaft balances."""
        outside = (port.within for port in self.ports if port.member == member)
        return sum((*self._felt[member].values(), *outside), Fraction(0))

    def _share(self, member: str) -> Fraction:
        """One efficiency for the train acts only at its output."""
        is_last = self.axles.body[member] in self._output_shafts
        return self.losses.overall if is_last else Fraction(1)

    @cached_property
    def _output_shafts(self) -> set[str]:
        return {self.axles.body[port.member] for port in self.ports if self.power(port) < 0}

    @cached_property
    def _shared(self) -> set[str]:
        return {
            m for joint, torques in self.inside.items() if torques is None for m in joint.members
        }

    @cached_property
    def _felt(self) -> defaultdict[str, defaultdict[Joint | None, Fraction]]:
        """The torque on each member from each joint. All that a carrier carries count as one."""
        felt: defaultdict[str, defaultdict[Joint | None, Fraction]]
        felt = defaultdict(lambda: defaultdict(Fraction))
        for joint, torques in self.inside.items():
            for member, torque in (torques or {}).items():
                felt[member][joint if member in joint.ends else None] += torque
        return felt


def percent(share: Fraction) -> str:
    """Return a share as a percentage."""
    return f"{words.decimal(100 * share)}%"
