"""From a train with some counts missing to the counts that come nearest to a ratio."""

from collections.abc import Callable, Iterable, Mapping
from fractions import Fraction

from gearlab.common import checks, words
from gearlab.common.attribute_hints import guessable
from gearlab.common.errors import GearlabError
from gearlab.common.numbers import Number
from gearlab.model.train import Train, axles_of, mechanism_of
from gearlab.search.design import TeethDesign
from gearlab.search.designs import Designs
from gearlab.search.goal import MAX_TOP, RATIO_ADVICE, SearchGoal, read_where
from gearlab.search.running import run
from gearlab.search.shortlist import Shortlist
from gearlab.search.teeth import no_results
from gearlab.search.teeth.arguments import read_centres, read_ratio, read_shape, read_unknown
from gearlab.search.teeth.design_filter import DesignFilter
from gearlab.search.teeth.plan import SearchPlan
from gearlab.search.teeth.sweep import Sweep
from gearlab.search.wheels import Ints

_FAR = Fraction(1, 100)  # An error that is worth a word, if the sizes may be its cause.
_ADVICE = RATIO_ADVICE | {
    "centers": "Write centres.",
    "module": "Give the module to gl.Train.",
    "planets": "Give the number of planets to gl.Train or gl.planetary_train.",
    "coaxial": 'Put the two ends on one axis, with axes=[("A", "D")] in gl.Train.',
}


@guessable(_ADVICE)
def find_teeth(
    train: Train,
    unknown: Iterable[str] | Mapping[str, Iterable[Number] | int | None],
    *,
    speed_ratio: Number | None = None,
    reduction: Number | None = None,
    teeth: Iterable[Number] | None = None,
    centres: Mapping[tuple[str, str], Number] | None = None,
    where: Callable[[TeethDesign], object] | None = None,
    top: int = 10,
) -> Designs[TeethDesign]:
    """Return the `top` sets of counts for the `unknown` gears that come nearest to a ratio.

    The counts that `train` has for those gears are ignored. Each may be any of `teeth` (12 to 150 by
    default), or `unknown` may be a dict of each gear's own sizes. Every design passes `fit()`, has
    the distances in `centres`, and passes your own test, `where`. A speed ratio is matched with its
    sign, and a reduction by its size. With neither, those with the fewest teeth come first. None jams.

    >>> from gearlab import planetary_train
    >>> shape = planetary_train(18, 12, 42, planets=3)
    >>> find_teeth(shape, unknown=["sun", "planet", "ring"], reduction=4.5)[0]
    <Design sun 12, planet 15, ring 42, reduction 9/2>
    """
    shape, goal = read_shape(train), read_ratio(speed_ratio, reduction)
    sizes = read_unknown(unknown, teeth, mechanism_of(shape))
    places = checks.whole(top, "top", 1, MAX_TOP)
    judge = DesignFilter(shape, (*sizes,), goal, read_where(where))
    plan = SearchPlan(shape, sizes, goal, read_centres(centres, axles_of(shape)))
    bound = plan.ratio.bound(plan.space.largest)
    wanted = goal.size if goal else Fraction(1)
    best = Shortlist(wanted, places, float(bound), judge=judge, bits=bound.bit_length())
    run([Sweep(plan.space, plan.ratio, plan.in_free, best).work()], judge.obstacle)
    if not best.entries and judge.has_refused:
        raise GearlabError(f"No design is left. {judge.obstacle()}")
    if not best.entries:
        raise no_results.blame(
            plan.space, plan.conditions, plan.ratio, (shape.driver, shape.target)
        )
    designs = tuple(map(judge.design, best.entries))
    telling = {*plan.in_free.top.names, *plan.in_free.bottom.names, *plan.space.follows}
    ranges = {gear: own for gear, own in sizes.items() if gear in telling}
    warning = _far_off(designs[0], goal, ranges) if goal else ""
    return Designs(designs, goal, warning, _note(train), (*sizes,))


def _far_off(nearest: TeethDesign, goal: SearchGoal, sizes: Mapping[str, Ints]) -> str:
    if abs(nearest.error) <= _FAR * goal.size:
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
    planets = words.listed(f"{n} planets on {words.the(arm)}" for arm, n in train.planets.items())
    note = f"Teeth is the total. Each design fits{f', with {planets}' if planets else ''}."
    if train.positions:
        note += (
            " The train's axes are kept, but not its positions: to fix a distance, give centres=."
        )
    guessed = axles_of(train).guessed
    if guessed:
        on_axes = words.listed(f"{gear} on the axis of {arm}" for gear, arm in guessed.items())
        note += f" Each has {on_axes}, as the train's own teeth suggest."
    return note
