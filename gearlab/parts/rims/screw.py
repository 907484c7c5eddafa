"""A lead screw: its travel, its wording and its picture."""

from collections.abc import Mapping
from fractions import Fraction

from gearlab.common.quantities import Quantity
from gearlab.parts.rims.rim import PitchedRim, RimWording
from gearlab.parts.rims.travel import Travel


class ScrewRim(PitchedRim):
    """A lead screw and its nut. `member` names the screw, whose count is its starts."""

    words = RimWording(
        noun="screw",
        moving_part="nut",
        preposition="on",
        member_noun="screw",
        law="by one pitch, p, for each start of its screw",
        pitch="along a thread of {} pitch",
    )
    solid = "gearlab.drawing.solid.layers.in_line:ScrewLayer"
    is_thread = True

    def travel(self, teeth: Mapping[str, int], diameters: Mapping[str, Quantity]) -> Travel | None:
        """Return its lead: the distance for one turn, starts × pitch."""
        return Travel(Fraction(teeth[self.member]), self.pitch) if self.pitch else None
