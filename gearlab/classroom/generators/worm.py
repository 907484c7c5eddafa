"""The speed of a worm's wheel: with one start, with several, or with a spur stage after it."""

from gearlab.classroom.asks.ask import Arguments
from gearlab.classroom.asks.speed import Speed
from gearlab.classroom.generators import screening, stock
from gearlab.classroom.generators.generator import Draft, Generator
from gearlab.common.chance import Dice
from gearlab.model.drives import drive
from gearlab.model.stages import Worm

_WHEELS = (20, 24, 25, 30, 32, 36, 40, 45, 48, 50, 72, 80)
_MOTORS = (240, 360, 480, 600, 720, 900, 960, 1200, 1440, 1500, 1800, 2400, 2880, 3000, 3600)


def _graded(dice: Dice, difficulty: int) -> Draft | None:
    worm = (1 if difficulty == 1 else dice.choice((2, 3, 4)), dice.choice(_WHEELS))
    stages = [stock.whole_stage(dice, may_quicken=False)] if difficulty == 3 else []
    rpm, ratios = dice.choice(_MOTORS), stock.ratios_of([worm, *stages])
    if difficulty < 3 and not screening.are_whole(rpm, ratios):
        return None
    if not screening.are_distinct(screening.of_a_speed(ratios, "rpm")):
        return None
    return Draft(Speed, Arguments(drive(Worm(*worm), *stages), given={"A": f"{rpm} rpm"}))


GENERATOR = Generator("worm", "Worm drive", _graded)
