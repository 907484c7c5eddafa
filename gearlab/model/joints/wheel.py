"""`gl.Wheel`: a road wheel, a drum or a crank."""

from dataclasses import KW_ONLY, dataclass
from typing import Any, Literal

from gearlab.common.errors import GearlabError
from gearlab.model.joints.base import JointBase


@dataclass(frozen=True, repr=False)
class Wheel(JointBase):
    """A wheel, by its `diameter` or its `radius`. Its `kind` changes only pictures and words."""

    diameter: Any = None
    _: KW_ONLY
    radius: Any = None
    kind: Literal["wheel", "drum", "crank"] = "wheel"

    def __post_init__(self) -> None:
        self._choose("kind", "wheel", "drum", "crank")
        if (self.diameter is None) == (self.radius is None):
            raise GearlabError(
                'A wheel has a diameter, as in gl.Wheel("27 in"), or else a radius, as in'
                ' gl.Wheel(radius="80 cm"). Give one of the two.'
            )
