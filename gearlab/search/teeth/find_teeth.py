"""`find_teeth`, the search for the missing tooth counts of a train of any shape."""

from __future__ import annotations  # So that the signature in the help has short names.

from collections.abc import Callable, Iterable, Mapping
from fractions import Fraction

from gearlab.common import checks, words
from gearlab.common.attribute_hints import with_argument_hints
from gearlab.common.errors import GearlabError
from gearlab.common.numbers import Number
from gearlab.model.train import Train, axles_of, mechanism_of
from gearlab.search.arguments import MAX_TOP, read_where
from gearlab.search.arrays import Ints
from gearlab.search.design import TeethDesign
from gearlab.search.designs import Designs
from gearlab.search.goal import RATIO_ADVICE, SearchGoal
from gearlab.search.running import run
from gearlab.search.shortlist import Shortlist
from gearlab.search.teeth import no_results
from gearlab.search.teeth.arguments import read_centres, read_ratio, read_shape, read_unknown
from gearlab.search.teeth.design_filter import DesignFilter
from gearlab.search.teeth.plan import SearchPlan
from gearlab.search.teeth.sweep import Sweep

_FAR_OFF = Fraction(1, 100)  # An error that is worth a word, if the sizes may be its cause.
_ADVICE = RATIO_ADVICE | {
    "centers": "Write centres.",
    "module": "Give the module to gl.Train.",
    "planets": "Give the number of planets to gl.Train or gl.planetary_train.",
    "coaxial": 'Put the two ends on one axis, with axes=[("A", "D")] in gl.Train.',
}


@with_argument_hints(_ADVICE)
def find_teeth(
    train: Train,
    unknown: Iterable[str] | Mapping[str, Iterable[Number] | int | None],
    *,
    speed_ratio: Number | None = None,
    reduction: Number | None = None,
    teeth: Iterable[Number] | None = None,
    centres: Mapping[tuple[str, str], Number] | None = None,
    where: Callable[[TeethDesign], bool] | None = None,
    top: int = 10,
) -> Designs[TeethDesign]:
    """Return the tooth counts for a train's unknown gears that come nearest to a ratio.

    The search is exhaustive and exact. Every design passes `fit()`, and none jams. With no ratio, the
    designs with the fewest teeth come first. For plain stages in a row, `gl.find_trains` reaches
    further. Both have the same progress bar.

    Args:
        train: The shape, with up to 60 gears and wheels. The unknown gears may have any counts, which
            are ignored. Its positions are dropped, but its axes are kept, and gears are in line only if
            it says so: a reverted box needs `axes=[("A", "D")]`. For a gearbox, give one shift.
        unknown: The names of 1 to 16 gears to find, or a dict of each one's own sizes, such as
            `{"A": range(40, 101), "B": None}`. In the dict, None stands for `teeth`. A pulley's diameter
            cannot be unknown.
        speed_ratio: The target's turns for one turn of the driver, with its sign, as a number or as
            text such as "-80/13". A design that turns the other way is ruled out.
        reduction: In place of `speed_ratio`, the driver's turns for one turn of the target, in either
            direction. If it is negative, the target must be reversed.
        teeth: The sizes that an unknown gear may have, as a range, list or array. The default is
            `range(12, 151)`, or 1 to 4 starts for a worm. `(12, 60)` is two sizes, not a range.
        centres: Exact distances between axles that a spur mesh joins, such as `{("A", "B"): 150}`. A
            bare number is in the units of the train's module; text may have a unit, as "27.9 mm". If
            whole teeth cannot give one, the error names the two nearest that they can.
        where: Your own test: a function that takes a design and returns True to keep it. The result is
            the best of all those that pass. It may see a design twice, or one that `fit()` then refuses.
        top: How many designs to return, from 1 to 1,000. There are fewer only if fewer exist.

    Returns:
        A sequence of designs that displays as a table, in order of absolute error and then of total
        teeth. Each has `teeth`, `train`, `achieved`, `error` and `total_teeth`. If the best is over 1%
        out, the table says so, and names each count that is at the end of its sizes.

    Raises:
        GearlabError: If nothing fits, with the condition that ruled out the most, or if the teeth leave
            open whether a gear is a sun or a planet. Also if the search is too large: at the default
            sizes, it can try five counts that do not follow from others.

    Examples:
        >>> import gearlab as gl
        >>> shape = gl.planetary_train(sun=18, ring=42, planets=3)
        >>> gl.find_teeth(shape, ["sun", "planet", "ring"], reduction=4.5)[0]
        <Design sun 12, planet 15, ring 42, gear ratio 9/2>
    """
    shape = read_shape(train)
    goal = read_ratio(speed_ratio, reduction)
    sizes = read_unknown(unknown, teeth, mechanism_of(shape))
    capacity = checks.whole_number(top, "top", 1, MAX_TOP)
    design_filter = DesignFilter(shape, tuple(sizes), goal, read_where(where))
    plan = SearchPlan(shape, sizes, goal, read_centres(centres, axles_of(shape)))
    bound = plan.ratio.bound(plan.space.largest)
    wanted = goal.size if goal else Fraction(1)
    bits = bound.bit_length()
    best = Shortlist(wanted, capacity, float(bound), test=design_filter.test, bits=bits)
    sweep = Sweep(plan.space, plan.ratio, plan.free_ratio, best)
    run([sweep.search()], design_filter.explain_limit)
    if not best.entries and design_filter.has_refused:
        raise GearlabError(f"No design is left. {design_filter.explain_limit()}")
    if not best.entries:
        raise no_results.empty_space_error(
            plan.space, plan.conditions, plan.ratio, (shape.driver, shape.target)
        )
    designs = tuple(map(design_filter.design, best.entries))
    numerator, denominator, _ = plan.free_ratio
    influential = {*numerator.unknowns, *denominator.unknowns, *plan.space.dependent}
    ranges = {gear: own for gear, own in sizes.items() if gear in influential}
    warning = _far_off_warning(designs[0], goal, ranges) if goal else ""
    return Designs(designs, goal, warning, _note(train), tuple(sizes))


def _far_off_warning(nearest: TeethDesign, goal: SearchGoal, sizes: Mapping[str, Ints]) -> str:
    if abs(nearest.error) <= _FAR_OFF * goal.size:
        return ""
    at_an_end = [
        f"{gear} at its {'fewest' if nearest.teeth[gear] == own[0] else 'most'} teeth"
        for gear, own in sizes.items()
        if len(own) > 1 and nearest.teeth[gear] in (own[0], own[-1])
    ]
    out = f"The nearest is {words.rounded(100 * abs(nearest.error) / goal.size, 3)}% out"
    if not at_an_end:
        return f"{out}."
    return f"{out}, with {words.listed(at_an_end)}. Wider sizes, in teeth= or unknown=, may help."


def _note(train: Train) -> str:
    planets = words.listed(
        f"{n} planets on {words.the(carrier)}" for carrier, n in train.planets.items()
    )
    with_planets = f", with {planets}" if planets else ""
    note = f"Teeth is the total. Each design fits{with_planets}."
    if train.positions:
        note += (
            " The train's axes are kept, but not its positions: to fix a distance, give centres=."
        )
    guessed = axles_of(train).guessed
    if guessed:
        on_axes = words.listed(
            f"{gear} on the axis of {carrier}" for gear, carrier in guessed.items()
        )
        note += f" Each has {on_axes}, as the train's own teeth suggest."
    return note
