"""The keyframes for something whose pose is known at each of many even steps."""

from collections.abc import Iterable, Sequence
from fractions import Fraction
from itertools import groupby

from gearlab.drawing.core.scene import Pose, PoseCycle, Shape

_TOLERANCE = 0.25  # In pixels.
_WEIGHTS = Pose(x=1, y=1, scale_x=60, shear=60, scale_y=60, angle=2_000)  # Pixels, for 1 of each.


def moving(parts: Iterable[Shape], poses: Sequence[Pose | None], speed: Fraction) -> PoseCycle:
    """Return parts that go through some poses, from the start of a cycle to its end. None hides them."""
    last = len(poses) - 1
    frames: list[tuple[float, Pose]] = []
    for is_shown, run in groupby(range(len(poses)), lambda step: poses[step] is not None):
        steps = list(run)
        if not is_shown:
            continue
        shown = [pose for step in steps if (pose := poses[step])]
        if steps[0]:
            frames += [(steps[0] - 0.5, _hidden(shown[0])), (steps[0] - 0.5, shown[0])]
        needed = [0, *_needed(shown, 0, len(shown) - 1)]
        frames += [(steps[index], shown[index]) for index in needed]
        if steps[-1] < last:
            frames += [(steps[-1] + 0.5, shown[-1]), (steps[-1] + 0.5, _hidden(shown[-1]))]
    if frames[0][0]:
        frames.insert(0, (0, frames[0][1]))
    if frames[-1][0] < last:
        frames.append((last, frames[-1][1]))
    times = tuple(step / last for step, _ in frames)
    return PoseCycle(tuple(parts), tuple(pose for _, pose in frames), speed, times=times)


def _hidden(pose: Pose) -> Pose:
    return pose._replace(scale_y=0)


def _needed(poses: Sequence[Pose], start: int, end: int) -> list[int]:
    """Return the steps after `start` that interpolation needs, by Douglas and Peucker's method."""

    def error(step: int) -> float:
        share = (step - start) / (end - start)
        values = zip(poses[start], poses[step], poses[end], _WEIGHTS, strict=True)
        return max(abs(a + share * (b - a) - own) * weight for a, own, b, weight in values)

    worst = max(range(start + 1, end), key=error, default=None)
    if worst is None or error(worst) <= _TOLERANCE:
        return [end]
    return [*_needed(poses, start, worst), *_needed(poses, worst, end)]
