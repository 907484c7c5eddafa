"""The map of a run of levels with a goal, and what is said at the end of a chapter."""

from itertools import groupby
from typing import TypedDict

from gearlab.common import words
from gearlab.presenters.progress import CampaignProgress, serialize_entry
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
    levels: list[MapLevel]


def campaign_map(run: Gearbox, progress: CampaignProgress) -> list[MapChapter]:
    """Return a run's levels by chapter, each with its entry in the record of progress."""
    chapters = []
    for chapter, indices in groupby(
        range(len(run.levels)), lambda i: _CHAPTER_OF.get(run.levels[i])
    ):
        levels = [_map_level(run, progress, index) for index in indices]
        chapters.append(MapChapter(title=chapter.title if chapter else "", levels=levels))
    return chapters


def _map_level(run: Gearbox, progress: CampaignProgress, index: int) -> MapLevel:
    entry = progress.entries[index]
    return {
        "index": index,
        "title": run.levels[index].title,
        "solved": entry.solved,
        "key": progress.keys[index],
        "entry": serialize_entry(entry),
    }


def chapter_ending(run: Gearbox) -> list[str]:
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
