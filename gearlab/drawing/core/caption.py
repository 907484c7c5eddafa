"""The caption below a picture."""

import textwrap

from gearlab.drawing.core.scene import Box, Label, Scene
from gearlab.drawing.core.text import text_width
from gearlab.drawing.core.viewport import DESKTOP, Viewport

_MIN_WIDTH = 360  # A narrower picture is widened for its caption, if the viewport allows.
_FONT_SIZE = 13
_LINE_HEIGHT = 19
_PARAGRAPH_GAP = 4


def with_caption(scene: Scene, *paragraphs: str, viewport: Viewport = DESKTOP) -> Scene:
    """Return the scene with text set below it. Empty paragraphs are skipped."""
    if not any(paragraphs):
        return scene
    widening = max(min(viewport.width, _MIN_WIDTH) - scene.box.width, 0) / 2
    left = scene.box.left - widening
    right = scene.box.right + widening
    y = scene.box.bottom
    labels = []
    for paragraph in paragraphs:
        if not paragraph:
            continue
        character_width = text_width(paragraph, _FONT_SIZE) / len(paragraph)
        for line in textwrap.wrap(paragraph, int((right - left - 40) / character_width)):
            labels.append(Label((left + 14, y + 8), line, _FONT_SIZE, anchor="start"))
            y += _LINE_HEIGHT
        y += _PARAGRAPH_GAP
    box = Box(left, scene.box.top, right, y + 6)
    return Scene(box, (*scene.parts, *labels), " ".join((scene.description, *paragraphs)))
