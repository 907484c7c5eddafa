"""The still view of a derailleur: a cyclist's table of its gears, and a picture."""

from gearlab.common import words
from gearlab.common.markup import html_paragraphs, scrollable
from gearlab.common.tables import html_table
from gearlab.drawing.bicycle.picture import bicycle_scene
from gearlab.drawing.core.caption import with_caption
from gearlab.drawing.core.scene import Scene
from gearlab.drawing.core.still_view import StillView
from gearlab.drawing.core.viewport import Viewport
from gearlab.drawing.train_view import TrainView
from gearlab.model.derailleur import USUAL_CADENCE, Derailleur, gears_of, road_speed


class DerailleurStill(StillView[Derailleur]):
    """As HTML, a table with a row for each sprocket. As SVG, the bicycle in its lowest gear."""

    def scene(self, viewport: Viewport) -> Scene:
        bike = self.subject
        view = TrainView.of(bike[next(iter(bike))].solve())
        return with_caption(bicycle_scene(bike, view, viewport), self._summary(), viewport=viewport)

    def html(self) -> str:
        bike = self.subject
        gears = {(gear.chainring, gear.sprocket): gear for gear in gears_of(bike)}
        headings = ["Sprocket"]
        for chainring in bike.chainrings:
            headings += f"{chainring}: ratio", "metres", "inches", "km/h"
        rows = []
        for sprocket, lower in zip(bike.sprockets, (*bike.sprockets[1:], None), strict=True):
            row = [str(sprocket)]
            for gear in (gears[chainring, sprocket] for chainring in bike.chainrings):
                speed = road_speed(gear.metres, USUAL_CADENCE)
                row += (
                    f"{gear.ratio:.2f}",
                    f"{gear.metres:.2f}",
                    f"{gear.inches:.0f}",
                    f"{speed:.1f}",
                )
            rows.append([*row, f"+{lower / sprocket - 1:.0%}" if lower else ""])
        key = (
            "For each chainring: the wheel's turns and the metres for one turn of the pedals, the gear"
            f" inches, and the speed at {USUAL_CADENCE}. A step is from the next sprocket below."
        )
        table = scrollable(html_table([*headings, "Step"], *rows))
        return f"{html_paragraphs(self._summary())}{table}{html_paragraphs(key)}"

    def _summary(self) -> str:
        gears = gears_of(self.subject)
        low, high = gears[0], gears[-1]
        wheel = f"on a wheel of {words.millimetres(self.subject.wheel)}"
        if low == high:
            return f"One gear, {low}, {wheel}."
        return f"{len(gears)} gears, from {low} to {high}, a range of {high.ratio / low.ratio:.0%}, {wheel}."
