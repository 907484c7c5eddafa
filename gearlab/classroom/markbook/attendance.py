"""Attendance: who is absent, and which entry counts for each pupil, given the teacher's decisions."""

from typing import NamedTuple

from gearlab.classroom.markbook.decisions import NOBODY, Decisions, name_subject, try_subject
from gearlab.classroom.markbook.register import Register, RegisterLine
from gearlab.classroom.markbook.submissions import Note, PartLabel, Submission
from gearlab.classroom.pupil_names import name_key
from gearlab.common import words


class Repeat(NamedTuple):
    """A pupil's tries, and the one that counts unless the teacher chooses."""

    tries: list[Submission]
    usual: Submission
    why: str


class Attendance(NamedTuple):
    """The pupils who answered, and those who did not."""

    register: Register
    everyone: list[str]  # The class list, and then anyone else who handed in.
    present: dict[str, Submission]  # The entry that counts, in the same order.
    absent: list[str]  # Those with no answers that are known to be theirs.
    unknown: dict[str, str | None]  # Each name that fits no one pupil, with the nearest.
    repeats: dict[str, Repeat]
    notes: list[Note]


def take_attendance(
    register: Register, decisions: Decisions, labels: list[PartLabel]
) -> Attendance:
    """Return who answered, with a note on each name or repeat that the teacher has yet to decide."""
    tries: dict[str, list[Submission]] = {label: [] for label in register.pupils}
    unknown: dict[str, str | None] = {}
    doubts: dict[str, Note] = {}  # Namesakes share one.
    for line in register.lines:
        pupil = decided_pupil(line, register, decisions)
        if pupil is None and line.doubt:
            why, advice, likely = line.doubt
            name = line.entry.names[0]
            if name and line.pupil not in register.pupils and why not in doubts:
                others = (each for each in likely if name_key(each) != name_key(name))
                unknown.setdefault(name, next(others, None))
            doubts[why] = Note(f"{why} {advice}", [line.pupil or name, *likely], is_a_case=True)
        pupil = line.pupil if pupil is None else pupil
        if pupil:
            tries.setdefault(pupil, []).append(line.entry)
    notes = [*register.notes, *doubts.values()]
    present = {label: entries[0] for label, entries in tries.items() if entries}
    repeats = {label: _repeat(entries) for label, entries in tries.items() if len(entries) > 1}
    for label, repeat in repeats.items():
        chosen = decided_try(label, repeat, decisions)
        present[label] = chosen or repeat.usual
        if not chosen:
            notes.append(_repeat_note(label, repeat, labels))
    absent = [label for label in tries if label not in present]
    return Attendance(register, list(tries), present, absent, unknown, repeats, notes)


def decided_pupil(line: RegisterLine, register: Register, decisions: Decisions) -> str | None:
    """Return whose the teacher has said that an entry is, if that is still a choice."""
    decision = decisions.get(name_subject(line.entry))
    is_a_choice = decision is not None and decision in (NOBODY, line.pupil, *register.pupils)
    return decision if is_a_choice else None


def decided_try(pupil: str, repeat: Repeat, decisions: Decisions) -> Submission | None:
    """Return the try that the teacher has chosen, if any."""
    chosen = decisions.get(try_subject(pupil, repeat.tries))
    return next((entry for entry in repeat.tries if entry.id == chosen), None)


def _repeat(entries: list[Submission]) -> Repeat:
    # An attempt that was never sent has no time, and an empty hand-in undoes no other.
    answered = [entry for entry in entries if any(cell.text for cell in entry.answers)] or entries
    timed = [entry for entry in reversed(answered) if entry.times]  # In a tie, the lower row wins.
    if not timed:
        return Repeat(entries, entries[-1], "The last counts.")
    latest = max(timed, key=lambda entry: entry.times[0])
    latest_if_month_first = max(timed, key=lambda entry: entry.times[-1])
    if latest is latest_if_month_first:
        why = f"The latest that was sent with answers counts: {latest.where}."
        return Repeat(entries, latest, why)
    why = "The last counts, since the dates do not show whether the day or the month is first."
    return Repeat(entries, entries[-1], why)


def _repeat_note(pupil: str, repeat: Repeat, labels: list[PartLabel]) -> Note:
    tries = repeat.tries
    times = "twice" if len(tries) == 2 else f"{len(tries)} times"
    places = words.listed((entry.where for entry in tries), most=5)
    said = f"{pupil} answered {times}, in {places}. {repeat.why}"
    dropped = [
        label
        for index, label in enumerate(labels)
        if not repeat.usual.answers[index].text and any(each.answers[index].text for each in tries)
    ]
    if dropped:
        said += (
            f" It leaves question {words.listed(dropped, most=20)} blank, which another did not."
        )
    return Note(said, [pupil], is_a_case=True)
