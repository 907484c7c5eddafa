"""Which gears could mesh across each distance of a level."""

import math
from collections import Counter
from functools import lru_cache
from itertools import product
from typing import NamedTuple

from gearlab.geometry.contact import Contact, contact, pitch_circle
from gearlab.puzzles.gearbox.level_spec import LevelSpec, centres_of, gears_of, pairs_in_a_plane

Filling = tuple[str, int]
"""A socket, or the driver or the target, with the teeth of a gear that may be there."""


class MeshSpan(NamedTuple):
    """Two places in one plane, at which gears of the level can mesh."""

    a: str
    b: str
    total: int  # What the teeth of those gears add up to.


@lru_cache(maxsize=64)
def contacts_of(level: LevelSpec) -> dict[tuple[Filling, Filling], Contact]:
    """Return how each two fillings in one plane meet, if the rack can supply both."""
    centres, rack = centres_of(level), Counter(level.candidates)
    fixed, found = gears_of(level, ()), {}
    for a, b in pairs_in_a_plane(level, centres):
        by_total: dict[int, Contact] = {}
        for m, n in product(*([fixed[name]] if name in fixed else rack for name in (a, b))):
            if m == n and rack[m] < 2 and a not in fixed and b not in fixed:
                continue
            if m + n not in by_total:
                circles = (pitch_circle(centres[g], t, level.module) for g, t in ((a, m), (b, n)))
                by_total[m + n] = contact(*circles)
            found[(a, m), (b, n)] = by_total[m + n]
    return found


@lru_cache(maxsize=64)
def spans_of(level: LevelSpec) -> tuple[MeshSpan, ...]:
    """Return the spans of a level with a goal. If the tolerance admits several totals, the truest."""
    if level.goal is None:
        return ()
    centres, totals = centres_of(level), dict[tuple[str, str], list[int]]()
    for ((a, m), (b, n)), found in contacts_of(level).items():
        if found == "mesh":
            totals.setdefault((a, b), []).append(m + n)

    def truest(a: str, b: str) -> int:
        exact = 2 * math.dist(centres[a], centres[b]) / level.module
        return min(totals[a, b], key=lambda total: abs(total - exact))

    return tuple(MeshSpan(a, b, truest(a, b)) for a, b in totals)
