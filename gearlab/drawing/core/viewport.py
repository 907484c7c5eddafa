"""The space that a picture is drawn for. It is shown at that size, so its text keeps its own."""

from typing import NamedTuple

SMALLEST_TEXT = 11  # In pixels, which on paper is 8.25 points.


class Viewport(NamedTuple):
    """In pixels. A picture keeps to the width, and to the height unless its labels need more."""

    width: float
    height: float

    @property
    def is_narrow(self) -> bool:
        return self.width < 400


DESKTOP = Viewport(744, 460)
PHONE = Viewport(224, 520)  # What JupyterLab leaves of a 360-pixel screen.
