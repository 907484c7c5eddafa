"""The marks for a part's answer: all or none, one for a direction, and those that follow through."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from typing import Any, NamedTuple

from gearlab.classroom.answers import answer_format
from gearlab.classroom.answers.accuracy import Accuracy
from gearlab.classroom.answers.answer_format import AnswerFormat
from gearlab.classroom.answers.answer_key import AnswerKey
from gearlab.classroom.answers.feedback import (
    UNREADABLE,
    Feedback,
    as_followed_through,
    mark_answer,
)
from gearlab.classroom.answers.grammar import parse
from gearlab.classroom.answers.intervals import Calculation, Interval
from gearlab.classroom.answers.mistakes import WrongAnswer
from gearlab.classroom.asks.ask import Ask
from gearlab.classroom.follow_through import (
    EarlierError,
    FollowedAnswer,
    earlier_error,
    followed_answers,
)
from gearlab.classroom.question_spec import LETTERS
from gearlab.common import words


class MarkScheme(NamedTuple):
    """All that is needed to mark one part. The teacher's words in it have their numbers."""

    ask: Ask
    marks: int
    accuracy: Accuracy
    hint: str | None


@dataclass(frozen=True)
class _ChangedKey:
    """An ask's answer key, with another value or direction."""

    ask: Ask
    value: Fraction
    direction: int

    def __getattr__(self, name: str) -> Any:
        return getattr(self.ask, name)

    @property
    def _is_true_size(self) -> bool:
        return abs(self.value) == abs(self.ask.value)

    @property
    def answer_format(self) -> AnswerFormat:
        usual = self.ask.answer_format
        return usual._replace(is_count=usual.is_count and self.value.denominator == 1)

    @property
    def comparison(self) -> int:
        return self.ask.comparison if self._is_true_size else 0

    @property
    def wrong_answers(self) -> list[WrongAnswer]:
        return self.ask.wrong_answers if self._is_true_size else []

    @property
    def calculations(self) -> list[Calculation]:
        if self._is_true_size:
            return self.ask.calculations
        # The pupil's own number may be rounded again, as the step after it may.
        return [*self.ask.calculations, Calculation([Interval.of(abs(self.value)).as_ratio()])]


def mark_part(scheme: MarkScheme, typed: object) -> Feedback:
    """Return the feedback on one answer by itself, with its marks."""
    ask = scheme.ask
    if ask.needs_direction:
        return _mark_size_and_direction(scheme, typed, ask.value, ask.direction)
    return _with_all_or_no_marks(ask.mark(typed, scheme.accuracy, scheme.hint), scheme)


def mark_parts(schemes: Sequence[MarkScheme], answers: Sequence[object]) -> list[Feedback]:
    """Return the feedback on the answers to a question's parts. A mistake costs its marks only once."""
    errors: list[EarlierError] = []
    results = []
    for index, (scheme, typed) in enumerate(zip(schemes, answers, strict=True)):
        feedback = mark_part(scheme, typed)
        if errors and not feedback.correct and feedback.mistake != UNREADABLE:
            feedback = _best_follow_through(scheme, typed, errors, feedback)
        results.append(feedback)
        is_last = index == len(schemes) - 1
        if not is_last and (error := earlier_error(index, scheme.ask, typed)):
            errors.append(error)
    return results


def _best_follow_through(
    scheme: MarkScheme, typed: object, errors: Sequence[EarlierError], alone: Feedback
) -> Feedback:
    """Return the feedback that earns the most, with the fewest earlier answers used."""
    best = alone
    for followed in sorted(set(followed_answers(scheme.ask, errors)), key=_by_fewest_sources):
        for feedback in _marked_as_followed(scheme, typed, followed):
            if feedback.marks > best.marks:
                parts = words.listed(f"({LETTERS[index]})" for index in followed.sources)
                answers = "answers" if len(followed.sources) > 1 else "answer"
                said = f"By follow-through, you have used your {answers} to {parts} rightly."
                best = as_followed_through(feedback, said)
        if best.correct:
            break
    return best


def _by_fewest_sources(followed: FollowedAnswer) -> tuple[int, FollowedAnswer]:
    return len(followed.sources), followed


def _marked_as_followed(
    scheme: MarkScheme, typed: object, followed: FollowedAnswer
) -> Iterator[Feedback]:
    ask = scheme.ask
    way = -1 if followed.is_reversed else 1
    size = Fraction(1) if ask.answer_format.choices else followed.size
    value = ask.value * size * (way if ask.answer_format.sign == "needed" else 1)
    if ask.needs_direction:
        # The size may follow from an earlier answer, while the direction is found afresh.
        for direction in dict.fromkeys((ask.direction * way, ask.direction)):
            yield _mark_size_and_direction(scheme, typed, value, direction)
        return
    values = [value, abs(value) if ask.value > 0 else -abs(value)]
    if ask.answer_format.is_count and value.denominator > 1:
        values.append(Fraction(round(value)))
    for each in dict.fromkeys(values):
        key: AnswerKey = _ChangedKey(ask, each, ask.direction * way)
        yield _with_all_or_no_marks(mark_answer(typed, key, scheme.accuracy, None), scheme)


def _with_all_or_no_marks(feedback: Feedback, scheme: MarkScheme) -> Feedback:
    return replace(feedback, marks=scheme.marks) if feedback.correct else feedback


def _mark_size_and_direction(
    scheme: MarkScheme, typed: object, value: Fraction, direction: int
) -> Feedback:
    """Return the feedback on a speed with its direction, which has one of the marks if there are more."""
    ask = scheme.ask
    size = mark_answer(typed, _ChangedKey(ask, value, 0), scheme.accuracy, scheme.hint)
    answer = parse(typed, ask.answer_format, ask.context)
    if not answer:
        answer = parse(typed, answer_format.DIRECTION, ask.context)
        size = Feedback(False, None, "Give its speed too.") if answer else size
    if not answer or size.mistake == UNREADABLE:
        return size
    given = answer.direction or answer.quantity.sign
    if size.correct and given == direction:
        return replace(size, marks=scheme.marks)
    if size.correct:
        fault = "the direction is wrong" if given else "say which way it turns too"
        return Feedback(False, "sign", f"The size is right, but {fault}.", scheme.marks - 1)
    if given != direction:
        return size
    said = f"{size.message} The direction is right."
    return replace(size, message=said, marks=min(1, scheme.marks - 1))
