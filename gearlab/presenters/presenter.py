"""What every presenter offers its host."""

import inspect
from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping
from typing import Any, ClassVar, Generic, TypeVar

from gearlab.common import checks
from gearlab.common.display import Displayable, svg_of
from gearlab.common.errors import GearlabError, quoted
from gearlab.drawing.core.viewport import DESKTOP, Viewport

S = TypeVar("S")
Moves = Mapping[str, Callable[..., object]]
Listener = Callable[[], None]


class Presenter(ABC, Generic[S]):
    """A move goes in, and a snapshot of type `S` comes out. Both are plain JSON values.

    What Python may assign, such as a game or a train, is a property.
    """

    bundle: ClassVar[str]  # The name of the front end that draws the snapshots.
    _listener: Listener | None = None
    _viewport: Viewport = DESKTOP  # What the page has for the picture.

    @property
    @abstractmethod
    def subject(self) -> object:
        """What is on show."""

    @abstractmethod
    def moves(self) -> Moves:
        """Return what a player may ask for. Each checks its own arguments."""

    @abstractmethod
    def snapshot(self) -> S:
        """Return all that the page needs to draw."""

    def still(self) -> str:
        """Return an SVG picture, for where nothing can run."""
        assert isinstance(self.subject, Displayable), "A presenter of anything else draws its own."
        return svg_of(self.subject)

    def controls(self) -> object:
        """Return, as plain values, the controls that the host must draw. Most have none."""
        return None

    def play(self, move: object, *args: object) -> object:
        """Make a move and return its result. One that is refused changes nothing."""
        moves = {**self.moves(), **self._page_moves()}
        if not isinstance(move, str) or move not in moves:
            raise GearlabError(f"The page sent the unknown move {quoted(move)}.")
        try:
            inspect.signature(moves[move]).bind(*args)
        except TypeError as fault:
            raise GearlabError(f"The page sent a malformed {quoted(move)}: {fault}.") from None
        return moves[move](*args)

    def connect(self, listener: Listener | None) -> None:
        """Say whom to call when something other than a move may have changed the snapshot."""
        self._listener = listener

    def __getstate__(self) -> dict[str, Any]:
        """A copy has no host, and knows nothing of this one's browser."""
        return {**vars(self), "_listener": None}

    def _page_moves(self) -> Moves:
        """Return what the page may say about itself, which plays no part in the game."""
        return {"room": self._measure, "ping": lambda: None}

    def _measure(self, width: object, height: object) -> None:
        self._viewport = Viewport(
            *(checks.whole(side, "A side", 150, 4_000) for side in (width, height))
        )

    def _changed(self) -> None:
        if self._listener:
            self._listener()
