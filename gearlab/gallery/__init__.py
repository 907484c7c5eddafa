"""A gallery of real machines, each with its story and the source of its tooth counts.

`names()` lists them, and `get(name)` returns one.
"""

from __future__ import annotations

from gearlab.common import words
from gearlab.common.errors import GearlabError, quoted
from gearlab.gallery.gearboxes import GEARBOXES
from gearlab.gallery.machine import Machine
from gearlab.gallery.trains import TRAINS

__all__ = ["get", "names"]

_MACHINES = TRAINS | GEARBOXES


def names() -> tuple[str, ...]:
    """Return the name of every machine in the gallery.

    Returns:
        The names, for `gl.gallery.get`. The gearboxes that shift come last.

    Examples:
        >>> import gearlab as gl
        >>> gl.gallery.names()[:4]
        ('clock', 'watch', 'antikythera', 'prius')
    """
    return tuple(_MACHINES)


def get(name: str) -> Machine:
    """Return a machine from the gallery. In a notebook it displays with its story.

    Args:
        name: One of `gl.gallery.names()`, in any case. Hyphens and underscores count as spaces.

    Returns:
        A `Machine`, with its `train`, `title`, `story` and `source`, and any `transmission`.

    Raises:
        GearlabError: If there is no such machine. The message lists them all.

    Examples:
        >>> import gearlab as gl
        >>> gl.gallery.get("clock").train.solve().reduction
        Fraction(12, 1)
    """
    for key, machine in _MACHINES.items():
        if _name_words(key) == _name_words(name):
            return machine
    choices = words.listed(map(quoted, _MACHINES), "or", most=len(_MACHINES))
    raise GearlabError(f"The gallery has no {quoted(name)}. Choose {choices}.")


def _name_words(name: object) -> list[str]:
    return str(name).lower().replace("-", " ").replace("_", " ").split()


def __dir__() -> list[str]:
    return list(__all__)
