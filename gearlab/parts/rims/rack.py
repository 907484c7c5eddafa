"""A rack: its travel, its wording and its picture."""

from collections.abc import Mapping
from fractions import Fraction

from gearlab.common.quantities import Quantity
from gearlab.parts.rims.rim import PitchedRim, RimWording
from gearlab.parts.rims.travel import Travel


class RackRim(PitchedRim):
    """A rack. `member` names the pinion that drives it."""

    words = RimWording(
        noun="rack",
        moving_part="rack",
        preposition="on",
        member_noun="pinion",
        law="by one pitch, p, for each tooth of its pinion",
        pitch="with teeth {} apart",
    )
    picture = "gearlab.drawing.drives.rims.rack:RackPicture"
    solid = "gearlab.drawing.solid.layers.rims:RackLayer"

    def travel(self, teeth: Mapping[str, int], diameters: Mapping[str, Quantity]) -> Travel | None:
        """Return the distance for one turn of the pinion, teeth × pitch, or None with no pitch."""
        return Travel(Fraction(teeth[self.member]), self.pitch) if self.pitch else None
