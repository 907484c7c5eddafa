"""The quiz that ends each lesson. It is here, and not in the notebook, where it would show its answers.

A teacher marks handed-in files by making the quiz again, so a released quiz may not change.
"""

from __future__ import annotations

from collections.abc import Callable

from gearlab.classroom.lessons import machines, puzzles, trains
from gearlab.classroom.question import Question
from gearlab.classroom.quiz.quiz import Quiz
from gearlab.common import words
from gearlab.common.errors import GearlabError, quoted

_LESSONS: dict[str, tuple[str, Callable[[], list[Question]]]] = {
    "1": ("Two gears", trains.two_gears),
    "2": ("Idlers and loops", trains.idlers),
    "3": ("Ratchet", puzzles.ratchet),
    "4": ("Compound trains", trains.compound),
    "4a": ("The bicycle", machines.bicycle),
    "4b": ("The car", machines.car),
    "5": ("Planetary gears", machines.planetary),
    "6": ("Designing a ratio", trains.designing),
    "7": ("Your own puzzle", puzzles.own_puzzle),
}


def lesson_quiz(lesson: int | str) -> Quiz:
    """Return the quiz that ends a lesson of the course, to answer, to print or to mark with.

    Args:
        lesson: The lesson's number: 1 to 7, "4a" or "4b".

    Returns:
        The quiz. Every pupil gets the same questions, and its answer box gives feedback.

    Examples:
        >>> import gearlab as gl
        >>> gl.lesson_quiz("4a")
        <Quiz "Quiz 4a: The bicycle", of 5 questions>
    """
    number = str(lesson).strip().lower().lstrip("0")
    if number not in _LESSONS:
        choices = words.listed(map(quoted, _LESSONS), "or", most=len(_LESSONS))
        raise GearlabError(f"There is no lesson {quoted(lesson)}. Choose {choices}.")
    title, questions = _LESSONS[number]
    return Quiz(questions(), f"Quiz {number}: {title}", feedback=True)
