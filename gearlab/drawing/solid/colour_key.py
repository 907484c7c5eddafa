"""The sentences that say what a model's colours mean, and from where each axle is seen."""

from collections import defaultdict

from gearlab.common import words
from gearlab.drawing.core.text import truncate_name
from gearlab.drawing.solid.home_view import HomeView
from gearlab.drawing.solid.model import SolidModel
from gearlab.drawing.train_view import TrainView

_MAX_NAMED = 3


def colour_key(model: SolidModel, view: TrainView, home: HomeView) -> str:
    """Return the key. Its sides are those of the home view."""
    if view.jam:
        return "Red parts bind."
    crossed = defaultdict[str, list[str]](list)
    for built in model.stacks:
        side = home.viewer(built.parts.root.pose_in_model.z)
        if side != home.viewer():
            crossed[side] += (words.the(truncate_name(each)) for each in built.parts.stack.members)
    others = (
        f"{words.listed(names, most=_MAX_NAMED)} from {side}" for side, names in crossed.items()
    )
    exceptions = f" Look at {'; '.join(others)}." if crossed else ""
    if view.load_path:
        tones = f"From {home.viewer()}, blue is ↻ and orange ↺.{exceptions}"
        return f"{tones} Gold clutches and brakes are on. Faded parts are idle."
    return f"Blue is clockwise from {home.viewer()}, and orange the other way.{exceptions}"
