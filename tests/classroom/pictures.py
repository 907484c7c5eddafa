from gearlab.classroom.question import ask_of
from gearlab.drawing.room import DESK


def scene_of(question):
    return ask_of(question).picture(DESK)
