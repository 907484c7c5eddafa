"""Any other number, which the teacher states: a board's par, say, or a count of teeth that pass."""

import re
from dataclasses import dataclass, replace
from decimal import Decimal
from fractions import Fraction
from typing import Any, Self, get_args

from gearlab.classroom.answers import answer_format
from gearlab.classroom.answers.accuracy import USUAL_FIGURES, last_nonzero_place, place_of_figure
from gearlab.classroom.answers.answer_format import AnswerFormat
from gearlab.classroom.answers.tokens import TokenContext
from gearlab.classroom.asks.ask import Ask, QuestionArguments
from gearlab.classroom.scenario.arguments import read_train
from gearlab.classroom.scenario.scenario import Scenario
from gearlab.common import units, words
from gearlab.common.errors import GearlabError
from gearlab.common.numbers import exact, sign
from gearlab.common.units import Unit
from gearlab.drawing.choose_view import train_picture
from gearlab.drawing.core.scene import Scene
from gearlab.drawing.core.viewport import Viewport
from gearlab.drawing.train_view import TrainView
from gearlab.model.builders import simple_train
from gearlab.puzzles.ratchet.game import Ratchet
from gearlab.puzzles.ratchet.picture import rail_scene

_UNUSED = ("of", "given", "loads", "efficiency", "convention")
_COUNTED = re.compile(r"\b(?:how (?:many|few)|number of) (?:more |whole |full )?([^\W\d]+)", re.I)
_DECIMALS = re.compile(r"\s*[-−+]?\d*[.,](\d+)\s*")
_LONGEST_DECIMAL = 17  # Figures. A float has no more.


@dataclass(frozen=True)
class StatedNumber(Ask):
    """A stated answer. The train is only the picture, so no mistake can be named."""

    number: Fraction
    places: int | None  # The decimal places that it was written to. A fraction has none.
    unit: Unit | None
    is_count: bool
    things: tuple[str, ...]  # What the text asks how many of.
    board: str | None  # The code of a Ratchet board, which is then pictured in place of the train.

    name = "number"

    @classmethod
    def read(cls, arguments: QuestionArguments) -> Self:
        unused = [name for name in _UNUSED if getattr(arguments, name) is not None]
        if arguments.varies:
            unused.append("vary")
        if unused:
            names = words.listed(unused)
            raise GearlabError(f'With ask="number", nothing is worked out. Leave out {names}.')
        if arguments.text is None or arguments.answer is None:
            raise GearlabError('ask="number" needs your own text, and its answer.')
        subject = arguments.train
        board = None
        if isinstance(subject, Ratchet):
            board = subject.code
            # Its train is its row of gears, with every clutch engaged.
            subject = simple_train([subject.teeth] * len(subject.values))
        scenario = Scenario(read_train(subject))
        number = exact(arguments.answer)
        unit = None
        if arguments.unit is not None:
            unit = units.read_unit(arguments.unit, "unit", get_args(units.Dimension))
        return cls(
            scenario,
            number,
            _places_in(arguments.answer),
            unit,
            is_count=not unit and number.denominator == 1,
            things=tuple(_COUNTED.findall(arguments.text)),
            board=board,
        )

    def arguments(self) -> dict[str, Any]:
        answer: object = str(self.number) if self.places is None else self.number
        if self.places:
            answer = f"{words.to_figures(self.number, 100):.{self.places}f}"
        pictured = Ratchet.from_code(self.board) if self.board else self.scenario.train
        return {"train": pictured, "answer": answer, "unit": self.unit and self.unit.name}

    def check(self) -> None:
        """Refuse nothing, since any number will do."""

    def without_its_answer(self) -> Self:
        # The nearest power of ten is enough to tell how a typed comma or point was meant.
        magnitude = place_of_figure(3 * self.number, 1) if self.number else Fraction(1)
        return replace(self, number=magnitude, places=None)

    @property
    def value(self) -> Fraction:
        return self.number

    @property
    def answer_format(self) -> AnswerFormat:
        if self.unit:
            return answer_format.size_format(self.unit, sign="needed")
        plain = answer_format.NUMBER._replace(is_count=self.is_count)
        if self.places:
            return plain._replace(write_brief=words.decimal, write_full=words.decimal)
        return plain

    @property
    def context(self) -> TokenContext:
        return TokenContext(self.scenario.train.members, things=self.things)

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
    def heading(self) -> str:
        return "Problem"

    def text(self, own: str | None) -> str:
        assert own
        return own

    @property
    def confirmation(self) -> str:
        return f"It is {self.answer_format.write_full(self.number)}."

    @property
    def sign_advice(self) -> str:
        return "The size is right, but check the sign."

    @property
    def advice(self) -> str:
        return "Check your working."

    def picture(self, viewport: Viewport) -> Scene:
        if self.board:
            return rail_scene(Ratchet.from_code(self.board), viewport)
        return train_picture(TrainView.of(self.scenario.train), viewport=viewport)[0]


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
