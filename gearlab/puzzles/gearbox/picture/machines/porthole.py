"""A machine in its round frame, on whose rim the target's speed is compared with the goal."""

from fractions import Fraction
from functools import lru_cache

from gearlab.common.points import Point
from gearlab.drawing.core import primitives
from gearlab.drawing.core.palette import tone_of
from gearlab.drawing.core.scene import Circle, Group, Label, Line, Paint
from gearlab.drawing.core.viewport import SMALLEST_TEXT
from gearlab.puzzles.gearbox.picture.machines.sketch import Drawing, Sketch


@lru_cache(maxsize=16)
def porthole(drawing: Drawing, at: Point, radius: float, speed: Fraction | None) -> Group:
    """Return a machine in its frame, moving if it has a speed."""
    frame = Circle((0, 0), radius, Paint("panel", tone_of(speed) if speed else "line", 2))
    return Group((frame, *drawing(Sketch(radius - 2, speed))), at)


def goal_markers(at: Point, radius: float, goal: Fraction, speed: Fraction | None) -> Group:
    """Return an arrow for the goal's direction or, once the train runs, two marks that race.

    A tag goes round as the target should, and a pointer as it does.
    """
    tone = tone_of(goal)
    if not speed:
        return Group(primitives.turning_arrow((0, 0), radius + 4, goal > 0, tone), at)
    corners = (0, 7 - radius), (-6, 17 - radius), (6, 17 - radius)
    pointer = Group((Line(corners, Paint(tone_of(speed), "paper")),), speed=speed)
    text = Label((0, 0), "goal", SMALLEST_TEXT, tone, border=tone)
    upright = Group((text,), (0, -radius), speed=-goal)
    return Group((pointer, Group((upright,), speed=goal, name="goal")), at)
