"""The warning that the wanted value is beyond every design that the wheels can make."""

from collections.abc import Callable
from fractions import Fraction

from gearlab.common import words
from gearlab.search.design import Design
from gearlab.search.goal import SearchGoal
from gearlab.search.running import run
from gearlab.search.shortlist import FLOAT_MARGIN, RankedDesign, Shortlist
from gearlab.search.trains.arguments import MAX_STAGES
from gearlab.search.trains.methods import SearchMethods
from gearlab.search.trains.wheel_choices import WheelChoices


def may_be_in_reach(goal: SearchGoal, wheels: WheelChoices) -> bool:
    """Return whether the wanted value is within the bound on the wheels' ratios."""
    return max(goal.size, 1 / goal.size) <= wheels.reach * (1 + FLOAT_MARGIN)


def is_in_reach(
    goal: SearchGoal,
    best: Shortlist,
    wheels: WheelChoices,
    methods: SearchMethods,
    explain_limit: Callable[[], str],
) -> bool:
    """Return whether allowed designs lie on both sides of the wanted value, or one is on it."""
    wanted = goal.size
    p, q = wanted.as_integer_ratio()

    def straddle(entries: list[RankedDesign]) -> bool:
        errors = [entry.numerator * q - entry.denominator * p for entry in entries]
        if not wheels.sides:  # Any design can be run backward.
            errors += [entry.denominator * q - entry.numerator * p for entry in entries]
        return min(errors) <= 0 <= max(errors)

    if straddle(best.entries):
        return True
    every_design_is_listed = not best.cutoff
    if every_design_is_listed or not may_be_in_reach(goal, wheels):
        return False
    # The nearest designs all lie on one side, but that does not rule out a worse one beyond.
    nearest = best.entries[0]
    if wanted > Fraction(nearest.numerator, nearest.denominator):
        beyond = Shortlist(Fraction(2 * wheels.reach), 1, wheels.reach)
        beyond.low = float(wanted) * (1 - FLOAT_MARGIN)
    else:
        beyond = Shortlist(1 / Fraction(2 * wheels.reach), 1, wheels.reach)
        beyond.high = float(wanted) * (1 + FLOAT_MARGIN)

    def has_found_one() -> bool:
        return straddle([nearest, *beyond.entries])

    run(methods.searches(beyond), explain_limit, is_done=has_found_one)
    return has_found_one()


def out_of_reach_warning(goal: SearchGoal, nearest: Design, wheels: WheelChoices) -> str:
    """Return the sentences that give the nearest value, and what might come nearer."""
    if wheels.sides and (nearest.error < 0) != (goal.size > 1):
        advice = "Use fewer stages, or other wheels."
    elif wheels.sides and (nearest.achieved > 1) != (goal.size > 1):
        advice = "Try swapping driving and driven."
    elif nearest.achieved == 1:
        advice = "Every allowed stage is 1:1, so more stages would help only with other wheels."
    elif wheels.coaxial:
        advice = "More stages would help, but cannot be coaxial. Try larger and smaller wheels."
    elif wheels.stages == MAX_STAGES:
        advice = f"More stages would help, but a search has at most {MAX_STAGES}. Split it in two."
    elif wheels.from_stock:
        advice = "More stages would help, given wheels enough to make them."
    else:
        advice = "More stages would help."
    return (
        f"That is out of reach: the {'most' if nearest.error < 0 else 'least'} that"
        f" {words.counted(wheels.stages, 'stage')} can give here is"
        f" {words.rounded(nearest.achieved, 6)}. {advice}"
    )
