"""The joints and given speeds on which one member's speed depends.

A derivation solves just those, and the train widget lights them.
"""

from collections.abc import Iterable, Mapping
from fractions import Fraction
from typing import NamedTuple

from gearlab.parts.joint import Joint
from gearlab.parts.mechanism import Mechanism
from gearlab.parts.shaft import shaft_joints
from gearlab.solving.elimination import Elimination
from gearlab.solving.equations import breadth_first, equations_of
from gearlab.solving.solver import solve


class SpeedBasis(NamedTuple):
    """Joints, and members whose speeds are taken as known, that together fix a speed."""

    joints: list[Joint]
    known: list[str]


class SpeedDependencies:
    """A solved train that can say what each speed depends on. The `given` speeds must not jam.

    Of two routes that agree, the one taken is the nearer to `start`. A tie goes by the tooth counts
    and then by the order of listing, so that it never depends on a name.
    """

    def __init__(self, mechanism: Mechanism, given: Mapping[str, Fraction], start: str) -> None:
        shafts = (joint for hub, *others in mechanism.shafts for joint in shaft_joints(hub, others))
        self._sizes = mechanism.sizes
        self._joints = {
            joint.equation(self._sizes): joint for joint in (*mechanism.listed_joints, *shafts)
        }
        self._system = Elimination()
        for member, speed in given.items():
            self._system.fix_speed(member, speed)
        by_teeth = sorted(self._joints, key=lambda equation: sorted(map(abs, equation[1])))
        for equation in breadth_first(by_teeth, [start]):
            self._system.add(equation)
        self.speeds = self._system.speeds()

    def basis_of(self, member: str) -> SpeedBasis:
        """Return a minimal basis for a member's speed, which must be among `speeds`."""
        # Ask for a wrong speed: the equations that contradict it are those that fix the right one.
        *needed, _ = self._system.fix_speed(member, self.speeds[member] + 1)
        known = [name for (name, *others), _ in needed if not others]
        return SpeedBasis([self._joints[each] for each in needed if each in self._joints], known)

    def basis_for_any_teeth(self, basis: SpeedBasis) -> SpeedBasis:
        """Return a basis that also fixes every member of its joints, and so suits any teeth.

        With some tooth counts a speed cancels out, as a carrier's does between two equal suns. If
        nothing in the train fixes that speed, it is from now on known to be 0.
        """
        while member := self._undetermined_member(basis):
            if member not in self.speeds:
                self._system.fix_speed(member, Fraction(0))
                self.speeds = self._system.speeds()
            joints, known = self.basis_of(member)
            basis = SpeedBasis(
                list(dict.fromkeys([*basis.joints, *joints])),
                list(dict.fromkeys([*basis.known, *known])),
            )
        return basis

    def _undetermined_member(self, basis: SpeedBasis) -> str | None:
        """Return a member of the joints that they do not fix: a carrier, if there is one."""
        equations = (joint.equation(self._sizes) for joint in basis.joints)
        solution = solve(equations, {member: self.speeds[member] for member in basis.known})
        assert solution
        carriers = [joint.carrier for joint in basis.joints if joint.carrier]
        ends = [end for joint in basis.joints for end in joint.ends]
        return next((member for member in carriers + ends if member not in solution.values), None)


def independent_members(mechanism: Mechanism, members: Iterable[str]) -> list[str]:
    """Return those of `members` whose speeds are left open by the held ones and the earlier ones."""
    system = Elimination()
    free = []
    for member in mechanism.held:
        system.fix_speed(member, Fraction(0))
    for equation in breadth_first(equations_of(mechanism), mechanism.held):
        system.add(equation)
    for member in members:
        rank = len(system)
        system.fix_speed(member, Fraction(0))
        if len(system) > rank:
            free.append(member)
    return free
