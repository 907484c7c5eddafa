"""The result of drawing a train: a picture with its note, or the reason why there is none."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal, NamedTuple

from gearlab.drawing.core.scene import Scene

Projection = Literal["plan", "side"]


class Picture(NamedTuple):
    """A scene, and a note on how it departs from the truth, if it does."""

    scene: Scene
    note: str


@dataclass(frozen=True)
class Undrawable:
    """The reason why a train has no picture of some kind, as the end of a sentence."""

    reason: str


@dataclass(frozen=True)
class HiddenCarrier(Undrawable):
    """A plan in which one carrier would hide another. A side view may still show them."""

    reason: str = "seen along its axles, one carrier would hide another."


TOO_MANY_MEMBERS = Undrawable("there are too many members to see.")
GEAR_TOO_SMALL = Undrawable("at one scale, the smallest gear could not be seen.")


def join_notes(notes: Iterable[str]) -> str:
    """Return notes as one paragraph, without the empty ones and the repeats."""
    distinct = dict.fromkeys(notes)
    return " ".join(note for note in distinct if note)
