"""Keeping a player's work in the browser, and offering it back.

The page stores `AutosaveSnapshot.work` as it changes. It sends what it finds in storage to a new widget, and
again before it would overwrite what another tab has stored. Nothing is resumed until the player asks.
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

VERSION = 2  # It only adds to version 1, which is read in the same way.
MAX_LENGTH = 100_000  # Of what one widget stores, in characters.
MAX_FOUND = 5
_MOST_EARLIER = 9  # Pieces of work that are stored behind the latest, while they are on offer.


class RestoreOffer(TypedDict):
    lead: str
    text: str
    source: str | None  # The key under which the page found it. None if this widget dropped it.
    hasOthers: bool


class AutosaveSnapshot(TypedDict):
    """What the page stores, and what it offers back."""

    origin: str  # The same for all widgets that begin alike.
    work: str | None
    waiting: bool  # Whether found work must be left as it is, since the player has not yet moved.
    offer: RestoreOffer | None


class SavedWork(NamedTuple):
    """Something unfinished: how to store it, how to speak of it, and how to go back to it."""

    record: object  # None if it is only to be offered from memory.
    summary: str
    resume: Callable[[], None]
    points: int = 0  # Work with more is offered first, and is the last to make way.
    is_outdone: Callable[[], bool] = lambda: False  # Whether the game on screen has caught up.
    lead: str = "You left a game behind"  # What the board says when it is dropped.
    was_dropped: Callable[[], bool] = lambda: True  # Asked after the move that put it at stake.


class OfferedWork(NamedTuple):
    """Work that is on offer."""

    work: SavedWork
    source: str | None
    moment: object  # The state in which it was first offered. It is not outdone before a move.


def digest(*values: object) -> str:
    """Return a short key for some values, to store things under."""
    return hashlib.sha256(json.dumps(values, default=str).encode()).hexdigest()[:16]


def _unseen() -> dict[str, object]:
    """Return what a keeper knows before any browser has shown it."""
    flags = dict.fromkeys(("_has_looked", "_has_played"), False)
    return {"_offers": [], "_own_key": "", "_past_records": set(), **flags}


class AutosavePresenter(Presenter[S]):
    """A subclass calls `_begin` with what it starts from, and puts `_kept()` in its snapshot."""

    _offers: list[OfferedWork]  # In the order in which they are offered.
    _own_key: str
    _past_records: set[str]  # A digest of each that has been on screen here, or was turned down.
    _has_looked: bool
    _has_played: bool

    def _begin(self, *start: object) -> None:
        """`start` goes into the stored key, so a change to it would orphan all stored work."""
        self._origin = digest(self.bundle, *start)
        vars(self).update(_unseen())

    def __getstate__(self) -> dict[str, Any]:
        return {**super().__getstate__(), **_unseen()}

    @abstractmethod
    def _work(self) -> SavedWork | None:
        """Return what would be lost now, if anything would."""

    @abstractmethod
    def _read(self, record: Any) -> SavedWork | None:
        """Rebuild the work in a record, by the checks that any move gets."""

    def _migrate(self, works: list[SavedWork]) -> list[SavedWork]:
        """Take over any found work that is now kept in another format, and return the rest."""
        return works

    def _moment(self) -> object:
        """Return a value that each move changes."""
        return self.subject

    def _at_stake(self) -> SavedWork | None:
        """Return what is worth offering back, if it is dropped now."""
        return self._work()

    def _page_moves(self) -> Moves:
        own: Moves = {
            "found": self._look,
            "resume": self._resume,
            "decline": self._decline,
            "skip": self._skip,
        }
        return {**super()._page_moves(), **own}

    def play(self, move: object, *args: object) -> object:
        result = super().play(move, *args)
        self._has_played |= move not in self._page_moves()
        self._offers = [each for each in self._offers if not self._has_lapsed(each)]
        return result

    def _dropping(
        self, move: Callable[..., object], at_stake: Callable[[], SavedWork | None] | None = None
    ) -> Callable[..., None]:
        """Return a move that offers back what it drops."""

        def made(*args: object) -> None:
            work = (at_stake or self._at_stake)()
            move(*args)
            if work and work.was_dropped():
                self._add_offers([work], None)

        return wraps(move)(made)

    def _add_offers(self, works: list[SavedWork], source: str | None) -> None:
        """What was dropped comes before what was found; then the most points, then the newest."""
        records = [work.record for work in works if work.record]
        offers = [OfferedWork(work, source, self._moment()) for work in works]
        offers += [each for each in self._offers if each.work.record not in records]
        self._offers = sorted(offers, key=lambda each: (each.source is not None, -each.work.points))

    def _is_outdone(self, offered: OfferedWork) -> bool:
        return offered.work.is_outdone() and offered.moment != self._moment()

    def _has_lapsed(self, offered: OfferedWork) -> bool:
        """Found work may be another pupil's, so when it is outdone it is only hidden."""
        return offered.source is None and self._is_outdone(offered)

    def _on_offer(self) -> list[OfferedWork]:
        return [each for each in self._offers if not self._is_outdone(each)]

    def _withdraw(self, offered: OfferedWork) -> None:
        self._offers = [each for each in self._offers if each is not offered]
        self._past_records.add(digest(offered.work.record))

    def _kept(self) -> AutosaveSnapshot:
        present = self._work()
        if present:
            self._past_records.add(digest(present.record))
        # What is on offer stays in storage, and another widget's entry is still where it was.
        own = [each.work for each in self._offers if each.source in (None, self._own_key)]
        works = [present, *sorted(own, key=lambda work: -work.points)]
        return {
            "origin": self._origin,
            "work": self._written([work.record for work in works if work and work.record]),
            "waiting": bool(self._offers) and not self._has_played,
            "offer": _first_offer(self._on_offer()),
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

    def _look(self, entries: object, own_key: object = None) -> bool:
        """Take some (key, text) from storage. A new widget offers the first that is sound.

        The result tells the page that Python has heard, so that it may write.
        """
        sound: dict[str, list[SavedWork]] = {}
        for entry in checks.items(entries, "What was found", MAX_FOUND):
            # Whatever is wrong with stored text, the answer is the same: it is not offered.
            with suppress(ValueError, TypeError, LookupError, RecursionError):
                key, text = entry
                if works := self._migrate(self._parsed(text)):
                    sound[str(key)] = works
        if self._has_looked:
            self._merge(sound.get(self._own_key, []))
            return True
        self._has_looked, self._own_key = True, str(own_key)
        if sound:
            source = next(iter(sound))
            self._add_offers(sound[source], source)
        return True

    def _merge(self, stored: list[SavedWork]) -> None:
        """Offer what another tab has stored under this widget's key, in place of what was there."""
        records = [work.record for work in stored]
        self._offers = [
            each
            for each in self._offers
            if each.source != self._own_key or each.work.record in records
        ]
        known = self._past_records | {digest(each.work.record) for each in self._offers}
        if new := [work for work in stored if digest(work.record) not in known]:
            self._add_offers(new, self._own_key)

    def _parsed(self, text: str) -> list[SavedWork]:
        stored = json.loads(text if len(text) <= MAX_LENGTH else "")
        records = [stored["record"], *stored.get("earlier", [])[:_MOST_EARLIER]]
        works = [work for work in map(self._read, records) if work]
        if stored["version"] == 1:
            stored["version"] = VERSION
        # Writing it again checks the version, the origin, and each claim in the records.
        if json.loads(self._written([work.record for work in works]) or "") != stored:
            raise ValueError("No moves could have made this work.")
        return works

    def _resume(self) -> None:
        if not self._on_offer():
            raise GearlabError("There is no earlier work to go back to.")
        taken = self._on_offer()[0]
        self._withdraw(taken)
        self._has_played = True
        if taken.source is not None:
            # The page now removes another widget's entry, so the rest of that moves here too.
            self._offers = [
                each._replace(source=self._own_key) if each.source == taken.source else each
                for each in self._offers
            ]
        self._dropping(taken.work.resume)()

    def _decline(self) -> None:
        if not self._on_offer():
            return
        declined = self._on_offer()[0]
        self._withdraw(declined)
        if declined.source not in (None, self._own_key):  # That entry stays in storage, whole.
            self._offers = [each for each in self._offers if each.source != declined.source]

    def _skip(self) -> None:
        """Show the next offer, and keep this one."""
        if not self._on_offer():
            return
        skipped = self._on_offer()[0]
        self._offers.sort(key=lambda each: each is skipped)


def _first_offer(offers: list[OfferedWork]) -> RestoreOffer | None:
    if not offers:
        return None
    work, source, _ = offers[0]
    lead = work.lead if source is None else "Unfinished work"
    return {"lead": lead, "text": work.summary, "source": source, "hasOthers": len(offers) > 1}
