"""The layers of a plan: which gears lie in front of which, seen along the axles."""

from collections import Counter, defaultdict
from itertools import permutations

from gearlab.common.numbers import sign
from gearlab.geometry.axles import Axles


def layers_of(axles: Axles) -> dict[str, int]:
    """Return the number of each gear's layer: as given, or else with small gears in front of large ones."""
    mechanism = axles.mechanism
    layer = axles.layer
    margins = _size_margins(axles)
    number: dict[str, int] = {}  # Of each layer. They are placed from the back.

    def larger_layers_left(each: str) -> int:
        """Count the layers, not yet placed, that would hide this one if it went behind them."""
        return sum(
            1 for other, margin in margins[each].items() if margin < 0 and other not in number
        )

    while unplaced := [each for each in margins if each not in number]:
        back = min(unplaced, key=larger_layers_left)
        number[back] = max(
            (number[other] + 1 for other in margins[back] if other in number), default=0
        )
    number |= {layer[gear]: given for gear, given in mechanism.layers.items()}
    return {gear: mechanism.layers.get(gear, number[layer[gear]]) for gear in mechanism.gears}


def _size_margins(axles: Axles) -> dict[str, Counter[str]]:
    """Return, for layers that share an axis, how often one has the larger gear, less the smaller."""
    diameters = axles.mechanism.pitch_diameters
    rings = axles.mechanism.internal
    layer = axles.layer
    stacks = defaultdict(list)
    for gear in diameters:
        stacks[axles.axis[gear]].append(gear)
    margins = {layer[gear]: Counter[str]() for gear in diameters}
    for stack in stacks.values():
        for a, b in permutations(stack, 2):
            if layer[a] != layer[b]:
                see_through = a in rings or b in rings
                margin = 0 if see_through else sign(diameters[a] - diameters[b])
                margins[layer[a]][layer[b]] += margin
    return margins
