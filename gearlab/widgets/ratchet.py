"""The Ratchet widget."""

from __future__ import annotations

from typing import Any

from gearlab.presenters.ratchet import RatchetPresenter
from gearlab.puzzles.ratchet.game import Ratchet
from gearlab.widgets.base import PresenterTrait, PuzzleWidget


class RatchetWidget(PuzzleWidget):
    """A widget in which to play Ratchet: bring every gear to its mark in few turns, using clutches.

    A click and a Python call make the same move, so the board follows whatever is done to `game`.

    The browser keeps the fewest turns of any win at each size. A game sets no best if it had a hint, an
    undo, the solution or a move from Python, even before a Retry, or if its board is custom or from a
    code.

    Args:
        game: The `gl.Ratchet` game to play. By default it is a new one from `gl.Ratchet.generate()`.
        **options: ipywidgets' own arguments, such as `layout=`.

    Attributes:
        game: The live game on screen, which New puzzle replaces. Assign another to play that.

    Examples:
        >>> import gearlab as gl
        >>> widget = gl.RatchetWidget(gl.Ratchet.generate("small", seed=3))
        >>> for move in widget.game.solution():
        ...     widget.game.play(move)
        >>> widget.game.status
        'won'
    """

    game = PresenterTrait[Ratchet]("The game on screen. Assign another to play that.")

    def __init__(self, game: Ratchet | None = None, **options: Any) -> None:
        super().__init__(RatchetPresenter(Ratchet.generate() if game is None else game), **options)
