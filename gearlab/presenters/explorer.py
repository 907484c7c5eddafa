"""A train whose teeth, input speed and held member can be varied."""

from collections.abc import Callable, Mapping
from fractions import Fraction
from functools import lru_cache
from html import escape
from typing import NamedTuple, TypedDict

from gearlab.common import checks, words
from gearlab.common.errors import GearlabError, quoted
from gearlab.drawing.look import Look, short
from gearlab.drawing.stills import still
from gearlab.drawing.train import picture
from gearlab.model import variation
from gearlab.model.train import Motion, Train
from gearlab.presenters.presenter import Moves, Presenter
from gearlab.presenters.stage import Stage, figures, stage

MAX_GEARS = 24
_FEWEST_TEETH, _MOST_TEETH = 6, 100
_RPM, _MOST_RPM = 10, 60
_MOST_REMEMBERED = 40

Plotter = Callable[[Motion, int], str]


class ExplorerSnapshot(TypedDict):
    setting: list[int]  # The value of each slider that can be moved.
    series: int  # Within one series, a setting always gives the same snapshot.
    stage: Stage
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


class Start(NamedTuple):
    """A train as it was assigned, which settles what controls there are."""

    train: Train
    following: dict[str, tuple[str, ...]]  # For each ring, the gears whose teeth set its own.
    choices: list[tuple[str, str | None]]  # Each label and member that may be held, if any may.


class ExplorerPresenter(Presenter[ExplorerSnapshot]):
    """The host draws `sliders`, `start.choices` and `plot` with controls of its own.

    It also hands in what needs large libraries: `formula` gives a motion's speed ratio as MathML,
    and `draw_plot` its speeds as SVG of some width.
    """

    bundle = "explorer"
    _motion: Motion
    _drawn: ExplorerSnapshot
    _series = 0

    def __init__(self, train: Train, formula: Callable[[Motion], str], draw_plot: Plotter) -> None:
        self._formula, self._draw_plot = formula, draw_plot
        self._rpm = _RPM
        self._plotted: tuple[Motion, int] | None = None
        self.plot = ""  # HTML. It is slow to draw, so the page asks for it once the sliders rest.
        self.train = train

    @property
    def train(self) -> Train:
        """The train as it now is. Assigning one makes it the `start`."""
        return self._motion.train

    @train.setter
    def train(self, train: Train) -> None:
        members = variation.holdable(_explorable(train))
        choices = [*((short(each), each) for each in members), ("nothing", None)] if members else []
        self.start = Start(train, variation.followers(train), choices)
        self.held = next(iter(train.held), None)
        self._begin_series(train.gears)

    @property
    def subject(self) -> Train:
        return self.train

    @property
    def sliders(self) -> list[Slider]:
        """One for each gear, and then one for the input speed."""
        speed = Slider("Input rpm", self._rpm, -_MOST_RPM, _MOST_RPM)
        return [*map(self._slider, self.start.train.gears), speed]

    def set(self, index: int, value: int) -> None:
        """Move a slider to a value."""
        values = [slider.value for slider in self.sliders]
        if not self.sliders[index].follows and value != values[index]:
            values[index] = value
            *teeth, self._rpm = values
            self._show(dict(zip(self.train.gears, teeth, strict=True)))

    def hold(self, member: str | None) -> None:
        """Hold another of the members on offer, or none."""
        if member != self.held:
            self.held = member
            self._begin_series(self.train.gears)

    def still(self) -> str:
        return still(self._motion)

    def moves(self) -> Moves:
        return {"plot": self._plot, "ahead": self._ahead, "typed": self._typed}

    def snapshot(self) -> ExplorerSnapshot:
        return self._drawn

    def _measure(self, width: object, height: object) -> None:
        super()._measure(width, height)
        self._begin_series(self.train.gears)

    def _slider(self, gear: str) -> Slider:
        first, now = self.start.train.gears, self.train.gears[gear]
        label = f"{short(gear, 14)} teeth"
        most = min(max(_MOST_TEETH, 2 * first[gear]), checks.MAX_TEETH)
        if terms := self.start.following.get(gear):
            reach = first[gear] + sum(max(_MOST_TEETH, 2 * first[term]) for term in terms)
            follows = f"Follows {words.listed(dict.fromkeys(terms))}"
            return Slider(label, now, 1, max(most, reach), follows)
        return Slider(label, now, min(_FEWEST_TEETH, first[gear]), most)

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
            speeds = (f"{m} {words.fraction(speed)}" for m, speed in motion.speeds.items())
            spoken = escape(f"Plot of speeds in rpm: {words.listed(speeds, most=30) or 'jammed'}.")
            try:
                svg = self._draw_plot(motion, pixels)
            except ModuleNotFoundError:
                self.plot = "<p>There is no plot here, since matplotlib could not be loaded.</p>"
                return
            self.plot = f'<div role="img" aria-label="{spoken}" class="tex2jax_ignore">{svg}</div>'

    def _begin_series(self, teeth: Mapping[str, int]) -> None:
        self._series += 1
        self._remembered = lru_cache(_MOST_REMEMBERED)(self._draw)
        self._show(teeth)

    def _show(self, teeth: Mapping[str, int]) -> None:
        self._motion, self._drawn = self._remembered(*map(teeth.get, self._free()), self._rpm)
        self._changed()

    def _free(self) -> list[str]:
        return [gear for gear in self.start.train.gears if gear not in self.start.following]

    def _draw(self, *setting: int) -> tuple[Motion, ExplorerSnapshot]:
        teeth, rpm = dict(zip(self._free(), setting, strict=False)), Fraction(setting[-1])
        train = variation.resized(self.start.train, teeth)
        if self.start.choices:
            train = variation.holding(train, self.held)
        motion = train.solve({train.driver: rpm})
        turned = train.solve({train.driver: -1 if rpm < 0 else 1})
        look = Look.of(motion).per(abs(rpm)) if rpm else Look.of(motion)
        scene, note = picture(look, moving=True, room=self._room)
        message = turned.message
        if {train.driver, train.target} <= motion.speeds.keys() and train.driver != train.target:
            out = words.with_decimal(motion.speeds[train.target])
            driver = words.the(train.driver)
            message += f" With {driver} at {words.fraction(rpm)} rpm, that is {out} rpm."
        return motion, {
            "setting": list(setting),
            "series": self._series,
            "stage": stage(look, scene),
            "note": note,
            "pace": float(abs(rpm)) / 60,
            "formula": self._formula(turned) if turned.target in turned.speeds else "",
            "figures": figures(turned),
            "message": message,
        }


def _explorable(train: object) -> Train:
    if not isinstance(train, Train):
        raise GearlabError(f"RatioExplorer takes a Train, not {quoted(train)}.")
    if len(train.gears) > MAX_GEARS:
        raise GearlabError(
            f"RatioExplorer has room for {MAX_GEARS} sliders, and this train has"
            f" {len(train.gears):,} gears. Watch it with gl.TrainWidget(train)."
        )
    return train
