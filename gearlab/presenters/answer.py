"""The presenter of an AnswerBox that asks one question."""

from typing import Any, Literal, TypedDict

from gearlab.classroom.answers.feedback import UNREADABLE, Feedback
from gearlab.classroom.question import Question, ask_of, prompt_of, question_svg
from gearlab.classroom.quiz.version1 import answer_box_origin
from gearlab.common import checks, words
from gearlab.common.errors import GearlabError, quoted
from gearlab.drawing.core.svg import live_svg
from gearlab.presenters.autosave import AutosavePresenter, AutosaveSnapshot, SavedWork
from gearlab.presenters.presenter import Moves

_MAX_TYPED = 1_000  # Characters. The box takes no more.
_MAX_TRIES = 10**6

Tone = Literal["plain", "good", "fault"]


class AnswerSnapshot(TypedDict):
    """What an AnswerBox shows of one question."""

    autosave: AutosaveSnapshot
    text: str
    art: list[str]
    choices: list[str]
    prompt: str
    typed: str
    answered: str  # What `tone` and `message` are about.
    tone: Tone
    message: str
    tries: int


class AnswerPresenter(AutosavePresenter[AnswerSnapshot]):
    """A question, what is typed in its box, and the feedback on the last answer."""

    bundle = "answer"
    _answered: str | None
    _feedback: Feedback | None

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
        self._art = live_svg(ask_of(question).picture(self._viewport))
        self._question = question
        self._set_origin(*answer_box_origin(question))
        self._restore("", None, 0)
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
        return {"type": self._type, "check": self._check}

    def _type(self, typed: object) -> None:
        self._typed = str(typed)[:_MAX_TYPED]

    def _check(self, typed: object) -> None:
        self._typed = self._answered = str(typed)
        self._feedback = self.question.check(str(typed))
        if self._feedback.mistake != UNREADABLE:
            self._tries += 1

    def _set_viewport(self, width: object, height: object) -> None:
        super()._set_viewport(width, height)
        self._art = live_svg(ask_of(self.question).picture(self._viewport))

    def _current_work(self) -> SavedWork | None:
        # A right answer is finished work, and must not be offered to the next pupil.
        if self._feedback:
            return None
        return self._as_work(self._typed, self._answered, self._tries)

    def _work_from_record(self, record: Any) -> SavedWork | None:
        answered = None if record["answered"] is None else str(record["answered"])
        tries = checks.whole_number(record["tries"], "Tries", 0, _MAX_TRIES)
        return self._as_work(str(record["typed"]), answered, tries)

    def _work_at_risk(self) -> None:
        """Return nothing, since going back to earlier work keeps every try made since."""

    def _as_work(self, typed: str, answered: str | None, tries: int) -> SavedWork | None:
        if not typed.strip() and not tries:
            return None
        summary = words.counted(tries, "try", "tries")
        if typed.strip():
            summary = f"An answer, {summary}"
        return SavedWork(
            record={"typed": typed, "answered": answered, "tries": tries},
            summary=summary,
            resume=lambda: self._restore(typed, answered, self._tries + tries),
        )

    def _restore(self, typed: str, answered: str | None, tries: int) -> None:
        self._typed = typed
        self._answered = answered
        self._tries = tries
        self._feedback = None if answered is None else self.question.check(answered)

    def snapshot(self) -> AnswerSnapshot:
        prompt = prompt_of(self.question)
        feedback = self._feedback
        return {
            "autosave": self._autosave_snapshot(),
            "text": self.question.text,
            "art": self._art,
            "choices": list(ask_of(self.question).answer_format.choices),
            "prompt": prompt,
            "typed": self._typed,
            "answered": self._answered or "",
            "tone": feedback_tone(feedback),
            "message": prompt if feedback is None else feedback.message,
            "tries": self._tries,
        }


def feedback_tone(feedback: Feedback | None) -> Tone:
    """Return how feedback is shown. An answer that could not be read is neither right nor wrong."""
    if feedback is None or feedback.mistake == UNREADABLE:
        return "plain"
    return "good" if feedback else "fault"
