"""The base class of the two puzzles' presenters."""

from abc import abstractmethod
from typing import Any, Generic, TypeVar

from gearlab.common.errors import GearlabError, quoted
from gearlab.presenters.autosave import AutosavePresenter
from gearlab.presenters.presenter import Listener, S
from gearlab.puzzles.game import Game, state_of, watchers_of
from gearlab.puzzles.gearbox.level import Level

G = TypeVar("G", bound=Game[Any])


class PuzzlePresenter(AutosavePresenter[S], Generic[S, G]):
    """A presenter of a live game. Its listener hears of every move, from the page or from Python."""

    _game_type: type[G]

    def __init__(self, game: G) -> None:
        self.game = game

    @property
    def game(self) -> G:
        """The live game."""
        return self._game

    @game.setter
    def game(self, game: G) -> None:
        if not isinstance(game, self._game_type):
            name = self._game_type.__name__
            message = f"{name}Widget shows a gl.{name}, not {quoted(game)}."
            if isinstance(game, Level):
                message += " To play one level, use gl.Gearbox(levels=[level])."
            raise GearlabError(message)
        self._set_origin(*self._origin_of(game))
        self._show(game)

    @abstractmethod
    def _origin_of(self, game: G) -> tuple[object, ...]:
        """Return what tells a game apart from those that begin otherwise."""

    def _current_state(self) -> object:
        return state_of(self.game)

    def _show(self, game: G) -> None:
        listener = self._listener
        self.connect(None)
        self._game = game
        self.connect(listener)
        self._notify()

    @property
    def subject(self) -> G:
        return self.game

    def connect(self, listener: Listener | None) -> None:
        if self._listener:
            watchers_of(self._game).remove(self._listener)
        super().connect(listener)
        if listener:
            watchers_of(self._game).append(listener)
