"""The base class of every ask: the thing that a question asks a pupil to find."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from fractions import Fraction
from typing import Any, ClassVar, Self

from gearlab.classroom.answers.accuracy import Accuracy
from gearlab.classroom.answers.answer_format import AnswerFormat
from gearlab.classroom.answers.feedback import Feedback, feedback_if_unreadable, mark_answer
from gearlab.classroom.answers.intervals import Calculation
from gearlab.classroom.answers.mistakes import WrongAnswer
from gearlab.classroom.answers.tokens import TokenContext
from gearlab.classroom.scenario.arguments import QuestionArguments
from gearlab.classroom.scenario.working_step import WorkingStep
from gearlab.common import checks
from gearlab.common.pi import fraction_or_float


@dataclass(frozen=True)
class Ask(ABC):
    """One thing to find. Marking reads it as an `AnswerKey`."""

    stated_mistakes: tuple[WrongAnswer, ...] = field(default=(), kw_only=True)
    """The teacher's own wrong answers, each with its sign."""

    name: ClassVar[str]  # What `ask=` calls it.
    takes: ClassVar[tuple[str, ...]]  # Which of of, unit, answer, direction and choices it reads.

    @classmethod
    @abstractmethod
    def read(cls, arguments: QuestionArguments) -> Self:
        """Return what the arguments describe, as yet unchecked."""

    @abstractmethod
    def arguments(self) -> dict[str, Any]:
        """Return the arguments from which `read` makes it again. Any that is left out is None."""

    def check(self) -> None:  # noqa: B027
        """Refuse it if it has no answer, or more than one, or states its own."""

    def read_value(self, typed: Any, what: str) -> Fraction:
        """Return a right or a wrong answer that the teacher states, in the form of `value`."""
        return checks.number(typed, what)

    def with_words(self, fill: Callable[[str], str]) -> Self:
        """Return it with the braces filled in whatever the teacher wrote."""
        filled = tuple(
            WrongAnswer(mistake._replace(advice=fill(mistake.advice)), size)
            for mistake, size in self.stated_mistakes
        )
        return replace(self, stated_mistakes=filled) if filled else self

    def why_misleading(self) -> str:
        """Return any reason to refuse a new question that has an answer. A stored one still opens."""
        return ""

    def without_its_answer(self) -> Self:
        """Return it with only what a page needs, to ask it and to tell whether an answer can be read."""
        return replace(self, stated_mistakes=())  # A copy has nothing cached.

    # Marking.

    def mark(self, typed: object, accuracy: Accuracy, hint: str | None) -> Feedback:
        """Return the feedback on an answer, as yet with no marks."""
        return mark_answer(typed, self, accuracy, hint)

    def why_unreadable(self, typed: str) -> Feedback | None:
        """Return why an answer may not be read, if so. This tells nothing of whether it is right."""
        return feedback_if_unreadable(typed, self)

    # The answer.

    @property
    @abstractmethod
    def value(self) -> Fraction:
        """The answer, in the unit of its format. That of a direction is +1 or −1."""

    @property
    def answer(self) -> Fraction | float | int | str:
        """The answer as users are given it."""
        return fraction_or_float(self.value)

    @property
    @abstractmethod
    def answer_format(self) -> AnswerFormat:
        """The way that the answer is asked for, read and written."""

    @property
    def context(self) -> TokenContext:
        """The words of this question that an answer may use."""
        return TokenContext(())

    @property
    def needs_direction(self) -> bool:
        """Whether a direction is asked for beside the size, for a mark of its own."""
        return False

    @property
    def direction(self) -> int:
        """The direction that goes with the answer: +1 for clockwise, or 0 if a pupil cannot know."""
        return 0

    @property
    def comparison(self) -> int:
        """+1 if the member turns faster than the driver, −1 if more slowly, and otherwise 0."""
        return 0

    @property
    def stated_precision(self) -> Fraction | None:
        """The worth of the answer's last digit, if it was stated and may have been rounded."""
        return None

    @property
    def band(self) -> Fraction | None:
        """The share by which an answer may be off, if the steps that lead to it are not known."""
        return None

    @property
    def calculations(self) -> list[Calculation]:
        """The factors of the answer by each usual method, which a pupil may round on the way."""
        return [Calculation()]

    @property
    def wrong_answers(self) -> list[WrongAnswer]:
        """What each mistake leads to, the likeliest of each first. A wrong sign is not among them."""
        sizes = (each._replace(size=abs(each.size)) for each in self.stated_mistakes)
        return [each for each in sizes if each.size not in (0, abs(self.value))]

    # The words.

    @property
    def heading(self) -> str:
        """What stands above the question on a sheet, if anything does."""
        return ""

    @property
    def brief_answer(self) -> str:
        """The answer, for the table in a key."""
        return self.answer_format.write_brief(self.value)

    @property
    def full_answer(self) -> str:
        """The answer, to stand beside its working."""
        return self.answer_format.write_full(self.value)

    @property
    def confirmation(self) -> str:
        """The sentence that follows "Correct."."""
        return f"It is {self.full_answer}."

    @property
    def sign_advice(self) -> str:
        """The advice for an answer of the right size and the wrong sign."""
        stated = (each.mistake.advice for each in self.stated_mistakes if each.size == -self.value)
        return next(stated, "The size is right, but check the sign.")

    @property
    def advice(self) -> str:
        """The advice for an answer that is wrong in no known way."""
        return "Check your working."

    def working(self) -> list[WorkingStep]:
        """Return the steps from what is given to the answer."""
        return []
