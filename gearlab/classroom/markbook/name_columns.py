"""The columns that hold pupils' names, as forms and teachers head them."""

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
    """The ways to read a name from a row, each as the columns to join. The likeliest comes first."""

    ways: list[tuple[int, ...]]

    def names_in(self, row: Sequence[Cell]) -> tuple[str, ...]:
        """Return each name that a row gives."""
        names = []
        for columns in self.ways:
            name = " ".join(row[column].text for column in columns if column < len(row)).strip()
            if name and name not in names:
                names.append(name)
        return tuple(names)


def name_columns(headings: Sequence[Cell]) -> NameColumns:
    """Return the columns that some headings give to names.

    >>> name_columns([Cell(text) for text in ("Surname", "First name", "Teacher's name")]).ways
    [(1, 0)]
    """
    whole: list[int] = []
    first: list[int] = []
    last: list[int] = []
    for column, heading in enumerate(headings):
        words = _words_of(heading.text)
        # "Pupil" is a heading, but "Pupil 7" is a name.
        is_bare = words <= _PUPIL | _FIRST | _LAST and not any(map(str.isdigit, heading.text))
        if not (words <= _KNOWN and (words & _NAME or is_bare)):
            continue
        if words & _FIRST and not words & _LAST:
            first.append(column)
        elif words & _LAST and not words & _FIRST:
            last.append(column)
        elif words:
            whole.append(column)
    # A form may add a Name column of its own, beside the one that pupils fill in.
    whole.sort(key=lambda column: headings[column].text.casefold() == "name")
    ways: list[tuple[int, ...]] = [(column,) for column in whole]
    if first and last:
        ways.append((first[0], last[0]))
    elif whole and last:  # Beside "Surname", "Name" may be the first name.
        ways.insert(0, (whole[0], last[0]))
    return NameColumns(ways or [(column,) for column in first + last])


def _words_of(heading: str) -> set[str]:
    plain = heading.casefold()
    plain = re.sub(r"(?:and|&|,) (?:class|form|group|year)\b", "", plain)
    outside = re.sub(r"\(.*", "", plain)  # Brackets hold advice, unless they say which name.
    is_a_part = re.search(r"\((?:first|last)\)", plain)
    return set(re.findall(r"[^\W\d_]+", plain if is_a_part else outside))
