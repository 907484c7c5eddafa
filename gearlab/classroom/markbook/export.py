"""The markbook: a class's marks as CSV or xlsx, in which all that pupils typed stays text."""

import csv
import io
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import Any

from gearlab.classroom.markbook.read_tables import MONTHS
from gearlab.classroom.markbook.results import ClassResults

SpreadsheetRow = list[str | int | None]

_SAFE = re.compile(
    rf"(?!(?:true|false|(?:{MONTHS})\w*\W*\d+)$)[^\W\d_].*|[1-9]\d{{0,10}}|",
    re.I,
)
_WIDEST = 40  # A column, in characters.
_WIDEST_NOTE = 180


def rows(results: ClassResults) -> Iterator[SpreadsheetRow]:
    """Yield the headings, each pupil who was marked, and then each who has not answered."""
    scores = results.scores()
    numbers = results.labels
    total = sum(results.max_marks)
    details = [f"Q{n} {part}" for n in numbers for part in ("answer", "right answer", "feedback")]
    notes = defaultdict(list)
    for note in results.notes:
        for name in note.pupils:
            notes[name].append(note.text)
    yield ["Name", "Total", "Out of", "To judge", *(f"Q{n}" for n in numbers), *details, "Notes"]
    for name, row in results.pupils.items():
        marks = [None if each.status == "unread" else each.marks for each in row]
        texts = []
        for each in row:
            texts += [each.typed.text, each.right_answer, each.feedback.message]
        noted = " ".join(notes[name]) or None
        yield [name, scores[name], total, marks.count(None), *marks, *texts, noted]
    for name in results.absent:
        blanks = [None] * (1 + len(numbers) + len(details))
        yield [name, None, total, *blanks, " ".join(notes[name]) or None]


def as_csv(results: ClassResults) -> bytes:
    """Return CSV with a byte-order mark, which tells a spreadsheet that it is UTF-8."""
    table = list(rows(results))
    named = {name for name, *_ in table[1:]}
    for note in results.notes:
        if named.isdisjoint(note.pupils):  # It has a row to itself, with no name.
            table.append([*[None] * (len(table[0]) - 1), note.text])
    text = io.StringIO()
    csv.writer(text).writerows(map(_escape_for_csv, row) for row in table)
    return text.getvalue().encode("utf-8-sig")


def as_workbook(results: ClassResults) -> bytes:
    """Return an .xlsx file. Any notes are on a second sheet too."""
    from openpyxl import Workbook  # A quiz is answered without it.

    book = Workbook()
    sheet = book.worksheets[0]
    sheet.title = "Marks"
    sheet.freeze_panes = "B2"
    _fill_sheet(sheet, rows(results), _WIDEST)
    if results.notes:
        notes: list[SpreadsheetRow] = [["To check"]]
        notes += ([note.text] for note in results.notes)
        _fill_sheet(book.create_sheet("Notes"), notes, _WIDEST_NOTE)
    content = io.BytesIO()
    book.save(content)
    return content.getvalue()


def _fill_sheet(sheet: Any, table: Iterable[SpreadsheetRow], widest: int) -> None:
    from openpyxl.styles import Font

    for number, row in enumerate(table, 1):
        for column, value in enumerate(row, 1):
            cell = sheet.cell(number, column, value)
            if isinstance(value, str):
                cell.data_type = "s"  # It is text, and not a formula.
                cell.number_format = "@"  # It stays text when it is edited.
    for cells in sheet.columns:
        cells[0].font = Font(bold=True)
        width = max(len(str(cell.value or "")) for cell in cells) + 2
        sheet.column_dimensions[cells[0].coordinate[:-1]].width = min(width, widest)


def _escape_for_csv(value: str | int | None) -> str | int | None:
    """Return text with an apostrophe in front, if a spreadsheet could make a formula or a date of it."""
    if not isinstance(value, str):
        return value
    # Where a spreadsheet splits at semicolons, what follows one starts a cell.
    value = re.sub(r";(?=[\s\"]*[=+@-])", ";'", value)
    return value if _SAFE.fullmatch(value) else f"'{value}"
