"""A question, and the feedback on the last answer to it."""

from typing import Literal, TypedDict

from gearlab.classroom.kinds import kind_called
from gearlab.classroom.marking import Feedback
from gearlab.classroom.question import Question, scene_of, still_of
from gearlab.common.errors import GearlabError, quoted
from gearlab.drawing.svg import live_svg
from gearlab.presenters.presenter import Moves, Presenter


class AnswerSnapshot(TypedDict):
    text: str
    art: list[str]
    width: float
    choices: list[str]
    prompt: str
    answered: str  # What `tone` and `message` are about.
    tone: Literal["plain", "good", "fault"]
    message: str
    tries: int


class AnswerPresenter(Presenter[AnswerSnapshot]):
    bundle = "answer"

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
            )
        self._question, self._scene, self._tries = question, scene_of(question), 0
        self._answered = ""
        self._feedback: Feedback | None = None
        self._changed()

    @property
    def subject(self) -> Question:
        return self.question

    def still(self) -> str:
        return still_of(self.question)

    def moves(self) -> Moves:
        return {"check": self._check}

    def _check(self, typed: object) -> None:
        self._answered, self._feedback = str(typed), self.question.check(typed)
        if self._feedback.mistake != "unreadable":
            self._tries += 1

    def snapshot(self) -> AnswerSnapshot:
        form, said = kind_called(self.question.kind).form, self._feedback
        unmarked = said is None or said.mistake == "unreadable"
        return {
            "text": self.question.text,
            "art": live_svg(self._scene),
            "width": self._scene.box.width,
            "choices": list(form.choices),
            "prompt": form.prompt,
            "answered": self._answered,
            "tone": "plain" if unmarked else "good" if said else "fault",
            "message": form.prompt if said is None else said.message,
            "tries": self._tries,
        }
