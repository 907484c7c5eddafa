"""The widget that animates any train."""

from typing import Any

from gearlab.model.train import Motion, Train
from gearlab.presenters.train import TrainPresenter
from gearlab.widgets.base import Presented, Widget


class TrainWidget(Widget):
    """Watch a train or a motion turn, crank it by hand, and count the turns."""

    train = Presented[Train | None](
        "The train on screen. Assign a Train, a Motion, or None as from an empty Workbench."
    )

    def __init__(self, train: Train | Motion | None, **options: Any) -> None:
        super().__init__(TrainPresenter(train), **options)
