"""The speed in rpm of the last gear: of a pair, of a row with an idler, or of two stages."""

from fractions import Fraction
from itertools import pairwise

from gearlab.classroom.asks.speed import Speed
from gearlab.classroom.generators import screening, stock
from gearlab.classroom.generators.generator import ExerciseDraft, Generator
from gearlab.classroom.scenario.arguments import QuestionArguments
from gearlab.common.seeded_random import SeededRandom
from gearlab.model.builders import compound_train
from gearlab.model.drives import drive


def _graded(rng: SeededRandom, difficulty: int) -> ExerciseDraft | None:
    if difficulty == 3:
        stages = stock.slowing_stages(rng, 2)
        rpm = rng.choice(stock.SPEEDS)
        train = compound_train(*stages)
        is_fair = screening.are_distinct(screening.speed_confusions(stock.ratios_of(stages), "rpm"))
    else:
        has_an_idler = difficulty == 2
        row = (
            rng.shuffled((*stock.MIDDLE, 40, 48, 60))[:3]
            if has_an_idler
            else stock.whole_stage(rng)
        )
        rpm = rng.choice(stock.SPEEDS)
        train = drive(row)
        confusions = screening.speed_confusions([Fraction(row[0], row[-1])], "rpm")
        is_whole = screening.are_whole(rpm, stock.ratios_of(pairwise(row)))
        is_fair = is_whole and screening.are_distinct(confusions, screening.idler_confusions(row))
    return (
        ExerciseDraft(Speed, QuestionArguments(train, given={"A": f"{rpm} rpm"}))
        if is_fair
        else None
    )


GENERATOR = Generator("output_speed", "Output speed", _graded)
