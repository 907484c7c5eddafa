"""A game of Ratchet in progress."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from typing import Literal, NamedTuple

from gearlab.common import checks, words
from gearlab.common.errors import GearlabError, quoted
from gearlab.common.seeded_random import Seed, SeededRandom
from gearlab.puzzles.game import Game, restore_state
from gearlab.puzzles.ratchet import generator
from gearlab.puzzles.ratchet.board import MAX_BUDGET, Board, read_board
from gearlab.puzzles.ratchet.code import read_code, write_code
from gearlab.puzzles.ratchet.moves import Move, Toggle, Turn, apply_turn
from gearlab.puzzles.ratchet.par import best_moves, fewest_turns

SPARE_TURNS = 3


class Position(NamedTuple):
    """The dials and the clutches at one moment of a game."""

    # The dials' values, counting on past a revolution so that a view can animate each step.
    unwrapped: tuple[int, ...]
    clutches: tuple[bool, ...]


@dataclass(frozen=True)
class RatchetState:
    """The state of a Ratchet game: its starting board, its position and its history."""

    start: Board
    now: Position
    past: tuple[Position, ...] = ()  # Just before each turn.
    size: str | None = None  # None for a custom board.
    unaided: bool = True  # False after a hint, an undo, or a move made from Python.
    is_unseeded: bool = (
        False  # Whether the board was drawn with no seed, and so will not come again.
    )

    def board_at(self, position: Position) -> Board:
        """Return what the dials show in a position."""
        return self.start._replace(values=tuple(n % self.start.teeth for n in position.unwrapped))

    @property
    def board(self) -> Board:
        """What the dials show now."""
        return self.board_at(self.now)

    @property
    def best_score(self) -> int | None:
        """The turns taken, if the game was won in a way that can set a best."""
        won = self.board.values == self.start.marks
        return len(self.past) if won and self.size and self.unaided else None


class Ratchet(Game[RatchetState]):
    """A game of Ratchet: bring every dial to its mark before the turns run out.

    A turn moves one gear one step. Every gear that is joined to it by engaged clutches moves too, in
    alternating directions, even one that is on its mark. Clutches start released, and cost nothing to
    change. Indices start at 0. `Ratchet.generate` makes a random board, and `gl.RatchetWidget(game)`
    lets you play on screen.

    Args:
        values: What each dial shows at the start, from 0 to `teeth` - 1. There are 1 to 50 dials.
        marks: What each dial must show, with one for each value.
        teeth: The number of teeth on every gear, from 2 to 100.
        budget: The most turns allowed, from 1 to 9,999. The default is par plus 3.

    Examples:
        >>> import gearlab as gl
        >>> game = gl.Ratchet(values=[1, 5, 0], marks=[0, 0, 0], teeth=6)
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
        super().__init__(RatchetState(start, _start_position(start)))
        self._par = fewest_turns(start)
        wanted = self._par + SPARE_TURNS if budget is None else budget
        self._budget = checks.whole_number(wanted, "The budget", 1, MAX_BUDGET)
        self._is_player_moving = False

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
        """Return a game on a random board, of a standard size or made to order.

        Give either `size`, or all three of `gears`, `teeth` and `par`.

        Args:
            size: A standard size, on which par cannot be reached without a clutch.

                - "small", the default: 4 gears of 6 teeth, par 3 and a budget of 6.
                - "medium": 5 gears of 8 teeth, par 4 and a budget of 7.
                - "large": 6 gears of 8 teeth, par 5 and a budget of 9.

            seed: A whole number or text, which always gives the same board. None gives a new one.
            gears: The number of gears, from 1 to 50.
            teeth: The number of teeth on every gear, from 2 to 100.
            par: The fewest turns that are to solve the board, from 1.
            budget: The most turns allowed on a board made to order, from `par` to 9,999. The
                default is par plus 3.

        Returns:
            A new game.

        Raises:
            GearlabError: If no board with those gears and teeth has so high a par.

        Examples:
            >>> import gearlab as gl
            >>> gl.Ratchet.generate("medium", seed=7).par
            4
            >>> gl.Ratchet.generate(gears=8, teeth=10, par=7).budget
            10
        """
        if gears is None and teeth is None and par is None and budget is None:
            name = generator.read_size("small" if size is None else size)
            standard = generator.SIZES[name]
            game = cls(*generator.standard_board(standard, SeededRandom(seed)), standard.budget)
            game._state = replace(game._state, size=name, is_unseeded=seed is None)
            return game
        if size is not None or gears is None or teeth is None or par is None:
            advice = "Give either a size, or all three of gears=, teeth= and par=."
            if budget is not None:
                advice += " A size has its own budget: budget= needs all three."
            raise GearlabError(advice)
        game = cls(*generator.custom_board(gears, teeth, par, SeededRandom(seed)), budget)
        if game.budget < game.par:
            raise GearlabError(f"A budget of {game.budget} cannot win a board of par {game.par}.")
        game._state = replace(game._state, is_unseeded=seed is None)
        return game

    @classmethod
    def from_code(cls, code: str) -> Ratchet:
        """Return a new game from a puzzle code.

        Args:
            code: Another game's `code`. Case, spaces and punctuation do not matter.

        Returns:
            A game with the same starting board and budget.

        Raises:
            GearlabError: If the code is mistyped or incomplete.

        Examples:
            >>> import gearlab as gl
            >>> gl.Ratchet.from_code("R1-T6-B4-V150-M000-C920").values
            (1, 5, 0)
        """
        board, budget = read_code(code)
        return cls(*board, budget)

    @property
    def values(self) -> tuple[int, ...]:
        """The value that each dial shows now.

        Examples:
            >>> import gearlab as gl
            >>> gl.Ratchet(values=[1, 5], marks=[0, 0], teeth=6).values
            (1, 5)
        """
        return self._state.board.values

    @property
    def marks(self) -> tuple[int, ...]:
        """The value that each dial must show.

        Examples:
            >>> import gearlab as gl
            >>> gl.Ratchet(values=[1, 5], marks=[0, 0], teeth=6).marks
            (0, 0)
        """
        return self._state.start.marks

    @property
    def clutches(self) -> tuple[bool, ...]:
        """The state of each clutch: True if engaged. Clutch i lies between gears i and i + 1.

        Examples:
            >>> import gearlab as gl
            >>> gl.Ratchet.generate("small").clutches
            (False, False, False)
        """
        return self._state.now.clutches

    @property
    def teeth(self) -> int:
        """The number of teeth on every gear, and of values on its dial.

        Examples:
            >>> import gearlab as gl
            >>> gl.Ratchet.generate("medium").teeth
            8
        """
        return self._state.start.teeth

    @property
    def par(self) -> int:
        """The fewest turns that solve the starting board.

        Examples:
            >>> import gearlab as gl
            >>> gl.Ratchet(values=[1, 5], marks=[0, 0], teeth=6).par
            1
        """
        return self._par

    @property
    def budget(self) -> int:
        """The most turns that the game allows.

        Examples:
            >>> import gearlab as gl
            >>> gl.Ratchet.generate("large").budget
            9
        """
        return self._budget

    @property
    def turns_left(self) -> int:
        """The number of turns of the budget that are not yet spent.

        Examples:
            >>> import gearlab as gl
            >>> game = gl.Ratchet.generate("small")
            >>> game.turn(0)
            >>> game.budget, game.turns_left
            (6, 5)
        """
        return self._budget - len(self._state.past)

    @property
    def on_mark(self) -> int:
        """The number of gears that are on their mark.

        Examples:
            >>> import gearlab as gl
            >>> gl.Ratchet(values=[1, 5, 0], marks=[0, 0, 0], teeth=6).on_mark
            1
        """
        return sum(value == mark for value, mark in zip(self.values, self.marks, strict=True))

    @property
    def status(self) -> Literal["playing", "won", "lost"]:
        """The state of play: "playing", "won" or "lost". A win on the last turn counts.

        Examples:
            >>> import gearlab as gl
            >>> game = gl.Ratchet(values=[2], marks=[0], teeth=6, budget=1)
            >>> game.turn(0)
            >>> game.status
            'lost'
        """
        if self.values == self.marks:
            return "won"
        return "playing" if self.turns_left else "lost"

    @property
    def code(self) -> str:
        """The puzzle code: a short text that holds the starting board and its budget.

        `Ratchet.from_code` opens it.

        Examples:
            >>> import gearlab as gl
            >>> gl.Ratchet(values=[1, 5, 0], marks=[0, 0, 0], teeth=6).code
            'R1-T6-B4-V150-M000-C920'
        """
        return write_code(self._state.start, self._budget)

    def toggle(self, clutch: int) -> None:
        """Engage a released clutch, or release an engaged one. This costs no turn.

        Args:
            clutch: The clutch's index, from 0. Clutch i lies between gears i and i + 1.

        Raises:
            GearlabError: If the game is over.

        Examples:
            >>> import gearlab as gl
            >>> game = gl.Ratchet.generate("small")
            >>> game.toggle(1)
            >>> game.clutches
            (False, True, False)
        """
        clutch = checks.index(clutch, "clutch", len(self.clutches))
        require_playing(self)
        clutches = list(self.clutches)
        clutches[clutch] = not clutches[clutch]
        self._move_to(Position(self._state.now.unwrapped, tuple(clutches)), self._state.past)

    def turn(self, gear: int, step: int = 1) -> None:
        """Turn a gear one step, with every gear that is clutched to it. This costs one turn.

        Args:
            gear: The gear's index, from 0.
            step: 1 (the default) for forward, or -1 for backward.

        Raises:
            GearlabError: If the game is over.

        Examples:
            >>> import gearlab as gl
            >>> game = gl.Ratchet(values=[3, 3, 3], marks=[0, 0, 0], teeth=6)
            >>> game.toggle(0)
            >>> game.turn(0)
            >>> game.values
            (4, 2, 3)
        """
        gear = checks.index(gear, "gear", len(self.marks))
        if isinstance(step, bool) or step not in (1, -1):
            raise GearlabError(f"A step is +1 (forward) or -1 (backward), not {quoted(step)}.")
        require_playing(self)
        unwrapped = apply_turn(self._state.now.unwrapped, self.clutches, Turn(gear, int(step)))
        self._move_to(Position(unwrapped, self.clutches), (*self._state.past, self._state.now))

    def play(self, move: Move) -> None:
        """Make a move, such as one from `solution` or `hint`.

        Args:
            move: A `gl.Toggle` or a `gl.Turn`.

        Raises:
            GearlabError: If the game is over.

        Examples:
            >>> import gearlab as gl
            >>> game = gl.Ratchet.generate("medium", seed=7)
            >>> for move in game.solution():
            ...     game.play(move)
            >>> game.status
            'won'
        """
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
        """Take back the last turn, and put the clutches as they were then.

        The turn goes back into the budget, but the game can no longer set a best score.

        Raises:
            GearlabError: If no turn has been made.

        Examples:
            >>> import gearlab as gl
            >>> game = gl.Ratchet(values=[1, 5], marks=[0, 0], teeth=6)
            >>> game.turn(0)
            >>> game.undo()
            >>> game.values
            (1, 5)
        """
        if not self._state.past:
            raise GearlabError("There is no turn to undo.")
        mark_as_aided(self)
        self._move_to(self._state.past[-1], self._state.past[:-1])

    def restart(self) -> None:
        """Go back to the starting board, with every clutch released and the whole budget.

        Examples:
            >>> import gearlab as gl
            >>> game = gl.Ratchet.generate("small")
            >>> game.turn(0)
            >>> game.restart()
            >>> game.turns_left
            6
        """
        self._set_state(replace(self._state, now=_start_position(self._state.start), past=()))

    def solution(self) -> list[Move]:
        """Return moves that win from here in the fewest turns, even if fewer turns are left.

        The moves are not made. A game that needed them can no longer set a best score.

        Returns:
            Each `gl.Toggle` and `gl.Turn`, in order. The list is empty if the game is won.

        Examples:
            >>> import gearlab as gl
            >>> gl.Ratchet(values=[1, 5, 0], marks=[0, 0, 0], teeth=6).solution()
            [Toggle(clutch=0), Turn(gear=0, step=-1)]
        """
        if self.status != "won":
            mark_as_aided(self)
        return best_moves(self._state.board, self.clutches)

    def hint(self) -> list[Move]:
        """Return the moves of `solution` up to and including its first turn.

        The moves are not made. A game that needed them can no longer set a best score.

        Returns:
            Any `gl.Toggle` moves, and then one `gl.Turn`. The list is empty if the game is won.

        Examples:
            >>> import gearlab as gl
            >>> gl.Ratchet(values=[2, 4], marks=[0, 0], teeth=6).hint()
            [Toggle(clutch=0), Turn(gear=0, step=-1)]
        """
        moves = []
        for move in self.solution():
            moves.append(move)
            if isinstance(move, Turn):
                break
        return moves

    def __repr__(self) -> str:
        left = words.counted(self.turns_left, "turn")
        return f"<Ratchet {self.status}: {self.on_mark} of {len(self.marks)} on mark, {left} left>"

    def _move_to(self, position: Position, past: tuple[Position, ...]) -> None:
        unaided = self._state.unaided and self._is_player_moving
        self._set_state(replace(self._state, now=position, past=past, unaided=unaided))


def new_game_like(game: Ratchet) -> Ratchet:
    """Return a new game of the same size, with as many turns to spare."""
    if size := game._state.size:
        return Ratchet.generate(size)
    par = max(game.par, 1)
    spare = max(game.budget - game.par, 0)
    budget = min(par + spare, MAX_BUDGET)
    return Ratchet.generate(gears=len(game.marks), teeth=game.teeth, par=par, budget=budget)


def require_playing(game: Ratchet) -> None:
    """Raise an error if a game is over."""
    if game.status != "playing":
        raise GearlabError(f"This game is {game.status}. Undo a turn, or start it again.")


def mark_as_aided(game: Ratchet) -> None:
    """Record that the player had help, which stops the game from setting a best score."""
    if game._state.unaided:
        restore_state(game, replace(game._state, unaided=False))


def set_size(game: Ratchet, size: str) -> None:
    """Count a game as one of a standard size, which can set a best, if its board is of that size."""
    name = generator.read_size(size)
    if (len(game.marks), game.teeth, game.par, game.budget) != generator.SIZES[name]:
        raise GearlabError(f"This is not a {name} board.")
    game._state = replace(game._state, size=name)


@contextmanager
def played_on_screen(game: Ratchet) -> Iterator[None]:
    """Mark the moves made inside as a player's. Only those can set a best score."""
    game._is_player_moving = True
    try:
        yield
    finally:
        game._is_player_moving = False


def _start_position(start: Board) -> Position:
    return Position(start.values, (False,) * (len(start.marks) - 1))
