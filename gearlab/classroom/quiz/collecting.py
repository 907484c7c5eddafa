"""The collection of a class's answers: from a sheet, from handed-in files, or from pasted text."""

import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from itertools import islice
from pathlib import Path

from gearlab.classroom.markbook import answer_sheet
from gearlab.classroom.markbook.id_columns import id_columns, ids_in
from gearlab.classroom.markbook.read_tables import (
    SheetTable,
    decode_text,
    is_zip,
    read_bytes,
    tables_in,
)
from gearlab.classroom.markbook.submissions import Note, SubmissionBatch
from gearlab.classroom.pupil_names import printable
from gearlab.classroom.quiz import hand_in
from gearlab.classroom.quiz.hand_in import PASTED, read_hand_in, unpack_pasted
from gearlab.classroom.quiz.paper import Paper, labels_of
from gearlab.common import storage, words
from gearlab.common.errors import GearlabError, quoted

MAX_FILES = 5_000
_SYSTEM_FILES = ("thumbs.db", "desktop.ini")
_TABLES = (".csv", ".tsv", ".xlsx", ".zip")
_IS_JSON = re.compile(r'\s*\{\s*"')


def collect_answers(path: Path, paper: Paper) -> SubmissionBatch:
    """Return the entries in a file or a folder."""
    if path.is_dir():
        return _from_folder(path, paper)
    batch = SubmissionBatch([], [])
    content = read_bytes(path)
    is_a_table = path.suffix.lower() in _TABLES or is_zip(content)
    if not is_a_table:
        text = decode_text(content)
        if _is_handed_in(path, text):
            where = printable(path.name)
            with _noting_faults(batch, where):
                _add_file(batch, path, text, where, paper)
            return batch
    tables = tables_in(path, content, partial(answer_sheet.sheet_likeness, labels=labels_of(paper)))
    rest = [_without_hand_ins(batch, table, paper, is_named=len(tables) > 1) for table in tables]
    if rest == tables:
        return answer_sheet.read_sheets(tables, labels_of(paper))
    try:
        typed = answer_sheet.read_sheets(rest, labels_of(paper))
    except GearlabError:  # It is a form that asks only for the hand-in.
        return SubmissionBatch(batch.entries, [*batch.notes, *_notes_on_other_rows(tables, rest)])
    return SubmissionBatch(typed.entries + batch.entries, typed.notes + batch.notes)


def _is_handed_in(path: Path, text: str) -> bool:
    return path.suffix.lower() == ".json" or bool(_IS_JSON.match(text) or PASTED.search(text))


def _from_folder(folder: Path, paper: Paper) -> SubmissionBatch:
    paths = list(islice(folder.rglob("*"), MAX_FILES + 1))
    if len(paths) > MAX_FILES:
        raise GearlabError(f"It holds over {MAX_FILES:,} files and folders.")
    batch = SubmissionBatch([], [])
    for path in sorted(paths):
        relative = path.relative_to(folder)
        if path.is_file() and not _is_system_file(relative):
            where = printable(relative.as_posix())
            with _noting_faults(batch, where):
                _add_file(batch, path, decode_text(read_bytes(path)), where, paper)
    return batch


def _is_system_file(path: Path) -> bool:
    return path.name.lower() in _SYSTEM_FILES or any(
        part.startswith((".", "__MACOSX")) for part in path.parts
    )


@contextmanager
def _noting_faults(batch: SubmissionBatch, where: str) -> Iterator[None]:
    """Turn an error in reading one file into a note, so that the other files are still marked."""
    try:
        yield
    except OSError as fault:
        batch.notes.append(Note(f"{where} is not marked. {fault.strerror}."))
    except GearlabError as fault:
        batch.notes.append(Note(f"{where} is not marked. {fault}"))


def _add_file(batch: SubmissionBatch, path: Path, text: str, where: str, paper: Paper) -> None:
    """Add the hand-in that a file's text is, or those that were pasted into it."""
    if _IS_JSON.match(text):
        storage.check_size(path, hand_in.MAX_BYTES)
        batch.entries.append(read_hand_in(text, paper, where))
    elif not _add_pasted(batch, text, where, paper):
        raise GearlabError("It is not a hand-in, and none is pasted in it as plain text.")


def _add_pasted(batch: SubmissionBatch, text: str, where: str, paper: Paper) -> bool:
    """Add each hand-in in some text, and return whether it has any."""
    found = PASTED.findall(text)
    for number, packed in enumerate(found, 1):
        place = f"hand-in {number} of {where}" if len(found) > 1 else where
        try:
            batch.entries.append(read_hand_in(unpack_pasted(packed), paper, place))
        except GearlabError as fault:
            batch.notes.append(Note(f"The text in {place} is not marked. {fault}"))
    if found and '"gearlab hand-in"' in text:
        said = "A downloaded hand-in is pasted in {} too. To mark it, save it as a file of its own."
        batch.notes.append(Note(said.format(where)))
    return bool(found)


def _without_hand_ins(
    batch: SubmissionBatch, table: SheetTable, paper: Paper, is_named: bool
) -> SheetTable:
    """Add the hand-ins that pupils pasted into a table, and return its other rows."""
    rows = {}
    columns = id_columns(next(iter(table.rows.values()), []))
    for number, row in table.rows.items():
        where = f"row {number} of {quoted(table.name)}" if is_named else f"row {number}"
        pasted = SubmissionBatch([], batch.notes)
        if not _add_pasted(pasted, " ".join(cell.text for cell in row), where, paper):
            rows[number] = row
        batch.entries.extend(entry._replace(ids=ids_in(row, columns)) for entry in pasted.entries)
    return table._replace(rows=rows)


def _notes_on_other_rows(
    tables: Sequence[SheetTable], rest: Sequence[SheetTable]
) -> Iterator[Note]:
    for table, left in zip(tables, rest, strict=True):
        heading_row = min(table.rows, default=0)
        numbers = [number for number in left.rows if number != heading_row]
        if numbers:
            rows = words.listed(numbers, "or", most=40)
            yield Note(f"No hand-in is pasted in row {rows} of {quoted(table.name)}.")
