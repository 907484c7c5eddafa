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
from gearlab.classroom.markbook.read_tables import (
    Grid,
    decode_text,
    nearest_file,
    read_bytes,
    tables_in,
)
from gearlab.classroom.markbook.submissions import Cell
from gearlab.classroom.pupil_names import Pupil, name_key, printable, roster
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
_NEAR, _REMOTE = 0.6, 0.3  # How alike two names are, from 0 to 1.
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

    def matches(self, name: str) -> list[str]:
        """Return the pupils whom a name could be. An exact match is returned alone.

        >>> ClassList(["Zoë Brontë", "Ben Lloyd-Smith"]).matches("bronte, zoe")
        ['Zoë Brontë']
        """
        exact = self._exact.get(name_key(name))
        if exact:
            return [exact]
        labels = []
        for key in sorted(_loose_keys(name)):
            labels += self._loose.get(key, [])
        return list(dict.fromkeys(labels))

    def namesakes(self, label: str) -> list[str]:
        """Return the other pupils who might give this name, by leaving off an accent or a "(2)"."""
        if _NUMBERED.search(label):
            return []
        return [each for each in self._alike[_letters(label)] if each != label]

    def nearest(self, name: str, absent: Sequence[str]) -> str | None:
        """Return the nearest name. One that is near and has not answered is the likeliest."""
        for among, cutoff in ((absent, _NEAR), (self.labels, _NEAR), (absent, _REMOTE)):
            by_key = {label.casefold(): label for label in among}
            close = get_close_matches(name.casefold(), by_key, 1, cutoff)
            if close:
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
        said = f"There is no file {quoted(str(names))}. {nearest_file(path)}".strip()
        if not path.suffix:  # It may be meant as a pupil's name.
            said = f'names must be a list, as in ["Ada", "Ben"], or a class list\'s file. {said}'
        raise GearlabError(said)
    try:
        return [name for name in _names_in(path) if not is_a_summary(name)]
    except OSError as fault:
        raise GearlabError(f"Could not read the class list {names}: {fault.strerror}.") from fault
    except GearlabError as fault:
        raise GearlabError(f"Could not read the class list {names}. {fault}") from None


def _names_in(path: Path) -> list[str]:
    content = read_bytes(path)
    if path.suffix.lower() in (".txt", ""):
        lines = decode_text(content).splitlines()
        rows = ([Cell(each.strip()) for each in re.split("[,;\t]", line)] for line in lines)
        if not any(name_columns(row).ways for row in rows):
            # A comma is then that of "Surname, Forename", and quotes are a spreadsheet's.
            return [printable(line).strip('"') for line in lines if line.strip()]
    tables = [table.rows for table in tables_in(path, content, _likeness) if table.rows]
    headed = [rows for rows in tables if _heading_row(rows)]
    return [name for rows in headed or tables for name in _names_of(rows)]


def _heading_row(rows: Grid) -> int | None:
    return next((row for row, cells in rows.items() if name_columns(cells).ways), None)


def _likeness(rows: Grid) -> tuple[bool, int]:
    """Return a sort key for how like a class list some rows are: whether headed, and how wide."""
    row = _heading_row(rows)
    if row:
        return True, len(rows[row])
    return False, max(map(len, rows.values()), default=0)


def _names_of(rows: Grid) -> list[str]:
    first = _heading_row(rows)
    if first:
        headings = rows[first]
        body = [cells for row, cells in rows.items() if row > first]
        if len(headings) == 1:  # A comma in such a file is that of "Surname, Forename".
            return [", ".join(cell.text for cell in cells if cell.text) for cells in body]
        columns = name_columns(headings)
        by_row = [columns.names_in(cells) for cells in body if cells != headings]
        return [names[0] for names in by_row if names]
    filled = [[cell.text for cell in cells if cell.text] for cells in rows.values()]
    if any(len(texts) > 1 for texts in filled):
        raise GearlabError(
            'It has several columns and no headings. Head one "Name", or two "First name" and "Surname".'
        )
    return [name for (name,) in filled]


def _words(name: str) -> list[str]:
    """Return the words of a name, without case, accents, apostrophes or punctuation."""
    decomposed = unicodedata.normalize("NFKD", name.casefold())
    plain = _ACCENTS.sub("", decomposed).translate(_PLAIN_LETTERS)
    return "".join(c if unicodedata.category(c)[0] in "LMN" else " " for c in plain).split()


def _letters(name: str) -> str:
    """Return the letters of a name, with the forename first."""
    surname, _, forename = name.partition(",")
    return "".join(_words(f"{forename} {surname}"))


def _loose_keys(name: str) -> set[str]:
    """Return what two spellings of one name share: their letters, or their words in any order."""
    words = _words(name)
    return {_letters(name), " ".join(sorted(words))} if words else set()
