"""The Gearbox's board and rack as scenes."""

from functools import lru_cache

from gearlab.drawing.gearbox.board import Board
from gearlab.drawing.gearbox.goal import GoalBoard
from gearlab.drawing.room import DESK, Room
from gearlab.puzzles.gearbox.blueprint import Blueprint


@lru_cache(maxsize=32)
def board_of(level: Blueprint, room: Room = DESK) -> Board:
    """Return a level's board, which is worked out once."""
    return Board(level, room) if level.goal is None else GoalBoard(level, room)
