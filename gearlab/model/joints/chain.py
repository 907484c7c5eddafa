"""`gl.Chain`: a chain between two sprockets."""

from dataclasses import KW_ONLY, dataclass

from gearlab.common import quantities
from gearlab.model.joints.base import JointBase


@dataclass(frozen=True, repr=False)
class Chain(JointBase):
    """A chain between two sprockets, which turn the same way. It serves for a toothed belt too.

    In `gl.drive`, give it tooth counts. In the `joints` of `gl.Train`, give it the names of two
    `gears`.

    Args:
        a: The driving sprocket: its teeth, or its name.
        b: The driven sprocket, in the same way.
        pitch: The length of a link, such as "0.5 in". A bare number is in mm. It is needed only for
            the chain's own speed or pull.

    Examples:
        >>> import gearlab as gl
        >>> motion = gl.drive(gl.Chain(40, 20, pitch="0.5 in")).solve({"A": "60 rpm"})
        >>> motion.speeds["B"], motion.speed("A", "in/s")
        (Fraction(120, 1), Fraction(20, 1))
    """

    a: int | str
    b: int | str
    _: KW_ONLY
    pitch: str | float | None = None

    def __post_init__(self) -> None:
        if self.pitch is not None:
            quantities.read_pitch(self.pitch, "The pitch of a chain")
