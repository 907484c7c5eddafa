"""The tooth widget's sliders, and the pair that each setting of them gives."""

import math
from collections.abc import Iterable, Sequence
from fractions import Fraction
from typing import TypedDict

from gearlab.common import checks, words
from gearlab.common.errors import GearlabError
from gearlab.common.numbers import exact
from gearlab.model.teeth.arguments import PairSizes
from gearlab.model.teeth.pair import ToothPair, pair_from_sizes, sizes_of

_TEETH = (*range(6, 41), *range(42, 61, 2), *range(65, 101, 5), *range(110, 151, 10))
_ANGLES = tuple(Fraction(halves, 2) for halves in range(28, 61))
_SHIFTS = tuple(Fraction(step, 20) for step in range(-10, 21))
_SPREADS = tuple(Fraction(step, 20) for step in range(-4, 25))  # In modules, from having no play.

SliderSteps = tuple[int, ...]


class ToothSlider(TypedDict):
    """One slider of the tooth widget."""

    label: str
    step: int
    last: int  # The steps go from 0 to this.
    reading: str


class ToothSliders:
    """The values on each slider. They include those of the pair that it starts from."""

    def __init__(self, pair: ToothPair) -> None:
        self._pair = pair
        self._sizes = sizes = sizes_of(pair)
        # Moving a pinion out of its ring's teeth brings the axles closer.
        way = -1 if sizes.internal else 1
        extra = Fraction(0)
        if sizes.centres:
            tight = pair_from_sizes(sizes._replace(centres=None)).centre_distance
            extra = (sizes.centres - exact(tight)) / sizes.module
        choices: dict[str, tuple[Iterable[Fraction | int], Fraction | int | None]] = {
            "first": (_TEETH, sizes.first),
            "second": (_TEETH, sizes.second),
            "angle": (_ANGLES, sizes.pressure_angle),
            "shift": (_SHIFTS, sizes.shifts[sizes.pinion]),
            "extra": ([way * each for each in _SPREADS], extra),
        }
        own = {name: value for name, (_, value) in choices.items() if value is not None}
        self._values = {name: sorted(map(Fraction, {*choices[name][0], own[name]})) for name in own}
        self.start: SliderSteps = tuple(
            self._values[name].index(Fraction(own[name])) for name in own
        )

    def read(self, steps: object) -> SliderSteps:
        """Return the step of each slider, as a page sent them."""
        sent = checks.fixed_tuple(steps, "The sliders' steps", *self._values)
        counts = map(len, self._values.values())
        return tuple(checks.index(step, "step", n) for step, n in zip(sent, counts, strict=True))

    def pair(self, steps: SliderSteps) -> ToothPair:
        """Return the pair for some steps. If there can be none, the error says why."""
        if steps == self.start:
            return self._pair
        values = self._chosen(steps)
        sizes = self._without_play(values)
        if sizes.internal and (sizes.first == sizes.second or sizes.ring != self._sizes.ring):
            raise GearlabError("A ring needs more teeth than its pinion.")
        tight = pair_from_sizes(sizes)
        if not values["extra"]:
            return tight
        centres = exact(tight.centre_distance) + values["extra"] * sizes.module
        return pair_from_sizes(sizes._replace(centres=centres))

    def sliders(self, steps: SliderSteps, pair: ToothPair | None) -> list[ToothSlider]:
        """Return the sliders at some steps, which give that pair, or none."""
        values = self._chosen(steps)
        labels = {
            "first": "Driver's teeth",
            "second": "Driven teeth",
            "angle": "Pressure angle",
            "shift": "Driven shift" if self._sizes.pinion else "Driver's shift",
            "extra": "Centre distance",
        }
        readings = {name: words.rounded(value) for name, value in values.items()}
        readings["angle"] += "°"
        readings["extra"] = (
            f"{words.rounded(pair.centre_distance, _figures(pair))} mm" if pair else "–"
        )
        return [
            {"label": labels[name], "step": step, "last": len(each) - 1, "reading": readings[name]}
            for (name, each), step in zip(self._values.items(), steps, strict=True)
        ]

    def _chosen(self, steps: Sequence[int]) -> dict[str, Fraction]:
        return {
            name: each[step] for (name, each), step in zip(self._values.items(), steps, strict=True)
        }

    def _without_play(self, values: dict[str, Fraction]) -> PairSizes:
        sizes = self._sizes
        shifts = list(sizes.shifts)
        for gear in (
            (0, 1) if sizes.internal else (sizes.pinion,)
        ):  # A ring makes way for its pinion.
            shifts[gear] += values["shift"] - sizes.shifts[sizes.pinion]
        addenda = sizes.addenda and tuple(  # A tip moves with its shift.
            addendum
            + (-1 if gear == sizes.ring else 1) * (shifts[gear] - sizes.shifts[gear]) * sizes.module
            for gear, addendum in enumerate(sizes.addenda)
        )
        return sizes._replace(
            first=int(values["first"]),
            second=sizes.second and int(values["second"]),
            pressure_angle=values["angle"],
            shifts=tuple(shifts),
            addenda=addenda,
            centres=None,
        )


def _figures(pair: ToothPair) -> int:
    """Return how many figures of the centre distance show one step of its slider."""
    return math.ceil(math.log10(pair.centre_distance / pair.module)) + 3
