"""The cases that a MarksWidget puts to a teacher: a name in doubt, a repeat, or some like answers."""

import unicodedata
from abc import ABC, abstractmethod
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from typing import TypedDict

from gearlab.classroom import wording
from gearlab.classroom.answers.feedback import is_close_call
from gearlab.classroom.markbook.attendance import decided_pupil, decided_try
from gearlab.classroom.markbook.decisions import (
    NOBODY,
    Subject,
    mark_subject,
    name_subject,
    try_subject,
)
from gearlab.classroom.markbook.register import RegisterLine
from gearlab.classroom.markbook.results import (
    ClassResults,
    MarkedAnswer,
    Marker,
    plain_mark,
    total_of,
)
from gearlab.classroom.markbook.submissions import Submission
from gearlab.classroom.part import scheme_of
from gearlab.classroom.question import Question, spec_of
from gearlab.common import words
from gearlab.common.errors import quoted

_MAX_LIKELY = 4  # Pupils with a button. The rest are in a dropdown.
_MAX_TRIES = 6  # The same, for tries.
_MAX_MARKS_AS_BUTTONS = 5
_MAX_TRIED = 40  # Absent pupils whose numbers an entry is marked against, to find whose it is.
_MAX_SHOWN = 4  # Answers, of an entry.
_MAX_ROW_TEXT = 80  # Characters.


class CaseRow(TypedDict):
    """A case, as one line of the list."""

    label: str
    text: str
    result: str
    isOpen: bool  # Whether it waits for the teacher.


class CaseOption(TypedDict):
    """One decision that can be made."""

    value: str
    label: str
    detail: str
    key: str  # The key that makes it, if any does.


class CaseView(TypedDict):
    """A case in full."""

    heading: str
    question: str
    facts: list[tuple[str, str]]
    stem: str  # What a part's question begins with.
    options: list[CaseOption]  # As buttons.
    others: list[CaseOption]  # In a dropdown.
    isMark: bool


@dataclass(frozen=True)
class Case(ABC):
    """Something to decide."""

    results: ClassResults

    @property
    @abstractmethod
    def subjects(self) -> list[Subject]:
        """What a decision on it is filed under."""

    @property
    @abstractmethod
    def decision(self) -> str | None:
        """What the teacher has decided, if anything."""

    @property
    def id(self) -> tuple[object, ...]:
        """What it is known by, from one decision to the next."""
        return self.subjects[0]

    @property
    def is_open(self) -> bool:
        """Whether it waits for the teacher."""
        return self.decision is None

    @abstractmethod
    def row(self) -> CaseRow:
        """Return its line in the list."""

    @abstractmethod
    def view(self, marker: Marker) -> CaseView:
        """Return all that the teacher needs to decide it."""

    @abstractmethod
    def said(self, decision: str) -> str:
        """Return a decision on it, as a sentence."""


@dataclass(frozen=True)
class NameCase(Case):
    """An entry that may be one of several pupils', or nobody's."""

    line: RegisterLine

    @property
    def subjects(self) -> list[Subject]:
        return [name_subject(self.line.entry)]

    @property
    def decision(self) -> str | None:
        results = self.results
        return decided_pupil(self.line, results.attendance.register, results.decisions)

    @property
    def _name(self) -> str:
        entry = self.line.entry
        return f"{entry.names[0] or 'No name'} ({entry.where})"

    def row(self) -> CaseRow:
        result = "?" if self.decision is None else self.decision or "left out"
        return CaseRow(label="Name", text=self._name, result=result, isOpen=self.is_open)

    def view(self, marker: Marker) -> CaseView:
        entry, doubt = self.line.entry, self.line.doubt
        assert doubt
        register = self.results.attendance.register
        sure = {line.pupil for line in register.lines if not line.doubt}
        absent = [pupil for pupil in register.pupils if pupil not in sure]
        # Each pupil has other numbers, so the marks that it would get show whose it is.
        tried = dict.fromkeys([*doubt.likely, *absent[:_MAX_TRIED]])
        totals = {pupil: total_of(marker.answers(pupil, entry)) for pupil in tried}
        likeliest = sorted(tried, key=lambda pupil: (pupil not in doubt.likely, -totals[pupil]))
        details = {}
        for pupil in likeliest[:_MAX_LIKELY]:
            theirs = self.results.attendance.present.get(pupil)
            has_others = theirs is not None and theirs.id != entry.id
            worth = f"would get {totals[pupil]} of {sum(self.results.max_marks)}"
            details[pupil] = f"{worth}; has other answers" if has_others else worth
        if self.line.pupil and self.line.pupil not in register.pupils:
            details[self.line.pupil] = "a pupil who is not on the list"
        options = _numbered([(pupil, pupil, detail) for pupil, detail in details.items()])
        options.append(CaseOption(value=NOBODY, label="Nobody", detail="leave it out", key="0"))
        return CaseView(
            heading="Whose answers are these?",
            question=doubt.why,
            facts=[*entry.ids.items(), ("Answers", _some_answers(entry, self.results))],
            options=options,
            others=[_option(pupil) for pupil in register.pupils if pupil not in details],
            stem="",
            isMark=False,
        )

    def said(self, decision: str) -> str:
        return f"{self._name} is {f'marked as {decision}' if decision else 'left out'}."


@dataclass(frozen=True)
class RepeatCase(Case):
    """A pupil who answered more than once."""

    pupil: str

    @property
    def _tries(self) -> dict[str, Submission]:
        return {entry.id: entry for entry in self.results.attendance.repeats[self.pupil].tries}

    @property
    def subjects(self) -> list[Subject]:
        return [try_subject(self.pupil, list(self._tries.values()))]

    @property
    def decision(self) -> str | None:
        repeat = self.results.attendance.repeats[self.pupil]
        chosen = decided_try(self.pupil, repeat, self.results.decisions)
        return chosen.id if chosen else None

    def row(self) -> CaseRow:
        result = self._tries[self.decision].where if self.decision else "?"
        return CaseRow(label="Repeat", text=self.pupil, result=result, isOpen=self.is_open)

    def view(self, marker: Marker) -> CaseView:
        repeat = self.results.attendance.repeats[self.pupil]
        shown = repeat.tries[-_MAX_TRIES:]
        choices = []
        for entry in shown:
            answers = marker.answers(self.pupil, entry)
            detail = f"{total_of(answers)} of {sum(self.results.max_marks)}"
            if unread := sum(each.status == "unread" for each in answers):
                detail += f", with {unread} to judge"
            if entry.times and entry.times[0] == entry.times[-1]:
                detail += f"; sent {entry.times[0]:%d %b, %H:%M}{' UTC' * entry.is_handed_in}"
            choices.append((entry.id, words.capitalised(entry.where), detail))
        differences = []
        for index, label in enumerate(self.results.labels):
            typed = [entry.answers[index].text or "nothing" for entry in shown]
            if len(set(typed)) > 1:
                differences.append((str(label), " → ".join(each[:_MAX_ROW_TEXT] for each in typed)))
        more = len(differences) - _MAX_SHOWN
        differences[_MAX_SHOWN:] = [("Others that differ", str(more))] if more > 0 else []
        return CaseView(
            heading="Which try counts?",
            question=f"{self.pupil} answered more than once. Until you choose, {repeat.usual.where} counts.",
            facts=differences or [("Answers", "They are the same each time.")],
            options=_numbered(choices),
            others=[_option(each.id, each.where) for each in repeat.tries[:-_MAX_TRIES]],
            stem="",
            isMark=False,
        )

    def said(self, decision: str) -> str:
        return f"For {self.pupil}, {self._tries[decision].where} counts."


@dataclass(frozen=True)
class AnswerCase(Case):
    """One answer to a part, or several that are alike and have the same key."""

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
        marks = {str(each.marks) if each.unjudged else None for each in self._answers}
        return marks.pop() if len(marks) == 1 else None

    @property
    def is_open(self) -> bool:
        return any(not each.unjudged and _needs_judging(each) for each in self._answers)

    def row(self) -> CaseRow:
        answer = self.answer
        text = answer.typed.text[:_MAX_ROW_TEXT] or "–"
        marks = words.listed(sorted({each.marks for each in self._answers}), "or")
        edited = " ✎" if answer.unjudged else ""
        return CaseRow(
            label=str(self.results.labels[self.index]),
            text=f"{len(self.pupils)} × {text}" if len(self.pupils) > 1 else text,
            result="?" if self.is_open else f"{marks} of {answer.max_marks}{edited}",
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
            options=[_option(mark, _with_half_sign(mark)) for mark in on_buttons],
            others=[_option(mark) for mark in marks if mark not in on_buttons],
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


def cases_to_decide(results: ClassResults) -> list[Case]:
    """Return all that needs the teacher, decided or not. Names come first, since they set the numbers."""
    attendance = results.attendance
    cases: list[Case] = [
        NameCase(results, line) for line in attendance.register.lines if line.doubt
    ]
    cases += (RepeatCase(results, pupil) for pupil in attendance.repeats)
    for index in range(len(results.labels)):
        groups: defaultdict[tuple[str, str], list[str]] = defaultdict(list)
        for pupil, row in results.pupils.items():
            answer = row[index].unjudged or row[index]
            if _needs_judging(answer):
                groups[_as_compared(answer), answer.key or pupil].append(pupil)
        cases += (AnswerCase(results, index, tuple(groups[key])) for key in sorted(groups))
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


def _some_answers(entry: Submission, results: ClassResults) -> str:
    given = zip(results.labels, entry.answers, strict=True)
    shown = [f"{label}: {cell.text[:_MAX_ROW_TEXT]}" for label, cell in given if cell.text]
    return "; ".join(shown[:_MAX_SHOWN]) + ("; …" if len(shown) > _MAX_SHOWN else "")


def _with_half_sign(mark: str) -> str:
    return "½" if mark == "0.5" else mark.replace(".5", "½")


def _option(value: str, label: str = "") -> CaseOption:
    return CaseOption(value=value, label=label or value, detail="", key="")


def _numbered(choices: list[tuple[str, str, str]]) -> list[CaseOption]:
    return [
        CaseOption(value=value, label=label, detail=detail, key=str(number))
        for number, (value, label, detail) in enumerate(choices, 1)
    ]
