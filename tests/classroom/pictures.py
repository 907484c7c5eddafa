from gearlab.classroom.picture import question_scene
from gearlab.classroom.question import spec_of
from gearlab.drawing.core.viewport import DESKTOP


def scene_of(question):
    return question_scene(spec_of(question), DESKTOP)
