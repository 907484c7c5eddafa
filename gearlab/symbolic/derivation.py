"""The result of `gl.derive`."""

from collections.abc import Mapping
from dataclasses import dataclass

import sympy

from gearlab.common.attribute_hints import AMBIGUOUS_RATIO_NAMES, AttributeHints
from gearlab.symbolic.step import NumberedSteps, Step


@dataclass(frozen=True, repr=False)
class Derivation(NumberedSteps, AttributeHints):
    """The working from a train's meshes to its speed ratio, as `gl.derive` returns it.

    In a notebook it displays as numbered steps with formulas. Elsewhere, `print` gives the steps as
    text, and `sympy.latex(working.speed_ratio)` gives the formula for a document.

    Attributes:
        speed_ratio: `ω_target / ω_driver`, as a sympy expression in the tooth counts and diameters.
            For a `ToothPair` with a rack, it is the rack's travel for each radian.
        teeth: The sympy symbol for each member's size, by name: N for teeth, or d for a diameter.
        steps: The steps in order. Each has its `text` and its sympy `equations`.

    Examples:
        >>> import gearlab as gl
        >>> working = gl.derive(gl.planetary_train(sun=18, planet=12, ring=42))
        >>> working.speed_ratio
        N_sun/(N_ring + N_sun)
        >>> working.speed_ratio.subs({working.teeth["sun"]: 30, working.teeth["ring"]: 78})
        5/18
    """

    speed_ratio: sympy.Expr
    teeth: Mapping[str, sympy.Symbol]
    steps: tuple[Step, ...]

    _advice = dict.fromkeys((*AMBIGUOUS_RATIO_NAMES, "formula"), "Write .speed_ratio.")

    def __repr__(self) -> str:
        return f"<Derivation: speed_ratio = {self.speed_ratio}>"
