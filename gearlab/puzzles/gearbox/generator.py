"""Searching for coordinates that make a clean level out of a plan."""

import math
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import combinations, pairwise, permutations

from gearlab.common import checks
from gearlab.common.points import Point
from gearlab.common.seeded_random import Seed, SeededRandom
from gearlab.geometry.phase import Phasing
from gearlab.parts.mesh import Mesh
from gearlab.puzzles.gearbox.level_spec import LevelSpec
from gearlab.puzzles.gearbox.solver import valid_layouts

MODULE = 4
WIDTH, HEIGHT = 400, 260  # The most room that a board may take, whatever is in its sockets.
SOCKET_SPACING = 0.205  # Of the board's width, so that sockets are a fingertip apart on a phone.
COLUMN_SPACING = 18  # So that "left to right" is never in doubt.
CLEARANCE = 15  # Between pitch circles that do not mesh. The teeth take 8 of it.
NEAREST_MISS = 3  # In any layout, a pair that does not mesh misses by enough to see.
MISFIT = 0.01  # Of a tooth, where a loop closes.


@dataclass(frozen=True)
class MeshPlan:
    """Which gears mesh in a level's solution. D is the driver, T the target, a to d the sockets.

    Gears are placed in the order that `meshes` first names them, each against one or two earlier
    ones. A decoy is a second layout, with the gears in two sockets swapped, that has meshes too.
    """

    meshes: str
    swap: str = ""
    decoy_meshes: str = ""

    @property
    def gears(self) -> list[str]:
        """The gears, in the order that they are placed."""
        return list(dict.fromkeys(self.meshes.replace(" ", "")))


_CHAIN = "A chain. Read the sizes from the gaps. Which way will the target turn?"
_BRANCH = "A branch. Reaching the target is not enough: every gear must turn."
_LOOP = "A loop. The drive goes both ways round. Can the two ways agree?"
_TRAP = "A trap. Two layouts connect everything, but only one of them can turn."

# By number of sockets, with the chain first. A seed's level depends on all that follows.
_IDEAS = {
    3: (
        (_CHAIN, MeshPlan("Da ab bc cT")),
        (_BRANCH, MeshPlan("Da ab bT ac")),
        (_BRANCH, MeshPlan("Da ab bT bc")),
        (_BRANCH, MeshPlan("Da ab bT Dc")),
        (_LOOP, MeshPlan("Da ab Dc cb bT")),
        (_LOOP, MeshPlan("Da ab ac bT cT")),
    ),
    4: (
        (_CHAIN, MeshPlan("Da ab bc cd dT")),
        (_BRANCH, MeshPlan("Da ab bT ac cd")),
        (_BRANCH, MeshPlan("Da ab bc cT ad")),
        (_BRANCH, MeshPlan("Da ab bc cT bd")),
        (_LOOP, MeshPlan("Da ab Dc cb bd dT")),
        (_LOOP, MeshPlan("Da ab bc bd cT dT")),
        (_LOOP, MeshPlan("Da ab ac bd cd dT")),
        (_TRAP, MeshPlan("Da cb ab bd dT", "bc", "Dc ac cd")),
    ),
}
_END_TEETH = range(16, 31, 2)  # Beside a smaller target there may be no room for its label.
_RACKS = {  # Gears differ by four teeth or more, so that the eye can tell them apart.
    sockets: [
        rack
        for rack in combinations(range(12, 31, 2), sockets)
        if all(larger - smaller >= 4 for smaller, larger in pairwise(rack))
    ]
    for sockets in _IDEAS
}
_PATIENCE = 6_000  # Attempts, not seconds, so that a slow machine finds the same level.


def generate(sockets: int, seed: Seed) -> LevelSpec:
    """Return the level for `Level.generate`."""
    size = checks.whole(sockets, "The number of sockets", min(_IDEAS), max(_IDEAS))
    rng = SeededRandom(seed)
    title, plan = rng.choice(_IDEAS[size])
    attempts = 0
    while True:
        ends = rng.choice(_END_TEETH), rng.choice(_END_TEETH)
        if level := _attempt(plan, *ends, rng.choice(_RACKS[size]), rng):
            return replace(level, title=title)
        attempts += 1
        if attempts == _PATIENCE:  # Few loops let their teeth interleave. A chain is soon found.
            title, plan = _IDEAS[size][0]


def search(
    plan: MeshPlan, driver: int, target: int, rack: Sequence[int], rng: SeededRandom
) -> Iterator[LevelSpec]:
    """Yield levels with one solution, that of the plan, and nothing in them to mislead the eye."""
    while True:
        if level := _attempt(plan, driver, target, rack, rng):
            yield level


def _attempt(
    plan: MeshPlan, driver: int, target: int, rack: Sequence[int], rng: SeededRandom
) -> LevelSpec | None:
    """Place the gears once, and return the level if it is good enough."""
    sockets = [gear for gear in plan.gears if gear.islower()]
    teeth = {"D": driver, "T": target, **dict(zip(sockets, rng.shuffled(rack), strict=True))}
    centres = _place(plan, teeth, rng)
    if not centres:
        return None
    in_order = sorted(sockets, key=centres.__getitem__)
    solution = [teeth[socket] for socket in in_order]
    if (
        solution in (sorted(rack), sorted(rack, reverse=True))
        or not _fits(centres, teeth, in_order)
        or not _is_clean(plan, centres, teeth, in_order)
    ):
        return None
    places = [centres[socket] for socket in in_order]
    level = LevelSpec((0, 0, driver), (*centres["T"], target), places, sorted(rack), MODULE)
    return level if valid_layouts(level) == [tuple(solution)] else None


def _swapped(plan: MeshPlan, teeth: Mapping[str, int]) -> dict[str, int]:
    return {**teeth, **{a: teeth[b] for a, b in zip(plan.swap, plan.swap[::-1], strict=True)}}


def _reach(teeth: Mapping[str, int], a: str, b: str) -> float:
    return MODULE * (teeth[a] + teeth[b]) / 2


def _clearance(centres: Mapping[str, Point], teeth: Mapping[str, int], a: str, b: str) -> float:
    return math.dist(centres[a], centres[b]) - _reach(teeth, a, b)


def reaching(circles: Sequence[tuple[Point, float]], rng: SeededRandom) -> Point | None:
    """Return a point, to a tenth of a unit, on the right half of one circle or on the first two."""
    (x, y), radius = circles[0]
    if len(circles) == 1:
        angle = (rng.uniform() - 0.5) * math.radians(170)
    else:
        (far_x, far_y), far_radius = circles[1]
        apart = math.hypot(far_x - x, far_y - y)
        if not abs(radius - far_radius) < apart < radius + far_radius:
            return None
        opening = math.acos((radius**2 + apart**2 - far_radius**2) / (2 * radius * apart))
        angle = math.atan2(far_y - y, far_x - x) + rng.choice((-opening, opening))
    return round(x + radius * math.cos(angle), 1), round(y + radius * math.sin(angle), 1)


def _place(plan: MeshPlan, teeth: Mapping[str, int], rng: SeededRandom) -> dict[str, Point] | None:
    """Return centres at which all the plan's meshes hold."""
    wanted = [(mesh, teeth) for mesh in plan.meshes.split()]
    wanted += [(mesh, _swapped(plan, teeth)) for mesh in plan.decoy_meshes.split()]
    centres = {"D": (0.0, 0.0)}
    for gear in plan.gears[1:]:
        others = {mesh.replace(gear, ""): sizes for mesh, sizes in wanted if gear in mesh}
        circles = [(centres[o], _reach(others[o], gear, o)) for o in others if o in centres]
        if not (centre := reaching(circles, rng)):
            return None
        centres[gear] = centre
    return centres


def _fits(centres: Mapping[str, Point], teeth: Mapping[str, int], sockets: Sequence[str]) -> bool:
    largest = dict.fromkeys(sockets, max(teeth[socket] for socket in sockets))
    radii = {gear: MODULE * (size / 2 + 1) for gear, size in {**teeth, **largest}.items()}
    width, height = (
        max(centres[gear][axis] + radii[gear] for gear in radii)
        - min(centres[gear][axis] - radii[gear] for gear in radii)
        for axis in (0, 1)
    )
    columns = [centres[gear][0] for gear in ("D", *sockets, "T")]
    return (
        width <= WIDTH
        and height <= HEIGHT
        and all(right - left >= COLUMN_SPACING for left, right in pairwise(columns))
        and all(
            math.dist(centres[a], centres[b]) >= SOCKET_SPACING * max(width, 330)
            for a, b in combinations(sockets, 2)
        )
    )


def _is_clean(
    plan: MeshPlan, centres: Mapping[str, Point], teeth: Mapping[str, int], sockets: Sequence[str]
) -> bool:
    pairs = list(combinations(centres, 2))
    meshes = [Mesh(*ends) for ends in plan.meshes.split()]
    meshed = [set(mesh.ends) for mesh in meshes]
    apart = [(a, b) for a, b in pairs if {a, b} not in meshed]
    if any(_clearance(centres, teeth, a, b) < CLEARANCE for a, b in apart):
        return False
    phasing = Phasing(teeth, centres, meshes)
    if any(abs(phasing.misfit(mesh, mesh.a)) > MISFIT for mesh in meshes):
        return False
    decoy = (_clearance(centres, _swapped(plan, teeth), a, b) for a, b in pairs)
    if any(abs(gap) > 0.1 and gap < CLEARANCE for gap in decoy):
        return False
    layouts = permutations(teeth[socket] for socket in sockets)
    placed = ({**teeth, **dict(zip(sockets, layout, strict=True))} for layout in layouts)
    misses = (abs(_clearance(centres, sizes, a, b)) for sizes in placed for a, b in pairs)
    return not any(0.1 < miss < NEAREST_MISS for miss in misses)
