"""The lessons' quizzes and predictions. In a notebook, their code would show their answers.

A teacher marks handed-in files by making the quiz again, so a released quiz may not change.
"""

from __future__ import annotations

from collections.abc import Callable

from gearlab.classroom import course
from gearlab.classroom.lessons import machines, puzzles, teeth, trains
from gearlab.classroom.question import Question
from gearlab.classroom.quiz.quiz import Quiz
from gearlab.common.errors import GearlabError, quoted

_QUESTIONS: dict[course.Lesson, Callable[[], list[Question]]] = {
    course.TWO_GEARS: trains.two_gears,
    course.IDLERS: trains.idlers,
    course.COMPOUND: trains.compound,
    course.BICYCLE: machines.bicycle,
    course.CHANGING_GEAR: machines.changing_gear,
    course.WORMS: machines.worms_and_racks,
    course.CAR: machines.car,
    course.TOOTH: teeth.tooth_shape,
    course.PLANETARY: machines.planetary,
    course.DESIGNING: trains.designing,
    course.RATCHET: puzzles.ratchet,
    course.OWN_PUZZLE: puzzles.own_puzzle,
}


def lesson_quiz(lesson: int | str) -> Quiz:
    """Return the quiz of a lesson of the course, to answer, to print or to mark with.

    Args:
        lesson: The lesson's title, in any case. Its file's name will do, and so will the number with
            which that starts, such as 1 or "4a".

    Returns:
        The quiz. Every pupil gets the same questions, and its answer box gives feedback.

    Examples:
        >>> import gearlab as gl
        >>> gl.lesson_quiz("Worms and racks")
        <Quiz "Quiz: Worms and racks", of 5 questions>
    """
    found = course.read_lesson(lesson)
    if found not in _QUESTIONS:
        raise GearlabError(f"{quoted(found.title)} is a project, and has no quiz.")
    return Quiz(_QUESTIONS[found](), course.quiz_title(found), feedback=True)
