"""A run through the Gearbox's levels."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from typing import Any, Literal

from gearlab.common import checks
from gearlab.common.errors import GearlabError, quoted
from gearlab.puzzles.game import Game, state_of
from gearlab.puzzles.gearbox.level import Level
from gearlab.puzzles.gearbox.level_spec import Layout
from gearlab.puzzles.gearbox.levels import LEVELS
from gearlab.puzzles.gearbox.verdict import Verdict

POINTS = 200
MAX_LEVELS = 100

Status = Literal["playing", "solved", "won", "closed"]
TestedLayout = tuple[int, Layout]  # A level's index, and what was tested on it.
Placement = tuple[int | None, ...]  # The rack index of the gear in each socket.

_WAY_ON = {
    "playing": "This level is not solved yet. Fill the sockets and test the train.",
    "solved": "This level is solved. Advance to the next one.",
    "won": "This run is won. Restart to play again.",
    "closed": "This run is closed. Restart to play again.",
}


@dataclass(frozen=True)
class GearboxState:
    """The state of a run."""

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
        return {index for index, _ in self.solutions} | self.credited

    @property
    def unfinished(self) -> dict[int, Placement]:
        """Each half-filled board, the present one included, by its level's index."""
        is_begun = self.status == "playing" and any(gear is not None for gear in self.placed)
        return dict(self.boards) | ({self.index: self.placed} if is_begun else {})


class Gearbox(Game[GearboxState]):
    """Make every gear of each level turn, at its goal if it has one. One failure is forgiven.

    >>> run = Gearbox()
    >>> for socket, teeth in enumerate(run.level.solutions()[0]):
    ...     run.place(run.level.candidates.index(teeth), socket)
    >>> run.test().kind, run.score, run.status
    ('valid', 200, 'solved')
    """

    _view = "gearlab.puzzles.gearbox.picture.stills:GearboxStill"

    def __init__(self, levels: Iterable[Level] | None = None, *, practice: bool = False) -> None:
        self._levels: tuple[Level, ...] = (
            LEVELS if levels is None else checks.items(levels, "levels", MAX_LEVELS)
        )
        if not self._levels:
            raise GearlabError("levels is empty. A run needs at least one gl.Level.")
        for level in self._levels:
            if not isinstance(level, Level):
                raise GearlabError(f"levels must hold gl.Level objects, not {quoted(level)}.")
        super().__init__(GearboxState(checks.flag(practice, "practice"), self._empty(0)))

    @property
    def levels(self) -> tuple[Level, ...]:
        """The levels of this run."""
        return self._levels

    @property
    def practice(self) -> bool:
        """Whether failures are free, and any level can be picked."""
        return self._state.practice

    @property
    def level(self) -> Level:
        """The level on the board."""
        return self._levels[self._state.index]

    @property
    def level_index(self) -> int:
        """The place of that level in the run, from 0."""
        return self._state.index

    @property
    def score(self) -> int:
        """200 points for each level solved."""
        return POINTS * len(self._state.solved)

    @property
    def layout(self) -> Layout:
        """The tooth count in each socket, or None where it is empty."""
        return tuple(None if i is None else self.level.candidates[i] for i in self._state.placed)

    @property
    def held(self) -> int | None:
        """The rack index of the gear in hand, if there is one."""
        return self._state.held

    @property
    def status(self) -> Status:
        """The state of the run. When "solved", it waits for `advance`."""
        return self._state.status

    def hold(self, candidate: int) -> None:
        """Pick up a gear from the rack, or let go of the held one. A placed gear stays put."""
        candidate = self._candidate(candidate)
        self._require("playing")
        if candidate not in self._state.placed:
            self._become(replace(self._state, held=None if candidate == self.held else candidate))

    def press(self, socket: int) -> None:
        """Put the held gear in a socket or, with none held, clear the socket."""
        self._fill(self._socket(socket), self._state.held)

    def place(self, candidate: int, socket: int) -> None:
        """Put a gear in a socket. Any gear already there returns to the rack."""
        self._fill(self._socket(socket), self._candidate(candidate))

    def clear(self, socket: int) -> None:
        """Return a socket's gear to the rack."""
        self._fill(self._socket(socket), None)

    def test(self) -> Verdict:
        """Judge the layout, and score it. A second, different failed layout closes the run."""
        self._require("playing")
        verdict, attempt = self.level.check(self.layout), (self.level_index, self.layout)
        run = replace(self._state, verdict=verdict, repeated=attempt in self._state.failures)
        if verdict.kind == "valid":
            solutions = run.solutions if run.index in run.solved else (*run.solutions, attempt)
            all_solved = len(run.solved | {run.index}) == len(self._levels)
            run = replace(run, solutions=solutions, status="won" if all_solved else "solved")
        elif verdict.kind != "incomplete" and not run.practice:
            failures = run.failures | {attempt}
            status: Status = "closed" if len(failures) > 1 else "playing"
            run = replace(run, failures=failures, status=status)
        self._become(run)
        return verdict

    def advance(self) -> None:
        """Go on from a solved level to the next one that is not yet solved."""
        self._require("solved")
        index = next_unsolved(self._state.index, self._state.solved, len(self._levels))
        if index is not None:
            self._open(index)

    def pick(self, level: int) -> None:
        """In practice mode, go to the level with this index. A half-filled board is kept."""
        level = checks.index(level, "level", len(self._levels))
        if not self._state.practice:
            raise GearlabError(
                "Levels can be picked only in practice mode: Gearbox(practice=True)."
            )
        self._open(level)

    def restart(self, *, practice: bool | None = None) -> None:
        """Start a new run from level one, in the same mode unless `practice` is given."""
        mode = self.practice if practice is None else checks.flag(practice, "practice")
        self._become(GearboxState(mode, self._empty(0)))

    def __repr__(self) -> str:
        place = f"level {self._state.index + 1} of {len(self._levels)}"
        return f"<Gearbox {self._state.status}: {place}, {self.score:,} points>"

    def __getstate__(self) -> dict[str, Any]:
        """A copy has only the points that this run earned, and none from a browser's record."""
        earned = {index for index, _ in self._state.solutions}
        state = (
            with_progress(self, earned, self._state.unfinished)
            if self._state.credited
            else self._state
        )
        return {**super().__getstate__(), "_state": state}

    def _empty(self, index: int) -> tuple[None, ...]:
        return (None,) * len(self._levels[index].sockets)

    def _open(self, index: int) -> None:
        run, boards = self._state, self._state.unfinished
        placed = boards.pop(index, self._empty(index))
        opened = GearboxState(run.practice, placed, index, run.solutions, run.failures)
        self._become(replace(opened, boards=tuple(sorted(boards.items())), credited=run.credited))

    def _fill(self, socket: int, candidate: int | None) -> None:
        self._require("playing")
        run = self._state
        placed = [None if other == candidate else other for other in run.placed]
        placed[socket] = candidate
        if tuple(placed) != run.placed:
            run = replace(run, placed=tuple(placed), verdict=None)
        self._become(replace(run, held=None) if candidate == run.held else run)

    def _candidate(self, candidate: int) -> int:
        return checks.index(candidate, "candidate", len(self.level.candidates))

    def _socket(self, socket: int) -> int:
        return checks.index(socket, "socket", len(self._state.placed))

    def _require(self, status: Status) -> None:
        if self._state.status != status:
            raise GearlabError(_WAY_ON[self._state.status])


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
    placed = boards.get(state.index, run._empty(state.index))
    if state.status == "playing" and placed == state.placed:
        return state
    return replace(state, placed=placed, status="playing", held=None, verdict=None)
