"""The teeth of one gear: of a pair from its speeds, or of some stages from their ratio."""

from fractions import Fraction
from math import prod

from gearlab.classroom.asks.teeth import Teeth
from gearlab.classroom.generators import screening, stock
from gearlab.classroom.generators.generator import ExerciseDraft, Generator
from gearlab.classroom.scenario.arguments import QuestionArguments
from gearlab.common.seeded_random import SeededRandom
from gearlab.model.builders import compound_train, simple_train


def _ungraded(rng: SeededRandom) -> ExerciseDraft | None:
    stages = stock.slowing_stages(rng, 2)
    index = rng.below(4)
    own, (other,) = _own_and_others(stages, index)
    ratio = own * other
    added = [1 / (1 / ratio - 1 / other), abs(ratio - other)]
    if other == 2 * ratio:  # Leaving out the other stage would be taken for adding it.
        return None
    return _draft(stages, index, {"upside down": [1 / (ratio * other)], "added": added})


def _graded(rng: SeededRandom, difficulty: int) -> ExerciseDraft | None:
    if difficulty == 1:
        pair = stock.whole_stage(rng)
        rpm = rng.choice(stock.SPEEDS)
        arguments = QuestionArguments(
            simple_train(*pair), rng.choice("AB"), given={"A": f"{rpm} rpm"}
        )
        return (
            ExerciseDraft(Teeth, arguments) if screening.are_whole(rpm, [Fraction(*pair)]) else None
        )
    stages = stock.slowing_stages(rng, difficulty)
    index = rng.below(2 * difficulty)
    own, others = _own_and_others(stages, index)
    rest = Fraction(prod(others))
    left_over = 1 / (own * rest) - sum(1 / other for other in others)
    mistaken = {
        "upside down": [1 / (own * rest**2), 1 / own, *(own * other**2 for other in others)],
        "added": [1 / left_over] if left_over > 0 else [],
        "stage": [own * other for other in others],
    }
    return _draft(stages, index, mistaken)


def _own_and_others(stages: list[stock.Pair], index: int) -> tuple[Fraction, list[Fraction]]:
    """Return the ratio of the stage that has the missing gear, and those of the others."""
    ratios = stock.ratios_of(stages)
    own = ratios.pop(index // 2)
    return own, ratios


def _draft(
    stages: list[stock.Pair], index: int, mistaken: screening.Confusions
) -> ExerciseDraft | None:
    """Return the draft that hides the gear at an index, if it passes the screening.

    `mistaken` has the ratios that each confusion gives for that gear's stage.
    """
    own, others = _own_and_others(stages, index)
    ratio = own * prod(others)
    teeth = stages[index // 2][index % 2]
    confusions = {name: [each / own for each in found] for name, found in mistaken.items()}
    is_given_away = teeth in ratio.as_integer_ratio()
    if is_given_away or not (
        screening.is_workable_by_hand(ratio) and screening.are_distinct(confusions)
    ):
        return None
    return ExerciseDraft(Teeth, QuestionArguments(compound_train(*stages), of="ABCDEF"[index]))


GENERATOR = Generator("missing_gear", "Missing gear", _graded, _ungraded)
