"""The search for a tip that runs into the other gear, as a pair turns."""

import math
from dataclasses import replace
from typing import Literal, NamedTuple

from gearlab.geometry.teeth.curves import boundary
from gearlab.geometry.teeth.mesh import ToothMesh
from gearlab.geometry.teeth.mounted import MountedGear
from gearlab.geometry.teeth.tooth import PITCH

SLIGHT = 1e-3  # An overlap of less is far below what a gear can be made to.
_STEPS = 60  # On each side of the line of centres.


class TipClash(NamedTuple):
    """The deepest that one gear's tips go into the other."""

    gear: int  # 0 for the driver's tips, or 1.
    into: Literal[
        "gap", "fillet", "tip"
    ]  # The bottom of a gap, or the lower or upper part of a tooth.
    depth: float


def tip_clash(mesh: ToothMesh) -> TipClash | None:
    """Return the worst clash, if there is one, in a pair whose backlash is not negative."""
    clashes = (_worst(index, mesh.gears[index], mesh.gears[1 - index]) for index in (0, 1))
    worst = max(clashes, key=lambda clash: clash.depth)
    return worst if worst.depth > SLIGHT else None


def longest_addendum(mesh: ToothMesh, index: int) -> float:
    """Return the most of its addendum that a gear can keep, if its tips are to clear the other's roots."""

    def clears(addendum: float) -> bool:
        teeth = list(mesh.nominal)
        teeth[index] = replace(teeth[index], addendum=addendum)
        gears = ToothMesh((teeth[0], teeth[1]), mesh.spread).gears
        return _worst(index, gears[index], gears[1 - index]).depth <= SLIGHT / 2

    addendum = mesh.nominal[index].addendum
    return addendum if clears(addendum) else boundary(clears, min(addendum, 0), addendum)


def _worst(index: int, gear: MountedGear, other: MountedGear) -> TipClash:
    tip = gear.tooth.tip
    below_the_root = other.tooth.root - other.locate(gear.place(-gear.phase, tip)).height
    if below_the_root > SLIGHT:
        return TipClash(index, "gap", below_the_root)
    # The working flanks touch, so the corner on that side is the first to meet anything.
    corner = gear.tooth.half_width(tip)
    central = -gear.side * (corner + gear.phase)  # The travel that puts it on the line of centres.

    def is_among_the_teeth(travel: float) -> bool:
        return other.locate(gear.place(corner, tip, central + travel)).height <= other.tooth.tip

    half_turn = math.pi / abs(gear.tooth.curvature or other.tooth.curvature)
    span = boundary(is_among_the_teeth, 0, half_turn)
    worst = TipClash(index, "gap", 0)
    for step in range(-_STEPS, _STEPS + 1):
        travel = central + span * step / _STEPS
        along, height = other.locate(gear.place(corner, tip, travel), travel)
        depth = other.tooth.half_width(height) - abs(math.remainder(along, PITCH))
        if depth > worst.depth and height <= other.tooth.tip:
            worst = TipClash(index, "fillet" if height < -other.lift else "tip", depth)
    return worst
