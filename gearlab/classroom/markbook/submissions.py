"""One pupil's answers as they came in, and the notes on what needs a teacher's eye."""

from collections.abc import Mapping, Sequence
from datetime import datetime
from typing import NamedTuple

from gearlab.common.frozen import FrozenDict

PartLabel = int | str
"""What an answer is known by: its question's number or, for a part, that with its letter, as in "1a"."""

ShownNumbers = Sequence[Mapping[str, str]]
"""For each question, the numbers that one pupil was shown, by key."""


class Cell(NamedTuple):
    """The text of one cell, or of one answer in a hand-in."""

    text: str
    is_date: bool = False  # Whether a spreadsheet has made a date or a time of it.


class Submission(NamedTuple):
    """A row of an answer sheet, or a hand-in."""

    names: tuple[str, ...]  # A form may have two. The one that the pupil typed comes first, or "".
    answers: list[Cell]  # One for each part of each question.
    where: str  # Its row or its file.
    times: tuple[datetime, ...] = ()  # When it was sent, read day first and then month first.
    is_handed_in: bool = False  # If so, its questions were drawn for this very spelling.
    numbers: ShownNumbers | None = None
    ids: Mapping[str, str] = FrozenDict()  # Any email address or ID, by its column's heading.
    id: str = ""  # The register gives it one.


class Note(NamedTuple):
    """Something to check, and the pupils whose marks it concerns."""

    text: str
    pupils: Sequence[str] = ()
    is_a_case: bool = False  # Whether it asks for a decision that a MarksWidget can take.


class SubmissionBatch(NamedTuple):
    """All that was read from a file or a folder."""

    entries: list[Submission]
    notes: list[Note]  # One for each thing that could not be taken as it was.
