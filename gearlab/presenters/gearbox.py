"""A Gearbox run, as its player sees it."""

from collections.abc import Callable
from dataclasses import replace
from functools import lru_cache, partial
from typing import Any, TypedDict

from gearlab.common import checks, words
from gearlab.drawing.gearbox import Board, board_of
from gearlab.drawing.palette import tone_of
from gearlab.drawing.svg import live_svg
from gearlab.presenters.keeping import Kept, Work
from gearlab.presenters.presenter import Moves
from gearlab.presenters.puzzle import PuzzlePresenter
from gearlab.puzzles.game import reinstate, state_of
from gearlab.puzzles.gearbox.blueprint import SOCKETS, Layout
from gearlab.puzzles.gearbox.game import POINTS, Gearbox, Status
from gearlab.puzzles.gearbox.record import record_of, replayed
from gearlab.puzzles.gearbox.verdict import Verdict, diagnosis_of, judge

_TEETH_PER_SECOND = 3


class Socket(TypedDict):
    name: str
    x: float
    y: float
    teeth: int | None


class Candidate(TypedDict):
    art: list[str]
    width: float
    teeth: int
    placed: bool


class LedgerRow(TypedDict):
    name: str
    teeth: int
    speed: str
    direction: str
    tone: str


class Ledger(TypedDict):
    ratio: str
    rows: list[LedgerRow]


class _Drawn(TypedDict):
    art: list[str]
    detail: str
    width: float
    pace: float  # The driver's turns a second.
    hub: float
    sockets: list[Socket]


class GearboxSnapshot(_Drawn):
    """Lengths are in pixels."""

    kept: Kept
    rack: list[Candidate]
    held: int | None
    status: Status
    level: int
    levels: int
    title: str
    score: str
    spareUsed: bool
    practice: bool
    ledger: Ledger | None
    failed: bool
    message: str


class GearboxPresenter(PuzzlePresenter[GearboxSnapshot, Gearbox]):
    bundle = "gearbox"
    _kind = Gearbox

    def moves(self) -> Moves:
        run = self.game
        return {
            "hold": partial(self._if_there, run.hold),
            "press": partial(self._if_there, run.press),
            "enter": self._enter,
            "restart": self._dropping(run.restart),
            "practice": self._dropping(
                lambda on: run.restart(practice=checks.flag(on, "practice"))
            ),
            "pick": run.pick,
        }

    def _if_there(self, move: Callable[[int], None], index: object) -> None:
        """A fast player's key may be for a piece that the last level had, and this one lacks."""
        index = checks.index(index, "piece", len(SOCKETS))
        if index < len(self.game.layout):
            move(index)

    def _enter(self) -> None:
        # Decided here, because a fast player's keys arrive before the page has seen the last one.
        if self.game.status == "solved":
            self.game.advance()
        else:
            self.game.test()

    def _start_of(self, game: Gearbox) -> tuple[object, ...]:
        levels = [(v.driver, v.target, v.sockets, v.candidates, v.module) for v in game.levels]
        return levels, record_of(game)

    def _moment(self) -> object:
        # After R in place of E or T, the next keys hold a gear or test the empty board.
        return replace(state_of(self.game), held=None, verdict=None)

    def _work(self) -> Work | None:
        return self._unfinished(self.game)

    def _read(self, record: Any) -> Work | None:
        return self._unfinished(replayed(self.game.levels, record))

    def _at_stake(self) -> Work | None:
        return self._as_work(self.game) if self.game.score else None

    def _unfinished(self, run: Gearbox) -> Work | None:
        state = state_of(run)
        is_begun = state.index or state.solutions or state.failures or any(run.layout)
        return self._as_work(run) if is_begun and run.status in ("playing", "solved") else None

    def _as_work(self, run: Gearbox) -> Work:
        summary = f"Level {run.level_index + 1}, {run.score:,} points"
        if run.practice:
            summary += ", in practice mode"
        return Work(record_of(run), summary, partial(reinstate, self.game, state_of(run)))

    def snapshot(self) -> GearboxSnapshot:
        run, state = self.game, state_of(self.game)
        verdict = state.verdict
        failed = verdict is not None and verdict.kind not in ("valid", "incomplete")
        board = board_of(run.level, self._room)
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
            "score": f"{run.score:,}",
            "spareUsed": bool(state.failures),
            "practice": run.practice,
            "ledger": _ledger(verdict) if verdict and verdict.kind == "valid" else None,
            "failed": failed,
            "message": _message(run, failed),
        }


@lru_cache(maxsize=32)
def _board(board: Board, layout: Layout, tested: bool) -> _Drawn:
    scene = board.scene(judge(board.level, layout), tested)
    centres = [board.centres[name] for name in board.sockets]
    return {
        "art": live_svg(scene),
        "detail": scene.description,
        "width": scene.box.width,
        "pace": _TEETH_PER_SECOND / board.level.driver[2],
        "hub": 2 * board.hub,
        "sockets": [
            {"name": name, "x": x - scene.box.left, "y": y - scene.box.top, "teeth": teeth}
            for name, (x, y), teeth in zip(board.sockets, centres, layout, strict=True)
        ],
    }


@lru_cache(maxsize=32)
def _candidate(board: Board, teeth: int, held: bool, placed: bool) -> Candidate:
    scene = board.rack_gear(teeth, "gold" if held else "still")
    return {"art": live_svg(scene), "width": scene.box.width, "teeth": teeth, "placed": placed}


def _ledger(verdict: Verdict) -> Ledger:
    motion = diagnosis_of(verdict).motion
    return {
        "ratio": words.fraction(abs(motion.speed_ratio)),
        "rows": [
            {
                "name": words.capitalised(name),
                "teeth": verdict.train.gears[name],
                "speed": words.fraction(abs(speed)),
                "direction": words.direction(speed),
                "tone": tone_of(speed),
            }
            for name, speed in motion.speeds.items()
        ],
    }


def _message(run: Gearbox, failed: bool) -> str:
    state = state_of(run)
    if run.held is not None and run.status == "playing":
        teeth = run.level.candidates[run.held]
        return f"You hold the gear with {teeth} teeth. Choose a socket for it."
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
