"""Collecting a class's answers, from a sheet, from handed-in files, or from pasted text."""

import re
from collections.abc import Iterator, Sequence
from functools import partial
from itertools import islice
from pathlib import Path

from gearlab.classroom.markbook import answer_sheet
from gearlab.classroom.markbook.submissions import Batch, Note
from gearlab.classroom.markbook.tables import (
    SheetTable,
    decoded,
    is_packed,
    read_bytes,
    read_tables,
)
from gearlab.classroom.names import printable
from gearlab.classroom.quiz import hand_in
from gearlab.classroom.quiz.hand_in import PASTED, read_hand_in, unpacked
from gearlab.classroom.quiz.paper import Paper
from gearlab.common import storage, words
from gearlab.common.errors import GearlabError, quoted

MAX_FILES = 5_000
_CLUTTER = ("thumbs.db", "desktop.ini")
_TABLES = (".csv", ".tsv", ".xlsx", ".zip")
_IS_JSON = re.compile(r'\s*\{\s*"')


def collect(path: Path, paper: Paper) -> Batch:
    """Return the entries in a file or a folder."""
    if path.is_dir():
        return _from_folder(path, paper)
    batch = Batch([], [])
    content = read_bytes(path)
    is_a_table = path.suffix.lower() in _TABLES or is_packed(content)
    if not is_a_table and _is_handed_in(path, decoded(content)):
        _add_file(batch, path, printable(path.name), paper)
        return batch
    tables = read_tables(path, partial(answer_sheet.likeness, count=len(paper)))
    rest = [_without_hand_ins(batch, table, paper, len(tables) > 1) for table in tables]
    if rest == tables:
        return answer_sheet.read_sheets(tables, len(paper))
    try:
        typed = answer_sheet.read_sheets(rest, len(paper))
    except GearlabError:  # It is a form that asks only for the hand-in.
        return Batch(batch.entries, [*batch.notes, *_rows_left(tables, rest)])
    return Batch(typed.entries + batch.entries, typed.notes + batch.notes)


def _is_handed_in(path: Path, text: str) -> bool:
    return path.suffix.lower() == ".json" or bool(_IS_JSON.match(text) or PASTED.search(text))


def _from_folder(folder: Path, paper: Paper) -> Batch:
    paths = list(islice(folder.rglob("*"), MAX_FILES + 1))
    if len(paths) > MAX_FILES:
        raise GearlabError(f"It holds over {MAX_FILES:,} files and folders.")
    batch = Batch([], [])
    for path in sorted(paths):
        relative = path.relative_to(folder)
        if path.is_file() and not _is_clutter(relative):
            _add_file(batch, path, printable(relative.as_posix()), paper)
    return batch


def _is_clutter(path: Path) -> bool:
    return path.name.lower() in _CLUTTER or any(
        part.startswith((".", "__MACOSX")) for part in path.parts
    )


def _add_file(batch: Batch, path: Path, where: str, paper: Paper) -> None:
    """Add the hand-in that a file is, or those that were pasted into it. A bad one gets a note."""
    try:
        text = decoded(read_bytes(path))
        if _IS_JSON.match(text):
            storage.check_size(path, hand_in.MAX_BYTES)
            batch.entries.append(read_hand_in(text, paper, where))
        elif not _add_pasted(batch, text, where, paper):
            raise GearlabError("It is not a hand-in, and none is pasted in it as plain text.")
    except OSError as fault:
        batch.notes.append(Note(f"{where} is not marked. {fault.strerror}."))
    except GearlabError as fault:
        batch.notes.append(Note(f"{where} is not marked. {fault}"))


def _add_pasted(batch: Batch, text: str, where: str, paper: Paper) -> bool:
    """Add each hand-in in some text, and return whether it has any."""
    found = PASTED.findall(text)
    for number, packed in enumerate(found, 1):
        place = f"hand-in {number} of {where}" if len(found) > 1 else where
        try:
            batch.entries.append(read_hand_in(unpacked(packed), paper, place))
        except GearlabError as fault:
            batch.notes.append(Note(f"The text in {place} is not marked. {fault}"))
    if found and '"gearlab hand-in"' in text:
        said = "A downloaded hand-in is pasted in {} too. To mark it, save it as a file of its own."
        batch.notes.append(Note(said.format(where)))
    return bool(found)


def _without_hand_ins(batch: Batch, table: SheetTable, paper: Paper, is_named: bool) -> SheetTable:
    """Add the hand-ins that pupils pasted into a table, and return its other rows."""
    rows = {}
    for number, row in table.rows.items():
        where = f"row {number} of {quoted(table.name)}" if is_named else f"row {number}"
        if not _add_pasted(batch, " ".join(cell.text for cell in row), where, paper):
            rows[number] = row
    return table._replace(rows=rows)


def _rows_left(tables: Sequence[SheetTable], rest: Sequence[SheetTable]) -> Iterator[Note]:
    for table, left in zip(tables, rest, strict=True):
        headings = min(table.rows, default=0)
        if numbers := [number for number in left.rows if number != headings]:
            rows = words.listed(numbers, "or", most=40)
            yield Note(f"No hand-in is pasted in row {rows} of {quoted(table.name)}.")
