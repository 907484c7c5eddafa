"""The GearboxWidget's presenter."""

from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple, TypedDict

from gearlab.common import checks
from gearlab.presenters.autosave import AutosaveSnapshot
from gearlab.presenters.campaign_map import (
    Ending,
    MapChapter,
    campaign_map,
    ending_of,
    map_pictures,
)
from gearlab.presenters.coach import CoachStep
from gearlab.presenters.gear_table import GearTable, MeshTableRow, gear_table, mesh_table
from gearlab.presenters.gearbox_board import DrawnBoard, draw_board
from gearlab.presenters.gearbox_coach import gearbox_coaching, rules_of
from gearlab.presenters.gearbox_messages import (
    BoardMessage,
    GoalSnapshot,
    MessageTone,
    board_message,
    goal_snapshot,
    hints_for,
)
from gearlab.presenters.gearbox_work import KeptRunPresenter
from gearlab.presenters.presenter import Moves
from gearlab.presenters.progress import progress_of
from gearlab.puzzles.game import state_of
from gearlab.puzzles.gearbox.game import GearboxState, Status
from gearlab.puzzles.gearbox.level import Level
from gearlab.puzzles.gearbox.level_spec import MAX_CANDIDATES
from gearlab.puzzles.gearbox.picture.board_cache import board_picture_of
from gearlab.puzzles.gearbox.verdict import Verdict


class Award(TypedDict):
    """One of the things that a win can earn."""

    name: str
    isEarned: bool


class GearboxSnapshot(DrawnBoard):
    """What the GearboxWidget shows."""

    autosave: AutosaveSnapshot
    placed: list[int | None]  # The rack index of the gear in each socket.
    held: int | None
    status: Status
    level: int
    levels: int
    title: str
    story: str
    goal: GoalSnapshot
    code: str
    isFromCode: bool
    hasHints: bool
    rules: list[str]
    coaching: list[CoachStep]
    map: list[MapChapter] | None
    awards: list[Award]  # Once the level is solved.
    ending: Ending | None
    score: str
    spareUsed: bool
    practice: bool
    gearTable: GearTable | None
    meshTable: list[MeshTableRow] | None  # In place of that, with a goal.
    tone: MessageTone
    message: str


class _ShownHint(NamedTuple):
    """The hint that was last asked for."""

    level: Level
    number: int  # Of the hint on show, from 0.
    text: str
    verdict: Verdict | None  # What was on the board then. A newer one takes the hint's place.


class GearboxPresenter(KeptRunPresenter[GearboxSnapshot]):
    """A Gearbox run, with its hints and, in a campaign, its map."""

    bundle = "gearbox"
    _last_hint: _ShownHint | None = None
    _pressed_in_vain: GearboxState | None = None  # When an empty socket was pressed with no gear.

    def moves(self) -> Moves:
        run = self.game
        return {
            "hold": lambda index: self._move_if_present(run.hold, index, len(run.level.candidates)),
            "press": lambda index: self._move_if_present(self._press, index, len(run.layout)),
            "drop": self._drop,
            "release": self._release,
            "enter": self._test_or_advance,
            "restart": self._recoverable(run.restart),
            "practice": self._recoverable(
                lambda on: run.restart(practice=checks.flag(on, "practice"))
            ),
            "pick": run.pick,
            "clear": self._clear_board,
            "hint": self._next_hint,
            "forget": self._clear_stars,
            "code": self._open_code,
            "leave": self._close_code,
        }

    def _page_moves(self) -> Moves:
        return {**super()._page_moves(), "machines": lambda: map_pictures(self.game)}

    def _move_if_present(self, move: Callable[[int], None], index: object, count: int) -> None:
        """Make a move unless its piece is missing: a fast player's key may be for the last level."""
        index = checks.index(index, "piece", MAX_CANDIDATES)
        if index < count:
            move(index)

    def _press(self, socket: int) -> None:
        run = self.game
        is_in_vain = run.held is None and run.layout[socket] is None
        run.press(socket)
        self._pressed_in_vain = state_of(run) if is_in_vain and not state_of(run).verdict else None

    def _drop(self, candidate: int, socket: int | None = None) -> None:
        """End a drag. Two placed gears swap.

        Away from the sockets, a placed gear goes back to the rack, and any other stays in hand.
        """
        run = self.game
        placed = state_of(run).placed
        self._release()
        if socket is not None:
            run.place(candidate, socket)
            if candidate in placed and (displaced := placed[socket]) is not None:
                run.place(displaced, placed.index(candidate))
        elif candidate in placed:
            run.clear(placed.index(candidate))
        else:
            run.hold(candidate)

    def _release(self) -> None:
        if self.game.held is not None and self.game.status == "playing":
            self.game.hold(self.game.held)

    def _test_or_advance(self) -> None:
        # Decided here, because a fast player's keys arrive before the page has seen the last one.
        if self.game.status == "solved":
            self.game.advance()
            return
        self._release()  # Or the message would be about that gear, and not the test.
        verdict = self.game.test()
        progress = progress_of(self.game)
        if progress and not self.game.practice:  # In practice mode it hears of every test.
            progress.note_test(self.game.level_index, verdict)

    def _clear_board(self) -> None:
        for socket in range(len(self.game.layout)):
            self.game.clear(socket)

    def _next_hint(self) -> None:
        run, last = self.game, self._last_hint
        level = run.level
        if not level.hints or run.status != "playing":
            return
        hints = hints_for(run)
        number = (last.number + 1) % len(hints) if last and last.level is level else 0
        text = f"Hint {number + 1} of {len(hints)}: {hints[number]}"
        self._last_hint = _ShownHint(level, number, text, state_of(run).verdict)
        if progress := progress_of(run):
            progress.note_hint(run.level_index)

    def _message(self) -> BoardMessage:
        """Return the last hint until the next test, and otherwise what the board has to say."""
        run, hint = self.game, self._last_hint
        verdict = state_of(run).verdict
        if hint and hint.level is run.level and (verdict is None or verdict is hint.verdict):
            progress = progress_of(run)
            # A level that is played again after its win does not start with the old hint.
            if not progress or progress.entries[run.level_index].hinted:
                return BoardMessage(hint.text, "note")
        if self._pressed_in_vain is state_of(run):
            return BoardMessage("Choose a gear from the rack first, and then its socket.", "note")
        return board_message(run)

    def _awards(self) -> list[Award]:
        if self.game.status not in ("solved", "won"):
            return []
        earned = {"Solved": True}
        progress = progress_of(self.game)
        if progress and (before := progress.entry_before(state_of(self.game).verdict)):
            earned |= {"No hint": not before.hinted, "First test": not before.failed}
        return [{"name": name, "isEarned": is_earned} for name, is_earned in earned.items()]

    def snapshot(self) -> GearboxSnapshot:
        run = self.game
        level, state = run.level, state_of(run)
        verdict = state.verdict
        running = verdict if verdict and verdict.speed_ratio else None
        progress = progress_of(run)
        message = self._message()
        board = board_picture_of(level, self._viewport)
        return {
            **draw_board(board, run.layout, tested=verdict is not None),
            "autosave": self._autosave_snapshot(),
            "placed": list(state.placed),
            "held": run.held,
            "status": run.status,
            "level": run.level_index,
            "levels": len(run.levels),
            "title": level.title,
            "story": level.story,
            "goal": goal_snapshot(level),
            "code": _code_of(level),
            "isFromCode": self._set_aside is not None,
            "hasHints": bool(level.hints),
            "rules": rules_of(level),
            "coaching": gearbox_coaching(run),
            "map": campaign_map(run, progress) if progress else None,
            "awards": self._awards(),
            "ending": ending_of(run, progress) if progress else None,
            "score": f"{run.score:,}",
            "spareUsed": bool(state.failures),
            "practice": run.practice,
            "gearTable": gear_table(running) if running and not level.goal else None,
            "meshTable": mesh_table(running) if running and level.goal else None,
            "tone": message.tone,
            "message": message.text,
        }


class ReturningPresenter(GearboxPresenter):
    """The campaign on a page of its own, which opens where it was left without being asked."""

    def _merge_progress(self, stored: object, ticks: object) -> bool:
        is_heard = super()._merge_progress(stored, ticks)
        index = self._level_to_return_to()
        self._is_return_declined = True
        if index is not None:
            self.game.pick(index)
        return is_heard


@lru_cache(maxsize=32)
def _code_of(level: Level) -> str:
    return level.code
