"""The result of each answer in a class: the plain value inside `Marks`."""

from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from typing import Literal, NamedTuple, Protocol

from gearlab.classroom.answers.feedback import UNREADABLE, Feedback
from gearlab.classroom.asks.written import Written
from gearlab.classroom.markbook.attendance import Attendance
from gearlab.classroom.markbook.decisions import Decisions, QuizName
from gearlab.classroom.markbook.submissions import Cell, Note, PartLabel, Submission
from gearlab.classroom.part import ask_of
from gearlab.classroom.question import Question, heading_of, mark_answers

AnswerStatus = Literal["right", "named", "wrong", "unread", "blank"]

_BLANK = Feedback(False, None, "No answer was given.")
_DATE = Feedback(
    False, UNREADABLE, "A spreadsheet seems to have made a date or a time of this answer."
)
_UNKNOWN = Feedback(False, UNREADABLE, "The numbers that were shown are not among this quiz's.")


class MarkedAnswer(NamedTuple):
    """One marked answer. It leaves out its question, since a thousand trains would slow what follows."""

    heading: str
    right_answer: str  # As the key has it.
    max_marks: int
    typed: Cell
    feedback: Feedback
    is_written: bool = False
    key: str | None = None  # Pupils who typed the same against the same key can be judged together.
    unjudged: "MarkedAnswer | None" = None  # As it was before the teacher's mark, if it has one.

    @property
    def marks(self) -> float:
        return self.feedback.marks

    @property
    def status(self) -> AnswerStatus:
        """The category of the answer. A "named" one is wrong by a known mistake."""
        if self.feedback.correct:
            return "right"
        if self.feedback.mistake == UNREADABLE:
            return "unread"
        if self.feedback.mistake:
            return "named"
        return "wrong" if self.typed.text else "blank"


class Place(NamedTuple):
    """Where an answer belongs: the index of its question, and that of its part."""

    question: int
    part: int


class ClassResults(NamedTuple):
    """Every pupil's results, and all that the teacher should check."""

    quiz: QuizName
    labels: list[PartLabel]  # Of each part of each question, in order.
    places: list[Place]
    max_marks: list[int]
    pupils: dict[str, list[MarkedAnswer]]
    attendance: Attendance
    decisions: Decisions
    notes: list[Note]
    sources: list[Path]  # The answers, and then any other file that was read.

    @property
    def absent(self) -> list[str]:
        return self.attendance.absent

    def scores(self) -> dict[str, float]:
        """Return each pupil's total."""
        return {name: total_of(row) for name, row in self.pupils.items()}

    def unread(self) -> dict[tuple[str, PartLabel], MarkedAnswer]:
        """Return each answer that is left to judge, by its pupil and its question."""
        return {
            (name, label): each
            for name, row in self.pupils.items()
            for label, each in zip(self.labels, row, strict=True)
            if each.status == "unread"
        }

    def right(self, label: PartLabel) -> int:
        """Return how many pupils had a question or a part right."""
        return len([each for each in self.column(label) if each.feedback.correct])

    def column(self, label: PartLabel) -> list[MarkedAnswer]:
        """Return every pupil's result for a question or a part."""
        index = self.labels.index(label)
        return [results[index] for results in self.pupils.values()]

    def mistakes(self, label: PartLabel) -> Counter[str]:
        """Return how often each mistake was made in a question or a part."""
        return Counter(
            str(each.feedback.mistake) for each in self.column(label) if each.status == "named"
        )


class Marker(Protocol):
    """What holds a class's answers, and can mark them again with other decisions."""

    def results(self, decisions: Decisions) -> ClassResults:
        """Return the whole class's results."""

    def answers(self, pupil: str, entry: Submission) -> list[MarkedAnswer]:
        """Return an entry's results if it is this pupil's, before any mark of the teacher's."""

    def questions(self, pupil: str, entry: Submission) -> list[Question | None]:
        """Return the questions that it answers, with None for any that is not known."""


def total_of(answers: Sequence[MarkedAnswer]) -> float:
    """Return the marks for some answers."""
    return plain_mark(sum(each.marks for each in answers))


def mark_cells(question: Question, cells: Sequence[Cell]) -> list[MarkedAnswer]:
    """Mark the answer to each part of a question."""
    verdicts = mark_answers(question, ["" if cell.is_date else cell.text for cell in cells])
    results = []
    for part, cell, feedback in zip(question.parts, cells, verdicts, strict=True):
        ask = ask_of(part)
        is_written = isinstance(ask, Written)
        if not cell.text:
            feedback = _BLANK
        elif cell.is_date and not is_written:
            feedback = _DATE
        heading = heading_of(question) or ask.heading
        right_answer = ask.model if isinstance(ask, Written) else ask.brief_answer
        key = right_answer or question.text  # With no model answer, any number may matter.
        results.append(
            MarkedAnswer(heading, right_answer, part.marks, cell, feedback, is_written, key)
        )
    return results


def leave_unmarked(like: Question, cells: Sequence[Cell]) -> list[MarkedAnswer]:
    """Leave to the teacher the answers to a question that is not known, but is `like` another."""
    return [
        each._replace(
            right_answer="not known", feedback=_UNKNOWN if each.typed.text else _BLANK, key=None
        )
        for each in mark_cells(like, cells)
    ]


def plain_mark(mark: float) -> float:
    """Return a mark as an int, unless it has a half."""
    return int(mark) if mark == int(mark) else mark
