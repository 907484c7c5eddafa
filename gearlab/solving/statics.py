"""The torques in a train that runs steadily.

A joint does no work in any motion that it allows. So its torques on its members are in proportion to the
weights of its equation, and one unknown for each joint says how hard it is loaded. The torques on each
shaft add up to zero, which gives linear equations for the same solver as the speeds. So a new joint
needs no law for loads.
"""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from fractions import Fraction
from typing import NamedTuple

from gearlab.common.graphs import component_roots
from gearlab.parts.joint import Equation, Joint, MemberSize
from gearlab.parts.mechanism import Mechanism
from gearlab.solving.solver import solve

Torques = dict[str, Fraction]


class _JointLoss(NamedTuple):
    """The loss in a joint: the end that it drives, and the share of the power that gets there."""

    driven_end: str
    efficiency: Fraction


class TorqueBalance(NamedTuple):
    """The torques on a train's ports and from its joints. It has only those that are determined."""

    port_torques: dict[int, Fraction]  # On each port, by its place in the list of them.
    joint_torques: dict[Joint, Torques]  # From each joint, on each of its members.

    def scaled(self, by: Fraction) -> "TorqueBalance":
        """Return the balance of a load that is so many times as great."""
        on_ports = {port: torque * by for port, torque in self.port_torques.items()}
        from_joints = {
            joint: {member: torque * by for member, torque in torques.items()}
            for joint, torques in self.joint_torques.items()
        }
        return TorqueBalance(on_ports, from_joints)


class Statics:
    """The torque solver for a moving train. Its `ports` are the members that outside torques act on."""

    def __init__(
        self, mechanism: Mechanism, speeds: Mapping[str, Fraction], ports: Sequence[str]
    ) -> None:
        self.ports = ports
        self.speeds = speeds
        self._sizes = mechanism.sizes
        self.joints = list({joint.identity: joint for joint in mechanism.listed_joints}.values())
        self._body = component_roots(mechanism.members, mechanism.shafts)

    def balance(
        self, known: Mapping[int, Fraction], losses: Mapping[Joint, _JointLoss] | None = None
    ) -> TorqueBalance | None:
        """Return what follows from some ports' torques, or None if nothing can balance them."""
        losses = losses or {}
        weights = [self._weights(joint, losses.get(joint)) for joint in self.joints]
        given = {_port_unknown(port): torque for port, torque in known.items()}
        solution = solve(self._equations(weights), given)
        if not solution:
            return None
        found = solution.values
        on_ports = {}
        for port in range(len(self.ports)):
            if _port_unknown(port) in found:
                on_ports[port] = found[_port_unknown(port)]
        from_joints = {}
        for index, joint in enumerate(self.joints):
            load = found.get(_joint_unknown(index))
            if load is not None:
                from_joints[joint] = {
                    member: weight * load for member, weight in weights[index].items()
                }
        return TorqueBalance(on_ports, from_joints)

    def with_losses(
        self,
        known: Mapping[int, Fraction],
        ideal: TorqueBalance,
        efficiencies: Mapping[Joint, Fraction],
    ) -> TorqueBalance | None:
        """Return the balance with each joint's efficiency applied in the direction of its power flow.

        Loss can turn the power round in a joint, so this goes on until the directions settle. If
        they never do, there is no such balance.
        """
        tried: list[dict[Joint, _JointLoss]] = []
        balance: TorqueBalance | None = ideal
        while balance and balance.joint_torques.keys() >= efficiencies.keys():
            ends = {joint: self.driven_end(joint, balance) for joint in efficiencies}
            losses = {
                joint: _JointLoss(end, efficiencies[joint]) for joint, end in ends.items() if end
            }
            if losses in tried:
                return balance if losses == tried[-1] else None
            tried.append(losses)
            balance = self.balance(known, losses)
        return None

    def driven_end(self, joint: Joint, balance: TorqueBalance) -> str | None:
        """Return the end to which a joint gives power, as seen from its carrier, if any crosses."""
        frame = joint.reference_frame(joint.a)
        relative_speed = self.speeds[joint.a] - (self.speeds[frame] if frame else 0)
        power = balance.joint_torques[joint][joint.a] * relative_speed
        if power == 0:
            return None
        return joint.a if power > 0 else joint.b

    def _equations(self, weights: list[dict[str, MemberSize]]) -> Iterator[Equation]:
        """Yield, for each rigid body, the equation that the torques on it add up to zero."""
        sums: defaultdict[str, defaultdict[str, MemberSize]] = defaultdict(lambda: defaultdict(int))
        for port, member in enumerate(self.ports):
            sums[self._body[member]][_port_unknown(port)] = 1
        for index, on_members in enumerate(weights):
            for member, weight in on_members.items():
                sums[self._body[member]][_joint_unknown(index)] += weight
        for on_body in sums.values():
            terms = {unknown: weight for unknown, weight in on_body.items() if weight}
            if terms:
                yield tuple(terms), tuple(terms.values())

    def _weights(self, joint: Joint, loss: _JointLoss | None) -> dict[str, MemberSize]:
        """Return the proportions of a joint's torques on its members.

        Loss lessens the torque on the driven end, as if it were smaller. The carrier takes the rest.
        """
        sizes = {end: self._sizes[end] for end in joint.ends}
        if loss:
            sizes[loss.driven_end] *= loss.efficiency
        return dict(zip(*joint.equation(sizes), strict=True))


def _port_unknown(index: int) -> str:
    return f"port {index}"


def _joint_unknown(index: int) -> str:
    return f"joint {index}"
