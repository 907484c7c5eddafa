"""What fixes a scenario's hidden size, and the size that other statements would lead to."""

from collections.abc import Sequence
from fractions import Fraction

from gearlab.classroom.scenario.amounts import amount_of, number_of, unit_of, written
from gearlab.classroom.scenario.scenario import Scenario
from gearlab.common import checks
from gearlab.common.errors import GearlabError
from gearlab.common.numbers import exact, sign
from gearlab.geometry.fit import side_by_side
from gearlab.parts.mesh import Mesh

RATIO = ""
"""The clue that is the train's ratio. Any other is a member, whose speed is stated."""

_STEPS = (1, 2, 3, 5, 8, 13, 21)
_MOST_TRIED = 1_000

Trial = tuple[Fraction, Fraction]


def own_size(scenario: Scenario) -> Fraction:
    """Return the hidden size, without its unit."""
    assert scenario.hidden
    return number_of(scenario.size(scenario.hidden))


def reading(scenario: Scenario, clue: str) -> Fraction:
    """Return what the question says of a clue, with its sign."""
    if clue == RATIO:
        return scenario.motion.speed_ratio
    return number_of(scenario.speed(clue, scenario.implied[clue]))


def ends(scenario: Scenario, clue: str) -> tuple[str, str]:
    """Return the two members whose speeds a clue compares."""
    return (
        (scenario.train.driver, scenario.train.target) if clue == RATIO else (scenario.source, clue)
    )


def sized(scenario: Scenario, size: Fraction) -> Scenario:
    """Return the question with another number for its hidden size."""
    assert scenario.hidden
    unit = unit_of(scenario.size(scenario.hidden))
    return scenario.resized({scenario.hidden: amount_of(size, unit)})


def samples(scenario: Scenario, clue: str) -> list[tuple[Fraction, Scenario]]:
    """Return the question at its own size, and then at each of three others that gives a reading."""
    own = own_size(scenario)
    way = 1 if own + _STEPS[-1] <= checks.MAX_TEETH or not _is_a_count(scenario) else -1
    found = [(own, scenario)]
    for size in (own + way * step for step in _STEPS):
        if len(found) < 4 and _reads(other := sized(scenario, size), clue) is not None:
            found.append((size, other))
    return found


def clue_of(scenario: Scenario) -> str | None:
    """Return the first thing that is stated and depends on the hidden size."""
    for clue in [RATIO] if scenario.states_ratio else scenario.implied:
        if len({reading(each, clue) for _, each in samples(scenario, clue)}) > 1:
            return clue
    return None


def matched(scenario: Scenario) -> tuple[Mesh, Mesh] | None:
    """Return two meshes that span one distance, if that fixes the hidden count."""
    if _is_a_count(scenario):
        for pair in side_by_side(scenario.axles.spur_part()):
            if not _gap(scenario, *pair) and _gap(sized(scenario, own_size(scenario) + 1), *pair):
                return pair
    return None


def size_for(wanted: Fraction, points: Sequence[Trial]) -> Fraction | None:
    """Return the size that gives a reading, from three (size, reading), if some size does.

    A reading is (a·n + b) / (c·n + d) in the size n, and such a function keeps cross-ratios.

    >>> size_for(Fraction(1, 50), [(Fraction(n), Fraction(15, n)) for n in (1, 2, 3)])
    Fraction(750, 1)
    """
    if len({value for _, value in points[:3]}) < 3:
        return None
    (x, p), (y, q), (z, r) = points[:3]
    top, bottom = (wanted - p) * (q - r) * (y - x), (wanted - r) * (q - p) * (y - z)
    return (x * bottom - z * top) / (bottom - top) if bottom != top else None


def rival(scenario: Scenario, clue: str) -> Fraction | None:
    """Return another size that agrees with all that is said of a clue, if there is one."""
    own, wanted = own_size(scenario), reading(scenario, clue)
    allowed = {wanted, -wanted} if clue == RATIO and scenario.convention else {wanted}
    if points := _curve(scenario, clue):
        others = [size_for(value, points) for value in allowed]
    else:  # The size enters twice, as that of a gear in two sets does.
        others = list(map(Fraction, range(1, _MOST_TRIED + 1)))
    for size in others:
        is_size = size and 0 < size <= checks.MAX_TEETH and size.denominator == 1
        if size and is_size and size != own and _reads(sized(scenario, size), clue) in allowed:
            return size
    return None


def is_blurred(scenario: Scenario, clue: str) -> bool:
    """Return whether a stated speed, as it is rounded, leads to another size."""
    if clue == RATIO:
        return False
    own, true = own_size(scenario), reading(scenario, clue)
    stated = exact(written(true).lstrip("≈")) * sign(true)
    if stated == true or not (points := _curve(scenario, clue)):
        return False
    found = size_for(stated, points)
    return not found or abs(found - own) >= (Fraction(1, 2) if _is_a_count(scenario) else own / 500)


def _is_a_count(scenario: Scenario) -> bool:
    return scenario.hidden in scenario.train.gears


def _curve(scenario: Scenario, clue: str) -> list[Trial]:
    """Return points for `size_for`, or none if a fourth shows that the clue is no such function."""
    points = [(size, reading(each, clue)) for size, each in samples(scenario, clue)]
    return points if len(points) == 4 and size_for(points[3][1], points) == points[3][0] else []


def _reads(scenario: Scenario, clue: str) -> Fraction | None:
    try:
        return reading(scenario, clue)
    except GearlabError:  # At this size, the train jams.
        return None


def _gap(scenario: Scenario, first: Mesh, other: Mesh) -> bool:
    across = scenario.mechanism.across
    return abs(first.centre_distance(across) - other.centre_distance(across)) > 1e-9
