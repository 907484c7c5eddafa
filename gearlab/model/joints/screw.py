"""`gl.Screw`: a lead screw and its nut."""

from dataclasses import dataclass

from gearlab.common import pitches
from gearlab.model.joints.base import JointBase, with_checked_call

MAX_STARTS = 100


@with_checked_call('Screw("2 mm", starts=1)')
@dataclass(frozen=True, repr=False)
class Screw(JointBase):
    """A lead screw, whose nut moves one pitch in each turn for each start of its thread.

    The nut is not a member, so ask for its speed or its force at the screw, as for a rack. Its sign is
    the screw's, which is seen from the left: a clockwise screw draws its nut toward the eye. Unlike most
    real screws, it can be driven from its nut.

    Args:
        pitch: The length from one ridge to the next, such as "2 mm" or "20 TPI", or a size such as
            "M8x1.25", "M8" or "1/4-20". A bare number is in mm.
        starts: How many threads run side by side, up to 100. In the `joints` of `gl.Train`, give the
            name of one of its `gears`, whose count is the starts.

    Examples:
        >>> import gearlab as gl
        >>> feed = gl.drive((20, 40), gl.Screw("2 mm", starts=4))
        >>> feed.solve({"A": "100 rpm"}).speed("C", "mm/min")
        Fraction(-400, 1)
    """

    pitch: str | float
    starts: int | str = 1

    def __post_init__(self) -> None:
        pitches.read_thread_pitch(self.pitch)
