"""A crank."""

from gearlab.parts.rims.rim import RimWording, RoundRim


class CrankRim(RoundRim):
    """A crank, which a hand or a foot pushes round."""

    words = RimWording(noun="crank", moving_part="handle", preposition="on", member_noun="crank")
    picture = "gearlab.drawing.drives.rims.crank:CrankPicture"
    solid = "gearlab.drawing.solid.layers.rims:CrankLayer"
    is_output = False
    is_sized_by_radius = True
    drawn_size_with_chain = 1.7
