"""The Gearbox widget."""

from __future__ import annotations

from typing import Any

from gearlab.presenters.gearbox import GearboxPresenter
from gearlab.puzzles.gearbox.game import Gearbox
from gearlab.widgets.base import PresenterTrait, PuzzleWidget


class GearboxWidget(PuzzleWidget):
    """A widget in which to play the Gearbox: fit gears into sockets, so that the target turns.

    A click and a Python call make the same move, so the board follows whatever is done to `game`.

    Args:
        game: The `gl.Gearbox` run to play. By default it is a new run of the five standard levels.
            For the campaign, pass `gl.Gearbox(levels=gl.CAMPAIGN, practice=True)`.
        **options: ipywidgets' own arguments, such as `layout=`.

    Attributes:
        game: The live run on screen. Assign another to play that.

    Examples:
        >>> import gearlab as gl
        >>> widget = gl.GearboxWidget(gl.Gearbox(practice=True))
        >>> widget.game.score, widget.game.status
        (0, 'playing')
    """

    game = PresenterTrait[Gearbox]("The run on screen. Assign another to play that.")

    def __init__(self, game: Gearbox | None = None, **options: Any) -> None:
        super().__init__(GearboxPresenter(Gearbox() if game is None else game), **options)
