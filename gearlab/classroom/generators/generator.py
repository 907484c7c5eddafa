"""What a kind of exercise provides."""

from collections.abc import Callable
from typing import NamedTuple

from gearlab.classroom.asks.ask import Arguments, Ask
from gearlab.common.seeded_random import SeededRandom


class QuestionDraft(NamedTuple):
    """What to ask, with the train and the other arguments that `gl.question` would take."""

    ask: type[Ask]
    arguments: Arguments


class Generator(NamedTuple):
    """A kind of exercise. Each function gives a draft, or None to throw the dice again.

    Homework is set by seed, so a seed keeps its question in every release. Neither function may change
    its throws of the dice, nor which of them it accepts.
    """

    name: str
    heading: str
    graded: Callable[
        [SeededRandom, int], QuestionDraft | None
    ]  # It takes a difficulty from 1 to 3.
    ungraded: Callable[[SeededRandom], QuestionDraft | None] | None = (
        None  # If none is not the same as 2.
    )
