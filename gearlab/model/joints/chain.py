"""`gl.Chain`: a chain between two sprockets."""

from dataclasses import KW_ONLY, dataclass

from gearlab.common import pitches, quantities
from gearlab.common.errors import GearlabError
from gearlab.model.joints.base import JointBase, with_checked_call


@with_checked_call("Chain(40, 20)")
@dataclass(frozen=True, repr=False)
class Chain(JointBase):
    """A chain between two sprockets, which turn the same way, in inverse proportion to their teeth.

    In `gl.drive`, give it tooth counts. In the `joints` of `gl.Train`, give it the names of two
    `gears`.

    Args:
        a: The driving sprocket: its teeth, or its name.
        b: The driven sprocket, in the same way.
        pitch: The length of a link, such as "0.5 in"; an ANSI or a motorcycle chain's number, such as
            "#25" or "#420"; "06B" to "16B"; or "1/2 x 3/32". A bare number is in mm. It is needed for
            `centres`, and for the chain's own speed or pull.
        centres: The distance between the axles, such as "410 mm". The chain is then drawn to scale, and
            has a `Train.belt_length` and `Train.lap_angles`.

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
    centres: str | float | None = None

    def __post_init__(self) -> None:
        if self.pitch is not None:
            pitches.read_chain_pitch(self.pitch)
        if self.centres is not None:
            quantities.read_length(self.centres, "The centres of a chain")
            if self.pitch is None:
                raise GearlabError(
                    "With centres=, a chain needs a pitch, which sets the size of its sprockets. A"
                    ' bicycle\'s is pitch="0.5 in".'
                )
