"""The direction of the last gear in a row, or after a belt and two stages."""

from itertools import pairwise

from gearlab.classroom.asks.direction import Direction
from gearlab.classroom.generators import stock
from gearlab.classroom.generators.generator import ExerciseDraft, Generator
from gearlab.classroom.scenario.arguments import QuestionArguments
from gearlab.common.seeded_random import SeededRandom
from gearlab.model.drives import drive
from gearlab.model.joints.belt import Belt
from gearlab.model.train import Train
from gearlab.parts.names import letter_names


def _ungraded(rng: SeededRandom) -> ExerciseDraft:
    names = letter_names(5 + rng.below(3))
    teeth = dict(zip(names, rng.shuffled(stock.MIDDLE), strict=False))
    meshes = list(pairwise(names))
    shafts = []
    layout = "Each gear meshes with the next."
    if rng.below(3):  # A shared shaft defeats counting the gears instead of the meshes.
        large, small = meshes.pop(1 + rng.below(len(meshes) - 2))
        teeth |= {large: rng.choice(stock.LARGE[3:8]), small: rng.choice(stock.SMALL)}
        shafts.append((large, small))
        layout = f"Each gear meshes with the next, except that {large} and {small} are fixed to one shaft."
    request = f"Find the direction of {names[-1]}: clockwise or counterclockwise?"
    text = f"{layout} A turns clockwise. {request}"
    return ExerciseDraft(
        Direction, QuestionArguments(Train(teeth, meshes, shafts=shafts), text=text)
    )


def _graded(rng: SeededRandom, difficulty: int) -> ExerciseDraft:
    sizes = rng.shuffled(stock.MIDDLE)
    count = 2 if difficulty == 1 else 3 + rng.below(2)
    row = sizes[:count]
    a, b, *_ = rng.shuffled((40, 50, 60, 80))
    belt = Belt(a, b, crossed=bool(rng.below(2)))
    train = drive(belt, row[:2], [*row[2:], 40]) if difficulty == 3 else drive(row)
    return ExerciseDraft(Direction, QuestionArguments(train, given={"A": rng.choice((1, -1))}))


GENERATOR = Generator("direction", "Which way?", _graded, _ungraded)
