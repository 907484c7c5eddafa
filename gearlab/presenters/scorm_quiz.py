"""The presenter of a quiz in a SCORM package. Until a pupil is signed in, it is an ordinary quiz."""

from typing import Any, TypedDict

from gearlab.classroom.answers.feedback import Feedback
from gearlab.classroom.asks.written import Written
from gearlab.classroom.part import ask_of
from gearlab.classroom.pupil_names import MAX_NAME_LENGTH, printable
from gearlab.classroom.quiz import suspend_data
from gearlab.classroom.quiz.paper import identity_of, labels_of, paper_for_export
from gearlab.common import words
from gearlab.presenters.autosave import digest
from gearlab.presenters.presenter import Moves
from gearlab.presenters.quiz import QuizPresenter, QuizSnapshot

_MAX_RESPONSE = 255  # Characters, as SCORM 1.2 has it.


class ScormReport(TypedDict):
    """What a page tells the school's system."""

    values: list[tuple[str, str]]  # Elements of SCORM's data model, to be set in this order.
    isUrgent: bool  # Whether the pupil is being told that it has been sent.


class ScormQuizPresenter(QuizPresenter):
    """A quiz whose pupil, stored answers and score belong to a learning management system."""

    _student = ""  # The name to show. It is empty until the page signs a pupil in.
    _has_work = False  # Until there is some, what the system holds is left as it is.
    _is_handed_in = False
    _is_heard = True  # Whether the system took the last report.

    def __getstate__(self) -> dict[str, Any]:
        """Keep the key, from which the score is worked out."""
        return vars(ScormQuizPresenter(paper_for_export(self._paper, keeps_answers=True)))

    def moves(self) -> Moves:
        """Return a pupil's moves. One who is signed in cannot become another."""
        barred = ("start", "leave", "finish") if self._student else ()
        return {name: move for name, move in super().moves().items() if name not in barred}

    def _page_moves(self) -> Moves:
        return {**super()._page_moves(), "sign_in": self._sign_in, "heard": self._set_heard}

    def _sign_in(self, student_id: object, name: object, stored: object) -> None:
        known_as = printable(str(student_id))
        self._start(known_as if len(known_as) <= MAX_NAME_LENGTH else digest(known_as))
        self._student = printable(str(name)) or known_as
        sitting = suspend_data.unpack(str(stored))
        if sitting and sitting.quiz == identity_of(self._paper):
            self._restore(self._key, sitting.answers, sitting.at)
            self._has_work = True
            self._is_handed_in = sitting.is_handed_in is True

    def _set_heard(self, is_heard: object) -> None:
        self._is_heard = bool(is_heard)

    def _type(self, index: object, typed: object) -> None:
        super()._type(index, typed)
        self._has_work = True

    def _hand_in(self) -> None:
        """Send the answers or, if any is blank or cannot be read, first wait to be asked again."""
        was_warned = self._hand_in_screen is not None
        super()._hand_in()
        if was_warned or not (self._hand_in_screen and self._hand_in_screen["warning"]):
            self._has_work = self._is_handed_in = True

    def _stored(self) -> tuple[str, list[int]]:
        quiz = identity_of(self._paper)
        sitting = suspend_data.Sitting(quiz, self._answers, self._at, self._is_handed_in)
        return suspend_data.pack(sitting)

    def _verdicts(self) -> list[Feedback | None]:
        """Return the feedback on each answer, with None for a written one."""
        verdicts = []
        for index, places in enumerate(self._places):
            verdicts += self._marked(index, tuple(self._answers[place] for place in places))
        is_written = (isinstance(ask_of(part), Written) for part in self._parts)
        return [None if skip else each for each, skip in zip(verdicts, is_written, strict=True)]

    def _score(self) -> tuple[float, int]:
        """Return the marks so far, and what they are out of. Written parts are in neither."""
        pairs = zip(self._verdicts(), self._parts, strict=True)
        scored = [(verdict.marks, part.marks) for verdict, part in pairs if verdict is not None]
        return sum(marks for marks, _ in scored), sum(most for _, most in scored)

    def report(self) -> ScormReport | None:
        """Return all that the system should hold. With no feedback, the score waits for Hand in."""
        if not (self._student and self._has_work):
            return None
        values = [("cmi.suspend_data", self._stored()[0])]
        marks, most = self._score()
        if most and (self._is_handed_in or self._paper.feedback):
            score = {"min": "0", "max": "100", "raw": f"{round(100 * marks / most, 2):g}"}
            values += ((f"cmi.core.score.{name}", value) for name, value in score.items())
        if self._is_handed_in:
            values += [*self._interactions(), ("cmi.core.lesson_status", "completed")]
        return ScormReport(values=values, isUrgent=self._hand_in_screen is not None)

    def _interactions(self) -> list[tuple[str, str]]:
        """Return each answer, for the system's own report to show the teacher."""
        values = []
        for at, (label, verdict) in enumerate(
            zip(labels_of(self._paper), self._verdicts(), strict=True)
        ):
            result = "correct" if verdict else "wrong"
            fields = {
                "id": f"Q{label}",
                "type": "fill-in",
                "student_response": printable(self._answers[at])[:_MAX_RESPONSE],
                "result": "neutral" if verdict is None else result,
            }
            values += [(f"cmi.interactions.{at}.{name}", each) for name, each in fields.items()]
        return values

    def _receipt(self) -> str:
        if not self._is_handed_in:
            return "Your answers are not handed in yet."
        if not self._is_heard:
            return "It could not be sent. Download the file, and give that to your teacher."
        marks, most = self._score()
        score = f" You have {marks} of {most}." if most and self._paper.feedback else ""
        is_partial = most < sum(part.marks for part in self._parts)
        rest = " Written answers are for your teacher to mark." if is_partial else ""
        return f"Your answers are handed in.{score}{rest} If you change one, that is sent too."

    def _warning(self) -> str:
        if not self._is_heard:
            return (
                "Your latest answers have not reached your school's system. Check your connection, and"
                " keep this page open."
            )
        labels = labels_of(self._paper)
        cut = words.listed(labels[at] for at in self._stored()[1])
        return cut and (
            f"There is more than your school's system can keep, so question {cut} will be cut short"
            " when you leave. Shorten your longest answers."
        )

    def snapshot(self) -> QuizSnapshot:
        """Return what the pupil sees."""
        shown = super().snapshot()
        if self._student:
            shown["name"] = self._student
            shown["system"] = {
                "warning": self._warning(),
                "receipt": self._receipt() if self._hand_in_screen else "",
                "isHandedIn": self._is_handed_in,
            }
        return shown
