"""The base class of the presenters.

A snapshot is a `TypedDict`, from which `make bundle` writes `frontend/snapshots.ts`. mypy checks the one
side and tsc the other.
"""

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

MIN_PIXELS, MAX_PIXELS = 150, 4_000  # The width or height of a picture that a page may ask for.


class Presenter(ABC, Generic[S]):
    """The state and logic of one widget.

    A move goes in, and a snapshot of type `S` comes out. Both are plain JSON values.
    What Python may assign, such as a game or a train, is a property.
    """

    bundle: ClassVar[str]  # The name of the front end that draws the snapshots.
    _listener: Listener | None = None
    _viewport: Viewport = DESKTOP  # The space that the page has for the picture.

    @property
    @abstractmethod
    def subject(self) -> object:
        """The train, game or question on show."""

    @abstractmethod
    def moves(self) -> Moves:
        """Return the moves that a player may make, by name. Each checks its own arguments."""

    @abstractmethod
    def snapshot(self) -> S:
        """Return all that the page needs to draw."""

    @property
    def can_show_solid(self) -> bool:
        """Whether it may ask for the 3D view's renderer, which a page must then carry."""
        return False

    def still(self) -> str:
        """Return an SVG picture, for where nothing can run."""
        assert isinstance(self.subject, Displayable), "A presenter of anything else draws its own."
        return svg_of(self.subject)

    def controls(self) -> object:
        """Return, as plain values, the controls that the host must draw. Most have none."""
        return None

    def report(self) -> object:
        """Return, as plain values, what the host must tell a school's system. Most have nothing."""
        return None

    def play(self, move: object, *args: object) -> object:
        """Make a move and return its result. One that is refused changes nothing."""
        moves = {**self.moves(), **self._page_moves()}
        if not isinstance(move, str) or move not in moves:
            raise GearlabError(f"The page sent the unknown move {quoted(move)}.")
        try:
            inspect.signature(moves[move]).bind(*args)
        except TypeError as error:
            raise GearlabError(f"The page sent a malformed {quoted(move)}: {error}.") from None
        return moves[move](*args)

    def connect(self, listener: Listener | None) -> None:
        """Set the function to call when something other than a move may have changed the snapshot."""
        self._listener = listener

    def __getstate__(self) -> dict[str, Any]:
        """Leave the listener out of a pickle, since a copy has another host."""
        return {**vars(self), "_listener": None}

    def _page_moves(self) -> Moves:
        """Return the moves that the page makes for itself, which play no part in the game."""
        return {"viewport": self._set_viewport, "ping": lambda: None}

    def _set_viewport(self, width: object, height: object) -> None:
        self._viewport = Viewport(
            checks.whole_number(width, "A side", MIN_PIXELS, MAX_PIXELS),
            checks.whole_number(height, "A side", MIN_PIXELS, MAX_PIXELS),
        )

    def _notify(self) -> None:
        if self._listener:
            self._listener()
