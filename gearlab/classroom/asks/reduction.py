"""The driver's turns for one turn of a member, with no sign."""

from gearlab.classroom.asks.speed_ratio import SpeedRatio


class Reduction(SpeedRatio):
    """The speed ratio the other way up or, with a convention, the gear ratio."""

    name = "reduction"
    is_reduction = True
