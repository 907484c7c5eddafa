"""Finding the columns that hold pupils' names, as forms and teachers head them."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from gearlab.classroom.markbook.submissions import Cell

_FIRST = {"first", "firstname", "forename", "forenames", "given"}
_LAST = {"last", "lastname", "surname", "family", "second"}
_NAME = {"name", "names", "fullname", "firstname", "lastname", "forename", "forenames", "surname"}
_PUPIL = {"pupil", "pupils", "student", "students", "learner", "candidate", "child"}
# A heading with any other word, such as "teacher" or "gear", is about someone or something else.
_PLAIN = {
    *("and", "as", "below", "capitals", "complete", "enter", "full", "give", "here", "in", "is"),
    *("it", "legal", "of", "on", "please", "preferred", "print", "register", "required", "s"),
    *("tell", "the", "type", "us", "what", "write", "your"),
}
_KNOWN = _FIRST | _LAST | _NAME | _PUPIL | _PLAIN


class NameColumns(NamedTuple):
    """Each way of reading a name from a row is the columns to join. The likeliest comes first."""

    ways: list[tuple[int, ...]]

    def names_in(self, row: Sequence[Cell]) -> tuple[str, ...]:
        """Return each name that a row gives."""
        parts = ((row[column].text for column in way if column < len(row)) for way in self.ways)
        return tuple(dict.fromkeys(filter(None, (" ".join(each).strip() for each in parts))))


def name_columns(headings: Sequence[Cell]) -> NameColumns:
    """Return the columns that some headings give to names.

    >>> name_columns([Cell(text) for text in ("Surname", "First name", "Teacher's name")]).ways
    [(1, 0)]
    """
    whole, first, last = list[int](), list[int](), list[int]()
    for column, heading in enumerate(headings):
        words = _words_of(heading.text)
        # "Pupil" is a heading, but "Pupil 7" is a name.
        is_bare = words <= _PUPIL | _FIRST | _LAST and not any(map(str.isdigit, heading.text))
        if not (words <= _KNOWN and (words & _NAME or is_bare)):
            continue
        has_first, has_last = bool(words & _FIRST), bool(words & _LAST)
        if has_first != has_last:
            (first if has_first else last).append(column)
        elif words:
            whole.append(column)
    # A form may add a Name column of its own, beside the one that pupils fill in.
    whole.sort(key=lambda column: headings[column].text.casefold() == "name")
    ways: list[tuple[int, ...]] = [(column,) for column in whole]
    if last and (first or whole):  # Beside "Surname", "Name" may be the first name.
        ways.insert(len(ways) if first else 0, ((first or whole)[0], last[0]))
    return NameColumns(ways or [(column,) for column in first + last])


def _words_of(heading: str) -> set[str]:
    plain = heading.casefold()
    plain = re.sub(r"(?:and|&|,) (?:class|form|group|year)\b", "", plain)
    outside = re.sub(r"\(.*", "", plain)  # Brackets hold advice, unless they say which name.
    is_a_part = re.search(r"\((?:first|last)\)", plain)
    return set(re.findall(r"[^\W\d_]+", plain if is_a_part else outside))
