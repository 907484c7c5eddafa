"""Saying what is right or wrong with an answer."""

from dataclasses import dataclass
from fractions import Fraction
from itertools import combinations

from gearlab.classroom.kind import Kind, Problem
from gearlab.classroom.reading import agrees, is_decimal

_APART = Fraction(103, 100)  # Rounding to three figures moves a number by 0.5% at most.
_NEARLY = "Nearly. Give a fraction, or round to three significant figures or more."


@dataclass(frozen=True, repr=False)
class Feedback:
    """What `Question.check` returns. It counts as true only if the answer was right."""

    correct: bool
    mistake: str | None
    """One of "upside_down", "sign", "idler", "added", "carrier", "rounding" and "unreadable". None
    if the answer is right, or is wrong in some other way."""
    message: str

    def __bool__(self) -> bool:
        return self.correct

    def __repr__(self) -> str:
        return self.message


def mark(kind: Kind, problem: Problem, typed: object) -> Feedback:
    """Return the feedback on an answer."""
    form, value = kind.form, right_value(kind, problem)
    if (given := form.read(typed)) is None:
        return Feedback(False, "unreadable", f"That answer could not be read. {form.how_to_type}")
    may_be_rounded = form.may_be_rounded and (given.denominator == 1 or is_decimal(typed))
    if agrees(abs(given), abs(value)) if may_be_rounded else abs(given) == abs(value):
        return _right(problem) if given * value > 0 else Feedback(False, "sign", kind.wrong_sign)
    for (name, _, advice), size in kind.slips(problem):
        if agrees(abs(given), abs(size)):
            message = f"{advice} Check the sign too." if given * value < 0 else advice
            return Feedback(False, name, message)
    if may_be_rounded and _is_rough(given, value):
        return Feedback(False, "rounding", _NEARLY)
    return Feedback(False, None, kind.not_yet)


def right_value(kind: Kind, problem: Problem) -> Fraction:
    """Return the number that the right answer stands for."""
    value = kind.form.read(problem.answer)
    assert value is not None, f"A {kind.name} question cannot read its own answer."
    return value


def can_be_told_apart(kind: Kind, problem: Problem) -> bool:
    """Return whether the answer and every mistake differ, even after rounding."""
    answers = [(None, right_value(kind, problem)), *kind.slips(problem)]
    return all(
        max(abs(a / b), abs(b / a)) > _APART
        for (one, a), (other, b) in combinations(answers, 2)
        if one != other
    )


def _right(problem: Problem) -> Feedback:
    sentences = ["Correct.", problem.train.solve().message]
    if problem.missing:
        sentences.insert(1, f"{problem.missing} has {problem.answer} teeth.")
    return Feedback(True, None, " ".join(sentences))


def _is_rough(given: Fraction, value: Fraction) -> bool:
    """Return whether a decimal is the answer rounded too far, or cut off."""
    if abs(given - value) > abs(value) / 20 or (given * 10**5).denominator > 1:
        return False
    return agrees(given, value, 2) or abs(given - value) < abs(value) / 100
