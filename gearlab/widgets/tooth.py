"""The widget that magnifies a mesh."""

from __future__ import annotations

from typing import Any

from gearlab.model.teeth.pair import ToothPair
from gearlab.presenters.tooth import ToothPresenter
from gearlab.widgets.base import PresenterTrait, PresenterWidget


class ToothWidget(PresenterWidget):
    """A widget that shows a mesh magnified, turning slowly or by hand, beside a trace of its speed.

    Sliders change the teeth, the pressure angle, the smaller gear's shift and the centre distance. A
    ring is shifted with its pinion. The axles move with the other sizes, and keep any extra distance.

    The trace is the driven gear's speed, worked out from where the outlines touch. That gear has a load
    and no inertia, so it moves only as it is pushed. A switch gives the widest straight-sided teeth
    that fit inside the true ones.

    Args:
        pair: A `gl.ToothPair`, or `train.tooth_pair("A", "B")`.
        view: What is shown at first: "contact", where the teeth touch; "string", which draws both
            flanks; "force"; "sliding"; or "cutter", the rack that cuts the smaller gear.
        **options: ipywidgets' own arguments, such as `layout=`.

    Attributes:
        pair: The `ToothPair` on the sliders. It is a trait, so it can be assigned and observed.
        view: What is shown. It can be assigned too.

    Examples:
        >>> import gearlab as gl
        >>> widget = gl.ToothWidget(gl.ToothPair(10, 30), view="cutter")
        >>> widget.pair.interferes
        True
    """

    pair = PresenterTrait[ToothPair]("The pair on the sliders.")
    view = PresenterTrait[str]('"contact", "string", "force", "sliding" or "cutter".')

    def __init__(self, pair: ToothPair, *, view: str = "contact", **options: Any) -> None:
        super().__init__(ToothPresenter(pair, view), **options)
