"""Search for the coordinates of the campaign's levels, and print them for `campaign/`.

python -m scripts.find_campaign          all 24
python -m scripts.find_campaign 3 14     only those
"""

import cmath
import math
import re
import sys
from collections.abc import Iterator
from fractions import Fraction
from itertools import combinations, islice, product
from typing import NamedTuple

from gearlab import Level
from gearlab.common.graphs import component_roots
from gearlab.common.points import Point
from gearlab.common.seeded_random import SeededRandom
from gearlab.drawing.core.primitives import point_between
from gearlab.drawing.core.viewport import PHONE, Viewport
from gearlab.puzzles.gearbox.generator import MODULE, random_point_on
from gearlab.puzzles.gearbox.goal_generator import fair_solution
from gearlab.puzzles.gearbox.level_spec import DRIVER, SOCKETS, TARGET
from gearlab.puzzles.gearbox.picture.board_cache import board_picture_of
from gearlab.puzzles.gearbox.spans import spans_of

LEVELS_TO_COMPARE = 100
MAX_ATTEMPTS = 200_000
LAPTOP = Viewport(600, 360)
SPACING = 15  # The fewest modules between two places, so that a finger can tell them apart.
UNMESHED_TEETH = (
    14,
    13,
    12,
    11,
    10,
)  # To try, for a driver or a target that must mesh with nothing.


class CampaignRecipe(NamedTuple):
    """The goal, the spans and the gears of one level, for which coordinates are wanted.

    D is the driver, T the target, and a to f are the sockets.

    "Da40" is a span at which 40 teeth mesh. Places are set in the order that spans first name them,
    each against one or two earlier ones.
    """

    goal: str
    spans: str
    rack: tuple[int, ...]
    driver: int | None = None
    target: int | None = None
    shafts: str = ""
    front: str = ""  # Those in layer 1.


def one_stage(goal: str, spans: str, rack: tuple[int, ...]) -> CampaignRecipe:
    """Return the recipe for a stage in front of the driver and the target, from a to b."""
    return CampaignRecipe(goal, spans, rack, shafts="Da bT", front="abcd")


def two_stages(goal: str, spans: str, rack: tuple[int, ...]) -> CampaignRecipe:
    """Return the recipe for a stage from a to b, and then one behind it from c to d."""
    return CampaignRecipe(goal, spans, rack, shafts="Da bc dT", front="abT")


def three_stages(goal: str, spans: str, rack: tuple[int, ...]) -> CampaignRecipe:
    """Return the recipe for two such stages, and then one in front again from e to f."""
    return CampaignRecipe(goal, spans, rack, shafts="Da bc de fT", front="abef")


RECIPES = (
    CampaignRecipe("-1", "Da44 aT44 Db36 bc40 cT44", (16, 24), 20, 20),
    CampaignRecipe("1", "Dd44 de40 eT36 Da36 ab36 bc44 cT44", (16, 20, 24, 28), 20, 20),
    CampaignRecipe("1/2", "Da44 aT58 Db44 bc48 cT46", (18, 22, 30), 14, 28),
    CampaignRecipe("3/2", "Da42 ae38 ed40 dT38 ab54 bT42 Dc48 cd56", (14, 24, 26, 30), 18, 12),
    CampaignRecipe("-3/4", "Db44 Da34 ab42 bT50 Dc44 cd42 dT40", (16, 21, 26), 18, 24),
    CampaignRecipe("-1/2", "ab54 Dc38 cT38", (18, 24, 36), 14, 14, "Da bT", "ab"),
    one_stage("-3", "ab48", (12, 16, 20, 28, 32, 36)),
    one_stage("-2/3", "ab50", (16, 18, 20, 24, 30, 32)),
    CampaignRecipe("2/3", "Da36 ac44 Db36 bc52", (12, 20, 24, 32), 16, None, "cT", "T"),
    one_stage("1/2", "ac36 cb52", (12, 16, 20, 24, 28, 32, 36)),
    one_stage("3/5", "ab48 ac36 cb44", (12, 16, 18, 20, 24, 30)),
    one_stage("-3/4", "ac40 cd38 db40", (12, 14, 16, 18, 22, 24, 26, 32)),
    CampaignRecipe("1/4", "Da36 bc48", (12, 16, 20, 24, 28, 32, 36), 12, None, "ab cT", "bc"),
    CampaignRecipe("1/6", "ab48 cT48", (12, 12, 16, 20, 28, 32, 36), None, 36, "Da bc", "ab"),
    two_stages("1/3", "ab42 cd50", (14, 18, 20, 24, 28, 30, 32)),
    two_stages("9/8", "ab50 cd42", (16, 18, 20, 24, 26, 30, 32)),
    two_stages("11/20", "ab49 cd52", (19, 20, 21, 22, 28, 30, 32, 33)),
    three_stages("-5/18", "ab48 cd42 ef48 be42", (12, 14, 18, 28, 30, 36)),
    two_stages("1/12", "ab40 cd50", (10, 10, 16, 20, 24, 30, 34, 40)),
    CampaignRecipe(
        "-6", "Da48 bc55 dT36 ad55", (16, 20, 22, 24, 25, 30, 33, 35), 32, 12, "ab cd", "bc"
    ),
    three_stages("-9", "ab52 cd48 ef45 be48", (13, 16, 18, 27, 32, 36, 39)),
    two_stages("5/12", "ab44 cd48", (12, 16, 18, 20, 24, 30, 32, 36)),
    two_stages("-7/12", "ab45 cd50 ce38 ed44", (12, 15, 18, 20, 21, 24, 26, 30)),
    three_stages("-235/19", "ab66 cd63 ef48 be63", (16, 18, 19, 21, 27, 32, 45, 47)),
)


def spans_in(recipe: CampaignRecipe) -> dict[tuple[str, str], int]:
    """Return the total of each span."""
    return {(a, b): int(total) for a, b, total in re.findall(r"(\w)(\w)(\d+)", recipe.spans)}


def is_a_row(recipe: CampaignRecipe) -> bool:
    """Return whether both layers have gears that mesh, which leaves no height to spare."""
    return recipe.front not in ("", "T")


def random_centres(recipe: CampaignRecipe, rng: SeededRandom) -> Iterator[dict[str, Point]]:
    """Yield centres at which all the spans hold, with the target level with the driver."""
    spans = spans_in(recipe)
    names = dict.fromkeys(["D", *(name for pair in spans for name in pair), "T"])
    axis_of = component_roots(names, recipe.shafts.split())
    distances = {frozenset((axis_of[a], axis_of[b])): MODULE * n / 2 for (a, b), n in spans.items()}
    axes = list(dict.fromkeys(axis_of.values()))
    for _ in range(MAX_ATTEMPTS):
        at: dict[str, Point] = {"D": (0, 0)}
        for new in axes[1:]:
            pairs = {old: frozenset((old, new)) for old in at}
            circles = [
                (at[old], distances[pair]) for old, pair in pairs.items() if pair in distances
            ]
            if is_a_row(recipe) and len(circles) == 1:
                (x, y), radius = circles[0]
                at[new] = x + radius, y
            elif centre := random_point_on(circles, rng):
                at[new] = centre
            else:
                break
        else:
            rotation = cmath.rect(1, -cmath.phase(complex(*at[axis_of["T"]])))
            rotated = {name: complex(*at[axis_of[name]]) * rotation for name in names}
            # Adding 0 turns −0.0 into 0.0.
            yield {
                name: (round(z.real, 1) + 0, round(z.imag, 1) + 0) for name, z in rotated.items()
            }


def level_at(
    recipe: CampaignRecipe, centres: dict[str, Point], ends: tuple[int, ...]
) -> Level | None:
    """Return the level, if it is fair, well spaced, and has just the spans of its recipe."""
    spans = spans_in(recipe)
    sockets = sorted(filter(str.islower, centres), key=lambda name: (centres[name][0], name))
    place = {name: (*at, 1 if name in recipe.front else 0) for name, at in centres.items()}
    # An idler keeps away from the shafts, which run from the back layer down to the front.
    if is_a_row(recipe) and any(y > 0 if layer else y < 0 for _, y, layer in place.values()):
        return None
    shafts = list(map(set, recipe.shafts.split()))
    for (a, here), (b, there) in combinations(centres.items(), 2):
        if {a, b} not in shafts and math.dist(here, there) < SPACING * MODULE:
            return None

    def fixed_gear(name: str, teeth: int) -> tuple[float, ...]:
        x, y, layer = place[name]
        return x, y, teeth, layer

    level = Level(
        fixed_gear("D", ends[0]),
        fixed_gear("T", ends[1]),
        [place[name] for name in sockets],
        sorted(recipe.rack),
        goal=recipe.goal,
    )
    letter = {DRIVER: "D", TARGET: "T", **dict(zip(SOCKETS, sockets, strict=False))}
    found = {frozenset((letter[a], letter[b])): total for a, b, total in spans_of(level)}
    has_just_those_spans = found == {frozenset(pair): total for pair, total in spans.items()}
    return level if has_just_those_spans and fair_solution(level) else None


def levels_for(recipe: CampaignRecipe, rng: SeededRandom) -> Iterator[Level]:
    """Yield a level for each set of centres at which some driver and target make one."""
    drivers = [recipe.driver] if recipe.driver else UNMESHED_TEETH
    targets = [recipe.target] if recipe.target else UNMESHED_TEETH
    for centres in random_centres(recipe, rng):
        for ends in product(drivers, targets):
            if level := level_at(recipe, centres, ends):
                yield level
                break


def first_levels(number: int) -> Iterator[Level]:
    """Return the first few levels that meet a recipe."""
    recipe = RECIPES[number - 1]
    count = 1 if is_a_row(recipe) else LEVELS_TO_COMPARE
    return islice(levels_for(recipe, SeededRandom(number)), count)


def label_spacing(level: Level) -> float:
    """Return the pixels between a level's nearest two labels, on a phone or a small laptop."""
    gaps = []
    for viewport in (PHONE, LAPTOP):
        at = board_picture_of(level, viewport).centres
        totals = (point_between(at[a], at[b]) for a, b, _ in spans_of(level))
        gaps += [math.dist(*two) for two in combinations([*at.values(), *totals], 2)]
    return min(gaps)


def as_typed(place: tuple[Fraction | int, ...]) -> tuple[float, ...]:
    """Return a gear or a socket as it is typed."""
    return tuple(int(n) if n == int(n) else float(n) for n in place)


def main() -> None:
    """Print the coordinates of the levels that are named, or of all."""
    for number in map(int, sys.argv[1:] or range(1, len(RECIPES) + 1)):
        level = max(first_levels(number), key=label_spacing)
        print(f"# {number}")
        print(f'goal="{level.goal}",')
        print(f"driver={as_typed(level.driver)},")
        print(f"target={as_typed(level.target)},")
        print(f"sockets={list(map(as_typed, level.sockets))},")
        print(f"candidates={list(level.candidates)},", flush=True)


if __name__ == "__main__":
    main()
