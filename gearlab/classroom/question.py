"""A question, which shows its text and picture and marks an answer, and the call that makes one."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from functools import cached_property
from typing import Any, NamedTuple

from gearlab.classroom import template
from gearlab.classroom.answers.accuracy import Accuracy, read_accuracy
from gearlab.classroom.answers.marking import Feedback, mark
from gearlab.classroom.asks import ask_called
from gearlab.classroom.asks.ask import Arguments, Ask
from gearlab.classroom.names import printable
from gearlab.classroom.spec import QuestionSpec
from gearlab.classroom.variants import read_vary
from gearlab.common import checks
from gearlab.common.attribute_hints import guessable
from gearlab.common.errors import GearlabError, quoted
from gearlab.common.markup import html_text
from gearlab.common.numbers import Number
from gearlab.drawing.core.primitives import captioned
from gearlab.drawing.core.still_view import html_image
from gearlab.drawing.core.svg import still_svg
from gearlab.drawing.core.viewport import DESKTOP
from gearlab.model.loads.arguments import Efficiency
from gearlab.model.train import Train
from gearlab.puzzles.ratchet.game import Ratchet

MAX_MARKS = 100
_ADVICE = {
    "seed": 'A quiz picks each pupil\'s variant: write gl.Quiz([question]).questions("Ada")[0].',
    "speeds": "Write given.",
    "units": "Write unit.",
    "load": "Write loads.",
}


class ExerciseSpec(NamedTuple):
    """All that one exercise depends on. `number` is what its seed gave."""

    kind: str
    number: int
    difficulty: int | None
    convention: str | None


@dataclass(frozen=True, repr=False)
class Question:
    """A question about a train. It displays its picture and its text, and never its answer."""

    kind: str
    """The kind of exercise, or else what is asked."""
    _spec: QuestionSpec
    _heading: str | None = field(default=None, compare=False)  # If not that of its ask.
    _exercise: ExerciseSpec | None = field(default=None, compare=False)

    @property
    def train(self) -> Train:
        """The whole train, with any missing gear in place."""
        return self._spec.ask.scenario.train

    @cached_property
    def text(self) -> str:
        """What a pupil is asked."""
        own, ask = self._spec.text, self._spec.ask
        return ask.text(own and template.fill(own, ask))

    @property
    def answer(self) -> Fraction | float | int | str:
        """A number, which is a float only if π is in it, or "clockwise" or "counterclockwise"."""
        return self._spec.ask.answer

    @property
    def unit(self) -> str | None:
        """The unit of `answer`, if it has one."""
        unit = self._spec.ask.form.unit
        return unit.name if unit else None

    @property
    def marks(self) -> int:
        """What a right answer is worth in a quiz."""
        return self._spec.marks

    def check(self, answer: object) -> Feedback:
        """Mark an answer.

        Args:
            answer: Text as a pupil types it, or a number. One that cannot be read gets a hint, and
                not an error.

        Returns:
            The feedback, with `correct`, `mistake` and `message`.
        """
        return mark(answer, self._spec.ask, accuracy_of(self), hint_of(self))

    def __repr__(self) -> str:
        return f"<Question: {self.kind}, from {self.train.driver} to {self.train.target}>"

    def _repr_svg_(self) -> str:
        return still_of(self)

    def _repr_html_(self) -> str:
        drawn = html_image(self._spec.ask.picture)
        return f'<p style="max-width:46em;white-space:pre-line">{html_text(self.text)}</p>{drawn}'


@guessable(_ADVICE)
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
        train: The train, with its true sizes. With `ask="number"` it is only the picture, and may be
            a Ratchet board.
        ask: "direction", "speed", "speed_ratio", "reduction", "velocity_ratio", "teeth", "diameter",
            "centre_distance", "load", or "number" for an answer that you state.
        of: The member that is asked about, if not the target. A centre distance takes two.
        given: Speeds, as in `{"A": "600 rpm"}`.
        unit: The unit of the answer, if not that of what is given.
        loads: Torques, powers or forces, as in `{"A": "10 N m"}`.
        efficiency: That of the whole train, or of each joint.
        text: Your own words. `{B}` and `{A.speed}` are filled with the question's numbers. With
            `vary`, every number is in braces, and one that is only itself is written `{=60}`.
        marks: Its worth in a quiz.
        convention: "driven:driver" or "driver:driven", to call any ratio the gear ratio.
        vary: The values that some numbers may have in a `Quiz`, as in `{"B": range(30, 91, 5)}`.
        answer: The answer, with `ask="number"`.
        hint: What a wrong answer is told, if it is no known mistake. It takes braces as `text` does.
        tolerance: A band round the answer, as in "2%", in place of the usual rules for rounding.
        places: The decimal places to ask for.
        figures: The significant figures to ask for.

    Returns:
        The question, with the train's own numbers.

    >>> from gearlab import simple_train
    >>> asked = question(simple_train(20, 60), "speed", given={"A": "600 rpm"})
    >>> asked.check("200 rpm").correct, asked.check("1800").mistake
    (True, 'upside_down')
    """
    arguments = Arguments(train, of, given, unit, loads, efficiency, convention, answer)
    accuracy = read_accuracy(tolerance, places, figures)
    spec = read_spec(ask, arguments, text, hint, marks, accuracy, vary).with_variants()
    for each in (spec, *map(spec.variant, spec.selection.variants)):
        if reason := each.ask.why_misleading():
            raise GearlabError(reason)
    return question_of(spec)


def read_spec(
    ask: Any, arguments: Arguments, text: Any, hint: Any, marks: Any, accuracy: Accuracy, vary: Any
) -> QuestionSpec:
    """Return what the arguments of `question` describe, as yet without its variants."""
    worth = checks.whole(marks, "marks", 1, MAX_MARKS)
    text, hint = _read_text(text, "text"), _read_text(hint, "hint")
    asked = ask_called(ask).read(arguments._replace(text=text, varies=vary is not None))
    if asked.form.is_count and (accuracy.places or accuracy.figures):
        raise GearlabError(
            f"The answer is {asked.form.full(asked.value)}, which must be given exactly."
            " Leave out places= and figures=."
        )
    values = read_vary({} if vary is None else vary, asked.scenario)
    return QuestionSpec(asked, text, hint, worth, accuracy, values)


def question_of(spec: QuestionSpec) -> Question:
    """Return a teacher's own question."""
    return Question(spec.ask.name, spec)


def spec_of(question: Question) -> QuestionSpec:
    """Return a question as it was written."""
    return question._spec


def exercise_of(question: Question) -> ExerciseSpec | None:
    """Return what makes a question again, if it is an exercise."""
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
    return spec.hint and template.fill(spec.hint, spec.ask)


def accuracy_of(question: Question) -> Accuracy:
    """Return the accuracy that a question asks for, by its arguments or in its own words."""
    spec = question._spec
    if not spec.text:
        return spec.accuracy
    return spec.accuracy.or_as_worded(question.text, spec.ask.form.unit)


def accuracy_wanted(question: Question) -> str:
    """Return the sentence that tells a pupil that accuracy. A count or a choice needs none."""
    return "" if ask_of(question).form.is_count else accuracy_of(question).sentence


def prompt_of(question: Question) -> str:
    """Return what an answer box says before it has an answer."""
    return f"{ask_of(question).form.prompt} {accuracy_wanted(question)}".strip()


def still_of(question: Question) -> str:
    """Return a question's picture and text, as SVG."""
    return still_svg(captioned(ask_of(question).picture(DESKTOP), question.text))


def _read_text(text: Any, what: str) -> str | None:
    if text is None:
        return None
    if not isinstance(text, str) or not 0 < len(text.strip()) <= template.MAX_TEXT:
        raise GearlabError(
            f"{what} must have 1 to {template.MAX_TEXT:,} characters, not {quoted(text)}."
        )
    return "\n".join(map(printable, text.strip().splitlines()))
