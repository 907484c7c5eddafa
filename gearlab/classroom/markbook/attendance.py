"""Attendance: whose each entry is, who is absent, and which of a pupil's tries counts."""

from collections.abc import Sequence
from itertools import chain
from typing import NamedTuple

from gearlab.classroom.markbook.class_list import ClassList, is_a_summary
from gearlab.classroom.markbook.submissions import Note, Submission, SubmissionBatch
from gearlab.classroom.pupil_names import MAX_PUPILS, name_key
from gearlab.common import words
from gearlab.common.errors import GearlabError, quoted


class Attendance(NamedTuple):
    """The pupils who answered, and those who did not."""

    present: dict[str, Submission]  # The entry that counts, in the order of the class list.
    absent: list[str]  # Those with no answers that are known to be theirs.
    unknown: dict[str, str | None]  # Each name that fits no one pupil, with the nearest.
    notes: list[Note]


def take_attendance(batch: SubmissionBatch, class_list: ClassList | None) -> Attendance:
    """Return who answered. A row of a sheet whose pupil is in doubt is held back, with a note."""
    if len({name_key(entry.names[0]) for entry in batch.entries}) > MAX_PUPILS:
        raise GearlabError(f"It has over {MAX_PUPILS:,} pupils.")
    notes = list(batch.notes)
    tries: dict[str, list[Submission]] = (
        {label: [] for label in class_list.labels} if class_list else {}
    )
    spellings: dict[str, str] = {}
    unmatched: list[tuple[Submission, list[str]]] = []
    for entry in batch.entries:
        name = entry.names[0]
        matches = _possible_pupils(entry, class_list) if class_list else []
        has_answers = entry.is_handed_in or any(cell.text for cell in entry.answers)
        if not (matches or entry.is_handed_in) and is_a_summary(name):
            said = f"is headed {quoted(name)}, so it is not taken for a pupil."
            notes.append(Note(f"{words.capitalised(entry.where)} {said}"))
            continue
        if class_list and len(matches) != 1 and has_answers:
            unmatched.append((entry, matches))
        if len(matches) == 1 or not class_list or entry.is_handed_in:
            label = matches[0] if len(matches) == 1 else spellings.setdefault(name_key(name), name)
            tries.setdefault(label, [])
            if has_answers:
                tries[label].append(entry)
    absent = [label for label, entries in tries.items() if not entries]
    unknown: dict[str, str | None] = {}
    for entry, matches in unmatched:
        assert class_list
        name = entry.names[0]
        if name not in unknown:
            unknown[name] = matches[0] if matches else class_list.nearest(name, absent)
        notes.append(_unmatched_note(entry, matches, unknown[name]))
    present = {}
    for label, entries in tries.items():
        namesakes = class_list.namesakes(label) if class_list and entries else []
        absent_namesakes = [other for other in namesakes if not tries[other]]
        if absent_namesakes:
            is_held = len(entries) > 1 and not entries[0].is_handed_in
            notes.append(_shared_name_note(label, absent_namesakes, entries, is_held))
            if is_held:
                unknown[label] = absent_namesakes[0]
                absent.append(label)
                continue
        if entries:
            present[label] = _entry_that_counts(label, entries, notes)
    return Attendance(present, absent, unknown, notes)


def _possible_pupils(entry: Submission, class_list: ClassList) -> list[str]:
    """Return the pupils whose an entry could be. Of two names, either may settle that."""
    by_name = [class_list.matches(name) for name in entry.names]
    sure = [labels for labels in by_name if len(labels) == 1]
    return list(dict.fromkeys(chain.from_iterable(sure or by_name)))


def _unmatched_note(entry: Submission, matches: Sequence[str], nearest: str | None) -> Note:
    said = f"{quoted(entry.names[0])}, in {entry.where},"
    concerned = list(matches)
    if matches:
        said += f" could be {words.listed(matches, 'or')}."
    else:
        said += " is not on the class list."
        if nearest:
            said += f" The nearest is {nearest}."
            concerned.append(nearest)
    if entry.is_handed_in:
        said += " It is marked under that name, against the questions that it was shown."
        return Note(said, [entry.names[0], *concerned])
    # A name on the list sets that pupil's numbers, so it is the row that must change.
    return Note(f"{said} It is not marked. Spell it in that row as the list does.", concerned)


def _shared_name_note(
    label: str, others: list[str], entries: list[Submission], is_held: bool
) -> Note:
    places = words.listed((entry.where for entry in entries), most=5)
    said = f"{quoted(label)}, in {places}, could also be {words.listed(others, 'or')}."
    if is_held:
        return Note(f"{said} None of these is marked. Correct the names.", [label, *others])
    return Note(
        f"{said} It is marked as {label}. If that is wrong, correct the name.", [label, *others]
    )


def _entry_that_counts(label: str, entries: list[Submission], notes: list[Note]) -> Submission:
    """Return the try that counts, and add a note if there are several."""
    if len(entries) == 1:
        return entries[0]
    counted = entries[-1]
    why = "The last counts."
    # An attempt that was never sent has no time, and an empty hand-in undoes no other.
    answered = [entry for entry in entries if any(cell.text for cell in entry.answers)] or entries
    timed = [entry for entry in answered if entry.times]
    if timed:
        timed.reverse()  # Of two at the same time, the lower row is taken.
        latest_if_day_first = max(timed, key=lambda entry: entry.times[0])
        latest_if_month_first = max(timed, key=lambda entry: entry.times[-1])
        if latest_if_day_first is latest_if_month_first:
            counted = latest_if_day_first
            why = f"The latest that was sent with answers counts: {counted.where}."
        else:
            why = "The last counts, since the dates do not show whether the day or the month is first."
    times = "twice" if len(entries) == 2 else f"{len(entries)} times"
    said = f"{label} answered {times}, in {words.listed((e.where for e in entries), most=5)}. {why}"
    dropped = [
        number
        for number, cell in enumerate(counted.answers, 1)
        if not cell.text and any(entry.answers[number - 1].text for entry in entries)
    ]
    if dropped:
        said += (
            f" It leaves question {words.listed(dropped, most=20)} blank, which another did not."
        )
    notes.append(Note(said, [label]))
    return counted
