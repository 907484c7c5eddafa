"""The kinds of question, one to a module."""

from typing import Any

from gearlab.classroom.kind import Kind
from gearlab.classroom.kinds import compound, direction, missing_gear, planetary, simple
from gearlab.common import words
from gearlab.common.errors import GearlabError, quoted

EVERY_KIND = [direction.KIND, simple.KIND, compound.KIND, missing_gear.KIND, planetary.KIND]


def kind_called(name: Any) -> Kind:
    """Return the kind of question with this name."""
    for kind in EVERY_KIND:
        if isinstance(name, str) and kind.name == name:
            return kind
    choices = words.listed((quoted(kind.name) for kind in EVERY_KIND), "or")
    raise GearlabError(f"There is no kind of exercise called {quoted(name)}. Use {choices}.")
