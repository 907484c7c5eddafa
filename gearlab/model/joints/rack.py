"""`gl.Rack`: a pinion on a rack."""

from dataclasses import dataclass

from gearlab.common import quantities
from gearlab.model.joints.base import JointBase, with_checked_call


@with_checked_call('Rack(13, pitch="4 mm")')
@dataclass(frozen=True, repr=False)
class Rack(JointBase):
    """A pinion on a rack, which moves one pitch for each of the pinion's teeth.

    In `gl.drive`, give it a tooth count. In the `joints` of `gl.Train`, give it the name of a gear. The
    rack is not a member, so ask for its speed or its force at the pinion. Its sign is the pinion's.

    Args:
        pinion: The pinion: its teeth, or its name.
        pitch: The length from one tooth to the next, such as "4 mm" or "100 teeth per metre". A bare
            number is in mm. Without it, the train's `module` sets the size, if it has one.

    Examples:
        >>> import gearlab as gl
        >>> gl.drive(gl.Rack(13, pitch="4 mm")).solve({"A": "80 rpm"}).speed("A", "mm/min")
        Fraction(4160, 1)
    """

    pinion: int | str
    pitch: str | float | None = None

    def __post_init__(self) -> None:
        if self.pitch is not None:
            quantities.read_pitch(self.pitch, "The pitch of a rack")
