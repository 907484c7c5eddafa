"""Finding every layout that solves a level."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from fractions import Fraction
from itertools import combinations, permutations, product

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
from gearlab.puzzles.gearbox.spans import Filling, contacts_of


def valid_layouts(level: LevelSpec) -> list[Layout]:
    """Return every layout that solves a level, in order."""
    if level.goal is None:  # There are at most 24 to try.
        layouts: list[Layout] = sorted(set(permutations(level.candidates)))
        return [layout for layout in layouts if judge(level, layout).kind == "valid"]
    return [layout for layout, ratio in running_layouts(level).items() if ratio == level.goal]


def running_layouts(level: LevelSpec) -> dict[Layout, Fraction]:
    """Return each layout of a level with a goal that runs, at any ratio, with that speed ratio."""
    found = _Growth(level).trains()
    return dict(sorted(found, key=lambda each: layout_order(each[0])))


class _Growth:
    """Grows trains outward from the driver, so a gear is tried only where something would turn it.

    A gear that collides or jams does so whatever is added later, so nothing is grown from it.
    """

    def __init__(self, level: LevelSpec) -> None:
        self._sockets, self._rack = SOCKETS[: len(level.sockets)], level.candidates
        fixed = gears_of(level, ())
        self._driver, self._target = (DRIVER, fixed[DRIVER]), (TARGET, fixed[TARGET])
        # What each filling multiplies its speed by, to give that of each that it would turn.
        self._turns: dict[Filling, dict[Filling, Fraction]] = defaultdict(dict)
        self._hits: dict[Filling, set[Filling]] = defaultdict(set)
        for (one, other), found in contacts_of(level).items():
            for a, b in ((one, other), (other, one)):
                if found == "mesh":
                    self._turns[a][b] = Fraction(-a[1], b[1])
                elif found == "overlap":
                    self._hits[a].add(b)
        for shaft in shafts_of(level):
            sizes = [[(n, fixed[n])] if n in fixed else self._fillings(n) for n in shaft]
            for a, b in (pair for two in combinations(sizes, 2) for pair in product(*two)):
                self._turns[a][b] = self._turns[b][a] = Fraction(1)

    def trains(self) -> Iterator[tuple[Layout, Fraction]]:
        """Yield each layout that runs, once, with its speed ratio."""
        # The target is in the way even before the drive reaches it.
        if self._driver not in self._hits[self._target]:
            yield from self._grow({}, {self._driver: Fraction(1)}, self._hits[self._target])

    def _fillings(self, socket: str) -> list[Filling]:
        return [(socket, teeth) for teeth in dict.fromkeys(self._rack)]

    def _grow(
        self,
        train: Mapping[Filling, Fraction],
        offers: Mapping[Filling, Fraction],
        barred: set[Filling],
    ) -> Iterator[tuple[Layout, Fraction]]:
        """`offers` are the gears that the train would turn, with their speeds.

        Each is taken in turn and then barred, so no train is grown twice.
        """
        placed = dict(train.keys())
        layout = tuple(placed.get(socket) for socket in self._sockets)
        if self._target in train and any(layout):
            yield layout, train[self._target]
        for gear, speed in offers.items():
            name, teeth = gear
            is_spent = name in self._sockets and layout.count(teeth) >= self._rack.count(teeth)
            if not (name in placed or gear in barred or is_spent):
                asked = {other: speed * by for other, by in self._turns[gear].items()}
                if all(asked[other] == train[other] for other in asked.keys() & train.keys()):
                    grown = {**train, gear: speed}
                    yield from self._grow(grown, {**asked, **offers}, barred | self._hits[gear])
            barred = barred | {gear}
