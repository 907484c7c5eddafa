"""The solver for linear equations: it propagates known speeds, and eliminates only what that leaves."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from fractions import Fraction
from typing import NamedTuple

from gearlab.common.errors import GearlabError
from gearlab.parts.joint import Equation
from gearlab.solving.elimination import Elimination
from gearlab.solving.equations import breadth_first

MAX_DIGITS = 10_000
_TOO_LARGE = 1 << (MAX_DIGITS * 10 // 3)  # A decimal digit is about 10/3 bits.


class Solution(NamedTuple):
    """The unknowns that some equations determine: speeds or, for `statics.py`, torques."""

    values: dict[str, Fraction]
    rank: int  # How many degrees of freedom the equations and the given speeds take away.


def solve(equations: Iterable[Equation], given: Mapping[str, Fraction]) -> Solution | None:
    """Return what follows from the given speeds, or None if they lead to a contradiction."""
    speeds = dict(given)
    unused = _propagate(equations, speeds)
    if unused is None:
        return None
    known = {
        member: speeds[member] for members, _ in unused for member in members if member in speeds
    }
    system = Elimination()
    for member, speed in known.items():
        system.fix_speed(member, speed)
    if any(map(system.add, breadth_first(unused, known))):
        return None
    rank = len(speeds) + len(system) - len(known)
    speeds.update(system.speeds())
    return Solution(speeds, rank)


def required_speed(equation: Equation, member: str, speeds: Mapping[str, Fraction]) -> Fraction:
    """Return the speed that an equation requires of one member, given those of the others."""
    terms = dict(zip(*equation, strict=True))
    own_weight = terms.pop(member)
    return sum(speeds[name] * weight for name, weight in terms.items()) / Fraction(-own_weight)


def _propagate(equations: Iterable[Equation], speeds: dict[str, Fraction]) -> list[Equation] | None:
    """Add to `speeds` all that single equations give. Return the unused equations, or None on a clash.

    An equation with too many unknowns waits for one of them to be found. A train that is listed
    outward from its driver is therefore solved in one pass.
    """
    waiting: defaultdict[str, list[Equation]] = defaultdict(list)
    retries: list[Equation] = []
    for equation in _with_retries(equations, retries):
        members, weights = equation
        if len(members) == 2 and members[0] in speeds:  # Nearly every equation of a long train.
            known, member = members
            known_weight, own_weight = weights
            numerator, denominator = speeds[known].as_integer_ratio()
            speed = Fraction(-numerator * known_weight, denominator * own_weight)
        else:
            unknown = [name for name in members if name not in speeds]
            member, *others = unknown or members[:1]  # With none unknown, check the first.
            if others:
                # All but one of its members must be found first, so one of any two will be.
                waiting[member].append(equation)
                waiting[others[0]].append(equation)
                continue
            speed = required_speed(equation, member, speeds)
            numerator, denominator = speed.as_integer_ratio()
        stored = speeds.setdefault(member, speed)
        if stored is not speed and stored != speed:  # Comparing fractions is slow.
            return None
        if abs(numerator) >= _TOO_LARGE or denominator >= _TOO_LARGE:
            raise GearlabError(
                f"The speed of {member} is a fraction of over {MAX_DIGITS:,} digits."
            )
        if waiting:
            retries += waiting.pop(member, ())
    return list(dict.fromkeys(equation for found in waiting.values() for equation in found))


def _with_retries(equations: Iterable[Equation], retries: list[Equation]) -> Iterator[Equation]:
    """Yield each equation, and after it any that the caller has added to `retries` since."""
    for equation in equations:
        yield equation
        while retries:
            yield retries.pop()
