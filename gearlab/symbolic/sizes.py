"""The symbol for each member's size, and the number that it stands for."""

from typing import Any

import sympy

from gearlab.model.analysis.sizes import sizes_in
from gearlab.parts.mechanism import Mechanism
from gearlab.symbolic.notation import diameter_of, teeth_of


def symbols_of(mechanism: Mechanism) -> dict[str, Any]:
    """Return N for each gear, and d for each member with a diameter."""
    teeth = {gear: teeth_of(gear) for gear in mechanism.gears}
    return teeth | {wheel: diameter_of(wheel) for wheel in mechanism.diameters}


def counts_of(mechanism: Mechanism) -> dict[Any, Any]:
    """Return the value of each of those symbols."""
    sizes = sizes_in(mechanism)
    return {symbol: sympy.Rational(sizes[name]) for name, symbol in symbols_of(mechanism).items()}
