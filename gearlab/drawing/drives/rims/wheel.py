"""The picture of a road wheel."""

from gearlab.drawing.core.primitives import polar
from gearlab.drawing.core.scene import Circle, Group, Line, Paint
from gearlab.drawing.drives.pulleys import WheelBody
from gearlab.drawing.drives.rims.rim_picture import RimPicture
from gearlab.drawing.plan.placed_wheel import PlacedWheel

_SPOKES = 16


class WheelPicture(RimPicture):
    """The picture of a wheel: a tyre and spokes, through which the rest can be seen."""

    rolls = True

    def body(self, wheel: PlacedWheel, tone: str, has_sprocket: bool) -> WheelBody:
        tyre = min(max(0.075 * wheel.radius, 3), 13)
        rim = wheel.radius - 1.25 * tyre
        ends = (
            (polar(0.07 * rim, each / _SPOKES + 0.2 * (-1) ** each), polar(rim, each / _SPOKES))
            for each in range(_SPOKES)
        )
        spokes = Group(tuple(Line(pair, Paint(None, tone, 0.8)) for pair in ends), role="spokes")
        rings = (
            Circle((0, 0), wheel.radius - tyre / 2, Paint(None, "muted", tyre)),
            Circle((0, 0), rim, Paint(f"{tone}-soft", tone, tyre / 2, opacity=0.15)),
        )
        index_mark = Circle((wheel.radius - tyre / 2, 0), 0.32 * tyre, Paint("paper"))
        return WheelBody(static=rings, turning=(spokes, index_mark))
