"""The length and the angles of lap of a belt or a chain whose centres are given."""

import math
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import replace
from fractions import Fraction
from typing import NamedTuple

from gearlab.common import words
from gearlab.common.errors import GearlabError
from gearlab.common.quantities import Quantity
from gearlab.geometry.belt_path import BeltPath, distance_for_whole_links
from gearlab.parts.belt import FlexibleDrive, RollerChain
from gearlab.parts.joint import Joint
from gearlab.parts.mechanism import Mechanism

# The least centres that a resized belt is given, over the sum of its radii.
_CLEAR = Fraction(21, 20)
_SLACK_TOOTH = 0.02  # The share of a tooth by which a belt may be short, since centres are rounded.


class BeltRun(NamedTuple):
    """The way that a belt or a chain goes round its two wheels."""

    millimetres: float
    laps: tuple[float, float]  # In degrees.
    links: int  # The fewest that reach. A belt has none.


def run_between(mechanism: Mechanism, a: object, b: object, what: str) -> BeltRun:
    """Return the run of the belt between two members, with the lap on `a` first."""
    ends = [mechanism.find_member(name, what) for name in (a, b)]
    belts = [joint for joint in mechanism.non_spur_joints if isinstance(joint, FlexibleDrive)]
    belt = next((each for each in belts if set(each.ends) == set(ends)), None)
    if not belt:
        others = f" It has {words.listed(each.phrase for each in belts)}." if belts else ""
        raise GearlabError(f"This train has no belt or chain from {ends[0]} to {ends[1]}.{others}")
    if not belt.centres:
        raise GearlabError(
            f'{what} needs the distance between the axles. Give {belt.phrase} one, as in centres="300 mm".'
        )
    run = _run_of(mechanism, belt)
    return run if belt.a == ends[0] else run._replace(laps=run.laps[::-1])


def runs_in(mechanism: Mechanism) -> Iterator[tuple[FlexibleDrive, BeltRun]]:
    """Yield each belt that has centres, and room to run."""
    for belt in _with_centres(mechanism):
        with suppress(GearlabError):
            yield belt, _run_of(mechanism, belt)


def check_centres(mechanism: Mechanism) -> None:
    """Refuse a belt whose wheels would run into each other."""
    for belt in _with_centres(mechanism):
        _run_of(mechanism, belt)


def with_room(joint: Joint, diameters: Mapping[str, Quantity]) -> Joint:
    """Return a joint, with its centres moved apart if it is a belt whose pulleys have outgrown them."""
    if not (isinstance(joint, FlexibleDrive) and joint.centres and joint.a in diameters):
        return joint
    least = _CLEAR * sum(diameters[end].size for end in joint.ends) / 2
    return replace(joint, centres=Quantity.of(max(joint.centres.size, least), joint.centres.unit))


def next_whole_belt(mechanism: Mechanism, belt: FlexibleDrive) -> tuple[int, float]:
    """Return the teeth of the shortest toothed belt that reaches, and the centres in mm that it needs."""
    assert belt.pitch
    assert belt.centres
    pitch = 1000 * float(belt.pitch.size)
    first, second = radii_of(mechanism, belt)
    least = 1000 * float(belt.centres.size) - _SLACK_TOOTH * pitch / 2
    centres = distance_for_whole_links(
        max(least, first + second), (first, belt.sign * second), pitch
    )
    return round(BeltPath(0, first, centres, belt.sign * second).length / pitch), centres


def radii_of(mechanism: Mechanism, belt: FlexibleDrive) -> tuple[float, float]:
    """Return the radii at which a belt with a size runs, in millimetres."""
    first, second = (
        mechanism.gears[end] * belt.pitch.size / math.tau
        if belt.pitch
        else mechanism.diameters[end].size / 2
        for end in belt.ends
    )
    return 1000 * float(first), 1000 * float(second)


def _with_centres(mechanism: Mechanism) -> Iterator[FlexibleDrive]:
    return (j for j in mechanism.non_spur_joints if isinstance(j, FlexibleDrive) and j.centres)


def _run_of(mechanism: Mechanism, belt: FlexibleDrive) -> BeltRun:
    assert belt.centres
    centres = 1000 * float(belt.centres.size)
    first, second = radii_of(mechanism, belt)
    if centres <= first + second:
        raise GearlabError(
            f"With centres of {belt.centres}, {belt.a} and {belt.b} would run into each other. Their"
            f" axles must be over {words.rounded(first + second)} mm apart."
        )
    path = BeltPath(0, first, centres, belt.sign * second)
    links = 0
    if isinstance(belt, RollerChain) and belt.pitch:
        links = math.ceil(path.length / 1000 / belt.pitch.size - 1e-9)
    return BeltRun(path.length, (360 * path.laps[0], 360 * abs(path.laps[1])), links)
