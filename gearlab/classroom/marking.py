"""Saying what is right or wrong with an answer."""

from dataclasses import dataclass
from fractions import Fraction
from itertools import combinations

from gearlab.classroom.figures import agrees
from gearlab.classroom.kind import Kind, Problem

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
    if (figure := form.read(typed, problem.names)) is None:
        return Feedback(False, "unreadable", f"That answer could not be read. {form.how_to_type}")
    given, may_be_rounded = figure.value, form.may_be_rounded and figure.may_be_rounded
    if figure.has_size(value) if may_be_rounded else abs(given) == abs(value):
        return _right(problem) if given * value > 0 else Feedback(False, "sign", kind.wrong_sign)
    for (name, _, advice), size in kind.slips(problem):
        if figure.has_size(size):
            message = f"{advice} Check the sign too." if given * value < 0 else advice
            return Feedback(False, name, message)
    if may_be_rounded and _is_rough(given, value):
        return Feedback(False, "rounding", _NEARLY)
    return Feedback(False, None, kind.not_yet)


def right_value(kind: Kind, problem: Problem) -> Fraction:
    """Return the number that the right answer stands for."""
    figure = kind.form.read(problem.answer, problem.names)
    assert figure, f"A {kind.name} question cannot read its own answer."
    return figure.value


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
