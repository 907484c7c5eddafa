"""The generator of levels without a goal: a search for coordinates that suit a plan of meshes."""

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
# The largest that a board may be, whatever is in its sockets.
MAX_WIDTH = 400
MAX_HEIGHT = 260
SOCKET_SPACING = 0.205  # Of the board's width, so that sockets are a fingertip apart on a phone.
COLUMN_SPACING = 18  # So that "left to right" is never in doubt.
MIN_CLEARANCE = 15  # Between pitch circles that do not mesh. The teeth take 8 of it.
MIN_MISS = 3  # In any layout, a pair that does not mesh misses by enough to see.
MAX_MISFIT = 0.01  # Of a tooth, where a loop closes.
MESH_ERROR = 0.1  # The most by which a planned mesh misses, since centres are rounded.


@dataclass(frozen=True)
class MeshPlan:
    """The meshes of a level's solution, such as "Da ab bT".

    D is the driver, T the target, and a to d are the sockets.

    Gears are placed in the order that `meshes` first names them, each against one or two earlier
    ones. A decoy is a second layout, with the gears in two sockets swapped, that has meshes too.
    """

    meshes: str
    swap: str = ""  # The two sockets whose gears the decoy swaps.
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
_PLANS = {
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
    for sockets in _PLANS
}
_ATTEMPTS_BEFORE_CHAIN = 6_000  # Not seconds, so that a slow machine finds the same level.


def generate(sockets: int, seed: Seed) -> LevelSpec:
    """Return the level for `Level.generate`."""
    size = checks.whole_number(sockets, "The number of sockets", min(_PLANS), max(_PLANS))
    rng = SeededRandom(seed)
    title, plan = rng.choice(_PLANS[size])
    attempts = 0
    while True:
        driver = rng.choice(_END_TEETH)
        target = rng.choice(_END_TEETH)
        rack = rng.choice(_RACKS[size])
        if level := _try_level(plan, driver, target, rack, rng):
            return replace(level, title=title)
        attempts += 1
        # Few loops let their teeth interleave, but a chain is soon found.
        if attempts == _ATTEMPTS_BEFORE_CHAIN:
            title, plan = _PLANS[size][0]


def search_levels(
    plan: MeshPlan, driver: int, target: int, rack: Sequence[int], rng: SeededRandom
) -> Iterator[LevelSpec]:
    """Yield levels with one solution, that of the plan, and nothing in them to mislead the eye."""
    while True:
        if level := _try_level(plan, driver, target, rack, rng):
            yield level


def _try_level(
    plan: MeshPlan, driver: int, target: int, rack: Sequence[int], rng: SeededRandom
) -> LevelSpec | None:
    """Place the gears once, and return the level if it is good enough."""
    sockets = [gear for gear in plan.gears if gear.islower()]
    teeth = {"D": driver, "T": target, **dict(zip(sockets, rng.shuffled(rack), strict=True))}
    centres = _place_gears(plan, teeth, rng)
    if not centres:
        return None
    in_order = sorted(sockets, key=centres.__getitem__)
    solution = [teeth[socket] for socket in in_order]
    is_easy_to_guess = solution in (sorted(rack), sorted(rack, reverse=True))
    if (
        is_easy_to_guess
        or not _fits_the_board(centres, teeth, in_order)
        or not _is_unambiguous(plan, centres, teeth, in_order)
    ):
        return None
    places = [centres[socket] for socket in in_order]
    level = LevelSpec((0, 0, driver), (*centres["T"], target), places, sorted(rack), MODULE)
    return level if valid_layouts(level) == [tuple(solution)] else None


def _decoy_teeth(plan: MeshPlan, teeth: Mapping[str, int]) -> dict[str, int]:
    """Return the tooth counts with the plan's two sockets swapped, if it has a decoy."""
    if not plan.swap:
        return dict(teeth)
    a, b = plan.swap[0], plan.swap[1]
    return {**teeth, a: teeth[b], b: teeth[a]}


def _mesh_distance(teeth: Mapping[str, int], a: str, b: str) -> float:
    return MODULE * (teeth[a] + teeth[b]) / 2


def _clearance(centres: Mapping[str, Point], teeth: Mapping[str, int], a: str, b: str) -> float:
    return math.dist(centres[a], centres[b]) - _mesh_distance(teeth, a, b)


def random_point_on(circles: Sequence[tuple[Point, float]], rng: SeededRandom) -> Point | None:
    """Return a random point on the right half of a lone circle, or where the first two cross.

    It is rounded to a tenth of a unit. If those two do not cross, return None.
    """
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


def _place_gears(
    plan: MeshPlan, teeth: Mapping[str, int], rng: SeededRandom
) -> dict[str, Point] | None:
    """Return centres at which all the plan's meshes hold."""
    wanted = [(mesh, teeth) for mesh in plan.meshes.split()]
    wanted += [(mesh, _decoy_teeth(plan, teeth)) for mesh in plan.decoy_meshes.split()]
    centres = {"D": (0.0, 0.0)}
    for gear in plan.gears[1:]:
        # The other gear of each of its meshes, with the tooth counts at which that mesh holds.
        neighbours = {mesh.replace(gear, ""): sizes for mesh, sizes in wanted if gear in mesh}
        circles = [
            (centres[other], _mesh_distance(sizes, gear, other))
            for other, sizes in neighbours.items()
            if other in centres
        ]
        centre = random_point_on(circles, rng)
        if centre is None:
            return None
        centres[gear] = centre
    return centres


def _fits_the_board(
    centres: Mapping[str, Point], teeth: Mapping[str, int], sockets: Sequence[str]
) -> bool:
    """Return whether a level is small enough, with its sockets in order and well apart."""
    largest = dict.fromkeys(sockets, max(teeth[socket] for socket in sockets))
    radii = {gear: MODULE * (size / 2 + 1) for gear, size in {**teeth, **largest}.items()}
    width, height = (
        max(centres[gear][axis] + radii[gear] for gear in radii)
        - min(centres[gear][axis] - radii[gear] for gear in radii)
        for axis in (0, 1)
    )
    columns = [centres[gear][0] for gear in ("D", *sockets, "T")]
    return (
        width <= MAX_WIDTH
        and height <= MAX_HEIGHT
        and all(right - left >= COLUMN_SPACING for left, right in pairwise(columns))
        and all(
            math.dist(centres[a], centres[b]) >= SOCKET_SPACING * max(width, 330)
            for a, b in combinations(sockets, 2)
        )
    )


def _is_unambiguous(
    plan: MeshPlan, centres: Mapping[str, Point], teeth: Mapping[str, int], sockets: Sequence[str]
) -> bool:
    """Return whether the solution's teeth interleave, and no miss could be taken for a mesh."""
    pairs = list(combinations(centres, 2))
    meshes = [Mesh(*ends) for ends in plan.meshes.split()]
    meshed = [set(mesh.ends) for mesh in meshes]
    apart = [(a, b) for a, b in pairs if {a, b} not in meshed]
    if any(_clearance(centres, teeth, a, b) < MIN_CLEARANCE for a, b in apart):
        return False
    phasing = Phasing(teeth, centres, meshes)
    if any(abs(phasing.misfit(mesh, mesh.a)) > MAX_MISFIT for mesh in meshes):
        return False
    decoy = _decoy_teeth(plan, teeth)
    decoy_gaps = (_clearance(centres, decoy, a, b) for a, b in pairs)
    if any(abs(gap) > MESH_ERROR and gap < MIN_CLEARANCE for gap in decoy_gaps):
        return False
    for layout in permutations(teeth[socket] for socket in sockets):
        sizes = {**teeth, **dict(zip(sockets, layout, strict=True))}
        if any(MESH_ERROR < abs(_clearance(centres, sizes, a, b)) < MIN_MISS for a, b in pairs):
            return False
    return True
