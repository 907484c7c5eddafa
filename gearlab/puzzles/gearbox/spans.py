"""The spans of a level: the pairs of places across which its gears can mesh."""

import math
from collections import Counter, defaultdict
from functools import lru_cache
from itertools import product
from typing import NamedTuple

from gearlab.geometry.contact import Contact, contact, pitch_circle
from gearlab.puzzles.gearbox.level_spec import LevelSpec, centres_of, gears_of, pairs_in_a_layer

GearAtPlace = tuple[str, int]
"""The name of a socket, the driver or the target, and the teeth of a gear that may be there."""


class MeshSpan(NamedTuple):
    """Two places in one layer, at which gears of the level can mesh."""

    a: str
    b: str
    total: int  # What the teeth of those gears add up to.


@lru_cache(maxsize=64)
def contacts_of(level: LevelSpec) -> dict[tuple[GearAtPlace, GearAtPlace], Contact]:
    """Return how each two gears in one layer would meet, if the rack can supply both."""
    centres = centres_of(level)
    rack = Counter(level.candidates)
    fixed = gears_of(level, ())
    sizes_at = {name: [fixed[name]] if name in fixed else list(rack) for name in centres}
    contacts = {}
    for a, b in pairs_in_a_layer(level, centres):
        both_from_rack = a not in fixed and b not in fixed
        by_total: dict[int, Contact] = {}  # A contact depends only on the sum of the teeth.
        for teeth_a, teeth_b in product(sizes_at[a], sizes_at[b]):
            if both_from_rack and teeth_a == teeth_b and rack[teeth_a] < 2:
                continue
            total = teeth_a + teeth_b
            if total not in by_total:
                by_total[total] = contact(
                    pitch_circle(centres[a], teeth_a, level.module),
                    pitch_circle(centres[b], teeth_b, level.module),
                )
            contacts[(a, teeth_a), (b, teeth_b)] = by_total[total]
    return contacts


@lru_cache(maxsize=64)
def spans_of(level: LevelSpec) -> tuple[MeshSpan, ...]:
    """Return the spans of a level with a goal. If several totals would mesh, each has the nearest."""
    if level.goal is None:
        return ()
    centres = centres_of(level)
    totals: dict[tuple[str, str], list[int]] = defaultdict(list)
    for ((a, teeth_a), (b, teeth_b)), kind in contacts_of(level).items():
        if kind == "mesh":
            totals[a, b].append(teeth_a + teeth_b)

    def nearest_total(a: str, b: str) -> int:
        exact = 2 * math.dist(centres[a], centres[b]) / level.module
        return min(totals[a, b], key=lambda total: abs(total - exact))

    return tuple(MeshSpan(a, b, nearest_total(a, b)) for a, b in totals)
