"""The presenter of a lesson's prediction."""

from typing import Literal, TypedDict

from gearlab.classroom.answers.feedback import UNREADABLE
from gearlab.classroom.prediction import Prediction
from gearlab.common.errors import GearlabError
from gearlab.drawing.core.caption import with_caption
from gearlab.drawing.core.scene import Box, Scene
from gearlab.drawing.core.svg import still_svg
from gearlab.presenters.presenter import Moves, Presenter

Stage = Literal["guessing", "trying", "explained"]


class PredictionSnapshot(TypedDict):
    """What a prediction shows. It has no explanation until the pupil has guessed."""

    text: str
    choices: list[str]
    unit: str
    stage: Stage
    guess: str
    isRight: bool
    message: str
    explanation: str


class PredictionPresenter(Presenter[PredictionSnapshot]):
    """A prediction, and the one guess that a pupil has made at it."""

    bundle = "prediction"

    def __init__(self, prediction: Prediction) -> None:
        self._prediction = prediction
        self._stage: Stage = "guessing"
        self._guess = ""
        self._advice = ""  # For a guess that could not be read.

    @property
    def subject(self) -> Prediction:
        return self._prediction

    def still(self) -> str:
        question, choices = self._prediction.question, self._prediction.choices
        paragraphs = [f"Predict. {question.text}", *(f"○ {choice}" for choice in choices)]
        return still_svg(with_caption(Scene(Box(0, 0, 360, 8), (), ""), *paragraphs))

    def moves(self) -> Moves:
        return {"guess": self._make_guess, "check": self._check}

    def _make_guess(self, typed: object) -> None:
        if self._stage != "guessing":
            return
        guess = str(typed).strip()
        if self._prediction.question.check(guess).mistake == UNREADABLE:
            self._advice = "Type one number, in digits. A guess will do."
            return
        self._guess = guess
        self._stage = "trying" if self._prediction.has_experiment else "explained"

    def _check(self) -> None:
        if self._stage == "guessing":
            raise GearlabError("Make your prediction first.")
        self._stage = "explained"

    def _is_right(self) -> bool:
        # Every number is a size, which a board may show with a minus sign.
        feedback = self._prediction.question.check(self._guess)
        return self._stage == "explained" and (feedback.correct or feedback.mistake == "sign")

    def _message(self) -> str:
        prediction = self._prediction
        if self._stage == "guessing":
            return self._advice
        if self._stage == "trying":
            return "Now try it on the board, and then come back to check."
        if self._is_right():
            return "You were right."
        answer = f"{prediction.answer} {prediction.question.unit or ''}".strip()
        return f"Not this time. The answer is: {answer}."

    def snapshot(self) -> PredictionSnapshot:
        prediction = self._prediction
        return {
            "text": prediction.question.text,
            "choices": list(prediction.choices),
            "unit": prediction.question.unit or "",
            "stage": self._stage,
            "guess": self._guess,
            "isRight": self._is_right(),
            "message": self._message(),
            "explanation": prediction.explanation if self._stage == "explained" else "",
        }
