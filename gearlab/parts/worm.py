"""The joints between a worm, `a`, and its wheel, `b`. The worm's count is its starts."""

from gearlab.parts.joint import Joint, JointWording

_LAW = "In one turn, a worm moves its wheel on by one tooth for each start of its thread."


class RightWorm(Joint):
    """A right-hand worm and its wheel, and the base class of every worm joint.

    Seen with the worm on top of its wheel, and from the worm's right end, both turn one way.
    """

    __slots__ = ()
    sign = 1
    is_symmetric = False
    words = JointWording(
        "worm",
        _LAW,
        "A right-hand worm keeps the sign.",
        "The worm's N is its number of starts.",
    )


class LeftWorm(RightWorm):
    """A left-hand worm and its wheel, which turn opposite ways in the same view."""

    __slots__ = ()
    sign = -1
    words = JointWording(
        "left-hand worm",
        _LAW,
        "A left-hand worm reverses the sign.",
        "The worm's N is its number of starts. A left-hand thread reverses the sign.",
    )
