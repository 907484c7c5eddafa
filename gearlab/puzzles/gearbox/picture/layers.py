"""The exploded view of a level's layers, in which no gear or socket hides another."""

import math
from collections.abc import Mapping
from itertools import pairwise, product

from gearlab.common.points import Point
from gearlab.drawing.core.primitives import point_between, tip_radius
from gearlab.puzzles.gearbox.level_spec import LevelSpec, centres_of, layers_of, shafts_of

LAYER_GAP = 3  # Between layers, in modules.
_SLANTS = (0, 0.25, -0.25, 0.5, -0.5)  # How far a shaft goes sideways, for each step down.
_ENOUGH_CLEARANCE = 9  # Modules between a shaft and a centre that is not on it.


def exploded_centres(level: LevelSpec, teeth: Mapping[str, int]) -> dict[str, Point]:
    """Return each centre in modules from the driver, with each layer below the last. y points up.

    Shafts run straight down, unless one would then pass over some other socket.
    """
    driver_x, driver_y = level.driver[:2]
    layers = layers_of(level)
    centres = {
        name: (float((x - driver_x) / level.module), float((y - driver_y) / level.module))
        for name, (x, y) in centres_of(level).items()
    }
    drops: dict[int, float] = {}  # How far each layer is moved down.
    floor = 0.0  # The bottom of the layer before.
    for layer in sorted(set(layers.values())):
        names = [name for name in centres if layers[name] == layer]
        top = max(centres[name][1] + tip_radius(teeth[name], 1) for name in names)
        bottom = min(centres[name][1] - tip_radius(teeth[name], 1) for name in names)
        drops[layer] = top - floor + LAYER_GAP if drops else 0
        floor = bottom - drops[layer]

    def at_slant(slant: float) -> dict[str, Point]:
        return {
            name: (x + slant * drops[layers[name]], y - drops[layers[name]])
            for name, (x, y) in centres.items()
        }

    shafts = shafts_of(level)
    return max(map(at_slant, _SLANTS), key=lambda option: _shaft_clearance(option, shafts))


def _shaft_clearance(centres: Mapping[str, Point], shafts: list[tuple[str, ...]]) -> float:
    """Return the least distance from a shaft to a centre that is not on it, up to what is enough."""
    least: float = _ENOUGH_CLEARANCE
    for shaft in shafts:
        others = [centre for name, centre in centres.items() if name not in shaft]
        for a, b in pairwise(shaft):
            points = [point_between(centres[a], centres[b], step / 20) for step in range(21)]
            least = min([least, *(math.dist(*pair) for pair in product(points, others))])
    return least
