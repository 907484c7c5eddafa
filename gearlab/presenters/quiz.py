"""The presenter of an AnswerBox that asks a whole quiz.

Several pupils may use one box, or one browser. So a snapshot holds only the present pupil's work, and
the page stores each pupil's under a key that only their name gives. It is no `AutosavePresenter`, since
it must offer nobody's work unasked. That key is `gearlab.paper.v1.<key>`, from a hash of the quiz's
digest and the name. Stored work of version 1, whose record has `sittings` of [name, answers], is moved
to those keys when the quiz is next shown.
"""

from contextlib import suppress
from functools import lru_cache
from typing import Any, TypedDict

from gearlab.classroom.answers.feedback import UNREADABLE, Feedback
from gearlab.classroom.answers.grammar import is_blank
from gearlab.classroom.asks.written import Written
from gearlab.classroom.course import quiz_heading
from gearlab.classroom.part import Part, ask_of
from gearlab.classroom.pupil_names import name_key, read_name
from gearlab.classroom.question import Question, mark_answers
from gearlab.classroom.quiz import version1
from gearlab.classroom.quiz.hand_in import make_hand_in
from gearlab.classroom.quiz.paper import (
    Paper,
    by_question,
    former_identity_of,
    identity_of,
    labels_of,
    paper_for_export,
)
from gearlab.common import checks, words
from gearlab.common.errors import GearlabError, quoted
from gearlab.common.numbers import MAX_TEXT
from gearlab.drawing.core.caption import with_caption
from gearlab.drawing.core.scene import Box, Scene
from gearlab.drawing.core.svg import still_svg
from gearlab.presenters.autosave import DAMAGED_TEXT_ERRORS, digest
from gearlab.presenters.presenter import Moves, Presenter
from gearlab.presenters.question_view import (
    QuestionView,
    Tone,
    feedback_tone,
    question_art,
    question_view,
)

_MAX_LISTED = 20  # Question numbers in a warning.
_MAX_FOUND = 60  # As many entries as a browser kept in version 1.


class QuestionSnapshot(TypedDict):
    """The question on screen."""

    at: int  # The place of the answer that is being given, among those to every part of every question.
    heading: str
    question: QuestionView
    tone: Tone
    message: str  # About `answered`.
    answered: str | None


class HandInSnapshot(TypedDict):
    """What a pupil is about to hand in."""

    warning: str  # Of any answer that is blank, or cannot be read.
    fileName: str
    fileText: str
    toPaste: str


class SystemSnapshot(TypedDict):
    """What is said of a school's system, which has signed the pupil in and keeps their answers."""

    warning: str
    receipt: str  # On handing in.
    isHandedIn: bool


class QuizSnapshot(TypedDict):
    """What an AnswerBox shows of a quiz."""

    title: str
    feedback: bool
    formerOrigin: str  # Under which version 1 stored this quiz's work.
    name: str
    key: str  # Under which the page stores this pupil's answers.
    page: str  # The page on which the name was given. Any other must ask for it again.
    answers: list[str]  # One for each part of each question.
    places: list[list[int]]  # For each question, where its answers are among those.
    right: list[bool]  # Those that were checked, and found right. With no feedback, none is.
    asked: QuestionSnapshot | None  # None while it asks for a name.
    handIn: HandInSnapshot | None
    system: SystemSnapshot | None


class QuizPresenter(Presenter[QuizSnapshot]):
    """A pupil's name, their questions one at a time, and their answers to hand in."""

    bundle = "quiz"
    _questions: tuple[Question, ...]  # It is empty while the box asks for a name.
    _parts: list[Part]  # Of all those questions.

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
        self._places = by_question(paper, range(len(labels_of(paper))))
        self._former_origin = digest(self.bundle, former_identity_of(paper))
        self._answers_by_key: dict[str, list[str]] = {}
        self._leave()
        self._notify()

    def __getstate__(self) -> dict[str, Any]:
        """Leave out every pupil's work, since a copy is for a page that anyone may open."""
        return vars(QuizPresenter(paper_for_export(self._paper, self._paper.feedback)))

    @property
    def subject(self) -> Paper:
        """The quiz."""
        return self._paper

    def still(self) -> str:
        """Return a picture with only the title, since the questions depend on a pupil's name."""
        count = words.counted(len(self._paper), "question")
        caption = (
            f"{quiz_heading(self._paper.title)}: {count}. Its questions show when it is running."
        )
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
        self._parts = [part for question in questions for part in question.parts]
        self._marked = lru_cache(2 * len(questions))(self._mark)  # Each snapshot asks again.
        self._key = self._key_of(name)
        self._answers_by_key.setdefault(self._key, [""] * len(self._parts))
        self._recheck_answers()

    def _mark(self, index: int, answers: tuple[str, ...]) -> list[Feedback]:
        return mark_answers(self._questions[index], answers)

    def _leave(self) -> None:
        """Go back to asking for a name. The answers stay, for whoever gives that name again."""
        self._name = self._key = self._page = ""
        self._questions = ()
        self._parts = []
        self._at = 0
        self._checked: dict[int, str] = {}  # Each answer as it was when it was checked.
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
                stored = checks.ordered_items(answers, "The answers")
                if len(stored) == len(self._answers):
                    self._go(at)
                    self._answers[:] = [self._shortened(*each) for each in enumerate(stored)]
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
                papers = version1.stored_papers(
                    text, self._former_origin, len(labels_of(self._paper))
                )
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
        return checks.index(index, "question", len(self._parts))

    def _go(self, index: object) -> None:
        self._at = self._index(index)
        self._hand_in_screen = None

    def _type(self, index: object, typed: object) -> None:
        at = self._index(index)
        self._answers[at] = self._shortened(at, typed)
        self._hand_in_screen = None

    def _shortened(self, at: int, typed: object) -> str:
        return str(typed)[: ask_of(self._parts[at]).answer_format.max_length]

    def _check(self, index: object, typed: object) -> None:
        """Take an answer. If no feedback is due, and it can be read, go on to the next part."""
        self._type(index, typed)
        self._at = at = self._index(index)
        self._checked[at] = self._answers[at]
        if not self._paper.feedback and (
            self._feedback_on(at) is None or is_blank(self._answers[at])
        ):
            self._at = min(at + 1, len(self._parts) - 1)

    def _places_with(self, at: int) -> tuple[int, list[int]]:
        """Return the index of the question that an answer belongs to, and the places of all its answers."""
        return next((index, places) for index, places in enumerate(self._places) if at in places)

    def _feedback_on(self, at: int) -> Feedback | None:
        """Return what may be said of an answer. With no feedback, that is only why it cannot be read."""
        ask = ask_of(self._parts[at])
        if not self._paper.feedback or isinstance(ask, Written):
            return ask.why_unreadable(self._answers[at])
        index, places = self._places_with(at)
        answers = tuple(self._answers[place] for place in places)
        return self._marked(index, answers)[places.index(at)]

    def _hand_in(self) -> None:
        self._require_name()
        blank = []
        unreadable = []
        for at, label in enumerate(labels_of(self._paper)):
            feedback = self._feedback_on(at)
            if is_blank(self._answers[at]):
                blank.append(label)
            elif feedback is not None and feedback.mistake == UNREADABLE:
                unreadable.append(label)
                self._checked[at] = self._answers[at]  # To show why.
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
        return self._checked.get(at) == self._answers[at]

    def _tone(self, at: int) -> Tone:
        is_marked = self._paper.feedback and self._is_checked(at)
        return feedback_tone(self._feedback_on(at)) if is_marked else "plain"

    def _right_answers(self) -> list[bool]:
        return [self._tone(at) == "good" for at in range(len(self._parts))]

    def _set_viewport(self, width: object, height: object) -> None:
        super()._set_viewport(width, height)
        self._pictures = {}

    def _recheck_answers(self) -> None:
        """Mark the right answers. Any other may be half typed, so it waits to be checked."""
        for at, typed in enumerate(self._answers):
            if self._paper.feedback and self._feedback_on(at):
                self._checked[at] = typed

    def _question_snapshot(self) -> QuestionSnapshot:
        at = self._at
        index, places = self._places_with(at)
        question = self._questions[index]
        if index not in self._pictures:
            self._pictures[index] = question_art(question, self._viewport, is_in_a_quiz=True)
        answers = [self._answers[place] for place in places]
        tones = list(map(self._tone, places))
        worth = words.counted(question.marks, "mark")
        tone, message = self._tone_and_message(at)
        return {
            "at": at,
            "heading": f"Question {index + 1} of {len(self._questions)} [{worth}]",
            "question": question_view(
                question, places.index(at), self._pictures[index], answers, tones
            ),
            "tone": tone,
            "message": message,
            "answered": self._answers[at] if message else None,
        }

    def _tone_and_message(self, at: int) -> tuple[Tone, str]:
        if not self._is_checked(at) or is_blank(self._answers[at]):
            return "plain", ""
        feedback = self._feedback_on(at)
        if feedback is None:
            return "plain", "Your answer is kept. When you have answered them all, press Hand in."
        if len(self._parts) > 1 and all(self._right_answers()):
            return "good", f"{feedback.message} You have all {len(self._parts)} right."
        return feedback_tone(feedback), feedback.message

    def snapshot(self) -> QuizSnapshot:
        """Return what the present pupil sees."""
        return {
            "title": quiz_heading(self._paper.title),
            "feedback": self._paper.feedback,
            "formerOrigin": self._former_origin,
            "name": self._name,
            "key": self._key,
            "page": self._page,
            "answers": [*self._answers],
            "places": self._places,
            "right": self._right_answers(),
            "asked": self._question_snapshot() if self._questions else None,
            "handIn": self._hand_in_screen,
            "system": None,
        }
