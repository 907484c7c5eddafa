"""The torques in a train that runs steadily.

A joint does no work in any motion that it allows. So its torques on its members are in proportion
to the weights of its equation, and one unknown for each joint says how hard it is loaded. The
torques on each shaft add up to zero, which gives linear equations for the same solver as the speeds.
"""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from fractions import Fraction
from typing import NamedTuple

from gearlab.common.graphs import groups
from gearlab.parts.joint import Joint, MemberSize
from gearlab.parts.mechanism import Mechanism
from gearlab.solving.solver import solve

Torques = dict[str, Fraction]


class TorqueBalance(NamedTuple):
    """Only the torques that are determined."""

    outside: dict[int, Fraction]  # On each port, by its place in the list of them.
    inside: dict[Joint, Torques]  # From each joint, on each of its members.

    def scaled(self, by: Fraction) -> "TorqueBalance":
        """Return the balance of a load that is so many times as great."""
        inside = {j: {m: t * by for m, t in torques.items()} for j, torques in self.inside.items()}
        return TorqueBalance({port: torque * by for port, torque in self.outside.items()}, inside)


class Statics:
    """A train in motion. Its `ports` are the members on which a torque may act from outside."""

    def __init__(
        self, mechanism: Mechanism, speeds: Mapping[str, Fraction], ports: Sequence[str]
    ) -> None:
        self.ports, self.speeds, self._sizes = ports, speeds, mechanism.sizes
        self.joints = list({joint.meaning: joint for joint in mechanism.listed}.values())
        self._body = groups(mechanism.members, mechanism.shafts)

    def balance(
        self,
        known: Mapping[int, Fraction],
        kept: Mapping[Joint, tuple[str, Fraction]] | None = None,
    ) -> TorqueBalance | None:
        """Return what follows from some ports' torques, or None if nothing can balance them.

        For a joint with loss, `kept` has its driven end and the share of the power that gets there.
        """
        weights = [self._weights(joint, (kept or {}).get(joint)) for joint in self.joints]
        sums: defaultdict[str, defaultdict[str, MemberSize]] = defaultdict(lambda: defaultdict(int))
        for port, member in enumerate(self.ports):
            sums[self._body[member]][f"port {port}"] = 1
        for index, on_members in enumerate(weights):
            for member, weight in on_members.items():
                sums[self._body[member]][f"joint {index}"] += weight
        terms = (
            {name: weight for name, weight in each.items() if weight} for each in sums.values()
        )
        equations = ((tuple(each), tuple(each.values())) for each in terms if each)
        if not (solution := solve(equations, {f"port {p}": torque for p, torque in known.items()})):
            return None
        found = solution.speeds
        outside = {p: found[name] for p in range(len(self.ports)) if (name := f"port {p}") in found}
        inside = {
            joint: {member: weight * found[name] for member, weight in weights[index].items()}
            for index, joint in enumerate(self.joints)
            if (name := f"joint {index}") in found
        }
        return TorqueBalance(outside, inside)

    def with_losses(
        self,
        known: Mapping[int, Fraction],
        ideal: TorqueBalance,
        efficiencies: Mapping[Joint, Fraction],
    ) -> TorqueBalance | None:
        """Return the balance when each joint loses power in the direction that it crosses there.

        Loss can turn the power round in a joint, so this goes on until the directions settle. If
        they never do, there is no such balance.
        """
        tried: list[object] = []
        balance: TorqueBalance | None = ideal
        while balance and balance.inside.keys() >= efficiencies.keys():
            ends = {joint: self.driven(joint, balance) for joint in efficiencies}
            kept = {joint: (end, efficiencies[joint]) for joint, end in ends.items() if end}
            if kept in tried:
                return balance if kept == tried[-1] else None
            tried.append(kept)
            balance = self.balance(known, kept)
        return None

    def driven(self, joint: Joint, balance: TorqueBalance) -> str | None:
        """Return the end to which a joint gives power, as seen from its carrier, if any crosses."""
        frame = joint.frame(joint.a)
        power = balance.inside[joint][joint.a] * (
            self.speeds[joint.a] - (self.speeds[frame] if frame else 0)
        )
        return joint.a if power > 0 else joint.b if power < 0 else None

    def _weights(self, joint: Joint, kept: tuple[str, Fraction] | None) -> dict[str, MemberSize]:
        """Loss lessens the torque on the driven end, as if it were smaller. The carrier takes the rest."""
        sizes = {end: self._sizes[end] for end in joint.ends}
        if kept:
            sizes[kept[0]] *= kept[1]
        return dict(zip(*joint.equation(sizes), strict=True))
