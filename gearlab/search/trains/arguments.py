"""The readers of the wheels and rules that `find_trains` is given, which refuse what cannot be done."""

from bisect import bisect
from collections import Counter
from fractions import Fraction
from typing import Any

import numpy as np

from gearlab.common import checks, words
from gearlab.common.errors import GearlabError, quoted
from gearlab.search.arguments import read_counts, read_sizes
from gearlab.search.goal import SearchGoal
from gearlab.search.trains.partial_designs import count_sets
from gearlab.search.trains.wheel_choices import WheelChoices

MAX_STAGES = 4
MAX_SETS = 10_000_000
USUAL_TEETH = range(12, 101)


def read_wheels(
    goal: SearchGoal,
    *,
    stages: Any,
    teeth: Any,
    stock: Any,
    driving: Any,
    driven: Any,
    coprime: Any,
    coaxial: Any,
    max_stage: Any,
) -> WheelChoices:
    """Return the wheels and rules that these arguments of `find_trains` describe."""
    count = checks.whole_number(stages, "stages", 1, MAX_STAGES)
    if checks.flag(coaxial, "coaxial"):
        _check_coaxial(goal, count)
    plenty = 2 * count + 1  # Every stage and an idler.
    sides = None
    if stock is None:
        either = read_sizes(USUAL_TEETH if teeth is None else teeth, "teeth")
        drivers = either if driving is None else read_sizes(driving, "driving")
        followers = either if driven is None else read_sizes(driven, "driven")
        sizes = sorted({*drivers, *followers})
        owned = [plenty] * len(sizes)
        if drivers != followers:
            over, under = (followers, drivers) if goal.is_reduction else (drivers, followers)
            sides = (np.array(over, np.int16), np.array(under, np.int16))
    elif teeth is None and driving is None and driven is None:
        in_stock = Counter(read_counts(stock, "stock", example="[20, 30, 40, 40]"))
        _check_stock(in_stock.total(), count, goal.needs_idler(count))
        sizes = sorted(in_stock)
        owned = [min(in_stock[size], plenty) for size in sizes]
    else:
        raise GearlabError(
            f"Give {'teeth' if teeth is not None else 'driving and driven sizes'} or stock, not"
            " both. A size may be used any number of times, and a wheel in stock only once."
        )
    wheels = WheelChoices(
        sizes=np.array(sizes, np.int16),
        owned=np.array(owned),
        from_stock=stock is not None,
        stages=count,
        coprime=checks.flag(coprime, "coprime"),
        coaxial=coaxial,
        max_stage=None if max_stage is None else _read_max_stage(max_stage),
        sides=sides,
    )
    _check_search_size(wheels)
    if wheels.restricts_meshes and not wheels.can_fill_stages():
        raise no_design_error(wheels)
    return wheels


def no_design_error(wheels: WheelChoices) -> GearlabError:
    """Return the error for constraints that no design meets."""
    rules = []
    if wheels.coprime:
        rules.append("coprime=True (no common factor in a stage)")
    if wheels.coaxial:
        rules.append("coaxial=True (equal tooth sums)")
    if wheels.max_stage:
        rules.append(f"max_stage={words.rounded(wheels.max_stage, 10)} (no stage steeper)")
    return GearlabError(
        f"No design of {words.counted(wheels.stages, 'stage')} from these wheels meets"
        f" {words.listed(rules)}. Add other sizes of wheel, or relax"
        f" {'a' if len(rules) > 1 else 'the'} constraint."
    )


def _read_max_stage(value: Any) -> Fraction:
    limit = checks.number(value, "max_stage")
    if limit < 1:
        raise GearlabError(
            f"max_stage must be at least 1, not {quoted(value)}. It limits the larger wheel of a"
            " stage over the smaller, whichever one drives."
        )
    return limit


def _check_coaxial(goal: SearchGoal, stages: int) -> None:
    if stages != 2:
        raise GearlabError(
            f"A coaxial design has two stages with equal tooth sums, not {stages}."
            " Use stages=2, or drop coaxial."
        )
    if goal.direction == "reversed":
        raise GearlabError(
            "A coaxial design cannot be reversed: its two stages turn the target the same way as"
            " the driver, and leave no room for an idler. Drop coaxial, or ask for a positive"
            ' value without direction="reversed".'
        )


def _check_stock(owned: int, stages: int, needs_idler: bool) -> None:
    needed = 2 * stages
    parts = [words.counted(stages, "stage")]
    if needs_idler:
        needed += 1
        parts.append("an idler")
    if owned < needed:
        advice = "Add wheels, or use fewer stages." if stages > 1 else "Add wheels."
        raise GearlabError(
            f"The stock has too few wheels: it has {owned}, and {needed} are needed for"
            f" {words.listed(parts)}. {advice}"
        )


def _check_search_size(wheels: WheelChoices) -> None:
    sizes = max(map(len, wheels.sides or [wheels.sizes]))
    if sizes**wheels.stages <= MAX_SETS:
        return

    def sets_from(size_count: int) -> int:
        return count_sets(wheels.owned[:size_count], wheels.stages)

    sets = sets_from(sizes)
    if sets <= MAX_SETS:
        return
    most = bisect(range(1, sizes), MAX_SETS, key=sets_from)
    if wheels.from_stock:
        argument = "stock"
    elif wheels.sides:
        argument = "each range"
    else:
        argument = "teeth"
    raise GearlabError(
        f"This search is too large: {sizes:,} sizes of wheel make {sets:,} sets of"
        f" {wheels.stages}, and the limit is {MAX_SETS:,}. Narrow"
        f" {argument} to {most:,} sizes, or use fewer stages."
    )
