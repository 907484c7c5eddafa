"""The feedback on one typed answer. `compare_with_key.py` decides whether its number is right."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from fractions import Fraction

from gearlab.classroom.answers import mistakes
from gearlab.classroom.answers.accuracy import Accuracy
from gearlab.classroom.answers.answer_key import AnswerKey
from gearlab.classroom.answers.compare_with_key import (
    is_accurate,
    is_approximately,
    is_rounded_too_far,
    mistakes_that_give,
    nearer_mistake,
)
from gearlab.classroom.answers.grammar import ParsedAnswer, is_blank, parse
from gearlab.classroom.answers.mistakes import WrongAnswer
from gearlab.classroom.answers.tokens import AMBIGUOUS_DIGITS, tokenize
from gearlab.classroom.answers.typed_quantity import TypedQuantity
from gearlab.common import units

UNREADABLE = "unreadable"
_IN_BRACKETS = re.compile(r"\s*\([\d., ]+\)\s*")  # As a spreadsheet may write a negative number.


@dataclass(frozen=True, repr=False)
class Feedback:
    """The verdict on an answer, from `question.check`. It is true only if that was right.

    Attributes:
        correct: Whether the answer is right.
        mistake: What went wrong. It is None if the answer is right, or is a number that no mistake
            gives, or that two do. It may be the advice of one of the teacher's own `mistakes`, or:

            - "upside_down": the ratio, or one stage of it, is inverted.
            - "sign": the size is right, and the sign or the direction wrong.
            - "idler": the teeth of an idler or a planet were counted.
            - "added": the stages were added.
            - "carrier": the planets' axles were taken to stand still.
            - "stage": a stage was left out.
            - "unit": a conversion was missed, or another unit written.
            - "radius": a radius was used for a diameter, or the reverse.
            - "travel": the distance for one turn has no π, or no teeth.
            - "efficiency": it was applied the wrong way or left out, or the loss was given.
            - "radians": an angle in degrees was taken to be in radians.
            - "stretch": the approach, the recess and the whole path were mixed up.
            - "projection": the wrong function of the pressure angle was used, or none.
            - "sliding": one gear's speed was used, or the two were combined wrongly.
            - "depth": an addendum or a dedendum was counted once in a diameter.
            - "rounding": it was rounded too far, or too soon.
            - "unreadable": it is neither right nor wrong, and is left to the teacher.

        message: What the pupil is told. This is what the feedback displays.
        marks: The marks that the answer earns. Only a teacher's own may have a half.
        parts: The feedback on each part, if several were checked together.

    Examples:
        >>> import gearlab as gl
        >>> feedback = gl.question(gl.simple_train(20, 60), "speed_ratio").check("1/3")
        >>> feedback.correct, feedback.mistake
        (False, 'sign')
    """

    correct: bool
    mistake: str | None
    message: str
    marks: float = 0
    parts: tuple["Feedback", ...] = ()
    _is_close_call: bool = field(default=False, compare=False)
    _is_followed_through: bool = field(default=False, compare=False)

    def __bool__(self) -> bool:
        return self.correct

    def __repr__(self) -> str:
        return self.message


def is_close_call(feedback: Feedback) -> bool:
    """Return whether an answer would have been right, but for a mistake that it is nearer to."""
    return feedback._is_close_call


def is_followed_through(feedback: Feedback) -> bool:
    """Return whether an answer has marks because it follows from the pupil's earlier ones."""
    return feedback._is_followed_through


def as_followed_through(feedback: Feedback, sentence: str) -> Feedback:
    """Return the feedback with a sentence that says what the answer follows from."""
    said = "Correct." if feedback.correct else feedback.message
    return replace(feedback, message=f"{said} {sentence}", _is_followed_through=True)


def mark_answer(typed: object, key: AnswerKey, accuracy: Accuracy, hint: str | None) -> Feedback:
    """Return the feedback on an answer, as yet with no marks. `hint` is for an unknown mistake."""
    answer, other = _both_readings(typed, key)
    feedback = (
        _mark_parsed(answer, key, accuracy, hint) if answer else _unreadable_feedback(typed, key)
    )
    if other and not feedback.correct and _mark_parsed(other, key, accuracy, hint).correct:
        return _ambiguous_feedback(str(typed), key)
    if feedback.mistake == "sign" and key.value < 0 and _IN_BRACKETS.fullmatch(str(typed)):
        said = "Brackets may stand for a minus sign. Type the number without them."
        return Feedback(False, UNREADABLE, said)
    return feedback


def feedback_if_unreadable(typed: str, key: AnswerKey) -> Feedback | None:
    """Return why an answer may not be read, if so. This tells no more of the key than its magnitude."""
    answer, other = _both_readings(typed, key)
    if not answer:
        return _unreadable_feedback(typed, key)

    def distance(quantity: TypedQuantity) -> Fraction:
        true = abs(key.value) * (key.answer_format.scale(quantity) or 1)
        return max(quantity.size / true, true / quantity.size)

    if not other or 0 in (key.value, other.quantity.size, answer.quantity.size):
        return None
    if distance(other.quantity) < distance(answer.quantity):
        return _ambiguous_feedback(typed, key)
    return None


def distinct_wrong_answers(key: AnswerKey) -> Iterator[WrongAnswer]:
    """Yield the likeliest wrong answer of each mistake, among those that no other mistake gives."""
    seen = set()
    for wrong in key.wrong_answers:
        name = wrong.mistake.name
        others = (each.size for each in key.wrong_answers if each.mistake.name != name)
        is_shared = any(is_approximately(wrong.size, size) for size in (abs(key.value), *others))
        if name not in seen and not is_shared:
            seen.add(name)
            yield wrong


def _both_readings(
    typed: object, key: AnswerKey
) -> tuple[ParsedAnswer | None, ParsedAnswer | None]:
    """Return the usual reading, and any other that comes of swapping a comma and a point."""
    answer = parse(typed, key.answer_format, key.context)
    if not (isinstance(typed, str) and ("," in typed or "." in typed)):
        return answer, None
    other = parse(typed, key.answer_format, key.context, swap_marks=True)
    return answer, None if other == answer else other


def _unreadable_feedback(typed: object, key: AnswerKey) -> Feedback:
    said = "No answer was given." if is_blank(typed) else "That answer could not be read."
    return Feedback(False, UNREADABLE, f"{said} {key.answer_format.how_to_type}")


def _ambiguous_feedback(typed: str, key: AnswerKey) -> Feedback:
    numbers = (token.text for token in tokenize(typed, key.context) if token.kind == "number")
    digits = next(match[0] for match in map(AMBIGUOUS_DIGITS.match, numbers) if match)
    whole, last = re.split("[.,]", digits)
    # Neither suggestion may have three digits after a mark, or it would be in doubt again.
    decimals = last.rstrip("0") if last.endswith("0") else f"{last}0"
    decimal = f"{whole}.{decimals}" if decimals else whole
    message = (
        f"{digits} could be read in two ways. Type {whole}{last} or {decimal}, as you mean it."
    )
    return Feedback(False, UNREADABLE, message)


def _mark_parsed(
    answer: ParsedAnswer, key: AnswerKey, accuracy: Accuracy, hint: str | None
) -> Feedback:
    typed = answer.quantity
    scale = key.answer_format.scale(typed)
    if scale is None:
        given = _describe_quantity(typed)
        said = f"Check your unit. The answer is {key.answer_format.label}, and that is {given}."
        return Feedback(False, mistakes.UNIT.name, said)
    true = abs(key.value) * scale
    if is_accurate(typed, key, scale, accuracy):
        rival = nearer_mistake(typed.size, key, scale, accuracy) if typed.size != true else None
        if rival:
            return Feedback(False, rival.name, rival.advice, _is_close_call=True)
        return _mark_sign(answer, key)
    found = mistakes_that_give(typed, key, scale)
    if scale != 1 and is_approximately(typed.size, abs(key.value)):
        found.append(mistakes.UNIT)  # Only the unit after it is wrong.
    if len({mistake.name for mistake in found}) == 1:
        more = "" if has_the_right_sign(answer, key) else " Check the sign too."
        return Feedback(False, found[0].name, found[0].advice + more)
    may_be_rounded = not (found or key.answer_format.is_count or typed.is_exact)
    if may_be_rounded and has_the_right_sign(answer, key) and is_rounded_too_far(typed.size, true):
        return Feedback(False, "rounding", f"Nearly. Round only at the end. {accuracy.sentence}")
    return Feedback(False, None, f"Not yet. {hint or key.advice}")


def _mark_sign(answer: ParsedAnswer, key: AnswerKey) -> Feedback:
    if answer.comparison * key.comparison < 0:
        said = "The number and the words disagree about which turns faster. Type just the number."
        return Feedback(False, UNREADABLE, said)
    if has_the_right_sign(answer, key):
        return Feedback(True, None, f"Correct. {key.confirmation}")
    if key.answer_format.sign == "needed" and not key.direction and answer.direction < 0:
        # A stated answer may be a size alone, of something that does turn that way.
        return Feedback(False, UNREADABLE, "Type just the number, with a minus sign if it has one.")
    return Feedback(False, "sign", key.sign_advice)


def has_the_right_sign(answer: ParsedAnswer, key: AnswerKey) -> bool:
    """Return whether any sign or direction in an answer is right, and none that is needed is missing."""
    typed_sign = answer.quantity.sign
    if key.answer_format.sign == "needed":
        # For a ratio, a direction counts against the driver's.
        positive_direction = key.context.driver_direction if key.answer_format.is_ratio else 1
        given_sign = answer.direction * positive_direction or typed_sign or 1
        return given_sign * key.value >= 0
    if answer.direction or key.answer_format.sign == "optional":
        given_direction = answer.direction or typed_sign
        return given_direction * key.direction >= 0
    return typed_sign >= 0


def _describe_quantity(typed: TypedQuantity) -> str:
    if typed.has_colon:
        return "a ratio"
    if typed.unit:
        return units.described(typed.unit.kind)
    return "a count" if typed.noun == "things" else f"a number of {typed.noun}"
