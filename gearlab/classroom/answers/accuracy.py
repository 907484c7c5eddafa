"""The accuracy that a question asks for, and whether one number is another rounded."""

import re
from fractions import Fraction
from typing import Any, NamedTuple

from gearlab.classroom.answers.unit_names import unit_at
from gearlab.common import checks, words
from gearlab.common.errors import GearlabError, quoted
from gearlab.common.units import TRAIN_DIMENSIONS, Unit

MAX_DIGITS = 12
MAX_TOLERANCE = 50  # Per cent.
USUAL_FIGURES = 3

_NUMBER_WORDS = ("zero", "one", "two", "three", "four", "five", "six")
PRECISION = re.compile(
    rf"""(?:(?:correct|rounded)\ )?(?:to\ )?
    (?: (?<![\w.])(?P<count>\d\d?|{"|".join(_NUMBER_WORDS)})\ ?
        (?: (?P<figures>s\.?\ ?f|sig(?:nificant|\.)?\ ?(?:fig(?:ure)?s?|digits?))
          | d\.?\ ?p | decimal\ places? )
      | (?:the\ )?nearest\ (?:whole\ number|integer) )
    (?!\w)\.?""",
    re.I | re.X,
)
"""A phrase such as "to 3 s.f." or "correct to one decimal place"."""

_PLACES_BY_WORD = {"thousand": -3, "hundred": -2, "ten": -1, "tenth": 1, "hundredth": 2}
_STEP_WORDS = "|".join(_PLACES_BY_WORD)
_NEAREST = re.compile(
    rf"nearest(?: whole)?(?: (?P<step>10*|0\.0*1|{_STEP_WORDS})\b(?: of an?)?)?|as a whole number",
    re.I,
)


class Accuracy(NamedTuple):
    """The tolerance, places or figures that a teacher asks for. With none, the usual rules apply."""

    tolerance: Fraction | None = None  # A share of the true value.
    places: int | None = None  # It is −1 for the nearest ten.
    figures: int | None = None

    def last_place(self, value: Fraction) -> Fraction | None:
        """Return the worth of the last digit that is asked for, if places or figures are."""
        if self.places is not None:
            return Fraction(10) ** -self.places
        return place_of_figure(value, self.figures) if self.figures else None

    def or_as_worded(self, text: str, unit: Unit | None = None) -> "Accuracy":
        """Return it with the places or figures that a question's text asks for, if it has none.

        >>> Accuracy().or_as_worded("Give it to one decimal place.").places
        1
        """
        asked = {_read_phrase(phrase) for phrase in PRECISION.finditer(text)}
        for phrase in _NEAREST.finditer(text):
            if nearest := _read_nearest(phrase, unit):
                asked.add(nearest)
        if self.places is not None or self.figures or len(asked) != 1:
            return self
        return asked.pop()._replace(tolerance=self.tolerance)

    @property
    def sentence(self) -> str:
        """The instruction that the screen and the sheet give a pupil."""
        if self.places == 0:
            return "Give it to the nearest whole number."
        if self.places and self.places < 0:
            return f"Give it to the nearest {10**-self.places}."
        if self.places:
            return f"Give it to {words.counted(self.places, 'decimal place')}."
        if self.figures:
            return f"Give it to {words.counted(self.figures, 'significant figure')}."
        if self.tolerance:
            return f"Give it to within {format_tolerance(self.tolerance)}."
        if self.tolerance == 0:
            return "Give it exactly."
        return "Give it exactly, or to three significant figures."


def read_accuracy(tolerance: Any = None, places: Any = None, figures: Any = None) -> Accuracy:
    """Return the accuracy that these arguments of a question or a quiz describe."""
    if places is not None and figures is not None:
        raise GearlabError("Give places= or figures=, and not both.")
    return Accuracy(
        None if tolerance is None else _read_tolerance(tolerance),
        None if places is None else checks.whole_number(places, "places", 0, MAX_DIGITS),
        None if figures is None else checks.whole_number(figures, "figures", 1, MAX_DIGITS),
    )


def format_tolerance(share: Fraction) -> str:
    """Return a tolerance as it is typed."""
    return f"{words.to_figures(100 * share, MAX_DIGITS):f}%"


def place_of_figure(value: Fraction, figure: int) -> Fraction:
    """Return the worth of one of a number's significant figures, counting from 1.

    >>> place_of_figure(Fraction(1204), 3), place_of_figure(Fraction(2, 3), 2)
    (Fraction(10, 1), Fraction(1, 100))
    """
    return Fraction(10) ** (words.to_figures(value, 30).adjusted() - figure + 1)


def last_nonzero_place(decimal: Fraction) -> Fraction:
    """Return the worth of a decimal's last digit that is not 0: 100 for 1200, and 1/10 for 2.50."""
    return Fraction(10) ** int(words.to_figures(decimal, 100).as_tuple().exponent)


def is_rounded_or_cut(size: Fraction, true: Fraction, place: Fraction) -> bool:
    """Return whether a size is the true one, rounded or cut off at a place. A half goes either way.

    >>> [is_rounded_or_cut(Fraction(n, 100), Fraction(2, 3), Fraction(1, 100)) for n in (66, 67, 68)]
    [True, True, False]
    """
    return size % place == 0 and -place / 2 <= true - size < place


def is_within(size: Fraction, true: Fraction, share: Fraction) -> bool:
    """Return whether a number is off the true one by no more than a share of that."""
    return abs(size - true) <= abs(true) * share


def _read_tolerance(tolerance: Any) -> Fraction:
    typed = isinstance(tolerance, str) and re.fullmatch(r"\s*±?(.+?)\s*[%％]\s*", tolerance[:100])
    if not typed:  # A bare 0.5 could be a half, half of one per cent, or half a unit.
        raise GearlabError(f'tolerance is a percentage, as in "2%", not {quoted(tolerance)}.')
    per_cent = checks.number(typed[1], "tolerance")
    if not 0 <= per_cent <= MAX_TOLERANCE:
        raise GearlabError(
            f"tolerance must be from 0% to {MAX_TOLERANCE}%, not {quoted(tolerance)}."
        )
    return Fraction(words.to_figures(per_cent, MAX_DIGITS)) / 100


def _read_phrase(phrase: re.Match[str]) -> Accuracy:
    typed = (phrase["count"] or "0").lower()
    count = int(typed) if typed.isdigit() else _NUMBER_WORDS.index(typed)
    return Accuracy(figures=count) if phrase["figures"] else Accuracy(places=count)


def _read_nearest(phrase: re.Match[str], unit: Unit | None) -> Accuracy | None:
    """Return what "to the nearest rpm" or "to the nearest 10" asks for, in the answer's own unit."""
    dimensions = (*TRAIN_DIMENSIONS, unit.kind) if unit else TRAIN_DIMENSIONS
    named_unit, _ = unit_at(phrase.string, phrase.end(), dimensions)
    step = (phrase["step"] or "").lower()
    is_whole = "whole" in phrase[0].lower() or re.match(" turn", phrase.string[phrase.end() :])
    if named_unit and named_unit != unit:
        return None
    if not (named_unit or step or is_whole):  # As in "the nearest gear".
        return None
    if step in _PLACES_BY_WORD:
        return Accuracy(places=_PLACES_BY_WORD[step])
    return Accuracy(places=-words.to_figures(Fraction(step or 1)).adjusted())
