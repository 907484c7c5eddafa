"""Any other number, which the teacher states or gives a formula for: a board's par, or a belt's pull."""

import re
from dataclasses import dataclass, replace
from decimal import Decimal
from fractions import Fraction
from typing import Any, Self

from gearlab.classroom.answers import answer_format
from gearlab.classroom.answers.accuracy import USUAL_FIGURES, last_nonzero_place, place_of_figure
from gearlab.classroom.answers.answer_format import AnswerFormat
from gearlab.classroom.answers.tokens import TokenContext
from gearlab.classroom.asks.stated import StatedAsk
from gearlab.classroom.scenario.arguments import QuestionArguments
from gearlab.common import units, words
from gearlab.common.errors import GearlabError
from gearlab.common.numbers import MAX_FLOAT_DENOMINATOR, exact, sign
from gearlab.common.units import Unit

_COUNTED = re.compile(r"\b(?:how (?:many|few)|number of) (?:more |whole |full )?([^\W\d]+)", re.I)
_DECIMALS = re.compile(r"\s*[-−+]?\d*[.,](\d+)\s*")
_LONGEST_DECIMAL = 17  # Figures. A float has no more.
_FORMULA_BAND = Fraction(1, 100)
_LEAST_PERCENTAGE = 4  # Below this, a bare 0.03 is not taken to mean 3%.


@dataclass(frozen=True)
class StatedNumber(StatedAsk):
    """A stated number. Its steps are not known, so only the teacher can name a mistake."""

    places: int | None  # The decimal places that it was written to. A fraction has none.
    unit: Unit | None
    is_count: bool
    things: tuple[str, ...]  # What the text asks how many of.
    members: tuple[str, ...]  # Those of the train in the picture.
    is_formula: bool = False

    name = "number"
    takes = ("unit", "answer")

    @classmethod
    def read(cls, arguments: QuestionArguments) -> Self:
        if arguments.text is None or arguments.answer is None:
            raise GearlabError('ask="number" needs your own text, and its answer.')
        number = exact(arguments.answer)
        unit = None
        if arguments.unit is not None:
            unit = units.read_unit(arguments.unit, "unit", units.EVERY_DIMENSION)
        return cls(
            number,
            _places_in(arguments.answer),
            unit,
            is_count=not unit and number.denominator == 1,
            things=tuple(_COUNTED.findall(arguments.text)),
            members=arguments.train.members if arguments.train else (),
        )

    def as_formula(self, gives_counts: bool) -> Self:
        """Return it as the result of a formula, which may be one that counts things."""
        return replace(self, is_formula=True, places=None, is_count=gives_counts and not self.unit)

    def arguments(self) -> dict[str, Any]:
        answer: object = str(self.number) if self.places is None else self.number
        if self.places:
            answer = f"{words.to_figures(self.number, 100):.{self.places}f}"
        is_a_counting_formula = self.is_formula and self.is_count
        unit = self.unit and self.unit.name
        return {"answer": answer, "unit": unit, "count": is_a_counting_formula or None}

    def with_value(self, value: Fraction) -> Self:
        return replace(self, number=value, is_count=self.is_count and value.denominator == 1)

    def without_its_answer(self) -> Self:
        # The nearest power of ten is enough to tell how a typed comma or point was meant.
        magnitude = place_of_figure(3 * self.number, 1) if self.number else Fraction(1)
        return replace(self, number=magnitude, places=None, stated_mistakes=())

    @property
    def answer(self) -> Fraction | float:
        is_inexact = self.is_formula and self.number.denominator > MAX_FLOAT_DENOMINATOR
        return float(self.number) if is_inexact else self.number

    @property
    def answer_format(self) -> AnswerFormat:
        if self.unit and self.unit.kind == "percentage":
            return answer_format.PERCENTAGE._replace(takes_a_share=self.number >= _LEAST_PERCENTAGE)
        if self.unit:
            return answer_format.size_format(self.unit, sign="needed")
        plain = answer_format.NUMBER._replace(is_count=self.is_count)
        if self.places or self.is_formula:
            return plain._replace(write_brief=words.decimal, write_full=words.decimal)
        return plain

    @property
    def context(self) -> TokenContext:
        return TokenContext(self.members, things=self.things)

    @property
    def direction(self) -> int:
        """−1 for a negative answer, and otherwise 0: a positive one may be a size with no direction."""
        return min(sign(self.number), 0)

    @property
    def stated_precision(self) -> Fraction | None:
        if self.places is None or not self.number:
            return None
        place = Fraction(1, 10**self.places)
        if not self.places:  # 4530 may be 4528 to three figures.
            third = place_of_figure(self.number, USUAL_FIGURES)
            place = max(place, min(last_nonzero_place(self.number), third))
        return min(place, place_of_figure(self.number, 2))  # But 6 is not 6.4 rounded.

    @property
    def band(self) -> Fraction | None:
        return _FORMULA_BAND if self.is_formula else None


def _places_in(answer: Any) -> int | None:
    """Return the decimal places of an answer as it was written, or None for a fraction."""
    number = exact(answer)
    if number.denominator == 1:
        return 0
    is_text = isinstance(answer, str | Decimal)
    typed = _DECIMALS.fullmatch(str(answer)) if is_text else None
    if typed:
        return len(typed[1])
    is_fraction = isinstance(answer, Fraction) or (is_text and re.search("[/:]", str(answer)))
    decimal = words.to_figures(number, _LONGEST_DECIMAL)
    return None if is_fraction or decimal != number else -int(decimal.as_tuple().exponent)
