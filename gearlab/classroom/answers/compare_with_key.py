"""The comparison of a typed number with the key: the rules for what is right, and what is nearly so."""

from fractions import Fraction
from functools import lru_cache, reduce
from operator import or_

from gearlab.classroom.answers.accuracy import (
    USUAL_FIGURES,
    Accuracy,
    is_rounded_or_cut,
    is_within,
    last_nonzero_place,
    place_of_figure,
)
from gearlab.classroom.answers.answer_key import AnswerKey
from gearlab.classroom.answers.intervals import MAX_DRIFT
from gearlab.classroom.answers.mistakes import Mistake
from gearlab.classroom.answers.typed_quantity import TypedQuantity

_ONE_PER_CENT = Fraction(1, 100)
_THREE_FIGURES = Fraction(1, 200)  # The most that rounding to them moves a number.
_FLOAT_ERROR = Fraction(1, 10**12)
# The most that an answer may be off, and be called rounded too far.
_MAX_ROUGH_ERROR = Fraction(1, 20)


def is_accurate(typed: TypedQuantity, key: AnswerKey, scale: Fraction, accuracy: Accuracy) -> bool:
    """Return whether an answer's magnitude matches the key. `scale` puts the key in the answer's unit."""
    size = typed.size
    true = abs(key.value) * scale
    if key.answer_format.is_count or typed.is_exact:
        return size == true
    if is_within(size, true, _FLOAT_ERROR):
        return True
    band = key.band if accuracy.tolerance is None else accuracy.tolerance
    if band is not None and is_within(size, true, band):
        return True
    if accuracy.tolerance is None and key.stated_precision:
        place = (
            min(key.stated_precision, accuracy.last_place(key.value) or key.stated_precision)
            * scale
        )
        if -place / 2 <= size - true < place / 2:
            return True
    if _is_rounded(size, key, scale, accuracy, inverted=False):
        return True
    may_be_inverted = typed.is_one_over and true != 0  # In 1:5.25, it is 5.25 that was rounded.
    return may_be_inverted and _is_rounded(size, key, scale, accuracy, inverted=True)


def nearer_mistake(
    size: Fraction, key: AnswerKey, scale: Fraction, accuracy: Accuracy
) -> Mistake | None:
    """Return the mistake that a magnitude is nearest to, if it is nearer to that than to the key."""
    true = abs(key.value) * scale
    distances = {each: abs(size - each.size * scale) for each in key.wrong_answers}
    nearer = [each for each, distance in distances.items() if distance < abs(size - true)]
    asked = _place_asked(true, scale, accuracy)
    # An answer with few digits is near to many mistakes that would not round to it.
    if asked and size % asked == 0 and accuracy.tolerance is None:
        nearer = [each for each in nearer if is_rounded_or_cut(size, each.size * scale, asked)]
    return min(nearer, key=distances.__getitem__).mistake if nearer else None


def mistakes_that_give(typed: TypedQuantity, key: AnswerKey, scale: Fraction) -> list[Mistake]:
    """Return the mistakes that give a magnitude to its last digit or, if none does, that roughly do."""
    near = [each for each in key.wrong_answers if is_approximately(typed.size, each.size * scale)]
    exact = [each for each in near if 2 * abs(typed.size - each.size * scale) <= (typed.place or 0)]
    return [each.mistake for each in exact or near]


def is_approximately(size: Fraction, other: Fraction) -> bool:
    """Return whether a magnitude stands for another number, as a mistake's result is recognised."""
    return is_within(size, other, _THREE_FIGURES) or _is_shortened(size, other, _ONE_PER_CENT)


def is_rounded_too_far(size: Fraction, true: Fraction) -> bool:
    """Return whether a magnitude that is not right looks like the true one, rounded too far or too soon."""
    is_too_short = true.denominator > 1 and _is_shortened(size, true, _MAX_ROUGH_ERROR)
    return is_too_short or is_within(size, true, _ONE_PER_CENT)


def _is_shortened(size: Fraction, true: Fraction, most: Fraction) -> bool:
    """Return whether a magnitude is the true one rounded or cut off anywhere, and within a share of it."""
    return is_within(size, true, most) and is_rounded_or_cut(size, true, last_nonzero_place(size))


def _place_asked(true: Fraction, scale: Fraction, accuracy: Accuracy) -> Fraction | None:
    """Return the worth of the last digit that is asked for, in the unit of the answer."""
    asked = accuracy.last_place(true)
    # Places are counted in the unit that the question asks for.
    return asked * scale if asked and accuracy.places is not None else asked


def _is_rounded(
    size: Fraction, key: AnswerKey, scale: Fraction, accuracy: Accuracy, inverted: bool
) -> bool:
    """Return whether a magnitude comes of rounding the key, or the steps that lead to it."""
    true = abs(key.value) * scale
    if inverted:
        size, true = 1 / size, 1 / true
    asked = _place_asked(true, scale, accuracy)
    has_no_tolerance = accuracy.tolerance is None
    if asked and is_rounded_or_cut(size, true, asked):
        return True
    if asked and size % asked:  # It has more digits than were asked for.
        asked = min(asked, last_nonzero_place(size))
    if has_no_tolerance and _is_shortened(size, true, _ONE_PER_CENT):
        return True
    # This spares most wrong answers the work of finding the interval.
    if not true or abs(size - true) > 2 * MAX_DRIFT * true + (asked or 0):
        return False
    low, high = _range_of_results(key, scale)
    if inverted:
        low, high = 1 / high, 1 / low
    if asked and low - asked / 2 <= size <= high + asked / 2:
        return True
    third_figure = place_of_figure(size, USUAL_FIGURES)
    place = min(last_nonzero_place(size), third_figure)
    # A calculator's long result may be cut off.
    is_cut_off = place < third_figure and 0 < low - size < place - 10 * _FLOAT_ERROR * size
    return has_no_tolerance and (is_cut_off or low - place / 2 <= size <= high + place / 2)


@lru_cache(maxsize=256)
def _range_of_results(key: AnswerKey, scale: Fraction) -> tuple[Fraction, Fraction]:
    """Return the least and the greatest answer that rounding the steps can give, by any method."""
    true = abs(key.value) * scale
    found = reduce(or_, (each.converted(scale).results(true) for each in key.calculations))
    return Fraction(found.low) * (1 - _FLOAT_ERROR), Fraction(found.high) * (1 + _FLOAT_ERROR)
