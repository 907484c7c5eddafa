"""The widget that a kit displays as."""

from gearlab.widgets.base import PresenterWidget


class KitWidget(PresenterWidget):
    """A kit's steps beside its 3D view, with its parts and its sheets."""
