"""The check for the libraries of the `make` extra."""

from importlib import import_module

from gearlab.common.errors import GearlabError

_LIBRARIES = "shapely ezdxf trimesh"


def require_library(name: str, purpose: str) -> None:
    """Raise an error with the command to run, unless a library can be imported."""
    try:
        import_module(name)
    except ImportError:
        raise GearlabError(
            f"{purpose} needs {name}, from gearlab's make extra. Run %pip install {_LIBRARIES} in a"
            ' notebook, or python -m pip install ".[make]" in gearlab\'s folder, and try again.'
        ) from None
