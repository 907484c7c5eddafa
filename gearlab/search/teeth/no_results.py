"""Saying what ruled out the most, when a search finds nothing."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import groupby, islice

import numpy as np

from gearlab.common import words
from gearlab.common.errors import GearlabError
from gearlab.search.teeth.conditions import Condition
from gearlab.search.teeth.polynomial import Polynomial
from gearlab.search.teeth.space import SearchSpace
from gearlab.search.teeth.sweep import PolynomialRatio
from gearlab.search.wheels import Ints

_MOST_BATCHES = 100  # Up to three million choices, spread over the whole space.
_ANY_DIRECTION = "Change the sign of the ratio, or give reduction= to take either direction."


def unmet(condition: Condition) -> GearlabError:
    """Return the error for a condition that no counts can meet."""
    return GearlabError(
        f"No design fits, since {condition.rule}, and no whole counts give that. {condition.way_out}"
    )


def wrong_way(driver: str, target: str, sign: int) -> GearlabError:
    """Return the error for a target that never turns the way that was asked for."""
    way = "the opposite way to" if sign > 0 else "the same way as"
    return GearlabError(
        f"The direction ruled out every design: {words.the(target)} always turns {way} {words.the(driver)}."
        f" {_ANY_DIRECTION}"
    )


def blame(
    space: SearchSpace,
    conditions: Sequence[Condition],
    ratio: PolynomialRatio,
    ends: tuple[str, str],
) -> GearlabError:
    """Return the error for a space in which no design got as far as being judged."""
    failing, tried, turning = Counter[tuple[str, str]](), 0, set()
    for chosen in _sample(SearchSpace(space.sizes, space.follows, space.free, [])):
        tried += chosen.shape[1]
        passing = np.ones(chosen.shape[1], bool)
        for said, alike in groupby(conditions, key=lambda each: (each.rule, each.way_out)):
            meets = np.all([space.meets(condition, chosen) for condition in alike], axis=0)
            failing[said] += int((~meets).sum())
            passing &= meets
        top, bottom = (np.sign(space.exactly(form, chosen[:, passing])) for form in ratio[:2])
        turning |= set((top * bottom).tolist())
    if not tried:
        return _out_of_range(space)
    if turning == {0}:
        return GearlabError(
            f"In every design that fits, {ends[1]} stands still or the train jams, so there is no"
            " ratio. Allow other sizes, or make more of the gears unknown."
        )
    if turning:
        return wrong_way(*ends, ratio.signs[0])
    (rule, way_out), count = failing.most_common(1)[0]
    return GearlabError(
        f"No design fits. The condition that ruled out the most, {count:,} of the {tried:,} choices"
        f" tried, is that {rule}. {way_out}"
    )


def _sample(space: SearchSpace) -> Iterator[Ints]:
    return islice(space.choices(len(space.free)), _MOST_BATCHES)


def _out_of_range(space: SearchSpace) -> GearlabError:
    """Return the error for counts that follow from others, but are never all among their sizes."""
    free = SearchSpace(space.sizes, {}, space.free, [])
    missing = Counter[str]()
    for chosen in _sample(free):
        for name, form in space.follows.items():
            missing[name] += int((~space.following(form, space.sizes[name], chosen)[1]).sum())
    ((name, _),) = missing.most_common(1)
    form, sizes = space.follows[name], space.sizes[name]
    least, most = (
        form.at({n: int(space.sizes[n][0 if way * form.terms[n,] > 0 else -1]) for n in form.names})
        for way in (1, -1)
    )
    needs = words.rounded(least, 6)
    if least != most:
        needs = f"{_written(form)}, which is from {needs} to {words.rounded(most, 6)}"
    allowed = words.listed(sizes, "or") if len(sizes) < 4 else f"{sizes[0]} to {sizes[-1]}"
    way_out = f"Allow {name} other sizes" if most > 0 else "Make the other gears smaller"
    return GearlabError(
        f"No design fits. The sizes allowed for {name} ({allowed}) ruled out the most: to fit, its"
        f" count must be {needs}. {way_out}, or change the others."
    )


def _written(form: Polynomial) -> str:
    """Return a linear form as a sum, such as "sun + 2·planet"."""
    written = ""
    for term, factor in sorted(form.terms.items(), key=lambda pair: (pair[1] < 0, abs(pair[1]))):
        number = [] if term and abs(factor) == 1 else [words.rounded(max(factor, -factor), 6)]
        written += f" {'−' if factor < 0 else '+'} {'·'.join([*number, *term])}"
    return written.removeprefix(" + ").strip()
