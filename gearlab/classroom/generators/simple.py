"""The speed ratio of a row of gears, whose idlers cancel."""

from fractions import Fraction

from gearlab.classroom.asks.ask import Arguments
from gearlab.classroom.asks.speed_ratio import SpeedRatio
from gearlab.classroom.generators import screening, stock
from gearlab.classroom.generators.generator import Generator, QuestionDraft
from gearlab.common.seeded_random import SeededRandom
from gearlab.model.builders import simple_train


def _ungraded(rng: SeededRandom) -> QuestionDraft | None:
    count = 3 + rng.below(2)
    return _draft(rng.shuffled((*stock.MIDDLE, 40))[:count])


def _graded(rng: SeededRandom, difficulty: int) -> QuestionDraft | None:
    count = {2: 3, 3: 4 + rng.below(2)}.get(difficulty)
    return _draft(rng.shuffled((*stock.MIDDLE, 40))[:count] if count else [*stock.whole_stage(rng)])


def _draft(row: list[int]) -> QuestionDraft | None:
    upside_down = screening.of_a_ratio([Fraction(row[0], row[-1])])
    if screening.are_distinct(upside_down, screening.of_idlers(row)):
        return QuestionDraft(SpeedRatio, Arguments(simple_train(*row)))
    return None


GENERATOR = Generator("simple", "Simple train", _graded, _ungraded)
