"""The Workbench, as its builder sees it: a board, a chosen gear, and steps to undo."""

from collections import deque
from collections.abc import Callable, Iterator, Mapping
from fractions import Fraction
from functools import partial
from typing import Any, Literal, NamedTuple, TypedDict

from gearlab.common import checks, words
from gearlab.common.errors import GearlabError
from gearlab.common.numbers import Number
from gearlab.drawing.core.primitives import captioned
from gearlab.drawing.core.scene import Box
from gearlab.drawing.core.svg import still_svg
from gearlab.drawing.train_view import short
from gearlab.model.train import Train
from gearlab.presenters.animated_picture import AnimatedPicture, figures, stage
from gearlab.presenters.autosave import AutosavePresenter, AutosaveSnapshot, SavedWork
from gearlab.presenters.presenter import Moves
from gearlab.puzzles.workbench import edits, seats
from gearlab.puzzles.workbench.bench import MODULE, Bench, BenchGear
from gearlab.puzzles.workbench.findings import BenchFindings, goal_in_words
from gearlab.puzzles.workbench.picture import BenchPicture, framed, vacant
from gearlab.puzzles.workbench.python_code import source
from gearlab.puzzles.workbench.record import rebuilt, record_of

_UNDOS = 500
_NUDGE = 2 * float(MODULE)
_EMPTY = "The board is empty. Add a gear to start."


class BenchGearSnapshot(TypedDict):
    """Lengths are in the board's units, with y pointing up."""

    name: str
    label: str
    teeth: int
    x: float
    y: float
    reach: float
    shaft: int
    roles: list[str]


class WorkbenchSnapshot(TypedDict):
    kept: AutosaveSnapshot
    stage: AnimatedPicture
    frame: tuple[float, float, float, float]  # The left, top, width and height of what is shown.
    gears: list[BenchGearSnapshot]
    chosen: str | None
    figures: dict[str, str]
    tone: Literal["plain", "good", "fault"]
    message: str
    detail: str
    canUndo: bool
    canRedo: bool
    code: str


class Seat(TypedDict):
    """The result of aiming a gear: where it would come to rest."""

    x: float
    y: float


class _WorkbenchState(NamedTuple):
    bench: Bench
    train: Train | None  # Until the board is edited, a given train is kept as it came.
    chosen: str | None


class WorkbenchPresenter(AutosavePresenter[WorkbenchSnapshot]):
    bundle = "workbench"
    _state = _WorkbenchState(Bench(), None, None)
    _frame: Box | None = None
    # Where the arrow keys have pushed the chosen gear, unsnapped, and the board before they began.
    _aim: tuple[complex, _WorkbenchState] | None = None
    _done = ""

    def __init__(self, train: Train | None = None, goal: Number | None = None) -> None:
        self._past: deque[_WorkbenchState] = deque(maxlen=_UNDOS)
        self._future: deque[_WorkbenchState] = deque()
        self.train = train
        self._past.clear()
        self.goal = goal
        self._first = self._state.bench
        # Not the board itself, whose places are gearlab's choice if the train has none.
        start = train and (dict(train.gears), train.meshes, train.shafts, dict(train.positions))
        self._begin(start, self.goal)

    @property
    def train(self) -> Train | None:
        """The train on the board. Assigning another is a step that can be undone."""
        return self._state.train

    @train.setter
    def train(self, train: Train | None) -> None:
        if not isinstance(train, Train | None) or train != self.train:
            bench = Bench.of(train)
            self._keep(_WorkbenchState(bench, train, bench.pieces[-1].name if train else None), "")
        self._changed()

    @property
    def goal(self) -> Fraction | None:
        """The speed ratio to build, with its sign."""
        return self._wanted

    @goal.setter
    def goal(self, goal: Number | None) -> None:
        wanted = None if goal is None else checks.number(goal, "The goal")
        if wanted == 0:
            raise GearlabError("The goal cannot be 0: every gear in a train turns with its driver.")
        self._wanted = wanted
        self._changed()

    @property
    def subject(self) -> Train | None:
        return self.train

    def moves(self) -> Moves:
        return {
            "add": lambda teeth: self._add(edits.added, teeth),
            "stack": lambda teeth: self._add(edits.stacked, teeth),
            "choose": self._choose,
            "step": self._step,
            "aim": self._preview,
            "drop": self._drop,
            "nudge": self._nudge,
            "mesh": lambda other: self._edit(edits.meshed, other),
            "resize": self._resize,
            "grow": lambda by: self._edit(edits.resized, self._piece().teeth + _sign(by)),
            "driver": lambda: self._edit(edits.cast, "driver"),
            "target": lambda: self._edit(edits.cast, "target"),
            "delete": self._delete,
            "undo": lambda: self._travel(self._past, self._future, "Undone."),
            "redo": lambda: self._travel(self._future, self._past, "Redone."),
        }

    def _work(self) -> SavedWork | None:
        return self._as_work(self._state.bench)

    def _read(self, record: Any) -> SavedWork | None:
        return self._as_work(rebuilt(record))

    def _at_stake(self) -> None:
        """Nothing is, since every step can be undone."""

    def _as_work(self, bench: Bench) -> SavedWork | None:
        if not bench.pieces or bench == self._first:
            return None
        summary = f"A board of {words.counted(len(bench.pieces), 'gear')}"
        return SavedWork(record_of(bench), summary, partial(self._return_to, bench))

    def _return_to(self, bench: Bench) -> None:
        is_untouched = not self._past
        self._make(bench, bench.pieces[-1].name)
        self._done = ""  # The board is as its builder left it, so nothing in it is news.
        if is_untouched:  # Or else one undo would take all the work away again.
            self._past.clear()

    def _measure(self, width: object, height: object) -> None:
        super()._measure(width, height)
        self._frame = None

    def _piece(self) -> BenchGear:
        bench, _, chosen = self._state
        if chosen is None:
            raise GearlabError(_EMPTY)
        return bench.piece(chosen)

    def _keep(self, state: _WorkbenchState, done: str) -> None:
        self._past.append(self._state)
        self._future.clear()
        self._enter(state, done)

    def _enter(self, state: _WorkbenchState, done: str) -> None:
        said = " ".join([done, *_side_effects(self._state.train, state.train)])
        self._state, self._done, self._aim = state, said.strip(), None

    def _make(self, bench: Bench, chosen: str | None, done: str = "") -> None:
        if bench == self._state.bench:
            self._state = self._state._replace(chosen=chosen)
        else:
            self._keep(_WorkbenchState(bench, bench.train, chosen), done)

    def _add(self, edit: Callable[[Bench, object, str | None], Bench], teeth: object) -> None:
        if edit is edits.stacked:
            self._piece()
        before = self._state.bench
        bench = edit(before, teeth, self._state.chosen)
        (new,) = (piece for piece in bench.pieces if piece not in before.pieces)
        self._make(bench, new.name, _kept_apart(bench, new))

    def _edit(self, edit: Callable[..., Bench], value: object) -> None:
        name = self._piece().name
        self._make(edit(self._state.bench, name, value), name)

    def _resize(self, teeth: object, name: object = None) -> None:
        """A typed size names its gear, since the click that ends the typing may choose another."""
        bench, _, chosen = self._state
        piece = self._piece() if name is None else bench.piece(name)
        self._make(edits.resized(bench, piece.name, teeth), chosen)

    def _delete(self) -> None:
        name = self._piece().name
        bench = edits.removed(self._state.bench, name)
        self._make(bench, bench.pieces[-1].name if bench.pieces else None, f"{name} is deleted.")

    def _choose(self, name: object) -> None:
        self._state = self._state._replace(chosen=self._state.bench.piece(name).name)
        self._aim, self._done = None, ""

    def _step(self, by: object) -> None:
        pieces = self._state.bench.pieces
        self._choose(pieces[(pieces.index(self._piece()) + _sign(by)) % len(pieces)].name)

    def _preview(self, name: object, x: object, y: object) -> Seat:
        bench = self._state.bench
        seated = seats.snapped(bench, bench.piece(name), _point(x, y))
        return {"x": seated[0].at.real, "y": seated[0].at.imag}

    def _drop(self, name: object, x: object, y: object) -> None:
        chosen = self._state.bench.piece(name).name
        bench = edits.dropped(self._state.bench, chosen, _point(x, y))
        self._make(bench, chosen, _joined(self._state.bench, bench, chosen))

    def _nudge(self, right: object, up: object) -> None:
        # A run of arrow keys is one drag: it starts from the same board, and is undone as one.
        piece = self._piece()
        aim, origin = self._aim or (piece.at, self._state)
        aim += _NUDGE * complex(_sign(right), _sign(up))
        bench = edits.dropped(origin.bench, piece.name, aim)
        stuck = f"{piece.name} is held in its place. Keep pressing to pull it free."
        done = stuck if bench == self._state.bench else _joined(origin.bench, bench, piece.name)
        if self._past and self._past[-1] is origin:
            self._past.pop()
        self._state, self._done = origin, done
        self._make(bench, piece.name, done)
        self._aim = aim, origin

    def _travel(
        self, origin: deque[_WorkbenchState], other: deque[_WorkbenchState], done: str
    ) -> None:
        if origin:
            other.append(self._state)
            self._enter(origin.pop(), done)

    def _findings(self) -> BenchFindings | None:
        bench = self._state.bench
        return BenchFindings(bench, bench.train, self._wanted) if bench.train else None

    def still(self) -> str:
        if found := self._findings():
            scene = BenchPicture(found, framed(found.bench), moving=False).scene()
            return still_svg(captioned(scene, found.message))
        return still_svg(captioned(vacant(_EMPTY), self._goal_in_words()))

    def _goal_in_words(self) -> str:
        return goal_in_words(self._wanted) if self._wanted else ""

    def snapshot(self) -> WorkbenchSnapshot:
        (bench, train, chosen), found = self._state, self._findings()
        self._frame = frame = framed(bench, self._frame, self._viewport)
        goal = {"Goal": words.fraction(self._wanted)} if self._wanted else {}
        if found:
            drawn = BenchPicture(found, frame, True, self._viewport)
            shown = stage(drawn.view, drawn.scene())
        else:
            shown = stage(None, vacant(_EMPTY, self._viewport))
        message = found.message if found else f"{_EMPTY} {self._goal_in_words()}"
        return {
            "kept": self._kept(),
            "stage": shown,
            "frame": (frame.left, -frame.top, frame.width, frame.height),
            "gears": [_gear(bench, piece) for piece in bench.pieces],
            "chosen": chosen,
            "figures": goal | figures(found.motion if found and found.ratio else None),
            "tone": found.tone if found else "plain",
            "message": f"{self._done} {message}".strip(),
            "detail": _place_in_words(bench, self._piece()) if chosen else "",
            "canUndo": bool(self._past),
            "canRedo": bool(self._future),
            "code": source(train, self._wanted),
        }


def _sign(step: object) -> int:
    return checks.whole(step, "A step", -1, 1)


def _point(x: object, y: object) -> complex:
    return complex(*checks.point((x, y), "The point"))


def _side_effects(before: Train | None, after: Train | None) -> Iterator[str]:
    """Yield a sentence for each change that the picture alone would let pass."""
    if not (before and after):
        return
    if after.driver != before.driver:
        yield f"{after.driver} is now the driver."
    if after.target != before.target:
        yield f"{after.target} is now the target."
    if isinstance(before.module, Mapping) and not isinstance(after.module, Mapping):
        yield "Every gear now has the same module."


def _kept_apart(bench: Bench, piece: BenchGear) -> str:
    """Say so if a new gear is too large for the layer of a gear that it could link up."""
    for other in bench.unlinked(piece):
        is_in_the_way = seats.clashes([piece._replace(layer=other.layer)], [other])
        if is_in_the_way and seats.can_enter(bench, piece, other.layer):
            return (
                f"{piece.name} would hit {other.name}, so it is in another layer. To join them, pick"
                f" {other.name} under Move to, and press Mesh."
            )
    return ""


def _joined(before: Bench, after: Bench, name: str) -> str:
    """Say so if a move has put a gear on another's axis: the picture cannot show if it is fixed."""
    piece, old = after.piece(name), before.piece(name)
    if piece.shaft != old.shaft:
        return f"{name} is now fixed to the shaft of {_mates(after, piece)}: Undo parts them."
    coaxial = [other.name for other in after.off_shaft(piece) if other.centre == piece.centre]
    if coaxial and piece.centre != old.centre:
        return f"{name} now runs loose on the axis of {words.listed(coaxial)}."
    return ""


def _mates(bench: Bench, piece: BenchGear) -> str:
    return words.listed(other.name for other in bench.mates(piece) if other != piece)


def _gear(bench: Bench, piece: BenchGear) -> BenchGearSnapshot:
    return {
        "name": piece.name,
        "label": short(piece.name),
        "teeth": piece.teeth,
        "x": piece.at.real,
        "y": piece.at.imag,
        "reach": piece.radius + float(MODULE),
        "shaft": piece.shaft,
        "roles": [r for r in ("driver", "target") if getattr(bench.train, r) == piece.name],
    }


def _place_in_words(bench: Bench, piece: BenchGear) -> str:
    meshes = words.listed(other.name for other in bench.neighbours(piece))
    facts = [
        words.counted(piece.teeth, "tooth", "teeth"),
        f"at {round(piece.at.real)} across and {round(piece.at.imag)} up",
        f"in mesh with {meshes or 'nothing'}",
    ]
    if mates := _mates(bench, piece):
        facts.append(f"on one shaft with {mates}")
    return f"{piece.name} is chosen: {', '.join(facts)}."
