"""Making a level with a goal: a row of stages, and a rack with other ways to fill them."""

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
from gearlab.puzzles.gearbox.generator import CLEARANCE, MODULE
from gearlab.puzzles.gearbox.level_spec import (
    MAX_CANDIDATES,
    Layout,
    LevelSpec,
    centres_of,
    gears_of,
    pairs_in_a_plane,
    read_goal,
)
from gearlab.puzzles.gearbox.solver import running_layouts

StageTeeth = tuple[int, ...]  # The teeth of gears that mesh in a row, in one plane.


class _StageRow(NamedTuple):
    """Stages in a row, each sharing a shaft with the next.

    The driver and the target either mesh, or only turn with the shaft that they are on.
    """

    gears: tuple[int, ...]  # How many each stage has.
    driver_meshes: bool = False
    target_meshes: bool = False

    @property
    def sign(self) -> int:
        return -1 if sum(count - 1 for count in self.gears) % 2 else 1


# By number of sockets. A seed's level depends on all that follows.
_SHAPES = {
    2: [_StageRow((2,))],
    3: [_StageRow((3,)), _StageRow((2, 2), True)],
    4: [_StageRow((2, 2)), _StageRow((2, 3), True)],
    5: [_StageRow((2, 3)), _StageRow((3, 2)), _StageRow((2, 3, 2), True, True)],
    6: [_StageRow((2, 2, 2)), _StageRow((3, 3))],
}
_TEETH = range(10, 41)
_TOTALS = range(40, 61)  # Of the teeth in a mesh. With fewer, sockets are too close on a phone.
_HANDLE = 12  # The teeth of a driver or a target that meshes with nothing.
_TERMS = range(1, 10)  # Of a goal of our own choosing.
_PATIENCE = 400  # Attempts, not seconds, so that a slow machine finds the same level.
_HINTS = (
    "The teeth of two gears that mesh add up to the number between them. Which pairs do?",
    "Each mesh reverses the direction, and multiplies the speed by driving teeth ÷ driven teeth.",
    "Gears on one shaft turn together. Multiply the meshes' fractions, and compare with the goal.",
)


def generate(sockets: int, seed: Seed, goal: Number | None) -> LevelSpec:
    """Return the level for `Level.generate`. With no `goal`, it chooses one."""
    size = checks.whole(sockets, "With a goal, the number of sockets", min(_SHAPES), max(_SHAPES))
    rng, wanted = SeededRandom(seed), None if goal is None else read_goal(goal)
    shapes = [shape for shape in _SHAPES[size] if not wanted or shape.sign == sign(wanted)]
    if wanted and not shapes:
        raise GearlabError(
            f"With {size} sockets the target goes {words.direction(-wanted)}, so the goal cannot be"
            f" {words.fraction(wanted)}. Change its sign, or ask for 4 sockets."
        )
    if wanted is None:
        while not (level := _attempt(rng.choice(shapes), _simple_ratio(rng), rng)):
            pass
        return level
    for _ in range(_PATIENCE):
        if level := _attempt(rng.choice(shapes), abs(wanted), rng):
            return level
    raise GearlabError(
        f"No level of {size} sockets was found for a goal of {words.fraction(wanted)}, with gears"
        f" of {_TEETH[0]} to {_TEETH[-1]} teeth. Try another number of sockets, or a goal that is"
        " nearer to 1 or has smaller factors."
    )


def clears(level: LevelSpec, layout: Layout) -> bool:
    """Return whether all the gears of a layout that do not mesh are plainly apart."""
    gears, centres = gears_of(level, layout), centres_of(level)
    circles = {name: pitch_circle(centres[name], n, level.module) for name, n in gears.items()}
    gaps = (clearance(circles[a], circles[b]) for a, b in pairs_in_a_plane(level, gears))
    return all(abs(gap) < 0.1 or gap >= CLEARANCE for gap in gaps)


def fair_solution(level: LevelSpec) -> Layout | None:
    """Return a level's solution, if it has just one, that is clean, and a clean wrong ratio too."""
    running = running_layouts(level)
    solutions = [layout for layout, ratio in running.items() if ratio == level.goal]
    tempting = (layout for layout in running if layout not in solutions and clears(level, layout))
    is_fair = len(solutions) == 1 and clears(level, solutions[0]) and any(tempting)
    return solutions[0] if is_fair else None


@cache
def _pairs() -> dict[Fraction, list[StageTeeth]]:
    """Return the first and last gears that a stage may have, by the size of its ratio."""
    pairs: dict[Fraction, list[StageTeeth]] = defaultdict(list)
    for first, last in product(_TEETH, repeat=2):
        if first != last:
            pairs[Fraction(first, last)].append((first, last))
    return dict(pairs)


def _simple_ratio(rng: SeededRandom) -> Fraction:
    top, bottom, *_ = rng.shuffled(_TERMS)
    return Fraction(top, bottom)


@lru_cache(maxsize=256)
def _first_of_two(ratio: Fraction) -> list[Fraction]:
    return [first for first in _pairs() if ratio / first in _pairs()]


def _split(ratio: Fraction, stages: int, rng: SeededRandom) -> list[Fraction]:
    """Return a ratio for each stage, which together make `ratio`. If none is found, return []."""
    if stages == 1:
        return [ratio] if ratio in _pairs() else []
    if stages == 2:
        firsts = _first_of_two(ratio)
    else:  # A stage with no prime of its own leaves an easier ratio to the others.
        terms = 2 * 3 * 5 * ratio.numerator * ratio.denominator
        firsts = [r for r in _pairs() if pow(terms, 5, r.numerator * r.denominator) == 0]
    rest = _split(ratio / (first := rng.choice(firsts)), stages - 1, rng) if firsts else []
    return [first, *rest] if rest else []


def _fills(stage: StageTeeth) -> bool:
    return all(a + b in _TOTALS for a, b in pairwise(stage))


def _attempt(shape: _StageRow, ratio: Fraction, rng: SeededRandom) -> LevelSpec | None:
    """Choose gears for a ratio of this size, and return their level if it is fair."""
    stages = []
    for part, count in zip(_split(ratio, len(shape.gears), rng), shape.gears, strict=False):
        idlers = [[teeth] for teeth in _TEETH] if count == 3 else [[]]
        rows = ((first, *idler, last) for first, last in _pairs()[part] for idler in idlers)
        if not (fitting := list(filter(_fills, rows))):
            return None
        stages.append(rng.choice(fitting))
    if not stages:
        return None
    seats, x = [], 0
    for index, stage in enumerate(stages):
        seats.append((x, stage[0], (index + (not shape.driver_meshes)) % 2))
        for before, teeth in pairwise(stage):
            x += MODULE * (before + teeth) // 2
            seats.append((x, teeth, seats[-1][2]))
    if not shape.driver_meshes:
        seats.insert(0, (0, _HANDLE, 0))
    if not shape.target_meshes:
        seats.append((x, _HANDLE, 1 - seats[-1][2]))
    driver, *sockets, target = ((x, 0, teeth, plane) for x, teeth, plane in seats)
    solution = tuple(teeth for _, _, teeth, _ in sockets)
    level = LevelSpec(
        driver,
        target,
        [(x, y, plane) for x, y, _, plane in sockets],
        sorted([*solution, *_spares(shape, stages, rng)][:MAX_CANDIDATES]),
        MODULE,
        title="Make the goal. Some gears are spare.",
        goal=shape.sign * ratio,
        hints=_HINTS,
    )
    return level if fair_solution(level) == solution else None


def _spares(shape: _StageRow, stages: Sequence[StageTeeth], rng: SeededRandom) -> list[int]:
    """Return other gears that fill the same stages, so that size alone decides nothing."""
    spares = []
    for stage in rng.shuffled(stages[shape.driver_meshes : len(stages) - shape.target_meshes]):
        # What one gear gains, its neighbours lose.
        changes = (step for step in range(-8, 9) if abs(step) > 1)
        others = ([n + step * (-1) ** i for i, n in enumerate(stage)] for step in changes)
        spares += rng.choice([row for row in others if all(n in _TEETH for n in row)] or [[]])
    return spares
