"""Marking a class: each pupil's answers, against the numbers that they were shown."""

import os
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from gearlab.classroom.answers.marking import is_close_call
from gearlab.classroom.markbook.attendance import Attendance, take_register
from gearlab.classroom.markbook.class_list import ClassList, read_pupils
from gearlab.classroom.markbook.results import Result, Results, judge, result_of, unmarked
from gearlab.classroom.markbook.submissions import Batch, Note, Submission
from gearlab.classroom.names import name_key
from gearlab.classroom.question import spec_of
from gearlab.classroom.quiz import record
from gearlab.classroom.quiz.collecting import collect
from gearlab.classroom.quiz.paper import Paper, own_questions, varies, worths_of
from gearlab.classroom.quiz.record import SheetRecord, VariantFinder, load_sheet_record
from gearlab.classroom.quiz.sheets import TEACHER
from gearlab.common import storage, words
from gearlab.common.errors import GearlabError, quoted

_NEEDS_NAMES = (
    "Each pupil's numbers come from their name, so one that is spelt another way would be marked"
    ' against the wrong ones. Give the class list too: names=["Ada", "Ben"], names="class.csv", or'
    " the folder that quiz.worksheets wrote."
)


def mark_class(paper: Paper, path: storage.FilePath, names: Any, judged: Any) -> Results:
    """Read and mark a class's answers."""
    sources = [Path(storage.read_path(path))]
    if isinstance(names, str | os.PathLike):
        sources.append(Path(storage.read_path(names)))
    class_list, printed = _read_class(names, paper)
    try:
        register = take_register(_read_answers(sources[0], paper, class_list), class_list)
    except OSError as fault:
        raise GearlabError(f"Could not mark {path}: {fault.strerror}.") from fault
    except GearlabError as fault:
        raise GearlabError(f"Could not mark {path}. {fault}") from None
    marker = _Marker(paper, printed)
    pupils = marker.results(register)
    judge(pupils, {} if judged is None else judged)
    notes = [*register.notes, *marker.notes(pupils)]
    return Results(
        paper.title, worths_of(paper), pupils, register.unknown, register.absent, notes, sources
    )


def _read_class(names: Any, paper: Paper) -> tuple[ClassList | None, SheetRecord]:
    """Return the class list, and what its sheets showed if `names` is their folder."""
    if names is None:
        return None, {}
    path = Path(storage.read_path(names)) if isinstance(names, str | os.PathLike) else None
    if path and os.path.isdir(path):
        # The folder may be the whole set's, or either of the two inside it.
        places = (folder / TEACHER / record.FILE_NAME for folder in (path, path.resolve().parent))
        path = next(filter(os.path.isfile, places), None)
        if not path:
            raise GearlabError(
                f"{names} has no {TEACHER}/{record.FILE_NAME}, which quiz.worksheets writes. Give"
                " that folder, or the class list."
            )
    if path and path.name == record.FILE_NAME:
        printed = load_sheet_record(path, paper)
        return ClassList(list(printed)), printed
    return ClassList([pupil.label for pupil in read_pupils(names)]), {}


def _read_answers(path: Path, paper: Paper, class_list: ClassList | None) -> Batch:
    batch = collect(path, paper)
    if not (batch.entries or batch.notes):
        raise GearlabError("There are no answers in it.")
    is_a_sheet = not all(entry.is_handed_in for entry in batch.entries)
    if is_a_sheet and varies(paper) and not class_list:
        raise GearlabError(_NEEDS_NAMES)
    return batch


class _Marker:
    """Marks each pupil, and keeps, by question, the names of those whose mark needs a word."""

    def __init__(self, paper: Paper, printed: SheetRecord) -> None:
        self._paper, self._printed, self._finder = paper, printed, VariantFinder(paper)
        self._redrawn: defaultdict[int, list[str]] = defaultdict(list)
        self._unknown: defaultdict[int, list[str]] = defaultdict(list)
        self._doubted: defaultdict[int, list[str]] = defaultdict(list)
        self._unrecorded: defaultdict[int, list[str]] = defaultdict(list)
        self._respelt: list[Note] = []

    def results(self, register: Attendance) -> dict[str, list[Result]]:
        pupils: dict[str, list[Result]] = {}
        for label, entry in register.present.items():
            name = entry.names[0] if entry.is_handed_in else label
            shown = entry.numbers if entry.is_handed_in else self._printed.get(label)
            pupils[label] = []
            for index, drawn in enumerate(self._paper.questions(name)):
                question = self._finder.question(index, drawn, shown[index]) if shown else drawn
                typed = entry.answers[index]
                result = result_of(question, typed) if question else unmarked(drawn, typed)
                pupils[label].append(result)
                if question is not drawn:
                    (self._redrawn if question else self._unknown)[index].append(label)
                if question and spec_of(question).doubt:
                    self._doubted[index].append(label)
                if not shown and result.outcome in ("named", "wrong"):
                    self._unrecorded[index].append(label)
            if not (shown or entry.is_handed_in):
                self._try_as_typed(label, entry, pupils[label])
        return pupils

    def _try_as_typed(self, label: str, entry: Submission, results: list[Result]) -> None:
        """Note a pupil who seems to have had the numbers of their own spelling, and not the list's."""
        typed, marks = entry.names[0], sum(result.marks for result in results)
        if name_key(typed) == name_key(label) or marks == sum(each.worth for each in results):
            return
        others = map(result_of, self._paper.questions(typed), entry.answers)
        if (better := sum(result.marks for result in others)) > marks:
            said = (
                f"{label} has {marks}, but would have {better} by the numbers of {quoted(typed)}, as"
                f" {entry.where} has it. If those were shown, spell the name so on the list."
            )
            self._respelt.append(Note(said, [label]))

    def notes(self, pupils: dict[str, list[Result]]) -> Iterator[Note]:
        yield from self._respelt
        for index, spec in enumerate(own_questions(self._paper)):
            yield from self._note(
                self._redrawn,
                index,
                "{} had other numbers than this quiz now gives that name. Those that were shown are used.",
            )
            yield from self._note(
                self._unknown,
                index,
                "{} had numbers that are not this quiz's, so it is yours to judge.",
            )
            if spec and spec.doubt:
                yield from self._note(
                    self._doubted,
                    index,
                    "its words may have been false of the numbers that {} had. Check these marks.",
                    f" It was saved with {spec.doubt} outside braces.",
                )
            if spec and spec.selection.rests_on_fit:
                yield from self._note(
                    self._unrecorded,
                    index,
                    "{} had it wrong, by numbers that were drawn again. They rest on which trains fit,"
                    " so another release may have shown others. A saved quiz, or the sheets' folder"
                    " as names=, keeps them.",
                )
        for name, results in pupils.items():
            for number, result in enumerate(results, 1):
                if is_close_call(result.feedback):
                    said = (
                        f"{name}, question {number}: {quoted(result.typed.text)} is close to the answer,"
                        f" {result.right_answer}, but closer to what a mistake gives. It has no marks."
                    )
                    yield Note(said, [name])

    def _note(
        self, who: dict[int, list[str]], index: int, sentence: str, more: str = ""
    ) -> Iterator[Note]:
        if names := who.get(index):
            said = sentence.format(words.listed(names, most=6))
            yield Note(f"Question {index + 1}: {said}{more}", names)
