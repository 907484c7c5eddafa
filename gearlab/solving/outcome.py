"""The outcome of solving a mechanism for some given speeds: every speed that follows, or a jam."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from fractions import Fraction

from gearlab.common import words
from gearlab.common.frozen import FrozenDict
from gearlab.parts.mechanism import Mechanism
from gearlab.solving.elimination import Elimination
from gearlab.solving.equations import breadth_first, equations_of
from gearlab.solving.jam import (
    AttemptedSpeeds,
    ConflictingSpeed,
    Jam,
    find_jam,
    held_but_driven_jam,
)
from gearlab.solving.solver import required_speed, solve
from gearlab.solving.speed_units import UNITLESS, SpeedUnits

_MAX_JOINTS_FOLLOWED = 5_000
"""The joints, outward from the driver, through which a picture follows the drive of a jam."""


@dataclass(frozen=True)
class Outcome:
    """The speeds that follow from some given ones, or their jam. It is the value inside a `Motion`."""

    given: Mapping[str, Fraction] = field(compare=False)
    """The speeds that were given, with 0 for each held member."""
    speeds: Mapping[str, Fraction]
    free: tuple[str, ...] = ()
    """The members whose speeds are not determined."""
    inputs_needed: int = field(default=0, compare=False)
    """How many more speeds would have to be given to determine those."""
    jam: Jam | None = None
    speed_units: SpeedUnits = field(default=UNITLESS, compare=False)

    @property
    def inputs(self) -> dict[str, Fraction]:
        """The given speeds, without those of the held members."""
        return {member: speed for member, speed in self.given.items() if speed}

    @property
    def stationary(self) -> list[str]:
        """The members that are held, or given a speed of 0."""
        return [member for member, speed in self.given.items() if not speed]


def solve_mechanism(
    mechanism: Mechanism, speeds: Mapping[str, Fraction], speed_units: SpeedUnits = UNITLESS
) -> Outcome:
    """Return what follows from some members' speeds."""
    given = FrozenDict({**dict.fromkeys(mechanism.held, Fraction(0)), **speeds})
    held_but_driven = [member for member in mechanism.held if speeds.get(member)]
    if held_but_driven:
        member = min(held_but_driven)
        jam = held_but_driven_jam(member, given[member], speed_units)
        return Outcome(given, FrozenDict(), jam=jam, speed_units=speed_units)
    sizes = mechanism.sizes
    solution = solve((joint.equation(sizes) for joint in mechanism.joints_in_drive_order), given)
    if solution is None:
        jam = find_jam(mechanism, given, speed_units)
        return Outcome(given, FrozenDict(), jam=jam, speed_units=speed_units)
    known = solution.values
    members = mechanism.members
    free: tuple[str, ...] = ()
    if len(known) < len(members):
        free = tuple(sorted(set(members) - known.keys(), key=words.name_sort_key))
    if tuple(known) != members:
        known = {member: known[member] for member in members if member in known}
    inputs_needed = len(members) - solution.rank
    return Outcome(given, FrozenDict(known), free, inputs_needed, speed_units=speed_units)


def find_attempted_speeds(mechanism: Mechanism, outcome: Outcome, driver: str) -> AttemptedSpeeds:
    """Return the speeds that a train tries to take, and in a jam the one that contradicts them."""
    if outcome.jam is None:
        return AttemptedSpeeds(outcome.speeds, None)
    if outcome.jam.attempt:
        return outcome.jam.attempt
    jammed = outcome.jam.members
    system = Elimination()
    for member, speed in outcome.given.items():
        if speed or member not in jammed:  # A held member in the jam is what gives way.
            system.fix_speed(member, speed)
    nearest = breadth_first(equations_of(mechanism), [driver])[:_MAX_JOINTS_FOLLOWED]
    contradicted = [equation for equation in nearest if system.add(equation)]
    speeds = system.speeds()
    for member in jammed:
        if speeds.get(member) and outcome.given.get(member) == 0:
            return AttemptedSpeeds(speeds, ConflictingSpeed(member, Fraction(0), member))
    for equation in contradicted:
        (a, b, *carrier), _ = equation
        if {a, b, *carrier} <= set(jammed) & speeds.keys():
            source, member = sorted((a, b), key=list(speeds).index)
            conflict = ConflictingSpeed(member, required_speed(equation, member, speeds), source)
            return AttemptedSpeeds(speeds, conflict)
    return AttemptedSpeeds(speeds, None)
