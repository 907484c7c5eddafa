"""A run through the Gearbox's levels."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from typing import Any, Literal

from gearlab.common import checks
from gearlab.common.errors import GearlabError, quoted
from gearlab.model.train import Train
from gearlab.puzzles.game import Game, state_of
from gearlab.puzzles.gearbox.level import Level
from gearlab.puzzles.gearbox.level_spec import Layout
from gearlab.puzzles.gearbox.levels import LEVELS
from gearlab.puzzles.gearbox.verdict import Verdict

POINTS_PER_LEVEL = 200
MAX_LEVELS = 100

Status = Literal["playing", "solved", "won", "closed"]
TestedLayout = tuple[int, Layout]  # A level's index, and what was tested on it.
Placement = tuple[int | None, ...]  # The rack index of the gear in each socket.

_STATUS_ADVICE = {
    "playing": "This level is not solved yet. Fill the sockets and test the train.",
    "solved": "This level is solved. Advance to the next one.",
    "won": "This run is won. Restart to play again.",
    "closed": "This run is closed. Restart to play again.",
}


@dataclass(frozen=True)
class GearboxState:
    """The state of a Gearbox run: the present board, and what was solved or failed before."""

    practice: bool
    placed: Placement
    index: int = 0
    solutions: tuple[TestedLayout, ...] = ()  # The first for each level that is solved.
    failures: frozenset[TestedLayout] = frozenset()
    status: Status = "playing"
    held: int | None = None
    verdict: Verdict | None = None  # Of the layout on the board, once it is tested.
    repeated: bool = False  # Whether that layout had already failed.
    boards: tuple[tuple[int, Placement], ...] = ()  # Each other level that was left half filled.
    credited: frozenset[int] = frozenset()  # Levels that a record of progress has as solved.

    @property
    def solved(self) -> set[int]:
        """The indices of the levels that are solved."""
        return {index for index, _ in self.solutions} | self.credited

    @property
    def unfinished(self) -> dict[int, Placement]:
        """Each half-filled board, the present one included, by its level's index."""
        is_begun = self.status == "playing" and any(gear is not None for gear in self.placed)
        return dict(self.boards) | ({self.index: self.placed} if is_begun else {})


class Gearbox(Game[GearboxState]):
    """A run through Gearbox levels: put gears in the sockets, so that the driver turns the target.

    Each level that is solved scores 200 points. A run survives one failed layout, and a second,
    different one closes it. Indices start at 0. `gl.GearboxWidget(run)` lets you play on screen.

    Args:
        levels: A list of 1 to 100 `gl.Level`s. The default is the five `gl.LEVELS`, and
            `gl.CAMPAIGN` has 24 more.
        practice: If True, failures are free and any level can be picked. The default is False.

    Examples:
        >>> import gearlab as gl
        >>> run = gl.Gearbox()
        >>> for socket, teeth in enumerate(run.level.solutions()[0]):
        ...     run.place(run.level.candidates.index(teeth), socket)
        >>> run.test().kind, run.score, run.status
        ('valid', 200, 'solved')
    """

    _view = "gearlab.puzzles.gearbox.picture.stills:GearboxStill"
    _as_train = " For the gears on its board, write game.level.check(game.layout).train."

    def __init__(self, levels: Iterable[Level] | None = None, *, practice: bool = False) -> None:
        if isinstance(levels, Train):
            raise GearlabError(
                "gl.Gearbox is the puzzle. For a train that shifts, use gl.Transmission."
            )
        self._levels: tuple[Level, ...] = (
            LEVELS if levels is None else checks.ordered_items(levels, "levels", MAX_LEVELS)
        )
        if not self._levels:
            raise GearlabError("levels is empty. A run needs at least one gl.Level.")
        for level in self._levels:
            if not isinstance(level, Level):
                raise GearlabError(f"levels must hold gl.Level objects, not {quoted(level)}.")
        super().__init__(GearboxState(checks.flag(practice, "practice"), self._empty_board(0)))

    @property
    def levels(self) -> tuple[Level, ...]:
        """The levels of this run, in order.

        Examples:
            >>> import gearlab as gl
            >>> len(gl.Gearbox().levels)
            5
        """
        return self._levels

    @property
    def practice(self) -> bool:
        """The mode: True if failures are free, and any level can be picked.

        Examples:
            >>> import gearlab as gl
            >>> gl.Gearbox().practice
            False
        """
        return self._state.practice

    @property
    def level(self) -> Level:
        """The level that is on the board.

        Examples:
            >>> import gearlab as gl
            >>> gl.Gearbox().level
            <Level with 3 sockets, for gears of 12, 20 and 28 teeth>
        """
        return self._levels[self._state.index]

    @property
    def level_index(self) -> int:
        """The index in `levels` of the level that is on the board, from 0.

        Examples:
            >>> import gearlab as gl
            >>> gl.Gearbox().level_index
            0
        """
        return self._state.index

    @property
    def score(self) -> int:
        """The points so far: 200 for each level that is solved.

        Examples:
            >>> import gearlab as gl
            >>> gl.Gearbox().score
            0
        """
        return POINTS_PER_LEVEL * len(self._state.solved)

    @property
    def layout(self) -> Layout:
        """The tooth count in each socket from left to right, or None where it is empty.

        Examples:
            >>> import gearlab as gl
            >>> run = gl.Gearbox()
            >>> run.place(candidate=2, socket=1)
            >>> run.layout
            (None, 28, None)
        """
        return tuple(None if i is None else self.level.candidates[i] for i in self._state.placed)

    @property
    def held(self) -> int | None:
        """The index in `level.candidates` of the gear in hand, or None if there is none.

        Examples:
            >>> import gearlab as gl
            >>> run = gl.Gearbox()
            >>> run.hold(2)
            >>> run.held
            2
        """
        return self._state.held

    @property
    def status(self) -> Status:
        """The state of the run: "playing", "solved", "won" or "closed".

        A run is "solved" while it waits for `advance`, "won" once every level is solved, and
        "closed" after a second failed layout. Gears can be moved and tested only while "playing".

        Examples:
            >>> import gearlab as gl
            >>> gl.Gearbox().status
            'playing'
        """
        return self._state.status

    def hold(self, candidate: int) -> None:
        """Pick up a gear from the rack, or let go of it if it is held, as a number key does.

        Nothing happens if that gear is in a socket.

        Args:
            candidate: The gear's index in `level.candidates`, from 0.

        Examples:
            >>> import gearlab as gl
            >>> run = gl.Gearbox()
            >>> run.hold(1)
            >>> run.held
            1
        """
        candidate = self._read_candidate(candidate)
        self._require_status("playing")
        if candidate not in self._state.placed:
            self._set_state(
                replace(self._state, held=None if candidate == self.held else candidate)
            )

    def press(self, socket: int) -> None:
        """Put the held gear in a socket or, with none held, clear it, as a socket's key does.

        Args:
            socket: The socket's index, from 0 at the left.

        Examples:
            >>> import gearlab as gl
            >>> run = gl.Gearbox()
            >>> run.hold(1)
            >>> run.press(0)
            >>> run.layout
            (20, None, None)
        """
        self._fill_socket(self._read_socket(socket), self._state.held)

    def place(self, candidate: int, socket: int) -> None:
        """Put a gear in a socket, from the rack or from another socket.

        Any gear that was there returns to the rack.

        Args:
            candidate: The gear's index in `level.candidates`, from 0. It is not a tooth count.
            socket: The socket's index, from 0 at the left.

        Examples:
            >>> import gearlab as gl
            >>> run = gl.Gearbox()
            >>> run.place(candidate=0, socket=2)
            >>> run.layout
            (None, None, 12)
        """
        self._fill_socket(self._read_socket(socket), self._read_candidate(candidate))

    def clear(self, socket: int) -> None:
        """Empty a socket, and return its gear to the rack.

        Args:
            socket: The socket's index, from 0 at the left.

        Examples:
            >>> import gearlab as gl
            >>> run = gl.Gearbox()
            >>> run.place(candidate=0, socket=2)
            >>> run.clear(2)
            >>> run.layout
            (None, None, None)
        """
        self._fill_socket(self._read_socket(socket), None)

    def test(self) -> Verdict:
        """Judge the layout on the board, and score it.

        Outside practice mode, a second, different failed layout closes the run. Testing the same one
        again is free, and an "incomplete" layout is not a failure.

        Returns:
            The `Verdict`, which displays as the board with any faults marked.

        Raises:
            GearlabError: If `status` is not "playing".

        Examples:
            >>> import gearlab as gl
            >>> run = gl.Gearbox()
            >>> run.place(candidate=0, socket=0)
            >>> print(run.test().message)
            Sockets W and E are empty. Fill every socket, then test.
        """
        self._require_status("playing")
        verdict = self.level.check(self.layout)
        attempt = (self.level_index, self.layout)
        state = replace(self._state, verdict=verdict, repeated=attempt in self._state.failures)
        if verdict.kind == "valid":
            if state.index not in state.solved:
                state = replace(state, solutions=(*state.solutions, attempt))
            all_solved = len(state.solved) == len(self._levels)
            state = replace(state, status="won" if all_solved else "solved")
        elif verdict.kind != "incomplete" and not state.practice:
            failures = state.failures | {attempt}
            status: Status = "closed" if len(failures) > 1 else "playing"
            state = replace(state, failures=failures, status=status)
        self._set_state(state)
        return verdict

    def advance(self) -> None:
        """Go on from a solved level to the next one that is not yet solved.

        Raises:
            GearlabError: If `status` is not "solved".

        Examples:
            >>> import gearlab as gl
            >>> run = gl.Gearbox()
            >>> for socket, teeth in enumerate(run.level.solutions()[0]):
            ...     run.place(run.level.candidates.index(teeth), socket)
            >>> verdict = run.test()
            >>> run.advance()
            >>> run.level_index
            1
        """
        self._require_status("solved")
        index = next_unsolved(self._state.index, self._state.solved, len(self._levels))
        if index is not None:
            self._open_level(index)

    def pick(self, level: int) -> None:
        """Go to any level, in practice mode. Each level keeps its half-filled board.

        Args:
            level: The level's index in `levels`, from 0.

        Raises:
            GearlabError: If the run is not in practice mode.

        Examples:
            >>> import gearlab as gl
            >>> run = gl.Gearbox(gl.CAMPAIGN, practice=True)
            >>> run.pick(2)
            >>> run.level.title
            'Half speed'
        """
        level = checks.index(level, "level", len(self._levels))
        if not self._state.practice:
            raise GearlabError(
                "Levels can be picked only in practice mode: Gearbox(practice=True)."
            )
        self._open_level(level)

    def restart(self, *, practice: bool | None = None) -> None:
        """Start again from the first level, with empty boards and no points.

        A campaign that a widget is showing in practice mode keeps its stars, and so its points.

        Args:
            practice: True or False sets the mode. None, the default, keeps it.

        Examples:
            >>> import gearlab as gl
            >>> run = gl.Gearbox()
            >>> run.restart(practice=True)
            >>> run.practice
            True
        """
        mode = self.practice if practice is None else checks.flag(practice, "practice")
        self._set_state(GearboxState(mode, self._empty_board(0)))

    def __repr__(self) -> str:
        place = f"level {self._state.index + 1} of {len(self._levels)}"
        return f"<Gearbox {self._state.status}: {place}, {self.score:,} points>"

    def __getstate__(self) -> dict[str, Any]:
        """Give a copy only the points that this run earned, and none from a browser's record."""
        state = self._state
        if state.credited:
            earned = {index for index, _ in state.solutions}
            state = with_progress(self, earned, state.unfinished)
        return {**super().__getstate__(), "_state": state}

    def _empty_board(self, index: int) -> tuple[None, ...]:
        return (None,) * len(self._levels[index].sockets)

    def _open_level(self, index: int) -> None:
        before = self._state
        boards = before.unfinished
        placed = boards.pop(index, self._empty_board(index))
        self._set_state(
            GearboxState(
                practice=before.practice,
                placed=placed,
                index=index,
                solutions=before.solutions,
                failures=before.failures,
                boards=tuple(sorted(boards.items())),
                credited=before.credited,
            )
        )

    def _fill_socket(self, socket: int, candidate: int | None) -> None:
        self._require_status("playing")
        state = self._state
        placed = [None if other == candidate else other for other in state.placed]
        placed[socket] = candidate
        if tuple(placed) != state.placed:
            state = replace(state, placed=tuple(placed), verdict=None)
        if candidate == state.held:
            state = replace(state, held=None)
        self._set_state(state)

    def _read_candidate(self, candidate: int) -> int:
        return checks.index(candidate, "candidate", len(self.level.candidates))

    def _read_socket(self, socket: int) -> int:
        return checks.index(socket, "socket", len(self._state.placed))

    def _require_status(self, status: Status) -> None:
        if self._state.status != status:
            raise GearlabError(_STATUS_ADVICE[self._state.status])


def next_unsolved(index: int, solved: set[int], count: int) -> int | None:
    """Return the first level from an index on that is not solved, going round to the start."""
    unsolved = set(range(count)) - solved
    return min(unsolved, key=lambda each: (each < index, each), default=None)


def with_progress(run: Gearbox, solved: set[int], boards: Mapping[int, Placement]) -> GearboxState:
    """Return the state of a run in practice mode, with just these levels solved and half filled."""
    state = state_of(run)
    solutions = tuple((index, layout) for index, layout in state.solutions if index in solved)
    state = replace(
        state,
        solutions=solutions,
        credited=frozenset(solved) - {index for index, _ in solutions},
        boards=tuple((index, boards[index]) for index in sorted(boards) if index != state.index),
    )
    if state.status != "playing" and state.index in solved:
        return replace(state, status="won" if len(solved) == len(run.levels) else "solved")
    placed = boards.get(state.index, run._empty_board(state.index))
    if state.status == "playing" and placed == state.placed:
        return state
    return replace(state, placed=placed, status="playing", held=None, verdict=None)
