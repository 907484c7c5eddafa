"""The numbers that a pupil was shown, which hand-ins and printed sheets keep a record of.

A record never has a hidden size, since the pupil holds it. That is found again among the variants.
"""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from gearlab.classroom import wording
from gearlab.classroom.markbook.submissions import ShownNumbers
from gearlab.classroom.pupil_names import MAX_PUPILS, read_name
from gearlab.classroom.question import Question, exercise_of, spec_of
from gearlab.classroom.question_spec import QuestionSpec
from gearlab.classroom.quiz.paper import (
    Paper,
    draw_settings_of,
    identity_of,
    own_questions,
    redraw_exercise,
)
from gearlab.classroom.quiz.pupil_numbers import quiz_question
from gearlab.classroom.scenario.amounts import Amount, number_of, unit_of
from gearlab.common import checks, storage, words
from gearlab.common.errors import GearlabError, quoted

FILE = storage.FileFormat(
    "sheet record",
    version=1,
    required=("quiz", "title", "pupils"),
    optional=(),
    max_bytes=50_000_000,
)
FILE_NAME = "record.json"
_DRAW = "draw"  # The key of the number that an exercise was made from.
_MAX_DRAW_DIGITS = 19

SheetRecord = dict[str, ShownNumbers]
"""What each pupil's sheet shows, by the name on it."""


def numbers_shown(questions: Sequence[Question]) -> ShownNumbers:
    """Return the record of one pupil's questions."""
    return [_record_of(question) for question in questions]


def read_numbers(entry: Any, paper: Paper) -> ShownNumbers:
    """Return a record as a file has it, if it has a table for each question."""
    tables = checks.ordered_items(entry, "Its numbers", len(paper))
    if len(tables) < len(paper) or not all(isinstance(table, dict) for table in tables):
        raise GearlabError("It is damaged: it does not have the numbers of each question.")
    return [{key: str(value) for key, value in table.items()} for table in tables]


def check_quiz(quiz: Any, title: Any, paper: Paper, known_as: str) -> None:
    """Refuse a file whose `quiz` is not the digest that this one is known by."""
    if quiz != known_as:
        if title == paper.title:
            raise GearlabError("It is from an earlier or later version of this quiz.")
        raise GearlabError(f"It is from another quiz, {quoted(title)}.")


def sheet_record_text(paper: Paper, record: SheetRecord) -> str:
    """Return the file that goes with a set of sheets."""
    pupils = [[name, numbers] for name, numbers in record.items()]
    return storage.as_text(
        FILE, {"quiz": identity_of(paper), "title": paper.title, "pupils": pupils}
    )


def load_sheet_record(path: Path, paper: Paper) -> SheetRecord:
    """Return the record of this quiz's sheets."""

    def make(quiz: Any, title: Any, pupils: Any) -> SheetRecord:
        check_quiz(quiz, title, paper, identity_of(paper))
        entries = checks.ordered_items(pupils, "Its pupils", MAX_PUPILS)
        pairs = (checks.fixed_tuple(entry, "Each pupil", "a name", "numbers") for entry in entries)
        return {read_name(name): read_numbers(numbers, paper) for name, numbers in pairs}

    return storage.load(make, FILE, path)


class VariantFinder:
    """An index of a quiz's variants by their numbers, for when a name no longer draws the same one."""

    def __init__(self, paper: Paper) -> None:
        self._paper = paper
        self._by_numbers: dict[int, dict[str, QuestionSpec]] = {}

    def questions(self, name: str, shown: ShownNumbers | None) -> list[Question | None]:
        """Return what a pupil was asked, with None for a question whose numbers are not this quiz's."""
        drawn = self._paper.questions(name)
        if not shown:
            return list(drawn)
        return [self.question(index, each, shown[index]) for index, each in enumerate(drawn)]

    def question(self, index: int, drawn: Question, shown: Mapping[str, str]) -> Question | None:
        """Return the question at an index that has these numbers. It is usually the one `drawn`."""
        if _record_of(drawn) == shown:
            return drawn
        if exercise_of(drawn):
            number = shown.get(_DRAW, "")
            is_a_number = number.isdecimal() and len(number) <= _MAX_DRAW_DIGITS
            other = redraw_exercise(self._paper, index, int(number)) if is_a_number else None
            return other if other and _record_of(other) == shown else None
        if index not in self._by_numbers:
            spec = own_questions(self._paper)[index]
            variants = spec.every_variant() if spec and spec.vary else ()
            self._by_numbers[index] = {
                storage.canonical_json(_numbers_as_text(each)): each for each in variants
            }
        found = self._by_numbers[index].get(storage.canonical_json(shown))
        return quiz_question(found, draw_settings_of(self._paper)) if found else None


def _record_of(question: Question) -> dict[str, str]:
    numbers = _numbers_as_text(spec_of(question))
    if exercise := exercise_of(question):
        numbers[_DRAW] = str(exercise.number)
    return numbers


def _numbers_as_text(spec: QuestionSpec) -> dict[str, str]:
    return {key: _format_for_record(amount) for key, amount in wording.shown_numbers(spec).items()}


def _format_for_record(amount: Amount) -> str:
    """Return a number as records have it. They are compared as text, so this may not change."""
    unit = unit_of(amount)
    return words.with_unit(f"{words.to_figures(number_of(amount), 9):f}", unit and unit.name)
