"""`gl.Belt`: a belt between two pulleys."""

from dataclasses import KW_ONLY, dataclass

from gearlab.common import checks, pitches, quantities
from gearlab.model.joints.base import JointBase, with_checked_call


@with_checked_call('Belt("40 mm", "120 mm")')
@dataclass(frozen=True, repr=False)
class Belt(JointBase):
    """A belt between two pulleys. Their speeds are in inverse proportion to their diameters.

    In `gl.drive`, give it sizes. In the `joints` of `gl.Train`, give it the names of two members of
    `diameters` or, for a toothed belt, of two `gears`. A belt never slips.

    Args:
        a: The driving pulley: its diameter, such as "40 mm", or its name. A bare number is in mm.
            With a `pitch`, it is the pulley's teeth.
        b: The driven pulley, in the same way.
        crossed: Whether the belt is crossed, so that the pulleys turn opposite ways.
        pitch: For a toothed belt, the length from one tooth to the next, or its kind, such as "GT2",
            "3GT", "HTD 5M", "S3M", "8M", "T5", "AT5", "MXL", "XL", "L" or "H".
        centres: The distance between the axles, such as "300 mm". The belt is then drawn to scale, and
            has a `Train.belt_length` and `Train.lap_angles`.

    Examples:
        >>> import gearlab as gl
        >>> gl.drive(gl.Belt("40 mm", "120 mm", crossed=True)).solve().speed_ratio
        Fraction(-1, 3)
        >>> fan = gl.Train(diameters={"motor": 40, "fan": 80}, joints=[gl.Belt("motor", "fan")])
        >>> fan.solve().speed_ratio
        Fraction(1, 2)
    """

    a: str | float
    b: str | float
    crossed: bool = False
    _: KW_ONLY
    pitch: str | float | None = None
    centres: str | float | None = None

    def __post_init__(self) -> None:
        checks.flag(self.crossed, "crossed")
        if self.pitch is not None:
            pitches.read_belt_pitch(self.pitch)
        if self.centres is not None:
            quantities.read_length(self.centres, "The centres of a belt")
