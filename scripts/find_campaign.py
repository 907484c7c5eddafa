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
from gearlab.common.graphs import groups
from gearlab.common.points import Point
from gearlab.common.seeded_random import SeededRandom
from gearlab.drawing.core.primitives import between
from gearlab.drawing.core.viewport import PHONE, Viewport
from gearlab.puzzles.gearbox.generator import MODULE, reaching
from gearlab.puzzles.gearbox.goal_generator import fair_solution
from gearlab.puzzles.gearbox.level_spec import DRIVER, SOCKETS, TARGET
from gearlab.puzzles.gearbox.picture.board_cache import board_of
from gearlab.puzzles.gearbox.spans import spans_of

FINDS_TO_COMPARE = 100
PATIENCE = 200_000
LAPTOP = Viewport(600, 296)
SPACING = 15  # The fewest modules between two places, so that a finger can tell them apart.
HANDLES = (14, 13, 12, 11, 10)  # To try, for a driver or a target that must mesh with nothing.


class Brief(NamedTuple):
    """D is the driver, T the target, and a to f the sockets.

    "Da40" is a span at which 40 teeth mesh. Places are set in the order that spans first name them,
    each against one or two earlier ones.
    """

    goal: str
    spans: str
    rack: tuple[int, ...]
    driver: int | None = None
    target: int | None = None
    shafts: str = ""
    front: str = ""  # Those in plane 1.


def one_stage(goal: str, spans: str, rack: tuple[int, ...]) -> Brief:
    """Return the brief for a stage in front of the driver and the target, from a to b."""
    return Brief(goal, spans, rack, shafts="Da bT", front="abcd")


def two_stages(goal: str, spans: str, rack: tuple[int, ...]) -> Brief:
    """Return the brief for a stage from a to b, and then one behind it from c to d."""
    return Brief(goal, spans, rack, shafts="Da bc dT", front="abT")


def three_stages(goal: str, spans: str, rack: tuple[int, ...]) -> Brief:
    """Return the brief for two such stages, and then one in front again from e to f."""
    return Brief(goal, spans, rack, shafts="Da bc de fT", front="abef")


BRIEFS = (
    Brief("-1", "Da44 aT44 Db36 bc40 cT44", (16, 24), 20, 20),
    Brief("1", "Dd44 de40 eT36 Da36 ab36 bc44 cT44", (16, 20, 24, 28), 20, 20),
    Brief("1/2", "Da44 aT58 Db44 bc48 cT46", (18, 22, 30), 14, 28),
    Brief("-3/2", "Da42 aT34 Db54 bT46 Dc42 cd48 dT46", (18, 24, 30), 24, 16),
    Brief("-3/4", "Db44 Da34 ab42 bT50 Dc44 cd42 dT40", (16, 21, 26), 18, 24),
    Brief("-1/2", "ab54 Dc38 cT38", (18, 24, 36), 14, 14, "Da bT", "ab"),
    one_stage("-3", "ab48", (12, 16, 20, 28, 32, 36)),
    one_stage("-2/3", "ab50", (16, 18, 20, 24, 30, 32)),
    Brief("2/3", "Da36 ac44 Db36 bc52", (12, 20, 24, 32), 16, None, "cT", "T"),
    one_stage("1/2", "ac36 cb52", (12, 16, 20, 24, 28, 32, 36)),
    one_stage("3/5", "ab48 ac36 cb44", (12, 16, 18, 20, 24, 30)),
    one_stage("-3/4", "ac40 cd38 db40", (12, 14, 16, 18, 22, 24, 26, 32)),
    Brief("1/4", "Da36 bc48", (12, 16, 20, 24, 28, 32, 36), 12, None, "ab cT", "bc"),
    Brief("1/6", "ab48 cT48", (12, 12, 16, 20, 28, 32, 36), None, 36, "Da bc", "ab"),
    two_stages("1/3", "ab42 cd50", (14, 18, 20, 24, 28, 30, 32)),
    two_stages("9/8", "ab50 cd42", (16, 18, 20, 24, 26, 30, 32)),
    two_stages("11/20", "ab49 cd52", (19, 20, 21, 22, 28, 30, 32, 33)),
    three_stages("-5/18", "ab48 cd42 ef48 be42", (12, 14, 18, 28, 30, 36)),
    two_stages("1/12", "ab40 cd50", (10, 10, 16, 20, 24, 30, 34, 40)),
    Brief("-6", "Da48 bc55 dT36 ad55", (16, 20, 22, 24, 25, 30, 33, 35), 32, 12, "ab cd", "bc"),
    two_stages("22/7", "ab54 cd42", (14, 20, 21, 22, 28, 32, 33)),
    two_stages("5/12", "ab44 cd48", (12, 16, 18, 20, 24, 30, 32, 36)),
    two_stages("-7/12", "ab45 cd50 ce38 ed44", (12, 15, 18, 20, 21, 24, 26, 30)),
    three_stages("-235/19", "ab66 cd63 ef48 be63", (16, 18, 19, 21, 27, 32, 45, 47)),
)


def spans_in(brief: Brief) -> dict[tuple[str, str], int]:
    """Return the total of each span."""
    return {(a, b): int(total) for a, b, total in re.findall(r"(\w)(\w)(\d+)", brief.spans)}


def is_a_row(brief: Brief) -> bool:
    """Return whether both planes have gears that mesh, which leaves no height to spare."""
    return brief.front not in ("", "T")


def placings(brief: Brief, rng: SeededRandom) -> Iterator[dict[str, Point]]:
    """Yield centres at which all the spans hold, with the target level with the driver."""
    spans, shafts = spans_in(brief), brief.shafts.split()
    names = dict.fromkeys(["D", *(name for pair in spans for name in pair), "T"])
    place = groups(names, shafts)
    reach = {frozenset((place[a], place[b])): MODULE * n / 2 for (a, b), n in spans.items()}
    places = list(dict.fromkeys(place.values()))
    for _ in range(PATIENCE):
        at: dict[str, Point] = {"D": (0, 0)}
        for new in places[1:]:
            circles = [
                (at[old], reach[key]) for old in at if (key := frozenset((old, new))) in reach
            ]
            if is_a_row(brief) and len(circles) == 1:
                (x, y), radius = circles[0]
                at[new] = x + radius, y
            elif centre := reaching(circles, rng):
                at[new] = centre
            else:
                break
        else:
            turn = cmath.rect(1, -cmath.phase(complex(*at[place["T"]])))
            turned = {name: complex(*at[place[name]]) * turn for name in names}
            yield {name: (round(z.real, 1) + 0, round(z.imag, 1) + 0) for name, z in turned.items()}


def level_at(brief: Brief, centres: dict[str, Point], ends: tuple[int, ...]) -> Level | None:
    """Return the level, if it is fair, roomy, and has no span but those of its brief."""
    spans = spans_in(brief)
    sockets = sorted(filter(str.islower, centres), key=lambda name: (centres[name][0], name))
    seat = {name: (*at, int(name in brief.front)) for name, at in centres.items()}
    # An idler keeps away from the shafts, which run from the back plane down to the front.
    if is_a_row(brief) and any(y > 0 if plane else y < 0 for _, y, plane in seat.values()):
        return None
    shafts = list(map(set, brief.shafts.split()))
    for (a, here), (b, there) in combinations(centres.items(), 2):
        if {a, b} not in shafts and math.dist(here, there) < SPACING * MODULE:
            return None
    driver, target = (
        (*seat[name][:2], n, seat[name][2]) for name, n in zip("DT", ends, strict=True)
    )
    level = Level(
        driver, target, map(seat.__getitem__, sockets), sorted(brief.rack), goal=brief.goal
    )
    letter = {DRIVER: "D", TARGET: "T", **dict(zip(SOCKETS, sockets, strict=False))}
    found = {frozenset((letter[a], letter[b])): total for a, b, total in spans_of(level)}
    is_as_briefed = found == {frozenset(pair): total for pair, total in spans.items()}
    return level if is_as_briefed and fair_solution(level) else None


def find(number: int) -> Level:
    """Return the roomiest of the first few levels that meet a brief."""
    brief = BRIEFS[number - 1]
    ends = list(product(*([teeth] if teeth else HANDLES for teeth in (brief.driver, brief.target))))
    finds = (
        level
        for centres in placings(brief, SeededRandom(number))
        for level in islice(filter(None, (level_at(brief, centres, two) for two in ends)), 1)
    )
    return max(islice(finds, 1 if is_a_row(brief) else FINDS_TO_COMPARE), key=roominess)


def roominess(level: Level) -> float:
    """Return the pixels between a level's nearest two labels, on a phone or a small laptop."""
    gaps = []
    for viewport in (PHONE, LAPTOP):
        at = board_of(level, viewport).centres
        totals = (between(at[a], at[b]) for a, b, _ in spans_of(level))
        gaps += [math.dist(*two) for two in combinations([*at.values(), *totals], 2)]
    return min(gaps)


def written(seat: tuple[Fraction | int, ...]) -> tuple[float, ...]:
    """Return a gear or a socket as it is typed."""
    return tuple(int(n) if n == int(n) else float(n) for n in seat)


def main() -> None:
    for number in map(int, sys.argv[1:] or range(1, len(BRIEFS) + 1)):
        level = find(number)
        print(f"# {number}")
        print(f'goal="{level.goal}",')
        print(f"driver={written(level.driver)},")
        print(f"target={written(level.target)},")
        print(f"sockets={list(map(written, level.sockets))},")
        print(f"candidates={list(level.candidates)},", flush=True)


if __name__ == "__main__":
    main()
