"""A train whose sizes, input speed, and held member or shift can be varied."""

from collections.abc import Sequence
from fractions import Fraction
from functools import lru_cache
from typing import Any, NamedTuple, TypedDict

from gearlab.common import checks, words
from gearlab.common.errors import GearlabError, quoted
from gearlab.drawing.charts.speeds import speed_plot
from gearlab.drawing.core.svg import themed_svg
from gearlab.drawing.stills import MotionStill
from gearlab.drawing.train_picture import picture
from gearlab.drawing.train_view import TrainView, short
from gearlab.gallery.machine import Machine, labels_of, motion_of
from gearlab.model.analysis import variation
from gearlab.model.analysis.adjustable_sizes import AdjustableSize, dialled, dials
from gearlab.model.motion import Motion, outcome_of
from gearlab.model.train import Train, altered, axles_of, mechanism_of, way_to_a_train
from gearlab.model.transmission.transmission import Transmission
from gearlab.presenters.animated_picture import AnimatedPicture, figures, stage
from gearlab.presenters.formulas import Deriver, Formulas
from gearlab.presenters.presenter import Moves, Presenter
from gearlab.presenters.shifter import Shifter

MAX_GEARS = 24
_RPM, _MOST_RPM = 10, 200
_FASTEST_TRUE = 60  # A machine that starts at more rpm than this is shown in slow motion.
_MOST_REMEMBERED = 40
_PLOT_HEIGHT = 190


class ExplorerSnapshot(TypedDict):
    title: str
    story: str
    setting: list[int]  # The value of each slider that can be moved.
    series: int  # Within one series, a setting always gives the same snapshot.
    stage: AnimatedPicture
    note: str
    pace: float  # The driver's turns a second.
    formula: str  # MathML.
    figures: dict[str, str]
    message: str


class Slider(NamedTuple):
    label: str
    value: int
    least: int
    most: int
    follows: str = ""  # Why it cannot be moved, if it cannot.


class Controls(TypedDict):
    """What the explorer's host draws."""

    sliders: list[tuple[str, int, int, int, str]]  # The fields of each `Slider`.
    chooser: str  # The label of the dropdown.
    choices: list[str]  # What may be held, or the shifts.
    chosen: int
    plot: str


class ExplorerSetup(NamedTuple):
    """A train as it was assigned, which settles what controls there are."""

    train: Train
    dials: list[AdjustableSize]
    spider: str | None  # The bevel planet whose spin is a second input, if the train needs one.
    choices: list[tuple[str, str | None]]  # Each label, with its shift or the member that it holds.
    box: Transmission | None  # The gearbox whose train it is.
    machine: Machine | None
    rpm: int  # The driver's speed in the machine's story, or else the usual one.


class ExplorerPresenter(Presenter[ExplorerSnapshot]):
    """The host draws its `controls`, and hands in `derive`, which needs sympy."""

    bundle = "explorer"
    _motion: Motion
    _drawn: ExplorerSnapshot
    _sizes: list[int]  # The value of each dial that can be moved.
    _series = 0

    def __init__(self, train: Train | Transmission | Machine, derive: Deriver) -> None:
        self._formula = Formulas(derive)
        self._rpms = [_RPM]
        self._plotted: tuple[Motion, int] | None = None
        self.plot = ""  # SVG. It is asked for once the sliders rest, so that a drag is quicker.
        self.train = train

    @property
    def train(self) -> Train:
        """The train as it now is. Assigning one makes it the `start`."""
        return self._motion.train

    @train.setter
    def train(self, subject: Train | Transmission | Machine) -> None:
        self.start = start = _start(subject)
        self.choice = Shifter(start.box).name if start.box else next(iter(start.train.held), None)
        told = motion_of(start.machine) if start.machine else None
        rpms = [self._rpms[0], 0]
        if told and told.unit:
            rpms = [start.rpm, round(told.speed(start.spider, "rpm")) if start.spider else 0]
        rpms[0] = max(-self._most_rpm, min(rpms[0], self._most_rpm))
        self._rpms = rpms if start.spider else rpms[:1]
        self._begin_series([dial.first for dial in self._free()])

    @property
    def _most_rpm(self) -> int:
        return max(_MOST_RPM, 2 * abs(self.start.rpm))

    @property
    def subject(self) -> Train:
        return self.train

    @property
    def sliders(self) -> list[Slider]:
        """One for each size, then one for the input speed, and then one for any spider's."""
        values = dict(zip(self._free(), self._sizes, strict=True))
        sizes = (
            Slider(
                f"{short(dial.member, 14)} {dial.what}",
                values.get(dial) or self.train.gears[dial.member],
                dial.least,
                dial.most,
                dial.follows,
            )
            for dial in self.start.dials
        )
        names, reaches = ("Input", short(self.start.spider or "", 14)), (self._most_rpm, _MOST_RPM)
        speeds = zip(names, self._rpms, reaches, strict=False)
        return [*sizes, *(Slider(f"{of} rpm", rpm, -most, most) for of, rpm, most in speeds)]

    def set(self, index: int, value: int) -> None:
        """Move a slider to a value."""
        sliders = self.sliders
        if not sliders[index].follows and value != sliders[index].value:
            sliders[index] = sliders[index]._replace(value=value)
            setting = [slider.value for slider in sliders if not slider.follows]
            self._rpms = setting[len(self._sizes) :]
            self._show(setting[: len(self._sizes)])

    def choose(self, index: object) -> None:
        """Hold the member, or take the shift, at an index of the choices."""
        _, choice = self.start.choices[checks.index(index, "choice", len(self.start.choices))]
        if choice != self.choice:
            self.choice = choice
            self._begin_series(self._sizes)

    def controls(self) -> Controls:
        options = [option for _, option in self.start.choices]
        return {
            "sliders": list(self.sliders),
            "chooser": "Shift" if self.start.box else "Held",
            "choices": [label for label, _ in self.start.choices],
            "chosen": options.index(self.choice) if options else 0,
            "plot": self.plot,
        }

    def __getstate__(self) -> dict[str, Any]:
        """A copy cannot derive, so it gets a formula for each choice."""
        # At some sizes a train jams or stands still, so the first are tried as well as the present.
        for sizes in ([dial.first for dial in self._free()], self._sizes):
            for _, choice in self.start.choices:
                self._formula(self._turned(self._varied(sizes, choice), 1))
        return super().__getstate__()

    def still(self) -> str:
        return MotionStill(self._motion, labels_of(self.start.machine)).svg()

    def moves(self) -> Moves:
        return {
            "plot": self._plot,
            "ahead": self._ahead,
            "typed": self._typed,
            "hold": self.choose,
        }

    def snapshot(self) -> ExplorerSnapshot:
        return self._drawn

    def _measure(self, width: object, height: object) -> None:
        super()._measure(width, height)
        self._begin_series(self._sizes)

    def _typed(self, index: object, text: object) -> None:
        index = checks.index(index, "slider", len(self.sliders))
        label, _, least, most, _ = self.sliders[index]
        self.set(index, checks.whole(text, label, least, most))

    def _ahead(self, setting: object) -> ExplorerSnapshot:
        """Return the snapshot for a setting that the page may soon need, and change nothing."""
        movable = [slider for slider in self.sliders if not slider.follows]
        values = checks.fields(setting, "A setting", *(slider.label for slider in movable))
        checked = (
            checks.whole(value, slider.label, slider.least, slider.most)
            for value, slider in zip(values, movable, strict=True)
        )
        return self._remembered(*checked)[1]

    def _plot(self, width: object) -> None:
        motion, pixels = wanted = self._motion, checks.whole(width, "The width", 150, 4_000)
        if wanted != self._plotted:
            self._plotted = wanted
            labels = labels_of(self.start.machine)
            self.plot = themed_svg(speed_plot(motion, pixels, _PLOT_HEIGHT, "rpm", labels))

    def _begin_series(self, sizes: list[int]) -> None:
        self._series += 1
        self._remembered = lru_cache(_MOST_REMEMBERED)(self._draw)
        self._show(sizes)

    def _show(self, sizes: list[int]) -> None:
        self._motion, self._drawn = self._remembered(*sizes, *self._rpms)
        self._sizes = sizes
        self._changed()

    def _free(self) -> list[AdjustableSize]:
        return [dial for dial in self.start.dials if not dial.follows]

    def _varied(self, sizes: Sequence[int], choice: str | None) -> Train:
        train = dialled(self.start.train, dict(zip(self._free(), sizes, strict=False)))
        if box := self.start.box:
            return Transmission(train, box.clutches, box.brakes).engage(
                box.shifts.get(choice or "", ())
            )
        return variation.holding(train, choice) if self.start.choices else train

    def _turned(self, train: Train, way: int) -> Motion:
        """Return the motion for one turn of the driver, whose speed ratio is shown."""
        if spider := self.start.spider:
            # With two inputs there is no one ratio, except as far as the carrier.
            return altered(train, target=axles_of(train).carrier_of(spider)).solve()
        return train.solve({train.driver: way})

    def _story(self, setting: Sequence[int]) -> str:
        """Return a machine's story, which tells of its own sizes and of what it holds."""
        machine, first = self.start.machine, [dial.first for dial in self._free()]
        if not machine:
            return ""
        holds_its_own = self.start.box or self.choice == next(iter(machine.train.held), None)
        is_as_built = holds_its_own and list(setting[: len(first)]) == first
        return machine.story if is_as_built else f"Before your changes: {machine.story}"

    def _draw(self, *setting: int) -> tuple[Motion, ExplorerSnapshot]:
        train, spider = self._varied(setting, self.choice), self.start.spider
        rpm, *spin = map(Fraction, setting[len(self._free()) :])
        unit = abs(rpm) or max(map(abs, spin), default=rpm)
        turned = self._turned(train, -1 if rpm < 0 else 1)
        if spider:
            motion = train.solve({train.driver: f"{rpm} rpm", spider: f"{spin[0]} rpm"})
            message = _in_a_bend(motion, spider)
        else:
            motion = train.solve({train.driver: rpm})
            message = _at_speed(turned, motion, rpm)
        machine = self.start.machine
        view = TrainView.of(motion, labels_of(machine)).per(unit or Fraction(1))
        scene, note = picture(view, moving=True, viewport=self._viewport)
        slowed = abs(self.start.rpm) // _RPM if abs(self.start.rpm) > _FASTEST_TRUE else 1
        if slowed > 1:
            note = f"It is shown {slowed} times slower than it turns. {note}".strip()
        return motion, {
            "title": machine.title if machine else "Ratio explorer",
            "story": self._story(setting),
            "setting": list(setting),
            "series": self._series,
            "stage": stage(view, scene),
            "note": note,
            "pace": float(unit) / 60 / slowed,
            "formula": self._formula(turned),
            "figures": figures(turned),
            "message": message,
        }


def _start(subject: object) -> ExplorerSetup:
    machine = subject if isinstance(subject, Machine) else None
    shown = (machine.transmission or machine.train) if machine else subject
    box = shown if isinstance(shown, Transmission) else None
    train = _explorable(box.train if box else shown)
    told = motion_of(machine) if machine else None
    rpm = round(told.speed(train.driver, "rpm")) if told and told.unit else _RPM
    choices: list[tuple[str, str | None]] = []
    if box:
        choices = [(short(shift), shift) for shift in box]
    elif members := variation.holdable(train):
        choices = [*((short(each), each) for each in members), ("nothing", None)]
    spider = None if box else _spider(train)
    return ExplorerSetup(train, list(dials(train)), spider, choices, box, machine, rpm)


def _spider(train: Train) -> str | None:
    """Return a bevel planet whose spin, with the driver's speed, fixes every speed."""
    planets = (joints[0].b for joints in axles_of(train).coned.values())
    open_ = (planet for planet in planets if planet in train.solve().free)
    return next((p for p in open_ if not train.solve({train.driver: 1, p: 0}).free), None)


def _in_a_bend(motion: Motion, spider: str) -> str:
    axles, speed_units = axles_of(motion.train), outcome_of(motion).speed_units
    sides = axles.central(axles.carrier_of(spider) or "")
    speeds = words.listed(
        f"{words.does(m, 'turns')} at {speed_units.spoken(motion.speeds[m])}" for m in sides
    )
    if motion.speeds[spider]:
        return f"In a bend {words.does(spider, 'spins')}: {speeds}."
    return f"Going straight, {words.does(spider, 'does')} not spin: {speeds}. Move its slider for a bend."


def _at_speed(turned: Motion, motion: Motion, rpm: Fraction) -> str:
    """Return what one turn of the driver does, and then what the speed on its slider does."""
    train, driver = motion.train, words.the(motion.driver)
    if mechanism_of(train).output_rims:  # The speed of a rack or a road wheel needs the unit.
        return train.solve({train.driver: f"{rpm} rpm"}).message
    if not ({train.driver, train.target} <= motion.speeds.keys() and train.driver != train.target):
        return turned.message
    out = words.speed(motion.speeds[train.target], "rpm")
    return f"{turned.message} With {driver} at {words.fraction(rpm)} rpm, that is {out} rpm."


def _explorable(train: object) -> Train:
    if not isinstance(train, Train):
        raise GearlabError(
            f"RatioExplorer takes a Train, a Transmission or a Machine, not {quoted(train)}."
            + way_to_a_train(train)
        )
    if (count := len(train.gears) + len(train.diameters)) > MAX_GEARS:
        raise GearlabError(
            f"RatioExplorer has room for {MAX_GEARS} sliders, and this train has"
            f" {count:,} gears. Watch it with gl.TrainWidget(train)."
        )
    return train
