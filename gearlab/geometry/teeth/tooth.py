"""The base class of a tooth's shape, which makes outlines from one flank."""

import math
from abc import ABC, abstractmethod

from gearlab.geometry.teeth.curves import polyline_steps
from gearlab.geometry.teeth.pitch_frame import PitchPoint, to_plane

PITCH = math.pi  # From one tooth to the next, along the pitch circle.


class Tooth(ABC):
    """A symmetrical tooth, centred on y. Its heights and widths are as `pitch_frame.py` measures them."""

    curvature: float

    @property
    @abstractmethod
    def tip(self) -> float:
        """The height of its top."""

    @property
    @abstractmethod
    def root(self) -> float:
        """The height of the bottom of the gaps."""

    @abstractmethod
    def half_width(self, height: float) -> float:
        """Return how far along the pitch circle its flank is from its middle, at a height."""

    @abstractmethod
    def flank(self, tolerance: float) -> list[PitchPoint]:
        """Return the flank on the +x side from root to tip, as a polyline that is true to a distance."""

    @property
    def corners(self) -> tuple[float, ...]:
        """The heights of the flank's sharp edges."""
        return (self.tip,)

    def flank_point(self, height: float) -> complex:
        """Return the point of that flank at a height."""
        return to_plane(self.half_width(height), height, self.curvature)

    def outline(self, tolerance: float) -> list[PitchPoint]:
        """Return the tooth and the gap after it, from root to root. The next tooth follows on from it."""
        flank = self.flank(tolerance)
        rising = [PitchPoint(-along, height) for along, height in flank]
        foot, top = flank[0], flank[-1]
        land = self._arc(-top.along, top.along, top.height, tolerance)
        gap = self._arc(foot.along, PITCH - foot.along, foot.height, tolerance)
        return [*rising, *land, *flank[-2::-1], *gap[:-1]]

    def edge(self, first: int, count: int, tolerance: float) -> list[complex]:
        """Return the outline of some teeth in the plane. Tooth 0 is the one on y."""
        outline = self.outline(tolerance)
        return [
            to_plane(along + number * PITCH, height, self.curvature)
            for number in range(first, first + count)
            for along, height in outline
        ]

    def _arc(self, start: float, end: float, height: float, tolerance: float) -> list[PitchPoint]:
        """Return the points after the first, of an arc at one height. One of no length has none."""
        if end - start < 1e-9:
            return []
        steps = polyline_steps(
            lambda at: to_plane(at, height, self.curvature), start, end, tolerance
        )
        return [PitchPoint(along, height) for along in steps]
