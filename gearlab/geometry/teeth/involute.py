"""The true form of an involute tooth, with the root that a rack cutter leaves.

The cutter's straight side generates the involute, and its rounded corner the fillet below. On a small
gear that corner swings back through the foot of the involute, and undercuts it.
"""

import cmath
import math
from bisect import bisect
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property

from gearlab.geometry.teeth.curves import boundary, polyline_steps
from gearlab.geometry.teeth.pitch_frame import PitchPoint, distance_to_height, from_plane, to_plane
from gearlab.geometry.teeth.tooth import PITCH, Tooth

PRESSURE_ANGLE = math.radians(20)
ADDENDUM = 1.0
DEDENDUM = 1.25  # The cutter's addendum.
CUTTER_RADIUS = 0.38  # Of its corners.
_FILLET_TOLERANCE = 1e-4  # Of the table from which a fillet's width is read.


def involute(angle: float) -> float:
    """Return the involute function of an angle, tan φ − φ."""
    return math.tan(angle) - angle


@dataclass(frozen=True)
class InvoluteTooth(Tooth):
    """A tooth of a gear, a ring or a rack. No rack can cut a ring, so that has sharp roots."""

    curvature: float
    pressure_angle: float = PRESSURE_ANGLE
    thickness: float = PITCH / 2  # Along the pitch circle.
    addendum: float = ADDENDUM
    dedendum: float = DEDENDUM
    clearance: float = DEDENDUM - ADDENDUM  # The height that the cutter's round corner may take up.

    @classmethod
    def shifted(
        cls, curvature: float, pressure_angle: float, shift: float, addendum: float
    ) -> "InvoluteTooth":
        """Return what the standard cutter leaves, when it is drawn back by `shift`."""
        thickness = PITCH / 2 + 2 * shift * math.tan(pressure_angle)
        return cls(curvature, pressure_angle, thickness, addendum, DEDENDUM - shift)

    # The involute. A point on it is named by its `roll`: how far along the line of action from the
    # pitch point the cutter was, when it cut that point.

    def roll_at(self, height: float) -> float:
        """Return the roll at a height, or that at the base circle if the involute ends sooner."""
        return distance_to_height(0, cmath.rect(1, self.pressure_angle), height, self.curvature)

    def involute_point(self, roll: float) -> PitchPoint:
        """Return a point of the involute, whether or not the tooth reaches so far."""
        travel = roll / math.cos(self.pressure_angle)
        return self._cut_at(cmath.rect(roll, self.pressure_angle), travel)

    def involute_half_width(self, height: float) -> float:
        """Return the half width that the involute would give. Inside the base circle it is radial."""
        return self.involute_point(self.roll_at(height)).along

    def _cut_at(self, point: complex, travel: float) -> PitchPoint:
        """Return the place on the tooth that is at a point, when its flank is `travel` past the origin."""
        along, height = from_plane(point, self.curvature)
        return PitchPoint(self.thickness / 2 + along - travel, height)

    # The fillet. A point on it is named by the slope of its normal, which passes through the pitch
    # point: from the pressure angle, where the cutter's corner begins, to upright at the cutter's tip.

    @cached_property
    def cutter_radius(self) -> float:
        """The radius of the cutter's corners. It is less than the standard if that would not fit."""
        angle = self.pressure_angle
        half_tip = (PITCH - self.thickness) / 2 - self.dedendum * math.tan(angle)
        space = min(self.clearance, half_tip * math.cos(angle))
        return min(CUTTER_RADIUS, space / (1 - math.sin(angle)))

    def fillet_point(self, slope: float) -> PitchPoint:
        """Return a point that the cutter's corner cuts."""
        angle, radius = self.pressure_angle, self.cutter_radius
        depth = self.dedendum - radius  # Of the corner's centre.
        centre = complex(-depth / math.tan(slope), -depth)
        travel = centre.real - depth * math.tan(angle) - radius / math.cos(angle)
        return self._cut_at(centre - cmath.rect(radius, slope), travel)

    @cached_property
    def shift_short_of_undercut(self) -> float:
        """How much further the cutter must be drawn back, so as not to undercut. It may be negative."""
        if self.curvature <= 0:
            return -math.inf
        sine = math.sin(self.pressure_angle)
        # Its straight side must end before the line of action touches the base circle.
        return self.dedendum - self.cutter_radius * (1 - sine) - sine**2 / self.curvature

    @property
    def is_undercut(self) -> bool:
        return self.shift_short_of_undercut > 1e-9

    @cached_property
    def _top_of_fillet(self) -> float:
        """The slope at which the fillet meets the involute."""
        if not self.is_undercut:
            return self.pressure_angle
        base = (math.cos(self.pressure_angle) - 1) / self.curvature

        def is_outside_the_involute(slope: float) -> bool:
            along, height = self.fillet_point(slope)
            return height > base and along >= self.involute_half_width(height)

        return boundary(is_outside_the_involute, self.pressure_angle, math.pi / 2)

    # The whole flank.

    @cached_property
    def foot(self) -> float:
        """The height at which the involute begins."""
        return self.root if self.curvature < 0 else self.fillet_point(self._top_of_fillet).height

    @cached_property
    def root(self) -> float:
        def is_open(height: float) -> bool:
            return self.involute_half_width(height) <= PITCH / 2

        if self.curvature >= 0 or is_open(-self.dedendum):
            return -self.dedendum
        return boundary(is_open, self.addendum, -self.dedendum)  # A ring's gaps come to a point.

    @cached_property
    def is_pointed(self) -> bool:
        """Whether its flanks meet below its addendum."""
        return self.involute_half_width(self.addendum) < 0

    @cached_property
    def tip(self) -> float:
        if not self.is_pointed:
            return self.addendum
        return boundary(lambda at: self.involute_half_width(at) >= 0, self.root, self.addendum)

    @property
    def corners(self) -> tuple[float, ...]:
        return (self.tip, self.foot) if self.is_undercut else (self.tip,)

    def half_width(self, height: float) -> float:
        if height >= self.foot or self.curvature < 0:
            return self.involute_half_width(height)
        table = self.fillet_table
        above = min(max(bisect(table, height, key=lambda at: at.height), 1), len(table) - 1)
        low, high = table[above - 1], table[above]
        share = (height - low.height) / (high.height - low.height)
        return low.along + share * (high.along - low.along)

    @cached_property
    def fillet_table(self) -> list[PitchPoint]:
        """The fillet as a fine polyline."""
        return self.fillet(_FILLET_TOLERANCE)

    def fillet(self, tolerance: float) -> list[PitchPoint]:
        """Return the flank from the root to the foot of the involute."""
        if self.curvature < 0:
            return [PitchPoint(self.involute_half_width(self.root), self.root)]
        start, end = math.pi / 2, self._top_of_fillet
        return [self.fillet_point(start), *self._sampled(self.fillet_point, start, end, tolerance)]

    def flank(self, tolerance: float) -> list[PitchPoint]:
        rolls = self.roll_at(self.foot), self.roll_at(self.tip)
        points = [*self.fillet(tolerance), *self._sampled(self.involute_point, *rolls, tolerance)]
        if self.tip - points[-1].height > 1e-9:  # A small ring's tips are inside its base circle.
            points.append(PitchPoint(points[-1].along, self.tip))
        return points

    def _sampled(
        self, curve: Callable[[float], PitchPoint], start: float, end: float, tolerance: float
    ) -> list[PitchPoint]:
        steps = polyline_steps(
            lambda at: to_plane(*curve(at), self.curvature), start, end, tolerance
        )
        return list(map(curve, steps))
