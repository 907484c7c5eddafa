"""The marking of a class: each pupil's answers, against the numbers that they were shown."""

import os
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from gearlab.classroom.answers.feedback import is_close_call
from gearlab.classroom.markbook.attendance import Attendance, take_attendance
from gearlab.classroom.markbook.class_list import ClassList, read_pupils
from gearlab.classroom.markbook.results import (
    ClassResults,
    MarkedAnswer,
    apply_judged_marks,
    leave_unmarked,
    mark_cells,
)
from gearlab.classroom.markbook.submissions import Note, PartLabel, Submission, SubmissionBatch
from gearlab.classroom.pupil_names import name_key
from gearlab.classroom.question import spec_of
from gearlab.classroom.question_spec import QuestionSpec
from gearlab.classroom.quiz import record
from gearlab.classroom.quiz.collecting import collect_answers
from gearlab.classroom.quiz.paper import (
    Paper,
    by_question,
    labels_of,
    max_marks_of,
    own_questions,
    varies,
)
from gearlab.classroom.quiz.printed_sheets import TEACHER
from gearlab.classroom.quiz.record import SheetRecord, VariantFinder, load_sheet_record
from gearlab.common import storage, words
from gearlab.common.errors import GearlabError, quoted

_PupilsByQuestion = defaultdict[int, list[str]]

_NEEDS_NAMES = (
    "Each pupil's numbers come from their name, so one that is spelt another way would be marked"
    ' against the wrong ones. Give the class list too: names=["Ada", "Ben"], names="class.csv", or'
    " the folder that quiz.worksheets wrote."
)


def mark_class(paper: Paper, path: storage.FilePath, names: Any, judged: Any) -> ClassResults:
    """Read and mark a class's answers."""
    sources = [Path(storage.read_path(path))]
    if isinstance(names, str | os.PathLike):
        sources.append(Path(storage.read_path(names)))
    class_list, printed = _read_class(names, paper)
    try:
        attendance = take_attendance(_read_answers(sources[0], paper, class_list), class_list)
    except OSError as fault:
        raise GearlabError(f"Could not mark {path}: {fault.strerror}.") from fault
    except GearlabError as fault:
        raise GearlabError(f"Could not mark {path}. {fault}") from None
    marker = _Marker(paper, printed)
    pupils = marker.results(attendance)
    apply_judged_marks(pupils, labels_of(paper), {} if judged is None else judged)
    notes = [*attendance.notes, *marker.notes(pupils)]
    return ClassResults(
        paper.title,
        labels_of(paper),
        max_marks_of(paper),
        pupils,
        attendance.unknown,
        attendance.absent,
        notes,
        sources,
    )


def _read_class(names: Any, paper: Paper) -> tuple[ClassList | None, SheetRecord]:
    """Return the class list, and what its sheets showed if `names` is their folder."""
    if names is None:
        return None, {}
    path = Path(storage.read_path(names)) if isinstance(names, str | os.PathLike) else None
    if path and os.path.isdir(path):
        # The folder may be the whole set's, or either of the two inside it.
        places = (folder / TEACHER / record.FILE_NAME for folder in (path, path.resolve().parent))
        records = [place for place in places if os.path.isfile(place)]
        if not records:
            raise GearlabError(
                f"{names} has no {TEACHER}/{record.FILE_NAME}, which quiz.worksheets writes. Give"
                " that folder, or the class list."
            )
        path = records[0]
    if path and path.name == record.FILE_NAME:
        printed = load_sheet_record(path, paper)
        return ClassList(list(printed)), printed
    return ClassList([pupil.label for pupil in read_pupils(names)]), {}


def _read_answers(path: Path, paper: Paper, class_list: ClassList | None) -> SubmissionBatch:
    batch = collect_answers(path, paper)
    if not (batch.entries or batch.notes):
        raise GearlabError("There are no answers in it.")
    is_a_sheet = not all(entry.is_handed_in for entry in batch.entries)
    if is_a_sheet and varies(paper) and not class_list:
        raise GearlabError(_NEEDS_NAMES)
    return batch


class _Marker:
    """A marker of each pupil's answers, which collects the notes that those marks need."""

    def __init__(self, paper: Paper, printed: SheetRecord) -> None:
        self._paper = paper
        self._printed = printed
        self._finder = VariantFinder(paper)
        # Each of these has some pupils' names, by a question's index.
        self._shown_other_numbers: _PupilsByQuestion = defaultdict(list)
        self._shown_unknown_numbers: _PupilsByQuestion = defaultdict(list)
        self._shown_doubtful_text: _PupilsByQuestion = defaultdict(list)
        self._wrong_with_no_record: _PupilsByQuestion = defaultdict(list)
        self._spelling_notes: list[Note] = []

    def results(self, attendance: Attendance) -> dict[str, list[MarkedAnswer]]:
        """Return each pupil's result for each part of each question."""
        return {label: self._mark(label, entry) for label, entry in attendance.present.items()}

    def _mark(self, label: str, entry: Submission) -> list[MarkedAnswer]:
        name = entry.names[0] if entry.is_handed_in else label
        shown = entry.numbers if entry.is_handed_in else self._printed.get(label)
        results = []
        answers = by_question(self._paper, entry.answers)
        for index, drawn in enumerate(self._paper.questions(name)):
            question = self._finder.question(index, drawn, shown[index]) if shown else drawn
            if question is None:
                self._shown_unknown_numbers[index].append(label)
                results += leave_unmarked(drawn, answers[index])
                continue
            marked = mark_cells(question, answers[index])
            results += marked
            if question is not drawn:
                self._shown_other_numbers[index].append(label)
            if spec_of(question).doubt:
                self._shown_doubtful_text[index].append(label)
            if not shown and any(each.status in ("named", "wrong") for each in marked):
                self._wrong_with_no_record[index].append(label)
        if not (shown or entry.is_handed_in):
            self._check_spelling(label, entry, results)
        return results

    def _check_spelling(self, label: str, entry: Submission, results: list[MarkedAnswer]) -> None:
        """Note a pupil who seems to have had the numbers of their own spelling, and not the list's."""
        typed = entry.names[0]
        marks = sum(result.marks for result in results)
        if name_key(typed) == name_key(label) or marks == sum(each.max_marks for each in results):
            return
        answers = by_question(self._paper, entry.answers)
        other_results = map(mark_cells, self._paper.questions(typed), answers)
        other_marks = sum(each.marks for marked in other_results for each in marked)
        if other_marks > marks:
            said = (
                f"{label} has {marks}, but would have {other_marks} by the numbers of {quoted(typed)}, as"
                f" {entry.where} has it. If those were shown, spell the name so on the list."
            )
            self._spelling_notes.append(Note(said, [label]))

    def notes(self, pupils: dict[str, list[MarkedAnswer]]) -> Iterator[Note]:
        """Yield all that the teacher should check in these results."""
        yield from self._spelling_notes
        for index, spec in enumerate(own_questions(self._paper)):
            for note in self._notes_on_question(index, spec):
                yield Note(f"Question {index + 1}: {note.text}", note.pupils)
        yield from _close_calls(pupils, labels_of(self._paper))

    def _notes_on_question(self, index: int, spec: QuestionSpec | None) -> Iterator[Note]:
        names = self._shown_other_numbers[index]
        if names:
            yield Note(
                f"{_listed(names)} had other numbers than this quiz now gives that name. Those that"
                " were shown are used.",
                names,
            )
        names = self._shown_unknown_numbers[index]
        if names:
            yield Note(
                f"{_listed(names)} had numbers that are not this quiz's, so it is yours to judge.",
                names,
            )
        names = self._shown_doubtful_text[index]
        if names and spec and spec.doubt:
            yield Note(
                f"its words may have been false of the numbers that {_listed(names)} had. Check these"
                f" marks. It was saved with {spec.doubt} outside braces.",
                names,
            )
        names = self._wrong_with_no_record[index]
        if names and spec and spec.pool.rests_on_fit:
            yield Note(
                f"{_listed(names)} had it wrong, by numbers that were drawn again. They rest on which"
                " trains fit, so another release may have shown others. A saved quiz, or the sheets'"
                " folder as names=, keeps them.",
                names,
            )


def _close_calls(pupils: dict[str, list[MarkedAnswer]], labels: list[PartLabel]) -> Iterator[Note]:
    for name, results in pupils.items():
        for number, result in zip(labels, results, strict=True):
            if is_close_call(result.feedback):
                said = (
                    f"{name}, question {number}: {quoted(result.typed.text)} is close to the answer,"
                    f" {result.right_answer}, but closer to what a mistake gives. It has no marks."
                )
                yield Note(said, [name])


def _listed(names: list[str]) -> str:
    return words.listed(names, most=6)
