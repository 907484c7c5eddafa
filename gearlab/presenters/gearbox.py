"""The GearboxWidget's presenter."""

from collections.abc import Callable
from fractions import Fraction
from functools import lru_cache, partial
from typing import Any, NamedTuple, TypedDict

from gearlab.common import checks, words
from gearlab.common.errors import GearlabError
from gearlab.drawing.core.palette import tone_of
from gearlab.drawing.core.primitives import tip_radius
from gearlab.drawing.core.svg import live_svg
from gearlab.presenters.autosave import AutosaveSnapshot, OfferedWork, SavedWork
from gearlab.presenters.campaign_map import MapChapter, campaign_map, chapter_ending
from gearlab.presenters.gear_table import GearTable, MeshTableRow, gear_table, mesh_table
from gearlab.presenters.presenter import Moves
from gearlab.presenters.progress import CampaignProgress, progress_of
from gearlab.presenters.puzzle import PuzzlePresenter
from gearlab.puzzles.game import restore_state, state_of
from gearlab.puzzles.gearbox.game import POINTS_PER_LEVEL, Gearbox, Status
from gearlab.puzzles.gearbox.judge import judge
from gearlab.puzzles.gearbox.level import Level
from gearlab.puzzles.gearbox.level_spec import MAX_CANDIDATES, Layout, level_identity
from gearlab.puzzles.gearbox.messages import direction_and_speed
from gearlab.puzzles.gearbox.picture.board import BoardPicture
from gearlab.puzzles.gearbox.picture.board_cache import board_picture_of
from gearlab.puzzles.gearbox.record import record_of, replay_run
from gearlab.puzzles.gearbox.verdict import Verdict


class SocketSnapshot(TypedDict):
    """A socket on the board, and the teeth of any gear in it."""

    name: str
    x: float
    y: float
    teeth: int | None


class Candidate(TypedDict):
    """A gear in the rack."""

    art: list[str]
    diameter: float  # Over its teeth, on the board.
    teeth: int
    placed: bool


class GoalSnapshot(TypedDict):
    """The speed ratio that a level asks for."""

    number: str
    words: str
    tone: str


class _DrawnBoard(TypedDict):
    """The part of a snapshot that only the level and its layout settle, and so is cached."""

    art: list[str]
    detail: str
    width: float
    pace: float  # The driver's turns a second.
    hub: float
    sockets: list[SocketSnapshot]


class GearboxSnapshot(_DrawnBoard):
    """What the GearboxWidget shows. Lengths are in pixels."""

    autosave: AutosaveSnapshot
    rack: list[Candidate]
    held: int | None
    status: Status
    level: int
    levels: int
    title: str
    story: str
    goal: GoalSnapshot | None
    hasHints: bool
    map: list[MapChapter] | None
    ending: list[str]  # A heading and a paragraph, at the end of a chapter.
    score: str
    spareUsed: bool
    practice: bool
    gearTable: GearTable | None
    meshTable: list[MeshTableRow] | None  # In place of that, with a goal.
    failed: bool
    message: str


class _ShownHint(NamedTuple):
    """The hint that was last asked for."""

    level: Level
    number: int  # Of the hint on show, from 0.
    verdict: Verdict | None  # What was on the board then. A newer one takes the hint's place.


class GearboxPresenter(PuzzlePresenter[GearboxSnapshot, Gearbox]):
    """A Gearbox run, with its hints and, in a campaign, its map."""

    bundle = "gearbox"
    _game_type = Gearbox
    _last_hint: _ShownHint | None = None
    _is_return_declined = False

    def moves(self) -> Moves:
        run = self.game
        return {
            "hold": lambda index: self._move_if_present(run.hold, index, len(run.level.candidates)),
            "press": lambda index: self._move_if_present(run.press, index, len(run.layout)),
            "enter": self._test_or_advance,
            "restart": self._recoverable(run.restart),
            "practice": self._recoverable(
                lambda on: run.restart(practice=checks.flag(on, "practice"))
            ),
            "pick": run.pick,
            "clear": self._clear_board,
            "hint": self._next_hint,
            "forget": self._clear_ticks,
        }

    def _page_moves(self) -> Moves:
        moves = dict(super()._page_moves())
        if progress := progress_of(self.game):
            moves["progress"] = progress.merge_stored
        return moves

    def __getstate__(self) -> dict[str, Any]:
        return {**super().__getstate__(), "_is_return_declined": False}

    def _move_if_present(self, move: Callable[[int], None], index: object, count: int) -> None:
        """Make a move unless its piece is missing: a fast player's key may be for the last level."""
        index = checks.index(index, "piece", MAX_CANDIDATES)
        if index < count:
            move(index)

    def _test_or_advance(self) -> None:
        # Decided here, because a fast player's keys arrive before the page has seen the last one.
        if self.game.status == "solved":
            self.game.advance()
            return
        verdict = self.game.test()
        progress = progress_of(self.game)
        if progress and verdict.kind == "valid" and not self.game.practice:
            progress.tick(self.game.level_index)

    def _clear_board(self) -> None:
        for socket in range(len(self.game.layout)):
            self.game.clear(socket)

    def _next_hint(self) -> None:
        level = self.game.level
        last = self._last_hint
        if level.hints:
            number = (last.number + 1) % len(level.hints) if last and last.level is level else 0
            self._last_hint = _ShownHint(level, number, state_of(self.game).verdict)

    def _hint_text(self) -> str:
        run = self.game
        hinted = self._last_hint
        if not hinted or hinted.level is not run.level:
            return ""
        verdict = state_of(run).verdict
        if verdict is not None and verdict is not hinted.verdict:
            return ""
        hints = run.level.hints
        return f"Hint {hinted.number + 1} of {len(hints)}: {hints[hinted.number]}"

    @property
    def _campaign(self) -> CampaignProgress | None:
        """The record of progress, if the run follows it. Any other run is kept as unfinished work."""
        return progress_of(self.game) if self.game.practice else None

    def _clear_ticks(self) -> None:
        progress = self._campaign
        if not progress:
            raise GearlabError("Only a run that has a map has ticks to clear.")
        self._recoverable(progress.clear, partial(self._ticks_at_risk, progress))()

    def _ticks_at_risk(self, progress: CampaignProgress) -> SavedWork | None:
        """Return the ticks as work with no record, so that the next pupil is not offered them."""
        run = self.game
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
            None, summary, resume, run.score, is_superseded, lead="The ticks are cleared"
        )

    def _visible_offers(self) -> list[OfferedWork]:
        """Return the offers. Until the first move, a campaign adds the level where it was left."""
        run = self.game
        progress = self._campaign
        offers = super()._visible_offers()
        if not progress or self._has_played or self._is_return_declined:
            return offers
        index = progress.next_level
        if index is None or index == run.level_index:
            return offers
        work = SavedWork(None, _summary(index, run.score), partial(run.pick, index))
        return [*offers, OfferedWork(work, self._own_key, None)]

    def _withdraw(self, offer: OfferedWork) -> None:
        if offer not in self._offers:  # It is the one that `_visible_offers` adds.
            self._is_return_declined = True
        super()._withdraw(offer)

    def _migrate(self, works: list[SavedWork]) -> list[SavedWork]:
        """Move into the record of progress any campaign that version 1 stored as unfinished work."""
        progress = progress_of(self.game)
        if not progress:
            return works
        runs = [state_of(replay_run(self.game.levels, work.record)) for work in works]
        progress.migrate([run for run in runs if run.practice])
        return [work for work, run in zip(works, runs, strict=True) if not run.practice]

    def _origin_of(self, game: Gearbox) -> tuple[object, ...]:
        record = record_of(game)
        record.pop("boards", None)  # The keys of version 1 were made without them.
        return list(map(level_identity, game.levels)), record

    def _current_work(self) -> SavedWork | None:
        run = self.game
        state = state_of(run)
        is_begun = state.index or state.solutions or state.failures or state.unfinished
        if self._campaign or not is_begun or run.status in ("won", "closed"):
            return None
        return self._as_work(run)

    def _work_from_record(self, record: Any) -> SavedWork | None:
        return self._as_work(replay_run(self.game.levels, record))

    def _work_at_risk(self) -> SavedWork | None:
        run = self.game
        index = run.level_index
        if not run.score and not state_of(run).boards:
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
            resume=partial(restore_state, self.game, state_of(run)),
            points=0 if is_over else score,
            is_superseded=lambda: self.game.score >= max(score, POINTS_PER_LEVEL),
        )

    def snapshot(self) -> GearboxSnapshot:
        run = self.game
        state = state_of(run)
        verdict = state.verdict
        failed = verdict is not None and verdict.kind not in ("valid", "incomplete")
        board = board_picture_of(run.level, self._viewport)
        goal = run.level.goal
        hint = self._hint_text()
        progress = progress_of(run)
        running = verdict if verdict and verdict.speed_ratio else None
        return {
            **_draw_board(board, run.layout, tested=verdict is not None),
            "autosave": self._autosave_snapshot(),
            "rack": [
                _draw_candidate(board, teeth, held=i == run.held, placed=i in state.placed)
                for i, teeth in enumerate(run.level.candidates)
            ],
            "held": run.held,
            "status": run.status,
            "level": run.level_index,
            "levels": len(run.levels),
            "title": run.level.title,
            "story": run.level.story,
            "goal": _goal_snapshot(goal) if goal else None,
            "hasHints": bool(run.level.hints),
            "map": campaign_map(run, progress) if progress else None,
            "ending": chapter_ending(run),
            "score": f"{run.score:,}",
            "spareUsed": bool(state.failures),
            "practice": run.practice,
            "gearTable": gear_table(running) if running and not goal else None,
            "meshTable": mesh_table(running) if running and goal else None,
            "failed": failed and not hint,
            "message": hint or _message(run, failed),
        }


@lru_cache(maxsize=32)
def _draw_board(board: BoardPicture, layout: Layout, tested: bool) -> _DrawnBoard:
    verdict = judge(board.level, layout)
    scene = board.scene(verdict, tested)
    centres = [board.centres[name] for name in board.sockets]
    return {
        "art": live_svg(scene),
        "detail": scene.description,
        "width": scene.box.width,
        "pace": board.driver_turns_per_second(verdict),
        "hub": 2 * board.hub_radius,
        "sockets": [
            {"name": name, "x": x - scene.box.left, "y": y - scene.box.top, "teeth": teeth}
            for name, (x, y), teeth in zip(board.sockets, centres, layout, strict=True)
        ],
    }


@lru_cache(maxsize=32)
def _draw_candidate(board: BoardPicture, teeth: int, held: bool, placed: bool) -> Candidate:
    scene = board.rack_gear(teeth, "gold" if held else "still")
    diameter = 2 * tip_radius(teeth, board.module)
    return {"art": live_svg(scene), "diameter": diameter, "teeth": teeth, "placed": placed}


def _summary(index: int, score: int) -> str:
    return f"Level {index + 1}, {score:,} points"


def _goal_snapshot(goal: Fraction) -> GoalSnapshot:
    text = f"Turn the target {direction_and_speed(goal)}."
    return {"number": words.fraction(goal), "words": text, "tone": tone_of(goal)}


def _message(run: Gearbox, failed: bool) -> str:
    state = state_of(run)
    if run.held is not None and run.status == "playing":
        teeth = run.level.candidates[run.held]
        return f"You hold the gear with {teeth} teeth. Choose a socket for it."
    if state.verdict is None:
        return _instructions(run)
    return f"{state.verdict.message} {_consequence(run, failed)}".strip()


def _instructions(run: Gearbox) -> str:
    """Return what to do next on a board that has not been tested."""
    if len(state_of(run).solved) == len(run.levels) and not any(run.layout):
        return f"The run is complete, with {run.score:,} points. Any level can be played again."
    if run.level.goal:
        if any(run.layout):
            return "Test when you are ready. Gears may be left over, and sockets left empty."
        return "Choose a gear, then a socket. Gears mesh if their teeth add up to the number between them."
    if None in run.layout:
        return "Choose a gear from the rack, then a socket for it."
    return "Every socket is filled. Do all the teeth meet? Test the train when you are sure."


def _consequence(run: Gearbox, failed: bool) -> str:
    """Return what the last test means for the run, if anything."""
    if run.status == "won":
        return f"The run is complete, with {run.score:,} of {POINTS_PER_LEVEL * len(run.levels):,} points."
    if run.status == "closed":
        return f"That is a second failed layout, so the run closes with {run.score:,} points."
    if not failed or run.practice:
        return ""
    if state_of(run).repeated:
        return "You had already tested this layout, so it costs nothing."
    return "That uses your one spare failure."
