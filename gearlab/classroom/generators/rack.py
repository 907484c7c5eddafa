"""The speed of a rack: on its pinion alone, after a stage, or after a stage and in another unit."""

from gearlab.classroom.asks.speed import Speed
from gearlab.classroom.generators import screening, stock
from gearlab.classroom.generators.generator import ExerciseDraft, Generator
from gearlab.classroom.scenario.arguments import QuestionArguments
from gearlab.common.seeded_random import SeededRandom
from gearlab.model.drives import drive
from gearlab.model.joints.rack import Rack


def _graded(rng: SeededRandom, difficulty: int) -> ExerciseDraft | None:
    teeth = rng.choice((10, *stock.SMALL, 24, 25, 30))
    pitch = rng.choice((2, 3, 4, 5, 6, 8, 10))
    stages = [stock.whole_stage(rng, may_speed_up=False)] if difficulty > 1 else []
    rpm = rng.choice(stock.SPEEDS) if stages else 5 * (1 + rng.below(12))
    unit = "mm/s" if difficulty == 3 else "mm/min"
    ratios = stock.ratios_of(stages)
    if difficulty < 3 and not screening.are_whole(rpm, ratios):
        return None
    if not screening.are_distinct(screening.speed_confusions(ratios, unit)):
        return None
    train = drive(*stages, Rack(teeth, pitch=pitch))
    return ExerciseDraft(Speed, QuestionArguments(train, given={"A": f"{rpm} rpm"}, unit=unit))


GENERATOR = Generator("rack", "Rack and pinion", _graded)
