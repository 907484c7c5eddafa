"""A question, and the feedback on the last answer to it."""

from typing import Any, Literal, TypedDict

from gearlab.classroom.answers.marking import UNREADABLE, Feedback
from gearlab.classroom.question import Question, ask_of, prompt_of, still_of
from gearlab.classroom.quiz.version1 import answer_box_origin
from gearlab.common import checks, words
from gearlab.common.errors import GearlabError, quoted
from gearlab.drawing.core.svg import live_svg
from gearlab.presenters.autosave import AutosavePresenter, AutosaveSnapshot, SavedWork
from gearlab.presenters.presenter import Moves

_MOST_TYPED = 1_000  # Characters. The box takes no more.

Tone = Literal["plain", "good", "fault"]


class AnswerSnapshot(TypedDict):
    kept: AutosaveSnapshot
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
        self._question, self._art = question, live_svg(ask_of(question).picture(self._viewport))
        self._begin(*answer_box_origin(question))
        self._restore("", None, 0)
        self._changed()

    def __getstate__(self) -> dict[str, Any]:
        """A copy is for a page, which anyone may open. It has nothing that was typed."""
        return vars(AnswerPresenter(self.question))

    @property
    def subject(self) -> Question:
        return self.question

    def still(self) -> str:
        return still_of(self.question)

    def moves(self) -> Moves:
        return {"type": self._type, "check": self._check}

    def _type(self, typed: object) -> None:
        self._typed = str(typed)[:_MOST_TYPED]

    def _check(self, typed: object) -> None:
        self._typed = self._answered = str(typed)
        self._feedback = self.question.check(typed)
        if self._feedback.mistake != UNREADABLE:
            self._tries += 1

    def _measure(self, width: object, height: object) -> None:
        super()._measure(width, height)
        self._art = live_svg(ask_of(self.question).picture(self._viewport))

    def _work(self) -> SavedWork | None:
        # A right answer is finished work, and must not be offered to the next pupil.
        return None if self._feedback else self._as_work(self._typed, self._answered, self._tries)

    def _read(self, record: Any) -> SavedWork | None:
        answered, tries = record["answered"], checks.whole(record["tries"], "Tries", 0, 10**6)
        return self._as_work(
            str(record["typed"]), None if answered is None else str(answered), tries
        )

    def _at_stake(self) -> None:
        """Nothing is: going back to earlier work keeps every try that was made since."""

    def _as_work(self, typed: str, answered: str | None, tries: int) -> SavedWork | None:
        said = ["An answer" if typed.strip() else "", words.counted(tries, "try", "tries")]
        return (
            SavedWork(
                {"typed": typed, "answered": answered, "tries": tries},
                ", ".join(filter(None, said)),
                lambda: self._restore(typed, answered, self._tries + tries),
            )
            if typed.strip() or tries
            else None
        )

    def _restore(self, typed: str, answered: str | None, tries: int) -> None:
        self._typed, self._answered, self._tries = typed, answered, tries
        self._feedback = None if answered is None else self.question.check(answered)

    def snapshot(self) -> AnswerSnapshot:
        prompt, said = prompt_of(self.question), self._feedback
        return {
            "kept": self._kept(),
            "text": self.question.text,
            "art": self._art,
            "choices": list(ask_of(self.question).form.choices),
            "prompt": prompt,
            "typed": self._typed,
            "answered": self._answered or "",
            "tone": tone_of(said),
            "message": prompt if said is None else said.message,
            "tries": self._tries,
        }


def tone_of(said: Feedback | None) -> Tone:
    """Return how feedback is shown. An answer that could not be read is neither right nor wrong."""
    if said is None or said.mistake == UNREADABLE:
        return "plain"
    return "good" if said else "fault"
