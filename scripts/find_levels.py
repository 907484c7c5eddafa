"""Search for the coordinates of the five levels, and print them for `levels.py`.

python scripts/find_levels.py           the levels that are in use
python scripts/find_levels.py FOLDER    also draw the first few finds for each, to choose by eye
"""

import sys
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from gearlab import Level
from gearlab.common.display import svg_of
from gearlab.common.seeded_random import SeededRandom
from gearlab.puzzles.gearbox.generator import MeshPlan, search

FINDS_TO_DRAW = 12


class Brief(NamedTuple):
    plan: MeshPlan
    driver: int
    target: int
    rack: tuple[int, ...]
    chosen: int  # Which of the finds looked best.


BRIEFS = {
    "reach": Brief(MeshPlan("Da ab bc cT"), 24, 16, (12, 20, 28), 4),
    "parity": Brief(MeshPlan("Da ab bc cd dT"), 16, 24, (12, 16, 22, 26), 3),
    "branch": Brief(MeshPlan("Da ab bT ac cd"), 20, 20, (12, 18, 24, 28), 3),
    "even-loop": Brief(MeshPlan("Da ab bT Dc cd dT"), 28, 14, (12, 18, 22, 26), 11),
    "odd-loop": Brief(MeshPlan("Da ab bc bd dT", "bc", "Dc ac cd"), 18, 30, (12, 16, 22, 28), 2),
}


def finds(name: str, how_many: int) -> list[Level]:
    """Return the first levels that the search finds for a brief."""
    plan, driver, target, rack, _ = BRIEFS[name]
    found = islice(search(plan, driver, target, rack, SeededRandom(name)), how_many)
    return [Level(**vars(blueprint)) for blueprint in found]


def main() -> None:
    for name, brief in BRIEFS.items():
        levels = finds(name, FINDS_TO_DRAW if sys.argv[1:] else brief.chosen + 1)
        for folder in sys.argv[1:]:
            for number, level in enumerate(levels):
                picture = svg_of(level.check(level.solutions()[0]))
                Path(folder, f"{name}-{number}.svg").write_text(picture, encoding="utf-8")
        level = levels[brief.chosen]
        x, y, teeth = level.target[:3]
        print(f"# {name}")
        print(f"driver=(0, 0, {level.driver[2]}),")
        print(f"target={(float(x), float(y), teeth)},")
        print(f"sockets={[(float(x), float(y)) for x, y, *_ in level.sockets]},")
        print(f"candidates={list(level.candidates)},")


if __name__ == "__main__":
    main()
