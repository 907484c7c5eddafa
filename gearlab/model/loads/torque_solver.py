"""The solver that finds every member's torque from the given loads and efficiencies."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from fractions import Fraction

from gearlab.common import words
from gearlab.common.errors import GearlabError, quoted
from gearlab.common.numbers import sign
from gearlab.common.pi import has_pi
from gearlab.common.quantities import Quantity
from gearlab.geometry.axles import Axles
from gearlab.model.loads.arguments import load_per_newton_metre
from gearlab.model.loads.ports import DRIVER_PORT, TARGET_PORT, required_ports, unit_input_torque
from gearlab.model.loads.solution import NO_LOSSES, LoadSolution, Losses, Port, percent
from gearlab.model.speeds.arguments import PI_TOLERANCE
from gearlab.solving.outcome import Outcome
from gearlab.solving.statics import Statics, TorqueBalance


class LoadSolver:
    """The solver behind `Motion.loads`, for one solved motion and the loads that are given on it."""

    def __init__(
        self,
        axles: Axles,
        outcome: Outcome,
        driver: str,
        target: str,
        given: Mapping[str, Quantity],
    ) -> None:
        self._axles = axles
        self._mechanism = axles.mechanism
        self._outcome = outcome
        self._speeds = outcome.speeds
        self._driver = driver
        self._target = target
        self._given = given
        self._given_torques = {
            member: self._as_torque(member, load) for member, load in given.items()
        }
        self._required = required_ports(axles, outcome, driver, target, given)
        ports = [*self._required, *(member for member in given if member not in self._required)]
        self._statics = Statics(self._mechanism, self._speeds, ports)

    def solve(self, losses: Losses) -> LoadSolution:
        """Return the loads. One fixes them all, unless the train has more than one way out."""
        if losses != NO_LOSSES and not self._outcome.inputs:
            raise GearlabError(
                "Nothing turns, so no power is lost. Give solve a speed that is not 0."
            )
        # If one torque fixes all the others, solve for a unit torque, and scale that afterwards.
        known = unit_input_torque(self._outcome, self._required)
        ideal = self._statics.balance(known)
        is_proportional = ideal is not None and self._fixes_every_port(ideal)
        if not is_proportional:
            known = dict(self._signed_torques(losses))
            ideal = self._statics.balance(known)
        ideal = self._require_determined(ideal)
        balance = self._balance_with_losses(known, ideal, losses) if losses.joints else ideal
        ports = self._ports(balance, losses)
        efficiency = self._efficiency(ports)
        if is_proportional:
            balance = balance.scaled(self._scale_factor(ports))
            ports = self._ports(balance, losses)
        self._check_agreement(ports, losses)
        reported = {port.member for port in ports}
        idle = [Port(m, Fraction(0), Fraction(0)) for m in self._outcome.given if m not in reported]
        return LoadSolution(
            axles=self._axles,
            outcome=self._outcome,
            driver=self._driver,
            target=self._target,
            given=self._given,
            losses=losses,
            ports=(*ports, *idle),
            ideal_torques=[ideal.port_torques[i] for i in range(len(ports))]
            if is_proportional
            else [],
            joint_torques={
                joint: balance.joint_torques.get(joint) for joint in self._statics.joints
            },
            efficiency=efficiency,
        )

    def infer_efficiency(self) -> Fraction:
        """Return the one figure at which the loads on an input and on an output would both hold."""
        ideal = self._statics.balance(unit_input_torque(self._outcome, self._required))
        scales: dict[int, Fraction] = {}  # By the sign of the power: each load over its ideal.
        if ideal and self._fixes_every_port(ideal):
            for port, torque in ideal.port_torques.items():
                member = self._statics.ports[port]
                given = self._given_torques.get(member)
                if torque and given:
                    scales[sign(torque * self._speeds[member])] = given / abs(torque)
        input_scale = scales.get(1)
        output_scale = scales.get(-1)
        if len(self._given) < 2 or not (input_scale and output_scale):
            raise GearlabError(
                "To find the efficiency, give two loads: the one that goes in at"
                f" {self._driver}, and the one that comes out at {self._target}."
            )
        share = output_scale / input_scale
        if share > 1:
            raise GearlabError(
                f"The efficiency would be {percent(share)}, but no more can come out than goes in."
                f" Check the loads on {words.listed(self._given)}, and the sizes."
            )
        return share

    def _fixes_every_port(self, balance: TorqueBalance) -> bool:
        return len(balance.port_torques) == len(self._statics.ports)

    def _efficiency(self, ports: list[Port]) -> Fraction:
        powers = [port.torque * self._speeds[port.member] for port in ports]
        power_in = sum(power for power in powers if power > 0)
        power_out = -sum(power for power in powers if power < 0)
        return Fraction(power_out, power_in) if power_in else Fraction(1)

    def _as_torque(self, member: str, load: Quantity) -> Fraction:
        """Return the size, in N m, of the torque that a given load stands for."""
        rate = load_per_newton_metre(self._mechanism, self._outcome, member, load.unit)
        if not rate:
            raise GearlabError(
                f"{member} stands still, so it has no power. Give its torque, or the power at a"
                " member that turns."
            )
        return abs(load.number) / rate

    def _signed_torques(self, losses: Losses) -> Iterator[tuple[int, Fraction]]:
        """Yield each loaded port, with its torque on the joints. Power leaves where no speed is given."""
        for member, size in self._given_torques.items():
            direction = sign(self._speeds[member])
            share = losses.rims.get(member, Fraction(1))
            if member == self._driver or (member != self._target and member in self._required):
                torque = direction * size * share
            else:
                torque = -direction * size / share / losses.overall
            if direction:
                yield self._statics.ports.index(member), torque

    def _require_determined(self, balance: TorqueBalance | None) -> TorqueBalance:
        """Return the balance if it fixes the torque at every port, or else say what is missing."""
        if balance is None:
            raise GearlabError(
                f"The loads on {words.listed(self._given)} cannot balance. Leave one of them out."
            )
        ports = self._statics.ports
        unfixed = [member for port, member in enumerate(ports) if port not in balance.port_torques]
        if not unfixed:
            return balance
        turning = [member for member in unfixed if self._speeds[member]]
        advice = f"Give a load on {words.listed(turning, 'or')} too." if turning else "Hold fewer."
        if take_offs := [member for member in self._given if member not in self._required]:
            if len(self._given) == 1:
                raise self._lone_take_off_error(take_offs[0])
            advice = f"A load on {take_offs[0]} counts as power taken off there. {advice}"
        raise GearlabError(
            f"The loads are not determined: nothing fixes the torque on {words.listed(unfixed, 'or')}."
            f" {advice}"
        )

    def _lone_take_off_error(self, member: str) -> GearlabError:
        ends = words.listed(dict.fromkeys((self._driver, self._target)), "or")
        return GearlabError(
            f"{member} is neither the driver nor the target, so its load alone fixes nothing."
            f" Give the load on {ends}. Or, if {member} drives, use"
            f" motion.between({quoted(member)}, {quoted(self._target)}).loads(…), and if it is"
            f" driven, motion.between({quoted(self._driver)}, {quoted(member)}).loads(…)."
        )

    def _balance_with_losses(
        self, known: Mapping[int, Fraction], ideal: TorqueBalance, losses: Losses
    ) -> TorqueBalance:
        if shared := [joint.phrase for joint in losses.joints if joint not in ideal.joint_torques]:
            raise GearlabError(
                f"The loss is not determined: {shared[0]} shares its load with another path, in"
                " parts that the model cannot tell. Give one efficiency for the whole train."
            )
        balance = self._statics.with_losses(known, ideal, losses.joints)
        ports = self._statics.ports

        def has_output(found: TorqueBalance) -> bool:
            return any(
                torque * self._speeds[ports[p]] < 0 for p, torque in found.port_torques.items()
            )

        if balance and self._fixes_every_port(balance):
            has_lost_its_output = has_output(ideal) and not has_output(balance)
            if not has_lost_its_output:
                return balance
        raise GearlabError(
            f"The train locks itself: driven from {self._driver}, its joints would lose all the power"
            f" that comes in, and none would reach {self._target}. Give higher efficiencies, or drive"
            f" it the other way, with motion.between({quoted(self._target)}, {quoted(self._driver)})."
        )

    def _ports(self, balance: TorqueBalance, losses: Losses) -> list[Port]:
        """Return the ports, with the losses that belong to no joint: a rack's, and one overall."""
        members = self._statics.ports
        joint_torques = [balance.port_torques[port] for port in range(len(members))]
        torques = list(joint_torques)
        for port, member in enumerate(members):
            # If one pinion is both ends, the driver is its shaft, and only the target is its rack.
            is_pinion_shaft = port == DRIVER_PORT and members[TARGET_PORT] == member
            rim_efficiency = (
                Fraction(1) if is_pinion_shaft else losses.rims.get(member, Fraction(1))
            )
            if joint_torques[port] * self._speeds[member] > 0:
                torques[port] /= rim_efficiency
            elif self._speeds[member]:
                torques[port] *= rim_efficiency * losses.overall
                # What drags on an output must push against something: a held member, or the frame.
                if held := self._held_ports_on_axis_of(member, joint_torques):
                    torques[held[-1]] += joint_torques[port] * (1 - losses.overall)
        return list(map(Port, members, torques, joint_torques))

    def _held_ports_on_axis_of(self, member: str, torques: list[Fraction]) -> list[int]:
        """Return the ports on a member's axis that stand still and take a torque."""
        axis = self._axles.axis
        return [
            port
            for port, other in enumerate(self._statics.ports)
            if axis[other] == axis[member] and torques[port] and not self._speeds[other]
        ]

    def _port_torque(self, ports: list[Port], member: str) -> Fraction:
        """Return the torque where a given load acts. If a member is both ends, a force is at the output."""
        found = [port.torque for port in ports if port.member == member]
        return found[-1 if self._given[member].unit.kind == "force" else 0]

    def _scale_factor(self, ports: list[Port]) -> Fraction:
        """Return the factor that brings the ports' torques to the size of the first given load."""
        for member, size in self._given_torques.items():
            if torque := self._port_torque(ports, member):
                return size / abs(torque)
        raise GearlabError(
            f"{words.listed(self._given)} can take no load in this motion. Give the load on"
            f" {words.listed((port.member for port in ports if port.torque), 'or')}."
        )

    def _check_agreement(self, ports: list[Port], losses: Losses) -> None:
        """Refuse a given load that the others contradict."""
        for member, load in self._given.items():
            size = self._given_torques[member]
            torque = self._port_torque(ports, member)
            if load.number < 0 < torque:
                raise GearlabError(
                    f"The load on {member} is a size, so give it with no minus sign. To send the power"
                    " the other way, use motion.between(driver, target)."
                )
            is_near = (
                torque and abs(size / abs(torque) - 1) <= PI_TOLERANCE and has_pi(size / torque)
            )
            if size != abs(torque) and not is_near:
                raise GearlabError(self._disagreement_message(member, abs(torque), losses))

    def _disagreement_message(self, member: str, torque: Fraction, losses: Losses) -> str:
        load = self._given[member]
        rate = load_per_newton_metre(self._mechanism, self._outcome, member, load.unit)
        others = words.listed(f"{each} on {m}" for m, each in self._given.items() if m != member)
        message = (
            f"The loads do not agree: with {others or 'these speeds'}, the load on {member} is"
            f" {load._replace(number=torque * rate)}, not {load}. Give just one load."
        )
        with suppress(GearlabError):
            if not (losses.joints or losses.rims):
                inferred = percent(self.infer_efficiency())
                return f'{message} Or give efficiency="?", to find that it is {inferred}.'
        return message
