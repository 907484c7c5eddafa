"""A train to watch: any member can be chosen, any turning carrier ridden on, and a gearbox shifted."""

from copy import copy
from fractions import Fraction
from functools import lru_cache
from itertools import islice
from typing import Any, NamedTuple, TypedDict

from gearlab.common import checks, words
from gearlab.common.errors import GearlabError, quoted
from gearlab.common.tables import MOST_ROWS
from gearlab.drawing.core.svg import FASTEST, still_svg
from gearlab.drawing.core.viewport import Viewport
from gearlab.drawing.plan.scale import Projection
from gearlab.drawing.side.picture import SidePicture, has_side_view
from gearlab.drawing.speed_table import headings, row
from gearlab.drawing.stills import MotionStill
from gearlab.drawing.train_picture import MOST_MOVING, picture, read_view
from gearlab.drawing.train_view import TrainView, short
from gearlab.gallery.machine import Machine, labels_of, motion_of
from gearlab.model.analysis.flow import flow_of
from gearlab.model.motion import Motion, as_motion, outcome_of
from gearlab.model.train import Train, axles_of, mechanism_of, way_to_a_train
from gearlab.model.transmission.transmission import Transmission
from gearlab.presenters.animated_picture import AnimatedPicture, figures, stage
from gearlab.presenters.commentary import commentary
from gearlab.presenters.inputs import Inputs, InputSlider
from gearlab.presenters.presenter import Moves, Presenter
from gearlab.presenters.shifter import Shifter, ShifterSnapshot
from gearlab.puzzles.workbench.picture import vacant
from gearlab.solving.dependencies import SpeedDependencies
from gearlab.solving.routes import path_to

_NO_TRAIN = "There is no train to show yet."
_MOST_DRAWN = 32

Showable = Train | Motion | Transmission | Machine | None


class Crank(TypedDict):
    """The member whose turns the page's clock counts."""

    name: str
    sense: int


class TrainRow(TypedDict):
    member: str
    name: str
    role: str
    teeth: str
    speed: str
    direction: str
    tone: str
    turns: float | None  # For one turn of the clock, as seen from the frame.
    less: str | None  # The carrier whose count is taken from this one's, while it is ridden.
    isCounted: bool


class TrainSnapshot(TypedDict):
    title: str
    story: str
    edition: int  # It changes with the train, when the counts of turns start again.
    stage: AnimatedPicture
    note: str
    crank: Crank
    members: list[tuple[str, str]]  # Each name, with its label.
    heads: list[str]
    rows: list[TrainRow]
    more: int
    chosen: str | None
    lit: list[str]
    carriers: list[tuple[str, str]]
    riding: str | None
    view: Projection
    hasSide: bool
    lever: ShifterSnapshot | None
    inputs: list[InputSlider]
    figures: dict[str, str]
    message: str


class NoTrain(TypedDict):
    stage: None
    message: str


class _DrawnTrain(NamedTuple):
    seen: TrainView
    cranked: str
    speed: Fraction
    stage: AnimatedPicture
    note: str
    view: Projection


class TrainPresenter(Presenter[TrainSnapshot | NoTrain]):
    bundle = "train"
    _motion: Motion | None = None
    _chosen: str | None = None
    _riding: str | None = None
    _shifter: Shifter | None = None
    _inputs: Inputs | None = None
    _series = _edition = 0

    def __init__(self, train: Showable, view: str | None = None) -> None:
        self._view = read_view(view)
        self.train = train

    @property
    def train(self) -> Train | None:
        """The train on show. A motion may be assigned too, and keeps its speeds."""
        return self._motion.train if self._motion else None

    @train.setter
    def train(self, subject: Showable) -> None:
        machine = subject if isinstance(subject, Machine) else None
        shown = (machine.transmission or motion_of(machine)) if machine else subject
        shifter = inputs = motion = None
        if isinstance(shown, Transmission):
            shifter = Shifter(shown)
            motion = shifter.motion
        elif isinstance(shown, Train | Motion):
            inputs = Inputs(as_motion(shown, "TrainWidget"))
            motion = inputs.motion
        elif shown is not None:
            raise GearlabError(
                "TrainWidget takes a Train or a Motion, a Transmission, or a machine such as"
                f' gl.gallery.get("clock"), not {quoted(shown)}.{way_to_a_train(shown)}'
            )
        self._shifter, self._inputs = shifter, inputs
        self._title, self._story = (machine.title, machine.story) if machine else ("Train", "")
        self._labels = labels_of(machine)
        self._drawn = lru_cache(_MOST_DRAWN)(self._draw)
        self._series += 1
        self._edition += 1
        self._show(motion)
        self._changed()

    @property
    def view(self) -> Projection | None:
        """The view that was asked for, if any."""
        return self._view

    @view.setter
    def view(self, view: object) -> None:
        self._look(view)
        self._changed()

    def _show(self, motion: Motion | None) -> None:
        self._motion = motion
        self._links = flow_of(motion.train, self._labels.power or motion.driver) if motion else {}
        self._chosen = self._chosen if self._chosen in self._links else None
        self._riding = self._riding if self._riding in self._carriers() else None
        self._grounds: SpeedDependencies | None = None

    @property
    def subject(self) -> Train | None:
        return self.train

    def still(self) -> str:
        if not self._motion:
            return still_svg(vacant(_NO_TRAIN))
        return MotionStill(self._motion, self._labels, self._view).svg()

    def moves(self) -> Moves:
        return {
            "choose": self._choose,
            "ride": self._ride,
            "step": lambda by: self._choose(_after(self._chosen, self._listed(), by)),
            "view": lambda: self._ride(_after(self._riding, self._carriers(), 1)),
            "flip": self._flip,
            "ahead": self._ahead,
            "shift": lambda name: self._show(self._gearbox().shift(name)),
            "change": lambda by: self._show(self._gearbox().change(by)),
            "work": lambda name: self._show(self._gearbox().work(name)),
            "drive": self._drive,
        }

    def _drive(self, member: object, step: object) -> None:
        if not self._inputs:
            raise GearlabError("This train has no second input.")
        self._show(self._inputs.set(member, step))

    def _gearbox(self) -> Shifter:
        if not self._shifter:
            raise GearlabError("This train has no shifts, clutches or brakes.")
        return self._shifter

    def _look(self, view: object) -> None:
        self._view = read_view(view)
        self._series += 1

    def _flip(self) -> None:
        if self._motion:
            self._look("plan" if self._now().view == "side" else "side")

    def _ahead(self, shift: object) -> TrainSnapshot | NoTrain:
        """Return what a shift would show with nothing chosen, and change nothing."""
        twin = copy(self)
        twin._shifter, twin._chosen, twin._riding = copy(self._gearbox()), None, None
        twin._show(twin._gearbox().shift(shift))
        return twin.snapshot()

    def _choose(self, member: object) -> None:
        if member is not None and not (isinstance(member, str) and member in self._links):
            raise GearlabError(f"There is no member {quoted(member)} to choose.")
        self._chosen = member

    def _ride(self, carrier: Any) -> None:
        if carrier is not None and carrier not in self._carriers():
            raise GearlabError(f"There is no turning carrier {quoted(carrier)} to ride on.")
        self._riding = carrier

    def _listed(self) -> list[str]:
        """Return the members on offer, in order from the driver."""
        ends = [self._motion.target] if self._motion else []
        if self._motion and self._shifter:
            # The flow changes with the shift, but the rows stay put.
            return list(dict.fromkeys((self._motion.driver, *ends, *self._motion.train.members)))
        return list(dict.fromkeys((*islice(self._links, MOST_MOVING), *ends)))

    def _carriers(self) -> list[str]:
        if not self._motion:
            return []
        carriers = mechanism_of(self._motion.train).carriers
        return [carrier for carrier in carriers if self._motion.speeds.get(carrier)][:MOST_ROWS]

    def snapshot(self) -> TrainSnapshot | NoTrain:
        motion, chosen, riding = self._motion, self._chosen, self._riding
        if not motion:
            return {"stage": None, "message": _NO_TRAIN}
        seen, cranked, speed, staged, note, view = self._now()
        listed = self._listed()
        # A gearbox lists every member, since a count must be kept through every shift.
        first = listed if self._shifter else listed[:MOST_ROWS]
        tabled = dict.fromkeys(filter(None, (*first, motion.target, chosen, riding)))
        path, causes = (
            (path_to(chosen, self._links), self._causes(motion, chosen)) if chosen else ([], [])
        )
        return {
            "title": self._title,
            "story": self._story,
            "edition": self._edition,
            "stage": staged,
            "note": note,
            "crank": {"name": words.the(short(cranked)), "sense": 1 if speed > 0 else -1},
            "members": [(member, short(member)) for member in listed],
            "heads": ["Gear", *headings(motion), "Turns"],
            "rows": [_row(motion, seen, member, abs(speed), riding) for member in tabled],
            "more": len(self._links) - len(tabled),
            "chosen": chosen,
            "lit": [member for member in (causes or path) if member in listed],
            "carriers": [(carrier, short(carrier)) for carrier in self._carriers()],
            "riding": riding,
            "view": view,
            "hasSide": view == "side" or has_side_view(motion.train),
            "lever": self._shifter.lever(self._series) if self._shifter else None,
            "inputs": self._inputs.sliders() if self._inputs else [],
            "figures": figures(motion),
            "message": commentary(motion, seen, path, causes, riding),
        }

    def _measure(self, width: object, height: object) -> None:
        super()._measure(width, height)
        self._series += 1

    def _now(self) -> _DrawnTrain:
        setting = self._shifter.engaged if self._shifter else self._inputs and self._inputs.setting
        return self._drawn(setting, self._riding, self._view, self._viewport)

    def _draw(
        self, setting: Any, riding: str | None, view: Projection | None, viewport: Viewport
    ) -> _DrawnTrain:
        """Draw the train with these clutches engaged, or with its inputs at these steps."""
        motion = self._shifter.solved(setting) if self._shifter else self._motion
        assert motion
        train_view = TrainView.of(motion, self._labels)
        # The page's clock counts the turns of one member: an input, or else the driver.
        preferred = (
            *train_view.roles.inputs,
            motion.driver,
            *outcome_of(motion).given,
            *train_view.speeds,
        )
        cranked = next(filter(train_view.speeds.get, preferred), motion.driver)
        speed = train_view.speeds.get(cranked) or Fraction(1)
        seen = train_view.riding(riding) if riding else train_view
        per_turn = seen.per(abs(speed))
        scene, note = drawn = picture(per_turn, moving=True, viewport=viewport, projection=view)
        shown: Projection = "side" if isinstance(drawn, SidePicture) else "plan"
        return _DrawnTrain(seen, cranked, speed, stage(per_turn, scene), note, shown)

    def _causes(self, motion: Motion, member: str) -> list[str]:
        """Return the members that a speed depends on, unless they are just its path from the driver."""
        mechanism, outcome = mechanism_of(motion.train), outcome_of(motion)
        is_plain = not mechanism.carriers and outcome.given.keys() == {motion.driver}
        if is_plain or member not in motion.speeds:
            return []
        self._grounds = self._grounds or SpeedDependencies(mechanism, outcome.given, motion.driver)
        joints, known = self._grounds.of(member)
        needed = {*known, *(each for joint in joints for each in joint.members)}
        is_its_path = needed == set(path_to(member, self._links)) and known == [motion.driver]
        return [] if is_its_path else [each for each in self._links if each in needed]


def _after(present: str | None, names: list[str], by: object) -> str | None:
    """Return the next or the last name, going round by way of None."""
    options = [None, *names]
    start = options.index(present) if present in options else 0
    return options[(start + checks.whole(by, "A step", -1, 1)) % len(options)]


def _row(
    motion: Motion, seen: TrainView, member: str, unit: Fraction, riding: str | None
) -> TrainRow:
    told, own = row(motion, member), None if seen.jam else motion.speeds.get(member)
    speed = None if own is None else seen.speeds.get(member)
    is_across = own is not None and speed is None  # Its axle crosses that of the carrier.
    if is_across:
        told = told._replace(speed="–", tone="still", direction="on another axis")
    elif speed is not None:
        is_gearbox = mechanism_of(motion.train).shift and not motion.unit
        written = words.plainest(speed) if is_gearbox else words.speed(speed, motion.unit)
        told = told._replace(speed=written)
        if riding:
            told = told._replace(tone=seen.tone(member), direction=words.direction(speed))
    return {
        "name": short(member),
        "member": member,
        "role": "" if seen.role(member) == member else seen.role(member),
        "teeth": told.teeth,
        "speed": told.speed,
        "direction": told.direction,
        "tone": told.tone,
        "turns": None if own is None or abs(own / unit) > FASTEST else float(own / unit),
        "less": None if member in axles_of(motion.train).pinned else riding,
        "isCounted": not is_across,
    }
