"""A Gearbox run, as its player sees it."""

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
from gearlab.presenters.campaign_map import MapChapter, ending_of, map_of
from gearlab.presenters.gear_table import GearTable, MeshTableRow, factors, ledger
from gearlab.presenters.presenter import Moves
from gearlab.presenters.progress import Progress, progress_of
from gearlab.presenters.puzzle import PuzzlePresenter
from gearlab.puzzles.game import reinstate, state_of
from gearlab.puzzles.gearbox.game import POINTS, Gearbox, Status
from gearlab.puzzles.gearbox.judge import judge
from gearlab.puzzles.gearbox.level import Level
from gearlab.puzzles.gearbox.level_spec import MAX_CANDIDATES, Layout, essence_of
from gearlab.puzzles.gearbox.messages import way_and_speed
from gearlab.puzzles.gearbox.picture.board import BoardPicture
from gearlab.puzzles.gearbox.picture.board_cache import board_of
from gearlab.puzzles.gearbox.record import record_of, replayed
from gearlab.puzzles.gearbox.verdict import Verdict


class SocketSnapshot(TypedDict):
    name: str
    x: float
    y: float
    teeth: int | None


class Candidate(TypedDict):
    art: list[str]
    across: float  # Over its teeth, on the board.
    teeth: int
    placed: bool


class GoalSnapshot(TypedDict):
    number: str
    words: str
    tone: str


class _DrawnBoard(TypedDict):
    art: list[str]
    detail: str
    width: float
    pace: float  # The driver's turns a second.
    hub: float
    sockets: list[SocketSnapshot]


class GearboxSnapshot(_DrawnBoard):
    """Lengths are in pixels."""

    kept: AutosaveSnapshot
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
    ledger: GearTable | None
    factors: list[MeshTableRow] | None  # In place of that, with a goal.
    failed: bool
    message: str


class _Hinted(NamedTuple):
    level: Level
    number: int  # Of the hint on show, from 0.
    verdict: Verdict | None  # What was on the board then. A newer one takes the hint's place.


class GearboxPresenter(PuzzlePresenter[GearboxSnapshot, Gearbox]):
    bundle = "gearbox"
    _kind = Gearbox
    _hinted: _Hinted | None = None
    _is_return_declined = False

    def moves(self) -> Moves:
        run = self.game
        return {
            "hold": lambda index: self._if_there(run.hold, index, len(run.level.candidates)),
            "press": lambda index: self._if_there(run.press, index, len(run.layout)),
            "enter": self._enter,
            "restart": self._dropping(run.restart),
            "practice": self._dropping(
                lambda on: run.restart(practice=checks.flag(on, "practice"))
            ),
            "pick": run.pick,
            "sweep": self._sweep,
            "hint": self._hint,
            "forget": self._forget,
        }

    def _page_moves(self) -> Moves:
        progress = progress_of(self.game)
        return {**super()._page_moves(), **({"progress": progress.recall} if progress else {})}

    def __getstate__(self) -> dict[str, Any]:
        return {**super().__getstate__(), "_is_return_declined": False}

    def _if_there(self, move: Callable[[int], None], index: object, count: int) -> None:
        """A fast player's key may be for a piece that the last level had, and this one lacks."""
        index = checks.index(index, "piece", MAX_CANDIDATES)
        if index < count:
            move(index)

    def _enter(self) -> None:
        # Decided here, because a fast player's keys arrive before the page has seen the last one.
        if self.game.status == "solved":
            self.game.advance()
            return
        verdict, progress = self.game.test(), progress_of(self.game)
        if progress and verdict.kind == "valid" and not self.game.practice:
            progress.tick(self.game.level_index)

    def _sweep(self) -> None:
        for socket in range(len(self.game.layout)):
            self.game.clear(socket)

    def _hint(self) -> None:
        level, last = self.game.level, self._hinted
        if level.hints:
            number = (last.number + 1) % len(level.hints) if last and last.level is level else 0
            self._hinted = _Hinted(level, number, state_of(self.game).verdict)

    def _hint_on_show(self) -> str:
        run, hinted = self.game, self._hinted
        if not hinted or hinted.level is not run.level:
            return ""
        verdict, hints = state_of(run).verdict, run.level.hints
        is_latest = verdict is None or verdict is hinted.verdict
        return (
            f"Hint {hinted.number + 1} of {len(hints)}: {hints[hinted.number]}" if is_latest else ""
        )

    @property
    def _campaign(self) -> Progress | None:
        """The record of progress, if the run follows it. Any other run is kept as unfinished work."""
        return progress_of(self.game) if self.game.practice else None

    def _forget(self) -> None:
        progress = self._campaign
        if not progress:
            raise GearlabError("Only a run that has a map has ticks to clear.")
        self._dropping(progress.clear, partial(self._ticks_at_stake, progress))()

    def _ticks_at_stake(self, progress: Progress) -> SavedWork | None:
        """They are offered from memory alone, so that the next pupil's board does not have them."""
        run, state, entries = self.game, state_of(self.game), progress.entries
        if not state.solved and not state.unfinished:
            return None

        def resume() -> None:
            progress.restore(entries)
            if not run.practice:
                run.restart(practice=True)
            run.pick(state.index)

        def is_outdone() -> bool:
            return run.score > 0 and state_of(run).solved >= state.solved

        summary = f"{words.counted(len(state.solved), 'level')} solved"
        return SavedWork(None, summary, resume, run.score, is_outdone, "The ticks are cleared")

    def _on_offer(self) -> list[OfferedWork]:
        """Until the first move, a campaign also offers the level at which it was left."""
        run, progress, offers = self.game, self._campaign, super()._on_offer()
        if not progress or self._has_played or self._is_return_declined:
            return offers
        index = progress.next_level
        if index is None or index == run.level_index:
            return offers
        work = SavedWork(None, _summary(index, run.score), partial(run.pick, index))
        return [*offers, OfferedWork(work, self._own_key, None)]

    def _withdraw(self, offered: OfferedWork) -> None:
        self._is_return_declined |= offered not in self._offers
        super()._withdraw(offered)

    def _migrate(self, works: list[SavedWork]) -> list[SavedWork]:
        """Version 1 stored a campaign as unfinished work, as well as in its ticks."""
        progress = progress_of(self.game)
        if not progress:
            return works
        runs = [state_of(replayed(self.game.levels, work.record)) for work in works]
        progress.migrate([run for run in runs if run.practice])
        return [work for work, run in zip(works, runs, strict=True) if not run.practice]

    def _start_of(self, game: Gearbox) -> tuple[object, ...]:
        record = record_of(game)
        record.pop("boards", None)  # The keys of version 1 were made without them.
        return list(map(essence_of, game.levels)), record

    def _work(self) -> SavedWork | None:
        run, state = self.game, state_of(self.game)
        is_begun = state.index or state.solutions or state.failures or state.unfinished
        if self._campaign or not is_begun or run.status in ("won", "closed"):
            return None
        return self._as_work(run)

    def _read(self, record: Any) -> SavedWork | None:
        return self._as_work(replayed(self.game.levels, record))

    def _at_stake(self) -> SavedWork | None:
        run, index = self.game, self.game.level_index
        if not run.score and not state_of(run).boards:
            return None
        if not self._campaign:
            return self._as_work(run)

        def resume() -> None:
            run.restart(practice=True)
            run.pick(index)

        # Its record has all of it, so this is only the way back from a run outside practice mode.
        work = self._as_work(run)
        return work._replace(
            record=None,
            resume=resume,
            is_outdone=lambda: run.practice or work.is_outdone(),
            was_dropped=lambda: not run.practice,
        )

    def _as_work(self, run: Gearbox) -> SavedWork:
        score, is_over = run.score, run.status in ("won", "closed")
        summary = _summary(run.level_index, score)
        if is_over:
            summary += f", {run.status}"
        elif run.practice:
            summary += ", in practice mode"
        return SavedWork(
            record_of(run),
            summary,
            resume=partial(reinstate, self.game, state_of(run)),
            points=0 if is_over else score,
            is_outdone=lambda: self.game.score >= max(score, POINTS),
        )

    def snapshot(self) -> GearboxSnapshot:
        run, state = self.game, state_of(self.game)
        verdict = state.verdict
        failed = verdict is not None and verdict.kind not in ("valid", "incomplete")
        board, goal = board_of(run.level, self._viewport), run.level.goal
        hint, progress = self._hint_on_show(), progress_of(run)
        running = verdict if verdict and verdict.speed_ratio else None
        return {
            **_board(board, run.layout, tested=verdict is not None),
            "kept": self._kept(),
            "rack": [
                _candidate(board, teeth, held=i == run.held, placed=i in state.placed)
                for i, teeth in enumerate(run.level.candidates)
            ],
            "held": run.held,
            "status": run.status,
            "level": run.level_index,
            "levels": len(run.levels),
            "title": run.level.title,
            "story": run.level.story,
            "goal": _goal(goal) if goal else None,
            "hasHints": bool(run.level.hints),
            "map": map_of(run, progress) if progress else None,
            "ending": ending_of(run),
            "score": f"{run.score:,}",
            "spareUsed": bool(state.failures),
            "practice": run.practice,
            "ledger": ledger(running) if running and not goal else None,
            "factors": factors(running) if running and goal else None,
            "failed": failed and not hint,
            "message": hint or _message(run, failed),
        }


@lru_cache(maxsize=32)
def _board(board: BoardPicture, layout: Layout, tested: bool) -> _DrawnBoard:
    scene = board.scene(verdict := judge(board.level, layout), tested)
    centres = [board.centres[name] for name in board.sockets]
    return {
        "art": live_svg(scene),
        "detail": scene.description,
        "width": scene.box.width,
        "pace": board.pace(verdict),
        "hub": 2 * board.hub,
        "sockets": [
            {"name": name, "x": x - scene.box.left, "y": y - scene.box.top, "teeth": teeth}
            for name, (x, y), teeth in zip(board.sockets, centres, layout, strict=True)
        ],
    }


@lru_cache(maxsize=32)
def _candidate(board: BoardPicture, teeth: int, held: bool, placed: bool) -> Candidate:
    scene = board.rack_gear(teeth, "gold" if held else "still")
    across = 2 * tip_radius(teeth, board.module)
    return {"art": live_svg(scene), "across": across, "teeth": teeth, "placed": placed}


def _summary(index: int, score: int) -> str:
    return f"Level {index + 1}, {score:,} points"


def _goal(goal: Fraction) -> GoalSnapshot:
    said = f"Turn the target {way_and_speed(goal)}."
    return {"number": words.fraction(goal), "words": said, "tone": tone_of(goal)}


def _message(run: Gearbox, failed: bool) -> str:
    state = state_of(run)
    if run.held is not None and run.status == "playing":
        teeth = run.level.candidates[run.held]
        return f"You hold the gear with {teeth} teeth. Choose a socket for it."
    if state.verdict is None and len(state.solved) == len(run.levels) and not any(run.layout):
        return f"The run is complete, with {run.score:,} points. Any level can be played again."
    if state.verdict is None and run.level.goal:
        if any(run.layout):
            return "Test when you are ready. Gears may be left over, and sockets left empty."
        return "Choose a gear, then a socket. Gears mesh if their teeth add up to the number between them."
    if state.verdict is None:
        if None in run.layout:
            return "Choose a gear from the rack, then a socket for it."
        return "Every socket is filled. Do all the teeth meet? Test the train when you are sure."
    if run.status == "won":
        outcome = f"The run is complete, with {run.score:,} of {POINTS * len(run.levels):,} points."
    elif run.status == "closed":
        outcome = f"That is a second failed layout, so the run closes with {run.score:,} points."
    elif failed and not run.practice:
        outcome = (
            "You had already tested this layout, so it costs nothing."
            if state.repeated
            else "That uses your one spare failure."
        )
    else:
        outcome = ""
    return f"{state.verdict.message} {outcome}".strip()
