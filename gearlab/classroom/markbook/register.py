"""The register: whose each entry seems to be, before the teacher has decided anything."""

import hashlib
import json
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import chain
from typing import NamedTuple

from gearlab.classroom.markbook.class_list import ClassList, is_a_summary
from gearlab.classroom.markbook.submissions import Note, Submission, SubmissionBatch
from gearlab.classroom.pupil_names import MAX_PUPILS, name_key
from gearlab.common import words
from gearlab.common.errors import GearlabError, quoted

_ID_LENGTH = 12


class NameDoubt(NamedTuple):
    """Why an entry may be another pupil's than it seems."""

    why: str
    advice: str  # What has been done with it, and what to do.
    likely: list[str]  # The pupils whose it may be, with the likeliest first.


class RegisterLine(NamedTuple):
    """An entry, and the name that it is marked under. One that is held back has none."""

    entry: Submission
    pupil: str | None
    doubt: NameDoubt | None = None


class Register(NamedTuple):
    """Every entry that has answers, in the order in which they were read."""

    pupils: list[str]  # The class list, or else every name that was given.
    lines: list[RegisterLine]
    notes: list[Note]


def make_register(batch: SubmissionBatch, class_list: ClassList | None) -> Register:
    """Match each entry to a pupil. A row of a sheet whose pupil is in doubt is held back."""
    if len({name_key(entry.names[0]) for entry in batch.entries}) > MAX_PUPILS:
        raise GearlabError(f"It has over {MAX_PUPILS:,} pupils.")
    notes = list(batch.notes)
    spellings: dict[str, str] = {}
    found: list[tuple[Submission, list[str]]] = []
    for entry in _with_ids(batch.entries):
        name = entry.names[0]
        matches = _possible_pupils(entry, class_list) if class_list and name else []
        if not (matches or entry.is_handed_in) and is_a_summary(name):
            said = f"is headed {quoted(name)}, so it is not taken for a pupil."
            notes.append(Note(f"{words.capitalised(entry.where)} {said}"))
        elif not (class_list or name):
            notes.append(Note(f"{_nameless(entry)} It is not marked."))
        else:
            if not class_list:
                matches = [spellings.setdefault(name_key(name), name)]
            if entry.is_handed_in or any(cell.text for cell in entry.answers):
                found.append((entry, matches))
    if class_list:
        return Register(class_list.labels, list(_lines(found, class_list)), notes)
    lines = [RegisterLine(entry, pupil) for entry, (pupil,) in found]
    return Register(list(spellings.values()), lines, notes)


def _with_ids(entries: Sequence[Submission]) -> Iterator[Submission]:
    """Yield each entry with a digest of its name and answers. Stored decisions rest on this."""
    seen: Counter[str] = Counter()
    for entry in entries:
        content = json.dumps([name_key(entry.names[0]), *(cell.text for cell in entry.answers)])
        seen[content] += 1
        digest = hashlib.sha256(f"{content} {seen[content]}".encode()).hexdigest()
        yield entry._replace(id=digest[:_ID_LENGTH])


def _possible_pupils(entry: Submission, class_list: ClassList) -> list[str]:
    """Return the pupils whose an entry could be. Of two names, either may settle that."""
    by_name = [class_list.matches(name) for name in entry.names]
    sure = [labels for labels in by_name if len(labels) == 1]
    return list(dict.fromkeys(chain.from_iterable(sure or by_name)))


def _lines(
    found: Sequence[tuple[Submission, list[str]]], class_list: ClassList
) -> Iterator[RegisterLine]:
    tries: defaultdict[str, list[Submission]] = defaultdict(list)
    for entry, matches in found:
        if len(matches) == 1:
            tries[matches[0]].append(entry)
    absent = [label for label in class_list.labels if label not in tries]
    nearest = cache(lambda name: class_list.nearest(name, absent) if name else None)
    shared = {}
    for label, entries in tries.items():
        if others := [other for other in class_list.namesakes(label) if other not in tries]:
            shared[label] = _shared_name(label, others, entries)
    spellings: dict[str, str] = {}
    for entry, matches in found:
        name = entry.names[0]
        if len(matches) != 1:
            own = spellings.setdefault(name_key(name), name) if entry.is_handed_in else None
            doubt = _unmatched(entry, matches, None if matches else nearest(name))
            yield RegisterLine(entry, own, doubt)
        elif matches[0] in shared and _are_held(tries[matches[0]]):
            yield RegisterLine(entry, None, shared[matches[0]])
        else:
            yield RegisterLine(entry, matches[0], shared.get(matches[0]))


def _are_held(entries: list[Submission]) -> bool:
    """Return whether entries under a shared name are held back. A hand-in has its own numbers."""
    return len(entries) > 1 and not entries[0].is_handed_in


def _nameless(entry: Submission) -> str:
    return f"{words.capitalised(entry.where)} has answers but no name."


def _unmatched(entry: Submission, matches: list[str], nearest: str | None) -> NameDoubt:
    why = f"{quoted(entry.names[0])}, in {entry.where},"
    if not entry.names[0]:
        why = _nameless(entry)
    elif matches:
        why += f" could be {words.listed(matches, 'or')}."
    else:
        why += " is not on the class list."
    if entry.is_handed_in:
        advice = "It is marked under that name, against the questions that it was shown."
    else:  # A name on the list sets that pupil's numbers.
        advice = "It is not marked. Match it in gl.MarksWidget, or correct the row."
    if nearest:
        return NameDoubt(why, f"The nearest is {nearest}. {advice}", [nearest])
    return NameDoubt(why, advice, matches)


def _shared_name(label: str, others: list[str], entries: list[Submission]) -> NameDoubt:
    places = words.listed((entry.where for entry in entries), most=5)
    why = f"{quoted(label)}, in {places}, could also be {words.listed(others, 'or')}."
    if _are_held(entries):
        advice = "None of these is marked. Match them in gl.MarksWidget, or correct the names."
    else:
        advice = f"It is marked as {label}. If that is wrong, match it in gl.MarksWidget."
    return NameDoubt(why, advice, [label, *others])
