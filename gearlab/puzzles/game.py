"""The base of both games: an immutable state, and the watchers to call when it changes."""

from collections.abc import Callable
from typing import Any, Generic, TypeVar

from gearlab.common.display import Displayable

S = TypeVar("S")


class Game(Displayable, Generic[S]):
    """A game that holds one immutable state, and calls its watchers after every move."""

    def __init__(self, state: S) -> None:
        self._state = state
        self._watchers: list[Callable[[], None]] = []

    def _set_state(self, state: S) -> None:
        self._state = state
        for watcher in tuple(self._watchers):
            watcher()

    def __getstate__(self) -> dict[str, Any]:
        """Leave out the watchers, since a copy is a separate game that no widget shows."""
        return {**self.__dict__, "_watchers": []}


def state_of(game: Game[S]) -> S:
    """Return a game's present state, which is immutable."""
    return game._state


def watchers_of(game: Game[Any]) -> list[Callable[[], None]]:
    """Return the functions that a game calls after each move. Append to the list to be called."""
    return game._watchers


def restore_state(game: Game[S], state: S) -> None:
    """Give a game a state, such as one that it had before, and tell its watchers."""
    game._set_state(state)
