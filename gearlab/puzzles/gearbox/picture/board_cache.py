"""Choosing the kind of picture for a level, and keeping it."""

from functools import lru_cache

from gearlab.drawing.core.viewport import DESKTOP, Viewport
from gearlab.puzzles.gearbox.level_spec import LevelSpec
from gearlab.puzzles.gearbox.picture.board import BoardPicture
from gearlab.puzzles.gearbox.picture.goal_board import GoalBoardPicture


@lru_cache(maxsize=32)
def board_of(level: LevelSpec, viewport: Viewport = DESKTOP) -> BoardPicture:
    """Return a level's board, which is worked out once."""
    return (
        BoardPicture(level, viewport) if level.goal is None else GoalBoardPicture(level, viewport)
    )
