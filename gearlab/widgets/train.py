"""The widget that animates any train."""

from typing import Any

from gearlab.gallery.machine import Machine
from gearlab.model.motion import Motion
from gearlab.model.train import Train
from gearlab.model.transmission.transmission import Transmission
from gearlab.presenters.train import TrainPresenter
from gearlab.widgets.base import PresenterTrait, PresenterWidget


class TrainWidget(PresenterWidget):
    """Watch a train, a motion, a transmission or a machine turn, crank it by hand, and count the turns."""

    train = PresenterTrait[Train | None](
        "The train on screen, which for a transmission is the present shift. Assign a Train, a"
        " Motion, a Transmission, a Machine, or None as from an empty Workbench."
    )
    view = PresenterTrait[str | None]('"plan" or "side", or None for whichever hides less.')

    def __init__(
        self,
        train: Train | Motion | Transmission | Machine | None,
        *,
        view: str | None = None,
        **options: Any,
    ) -> None:
        super().__init__(TrainPresenter(train, view), **options)
