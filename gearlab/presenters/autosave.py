"""Keeping a player's work in the browser, and offering it back.

The page stores `AutosaveSnapshot.work` as it changes. It sends what it finds in storage to a new widget, and
again before it would overwrite what another tab has stored. Nothing is resumed until the player asks.

Work on offer was either *found* in storage, or *dropped* by a move in this widget, such as Restart.

Found work is offered only to a widget that began alike, and only if playing its moves again writes the
same text. So it cannot claim a point that it did not earn, and what is damaged or from a newer gearlab
is not offered. The player must ask, so that a notebook runs the same way each time.

An offer stays stored while something else is played, and the one with the most points comes first. Only
its × forgets found work: at once if a move has been made here, and otherwise with the first. So a
pupil who shares a login, and plays past another's run, leaves it there for them. With one widget open in
two tabs, a move in either keeps the other's work, and offers it.

The key is `gearlab.work.v1.<origin>.<place>`. The origin is a hash of what the widget began with, and
the place is its cell's id and its order in that cell. The value is
`{"saved": <milliseconds since 1970>, "work": <text>}`. That text is JSON with `version`, `origin`,
`record` and any `earlier`: up to nine more records that were still on offer, with the most points first.
Each widget defines its own record. Version 1 had two earlier ones at most, no `boards` or `module`, and
no run that was over.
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
_MAX_EARLIER = 9  # Pieces of work that are stored behind the latest, while they are on offer.

# What reading damaged text from a browser's storage may raise.
DAMAGED_TEXT_ERRORS = (ValueError, TypeError, LookupError, RecursionError)


class RestoreOffer(TypedDict):
    """An offer to go back to some work, as the page shows it."""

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
    """Something unfinished: how to store it, how to describe it, and how to go back to it."""

    record: object  # None if it is only to be offered from memory.
    summary: str
    resume: Callable[[], None]
    points: int = 0  # Work with more is offered first, and is the last to be discarded.
    is_superseded: Callable[[], bool] = lambda: False  # Whether the game on screen has caught up.
    lead: str = "You left a game behind"  # What the board says when it is dropped.
    was_dropped: Callable[[], bool] = lambda: True  # Asked after the move that may have dropped it.


class OfferedWork(NamedTuple):
    """Work that is on offer."""

    work: SavedWork
    source: str | None  # The storage key under which it was found. None if it was dropped.
    offered_in: object  # The state when it was first offered. It is not superseded before a move.


def digest(*values: object) -> str:
    """Return a short key for some values, to store things under."""
    return hashlib.sha256(json.dumps(values, default=str).encode()).hexdigest()[:16]


def _fresh_browser_state() -> dict[str, object]:
    """Return the attributes of an `AutosavePresenter` that no browser has shown yet."""
    return {
        "_offers": [],
        "_own_key": "",
        "_past_records": set(),
        "_has_read_storage": False,
        "_has_played": False,
    }


class AutosavePresenter(Presenter[S]):
    """A presenter whose unfinished work is stored in the browser.

    A subclass calls `_set_origin` with what it starts from, and puts `_autosave_snapshot()` in its
    snapshot.
    """

    _offers: list[OfferedWork]  # In the order in which they are offered.
    _own_key: str  # This widget's key in storage.
    _past_records: set[str]  # A digest of each that has been on screen here, or was turned down.
    _has_read_storage: bool
    _has_played: bool

    def _set_origin(self, *start: object) -> None:
        """Start afresh. `start` goes into the storage key, so changing it orphans all stored work."""
        self._origin = digest(self.bundle, *start)
        vars(self).update(_fresh_browser_state())

    def __getstate__(self) -> dict[str, Any]:
        return {**super().__getstate__(), **_fresh_browser_state()}

    @abstractmethod
    def _current_work(self) -> SavedWork | None:
        """Return what would be lost if the page closed now, if anything would."""

    @abstractmethod
    def _work_from_record(self, record: Any) -> SavedWork | None:
        """Rebuild the work in a record, by the checks that any move gets."""

    def _migrate(self, works: list[SavedWork]) -> list[SavedWork]:
        """Take over any found work that is now kept in another format, and return the rest."""
        return works

    def _upgraded(self, record: Any) -> Any:
        """Return a stored record as it would be written now."""
        return record

    def _current_state(self) -> object:
        """Return a value that each move changes."""
        return self.subject

    def _work_at_risk(self) -> SavedWork | None:
        """Return what is worth offering back, if a move drops it now."""
        return self._current_work()

    def _page_moves(self) -> Moves:
        return {
            **super()._page_moves(),
            "found": self._receive_stored,
            "resume": self._resume,
            "decline": self._decline,
            "skip": self._skip,
        }

    def play(self, move: object, *args: object) -> object:
        result = super().play(move, *args)
        if move not in self._page_moves():
            self._has_played = True
        self._offers = [each for each in self._offers if not self._has_expired(each)]
        return result

    def _recoverable(
        self, move: Callable[..., object], at_risk: Callable[[], SavedWork | None] | None = None
    ) -> Callable[..., None]:
        """Wrap a move, so that the work which it drops is offered back."""
        work_at_risk = at_risk or self._work_at_risk

        @wraps(move)
        def move_and_offer(*args: object) -> None:
            work = work_at_risk()
            move(*args)
            if work and work.was_dropped():
                self._add_offers([work], source=None)

        return move_and_offer

    def _add_offers(self, works: list[SavedWork], source: str | None) -> None:
        """Add offers: dropped work comes before found work, then the most points, then the newest."""
        records = [work.record for work in works if work.record]
        offers = [OfferedWork(work, source, self._current_state()) for work in works]
        offers += [each for each in self._offers if each.work.record not in records]
        self._offers = sorted(offers, key=lambda each: (each.source is not None, -each.work.points))

    def _is_superseded(self, offer: OfferedWork) -> bool:
        return offer.work.is_superseded() and offer.offered_in != self._current_state()

    def _has_expired(self, offer: OfferedWork) -> bool:
        # Found work may be another pupil's, so when it is superseded it is only hidden.
        return offer.source is None and self._is_superseded(offer)

    def _visible_offers(self) -> list[OfferedWork]:
        return [each for each in self._offers if not self._is_superseded(each)]

    def _withdraw(self, offer: OfferedWork) -> None:
        self._offers = [each for each in self._offers if each is not offer]
        self._past_records.add(digest(offer.work.record))

    def _autosave_snapshot(self) -> AutosaveSnapshot:
        current = self._current_work()
        if current:
            self._past_records.add(digest(current.record))
        # What is on offer stays in storage, and another widget's entry is still where it was.
        own = [each.work for each in self._offers if each.source in (None, self._own_key)]
        works = [current, *sorted(own, key=lambda work: -work.points)]
        return {
            "origin": self._origin,
            "work": self._serialize([work.record for work in works if work and work.record]),
            "waiting": bool(self._offers) and not self._has_played,
            "offer": _first_offer(self._visible_offers()),
        }

    def _serialize(self, records: list[object]) -> str | None:
        """Return the text to store. The last records are left out until it is short enough."""
        if not records:
            return None
        latest, *earlier = (each for i, each in enumerate(records) if each not in records[:i])
        stored = {"version": VERSION, "origin": self._origin, "record": latest}
        if earlier:
            stored["earlier"] = earlier[:_MAX_EARLIER]
        text = json.dumps(stored, separators=(",", ":"))
        return text if len(text) <= MAX_LENGTH else self._serialize(records[:-1])

    def _parse(self, text: str) -> list[SavedWork]:
        """Return the work in stored text. Raise one of `DAMAGED_TEXT_ERRORS` if it is not valid."""
        if len(text) > MAX_LENGTH:
            raise ValueError("No widget stores this much.")
        stored = json.loads(text)
        stored["record"] = self._upgraded(stored["record"])
        if "earlier" in stored:
            stored["earlier"] = list(map(self._upgraded, stored["earlier"][:_MAX_EARLIER]))
        records = [stored["record"], *stored.get("earlier", [])]
        works = [work for work in map(self._work_from_record, records) if work]
        if stored["version"] == 1:
            stored["version"] = VERSION
        # Writing it again checks the version, the origin, and each claim in the records.
        rewritten = self._serialize([work.record for work in works])
        if rewritten is None or json.loads(rewritten) != stored:
            raise ValueError("No moves could have made this work.")
        return works

    def _receive_stored(self, entries: object, own_key: object = None) -> bool:
        """Take some (key, text) from storage. A new widget offers the first that is valid.

        The result tells the page that Python has heard, so that it may write.
        """
        valid: dict[str, list[SavedWork]] = {}
        for entry in checks.ordered_items(entries, "What was found", MAX_FOUND):
            with suppress(*DAMAGED_TEXT_ERRORS):  # Whatever is wrong with it, it is not offered.
                key, text = entry
                if works := self._migrate(self._parse(text)):
                    valid[str(key)] = works
        if self._has_read_storage:
            self._merge_other_tab(valid.get(self._own_key, []))
            return True
        self._has_read_storage = True
        self._own_key = str(own_key)
        if valid:
            first_key, *_ = valid
            self._add_offers(valid[first_key], first_key)
        return True

    def _merge_other_tab(self, stored: list[SavedWork]) -> None:
        """Offer what another tab has stored under this widget's key, in place of what was there."""
        records = [work.record for work in stored]
        self._offers = [
            each
            for each in self._offers
            if each.source != self._own_key or each.work.record in records
        ]
        known = self._past_records | {digest(each.work.record) for each in self._offers}
        new = [work for work in stored if digest(work.record) not in known]
        if new:
            self._add_offers(new, self._own_key)

    def _resume(self) -> None:
        if not self._visible_offers():
            raise GearlabError("There is no earlier work to go back to.")
        taken = self._visible_offers()[0]
        self._withdraw(taken)
        self._has_played = True
        if taken.source is not None:
            # The page now removes another widget's entry, so the rest of that moves here too.
            self._offers = [
                each._replace(source=self._own_key) if each.source == taken.source else each
                for each in self._offers
            ]
        self._recoverable(taken.work.resume)()

    def _decline(self) -> None:
        if not self._visible_offers():
            return
        declined = self._visible_offers()[0]
        self._withdraw(declined)
        if declined.source not in (None, self._own_key):  # That entry stays in storage, whole.
            self._offers = [each for each in self._offers if each.source != declined.source]

    def _skip(self) -> None:
        """Show the next offer, and put this one last."""
        if not self._visible_offers():
            return
        skipped = self._visible_offers()[0]
        self._offers.sort(key=lambda each: each is skipped)


def _first_offer(offers: list[OfferedWork]) -> RestoreOffer | None:
    if not offers:
        return None
    first = offers[0]
    return {
        "lead": first.work.lead if first.source is None else "Unfinished work",
        "text": first.work.summary,
        "source": first.source,
        "hasOthers": len(offers) > 1,
    }
