"""The Ratchet widget."""

from typing import Any

from gearlab.presenters.ratchet import RatchetPresenter
from gearlab.puzzles.ratchet.game import Ratchet
from gearlab.widgets.base import PresenterTrait, PuzzleWidget


class RatchetWidget(PuzzleWidget):
    """Play Ratchet in a notebook. `.game` is the live game; a new puzzle replaces it."""

    game = PresenterTrait[Ratchet]("The game on screen. Assign another to play that.")

    def __init__(self, game: Ratchet | None = None, **options: Any) -> None:
        super().__init__(RatchetPresenter(Ratchet.generate() if game is None else game), **options)
