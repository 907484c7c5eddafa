"""An answer in words, which the teacher judges."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from fractions import Fraction
from typing import Any, Self

from gearlab.classroom.answers.accuracy import Accuracy
from gearlab.classroom.answers.answer_format import AnswerFormat
from gearlab.classroom.answers.feedback import UNREADABLE, Feedback
from gearlab.classroom.answers.grammar import is_blank
from gearlab.classroom.asks.ask import Ask
from gearlab.classroom.pupil_names import printable
from gearlab.classroom.scenario.arguments import QuestionArguments
from gearlab.common.errors import GearlabError, quoted

MAX_LENGTH = 1_000  # Of an answer or a model answer, in characters.


@dataclass(frozen=True)
class Written(Ask):
    """A written answer. It is neither right nor wrong until the teacher has judged it."""

    model: str  # The teacher's model answer, if there is one.

    name = "written"
    takes = ("answer",)

    @classmethod
    def read(cls, arguments: QuestionArguments) -> Self:
        if arguments.text is None:
            raise GearlabError('ask="written" needs your own text.')
        model = "" if arguments.answer is None else arguments.answer
        if not isinstance(model, str) or len(model) > MAX_LENGTH:
            raise GearlabError(
                f"A model answer is text of up to {MAX_LENGTH:,} characters, not {quoted(model)}."
            )
        return cls(printable(model))

    def arguments(self) -> dict[str, Any]:
        return {"answer": self.model or None}

    def read_value(self, typed: Any, what: str) -> Fraction:
        raise GearlabError("You judge a written answer yourself, so leave out mistakes=.")

    def with_words(self, fill: Callable[[str], str]) -> Self:
        return replace(self, model=fill(self.model))

    def without_its_answer(self) -> Self:
        return replace(self, model="")

    @property
    def value(self) -> Fraction:
        return Fraction(0)

    @property
    def answer(self) -> str:
        return self.model

    @property
    def answer_format(self) -> AnswerFormat:
        return AnswerFormat(
            label="a written answer",
            prompt="Answer in words, then press Enter.",
            how_to_type="Answer in words.",
            write_brief=lambda _: "In words",
            write_full=lambda _: "In words",
            is_count=True,
            max_length=MAX_LENGTH,
        )

    def mark(self, typed: object, accuracy: Accuracy, hint: str | None) -> Feedback:
        if is_blank(typed):
            return Feedback(False, UNREADABLE, "No answer was given. Answer in words.")
        return Feedback(False, UNREADABLE, "A written answer is for your teacher to mark.")

    def why_unreadable(self, typed: str) -> Feedback | None:
        return None
