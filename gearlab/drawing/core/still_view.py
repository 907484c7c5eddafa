"""The base of the views that display an object as a still picture, in SVG or in HTML."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from html import escape
from typing import Generic, TypeVar

from gearlab.common.markup import scrollable, svg_data_url
from gearlab.drawing.core.dark_theme import LIGHT_IN_PRINT
from gearlab.drawing.core.scene import Scene
from gearlab.drawing.core.svg import still_svg
from gearlab.drawing.core.viewport import DESKTOP, PHONE, Viewport

T = TypeVar("T")


class StillView(ABC, Generic[T]):
    """The still picture of one object, whose class names this view: see `common/display.py`."""

    def __init__(self, subject: T) -> None:
        self.subject = subject

    @abstractmethod
    def scene(self, viewport: Viewport) -> Scene:
        """Return the picture, with its caption."""

    def svg(self) -> str:
        """Return the picture as SVG, at a desktop's size."""
        return still_svg(self.scene(DESKTOP))

    def html(self) -> str:
        """Return the picture as HTML. A subclass may add a table or text."""
        return html_image(self.scene)


def html_image(draw: Callable[[Viewport], Scene]) -> str:
    """Return a picture as an HTML image, which viewers keep where they would strip inline SVG.

    A narrow screen gets one that is drawn for it. Either scrolls, if it must, and never shrinks.
    """
    scene = draw(DESKTOP)
    phone_scene = scene
    source = ""
    if scene.box.width > PHONE.width:
        phone_scene = draw(PHONE)
        source = (
            f'<source media="(max-width:600px)" srcset="{svg_data_url(still_svg(phone_scene))}">'
        )
    alt = escape(scene.description)
    url = svg_data_url(still_svg(scene))
    image = f'<img src="{url}" alt="{alt}" class="gl-themed" style="max-width:none">'
    html = f"{LIGHT_IN_PRINT}<picture>{source}{image}</picture>"
    if phone_scene.box.width > PHONE.width + 1:
        return scrollable(html)
    # It fits a phone, so it needs no hint to scroll, which would cover its edge.
    return f'<div style="max-width:100%;overflow-x:auto">{html}</div>'
