"""The widget that animates any train."""

from __future__ import annotations

from typing import Any

from gearlab.gallery.machine import Machine
from gearlab.model.derailleur import Derailleur
from gearlab.model.motion import Motion
from gearlab.model.train import Train
from gearlab.model.transmission.transmission import Transmission
from gearlab.presenters.train import TrainPresenter
from gearlab.widgets.base import PresenterTrait, PresenterWidget


class TrainWidget(PresenterWidget):
    """A widget that shows a train turning, with a crank, and a table of speeds and turns.

    Click a gear to light all that its speed depends on. A planetary train can be viewed from a carrier,
    which takes that one's speed from every speed, as Willis's equation does. A jam strains, and shows
    its loop. Gears that overlap are marked, and nothing turns. Teeth, spokes and marks that pass too
    fast for the screen are blurred or left out, since they would seem to run backwards.

    A train that takes several speeds gets a slider for each after the first, up to three. One that you
    did not give starts held or, in a differential, going straight. A transmission gets buttons for its
    shifts, clutches and brakes, and its counts of turns go on through every shift. A derailleur gets
    buttons for its chainrings and sprockets, and is pedalled at 90 rpm.

    In 3D, choose a part to light all that is fixed to it. A gold clutch or brake is engaged, faded parts
    carry no drive, and red ones bind. Where the drive has only one route, its labels are numbered from
    the input. The caption names any gears that were resized to meet, and any parts that could not be
    kept clear. With no model or no WebGL 2, a flat view takes over.

    Args:
        train: A `Train`, a `Motion` from `train.solve(...)`, which keeps its speeds, a
            `Transmission`, a `Derailleur`, or a machine from `gl.gallery`. None gives an empty widget.
        view: `"3d"` for a model to look round, `"plan"` to look along the axles, or `"side"` for a
            section. The default, None, is the model wherever a plan would hide gears.
        **options: ipywidgets' own arguments, such as `layout=`.

    Attributes:
        train: The `Train` on screen, which for a transmission is the present shift, or None. Assign
            anything that the argument takes. It is a trait, so `observe` and `ipywidgets.dlink` work.
        view: The view that was asked for, or None. It can be assigned too.

    Examples:
        >>> import gearlab as gl
        >>> widget = gl.TrainWidget(gl.planetary_train(sun=18, planet=12, ring=42), view="side")
        >>> widget.train.solve().speed_ratio
        Fraction(3, 10)
    """

    train = PresenterTrait[Train | None](
        "The train on screen, which for a transmission is the present shift. Assign a Train, a"
        " Motion, a Transmission, a Derailleur, a Machine, or None as from an empty Workbench."
    )
    view = PresenterTrait[str | None]('"3d", "plan" or "side", or None for whichever hides least.')

    def __init__(
        self,
        train: Train | Motion | Transmission | Derailleur | Machine | None,
        *,
        view: str | None = None,
        **options: Any,
    ) -> None:
        super().__init__(TrainPresenter(train, view), **options)
