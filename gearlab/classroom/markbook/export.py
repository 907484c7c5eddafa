"""The markbook: a class's marks as CSV or xlsx, in which all that pupils typed stays text."""

import csv
import io
import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import Any

from gearlab.classroom.markbook.read_tables import MONTHS
from gearlab.classroom.markbook.results import ClassResults
from gearlab.common import words

Value = str | float | None
Columns = dict[str, list[Value]]
"""A table, by heading. It has a row for each pupil, in the order of the class list."""

_SAFE = re.compile(
    rf"(?!(?:true|false|(?:{MONTHS})\w*\W*\d+)$)[^\W\d_].*|[1-9]\d{{0,10}}|",
    re.I,
)
_SAFE_ID = re.compile(r"\w[\w.@+/' -]*")  # A gradebook must find it as it is, and it is no formula.
_WIDEST = 40  # A column, in characters.
_WIDEST_NOTE = 120
_TO_JUDGE = "FDE9A9"  # The colour of a mark, or a total, that waits on the teacher.


def mark_columns(results: ClassResults) -> Columns:
    """Return what a gradebook imports: names, any emails or IDs, and marks."""
    columns: Columns = {
        "Name": [*results.attendance.everyone],
        **_id_columns(results),
        "Total": _column(results, results.scores().values()),
        "Out of": [sum(results.max_marks)] * len(results.attendance.everyone),
    }
    for label in results.labels:
        marks = (None if each.status == "unread" else each.marks for each in results.column(label))
        columns[f"Q{label}"] = _column(results, marks)
    return columns


def every_column(results: ClassResults) -> Columns:
    """Return the marks, with the count that is left to judge, and then the detail."""
    marks = mark_columns(results)
    detail = _detail_columns(results)
    parts = {f"Q{label}": marks.pop(f"Q{label}") for label in results.labels}
    return marks | {"To judge": detail["To judge"]} | parts | detail


def _column(results: ClassResults, values: Iterable[Value]) -> list[Value]:
    """Return a column, from a value for each pupil who was marked."""
    by_name = dict(zip(results.pupils, values, strict=True))
    return [by_name.get(name) for name in results.attendance.everyone]


def _id_columns(results: ClassResults) -> Columns:
    entries = results.attendance.present.values()
    headings = dict.fromkeys(heading for entry in entries for heading in entry.ids)
    return {name: _column(results, (entry.ids.get(name) for entry in entries)) for name in headings}


def _detail_columns(results: ClassResults) -> Columns:
    names = results.attendance.everyone
    to_judge = (sum(each.status == "unread" for each in row) for row in results.pupils.values())
    columns: Columns = {"Name": [*names], "To judge": _column(results, to_judge)}
    for label in results.labels:
        answers = results.column(label)
        columns[f"Q{label} answer"] = _column(results, (each.typed.text for each in answers))
        columns[f"Q{label} right answer"] = _column(results, (a.right_answer for a in answers))
        columns[f"Q{label} feedback"] = _column(results, (a.feedback.message for a in answers))
    notes = defaultdict(list)
    for note in results.notes:
        for name in set(note.pupils):
            notes[name].append(note.text)
    return columns | {"Notes": [" ".join(notes[name]) or None for name in names]}


def as_csv(results: ClassResults) -> bytes:
    """Return the marks as CSV. With no second sheet, any notes on a pupil go in a last column."""
    columns = mark_columns(results)
    detail = _detail_columns(results)
    notes = detail["Notes"]
    for row, count in enumerate(detail["To judge"]):
        if count:
            left = f"The total lacks {words.counted(int(count), 'answer')} to judge."
            notes[row] = f"{left} {notes[row] or ''}".strip()
    if any(notes):
        columns["Notes"] = notes
    ids = _id_columns(results)
    escaped = (
        [_escape_for_csv(value, heading in ids) for value in (heading, *values)]
        for heading, values in columns.items()
    )
    text = io.StringIO()
    csv.writer(text).writerows(zip(*escaped, strict=True))
    return text.getvalue().encode("utf-8-sig")  # The mark tells a spreadsheet that it is UTF-8.


def as_workbook(results: ClassResults) -> bytes:
    """Return an .xlsx file, with a sheet of marks, one of detail, and one of any notes."""
    from openpyxl import Workbook  # A quiz is answered without it.
    from openpyxl.styles import PatternFill

    book = Workbook()
    book.remove(book.worksheets[0])
    columns = mark_columns(results)
    sheet = _add_sheet(book, "Marks", columns, _WIDEST)
    sheet.page_setup.orientation = "landscape"
    sheet.page_setup.fitToHeight = 0  # It is printed one page wide, and as long as it needs.
    sheet.sheet_properties.pageSetUpPr.fitToPage = True
    sheet.print_title_rows = "1:1"
    rows = {name: row for row, name in enumerate(results.attendance.everyone, 2)}
    places = {heading: place for place, heading in enumerate(columns, 1)}
    for name, label in results.unread():
        for heading in ("Total", f"Q{label}"):
            sheet.cell(rows[name], places[heading]).fill = PatternFill("solid", fgColor=_TO_JUDGE)
    _add_sheet(book, "Detail", _detail_columns(results), _WIDEST)
    if results.notes:
        _add_sheet(book, "Notes", {"To check": [note.text for note in results.notes]}, _WIDEST_NOTE)
    content = io.BytesIO()
    book.save(content)
    return content.getvalue()


def _add_sheet(book: Any, title: str, columns: Columns, widest: int) -> Any:
    from openpyxl.styles import Alignment, Font

    sheet = book.create_sheet(title)
    sheet.freeze_panes = "B2" if len(columns) > 1 else "A2"
    for place, (heading, values) in enumerate(columns.items(), 1):
        texts: Sequence[Value] = [heading, *values]
        for row, value in enumerate(texts, 1):
            cell = sheet.cell(row, place, value)
            if isinstance(value, str):
                cell.data_type = "s"  # It is text, and not a formula.
                cell.number_format = "@"  # It stays text when it is edited.
            if len(columns) == 1:
                cell.alignment = Alignment(wrap_text=True, vertical="top")
        top = sheet.cell(1, place)
        top.font = Font(bold=True)
        if not any(isinstance(value, str) for value in values):
            top.alignment = Alignment(horizontal="right")
        width = max(len(str(value or "")) for value in texts) + 3
        sheet.column_dimensions[top.column_letter].width = min(width, widest)
    return sheet


def _escape_for_csv(value: Value, is_an_id: bool) -> Value:
    """Return text with an apostrophe in front, if a spreadsheet could make a formula or a date of it."""
    if not isinstance(value, str) or (is_an_id and _SAFE_ID.fullmatch(value)):
        return value
    # Where a spreadsheet splits at semicolons, what follows one starts a cell.
    value = re.sub(r";(?=[\s\"]*[=+@-])", ";'", value)
    return value if _SAFE.fullmatch(value) else f"'{value}"
