"""The quantities whose product is an answer, by which one answer is seen to follow from another."""

from collections import Counter
from itertools import pairwise
from typing import Literal, NamedTuple

from gearlab.classroom.scenario.amounts import is_linear
from gearlab.classroom.scenario.scenario import Scenario
from gearlab.classroom.scenario.stages import stages


class Factor(NamedTuple):
    """A quantity that multiplies an answer, or divides it. A "speed" or a "load" is one that is given."""

    kind: Literal["link", "speed", "load", "travel", "efficiency"]
    members: tuple[str, ...] = ()  # For a link, the shafts at its two ends.
    power: int = 1


Factors = tuple[Factor, ...]

EFFICIENCY: Factors = (Factor("efficiency"),)


def inverse(factors: Factors) -> Factors:
    """Return the factors of one over a product."""
    return tuple(factor._replace(power=-factor.power) for factor in factors)


def cancelled(factors: Factors) -> Factors:
    """Return the factors that are left, once each has cancelled with any inverse."""
    return tuple((Counter(factors) - Counter(inverse(factors))).elements())


def ratio(scenario: Scenario, start: str, end: str) -> Factors:
    """Return the factors of the speed of `end` over that of `start`: one for each mesh or belt."""
    shaft = scenario.axles.body
    links = (pair for stage in stages(scenario, start, end) for pair in pairwise(stage.members))
    shafts = ((shaft[a], shaft[b]) for a, b in links if shaft[a] != shaft[b])
    return tuple(Factor("link", (min(a, b), max(a, b)), 1 if a < b else -1) for a, b in shafts)


def travel(member: str) -> Factors:
    """Return the factor that is how far a rim goes in a turn. Its radius goes as that does."""
    return (Factor("travel", (member,)),)


def speed(scenario: Scenario, member: str) -> Factors:
    """Return the factors of a member's speed of turning. One that comes of several inputs is its own."""
    if len(scenario.inputs) > 1:
        return (Factor("speed", (scenario.axles.body[member],)),)
    source = scenario.source
    given: Factors = (Factor("speed", (source,)),)
    if source in scenario.given and is_linear(scenario.given[source]):
        given += inverse(travel(source))
    return given + ratio(scenario, source, member)


def given_torque(scenario: Scenario, member: str) -> Factors:
    """Return the factors of the torque on a member, from the load that is given on it."""
    load: Factors = (Factor("load", (member,)),)
    kind = scenario.loads[member].unit.kind
    if kind == "power":
        return load + inverse(speed(scenario, member))
    return load + travel(member) if kind == "force" else load
