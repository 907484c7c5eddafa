"""Making up a question from a seed."""

from fractions import Fraction
from typing import Any

from gearlab.classroom.answers.accuracy import Accuracy
from gearlab.classroom.generators import kind_called
from gearlab.classroom.generators.generator import Generator, QuestionDraft
from gearlab.classroom.question import ExerciseSpec, Question
from gearlab.classroom.scenario.ratio import read_convention
from gearlab.classroom.spec import QuestionSpec
from gearlab.common import checks
from gearlab.common.seeded_random import Seed, SeededRandom

MOST_DRAWS = 2**52
_MOST_THROWS = 10_000  # A sound kind needs a few dozen at most.
_USUAL_DIFFICULTY = 2


def exercise(
    kind: str, seed: Seed = None, *, difficulty: int | None = None, convention: str | None = None
) -> Question:
    """Make up a question of one kind.

    Args:
        kind: "direction", "simple", "compound", "missing_gear", "planetary", "output_speed", "belt",
            "worm", "rack", "bicycle" or "torque".
        seed: A whole number or text, such as a pupil's name. It gives the same train and answer on
            every machine and in every release. With none, the question is new each time.
        difficulty: From 1 to 3.
        convention: "driven:driver" or "driver:driven", to ask for a gear ratio as an exam does.

    Returns:
        The question.

    >>> question = exercise("simple", seed="Ada")
    >>> question.check(question.answer).correct, question.check(-question.answer).mistake
    (True, 'sign')
    """
    name, number = kind_called(kind).name, SeededRandom(seed).below(MOST_DRAWS)
    return generate(
        ExerciseSpec(name, number, read_difficulty(difficulty), read_convention(convention))
    )


def generate(spec: ExerciseSpec, tolerance: Fraction | None = None) -> Question:
    """Return an exercise, with any band that its quiz sets."""
    generator = kind_called(spec.kind)
    # Each kind has dice of its own, so that one pupil's questions do not resemble each other.
    draft = _first_accepted(generator, SeededRandom(f"{spec.kind} {spec.number}"), spec.difficulty)
    ask = draft.ask.read(draft.arguments)
    if spec.convention:
        ask = ask.in_convention(spec.convention)
    written = QuestionSpec(ask, draft.arguments.text, accuracy=Accuracy(tolerance))
    return Question(spec.kind, written, generator.heading, spec)


def read_difficulty(difficulty: Any) -> int | None:
    """Return a difficulty from 1 to 3, if one is given."""
    return None if difficulty is None else checks.whole(difficulty, "difficulty", 1, 3)


def _first_accepted(
    generator: Generator, rng: SeededRandom, difficulty: int | None
) -> QuestionDraft:
    for _ in range(_MOST_THROWS):
        if generator.ungraded and not difficulty:
            draft = generator.ungraded(rng)
        else:
            draft = generator.graded(rng, difficulty or _USUAL_DIFFICULTY)
        if draft:
            return draft
    raise RuntimeError(f"No {generator.name} exercise was accepted in {_MOST_THROWS:,} throws.")
