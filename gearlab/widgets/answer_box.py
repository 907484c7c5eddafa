"""The box in which a pupil answers a question or a quiz."""

from typing import Any

from gearlab.classroom.question import Question
from gearlab.classroom.quiz.paper import Paper
from gearlab.common.errors import GearlabError
from gearlab.presenters.answer import AnswerPresenter
from gearlab.presenters.quiz import QuizPresenter
from gearlab.widgets.base import PresenterTrait, PresenterWidget


class AnswerBox(PresenterWidget):
    """Ask one question, and say what is right or wrong with each answer. Or ask a whole `Quiz`.

    For a quiz it asks for a name first, and ends in a file or some text to hand in.
    """

    question = PresenterTrait[Question | Paper](
        "The question or quiz on screen. Assign another to ask that."
    )

    def __init__(self, question: Question | Paper, **options: Any) -> None:
        if "feedback" in options:
            raise GearlabError(
                "The quiz says whether feedback is shown: write gl.Quiz(…, feedback=True)."
            )
        presenter = (
            QuizPresenter(question) if isinstance(question, Paper) else AnswerPresenter(question)
        )
        super().__init__(presenter, **options)
