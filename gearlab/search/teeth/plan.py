"""The plan for a `find_teeth`: its conditions, its ratio, and the order in which to choose the counts."""

import math
from collections.abc import Mapping

from gearlab.common import words
from gearlab.common.errors import GearlabError
from gearlab.geometry.fit import module_faults
from gearlab.model.train import Train, axles_of, mechanism_of
from gearlab.search.arrays import Ints
from gearlab.search.goal import SearchGoal
from gearlab.search.teeth import no_results
from gearlab.search.teeth.conditions import Centres, Condition, centre_conditions, fit_conditions
from gearlab.search.teeth.formula import RatioFormula, formula_of
from gearlab.search.teeth.polynomial import Polynomial
from gearlab.search.teeth.space import SearchSpace, solve_equalities
from gearlab.search.teeth.sweep import PolynomialRatio

MAX_CHOICES = 400_000_000
_MAX_TERM = 10**100  # Of a numerator or a denominator, so that floats can hold their products.
_ONE = Polynomial.of(1)
_SIGNS = {None: (1, -1), "same": (1,), "reversed": (-1,)}


class SearchPlan:
    """The space to search and the ratio to match. Making one refuses whatever is sure to fail."""

    def __init__(
        self, shape: Train, sizes: Mapping[str, Ints], goal: SearchGoal | None, centres: Centres
    ) -> None:
        axles = axles_of(shape)
        spur = axles.spur_part()
        known = axles.mechanism.sizes
        polynomials = {
            name: Polynomial.of(name if name in sizes else n) for name, n in known.items()
        }
        faults = [*module_faults(spur.mechanism), *spur.coaxial_mesh_faults()]
        if faults:
            raise GearlabError(f"No counts can make this train fit. {faults[0].sentence}")
        self.conditions = [
            *centre_conditions(axles, polynomials, centres),
            *fit_conditions(spur, polynomials),
        ]
        dependent, unmet = solve_equalities((c for c in self.conditions if c.kind == "zero"), sizes)
        if unmet:
            raise no_results.unmet_condition_error(unmet)
        self.conditions = [each for each in self.conditions if each.kind != "zero"]
        formula = formula_of(mechanism_of(shape), polynomials)
        self.ratio = _wanted_ratio(shape, formula, goal) if goal else PolynomialRatio(_ONE, _ONE)
        if formula:
            self.conditions += _loop_conditions(shape, formula)
        self.free_ratio = self.ratio.substitute(dependent)
        """The same ratio, in the free counts alone."""
        free = _order_free_counts(sizes, dependent, self.free_ratio)
        self.space = SearchSpace(sizes, dependent, free, self.conditions)
        if self.ratio.bound(self.space.largest) > _MAX_TERM:
            raise GearlabError("This train's ratio has over 100 digits. Search a part of it.")


def _wanted_ratio(shape: Train, formula: RatioFormula | None, goal: SearchGoal) -> PolynomialRatio:
    if not formula or not formula.target or _always_jams(formula):
        hold = "" if formula else " Hold a member with held=, or choose another target."
        raise GearlabError(
            f"This train has no {goal.quantity}, whatever its counts. {shape.solve().message}{hold}"
        )
    signs = _SIGNS[goal.direction]
    if goal.is_reduction:
        ratio = PolynomialRatio(formula.driver, formula.target, signs)
    else:
        ratio = PolynomialRatio(formula.target, formula.driver, signs)
    if not ratio.sign_pairs:
        raise no_results.wrong_direction_error(shape.driver, shape.target, ratio.signs[0])
    return ratio


def _always_jams(formula: RatioFormula) -> bool:
    """Return whether some loop's terms all have one sign, so that no counts make it zero."""
    return any(len(loop.signs) == 1 for loop in formula.loops)


def _loop_conditions(shape: Train, formula: RatioFormula) -> list[Condition]:
    if _always_jams(formula):
        raise GearlabError(f"No counts can make this train turn. {shape.solve().message}")
    rule = "every path through a loop of the train must give the same speed, or it jams"
    advice = "Allow other sizes, or make more of the loop's gears unknown."
    return [Condition("zero", loop, rule, advice) for loop in formula.loops]


def _order_free_counts(
    sizes: Mapping[str, Ints],
    dependent: Mapping[str, Polynomial],
    ratio: PolynomialRatio,
) -> list[str]:
    """Return the free counts, ending with the best one to solve for. Refuse too many choices."""
    free = [name for name in sizes if name not in dependent]
    free.sort(key=lambda name: (ratio.can_solve_for(name), len(sizes[name])))
    tried = free[:-1] if free and ratio.can_solve_for(free[-1]) else free
    choices = math.prod(len(sizes[name]) for name in tried)
    if choices > MAX_CHOICES:
        each = math.floor(MAX_CHOICES ** (1 / len(tried)))
        raise GearlabError(
            f"This search is too large: {words.listed(tried)} make {choices:,} choices, and the limit"
            f" is {MAX_CHOICES:,}. Narrow each to {each:,} sizes, or make fewer gears unknown. For"
            " spur stages in a row, gl.find_trains reaches further."
        )
    return free
