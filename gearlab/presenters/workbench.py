"""The Workbench's presenter."""

from collections import deque
from collections.abc import Callable, Iterator, Mapping
from fractions import Fraction
from functools import partial
from typing import Any, Literal, NamedTuple, TypedDict

from gearlab.common import checks, words
from gearlab.common.errors import GearlabError
from gearlab.common.numbers import Number
from gearlab.drawing.core.caption import with_caption
from gearlab.drawing.core.scene import Box
from gearlab.drawing.core.svg import still_svg
from gearlab.drawing.core.text import truncate_name
from gearlab.model.train import Train
from gearlab.presenters.animated_picture import AnimatedPicture, animated_picture
from gearlab.presenters.autosave import AutosavePresenter, AutosaveSnapshot, SavedWork
from gearlab.presenters.heading_figures import heading_figures
from gearlab.presenters.presenter import Moves
from gearlab.presenters.workbench_puzzle import PuzzleSnapshot, puzzle_snapshot
from gearlab.puzzles.gearbox.level import Level
from gearlab.puzzles.gearbox.messages import gear_ratio
from gearlab.puzzles.workbench import edits, placement
from gearlab.puzzles.workbench.bench import MODULE, Bench, BenchGear
from gearlab.puzzles.workbench.findings import BenchFindings, goal_in_words
from gearlab.puzzles.workbench.picture import BenchPicture, empty_board_scene, frame_for
from gearlab.puzzles.workbench.puzzle import puzzle_from
from gearlab.puzzles.workbench.python_code import python_code_for
from gearlab.puzzles.workbench.record import bench_from_record, record_of

_MAX_UNDOS = 500
_NUDGE = 2 * float(MODULE)  # How far an arrow key pushes a gear.
_EMPTY = ("The board is empty.", "Add a gear to start.")


class BenchGearSnapshot(TypedDict):
    """One gear on the Workbench. Lengths are in the board's units, with y pointing up."""

    name: str
    label: str
    teeth: int
    x: float
    y: float
    tipRadius: float
    shaft: int
    roles: list[str]


class WorkbenchSnapshot(TypedDict):
    """What the Workbench shows."""

    autosave: AutosaveSnapshot
    picture: AnimatedPicture
    bounds: tuple[float, float, float, float]  # The left, top, width and height of what is shown.
    gears: list[BenchGearSnapshot]
    chosen: str | None
    figures: dict[str, str]
    tone: Literal["plain", "good", "fault"]
    message: str
    detail: str
    canUndo: bool
    canRedo: bool
    code: str
    puzzle: PuzzleSnapshot | None  # It is shown in place of the board.


class SnapPoint(TypedDict):
    """Where a gear that is being dragged would come to rest."""

    x: float
    y: float


class _WorkbenchState(NamedTuple):
    """One step of the undo history."""

    bench: Bench
    train: Train | None  # Until the board is edited, a given train is kept as it came.
    chosen: str | None


class WorkbenchPresenter(AutosavePresenter[WorkbenchSnapshot]):
    """A board, a chosen gear, and steps to undo."""

    bundle = "workbench"
    _state = _WorkbenchState(Bench(), None, None)
    _bounds: Box | None = None
    # Where the arrow keys have pushed the chosen gear, unsnapped, and the board before they began.
    _nudge_run: tuple[complex, _WorkbenchState] | None = None
    _note = ""  # What the last edit did, where the picture alone would not show it.
    _puzzle: Level | None = None  # What Make a puzzle made of the board, until that is edited.

    def __init__(self, train: Train | None = None, goal: Number | None = None) -> None:
        self._undo_stack: deque[_WorkbenchState] = deque(maxlen=_MAX_UNDOS)
        self._redo_stack: deque[_WorkbenchState] = deque()
        self.train = train
        self._undo_stack.clear()
        self.goal = goal
        self._initial_bench = self._state.bench
        # Not the board itself, whose places are gearlab's choice if the train has none.
        start = None
        if train:
            start = dict(train.gears), train.meshes, train.shafts, dict(train.positions)
        self._set_origin(start, self.goal)

    @property
    def train(self) -> Train | None:
        """The train on the board. Assigning another is a step that can be undone."""
        return self._state.train

    @train.setter
    def train(self, train: Train | None) -> None:
        if not isinstance(train, Train | None) or train != self.train:
            bench = Bench.of(train)
            chosen = bench.gears[-1].name if train else None
            self._push_state(_WorkbenchState(bench, train, chosen), "")
        self._notify()

    @property
    def goal(self) -> Fraction | None:
        """The speed ratio to build, with its sign."""
        return self._goal

    @goal.setter
    def goal(self, goal: Number | None) -> None:
        ratio = None if goal is None else checks.number(goal, "The goal")
        if ratio == 0:
            raise GearlabError("The goal cannot be 0: every gear in a train turns with its driver.")
        self._goal = ratio
        self._notify()

    @property
    def subject(self) -> Train | None:
        return self.train

    def moves(self) -> Moves:
        return {
            "add": lambda teeth: self._add(edits.add_gear, teeth),
            "stack": lambda teeth: self._add(edits.stack_gear, teeth),
            "choose": self._choose,
            "step": self._choose_next,
            "aim": self._snap_point,
            "drop": self._drop,
            "nudge": self._nudge,
            "mesh": lambda other: self._edit(edits.mesh_gear, other),
            "resize": self._resize,
            "grow": lambda by: self._edit(
                edits.resize_gear, self._chosen_gear().teeth + _read_step(by)
            ),
            "driver": lambda: self._edit(edits.set_role, "driver"),
            "target": lambda: self._edit(edits.set_role, "target"),
            "delete": self._delete,
            "undo": lambda: self._step_history(self._undo_stack, self._redo_stack, "Undone."),
            "redo": lambda: self._step_history(self._redo_stack, self._undo_stack, "Redone."),
            "puzzle": self._show_puzzle,
        }

    def _current_work(self) -> SavedWork | None:
        return self._as_work(self._state.bench)

    def _work_from_record(self, record: Any) -> SavedWork | None:
        return self._as_work(bench_from_record(record))

    def _work_at_risk(self) -> None:
        """Return nothing, since every step can be undone."""

    def _as_work(self, bench: Bench) -> SavedWork | None:
        if not bench.gears or bench == self._initial_bench:
            return None
        summary = f"A board of {words.counted(len(bench.gears), 'gear')}"
        return SavedWork(record_of(bench), summary, partial(self._return_to, bench))

    def _return_to(self, bench: Bench) -> None:
        is_untouched = not self._undo_stack
        self._commit(bench, bench.gears[-1].name)
        self._note = ""  # The board is as its builder left it, so nothing in it is news.
        if is_untouched:  # Or else one undo would take all the work away again.
            self._undo_stack.clear()

    def _set_viewport(self, width: object, height: object) -> None:
        super()._set_viewport(width, height)
        self._bounds = None

    def _chosen_gear(self) -> BenchGear:
        bench, _, chosen = self._state
        if chosen is None:
            raise GearlabError(_EMPTY)
        return bench.gear_named(chosen)

    def _push_state(self, state: _WorkbenchState, note: str) -> None:
        self._undo_stack.append(self._state)
        self._redo_stack.clear()
        self._set_state(state, note)

    def _set_state(self, state: _WorkbenchState, note: str) -> None:
        text = " ".join([note, *_side_effects(self._state.train, state.train)])
        self._state = state
        self._puzzle = None
        self._note = text.strip()
        self._nudge_run = None

    def _commit(self, bench: Bench, chosen: str | None, note: str = "") -> None:
        """Go to a board. That is a step to undo, unless only the chosen gear differs."""
        if bench == self._state.bench:
            self._state = self._state._replace(chosen=chosen)
        else:
            self._push_state(_WorkbenchState(bench, bench.train, chosen), note)

    def _add(self, edit: Callable[[Bench, object, str | None], Bench], teeth: object) -> None:
        if edit is edits.stack_gear:
            self._chosen_gear()  # This refuses an empty board.
        before = self._state.bench
        bench = edit(before, teeth, self._state.chosen)
        (new,) = (piece for piece in bench.gears if piece not in before.gears)
        self._commit(bench, new.name, _layer_note(bench, new))

    def _edit(self, edit: Callable[..., Bench], value: object) -> None:
        name = self._chosen_gear().name
        self._commit(edit(self._state.bench, name, value), name)

    def _resize(self, teeth: object, name: object = None) -> None:
        """Resize a gear. A typed size names it, since the click that ends the typing may choose another."""
        bench, _, chosen = self._state
        piece = self._chosen_gear() if name is None else bench.gear_named(name)
        self._commit(edits.resize_gear(bench, piece.name, teeth), chosen)

    def _delete(self) -> None:
        name = self._chosen_gear().name
        bench = edits.remove_gear(self._state.bench, name)
        self._commit(bench, bench.gears[-1].name if bench.gears else None, f"{name} is deleted.")

    def _choose(self, name: object) -> None:
        self._state = self._state._replace(chosen=self._state.bench.gear_named(name).name)
        self._nudge_run = None
        self._note = ""

    def _choose_next(self, by: object) -> None:
        pieces = self._state.bench.gears
        self._choose(
            pieces[(pieces.index(self._chosen_gear()) + _read_step(by)) % len(pieces)].name
        )

    def _snap_point(self, name: object, x: object, y: object) -> SnapPoint:
        bench = self._state.bench
        seated = placement.place_dropped(bench, bench.gear_named(name), _read_point(x, y))
        return {"x": seated[0].at.real, "y": seated[0].at.imag}

    def _drop(self, name: object, x: object, y: object) -> None:
        chosen = self._state.bench.gear_named(name).name
        bench = edits.move_gear(self._state.bench, chosen, _read_point(x, y))
        self._commit(bench, chosen, _shared_axis_note(self._state.bench, bench, chosen))

    def _nudge(self, right: object, up: object) -> None:
        # A run of arrow keys is one drag: it starts from the same board, and is undone as one.
        piece = self._chosen_gear()
        aim, origin = self._nudge_run or (piece.at, self._state)
        aim += _NUDGE * complex(_read_step(right), _read_step(up))
        bench = edits.move_gear(origin.bench, piece.name, aim)
        stuck = f"{piece.name} is held in its place. Keep pressing to pull it free."
        note = (
            stuck
            if bench == self._state.bench
            else _shared_axis_note(origin.bench, bench, piece.name)
        )
        if self._undo_stack and self._undo_stack[-1] is origin:
            self._undo_stack.pop()
        self._state = origin
        self._note = note
        self._commit(bench, piece.name, note)
        self._nudge_run = aim, origin

    def _step_history(
        self, origin: deque[_WorkbenchState], other: deque[_WorkbenchState], note: str
    ) -> None:
        """Undo or redo: take a state from `origin`, and put the present one on `other`."""
        if origin:
            other.append(self._state)
            self._set_state(origin.pop(), note)

    def _show_puzzle(self, is_shown: object) -> None:
        findings = self._findings()
        if not checks.flag(is_shown, "puzzle"):
            self._puzzle = None
        elif findings:
            self._puzzle = puzzle_from(findings)
        else:
            raise GearlabError(
                "Build a train first, of three gears or more. Press Add gear to start."
            )

    def _findings(self) -> BenchFindings | None:
        bench = self._state.bench
        return BenchFindings(bench, bench.train, self._goal) if bench.train else None

    def still(self) -> str:
        if findings := self._findings():
            scene = BenchPicture(findings, frame_for(findings.bench), moving=False).scene()
            return still_svg(with_caption(scene, findings.message))
        return still_svg(with_caption(empty_board_scene(_EMPTY), self._goal_in_words()))

    def _goal_in_words(self) -> str:
        return goal_in_words(self._goal) if self._goal else ""

    def snapshot(self) -> WorkbenchSnapshot:
        bench, train, chosen = self._state
        findings = self._findings()
        self._bounds = frame = frame_for(bench, self._bounds, self._viewport)
        goal = {}
        if self._goal:
            goal["Goal"] = f"{gear_ratio(self._goal)} {'↻' if self._goal > 0 else '↺'}"
        if findings:
            drawn = BenchPicture(findings, frame, True, self._viewport)
            shown = animated_picture(drawn.view, drawn.scene())
        else:
            shown = animated_picture(None, empty_board_scene(_EMPTY, self._viewport))
        message = findings.message if findings else " ".join([*_EMPTY, self._goal_in_words()])
        if len(bench.gears) == 2 and not self._goal:
            message += " You can drag a gear to move it."
        return {
            "autosave": self._autosave_snapshot(),
            "picture": shown,
            "bounds": (frame.left, -frame.top, frame.width, frame.height),
            "gears": [_gear_snapshot(bench, piece) for piece in bench.gears],
            "chosen": chosen,
            "figures": goal
            | heading_figures(findings.motion if findings and findings.ratio else None),
            "tone": findings.tone if findings else "plain",
            "message": f"{self._note} {message}".strip(),
            "detail": _place_in_words(bench, self._chosen_gear()) if chosen else "",
            "canUndo": bool(self._undo_stack),
            "canRedo": bool(self._redo_stack),
            "code": python_code_for(train, self._goal),
            "puzzle": puzzle_snapshot(self._puzzle, self._viewport) if self._puzzle else None,
        }


def _read_step(step: object) -> int:
    return checks.whole_number(step, "A step", -1, 1)


def _read_point(x: object, y: object) -> complex:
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


def _layer_note(bench: Bench, piece: BenchGear) -> str:
    """Return a note if a new gear is too large for the layer of a gear that it could link up."""
    for other in bench.not_linked_to(piece):
        is_in_the_way = placement.count_collisions([piece._replace(layer=other.layer)], [other])
        if is_in_the_way and placement.can_enter_layer(bench, piece, other.layer):
            return (
                f"{piece.name} would hit {other.name}, so it is in another layer. To join them, pick"
                f" {other.name} under Move to, and press Mesh."
            )
    return ""


def _shared_axis_note(before: Bench, after: Bench, name: str) -> str:
    """Return a note if a move put a gear on another's axis: the picture cannot show if it is fixed."""
    old = before.gear_named(name)
    piece = after.gear_named(name)
    if piece.shaft != old.shaft:
        return f"{name} is now fixed to the shaft of {_shaft_mates_in_words(after, piece)}: Undo parts them."
    coaxial = [other.name for other in after.off_shaft(piece) if other.centre == piece.centre]
    if coaxial and piece.centre != old.centre:
        return f"{name} now runs loose on the axis of {words.listed(coaxial)}."
    return ""


def _shaft_mates_in_words(bench: Bench, piece: BenchGear) -> str:
    return words.listed(other.name for other in bench.on_shaft(piece) if other != piece)


def _gear_snapshot(bench: Bench, piece: BenchGear) -> BenchGearSnapshot:
    return {
        "name": piece.name,
        "label": truncate_name(piece.name),
        "teeth": piece.teeth,
        "x": piece.at.real,
        "y": piece.at.imag,
        "tipRadius": piece.radius + float(MODULE),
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
    if mates := _shaft_mates_in_words(bench, piece):
        facts.append(f"on one shaft with {mates}")
    return f"{piece.name} is chosen: {', '.join(facts)}."
