"""The sizes of a stack's shafts and fittings, which follow from those of its gears."""

from collections import defaultdict

from gearlab.drawing.core.drawn_teeth import root_radius
from gearlab.geometry.solid.spur_columns import SpurColumn
from gearlab.geometry.solid.stacks import Stack


class Proportions:
    """The lengths that all the parts of one stack share."""

    def __init__(self, stack: Stack, columns: list[SpurColumn]) -> None:
        axles = stack.axles
        teeth = axles.mechanism.gears
        gears = [gear for gear in stack.radius if gear in teeth and gear not in axles.bevel_planets]
        reaches = [abs(stack.orbit(gear)) + stack.radius[gear] for gear in gears]
        self.size = max(reaches or stack.radius.values())
        """How far its largest gear reaches from a fixed axis."""
        self.unit = min(max(self.size, 14), 70) / 20
        """About the radius of a shaft."""
        self.face = min(max(4.2 * self.unit, 4), 8.5)
        """The width of a gear."""
        roots = defaultdict[str, list[float]](list)
        for column in columns:
            for gear in set(column.gears).difference(axles.mechanism.internal):
                roots[axles.axis[gear]].append(root_radius(teeth[gear]) * column.module)
        self.least_root = {axis: min(radii) for axis, radii in roots.items()}
        """The radius at the roots of the teeth of each axis's smallest spur gear."""

    def pin_radius(self, axis: str) -> float:
        """Return the radius of the pin that a planet turns on."""
        return min(0.8 * self.unit, 0.5 * self.least_root[axis])
