"""The Gearbox level that a Workbench's train makes, once its gears are taken off."""

from collections.abc import Mapping
from dataclasses import replace
from fractions import Fraction
from itertools import combinations

from gearlab.common import words
from gearlab.common.errors import GearlabError
from gearlab.common.points import ExactPoint
from gearlab.common.seeded_random import SeededRandom
from gearlab.puzzles.gearbox import level_spec
from gearlab.puzzles.gearbox.level import Level
from gearlab.puzzles.gearbox.solver import quick_running_layouts
from gearlab.puzzles.workbench.bench import Bench, BenchGear
from gearlab.puzzles.workbench.findings import BenchFindings

_SPARES = 2
_NEAR_SIZES = 6  # A spare is within this many teeth of a gear that is needed.
_FEWEST_SPARE_TEETH = 8
_SPARES_TO_TRY = 12
_MAX_SOLUTIONS_FOR_SPARES = 8  # With more it is no puzzle yet, and trying spares would take long.
_GRIDS = (1, 2, 10, 100)  # Steps to a unit. The coarser the grid, the shorter the level's code.
_MAX_DRIFT = 0.4  # How far rounding may move two gears together or apart.


def puzzle_from(findings: BenchFindings) -> Level:
    """Return the level whose goal is a train's ratio, or raise an error that says what to change.

    Its sockets are where the gears other than the driver and the target were. Its rack has those
    gears, and up to two spares that add no solution.
    """
    _check_train(findings)
    bench, motion = findings.bench, findings.motion
    layers = sorted({gear.layer for gear in bench.gears})
    centres = _rounded_centres(bench, bench.gear_named(motion.driver))
    places = {gear.name: (*centres[gear.name], layers.index(gear.layer)) for gear in bench.gears}
    teeth = {gear.name: gear.teeth for gear in bench.gears}

    def fixed(name: str) -> tuple[Fraction | int, ...]:
        x, y, layer = places.pop(name)
        return x, y, teeth.pop(name), layer

    driver, target = fixed(motion.driver), fixed(motion.target)
    level = Level(
        driver, target, sorted(places.values()), sorted(teeth.values()), goal=findings.ratio
    )
    for _ in range(min(_SPARES, level_spec.MAX_CANDIDATES - len(level.candidates))):
        level = _with_a_spare(level)
    return level


def _check_train(findings: BenchFindings) -> None:
    gears, motion = findings.bench.gears, findings.motion
    most = len(level_spec.SOCKETS)
    if not 0 < len(gears) - 2 <= most:
        change = "Add a gear" if len(gears) < 3 else "Delete some"
        raise GearlabError(
            f"A puzzle needs a driver, a target, and 1 to {most} gears to take off. This board has"
            f" {words.counted(len(gears), 'gear')} in all. {change}."
        )
    if not findings.ratio or motion.free:
        raise GearlabError(f"A puzzle needs a train in which every gear turns. {findings.message}")
    for a, b in combinations(gears, 2):
        if a.centre == b.centre and a.shaft != b.shaft:
            raise GearlabError(
                f"{a.name} and {b.name} run loose on one axis, but in a puzzle they would share a"
                " shaft. Move one of them."
            )
    if max(gear.teeth for gear in gears) > level_spec.MAX_TEETH:
        raise GearlabError(f"In a puzzle, a gear has at most {level_spec.MAX_TEETH} teeth.")


def _rounded_centres(bench: Bench, origin: BenchGear) -> Mapping[str, ExactPoint]:
    """Return each centre from an origin, on the coarsest grid on which the gears meet as before."""
    left, bottom = origin.centre
    exact = [g._replace(centre=(g.centre[0] - left, g.centre[1] - bottom)) for g in bench.gears]

    def on_grid(gear: BenchGear, steps: int) -> BenchGear:
        x, y = (Fraction(round(length * steps), steps) for length in gear.centre)
        return gear._replace(centre=(x, y))

    def is_unchanged(moved: Bench) -> bool:
        meshes = (map(moved.gear_named, pair) for pair in bench.pairs("mesh"))
        drifts = (abs(abs(a.at - b.at) - a.radius - b.radius) for a, b in meshes)
        is_same = moved.pairs("mesh") == bench.pairs("mesh") and not moved.pairs("overlap")
        return is_same and max(drifts, default=0) <= _MAX_DRIFT

    rounded = (replace(bench, gears=tuple(on_grid(g, steps) for g in exact)) for steps in _GRIDS)
    best = next((each.gears for each in rounded if is_unchanged(each)), exact)
    return {gear.name: gear.centre for gear in best}


def _with_a_spare(level: Level) -> Level:
    """Return a level with one more gear that adds no solution, and the most wrong trains that run."""
    rack = level.candidates
    near = {teeth + step for teeth in rack for step in range(-_NEAR_SIZES, _NEAR_SIZES + 1)}
    sizes = sorted(n for n in near - set(rack) if _FEWEST_SPARE_TEETH <= n <= level_spec.MAX_TEETH)
    if all(teeth % 2 == 0 for teeth in rack):  # An odd one would stand out.
        sizes = [teeth for teeth in sizes if teeth % 2 == 0]
    solutions, _ = _counts(level)
    if not 0 < solutions <= _MAX_SOLUTIONS_FOR_SPARES:
        return level
    running = {}
    for spare in SeededRandom(level.code).shuffled(sizes)[:_SPARES_TO_TRY]:
        larger = Level(
            level.driver, level.target, level.sockets, sorted([*rack, spare]), goal=level.goal
        )
        found, trains = _counts(larger)
        if not trains:
            break
        if found == solutions:
            running[larger] = trains
    return max(running, key=running.__getitem__, default=level)


def _counts(level: Level) -> tuple[int, int]:
    """Return how many layouts solve a level and how many run. Both are 0 if they take long to count."""
    ratios = (quick_running_layouts(level) or {}).values()
    return sum(ratio == level.goal for ratio in ratios), len(ratios)
