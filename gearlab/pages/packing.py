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
from typing import Any, NamedTuple, cast

import ipywidgets
from IPython.display import publish_display_data

from gearlab.classroom.quiz.paper import Paper
from gearlab.common.errors import GearlabError, quoted
from gearlab.gallery.machine import Machine
from gearlab.model.derailleur import Derailleur
from gearlab.pages import sources
from gearlab.pages.host import with_empty_cache
from gearlab.presenters.presenter import Presenter
from gearlab.presenters.quiz import QuizPresenter
from gearlab.presenters.scorm_quiz import ScormQuizPresenter
from gearlab.presenters.train import TrainPresenter
from gearlab.widgets.base import BaseWidget, presenter_of

_LRU_CACHE_TYPE = type(lru_cache(print))  # functools has no public name for it.


class PackedWidgets(NamedTuple):
    """Some widgets, ready to go in a page. Those that share a game here still do on the page."""

    state: str  # The pickle of their presenters, in base64.
    bundles: list[str]  # Each one's front end.
    stills: list[str]  # Each one's picture, as SVG.
    hides_answers: bool  # Whether one is a quiz that gives no feedback.
    has_solids: bool  # Whether one can be seen in 3D.


NO_WIDGETS = PackedWidgets(state="", bundles=[], stills=[], hides_answers=False, has_solids=False)


def pack(things: Sequence[object], for_scorm: bool = False) -> PackedWidgets:
    """Return some widgets or quizzes, each in the state that it has."""
    presenters = [_exportable_presenter(thing) for thing in things]
    if for_scorm:
        presenters = [
            ScormQuizPresenter(each.subject) if isinstance(each, QuizPresenter) else each
            for each in presenters
        ]
    state = io.BytesIO()
    _Pickler(state, protocol=5).dump(presenters)
    bundles = [presenter.bundle for presenter in presenters]
    stills = [presenter.still() for presenter in presenters]
    quizzes = (each.subject for each in presenters if isinstance(each, QuizPresenter))
    hides_answers = any(not quiz.feedback for quiz in quizzes)
    has_solids = any(each.can_show_solid for each in presenters)
    pickled = b64encode(state.getvalue()).decode()
    return PackedWidgets(pickled, bundles, stills, hides_answers, has_solids)


def display_packed(shown: Mapping[str, str], for_scorm: bool) -> None:
    """Display as JSON the packed widgets of some models, and the indices of those in each model.

    This runs in a notebook's kernel. `shown` has each model's id, and its cell in words for an error.
    """
    indices: dict[object, int] = {}
    indices_by_model: dict[str, list[int]] = {}
    for model, where in shown.items():
        widget = ipywidgets.widget_serialization["from_json"](f"IPY_MODEL_{model}", None)
        # One that has been closed, as a progress bar is, is no longer known.
        widgets = [] if isinstance(widget, str) else list(_leaf_widgets(widget))
        for each in widgets:
            try:
                _exportable_presenter(each)  # This refuses what a page cannot run.
            except GearlabError as error:
                advice = "To leave the cell out of the page, give it the tag jupyter-only."
                raise GearlabError(f"{where} cannot be exported. {error} {advice}") from None
        indices_by_model[model] = [indices.setdefault(each, len(indices)) for each in widgets]
    packed = pack(list(indices), for_scorm)
    publish_display_data({"text/plain": json.dumps([packed, indices_by_model])})


def _leaf_widgets(widget: Any) -> Iterator[object]:
    if isinstance(widget, ipywidgets.Box) and not isinstance(widget, BaseWidget):
        for child in widget.children:
            yield from _leaf_widgets(child)
    elif widget.comm:
        yield widget


def _exportable_presenter(thing: object) -> Presenter[Any]:
    if isinstance(thing, Presenter):
        return thing
    if isinstance(thing, Paper):
        return QuizPresenter(thing)
    if isinstance(thing, Machine | Derailleur):
        return TrainPresenter(thing)
    # A kit is not known by its class, or the static site would fetch shapely for every page.
    if as_presenter := getattr(thing, "_as_presenter", None):
        return cast("Presenter[Any]", as_presenter())
    if not isinstance(thing, BaseWidget):
        kind = type(thing).__name__
        if isinstance(thing, ipywidgets.Widget):
            raise GearlabError(f"A page can run only gearlab's own widgets, and not the {kind}.")
        raise GearlabError(
            "A page holds a widget, such as gl.TrainWidget(train) or gl.GearboxWidget(run), a"
            f" gl.Quiz, a gl.Kit, a machine from the gallery, or the notebook at a path, and not"
            f" {quoted(thing)}."
        )
    presenter = presenter_of(thing)
    if presenter.bundle == "marks":
        raise GearlabError(
            "A MarksWidget holds the whole class's marks, so it cannot go in a page. To hand work back,"
            ' use marks.save("feedback.html").'
        )
    try:
        _Pickler(io.BytesIO(), protocol=5).dump(presenter)
    except GearlabError as error:
        raise GearlabError(f"This {type(thing).__name__} cannot go in a page. {error}") from None
    return presenter


class _Pickler(pickle.Pickler):
    """A pickler that refuses what a page could not import, and empties each method's cache."""

    def reducer_override(self, thing: Any) -> Any:
        if isinstance(thing, type | FunctionType) and not sources.can_import(thing.__module__):
            raise GearlabError(
                f"It uses {thing.__name__}, from {thing.__module__}, which a page would lack."
            )
        if isinstance(thing, _LRU_CACHE_TYPE) and isinstance(thing.__wrapped__, MethodType):
            return with_empty_cache, (thing.__wrapped__, thing.cache_parameters()["maxsize"])
        return NotImplemented
