"""The quiz that ends each lesson. It is here, and not in the notebook, where it would show its answers.

A teacher marks handed-in files by making the quiz again, so a released quiz may not change.
"""

from __future__ import annotations

from collections.abc import Callable

from gearlab.classroom.lesson_titles import quiz_title, read_lesson
from gearlab.classroom.lessons import machines, puzzles, teeth, trains
from gearlab.classroom.question import Question
from gearlab.classroom.quiz.quiz import Quiz

_QUESTIONS: dict[str, Callable[[], list[Question]]] = {
    "1": trains.two_gears,
    "2": trains.idlers,
    "3": puzzles.ratchet,
    "4": trains.compound,
    "4a": machines.bicycle,
    "4b": machines.car,
    "5": machines.planetary,
    "6": trains.designing,
    "7": puzzles.own_puzzle,
    "8": teeth.tooth_shape,
}


def lesson_quiz(lesson: int | str) -> Quiz:
    """Return the quiz that ends a lesson of the course, to answer, to print or to mark with.

    Args:
        lesson: The lesson's number: 1 to 8, "4a" or "4b".

    Returns:
        The quiz. Every pupil gets the same questions, and its answer box gives feedback.

    Examples:
        >>> import gearlab as gl
        >>> gl.lesson_quiz("4a")
        <Quiz "Quiz 4a: The bicycle", of 5 questions>
    """
    number = read_lesson(lesson)
    return Quiz(_QUESTIONS[number](), quiz_title(number), feedback=True)
