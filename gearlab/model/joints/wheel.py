"""`gl.Wheel`: a road wheel, a drum or a crank."""

from dataclasses import KW_ONLY, dataclass
from typing import Literal

from gearlab.common import quantities, tyres
from gearlab.common.errors import GearlabError
from gearlab.common.pi import PI
from gearlab.model.joints.base import JointBase, with_checked_call


@with_checked_call('Wheel("27 in")')
@dataclass(frozen=True, repr=False)
class Wheel(JointBase):
    """A road wheel, a drum or a crank: one member, whose rim goes π × diameter in a turn.

    In `gl.drive`, give it one of its three sizes. In `gl.Train`, the size goes in
    `diameters`, and a `Wheel` with the member's name is needed in `joints` only to give a `kind`.

    Args:
        diameter: Its diameter, such as "27 in" or "3-1/4 in"; in `gl.Train`, its name; or a size as it
            is sold. A bare number is in mm. Sizes are nominal, and a tyre under load rolls less far, so
            if it matters give a measured `circumference`.

            - A bicycle's, such as "700x28C", "28-622", "29x2.2" or "27 x 1 1/4", is the rim that ISO
              5775 gives it, and twice the tyre's width.
            - A car's, such as "225/50VR16" or "P205/55 R16 91V", is the rim and twice the wall.
            - A plain wheel's, such as "80x10mm", is its first figure.

        radius: Its radius, such as the length of a crank, in place of the diameter.
        circumference: The distance that it rolls in one turn, in place of the diameter.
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
    circumference: str | float | None = None
    kind: Literal["wheel", "drum", "crank"] = "wheel"

    def __post_init__(self) -> None:
        self._normalise_option("kind", "wheel", "drum", "crank")
        if sum(size is not None for size in (self.diameter, self.radius, self.circumference)) != 1:
            raise GearlabError(
                'A wheel has a diameter, as in gl.Wheel("27 in"), or else a radius, as in'
                ' gl.Wheel(radius="80 cm"), or a circumference. Give just one.'
            )


def diameter_of(wheel: Wheel, whose: str) -> quantities.Quantity:
    """Return the diameter of a wheel that has a size. `whose` names it in any error."""
    if wheel.radius is not None:
        radius = quantities.read_length(wheel.radius, f"The radius of {whose}")
        return radius._replace(number=2 * radius.number)
    if wheel.circumference is not None:
        around = quantities.read_length(wheel.circumference, f"The circumference of {whose}")
        return around._replace(number=around.number / PI)
    return tyres.read_diameter(wheel.diameter, f"The diameter of {whose}")
