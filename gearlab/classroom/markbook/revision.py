"""The lesson that a pupil should go back to, for an answer that lost marks."""

from gearlab.classroom.asks.ask import Ask
from gearlab.classroom.asks.solved import SolvedAsk
from gearlab.classroom.asks.tooth_pair.pair_ask import PairAsk
from gearlab.classroom.lesson_titles import TITLES, quiz_title
from gearlab.classroom.question_spec import QuestionSpec
from gearlab.parts.belt import FlexibleDrive
from gearlab.parts.bevel import BevelMesh
from gearlab.parts.rims.rim import PitchedRim
from gearlab.parts.worm import RightWorm

_BY_MISTAKE = {"idler": "2", "added": "4", "stage": "4", "radius": "4a", "efficiency": "4a"}
_BY_ASK = {"centre_distance": "1", "efficiency": "4a"}
_BY_QUIZ = {quiz_title(number): number for number in TITLES}


def lesson_for(ask: Ask, mistake: str | None, spec: QuestionSpec, title: str) -> str | None:
    """Return a lesson's number. There is none for an answer that the teacher states, of their own."""
    if title in _BY_QUIZ:
        return _BY_QUIZ[title]
    if not isinstance(ask, SolvedAsk):
        return spec.lesson
    if isinstance(ask, PairAsk):
        return "8"
    by_machine = _by_machine(ask)
    if by_machine == "5":  # There, each mistake is taught again.
        return by_machine
    return _BY_MISTAKE.get(mistake or "") or _BY_ASK.get(ask.name) or by_machine


def _by_machine(ask: SolvedAsk) -> str:
    """Return the latest lesson that the train, or its loads, need."""
    mechanism = ask.scenario.mechanism
    parts = [*mechanism.listed_joints, *mechanism.stated_rims.values()]
    if any(isinstance(part, BevelMesh) for part in parts):  # A differential has a carrier too.
        return "4b"
    if mechanism.carriers or mechanism.internal:
        return "5"
    if any(isinstance(part, RightWorm | PitchedRim) for part in parts):
        return "4b"
    if mechanism.diameters or any(isinstance(part, FlexibleDrive) for part in parts):
        return "4a"
    if mechanism.shafts or ask.name in ("load", "mechanical_advantage"):
        return "4"
    return "2" if len(mechanism.gears) > 2 else "1"
