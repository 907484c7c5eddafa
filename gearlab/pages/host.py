"""The Python side of a page. It runs under Pyodide, with only the standard library.

It puts a `Channel` round each presenter. `worker.ts` starts it, and `page.ts` gives each front end a
stand-in for its model.
"""

import json
from base64 import b64decode
from collections.abc import Callable
from functools import lru_cache, partial
from pickle import loads
from typing import Any

from gearlab.presenters.channel import Channel
from gearlab.presenters.presenter import Presenter


class Host:
    """A channel for each presenter on a page. `post` sends each message, as JSON text.

    A message has the `index` of its widget, and then either its `whole` snapshot or a `reply`.
    """

    def __init__(self, packed: str, post: Callable[[str], None]) -> None:
        self.presenters: list[Presenter[Any]] = loads(b64decode(packed))
        self._post = post
        self._channels: list[Channel[Any]] = []
        for index, presenter in enumerate(self.presenters):
            self._channels.append(Channel(presenter, partial(self._push, index)))
            self._push(index)

    def answer(self, index: int, message: str) -> None:
        """Make the move in a message from one widget."""
        self._send(index, reply=self._channels[index].answer(json.loads(message)))

    def _push(self, index: int) -> None:
        self._send(index, whole=self._channels[index].whole())

    def _send(self, index: int, **content: object) -> None:
        presenter = self.presenters[index]
        for_page = {"controls": presenter.controls(), "report": presenter.report()}
        self._post(json.dumps({"index": index, **for_page, **content}))


def with_empty_cache(method: Callable[..., object], size: int) -> Callable[..., object]:
    """Return a method with an empty cache, in place of one that could not be pickled."""
    return lru_cache(size)(method)
