"""The speed ratio of a row of gears, whose idlers cancel."""

from fractions import Fraction

from gearlab.classroom.asks.speed_ratio import SpeedRatio
from gearlab.classroom.generators import screening, stock
from gearlab.classroom.generators.generator import ExerciseDraft, Generator
from gearlab.classroom.scenario.arguments import QuestionArguments
from gearlab.common.seeded_random import SeededRandom
from gearlab.model.builders import simple_train


def _ungraded(rng: SeededRandom) -> ExerciseDraft | None:
    count = 3 + rng.below(2)
    return _draft(rng.shuffled((*stock.MIDDLE, 40))[:count])


def _graded(rng: SeededRandom, difficulty: int) -> ExerciseDraft | None:
    longest = 4 + rng.below(2)  # Drawn at every difficulty, since seeds depend on that.
    if difficulty == 1:
        return _draft(list(stock.whole_stage(rng)))
    count = 3 if difficulty == 2 else longest
    return _draft(rng.shuffled((*stock.MIDDLE, 40))[:count])


def _draft(row: list[int]) -> ExerciseDraft | None:
    upside_down = screening.ratio_confusions([Fraction(row[0], row[-1])])
    if screening.are_distinct(upside_down, screening.idler_confusions(row)):
        return ExerciseDraft(SpeedRatio, QuestionArguments(simple_train(*row)))
    return None


GENERATOR = Generator("simple", "Simple train", _graded, _ungraded)
