"""Keeping a Gearbox run in the browser, and offering it back.

A run with points that Restart or the practice switch drops is offered back, and stays stored, until its
× is pressed or the new run has as many points. A level from a code sets the widget's own run aside, and
that run is still the one that is stored.
"""

from functools import partial
from typing import Any

from gearlab.common import words
from gearlab.common.errors import GearlabError
from gearlab.presenters.autosave import OfferedWork, SavedWork
from gearlab.presenters.presenter import Moves, S
from gearlab.presenters.progress import CampaignProgress, progress_of
from gearlab.presenters.puzzle import PuzzlePresenter
from gearlab.puzzles.game import restore_state, state_of
from gearlab.puzzles.gearbox.campaign.replaced import stored_identity, with_new_levels
from gearlab.puzzles.gearbox.game import POINTS_PER_LEVEL, Gearbox
from gearlab.puzzles.gearbox.level import Level
from gearlab.puzzles.gearbox.record import record_of, replay_run


class KeptRunPresenter(PuzzlePresenter[S, Gearbox]):
    """A presenter of a run that is kept, even while a level from a code is played in its place."""

    _game_type = Gearbox
    _is_return_declined = False
    _set_aside: Gearbox | None = None  # The widget's own run, while such a level is on the board.

    @property
    def _own_run(self) -> Gearbox:
        return self._set_aside or self.game

    def _set_origin(self, *start: object) -> None:
        super()._set_origin(*start)
        self._set_aside = None

    def _open_code(self, code: str) -> None:
        visitor = Gearbox([Level.from_code(code)], practice=True)
        self._set_aside = self._own_run
        self._show(visitor)

    def _close_code(self) -> None:
        run, self._set_aside = self._own_run, None
        self._show(run)

    def _page_moves(self) -> Moves:
        return {**super()._page_moves(), "progress": self._merge_progress}

    def _merge_progress(self, stored: object, ticks: object) -> bool:
        progress = progress_of(self.game)
        return progress.merge_stored(stored, ticks) if progress else True

    def __getstate__(self) -> dict[str, Any]:
        return {**super().__getstate__(), "_is_return_declined": False}

    @property
    def _campaign(self) -> CampaignProgress | None:
        """The record of progress, if the run follows it. Any other run is kept as unfinished work."""
        return progress_of(self._own_run) if self._own_run.practice else None

    def _clear_stars(self) -> None:
        progress = self._campaign
        if not progress or self._set_aside:
            raise GearlabError("Only a run that has a map has stars to clear.")
        self._recoverable(progress.clear, partial(self._stars_at_risk, progress))()

    def _stars_at_risk(self, progress: CampaignProgress) -> SavedWork | None:
        """Return the stars as work with no record, so that the next pupil is not offered them."""
        run = self._own_run
        state = state_of(run)
        entries = progress.entries
        if not state.solved and not state.unfinished:
            return None

        def resume() -> None:
            progress.restore(entries)
            if not run.practice:
                run.restart(practice=True)
            run.pick(state.index)

        def is_superseded() -> bool:
            return run.score > 0 and state_of(run).solved >= state.solved

        summary = f"{words.counted(len(state.solved), 'level')} solved"
        return SavedWork(
            None, summary, resume, run.score, is_superseded, lead="The stars are cleared"
        )

    def _visible_offers(self) -> list[OfferedWork]:
        """Return the offers. Until the first move, a campaign adds the level where it was left."""
        if self._set_aside:
            return []
        run, index = self.game, self._level_to_return_to()
        offers = super()._visible_offers()
        if index is None:
            return offers
        work = SavedWork(None, _summary(index, run.score), partial(run.pick, index))
        return [*offers, OfferedWork(work, self._own_key, None)]

    def _level_to_return_to(self) -> int | None:
        progress = self._campaign
        if not progress or self._has_played or self._is_return_declined:
            return None
        return None if progress.next_level == self.game.level_index else progress.next_level

    def _withdraw(self, offer: OfferedWork) -> None:
        if offer not in self._offers:  # It is the one that `_visible_offers` adds.
            self._is_return_declined = True
        super()._withdraw(offer)

    def _migrate(self, works: list[SavedWork]) -> list[SavedWork]:
        """Move into the record of progress any campaign that version 1 stored as unfinished work."""
        progress = progress_of(self._own_run)
        if not progress:
            return works
        runs = [state_of(replay_run(self._own_run.levels, work.record)) for work in works]
        progress.migrate([run for run in runs if run.practice])
        return [work for work, run in zip(works, runs, strict=True) if not run.practice]

    def _upgraded(self, record: Any) -> Any:
        return with_new_levels(self._own_run.levels, record)

    def _origin_of(self, game: Gearbox) -> tuple[object, ...]:
        record = record_of(game)
        record.pop("boards", None)  # The keys of version 1 were made without them.
        return list(map(stored_identity, game.levels)), record

    def _current_work(self) -> SavedWork | None:
        run = self._own_run
        state = state_of(run)
        is_begun = state.index or state.solutions or state.failures or state.unfinished
        if self._campaign or not is_begun or run.status in ("won", "closed"):
            return None
        return self._as_work(run)

    def _work_from_record(self, record: Any) -> SavedWork | None:
        return self._as_work(replay_run(self._own_run.levels, record))

    def _work_at_risk(self) -> SavedWork | None:
        run = self._own_run
        index = run.level_index
        if self._set_aside or not (run.score or state_of(run).boards):
            return None
        if not self._campaign:
            return self._as_work(run)

        def resume() -> None:
            run.restart(practice=True)
            run.pick(index)

        # The record of progress loses nothing, so this only leads back into practice mode.
        work = self._as_work(run)
        return work._replace(
            record=None,
            resume=resume,
            is_superseded=lambda: run.practice or work.is_superseded(),
            was_dropped=lambda: not run.practice,
        )

    def _as_work(self, run: Gearbox) -> SavedWork:
        score = run.score
        is_over = run.status in ("won", "closed")
        summary = _summary(run.level_index, score)
        if is_over:
            summary += f", {run.status}"
        elif run.practice:
            summary += ", in practice mode"
        return SavedWork(
            record_of(run),
            summary,
            resume=partial(restore_state, self._own_run, state_of(run)),
            points=0 if is_over else score,
            is_superseded=lambda: self._own_run.score >= max(score, POINTS_PER_LEVEL),
        )


def _summary(index: int, score: int) -> str:
    return f"Level {index + 1}, {score:,} points"
