"""A case that a MarksWidget puts to a teacher, and how it is shown."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from typing import TypedDict

from gearlab.classroom.markbook.decisions import (
    Decisions,
    Subject,
)
from gearlab.classroom.markbook.results import (
    ClassResults,
    Marker,
)

MAX_ROW_TEXT = 80  # Characters.


class CaseRow(TypedDict):
    """A case, as one line of the list."""

    label: str
    text: str
    result: str
    isOpen: bool  # Whether it waits for the teacher.


class CaseOption(TypedDict):
    """One decision that can be made."""

    value: str
    label: str
    detail: str
    key: str  # The key that makes it, if any does.


class CaseView(TypedDict):
    """A case in full."""

    heading: str
    question: str
    facts: list[tuple[str, str]]
    stem: str  # What a part's question begins with.
    options: list[CaseOption]  # As buttons.
    others: list[CaseOption]  # In a dropdown.
    isMark: bool


@dataclass(frozen=True)
class Case(ABC):
    """Something to decide."""

    results: ClassResults

    @property
    @abstractmethod
    def subjects(self) -> list[Subject]:
        """What a decision on it is filed under."""

    @property
    @abstractmethod
    def decision(self) -> str | None:
        """What the teacher has decided, if anything."""

    @property
    def id(self) -> tuple[object, ...]:
        """What it is known by, from one decision to the next."""
        return self.subjects[0]

    @property
    def is_open(self) -> bool:
        """Whether it waits for the teacher."""
        return self.decision is None

    def decisions(self, value: str) -> Decisions:
        """Return what to file, for one of its options."""
        return dict.fromkeys(self.subjects, value)

    @abstractmethod
    def row(self) -> CaseRow:
        """Return its line in the list."""

    @abstractmethod
    def view(self, marker: Marker) -> CaseView:
        """Return all that the teacher needs to decide it."""

    @abstractmethod
    def said(self, decision: str) -> str:
        """Return a decision on it, as a sentence."""


def plain_option(value: str, label: str = "") -> CaseOption:
    """Return an option with no detail and no key."""
    return CaseOption(value=value, label=label or value, detail="", key="")
