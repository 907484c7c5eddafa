"""The puzzle that a Workbench has made, as its page shows it."""

from functools import lru_cache
from typing import TypedDict

from gearlab.common import words
from gearlab.drawing.core.svg import live_svg
from gearlab.drawing.core.viewport import Viewport
from gearlab.puzzles.gearbox.level import Level
from gearlab.puzzles.gearbox.messages import goal_sentence
from gearlab.puzzles.gearbox.picture.board_cache import board_picture_of


class PuzzleSnapshot(TypedDict):
    """A level's empty board with its rack, whether it is fair, and its code."""

    art: list[str]
    goal: str
    isFair: bool
    message: str
    code: str


@lru_cache(maxsize=4)
def puzzle_snapshot(level: Level, viewport: Viewport) -> PuzzleSnapshot:
    """Return a level with a goal, drawn for a viewport."""
    assert level.goal
    board = board_picture_of(level, viewport)
    empty = (None,) * len(level.sockets)
    solutions = len(level.solutions())
    spares = len(level.candidates) - len(level.sockets)
    made = "Your gears are in the rack"
    if spares:
        made += f", with {words.counted(spares, 'spare')}"
    verdict = "The puzzle has exactly one solution."
    if solutions != 1:
        verdict = (
            f"The puzzle has {solutions:,} solutions. For just one, go back and delete any gear that"
            " the target does not need, or change a size so that no two gears can swap places."
        )
    return {
        "art": live_svg(board.with_rack(board.scene(level.check(empty), tested=False), empty)),
        "goal": goal_sentence(level.goal),
        "isFair": solutions == 1,
        "message": f"{made}. {verdict}",
        "code": level.code,
    }
