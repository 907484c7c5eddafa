"""The Workbench widget."""

from fractions import Fraction
from typing import Any

from gearlab.common.numbers import Number
from gearlab.model.train import Train
from gearlab.presenters.workbench import WorkbenchPresenter
from gearlab.widgets.base import PresenterTrait, PresenterWidget


class Workbench(PresenterWidget):
    """Build a train on a free board. `.train` is the result, or None while the board is empty."""

    train = PresenterTrait[Train | None](
        "The train on the board. Assigning another is a step that can be undone."
    )
    goal = PresenterTrait[Fraction | None]("The speed ratio to build, with its sign, or None.")

    def __init__(
        self, train: Train | None = None, *, goal: Number | None = None, **options: Any
    ) -> None:
        super().__init__(WorkbenchPresenter(train, goal), **options)
