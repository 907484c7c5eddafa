"""The RatioExplorer: standard sliders beside a live train."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import Any

import ipywidgets

from gearlab.gallery.machine import Machine
from gearlab.model.train import Train
from gearlab.model.transmission.transmission import Transmission
from gearlab.presenters.explorer import ExplorerPresenter, ExplorerSetup
from gearlab.symbolic.formula import formula_of
from gearlab.widgets.base import BaseWidget, PresenterTrait, PresenterWidget, perform

_VIEW = "application/vnd.jupyter.widget-view+json"


class RatioExplorer(BaseWidget, ipywidgets.VBox):  # type: ignore[misc]
    """Vary a train's teeth, and watch its ratio. `.train` is the train as it now is."""

    train = PresenterTrait[Train]("The train on screen. Assign another to explore that.")
    _presenter: ExplorerPresenter

    def __init__(self, train: Train | Transmission | Machine, **options: Any) -> None:
        self._present(ExplorerPresenter(train, formula_of), options)
        super().__init__(**options)
        self._built_for: ExplorerSetup | None = None
        self._controls = ipywidgets.VBox().add_class("gl-controls")
        self._plot = ipywidgets.HTML().add_class("gl-plot").add_class("tex2jax_ignore")
        self.children = PresenterWidget(self._presenter, self), self._controls, self._plot
        self.add_class("gearlab").add_class("gearlab-explorer").add_class("gl-explorer")

    def close(self) -> None:
        """Remove the widget from the page, with all its parts."""
        if controls := vars(self).get("_controls"):  # It has none if it was refused.
            _close([*controls.children, *self.children])
        super().close()

    def _live_bundle(self, **kwargs: Any) -> Any:
        # A box needs the metadata of the anywidget inside it, and in ipywidgets 7 has no bundle.
        _, metadata = self.children[0]._live_bundle(**kwargs)
        return {"text/plain": repr(self), _VIEW: self.get_view_spec()}, metadata

    def _mirror(self) -> None:
        presenter = self._presenter
        if self._built_for is not presenter.start:
            self._build()
        for control, slider in zip(self._controls.children, presenter.sliders, strict=False):
            control.value = slider.value
        self._plot.value = presenter.plot
        super()._mirror()

    def _build(self) -> None:
        presenter, old, controls = self._presenter, self._controls.children, []
        self._built_for, shown = presenter.start, presenter.controls()
        for index, (label, value, least, most, follows) in enumerate(shown["sliders"]):
            slider = ipywidgets.IntSlider(value, least, most, description=label)
            if follows:
                slider.disabled = True
                tooltip = "tooltip" if slider.has_trait("tooltip") else "description_tooltip"
                slider.set_trait(tooltip, follows)  # The second is its name in ipywidgets 7.
            else:
                slider.observe(partial(self._slid, index), "value")
            controls.append(slider)
        if labels := shown["choices"]:
            # Only labels, since a dropdown takes the value None for no choice at all.
            held = ipywidgets.Dropdown(
                options=labels, index=shown["chosen"], description=shown["chooser"]
            )
            held.observe(lambda change: self._vary(presenter.choose, change.new), "index")
            controls.append(held)
        self._controls.children = controls
        _close(old)

    def _slid(self, index: int, change: Any) -> None:
        if change.new != self._presenter.sliders[index].value:  # Or else it only follows a move.
            self._vary(self._presenter.set, index, change.new)

    def _vary(self, take: Callable[..., None], *values: object) -> None:
        perform(self.children[0], partial(take, *values))


def _close(widgets: Iterable[Any]) -> None:
    for widget in widgets:
        for part in (widget, widget.layout, getattr(widget, "style", None)):
            if part is not None:
                part.close()
