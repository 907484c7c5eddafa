"""Reading what a search is asked for, and refusing what cannot be done."""

from bisect import bisect
from collections import Counter
from dataclasses import dataclass
from fractions import Fraction
from typing import Any

import numpy as np

from gearlab.common import checks, words
from gearlab.common.errors import GearlabError, quoted
from gearlab.search.parts import count_sets
from gearlab.search.wheels import Wheels

MAX_STAGES = 4
MAX_TOP = 1_000
MAX_SETS = 10_000_000
MAX_POWER = 200
USUAL_TEETH = range(12, 101)

_NOT_BOTH = "Give speed_ratio or reduction, not both."
_SMALLEST, _LARGEST = Fraction(1, 10**MAX_POWER), Fraction(10**MAX_POWER)


@dataclass(frozen=True)
class Goal:
    """The value that is wanted, and which way the target should turn."""

    quantity: str
    """Either "speed ratio" or "reduction"."""
    size: Fraction
    direction: str | None

    def __str__(self) -> str:
        size = self.size
        is_short_fraction = size.denominator < 1000 and size < 1
        if words.to_figures(size, 10) == size and not is_short_fraction:
            shown = words.rounded(size, 10)
        else:
            shown = f"≈{words.rounded(size, 10)}" if words.is_long(size) else words.fraction(size)
        return f"a {self.quantity} of {shown}"

    def needs_idler(self, stages: int) -> bool:
        """Return whether so many stages alone would turn the target the wrong way."""
        return self.direction == ("same" if stages % 2 else "reversed")


def read_goal(speed_ratio: Any, reduction: Any, direction: Any) -> Goal:
    """Return the goal that these arguments of `find_trains` describe."""
    if (speed_ratio is None) == (reduction is None):
        give = "Give speed_ratio or reduction." if reduction is None else _NOT_BOTH
        raise GearlabError(
            f"{give} For a target that turns once for 12 turns of the driver, use"
            ' speed_ratio="1/12" or reduction=12.'
        )
    name, typed = ("speed_ratio", speed_ratio) if reduction is None else ("reduction", reduction)
    value = checks.number(typed, name)
    if not value:
        raise GearlabError(
            f"{name} is zero, which no gears can give: if one turns, they all do."
            " Ask for a value other than zero."
        )
    if not _SMALLEST <= abs(value) <= _LARGEST:
        raise GearlabError(f"The size of {name} must be from 1e-{MAX_POWER} to 1e{MAX_POWER}.")
    if not isinstance(direction, str | None) or direction not in (None, "same", "reversed"):
        raise GearlabError(
            f'direction must be "same", "reversed" or None, not {quoted(direction)}.'
        )
    if value < 0 and direction == "same":
        raise GearlabError(
            f'A negative {name} means that the target is reversed, but direction is "same".'
            " Drop the minus sign or the direction."
        )
    return Goal(name.replace("_", " "), abs(value), "reversed" if value < 0 else direction)


def read_wheels(
    goal: Goal,
    *,
    stages: Any,
    teeth: Any,
    stock: Any,
    driving: Any,
    driven: Any,
    coprime: Any,
    coaxial: Any,
    max_stage: Any,
) -> Wheels:
    """Return the wheels and rules that these arguments of `find_trains` describe."""
    count = checks.whole(stages, "stages", 1, MAX_STAGES)
    if checks.flag(coaxial, "coaxial"):
        _check_coaxial(goal, count)
    plenty = 2 * count + 1  # Every stage and an idler.
    sides = None
    if stock is None:
        either = _sizes(USUAL_TEETH if teeth is None else teeth, "teeth")
        drivers = either if driving is None else _sizes(driving, "driving")
        followers = either if driven is None else _sizes(driven, "driven")
        sizes = sorted({*drivers, *followers})
        owned = [plenty] * len(sizes)
        if drivers != followers:
            sides = np.array(drivers, np.int16), np.array(followers, np.int16)
            sides = sides[::-1] if goal.quantity == "reduction" else sides
    elif teeth is driving is driven is None:
        drawer = Counter(_tooth_counts(stock, "stock"))
        _check_enough(drawer.total(), count, goal.needs_idler(count))
        sizes = sorted(drawer)
        owned = [min(drawer[size], plenty) for size in sizes]
    else:
        raise GearlabError(
            f"Give {'teeth' if teeth is not None else 'driving and driven sizes'} or stock, not"
            " both. A size may be used any number of times, and a wheel in stock only once."
        )
    wheels = Wheels(
        sizes=np.array(sizes, np.int16),
        owned=np.array(owned),
        from_stock=stock is not None,
        stages=count,
        coprime=checks.flag(coprime, "coprime"),
        coaxial=coaxial,
        max_stage=None if max_stage is None else _read_max_stage(max_stage),
        sides=sides,
    )
    _check_size(wheels)
    if wheels.picky and not wheels.can_fill_stages():
        raise nothing_meets(wheels)
    return wheels


def nothing_meets(wheels: Wheels) -> GearlabError:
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


def _sizes(value: Any, what: str) -> list[int]:
    return sorted(set(_tooth_counts(value, what)))


def _tooth_counts(value: Any, what: str) -> list[int]:
    entries = checks.entries(value.tolist() if isinstance(value, np.ndarray) else value, what)
    if not entries:
        example = "range(12, 61), for 12 to 60 teeth" if what != "stock" else "[20, 30, 40, 40]"
        raise GearlabError(f"{what} is empty: {quoted(value)} has no wheels. Try {example}.")
    gear = f"each wheel in {what}"
    return [
        n if type(n) is int and 1 <= n <= checks.MAX_TEETH else checks.tooth_count(n, gear)
        for n in entries
    ]


def _read_max_stage(value: Any) -> Fraction:
    limit = checks.number(value, "max_stage")
    if limit < 1:
        raise GearlabError(
            f"max_stage must be at least 1, not {quoted(value)}. It limits the larger wheel of a"
            " stage over the smaller, whichever one drives."
        )
    return limit


def _check_coaxial(goal: Goal, stages: int) -> None:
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


def _check_enough(owned: int, stages: int, idler: bool) -> None:
    parts = [words.counted(stages, "stage"), *(["an idler"] if idler else [])]
    advice = "Add wheels, or use fewer stages." if stages > 1 else "Add wheels."
    if owned < (needed := 2 * stages + idler):
        raise GearlabError(
            f"The stock has too few wheels: it has {owned}, and {needed} are needed for"
            f" {words.listed(parts)}. {advice}"
        )


def _check_size(wheels: Wheels) -> None:
    sizes = max(map(len, wheels.sides or [wheels.sizes]))
    if sizes**wheels.stages <= MAX_SETS:
        return
    if (sets := count_sets(wheels.owned[:sizes], wheels.stages)) > MAX_SETS:
        fits = range(1, sizes)
        most = bisect(fits, MAX_SETS, key=lambda n: count_sets(wheels.owned[:n], wheels.stages))
        narrowed = "stock" if wheels.from_stock else "each range" if wheels.sides else "teeth"
        raise GearlabError(
            f"This search is too large: {sizes:,} sizes of wheel make {sets:,} sets of"
            f" {wheels.stages}, and the limit is {MAX_SETS:,}. Narrow"
            f" {narrowed} to {most:,} sizes, or use fewer stages."
        )
