"""The result of each answer in a class: the plain value inside `Marks`."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any, Literal, NamedTuple

from gearlab.classroom.answers.feedback import UNREADABLE, Feedback
from gearlab.classroom.asks.written import Written
from gearlab.classroom.markbook.submissions import Cell, Note, PartLabel
from gearlab.classroom.part import ask_of
from gearlab.classroom.pupil_names import name_key, read_name
from gearlab.classroom.question import Question, heading_of, mark_answers
from gearlab.common import checks, words
from gearlab.common.errors import GearlabError, quoted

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
    marks: int
    is_written: bool = False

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


class ClassResults(NamedTuple):
    """Every pupil's results, and all that the teacher should check."""

    title: str
    labels: list[PartLabel]  # Of each part of each question, in order.
    max_marks: list[int]
    pupils: dict[str, list[MarkedAnswer]]
    unknown: dict[str, str | None]  # Each name that is not on the class list, with the nearest.
    absent: list[str]
    notes: list[Note]
    sources: list[Path]  # The files that were read.

    def scores(self) -> dict[str, int]:
        """Return each pupil's total."""
        return {name: sum(each.marks for each in row) for name, row in self.pupils.items()}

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
        results.append(
            MarkedAnswer(
                heading, right_answer, part.marks, cell, feedback, feedback.marks, is_written
            )
        )
    return results


def leave_unmarked(like: Question, cells: Sequence[Cell]) -> list[MarkedAnswer]:
    """Leave to the teacher the answers to a question that is not known, but is `like` another."""
    return [
        each._replace(
            right_answer="not known", feedback=_UNKNOWN if each.typed.text else _BLANK, marks=0
        )
        for each in mark_cells(like, cells)
    ]


def apply_judged_marks(
    pupils: dict[str, list[MarkedAnswer]], labels: Sequence[PartLabel], judged: Any
) -> None:
    """Put the teacher's own marks in place of some results."""
    if not isinstance(judged, Mapping):
        raise GearlabError(
            f'judged gives marks by name and question, as in {{("Ada", 3): 1}}, not {quoted(judged)}.'
        )
    by_key = {name_key(name): results for name, results in pupils.items()}
    for key, marks in judged.items():
        name, typed_label = checks.fixed_tuple(
            key, "Each key of judged", "a name", "a question's number"
        )
        results = by_key.get(name_key(read_name(name)))
        if not results:
            raise GearlabError(f"judged names {quoted(name)}, who has not been marked.")
        index = _index_of(typed_label, labels, f"The question that is judged for {name}")
        max_marks = results[index].max_marks
        given = checks.whole_number(
            marks, f"The mark for question {labels[index]} of {name}", 0, max_marks
        )
        said = f"Judged by the teacher: {given} of {max_marks}."
        feedback = Feedback(given == max_marks, None, said, given)
        results[index] = results[index]._replace(feedback=feedback, marks=given)


def _index_of(typed: Any, labels: Sequence[PartLabel], what: str) -> int:
    """Return the place of an answer that is named as in 3, "1a" or "Q1(a)"."""
    if all(isinstance(label, int) for label in labels):
        return checks.whole_number(typed, what, 1, len(labels)) - 1
    plain = re.sub(r"^q|\.0$|[\s().]", "", str(typed).lower())
    names = list(map(str, labels))
    if plain not in names:
        choices = words.listed(map(repr, labels), "or", most=40)
        raise GearlabError(f"{what} must be {choices}, not {quoted(typed)}.")
    return names.index(plain)
