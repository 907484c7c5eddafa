"""The columns that hold pupils' email addresses and IDs, by which a gradebook knows them."""

import re
from collections.abc import Sequence

from gearlab.classroom.markbook.submissions import Cell

_OWNER = r"(?:(?:your|school|student|pupil|learner|candidate|admission|user|sis|login)(?:'s)? )*"
_HEADING = re.compile(
    rf"(?:(?:please )?(?:enter|type|what is) )?(?:{_OWNER}(?:e-?mail(?: address)?|id(?: number)?|user ?name)"
    r"|(?:your )?(?:student|pupil|candidate|admission|roll) ?(?:id|number|no)|upn|idnumber)\W*",
    re.I,
)


def id_columns(headings: Sequence[Cell]) -> dict[str, int]:
    """Return each such column, by its heading.

    >>> id_columns([Cell(text) for text in ("ID", "Start time", "Email", "Name", "Parent's email")])
    {'Email': 2}
    """
    texts = [heading.text for heading in headings]
    # In Microsoft Forms, which has these times, "ID" only counts the responses.
    counts_rows = any(text.casefold() in ("start time", "completion time") for text in texts)
    return {
        text: column
        for column, text in enumerate(texts)
        if _HEADING.fullmatch(text.replace("_", " "))
        and not (counts_rows and text.casefold() == "id")
    }


def ids_in(row: Sequence[Cell], columns: dict[str, int]) -> dict[str, str]:
    """Return what a row has in those columns. A form with no sign-in has "anonymous" there."""
    found = {heading: row[column].text for heading, column in columns.items() if column < len(row)}
    return {heading: text for heading, text in found.items() if text not in ("", "anonymous")}
