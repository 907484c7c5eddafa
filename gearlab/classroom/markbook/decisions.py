"""A teacher's decisions on marks, names and repeats, and the file that keeps them.

Each is filed under what was sent, and not under its row. So it outlasts a sheet that is sorted or
downloaded again, and lapses if the pupil sends something else.
"""

import os
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from gearlab.classroom.markbook.submissions import PartLabel, Submission
from gearlab.classroom.pupil_names import file_stem, name_key
from gearlab.common import checks, storage
from gearlab.common.errors import GearlabError, quoted

FILE = storage.FileFormat(
    "decision list",
    version=1,
    required=("quiz", "title", "decisions"),
    optional=(),
    max_bytes=50_000_000,
)
NOBODY = ""  # The decision that an entry is no pupil's.
_MAX_DECISIONS = 200_000
_LENGTHS = {"mark": 5, "name": 3, "try": 4}  # Of each kind's entry in a file.

Subject = tuple[str, ...]
"""What a decision is about. The first item is its kind."""

Decisions = Mapping[Subject, str]


class QuizName(NamedTuple):
    """What a file knows a quiz by."""

    digest: str
    title: str


def mark_subject(pupil: str, label: PartLabel, typed: str) -> Subject:
    """Return the subject of one answer's mark. Its decision is a number, such as "1.5"."""
    return "mark", name_key(pupil), str(label), typed


def name_subject(entry: Submission) -> Subject:
    """Return the subject of whose an entry is. Its decision is a pupil's name, or `NOBODY`."""
    return "name", entry.id


def try_subject(pupil: str, tries: Sequence[Submission]) -> Subject:
    """Return the subject of which try counts. Its decision is that entry's id."""
    return "try", name_key(pupil), " ".join(sorted(entry.id for entry in tries))


def save_decisions(decisions: Decisions, quiz: QuizName, path: storage.FilePath) -> None:
    """Write some decisions as a file."""
    entries = [[*subject, decision] for subject, decision in decisions.items()]
    storage.save(FILE, {"quiz": quiz.digest, "title": quiz.title, "decisions": entries}, path)


def load_decisions(path: storage.FilePath, own: QuizName) -> Decisions:
    """Return the decisions in a file, if they are about this quiz."""

    def make(quiz: Any, title: Any, decisions: Any) -> Decisions:
        if quiz != own.digest:
            which = "version of this quiz" if title == own.title else f"quiz, {quoted(title)}"
            raise GearlabError(f"Its decisions are about another {which}.")
        entries = checks.ordered_items(decisions, "Its decisions", _MAX_DECISIONS)
        return dict(map(_read_entry, entries))

    return storage.load(make, FILE, path)


def _read_entry(entry: Any) -> tuple[Subject, str]:
    is_text = isinstance(entry, list) and entry and all(isinstance(each, str) for each in entry)
    if not (is_text and len(entry) == _LENGTHS.get(entry[0])):
        raise GearlabError(f"It is damaged: {quoted(entry)} is not a decision.")
    if entry[0] == "mark":
        checks.number(entry[-1], "A mark")
    return tuple(entry[:-1]), entry[-1]


class DecisionLog:
    """The file in which a widget keeps each decision as it is made.

    It lies beside an answer sheet. Pupils may be able to write in or beside a folder of hand-ins, so
    for one of those it lies in the working folder.
    """

    def __init__(self, quiz: QuizName, answers: Path) -> None:
        folder = Path.cwd() if answers.is_dir() else answers.parent
        self.path = folder / f"decisions-{file_stem(quiz.title)}-{quiz.digest[:6]}.json"
        self._quiz = quiz

    def read(self) -> Decisions:
        """Return what is kept."""
        return load_decisions(self.path, self._quiz) if os.path.lexists(self.path) else {}

    def write(self, before: Decisions, after: Decisions) -> None:
        """Keep what has changed. The rest stays, since another widget may be judging another class."""
        kept = {**self.read()}
        for subject in before.keys() - after.keys():
            kept.pop(subject, None)
        kept |= {subject: each for subject, each in after.items() if before.get(subject) != each}
        save_decisions(kept, self._quiz, self.path)
