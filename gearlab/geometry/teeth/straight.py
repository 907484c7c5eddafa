"""A tooth with straight sides, to show what goes wrong without the involute."""

import cmath
from functools import cached_property

from gearlab.geometry.teeth.pitch_frame import PitchPoint, distance_to_height, from_plane, to_plane
from gearlab.geometry.teeth.tooth import Tooth

_TOLERANCE = 1e-4


class StraightTooth(Tooth):
    """The widest straight-sided tooth that fits inside another, and has the same tip.

    So a pair of them cannot jam unless the others do.
    """

    def __init__(self, within: Tooth) -> None:
        self._within = within
        self.curvature = within.curvature

    @property
    def tip(self) -> float:
        return self._within.tip

    @property
    def root(self) -> float:
        return self._within.root

    @cached_property
    def _side(self) -> tuple[complex, complex]:
        """The corner of the tip, and the direction up the flank to it."""
        *below, corner = (to_plane(*at, self.curvature) for at in self._within.flank(_TOLERANCE))
        return corner, cmath.rect(1, min(cmath.phase(corner - point) for point in below))

    def half_width(self, height: float) -> float:
        corner, direction = self._side
        distance = distance_to_height(corner, direction, height, self.curvature)
        return from_plane(corner + distance * direction, self.curvature).along

    def flank(self, tolerance: float) -> list[PitchPoint]:
        return [PitchPoint(self.half_width(height), height) for height in (self.root, self.tip)]
