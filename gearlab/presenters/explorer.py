"""The RatioExplorer's presenter."""

from collections.abc import Sequence
from fractions import Fraction
from functools import lru_cache
from typing import Any, NamedTuple, TypedDict

from gearlab.common import checks, words
from gearlab.drawing.charts.speeds import speed_plot
from gearlab.drawing.choose_view import train_picture
from gearlab.drawing.core.svg import themed_svg
from gearlab.drawing.core.text import truncate_name
from gearlab.drawing.stills import MotionStill
from gearlab.drawing.train_view import TrainView
from gearlab.gallery.machine import Machine, labels_of, motion_of
from gearlab.model.analysis import variation
from gearlab.model.analysis.adjustable_sizes import AdjustableSize, with_sizes
from gearlab.model.motion import Motion, outcome_of
from gearlab.model.train import Train, axles_of, copy_train, mechanism_of
from gearlab.model.transmission.transmission import Transmission
from gearlab.presenters.animated_picture import AnimatedPicture, animated_picture
from gearlab.presenters.explorer_setup import DEFAULT_RPM, explorer_setup
from gearlab.presenters.formula_cache import Deriver, FormulaCache
from gearlab.presenters.heading_figures import heading_figures
from gearlab.presenters.prefetch import PrefetchPresenter
from gearlab.presenters.presenter import MAX_PIXELS, MIN_PIXELS, Moves
from gearlab.presenters.shifter import Shifter

_MAX_RPM = 200
_MAX_REAL_TIME_RPM = 60  # A machine that starts faster than this is shown in slow motion.
_MAX_CACHED = 40
_MAX_NAME = 14  # Characters of a member's name, in a slider's label.
_PLOT_HEIGHT = 190


class ExplorerSnapshot(TypedDict):
    """What the RatioExplorer shows, apart from its controls and its plot."""

    title: str
    story: str
    setting: list[int]  # The value of each slider that can be moved.
    generation: int  # See `PrefetchPresenter`.
    picture: AnimatedPicture
    note: str
    pace: float  # The driver's turns a second.
    formula: str  # MathML.
    figures: dict[str, str]
    message: str


class Slider(NamedTuple):
    """One of the explorer's sliders."""

    label: str
    value: int
    minimum: int
    maximum: int
    why_fixed: str = ""  # Why it cannot be moved, if it cannot.


class Controls(TypedDict):
    """What the explorer's host draws."""

    sliders: list[tuple[str, int, int, int, str]]  # The fields of each `Slider`.
    chooser: str  # The label of the dropdown.
    choices: list[str]  # What may be held, or the shifts.
    chosen: int
    plot: str


class ExplorerPresenter(PrefetchPresenter[ExplorerSnapshot]):
    """A train whose sizes, input speed, and held member or shift can be varied.

    The host draws its `controls`, and hands in `derive`, which needs sympy.
    """

    bundle = "explorer"
    _motion: Motion
    _snapshot: ExplorerSnapshot
    _sizes: list[int]  # The value of each size that can be moved.

    def __init__(self, train: Train | Transmission | Machine, derive: Deriver) -> None:
        self._formulas = FormulaCache(derive)
        self._rpms = [DEFAULT_RPM]  # The driver's, and then any spider's.
        self._plotted: tuple[Motion, int] | None = None
        self.plot = ""  # SVG. It is asked for once the sliders rest, so that a drag is quicker.
        self.train = train

    @property
    def train(self) -> Train:
        """The train as it now is. Assigning one makes a new `setup`."""
        return self._motion.train

    @train.setter
    def train(self, subject: Train | Transmission | Machine) -> None:
        self.setup = setup = explorer_setup(subject)
        if setup.transmission:
            self.choice = Shifter(setup.transmission).name
        else:
            self.choice = _first_held(setup.train)
        self._rpms = self._starting_rpms()
        self._start_generation()
        self._show(self._original_sizes())

    def _starting_rpms(self) -> list[int]:
        """Return a machine's own speeds. Any other train keeps the last one's input speed."""
        machine = self.setup.machine
        spider = self.setup.spider
        motion = motion_of(machine) if machine else None
        input_rpm = self._rpms[0]
        spider_rpm = 0
        if motion and motion.unit:
            input_rpm = self.setup.rpm
            if spider:
                spider_rpm = round(motion.speed(spider, "rpm"))
        input_rpm = max(-self._max_rpm, min(input_rpm, self._max_rpm))
        return [input_rpm, spider_rpm] if spider else [input_rpm]

    @property
    def _max_rpm(self) -> int:
        return max(_MAX_RPM, 2 * abs(self.setup.rpm))

    @property
    def subject(self) -> Train:
        return self.train

    @property
    def sliders(self) -> list[Slider]:
        """One for each size, then one for the input speed, and then one for any spider's."""
        values = dict(zip(self._movable_sizes(), self._sizes, strict=True))
        sliders = [
            Slider(
                f"{truncate_name(size.member, _MAX_NAME)} {size.label_suffix}",
                values.get(size) or self.train.gears[size.member],
                size.least,
                size.most,
                size.follows,
            )
            for size in self.setup.sizes
        ]
        sliders.append(Slider("Input rpm", self._rpms[0], -self._max_rpm, self._max_rpm))
        if self.setup.spider:
            label = f"{truncate_name(self.setup.spider, _MAX_NAME)} rpm"
            sliders.append(Slider(label, self._rpms[1], -_MAX_RPM, _MAX_RPM))
        return sliders

    def set(self, index: int, value: int) -> None:
        """Move a slider to a value."""
        sliders = self.sliders
        if not sliders[index].why_fixed and value != sliders[index].value:
            sliders[index] = sliders[index]._replace(value=value)
            setting = [slider.value for slider in sliders if not slider.why_fixed]
            self._rpms = setting[len(self._sizes) :]
            self._show(setting[: len(self._sizes)])

    def choose(self, index: object) -> None:
        """Hold the member, or take the shift, at an index of the choices."""
        _, choice = self.setup.choices[checks.index(index, "choice", len(self.setup.choices))]
        if choice != self.choice:
            self.choice = choice
            self._start_generation()
            self._show(self._sizes)

    def controls(self) -> Controls:
        options = [option for _, option in self.setup.choices]
        return {
            "sliders": list(self.sliders),
            "chooser": "Shift" if self.setup.transmission else "Held",
            "choices": [label for label, _ in self.setup.choices],
            "chosen": options.index(self.choice) if options else 0,
            "plot": self.plot,
        }

    def __getstate__(self) -> dict[str, Any]:
        """Derive a formula for each choice first, since a copy cannot derive."""
        # At some sizes a train jams or stands still, so the original ones are tried as well.
        for sizes in (self._original_sizes(), self._sizes):
            for _, choice in self.setup.choices:
                self._formulas.equation(self._unit_motion(self._train_with(sizes, choice), 1))
        return super().__getstate__()

    def still(self) -> str:
        return MotionStill(self._motion, labels_of(self.setup.machine)).svg()

    def moves(self) -> Moves:
        return {"plot": self._draw_plot, "typed": self._set_typed, "hold": self.choose}

    def snapshot(self) -> ExplorerSnapshot:
        return self._snapshot

    def _set_viewport(self, width: object, height: object) -> None:
        super()._set_viewport(width, height)
        self._show(self._sizes)

    def _set_typed(self, index: object, text: object) -> None:
        index = checks.index(index, "slider", len(self.sliders))
        slider = self.sliders[index]
        self.set(index, checks.whole_number(text, slider.label, slider.minimum, slider.maximum))

    def _prefetch(self, setting: object) -> ExplorerSnapshot:
        movable = [slider for slider in self.sliders if not slider.why_fixed]
        values = checks.fixed_tuple(setting, "A setting", *(slider.label for slider in movable))
        checked = (
            checks.whole_number(value, slider.label, slider.minimum, slider.maximum)
            for value, slider in zip(values, movable, strict=True)
        )
        _, snapshot = self._draw_cached(*checked)
        return snapshot

    def _draw_plot(self, width: object) -> None:
        pixels = checks.whole_number(width, "The width", MIN_PIXELS, MAX_PIXELS)
        if (self._motion, pixels) != self._plotted:
            self._plotted = self._motion, pixels
            labels = labels_of(self.setup.machine)
            self.plot = themed_svg(speed_plot(self._motion, pixels, _PLOT_HEIGHT, "rpm", labels))

    def _start_generation(self) -> None:
        super()._start_generation()
        self._draw_cached = lru_cache(_MAX_CACHED)(self._draw)

    def _show(self, sizes: list[int]) -> None:
        self._motion, self._snapshot = self._draw_cached(*sizes, *self._rpms)
        self._sizes = sizes
        self._notify()

    def _movable_sizes(self) -> list[AdjustableSize]:
        return [size for size in self.setup.sizes if not size.follows]

    def _original_sizes(self) -> list[int]:
        return [size.initial for size in self._movable_sizes()]

    def _train_with(self, sizes: Sequence[int], choice: str | None) -> Train:
        """Return the train with these sizes, and in this shift or with this member held."""
        train = with_sizes(self.setup.train, dict(zip(self._movable_sizes(), sizes, strict=True)))
        if original := self.setup.transmission:
            resized = Transmission(train, original.clutches, original.brakes)
            return resized.engage(original.shifts.get(choice or "", ()))
        return variation.with_held_member(train, choice) if self.setup.choices else train

    def _unit_motion(self, train: Train, direction: int) -> Motion:
        """Return the motion for one turn of the driver, whose speed ratio is shown."""
        if spider := self.setup.spider:
            # With two inputs there is no one ratio, except as far as the carrier.
            return copy_train(train, target=axles_of(train).carrier_of(spider)).solve()
        return train.solve({train.driver: direction})

    def _story(self, sizes: list[int]) -> str:
        """Return a machine's story, which tells of its own sizes and of what it holds."""
        machine = self.setup.machine
        if not machine:
            return ""
        holds_its_own = self.setup.transmission or self.choice == _first_held(machine.train)
        is_as_built = holds_its_own and sizes == self._original_sizes()
        return machine.story if is_as_built else f"Before your changes: {machine.story}"

    def _slow_motion_factor(self) -> int:
        rpm = abs(self.setup.rpm)
        return rpm // DEFAULT_RPM if rpm > _MAX_REAL_TIME_RPM else 1

    def _draw(self, *setting: int) -> tuple[Motion, ExplorerSnapshot]:
        """Solve and draw the train for the values of the sliders that can be moved."""
        machine = self.setup.machine
        spider = self.setup.spider
        size_count = len(self._movable_sizes())
        sizes = list(setting[:size_count])
        rpm = Fraction(setting[size_count])
        spider_rpm = Fraction(setting[-1] if spider else 0)
        train = self._train_with(sizes, self.choice)
        unit_motion = self._unit_motion(train, -1 if rpm < 0 else 1)
        if spider:
            motion = train.solve({train.driver: f"{rpm} rpm", spider: f"{spider_rpm} rpm"})
            message = _describe_differential(motion, spider)
        else:
            motion = train.solve({train.driver: rpm})
            message = _describe_speeds(unit_motion, motion, rpm)
        clock_rpm = abs(rpm) or abs(spider_rpm)
        view = TrainView.of(motion, labels_of(machine)).in_units_of(clock_rpm or Fraction(1))
        scene, note = train_picture(view, moving=True, viewport=self._viewport)
        slowdown = self._slow_motion_factor()
        if slowdown > 1:
            note = f"It is shown {slowdown} times slower than it turns. {note}".strip()
        return motion, {
            "title": machine.title if machine else "Ratio explorer",
            "story": self._story(sizes),
            "setting": list(setting),
            "generation": self._generation,
            "picture": animated_picture(view, scene),
            "note": note,
            "pace": float(clock_rpm) / 60 / slowdown,
            "formula": self._formulas.equation(unit_motion),
            "figures": heading_figures(unit_motion),
            "message": message,
        }


def _first_held(train: Train) -> str | None:
    return train.held[0] if train.held else None


def _describe_differential(motion: Motion, spider: str) -> str:
    axles = axles_of(motion.train)
    speed_units = outcome_of(motion).speed_units
    sides = axles.central_gears(axles.carrier_of(spider) or "")
    speeds = words.listed(
        f"{words.does(side, 'turns')} at {speed_units.format_long(motion.speeds[side])}"
        for side in sides
    )
    if motion.speeds[spider]:
        return f"In a bend {words.does(spider, 'spins')}: {speeds}."
    return f"Going straight, {words.does(spider, 'does')} not spin: {speeds}. Move its slider for a bend."


def _describe_speeds(unit_motion: Motion, motion: Motion, rpm: Fraction) -> str:
    """Return what one turn of the driver does, and then what the speed on its slider does."""
    train = motion.train
    if mechanism_of(train).output_rims:  # The speed of a rack or a road wheel needs the unit.
        return train.solve({train.driver: f"{rpm} rpm"}).message
    if train.driver == train.target or not {train.driver, train.target} <= motion.speeds.keys():
        return unit_motion.message
    driver = words.the(motion.driver)
    output = words.speed(motion.speeds[train.target], "rpm")
    return (
        f"{unit_motion.message} With {driver} at {words.fraction(rpm)} rpm, that is {output} rpm."
    )
