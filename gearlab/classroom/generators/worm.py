"""The speed of a worm's wheel: with one start, with several, or with a spur stage after it."""

from gearlab.classroom.asks.speed import Speed
from gearlab.classroom.generators import screening, stock
from gearlab.classroom.generators.generator import ExerciseDraft, Generator
from gearlab.classroom.scenario.arguments import QuestionArguments
from gearlab.common.seeded_random import SeededRandom
from gearlab.model.drives import drive
from gearlab.model.joints.worm import Worm

_WHEELS = (20, 24, 25, 30, 32, 36, 40, 45, 48, 50, 72, 80)
_MOTORS = (240, 360, 480, 600, 720, 900, 960, 1200, 1440, 1500, 1800, 2400, 2880, 3000, 3600)


def _graded(rng: SeededRandom, difficulty: int) -> ExerciseDraft | None:
    worm = (1 if difficulty == 1 else rng.choice((2, 3, 4)), rng.choice(_WHEELS))
    stages = [stock.whole_stage(rng, may_speed_up=False)] if difficulty == 3 else []
    rpm = rng.choice(_MOTORS)
    ratios = stock.ratios_of([worm, *stages])
    if difficulty < 3 and not screening.are_whole(rpm, ratios):
        return None
    if not screening.are_distinct(screening.speed_confusions(ratios, "rpm")):
        return None
    return ExerciseDraft(
        Speed, QuestionArguments(drive(Worm(*worm), *stages), given={"A": f"{rpm} rpm"})
    )


GENERATOR = Generator("worm", "Worm drive", _graded)
