"""A chapter of the campaign."""

from typing import NamedTuple

from gearlab.puzzles.gearbox.level import Level


class Chapter(NamedTuple):
    title: str
    learned: str  # What is said at its end.
    lesson: str  # The lesson of the course that explains it.
    levels: tuple[Level, ...]
