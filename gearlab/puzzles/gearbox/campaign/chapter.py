"""A chapter of the campaign."""

from typing import NamedTuple

from gearlab.puzzles.gearbox.level import Level


class Chapter(NamedTuple):
    """A group of campaign levels that teach one idea."""

    title: str
    learned: str  # What is said at its end.
    lesson: str  # The title of the lesson that explains it.
    levels: tuple[Level, ...]
