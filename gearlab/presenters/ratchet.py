"""The RatchetWidget's presenter.

A begun game that Retry, a new puzzle, a new size or a code drops is offered back until its × is pressed,
a game is won, or as many turns are made on the same board. A lost game is offered until the next move.
"""

from collections.abc import Sequence
from dataclasses import astuple, replace
from functools import lru_cache, partial
from typing import Any, Literal, TypedDict

from gearlab.common import words
from gearlab.drawing.core.svg import live_svg
from gearlab.presenters.autosave import AutosaveSnapshot, OfferedWork, SavedWork
from gearlab.presenters.coach import CoachStep
from gearlab.presenters.presenter import Moves
from gearlab.presenters.puzzle import PuzzlePresenter
from gearlab.presenters.ratchet_coach import RULES, ratchet_coaching
from gearlab.puzzles.game import restore_state, state_of
from gearlab.puzzles.ratchet import picture as drawing
from gearlab.puzzles.ratchet.game import (
    Ratchet,
    RatchetState,
    mark_as_aided,
    new_game_like,
    played_on_screen,
    require_playing,
)
from gearlab.puzzles.ratchet.generator import SIZES, read_size
from gearlab.puzzles.ratchet.moves import Move, Toggle, Turn, gear_steps
from gearlab.puzzles.ratchet.par import best_moves, fewest_turns
from gearlab.puzzles.ratchet.record import record_of, replay_game

_MAX_STEPS_SHOWN = 15


class RailGear(TypedDict):
    """One gear on the rail."""

    art: list[str]
    mark: int
    onMark: bool
    drives: dict[int, int]  # The step of each gear that moves when this one turns forward.


class Advice(TypedDict):
    """A hint, or a whole solution."""

    lead: str
    steps: list[str]
    clutches: list[int]  # Those to toggle before the next turn.
    turn: tuple[int, int] | None  # Its gear and its step.


class RatchetSnapshot(TypedDict):
    """What the RatchetWidget shows."""

    autosave: AutosaveSnapshot
    gears: list[RailGear]
    gearWidth: float  # A gear's whole width, in pitch diameters.
    gap: float  # What a released clutch opens, likewise.
    minDiameter: float  # The least pitch diameter at which a dial can be read, in pixels.
    clutches: list[bool]
    status: Literal["playing", "won", "lost"]
    onMark: int
    turnsLeft: int
    canUndo: bool
    par: int
    size: str | None
    sizes: list[str]
    code: str
    advice: Advice | None
    solving: bool
    rules: list[str]
    coaching: list[CoachStep]
    message: str
    detail: str


class Win(TypedDict):
    """The result of a turn that wins in a way that can set a best."""

    size: str
    turns: int


class RatchetPresenter(PuzzlePresenter[RatchetSnapshot, Ratchet]):
    """A game of Ratchet, with any hint or solution that is on show."""

    bundle = "ratchet"
    _game_type = Ratchet
    _hinted: tuple[Ratchet, object] | None = (
        None  # The game, and its history when a hint was asked.
    )
    _solving: Ratchet | None = None  # The game whose solution is on show.

    def moves(self) -> Moves:
        return {
            "toggle": self.game.toggle,
            "turn": self._turn,
            "undo": self.game.undo,
            "retry": self._recoverable(self.game.restart),
            "hint": self._hint,
            "solution": self._toggle_solution,
            "step": self._play_hinted_turn,
            "new": self._recoverable(lambda: self._show(new_game_like(self.game))),
            "size": self._recoverable(lambda size: self._show(Ratchet.generate(read_size(size)))),
            "code": self._recoverable(lambda code: self._show(Ratchet.from_code(code))),
        }

    def play(self, move: object, *args: object) -> object:
        with played_on_screen(self.game):
            return super().play(move, *args)

    def _origin_of(self, game: Ratchet) -> tuple[object, ...]:
        state = state_of(game)
        if (
            state.is_unseeded
        ):  # Its cell draws another board each time, but is still the same puzzle.
            return state.size, len(game.marks), game.teeth, game.par, game.budget
        return game.code, state.size

    def _current_work(self) -> SavedWork | None:
        is_begun = _has_moves(self.game) or not state_of(self.game).unaided
        return self._as_work(self.game) if is_begun and self.game.status == "playing" else None

    def _work_from_record(self, record: Any) -> SavedWork | None:
        game = replay_game(record)
        return self._as_work(game) if game.status == "playing" else None

    def _work_at_risk(self) -> SavedWork | None:
        game = self.game
        if game.status == "won" or not _has_moves(game):
            return None
        if game.status == "lost":
            # Starting again is the usual way on from here, so the offer ends with the next move.
            return self._as_work(game)._replace(
                record=None, is_superseded=lambda: _has_moves(self.game)
            )
        return self._as_work(game)

    def _as_work(self, game: Ratchet) -> SavedWork:
        state = state_of(game)
        code = game.code
        left = words.counted(game.turns_left, "turn")
        summary = f"{game.on_mark} of {len(game.marks)} on mark, {left} left"

        def is_superseded() -> bool:
            has_caught_up = len(state_of(self.game).past) >= max(len(state.past), 1)
            return self.game.status == "won" or (self.game.code == code and has_caught_up)

        resume = partial(self._return_to, game, state)
        return SavedWork(record_of(game), summary, resume, is_superseded=is_superseded)

    def _return_to(self, game: Ratchet, state: RatchetState) -> None:
        if (game.code, state.size) == (self.game.code, state_of(self.game).size):
            game = self.game
        # Help that was taken on the same board still counts, in whichever try it was.
        records: list[Any] = [each.work.record for each in self._offers if each.work.record]
        is_aided = any(record["code"] == game.code and record["aided"] for record in records)
        unaided = state.unaided and state_of(game).unaided and not is_aided
        restore_state(game, replace(state, unaided=unaided))
        self._show(game)

    def _turn(self, gear: int, step: int) -> Win | None:
        self.game.turn(gear, step)
        state = state_of(self.game)
        if state.size and state.best_score:
            return {"size": state.size, "turns": state.best_score}
        return None

    def _play_hinted_turn(self) -> None:
        require_playing(self.game)
        for move in self.game.hint():
            self.game.play(move)

    def _hint(self) -> None:
        require_playing(self.game)
        self._hinted = self.game, state_of(self.game).past
        mark_as_aided(self.game)

    def _toggle_solution(self) -> None:
        self._solving = None if self._solving is self.game else self.game
        mark_as_aided(self.game)

    def _advice(self) -> Advice | None:
        game = self.game
        state = state_of(game)
        wants_solution = self._solving is game
        is_playing = game.status == "playing"
        wants_hint = is_playing and self._hinted == (game, state.past)
        if not wants_solution and not wants_hint:
            return None
        needed = fewest_turns(state.board)
        turns = words.counted(needed, "turn")
        if is_playing and needed <= game.turns_left:
            hint = game.hint()
            return {
                "lead": f"{turns} from here:" if wants_solution else "A best next turn:",
                "steps": _describe_moves(
                    game.solution() if wants_solution else hint, game.clutches
                ),
                "clutches": [move.clutch for move in hint if isinstance(move, Toggle)],
                "turn": astuple(hint[-1]),
            }
        lead = ""
        from_start = []
        if is_playing:
            lead = f"From here it takes {turns}, and you have {game.turns_left}. Undo, or Retry."
        if wants_solution:
            released = [False] * len(game.clutches)
            lead += " From the start:"
            from_start = _describe_moves(best_moves(state.start, released), released)
        return {"lead": lead, "steps": from_start, "clutches": [], "turn": None}

    def snapshot(self) -> RatchetSnapshot:
        game = self.game
        state = state_of(game)
        is_compact = self._viewport.is_narrow and game.teeth in drawing.COMPACT_TEETH
        dials = drawing.dials_of(game, is_compact)
        engaged = words.listed(f"{i + 1}–{i + 2}" for i, on in enumerate(game.clutches) if on)
        diameter = 2 * drawing.PITCH_RADIUS
        return {
            "autosave": self._autosave_snapshot(),
            "gears": [
                {
                    "art": _dial_svg(dial),
                    "mark": dial.mark,
                    "onMark": value == dial.mark,
                    "drives": gear_steps(game.clutches, Turn(dial.gear, 1)),
                }
                for dial, value in zip(dials, game.values, strict=True)
            ],
            "gearWidth": drawing.dial_width(game.teeth) / diameter,
            "gap": drawing.released_gap(game.teeth) / diameter,
            "minDiameter": drawing.min_pitch_diameter(game.teeth, is_compact),
            "clutches": list(game.clutches),
            "status": game.status,
            "onMark": game.on_mark,
            "turnsLeft": game.turns_left,
            "canUndo": bool(state.past),
            "par": game.par,
            "size": state.size,
            "sizes": list(SIZES),
            "code": game.code,
            "advice": self._advice(),
            "solving": self._solving is game,
            "rules": list(RULES),
            "coaching": ratchet_coaching(game),
            "message": drawing.status_sentence(game) + _why_no_best(game),
            "detail": f"The dials show {words.listed(game.values, most=len(dials))}."
            f" Clutches engaged: {engaged or 'none'}.",
        }


class NewBoardPresenter(RatchetPresenter):
    """Ratchet on a page that deals a new board each time that it is opened."""

    def __setstate__(self, state: dict[str, Any]) -> None:
        vars(self).update(state)
        self.game = new_game_like(self.game)

    def _visible_offers(self) -> list[OfferedWork]:
        """Return the offers. Work that was found waits for the next visit, once a turn is made."""
        is_under_way = self._has_played and bool(state_of(self.game).past)
        return [each for each in super()._visible_offers() if not (is_under_way and each.source)]


def _why_no_best(game: Ratchet) -> str:
    state = state_of(game)
    is_barred = game.status == "won" and state.size and not state.unaided
    return " With help or an undo, it sets no best." if is_barred else ""


def _has_moves(game: Ratchet) -> bool:
    return bool(state_of(game).past) or any(game.clutches)


@lru_cache(maxsize=256)
def _dial_svg(dial: drawing.Dial) -> list[str]:
    return live_svg(drawing.dial_scene(dial))


def _describe_moves(moves: Sequence[Move], clutches: Sequence[bool]) -> list[str]:
    """Return a sentence for each turn, with the clutch changes that come before it."""
    engaged = list(clutches)
    sentences = []
    changes: dict[str, list[str]] = {"release": [], "engage": []}
    for move in moves:
        if isinstance(move, Toggle):
            engaged[move.clutch] = not engaged[move.clutch]
            verb = "engage" if engaged[move.clutch] else "release"
            changes[verb].append(f"{move.clutch + 1}–{move.clutch + 2}")
            continue
        parts = [
            f"{verb} {'clutches' if len(names) > 1 else 'clutch'} {words.listed(names)}"
            for verb, names in changes.items()
            if names
        ]
        parts.append(f"turn gear {move.gear + 1} {'forward' if move.step > 0 else 'backward'}.")
        sentences.append(words.capitalised(", then ".join(parts)))
        changes = {"release": [], "engage": []}
    if len(sentences) > _MAX_STEPS_SHOWN:
        sentences[_MAX_STEPS_SHOWN - 1 :] = ["And so on: more steps appear as you play these."]
    return sentences
