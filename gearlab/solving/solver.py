"""The one solver: propagate known speeds, and eliminate only what that leaves."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from fractions import Fraction
from typing import NamedTuple

from gearlab.common.errors import GearlabError
from gearlab.parts.joint import Equation
from gearlab.solving.elimination import Elimination
from gearlab.solving.equations import outward

MAX_DIGITS = 10_000
_TOO_LONG = 1 << (MAX_DIGITS * 10 // 3)


class Solution(NamedTuple):
    speeds: dict[str, Fraction]  # Those that are determined.
    fixed: int  # How many degrees of freedom the equations and the given speeds take away.


def solve(equations: Iterable[Equation], given: Mapping[str, Fraction]) -> Solution | None:
    """Return what follows from the given speeds, or None if they lead to a contradiction."""
    speeds = dict(given)
    left = _propagate(equations, speeds)
    if left is None:
        return None
    known = {
        member: speeds[member] for members, _ in left for member in members if member in speeds
    }
    system = Elimination()
    for member, speed in known.items():
        system.give(member, speed)
    if any(map(system.add, outward(left, known))):
        return None
    fixed = len(speeds) + len(system) - len(known)
    speeds.update(system.speeds())
    return Solution(speeds, fixed)


def demanded(equation: Equation, member: str, speeds: Mapping[str, Fraction]) -> Fraction:
    """Return the speed that an equation asks of one member, given those of the others."""
    terms = dict(zip(*equation, strict=True))
    own = terms.pop(member)
    return sum(speeds[name] * weight for name, weight in terms.items()) / Fraction(-own)


def _propagate(equations: Iterable[Equation], speeds: dict[str, Fraction]) -> list[Equation] | None:
    """Add to `speeds` all that single equations give, and return those that could not be used.

    An equation with too many unknowns waits for one of them to be found. A train that is listed
    outward from its driver is therefore solved in one pass.
    """
    waiting: defaultdict[str, list[Equation]] = defaultdict(list)
    woken: list[Equation] = []
    for equation in _in_turn(equations, woken):
        members, weights = equation
        if len(members) == 2 and members[0] in speeds:  # Nearly every equation of a long train.
            (known, member), (weight, own) = members, weights
            top, bottom = speeds[known].as_integer_ratio()
            speed = Fraction(-top * weight, bottom * own)
        else:
            member, *others = [name for name in members if name not in speeds] or members[:1]
            if others:
                # All but one of its members must be found first, so one of any two will be.
                waiting[member].append(equation)
                waiting[others[0]].append(equation)
                continue
            speed = demanded(equation, member, speeds)
            top, bottom = speed.as_integer_ratio()
        if speeds.setdefault(member, speed) is not speed and speeds[member] != speed:
            return None
        if abs(top) >= _TOO_LONG or bottom >= _TOO_LONG:
            raise GearlabError(
                f"The speed of {member} is a fraction of over {MAX_DIGITS:,} digits."
            )
        if waiting:
            woken += waiting.pop(member, ())
    return list(dict.fromkeys(equation for found in waiting.values() for equation in found))


def _in_turn(equations: Iterable[Equation], woken: list[Equation]) -> Iterator[Equation]:
    """Yield each equation, and after it any that have been `woken` since."""
    for equation in equations:
        yield equation
        while woken:
            yield woken.pop()
