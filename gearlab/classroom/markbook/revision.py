"""The lesson that a pupil should go back to, for an answer that lost marks."""

from gearlab.classroom import course
from gearlab.classroom.asks.ask import Ask
from gearlab.classroom.asks.solved import SolvedAsk
from gearlab.classroom.asks.tooth_pair.pair_ask import PairAsk
from gearlab.classroom.question_spec import QuestionSpec
from gearlab.parts.belt import FlexibleDrive
from gearlab.parts.bevel import BevelMesh
from gearlab.parts.rims.rim import PitchedRim
from gearlab.parts.worm import RightWorm

_BY_MISTAKE = {
    "idler": course.IDLERS,
    "added": course.COMPOUND,
    "stage": course.COMPOUND,
    "radius": course.BICYCLE,
    "efficiency": course.BICYCLE,
}
_BY_ASK = {"centre_distance": course.TWO_GEARS, "efficiency": course.BICYCLE}
_BY_QUIZ = {course.quiz_title(lesson): lesson for lesson in course.LESSONS}


def lesson_for(
    ask: Ask, mistake: str | None, spec: QuestionSpec, title: str
) -> course.Lesson | None:
    """Return a lesson. There is none for an answer that the teacher states, of their own."""
    if title in _BY_QUIZ:
        return _BY_QUIZ[title]
    if not isinstance(ask, SolvedAsk):
        return spec.lesson
    if isinstance(ask, PairAsk):
        return course.TOOTH
    by_machine = _by_machine(ask)
    if by_machine == course.PLANETARY:  # There, each mistake is taught again.
        return by_machine
    return _BY_MISTAKE.get(mistake or "") or _BY_ASK.get(ask.name) or by_machine


def _by_machine(ask: SolvedAsk) -> course.Lesson:
    """Return the latest lesson that the train, or its loads, need."""
    mechanism = ask.scenario.mechanism
    parts = [*mechanism.listed_joints, *mechanism.stated_rims.values()]
    if any(isinstance(part, BevelMesh) for part in parts):  # A differential has a carrier too.
        return course.CAR
    if mechanism.carriers or mechanism.internal:
        return course.PLANETARY
    if any(isinstance(part, RightWorm | PitchedRim) for part in parts):
        return course.WORMS
    if mechanism.diameters or any(isinstance(part, FlexibleDrive) for part in parts):
        return course.BICYCLE
    if mechanism.shafts or ask.name in ("load", "mechanical_advantage"):
        return course.COMPOUND
    return course.IDLERS if len(mechanism.gears) > 2 else course.TWO_GEARS
