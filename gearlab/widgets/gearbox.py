"""The Gearbox widget."""

from typing import Any

from gearlab.presenters.gearbox import GearboxPresenter
from gearlab.puzzles.gearbox.game import Gearbox
from gearlab.widgets.base import PresenterTrait, PuzzleWidget


class GearboxWidget(PuzzleWidget):
    """Play the Gearbox in a notebook. `.game` is the live run."""

    game = PresenterTrait[Gearbox]("The run on screen. Assign another to play that.")

    def __init__(self, game: Gearbox | None = None, **options: Any) -> None:
        super().__init__(GearboxPresenter(Gearbox() if game is None else game), **options)
