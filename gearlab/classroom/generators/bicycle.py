"""A bicycle's speed: that of its back wheel, or along the road in m/s or in km/h."""

from fractions import Fraction

from gearlab.classroom.asks.speed import Speed
from gearlab.classroom.generators import screening
from gearlab.classroom.generators.generator import ExerciseDraft, Generator
from gearlab.classroom.scenario.arguments import QuestionArguments
from gearlab.common.seeded_random import SeededRandom
from gearlab.model.drives import drive
from gearlab.model.joints.chain import Chain
from gearlab.model.joints.wheel import Wheel

_CHAINRINGS = (32, 34, 36, 38, 39, 40, 42, 44, 45, 48, 50, 52)
_SPROCKETS = (12, 13, 14, 15, 16, 17, 18, 20, 21, 24)
_WHEELS = ("500 mm", "600 mm", "650 mm", "660 mm", "680 mm", "700 mm")
_UNITS = {1: "rpm", 2: "m/s", 3: "km/h"}  # By difficulty.


def _graded(rng: SeededRandom, difficulty: int) -> ExerciseDraft | None:
    front = rng.choice(_CHAINRINGS)
    back = rng.choice(_SPROCKETS)
    rpm = rng.choice(range(40, 101, 5))
    wheel = rng.choice(_WHEELS)
    unit = _UNITS[difficulty]
    ratios = [Fraction(front, back)]
    if difficulty == 1 and not screening.are_whole(rpm, ratios):
        return None
    radius = {"radius": [Fraction(1, 2), Fraction(2)]} if difficulty > 1 else {}
    if not screening.are_distinct(screening.speed_confusions(ratios, unit), radius):
        return None
    wanted = (
        "the speed of the back wheel" if difficulty == 1 else "the bicycle's speed along the road"
    )
    text = (
        f"A cyclist turns the pedals clockwise at {rpm} rpm. They turn the chainring A ({front} teeth),"
        f" which drives the sprocket B ({back} teeth) by a chain. B is fixed to the back wheel C"
        f" ({wheel} diameter). Find {wanted}, in {unit}."
    )
    train = drive(Chain(front, back), Wheel(wheel))
    return ExerciseDraft(
        Speed, QuestionArguments(train, given={"A": f"{rpm} rpm"}, unit=unit, text=text)
    )


GENERATOR = Generator("bicycle", "Bicycle", _graded)
