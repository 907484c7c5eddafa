"""Making up a question from a seed."""

from gearlab.classroom.kinds import kind_called
from gearlab.classroom.marking import can_be_told_apart
from gearlab.classroom.question import Question
from gearlab.common.chance import Dice, Seed

_MOST_THROWS = 10_000  # A sound kind needs a few dozen at most.


def exercise(kind: str, seed: Seed = None) -> Question:
    """Return a question: "direction", "simple", "compound", "missing_gear" or "planetary".

    A seed is a whole number or text, such as a pupil's name. It gives the same question on every
    machine and in every release. With no seed the question is new each time.

    >>> question = exercise("simple", seed="Ada")
    >>> question.check(question.answer).correct, question.check(-question.answer).mistake
    (True, 'sign')
    """
    record = kind_called(kind)
    # Each kind has dice of its own, so that one pupil's questions do not resemble each other.
    dice = Dice(f"{kind} {Dice(seed).below(2**52)}")
    for _ in range(_MOST_THROWS):
        problem = record.make(dice)
        if problem and can_be_told_apart(record, problem):
            return Question(kind, *problem)
    raise RuntimeError(f"No {kind} problem was made whose answer and slips could be told apart.")
