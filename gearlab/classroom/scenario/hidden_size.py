"""The clues that fix a scenario's hidden size, and the size that other statements would lead to.

A speed is (a·n + b) / (c·n + d) in any one size n. So three trials give the size at which a mistaken sum
would come out.
"""

from collections.abc import Sequence
from fractions import Fraction

from gearlab.classroom.scenario.amounts import amount_of, number_of, unit_of, value_as_stated
from gearlab.classroom.scenario.scenario import Scenario
from gearlab.common import checks
from gearlab.common.errors import GearlabError
from gearlab.geometry.fit import equal_distance_pairs
from gearlab.parts.mesh import Mesh

RATIO_CLUE = ""
"""The clue that is the train's ratio. Any other is a member, whose speed is stated."""

_STEPS = (1, 2, 3, 5, 8, 13, 21)  # From the true size to the others that are sampled.
_SAMPLES = 4  # Three fix a curve, and the fourth checks it.
_MAX_TRIED = 1_000
_DIAMETER_TOLERANCE = Fraction(1, 500)

SizeAndValue = tuple[Fraction, Fraction]
"""A size, and the value that a clue has at that size."""


def true_size(scenario: Scenario) -> Fraction:
    """Return the hidden size, without its unit."""
    assert scenario.hidden
    return number_of(scenario.size(scenario.hidden))


def clue_value(scenario: Scenario, clue: str) -> Fraction:
    """Return the ratio or the speed that a clue states, with its sign."""
    if clue == RATIO_CLUE:
        return scenario.motion.speed_ratio
    return number_of(scenario.speed(clue, scenario.implied[clue]))


def clue_ends(scenario: Scenario, clue: str) -> tuple[str, str]:
    """Return the two members whose speeds a clue compares."""
    if clue == RATIO_CLUE:
        return scenario.train.driver, scenario.train.target
    return scenario.source, clue


def with_hidden_size(scenario: Scenario, size: Fraction) -> Scenario:
    """Return the scenario with another number for its hidden size."""
    assert scenario.hidden
    unit = unit_of(scenario.size(scenario.hidden))
    return scenario.resized({scenario.hidden: amount_of(size, unit)})


def samples(scenario: Scenario, clue: str) -> list[tuple[Fraction, Scenario]]:
    """Return the scenario at its true size, and then at three others at which it does not jam."""
    true = true_size(scenario)
    must_go_down = _is_a_count(scenario) and true + _STEPS[-1] > checks.MAX_TEETH
    found = [(true, scenario)]
    for step in _STEPS:
        size = true - step if must_go_down else true + step
        other = with_hidden_size(scenario, size)
        if _clue_value_unless_jammed(other, clue) is not None:
            found.append((size, other))
        if len(found) == _SAMPLES:
            break
    return found


def find_clue(scenario: Scenario) -> str | None:
    """Return the first thing that is stated and depends on the hidden size."""
    clues = [RATIO_CLUE] if scenario.states_ratio else list(scenario.implied)
    for clue in clues:
        if len({clue_value(each, clue) for _, each in samples(scenario, clue)}) > 1:
            return clue
    return None


def equal_span_meshes(scenario: Scenario) -> tuple[Mesh, Mesh] | None:
    """Return two meshes that span one distance, if that fixes the hidden count."""
    if _is_a_count(scenario):
        for pair in equal_distance_pairs(scenario.axles.spur_part()):
            if _spans_differ(scenario, *pair):
                continue
            one_more_tooth = with_hidden_size(scenario, true_size(scenario) + 1)
            if _spans_differ(one_more_tooth, *pair):
                return pair
    return None


def size_for(wanted: Fraction, points: Sequence[SizeAndValue]) -> Fraction | None:
    """Return the size that gives a clue the `wanted` value, from three points, if some size does.

    The value is (a·n + b) / (c·n + d) in the size n, and such a function keeps cross-ratios.

    >>> size_for(Fraction(1, 50), [(Fraction(n), Fraction(15, n)) for n in (1, 2, 3)])
    Fraction(750, 1)
    """
    if len({value for _, value in points[:3]}) < 3:
        return None
    (x, p), (y, q), (z, r) = points[:3]
    top = (wanted - p) * (q - r) * (y - x)
    bottom = (wanted - r) * (q - p) * (y - z)
    return (x * bottom - z * top) / (bottom - top) if bottom != top else None


def other_solution(scenario: Scenario, clue: str) -> Fraction | None:
    """Return another size that agrees with all that is said of a clue, if there is one."""
    true = true_size(scenario)
    wanted = clue_value(scenario, clue)
    allowed = {wanted, -wanted} if clue == RATIO_CLUE and scenario.convention else {wanted}
    points = _curve_points(scenario, clue)
    if points:
        others = [size_for(value, points) for value in allowed]
    else:  # The size enters twice, as that of a gear in two sets does.
        others = list(map(Fraction, range(1, _MAX_TRIED + 1)))
    for size in others:
        if size is None or size == true:
            continue
        is_possible = size.denominator == 1 and 0 < size <= checks.MAX_TEETH
        if not is_possible:
            continue
        if _clue_value_unless_jammed(with_hidden_size(scenario, size), clue) in allowed:
            return size
    return None


def is_lost_in_rounding(scenario: Scenario, clue: str) -> bool:
    """Return whether a stated speed, as it is rounded, leads to another size."""
    if clue == RATIO_CLUE:
        return False
    speed = clue_value(scenario, clue)
    stated = value_as_stated(speed)
    if stated == speed:
        return False
    points = _curve_points(scenario, clue)
    if not points:
        return False
    true = true_size(scenario)
    tolerance = Fraction(1, 2) if _is_a_count(scenario) else true * _DIAMETER_TOLERANCE
    found = size_for(stated, points)
    return not found or abs(found - true) >= tolerance


def _is_a_count(scenario: Scenario) -> bool:
    return scenario.hidden in scenario.train.gears


def _curve_points(scenario: Scenario, clue: str) -> list[SizeAndValue]:
    """Return points for `size_for`, or none if a fourth shows that the clue is no such function."""
    points = [(size, clue_value(each, clue)) for size, each in samples(scenario, clue)]
    if len(points) < _SAMPLES:
        return []
    last_size, last_value = points[-1]
    return points if size_for(last_value, points) == last_size else []


def _clue_value_unless_jammed(scenario: Scenario, clue: str) -> Fraction | None:
    try:
        return clue_value(scenario, clue)
    except GearlabError:  # At this size, the train jams.
        return None


def _spans_differ(scenario: Scenario, first: Mesh, other: Mesh) -> bool:
    across = scenario.mechanism.pitch_diameters
    return abs(first.centre_distance(across) - other.centre_distance(across)) > 1e-9
