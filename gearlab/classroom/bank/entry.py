"""A question in the bank, before it is made."""

from collections.abc import Callable
from typing import NamedTuple

from gearlab.classroom.course import Lesson
from gearlab.classroom.question import Question

AGES = {1: "14–15", 2: "15–17", 3: "17–19"}
"""The ages that each level suits."""

EXAM = "driven:driver"
"""The convention of each question that asks for a gear ratio. Its text says so, whatever a quiz's is."""


class BankEntry(NamedTuple):
    """What the bank's table says of a question, and the function that makes it.

    A teacher marks hand-ins by making the quiz again, so a released question may not change.
    """

    make: Callable[[], Question]  # Its name is the question's.
    topic: str
    level: int
    lesson: Lesson  # The one after which it can be set.
    asks_for: str

    @property
    def name(self) -> str:
        return self.make.__name__.strip("_").replace("_", " ")
