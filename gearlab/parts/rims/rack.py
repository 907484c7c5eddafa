"""A rack."""

from gearlab.parts.rims.rim import PitchedRim, RimWording


class RackRim(PitchedRim):
    """A rack, whose member is its pinion."""

    words = RimWording(
        noun="rack",
        moving_part="rack",
        preposition="on",
        member_noun="pinion",
        law="by one pitch, p, for each tooth of its pinion",
        pitch="with teeth {} apart",
    )
    picture = "gearlab.drawing.drives.rims.rack:RackPicture"
