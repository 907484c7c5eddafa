"""The map of a run of levels with a goal, and what is said at the end of a chapter."""

from itertools import groupby
from typing import TypedDict

from gearlab.common import words
from gearlab.presenters.progress import Progress, written
from gearlab.puzzles.game import state_of
from gearlab.puzzles.gearbox.campaign import CHAPTERS
from gearlab.puzzles.gearbox.game import Gearbox

_CHAPTER_OF = {level: chapter for chapter in CHAPTERS for level in chapter.levels}


class MapLevel(TypedDict):
    """A level on the map."""

    index: int
    title: str
    solved: bool
    key: str
    entry: str  # What the page stores under that key.


class MapChapter(TypedDict):
    """Levels in a row from one chapter, or from none."""

    title: str
    stops: list[MapLevel]


def map_of(run: Gearbox, progress: Progress) -> list[MapChapter]:
    """Return a run's levels by chapter, each with its entry in the record of progress."""
    rows = zip(run.levels, progress.keys, progress.entries, strict=True)
    stops = (
        MapLevel(index=index, title=level.title, solved=entry.solved, key=key, entry=written(entry))
        for index, (level, key, entry) in enumerate(rows)
    )
    by_chapter = groupby(stops, lambda stop: _CHAPTER_OF.get(run.levels[stop["index"]]))
    return [MapChapter(title=c.title if c else "", stops=list(row)) for c, row in by_chapter]


def ending_of(run: Gearbox) -> list[str]:
    """Return what was learned, if the level just solved is a chapter's last, or completes it."""
    chapter = _CHAPTER_OF.get(run.level)
    if not chapter or run.status not in ("solved", "won"):
        return []
    solved = {run.levels[index] for index in state_of(run).solved}
    if run.level != chapter.levels[-1] and not solved.issuperset(chapter.levels):
        return []
    return [
        f"End of chapter {CHAPTERS.index(chapter) + 1}.",
        f"{chapter.learned} {words.capitalised(chapter.lesson)}, explains why.",
    ]
