"""The errors for a `find_teeth` that finds nothing, which name what ruled out the most."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import groupby, islice

import numpy as np

from gearlab.common import words
from gearlab.common.errors import GearlabError
from gearlab.search.arrays import Ints
from gearlab.search.teeth.conditions import Condition
from gearlab.search.teeth.polynomial import Coefficient, Polynomial
from gearlab.search.teeth.space import SearchSpace
from gearlab.search.teeth.sweep import PolynomialRatio

_MAX_BATCHES = 100  # Up to three million choices, spread over the whole space.
_ANY_DIRECTION = "Change the sign of the ratio, or give reduction= to take either direction."


def unmet_condition_error(condition: Condition) -> GearlabError:
    """Return the error for a condition that no counts can meet."""
    return GearlabError(
        f"No design fits, since {condition.rule}, and no whole counts give that. {condition.advice}"
    )


def wrong_direction_error(driver: str, target: str, sign: int) -> GearlabError:
    """Return the error for a target that never turns the way that was asked for."""
    way = "the opposite way to" if sign > 0 else "the same way as"
    return GearlabError(
        f"The direction ruled out every design: {words.the(target)} always turns {way} {words.the(driver)}."
        f" {_ANY_DIRECTION}"
    )


def empty_space_error(
    space: SearchSpace,
    conditions: Sequence[Condition],
    ratio: PolynomialRatio,
    ends: tuple[str, str],
) -> GearlabError:
    """Return the error for a space in which no design got as far as `where` or `fit()`."""
    failures = Counter[tuple[str, str]]()  # For each rule, with its advice.
    tried = 0
    signs = set()  # Of the ratio, in the choices that meet every condition.
    for chosen in _sample(SearchSpace(space.sizes, space.dependent, space.free, [])):
        tried += chosen.shape[1]
        passing = np.ones(chosen.shape[1], bool)
        for wording, alike in groupby(conditions, key=lambda each: (each.rule, each.advice)):
            meets = np.all([space.meets(condition, chosen) for condition in alike], axis=0)
            failures[wording] += int((~meets).sum())
            passing &= meets
        numerators = space.exact_values(ratio.numerator, chosen[:, passing])
        denominators = space.exact_values(ratio.denominator, chosen[:, passing])
        signs |= set((np.sign(numerators) * np.sign(denominators)).tolist())
    if not tried:
        return _out_of_range_error(space)
    if signs == {0}:
        return GearlabError(
            f"In every design that fits, {ends[1]} stands still or the train jams, so there is no"
            " ratio. Allow other sizes, or make more of the gears unknown."
        )
    if signs:
        return wrong_direction_error(*ends, ratio.signs[0])
    (rule, advice), count = failures.most_common(1)[0]
    return GearlabError(
        f"No design fits. The condition that ruled out the most, {count:,} of the {tried:,} choices"
        f" tried, is that {rule}. {advice}"
    )


def _sample(space: SearchSpace) -> Iterator[Ints]:
    return islice(space.choices(len(space.free)), _MAX_BATCHES)


def _out_of_range_error(space: SearchSpace) -> GearlabError:
    """Return the error for counts that follow from others, but are never all among their sizes."""
    free = SearchSpace(space.sizes, {}, space.free, [])
    missing = Counter[str]()
    for chosen in _sample(free):
        for name, polynomial in space.dependent.items():
            _, is_allowed = space.dependent_count(polynomial, space.sizes[name], chosen)
            missing[name] += int((~is_allowed).sum())
    ((name, _),) = missing.most_common(1)
    polynomial = space.dependent[name]
    sizes = space.sizes[name]
    least, most = _extremes(polynomial, space)
    needs = words.rounded(least, 6)
    if least != most:
        needs = f"{_format_linear(polynomial)}, which is from {needs} to {words.rounded(most, 6)}"
    allowed = words.listed(sizes, "or") if len(sizes) < 4 else f"{sizes[0]} to {sizes[-1]}"
    advice = f"Allow {name} other sizes" if most > 0 else "Make the other gears smaller"
    return GearlabError(
        f"No design fits. The sizes allowed for {name} ({allowed}) ruled out the most: to fit, its"
        f" count must be {needs}. {advice}, or change the others."
    )


def _extremes(linear: Polynomial, space: SearchSpace) -> tuple[Coefficient, Coefficient]:
    """Return the least and the most that a linear polynomial can be, over its counts' sizes."""
    at_least = {}
    at_most = {}
    for name in linear.unknowns:
        sizes = space.sizes[name]
        is_rising = linear.terms[name,] > 0
        at_least[name] = int(sizes[0] if is_rising else sizes[-1])
        at_most[name] = int(sizes[-1] if is_rising else sizes[0])
    return linear.evaluate(at_least), linear.evaluate(at_most)


def _format_linear(linear: Polynomial) -> str:
    """Return a linear polynomial as a sum, such as "sun + 2·planet"."""
    parts: list[str] = []
    positive_first = sorted(linear.terms.items(), key=lambda pair: (pair[1] < 0, abs(pair[1])))
    for term, coefficient in positive_first:
        if coefficient < 0:
            parts.append("−")
        elif parts:
            parts.append("+")
        size = -coefficient if coefficient < 0 else coefficient
        number = [] if term and size == 1 else [words.rounded(size, 6)]
        parts.append("·".join([*number, *term]))
    return " ".join(parts).strip()
