"""The kinds of exercise, one to a module. Each only makes a train, and says what to ask of it."""

from typing import Any

from gearlab.classroom.generators import (
    belt,
    bicycle,
    compound,
    direction,
    missing_gear,
    output_speed,
    planetary,
    rack,
    simple,
    torque,
    worm,
)
from gearlab.classroom.generators.generator import Generator
from gearlab.common import words
from gearlab.common.errors import GearlabError, quoted

EVERY_KIND = [
    direction.GENERATOR,
    simple.GENERATOR,
    compound.GENERATOR,
    missing_gear.GENERATOR,
    planetary.GENERATOR,
    output_speed.GENERATOR,
    belt.GENERATOR,
    worm.GENERATOR,
    rack.GENERATOR,
    bicycle.GENERATOR,
    torque.GENERATOR,
]


def generator_named(name: Any) -> Generator:
    """Return the generator of the kind of exercise with this name."""
    for generator in EVERY_KIND:
        if isinstance(name, str) and generator.name == name:
            return generator
    choices = words.listed((quoted(generator.name) for generator in EVERY_KIND), "or")
    raise GearlabError(f"There is no kind of exercise called {quoted(name)}. Use {choices}.")
