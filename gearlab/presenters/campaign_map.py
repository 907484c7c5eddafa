"""The map of a run of levels with a goal, and what is said at the end of a chapter or of them all."""

from fractions import Fraction
from functools import lru_cache
from itertools import groupby
from typing import TypedDict

from gearlab.drawing.core.scene import Box, Scene
from gearlab.drawing.core.svg import live_svg
from gearlab.presenters.progress import MAX_STARS, CampaignProgress, serialize_entry
from gearlab.puzzles.game import state_of
from gearlab.puzzles.gearbox.campaign import CAMPAIGN, CHAPTERS
from gearlab.puzzles.gearbox.game import Gearbox
from gearlab.puzzles.gearbox.level_spec import TARGET
from gearlab.puzzles.gearbox.picture.machines.choice import machines_of
from gearlab.puzzles.gearbox.picture.machines.porthole import porthole
from gearlab.puzzles.gearbox.picture.machines.sketch import Drawing

_CHAPTER_OF = {level: chapter for chapter in CHAPTERS for level in chapter.levels}
_STOP_RADIUS = 23
_FINALE = (
    "You began with a fairground ride, and ended with 235 moons in 19 years: the very count that Greek"
    " makers built into the Antikythera mechanism, over 2,000 years ago."
)


class MapLevel(TypedDict):
    """A level on the map."""

    index: int
    title: str
    stars: int
    key: str
    entry: str  # What the page stores under that key.


class MapChapter(TypedDict):
    """Levels in a row from one chapter, or from none."""

    title: str
    levels: list[MapLevel]


class Ending(TypedDict):
    """What is said when a chapter or the campaign ends."""

    heading: str
    text: str
    epilogue: str  # What the map says, after the last level.
    advice: str  # What to do next.
    page: str  # The title of the page for that.


def campaign_map(run: Gearbox, progress: CampaignProgress) -> list[MapChapter]:
    """Return a run's levels by chapter, each with its entry in the record of progress."""
    stops = [
        MapLevel(
            index=index, title=level.title, stars=entry.stars, key=key, entry=serialize_entry(entry)
        )
        for index, (level, key, entry) in enumerate(
            zip(run.levels, progress.keys, progress.entries, strict=True)
        )
    ]
    return [
        {"title": chapter.title if chapter else "", "levels": list(levels)}
        for chapter, levels in groupby(stops, lambda s: _CHAPTER_OF.get(run.levels[s["index"]]))
    ]


def map_pictures(run: Gearbox) -> list[list[str]]:
    """Return the machine of each level. Those that are solved are running."""
    solved = state_of(run).solved
    return [
        _stop_picture(machines_of(level)[TARGET], is_running=index in solved)
        for index, level in enumerate(run.levels)
    ]


@lru_cache(maxsize=64)
def _stop_picture(machine: Drawing, is_running: bool) -> list[str]:
    shape = porthole(machine, (0, 0), _STOP_RADIUS, Fraction(1) if is_running else None)
    return live_svg(Scene(Box.around((0, 0), _STOP_RADIUS + 1), (shape,), ""))


def ending_of(run: Gearbox, progress: CampaignProgress) -> Ending | None:
    """Return the ending that the level just solved brings, if it is a last one or completes a set."""
    chapter = _CHAPTER_OF.get(run.level)
    if not chapter or run.status not in ("solved", "won"):
        return None
    solved = {run.levels[index] for index in state_of(run).solved}
    if run.level == CAMPAIGN[-1] or solved.issuperset(CAMPAIGN):
        is_moon = run.level == CAMPAIGN[-1]
        text = "Your gears keep time with the Moon." if is_moon else "That was the last machine."
        return {
            "heading": "The end.",
            "text": text,
            "epilogue": f"{_FINALE} {_tally(progress)}",
            "advice": "Now build a train on the Workbench, and make it a puzzle for a friend.",
            "page": "Workbench",
        }
    if run.level != chapter.levels[-1] and not solved.issuperset(chapter.levels):
        return None
    return {
        "heading": f"End of chapter {CHAPTERS.index(chapter) + 1}.",
        "text": chapter.learned,
        "epilogue": "",
        "advice": f"The lesson “{chapter.lesson}” explains why.",
        "page": chapter.lesson,
    }


def _tally(progress: CampaignProgress) -> str:
    stars = [entry.stars for entry in progress.entries]
    running = "every machine" if all(stars) else f"{sum(map(bool, stars))} of {len(stars)} machines"
    return f"You have {running} running, and {sum(stars)} of {MAX_STARS * len(stars)} stars."
