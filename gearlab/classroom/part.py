"""`Part`: one thing that a question asks, which marks its own answer."""

from __future__ import annotations

from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property

from gearlab.classroom import wording
from gearlab.classroom.answers.feedback import Feedback
from gearlab.classroom.asks.ask import Ask
from gearlab.classroom.marking import MarkScheme, mark_part
from gearlab.classroom.question_spec import LETTERS, PartSpec, QuestionSpec
from gearlab.common import words
from gearlab.common.numbers import Number


@dataclass(frozen=True, repr=False)
class Part:
    """One part of a question, from `question.parts`, with that question's numbers.

    Examples:
        >>> import gearlab as gl
        >>> part = gl.bank.get("drill").parts[0]
        >>> part.check(part.answer).correct
        True
    """

    _question: QuestionSpec
    _index: int

    @cached_property
    def text(self) -> str:
        """The words of this part, without the stem or its letter.

        Examples:
            >>> import gearlab as gl
            >>> parts = [gl.part("reduction", text="Find the ratio."), gl.part("direction")]
            >>> gl.question(gl.simple_train(20, 60), parts=parts).parts[1].text
            'Find the direction of B: clockwise or counterclockwise?'
        """
        return wording.part_text(self._question, self._spec)

    @property
    def answer(self) -> Fraction | float | int | str:
        """The right answer: a number in `unit`, a direction, a choice, or any model answer in words.

        A number is exact, unless π or a formula makes it a float. A speed has no sign.

        Examples:
            >>> import gearlab as gl
            >>> gl.question(gl.simple_train(20, 60), parts=[gl.part("reduction")]).parts[0].answer
            Fraction(3, 1)
        """
        return self._scheme.ask.answer

    @property
    def direction(self) -> str | None:
        """The direction that goes with `answer`, if the part asks for one with `direction=True`.

        Examples:
            >>> import gearlab as gl
            >>> pair = gl.simple_train(20, 60)
            >>> gl.question(pair, "speed", given={"A": "600 rpm"}, direction=True).parts[0].direction
            'counterclockwise'
        """
        ask = self._spec.ask
        return words.direction(ask.direction) if ask.needs_direction else None

    @property
    def unit(self) -> str | None:
        """The unit of `answer`, or None if it has none.

        Examples:
            >>> import gearlab as gl
            >>> gl.exercise("belt", seed=1).parts[0].unit
            'rpm'
        """
        unit = self._spec.ask.answer_format.unit
        return unit.name if unit else None

    @property
    def marks(self) -> int:
        """The marks that a right answer earns.

        Examples:
            >>> import gearlab as gl
            >>> gl.question(gl.simple_train(20, 60), "reduction", marks=2).parts[0].marks
            2
        """
        return self._spec.marks

    def check(self, answer: Number) -> Feedback:
        """Mark an answer to this part alone. For follow-through, give `question.check` every part's.

        Args:
            answer: A number, or text as a pupil types it, such as "200 rpm clockwise".

        Returns:
            The feedback, with `correct`, `marks`, `mistake` and `message`.

        Examples:
            >>> import gearlab as gl
            >>> pair = gl.simple_train(20, 60)
            >>> question = gl.question(pair, "speed", given={"A": "600 rpm"}, direction=True)
            >>> question.parts[0].check("200 clockwise").marks
            1
        """
        return mark_part(self._scheme, answer)

    def __repr__(self) -> str:
        return f"<Part ({LETTERS[self._index]}): {self._spec.ask.name}>"

    @property
    def _spec(self) -> PartSpec:
        return self._question.parts[self._index]

    @cached_property
    def _scheme(self) -> MarkScheme:
        question, spec = self._question, self._spec

        def fill(text: str) -> str:
            return wording.filled(text, question, spec)

        accuracy = spec.accuracy
        unit = spec.ask.answer_format.unit
        if spec.text:
            accuracy = accuracy.or_as_worded(fill(spec.text), unit)
        if question.stem:
            accuracy = accuracy.or_as_worded(wording.filled(question.stem, question), unit)
        hint = spec.hint and fill(spec.hint)
        return MarkScheme(spec.ask.with_words(fill), spec.marks, accuracy, hint)


def choices_of(part: Part) -> tuple[str, ...]:
    """Return what a pupil chooses from. There is nothing, if the answer is typed."""
    return part._scheme.ask.answer_format.choices


def scheme_of(part: Part) -> MarkScheme:
    """Return how a part is marked."""
    return part._scheme


def ask_of(part: Part) -> Ask:
    """Return what a part asks, with its answer, its mistakes and its working."""
    return part._scheme.ask


def letter_of(part: Part) -> str:
    """Return a part's letter, which is empty if its question was written without parts."""
    return LETTERS[part._index] if part._question.is_lettered else ""


def accuracy_instruction(part: Part) -> str:
    """Return the sentence that tells a pupil what accuracy is wanted. A count or a choice needs none."""
    return "" if ask_of(part).answer_format.is_count else part._scheme.accuracy.sentence


def prompt_of(part: Part) -> str:
    """Return what an answer box says before it has an answer."""
    return f"{ask_of(part).answer_format.prompt} {accuracy_instruction(part)}".strip()
