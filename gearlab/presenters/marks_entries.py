"""The cases of whose an entry is, and of which of a pupil's tries counts."""

from dataclasses import dataclass

from gearlab.classroom.markbook.attendance import decided_pupil, decided_try
from gearlab.classroom.markbook.decisions import (
    NOBODY,
    Decisions,
    Subject,
    name_subject,
    try_subject,
)
from gearlab.classroom.markbook.register import RegisterLine
from gearlab.classroom.markbook.results import (
    ClassResults,
    Marker,
    total_of,
)
from gearlab.classroom.markbook.submissions import Submission
from gearlab.common import words
from gearlab.presenters.marks_case import (
    MAX_ROW_TEXT,
    Case,
    CaseOption,
    CaseRow,
    CaseView,
    plain_option,
)

_MAX_LIKELY = 3  # Pupils with a button. The rest are in a dropdown.
_MAX_TRIES = 4  # The same, for tries.
_MAX_TRIED = 40  # Absent pupils whose numbers an entry is marked against, to find whose it is.
_MAX_SHOWN = 4  # Answers, of an entry.
_NAME_SHARE = 0.15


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
        bonus = _name_bonus(self.results)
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
            others=[plain_option(pupil) for pupil in register.pupils if pupil not in details],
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
        others = [plain_option(each.id, each.where) for each in repeat.tries[:-_MAX_TRIES]]
        for entry in shown:
            totals = _totals_as([self.pupil, *absent], entry, marker)
            totals_with_name = totals | {self.pupil: totals[self.pupil] + _name_bonus(self.results)}
            best = max(totals, key=totals_with_name.__getitem__)
            for pupil in absent:
                move = f"{entry.id} {pupil}", f"{words.capitalised(entry.where)} is {pupil}'s"
                if pupil == best:
                    choices.append((*move, f"would get {totals[best]}, by those numbers"))
                else:
                    others.append(plain_option(*move))
        differences = []
        for index, label in enumerate(self.results.labels):
            typed = [entry.answers[index].text or "nothing" for entry in shown]
            if len(set(typed)) > 1:
                differences.append((str(label), " → ".join(each[:MAX_ROW_TEXT] for each in typed)))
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


def entry_cases(results: ClassResults) -> list[Case]:
    """Return each name in doubt, and then each repeat, decided or not."""
    attendance = results.attendance
    names = (
        NameCase(results, line)
        for line in attendance.register.lines
        if line.doubt or name_subject(line.entry) in results.decisions
    )
    return [*names, *(RepeatCase(results, pupil) for pupil in attendance.repeats)]


def _totals_as(pupils: list[str], entry: Submission, marker: Marker) -> dict[str, float]:
    """Return an entry's marks as each of some pupils'. Their numbers differ, so this shows whose it is."""
    return {pupil: total_of(marker.answers(pupil, entry)) for pupil in pupils[:_MAX_TRIED]}


def _name_bonus(results: ClassResults) -> float:
    """Return the marks that a like name counts for, as evidence of whose an entry is."""
    return _NAME_SHARE * sum(results.max_marks)


def _some_answers(entry: Submission, results: ClassResults) -> str:
    given = zip(results.labels, entry.answers, strict=True)
    shown = [f"{label}: {cell.text[:MAX_ROW_TEXT]}" for label, cell in given if cell.text]
    return "; ".join(shown[:_MAX_SHOWN]) + ("; …" if len(shown) > _MAX_SHOWN else "")


def _numbered(choices: list[tuple[str, str, str]]) -> list[CaseOption]:
    return [
        CaseOption(value=value, label=label, detail=detail, key=str(number))
        for number, (value, label, detail) in enumerate(choices, 1)
    ]
