"""`gl.Wheel`: a road wheel, a drum or a crank."""

from dataclasses import KW_ONLY, dataclass
from typing import Literal

from gearlab.common.errors import GearlabError
from gearlab.model.joints.base import JointBase


@dataclass(frozen=True, repr=False)
class Wheel(JointBase):
    """A road wheel, a drum or a crank: one member, whose rim goes π × diameter in a turn.

    In `gl.drive`, give it a diameter or a radius, but not both. In `gl.Train`, the size goes in
    `diameters`, and a `Wheel` with the member's name is needed in `joints` only to give a `kind`.

    Args:
        diameter: Its diameter, such as "27 in", or in `gl.Train` its name. A bare number is in mm.
        radius: Its radius, such as the length of a crank, in place of the diameter.
        kind: "wheel", "drum" or "crank". It changes only the picture and the words.

    Examples:
        >>> import gearlab as gl
        >>> hoist = gl.drive((12, 60), gl.Wheel("20 cm", kind="drum"))
        >>> round(hoist.solve({"A": "300 rpm"}).speed("C", "m/s"), 3)
        -0.628
    """

    diameter: str | float | None = None
    _: KW_ONLY
    radius: str | float | None = None
    kind: Literal["wheel", "drum", "crank"] = "wheel"

    def __post_init__(self) -> None:
        self._normalise_option("kind", "wheel", "drum", "crank")
        if (self.diameter is None) == (self.radius is None):
            raise GearlabError(
                'A wheel has a diameter, as in gl.Wheel("27 in"), or else a radius, as in'
                ' gl.Wheel(radius="80 cm"). Give one of the two.'
            )
