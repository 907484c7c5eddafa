"""Search for the coordinates of the five levels, and print them for `levels.py`.

python scripts/find_levels.py           the levels that are in use
python scripts/find_levels.py FOLDER    also draw the first few results for each, to choose by eye
"""

import sys
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from gearlab import Level
from gearlab.common.display import svg_of
from gearlab.common.seeded_random import SeededRandom
from gearlab.puzzles.gearbox.generator import MeshPlan, search_levels

LEVELS_TO_DRAW = 12


class LevelRecipe(NamedTuple):
    """The meshes and the gears of one level, for which coordinates are wanted."""

    plan: MeshPlan
    driver: int
    target: int
    rack: tuple[int, ...]
    chosen: int  # The index of the search result that looked best.


RECIPES = {
    "reach": LevelRecipe(MeshPlan("Da ab bc cT"), 24, 16, (12, 20, 28), 4),
    "parity": LevelRecipe(MeshPlan("Da ab bc cd dT"), 16, 24, (12, 16, 22, 26), 3),
    "branch": LevelRecipe(MeshPlan("Da ab bT ac cd"), 20, 20, (12, 18, 24, 28), 3),
    "even-loop": LevelRecipe(MeshPlan("Da ab bT Dc cd dT"), 28, 14, (12, 18, 22, 26), 11),
    "odd-loop": LevelRecipe(
        MeshPlan("Da ab bc bd dT", "bc", "Dc ac cd"), 18, 30, (12, 16, 22, 28), 2
    ),
}


def find_levels(name: str, how_many: int) -> list[Level]:
    """Return the first levels that the search finds for a recipe."""
    plan, driver, target, rack, _ = RECIPES[name]
    found = islice(search_levels(plan, driver, target, rack, SeededRandom(name)), how_many)
    return [Level(**vars(spec)) for spec in found]


def main() -> None:
    """Print each level's coordinates, and draw the candidates if a folder is named."""
    for name, recipe in RECIPES.items():
        levels = find_levels(name, LEVELS_TO_DRAW if sys.argv[1:] else recipe.chosen + 1)
        for folder in sys.argv[1:]:
            for number, level in enumerate(levels):
                picture = svg_of(level.check(level.solutions()[0]))
                Path(folder, f"{name}-{number}.svg").write_text(picture, encoding="utf-8")
        level = levels[recipe.chosen]
        x, y, teeth = level.target[:3]
        print(f"# {name}")
        print(f"driver=(0, 0, {level.driver[2]}),")
        print(f"target={(float(x), float(y), teeth)},")
        print(f"sockets={[(float(x), float(y)) for x, y, *_ in level.sockets]},")
        print(f"candidates={list(level.candidates)},")


if __name__ == "__main__":
    main()
