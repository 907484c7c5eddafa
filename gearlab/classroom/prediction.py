"""What a lesson asks a pupil to guess before it explains."""

from typing import NamedTuple

from gearlab.classroom.question import Question


class Prediction(NamedTuple):
    """A question that is answered once, by a choice or a number, and the explanation of its answer."""

    name: str
    question: Question
    choices: tuple[str, ...]  # There are none if a number is to be typed.
    answer: str  # As it is shown, without the question's unit.
    explanation: str  # As HTML.
    has_experiment: bool  # Whether the pupil can try it on a board before checking.

    def __repr__(self) -> str:
        return repr(self.name)
