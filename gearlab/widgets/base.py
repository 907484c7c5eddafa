"""The widgets' base classes, which join a presenter to Jupyter by traits and messages."""

import asyncio
import inspect
from collections.abc import Callable
from typing import TYPE_CHECKING, Any, Generic, TypeVar
from uuid import uuid4

import anywidget
import traitlets

from gearlab.common import words
from gearlab.common.errors import GearlabError, quoted
from gearlab.presenters.channel import Channel, Reply
from gearlab.presenters.presenter import Presenter
from gearlab.widgets.bundles import script, styles
from gearlab.widgets.widget_id import next_widget_id

T = TypeVar("T")

_PUBLISH_DELAY = 0.4  # Seconds from the last move until the whole snapshot is sent.

if TYPE_CHECKING:
    _Trait = traitlets.TraitType[T, Any]
else:

    class _Trait(traitlets.TraitType, Generic[T]):
        """A trait that takes a type argument, which traitlets' own do not before 5.10."""


class PresenterTrait(_Trait[T]):
    """A trait that stands for the presenter's property of the same name, which checks each value.

    An observer would not do: it is not called for an equal value, and cannot refuse one.
    """

    def __init__(self, doc: str) -> None:
        super().__init__(None, allow_none=True, help=doc)

    def set(self, obj: Any, value: Any) -> None:
        setattr(obj._presenter, str(self.name), value)
        obj._sync_traits()

    def sync(self, obj: Any) -> None:
        """Take the presenter's value, and tell the observers if it is new."""
        value = getattr(obj._presenter, str(self.name))
        if value is not self.get(obj):
            super().set(obj, value)


class BaseWidget(traitlets.HasTraits):
    """A widget that refuses unknown arguments, and has a stable repr and a still picture."""

    # ipywidgets 7 has this method, which IPython would call in place of `_repr_mimebundle_`.
    _ipython_display_ = None

    def _attach(self, presenter: Presenter[Any], options: dict[str, Any]) -> None:
        """Take on a presenter, and refuse any option that is not a public trait."""
        known = self.class_trait_names()
        unknown = [name for name in options if name not in known or name.startswith("_")]
        if unknown:
            own = [name for name in inspect.signature(type(self)).parameters if name != "options"]
            raise GearlabError(
                f"{type(self).__name__} has no argument {words.listed(map(quoted, unknown), 'or')}."
                f" It takes {words.listed([*own, 'layout'])}."
            )
        self._presenter = presenter

    def _sync_traits(self) -> None:
        """Bring the traits up to date with the presenter."""
        for trait in self.traits().values():
            if isinstance(trait, PresenterTrait):
                trait.sync(self)

    def _repr_mimebundle_(self, **kwargs: Any) -> Any:
        data, metadata = self._widget_mimebundle(**kwargs)
        return {**data, "image/svg+xml": self._presenter.still()}, metadata

    def _widget_mimebundle(self, **kwargs: Any) -> Any:
        """Return the widget's data, and the metadata by which Colab loads anywidget."""
        return super()._repr_mimebundle_(**kwargs)  # type: ignore[misc]

    def __repr__(self) -> str:
        subject = self._presenter.subject
        return f"{type(self).__name__}({'' if subject is None else repr(subject)})"


def presenter_of(widget: BaseWidget) -> Presenter[Any]:
    """Return a widget's presenter, which holds all its state."""
    return widget._presenter


class PresenterWidget(BaseWidget, anywidget.AnyWidget):
    """An anywidget that shows a presenter.

    Moves and replies are custom messages. The whole snapshot goes out in a trait, which also reaches
    a page that is still loading, or is restored. The page can overwrite any trait, so this one is
    never read. If the widget is one part of a `box`, that box has the presenter's traits.
    """

    _snapshot = traitlets.Any().tag(sync=True, to_json=lambda _, widget: widget._channel.whole())
    _widget_id = traitlets.Unicode().tag(sync=True)
    _comm_id = traitlets.Unicode().tag(sync=True)  # By which reconnect.ts finds its model.
    _publish_timer: asyncio.TimerHandle | None = None

    def __init__(
        self, presenter: Presenter[Any], box: BaseWidget | None = None, /, **options: Any
    ) -> None:
        self._attach(presenter, options)
        self._widget_id = next_widget_id()
        self._comm_id = uuid4().hex
        self._esm = script(presenter.bundle)
        self._css = styles(presenter.bundle)
        sync_traits = (box or self)._sync_traits
        self._channel = Channel(presenter, self._publish, sync_traits, self.log.exception)
        # anywidget keeps one stylesheet for each id, by default a class's. An AnswerBox has two.
        sheet = f"gearlab.{presenter.bundle}"
        super().__init__(model_id=self._comm_id, _anywidget_id=sheet, **options)
        self.on_msg(lambda _, message, buffers: self._reply(self._channel.answer(message)))
        sync_traits()

    @traitlets.default("_snapshot")
    def _first_snapshot(self) -> object:
        return self._channel.whole()

    def _publish(self) -> None:
        self._snapshot = self._channel.whole()

    def _reply(self, reply: Reply) -> None:
        self.send(reply)
        if not reply["changes"]:
            return
        if self._publish_timer:
            self._publish_timer.cancel()
        try:
            # The reply is all that the page needs, and a whole snapshot would delay its next frame.
            self._publish_timer = asyncio.get_running_loop().call_later(
                _PUBLISH_DELAY, self._publish
            )
        except RuntimeError:  # This host has no event loop.
            self._publish()


def perform(widget: PresenterWidget, move: Callable[[], object]) -> None:
    """Make a move that came from a standard control, and answer it as one from the widget's own."""
    widget._reply(widget._channel.perform(move))


class PuzzleWidget(PresenterWidget):
    """A widget that follows a live game."""

    def close(self) -> None:
        """Remove the widget from the page. Its game can still be played from Python.

        Examples:
            >>> import gearlab as gl
            >>> widget = gl.GearboxWidget()
            >>> widget.close()
            >>> widget.game.status
            'playing'
        """
        if presenter := vars(self).get("_presenter"):  # It has none if `__init__` raised.
            presenter.connect(None)
        super().close()
