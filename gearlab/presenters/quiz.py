"""A pupil's name, their questions one at a time, and their answers to hand in."""

import math
from typing import Any, TypedDict

from gearlab.classroom.hand_in import hand_in
from gearlab.classroom.marking import Feedback
from gearlab.classroom.paper import Paper, identity_of
from gearlab.classroom.question import Question, scene_of, scheme_of
from gearlab.classroom.roster import name_key, printable, read_name
from gearlab.common import checks, words
from gearlab.common.errors import GearlabError, quoted
from gearlab.common.numbers import MAX_TEXT
from gearlab.drawing.look import short
from gearlab.drawing.parts import captioned
from gearlab.drawing.room import Room
from gearlab.drawing.scene import Box, Scene
from gearlab.drawing.svg import live_svg, still_svg
from gearlab.presenters.answer import Tone, tone_of
from gearlab.presenters.keeping import Keeper, Kept, Work
from gearlab.presenters.presenter import Moves

_MOST_NAMES = 5  # Whose answers are kept, so that a slip in a name loses nothing.
_LETTER, _LINE, _LEAST_HEIGHT = 8, 23, 170  # In pixels.

Sittings = dict[str, tuple[str, list[str]]]
"""The name and the answers, by the name's key. The latest comes last."""


class Asked(TypedDict):
    """The question on screen."""

    at: int
    heading: str
    text: str
    art: list[str]
    choices: list[str]
    unit: str
    prompt: str
    tone: Tone
    message: str  # About `answered`.
    answered: str | None


class QuizSnapshot(TypedDict):
    kept: Kept
    title: str
    name: str
    feedback: bool
    answers: list[str]
    right: list[bool]  # Those that were checked, and found right. With no feedback, none is.
    asked: Asked | None  # None while it asks for a name.
    handed: str  # What to say of the last download, while that is up to date.


class QuizPresenter(Keeper[QuizSnapshot]):
    bundle = "quiz"

    def __init__(self, question: Paper) -> None:
        self.question = question

    @property
    def question(self) -> Paper:
        """The quiz that is asked. Another starts again from the name."""
        return self._paper

    @question.setter
    def question(self, paper: Paper) -> None:
        if not isinstance(paper, Paper):
            raise GearlabError(
                f"This box asks a quiz, not {quoted(paper)}. For one question, make a new gl.AnswerBox."
            )
        self._paper, self._sittings = paper, Sittings()
        self._questions: tuple[Question, ...] = ()  # Empty while it asks for a name.
        self._name, self._at = "", 0
        self._checked: dict[int, tuple[str, Feedback]] = {}  # What was typed, and its marking.
        self._handed: tuple[object, str] = None, ""
        self._arts: dict[int, list[str]] = {}
        self._begin(identity_of(paper))
        self._changed()

    @property
    def subject(self) -> Paper:
        return self._paper

    def still(self) -> str:
        said = f"{self._paper.title}: {words.counted(len(self._paper), 'question')}. Run this cell to answer."
        return still_svg(captioned(Scene(Box(0, 0, 360, 8), (), "A quiz."), said))

    def moves(self) -> Moves:
        return {
            "start": self._start,
            "rename": self._rename,
            "go": self._go,
            "type": self._type,
            "check": self._check,
            "hand_in": self._hand_in,
        }

    def _start(self, typed: object) -> None:
        if not (name := read_name(str(typed))):
            raise GearlabError("Type your name first, as your teacher's list has it.")
        # One who types their name again, and misses the offer, must still find their answers.
        for work in [work for work in self._found if _has(work.record, name)]:
            self._found.remove(work)
            work.resume()
        self._sit(name, self._at if name_key(name) == name_key(self._name) else 0)
        self._bring_back_ticks()

    def _sit(self, name: str, at: int) -> None:
        _, answers = self._sittings.pop(name_key(name), ("", [""] * len(self._paper)))
        others = [(key, each) for key, each in self._sittings.items() if any(each[1])]
        self._sittings = dict([*others[1 - _MOST_NAMES :], (name_key(name), (name, answers))])
        self._name, self._at, self._questions = name, at, self._paper.questions(name)
        self._checked, self._arts = {}, {}

    def _rename(self) -> None:
        self._questions = ()

    def _index(self, index: object) -> int:
        if not self._questions:
            raise GearlabError("Type your name first.")
        return checks.index(index, "question", len(self._questions))

    def _go(self, index: object) -> None:
        self._at = self._index(index)

    def _type(self, index: object, typed: object) -> None:
        self._answers[self._index(index)] = str(typed)[:MAX_TEXT]

    def _check(self, index: object, typed: object) -> None:
        """Take an answer. If no feedback is due, and it can be read, go on to the next question."""
        self._type(index, typed)
        self._at = at = self._index(index)
        answer = self._answers[at]
        feedback = self._questions[at].check(answer)
        self._checked[at] = answer, feedback
        if not self._paper.feedback and (feedback.mistake != "unreadable" or not answer.strip()):
            self._at = min(at + 1, len(self._questions) - 1)

    def _hand_in(self) -> tuple[str, str]:
        self._index(0)
        file, text = hand_in(self._paper, self._name, list(map(printable, self._answers)))
        said = f"Hand in {file}, from your downloads."
        if blank := [n for n, typed in enumerate(self._answers, 1) if not typed.strip()]:
            said += f" It has no answer to question {words.listed(blank, 'or', most=20)}."
        self._handed = self._state(), said
        return file, text

    @property
    def _answers(self) -> list[str]:
        return self._sittings[name_key(self._name)][1] if self._name else []

    def _state(self) -> object:
        return self._name, [*self._answers], self._at

    def _marking(self, at: int) -> Feedback | None:
        """Return how an answer was marked, unless it has been changed since."""
        typed, feedback = self._checked.get(at, ("", None))
        return feedback if typed == self._answers[at] else None

    def _right(self) -> list[bool]:
        numbers = range(len(self._questions))
        return [self._paper.feedback and bool(self._marking(at)) for at in numbers]

    def _measure(self, width: object, height: object) -> None:
        super()._measure(width, height)
        self._arts = {}

    def _work(self) -> Work | None:
        return self._as_work(list(self._sittings.values()), self._at)

    def _read(self, record: Any) -> Work | None:
        sittings = []
        for name, answers in checks.items(record["sittings"], "The names", _MOST_NAMES):
            typed = [str(each)[:MAX_TEXT] for each in checks.items(answers, "The answers")]
            if len(typed) != len(self._paper) or not read_name(str(name)):
                return None
            sittings.append((read_name(str(name)), typed))
        return self._as_work(sittings, checks.index(record["at"], "question", len(self._paper)))

    def _at_stake(self) -> None:
        """Nothing is: earlier answers join the present ones."""

    def _as_work(self, sittings: list[tuple[str, list[str]]], at: int) -> Work | None:
        if not (kept := [(name, [*answers]) for name, answers in sittings if any(answers)]):
            return None
        name, answers = kept[-1]
        said = f"{short(name)}, {sum(map(bool, answers))} of {len(answers)} answered"
        return Work(
            {"sittings": [list(each) for each in kept], "at": at},
            said,
            lambda: self._restore(kept, at),
        )

    def _restore(self, sittings: list[tuple[str, list[str]]], at: int) -> None:
        for name, answers in sittings:
            self._sit(name, at)
            self._answers[:] = [
                now or then for now, then in zip(self._answers, answers, strict=True)
            ]
        self._bring_back_ticks()

    def _bring_back_ticks(self) -> None:
        """Mark the right answers. Any other may be half typed, so it waits to be checked."""
        if self._paper.feedback:
            for at, (question, typed) in enumerate(
                zip(self._questions, self._answers, strict=True)
            ):
                if feedback := question.check(typed):
                    self._checked[at] = typed, feedback

    def _asked(self) -> Asked:
        at, question = self._at, self._questions[self._at]
        form = scheme_of(question).form
        if at not in self._arts:
            self._arts[at] = live_svg(scene_of(question, _left_by(question.text, self._room)))
        worth = words.counted(question.marks, "mark")
        tone, message = self._said(at)
        return {
            "at": at,
            "heading": f"Question {at + 1} of {len(self._questions)} [{worth}]",
            "text": question.text,
            "art": self._arts[at],
            "choices": list(form.choices),
            "unit": question.unit or "",
            "prompt": form.prompt,
            "tone": tone,
            "message": message,
            "answered": self._answers[at] if message else None,
        }

    def _said(self, at: int) -> tuple[Tone, str]:
        said = self._marking(at)
        if said is None or not self._answers[at].strip():
            return "plain", ""
        if len(self._questions) > 1 and all(self._right()):
            return "good", f"{said.message} You have all {len(self._questions)} right."
        if self._paper.feedback or said.mistake == "unreadable":
            return tone_of(said), said.message
        return "plain", "Your answer is kept. When you have answered them all, press Download."

    def snapshot(self) -> QuizSnapshot:
        state, said = self._handed
        return {
            "kept": self._kept(),
            "title": self._paper.title,
            "name": self._name,
            "feedback": self._paper.feedback,
            "answers": [*self._answers],
            "right": self._right(),
            "asked": self._asked() if self._questions else None,
            "handed": said if state == self._state() else "",
        }


def _has(record: Any, name: str) -> bool:
    return any(name_key(each) == name_key(name) for each, _ in record["sittings"])


def _left_by(text: str, room: Room) -> Room:
    """Return the picture's room, less that of any lines of text beyond the two that the page allows for."""
    lines = sum(math.ceil((len(line) + 30) * _LETTER / room.width) for line in text.splitlines())
    height = max(room.height - _LINE * max(lines - 2, 0), min(room.height, _LEAST_HEIGHT))
    return room if room.is_narrow else Room(room.width, height)
