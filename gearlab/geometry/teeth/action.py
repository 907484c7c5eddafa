"""The motion that one gear's teeth give the other, worked out from where they touch.

The driver turns steadily. The driven gear has a load, so it is never further on than it is pushed.
Each way in which two flanks can touch gives a least travel for it, and it takes the greatest.
"""

import cmath
import math
from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise
from typing import NamedTuple

from gearlab.geometry.teeth.mesh import ToothMesh
from gearlab.geometry.teeth.mounted import MountedGear
from gearlab.geometry.teeth.straight import StraightTooth
from gearlab.geometry.teeth.tooth import PITCH

STEPS = 48  # In one pitch.
STEP = PITCH / STEPS
_TOUCHING = 1e-7
_NUDGE = 1e-5  # For the slope of a flank.


class ToothContact(NamedTuple):
    """A place where two teeth touch."""

    pair: int  # Pair 0 is at the pitch point when the driver's travel is 0, and pair 1 is ahead of it.
    point: complex
    normal: complex  # The direction of the push, with length 1.


class Moment(NamedTuple):
    """The pair at one step of the driver."""

    travel: float  # The driven gear's.
    speed: float  # The driven gear's, over what it would be if it were steady.
    contacts: list[ToothContact]


class ToothAction(NamedTuple):
    """A pair through one pitch, after which it all repeats."""

    gears: tuple[MountedGear, ...]
    moments: list[Moment]


class _Touch(NamedTuple):
    """One way for pair 0 to touch, at one step."""

    step: int
    lead: float  # How far the driven gear's travel is then ahead of the driver's.
    point: complex
    smooth: MountedGear  # The gear whose flank has no corner there.


def action_of(mesh: ToothMesh, straight: bool = False) -> ToothAction:
    """Return how a pair turns, with its involutes or with `straight` sides in their place."""
    gears = mesh.gears
    if straight:
        gears = tuple(replace(gear, tooth=StraightTooth(gear.tooth)) for gear in gears)
    touches = [] if straight else list(_on_the_line_of_action(mesh))
    if len(touches) < STEPS:  # Otherwise some pair of involutes always keeps the corners clear.
        furthest = max(abs(mesh.approach), abs(mesh.recess)) / mesh.base_pitch + 1
        steps = range(-math.ceil(furthest * STEPS), math.ceil(furthest * STEPS) + 1)
        driver, driven = gears
        touches += _drivers_corners(driver, driven, steps)
        touches += _driven_corners(driver, driven, steps)
    by_phase: list[list[_Touch]] = [[] for _ in range(STEPS)]
    for touch in touches:
        by_phase[touch.step % STEPS].append(touch)
    untouched = -math.inf if touches else 0
    leads = [max((touch.lead for touch in each), default=untouched) for each in by_phase]
    for step in range(2 * STEPS):  # When nothing pushes it, it stands still.
        leads[step % STEPS] = max(leads[step % STEPS], leads[(step - 1) % STEPS] - STEP)
    moments = [
        _moment(gears, step, lead, [each for each in touches if each.lead > lead - _TOUCHING])
        for step, (lead, touches) in enumerate(zip(leads, by_phase, strict=True))
    ]
    return ToothAction(gears, moments)


def _on_the_line_of_action(mesh: ToothMesh) -> Iterator[_Touch]:
    driver, driven = mesh.gears
    stride = mesh.base_pitch / STEPS
    start, end = mesh.usable
    for step in range(math.ceil(start / stride), math.floor(end / stride) + 1):
        point = driver.flank_at(driver.height_at(step * stride), step * STEP)
        travel = driven.travel_to_touch(point)
        if travel is not None:
            yield _Touch(step, travel - step * STEP, point, driven)


def _drivers_corners(driver: MountedGear, driven: MountedGear, steps: range) -> Iterator[_Touch]:
    for height in driver.tooth.corners:
        for step in steps:
            point = driver.flank_at(height, step * STEP)
            travel = driven.travel_to_touch(point)
            if travel is not None:
                yield _Touch(step, travel - step * STEP, point, driven)


def _driven_corners(driver: MountedGear, driven: MountedGear, steps: range) -> Iterator[_Touch]:
    """Yield the touches of the driven gear's corners. They are found at its steps, and interpolated."""
    for height in driven.tooth.corners:
        found = (
            (own, driver.travel_to_touch(driven.flank_at(height, own * STEP))) for own in steps
        )
        for (own, before), (_, after) in pairwise(found):
            if before is None or after is None:
                continue
            for step in range(math.ceil(before / STEP), math.ceil(after / STEP)):
                travel = (own + (step * STEP - before) / (after - before)) * STEP
                yield _Touch(step, travel - step * STEP, driven.flank_at(height, travel), driver)


def _moment(
    gears: tuple[MountedGear, ...], step: int, lead: float, touches: list[_Touch]
) -> Moment:
    contacts = {
        touch.step: ToothContact(touch.step // STEPS, touch.point, _normal(touch))
        for touch in reversed(touches)
    }
    speed = 0.0
    for _, point, normal in contacts.values():
        # Neither surface can gain on the other along the normal.
        pushes, gives = ((gear.velocity_at(point) / normal).real for gear in gears)
        speed = pushes / gives
    return Moment(step * STEP + lead, speed, list(contacts.values()))


def _normal(touch: _Touch) -> complex:
    gear = touch.smooth
    height = gear.locate(touch.point).height
    travel = touch.step * STEP + (touch.lead if gear.side < 0 else 0)
    rise = gear.flank_at(height + _NUDGE, travel) - gear.flank_at(height - _NUDGE, travel)
    return cmath.rect(gear.side, cmath.phase(rise) - math.pi / 2)
