"""The cases of an answer's marks, in which like answers are judged together."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass

from gearlab.classroom import wording
from gearlab.classroom.answers.feedback import is_close_call
from gearlab.classroom.markbook.decisions import (
    Subject,
    mark_subject,
)
from gearlab.classroom.markbook.results import (
    ClassResults,
    MarkedAnswer,
    Marker,
    plain_mark,
)
from gearlab.classroom.part import scheme_of
from gearlab.classroom.question import Question, spec_of
from gearlab.common import words
from gearlab.common.errors import quoted
from gearlab.presenters.marks_case import (
    MAX_ROW_TEXT,
    Case,
    CaseRow,
    CaseView,
    plain_option,
)

_MAX_MARKS_AS_BUTTONS = 5
_GIVES_UP = re.compile(r"\W*|idk|dunno|no idea|not sure|(?:i )?(?:do not|don['’]?t) know|n/a", re.I)


@dataclass(frozen=True)
class AnswerCase(Case):
    """One answer to a part, or several that are alike and have the same key and the same decision."""

    index: int  # Of the part, among all those of the quiz.
    pupils: tuple[str, ...]

    @property
    def answer(self) -> MarkedAnswer:
        """The first pupil's."""
        return self.results.pupils[self.pupils[0]][self.index]

    @property
    def _answers(self) -> list[MarkedAnswer]:
        return [self.results.pupils[pupil][self.index] for pupil in self.pupils]

    @property
    def subjects(self) -> list[Subject]:
        label = self.results.labels[self.index]
        typed = (each.typed.text for each in self._answers)
        return [mark_subject(p, label, text) for p, text in zip(self.pupils, typed, strict=True)]

    @property
    def decision(self) -> str | None:
        return str(self.answer.marks) if self.answer.unjudged else None

    @property
    def is_open(self) -> bool:
        return not self.answer.unjudged and _needs_judging(self.answer)

    def row(self) -> CaseRow:
        answer = self.answer
        text = answer.typed.text[:MAX_ROW_TEXT] or "–"
        edited = " ✎" if answer.unjudged else ""
        return CaseRow(
            label=str(self.results.labels[self.index]),
            text=f"{len(self.pupils)} × {text}" if len(self.pupils) > 1 else text,
            result="?" if self.is_open else f"{answer.marks} of {answer.max_marks}{edited}",
            isOpen=self.is_open,
        )

    def question(self, marker: Marker) -> Question | None:
        """Return the question as the first pupil had it, if that is known."""
        first = self.pupils[0]
        questions = marker.questions(first, self.results.attendance.present[first])
        return questions[self.results.places[self.index].question]

    def view(self, marker: Marker) -> CaseView:
        answer = self.answer
        given = answer.unjudged or answer
        facts = [("Put", answer.typed.text or "Nothing")]
        text = stem = ""
        key = answer.right_answer
        if question := self.question(marker):
            part = question.parts[self.results.places[self.index].part]
            text = part.text
            stem = wording.stem_text(spec_of(question))
            key = key or scheme_of(part).hint or "There is no model answer."
        facts += [("Key", key), *self._earlier_errors()]
        if given.typed.text and not given.is_written:
            facts.append(("Marking", _verdict(given)))
        most = answer.max_marks
        marks = [str(plain_mark(half / 2)) for half in range(2 * most + 1)]
        on_buttons = marks if most <= _MAX_MARKS_AS_BUTTONS else [marks[0], marks[-1]]
        whose = words.listed(self.pupils, most=4)
        return CaseView(
            heading=f"Question {self.results.labels[self.index]}, out of {most}: {whose}",
            question=text,
            facts=facts,
            stem=stem,
            options=[plain_option(mark, _with_half_sign(mark)) for mark in on_buttons],
            others=[plain_option(mark) for mark in marks if mark not in on_buttons],
            isMark=True,
        )

    def _earlier_errors(self) -> Iterator[tuple[str, str]]:
        """Yield the pupil's wrong answers to earlier parts, which this one may follow from."""
        first = self.index - self.results.places[self.index].part
        for index in range(first, self.index) if len(self.pupils) == 1 else ():
            earlier = self.results.pupils[self.pupils[0]][index]
            if earlier.typed.text and not (earlier.feedback.correct or earlier.is_written):
                said = f"put {earlier.typed.text}, for {earlier.right_answer}"
                yield f"In {self.results.labels[index]}", said

    def said(self, decision: str) -> str:
        label = self.results.labels[self.index]
        whose = words.listed(self.pupils, most=3)
        return f"Question {label}: {decision} of {self.answer.max_marks} for {whose}."


def answer_cases(results: ClassResults) -> list[Case]:
    """Return each group of like answers that needs the teacher, decided or not."""
    cases: list[Case] = []
    for index in range(len(results.labels)):
        groups: defaultdict[tuple[str, ...], list[str]] = defaultdict(list)
        for pupil, row in results.pupils.items():
            answer = row[index].unjudged or row[index]
            if _needs_judging(answer):
                typed = _as_compared(answer)
                key = "" if _GIVES_UP.fullmatch(typed) else answer.key or pupil
                decision = str(row[index].marks) if row[index].unjudged else ""
                groups[typed, key, decision].append(pupil)
        cases += (AnswerCase(results, index, tuple(groups[like])) for like in sorted(groups))
    return cases


def cases_of_pupil(results: ClassResults, pupil: str) -> list[Case]:
    """Return a case for each of one pupil's answers."""
    return [AnswerCase(results, index, (pupil,)) for index in range(len(results.labels))]


def _needs_judging(answer: MarkedAnswer) -> bool:
    return answer.status == "unread" or is_close_call(answer.feedback)


def _as_compared(answer: MarkedAnswer) -> str:
    """Return what was typed, without what cannot change its meaning. In a unit, case can: mW, MW."""
    text = unicodedata.normalize("NFC", answer.typed.text).rstrip(". ")
    has_a_number = any(map(str.isdigit, text))
    return text if has_a_number and not answer.is_written else text.casefold()


def _verdict(given: MarkedAnswer) -> str:
    """Return what gearlab made of an answer, in words for the teacher."""
    if given.typed.is_date:
        return "A spreadsheet seems to have made a date or a time of it."
    if given.status == "unread":
        return "It could not be marked." if given.key is None else "It could not be read."
    if is_close_call(given.feedback):
        return f"It is close, but closer to a mistake: {quoted(given.feedback.mistake)}."
    return f"{given.marks} of {given.max_marks}. {given.feedback.message.removeprefix('Not yet. ')}"


def _with_half_sign(mark: str) -> str:
    return "½" if mark == "0.5" else mark.replace(".5", "½")
