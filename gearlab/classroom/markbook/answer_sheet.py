"""An answer sheet: the names and the answers among the rows that a form or a spreadsheet saved."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from gearlab.classroom.answers.grammar import is_blank
from gearlab.classroom.markbook.id_columns import id_columns, ids_in
from gearlab.classroom.markbook.name_columns import NameColumns, name_columns
from gearlab.classroom.markbook.read_tables import Grid, SheetTable
from gearlab.classroom.markbook.submissions import (
    Cell,
    Note,
    PartLabel,
    Submission,
    SubmissionBatch,
)
from gearlab.classroom.markbook.timestamps import read_times, time_column
from gearlab.classroom.pupil_names import MAX_NAME_LENGTH
from gearlab.common import words
from gearlab.common.errors import GearlabError, quoted

_QUESTION = re.compile(
    r"(?:(?P<answer>response|answer)|(?P<question>q(?:uestion|u|n)?))?\.? ?[#_-]?"
    r"(?P<number>\d{1,2})(?!\w|[.,/:-]\d)(?P<rest>.*)",
    re.I,
)
_PART = re.compile(
    r"(?:(?P<answer>response|answer)|(?P<question>q(?:uestion|u|n)?))?\.? ?[#_-]?(?P<number>\d{1,2})"
    r"(?:[._)-]?|(?P<space>[.,:)]? (?:[-–] |part )?))"
    r"(?P<open>[(\[])?(?P<letter>[a-z])(?![^\W_])[)\]]?(?P<rest>.*)",
    re.I,
)
_RESPONSE = re.compile(r"response \d{1,3}", re.I)
_NOT_AN_ANSWER = re.compile(
    r"\W*(?:score|feedback|points|marks?|working)\W*|.*\[(?:score|feedback)\]| /[\d.,]+", re.I
)
_EMPTY = Cell("")
_NAME_COLUMN_SCORE = 1_000  # More than all of a row's question headings can score.
_NO_LIKENESS = (0, 0)
# How sure it is that a column has a question's answers: "2 gears mesh…", "Q2" and "Response 2".
_POSSIBLE, _CLEAR, _SUREST = 0, 1, 2
_HOW_TO_HEAD = (
    'It needs a row of headings with Name, and one that starts with each question\'s number, such as "1",'
    ' "Q1" or "Question 1: …".'
)
_HOW_TO_HEAD_PARTS = ' Each part has a column of its own, such as "1a", "Q1(a)" or "1.a".'


class _Header(NamedTuple):
    """A row, read as the headings of an answer sheet."""

    row: int
    cells: list[Cell]
    names: NameColumns
    questions: dict[PartLabel, list[int]]  # The columns that could hold each answer.
    surplus: str | None  # The heading of a question or a part after the quiz's last.

    @property
    def likeness(self) -> tuple[int, int]:
        """A sort key for how like a header it is: a score, and then how high up the row stands."""
        headings = [self.cells[columns[0]].text for columns in self.questions.values()]
        labelled = [heading for heading in headings if not heading[0].isdigit()]
        if not (self.names.ways or labelled):  # A pupil could have typed it.
            return _NO_LIKENESS
        name_score = _NAME_COLUMN_SCORE if self.names.ways else 0
        return name_score + len(headings) + len(labelled), -self.row


def sheet_likeness(rows: Grid, labels: Sequence[PartLabel]) -> tuple[tuple[int, int], int]:
    """Return how much some rows look like the answers to some questions."""
    header = _best_header(rows, labels)
    width = max(map(len, rows.values()), default=0)
    return (header.likeness if header else _NO_LIKENESS), width


def read_sheets(tables: Sequence[SheetTable], labels: Sequence[PartLabel]) -> SubmissionBatch:
    """Return the entries of each table that has a column for each of some questions."""
    headers = [(table, _best_header(table.rows, labels)) for table in tables if table.rows]
    if not headers:
        raise GearlabError("It is empty, or all that it holds is hidden.")
    batch = SubmissionBatch([], [])
    has_several = len(headers) > 1
    faults = []
    unheaded = []
    for table, header in headers:
        place = f" of {quoted(table.name)}" if has_several else ""
        if not header:
            if any(len(cells) > len(labels) for cells in table.rows.values()):
                unheaded.append(f"The sheet {quoted(table.name)} has no headings.")
        elif fault := _header_fault(header, labels):
            subject = f"The sheet {quoted(table.name)}" if has_several else "It"
            faults.append(f"{subject} {fault}")
        else:
            _add_entries(batch, header, table.rows, place)
    if not any(header and not _header_fault(header, labels) for _, header in headers):
        raise GearlabError(faults[0] if faults else f'It has no "Name" column. {_HOW_TO_HEAD}')
    batch.notes.extend(Note(f"{fault} Nobody in it is marked.") for fault in faults + unheaded)
    return batch


def _best_header(rows: Grid, labels: Sequence[PartLabel]) -> _Header | None:
    """Return the first row that has every heading, or else the one that is most like it."""
    best = None
    for row, cells in rows.items():
        header = _read_header(row, cells, labels)
        if header.names.ways and len(header.questions) == len(labels):
            return header
        if header.likeness > (best.likeness if best else _NO_LIKENESS):
            best = header
    return best


def _read_header(row: int, cells: list[Cell], labels: Sequence[PartLabel]) -> _Header:
    names = name_columns(cells)
    taken = {column for way in names.ways for column in way}
    ranked: dict[PartLabel, dict[int, list[int]]] = {label: {} for label in labels}
    with_parts = {int(label[:-1]) for label in labels if isinstance(label, str)}
    after_the_last = 1 + max([*with_parts, *(each for each in labels if isinstance(each, int))])
    surplus = None
    for column, cell in enumerate(cells):
        match = _PART.fullmatch(cell.text)
        is_a_part = match and int(match["number"]) in with_parts
        if not is_a_part:
            match = _QUESTION.fullmatch(cell.text) or match
        if not match or column in taken or _NOT_AN_ANSWER.fullmatch(match["rest"]):
            continue
        number = int(match["number"])
        label = f"{number}{match['letter'].lower()}" if match.re is _PART else number
        rank = _rank_of_part(match) if match.re is _PART else _rank_of_heading(match)
        if label in ranked:
            ranked[label].setdefault(rank, []).append(column)
        elif rank != _POSSIBLE and (
            number == after_the_last or (match.re is _PART and number < after_the_last)
        ):
            surplus = cell.text
    questions = {label: ranks[max(ranks)] for label, ranks in ranked.items() if ranks}
    responses = [column for column, cell in enumerate(cells) if _RESPONSE.fullmatch(cell.text)]
    if with_parts and len(questions) < len(responses) == len(
        labels
    ):  # Moodle counts each part as a question.
        in_order = sorted(responses, key=lambda column: int(cells[column].text.split()[-1]))
        questions = {label: [column] for label, column in zip(labels, in_order, strict=True)}
        surplus = None
    return _Header(row, cells, names, questions, surplus)


def _rank_of_part(heading: re.Match[str]) -> int:
    if heading["answer"]:
        return _SUREST
    # In "1. A motor turns…", the letter may be a word.
    is_before_a_word = heading["rest"][:1] == " " and heading["rest"].strip()[:1].isalpha()
    is_bracketed = heading["open"] or heading.string[heading.end("letter") :].startswith(")")
    return _POSSIBLE if heading["space"] and is_before_a_word and not is_bracketed else _CLEAR


def _rank_of_heading(heading: re.Match[str]) -> int:
    if heading["answer"]:  # Moodle has "Question 1" beside "Response 1".
        return _SUREST
    is_before_a_word = heading["rest"].strip()[:1].isalpha()
    return _POSSIBLE if is_before_a_word and not heading["question"] else _CLEAR


def _header_fault(header: _Header, labels: Sequence[PartLabel]) -> str:
    """Return why a header will not do, if it will not, as a sentence without its subject."""
    missing = [label for label in labels if label not in header.questions]
    lacks = [] if header.names.ways else ['no "Name" column']
    if missing:
        lacks.append(f"no column for question {words.listed(missing, 'or')}")
    if lacks:
        headings = words.listed((quoted(cell.text) for cell in header.cells if cell.text), most=30)
        how = _HOW_TO_HEAD + (
            _HOW_TO_HEAD_PARTS if any(isinstance(m, str) for m in missing) else ""
        )
        return f"has {words.listed(lacks)}. The headings in row {header.row} are {headings}. {how}"
    for number, columns in header.questions.items():
        if len(columns) > 1:
            headings = words.listed(quoted(header.cells[column].text) for column in columns)
            return f"has {headings}, which could each be question {number}. Rename all but one."
    return ""


def _add_entries(batch: SubmissionBatch, header: _Header, rows: Grid, place: str) -> None:
    body = {row: cells for row, cells in rows.items() if row > header.row and cells != header.cells}
    columns = [each[0] for each in header.questions.values()]
    times = {}
    ids = id_columns(header.cells)
    sent_column = time_column(header.cells)
    if sent_column is not None:
        times = read_times({row: _cell_at(cells, sent_column).text for row, cells in body.items()})
    if header.surplus:
        has_parts = any(isinstance(label, str) for label in header.questions)
        has = "no such question" if has_parts else words.counted(len(columns), "question")
        said = (
            f"There is a column {quoted(header.surplus)}{place}, but the quiz has {has}. If the sheet"
            " numbers them in another way, every mark is wrong."
        )
        batch.notes.append(Note(said))
    for row, cells in body.items():
        where = f"row {row}{place}"
        typed = (_cell_at(cells, column) for column in columns)
        answers = [_EMPTY if is_blank(cell.text) else cell for cell in typed]
        given = [name for name in header.names.names_in(cells) if any(map(str.isalnum, name))]
        names = tuple(name for name in given if len(name) <= MAX_NAME_LENGTH)
        has_answers = any(answer.text for answer in answers)
        if names or (has_answers and not given):
            sent = times.get(row, ())
            batch.entries.append(
                Submission(names or ("",), answers, where, sent, ids=ids_in(cells, ids))
            )
        elif has_answers:
            fault = f"has a name of over {MAX_NAME_LENGTH} characters, so it is not marked."
            batch.notes.append(Note(f"Row {row}{place} {fault}"))
        if names and any(cell.text for cell in cells[len(header.cells) :]):
            said = (
                f"Row {row}{place} has more cells than there are headings. If a comma split an answer"
                f" of {names[0]}'s, the marks from there on are wrong."
            )
            batch.notes.append(Note(said, names[:1]))


def _cell_at(cells: Sequence[Cell], column: int) -> Cell:
    return cells[column] if column < len(cells) else _EMPTY
