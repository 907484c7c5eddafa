"""A class list: reading one from a file, and finding on it a name as a pupil typed it."""

import os
import re
import unicodedata
from collections import defaultdict
from collections.abc import Sequence
from difflib import get_close_matches
from pathlib import Path
from typing import Any

from gearlab.classroom.markbook.name_columns import name_columns
from gearlab.classroom.markbook.submissions import Cell
from gearlab.classroom.markbook.tables import Grid, decoded, read_bytes, read_tables
from gearlab.classroom.names import Pupil, name_key, printable, roster
from gearlab.common import storage
from gearlab.common.errors import GearlabError, quoted

# The letters that Unicode does not take apart into a plain letter and an accent.
_PLAIN_LETTERS = str.maketrans(
    {"ø": "o", "ł": "l", "đ": "d", "ð": "d", "ı": "i", "æ": "ae", "œ": "oe", "þ": "th"}
)
_ACCENTS = re.compile("[\u0300-\u036f'’‘`´]")
_SUMMARY = re.compile(
    r"(?:(?:class|group|set|year|overall|grand) )?"
    r"(?:totals?|averages?|avg|mean|median|(?:maximum|minimum|highest|lowest)|out of"
    r"|(?:max|min)(?= (?:mark|score)))"
    r"(?: (?:marks?|scores?))?\W*",
    re.I,
)
_NUMBERED = re.compile(r" \(\d+\)$")


class ClassList:
    """The pupils' names, each as it is printed on that pupil's sheet."""

    def __init__(self, labels: Sequence[str]) -> None:
        self.labels = list(labels)
        self._exact = {name_key(label): label for label in labels}
        self._loose: defaultdict[str, list[str]] = defaultdict(list)
        self._alike: defaultdict[str, list[str]] = defaultdict(list)
        for label in labels:
            for key in _loose_keys(label):
                self._loose[key].append(label)
            self._alike[_letters(_NUMBERED.sub("", label))].append(label)

    def fits(self, name: str) -> list[str]:
        """Return the pupils whom a name could be. One who is spelt just so is the only one.

        >>> ClassList(["Zoë Brontë", "Ben Lloyd-Smith"]).fits("bronte, zoe")
        ['Zoë Brontë']
        """
        if exact := self._exact.get(name_key(name)):
            return [exact]
        return list(
            dict.fromkeys(
                each for key in sorted(_loose_keys(name)) for each in self._loose.get(key, ())
            )
        )

    def namesakes(self, label: str) -> list[str]:
        """Return the other pupils who might give this name, by leaving off an accent or a "(2)"."""
        is_plain = not _NUMBERED.search(label)
        return [each for each in self._alike[_letters(label)] if is_plain and each != label]

    def nearest(self, name: str, absent: Sequence[str]) -> str | None:
        """Return the nearest name. One that is near and has not answered is the likeliest."""
        for among, cutoff in ((absent, 0.6), (self.labels, 0.6), (absent, 0.3)):
            by_key = {label.casefold(): label for label in among}
            if close := get_close_matches(name.casefold(), by_key, 1, cutoff):
                return by_key[close[0]]
        return None


def is_a_summary(name: str) -> bool:
    """Return whether a row is headed as a total or an average is."""
    return bool(_SUMMARY.fullmatch(name))


def read_pupils(names: Any) -> list[Pupil]:
    """Return the pupils in a list, or in a file of text, CSV or xlsx."""
    return roster(listed_names(names), name_key)


def listed_names(names: Any) -> Any:
    """Return the names in a class list's file, or a list as it is."""
    if not isinstance(names, str | os.PathLike):
        return names
    path = Path(storage.read_path(names))
    if not os.path.isfile(path):
        raise GearlabError(
            'names must be a list, as in ["Ada", "Ben"], or the name of a class list\'s file.'
            f" There is no file {quoted(str(names))}."
        )
    try:
        return [name for name in _names_in(path) if not is_a_summary(name)]
    except OSError as fault:
        raise GearlabError(f"Could not read the class list {names}: {fault.strerror}.") from fault
    except GearlabError as fault:
        raise GearlabError(f"Could not read the class list {names}. {fault}") from None


def _names_in(path: Path) -> list[str]:
    if path.suffix.lower() in (".txt", ""):
        lines = decoded(read_bytes(path)).splitlines()
        rows = ([Cell(each.strip()) for each in re.split("[,;\t]", line)] for line in lines)
        if not any(name_columns(row).ways for row in rows):
            # A comma is then that of "Surname, Forename", and quotes are a spreadsheet's.
            return [printable(line).strip('"') for line in lines if line.strip()]
    tables = [table.rows for table in read_tables(path, _likeness) if table.rows]
    headed = [rows for rows in tables if _heading_row(rows)]
    return [name for rows in headed or tables for name in _names_of(rows)]


def _heading_row(rows: Grid) -> int | None:
    return next((row for row, cells in rows.items() if name_columns(cells).ways), None)


def _likeness(rows: Grid) -> tuple[bool, int]:
    row = _heading_row(rows)
    return bool(row), len(rows[row]) if row else max(map(len, rows.values()), default=0)


def _names_of(rows: Grid) -> list[str]:
    if first := _heading_row(rows):
        columns = name_columns(rows[first])
        if len(rows[first]) == 1:  # A comma in such a file is that of "Surname, Forename".
            return [
                ", ".join(c.text for c in cells if c.text) for r, cells in rows.items() if r > first
            ]
        body = (cells for row, cells in rows.items() if row > first and cells != rows[first])
        return [name for cells in body for name in columns.names_in(cells)[:1]]
    filled = [[cell.text for cell in cells if cell.text] for cells in rows.values()]
    if any(len(texts) > 1 for texts in filled):
        raise GearlabError(
            'It has several columns and no headings. Head one "Name", or two "First name" and "Surname".'
        )
    return [name for (name,) in filled]


def _words(name: str) -> list[str]:
    """Return the words of a name, without case, accents, apostrophes or punctuation."""
    plain = _ACCENTS.sub("", unicodedata.normalize("NFKD", name.casefold())).translate(
        _PLAIN_LETTERS
    )
    return "".join(c if unicodedata.category(c)[0] in "LMN" else " " for c in plain).split()


def _letters(name: str) -> str:
    """Return the letters of a name, with the forename first."""
    surname, _, forename = name.partition(",")
    return "".join(_words(f"{forename} {surname}"))


def _loose_keys(name: str) -> set[str]:
    """Return what two spellings of one name share: their letters, or their words in any order."""
    words = _words(name)
    return {_letters(name), " ".join(sorted(words))} if words else set()
