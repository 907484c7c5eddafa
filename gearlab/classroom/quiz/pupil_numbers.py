"""The draw of each pupil's own numbers, from the quiz's seed and the pupil's name.

Sheets and hand-ins are marked by drawing again, so the random numbers used here may not change.
"""

import hashlib
from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction
from typing import NamedTuple

from gearlab.classroom.generators.exercise import DRAW_LIMIT, generate
from gearlab.classroom.pupil_names import name_key
from gearlab.classroom.question import ExerciseSpec, Question, question_from_spec
from gearlab.classroom.question_spec import PartSpec, QuestionSpec
from gearlab.classroom.quiz.file import QuizItem
from gearlab.common.seeded_random import SeededRandom

_MAX_REDRAWS = 30  # For a question unlike those before it. A kind with few questions may have none.


class DrawSettings(NamedTuple):
    """The settings of a quiz that go into each question drawn from it."""

    seed: str | None
    difficulty: int | None
    convention: str | None
    tolerance: Fraction | None  # A share of the answer.


def draw_questions(
    items: Sequence[QuizItem], settings: DrawSettings, name: str
) -> tuple[Question, ...]:
    """Return a pupil's question for each item of a quiz, with no repeats if that can be helped."""
    questions: list[Question] = []
    for number, item in enumerate(items, 1):
        rng = _random_numbers(settings.seed, name, number)
        question = _draw(item, settings, rng)
        for _ in range(_MAX_REDRAWS):
            if question not in questions:
                break
            question = _draw(item, settings, rng)
        questions.append(question)
    return tuple(questions)


def quiz_exercise(kind: str, number: int, settings: DrawSettings) -> Question:
    """Return the exercise of a kind that a random number gives."""
    spec = ExerciseSpec(kind, number, settings.difficulty, settings.convention)
    return generate(spec, settings.tolerance)


def quiz_question(spec: QuestionSpec, settings: DrawSettings) -> Question:
    """Return a teacher's own question, with the quiz's tolerance unless it has its own."""
    if settings.tolerance is not None:
        parts = tuple(_with_tolerance(part, settings.tolerance) for part in spec.parts)
        spec = replace(spec, parts=parts)
    return question_from_spec(spec)


def _with_tolerance(part: PartSpec, tolerance: Fraction) -> PartSpec:
    if part.accuracy.tolerance is not None:
        return part
    return replace(part, accuracy=part.accuracy._replace(tolerance=tolerance))


def _random_numbers(seed: str | None, name: str, question_number: int) -> SeededRandom:
    # A digest, so that no seed that a pupil could type gives the same numbers.
    text = f"quiz\n{name_key(seed or '')}\n{name_key(name)}\n{question_number}"
    return SeededRandom(hashlib.sha256(text.encode()).hexdigest())


def _draw(item: QuizItem, settings: DrawSettings, rng: SeededRandom) -> Question:
    if isinstance(item, str):
        return quiz_exercise(item, rng.below(DRAW_LIMIT), settings)
    if isinstance(item, ExerciseSpec):
        return generate(item, settings.tolerance)
    spec = item.variant(rng.choice(item.pool.variants)) if item.vary else item
    return quiz_question(spec, settings)
