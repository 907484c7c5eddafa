"""The direction from which a model is first seen."""

from typing import NamedTuple

from gearlab.common.points import turned
from gearlab.drawing.core.viewport import Viewport
from gearlab.drawing.solid.model import SolidModel
from gearlab.geometry.solid.space import Z_AXIS, Vector


class HomeView(NamedTuple):
    """A direction, in turns: round to the right from the front of the axles, and then up."""

    yaw: float
    pitch: float
    is_upright: bool = False  # Whether the machine is stood on end, with its front at the top.

    def viewer(self, z: Vector = Z_AXIS) -> str:
        """Return where someone stands who looks along a direction, and so sees its speeds' signs."""
        camera = turned(1, self.yaw)
        left = z[2] * camera.imag - z[0] * camera.real
        near = z[0] * camera.imag + z[2] * camera.real
        names = ["the left", "above", "the right", "below"]
        if self.is_upright:
            names = [*names[1:], names[0]]
        sides = dict(zip(names, (left, -z[1], -left, z[1]), strict=True))
        sides |= {"the front": near, "behind": -near}
        return max(sides, key=sides.__getitem__)


def home_view(model: SolidModel, viewport: Viewport) -> HomeView:
    """Return the view that hides least. The more layers lie along an axis, the more it is from the side."""
    axles = model.axles
    if axles.carried_bevels:  # This is round to where the crown's teeth show.
        return HomeView(0.305, 0.1, viewport.is_narrow)
    is_gearbox = bool(model.terminals.couplings)
    if is_gearbox or {"road wheel", "shell"}.intersection(model.fittings.values()):
        return HomeView(0.195 if axles.carriers else 0.205, 0.03, viewport.is_narrow)
    layers = len(model.trees[0][1].layers)
    if len(model.stacks) > len(model.trees):
        return HomeView(0.115, 0.07)
    if axles.carriers and (layers > 1 or model.fittings):
        return HomeView(0.15, 0.045)
    if "hour hand" in model.fittings.values():
        return HomeView(0.122 if layers == 2 else 0.15, 0.04)
    if layers == 1:
        return HomeView(0.06, 0.04)
    return HomeView(-0.09 if model.stacks[0].is_reversed else 0.09, 0.04)
