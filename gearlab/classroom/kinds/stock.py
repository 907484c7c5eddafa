"""The wheels, phrases and steps that several kinds of question share."""

from fractions import Fraction

from gearlab.classroom.kind import Mistake, Problem, Slip
from gearlab.classroom.working import Over, Symbol, Term, product
from gearlab.common import words
from gearlab.common.chance import Dice
from gearlab.model.builders import compound_train
from gearlab.model.train import Train, mechanism_of

# What a seed gives depends on each of these four.
SMALL = (12, 14, 15, 16, 18, 20)
MIDDLE = (12, 14, 15, 16, 18, 20, 21, 24, 25, 27, 28, 30, 32, 35, 36)
LARGE = (24, 27, 28, 30, 32, 35, 36, 40, 42, 45, 48)
_LONGEST_TERM = 60  # Of an answer in its lowest terms, so that it can be worked by hand.

WRONG_SIGN = "The size is right, but the sign is wrong."
COUNT_THE_MESHES = (
    "Every mesh reverses the direction, and a shared shaft does not. Count the meshes."
)
FOLLOW_THE_DRIVE = (
    "Not yet. Follow the drive one mesh at a time: each multiplies the speed by"
    " −(driving teeth) / (driven teeth)."
)
UPSIDE_DOWN = Mistake(
    "upside_down",
    "upside down",
    "The ratio is upside down. The target's speed goes on top, and the driver's below.",
)
ADDED = Mistake(
    "added",
    "stages added",
    "You have added the stages instead of multiplying them. Each stage acts on the speed that the"
    " one before hands on, so their ratios multiply.",
)


def slowing_stages(dice: Dice, count: int) -> Train:
    """Return stages that each slow the drive, with no two gears alike."""
    return compound_train(*zip(dice.shuffled(SMALL)[:count], dice.shuffled(LARGE), strict=False))


def is_handy(ratio: Fraction) -> bool:
    """Return whether a ratio can be worked by hand."""
    return max(abs(ratio.numerator), ratio.denominator) <= _LONGEST_TERM


def ask_for_ratio(train: Train, story: str) -> Problem | None:
    """Return the problem of finding a train's speed ratio, if that is handy."""
    ratio = train.solve().speed_ratio
    text = (
        f"{story} Find the speed ratio: {words.the(train.target)}'s speed divided by"
        f" {words.the(train.driver)}'s. It is negative if they turn opposite ways."
    )
    return Problem(train, ratio, text) if is_handy(ratio) else None


def upside_down(problem: Problem) -> Slip:
    """Return the slip of giving a ratio's inverse."""
    return Slip(UPSIDE_DOWN, 1 / abs(Fraction(problem.answer)))


def named(train: Train, gear: str, missing: str | None = None) -> str:
    """Return a gear's name, with its teeth unless it is the `missing` one."""
    return gear if gear == missing else f"{gear} ({train.gears[gear]} teeth)"


def stage_by_stage(train: Train, missing: str | None = None) -> str:
    """Return a compound train in words."""
    stages = (
        f"{named(train, mesh.a, missing)} drives {named(train, mesh.b, missing)}"
        for mesh in mechanism_of(train).meshes
    )
    shafts = (f"{a} shares a shaft with {b}" for a, b in train.shafts)
    return f"{words.listed(stages)}. {', and '.join(shafts)}."


def speeds_over(train: Train) -> Over:
    """Return the speed ratio in symbols."""
    return Over(Symbol("ω", train.target), Symbol("ω", train.driver))


def meshes_multiplied(train: Train) -> list[Term]:
    """Return the equation of the speed ratio with one factor for each mesh."""
    teeth, meshes = train.gears, mechanism_of(train).meshes
    factors: list[Term] = [["(", "−", Over(teeth[m.a], teeth[m.b]), ")"] for m in meshes]
    return [speeds_over(train), "=", *product(*factors), "=", train.solve().speed_ratio]
