"""The symbol for each member's size, and the number that it stands for."""

from collections.abc import Mapping

import sympy

from gearlab.model.analysis.sizes import sizes_in
from gearlab.parts.mechanism import Mechanism
from gearlab.symbolic.notation import diameter_symbol, teeth_symbol

SizeValues = Mapping[sympy.Symbol, sympy.Rational]


def size_symbols(mechanism: Mechanism) -> dict[str, sympy.Symbol]:
    """Return N for each gear, and d for each member with a diameter."""
    teeth = {gear: teeth_symbol(gear) for gear in mechanism.gears}
    return teeth | {wheel: diameter_symbol(wheel) for wheel in mechanism.diameters}


def size_values(mechanism: Mechanism) -> SizeValues:
    """Return the value of each of those symbols."""
    sizes = sizes_in(mechanism)
    return {symbol: sympy.Rational(sizes[name]) for name, symbol in size_symbols(mechanism).items()}
