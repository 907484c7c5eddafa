"""The TrainWidget's presenter."""

from collections.abc import Hashable
from copy import copy
from fractions import Fraction
from functools import lru_cache
from itertools import islice
from typing import Any, Literal, NamedTuple, TypedDict, get_args

from gearlab.common import checks, words
from gearlab.common.errors import GearlabError, quoted
from gearlab.common.tables import MAX_TABLE_ROWS
from gearlab.drawing.bicycle.picture import bicycle_scene
from gearlab.drawing.choose_view import MAX_ANIMATED_GEARS, hides_more_in_plan, train_picture
from gearlab.drawing.core.svg import still_svg
from gearlab.drawing.core.text import truncate_name
from gearlab.drawing.core.viewport import DESKTOP, Viewport
from gearlab.drawing.picture import Picture, Projection, Undrawable, join_notes
from gearlab.drawing.side.picture import SidePicture, has_side_view
from gearlab.drawing.speed_table import column_headings
from gearlab.drawing.stills import MotionStill
from gearlab.drawing.train_view import TrainView
from gearlab.gallery.machine import Machine, labels_of, motion_of
from gearlab.model.analysis.flow import flow_of
from gearlab.model.derailleur import Derailleur
from gearlab.model.motion import Motion, as_motion, outcome_of
from gearlab.model.train import Train, axles_of, hint_to_get_train, mechanism_of
from gearlab.model.transmission.transmission import Transmission
from gearlab.presenters.animated_picture import AnimatedPicture, animated_picture
from gearlab.presenters.commentary import commentary
from gearlab.presenters.derailleur_shifter import DerailleurShifter
from gearlab.presenters.heading_figures import heading_figures
from gearlab.presenters.input_sliders import InputSlider, InputSliders
from gearlab.presenters.prefetch import PrefetchPresenter
from gearlab.presenters.presenter import Moves
from gearlab.presenters.shifter import Shifter, ShifterSnapshot
from gearlab.presenters.solid_data import ModelData
from gearlab.presenters.solid_view import SolidSnapshot, SolidView, renderer_script
from gearlab.presenters.train_table import TrainRow, train_row
from gearlab.puzzles.workbench.picture import empty_board_scene
from gearlab.solving.dependencies import SpeedDependencies
from gearlab.solving.routes import path_to

_NO_TRAIN = "There is no train to show yet."
_ONLY_FLAT = Undrawable("it has no model of a derailleur. One gear, such as bike[50, 11], has one.")
_MAX_CACHED = 32

Showable = Train | Motion | Transmission | Derailleur | Machine | None
ViewName = Literal["3d", "plan", "side"]


class Crank(TypedDict):
    """The member whose turns the page's clock counts."""

    name: str
    sense: int


class TrainSnapshot(TypedDict):
    """What the TrainWidget shows of a train."""

    title: str
    story: str
    trainId: int  # It changes with the train, when the counts of turns start again.
    picture: AnimatedPicture
    note: str
    crank: Crank
    members: list[tuple[str, str]]  # Each name, with its label.
    headings: list[str]
    rows: list[TrainRow]
    more: int  # How many members have no row.
    chosen: str | None
    lit: list[str]  # The members on which the chosen one's speed depends.
    carriers: list[tuple[str, str]]
    riding: str | None  # The carrier from which the train is viewed.
    projection: Projection  # Of the flat picture, which is there even while the model is shown.
    views: list[ViewName]  # Those that can be asked for.
    solid: SolidSnapshot | None
    shifter: ShifterSnapshot | None
    inputs: list[InputSlider]
    figures: dict[str, str]
    message: str


class NoTrain(TypedDict):
    """What the TrainWidget shows while it has no train."""

    picture: None
    message: str


class _DrawnTrain(NamedTuple):
    """The part of a snapshot that is slow to make, and so is cached."""

    train_view: TrainView
    cranked: str  # The member whose turns the page's clock counts.
    crank_speed: Fraction
    animation: AnimatedPicture
    note: str
    projection: Projection


class TrainPresenter(PrefetchPresenter[TrainSnapshot | NoTrain]):
    """A train to watch: a member can be chosen, a carrier ridden on, and a transmission shifted."""

    bundle = "train"
    _motion: Motion | None = None
    _chosen: str | None = None
    _riding: str | None = None
    _shifter: Shifter | DerailleurShifter | None = None
    _inputs: InputSliders | None = None
    _train_id = 0

    def __init__(self, train: Showable, view: str | None = None) -> None:
        self._view = _read_view(view)
        self.train = train

    @property
    def train(self) -> Train | None:
        """The train on show. A motion may be assigned too, and keeps its speeds."""
        return self._motion.train if self._motion else None

    @train.setter
    def train(self, subject: Showable) -> None:
        machine = subject if isinstance(subject, Machine) else None
        shown = (machine.transmission or motion_of(machine)) if machine else subject
        shifter: Shifter | DerailleurShifter | None
        shifter = inputs = motion = None
        if isinstance(shown, Transmission | Derailleur):
            shifter = (
                Shifter(shown) if isinstance(shown, Transmission) else DerailleurShifter(shown)
            )
            motion = shifter.motion
        elif isinstance(shown, Train | Motion):
            inputs = InputSliders(as_motion(shown, "TrainWidget"))
            motion = inputs.motion
        elif shown is not None:
            raise GearlabError(
                "TrainWidget takes a Train or a Motion, a Transmission, a Derailleur, or a machine such as"
                f' gl.gallery.get("clock"), not {quoted(shown)}.{hint_to_get_train(shown)}'
            )
        self._shifter = shifter
        self._inputs = inputs
        self._title = machine.title if machine else "Bicycle" if self._bicycle else "Train"
        self._story = machine.story if machine else ""
        self._labels = labels_of(machine)
        self._solid = SolidView(TrainView.of(motion, self._labels)) if motion else None
        self._draw_cached = lru_cache(_MAX_CACHED)(self._draw)
        self._start_generation()
        self._train_id += 1
        self._show(motion)
        self._notify()

    @property
    def view(self) -> ViewName | None:
        """The view that was asked for, if any."""
        return self._view

    @view.setter
    def view(self, view: object) -> None:
        self._set_view(view)
        self._notify()

    @property
    def can_show_solid(self) -> bool:
        """Whether the page may ask for the 3D view."""
        return bool(self._solid and not self._solid.obstacle and not self._bicycle)

    @property
    def _bicycle(self) -> DerailleurShifter | None:
        return self._shifter if isinstance(self._shifter, DerailleurShifter) else None

    @property
    def _projection(self) -> Projection | None:
        """The flat view that was asked for, if any."""
        return None if self._view == "3d" else self._view

    def _show(self, motion: Motion | None) -> None:
        self._motion = motion
        self._flow = flow_of(motion.train, self._labels.power or motion.driver) if motion else {}
        if self._chosen not in self._flow:
            self._chosen = None
        if self._riding not in self._turning_carriers():
            self._riding = None
        self._dependencies: SpeedDependencies | None = None

    @property
    def subject(self) -> Train | None:
        """The train on show."""
        return self.train

    def still(self) -> str:
        """Return an SVG picture of the motion, in any flat view that was asked for."""
        if not self._motion:
            return still_svg(empty_board_scene([_NO_TRAIN]))
        if bicycle := self._bicycle:
            return still_svg(bicycle_scene(bicycle.bike, TrainView.of(self._motion), DESKTOP))
        return MotionStill(self._motion, self._labels, self._projection).svg()

    def moves(self) -> Moves:
        """Return a viewer's moves, by name."""
        return {
            "choose": self._choose,
            "ride": self._ride,
            "step": lambda by: self._choose(_cycle(self._chosen, self._choosable_members(), by)),
            "view": lambda: self._ride(_cycle(self._riding, self._turning_carriers(), 1)),
            "flip": self._flip_view,
            "look": self._set_view,
            "shift": lambda name: self._show(self._require_shifter().shift(name)),
            "change": lambda by: self._show(self._require_shifter().change(by)),
            "toggle": lambda name: self._show(self._require_shifter().toggle(name)),
            "drive": self._set_input,
        }

    def _page_moves(self) -> Moves:
        return {**super()._page_moves(), "model": self._model_data, "renderer": renderer_script}

    def _model_data(self) -> tuple[int, ModelData] | None:
        """Return the 3D model, with the id of the train that it is of."""
        return (self._train_id, self._solid.data()) if self._solid else None

    def _set_input(self, member: object, step: object) -> None:
        if not self._inputs:
            raise GearlabError("This train has no second input.")
        self._show(self._inputs.set(member, step))

    def _require_shifter(self) -> Shifter | DerailleurShifter:
        if not self._shifter:
            raise GearlabError("This train has no shifts, clutches or brakes.")
        return self._shifter

    def _set_view(self, view: object) -> None:
        self._view = _read_view(view)
        self._start_generation()

    def _flip_view(self) -> None:
        if self._motion:
            drawn = self._current_drawing()
            is_side = drawn.projection == "side" and not self._wants_solid(drawn)
            self._set_view("plan" if is_side else "side")

    def _wants_solid(self, drawn: _DrawnTrain) -> bool:
        """Return whether the 3D view was asked for, or no view was and a plan would hide gears."""
        if self._view or self._bicycle:
            return self._view == "3d" and not self._bicycle
        train = drawn.train_view.train
        hides_gears = drawn.projection == "side" or hides_more_in_plan(train)
        return hides_gears or bool(axles_of(train).carried_bevels)

    def _prefetch(self, setting: object) -> TrainSnapshot | NoTrain:
        """Return what the shift named by `setting` would show, with nothing chosen or ridden."""
        trial = copy(self)
        trial._shifter = copy(self._require_shifter())
        trial._chosen = trial._riding = None
        trial._show(trial._shifter.shift(setting))
        return trial.snapshot()

    def _choose(self, member: object) -> None:
        if member is not None and not (isinstance(member, str) and member in self._flow):
            raise GearlabError(f"There is no member {quoted(member)} to choose.")
        self._chosen = member

    def _ride(self, carrier: Any) -> None:
        if carrier is not None and carrier not in self._turning_carriers():
            raise GearlabError(f"There is no turning carrier {quoted(carrier)} to ride on.")
        self._riding = carrier

    def _choosable_members(self) -> list[str]:
        """Return the members that can be chosen, in order from the driver."""
        motion = self._motion
        if not motion:
            return []
        if self._shifter:  # The flow changes with the shift, but the rows stay put.
            return _distinct(motion.driver, motion.target, *motion.train.members)
        return _distinct(*islice(self._flow, MAX_ANIMATED_GEARS), motion.target)

    def _turning_carriers(self) -> list[str]:
        if not self._motion:
            return []
        carriers = mechanism_of(self._motion.train).carriers
        return [carrier for carrier in carriers if self._motion.speeds.get(carrier)][
            :MAX_TABLE_ROWS
        ]

    def snapshot(self) -> TrainSnapshot | NoTrain:
        """Return the picture, the table and the controls, or only a message if there is no train."""
        motion = self._motion
        chosen = self._chosen
        riding = self._riding
        if not motion:
            return {"picture": None, "message": _NO_TRAIN}
        drawn = self._current_drawing()
        listed = self._choosable_members()
        # A transmission lists every member, since a count must be kept through every shift.
        first = listed if self._shifter else listed[:MAX_TABLE_ROWS]
        tabled = _distinct(*first, motion.target, chosen, riding)
        path = path_to(chosen, self._flow) if chosen else []
        causes = self._causes(motion, chosen) if chosen else []
        clock_speed = abs(drawn.crank_speed)
        assert self._solid
        solid = None
        bicycle = self._bicycle
        refusal = _ONLY_FLAT if bicycle else self._solid.obstacle
        if self._wants_solid(drawn):
            if isinstance(self._solid.model, Undrawable):
                refusal = self._solid.model
            else:
                solid = self._solid.snapshot(
                    motion, drawn.train_view, clock_speed, chosen, riding, self._viewport
                )
        no_solid = (
            f"There is no 3D view: {refusal.reason}" if refusal and self._view == "3d" else ""
        )
        has_side = drawn.projection == "side" or (not bicycle and has_side_view(motion.train))
        offered: dict[ViewName, bool] = {"3d": not refusal, "plan": True, "side": has_side}
        return {
            "title": self._title,
            "story": self._story,
            "trainId": self._train_id,
            "picture": drawn.animation,
            "note": join_notes([no_solid, drawn.note]),
            "crank": {
                "name": words.the(truncate_name(drawn.cranked)),
                "sense": 1 if drawn.crank_speed > 0 else -1,
            },
            "members": [(member, truncate_name(member)) for member in listed],
            "headings": ["Gear", *column_headings(motion), "Turns"],
            "rows": [train_row(motion, drawn.train_view, m, clock_speed, riding) for m in tabled],
            "more": len(self._flow) - len(tabled),
            "chosen": chosen,
            "lit": [member for member in (causes or path) if member in listed],
            "carriers": [(carrier, truncate_name(carrier)) for carrier in self._turning_carriers()],
            "riding": riding,
            "projection": drawn.projection,
            "views": [view for view, is_offered in offered.items() if is_offered],
            "solid": solid,
            "shifter": self._shifter.snapshot(self._generation) if self._shifter else None,
            "inputs": self._inputs.sliders() if self._inputs else [],
            "figures": bicycle.figures() if bicycle else heading_figures(motion),
            "message": bicycle.message()
            if bicycle and not chosen
            else commentary(motion, drawn.train_view, path, causes, riding),
        }

    def _current_drawing(self) -> _DrawnTrain:
        setting: Hashable = None
        if self._shifter:
            setting = self._shifter.engaged
        elif self._inputs:
            setting = self._inputs.setting
        return self._draw_cached(setting, self._riding, self._projection, self._viewport)

    def _draw(
        self, setting: Any, riding: str | None, view: Projection | None, viewport: Viewport
    ) -> _DrawnTrain:
        """Draw the train with these clutches engaged, or with its inputs at these steps."""
        motion = self._shifter.motion_with(setting) if self._shifter else self._motion
        assert motion
        train_view = TrainView.of(motion, self._labels)
        cranked = _member_to_crank(motion, train_view)
        speed = train_view.speeds.get(cranked) or Fraction(1)
        if riding:
            train_view = train_view.seen_from(riding)
        per_turn = train_view.in_units_of(abs(speed))
        if bicycle := self._bicycle:
            drawn = Picture(bicycle_scene(bicycle.bike, per_turn, viewport), "")
        else:
            drawn = train_picture(per_turn, moving=True, viewport=viewport, projection=view)
        scene, note = drawn
        shown: Projection = "side" if isinstance(drawn, SidePicture) else "plan"
        animation = animated_picture(per_turn, scene)
        return _DrawnTrain(train_view, cranked, speed, animation, note, shown)

    def _causes(self, motion: Motion, member: str) -> list[str]:
        """Return the members that a speed depends on, unless they are just its path from the driver."""
        mechanism = mechanism_of(motion.train)
        outcome = outcome_of(motion)
        is_plain = not mechanism.carriers and outcome.given.keys() == {motion.driver}
        if is_plain or member not in motion.speeds:
            return []
        if self._dependencies is None:
            self._dependencies = SpeedDependencies(mechanism, outcome.given, motion.driver)
        joints, known = self._dependencies.basis_of(member)
        needed = {*known, *(each for joint in joints for each in joint.members)}
        is_its_path = needed == set(path_to(member, self._flow)) and known == [motion.driver]
        return [] if is_its_path else [each for each in self._flow if each in needed]


def _read_view(view: object) -> ViewName | None:
    """Return the view that a user's `view=` argument asks for."""
    wanted = view.strip().lower() if isinstance(view, str) else view
    for name in (None, *get_args(ViewName)):
        if wanted == name:
            return name
    raise GearlabError(f'view must be "3d", "side", "plan" or None, not {quoted(view)}.')


def _cycle(present: str | None, names: list[str], by: object) -> str | None:
    """Return the next or the previous name, going round by way of None."""
    options = [None, *names]
    start = options.index(present) if present in options else 0
    return options[(start + checks.whole_number(by, "A step", -1, 1)) % len(options)]


def _distinct(*names: str | None) -> list[str]:
    """Return the names in order, without repeats or None."""
    return [name for name in dict.fromkeys(names) if name]


def _member_to_crank(motion: Motion, view: TrainView) -> str:
    """Return the member whose turns the page's clock counts: at best an input, and one that turns."""
    for member in (*view.roles.inputs, motion.driver, *outcome_of(motion).given, *view.speeds):
        if view.speeds.get(member):
            return member
    return motion.driver
