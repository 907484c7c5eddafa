"""`gl.exercise`, which generates a question from a seed."""

from __future__ import annotations

from fractions import Fraction
from typing import Any

from gearlab.classroom.answers.accuracy import Accuracy
from gearlab.classroom.authoring.sharing import settle_scenarios
from gearlab.classroom.generators import generator_named
from gearlab.classroom.generators.generator import ExerciseDraft, Generator
from gearlab.classroom.question import ExerciseSpec, Question
from gearlab.classroom.question_spec import PartSpec, QuestionSpec
from gearlab.classroom.scenario.ratio import read_convention
from gearlab.common import checks
from gearlab.common.seeded_random import Seed, SeededRandom

DRAW_LIMIT = 2**52
_MAX_ATTEMPTS = 10_000  # A sound kind needs a few dozen at most.
_USUAL_DIFFICULTY = 2


def exercise(
    kind: str, seed: Seed = None, *, difficulty: int | None = None, convention: str | None = None
) -> Question:
    """Make up a question of one kind, on which the usual mistakes give different answers.

    Args:
        kind: "direction"; "simple", "compound" or "planetary", for a speed ratio; "missing_gear", for
            teeth; "output_speed", "belt", "worm", "rack" or "bicycle", for a speed; or "torque".
        seed: A whole number or text, such as a pupil's name, whose case does not matter. It gives the
            same question on every machine and in every release. With none, each call gives a new one.
        difficulty: From 1 to 3. At 1, every speed and load is whole. By default it is about 2.
        convention: "driven:driver" or "driver:driven", to call a ratio the gear ratio, as an exam
            does. 12 teeth driving 36 is 3:1 as "driven:driver".

    Returns:
        The question, which displays its text and picture, and marks an answer with `check`.

    Examples:
        >>> import gearlab as gl
        >>> question = gl.exercise("compound", seed="Ada")
        >>> question.answer
        Fraction(5, 16)
        >>> question.check("3.2").mistake
        'upside_down'
    """
    name = generator_named(kind).name
    number = SeededRandom(seed).below(DRAW_LIMIT)
    return generate(
        ExerciseSpec(name, number, read_difficulty(difficulty), read_convention(convention))
    )


def generate(spec: ExerciseSpec, tolerance: Fraction | None = None) -> Question:
    """Return an exercise, with any tolerance that its quiz sets."""
    generator = generator_named(spec.kind)
    # Each kind has its own random numbers, so that one pupil's questions do not resemble each other.
    draft = _first_accepted(generator, SeededRandom(f"{spec.kind} {spec.number}"), spec.difficulty)
    ask = draft.ask.read(draft.arguments._replace(convention=spec.convention))
    part = PartSpec(ask, draft.arguments.text, accuracy=Accuracy(tolerance))
    written = settle_scenarios(QuestionSpec((part,), ask.scenario))
    return Question(spec.kind, written, generator.heading, spec)


def read_difficulty(difficulty: Any) -> int | None:
    """Return a difficulty from 1 to 3, if one is given."""
    return None if difficulty is None else checks.whole_number(difficulty, "difficulty", 1, 3)


def _first_accepted(
    generator: Generator, rng: SeededRandom, difficulty: int | None
) -> ExerciseDraft:
    for _ in range(_MAX_ATTEMPTS):
        if generator.ungraded and not difficulty:
            draft = generator.ungraded(rng)
        else:
            draft = generator.graded(rng, difficulty or _USUAL_DIFFICULTY)
        if draft:
            return draft
    raise RuntimeError(f"No {generator.name} exercise was accepted in {_MAX_ATTEMPTS:,} throws.")
