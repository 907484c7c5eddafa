"""Solving a mechanism for given speeds."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from fractions import Fraction

from gearlab.common import words
from gearlab.common.frozen import FrozenDict
from gearlab.parts.mechanism import Mechanism
from gearlab.solving.elimination import Elimination
from gearlab.solving.equations import equations_of, outward
from gearlab.solving.jam import AttemptedSpeeds, ConflictingSpeed, Jam, find_jam, held_and_driven
from gearlab.solving.solver import demanded, solve
from gearlab.solving.speed_units import BARE, SpeedUnits

MOST_TRIED = 5_000
"""The joints, outward from the driver, through which a picture follows the drive of a jam."""


@dataclass(frozen=True)
class Outcome:
    """The plain value inside a motion."""

    given: Mapping[str, Fraction] = field(compare=False)
    """The speeds that were given, with 0 for each held member."""
    speeds: Mapping[str, Fraction]
    free: tuple[str, ...] = ()
    inputs_needed: int = field(default=0, compare=False)
    jam: Jam | None = None
    speed_units: SpeedUnits = field(default=BARE, compare=False)

    @property
    def inputs(self) -> dict[str, Fraction]:
        """The given speeds, without those of the held members."""
        return {member: speed for member, speed in self.given.items() if speed}

    @property
    def still(self) -> list[str]:
        """The members that are held, or given no speed."""
        return [member for member, speed in self.given.items() if not speed]


def settle(
    mechanism: Mechanism, speeds: Mapping[str, Fraction], speed_units: SpeedUnits = BARE
) -> Outcome:
    """Return what follows from some members' speeds."""
    forced = min((member for member in mechanism.held if speeds.get(member)), default=None)
    given = FrozenDict({**dict.fromkeys(mechanism.held, Fraction(0)), **speeds})
    if forced:
        return Outcome(
            given,
            FrozenDict(),
            jam=held_and_driven(forced, given[forced], speed_units),
            speed_units=speed_units,
        )
    sizes = mechanism.sizes
    solution = solve((joint.equation(sizes) for joint in mechanism.in_turn), given)
    if solution is None:
        return Outcome(
            given,
            FrozenDict(),
            jam=find_jam(mechanism, given, speed_units),
            speed_units=speed_units,
        )
    known, members = solution.speeds, mechanism.members
    free: tuple[str, ...] = ()
    if len(known) < len(members):
        free = tuple(sorted(set(members) - known.keys(), key=words.by_name))
    if tuple(known) != members:
        known = {member: known[member] for member in members if member in known}
    return Outcome(
        given, FrozenDict(known), free, len(members) - solution.fixed, speed_units=speed_units
    )


def attempt(mechanism: Mechanism, outcome: Outcome, driver: str) -> AttemptedSpeeds:
    """Return the speeds that a train tries to take, and in a jam the one that contradicts them."""
    if outcome.jam is None:
        return AttemptedSpeeds(outcome.speeds, None)
    if outcome.jam.attempt:
        return outcome.jam.attempt
    system, jammed = Elimination(), outcome.jam.members
    for member, speed in outcome.given.items():
        if speed or member not in jammed:  # A held member in the jam is what gives way.
            system.give(member, speed)
    nearest = outward(equations_of(mechanism), [driver])[:MOST_TRIED]
    refused = [each for each in nearest if system.add(each)]
    speeds = system.speeds()
    for member in jammed:
        if speeds.get(member) and outcome.given.get(member) == 0:
            return AttemptedSpeeds(speeds, ConflictingSpeed(member, Fraction(0), member))
    for equation in refused:
        (a, b, *carrier), _ = equation
        if {a, b, *carrier} <= set(jammed) & speeds.keys():
            source, member = sorted((a, b), key=list(speeds).index)
            return AttemptedSpeeds(
                speeds, ConflictingSpeed(member, demanded(equation, member, speeds), source)
            )
    return AttemptedSpeeds(speeds, None)
