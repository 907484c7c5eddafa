"""The range of results that a sound calculation can give, when its steps are rounded.

Rounding never changes which of two numbers is the larger. So the least and the greatest result of a step
come from the least and the greatest that go into it, and two bounds stand for every pupil. The range
covers every order of an answer's factors.
"""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import reduce

from gearlab.classroom.answers.accuracy import USUAL_FIGURES, last_nonzero_place
from gearlab.common.pi import PI

MAX_DRIFT = 0.02
"""How far rounding may move a result. Further than that, a subtraction has lost the answer."""

_FIGURES = range(USUAL_FIGURES, 11)
_NUDGES = (1 - 1e-12, 1 + 1e-12)  # So that a half is rounded both ways.
_SCHOOL_PI = (3.14 / math.pi, 22 / 7 / math.pi)  # Each as a multiple of π.
# The most that are tried in every order. The work trebles with each one more.
_MAX_STAGES = 3
_MAX_FACTORS = 10


@dataclass(frozen=True)
class Interval:
    """A number, with the least and the greatest value that a pupil may have for it."""

    exact: float
    low: float
    high: float

    @classmethod
    def of(cls, number: Fraction | int) -> "Interval":
        """Return a number that is not rounded, though any π in it may be 3.14 or 22/7."""
        exact = float(number)
        power = _power_of_pi(number)
        return cls(exact, exact, exact).including(exact * pi**power for pi in _SCHOOL_PI)

    def including(self, values: Iterable[float]) -> "Interval":
        """Return it, widened to hold some other values."""
        every = [self.low, self.high, *values]
        return Interval(self.exact, min(every), max(every))

    def ends(self) -> list["Interval"]:
        """Return its least and its greatest value, for a sum in which it stands twice."""
        return [Interval(self.exact, end, end) for end in (self.low, self.high)]

    def rounded(self) -> "Interval":
        """Return it as a pupil may write it down: to three figures or more."""
        ends = (end * nudge for end in {self.low, self.high} for nudge in _NUDGES)
        return self.including(float(f"{end:.{n}g}") for end in ends for n in _FIGURES)

    def as_ratio(self) -> "Interval":
        """Return it as a ratio may be written down: rounded, either way up.

        >>> ratio = Interval.of(Fraction(28, 54)).as_ratio()
        >>> round(1 / ratio.low, 9), ratio.high
        (1.93, 0.519)
        """
        if not self.exact:
            return self
        return self.rounded() | self.inverse().rounded().inverse()

    def inverse(self) -> "Interval":
        """Return one over it."""
        near = self.limited()
        exact = 1 / self.exact
        return Interval(exact, exact, exact).including((1 / near.low, 1 / near.high))

    def limited(self) -> "Interval":
        """Return it without what lies beyond `MAX_DRIFT`."""
        drift = abs(self.exact) * MAX_DRIFT
        low = max(self.low, self.exact - drift)
        high = min(self.high, self.exact + drift)
        return Interval(self.exact, low, high)

    def __or__(self, other: "Interval") -> "Interval":
        """Return the range of two ways to the same number."""
        return self.including((other.low, other.high))

    def __add__(self, other: "Interval") -> "Interval":
        return Interval(self.exact + other.exact, self.low + other.low, self.high + other.high)

    def __neg__(self) -> "Interval":
        return Interval(-self.exact, -self.high, -self.low)

    def __abs__(self) -> "Interval":
        return -self if self.exact < 0 else self

    def __sub__(self, other: "Interval") -> "Interval":
        return self + -other

    def __mul__(self, other: "Interval") -> "Interval":
        corners = [a * b for a in (self.low, self.high) for b in (other.low, other.high)]
        return Interval(self.exact * other.exact, min(corners), max(corners))


def _power_of_pi(number: Fraction | int) -> int:
    """Return 1 if π is in a number's numerator, −1 if it is in its denominator, and otherwise 0."""
    if number and number.numerator % PI.numerator == 0:
        return 1
    return -1 if number.denominator % PI.numerator == 0 else 0


ONE = Interval.of(1)
IntervalPair = tuple[Interval, Interval]
"""A stage's ratio, as one size over another."""


@dataclass(frozen=True)
class Calculation:
    """The factors whose product is an answer. They need not all be listed."""

    amounts: Sequence[Interval] = ()  # Such as a given speed, π and a diameter.
    stages: Sequence[Interval] = ()  # The ratio of each stage, in order.
    conversions: Sequence[Fraction] = ()  # Changes of unit.
    sizes: Sequence[Sequence[IntervalPair]] = ()  # Each stage's, in each way of measuring them.

    def __mul__(self, other: "Calculation") -> "Calculation":
        return Calculation(
            [*self.amounts, *other.amounts],
            [*self.stages, *other.stages],
            [*self.conversions, *other.conversions],
            [*self.sizes, *other.sizes],
        )

    def __truediv__(self, other: "Calculation") -> "Calculation":
        return self * Calculation(
            [each.inverse() for each in other.amounts],
            [each.inverse() for each in other.stages],
            [1 / each for each in other.conversions],
            [[(bottom, top) for top, bottom in ways] for ways in other.sizes],
        )

    def converted(self, factor: Fraction) -> "Calculation":
        """Return it with one more change of unit."""
        return replace(self, conversions=[*self.conversions, factor])

    def results(self, true: Fraction) -> Interval:
        """Return the range of results, with the factors taken in any order. `true` is their product."""
        conversions = [
            Interval.of(each).as_ratio() for each in _uncancelled_conversions(self.conversions)
        ]
        amounts = list(self.amounts)
        stages = self.stages
        # The product of the factors that are not listed. A power of ten is no step to round at.
        rest = float(true) / math.prod(each.exact for each in (*amounts, *stages, *conversions))
        if not (amounts or stages) or not math.isclose(rest, 10 ** round(math.log10(rest))):
            amounts.append(Interval(rest, rest, rest))
            rest = 1
        first, *others = amounts or [ONE]
        if len(stages) > _MAX_STAGES:  # The whole ratio comes first, or else each speed in turn.
            found = _product_in_any_order(
                amounts, [_product_in_order(stages).as_ratio(), *conversions]
            )
            found |= _product_in_any_order(
                [_product_in_order([first, *stages]), *others], conversions
            )
        else:
            found = _product_in_any_order(amounts, [*stages, *conversions])
        if len(self.sizes) == len(stages):
            for sizes in set(zip(*self.sizes, strict=True)):
                multiplied = _product_of_sizes(first, sizes)
                if others or conversions:  # It is a step on the way, and not the result.
                    multiplied = multiplied.rounded()
                found |= _product_in_any_order([multiplied, *others], conversions)
        return (found * Interval(rest, rest, rest)).limited()


def _uncancelled_conversions(conversions: Sequence[Fraction]) -> list[Fraction]:
    """Return the changes of unit that do more than move the decimal point, alone or in pairs."""
    left: list[Fraction] = []
    for factor in conversions:
        partners = [other for other in left if _is_a_power_of_ten(factor * other)]
        if partners:
            left.remove(partners[0])
        elif not _is_a_power_of_ten(factor):
            left.append(factor)
    return left


def _is_a_power_of_ten(number: Fraction) -> bool:
    return number == last_nonzero_place(number)


def _product_in_order(factors: Sequence[Interval]) -> Interval:
    return reduce(lambda so_far, factor: (so_far * factor).rounded(), factors)


def _product_of_sizes(start: Interval, sizes: Sequence[IntervalPair]) -> Interval:
    """Return the product, where each size multiplies before one divides: stage by stage, or all at once."""
    tops, bottoms = zip(*sizes, strict=True)
    *earlier, last = (each for top, bottom in sizes for each in (top, bottom.inverse()))
    below = _product_in_order(bottoms).inverse()
    at_once = (
        _product_in_order([start, *tops]) * below
        | start * (_product_in_order(tops) * below).as_ratio()
    )
    return at_once | _product_in_order([start, *earlier]) * last


def _product_in_any_order(amounts: Sequence[Interval], ratios: Sequence[Interval]) -> Interval:
    """Return the product, over every way of pairing factors off and rounding what each pair gives."""
    if len(amounts) + len(ratios) > _MAX_FACTORS and len(ratios) > 1:
        ratios = [_product_in_order(ratios).as_ratio()]
    factors = [*ratios, *amounts]
    whole = 2 ** len(factors) - 1
    # A subset of the factors is a bit mask, in which the ratios have the lowest bits.
    products = {2**index: factor for index, factor in enumerate(factors)}
    for chosen in range(1, whole + 1):
        if chosen in products:
            continue
        parts = (part for part in range(1, chosen // 2 + 1) if part & chosen == part)
        product = reduce(Interval.__or__, (products[p] * products[chosen - p] for p in parts))
        if chosen < 2 ** len(ratios):
            product = product.as_ratio()
        elif chosen != whole:
            product = product.rounded()
        products[chosen] = product
    return products[whole]
