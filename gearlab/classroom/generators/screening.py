"""The tests by which a generator accepts a draw. Seeds depend on them, so they may not change.

A draw is accepted if some usual confusions all give answers that can be told apart. These sums are
deliberately not those of the mistakes that feedback names, which are free to grow. Each function
gives, for each confusion, the factors by which it changes the answer.
"""

import math
from collections.abc import Iterable, Mapping, Sequence
from fractions import Fraction
from itertools import combinations

Confusions = Mapping[str, Iterable[Fraction]]

_MIN_SEPARATION = Fraction(103, 100)  # Rounding to three figures moves a number by 0.5% at most.
_LONGEST_TERM = 60
_METRES_A_SECOND = {
    "mm/s": Fraction(1, 1000),
    "mm/min": Fraction(1, 60_000),
    "m/s": Fraction(1),
    "m/min": Fraction(1, 60),
    "km/h": Fraction(5, 18),
    "mph": Fraction("0.44704"),
}


def are_distinct(*confusions: Confusions) -> bool:
    """Return whether the answer and all that different confusions give are apart, even once rounded."""
    named = [("answer", Fraction(1))]
    for each in confusions:
        for name, factors in each.items():
            named += [(name, factor) for factor in factors]
    return all(
        max(a / b, b / a) > _MIN_SEPARATION
        for (one, a), (other, b) in combinations(named, 2)
        if one != other
    )


def is_workable_by_hand(ratio: Fraction) -> bool:
    """Return whether a ratio can be worked by hand."""
    return max(abs(ratio.numerator), ratio.denominator) <= _LONGEST_TERM


def are_whole(first: int, ratios: Iterable[Fraction]) -> bool:
    """Return whether a speed is whole after each of some stages."""
    speed = Fraction(first)
    for ratio in ratios:
        speed *= ratio
        if speed.denominator > 1:
            return False
    return True


def ratio_confusions(ratios: Sequence[Fraction]) -> Confusions:
    """Return the confusions in the speed ratio of some stages."""
    whole = Fraction(math.prod(ratios))
    if len(ratios) < 2:
        return {"upside down": [ratio**-2 for ratio in ratios]}
    return {
        "upside down": [each**-2 for each in (whole, *ratios)],
        "added": [sum(ratios) / whole, 1 / Fraction(sum(1 / ratio for ratio in ratios)) / whole],
        "stage": [1 / ratio for ratio in ratios],
    }


def speed_confusions(ratios: Sequence[Fraction], unit: str) -> Confusions:
    """Return the confusions in a speed after some stages, in rpm or in a linear unit."""
    conversions = [Fraction(1, 60), Fraction(math.pi / 30)]
    if unit != "rpm":
        others = (size for name, size in _METRES_A_SECOND.items() if name != unit)
        conversions = [_METRES_A_SECOND[unit] / size for size in others]
    return {
        **ratio_confusions(ratios),
        "stage": [1 / ratio for ratio in ratios],
        "unit": conversions,
    }


def idler_confusions(row: Sequence[int]) -> Confusions:
    """Return the confusions in the speed ratio of a row of gears, other than its being upside down."""
    first, *idlers, last = map(Fraction, row)
    ratios = [first / idlers[0] * idlers[1] / last] if len(idlers) == 2 else []
    for idler in idlers:
        ratios += [first / idler, idler / last, first * idler / last, first / (idler * last)]
    return {"idler": [ratio * last / first for ratio in ratios]}
