"""The line that a belt or a chain takes round two wheels."""

import math
from typing import NamedTuple

from gearlab.common.points import turned, turns_to

_STEPS_IN_A_TURN = 48


class BeltPath(NamedTuple):
    """The line round two circles, in the direction in which the first turns at a positive speed.

    It starts where it meets the first circle. The second radius is negative if the belt is crossed.
    """

    first: complex
    first_radius: float
    second: complex
    second_radius: float

    @property
    def run(self) -> float:
        """The length of each straight part."""
        distance = abs(self.second - self.first)
        return math.sqrt(distance**2 - (self.first_radius - self.second_radius) ** 2)

    @property
    def _half_gap(self) -> float:
        """Half the angle of the first circle that the line does not touch."""
        return math.atan2(self.run, self.first_radius - self.second_radius) / math.tau

    @property
    def angles(self) -> tuple[float, float]:
        """The directions of the first circle's radii where the line meets it, and leaves it."""
        towards = turns_to(self.second - self.first)
        return towards + self._half_gap, towards + 1 - self._half_gap

    @property
    def laps(self) -> tuple[float, float]:
        """The angle by which it goes round each circle. That of a crossed belt's second is negative."""
        first = 1 - 2 * self._half_gap
        return first, 1 - first if self.second_radius > 0 else -first

    @property
    def to_second(self) -> float:
        """Its length from its start to where it meets the second circle."""
        return math.tau * self.first_radius * self.laps[0] + self.run

    @property
    def length(self) -> float:
        return self.to_second + math.tau * self.second_radius * self.laps[1] + self.run

    def arcs(self) -> tuple[list[complex], list[complex]]:
        """Return its points on each circle."""

        def arc(centre: complex, radius: float, start: float, lap: float) -> list[complex]:
            steps = math.ceil(abs(lap) * _STEPS_IN_A_TURN)
            return [centre + turned(radius, start + lap * n / steps) for n in range(steps + 1)]

        meets, leaves = self.angles
        first_lap, second_lap = self.laps
        return (
            arc(self.first, self.first_radius, meets, first_lap),
            arc(self.second, self.second_radius, leaves, second_lap),
        )


def distance_for_whole_links(least: float, radii: tuple[float, float], pitch: float) -> float:
    """Return the first distance between two sprockets, from `least`, at which a chain closes."""

    def length_at(distance: float) -> float:
        return BeltPath(0, radii[0], distance, radii[1]).length

    wanted = pitch * math.ceil(length_at(least) / pitch)
    distance = least
    for _ in range(8):  # The length grows at nearly twice the rate of the distance.
        distance += (wanted - length_at(distance)) / 2
    return distance
