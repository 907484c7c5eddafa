"""Widgets as a page carries them: their presenters pickled, beside their stills.

The page has the very modules that wrote the pickle, so this is no stored format.
"""

import io
import json
import pickle
from base64 import b64encode
from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from types import FunctionType, MethodType
from typing import Any, NamedTuple

import ipywidgets
from IPython.display import publish_display_data

from gearlab.classroom.quiz.paper import Paper
from gearlab.common.errors import GearlabError, quoted
from gearlab.gallery.machine import Machine
from gearlab.pages import sources
from gearlab.pages.host import cached
from gearlab.presenters.presenter import Presenter
from gearlab.presenters.quiz import QuizPresenter
from gearlab.presenters.train import TrainPresenter
from gearlab.widgets.base import BaseWidget, presenter_of

_CACHE = type(lru_cache(print))


class Packed(NamedTuple):
    """Some widgets. Those that share a game here still do on the page."""

    state: str  # The pickle of their presenters, in base64.
    bundles: list[str]  # Each one's front end.
    stills: list[str]  # Each one's picture, as SVG.
    hides_answers: bool  # Whether one is a quiz that gives no feedback.


NOTHING = Packed("", [], [], False)


def pack(things: Sequence[object]) -> Packed:
    """Return some widgets or quizzes, each in the state that it has."""
    presenters = [_presenter(thing) for thing in things]
    state = io.BytesIO()
    _Pickler(state, protocol=5).dump(presenters)
    bundles = [presenter.bundle for presenter in presenters]
    stills = [presenter.still() for presenter in presenters]
    quizzes = (each.subject for each in presenters if isinstance(each, QuizPresenter))
    hides_answers = any(not quiz.feedback for quiz in quizzes)
    return Packed(b64encode(state.getvalue()).decode(), bundles, stills, hides_answers)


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
    if isinstance(widget, ipywidgets.Box) and not isinstance(widget, BaseWidget):
        for child in widget.children:
            yield from _unboxed(child)
    elif widget.comm:
        yield widget


def _presenter(thing: object) -> Presenter[Any]:
    if isinstance(thing, Paper):
        return QuizPresenter(thing)
    if isinstance(thing, Machine):
        return TrainPresenter(thing)
    if not isinstance(thing, BaseWidget):
        kind = type(thing).__name__
        if isinstance(thing, ipywidgets.Widget):
            raise GearlabError(f"A page can run only gearlab's own widgets, and not the {kind}.")
        raise GearlabError(
            "A page holds a widget, such as gl.TrainWidget(train) or gl.GearboxWidget(run), a"
            f" gl.Quiz, a machine from the gallery, or the notebook at a path, and not {quoted(thing)}."
        )
    presenter = presenter_of(thing)
    try:
        _Pickler(io.BytesIO(), protocol=5).dump(presenter)
    except GearlabError as fault:
        raise GearlabError(f"This {type(thing).__name__} cannot go in a page. {fault}") from None
    return presenter


class _Pickler(pickle.Pickler):
    def reducer_override(self, thing: Any) -> Any:
        if isinstance(thing, type | FunctionType) and not sources.has(thing.__module__):
            raise GearlabError(
                f"It uses {thing.__name__}, from {thing.__module__}, which a page would lack."
            )
        if isinstance(thing, _CACHE) and isinstance(thing.__wrapped__, MethodType):
            return cached, (thing.__wrapped__, thing.cache_parameters()["maxsize"])
        return NotImplemented
