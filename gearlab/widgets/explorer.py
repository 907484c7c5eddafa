"""The RatioExplorer: standard sliders beside a live train.

It is a box of standard ipywidgets, which skip stale values in a fast drag. One anywidget inside it draws
the train, guards the keys, and gives the sliders their accessible names. While a slider rests, that has
Python draw the eight steps on either side, so a drag need not wait for the kernel.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable
from functools import partial
from typing import Any

import ipywidgets

from gearlab.gallery.machine import Machine
from gearlab.model.train import Train
from gearlab.model.transmission.transmission import Transmission
from gearlab.presenters.explorer import ExplorerPresenter, Slider
from gearlab.presenters.explorer_setup import ExplorerSetup
from gearlab.symbolic.formula import formula_of
from gearlab.widgets.base import BaseWidget, PresenterTrait, PresenterWidget, perform

_VIEW_MIMETYPE = "application/vnd.jupyter.widget-view+json"


class RatioExplorer(BaseWidget, ipywidgets.VBox):  # type: ignore[misc]
    """A widget with sliders for a train's sizes, beside the turning train, its formula and a plot.

    There is a slider for each gear, diameter and rack's pitch, and one for the input speed, which
    reaches ±200 rpm or twice a machine's own. A planetary set has a choice of the member held, a
    transmission has a choice of shift, and a differential has a slider for its spider's spin.

    A ring follows its sun and planets. The train and the formula change at once, and the plot when the
    slider rests. In the plot, a thick line is a shaft, and a dashed one a planet's pin.

    Args:
        train: A `Train`, a `Transmission`, or a machine from `gl.gallery`, with at most 24 gears
            and pulleys.
        **options: ipywidgets' own arguments, such as `layout=`.

    Attributes:
        train: The train as the sliders now have it. Assign a train, a transmission or a machine to
            explore that. It is a trait, so `observe` and `ipywidgets.dlink` work on it.

    Examples:
        >>> import gearlab as gl
        >>> explorer = gl.RatioExplorer(gl.simple_train(12, 30, 24))
        >>> explorer.train.solve().speed_ratio
        Fraction(1, 2)
    """

    train = PresenterTrait[Train]("The train on screen. Assign another to explore that.")
    _presenter: ExplorerPresenter

    def __init__(self, train: Train | Transmission | Machine, **options: Any) -> None:
        self._attach(ExplorerPresenter(train, formula_of), options)
        super().__init__(**options)
        self._built_for: ExplorerSetup | None = None
        self._controls = ipywidgets.VBox().add_class("gl-controls")
        self._plot = ipywidgets.HTML().add_class("gl-plot").add_class("tex2jax_ignore")
        self.children = PresenterWidget(self._presenter, self), self._controls, self._plot
        self.add_class("gearlab").add_class("gearlab-explorer").add_class("gl-explorer")

    def close(self) -> None:
        """Remove the widget from the page, with its sliders and its plot.

        Examples:
            >>> import gearlab as gl
            >>> explorer = gl.RatioExplorer(gl.simple_train(12, 36))
            >>> explorer.close()
            >>> explorer.train
            <Train of A 12 and B 36, from A to B>
        """
        if controls := vars(self).get("_controls"):  # It has none if `__init__` raised.
            _close_all([*controls.children, *self.children])
        super().close()

    def _widget_mimebundle(self, **kwargs: Any) -> Any:
        # A box needs the metadata of the anywidget inside it, and in ipywidgets 7 has no bundle.
        _, metadata = self.children[0]._widget_mimebundle(**kwargs)
        return {"text/plain": repr(self), _VIEW_MIMETYPE: self.get_view_spec()}, metadata

    def _sync_traits(self) -> None:
        presenter = self._presenter
        if self._built_for is not presenter.setup:
            self._build_controls()
        for control, slider in zip(self._controls.children, presenter.sliders, strict=False):
            control.value = slider.value
        self._plot.value = presenter.plot
        super()._sync_traits()

    def _build_controls(self) -> None:
        self._built_for = self._presenter.setup
        wanted = self._presenter.controls()
        controls = [self._make_slider(*each) for each in enumerate(self._presenter.sliders)]
        if wanted["choices"]:
            # Only labels, since a dropdown takes the value None for no choice at all.
            dropdown = ipywidgets.Dropdown(
                options=wanted["choices"], index=wanted["chosen"], description=wanted["chooser"]
            )
            dropdown.observe(
                lambda change: self._make_move(self._presenter.choose, change.new), "index"
            )
            controls.append(dropdown)
        old = self._controls.children
        self._controls.children = controls
        _close_all(old)

    def _make_slider(self, index: int, slider: Slider) -> ipywidgets.Widget:
        control = ipywidgets.IntSlider(
            slider.value, slider.minimum, slider.maximum, description=slider.label
        )
        if slider.why_fixed:
            control.disabled = True
            tooltip = "tooltip" if control.has_trait("tooltip") else "description_tooltip"
            control.set_trait(tooltip, slider.why_fixed)  # The second is its name in ipywidgets 7.
        else:
            control.observe(partial(self._on_slide, index), "value")
        return control

    def _on_slide(self, index: int, change: Any) -> None:
        if change.new != self._presenter.sliders[index].value:  # Or else it only follows a move.
            self._make_move(self._presenter.set, index, change.new)

    def _make_move(self, move: Callable[..., None], *values: object) -> None:
        perform(self.children[0], partial(move, *values))


def _close_all(widgets: Iterable[Any]) -> None:
    for widget in widgets:
        for part in (widget, widget.layout, getattr(widget, "style", None)):
            if part is not None:
                part.close()
