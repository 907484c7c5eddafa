"""A game of Ratchet in progress."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from typing import Literal, NamedTuple

from gearlab.common import checks, words
from gearlab.common.errors import GearlabError, quoted
from gearlab.common.seeded_random import Seed, SeededRandom
from gearlab.puzzles.game import Game, reinstate
from gearlab.puzzles.ratchet import generator
from gearlab.puzzles.ratchet.board import MAX_BUDGET, Board, Move, Toggle, Turn, read_board, turned
from gearlab.puzzles.ratchet.code import read_code, write_code
from gearlab.puzzles.ratchet.par import best_moves, fewest_turns

SPARE_TURNS = 3


class Position(NamedTuple):
    wound: tuple[int, ...]  # Values that keep counting past a revolution, so a view can follow.
    clutches: tuple[bool, ...]


@dataclass(frozen=True)
class RatchetState:
    """The state of a game."""

    start: Board
    now: Position
    past: tuple[Position, ...] = ()  # Just before each turn.
    size: str | None = None  # None for a custom board.
    unaided: bool = True
    by_chance: bool = False  # Whether the board was drawn with no seed, and so will not come again.

    def board_at(self, position: Position) -> Board:
        """Return what the dials show in a position."""
        return self.start._replace(values=tuple(n % self.start.teeth for n in position.wound))

    @property
    def board(self) -> Board:
        return self.board_at(self.now)

    @property
    def best_score(self) -> int | None:
        """The turns taken, if the game was won in a way that can set a best."""
        won = self.board.values == self.start.marks
        return len(self.past) if won and self.size and self.unaided else None


class Ratchet(Game[RatchetState]):
    """Bring every dial to its mark before the turns run out.

    >>> game = Ratchet(values=[1, 5, 0], marks=[0, 0, 0], teeth=6)
    >>> game.toggle(0)
    >>> game.turn(0, -1)
    >>> game.values, game.status
    ((0, 0, 0), 'won')
    """

    _view = "gearlab.puzzles.ratchet.picture:RatchetStill"

    _state: RatchetState

    def __init__(
        self, values: Iterable[int], marks: Iterable[int], teeth: int, budget: int | None = None
    ) -> None:
        start = read_board(values, marks, teeth)
        super().__init__(RatchetState(start, _opening(start)))
        self._par = fewest_turns(start)
        wanted = self._par + SPARE_TURNS if budget is None else budget
        self._budget = checks.whole(wanted, "The budget", 1, MAX_BUDGET)
        self._on_screen = False

    @classmethod
    def generate(
        cls,
        size: str | None = None,
        *,
        seed: Seed = None,
        gears: int | None = None,
        teeth: int | None = None,
        par: int | None = None,
        budget: int | None = None,
    ) -> Ratchet:
        """Return a random game: "small" (the default), "medium", "large", or of a custom size.

        >>> Ratchet.generate("medium", seed=7).par, Ratchet.generate(gears=8, teeth=10, par=7).par
        (4, 7)
        """
        custom = [gears, teeth, par]
        if custom == [None] * 3 and budget is None:
            name = generator.read_size("small" if size is None else size)
            standard = generator.SIZES[name]
            game = cls(*generator.standard_board(standard, SeededRandom(seed)), standard.budget)
            game._state = replace(game._state, size=name, by_chance=seed is None)
            return game
        if size is not None or None in custom:
            advice = "Give either a size, or all three of gears=, teeth= and par=."
            if budget is not None:
                advice += " A size has its own budget: budget= needs all three."
            raise GearlabError(advice)
        game = cls(*generator.custom_board(gears, teeth, par, SeededRandom(seed)), budget)
        if game.budget < game.par:
            raise GearlabError(f"A budget of {game.budget} cannot win a board of par {game.par}.")
        game._state = replace(game._state, by_chance=seed is None)
        return game

    @classmethod
    def from_code(cls, code: str) -> Ratchet:
        """Return a new game on the board that another game's `code` spells out."""
        board, budget = read_code(code)
        return cls(*board, budget)

    @property
    def values(self) -> tuple[int, ...]:
        """What each dial shows now."""
        return self._state.board.values

    @property
    def marks(self) -> tuple[int, ...]:
        """What each dial must show."""
        return self._state.start.marks

    @property
    def clutches(self) -> tuple[bool, ...]:
        """Whether each clutch is engaged. Clutch i lies between gears i and i + 1."""
        return self._state.now.clutches

    @property
    def teeth(self) -> int:
        """The number of teeth on every gear, and of values on its dial."""
        return self._state.start.teeth

    @property
    def par(self) -> int:
        """The fewest turns that solve the starting board."""
        return self._par

    @property
    def budget(self) -> int:
        """The most turns that the game allows."""
        return self._budget

    @property
    def turns_left(self) -> int:
        """The part of the budget that is not yet spent."""
        return self._budget - len(self._state.past)

    @property
    def on_mark(self) -> int:
        """How many gears are on their mark."""
        return sum(value == mark for value, mark in zip(self.values, self.marks, strict=True))

    @property
    def status(self) -> Literal["playing", "won", "lost"]:
        """Whether the game goes on. A win on the last turn of the budget counts."""
        return "won" if self.values == self.marks else "playing" if self.turns_left else "lost"

    @property
    def code(self) -> str:
        """A short text that holds the starting board and its budget."""
        return write_code(self._state.start, self._budget)

    def toggle(self, clutch: int) -> None:
        """Engage a released clutch, or release an engaged one."""
        clutch = checks.index(clutch, "clutch", len(self.clutches))
        require_playing(self)
        flipped = tuple(on != (i == clutch) for i, on in enumerate(self.clutches))
        self._move_to(Position(self._state.now.wound, flipped), self._state.past)

    def turn(self, gear: int, step: int = 1) -> None:
        """Turn a gear forward (+1) or backward (−1), with every gear that is clutched to it."""
        gear = checks.index(gear, "gear", len(self.marks))
        if isinstance(step, bool) or step not in (1, -1):
            raise GearlabError(f"A step is +1 (forward) or -1 (backward), not {quoted(step)}.")
        require_playing(self)
        wound = turned(self._state.now.wound, self.clutches, Turn(gear, int(step)))
        self._move_to(Position(wound, self.clutches), (*self._state.past, self._state.now))

    def play(self, move: Move) -> None:
        """Make a `Toggle` or a `Turn`."""
        match move:
            case Toggle(clutch):
                self.toggle(clutch)
            case Turn(gear, step):
                self.turn(gear, step)
            case _:
                raise GearlabError(
                    f"A move is gl.Toggle(clutch) or gl.Turn(gear, step), not {quoted(move)}."
                )

    def undo(self) -> None:
        """Go back to just before the last turn, with the clutches as they were then."""
        if not self._state.past:
            raise GearlabError("There is no turn to undo.")
        note_help(self)
        self._move_to(self._state.past[-1], self._state.past[:-1])

    def restart(self) -> None:
        """Go back to the starting board, with every clutch released and the whole budget."""
        self._become(replace(self._state, now=_opening(self._state.start), past=()))

    def solution(self) -> list[Move]:
        """Return moves that win from here in the fewest turns, even if fewer are left."""
        if self.status != "won":
            note_help(self)
        return best_moves(self._state.board, self.clutches)

    def hint(self) -> list[Move]:
        """Return the moves of `solution` up to and including its first turn."""
        moves = self.solution()
        turns = (i for i, move in enumerate(moves) if isinstance(move, Turn))
        return moves[: next(turns, -1) + 1]

    def __repr__(self) -> str:
        left = words.counted(self.turns_left, "turn")
        return f"<Ratchet {self.status}: {self.on_mark} of {len(self.marks)} on mark, {left} left>"

    def _move_to(self, position: Position, past: tuple[Position, ...]) -> None:
        unaided = self._state.unaided and self._on_screen
        self._become(replace(self._state, now=position, past=past, unaided=unaided))


def another(game: Ratchet) -> Ratchet:
    """Return a new game of the same size, with as many turns to spare."""
    if size := game._state.size:
        return Ratchet.generate(size)
    par, spare = max(game.par, 1), max(game.budget - game.par, 0)
    budget = min(par + spare, MAX_BUDGET)
    return Ratchet.generate(gears=len(game.marks), teeth=game.teeth, par=par, budget=budget)


def require_playing(game: Ratchet) -> None:
    """Refuse to go on with a game that is over."""
    if game.status != "playing":
        raise GearlabError(f"This game is {game.status}. Undo a turn, or start it again.")


def note_help(game: Ratchet) -> None:
    """Stop a game from setting a best score."""
    if game._state.unaided:
        reinstate(game, replace(game._state, unaided=False))


def sized(game: Ratchet, size: str) -> None:
    """Count a game as one of a standard size, which can set a best, if its board is of that size."""
    name = generator.read_size(size)
    if (len(game.marks), game.teeth, game.par, game.budget) != generator.SIZES[name]:
        raise GearlabError(f"This is not a {name} board.")
    game._state = replace(game._state, size=name)


@contextmanager
def on_screen(game: Ratchet) -> Iterator[None]:
    """Mark the moves made inside as a player's. Only those can set a best score."""
    game._on_screen = True
    try:
        yield
    finally:
        game._on_screen = False


def _opening(start: Board) -> Position:
    return Position(start.values, (False,) * (len(start.marks) - 1))
