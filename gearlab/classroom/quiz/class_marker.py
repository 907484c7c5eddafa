"""The marking of a class: each pupil's answers, against the numbers that they were shown.

The answers are read and marked once. `Marks` is that with some decisions laid over it, so a click in a
`MarksWidget` marks nothing again, and undo is an earlier table of decisions.
"""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Literal, NamedTuple

from gearlab.classroom.answers.feedback import is_close_call
from gearlab.classroom.markbook.attendance import take_attendance
from gearlab.classroom.markbook.decisions import Decisions, QuizName, mark_subject
from gearlab.classroom.markbook.judged import with_decision
from gearlab.classroom.markbook.register import Register
from gearlab.classroom.markbook.results import (
    ClassResults,
    MarkedAnswer,
    Place,
    leave_unmarked,
    mark_cells,
    total_of,
)
from gearlab.classroom.markbook.submissions import Note, PartLabel, ShownNumbers, Submission
from gearlab.classroom.pupil_names import name_key
from gearlab.classroom.question import Question, spec_of
from gearlab.classroom.question_spec import QuestionSpec
from gearlab.classroom.quiz.paper import (
    Paper,
    by_question,
    identity_of,
    labels_by_question,
    labels_of,
    max_marks_of,
    own_questions,
)
from gearlab.classroom.quiz.record import SheetRecord, VariantFinder
from gearlab.common import words
from gearlab.common.errors import quoted

_Caution = Literal["other numbers", "unknown numbers", "doubtful text", "wrong with no record"]
_FEWEST_SUSPECT = (
    3  # So many pupils, and most of the class, must be wrong to cast doubt on a formula.
)


class _MarkedEntry(NamedTuple):
    """An entry's results, and what the teacher should be told of them."""

    answers: list[MarkedAnswer]
    cautions: list[tuple[int, _Caution]]  # Each with its question's index.
    notes: list[Note]


class ClassMarker:
    """A class's answers, which it marks for any decisions. It marks each entry only once."""

    def __init__(
        self, paper: Paper, register: Register, printed: SheetRecord, sources: list[Path]
    ) -> None:
        self._paper = paper
        self._register = register
        self._printed = printed
        self._sources = sources
        self._finder = VariantFinder(paper)
        self._marked: dict[tuple[str, str], _MarkedEntry] = {}

    def results(self, decisions: Decisions) -> ClassResults:
        """Return the whole class's results."""
        paper = self._paper
        labels = labels_of(paper)
        attendance = take_attendance(self._register, decisions, labels)
        marked = {name: self._entry(name, entry) for name, entry in attendance.present.items()}
        judged_pupils = {subject[1] for subject in decisions if subject[0] == "mark"}
        pupils = {name: each.answers for name, each in marked.items()}
        for name, answers in pupils.items():
            if name_key(name) in judged_pupils:
                pupils[name] = [
                    with_decision(each, decisions.get(mark_subject(name, label, each.typed.text)))
                    for label, each in zip(labels, answers, strict=True)
                ]
        places = [
            Place(question, part)
            for question, parts in enumerate(labels_by_question(paper))
            for part in range(len(parts))
        ]
        return ClassResults(
            QuizName(identity_of(paper), paper.title),
            labels,
            places,
            max_marks_of(paper),
            pupils,
            attendance,
            decisions,
            [*attendance.notes, *self._notes(marked), *_close_calls(pupils, labels)],
            self._sources,
        )

    def answers(self, pupil: str, entry: Submission) -> list[MarkedAnswer]:
        """Return an entry's results if it is this pupil's, before any mark of the teacher's."""
        return self._entry(pupil, entry).answers

    def questions(self, pupil: str, entry: Submission) -> list[Question | None]:
        """Return the questions that an entry answers, with None for any that is not known."""
        return self._finder.questions(*self._source_of_numbers(pupil, entry))

    def _source_of_numbers(self, pupil: str, entry: Submission) -> tuple[str, ShownNumbers | None]:
        """Return the name that an entry's numbers were drawn for, and any record of them."""
        if entry.is_handed_in:
            return entry.names[0], entry.numbers
        return pupil, self._printed.get(pupil)

    def _entry(self, pupil: str, entry: Submission) -> _MarkedEntry:
        if (pupil, entry.id) not in self._marked:
            self._marked[pupil, entry.id] = self._mark(pupil, entry)
        return self._marked[pupil, entry.id]

    def _mark(self, pupil: str, entry: Submission) -> _MarkedEntry:
        name, shown = self._source_of_numbers(pupil, entry)
        marked = _MarkedEntry([], [], [])
        typed = by_question(self._paper, entry.answers)
        for index, drawn in enumerate(self._paper.questions(name)):
            question = self._finder.question(index, drawn, shown[index]) if shown else drawn
            if question is None:
                marked.cautions.append((index, "unknown numbers"))
                marked.answers.extend(leave_unmarked(drawn, typed[index]))
                continue
            answers = mark_cells(question, typed[index])
            marked.answers.extend(answers)
            if question is not drawn:
                marked.cautions.append((index, "other numbers"))
            if spec_of(question).doubt:
                marked.cautions.append((index, "doubtful text"))
            if not shown and any(each.status in ("named", "wrong") for each in answers):
                marked.cautions.append((index, "wrong with no record"))
        if not (shown or entry.is_handed_in):
            marked.notes.extend(self._spelling_notes(pupil, entry, total_of(marked.answers)))
        return marked

    def _spelling_notes(self, pupil: str, entry: Submission, marks: float) -> Iterator[Note]:
        """Yield a note if a pupil seems to have had the numbers of their own spelling, not the list's."""
        typed = entry.names[0]
        if name_key(typed) in ("", name_key(pupil)) or marks == sum(max_marks_of(self._paper)):
            return
        answers = by_question(self._paper, entry.answers)
        other_marks = sum(map(total_of, map(mark_cells, self._paper.questions(typed), answers)))
        if other_marks > marks:
            said = (
                f"{pupil} has {marks}, but would have {other_marks} by the numbers of {quoted(typed)}, as"
                f" {entry.where} has it. If those were shown, spell the name so on the list."
            )
            yield Note(said, [pupil])

    def _notes(self, marked: Mapping[str, _MarkedEntry]) -> Iterator[Note]:
        concerned: defaultdict[tuple[int, _Caution], list[str]] = defaultdict(list)
        for name, entry in marked.items():
            yield from entry.notes
            for caution in entry.cautions:
                concerned[caution].append(name)
        specs = own_questions(self._paper)
        for (index, kind), names in sorted(concerned.items()):
            is_most = len(names) >= max(_FEWEST_SUSPECT, len(marked) / 2)
            if said := _caution_text(kind, words.listed(names, most=6), specs[index], is_most):
                yield Note(f"Question {index + 1}: {said}", names)


def _caution_text(kind: _Caution, names: str, spec: QuestionSpec | None, is_most: bool) -> str:
    if kind == "other numbers":
        return (
            f"{names} had other numbers than this quiz now gives that name. Those that were shown are"
            " used."
        )
    if kind == "unknown numbers":
        return f"{names} had numbers that are not this quiz's, so it is yours to judge."
    if kind == "doubtful text" and spec:
        return (
            f"its words may have been false of the numbers that {names} had. Check these marks. It was"
            f" saved with {spec.doubt} outside braces."
        )
    drawn_again = f"{names} had it wrong, by numbers that were drawn again."
    if spec and spec.pool.rests_on_fit:
        return (
            f"{drawn_again} They rest on which trains fit, so another release may have shown others. A"
            " saved quiz, or the sheets' folder as names=, keeps them."
        )
    if spec and spec.vary and spec.computed and is_most:
        return (
            f"{drawn_again} If you have corrected one of its functions, those may not be the numbers"
            " that were shown. Give the sheets' folder as names=."
        )
    return ""


def _close_calls(pupils: dict[str, list[MarkedAnswer]], labels: list[PartLabel]) -> Iterator[Note]:
    for name, results in pupils.items():
        for number, result in zip(labels, results, strict=True):
            if is_close_call(result.feedback):
                said = (
                    f"{name}, question {number}: {quoted(result.typed.text)} is close to the answer,"
                    f" {result.right_answer}, but closer to what a mistake gives. It has no marks."
                )
                yield Note(said, [name], is_a_case=True)
