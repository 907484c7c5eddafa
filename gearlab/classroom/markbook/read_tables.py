"""The rows of a CSV file, a zipped one, or a workbook."""

import csv
import io
import os
import re
import warnings
from collections.abc import Callable, Iterable, Iterator
from datetime import date, time, timedelta
from difflib import get_close_matches
from itertools import islice, zip_longest
from pathlib import Path
from typing import Any, NamedTuple
from zipfile import ZipFile

from gearlab.classroom.markbook.submissions import Cell
from gearlab.classroom.pupil_names import printable
from gearlab.common import storage
from gearlab.common.errors import GearlabError, quoted

MAX_BYTES = 5_000_000
MAX_UNPACKED = 50_000_000
MAX_ROWS = 5_000
MAX_COLUMNS = 500
MAX_SHEETS = 20

# The first bytes of each kind of file.
_ZIP = b"PK\x03\x04"
_OLD_EXCEL = b"\xd0\xcf\x11\xe0"
_PDF = b"%PDF"

Grid = dict[int, list[Cell]]
"""The rows that are not empty, by their numbers."""

MONTHS = "jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec"
_MONTH = rf"(?:{MONTHS})[a-z]*"
_FOREIGN_MONTHS = "m[aä]i|mär|mrz|okt|dez|f[eé]vr?|avr|jui[nl]|ao[uû]t?|déc|ene|abr|ago|dic"
_DATE = re.compile(
    rf"""\d{{1,4}}([-/.])\d\d?\1\d{{1,4}}(?:[ T].*)?
    | \d\d?[-/ ]{_MONTH}(?:[-/ ]\d+)? | {_MONTH}[-/ ]\d{{1,4}}
    | \d\d?(?:-|\.\ )(?:{_MONTH}|{_FOREIGN_MONTHS})\.?
    | 0\d/\d\d? | \d\d?/0\d
    | \d+:\d\d(?::\d\d(?:\.\d+)?(?:\ ?[ap]m)?|\ ?[ap]m) | 0\d:\d\d | \d+:0\d""",
    re.I | re.X,
)


class SheetTable(NamedTuple):
    """A text file, or one visible sheet of a workbook."""

    name: str
    rows: Grid


Rating = Callable[[Grid], Any]
"""A sort key for how much a grid looks like what is wanted. The best delimiter by it is taken."""


def read_bytes(path: Path) -> bytes:
    """Return the content of a file that is not too large to be a class's."""
    storage.check_size(path, MAX_BYTES)
    return path.read_bytes()


def nearest_file(missing: Path) -> str:
    """Return a sentence that names the nearest file to one that is not there, if any is near."""
    if os.path.lexists(missing) or not os.access(missing.parent, os.R_OK):
        return ""
    names = {each.name.lower(): each.name for each in missing.parent.glob("*")}
    close = get_close_matches(missing.name.lower(), names, 1)
    return f"The nearest is {quoted(names[close[0]])}." if close else ""


def is_zip(content: bytes) -> bool:
    """Return whether a file is a zip archive, as a workbook is."""
    return content.startswith(_ZIP)


def decode_text(content: bytes) -> str:
    """Return text that was saved in UTF-8, UTF-16 or Windows-1252."""
    from bs4 import UnicodeDammit  # A quiz is answered without it.

    text = UnicodeDammit(content, user_encodings=["utf-8", "windows-1252"]).unicode_markup
    return text if content and text else ""


def tables_in(path: Path, content: bytes, rating: Rating) -> list[SheetTable]:
    """Return every table in the content of a file."""
    if is_zip(content) or path.suffix.lower() in (".xlsx", ".zip"):
        return _tables_in_zip(content, rating)
    if content.startswith((_OLD_EXCEL, _PDF)):
        raise GearlabError("It is not a CSV file or an .xlsx workbook. Save it as one of those.")
    return [SheetTable(path.name, _parse_csv(decode_text(content), rating))]


def _parse_csv(text: str, rating: Rating) -> Grid:
    def read(delimiter: str, strict: bool) -> Grid:
        lines = io.StringIO(text, newline="")
        rows = csv.reader(lines, delimiter=delimiter, strict=strict, skipinitialspace=True)
        try:
            return _grid(rows)
        except csv.Error as fault:
            raise GearlabError(
                f"It is damaged at line {rows.line_num}, or before it: {fault}."
            ) from None

    # Quotes look out of place under any delimiter but the true one, so only that may call them damage.
    delimiter = max(",;\t", key=lambda each: rating(read(each, strict=False)))
    return read(delimiter, strict=True)


def _tables_in_zip(content: bytes, rating: Rating) -> list[SheetTable]:
    try:
        archive = ZipFile(io.BytesIO(content))
        if sum(part.file_size for part in archive.infolist()) > MAX_UNPACKED:
            raise GearlabError(f"It unpacks to more than {MAX_UNPACKED // 10**6} MB.")
        if "[Content_Types].xml" in archive.namelist():
            return _workbook_tables(content)
        return _zipped_csv_tables(archive, rating)
    except GearlabError:
        raise
    except Exception as fault:  # It can fail in the zip, the XML or any part.
        raise GearlabError(f"It is damaged, or is not an .xlsx workbook ({fault}).") from None


def _zipped_csv_tables(archive: ZipFile, rating: Rating) -> list[SheetTable]:
    parts = [
        part
        for part in archive.infolist()
        if part.filename.lower().endswith(".csv") and not part.filename.startswith("__MACOSX")
    ]
    if not parts:
        raise GearlabError(
            "It holds no CSV file, and is not an .xlsx workbook. Save a spreadsheet as one of those,"
            " or unpack handed-in files and give their folder."
        )
    if len(parts) > MAX_SHEETS or sum(part.file_size for part in parts) > MAX_BYTES:
        raise GearlabError(
            f"It holds over {MAX_SHEETS} CSV files, or {MAX_BYTES // 10**6} MB of them."
        )
    return [
        SheetTable(printable(part.filename), _parse_csv(decode_text(archive.read(part)), rating))
        for part in parts
    ]


def _workbook_tables(content: bytes) -> list[SheetTable]:
    from openpyxl import load_workbook  # A quiz is answered without it.

    with warnings.catch_warnings():
        warnings.simplefilter("ignore")  # About styles and other parts that play no part here.
        results, formulas = (
            load_workbook(io.BytesIO(content), read_only=True, data_only=data_only)
            for data_only in (True, False)
        )
        visible = [sheet for sheet in results.worksheets if sheet.sheet_state == "visible"]
        if len(visible) > MAX_SHEETS:
            raise GearlabError(f"It has over {MAX_SHEETS} sheets. Hide those that are not needed.")
        return [
            SheetTable(printable(sheet.title), _grid(_sheet_rows(sheet, formulas[sheet.title])))
            for sheet in visible
        ]


def _sheet_rows(results: Any, formulas: Any) -> Iterator[list[object]]:
    """Yield each row. A cell such as =1+1 that has never been worked out is taken as its text."""
    from openpyxl.utils.escape import unescape  # It leaves a line break as _x000D_.

    for sheet in (results, formulas):
        sheet.reset_dimensions()  # Some programs state them wrongly.
    for found, typed in zip(results.values, formulas.values, strict=True):
        pairs = islice(zip_longest(found, typed), MAX_COLUMNS + 1)
        row = (text if value is None and isinstance(text, str) else value for value, text in pairs)
        yield [unescape(value) if isinstance(value, str) else value for value in row]


def _grid(rows: Iterable[Iterable[object]]) -> Grid:
    grid: Grid = {}
    for number, row in enumerate(rows, 1):
        cells = list(map(_cell, islice(row, MAX_COLUMNS + 1)))
        if any(cell.text for cell in cells):
            grid[number] = cells
        if len(grid) > MAX_ROWS or (len(cells) > MAX_COLUMNS and cells[-1].text):
            raise GearlabError(f"It has over {MAX_ROWS:,} rows or {MAX_COLUMNS} columns.")
    return grid


def _cell(value: object) -> Cell:
    if isinstance(value, date | time | timedelta):
        return Cell(str(value).removesuffix(" 00:00:00"), is_date=True)
    if isinstance(value, float) and value.is_integer():
        value = int(value)
    text = printable("" if value is None else str(value))
    return Cell(text, bool(_DATE.fullmatch(text)))
