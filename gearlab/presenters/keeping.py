"""Keeping a player's work in the browser, and offering it back.

The page stores `Kept.work` as it changes, and tells a new widget what it has. Nothing is resumed
until the player asks.
"""

import hashlib
import json
from abc import abstractmethod
from collections.abc import Callable
from contextlib import suppress
from functools import wraps
from typing import Any, NamedTuple, TypedDict

from gearlab.common import checks
from gearlab.common.errors import GearlabError
from gearlab.presenters.presenter import Moves, Presenter, S

VERSION = 1
MAX_LENGTH = 100_000  # Of what one widget stores, in characters.
MAX_FOUND = 5
_MOST_EARLIER = 2  # Pieces of work that are stored behind the latest, while they are on offer.


class Offer(TypedDict):
    text: str
    source: str | None  # The key under which the page found it. None if it was just dropped.


class Kept(TypedDict):
    """What the page stores, and what it offers back."""

    origin: str  # The same for all widgets that begin alike.
    work: str | None
    waiting: bool  # Whether found work must be left as it is, since the player has not yet moved.
    offer: Offer | None


class Work(NamedTuple):
    """Something unfinished: how to store it, how to speak of it, and how to go back to it."""

    record: object  # None if it is only to be offered from memory.
    summary: str
    resume: Callable[[], None]


class _Dropped(NamedTuple):
    work: Work
    moment: object  # What came in its place. The offer ends when that changes.


def digest(*values: object) -> str:
    """Return a short key for some values, to store things under."""
    return hashlib.sha256(json.dumps(values, default=str).encode()).hexdigest()[:16]


def _unseen() -> dict[str, object]:
    """Return what a keeper knows before any browser has shown it."""
    flags = dict.fromkeys(("_is_own", "_has_looked", "_has_played"), False)
    return {"_found": [], "_source": "", "_dropped": None, **flags}


class Keeper(Presenter[S]):
    """A subclass calls `_begin` with what it starts from, and puts `_kept()` in its snapshot."""

    _found: list[Work]  # They are offered in turn.
    _source: str
    _is_own: bool
    _dropped: _Dropped | None
    _has_looked: bool
    _has_played: bool

    def _begin(self, *start: object) -> None:
        """`start` goes into the stored key, so a change to it would orphan all stored work."""
        self._origin = digest(self.bundle, *start)
        vars(self).update(_unseen())

    def __getstate__(self) -> dict[str, Any]:
        return {**super().__getstate__(), **_unseen()}

    @abstractmethod
    def _work(self) -> Work | None:
        """Return what would be lost now, if anything would."""

    @abstractmethod
    def _read(self, record: Any) -> Work | None:
        """Rebuild the work in a record, by the checks that any move gets."""

    def _moment(self) -> object:
        """Return a value that each move changes."""
        return self.subject

    def _page_moves(self) -> Moves:
        own: Moves = {"found": self._look, "resume": self._resume, "decline": self._decline}
        return {**super()._page_moves(), **own}

    def play(self, move: object, *args: object) -> object:
        result = super().play(move, *args)
        self._has_played |= move not in self._page_moves()
        return result

    def _dropping(
        self, move: Callable[..., object], at_stake: Callable[[], Work | None] | None = None
    ) -> Callable[..., None]:
        """Return a move that offers back what it drops. If that is nothing, an earlier offer stays."""

        def made(*args: object) -> None:
            work = (at_stake or self._at_stake)() or self._just_dropped()
            move(*args)
            self._dropped = _Dropped(work, self._moment()) if work else None

        return wraps(move)(made)

    def _at_stake(self) -> Work | None:
        """Return what is worth offering back, if it is dropped now."""
        return self._work()

    def _just_dropped(self) -> Work | None:
        dropped = self._dropped
        return dropped.work if dropped and dropped.moment == self._moment() else None

    def _kept(self) -> Kept:
        dropped, offer = self._just_dropped(), None
        if dropped:
            offer = Offer(text=dropped.summary, source=None)
        elif self._found:
            offer = Offer(text=self._found[0].summary, source=self._source)
        # What is on offer stays in storage, and another widget's entry is still where it was.
        works = [dropped, self._work(), *(self._found if self._is_own else [])]
        return {
            "origin": self._origin,
            "work": self._written([work.record for work in works if work and work.record]),
            "waiting": bool(self._found) and not self._has_played,
            "offer": offer,
        }

    def _written(self, records: list[object]) -> str | None:
        if not records:
            return None
        latest, *earlier = (each for at, each in enumerate(records) if each not in records[:at])
        whole = {"version": VERSION, "origin": self._origin, "record": latest}
        if earlier:
            whole["earlier"] = earlier[:_MOST_EARLIER]
        text = json.dumps(whole, separators=(",", ":"))
        return text if len(text) <= MAX_LENGTH else self._written(records[:-1])

    def _look(self, entries: object, own_key: object = None) -> None:
        """Offer the first that is sound, of some (key, text). Only the first view's are new."""
        if self._has_looked:
            return
        self._has_looked = True
        for entry in checks.items(entries, "What was found", MAX_FOUND):
            # Whatever is wrong with stored text, the answer is the same: it is not offered.
            with suppress(ValueError, TypeError, LookupError, RecursionError):
                key, text = entry
                works = self._parsed(text)
                self._source, self._is_own = str(key), key == own_key
                self._found = works if self._is_own else works[:1]
                return

    def _parsed(self, text: str) -> list[Work]:
        stored = json.loads(text if len(text) <= MAX_LENGTH else "")
        records = [stored["record"], *stored.get("earlier", [])[:_MOST_EARLIER]]
        works = [work for work in map(self._read, records) if work]
        # Writing it again checks the version, the origin, and each claim in the records.
        if json.loads(self._written([work.record for work in works]) or "") != stored:
            raise ValueError("No moves could have made this work.")
        return works

    def _resume(self) -> None:
        if work := self._just_dropped():
            self._dropped = None
            work.resume()
        elif self._found:
            self._has_played = True
            self._dropping(self._found.pop(0).resume)()
        else:
            raise GearlabError("There is no earlier work to go back to.")

    def _decline(self) -> None:
        if self._just_dropped():
            self._dropped = None
        else:
            del self._found[:1]
