"""The cache of each level's board picture."""

from functools import lru_cache

from gearlab.drawing.core.viewport import DESKTOP, Viewport
from gearlab.puzzles.gearbox.level_spec import LevelSpec
from gearlab.puzzles.gearbox.picture.board import BoardPicture
from gearlab.puzzles.gearbox.picture.goal_board import GoalBoardPicture


@lru_cache(maxsize=32)
def board_picture_of(level: LevelSpec, viewport: Viewport = DESKTOP) -> BoardPicture:
    """Return the picture of a level's board, of the class that suits the level."""
    if level.goal is None:
        return BoardPicture(level, viewport)
    return GoalBoardPicture(level, viewport)
