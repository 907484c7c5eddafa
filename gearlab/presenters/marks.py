"""The presenter of a MarksWidget, in which a teacher decides one case at a time.

Decisions are kept in a file and not in the browser, since Run All saves the markbook before a page could
send anything back.
"""

from collections import deque
from typing import NamedTuple, TypedDict

from gearlab.classroom.markbook.decisions import DecisionLog, Decisions
from gearlab.classroom.markbook.marks import Marks, marker_of, results_of, with_decisions
from gearlab.classroom.markbook.results import ClassResults, plain_mark
from gearlab.classroom.picture import has_a_drawing, question_scene
from gearlab.classroom.question import spec_of
from gearlab.common import checks, words
from gearlab.common.errors import GearlabError, quoted
from gearlab.drawing.core.caption import with_caption
from gearlab.drawing.core.scene import Box, Scene
from gearlab.drawing.core.svg import live_svg, still_svg
from gearlab.presenters.autosave import digest
from gearlab.presenters.marks_answers import AnswerCase, answer_cases, cases_of_pupil
from gearlab.presenters.marks_case import Case, CaseRow, CaseView
from gearlab.presenters.marks_entries import entry_cases
from gearlab.presenters.presenter import Moves, Presenter

_MAX_ROWS = 50  # In the list at one time.
_MAX_NOTES = 60
_MAX_UNDO = 500
_ALL_DONE = "Nothing is left to decide."


class CaseSnapshot(TypedDict):
    """The case on screen."""

    id: str  # A click names this, so that it cannot fall on a case that was not yet drawn.
    view: CaseView
    chosen: str | None
    canClear: bool
    hasPicture: bool
    art: list[str]  # Only while the picture is shown.
    image: str  # The URL of the teacher's own picture, in place of `art`.


class MarksSnapshot(TypedDict):
    """What a MarksWidget shows."""

    title: str
    left: int  # Cases that wait for the teacher.
    mean: str
    pupils: list[tuple[str, str]]  # Each name, and that with the pupil's total.
    pupil: str  # The one whose paper is shown. With none, the list has all that needs the teacher.
    rows: list[CaseRow]
    firstRow: int  # The place of the first of those, among all the cases.
    count: int
    at: int
    case: CaseSnapshot | None
    showsPicture: bool
    message: str
    kept: str  # Where the decisions are.
    warning: str  # Why they are not.
    notes: list[str]
    canUndo: bool
    canRedo: bool


class _Checkpoint(NamedTuple):
    """What undo or redo goes back to."""

    decisions: Decisions
    pupil: str
    case: tuple[object, ...]
    said: str


class MarksPresenter(Presenter[MarksSnapshot]):
    """A class's marks, the cases in them, and the teacher's decisions, which a file keeps."""

    bundle = "marks"

    def __init__(self, marks: Marks) -> None:
        self._shows_picture = False
        self.marks = marks

    @property
    def marks(self) -> Marks:
        """The marks, with every decision so far."""
        return self._marks

    @marks.setter
    def marks(self, marks: Marks) -> None:
        if not isinstance(marks, Marks):
            raise GearlabError(
                f'A MarksWidget judges the result of quiz.mark("answers.csv", …), not {quoted(marks)}.'
            )
        results = results_of(marks)
        log = DecisionLog(results.quiz, results.sources[0])
        kept = log.read()
        self._log = log
        self._undo: deque[_Checkpoint] = deque(maxlen=_MAX_UNDO)
        self._redo: deque[_Checkpoint] = deque()
        self._pupil = self._warning = ""
        self._show_marks(with_decisions(marks, {**results.decisions, **kept}) if kept else marks)
        self._logged = self._results.decisions
        self._at = self._next_open(0) or 0
        self._message = "Your earlier decisions are back." if kept else ""
        self._notify()

    @property
    def subject(self) -> None:
        """Nothing, since a widget's repr is saved with its notebook and must name no pupil."""

    def still(self) -> str:
        """Return a picture with only the title, for the same reason."""
        caption = f"{self._results.quiz.title}: run this cell to judge the answers."
        return still_svg(with_caption(Scene(Box(0, 0, 360, 8), (), "Marks to judge."), caption))

    def moves(self) -> Moves:
        """Return the teacher's moves, by name."""
        return {
            "show": self._show,
            "go": self._go,
            "step": self._step,
            "decide": self._decide,
            "press": self._press,
            "clear": self._clear,
            "picture": self._toggle_picture,
            "undo": lambda: self._travel(self._undo, self._redo, "Undone"),
            "redo": lambda: self._travel(self._redo, self._undo, "Redone"),
        }

    @property
    def _results(self) -> ClassResults:
        return results_of(self._marks)

    def _show_marks(self, marks: Marks) -> None:
        self._marks = marks
        # Names come first, since they set the numbers.
        self._to_decide = entry_cases(self._results) + answer_cases(self._results)
        self._list(self._pupil if self._pupil in self._results.pupils else "")

    def _list(self, pupil: str) -> None:
        self._pupil = pupil
        self._cases = cases_of_pupil(self._results, pupil) if pupil else self._to_decide

    @property
    def _case(self) -> Case:
        if not self._cases:
            raise GearlabError(f"{_ALL_DONE} To overrule a mark, choose a pupil.")
        return self._cases[self._at]

    def _next_open(self, start: int) -> int | None:
        order = [*range(start, len(self._cases)), *range(min(start, len(self._cases)))]
        return next((index for index in order if self._cases[index].is_open), None)

    def _return_to(self, case: tuple[object, ...]) -> None:
        nearest = max(min(self._at, len(self._cases) - 1), 0)
        self._at = next((at for at, each in enumerate(self._cases) if each.id == case), nearest)

    def _show(self, pupil: object) -> None:
        if pupil != "" and pupil not in self._results.pupils:
            raise GearlabError(f"{quoted(pupil)} has not been marked.")
        self._list(str(pupil))
        self._at = self._next_open(0) or 0
        self._message = ""

    def _go(self, index: object) -> None:
        self._at = checks.index(index, "case", len(self._cases))

    def _step(self, by: object) -> None:
        at = self._at + checks.whole_number(by, "A step", -1, 1)
        if at in range(len(self._cases)):
            self._at = at

    def _toggle_picture(self) -> None:
        self._shows_picture = not self._shows_picture

    def _decide(self, case_id: object, decision: object) -> None:
        """Take a click. One that was meant for a case which has since gone does nothing."""
        if case_id != digest(self._case.id):
            return
        view = self._case.view(marker_of(self._marks))
        if decision not in [option["value"] for option in view["options"] + view["others"]]:
            raise GearlabError(f"{quoted(decision)} is not among the choices.")
        self._record(str(decision), goes_on=True)

    def _press(self, key: object) -> None:
        """Take a key: a digit, "f" for full marks, or "+" or "-" for half a mark."""
        case = self._case
        if not isinstance(case, AnswerCase):
            options = case.view(marker_of(self._marks))["options"]
            chosen = [option["value"] for option in options if option["key"] == key]
            if not chosen:
                raise GearlabError("Press the number beside one of the choices.")
            self._record(chosen[0], goes_on=True)
            return
        most, now = case.answer.max_marks, case.answer.marks
        if key in ("+", "-"):
            mark = min(now + 0.5, most) if key == "+" else max(now - 0.5, 0)
            self._record(str(plain_mark(mark)), goes_on=False)
        else:
            typed = most if key == "f" else key
            self._record(str(checks.whole_number(typed, "This mark", 0, most)), goes_on=True)

    def _clear(self) -> None:
        subjects = set(self._case.subjects)
        before = self._results.decisions
        after = {subject: each for subject, each in before.items() if subject not in subjects}
        self._change(after, "That decision is cleared.")

    def _record(self, decision: str, goes_on: bool) -> None:
        case = self._case
        after = {**self._results.decisions, **case.decisions(decision)}
        self._change(after, case.said(decision))
        following = self._next_open(self._at)
        if goes_on and not self._pupil and following is not None:
            self._at = following

    def _change(self, decisions: Decisions, said: str) -> None:
        if decisions == self._results.decisions:
            return
        case = self._case.id
        self._undo.append(_Checkpoint(self._results.decisions, self._pupil, case, said))
        self._redo.clear()
        self._adopt(decisions, case)
        self._message = said

    def _travel(self, source: deque[_Checkpoint], other: deque[_Checkpoint], verb: str) -> None:
        if not source:
            return
        step = source.pop()
        other.append(step._replace(decisions=self._results.decisions))
        self._pupil = step.pupil
        self._adopt(step.decisions, step.case)
        self._message = f"{verb}: {step.said}"

    def _adopt(self, decisions: Decisions, case: tuple[object, ...]) -> None:
        self._show_marks(with_decisions(self._marks, decisions))
        self._return_to(case)
        try:
            self._log.write(self._logged, decisions)
        except GearlabError as fault:
            self._warning = (
                f"Your decisions will be lost at a restart. {fault} To keep them, give this widget's"
                ' .marks.save a name such as "decisions.json", in another folder.'
            )
        else:
            self._logged = decisions
            self._warning = ""

    def _case_snapshot(self) -> CaseSnapshot:
        case = self._case
        marker = marker_of(self._marks)
        question = case.question(marker) if isinstance(case, AnswerCase) else None
        spec = spec_of(question) if question else None
        shown = spec if self._shows_picture else None
        is_drawn = shown and has_a_drawing(shown)
        return CaseSnapshot(
            id=digest(case.id),
            view=case.view(marker),
            chosen=case.decision,
            canClear=any(subject in self._results.decisions for subject in case.subjects),
            hasPicture=bool(spec and (spec.scenario or spec.picture)),
            art=live_svg(question_scene(shown, self._viewport)) if shown and is_drawn else [],
            image=shown.picture.url if shown and shown.picture else "",
        )

    def _notes(self) -> list[str]:
        """Return what there is to check, apart from the cases."""
        results = self._results
        notes = [note.text for note in results.notes if not note.is_a_case]
        if results.absent:
            until = ", unless a name in doubt is theirs" if results.attendance.unknown else ""
            notes.insert(0, f"No answers from {words.listed(results.absent, most=40)}{until}.")
        more = len(notes) - _MAX_NOTES
        return notes[:_MAX_NOTES] + ([f"There are {more:,} more in .notes."] if more > 0 else [])

    def _status(self, left: int) -> str:
        if left:
            return self._message or f"You have {words.counted(left, 'thing')} to decide."
        reminder = "Now save the markbook and the slips again." if self._undo else ""
        return f"{self._message} {_ALL_DONE} {reminder}".strip()

    def snapshot(self) -> MarksSnapshot:
        """Return what the teacher sees."""
        results = self._results
        scores = results.scores()
        total = sum(results.max_marks)
        left = sum(case.is_open for case in self._to_decide)
        first = self._at - self._at % _MAX_ROWS
        return MarksSnapshot(
            title=results.quiz.title,
            left=left,
            mean=f"{round(sum(scores.values()) / len(scores), 1):g} of {total}" if scores else "–",
            pupils=[(name, f"{name}: {score} of {total}") for name, score in scores.items()],
            pupil=self._pupil,
            rows=[case.row() for case in self._cases[first : first + _MAX_ROWS]],
            firstRow=first,
            count=len(self._cases),
            at=self._at,
            case=self._case_snapshot() if self._cases else None,
            showsPicture=self._shows_picture,
            message=self._status(left),
            kept=f"Each decision is kept as you make it, in {self._log.path.name}.",
            warning=self._warning,
            notes=self._notes(),
            canUndo=bool(self._undo),
            canRedo=bool(self._redo),
        )
