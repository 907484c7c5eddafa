"""The speed of a pulley, after one belt or two."""

from gearlab.classroom.asks.speed import Speed
from gearlab.classroom.generators import screening, stock
from gearlab.classroom.generators.generator import ExerciseDraft, Generator
from gearlab.classroom.scenario.arguments import QuestionArguments
from gearlab.common.seeded_random import SeededRandom
from gearlab.model.drives import drive
from gearlab.model.joints.belt import Belt

_PULLEYS = (30, 40, 45, 50, 60, 75, 80, 90, 100, 120, 150, 160, 180, 200)  # In millimetres.


def _graded(rng: SeededRandom, difficulty: int) -> ExerciseDraft | None:
    a, b, c, d = rng.shuffled(_PULLEYS)[:4]
    if difficulty == 1 and max(a, b) % min(a, b):
        return None
    if not all(1 / 5 <= ratio <= 5 for ratio in (a / b, c / d)):
        return None
    belts = [(a, b), (c, d)] if difficulty == 3 else [(a, b)]
    rpm = rng.choice(stock.SPEEDS)
    ratios = stock.ratios_of(belts)
    if difficulty == 1 and not screening.are_whole(rpm, ratios):
        return None
    if not screening.are_distinct(screening.speed_confusions(ratios, "rpm")):
        return None
    train = drive(*(Belt(*pulleys) for pulleys in belts))
    return ExerciseDraft(Speed, QuestionArguments(train, given={"A": f"{rpm} rpm"}))


GENERATOR = Generator("belt", "Belt drive", _graded)
