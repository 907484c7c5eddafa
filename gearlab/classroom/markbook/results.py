"""The result of each answer in a class: the plain value inside `Marks`."""

from collections import Counter
from collections.abc import Mapping
from pathlib import Path
from typing import Any, Literal, NamedTuple

from gearlab.classroom.answers.feedback import UNREADABLE, Feedback
from gearlab.classroom.markbook.submissions import Cell, Note
from gearlab.classroom.pupil_names import name_key, read_name
from gearlab.classroom.question import Question, ask_of, heading_of
from gearlab.common import checks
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
    max_marks: list[int]
    pupils: dict[str, list[MarkedAnswer]]
    unknown: dict[str, str | None]  # Each name that is not on the class list, with the nearest.
    absent: list[str]
    notes: list[Note]
    sources: list[Path]  # The files that were read.

    @property
    def numbers(self) -> range:
        """The questions' numbers, from 1."""
        return range(1, len(self.max_marks) + 1)

    def scores(self) -> dict[str, int]:
        """Return each pupil's total."""
        return {name: sum(each.marks for each in row) for name, row in self.pupils.items()}

    def unread(self) -> dict[tuple[str, int], MarkedAnswer]:
        """Return each answer that is left to judge, by its pupil and its question."""
        return {
            (name, number): each
            for name, row in self.pupils.items()
            for number, each in enumerate(row, 1)
            if each.status == "unread"
        }

    def right(self, number: int) -> int:
        """Return how many pupils had a question right."""
        return len([each for each in self.column(number) if each.feedback.correct])

    def column(self, number: int) -> list[MarkedAnswer]:
        """Return every pupil's result for a question, counting from 1."""
        return [results[number - 1] for results in self.pupils.values()]

    def mistakes(self, number: int) -> Counter[str]:
        """Return how often each mistake was made in a question."""
        return Counter(
            str(each.feedback.mistake) for each in self.column(number) if each.status == "named"
        )


def mark_cell(question: Question, typed: Cell) -> MarkedAnswer:
    """Mark one answer."""
    if typed.is_date:
        feedback = _DATE
    elif typed.text:
        feedback = question.check(typed.text)
    else:
        feedback = _BLANK
    ask = ask_of(question)
    right_answer = ask.answer_format.write_brief(ask.value)
    marks = question.marks if feedback.correct else 0
    return MarkedAnswer(heading_of(question), right_answer, question.marks, typed, feedback, marks)


def leave_unmarked(like: Question, typed: Cell) -> MarkedAnswer:
    """Leave to the teacher an answer to a question that is not known, but is `like` another."""
    feedback = _UNKNOWN if typed.text else _BLANK
    return MarkedAnswer(heading_of(like), "not known", like.marks, typed, feedback, 0)


def apply_judged_marks(pupils: dict[str, list[MarkedAnswer]], judged: Any) -> None:
    """Put the teacher's own marks in place of some results."""
    if not isinstance(judged, Mapping):
        raise GearlabError(
            f'judged gives marks by name and question, as in {{("Ada", 3): 1}}, not {quoted(judged)}.'
        )
    by_key = {name_key(name): results for name, results in pupils.items()}
    for key, marks in judged.items():
        name, number = checks.fixed_tuple(
            key, "Each key of judged", "a name", "a question's number"
        )
        results = by_key.get(name_key(read_name(name)))
        if not results:
            raise GearlabError(f"judged names {quoted(name)}, who has not been marked.")
        index = (
            checks.whole_number(number, f"The question that is judged for {name}", 1, len(results))
            - 1
        )
        max_marks = results[index].max_marks
        given = checks.whole_number(
            marks, f"The mark for question {number} of {name}", 0, max_marks
        )
        said = Feedback(given == max_marks, None, f"Judged by the teacher: {given} of {max_marks}.")
        results[index] = results[index]._replace(feedback=said, marks=given)
