"""The search for every layout that solves a level."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from fractions import Fraction
from functools import lru_cache
from itertools import combinations, permutations, product

from gearlab.common.step_budget import StepBudget
from gearlab.puzzles.gearbox.judge import judge
from gearlab.puzzles.gearbox.level_spec import (
    DRIVER,
    SOCKETS,
    TARGET,
    Layout,
    LevelSpec,
    gears_of,
    layout_order,
    shafts_of,
)
from gearlab.puzzles.gearbox.spans import GearAtPlace, MeshSpan, contacts_of, spans_of

_QUICK_STEPS = 5_000  # Trains grown. No level of the campaign needs a quarter as many.


def valid_layouts(level: LevelSpec) -> list[Layout]:
    """Return every layout that solves a level, in order."""
    if level.goal is None:  # There are at most 24 to try.
        layouts: list[Layout] = sorted(set(permutations(level.candidates)))
        return [layout for layout in layouts if judge(level, layout).kind == "valid"]
    return [layout for layout, ratio in running_layouts(level).items() if ratio == level.goal]


@lru_cache(maxsize=64)
def spans_to_keep_apart(level: LevelSpec) -> frozenset[MeshSpan]:
    """Return the spans at whose ends every solution has two gears that do not mesh.

    A board waits for this, so a level with too many trains to search quickly has none.
    """
    running = (quick_running_layouts(level) if spans_of(level) else None) or {}
    solutions = [gears_of(level, each) for each, ratio in running.items() if ratio == level.goal]

    def is_apart(span: MeshSpan, gears: Mapping[str, int]) -> bool:
        a, b = ((name, gears.get(name, 0)) for name in (span.a, span.b))
        return contacts_of(level).get((a, b)) == "gap"

    return frozenset(
        span
        for span in spans_of(level)
        if solutions and all(is_apart(span, gears) for gears in solutions)
    )


def running_layouts(level: LevelSpec) -> dict[Layout, Fraction]:
    """Return each layout of a level with a goal that runs, at any ratio, with that speed ratio."""
    found = _RunningLayoutSearch(level).layouts()
    return dict(sorted(found, key=lambda each: layout_order(each[0])))


def quick_running_layouts(level: LevelSpec) -> dict[Layout, Fraction] | None:
    """Return the same in any order, or None if there are too many trains to try at once."""
    budget = StepBudget(_QUICK_STEPS)
    found = dict(_RunningLayoutSearch(level, budget).layouts())
    return None if budget.is_spent else found


class _RunningLayoutSearch:
    """A search that grows trains outward from the driver, trying a gear only where it would turn.

    A gear that collides or jams does so whatever is added later, so nothing is grown from it.
    """

    def __init__(self, level: LevelSpec, budget: StepBudget | None = None) -> None:
        self._budget = budget
        self._sockets = SOCKETS[: len(level.sockets)]
        self._rack = level.candidates
        self._fixed = gears_of(level, ())
        self._driver = (DRIVER, self._fixed[DRIVER])
        self._target = (TARGET, self._fixed[TARGET])
        # For each gear, the gears that it would turn, and the speed of each over its own.
        self._ratios: dict[GearAtPlace, dict[GearAtPlace, Fraction]] = defaultdict(dict)
        self._collisions: dict[GearAtPlace, set[GearAtPlace]] = defaultdict(set)
        for (a, b), kind in contacts_of(level).items():
            if kind == "mesh":
                teeth_a, teeth_b = a[1], b[1]
                self._ratios[a][b] = Fraction(-teeth_a, teeth_b)
                self._ratios[b][a] = Fraction(-teeth_b, teeth_a)
            elif kind == "overlap":
                self._collisions[a].add(b)
                self._collisions[b].add(a)
        for shaft in shafts_of(level):
            for one, other in combinations(shaft, 2):
                for a, b in product(self._gears_at(one), self._gears_at(other)):
                    self._ratios[a][b] = self._ratios[b][a] = Fraction(1)

    def layouts(self) -> Iterator[tuple[Layout, Fraction]]:
        """Yield each layout that runs, once, with its speed ratio."""
        # The target is in the way even before the drive reaches it.
        excluded = self._collisions[self._target]
        if self._driver not in excluded:
            yield from self._grow({}, {self._driver: Fraction(1)}, excluded)

    def _gears_at(self, place: str) -> list[GearAtPlace]:
        """Return each different gear that could be at a place."""
        if place in self._fixed:
            return [(place, self._fixed[place])]
        return [(place, teeth) for teeth in Counter(self._rack)]

    def _grow(
        self,
        train: Mapping[GearAtPlace, Fraction],
        frontier: Mapping[GearAtPlace, Fraction],
        excluded: set[GearAtPlace],
    ) -> Iterator[tuple[Layout, Fraction]]:
        """Yield the layouts that extend a train, which maps each of its gears to its speed.

        `frontier` has the gears that the train would turn, with their speeds. Each is added in turn
        and then excluded, so no train is grown twice.
        """
        if self._budget:
            self._budget.spend(1)
            if self._budget.is_spent:
                return
        teeth_at = dict(train.keys())  # Each key is a (place, teeth) pair.
        layout = tuple(teeth_at.get(socket) for socket in self._sockets)
        if self._target in train and any(layout):
            yield layout, train[self._target]
        for gear, speed in frontier.items():
            place, teeth = gear
            is_used_up = place in self._sockets and layout.count(teeth) >= self._rack.count(teeth)
            if not (place in teeth_at or gear in excluded or is_used_up):
                driven = {other: speed * ratio for other, ratio in self._ratios[gear].items()}
                jams = any(driven[other] != train[other] for other in driven.keys() & train.keys())
                if not jams:
                    yield from self._grow(
                        {**train, gear: speed},
                        {**driven, **frontier},
                        excluded | self._collisions[gear],
                    )
            excluded = excluded | {gear}
