"""The results of the searches: a `Design` from `find_trains`, and a `TeethDesign` from `find_teeth`."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from fractions import Fraction
from functools import cached_property
from math import prod

from gearlab.common import words
from gearlab.common.attribute_hints import AMBIGUOUS_RATIO_NAMES, AttributeHints
from gearlab.common.numbers import Number
from gearlab.model.builders import compound_train
from gearlab.model.train import Train, copy_train
from gearlab.search.goal import SearchGoal

Stages = tuple[tuple[int, int], ...]
"""The teeth of (driver, driven) in each stage."""

_ADVICE = dict.fromkeys(
    (*AMBIGUOUS_RATIO_NAMES, "speed_ratio", "reduction"),
    "Write .achieved for whichever ratio was asked for, or .train.solve() for them all.",
) | {
    "solve": "Write .train.solve().",
    "save": "Write .train.save(path).",
    "plot": "Write gl.plot_train(design.train).",
}


@dataclass(frozen=True, repr=False)
class Design(AttributeHints):
    """One result of `gl.find_trains`: a choice of wheels for stages in a row.

    `train` gives it as a `Train`, `achieved` its ratio, and `error` how far off that is.

    The same driving wheels with the same driven wheels are one design. It has the most even pairing that
    meets the constraints: the steepest stage is as gentle as it can be, and then the next steepest. The
    largest wheels come at the slow end.

    Attributes:
        stages: The teeth of (driver, driven) in each stage. An idler is not among them.

    Examples:
        >>> import gearlab as gl
        >>> design = gl.find_trains(reduction=12)[0]
        >>> design.stages
        ((12, 36), (12, 48))
    """

    stages: Stages
    _goal: SearchGoal
    _idler: int | None
    _is_coaxial: bool = field(default=False, compare=False)
    _module: Number = field(default=1, compare=False)

    _advice = _ADVICE | {"teeth": "Write .stages for the counts, stage by stage."}

    @property
    def achieved(self) -> Fraction:
        """The size of the speed ratio or of the reduction, whichever was asked for.

        Examples:
            >>> import gearlab as gl
            >>> gl.find_trains(reduction="3.14159", stages=1)[0].achieved
            Fraction(22, 7)
        """
        driving, driven = map(prod, zip(*self.stages, strict=True))
        speed = Fraction(driving, driven)
        return 1 / speed if self._goal.is_reduction else speed

    @property
    def error(self) -> Fraction:
        """The achieved size less the wanted size. It is 0 for an exact design.

        Examples:
            >>> import gearlab as gl
            >>> gl.find_trains(reduction="3.14159", stages=1)[0].error
            Fraction(887, 700000)
        """
        return self.achieved - self._goal.size

    @property
    def total_teeth(self) -> int:
        """The sum of the teeth of all the wheels in `stages`, and so without any idler.

        Examples:
            >>> import gearlab as gl
            >>> gl.find_trains(reduction=12)[0].total_teeth
            108
        """
        return sum(map(sum, self.stages))

    @cached_property
    def train(self) -> Train:
        """The design as a `gl.Train`, to draw or to solve.

        Its gears are A, B, C…, with any "idler" between the two wheels of the last stage. A coaxial
        design has its ends on one axis.

        Examples:
            >>> import gearlab as gl
            >>> gl.find_trains(reduction=-12)[0].train.solve().speed_ratio
            Fraction(-1, 12)
        """
        plain = compound_train(*self.stages, module=self._module)
        if self._idler is None:
            ends = (plain.driver, plain.target)
            return copy_train(plain, axes=[ends]) if self._is_coaxial else plain
        *gears, last = plain.gears.items()
        *meshes, (driver, driven) = plain.meshes
        return Train(
            dict([*gears, ("idler", self._idler), last]),
            [*meshes, (driver, "idler"), ("idler", driven)],
            shafts=plain.shafts,
            module=self._module,
        )

    def __repr__(self) -> str:
        wheels = ", ".join(wheel_labels(self))
        return f"<Design {wheels}, {self._goal.quantity} {words.fraction(self.achieved)}>"


@dataclass(frozen=True, repr=False)
class TeethDesign(AttributeHints):
    """One result of `gl.find_teeth`: a choice of counts for a train's unknown gears.

    Attributes:
        teeth: The count of every gear by name, known or found. In `where=`, it is quicker to read
            than `train`.
        achieved: The reduction or the signed speed ratio, whichever was asked for, as a `Fraction`.
            It is None if neither was.

    Examples:
        >>> import gearlab as gl
        >>> design = gl.find_teeth(gl.simple_train(20, 20), ["B"], reduction=2.5)[0]
        >>> design.teeth["B"], design.achieved
        (50, Fraction(5, 2))
    """

    teeth: Mapping[str, int]
    achieved: Fraction | None
    _goal: SearchGoal | None
    _unknown: tuple[str, ...]
    _shape: Train

    _advice = _ADVICE | dict.fromkeys(
        ("gears", "stages"), 'Write .teeth for the count of each gear, as in .teeth["A"].'
    )

    @property
    def error(self) -> Fraction:
        """The achieved value less the wanted one, or 0 if no ratio was asked for.

        Examples:
            >>> import gearlab as gl
            >>> gl.find_teeth(gl.simple_train(20, 20), ["B"], reduction=3.14)[0].error
            Fraction(1, 100)
        """
        if not (self._goal and self.achieved):
            return Fraction(0)
        return self.achieved - (self._goal.size if self.achieved > 0 else -self._goal.size)

    @property
    def total_teeth(self) -> int:
        """The sum of the teeth of all the gears. A planet counts once, however many copies it has.

        Examples:
            >>> import gearlab as gl
            >>> gl.find_teeth(gl.simple_train(20, 20), ["B"], reduction=2.5)[0].total_teeth
            70
        """
        return sum(self.teeth.values())

    @cached_property
    def train(self) -> Train:
        """The train that was searched, with these counts. It passes `fit()`.

        Examples:
            >>> import gearlab as gl
            >>> design = gl.find_teeth(gl.simple_train(20, 20), ["B"], reduction=2.5)[0]
            >>> design.train.solve().reduction
            Fraction(5, 2)
        """
        return self._shape.with_teeth(self.teeth)

    def __repr__(self) -> str:
        parts = wheel_labels(self)
        if self._goal and self.achieved:
            parts.append(f"{self._goal.quantity} {words.fraction(self.achieved)}")
        return f"<Design {', '.join(parts)}>"


AnyDesign = Design | TeethDesign


def goal_of(design: AnyDesign) -> SearchGoal | None:
    """Return the ratio that the search which found a design was asked for, if any."""
    return design._goal


def ppm_of(design: AnyDesign) -> Fraction:
    """Return a design's error, in parts per million of the wanted size."""
    return design.error / design._goal.size * 1_000_000 if design._goal else Fraction(0)


def wheel_labels(design: AnyDesign) -> list[str]:
    """Return each count that was found, or each stage with any idler in brackets."""
    if isinstance(design, TeethDesign):
        return [f"{gear} {design.teeth[gear]}" for gear in design._unknown]
    *earlier, (driver, driven) = design.stages
    last = f"{driver}→({design._idler})→{driven}" if design._idler else f"{driver}→{driven}"
    return [*(f"{a}→{b}" for a, b in earlier), last]


def has_train(design: AnyDesign) -> bool:
    """Return whether a design's train has been made, which takes far longer than all else."""
    return "train" in vars(design)
