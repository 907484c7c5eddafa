"""What a member's speed rests on."""

from collections.abc import Iterable, Mapping
from fractions import Fraction
from typing import NamedTuple

from gearlab.parts.joint import Joint
from gearlab.parts.mechanism import Mechanism
from gearlab.parts.shaft import fixed_to
from gearlab.solving.elimination import Elimination
from gearlab.solving.equations import equations_of, outward
from gearlab.solving.solver import solve


class SpeedBasis(NamedTuple):
    """Joints, and members whose speeds are taken as known, that together fix a speed."""

    joints: list[Joint]
    known: list[str]


class SpeedDependencies:
    """The reasons for the speeds that follow from some `given` ones, which must not jam.

    Of two routes that agree, the one taken is the nearer to `start`. A tie goes by the tooth counts
    and then by the order of listing, so that it never depends on a name.
    """

    def __init__(self, mechanism: Mechanism, given: Mapping[str, Fraction], start: str) -> None:
        shafts = (joint for hub, *others in mechanism.shafts for joint in fixed_to(hub, others))
        self._sizes = mechanism.sizes
        self._joints = {
            joint.equation(self._sizes): joint for joint in (*mechanism.listed, *shafts)
        }
        self._system = Elimination()
        for member, speed in given.items():
            self._system.give(member, speed)
        by_teeth = sorted(self._joints, key=lambda equation: sorted(map(abs, equation[1])))
        for equation in outward(by_teeth, [start]):
            self._system.add(equation)
        self.speeds = self._system.speeds()

    def of(self, member: str) -> SpeedBasis:
        """Return the least that fixes a member's speed, which must be among `speeds`."""
        # Ask for a wrong speed: whatever objects is what the right one rests on.
        *needed, _ = self._system.give(member, self.speeds[member] + 1)
        known = [name for (name, *others), _ in needed if not others]
        return SpeedBasis([self._joints[each] for each in needed if each in self._joints], known)

    def widened(self, basis: SpeedBasis) -> SpeedBasis:
        """Return a basis that also fixes every member of its joints, and so suits any teeth.

        With some tooth counts a speed cancels out, as a carrier's does between two equal suns. If
        nothing in the train fixes that speed, it is from now on known to be 0.
        """
        while loose := self._loose(basis):
            if loose not in self.speeds:
                self._system.give(loose, Fraction(0))
                self.speeds = self._system.speeds()
            joints, known = self.of(loose)
            basis = SpeedBasis(
                list(dict.fromkeys([*basis.joints, *joints])),
                list(dict.fromkeys([*basis.known, *known])),
            )
        return basis

    def _loose(self, basis: SpeedBasis) -> str | None:
        """Return a member of the joints that they do not fix: a carrier, if there is one."""
        equations = (joint.equation(self._sizes) for joint in basis.joints)
        solution = solve(equations, {member: self.speeds[member] for member in basis.known})
        assert solution
        carriers = [joint.carrier for joint in basis.joints if joint.carrier]
        ends = [end for joint in basis.joints for end in joint.ends]
        return next((member for member in carriers + ends if member not in solution.speeds), None)


def independent(mechanism: Mechanism, members: Iterable[str]) -> list[str]:
    """Return those of `members` whose speeds are left open by the held ones and the earlier ones."""
    system, found = Elimination(), []
    for member in mechanism.held:
        system.give(member, Fraction(0))
    for equation in outward(equations_of(mechanism), mechanism.held):
        system.add(equation)
    for member in members:
        before = len(system)
        system.give(member, Fraction(0))
        if len(system) > before:
            found.append(member)
    return found
