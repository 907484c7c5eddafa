"""Widgets as a page carries them: their presenters pickled, beside their stills.

The page has the very modules that wrote the pickle, so this is no stored format.
"""

import io
import json
import pickle
import sys
from base64 import b64encode
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import lru_cache
from types import FunctionType, MethodType
from typing import Any, NamedTuple

import ipywidgets
from IPython.display import publish_display_data

from gearlab.classroom.quiz.paper import Paper
from gearlab.common.errors import GearlabError, quoted
from gearlab.pages.host import cached
from gearlab.presenters.presenter import Presenter
from gearlab.presenters.quiz import QuizPresenter
from gearlab.widgets.base import Shown, presenter_of

_CACHE = type(lru_cache(print))


class Packed(NamedTuple):
    """Some widgets. Those that share a game here still do on the page."""

    state: str  # The pickle of their presenters, in base64.
    modules: list[str]  # What that needs to import.
    bundles: list[str]  # Each one's front end.
    stills: list[str]  # Each one's picture, as SVG.


NOTHING = Packed("", [], [], [])


def pack(things: Sequence[object]) -> Packed:
    """Return some widgets or quizzes, each in the state that it has."""
    presenters = [_presenter(thing) for thing in things]
    pickler = _Pickler(state := io.BytesIO())
    pickler.dump(presenters)
    bundles = [presenter.bundle for presenter in presenters]
    stills = [presenter.still() for presenter in presenters]
    return Packed(b64encode(state.getvalue()).decode(), sorted(pickler.modules), bundles, stills)


def hand_over(shown: Mapping[str, str]) -> None:
    """In a notebook's kernel, display as JSON the widgets of some models, and those in each model.

    `shown` says where each model is, for an error.
    """
    indices: dict[object, int] = {}
    places: dict[str, list[int]] = {}
    for model, where in shown.items():
        widget = ipywidgets.widget_serialization["from_json"](f"IPY_MODEL_{model}", None)
        # One that has been closed, as a progress bar is, is no longer known.
        widgets = [] if isinstance(widget, str) else list(_unboxed(widget))
        for each in widgets:
            try:
                _presenter(each)
            except GearlabError as fault:
                advice = "To leave the cell out of the page, give it the tag jupyter-only."
                raise GearlabError(f"{where} cannot be exported. {fault} {advice}") from None
        places[model] = [indices.setdefault(each, len(indices)) for each in widgets]
    publish_display_data({"text/plain": json.dumps([pack(list(indices)), places])})


def _unboxed(widget: Any) -> Iterator[object]:
    if isinstance(widget, ipywidgets.Box) and not isinstance(widget, Shown):
        for child in widget.children:
            yield from _unboxed(child)
    elif widget.comm:
        yield widget


def _presenter(thing: object) -> Presenter[Any]:
    if isinstance(thing, Paper):
        return QuizPresenter(thing)
    if not isinstance(thing, Shown):
        kind = type(thing).__name__
        if isinstance(thing, ipywidgets.Widget):
            raise GearlabError(f"A page can run only gearlab's own widgets, and not the {kind}.")
        raise GearlabError(
            "A page holds a widget, such as gl.TrainWidget(train) or gl.GearboxWidget(run), a"
            f" gl.Quiz, or the notebook at a path, and not {quoted(thing)}."
        )
    presenter = presenter_of(thing)
    try:
        _Pickler(io.BytesIO()).dump(presenter)
    except GearlabError as fault:
        raise GearlabError(f"This {type(thing).__name__} cannot go in a page. {fault}") from None
    return presenter


class _Pickler(pickle.Pickler):
    def __init__(self, file: io.BytesIO) -> None:
        super().__init__(file, protocol=5)
        self.modules: set[str] = set()

    def reducer_override(self, thing: Any) -> Any:
        if isinstance(thing, type | FunctionType):
            self._need(thing)
        elif isinstance(thing, _CACHE) and isinstance(thing.__wrapped__, MethodType):
            return cached, (thing.__wrapped__, thing.cache_parameters()["maxsize"])
        return NotImplemented

    def _need(self, thing: Callable[..., Any]) -> None:
        package = thing.__module__.partition(".")[0]
        if package == "gearlab":
            self.modules.add(thing.__module__)
        elif package not in sys.stdlib_module_names:
            raise GearlabError(
                f"It uses {thing.__name__}, which is not part of gearlab, so a page would lack it."
            )
