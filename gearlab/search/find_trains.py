"""From a wanted ratio to the tooth counts that come nearest."""

from collections.abc import Callable, Iterable
from fractions import Fraction
from typing import Literal

from gearlab.common import checks, words
from gearlab.common.attribute_hints import guessable
from gearlab.common.numbers import Number
from gearlab.search.arguments import MAX_STAGES, read_wheels
from gearlab.search.design import Design
from gearlab.search.design_builder import DesignBuilder
from gearlab.search.designs import Designs
from gearlab.search.goal import MAX_TOP, RATIO_ADVICE, SearchGoal, read_goal, read_where
from gearlab.search.methods import SearchMethods
from gearlab.search.running import run
from gearlab.search.shortlist import SLACK, RankedDesign, Shortlist
from gearlab.search.wheels import WheelChoices

_IDLER = "A wheel in brackets is an idler, which changes only the direction."


@guessable(RATIO_ADVICE, unnamed=RATIO_ADVICE["ratio"])
def find_trains(
    *,
    speed_ratio: Number | None = None,
    reduction: Number | None = None,
    stages: int = 2,
    teeth: Iterable[Number] | None = None,
    stock: Iterable[Number] | None = None,
    driving: Iterable[Number] | None = None,
    driven: Iterable[Number] | None = None,
    coprime: bool = False,
    coaxial: bool = False,
    max_stage: Number | None = None,
    direction: Literal["same", "reversed"] | None = None,
    where: Callable[[Design], object] | None = None,
    top: int = 10,
) -> Designs[Design]:
    """Return the `top` compound trains nearest to a speed ratio or a reduction, proven best.

    Wheels come from the sizes in `teeth` (12 to 100 by default), each as often as needed, or from
    `stock`, each as often as it is listed. `driving` and `driven` take the place of `teeth` on one
    side of each stage, as for wheels and pinions. `coprime` forbids a common factor within a stage,
    `coaxial` asks for two stages with equal tooth sums, and `max_stage` limits a stage's larger
    wheel over its smaller. `direction` adds an idler if one is needed; a negative value means
    "reversed". `where` is your own test of a design, and is shown every pairing and order of its
    wheels. Designs come in order of absolute error, then of total teeth.

    >>> best = find_trains(reduction="6.931", stages=2, teeth=range(12, 61))[0]
    >>> best.stages, best.error
    (((16, 43), (19, 49)), Fraction(-3, 38000))
    """
    goal = read_goal(speed_ratio, reduction, direction)
    places = checks.whole(top, "top", 1, MAX_TOP)
    wheels = read_wheels(
        goal,
        stages=stages,
        teeth=teeth,
        stock=stock,
        driving=driving,
        driven=driven,
        coprime=coprime,
        coaxial=coaxial,
        max_stage=max_stage,
    )
    methods, maker = SearchMethods(wheels), DesignBuilder(goal, wheels, read_where(where))
    best = Shortlist(goal.size, places, wheels.reach, maker.tidy, maker.judge if where else None)
    run(methods.searches(best), maker.obstacle, slow=methods.starts_slowly())
    if not best.entries:
        raise maker.nothing_left()
    designs = tuple(map(maker.design, best.entries))
    # A condition may cut off designs on one side of a value that the wheels can reach.
    in_reach = _may_reach(goal, wheels) if where else _in_reach(goal, best, wheels, methods, maker)
    warning = "" if in_reach else _out_of_reach(goal, designs[0], wheels)
    return Designs(designs, goal, warning, _IDLER if goal.needs_idler(wheels.stages) else "")


def _may_reach(goal: SearchGoal, wheels: WheelChoices) -> bool:
    return max(goal.size, 1 / goal.size) <= wheels.reach * (1 + SLACK)


def _in_reach(
    goal: SearchGoal,
    best: Shortlist,
    wheels: WheelChoices,
    methods: SearchMethods,
    maker: DesignBuilder,
) -> bool:
    """Return whether allowed designs lie on both sides of the wanted value, or one is on it."""
    wanted = goal.size
    p, q = wanted.as_integer_ratio()

    def spanned(entries: list[RankedDesign]) -> bool:
        gaps = [entry.top * q - entry.bottom * p for entry in entries]
        if not wheels.sides:  # Any design can be run backward.
            gaps += [entry.bottom * q - entry.top * p for entry in entries]
        return min(gaps) <= 0 <= max(gaps)

    if spanned(best.entries):
        return True
    every_design_is_listed = not best.last
    if every_design_is_listed or not _may_reach(goal, wheels):
        return False
    # The nearest designs all lie on one side, but that does not rule out a worse one beyond.
    nearest = best.entries[0]
    if wanted > Fraction(nearest.top, nearest.bottom):
        beyond = Shortlist(Fraction(2 * wheels.reach), 1, wheels.reach)
        beyond.low = float(wanted) * (1 - SLACK)
    else:
        beyond = Shortlist(1 / Fraction(2 * wheels.reach), 1, wheels.reach)
        beyond.high = float(wanted) * (1 + SLACK)
    run(
        methods.searches(beyond), maker.obstacle, enough=lambda: spanned([nearest, *beyond.entries])
    )
    return spanned([nearest, *beyond.entries])


def _out_of_reach(goal: SearchGoal, nearest: Design, wheels: WheelChoices) -> str:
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
