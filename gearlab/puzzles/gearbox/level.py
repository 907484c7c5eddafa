"""A Gearbox level: a driver, a target, sockets, and a rack of gears to put in them."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Self

from gearlab.common import storage, words
from gearlab.common.display import Displayable
from gearlab.common.numbers import Number
from gearlab.common.seeded_random import Seed
from gearlab.puzzles.gearbox import generator, goal_generator
from gearlab.puzzles.gearbox.judge import judge
from gearlab.puzzles.gearbox.level_spec import Layout, LevelSpec, read_layout
from gearlab.puzzles.gearbox.solver import valid_layouts
from gearlab.puzzles.gearbox.verdict import Verdict

FILE = storage.FileFormat(
    "level",
    version=2,
    required=("driver", "target", "sockets", "candidates"),
    optional=("module", "title", "goal", "story", "hints"),
)


@dataclass(frozen=True, init=False, repr=False)
class Level(LevelSpec, Displayable):
    """One board. A gear is (x, y, teeth), a socket is (x, y), and y points up.

    >>> level = Level(driver=(0, 0, 20), target=(160, 0, 30), sockets=[(70, 0)], candidates=[15])
    >>> level.check([15]).speed_ratio
    Fraction(2, 3)

    With a `goal`, the train must make that speed ratio, and gears and sockets may be left over. A
    gear or a socket may then end in its plane, and those at one place share a shaft.

    >>> sockets = [(0, 0, 1), (96, 0, 1)]
    >>> Level((0, 0, 12), (96, 0, 12), sockets, [12, 16, 32, 36], goal="-1/3").solutions()
    [(12, 36)]
    """

    _view = "gearlab.puzzles.gearbox.picture.stills:LevelStill"

    @staticmethod
    def generate(sockets: int = 4, seed: Seed = None, *, goal: Number | None = None) -> "Level":
        """Return a new level with one solution: of 3 or 4 sockets or, with a goal, of 2 to 6.

        `goal` is a speed ratio, or True for any. A seed, which is a whole number or text, always
        gives the same level.

        >>> len(Level.generate(sockets=3, seed="Ada").solutions())
        1
        >>> Level.generate(sockets=4, seed="Ada", goal="1/6").goal
        Fraction(1, 6)
        """
        if goal is None or goal is False:
            return Level(**vars(generator.generate(sockets, seed)))
        return Level(**vars(goal_generator.generate(sockets, seed, None if goal is True else goal)))

    def check(self, layout: Iterable[int | None]) -> Verdict:
        """Judge a layout: the tooth count in each socket, or None where it is empty."""
        return judge(self, read_layout(self, layout))

    def solutions(self) -> list[Layout]:
        """Return every valid layout."""
        return valid_layouts(self)

    def save(self, path: storage.FilePath) -> None:
        """Write the level as JSON. If that fails, any file already there is left whole."""
        storage.save(FILE, {key: getattr(self, key) for key in FILE.required + FILE.optional}, path)

    @classmethod
    def load(cls, path: storage.FilePath) -> Self:
        """Return the level that `save` wrote."""
        return storage.load(cls, FILE, path)

    def __repr__(self) -> str:
        sockets = words.counted(len(self.sockets), "socket")
        goal = f", and a goal of {words.fraction(self.goal)}" if self.goal else ""
        return f"<Level with {sockets}, for gears of {words.listed(self.candidates)} teeth{goal}>"
