"""The box in which a pupil answers a question."""

from typing import Any

from gearlab.classroom.question import Question
from gearlab.presenters.answer import AnswerPresenter
from gearlab.widgets.base import Presented, Widget


class AnswerBox(Widget):
    """Ask a question from `exercise`, and say what is right or wrong with each answer."""

    question = Presented[Question]("The question on screen. Assign another to ask that.")

    def __init__(self, question: Question, **options: Any) -> None:
        super().__init__(AnswerPresenter(question), **options)
