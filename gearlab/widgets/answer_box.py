"""The box in which a pupil answers a question or a quiz."""

from __future__ import annotations

from typing import Any

from gearlab.classroom.question import Question
from gearlab.classroom.quiz.paper import Paper
from gearlab.classroom.quiz.quiz import Quiz
from gearlab.common.errors import GearlabError
from gearlab.presenters.answer import AnswerPresenter
from gearlab.presenters.quiz import QuizPresenter
from gearlab.widgets.base import PresenterTrait, PresenterWidget


class AnswerBox(PresenterWidget):
    """A box in which a pupil answers one question, or a whole quiz.

    For one question, it says what is right or wrong with each answer. For a quiz, it asks for a name
    first, shows the questions one at a time, and ends in a file or some text to hand in. The quiz
    says whether feedback is shown. The box sends the teacher nothing.

    With no feedback, a quiz says only if it cannot read an answer. With it, the last try is the one
    handed in. A hand-in holds the name, the answers and the numbers that were shown, and no marks. The
    browser keeps each pupil's answers for whoever gives that name, until they press Finish.

    Args:
        question: A question from `gl.question`, `gl.bank` or `gl.exercise`, or a `gl.Quiz`.
        **options: ipywidgets' own arguments, such as `layout=`.

    Attributes:
        question: The question or quiz on screen. Assign another to ask that. A box for a question
            takes only questions, and a box for a quiz only quizzes.

    Examples:
        >>> import gearlab as gl
        >>> box = gl.AnswerBox(gl.question(gl.simple_train(20, 60), "speed_ratio"))
        >>> box.question.answer
        Fraction(-1, 3)
    """

    question = PresenterTrait[Question | Paper](
        "The question or quiz on screen. Assign another to ask that."
    )

    def __init__(self, question: Question | Quiz, **options: Any) -> None:
        if "feedback" in options:
            raise GearlabError(
                "The quiz says whether feedback is shown: write gl.Quiz(…, feedback=True)."
            )
        presenter = (
            QuizPresenter(question) if isinstance(question, Paper) else AnswerPresenter(question)
        )
        super().__init__(presenter, **options)
