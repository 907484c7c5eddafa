"""Setting up a search: its conditions, its ratio, and the order in which to choose the counts."""

import math
from collections.abc import Mapping

from gearlab.common import words
from gearlab.common.errors import GearlabError
from gearlab.geometry.fit import unlike_teeth
from gearlab.model.train import Train, axles_of, mechanism_of
from gearlab.search.goal import SearchGoal
from gearlab.search.teeth import no_results
from gearlab.search.teeth.conditions import Centres, Condition, of_centres, of_fit
from gearlab.search.teeth.formula import RatioFormula, formula_of
from gearlab.search.teeth.polynomial import Polynomial
from gearlab.search.teeth.space import SearchSpace, solved
from gearlab.search.teeth.sweep import PolynomialRatio
from gearlab.search.wheels import Ints

MAX_CHOICES = 400_000_000
_LONGEST = 10**100  # For the top and the bottom of a ratio, so that floats can hold their products.
_ONE = Polynomial.of(1)
_SIGNS = {None: (1, -1), "same": (1,), "reversed": (-1,)}


class SearchPlan:
    """Whatever can be seen to fail before the search is refused here."""

    def __init__(
        self, shape: Train, sizes: Mapping[str, Ints], goal: SearchGoal | None, centres: Centres
    ) -> None:
        axles = axles_of(shape)
        spur, known = axles.spur_part(), axles.mechanism.sizes
        forms = {name: Polynomial.of(name if name in sizes else n) for name, n in known.items()}
        for fault in (*unlike_teeth(spur.mechanism), *spur.on_one_axis()):
            raise GearlabError(f"No counts can make this train fit. {fault}")
        self.conditions = [*of_centres(axles, forms, centres), *of_fit(spur, forms)]
        follows, unmet = solved((c for c in self.conditions if c.kind == "zero"), sizes)
        if unmet:
            raise no_results.unmet(unmet)
        self.conditions = [each for each in self.conditions if each.kind != "zero"]
        formula = formula_of(mechanism_of(shape), forms)
        self.ratio = _ratio(shape, formula, goal) if goal else PolynomialRatio(_ONE, _ONE)
        self.conditions += _not_jamming(shape, formula) if formula else ()
        self.in_free = self.ratio.given(follows)
        """The same ratio, in the free counts alone."""
        free = _in_order(sizes, follows, self.in_free)
        self.space = SearchSpace(sizes, follows, free, self.conditions)
        if self.ratio.bound(self.space.largest) > _LONGEST:
            raise GearlabError("This train's ratio has over 100 digits. Search a part of it.")


def _ratio(shape: Train, formula: RatioFormula | None, goal: SearchGoal) -> PolynomialRatio:
    if not formula or not formula.target or _always_jams(formula):
        hold = "" if formula else " Hold a member with held=, or choose another target."
        raise GearlabError(
            f"This train has no {goal.quantity}, whatever its counts. {shape.solve().message}{hold}"
        )
    parts = formula.driver, formula.target
    top, bottom = parts if goal.quantity == "reduction" else parts[::-1]
    ratio = PolynomialRatio(top, bottom, _SIGNS[goal.direction])
    if not ratio.quarters:
        raise no_results.wrong_way(shape.driver, shape.target, ratio.signs[0])
    return ratio


def _always_jams(formula: RatioFormula) -> bool:
    return any(len(loop.signs) == 1 for loop in formula.loops)


def _not_jamming(shape: Train, formula: RatioFormula) -> list[Condition]:
    if _always_jams(formula):
        raise GearlabError(f"No counts can make this train turn. {shape.solve().message}")
    rule = "every path through a loop of the train must give the same speed, or it jams"
    way_out = "Allow other sizes, or make more of the loop's gears unknown."
    return [Condition("zero", loop, rule, way_out) for loop in formula.loops]


def _in_order(
    sizes: Mapping[str, Ints],
    follows: Mapping[str, Polynomial],
    ratio: PolynomialRatio,
) -> list[str]:
    """Return the free counts, with the one that the ratio best gives last. Refuse too many choices."""
    free = [name for name in sizes if name not in follows]
    free.sort(key=lambda name: (ratio.gives(name), len(sizes[name])))
    tried = free[:-1] if free and ratio.gives(free[-1]) else free
    if (choices := math.prod(len(sizes[name]) for name in tried)) > MAX_CHOICES:
        each = math.floor(MAX_CHOICES ** (1 / len(tried)))
        raise GearlabError(
            f"This search is too large: {words.listed(tried)} make {choices:,} choices, and the limit"
            f" is {MAX_CHOICES:,}. Narrow each to {each:,} sizes, or make fewer gears unknown. For"
            " spur stages in a row, gl.find_trains reaches further."
        )
    return free
