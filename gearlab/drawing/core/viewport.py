"""The size of the space that a picture is drawn for.

A picture is shown at that size and never scaled, so its text keeps its size. Each view of a widget tells
Python its size, and several views share the least. A still picture cannot ask, so it holds one drawing
for a desktop and one for a phone, in an HTML `<picture>`.
"""

from typing import NamedTuple

SMALLEST_TEXT = 11  # In pixels, which on paper is 8.25 points.
MARGIN = 6  # Round the picture of a train, in pixels.


class Viewport(NamedTuple):
    """A size in pixels. A picture keeps to the width, and to the height unless its labels need more."""

    width: float
    height: float

    @property
    def is_narrow(self) -> bool:
        return self.width < 400


DESKTOP = Viewport(744, 460)
PHONE = Viewport(224, 520)  # What JupyterLab leaves of a 360-pixel screen.
