"""The torque that comes out: of a pair, of two stages, or of two stages with a loss."""

from fractions import Fraction

from gearlab.classroom.asks.load import Load
from gearlab.classroom.generators import screening, stock
from gearlab.classroom.generators.generator import ExerciseDraft, Generator
from gearlab.classroom.scenario.arguments import QuestionArguments
from gearlab.common.seeded_random import SeededRandom
from gearlab.model.drives import drive

_TORQUES = (2, 3, 4, 5, 6, 8, 10, 12, 15, 20, 25, 30, 40, 50)


def _graded(rng: SeededRandom, difficulty: int) -> ExerciseDraft | None:
    stages = [stock.whole_stage(rng, may_speed_up=False) for _ in range(min(difficulty, 2))]
    loads = {"A": f"{rng.choice(_TORQUES)} N m"}
    share = Fraction(rng.choice((70, 75, 80, 85, 90, 95)), 100) if difficulty == 3 else None
    of_the_speed = {**screening.speed_confusions(stock.ratios_of(stages), "rpm"), "unit": []}
    confusions = {name: [1 / each for each in found] for name, found in of_the_speed.items()}
    confusions |= {"unit": [Fraction(1000)], "efficiency": [share**-2, 1 / share] if share else []}
    if not screening.are_distinct(confusions):
        return None
    return ExerciseDraft(Load, QuestionArguments(drive(*stages), loads=loads, efficiency=share))


GENERATOR = Generator("torque", "Torque", _graded)
