"""A road wheel."""

from gearlab.parts.rims.rim import RimWording, RoundRim


class WheelRim(RoundRim):
    """A wheel that rolls. Any member with a diameter and no belt is one, unless it has another rim."""

    words = RimWording(noun="wheel", moving_part="rim", preposition="of", member_noun="wheel")
    picture = "gearlab.drawing.drives.rims.wheel:WheelPicture"
    solid = "gearlab.drawing.solid.layers.rims:RoadWheelLayer"
    speed_units = ("km/h", "mph")
    drawn_size = 1.7
    drawn_size_with_chain = 3.4
