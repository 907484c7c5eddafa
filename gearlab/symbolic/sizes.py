"""The symbol for each member's size, and the number that it stands for."""

from collections.abc import Mapping

import sympy

from gearlab.model.analysis.sizes import sizes_in
from gearlab.parts.mechanism import Mechanism
from gearlab.symbolic.notation import Subscripted, diameter_symbol, teeth_symbol

SizeValues = Mapping[sympy.Symbol, sympy.Rational]


def size_symbols(mechanism: Mechanism) -> dict[str, sympy.Expr]:
    """Return N for each gear, d for each diameter, and for a reducer 1 at its input and R at its output."""
    teeth = {gear: teeth_symbol(gear) for gear in mechanism.gears}
    for end, reducer in mechanism.reducer_of.items():
        teeth[end] = Subscripted(f"R_{end}", positive=True) if end == reducer.b else sympy.S.One
    return teeth | {wheel: diameter_symbol(wheel) for wheel in mechanism.diameters}


def size_values(mechanism: Mechanism) -> SizeValues:
    """Return the value of each of those symbols."""
    sizes = sizes_in(mechanism)
    return {symbol: sympy.Rational(sizes[name]) for name, symbol in size_symbols(mechanism).items()}
