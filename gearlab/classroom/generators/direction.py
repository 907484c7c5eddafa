"""Which way does the last gear of a row turn?"""

from itertools import pairwise

from gearlab.classroom.asks.ask import Arguments
from gearlab.classroom.asks.direction import Direction
from gearlab.classroom.generators import stock
from gearlab.classroom.generators.generator import Draft, Generator
from gearlab.common.chance import Dice
from gearlab.model.drives import drive
from gearlab.model.stages import Belt
from gearlab.model.train import Train
from gearlab.parts.names import letters


def _ungraded(dice: Dice) -> Draft:
    names = letters(5 + dice.below(3))
    teeth = dict(zip(names, dice.shuffled(stock.MIDDLE), strict=False))
    meshes, shafts, story = list(pairwise(names)), [], "Each gear meshes with the next."
    if dice.below(3):  # A shared shaft defeats counting the gears instead of the meshes.
        large, small = meshes.pop(1 + dice.below(len(meshes) - 2))
        teeth |= {large: dice.choice(stock.LARGE[3:8]), small: dice.choice(stock.SMALL)}
        shafts.append((large, small))
        story = f"Each gear meshes with the next, except that {large} and {small} are fixed to one shaft."
    request = f"Find the direction of {names[-1]}: clockwise or counterclockwise?"
    text = f"{story} A turns clockwise. {request}"
    return Draft(Direction, Arguments(Train(teeth, meshes, shafts=shafts), text=text))


def _graded(dice: Dice, difficulty: int) -> Draft:
    row = dice.shuffled(stock.MIDDLE)[: 2 if difficulty == 1 else 3 + dice.below(2)]
    a, b, *_ = dice.shuffled((40, 50, 60, 80))
    belt = Belt(a, b, crossed=bool(dice.below(2)))
    train = drive(belt, row[:2], [*row[2:], 40]) if difficulty == 3 else drive(row)
    return Draft(Direction, Arguments(train, given={"A": dice.choice((1, -1))}))


GENERATOR = Generator("direction", "Which way?", _graded, _ungraded)
