"""Pulling a level's planes apart, so that no gear or socket hides another."""

import math
from collections.abc import Mapping
from itertools import pairwise

from gearlab.common.points import Point
from gearlab.drawing.core.primitives import between, tip_radius
from gearlab.puzzles.gearbox.level_spec import LevelSpec, centres_of, planes_of, shafts_of

GAP = 3  # Between planes, in modules.
_SLANTS = (0, 0.25, -0.25, 0.5, -0.5)  # How far a shaft goes sideways, for each step down.
_CLEAR = 9  # Modules between a shaft and a centre that is not on it.


def pulled_apart(level: LevelSpec, teeth: Mapping[str, int]) -> dict[str, Point]:
    """Return each centre in modules from the driver, with each plane below the last. y points up.

    Shafts run straight down, unless one would then pass over some other socket.
    """
    (x0, y0), unit, planes = level.driver[:2], level.module, planes_of(level)
    flat = {
        name: (float((x - x0) / unit), float((y - y0) / unit))
        for name, (x, y) in centres_of(level).items()
    }
    drops: dict[int, float] = {}
    floor = 0.0
    for plane in sorted(set(planes.values())):
        discs = [(flat[g][1], tip_radius(teeth[g], 1)) for g in flat if planes[g] == plane]
        drops[plane] = max(y + radius for y, radius in discs) - floor + GAP if drops else 0
        floor = min(y - radius for y, radius in discs) - drops[plane]
    plans = (
        {g: (x + slant * drops[planes[g]], y - drops[planes[g]]) for g, (x, y) in flat.items()}
        for slant in _SLANTS
    )
    return max(plans, key=lambda plan: _clearance(plan, shafts_of(level)))


def _clearance(plan: Mapping[str, Point], shafts: list[tuple[str, ...]]) -> float:
    distances = (
        math.dist(between(plan[a], plan[b], step / 20), plan[other])
        for shaft in shafts
        for a, b in pairwise(shaft)
        for other in plan.keys() - shaft
        for step in range(21)
    )
    return min([_CLEAR, *distances])
