"""The cases that a MarksWidget puts to a teacher: a name in doubt, a repeat, or some like answers."""

import re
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
    Decisions,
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

_MAX_LIKELY = 3  # Pupils with a button. The rest are in a dropdown.
_MAX_TRIES = 4  # The same, for tries.
_MAX_MARKS_AS_BUTTONS = 5
_MAX_TRIED = 40  # Absent pupils whose numbers an entry is marked against, to find whose it is.
_NAME_WORTH = 0.15  # The share of the marks that a like name counts for, as evidence.
_GIVES_UP = re.compile(r"\W*|idk|dunno|no idea|not sure|(?:i )?(?:do not|don['’]?t) know|n/a", re.I)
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

    def decisions(self, value: str) -> Decisions:
        """Return what to file, for one of its options."""
        return dict.fromkeys(self.subjects, value)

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
        register = self.results.attendance.register
        likely = doubt.likely if doubt else [str(self.line.pupil)]
        sure = {line.pupil for line in register.lines if not line.doubt}
        absent = [pupil for pupil in register.pupils if pupil not in sure]
        totals = _totals_as([*likely, *absent], entry, marker)
        bonus = _NAME_WORTH * sum(self.results.max_marks)
        likeliest = sorted(totals, key=lambda pupil: -totals[pupil] - bonus * (pupil in likely))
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
            question=doubt.why if doubt else f"They were sent as {self.line.pupil}'s.",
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
            detail = "; ".join([detail, *entry.ids.values()])
            choices.append((entry.id, words.capitalised(entry.where), detail))
        absent = self.results.absent
        others = [_option(each.id, each.where) for each in repeat.tries[:-_MAX_TRIES]]
        for entry in shown:
            totals = _totals_as([self.pupil, *absent], entry, marker)
            best = max(totals, key=totals.__getitem__)
            for pupil in absent:
                move = f"{entry.id} {pupil}", f"{words.capitalised(entry.where)} is {pupil}'s"
                if pupil == best:
                    choices.append((*move, f"would get {totals[best]}, by those numbers"))
                else:
                    others.append(_option(*move))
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
            others=others,
            stem="",
            isMark=False,
        )

    def decisions(self, value: str) -> Decisions:
        """Return what to file. A value is a try's id, and then any other pupil whose it really is."""
        entry, _, pupil = value.partition(" ")
        return {name_subject(self._tries[entry]): pupil} if pupil else super().decisions(value)

    def said(self, decision: str) -> str:
        entry, _, pupil = decision.partition(" ")
        where = self._tries[entry].where
        if pupil:
            return f"{words.capitalised(where)} is marked as {pupil}."
        return f"For {self.pupil}, {where} counts."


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
        text = answer.typed.text[:_MAX_ROW_TEXT] or "–"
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
        NameCase(results, line)
        for line in attendance.register.lines
        if line.doubt or name_subject(line.entry) in results.decisions
    ]
    cases += (RepeatCase(results, pupil) for pupil in attendance.repeats)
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


def _totals_as(pupils: list[str], entry: Submission, marker: Marker) -> dict[str, float]:
    """Return an entry's marks as each of some pupils'. Their numbers differ, so this shows whose it is."""
    return {pupil: total_of(marker.answers(pupil, entry)) for pupil in pupils[:_MAX_TRIED]}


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
