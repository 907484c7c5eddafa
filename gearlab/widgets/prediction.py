"""The widget in which a pupil makes a lesson's prediction."""

from gearlab.classroom.lessons.predictions import read_prediction
from gearlab.presenters.prediction import PredictionPresenter
from gearlab.widgets.base import PresenterWidget


class PredictionWidget(PresenterWidget):
    """A question with its choices or a box, whose explanation unfolds once it is answered."""


def lesson_prediction(name: str) -> PredictionWidget:
    """Return one of the course's predictions, as a widget. The lessons call this, to hide its answer.

    The pupil guesses once, by a click or a number, and only then can see the explanation. Nothing is
    stored or marked. For a question of your own, use `gl.AnswerBox`.

    Args:
        name: The prediction's name, as a lesson has it.

    Returns:
        The widget.

    Examples:
        >>> import gearlab as gl
        >>> gl.lesson_prediction("doubled teeth")
        PredictionWidget('doubled teeth')
    """
    return PredictionWidget(PredictionPresenter(read_prediction(name)))
