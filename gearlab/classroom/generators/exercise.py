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

    A ratio in its lowest terms has no number above 60, so it can be worked by hand. Each kind has a
    limited stock, and the least at difficulty 1, so two seeds can give the same question.

    Args:
        kind: One of these, each with what it is at difficulties 1, 2 and 3.

            - "direction": a pair; a row; a belt and two stages.
            - "simple", for a speed ratio: a pair; one idler; two or three idlers.
            - "compound", for a speed ratio: two stages with whole ratios; any two; three.
            - "planetary", for a speed ratio: a whole reduction; the sun or the ring held; to a planet.
            - "missing_gear", for teeth: a pair, from its speeds; two stages, from the ratio; three.
            - "output_speed", in rpm: a pair; an idler; two stages.
            - "belt", in rpm: a whole ratio; any two pulleys; two belts.
            - "worm", in rpm: one start; several; a spur stage too.
            - "rack", for its speed: a pinion; a stage before it; the same in mm/s.
            - "bicycle": the wheel's rpm; m/s; km/h.
            - "torque", in N m: a pair; two stages; with a loss.

        seed: A whole number or text, such as a pupil's name. It gives the same question on every machine
            and in every release. Case and extra spaces do not matter, and 7 is the same as "7", but
            accents do. With none, each call gives a new question.
        difficulty: From 1 to 3. At 1, every speed and load is whole. The default is as 2, except that
            "direction" has 5 to 7 gears, mostly with a shared shaft, "simple" one or two idlers, and
            "compound" two or three stages.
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
