"""A drum with a rope."""

from gearlab.parts.rims.rim import RimWording, RoundRim


class DrumRim(RoundRim):
    """A drum, which winds a rope."""

    words = RimWording(noun="drum", moving_part="rope", preposition="on", member_noun="drum")
    picture = "gearlab.drawing.drives.rims.drum:DrumPicture"
    solid = "gearlab.drawing.solid.layers.rims:DrumLayer"
    drawn_size = 0.4
    drawn_size_with_chain = 0.4
