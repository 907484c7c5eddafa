"""From the loads that are given to those on every member, or to the reason why there are none."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from fractions import Fraction

from gearlab.common import words
from gearlab.common.errors import GearlabError, quoted
from gearlab.common.numbers import sign
from gearlab.common.pi import has_pi
from gearlab.common.quantities import Quantity
from gearlab.geometry.axles import Axles
from gearlab.model.loads.arguments import one_newton_metre
from gearlab.model.loads.ports import leading, usual_ports
from gearlab.model.loads.solution import LoadSolution, Losses, Port, percent
from gearlab.model.speeds.arguments import AGREEMENT
from gearlab.solving.outcome import Outcome
from gearlab.solving.statics import Statics, TorqueBalance


class LoadSolver:
    """The work of `Motion.loads`. `ends` are the driver and the target, and the motion is solved."""

    def __init__(
        self, axles: Axles, outcome: Outcome, ends: tuple[str, str], given: Mapping[str, Quantity]
    ) -> None:
        self._axles, self._mechanism, self._outcome = axles, axles.mechanism, outcome
        self._ends, self._given, self._speeds = ends, given, outcome.speeds
        self._sizes = {member: self._size(member, load) for member, load in given.items()}
        self._usual = usual_ports(axles, outcome, ends, given)
        ports = [*self._usual, *(member for member in given if member not in self._usual)]
        self._statics = Statics(self._mechanism, self._speeds, ports)

    def solution(self, losses: Losses) -> LoadSolution:
        """Return the loads. One fixes them all, unless the train has more than one way out."""
        statics, known = self._statics, leading(self._outcome, self._usual)
        if losses != Losses(Fraction(1), {}, {}) and not self._outcome.inputs:
            raise GearlabError(
                "Nothing turns, so no power is lost. Give solve a speed that is not 0."
            )
        ideal = statics.balance(known)
        is_in_proportion = bool(ideal and len(ideal.outside) == len(statics.ports))
        if not is_in_proportion:
            known = dict(self._signed(losses))
            ideal = statics.balance(known)
        ideal = self._determined(ideal)
        balance = self._with_losses(known, ideal, losses) if losses.joints else ideal
        ports = self._ports(balance, losses)
        powers = [port.torque * self._speeds[port.member] for port in ports]
        coming, going = sum(p for p in powers if p > 0), -sum(p for p in powers if p < 0)
        if is_in_proportion:
            balance = balance.scaled(self._scale(ports))
            ports = self._ports(balance, losses)
        self._check(ports, losses)
        reported = {port.member for port in ports}
        idle = [Port(m, Fraction(0), Fraction(0)) for m in self._outcome.given if m not in reported]
        return LoadSolution(
            self._axles,
            self._outcome,
            *self._ends,
            self._given,
            losses,
            (*ports, *idle),
            [ideal.outside[port] for port in range(len(ports))] if is_in_proportion else [],
            {joint: balance.inside.get(joint) for joint in statics.joints},
            Fraction(going, coming) if coming else Fraction(1),
        )

    def efficiency(self) -> Fraction:
        """Return the one figure at which the loads on an input and on an output would both hold."""
        ports, ideal = (
            self._statics.ports,
            self._statics.balance(leading(self._outcome, self._usual)),
        )
        shares: dict[int, Fraction] = {}  # By the sign of the power: each load over its ideal.
        for port, torque in (
            ideal.outside.items() if ideal and len(ideal.outside) == len(ports) else ()
        ):
            if torque and self._sizes.get(ports[port]):
                shares[sign(torque * self._speeds[ports[port]])] = self._sizes[ports[port]] / abs(
                    torque
                )
        if len(self._given) < 2 or not {1, -1} <= shares.keys():
            raise GearlabError(
                "To find the efficiency, give two loads: the one that goes in at"
                f" {self._ends[0]}, and the one that comes out at {self._ends[1]}."
            )
        if (share := shares[-1] / shares[1]) > 1:
            raise GearlabError(
                f"The efficiency would be {percent(share)}, but no more can come out than goes in."
                f" Check the loads on {words.listed(self._given)}, and the sizes."
            )
        return share

    def _size(self, member: str, load: Quantity) -> Fraction:
        if not (rate := one_newton_metre(self._mechanism, self._outcome, member, load.unit)):
            raise GearlabError(
                f"{member} stands still, so it has no power. Give its torque, or the power at a"
                " member that turns."
            )
        return abs(load.number) / rate

    def _signed(self, losses: Losses) -> Iterator[tuple[int, Fraction]]:
        """Yield the given loads as the joints feel them. Power leaves where no speed was given."""
        driver, target = self._ends
        for member, size in self._sizes.items():
            sense, share = sign(self._speeds[member]), losses.rims.get(member, Fraction(1))
            if member == driver or (member != target and member in self._usual):
                torque = sense * size * share
            else:
                torque = -sense * size / share / losses.overall
            if sense:
                yield self._statics.ports.index(member), torque

    def _determined(self, balance: TorqueBalance | None) -> TorqueBalance:
        if balance is None:
            raise GearlabError(
                f"The loads on {words.listed(self._given)} cannot balance. Leave one of them out."
            )
        ports = self._statics.ports
        if not (open_ := [m for port, m in enumerate(ports) if port not in balance.outside]):
            return balance
        turning = [member for member in open_ if self._speeds[member]]
        advice = f"Give a load on {words.listed(turning, 'or')} too." if turning else "Hold fewer."
        if aside := next((m for m in self._given if m not in self._usual), None):
            if len(self._given) == 1:
                driver, target = map(quoted, self._ends)
                raise GearlabError(
                    f"{aside} is neither the driver nor the target, so its load alone fixes nothing."
                    f" Give the load on {words.listed(dict.fromkeys(self._ends), 'or')}. Or, if {aside}"
                    f" drives, use motion.between({quoted(aside)}, {target}).loads(…), and if it is"
                    f" driven, motion.between({driver}, {quoted(aside)}).loads(…)."
                )
            advice = f"A load on {aside} counts as power taken off there. {advice}"
        raise GearlabError(
            f"The loads are not determined: nothing fixes the torque on {words.listed(open_, 'or')}."
            f" {advice}"
        )

    def _with_losses(
        self, known: Mapping[int, Fraction], ideal: TorqueBalance, losses: Losses
    ) -> TorqueBalance:
        if shared := [joint.phrase for joint in losses.joints if joint not in ideal.inside]:
            raise GearlabError(
                f"The loss is not determined: {shared[0]} shares its load with another path, in"
                " parts that the model cannot tell. Give one efficiency for the whole train."
            )
        balance, ports = self._statics.with_losses(known, ideal, losses.joints), self._statics.ports

        def goes_out(found: TorqueBalance) -> bool:
            return any(torque * self._speeds[ports[p]] < 0 for p, torque in found.outside.items())

        if not balance or len(balance.outside) < len(ports) or goes_out(ideal) > goes_out(balance):
            driver, target = self._ends
            raise GearlabError(
                f"The train locks itself: driven from {driver}, its joints would lose all the power"
                f" that comes in, and none would reach {target}. Give higher efficiencies, or drive"
                f" it the other way, with motion.between({quoted(target)}, {quoted(driver)})."
            )
        return balance

    def _ports(self, balance: TorqueBalance, losses: Losses) -> list[Port]:
        """Return the ports, with the losses that belong to no joint: a rack's, and one overall."""
        members, axis = self._statics.ports, self._axles.axis
        within = [balance.outside[port] for port in range(len(members))]
        torques = list(within)
        for port, member in enumerate(members):
            share = losses.rims.get(member, Fraction(1)) if port or members[1] != member else 1
            if within[port] * self._speeds[member] > 0:
                torques[port] /= share
            elif self._speeds[member]:
                torques[port] *= share * losses.overall
                # What drags on an output must push against something: a held member, or the frame.
                beside = (p for p, m in enumerate(members) if axis[m] == axis[member] and within[p])
                if held := [p for p in beside if not self._speeds[members[p]]]:
                    torques[held[-1]] += within[port] * (1 - losses.overall)
        return list(map(Port, members, torques, within))

    def _at(self, ports: list[Port], member: str) -> Fraction:
        """Return the torque that a given load stands for. A force is at the rim, and so goes out."""
        found = [port.torque for port in ports if port.member == member]
        return found[-1 if self._given[member].unit.kind == "force" else 0]

    def _scale(self, ports: list[Port]) -> Fraction:
        for member, size in self._sizes.items():
            if torque := self._at(ports, member):
                return size / abs(torque)
        raise GearlabError(
            f"{words.listed(self._given)} can take no load in this motion. Give the load on"
            f" {words.listed((port.member for port in ports if port.torque), 'or')}."
        )

    def _check(self, ports: list[Port], losses: Losses) -> None:
        """Refuse a given load that the others contradict."""
        for member, load in self._given.items():
            size, torque = self._sizes[member], self._at(ports, member)
            if load.number < 0 < torque:
                raise GearlabError(
                    f"The load on {member} is a size, so give it with no minus sign. To send the power"
                    " the other way, use motion.between(driver, target)."
                )
            is_near = torque and abs(size / abs(torque) - 1) <= AGREEMENT and has_pi(size / torque)
            if size != abs(torque) and not is_near:
                raise GearlabError(self._contradiction(member, abs(torque), losses))

    def _contradiction(self, member: str, torque: Fraction, losses: Losses) -> str:
        load = self._given[member]
        rate = one_newton_metre(self._mechanism, self._outcome, member, load.unit)
        others = words.listed(f"{each} on {m}" for m, each in self._given.items() if m != member)
        said = (
            f"The loads do not agree: with {others or 'these speeds'}, the load on {member} is"
            f" {load._replace(number=torque * rate)}, not {load}. Give just one load."
        )
        with suppress(GearlabError):
            if not (losses.joints or losses.rims):
                return f'{said} Or give efficiency="?", to find that it is {percent(self.efficiency())}.'
        return said
