"""Two involute gears in mesh: the angle at which they work, their play, and how long they touch."""

import math
from dataclasses import dataclass, replace
from functools import cached_property

from gearlab.geometry.teeth.curves import boundary
from gearlab.geometry.teeth.involute import InvoluteTooth, involute
from gearlab.geometry.teeth.mounted import MountedGear
from gearlab.geometry.teeth.tooth import PITCH

_ROUNDING = 1e-9


@dataclass(frozen=True)
class ToothMesh:
    """A driver and a driven gear, which may be a rack. Either may be a ring."""

    nominal: tuple[InvoluteTooth, InvoluteTooth]
    """The teeth as they are specified. `teeth` has them as they must be made."""
    spread: float
    """How much further out of mesh they stand than if their own pitch circles touched."""

    @property
    def pressure_angle(self) -> float:
        return self.nominal[0].pressure_angle

    @property
    def centre_distance(self) -> float:
        """The distance between the axles, or from the driver's to a rack's pitch line."""
        return abs(sum_of_radii(*self.nominal) + self.spread)

    @cached_property
    def working_angle(self) -> float:
        """The slope of the line of action, which touches both base circles."""
        if not (self.nominal[1].curvature and self.spread):
            return self.pressure_angle
        standard = sum_of_radii(*self.nominal)
        return math.acos(math.cos(self.pressure_angle) * standard / (standard + self.spread))

    @cached_property
    def _stretch(self) -> float:
        """The size of the circles that roll, over that of the pitch circles."""
        return math.cos(self.pressure_angle) / math.cos(self.working_angle)

    @cached_property
    def _nominal_gears(self) -> list[MountedGear]:
        gears = []
        for tooth, side in zip(self.nominal, (1, -1), strict=True):
            lift = (1 - self._stretch) / tooth.curvature if tooth.curvature else -self.spread
            phase = -tooth.involute_half_width(-lift)
            gears.append(MountedGear(tooth, side, lift, phase, self.working_angle))
        return gears

    @cached_property
    def teeth(self) -> tuple[InvoluteTooth, ...]:
        """Each gear's tooth. A ring's tips are cut back, where they would pass its pinion's involute."""
        made = list(self.nominal)
        for ring, pinion in ((0, 1), (1, 0)):
            if made[ring].curvature < 0:
                # It is made to fit with no play, and does not change if it is then moved.
                gears = ToothMesh(self.nominal, tight_spread(*self.nominal) or 0)._nominal_gears
                longest = gears[ring].height_at(-gears[pinion].reach(made[pinion].foot))
                made[ring] = replace(made[ring], addendum=min(made[ring].addendum, longest))
        return tuple(made)

    @cached_property
    def gears(self) -> tuple[MountedGear, ...]:
        """The driver and the driven gear, with those teeth."""
        pairs = zip(self._nominal_gears, self.teeth, strict=True)
        return tuple(replace(gear, tooth=tooth) for gear, tooth in pairs)

    @property
    def backlash(self) -> float:
        """The play, along the circles that roll. It is negative if the teeth are too thick to go in."""
        play = self._stretch * (PITCH + 2 * sum(gear.phase for gear in self._nominal_gears))
        return play if abs(play) > _ROUNDING else 0.0

    @property
    def base_pitch(self) -> float:
        """The distance from one flank to the next, along the line of action."""
        return PITCH * math.cos(self.pressure_angle)

    @property
    def approach(self) -> float:
        """The length of the line of action from the driven gear's tip circle to the pitch point."""
        return self._nominal_gears[1].reach(self.nominal[1].addendum)

    @property
    def recess(self) -> float:
        """Its length from there on to the driver's tip circle."""
        return self._nominal_gears[0].reach(self.nominal[0].addendum)

    @property
    def interferes(self) -> bool:
        """Whether a tip circle passes the point where the line touches the other gear's base circle."""
        return any(
            gear.tooth.curvature > 0 and reach + gear.base_reach > _ROUNDING
            for gear, reach in zip(self.gears, (self.approach, self.recess), strict=True)
        )

    @cached_property
    def usable(self) -> tuple[float, float]:
        """The places on the line of action between which involute really meets involute."""
        (first_foot, first_tip), (second_foot, second_tip) = (
            (gear.reach(tooth.foot), gear.reach(tooth.tip))
            for gear, tooth in zip(self.gears, self.teeth, strict=True)
        )
        start = max(-second_tip, first_foot)
        return start, max(start, min(first_tip, -second_foot))

    @property
    def usable_contact_ratio(self) -> float:
        start, end = self.usable
        return (end - start) / self.base_pitch


def sum_of_radii(first: InvoluteTooth, second: InvoluteTooth) -> float:
    """Return the sum of the pitch radii, in which a ring's is negative and a rack has none."""
    return sum(1 / tooth.curvature for tooth in (first, second) if tooth.curvature)


def tight_spread(first: InvoluteTooth, second: InvoluteTooth) -> float | None:
    """Return the spread that leaves no backlash, or None if the teeth are too thin for any to."""
    angle = first.pressure_angle
    excess = first.thickness + second.thickness - PITCH
    if not second.curvature or abs(excess) < _ROUNDING:
        return round(excess / (2 * math.tan(angle)), 12)
    standard = sum_of_radii(first, second)
    wanted = involute(angle) + excess / (2 * standard)
    if wanted <= 0:
        return None
    working_angle = boundary(lambda each: involute(each) < wanted, 0, math.pi / 2)
    return standard * (math.cos(angle) / math.cos(working_angle) - 1)
