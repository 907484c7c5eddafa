"""What both games share: one value for their state, and telling their views when it changes."""

from collections.abc import Callable
from typing import Any, Generic, TypeVar

from gearlab.common.display import Displayable

S = TypeVar("S")


class Game(Displayable, Generic[S]):
    """A game calls its watchers after every move, whoever made it."""

    def __init__(self, state: S) -> None:
        self._state = state
        self._watchers: list[Callable[[], None]] = []

    def _become(self, state: S) -> None:
        self._state = state
        for watcher in tuple(self._watchers):
            watcher()

    def __getstate__(self) -> dict[str, Any]:
        """A copy is a game of its own, which no widget shows."""
        return {**self.__dict__, "_watchers": []}


def state_of(game: Game[S]) -> S:
    """Return all that a game is at this moment, as a value that never changes."""
    return game._state


def watchers_of(game: Game[Any]) -> list[Callable[[], None]]:
    """Return the list of those to call after each move, to join or to leave."""
    return game._watchers


def reinstate(game: Game[S], state: S) -> None:
    """Give a game a state, such as one that it had before, and tell its watchers."""
    game._become(state)
