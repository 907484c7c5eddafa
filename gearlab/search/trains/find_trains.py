"""`find_trains`, the search for the spur stages that come nearest to a wanted ratio."""

from __future__ import annotations  # So that the signature in the help has short names.

from collections.abc import Callable, Iterable
from typing import Literal

from gearlab.common import checks
from gearlab.common.attribute_hints import with_argument_hints
from gearlab.common.numbers import Number
from gearlab.model.builders import simple_train
from gearlab.search.arguments import MAX_TOP, read_where
from gearlab.search.design import Design
from gearlab.search.designs import Designs
from gearlab.search.goal import RATIO_ADVICE, read_goal
from gearlab.search.running import run
from gearlab.search.shortlist import Shortlist
from gearlab.search.trains.arguments import read_wheels
from gearlab.search.trains.design_builder import DesignBuilder
from gearlab.search.trains.methods import SearchMethods
from gearlab.search.trains.reach import is_in_reach, may_be_in_reach, out_of_reach_warning

_IDLER_NOTE = "A wheel in brackets is an idler, which changes only the direction."


@with_argument_hints(RATIO_ADVICE, unnamed=RATIO_ADVICE["ratio"])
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
    where: Callable[[Design], bool] | None = None,
    top: int = 10,
    module: Number = 1,
) -> Designs[Design]:
    """Return the compound trains of spur gears that come nearest to a ratio.

    The search is exhaustive and exact: no design that meets the constraints is better than those
    returned. Give every argument by name. For a train of your own shape, use `gl.find_teeth`.

    A progress bar appears after a second, or at once for a very large search. It shows how much of the
    limit on steps is used, so a search ends before the bar is full. To stop one, interrupt the kernel or
    press Ctrl+C. A partial answer is never returned.

    Args:
        speed_ratio: The target's turns for one turn of the driver, as a number or as text such as
            "16/25.4". A negative value means `direction="reversed"`. Give this or `reduction`. It may be
            two lengths, speeds or times in any units, of which the first is divided by the second:
            "20 TPI : 3 mm" is the thread to cut, over a lathe's lead screw.
        reduction: The driver's turns for one turn of the target, in the same forms. "6000 rpm :
            300 rpm" is the driver's speed over the target's. "29.53 days : 1 day" is the target's period
            over the driver's, and the table then gives each error as a time.
        stages: Exactly how many pairs of wheels to use, from 1 to 4.
        teeth: The sizes of wheel, each usable any number of times, as a range, list or array of
            counts from 1 to 10,000. The default is `range(12, 101)`. `(12, 60)` is two sizes, not
            a range. Two stages can take 4,471 sizes, three 390, and four 122.
        stock: The wheels that you own, in place of `teeth`. List a size twice if you have two.
        driving: The sizes for the driving wheel of every stage, if not `teeth`. Not with `stock`.
        driven: The same for the driven wheels, such as a clock's pinions.
        coprime: Whether the wheels of each stage must share no factor, so that they wear evenly.
        coaxial: Whether the target must be in line with the driver. That takes two stages with
            equal tooth sums, and cannot be reversed.
        max_stage: The most that a stage's larger wheel may be over its smaller, whichever drives.
            It is at least 1. By default there is no limit.
        direction: "same" or "reversed", for the way that the target turns. If need be, the smallest
            wheel that is left goes into the last stage as an idler. By default either way will do.
            `coprime` and `max_stage` do not apply to the idler.
        where: Your own test: a function that takes a design and returns True to keep it. It is shown
            every pairing and order of the same wheels, until one passes. The result is the best of all
            those that pass, and not a filtered top ten. An exception in it reaches you as it is.
        top: How many designs to return, from 1 to 1,000. There are fewer only if fewer exist.
        module: The size of the teeth of each design's `train`, such as "2 mm" or "32 DP".

    Returns:
        A sequence of designs that displays as a table, in order of absolute error and then of total
        teeth. Each has `stages`, `train`, `achieved`, `error` and `total_teeth`. If the ratio is out
        of reach, they are the nearest, and the table says so.

    Raises:
        GearlabError: If no design meets the constraints, or the search is too large.

    Examples:
        >>> import gearlab as gl
        >>> best = gl.find_trains(reduction="6.931", stages=2, teeth=range(12, 61))[0]
        >>> best.stages, best.error
        (((16, 43), (19, 49)), Fraction(-3, 38000))
        >>> gl.find_trains(reduction=6, stock=[20, 20, 30, 40, 50, 60])[0]
        <Design 20→40, 20→60, gear ratio 6>
    """
    goal = read_goal(speed_ratio, reduction, direction)
    simple_train(20, module=module)  # This refuses a bad module before the search.
    capacity = checks.whole_number(top, "top", 1, MAX_TOP)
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
    methods = SearchMethods(wheels)
    builder = DesignBuilder(goal, wheels, read_where(where), module)
    best = Shortlist(
        goal.size, capacity, wheels.reach, builder.sort_wheels, builder.test if where else None
    )
    run(methods.searches(best), builder.explain_limit, slow=methods.starts_slowly())
    if not best.entries:
        raise builder.no_results_error()
    designs = tuple(map(builder.design, best.entries))
    if where:  # It may cut off the designs on one side of a value that the wheels can reach.
        in_reach = may_be_in_reach(goal, wheels)
    else:
        in_reach = is_in_reach(goal, best, wheels, methods, builder.explain_limit)
    warning = "" if in_reach else out_of_reach_warning(goal, designs[0], wheels)
    return Designs(designs, goal, warning, _IDLER_NOTE if goal.needs_idler(wheels.stages) else "")
