"""The Workbench widget."""

from __future__ import annotations

from fractions import Fraction
from typing import Any

from gearlab.common.numbers import Number
from gearlab.model.train import Train
from gearlab.presenters.workbench import WorkbenchPresenter
from gearlab.widgets.base import PresenterTrait, PresenterWidget


class Workbench(PresenterWidget):
    """A widget in which to build a train of spur gears, by adding, stacking and dragging them.

    The board takes 40 gears, of up to 1,000 teeth. Its Show Python button gives the code that rebuilds
    the train, to keep in the notebook, and Make a puzzle turns the train into a Gearbox level.

    - A gear that you drag snaps into mesh with one neighbour or two, by the rule of a `gl.Level`. One
      that is in mesh with nothing takes the layer of the gear that you bring it to.
    - A stacked gear shares the chosen gear's shaft, in a layer where it hits nothing. It meshes at once
      if it fills a gap in the train.
    - A gear that you drop on another's centre is fixed to that shaft. If that shaft already drives it
      there, it runs loose, as a clock's hour wheel does.
    - Until you choose them, the driver is the first gear, and the target passes to each gear that is
      added to the target or stacked on it.
    - An overlap, a near miss, a jam, or a loop whose teeth cannot interleave is marked and explained,
      and is left for you to mend.
    - The board's lengths are for a module of 4. `train` has that too, unless it began with a single
      module of its own.

    Args:
        train: The train to start from, which may have only external spur gears, with no carrier,
            held gear or named shaft. By default the board is empty.
        goal: A speed ratio to build, with its sign, as a number or as text such as `"-1/6"`. It
            cannot be 0. The board says how far off the train is. By default there is no goal.
        **options: ipywidgets' own arguments, such as `layout=`.

    Attributes:
        train: The train on the board, or None while it is empty. Assigning another is a step that can
            be undone. It is a trait, so `observe` and `ipywidgets.dlink` work on it.
        goal: The goal as a `Fraction`, or None. It can be assigned too.

    Examples:
        >>> import gearlab as gl
        >>> bench = gl.Workbench(goal="-1/6")
        >>> bench.train = gl.simple_train(12, 72)
        >>> bench.train.solve().speed_ratio == bench.goal
        True
    """

    train = PresenterTrait[Train | None](
        "The train on the board. Assigning another is a step that can be undone."
    )
    goal = PresenterTrait[Fraction | None]("The speed ratio to build, with its sign, or None.")

    def __init__(
        self, train: Train | None = None, *, goal: Number | None = None, **options: Any
    ) -> None:
        super().__init__(WorkbenchPresenter(train, goal), **options)
