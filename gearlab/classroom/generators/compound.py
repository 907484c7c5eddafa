"""The speed ratio of two or three stages, which multiply."""

from fractions import Fraction
from math import prod

from gearlab.classroom.asks.speed_ratio import SpeedRatio
from gearlab.classroom.generators import screening, stock
from gearlab.classroom.generators.generator import ExerciseDraft, Generator
from gearlab.classroom.scenario.arguments import QuestionArguments
from gearlab.common.seeded_random import SeededRandom
from gearlab.model.builders import compound_train


def _ungraded(rng: SeededRandom) -> ExerciseDraft | None:
    stages = stock.slowing_stages(rng, rng.choice((2, 3, 3)))
    ratios = stock.ratios_of(stages)
    whole = Fraction(prod(ratios))
    reductions = sum(1 / ratio for ratio in ratios)
    added = [Fraction(each) / whole for each in (sum(ratios), 1 / reductions, reductions)]
    return _draft(stages, {"upside down": [whole**-2], "added": added})


def _graded(rng: SeededRandom, difficulty: int) -> ExerciseDraft | None:
    if difficulty > 1:
        stages = stock.slowing_stages(rng, difficulty)
    else:
        stages = [stock.whole_stage(rng, may_speed_up=False) for _ in range(2)]
    return _draft(stages, screening.ratio_confusions(stock.ratios_of(stages)))


def _draft(stages: list[stock.Pair], confusions: screening.Confusions) -> ExerciseDraft | None:
    ratio = Fraction(prod(stock.ratios_of(stages)))
    if screening.is_workable_by_hand(ratio) and screening.are_distinct(confusions):
        return ExerciseDraft(SpeedRatio, QuestionArguments(compound_train(*stages)))
    return None


GENERATOR = Generator("compound", "Compound train", _graded, _ungraded)
