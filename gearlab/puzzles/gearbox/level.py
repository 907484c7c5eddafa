"""A Gearbox level: a driver, a target, sockets, and a rack of gears to put in them."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Self

from gearlab.common import storage, words
from gearlab.common.display import Displayable
from gearlab.common.numbers import Number
from gearlab.common.seeded_random import Seed
from gearlab.puzzles.gearbox import generator, goal_generator
from gearlab.puzzles.gearbox.code import read_code, write_code
from gearlab.puzzles.gearbox.judge import judge
from gearlab.puzzles.gearbox.level_spec import Layout, LevelSpec, level_identity, read_layout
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
    """One Gearbox puzzle: a driver, a target, sockets, and a rack of gears to put in them.

    Two gears mesh when the distance between their centres is within 0.75 of the sum of their pitch
    radii, 0.75 included. Farther is a gap and nearer is an overlap, and neither drives anything. Without
    a goal, every socket must be filled and every gear must turn. With one, the train must make that
    speed ratio, and gears and sockets may be left over.

    In a level with a goal, the driver, the target and each socket may end with a layer, from 0 (the
    default) to 7. Only gears in one layer can touch. Gears at one place share a shaft, at the driver's
    and the target's too.

    A level displays as its empty board, and `gl.Gearbox([level])` plays it. Each argument can be read
    back as an attribute, with exact numbers. If any gear is off layer 0, all end with their layer.

    Args:
        driver: The gear that drives, as (x, y, teeth) or (x, y, teeth, layer). y points up, and a
            gear has 1 to 500 teeth.
        target: The gear that is to be turned, in the same form.
        sockets: The places for gears, from left to right, each as (x, y) or (x, y, layer). There
            are 1 to 4 or, with a goal, 1 to 6. They are named Q, W, E, T, Y and U.
        candidates: The tooth counts in the rack: one for each socket or, with a goal, 1 to 8.
        module: The size of the teeth, in the units of x and y. A gear's pitch radius is
            module · teeth / 2. The default is 4.
        title: A line above the board, of up to 200 characters.
        goal: The speed ratio to make: the target's turns for one turn of the driver, such as
            "-1/6". It is negative if they turn opposite ways. None, the default, asks for no ratio.
        story: A line that follows the title, of up to 200 characters.
        hints: Up to 5 lines of up to 200 characters, which the Hint button gives in turn.

    Examples:
        >>> import gearlab as gl
        >>> level = gl.Level((0, 0, 20), (160, 0, 30), sockets=[(70, 0)], candidates=[15])
        >>> level.check([15]).speed_ratio
        Fraction(2, 3)
        >>> winch = gl.Level(
        ...     driver=(0, 0, 12),
        ...     target=(96, 0, 12),
        ...     sockets=[(0, 0, 1), (96, 0, 1)],
        ...     candidates=[12, 16, 32, 36],
        ...     goal="-1/3",
        ... )
        >>> winch.solutions()
        [(12, 36)]
    """

    _view = "gearlab.puzzles.gearbox.picture.stills:LevelStill"
    _as_train = " For its solution, write level.check(level.solutions()[0]).train."

    @staticmethod
    def generate(sockets: int = 4, seed: Seed = None, *, goal: Number | None = None) -> Level:
        """Return a random level that has exactly one solution.

        Without a goal it is a chain, a branch, a loop or, with 4 sockets, a trap, in which a second
        layout jams. The seed picks which, and its `title` says. With a goal it is a row of stages, for
        gears of 10 to 40 teeth, some of which are spare, and at least one other layout runs.

        Args:
            sockets: The number of sockets: 3 or 4 or, with a goal, 2 to 6. The default is 4.
            seed: A whole number or text, which always gives the same level. None gives a new one.
            goal: The speed ratio to ask for, such as "1/12", or True to have one chosen. It must be
                negative with 2 sockets, and positive with 3. None, the default, asks for no ratio.

        Returns:
            A new level.

        Raises:
            GearlabError: If no level is found for the goal.

        Examples:
            >>> import gearlab as gl
            >>> gl.Level.generate(sockets=4, seed="week 2").solutions()
            [(30, 16, 20, 26)]
            >>> gl.Level.generate(sockets=4, seed="Ada", goal="1/6").goal
            Fraction(1, 6)
        """
        if goal is None or goal is False:
            spec = generator.generate(sockets, seed)
        else:
            spec = goal_generator.generate(sockets, seed, None if goal is True else goal)
        return Level(**vars(spec))

    def check(self, layout: Iterable[int | None]) -> Verdict:
        """Judge a layout of gears, with no run and no score.

        Args:
            layout: The tooth count in each socket from left to right, or None where it is empty.

        Returns:
            The `Verdict`, which displays as the board with any faults marked.

        Raises:
            GearlabError: If there is not one entry for each socket, or the rack lacks a gear.

        Examples:
            >>> import gearlab as gl
            >>> level = gl.LEVELS[0]
            >>> level.check([12, 28, 20]).kind, level.check([12, None, 20]).kind
            ('valid', 'incomplete')
        """
        return judge(self, read_layout(self, layout))

    def solutions(self) -> list[Layout]:
        """Return every layout that solves the level.

        With a goal, a layout in which a spare gear turns harmlessly counts as a further solution.

        Returns:
            A sorted list, which is empty if there is none. Each layout has the tooth count in each
            socket from left to right, or None where it is empty.

        Examples:
            >>> import gearlab as gl
            >>> gl.LEVELS[0].solutions()
            [(12, 28, 20)]
        """
        return valid_layouts(self)

    @property
    def code(self) -> str:
        """The whole level as letters and digits, for `Level.from_code` or a Gearbox's Puzzle code box.

        A title, a story and hints of your own are in it too, and make it longer.

        Examples:
            >>> import gearlab as gl
            >>> gl.Level((0, 0, 20), (160, 0, 30), sockets=[(70, 0)], candidates=[15]).code
            'G1-WJVY-KXQM-GS05-4T81-TMH'
        """
        return write_code(self, is_built_in=self == _built_in_like(self))

    @staticmethod
    def from_code(code: str) -> Level:
        """Return the level that a code stands for.

        Args:
            code: A level's `code`, or a link that ends in one. Case, spaces and dashes do not matter.

        Returns:
            A level that is equal to the one that gave the code.

        Raises:
            GearlabError: If the code is mistyped or cut short.

        Examples:
            >>> import gearlab as gl
            >>> gl.Level.from_code(gl.CAMPAIGN[18].code.lower()).title
            'The clock'
        """
        arguments, is_built_in = read_code(code)
        level = Level(**arguments)
        return (is_built_in and _built_in_like(level)) or level

    def save(self, path: storage.FilePath) -> None:
        """Write the level to a JSON file, which `Level.load` reads.

        The file does not list the solution.

        Args:
            path: The file to write. One that is already there is replaced or, if the writing fails,
                left whole.

        Examples:
            >>> import gearlab as gl
            >>> from pathlib import Path
            >>> from tempfile import TemporaryDirectory
            >>> with TemporaryDirectory() as folder:
            ...     gl.LEVELS[0].save(f"{folder}/reach.json")
            ...     [path.name for path in Path(folder).iterdir()]
            ['reach.json']
        """
        storage.save(FILE, {key: getattr(self, key) for key in FILE.required + FILE.optional}, path)

    @classmethod
    def load(cls, path: storage.FilePath) -> Self:
        """Read a level from a file that `save` wrote.

        Args:
            path: The file to read.

        Returns:
            The level.

        Raises:
            GearlabError: If the file cannot be read, or does not hold a level.

        Examples:
            >>> import gearlab as gl
            >>> from tempfile import TemporaryDirectory
            >>> with TemporaryDirectory() as folder:
            ...     gl.LEVELS[0].save(f"{folder}/reach.json")
            ...     gl.Level.load(f"{folder}/reach.json")
            <Level with 3 sockets, for gears of 12, 20 and 28 teeth>
        """
        return storage.load(cls, FILE, path)

    def __repr__(self) -> str:
        sockets = words.counted(len(self.sockets), "socket")
        goal = f", and a goal of {words.fraction(self.goal)}" if self.goal else ""
        return f"<Level with {sockets}, for gears of {words.listed(self.candidates)} teeth{goal}>"


def _built_in_like(level: Level) -> Level | None:
    """Return the level that comes with gearlab and is the same puzzle, if there is one."""
    from gearlab.puzzles.gearbox.built_in import BUILT_IN

    return BUILT_IN.get(level_identity(level))
