"""The interface of a kind of exercise."""

from collections.abc import Callable
from typing import NamedTuple

from gearlab.classroom.asks.solved import SolvedAsk
from gearlab.classroom.scenario.arguments import QuestionArguments
from gearlab.common.seeded_random import SeededRandom


class ExerciseDraft(NamedTuple):
    """A drawn question: its ask, with the train and the other arguments that `gl.question` would take."""

    ask: type[SolvedAsk]
    arguments: QuestionArguments


class Generator(NamedTuple):
    """A kind of exercise. Each function returns a draft, or None to be called again.

    Homework is set by seed, so a seed keeps its question in every release. Neither function may change
    the random numbers that it draws, their order, or which draws it accepts.
    """

    name: str
    heading: str
    graded: Callable[[SeededRandom, int], ExerciseDraft | None]
    """The function for a difficulty from 1 to 3."""
    ungraded: Callable[[SeededRandom], ExerciseDraft | None] | None = None
    """The function for when no difficulty is given. Without it, the difficulty is 2."""
