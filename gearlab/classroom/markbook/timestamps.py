"""The time at which each row of an answer sheet was sent."""

import re
from collections.abc import Mapping, Sequence
from contextlib import suppress
from datetime import datetime

from gearlab.classroom.markbook.submissions import Cell

_HEADINGS = [
    re.compile(pattern, re.I)
    for pattern in (
        r"time ?stamp|completion time|completed|submi(?:tted|ssion)(?: (?:at|on|time|date))?",
        r"date|date ?(?:and|&|/) ?time|start time|started(?: on)?",
    )
]
_DAY_AND_MONTH = re.compile(r"(\d\d?)[/.-](\d\d?)[/.-]\d")
_SERIAL = re.compile(r"\d{5}(?:[.,]\d+)?")  # A spreadsheet's count of days.


def time_column(headings: Sequence[Cell]) -> int | None:
    """Return the column that says when a row was sent, or else when it was begun."""
    for pattern in _HEADINGS:
        for column, heading in enumerate(headings):
            if pattern.fullmatch(heading.text):
                return column
    return None


def read_times(texts: Mapping[int, str]) -> dict[int, tuple[datetime, ...]]:
    """Return, by row, each time with the day first and with the month first.

    A number above 12 anywhere in the column settles which it is, and then the two are the same.
    """
    from dateutil.parser import parse  # A quiz is answered without it.
    from openpyxl.utils.datetime import from_excel

    dates = [date for date in map(_DAY_AND_MONTH.match, texts.values()) if date]
    is_day_first = any(int(date[1]) > 12 for date in dates)
    is_month_first = any(int(date[2]) > 12 for date in dates)
    orders = (is_day_first or not is_month_first, is_day_first)
    times = {}
    for row, text in texts.items():
        is_in_doubt = bool(_DAY_AND_MONTH.match(text))
        with suppress(ValueError, OverflowError):
            if _SERIAL.fullmatch(text):
                text = str(from_excel(float(text.replace(",", "."))))
            times[row] = tuple(
                parse(text, dayfirst=order and is_in_doubt, ignoretz=True) for order in orders
            )
    return times
