"""The generator of levels with a goal: a row of stages, and a rack with spare gears."""

from collections import defaultdict
from collections.abc import Sequence
from fractions import Fraction
from functools import cache, lru_cache
from itertools import pairwise, product
from typing import NamedTuple

from gearlab.common import checks, words
from gearlab.common.errors import GearlabError
from gearlab.common.numbers import Number, sign
from gearlab.common.seeded_random import Seed, SeededRandom
from gearlab.geometry.contact import clearance, pitch_circle
from gearlab.puzzles.gearbox.generator import MESH_ERROR, MIN_CLEARANCE, MODULE
from gearlab.puzzles.gearbox.level_spec import (
    MAX_CANDIDATES,
    Layout,
    LevelSpec,
    centres_of,
    gears_of,
    pairs_in_a_layer,
    read_goal,
)
from gearlab.puzzles.gearbox.solver import running_layouts

StageTeeth = tuple[int, ...]  # The teeth of gears that mesh in a row, in one layer.


class _StageRow(NamedTuple):
    """The shape of a level: stages in a row, each sharing a shaft with the next.

    The driver and the target either mesh, or only turn with the shaft that they are on.
    """

    gears: tuple[int, ...]  # How many each stage has.
    driver_meshes: bool = False
    target_meshes: bool = False

    @property
    def sign(self) -> int:
        """The sign of the speed ratio, since each mesh reverses the direction."""
        return -1 if sum(count - 1 for count in self.gears) % 2 else 1


class _RowGear(NamedTuple):
    """A gear of the solution. All lie on the line y = 0."""

    x: int
    teeth: int
    layer: int


# By number of sockets. A seed's level depends on all that follows.
_SHAPES = {
    2: [_StageRow((2,))],
    3: [_StageRow((3,)), _StageRow((2, 2), driver_meshes=True)],
    4: [_StageRow((2, 2)), _StageRow((2, 3), driver_meshes=True)],
    5: [
        _StageRow((2, 3)),
        _StageRow((3, 2)),
        _StageRow((2, 3, 2), driver_meshes=True, target_meshes=True),
    ],
    6: [_StageRow((2, 2, 2)), _StageRow((3, 3))],
}
_TEETH = range(10, 41)
_TOTALS = range(40, 61)  # Of the teeth in a mesh. With fewer, sockets are too close on a phone.
_UNMESHED_TEETH = 12  # The teeth of a driver or a target that meshes with nothing.
_GOAL_TERMS = range(1, 10)  # The numerator and the denominator of a random goal.
_MAX_ATTEMPTS = 400  # Attempts, not seconds, so that a slow machine finds the same level.
_HINTS = (
    "The teeth of two gears that mesh add up to the number between them. Which pairs do?",
    "Each mesh reverses the direction, and multiplies the speed by driving teeth ÷ driven teeth.",
    "Gears on one shaft turn together. Multiply the meshes' fractions, and compare with the goal.",
)


def generate(sockets: int, seed: Seed, goal: Number | None) -> LevelSpec:
    """Return the level for `Level.generate`. With no `goal`, it chooses one."""
    size = checks.whole_number(
        sockets, "With a goal, the number of sockets", min(_SHAPES), max(_SHAPES)
    )
    rng = SeededRandom(seed)
    wanted = None if goal is None else read_goal(goal)
    shapes = [shape for shape in _SHAPES[size] if not wanted or shape.sign == sign(wanted)]
    if wanted and not shapes:
        raise GearlabError(
            f"With {size} sockets the target goes {words.direction(-wanted)}, so the goal cannot be"
            f" {words.fraction(wanted)}. Change its sign, or ask for 4 sockets."
        )
    if wanted is None:
        while True:
            if level := _try_level(rng.choice(shapes), _random_ratio(rng), rng):
                return level
    for _ in range(_MAX_ATTEMPTS):
        if level := _try_level(rng.choice(shapes), abs(wanted), rng):
            return level
    raise GearlabError(
        f"No level of {size} sockets was found for a goal of {words.fraction(wanted)}, with gears"
        f" of {_TEETH[0]} to {_TEETH[-1]} teeth. Try another number of sockets, or a goal that is"
        " nearer to 1 or has smaller factors."
    )


def _gaps_are_clear(level: LevelSpec, layout: Layout) -> bool:
    """Return whether all the gears of a layout that do not mesh are plainly apart."""
    gears = gears_of(level, layout)
    centres = centres_of(level)
    circles = {name: pitch_circle(centres[name], n, level.module) for name, n in gears.items()}
    gaps = (clearance(circles[a], circles[b]) for a, b in pairs_in_a_layer(level, gears))
    return all(abs(gap) < MESH_ERROR or gap >= MIN_CLEARANCE for gap in gaps)


def fair_solution(level: LevelSpec) -> Layout | None:
    """Return a level's one solution if the level is fair, and otherwise None.

    A fair level also has a layout that runs at a wrong ratio, and in both the gaps are clear.
    """
    running = running_layouts(level)
    solutions = [layout for layout, ratio in running.items() if ratio == level.goal]
    if len(solutions) != 1 or not _gaps_are_clear(level, solutions[0]):
        return None
    has_decoy = any(_gaps_are_clear(level, layout) for layout in running if layout not in solutions)
    return solutions[0] if has_decoy else None


@cache
def _end_gears_by_ratio() -> dict[Fraction, list[StageTeeth]]:
    """Return the first and last gears that a stage may have, by the size of its ratio."""
    pairs: dict[Fraction, list[StageTeeth]] = defaultdict(list)
    for first, last in product(_TEETH, repeat=2):
        if first != last:
            pairs[Fraction(first, last)].append((first, last))
    return dict(pairs)


def _random_ratio(rng: SeededRandom) -> Fraction:
    top, bottom, *_ = rng.shuffled(_GOAL_TERMS)
    return Fraction(top, bottom)


@lru_cache(maxsize=256)
def _first_of_two_ratios(ratio: Fraction) -> list[Fraction]:
    """Return each ratio that a first stage may have, if a second is to make up `ratio`."""
    possible = _end_gears_by_ratio()
    return [first for first in possible if ratio / first in possible]


def _split_ratio(ratio: Fraction, stages: int, rng: SeededRandom) -> list[Fraction]:
    """Return a ratio for each stage, which together make `ratio`. If none is found, return []."""
    possible = _end_gears_by_ratio()
    if stages == 1:
        return [ratio] if ratio in possible else []
    if stages == 2:
        firsts = _first_of_two_ratios(ratio)
    else:
        # A stage that brings in no new prime above 5 leaves an easier ratio to the others. Its
        # terms then divide a power of this product.
        primes = 2 * 3 * 5 * ratio.numerator * ratio.denominator
        firsts = [r for r in possible if pow(primes, 5, r.numerator * r.denominator) == 0]
    if not firsts:
        return []
    first = rng.choice(firsts)
    rest = _split_ratio(ratio / first, stages - 1, rng)
    return [first, *rest] if rest else []


def _has_allowed_totals(stage: StageTeeth) -> bool:
    return all(a + b in _TOTALS for a, b in pairwise(stage))


def _try_level(shape: _StageRow, ratio: Fraction, rng: SeededRandom) -> LevelSpec | None:
    """Choose gears for a ratio of this size, and return their level if it is fair."""
    stage_ratios = _split_ratio(ratio, len(shape.gears), rng)
    if not stage_ratios:
        return None
    stages = []
    for stage_ratio, count in zip(stage_ratios, shape.gears, strict=True):
        options = _possible_stages(stage_ratio, has_idler=count == 3)
        if not options:
            return None
        stages.append(rng.choice(options))
    driver, *in_sockets, target = _lay_out(shape, stages)
    solution = tuple(gear.teeth for gear in in_sockets)
    rack = [*solution, *_spare_gears(shape, stages, rng)][:MAX_CANDIDATES]
    level = LevelSpec(
        (driver.x, 0, driver.teeth, driver.layer),
        (target.x, 0, target.teeth, target.layer),
        [(gear.x, 0, gear.layer) for gear in in_sockets],
        sorted(rack),
        MODULE,
        title="Make the goal. Some gears are spare.",
        goal=shape.sign * ratio,
        hints=_HINTS,
    )
    return level if fair_solution(level) == solution else None


def _possible_stages(ratio: Fraction, has_idler: bool) -> list[StageTeeth]:
    """Return each row of gears that makes a ratio of this size."""
    stages = _end_gears_by_ratio()[ratio]
    if has_idler:
        stages = [(first, idler, last) for first, last in stages for idler in _TEETH]
    return [stage for stage in stages if _has_allowed_totals(stage)]


def _lay_out(shape: _StageRow, stages: Sequence[StageTeeth]) -> list[_RowGear]:
    """Return the gears from the driver to the target. Stages alternate between layers 0 and 1."""
    gears = []
    x = 0
    layer = 0
    if not shape.driver_meshes:
        gears.append(_RowGear(x, _UNMESHED_TEETH, layer))
        layer = 1
    for stage in stages:
        gears.append(_RowGear(x, stage[0], layer))
        for before, teeth in pairwise(stage):
            x += MODULE * (before + teeth) // 2
            gears.append(_RowGear(x, teeth, layer))
        layer = 1 - layer
    if not shape.target_meshes:
        gears.append(_RowGear(x, _UNMESHED_TEETH, layer))
    return gears


def _spare_gears(shape: _StageRow, stages: Sequence[StageTeeth], rng: SeededRandom) -> list[int]:
    """Return other gears that fill the same stages, so that size alone decides nothing."""
    # A stage that has the driver or the target in it can be filled in only one way.
    start = 1 if shape.driver_meshes else 0
    stop = -1 if shape.target_meshes else None
    changes = [change for change in range(-8, 9) if abs(change) > 1]
    spares = []
    for stage in rng.shuffled(stages[start:stop]):
        # What one gear gains, its neighbours lose.
        others = ([n + change * (-1) ** i for i, n in enumerate(stage)] for change in changes)
        allowed = [other for other in others if all(n in _TEETH for n in other)]
        spares += rng.choice(allowed or [[]])  # A number is drawn either way, as seeds require.
    return spares
