"""The base class of the objects that display as a picture in a notebook.

A class only names its view, so no rule imports a picture, and `drawing` knows of no puzzle.
"""

from importlib import import_module
from typing import Any, ClassVar


class Displayable:
    """An object that displays as a still picture, with any table and text where HTML is shown.

    A subclass names its view in `_view`, as "module:Class". That is a `StillView`, from
    `drawing/core/still_view.py`. It is imported only when the object is first displayed.
    """

    _view: ClassVar[str]

    def _repr_svg_(self) -> str:
        return svg_of(self)

    def _repr_html_(self) -> str:
        return str(view_of(self).html())


def view_of(subject: Displayable) -> Any:
    """Return the `StillView` of an object."""
    return import_by_path(subject._view)(subject)


def svg_of(subject: Displayable) -> str:
    """Return an object's still picture, as SVG."""
    return str(view_of(subject).svg())


def import_by_path(path: str) -> Any:
    """Return what a path such as "gearlab.drawing.stills:TrainStill" names."""
    module, _, name = path.partition(":")
    return getattr(import_module(module), name)
