"""The space on a gear's face: the size of its hub, and the side that nothing covers."""

import math
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from gearlab.drawing.core import primitives
from gearlab.drawing.core.label_placer import Disc
from gearlab.drawing.core.text import text_width
from gearlab.drawing.core.viewport import SMALLEST_TEXT
from gearlab.drawing.plan.placed_wheel import PlacedWheel

_USUAL_HUB_RADIUS = 17
_MAX_HUB_RADIUS = 34
_STEPS_NEAREST_FIRST = sorted(range(-11, 13), key=abs)  # In 24ths of a turn.


class Hub(NamedTuple):
    """The upright disc at a gear's centre, which has its name and its teeth."""

    radius: float
    lines: list[str]


def fit_hub(wheel: PlacedWheel, lines: list[str], covers: Iterable[Disc]) -> Hub | None:
    """Return a hub for some lines, if they fit on the wheel and none of `covers` would hide it."""
    radius_per_font_size = max(text_width(line, 1, bold=True) for line in lines) / 1.7
    radius = max(
        primitives.SMALLEST_HUB,
        radius_per_font_size * SMALLEST_TEXT,
        # Where the face has space to spare, the hub grows to the usual size, or for larger text.
        min(_USUAL_HUB_RADIUS, wheel.face_radius - 8),
        min(radius_per_font_size * 13, wheel.face_radius - 16, _MAX_HUB_RADIUS),
    )
    if wheel.is_ring or radius > min(wheel.face_radius, _MAX_HUB_RADIUS):
        return None
    if any(math.dist(wheel.centre, centre) < reach + radius for centre, reach in covers):
        return None
    return Hub(radius, lines)


def clearest_angle(
    wheel: PlacedWheel, radius: float, preferred: float, covers: Sequence[Disc]
) -> float:
    """Return the angle at which a circle on a wheel is least covered, as near as can be to one."""
    cover_counts = {}
    for step in _STEPS_NEAREST_FIRST:
        angle = preferred + step / 24
        samples = [
            primitives.polar(radius, angle + side / (radius + 20), wheel.centre)
            for side in (-5, 0, 5)
        ]
        cover_counts[angle] = sum(
            math.dist(sample, centre) < reach for sample in samples for centre, reach in covers
        )
        if not cover_counts[angle]:
            break
    return min(cover_counts, key=cover_counts.__getitem__)
