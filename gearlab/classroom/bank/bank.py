"""`gl.bank`: the ready questions, by name and as a table."""

from __future__ import annotations

from dataclasses import replace
from difflib import get_close_matches
from functools import cache

from gearlab.classroom.bank import designs, drives, lifting, pairs, planets, teeth, vehicles
from gearlab.classroom.bank.bank_question import BankQuestion
from gearlab.classroom.bank.entry import AGES, BankEntry
from gearlab.classroom.course import LESSONS
from gearlab.classroom.question import spec_of
from gearlab.common import words
from gearlab.common.errors import GearlabError, quoted
from gearlab.common.markup import scrollable
from gearlab.common.tables import html_table, text_table

_EVERY_ENTRY = [
    entry
    for module in (pairs, drives, vehicles, lifting, planets, designs, teeth)
    for entry in module.ENTRIES
]
_ENTRIES = {
    entry.name: entry
    for entry in sorted(_EVERY_ENTRY, key=lambda each: (LESSONS.index(each.lesson), each.level))
}
_UNTAUGHT = ("levers", "lifting", "strength")  # A slip has no lesson to send a pupil back to.


class Bank:
    """Ready questions about real things, each with parts, numbers that vary and a worked key.

    It displays as a table to choose from. `gl.Quiz` takes the names in it.

    Examples:
        >>> import gearlab as gl
        >>> gl.Quiz(["winch", "drill"], title="Week 2")
        <Quiz "Week 2", of 2 questions>
    """

    def names(self) -> tuple[str, ...]:
        """Return the name of every question in the bank.

        Returns:
            The names, in the order of the lessons, and with the easiest of each first.

        Examples:
            >>> import gearlab as gl
            >>> gl.bank.names()[:3]
            ('toy car', 'salad spinner', 'music box')
        """
        return tuple(_ENTRIES)

    def get(self, name: str) -> BankQuestion:
        """Return a question from the bank. In a notebook it displays with one set of numbers.

        Args:
            name: One of `gl.bank.names()`, in any case. Hyphens and underscores count as spaces.

        Returns:
            The question, with its `parts`, `topic`, `level` and `lesson`.

        Raises:
            GearlabError: If there is no such question. The message gives the nearest names.

        Examples:
            >>> import gearlab as gl
            >>> gl.bank.get("Wind turbine")
            <Question "wind turbine", of 4 parts>
        """
        known = name_in_bank(name)
        if not known:
            raise GearlabError(f"The bank has no {quoted(name)}. {advice_on_name(name)}")
        return _made(_ENTRIES[known])

    def __repr__(self) -> str:
        return text_table(_rows())

    def _repr_html_(self) -> str:
        # A notebook's own style would wrap each cell on a phone.
        rows = ([cell.replace(" ", "\u00a0") for cell in row[1:]] for row in _rows())
        names = (row[0] for row in _rows())
        table = html_table(
            *([name, *row] for name, row in zip(names, rows, strict=True)), plain=True
        )
        return scrollable(table)


bank = Bank()


def name_in_bank(name: object) -> str | None:
    """Return a name as the bank spells it, if it has such a question."""
    return _plain(name) if _plain(name) in _ENTRIES else None


def advice_on_name(name: object) -> str:
    """Return a sentence that helps to find a question whose name was mistyped."""
    close = get_close_matches(_plain(name)[:100], _ENTRIES)
    nearest = f" The nearest is {words.listed(map(quoted, close), 'or')}." if close else ""
    return f"Display gl.bank to see its questions.{nearest}"


def _plain(name: object) -> str:
    return " ".join(str(name).lower().replace("-", " ").replace("_", " ").split())


@cache
def _made(entry: BankEntry) -> BankQuestion:
    question = entry.make()
    return BankQuestion(
        question.kind,
        replace(spec_of(question), lesson=None if entry.topic in _UNTAUGHT else entry.lesson),
        name=entry.name,
        topic=entry.topic,
        level=entry.level,
        lesson=entry.lesson.title,
    )


def _rows() -> list[list[str]]:
    rows = [["Name", "Topic", "Level", "Ages", "After lesson", "Asks for"]]
    for name, entry in _ENTRIES.items():
        level = entry.level
        rows.append(
            [name, entry.topic, str(level), AGES[level], entry.lesson.title, entry.asks_for]
        )
    return rows
