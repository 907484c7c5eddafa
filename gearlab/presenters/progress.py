"""The record of a player's progress through levels with a goal: their stars and half-filled boards.

It has an entry for each level, which the page stores under that level's key. A run in practice mode
follows it, and so do its score, its next level and its ending.

A level has three stars: for solving it, for taking no hint, and for solving it at the first test. A hint
or a failed test counts until the level is solved, even across a reload. The next try then starts clean,
and the level keeps its best. A run that is not in practice mode has a score of its own and is kept as
unfinished work, but a level that it solves on screen gets its stars.

A board loads the record as it appears, so `run.score` counts earlier wins. It stays at its own level,
and offers to go to where the player left off. The campaign's page goes there at once. Every board with
the same level shares its entry, in any tab, and none can take a star away by playing. Clear stars wipes
the stars and boards of the run's levels. That can be undone on that board alone, until it is closed or
the offer's × is pressed.

The key is `gearlab.progress.v1.<level>`, which ends in a hash of the level's gears, sockets, rack,
module and goal. The value is JSON with the fields of `LevelProgress`. There `placed` has the rack index
of each socket's gear or null, and is [] if all are empty. When two tabs differ:

- `cleared`: the entry that was cleared more often is taken whole.
- `solved`: it is, if either says so.
- `bonus`, which is from 0 to 2, `wins` and `saved`: the greater.
- `hinted` and `failed`: either, of those with the most `wins`.
- `placed`: the one that was saved later.

Two older forms are merged in, as entries that were never cleared: a key `gearlab.solved.v1.<level>` that
holds 1, and stored work of version 1 from a campaign in practice mode.
"""

import json
import time
from contextlib import suppress
from typing import Any, NamedTuple

from gearlab.common import checks
from gearlab.common.errors import GearlabError
from gearlab.presenters.autosave import DAMAGED_TEXT_ERRORS, digest
from gearlab.puzzles.game import restore_state, state_of, watchers_of
from gearlab.puzzles.gearbox.campaign.replaced import is_former_board, stored_identity
from gearlab.puzzles.gearbox.game import (
    MAX_LEVELS,
    Gearbox,
    GearboxState,
    Placement,
    next_unsolved,
    with_progress,
)
from gearlab.puzzles.gearbox.level import Level
from gearlab.puzzles.gearbox.verdict import Verdict

MAX_STARS = 3
_MAX_INTEGER = 2**53  # JavaScript's numbers are exact up to here.


class LevelProgress(NamedTuple):
    """What is known of one level."""

    cleared: int = 0  # How many times Clear stars has wiped it.
    solved: bool = False
    placed: Placement = ()  # Its half-filled board, if it has one.
    saved: int = 0  # When it was last played or opened, in milliseconds since 1970.
    bonus: int = 0  # The most stars that a win has earned, beyond the one for solving it.
    wins: int = 0
    hinted: bool = False  # Whether it has had a hint, since it was last won.
    failed: bool = False  # Whether it has failed a test, likewise.

    @property
    def stars(self) -> int:
        """The stars that the map shows."""
        return self.solved + self.bonus


def merge_entries(one: LevelProgress, other: LevelProgress) -> LevelProgress:
    """Return what two tabs know together. Whichever is given first, the result is the same.

    A star is lost only to a later clearing, and the board is the one that was played last.

    >>> both = merge_entries(LevelProgress(solved=True), LevelProgress(placed=(0, None), saved=2))
    >>> both.stars, both.placed
    (1, (0, None))
    >>> merge_entries(LevelProgress(solved=True, saved=3), LevelProgress(cleared=1)).solved
    False
    """
    later = max(one, other, key=lambda entry: (entry.cleared, entry.saved, str(entry.placed)))
    if one.cleared != other.cleared:
        return later
    wins = max(one.wins, other.wins)
    since_last_win = [entry for entry in (one, other) if entry.wins == wins]
    return later._replace(
        solved=one.solved or other.solved,
        bonus=max(one.bonus, other.bonus),
        wins=wins,
        hinted=any(entry.hinted for entry in since_last_win),
        failed=any(entry.failed for entry in since_last_win),
    )


class CampaignProgress:
    """The record of progress for one run. It watches that run, so all its widgets share it."""

    def __init__(self, run: Gearbox) -> None:
        self._run = run
        self.keys = [digest(*stored_identity(level)) for level in run.levels]
        self._last_win: tuple[Verdict, LevelProgress] | None = None
        self._entries = dict.fromkeys(self.keys, LevelProgress())
        # The keys of levels played before the page has sent its stored entries, or None after that.
        self._played_before_merge: set[str] | None = set()
        self._last_state = state_of(run)
        if run.practice:
            self._record_changes(state_of(Gearbox(run.levels, practice=True)), self._last_state)

    def __call__(self) -> None:
        """Note a move of the run."""
        before = self._last_state
        self._last_state = state_of(self._run)
        if before.practice and self._last_state.practice:
            self._record_changes(before, self._last_state)
        self._apply_to_run()

    @property
    def entries(self) -> list[LevelProgress]:
        """The entry of each level of the run."""
        return [self._entries[key] for key in self.keys]

    @property
    def next_level(self) -> int | None:
        """The level that was played last or, if that is done with, the next that is not solved."""
        entries = self.entries
        last = max(range(len(entries)), key=lambda index: entries[index].saved)
        if entries[last].placed or not entries[last].solved:
            return last
        solved = {index for index, entry in enumerate(entries) if entry.solved}
        return next_unsolved(last, solved, len(entries))

    def note_test(self, index: int, verdict: Verdict) -> None:
        """Note a level's test. A win earns its stars, and the next try at that level starts clean."""
        entry = self._entries[self.keys[index]]
        if verdict.kind == "valid":
            self._last_win = verdict, entry
            bonus = max(entry.bonus, (not entry.hinted) + (not entry.failed))
            won = {"solved": True, "bonus": bonus, "wins": entry.wins + 1}
            self._update_entry(index, **won, placed=(), hinted=False, failed=False)
        elif verdict.kind != "incomplete":
            self._update_entry(index, failed=True)

    def entry_before(self, win: Verdict | None) -> LevelProgress | None:
        """Return a level's entry as it was until a win, if that is the last that was noted."""
        return self._last_win[1] if self._last_win and self._last_win[0] is win else None

    def note_hint(self, index: int) -> None:
        """Note that a level's hint was shown."""
        self._update_entry(index, hinted=True)

    def merge_stored(self, stored: object, ticks: object) -> bool:
        """Merge in what the page has stored: some (key, text), and the keys of version 1's ticks.

        The result tells the page that Python has heard, so that it may write.
        """
        texts = checks.ordered_items(stored, "The stored progress", MAX_LEVELS)
        ticked = checks.ordered_items(ticks, "What was solved", MAX_LEVELS)
        levels = dict(zip(self.keys, self._run.levels, strict=True))
        found = {key: LevelProgress(solved=key in ticked) for key in levels}
        for pair in texts:
            with suppress(*DAMAGED_TEXT_ERRORS):
                key, text = pair
                found[key] = merge_entries(found[key], _parse_entry(text, levels[key]))
        for key, entry in found.items():
            if self._played_before_merge and key in self._played_before_merge:
                own = self._entries[key]
                placed = own.placed or entry.placed
                self._entries[key] = own._replace(cleared=entry.cleared, placed=placed)
            self._entries[key] = merge_entries(self._entries[key], entry)
        self._played_before_merge = None
        self._apply_to_run()
        return True

    def migrate(self, runs: list[GearboxState]) -> None:
        """Merge in runs that were stored as unfinished work, of which the newest is first."""
        for saved, run in enumerate(reversed(runs), 1):  # Older than any move that has a time.
            found = {index: LevelProgress(solved=True) for index in run.solved}
            placed = run.unfinished.get(run.index, ())
            found[run.index] = LevelProgress(
                solved=run.index in run.solved, placed=placed, saved=saved
            )
            for index, entry in found.items():
                key = self.keys[index]
                self._entries[key] = merge_entries(self._entries[key], entry)
        if (
            self._played_before_merge is None
        ):  # Or else the stored entries may yet show that it was cleared.
            self._apply_to_run()

    def clear(self) -> None:
        """Start again from level one, with no star or board. No older tab can bring them back."""
        self._run.restart()
        self._entries = {
            key: LevelProgress(entry.cleared + 1) for key, entry in self._entries.items()
        }
        self._apply_to_run()

    def restore(self, entries: list[LevelProgress]) -> None:
        """Undo `clear`, given the entries before it. What has been done since is kept too."""
        for key, old in zip(self.keys, entries, strict=True):
            now = self._entries[key]
            both = merge_entries(now, old._replace(cleared=now.cleared))
            if old.placed and not now.placed:
                both = both._replace(placed=old.placed, saved=both.saved + 1)
            self._entries[key] = both
        self._apply_to_run()

    def _record_changes(self, before: GearboxState, now: GearboxState) -> None:
        for index in now.solved - before.solved:
            self._update_entry(index, solved=True, placed=())
        if now.verdict and now.verdict is not before.verdict:
            self.note_test(now.index, now.verdict)
        old, new = before.unfinished, now.unfinished
        for index in old.keys() | new.keys():
            if old.get(index) != new.get(index):
                self._update_entry(index, placed=new.get(index, ()))
        if now.index != before.index:
            self._update_entry(now.index)

    def _update_entry(self, index: int, **changes: Any) -> None:
        key = self.keys[index]
        latest = max(entry.saved for entry in self._entries.values())
        saved = max(int(1000 * time.time()), latest + 1)
        self._entries[key] = self._entries[key]._replace(saved=saved, **changes)
        if self._played_before_merge is not None:
            self._played_before_merge.add(key)

    def _apply_to_run(self) -> None:
        """Give the run the record's wins and boards, unless it is played for a score of its own."""
        if not self._run.practice:
            return
        solved = {index for index, entry in enumerate(self.entries) if entry.solved}
        boards = {index: entry.placed for index, entry in enumerate(self.entries) if entry.placed}
        self._last_state = with_progress(self._run, solved, boards)
        if self._last_state != state_of(self._run):
            restore_state(self._run, self._last_state)


def progress_of(run: Gearbox) -> CampaignProgress | None:
    """Return a run's record, which the first call starts. A run with no goal in it has none."""
    if not any(level.goal for level in run.levels):
        return None
    watchers = watchers_of(run)
    for watcher in watchers:
        if isinstance(watcher, CampaignProgress):
            return watcher
    progress = CampaignProgress(run)
    watchers.insert(0, progress)  # It must be up to date before any widget draws.
    return progress


def serialize_entry(entry: LevelProgress) -> str:
    """Return an entry as the page stores it, or "" if there is nothing to store."""
    return "" if entry == LevelProgress() else json.dumps(entry._asdict(), separators=(",", ":"))


def _parse_entry(text: str, level: Level) -> LevelProgress:
    fields = {"bonus": 0, "wins": 0, "hinted": False, "failed": False, **json.loads(text)}
    if is_former_board(level, fields["placed"]):
        fields["placed"] = []
    placed = tuple(
        None if gear is None else checks.index(gear, "candidate", len(level.candidates))
        for gear in fields["placed"]
    )
    gears = [gear for gear in placed if gear is not None]
    if gears and (len(placed) != len(level.sockets) or len(set(gears)) != len(gears)):
        raise GearlabError("No moves could have made this board.")
    return LevelProgress(
        checks.whole_number(fields["cleared"], "cleared", 0, _MAX_INTEGER),
        checks.flag(fields["solved"], "solved"),
        placed if gears else (),
        checks.whole_number(fields["saved"], "saved", 0, _MAX_INTEGER),
        checks.whole_number(fields["bonus"], "bonus", 0, MAX_STARS - 1 if fields["solved"] else 0),
        checks.whole_number(fields["wins"], "wins", 0, _MAX_INTEGER),
        checks.flag(fields["hinted"], "hinted"),
        checks.flag(fields["failed"], "failed"),
    )
