"""`Question`, which shows its text and picture and marks an answer, and `gl.question`."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from functools import cached_property
from typing import Any, NamedTuple

from gearlab.classroom import placeholders
from gearlab.classroom.answers.accuracy import Accuracy, read_accuracy
from gearlab.classroom.answers.feedback import Feedback, mark_answer
from gearlab.classroom.asks import ask_named
from gearlab.classroom.asks.ask import Ask, QuestionArguments
from gearlab.classroom.pupil_names import printable
from gearlab.classroom.question_spec import QuestionSpec
from gearlab.classroom.variants import read_vary
from gearlab.common import checks
from gearlab.common.attribute_hints import with_argument_hints
from gearlab.common.errors import GearlabError, quoted
from gearlab.common.markup import html_text
from gearlab.common.numbers import Number
from gearlab.drawing.core.caption import with_caption
from gearlab.drawing.core.still_view import html_image
from gearlab.drawing.core.svg import still_svg
from gearlab.drawing.core.viewport import DESKTOP
from gearlab.model.loads.arguments import Efficiency
from gearlab.model.train import Train
from gearlab.puzzles.ratchet.game import Ratchet

MAX_MARKS = 100
_KEYWORD_ADVICE = {
    "seed": 'A quiz picks each pupil\'s variant: write gl.Quiz([question]).questions("Ada")[0].',
    "speeds": "Write given.",
    "units": "Write unit.",
    "load": "Write loads.",
}


class ExerciseSpec(NamedTuple):
    """The values that determine one exercise. `number` is the random number that its seed gave."""

    kind: str
    number: int
    difficulty: int | None
    convention: str | None


@dataclass(frozen=True, repr=False)
class Question:
    """A question about a train, from `gl.question`, `gl.exercise` or a quiz.

    It displays its picture and its text, and never its answer. `check` marks an answer, and
    `gl.AnswerBox(question)` gives a pupil a box to type one in.

    Attributes:
        kind: The kind of exercise, such as "belt", or else what is asked, such as "speed".

    Examples:
        >>> import gearlab as gl
        >>> question = gl.question(gl.simple_train(20, 60), "speed", given={"A": "600 rpm"})
        >>> question.check("200")
        Correct. B turns counterclockwise at 200 rpm.
    """

    kind: str
    _spec: QuestionSpec
    _heading: str | None = field(default=None, compare=False)  # If not that of its ask.
    _exercise: ExerciseSpec | None = field(default=None, compare=False)

    @property
    def train(self) -> Train:
        """The whole train, with any missing gear in place.

        Examples:
            >>> import gearlab as gl
            >>> gl.question(gl.simple_train(20, 60), "teeth").train.gears["B"]
            60
        """
        return self._spec.ask.scenario.train

    @cached_property
    def text(self) -> str:
        """The words that a pupil reads.

        Examples:
            >>> import gearlab as gl
            >>> print(gl.question(gl.simple_train(20, 60), "direction").text)
            Gear A (20 teeth) drives gear B (60 teeth). A turns clockwise.
            Find the direction of B: clockwise or counterclockwise?
        """
        return self._spec.ask.text(_teachers_text(self._spec))

    @property
    def answer(self) -> Fraction | float | int | str:
        """The right answer: a number in `unit`, or "clockwise" or "counterclockwise".

        A number is exact, unless π is in it, which makes it a float. A speed has no sign.

        Examples:
            >>> import gearlab as gl
            >>> gl.question(gl.simple_train(20, 60), "speed_ratio").answer
            Fraction(-1, 3)
        """
        return self._spec.ask.answer

    @property
    def unit(self) -> str | None:
        """The unit of `answer`, or None if it has none.

        Examples:
            >>> import gearlab as gl
            >>> gl.exercise("belt", seed=1).unit
            'rpm'
        """
        unit = self._spec.ask.answer_format.unit
        return unit.name if unit else None

    @property
    def marks(self) -> int:
        """The marks that a right answer earns in a quiz.

        Examples:
            >>> import gearlab as gl
            >>> gl.question(gl.simple_train(20, 60), "reduction", marks=2).marks
            2
        """
        return self._spec.marks

    def check(self, answer: Number) -> Feedback:
        """Mark an answer, and name the mistake in a wrong one.

        A count or a fraction must be exact. Unless the question asks for another accuracy, any other
        answer may be the right one rounded or cut off, if that moves it by 1% at most, or come of
        rounding each step to three figures. Merely being within 1% is not enough.

        Args:
            answer: A number, or up to 100 characters as a pupil types them, such as "3:1", "ccw" or
                "600 ÷ 3 = 200 rpm". Any unit of the right kind will do.

        Returns:
            The feedback, with `correct`, `mistake` and `message`. An answer that cannot be read
            raises no error: its `mistake` is "unreadable".

        Examples:
            >>> import gearlab as gl
            >>> question = gl.question(gl.simple_train(20, 60), "speed", given={"A": "600 rpm"})
            >>> question.check("200 rpm").correct, question.check(1800).mistake
            (True, 'upside_down')
        """
        return mark_answer(answer, self._spec.ask, accuracy_of(self), hint_of(self))

    def __repr__(self) -> str:
        return f"<Question: {self.kind}, from {self.train.driver} to {self.train.target}>"

    def _repr_svg_(self) -> str:
        return question_svg(self)

    def _repr_html_(self) -> str:
        image = html_image(self._spec.ask.picture)
        return f'<p style="max-width:46em;white-space:pre-line">{html_text(self.text)}</p>{image}'


@with_argument_hints(_KEYWORD_ADVICE)
def question(
    train: Train | Ratchet,
    ask: str,
    *,
    of: str | Sequence[str] | None = None,
    given: Mapping[str, Number] | None = None,
    unit: str | None = None,
    loads: Mapping[str, Number] | None = None,
    efficiency: Efficiency = None,
    text: str | None = None,
    marks: int = 1,
    convention: str | None = None,
    vary: Mapping[str, Iterable[Number]] | None = None,
    answer: Number | None = None,
    hint: str | None = None,
    tolerance: str | None = None,
    places: int | None = None,
    figures: int | None = None,
) -> Question:
    """Make a question about any train, which marks an answer and names the usual mistakes.

    Args:
        train: The train, with its true sizes and up to 60 members. With `ask="number"` it is only
            the picture, and may be a Ratchet board.
        ask: What to find. "direction"; "speed", which needs `given`; "speed_ratio", with its sign;
            "reduction"; "velocity_ratio"; "teeth" or "diameter", which hides the size of `of`;
            "centre_distance"; "load", which needs `loads`; or "number", for any other number, which
            needs `text` and `answer`.
        of: The member that is asked about. By default it is the target. A centre distance takes
            two, as in `("A", "B")`.
        given: Speeds, as in `{"A": "30 rpm counterclockwise"}`. A bare number is a count of turns.
        unit: The unit of the answer. By default it is that of what is given. "m/s" asks for the speed
            of a rim, belt or rack, and "N m", "W" or "N" picks a torque, a power or a force.
        loads: Torques, powers or forces, as in `{"A": "10 N m"}`. A power, whether it is given or
            asked for, needs a speed with a unit in `given`.
        efficiency: That of the whole train, as in "90%", or of each joint, as in
            `{("A", "B"): "90%"}`. By default nothing is lost.
        text: Your own words, up to 2,000 characters, in place of those written from the train.
            `{B}`, `{A.speed}`, `{A.load}`, `{C.radius}`, `{efficiency}`, `{ratio}` and `{reduction}`
            are filled with the question's numbers. With `vary`, every number must be in braces:
            write `{=60}` for one that is only itself.
        marks: Its worth in a quiz, from 1 to 100. An answer gets all or none.
        convention: "driven:driver" or "driver:driven", to call a "speed_ratio" or a "reduction" the
            gear ratio, as an exam does. 12 teeth driving 36 is 3:1 as "driven:driver".
        vary: The values from which a `Quiz` draws each pupil's numbers, up to 1,000 in a list, as in
            `{"B": range(30, 91, 5), "A.speed": [20, 30]}`. A key is a member, for its size;
            "A.speed"; "A.load"; or "efficiency". Variants with whole answers are preferred.
        answer: The answer, with `ask="number"` only. Write "1/4" for an exact one, and "2.50" to
            state a last figure that is 0.
        hint: What a wrong answer is told, if it is no known mistake. It takes braces as `text` does.
        tolerance: A band round the answer, from "0%" to "50%", in place of the rules for rounding.
        places: The decimal places to ask for, from 0 to 12.
        figures: The significant figures to ask for, from 1 to 12, in place of `places`.

    Returns:
        The question, with the train's own numbers.

    Raises:
        GearlabError: If the question has no answer or more than one, as the teeth of an idler do.

    Examples:
        >>> import gearlab as gl
        >>> question = gl.question(gl.simple_train(20, 60), "speed", given={"A": "600 rpm"})
        >>> print(question.text)
        Gear A (20 teeth) drives gear B (60 teeth). A turns clockwise at 600 rpm.
        Find the speed of B, in rpm.
        >>> question.check("200 rpm").correct, question.check("1800").mistake
        (True, 'upside_down')
    """
    arguments = QuestionArguments(train, of, given, unit, loads, efficiency, convention, answer)
    accuracy = read_accuracy(tolerance, places, figures)
    spec = read_spec(ask, arguments, text, hint, marks, accuracy, vary).with_variants()
    for each in (spec, *map(spec.variant, spec.pool.variants)):
        if reason := each.ask.why_misleading():
            raise GearlabError(reason)
    return question_from_spec(spec)


def read_spec(
    ask: Any,
    arguments: QuestionArguments,
    text: Any,
    hint: Any,
    marks: Any,
    accuracy: Accuracy,
    vary: Any,
) -> QuestionSpec:
    """Return what the arguments of `question` describe, as yet without its variants."""
    marks = checks.whole_number(marks, "marks", 1, MAX_MARKS)
    text = _read_text(text, "text")
    hint = _read_text(hint, "hint")
    asked = ask_named(ask).read(arguments._replace(text=text, varies=vary is not None))
    if asked.answer_format.is_count and (accuracy.places or accuracy.figures):
        raise GearlabError(
            f"The answer is {asked.answer_format.write_full(asked.value)}, which must be given exactly."
            " Leave out places= and figures=."
        )
    values = read_vary({} if vary is None else vary, asked.scenario)
    return QuestionSpec(asked, text, hint, marks, accuracy, values)


def question_from_spec(spec: QuestionSpec) -> Question:
    """Return the `Question` for a spec that a teacher wrote."""
    return Question(spec.ask.name, spec)


def spec_of(question: Question) -> QuestionSpec:
    """Return a question as it was written."""
    return question._spec


def exercise_of(question: Question) -> ExerciseSpec | None:
    """Return the values that generate a question again, if it is an exercise."""
    return question._exercise


def ask_of(question: Question) -> Ask:
    """Return what a question asks, with its scenario."""
    return question._spec.ask


def heading_of(question: Question) -> str:
    """Return what stands above a question on a sheet."""
    return question._heading or question._spec.ask.heading


def hint_of(question: Question) -> str | None:
    """Return the teacher's hint, with the question's numbers."""
    spec = question._spec
    return spec.hint and placeholders.fill_placeholders(spec.hint, spec.ask)


def accuracy_of(question: Question) -> Accuracy:
    """Return the accuracy that a question asks for, by its arguments or in its teacher's words."""
    spec = question._spec
    if text := _teachers_text(spec):
        return spec.accuracy.or_as_worded(text, spec.ask.answer_format.unit)
    return spec.accuracy


def accuracy_instruction(question: Question) -> str:
    """Return the sentence that tells a pupil that accuracy. A count or a choice needs none."""
    return "" if ask_of(question).answer_format.is_count else accuracy_of(question).sentence


def prompt_of(question: Question) -> str:
    """Return what an answer box says before it has an answer."""
    return f"{ask_of(question).answer_format.prompt} {accuracy_instruction(question)}".strip()


def question_svg(question: Question) -> str:
    """Return a question's picture and text, as SVG."""
    return still_svg(with_caption(ask_of(question).picture(DESKTOP), question.text))


def _teachers_text(spec: QuestionSpec) -> str | None:
    """Return any text that the teacher wrote, with the question's numbers in place of its braces."""
    return spec.text and placeholders.fill_placeholders(spec.text, spec.ask)


def _read_text(text: Any, what: str) -> str | None:
    if text is None:
        return None
    if not isinstance(text, str) or not 0 < len(text.strip()) <= placeholders.MAX_TEXT:
        raise GearlabError(
            f"{what} must have 1 to {placeholders.MAX_TEXT:,} characters, not {quoted(text)}."
        )
    return "\n".join(map(printable, text.strip().splitlines()))
