"""The presenter of an AnswerBox that asks one question.

Its work is kept until the answer is right. The record has what is `typed`, the last that was `answered`,
the count of `tries`, and the first two again for any later `parts`.
"""

from typing import Any, TypedDict

from gearlab.classroom.answers.feedback import UNREADABLE, Feedback
from gearlab.classroom.asks.written import Written
from gearlab.classroom.part import ask_of
from gearlab.classroom.question import Question, mark_answers, question_svg
from gearlab.classroom.quiz.version1 import answer_box_origin
from gearlab.common import checks, words
from gearlab.common.errors import GearlabError, quoted
from gearlab.presenters.autosave import AutosavePresenter, AutosaveSnapshot, SavedWork
from gearlab.presenters.presenter import Moves
from gearlab.presenters.question_view import (
    QuestionView,
    Tone,
    feedback_tone,
    question_art,
    question_view,
)

_MAX_TYPED = 1_000  # Characters. The box takes no more.
_MAX_TRIES = 10**6


class AnswerSnapshot(TypedDict):
    """What an AnswerBox shows of one question."""

    autosave: AutosaveSnapshot
    question: QuestionView
    answered: str  # What `tone` and `message` are about, in the part that is being answered.
    tone: Tone
    message: str
    tries: int


class AnswerPresenter(AutosavePresenter[AnswerSnapshot]):
    """A question, what is typed for each of its parts, and the feedback on the last answer to each."""

    bundle = "answer"
    _typed: list[str]
    _answered: list[str | None]
    _feedback: list[Feedback | None]

    def __init__(self, question: Question) -> None:
        self.question = question

    @property
    def question(self) -> Question:
        """The question that is asked. Another starts with no tries."""
        return self._question

    @question.setter
    def question(self, question: Question) -> None:
        if not isinstance(question, Question):
            raise GearlabError(
                f'AnswerBox takes a question, such as gl.exercise("simple"), not {quoted(question)}.'
                " A gl.Quiz needs a new box of its own."
            )
        self._art = question_art(question, self._viewport, is_in_a_quiz=False)
        self._question = question
        self._set_origin(*answer_box_origin(question))
        count = len(question.parts)
        self._restore([""] * count, [None] * count, 0)
        self._notify()

    def __getstate__(self) -> dict[str, Any]:
        """Leave out all that was typed, since a copy is for a page that anyone may open."""
        return vars(AnswerPresenter(self.question))

    @property
    def subject(self) -> Question:
        return self.question

    def still(self) -> str:
        return question_svg(self.question)

    def moves(self) -> Moves:
        return {"go": self._go, "type": self._type, "check": self._check}

    def _go(self, index: object) -> None:
        self._at = checks.index(index, "part", len(self._typed))

    def _type(self, typed: object, index: object = 0) -> None:
        self._typed[checks.index(index, "part", len(self._typed))] = str(typed)[:_MAX_TYPED]

    def _check(self, typed: object, index: object = 0) -> None:
        self._go(index)
        self._typed[self._at] = self._answered[self._at] = str(typed)
        self._mark()
        feedback = self._feedback[self._at]
        if feedback is not None and feedback.mistake != UNREADABLE:
            self._tries += 1

    def _mark(self) -> None:
        """Mark every part again, since one may follow from another."""
        results = mark_answers(self.question, [each or "" for each in self._answered])
        self._feedback = [
            None if answered is None else feedback
            for answered, feedback in zip(self._answered, results, strict=True)
        ]

    def _set_viewport(self, width: object, height: object) -> None:
        super()._set_viewport(width, height)
        self._art = question_art(self.question, self._viewport, is_in_a_quiz=False)

    def _current_work(self) -> SavedWork | None:
        # Right answers are finished work, and must not be offered to the next pupil.
        parts = zip(self.question.parts, self._feedback, strict=True)
        is_done = (
            each is not None if isinstance(ask_of(part), Written) else each for part, each in parts
        )
        if all(is_done):
            return None
        return self._as_work([*self._typed], [*self._answered], self._tries)

    def _work_from_record(self, record: Any) -> SavedWork | None:
        later = record["parts"] if len(self._typed) > 1 else ()
        entries = [record, *checks.ordered_items(later, "Parts", len(self._typed))]
        if len(entries) != len(self._typed):
            raise ValueError("It has too few answers.")
        answered = [None if each["answered"] is None else str(each["answered"]) for each in entries]
        tries = checks.whole_number(record["tries"], "Tries", 0, _MAX_TRIES)
        return self._as_work([str(each["typed"]) for each in entries], answered, tries)

    def _work_at_risk(self) -> None:
        """Return nothing, since going back to earlier work keeps every try made since."""

    def _as_work(
        self, typed: list[str], answered: list[str | None], tries: int
    ) -> SavedWork | None:
        count = len([each for each in typed if each.strip()])
        if not count and not tries:
            return None
        summary = words.counted(tries, "try", "tries")
        if count:
            summary = f"{'An answer' if count == 1 else f'{count} answers'}, {summary}"
        first, *later = ({"typed": a, "answered": b} for a, b in zip(typed, answered, strict=True))
        return SavedWork(
            record={**first, "tries": tries, **({"parts": later} if later else {})},
            summary=summary,
            resume=lambda: self._restore(typed, answered, self._tries + tries),
        )

    def _restore(self, typed: list[str], answered: list[str | None], tries: int) -> None:
        self._typed = [*typed]
        self._answered = [*answered]
        self._tries = tries
        self._mark()
        self._at = next((index for index, each in enumerate(self._feedback) if not each), 0)

    def _message(self) -> str:
        feedback = self._feedback[self._at]
        ask = ask_of(self.question.parts[self._at])
        if feedback is None:
            return ""
        if isinstance(ask, Written) and ask.model and self._typed[self._at].strip():
            return f"Compare yours with this: {ask.model}"
        return feedback.message

    def snapshot(self) -> AnswerSnapshot:
        tones = [
            feedback_tone(feedback if typed == answered else None)
            for typed, answered, feedback in zip(
                self._typed, self._answered, self._feedback, strict=True
            )
        ]
        view = question_view(self.question, self._at, self._art, self._typed, tones)
        return {
            "autosave": self._autosave_snapshot(),
            "question": view,
            "answered": self._answered[self._at] or "",
            "tone": feedback_tone(self._feedback[self._at]),
            "message": self._message() or view["prompt"],
            "tries": self._tries,
        }
