"""One gear of a pair, in its place.

The pitch point is the origin. The driver's teeth point up y, and the other gear's point down. Both
move along +x there, so the line of action rises to the right.
"""

import cmath
import math
from dataclasses import dataclass

from gearlab.geometry.teeth.pitch_frame import PitchPoint, distance_to_height, from_plane, to_plane
from gearlab.geometry.teeth.tooth import Tooth


@dataclass(frozen=True)
class MountedGear:
    """A gear's place in a pair. Its `travel` is measured along its own pitch circle.

    At a travel of 0, the working flank of its tooth 0 passes through the pitch point.
    """

    tooth: Tooth
    side: int  # +1 for the driver, and −1 for the driven gear, which is turned upside down.
    lift: float  # The height of its own pitch circle above the one on which it rolls.
    phase: float  # How far the middle of tooth 0 is round that circle, at a travel of 0.
    working_angle: float

    @property
    def rolling_curvature(self) -> float:
        """That of the circle on which it rolls."""
        return self.tooth.curvature / (1 - self.lift * self.tooth.curvature)

    def reach(self, height: float) -> float:
        """Return how far a height is from the pitch point, along the line of action towards the tips."""
        direction = cmath.rect(1, self.working_angle)
        return distance_to_height(0, direction, height + self.lift, self.rolling_curvature)

    @property
    def base_reach(self) -> float:
        """The same, for where the line touches its base circle. A rack has none."""
        curvature = self.rolling_curvature
        return -math.sin(self.working_angle) / curvature if curvature else -math.inf

    def height_at(self, reach: float) -> float:
        """Return the height that has some reach."""
        return (
            from_plane(cmath.rect(reach, self.working_angle), self.rolling_curvature)[1] - self.lift
        )

    def place(self, along: float, height: float, travel: float = 0) -> complex:
        """Return where a point of the gear is. `along` is from the middle of tooth 0."""
        moved = along + self.phase + self.side * travel
        return self.side * (to_plane(moved, height, self.tooth.curvature) + 1j * self.lift)

    def locate(self, point: complex, travel: float = 0) -> PitchPoint:
        """Return the point of the gear that is at a place."""
        along, height = from_plane(self.side * point - 1j * self.lift, self.tooth.curvature)
        return PitchPoint(along - self.phase - self.side * travel, height)

    def flank_at(self, height: float, travel: float) -> complex:
        """Return where a point of tooth 0's working flank is."""
        return self.place(self.tooth.half_width(height), height, travel)

    def travel_to_touch(self, point: complex) -> float | None:
        """Return the travel that brings that flank to a point, or None if it never gets there."""
        along, height = self.locate(point)
        if not self.tooth.root <= height <= self.tooth.tip + 1e-9:
            return None
        return self.side * (along - self.tooth.half_width(height))

    def velocity_at(self, point: complex) -> complex:
        """Return how far a point moves, for each unit of travel."""
        return 1 - 1j * self.tooth.curvature * (self.side * point - 1j * self.lift)
