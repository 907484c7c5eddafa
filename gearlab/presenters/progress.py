"""The map of a run of levels with a goal, and the ticks on it.

A tick outlasts its run, as a best score does. The page stores each under its level's key.
"""

from collections.abc import Sequence
from itertools import groupby
from typing import TypedDict

from gearlab.common import checks, words
from gearlab.presenters.keeping import digest
from gearlab.puzzles.game import state_of
from gearlab.puzzles.gearbox.blueprint import essence_of
from gearlab.puzzles.gearbox.campaign import CHAPTERS
from gearlab.puzzles.gearbox.game import MAX_LEVELS, Gearbox
from gearlab.puzzles.gearbox.level import Level

_CHAPTER_OF = {level: chapter for chapter in CHAPTERS for level in chapter.levels}


class Stop(TypedDict):
    """A level on the map."""

    index: int
    title: str
    key: str
    solved: bool


class Stretch(TypedDict):
    """Levels in a row from one chapter, or from none."""

    title: str
    stops: list[Stop]


class Progress:
    """`ticks` has the key of each level that has been solved, in this run or in this browser."""

    def __init__(self, levels: Sequence[Level]) -> None:
        self._levels = levels
        self._keys = [digest(*essence_of(level)) for level in levels]
        self._chapters = [_CHAPTER_OF.get(level) for level in levels]
        self.ticks: frozenset[str] = frozenset()

    def recall(self, keys: object) -> None:
        """Tick the levels that the page has stored."""
        found = checks.items(keys, "What was solved", MAX_LEVELS)
        self.ticks |= {key for key in self._keys if key in found}

    def map(self, run: Gearbox) -> list[Stretch] | None:
        """Tick what a run has solved, and return its map. A run with no goal in it has none."""
        if not any(level.goal for level in self._levels):
            return None
        self.ticks |= {self._keys[index] for index in state_of(run).solved}
        stops = (
            Stop(index=index, title=level.title, key=key, solved=key in self.ticks)
            for index, (level, key) in enumerate(zip(self._levels, self._keys, strict=True))
        )
        by_chapter = groupby(stops, lambda stop: self._chapters[stop["index"]])
        return [Stretch(title=c.title if c else "", stops=list(row)) for c, row in by_chapter]

    def ending(self, run: Gearbox) -> list[str]:
        """Return what was learned, if the level just solved is a chapter's last, or completes it."""
        chapter = self._chapters[run.level_index]
        if not chapter or run.status not in ("solved", "won"):
            return []
        solved = {self._levels[index] for index in state_of(run).solved}
        if run.level != chapter.levels[-1] and not solved.issuperset(chapter.levels):
            return []
        return [
            f"End of chapter {CHAPTERS.index(chapter) + 1}.",
            f"{chapter.learned} {words.capitalised(chapter.lesson)}, explains why.",
        ]
