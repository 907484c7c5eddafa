"""Points, poses and cylinders in space."""

import math
from typing import NamedTuple

Vector = tuple[float, float, float]

ORIGIN: Vector = (0, 0, 0)
X_AXIS: Vector = (1, 0, 0)
Y_AXIS: Vector = (0, 1, 0)
Z_AXIS: Vector = (0, 0, 1)

_TOUCHING = 0.01  # An overlap that is no deeper than this is only a touch.


def added(a: Vector, b: Vector, times: float = 1) -> Vector:
    """Return a + b · times."""
    return a[0] + b[0] * times, a[1] + b[1] * times, a[2] + b[2] * times


def scaled(vector: Vector, times: float) -> Vector:
    """Return a vector, some times as long."""
    return added(ORIGIN, vector, times)


class Station(NamedTuple):
    """A place along the axles, and how much further along it is once the machine is pulled apart."""

    z: float
    apart: float = 0

    def plus(self, distance: float) -> "Station":
        """Return a place that keeps a fixed distance from this one."""
        return Station(self.z + distance, self.apart)


class RigidPose(NamedTuple):
    """The origin and the axes of one set of coordinates, in another."""

    at: Vector = ORIGIN
    x: Vector = X_AXIS
    z: Vector = Z_AXIS
    apart: Vector = ORIGIN  # How far the origin moves as the machine is pulled apart.

    @classmethod
    def on_axle(cls, centre: complex, station: Station, side: complex = 1) -> "RigidPose":
        """Return the pose at a place on an axle, whose x points to some side."""
        at = (centre.real, centre.imag, station.z)
        return cls(at, (side.real, side.imag, 0), apart=(0, 0, station.apart))

    @property
    def y(self) -> Vector:
        a, b = self.z, self.x
        return a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]

    def direction(self, local: Vector) -> Vector:
        """Return one of its own directions, in the outer coordinates."""
        return added(added(scaled(self.x, local[0]), self.y, local[1]), self.z, local[2])

    def local_direction(self, outer: Vector) -> Vector:
        """Return an outer direction, in its own coordinates."""
        x, y, z = (sum(map(math.prod, zip(each, outer, strict=True))) for each in self._axes)
        return x, y, z

    @property
    def _axes(self) -> tuple[Vector, Vector, Vector]:
        return self.x, self.y, self.z

    def then(self, inner: "RigidPose") -> "RigidPose":
        """Return a pose that is given in its own coordinates, in the outer ones."""
        return RigidPose(
            added(self.at, self.direction(inner.at)),
            self.direction(inner.x),
            self.direction(inner.z),
            added(self.apart, self.direction(inner.apart)),
        )

    def inverse(self) -> "RigidPose":
        """Return the pose of the outer coordinates, in its own."""
        vectors = (scaled(self.at, -1), X_AXIS, Z_AXIS, scaled(self.apart, -1))
        return RigidPose(*map(self.local_direction, vectors))


class Cylinder(NamedTuple):
    """A hollow cylinder, which is parallel to one of the coordinate axes."""

    centre: Vector
    half_length: float
    inner: float
    outer: float
    axis: int = 2

    def moved(self, pose: RigidPose) -> "Cylinder":
        """Return it in the outer coordinates of a pose, which must be at right angles to its own."""
        along = (pose.x, pose.y, pose.z)[self.axis]
        axis = max(range(3), key=lambda index: abs(along[index]))
        return self._replace(centre=added(pose.at, pose.direction(self.centre)), axis=axis)

    def extent(self, axis: int) -> tuple[float, float]:
        """Return its least and its greatest coordinate along an axis."""
        reach = self.half_length if axis == self.axis else self.outer
        return self.centre[axis] - reach, self.centre[axis] + reach

    def overlaps(self, other: "Cylinder") -> bool:
        """Return whether two share any space. If they are not parallel, both are taken to be solid."""
        offsets = [abs(a - b) + _TOUCHING for a, b in zip(self.centre, other.centre, strict=True)]
        if self.axis != other.axis:
            across = offsets[3 - self.axis - other.axis]
            half_chords = (self._half_chord(other, offsets), other._half_chord(self, offsets))
            return min(half_chords) > 0 and across < sum(half_chords)
        if offsets.pop(self.axis) > self.half_length + other.half_length:
            return False
        distance = math.hypot(*offsets)
        room_inside = max(self.inner - other.outer, other.inner - self.outer)
        return room_inside + 3 * _TOUCHING < distance < self.outer + other.outer

    def _half_chord(self, other: "Cylinder", offsets: list[float]) -> float:
        """Return half its greatest width between the two end faces of a cylinder that crosses it."""
        nearest = max(offsets[other.axis] - other.half_length, 0)
        return math.sqrt(max(self.outer**2 - nearest**2, 0))
