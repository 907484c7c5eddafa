"""The presenter of an AnswerBox that asks a whole quiz.

Several pupils may use one box, or one browser. So a snapshot holds only the present pupil's work, and
the page stores each pupil's under a key that only their name gives.
"""

import math
from contextlib import suppress
from typing import Any, NamedTuple, TypedDict

from gearlab.classroom.answers.feedback import UNREADABLE, Feedback, feedback_if_unreadable
from gearlab.classroom.answers.grammar import is_blank
from gearlab.classroom.pupil_names import name_key, read_name
from gearlab.classroom.question import Question, ask_of, prompt_of
from gearlab.classroom.quiz import version1
from gearlab.classroom.quiz.hand_in import make_hand_in
from gearlab.classroom.quiz.paper import Paper, former_identity_of, identity_of, paper_for_export
from gearlab.common import checks, words
from gearlab.common.errors import GearlabError, quoted
from gearlab.common.numbers import MAX_TEXT
from gearlab.drawing.core.caption import with_caption
from gearlab.drawing.core.scene import Box, Scene
from gearlab.drawing.core.svg import live_svg, still_svg
from gearlab.drawing.core.viewport import Viewport
from gearlab.presenters.answer import Tone, feedback_tone
from gearlab.presenters.autosave import DAMAGED_TEXT_ERRORS, digest
from gearlab.presenters.presenter import Moves, Presenter

# In pixels.
_LETTER_WIDTH = 8
_LINE_HEIGHT = 23
_MIN_PICTURE_HEIGHT = 170

_HEADING_LETTERS = 30  # About the length of what stands before a question's text.
_LINES_ALLOWED_FOR = 2  # The page leaves space for this many lines of a question.
_MAX_LISTED = 20  # Question numbers in a warning.
_MAX_FOUND = 60  # As many entries as a browser kept in version 1.


class QuestionSnapshot(TypedDict):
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


class HandInSnapshot(TypedDict):
    """What a pupil is about to hand in."""

    warning: str  # Of any answer that is blank, or cannot be read.
    fileName: str
    fileText: str
    toPaste: str


class QuizSnapshot(TypedDict):
    """What an AnswerBox shows of a quiz."""

    title: str
    feedback: bool
    formerOrigin: str  # Under which version 1 stored this quiz's work.
    name: str
    key: str  # Under which the page stores this pupil's answers.
    page: str  # The page on which the name was given. Any other must ask for it again.
    answers: list[str]
    right: list[bool]  # Those that were checked, and found right. With no feedback, none is.
    asked: QuestionSnapshot | None  # None while it asks for a name.
    handIn: HandInSnapshot | None


class _CheckedAnswer(NamedTuple):
    """An answer as it was when it was checked, and the feedback on it."""

    typed: str
    feedback: Feedback | None


class QuizPresenter(Presenter[QuizSnapshot]):
    """A pupil's name, their questions one at a time, and their answers to hand in."""

    bundle = "quiz"
    _questions: tuple[Question, ...]  # It is empty while the box asks for a name.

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
        self._paper = paper
        self._former_origin = digest(self.bundle, former_identity_of(paper))
        self._answers_by_key: dict[str, list[str]] = {}
        self._leave()
        self._notify()

    def __getstate__(self) -> dict[str, Any]:
        """Leave out every pupil's work, since a copy is for a page that anyone may open."""
        return vars(QuizPresenter(paper_for_export(self._paper)))

    @property
    def subject(self) -> Paper:
        """The quiz."""
        return self._paper

    def still(self) -> str:
        """Return a picture with only the title, since the questions depend on a pupil's name."""
        count = words.counted(len(self._paper), "question")
        caption = f"{self._paper.title}: {count}. Run this cell to answer."
        return still_svg(with_caption(Scene(Box(0, 0, 360, 8), (), "A quiz."), caption))

    def moves(self) -> Moves:
        """Return a pupil's moves, by name."""
        return {
            "start": self._start,
            "leave": self._leave,
            "go": self._go,
            "type": self._type,
            "check": self._check,
            "hand_in": self._hand_in,
            "finish": self._finish,
        }

    def _page_moves(self) -> Moves:
        return {
            **super()._page_moves(),
            "restore": self._restore,
            "forget": self._forget,
            "found": self._migrate_version1,
        }

    def _start(self, typed: object, page: object = "") -> None:
        name = read_name(str(typed))
        if not name:
            raise GearlabError("Type your name first, as your teacher's list has it.")
        questions = self._paper.questions(name)
        self._leave()
        self._name = name
        self._page = str(page)
        self._questions = questions
        self._key = self._key_of(name)
        self._answers_by_key.setdefault(self._key, [""] * len(questions))
        self._recheck_answers()

    def _leave(self) -> None:
        """Go back to asking for a name. The answers stay, for whoever gives that name again."""
        self._name = self._key = self._page = ""
        self._questions = ()
        self._at = 0
        self._checked: dict[int, _CheckedAnswer] = {}
        self._hand_in_screen: HandInSnapshot | None = None
        self._pictures: dict[int, list[str]] = {}

    def _finish(self) -> str:
        """Forget the pupil's answers, and return the key that the page must forget too."""
        if not self._hand_in_screen:
            raise GearlabError("Hand your answers in first.")
        key = self._key
        del self._answers_by_key[key]
        self._leave()
        return key

    def _key_of(self, name: str) -> str:
        return digest(identity_of(self._paper), name_key(name))

    def _restore(self, key: object, answers: object, at: object) -> None:
        """Take what the page has stored for the present pupil. Another tab may have changed it."""
        if self._name and key == self._key:
            with suppress(ValueError):  # Damaged work is passed over.
                stored = [
                    str(each)[:MAX_TEXT] for each in checks.ordered_items(answers, "The answers")
                ]
                if len(stored) == len(self._answers):
                    self._go(at)
                    self._answers[:] = stored
            self._recheck_answers()

    def _forget(self, key: object) -> None:
        """Forget the answers of a pupil who has left this box, and cleared them in another tab."""
        if key != self._key:
            self._answers_by_key.pop(str(key), None)

    def _migrate_version1(self, entries: object) -> list[tuple[str, list[tuple[str, list[str]]]]]:
        """Return, for each (key, text) of version 1 that is valid, every pupil's own key and answers."""
        migrated = []
        for entry in checks.ordered_items(entries, "What was found", _MAX_FOUND):
            with suppress(*DAMAGED_TEXT_ERRORS):
                source, text = entry
                papers = version1.stored_papers(text, self._former_origin, len(self._paper))
                keyed = [(self._key_of(read_name(name)), answers) for name, answers in papers]
                migrated.append((str(source), keyed))
        for _, keyed in migrated:
            for key, answers in keyed:
                self._answers_by_key.setdefault(key, [each[:MAX_TEXT] for each in answers])
        return migrated

    def _require_name(self) -> None:
        if not self._questions:
            raise GearlabError("Type your name first.")

    def _index(self, index: object) -> int:
        self._require_name()
        return checks.index(index, "question", len(self._questions))

    def _go(self, index: object) -> None:
        self._at = self._index(index)
        self._hand_in_screen = None

    def _type(self, index: object, typed: object) -> None:
        self._answers[self._index(index)] = str(typed)[:MAX_TEXT]
        self._hand_in_screen = None

    def _check(self, index: object, typed: object) -> None:
        """Take an answer. If no feedback is due, and it can be read, go on to the next question."""
        self._type(index, typed)
        self._at = at = self._index(index)
        feedback = self._feedback_on(at)
        self._checked[at] = _CheckedAnswer(self._answers[at], feedback)
        if not self._paper.feedback and (feedback is None or is_blank(self._answers[at])):
            self._at = min(at + 1, len(self._questions) - 1)

    def _feedback_on(self, at: int) -> Feedback | None:
        """Return what may be said of an answer. With no feedback, that is only why it cannot be read."""
        question = self._questions[at]
        typed = self._answers[at]
        if self._paper.feedback:
            return question.check(typed)
        return feedback_if_unreadable(typed, ask_of(question))

    def _hand_in(self) -> None:
        self._require_name()
        blank = []
        unreadable = []
        for number, typed in enumerate(self._answers, 1):
            feedback = self._feedback_on(number - 1)
            if is_blank(typed):
                blank.append(number)
            elif feedback is not None and feedback.mistake == UNREADABLE:
                unreadable.append(number)
                self._checked[number - 1] = _CheckedAnswer(typed, feedback)  # To show why.
        warnings = []
        if blank:
            numbers = words.listed(blank, "or", _MAX_LISTED)
            warnings.append(f"There is no answer to question {numbers}.")
        if unreadable:
            numbers = words.listed(unreadable, most=_MAX_LISTED)
            warnings.append(f"Your answer to question {numbers} cannot be read.")
        file_name, file_text, to_paste = make_hand_in(self._paper, self._name, self._answers)
        self._hand_in_screen = HandInSnapshot(
            warning=" ".join(warnings), fileName=file_name, fileText=file_text, toPaste=to_paste
        )

    @property
    def _answers(self) -> list[str]:
        return self._answers_by_key[self._key] if self._name else []

    def _is_checked(self, at: int) -> bool:
        """Return whether an answer was checked, and has not been changed since."""
        return at in self._checked and self._checked[at].typed == self._answers[at]

    def _right_answers(self) -> list[bool]:
        numbers = range(len(self._questions))
        return [self._is_checked(at) and bool(self._checked[at].feedback) for at in numbers]

    def _set_viewport(self, width: object, height: object) -> None:
        super()._set_viewport(width, height)
        self._pictures = {}

    def _recheck_answers(self) -> None:
        """Mark the right answers. Any other may be half typed, so it waits to be checked."""
        for at, typed in enumerate(self._answers):
            if feedback := self._feedback_on(at):
                self._checked[at] = _CheckedAnswer(typed, feedback)

    def _question_snapshot(self) -> QuestionSnapshot:
        at = self._at
        question = self._questions[at]
        ask = ask_of(question)
        if at not in self._pictures:
            self._pictures[at] = live_svg(
                ask.picture(_viewport_below(question.text, self._viewport))
            )
        worth = words.counted(question.marks, "mark")
        tone, message = self._tone_and_message(at)
        return {
            "at": at,
            "heading": f"Question {at + 1} of {len(self._questions)} [{worth}]",
            "text": question.text,
            "art": self._pictures[at],
            "choices": list(ask.answer_format.choices),
            "unit": question.unit or "",
            "prompt": prompt_of(question),
            "tone": tone,
            "message": message,
            "answered": self._answers[at] if message else None,
        }

    def _tone_and_message(self, at: int) -> tuple[Tone, str]:
        if not self._is_checked(at) or is_blank(self._answers[at]):
            return "plain", ""
        feedback = self._checked[at].feedback
        if feedback is None:
            return "plain", "Your answer is kept. When you have answered them all, press Hand in."
        if len(self._questions) > 1 and all(self._right_answers()):
            return "good", f"{feedback.message} You have all {len(self._questions)} right."
        return feedback_tone(feedback), feedback.message

    def snapshot(self) -> QuizSnapshot:
        """Return what the present pupil sees."""
        return {
            "title": self._paper.title,
            "feedback": self._paper.feedback,
            "formerOrigin": self._former_origin,
            "name": self._name,
            "key": self._key,
            "page": self._page,
            "answers": [*self._answers],
            "right": self._right_answers(),
            "asked": self._question_snapshot() if self._questions else None,
            "handIn": self._hand_in_screen,
        }


def _viewport_below(text: str, viewport: Viewport) -> Viewport:
    """Return the picture's viewport, less the height of any lines that the page has not allowed for."""
    if viewport.is_narrow:
        return viewport
    lines = sum(
        math.ceil((len(line) + _HEADING_LETTERS) * _LETTER_WIDTH / viewport.width)
        for line in text.splitlines()
    )
    extra_lines = max(lines - _LINES_ALLOWED_FOR, 0)
    min_height = min(viewport.height, _MIN_PICTURE_HEIGHT)
    return Viewport(viewport.width, max(viewport.height - _LINE_HEIGHT * extra_lines, min_height))
