from gearlab.classroom.question import ask_of
from gearlab.drawing.core.viewport import DESKTOP


def scene_of(question):
    return ask_of(question).picture(DESKTOP)
