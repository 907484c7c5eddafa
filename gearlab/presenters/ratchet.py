"""A game of Ratchet, as its player sees it."""

from collections.abc import Sequence
from dataclasses import astuple, replace
from functools import lru_cache, partial
from typing import Any, Literal, TypedDict

from gearlab.common import words
from gearlab.drawing.core.svg import live_svg
from gearlab.presenters.autosave import AutosaveSnapshot, SavedWork
from gearlab.presenters.presenter import Moves
from gearlab.presenters.puzzle import PuzzlePresenter
from gearlab.puzzles.game import reinstate, state_of
from gearlab.puzzles.ratchet import picture as drawing
from gearlab.puzzles.ratchet.board import Move, Toggle, Turn, steps
from gearlab.puzzles.ratchet.game import (
    Ratchet,
    RatchetState,
    another,
    note_help,
    on_screen,
    require_playing,
)
from gearlab.puzzles.ratchet.generator import SIZES, read_size
from gearlab.puzzles.ratchet.par import best_moves, fewest_turns
from gearlab.puzzles.ratchet.record import record_of, replayed

_MOST_STEPS_SHOWN = 15


class RailGear(TypedDict):
    art: list[str]
    mark: int
    onMark: bool
    drives: dict[int, int]  # The step of each gear that moves when this one turns forward.


class Advice(TypedDict):
    lead: str
    steps: list[str]
    clutches: list[int]  # Those to toggle before the next turn.
    turn: tuple[int, int] | None  # Its gear and its step.


class RatchetSnapshot(TypedDict):
    kept: AutosaveSnapshot
    gears: list[RailGear]
    reach: float  # A gear's whole width, in pitch diameters.
    gap: float  # What a released clutch opens, likewise.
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
    message: str
    detail: str


class Win(TypedDict):
    """The result of a turn that wins in a way that can set a best."""

    size: str
    turns: int


class RatchetPresenter(PuzzlePresenter[RatchetSnapshot, Ratchet]):
    bundle = "ratchet"
    _kind = Ratchet
    # The game and the turn for which a hint was asked, or the game whose solution is on show.
    _hinted: tuple[Ratchet, object] | None = None
    _solving: Ratchet | None = None

    def moves(self) -> Moves:
        return {
            "toggle": self.game.toggle,
            "turn": self._turn,
            "undo": self.game.undo,
            "retry": self._dropping(self.game.restart),
            "hint": self._hint,
            "solution": self._toggle_solution,
            "step": self._step,
            "new": self._dropping(lambda: self._show(another(self.game))),
            "size": self._dropping(lambda size: self._show(Ratchet.generate(read_size(size)))),
            "code": self._dropping(lambda code: self._show(Ratchet.from_code(code))),
        }

    def play(self, move: object, *args: object) -> object:
        with on_screen(self.game):
            return super().play(move, *args)

    def _start_of(self, game: Ratchet) -> tuple[object, ...]:
        play = state_of(game)
        if play.by_chance:  # Its cell draws another board each time, but is still the same puzzle.
            return play.size, len(game.marks), game.teeth, game.par, game.budget
        return game.code, play.size

    def _work(self) -> SavedWork | None:
        is_begun = _has_moves(self.game) or not state_of(self.game).unaided
        return self._as_work(self.game) if is_begun and self.game.status == "playing" else None

    def _read(self, record: Any) -> SavedWork | None:
        game = replayed(record)
        return self._as_work(game) if game.status == "playing" else None

    def _at_stake(self) -> SavedWork | None:
        game = self.game
        if game.status == "won" or not _has_moves(game):
            return None
        if game.status == "lost":
            # Starting again is the usual way on from here, so the offer ends with the next move.
            return self._as_work(game)._replace(
                record=None, is_outdone=lambda: _has_moves(self.game)
            )
        return self._as_work(game)

    def _as_work(self, game: Ratchet) -> SavedWork:
        play, code = state_of(game), game.code
        left = words.counted(game.turns_left, "turn")
        summary = f"{game.on_mark} of {len(game.marks)} on mark, {left} left"

        def is_outdone() -> bool:
            has_caught_up = len(state_of(self.game).past) >= max(len(play.past), 1)
            return self.game.status == "won" or (self.game.code == code and has_caught_up)

        resume = partial(self._return_to, game, play)
        return SavedWork(record_of(game), summary, resume, is_outdone=is_outdone)

    def _return_to(self, game: Ratchet, play: RatchetState) -> None:
        if (game.code, play.size) == (self.game.code, state_of(self.game).size):
            game = self.game
        # Help that was taken on the same board still counts, in whichever try it was.
        records: list[Any] = [each.work.record for each in self._offers if each.work.record]
        is_aided = any(record["code"] == game.code and record["aided"] for record in records)
        unaided = play.unaided and state_of(game).unaided and not is_aided
        reinstate(game, replace(play, unaided=unaided))
        self._show(game)

    def _turn(self, gear: int, step: int) -> Win | None:
        self.game.turn(gear, step)
        size, turns = state_of(self.game).size, state_of(self.game).best_score
        return {"size": size, "turns": turns} if size and turns else None

    def _step(self) -> None:
        require_playing(self.game)
        for move in self.game.hint():
            self.game.play(move)

    def _hint(self) -> None:
        require_playing(self.game)
        self._hinted = self.game, state_of(self.game).past
        note_help(self.game)

    def _toggle_solution(self) -> None:
        self._solving = None if self._solving is self.game else self.game
        note_help(self.game)

    def _advice(self) -> Advice | None:
        game, play = self.game, state_of(self.game)
        whole, playing = self._solving is game, game.status == "playing"
        if not whole and not (playing and self._hinted == (game, play.past)):
            return None
        needed = fewest_turns(play.board)
        turns = words.counted(needed, "turn")
        if playing and needed <= game.turns_left:
            hint = game.hint()
            return {
                "lead": f"{turns} from here:" if whole else "A best next turn:",
                "steps": _spell_out(game.solution() if whole else hint, game.clutches),
                "clutches": [move.clutch for move in hint if isinstance(move, Toggle)],
                "turn": astuple(hint[-1]),
            }
        lead, from_start = "", []
        if playing:
            lead = f"From here it takes {turns}, and you have {game.turns_left}. Undo, or Retry."
        if whole:
            released = [False] * len(game.clutches)
            lead += " From the start:"
            from_start = _spell_out(best_moves(play.start, released), released)
        return {"lead": lead, "steps": from_start, "clutches": [], "turn": None}

    def snapshot(self) -> RatchetSnapshot:
        game, play = self.game, state_of(self.game)
        dials = drawing.dials_of(game)
        engaged = words.listed(f"{i + 1}–{i + 2}" for i, on in enumerate(game.clutches) if on)
        diameter = 2 * drawing.PITCH_RADIUS
        return {
            "kept": self._kept(),
            "gears": [
                {
                    "art": _dial_svg(dial),
                    "mark": dial.mark,
                    "onMark": value == dial.mark,
                    "drives": steps(game.clutches, Turn(dial.gear, 1)),
                }
                for dial, value in zip(dials, game.values, strict=True)
            ],
            "reach": drawing.dial_width(game.teeth) / diameter,
            "gap": drawing.released_gap(game.teeth) / diameter,
            "clutches": list(game.clutches),
            "status": game.status,
            "onMark": game.on_mark,
            "turnsLeft": game.turns_left,
            "canUndo": bool(play.past),
            "par": game.par,
            "size": play.size,
            "sizes": list(SIZES),
            "code": game.code,
            "advice": self._advice(),
            "solving": self._solving is game,
            "message": drawing.summary(game),
            "detail": f"The dials show {words.listed(game.values, most=len(dials))}."
            f" Clutches engaged: {engaged or 'none'}.",
        }


def _has_moves(game: Ratchet) -> bool:
    return bool(state_of(game).past) or any(game.clutches)


@lru_cache(maxsize=256)
def _dial_svg(dial: drawing.Dial) -> list[str]:
    return live_svg(drawing.dial(dial))


def _spell_out(moves: Sequence[Move], clutches: Sequence[bool]) -> list[str]:
    """Return a sentence for each turn, with the clutch changes that come before it."""
    engaged, sentences = list(clutches), []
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
    if len(sentences) > _MOST_STEPS_SHOWN:
        sentences[_MOST_STEPS_SHOWN - 1 :] = ["And so on: more steps appear as you play these."]
    return sentences
