"""The messages between a presenter and the page, whichever host carries them.

A move is a message because a trait drops all but the last of several fast changes. A reply holds only
the parts of the snapshot that changed, since its size sets the time to the next frame. The page skips a
revision that it already has, and takes `null` as `undefined`, since Pyodide sends None that way. A view
that gets no reply for 1.5 seconds asks the host's kernel why, and says so.
"""

import json
from collections.abc import Callable, Iterator
from typing import Any, Generic, NotRequired, TypedDict

from gearlab.common.errors import GearlabError, quoted
from gearlab.presenters.presenter import Listener, Presenter, S

Change = tuple[list[str | int], object]
"""A path into the snapshot, and the value there."""


class Reply(TypedDict):
    """Python's answer to a move. Each change is a path into the snapshot, and the value there."""

    id: str | None
    changes: list[Change]
    revision: int  # Of the snapshot, once those changes are made.
    result: NotRequired[object]
    error: NotRequired[str]


class Channel(Generic[S]):
    """The link between one presenter and its page.

    The page sends `{id, move, args}`, and the host sends back what `answer` returns. The host gives
    the page `whole()` at the start, each time that `push` is called for a change that Python began,
    and after a reply that has changes, so that a page can be restored from the last one. `on_move`
    is called after each move that is made, and `log` while an unexpected exception is being handled.
    """

    def __init__(
        self,
        presenter: Presenter[S],
        push: Listener,
        on_move: Listener = lambda: None,
        log: Callable[[str], None] = lambda text: None,
    ) -> None:
        self._presenter = presenter
        self._push = push
        self._on_move = on_move
        self._log = log
        self._revision = 0
        self._is_answering = False
        self.shown = presenter.snapshot()
        """The snapshot that the page has."""
        presenter.connect(self._publish)

    def whole(self) -> dict[str, object]:
        """Return the whole snapshot, with its revision number."""
        return {"content": self.shown, "revision": self._revision}

    def answer(self, message: Any) -> Reply:
        """Make the move in a message. Whatever goes wrong is in the reply, for the page to show."""
        # In Pyodide, JavaScript's null arrives as an object of its own, which this turns to None.
        message = json.loads(json.dumps(message))
        message_id = message.get("id") if isinstance(message, dict) else None
        return self.perform(lambda: self.receive(message), message_id)

    def perform(self, move: Callable[[], object], message_id: str | None = None) -> Reply:
        """Make a move, such as one from a control of the host's own, and return the reply to send."""
        reply = Reply(id=message_id, changes=[], revision=self._revision)
        before = self.shown
        try:
            self._is_answering = True
            try:
                reply["result"] = move()
                self._on_move()
            finally:  # The host may have failed after the move was made.
                self._is_answering = False
                self.shown = self._presenter.snapshot()
        except GearlabError as error:
            reply["error"] = str(error)
        except Exception as error:
            self._log("A gearlab widget could not make a move.")
            reply["error"] = f"Python raised {type(error).__name__}: {error}"
        reply["changes"] = list(_diff(before, self.shown))
        if reply["changes"]:
            self._revision += 1
            reply["revision"] = self._revision
        return reply

    def receive(self, message: Any) -> object:
        """Make the move in a message, and return its result."""
        if not isinstance(message, dict) or not isinstance(message.get("args"), list):
            raise GearlabError(f"The page sent {quoted(message)}, which is not a move.")
        return self._presenter.play(message.get("move"), *message["args"])

    def _publish(self) -> None:
        """Bring the page up to date, unless the reply to its own move is about to."""
        if not self._is_answering:
            self.shown = self._presenter.snapshot()
            self._revision += 1
            self._push()


def _diff(old: Any, new: Any, *path: str | int) -> Iterator[Change]:
    """Yield the places where two snapshots differ. A small reply is drawn much sooner."""
    if old == new:
        return
    if isinstance(old, dict) and isinstance(new, dict) and old.keys() == new.keys():
        for key in new:
            yield from _diff(old[key], new[key], *path, key)
    elif isinstance(old, list | tuple) and isinstance(new, list | tuple) and len(old) == len(new):
        for index, pair in enumerate(zip(old, new, strict=True)):
            yield from _diff(*pair, *path, index)
    else:
        yield list(path), new
