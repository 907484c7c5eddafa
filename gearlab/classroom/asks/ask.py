"""The base class of every ask: the thing that a question asks a pupil to find."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from fractions import Fraction
from typing import Any, ClassVar, NamedTuple, Self

from gearlab.classroom.answers.answer_format import AnswerFormat
from gearlab.classroom.answers.intervals import Calculation
from gearlab.classroom.answers.mistakes import WrongAnswer
from gearlab.classroom.answers.tokens import TokenContext
from gearlab.classroom.scenario.amounts import Amount
from gearlab.classroom.scenario.ratio import QuestionRatio
from gearlab.classroom.scenario.scenario import Scenario
from gearlab.classroom.scenario.working_step import WorkingStep
from gearlab.common.pi import fraction_or_float
from gearlab.drawing.core.scene import Scene
from gearlab.drawing.core.viewport import Viewport


class QuestionArguments(NamedTuple):
    """The arguments of `gl.question` that an ask reads, as they were typed."""

    train: Any
    of: Any = None
    given: Any = None
    unit: Any = None
    loads: Any = None
    efficiency: Any = None
    convention: Any = None
    answer: Any = None
    text: str | None = None
    varies: bool = False


@dataclass(frozen=True)
class Ask(ABC):
    """One thing to find, in one scenario. Marking reads it as an `AnswerKey`."""

    scenario: Scenario

    name: ClassVar[str]  # What `ask=` calls it.

    @classmethod
    @abstractmethod
    def read(cls, arguments: QuestionArguments) -> Self:
        """Return what the arguments describe, or refuse it if it has not just one answer."""

    @abstractmethod
    def arguments(self) -> dict[str, Any]:
        """Return the arguments from which `read` makes it again. Any that is left out is None."""

    @abstractmethod
    def check(self) -> None:
        """Refuse it if it has no answer, or more than one, or states its own."""

    def why_misleading(self) -> str:
        """Return any reason to refuse a new question that has an answer. A stored one still opens."""
        return ""

    def in_convention(self, convention: str) -> Self:
        """Return it with a quiz's convention, unless it has its own or has no use for one."""
        return self

    def without_its_answer(self) -> Self:
        """Return it with only what a page needs, to ask it and to tell whether an answer can be read."""
        return self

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
    @abstractmethod
    def context(self) -> TokenContext:
        """The words of this question that an answer may use."""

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
    def calculations(self) -> list[Calculation]:
        """The factors of the answer by each usual method, which a pupil may round on the way."""
        return [Calculation()]

    @property
    def wrong_answers(self) -> list[WrongAnswer]:
        """What each mistake leads to, the likeliest of each first. A wrong sign is not among them."""
        return []

    # The words.

    @property
    @abstractmethod
    def heading(self) -> str:
        """What stands above the question on a sheet."""

    @abstractmethod
    def text(self, own: str | None) -> str:
        """Return the teacher's `own` text with whatever it needs to be fair, or else write one."""

    def numbers(self) -> dict[str, Amount]:
        """Return what a text or a hint may have in braces, by key."""
        return {}

    @property
    def ratio(self) -> QuestionRatio | None:
        """The ratio that is asked for or stated, if one is."""
        return None

    @property
    @abstractmethod
    def confirmation(self) -> str:
        """The sentence that follows "Correct."."""

    @property
    @abstractmethod
    def sign_advice(self) -> str:
        """The advice for an answer of the right size and the wrong sign."""

    @property
    @abstractmethod
    def advice(self) -> str:
        """The advice for an answer that is wrong in no known way."""

    def working(self) -> list[WorkingStep]:
        """Return the steps from what is given to the answer."""
        return []

    @abstractmethod
    def picture(self, viewport: Viewport) -> Scene:
        """Return the picture, which must not give the answer away."""
