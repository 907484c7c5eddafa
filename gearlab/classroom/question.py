"""`Question`, which shows its text and picture, and marks the answers to its parts."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from functools import cached_property
from typing import NamedTuple

from gearlab.classroom import wording
from gearlab.classroom.answers.feedback import Feedback
from gearlab.classroom.marking import mark_parts
from gearlab.classroom.part import Part, choices_of, letter_of, scheme_of
from gearlab.classroom.picture import HEIGHT_ABOVE_PARTS, question_scene
from gearlab.classroom.question_spec import MAX_PARTS, QuestionSpec
from gearlab.common import checks, words
from gearlab.common.errors import GearlabError, quoted
from gearlab.common.markup import html_text
from gearlab.common.numbers import Number
from gearlab.drawing.core.caption import with_caption
from gearlab.drawing.core.scene import Scene
from gearlab.drawing.core.still_view import html_image
from gearlab.drawing.core.svg import light_svg, still_svg
from gearlab.drawing.core.viewport import DESKTOP, Viewport
from gearlab.model.train import Train

Answer = Fraction | float | int | str


class ExerciseSpec(NamedTuple):
    """The values that determine one exercise. `number` is the random number that its seed gave."""

    kind: str
    number: int
    difficulty: int | None
    convention: str | None


@dataclass(frozen=True, repr=False)
class Question:
    """A question, from `gl.question`, `gl.exercise`, `gl.bank` or a quiz.

    It displays its picture and its text, and never its answer. `check` marks an answer, and
    `gl.AnswerBox(question)` gives a pupil a box to type one in.

    Attributes:
        kind: The kind of exercise, such as "belt", or else what is asked, such as "speed". It is
            "parts" for a question with parts.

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

    @cached_property
    def parts(self) -> tuple[Part, ...]:
        """Each part, with its text, answer, unit and marks. A question without parts has one.

        Examples:
            >>> import gearlab as gl
            >>> parts = [gl.part("reduction"), gl.part("direction")]
            >>> [part.answer for part in gl.question(gl.simple_train(20, 60), parts=parts).parts]
            [Fraction(3, 1), 'counterclockwise']
        """
        return tuple(Part(self._spec, index) for index in range(len(self._spec.parts)))

    @property
    def train(self) -> Train | None:
        """The whole train, with any missing gear in place, or None if the question has no train.

        Examples:
            >>> import gearlab as gl
            >>> gl.question(gl.simple_train(20, 60), "teeth").train.gears["B"]
            60
        """
        return self._spec.scenario.train if self._spec.scenario else None

    @cached_property
    def text(self) -> str:
        """The words that a pupil reads: any stem, and then each part on a line of its own.

        Examples:
            >>> import gearlab as gl
            >>> print(gl.question(gl.simple_train(20, 60), "direction").text)
            Gear A (20 teeth) drives gear B (60 teeth). A turns clockwise.
            Find the direction of B: clockwise or counterclockwise?
        """
        lines = [wording.stem_text(self._spec), *(_label(part) + part.text for part in self.parts)]
        return "\n".join(filter(None, lines))

    @property
    def answer(self) -> Answer | tuple[Answer, ...]:
        """The right answer: a number in `unit`, a direction, or a choice. With parts, a tuple of those.

        A number is exact, unless π or a formula makes it a float. A speed has no sign.

        Examples:
            >>> import gearlab as gl
            >>> gl.question(gl.simple_train(20, 60), "speed_ratio").answer
            Fraction(-1, 3)
        """
        answers = tuple(part.answer for part in self.parts)
        return answers if len(answers) > 1 else answers[0]

    @property
    def unit(self) -> str | None:
        """The unit of `answer`, or None if it has none. With parts, each has its own.

        Examples:
            >>> import gearlab as gl
            >>> gl.exercise("belt", seed=1).unit
            'rpm'
        """
        return self.parts[0].unit if len(self.parts) == 1 else None

    @property
    def marks(self) -> int:
        """The marks that it is worth in a quiz, with all its parts.

        Examples:
            >>> import gearlab as gl
            >>> gl.question(gl.simple_train(20, 60), "reduction", marks=2).marks
            2
        """
        return self._spec.marks

    def check(self, answer: Number | Sequence[Number]) -> Feedback:
        """Mark an answer, or one for each part, and name the mistake in a wrong one.

        A count or a fraction must be exact. Unless the question asks for another accuracy, any other
        answer may be the right one rounded or cut off, if that moves it by 1% at most, or come of
        rounding each step to three figures. Merely being within 1% is not enough, unless the answer
        is from a formula. A part that follows rightly from a wrong earlier answer gets its marks.

        Args:
            answer: A number, or up to 100 characters as a pupil types them, such as "3:1", "ccw" or
                "600 ÷ 3 = 200 rpm". Any unit of the right kind will do. For a question with parts, a
                list that has an answer for each, with "" for one that is left out.

        Returns:
            The feedback, with `correct`, `marks`, `mistake` and `message`, and for a list each
            part's in `parts`. An answer that cannot be read raises no error: its `mistake` is
            "unreadable".

        Examples:
            >>> import gearlab as gl
            >>> pair, given = gl.simple_train(20, 60), {"A": "600 rpm"}
            >>> gl.question(pair, "speed", given=given).check(1800).mistake
            'upside_down'
            >>> both = gl.question(pair, given=given, parts=[gl.part("reduction"), gl.part("speed")])
            >>> [part.marks for part in both.check(["4", "150 rpm"]).parts]
            [0, 1]
        """
        count = len(self.parts)
        is_a_list = isinstance(answer, list | tuple)
        if not self._spec.is_lettered or (count == 1 and not is_a_list):
            return self.parts[0].check(answer)  # type: ignore[arg-type]
        answers = checks.ordered_items(answer, "The answers", MAX_PARTS) if is_a_list else ()
        if len(answers) != count:
            raise GearlabError(
                f"This question has {words.counted(count, 'part')}, so give a list with an answer for"
                f" each, not {quoted(answer)}. To mark one, write question.parts[0].check(…)."
            )
        results = mark_answers(self, answers)
        lines = (
            f"{_label(part)}{each.message}" for part, each in zip(self.parts, results, strict=True)
        )
        mistakes = (each.mistake for each in results if each.mistake)
        marks = sum(each.marks for each in results)
        return Feedback(all(results), next(mistakes, None), "\n".join(lines), marks, tuple(results))

    def __repr__(self) -> str:
        train = self.train
        return (
            f"<Question: {self.kind}{f', from {train.driver} to {train.target}' if train else ''}>"
        )

    def _scene(self, viewport: Viewport) -> Scene:
        if self._spec.is_lettered:  # The parts go below it, and should not be far from the stem.
            viewport = Viewport(viewport.width, min(viewport.height, HEIGHT_ABOVE_PARTS))
        return question_scene(self._spec, viewport)

    def _repr_svg_(self) -> str:
        return question_svg(self)

    def _repr_html_(self) -> str:
        spec = self._spec
        image = ""
        if spec.picture:
            image = spec.picture.html
        elif spec.scenario:
            image = html_image(self._scene)
        if not spec.is_lettered:
            return _paragraph(_with_choices(self.text, self.parts[0])) + image
        lines = (
            _with_choices(f"{_label(part)}{part.text} [{part.marks}]", part) for part in self.parts
        )
        return _paragraph(wording.stem_text(spec)) + image + "".join(map(_paragraph, lines))


def _label(part: Part) -> str:
    return f"({letter_of(part)}) " if letter_of(part) else ""


def _with_choices(text: str, part: Part) -> str:
    is_teachers = scheme_of(part).ask.name == "choice"  # A direction's are in its text.
    return "\n".join([text, *(f"☐ {choice}" for choice in choices_of(part) if is_teachers)])


def _paragraph(text: str) -> str:
    return f'<p style="max-width:46em;white-space:pre-line">{html_text(text)}</p>' if text else ""


def question_from_spec(spec: QuestionSpec) -> Question:
    """Return the `Question` for a spec that a teacher wrote."""
    return Question("parts" if spec.is_lettered else spec.parts[0].ask.name, spec)


def spec_of(question: Question) -> QuestionSpec:
    """Return a question as it was written."""
    return question._spec


def exercise_of(question: Question) -> ExerciseSpec | None:
    """Return the values that generate a question again, if it is an exercise."""
    return question._exercise


def heading_of(question: Question) -> str:
    """Return what stands above a question on a sheet, if anything does."""
    spec = question._spec
    return question._heading or ("" if spec.is_lettered else spec.parts[0].ask.heading)


def mark_answers(question: Question, answers: Sequence[object]) -> list[Feedback]:
    """Return the feedback on an answer to each part, with follow-through."""
    return mark_parts(list(map(scheme_of, question.parts)), answers)


def question_svg(question: Question) -> str:
    """Return a question's picture and text, as SVG."""
    spec = question._spec
    parts = (_with_choices(_label(part) + part.text, part) for part in question.parts)
    paragraphs = filter(None, "\n".join([wording.stem_text(spec), *parts]).split("\n"))
    scene = with_caption(question_scene(spec, DESKTOP), *paragraphs)
    # A teacher's own picture may be a transparent drawing in black.
    return light_svg(scene) if spec.picture else still_svg(scene)
