"""A printable sheet for each pupil, in one folder, and the answer key in another."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from itertools import zip_longest
from pathlib import Path
from typing import Any

from gearlab.classroom import wording
from gearlab.classroom.answers.feedback import distinct_wrong_answers
from gearlab.classroom.asks.choice import Choice
from gearlab.classroom.asks.written import Written
from gearlab.classroom.follow_through import can_follow
from gearlab.classroom.part import Part, accuracy_instruction, ask_of, letter_of, scheme_of
from gearlab.classroom.picture import question_scene
from gearlab.classroom.pupil_names import Pupil
from gearlab.classroom.question import Question, heading_of, spec_of
from gearlab.classroom.quiz.folder import write_all
from gearlab.classroom.scenario.working_step import WorkingStep
from gearlab.common import checks, words
from gearlab.common.formula import mathml
from gearlab.common.numbers import sign
from gearlab.drawing.core.svg import still_svg
from gearlab.drawing.core.viewport import Viewport

PUPILS = "pupils"  # The two folders.
TEACHER = "teacher"
KEY = "answer-key.html"

# A sheet's page is 680 pixels wide.
_BESIDE_THE_WORKING = Viewport(410, 220)
_FOR_PLANETS = Viewport(410, 350)  # In less, a planet's label runs into its ring.
_FOR_A_LONG_TRAIN = Viewport(490, 250)
_WHOLE_WIDTH = Viewport(680, 340)
_FOR_AN_IMAGE = 340
_MAX_OVERFLOW = 1.35  # How much taller than its viewport a picture may be, before it gets a larger.


class SheetPart:
    """A part on a sheet, and in its key."""

    def __init__(self, part: Part, earlier: Sequence[Part]) -> None:
        self._ask = ask = ask_of(part)
        self._hint = scheme_of(part).hint
        self._earlier = earlier
        self.letter = letter_of(part)
        self.text = part.text
        self.unit = part.unit or ""
        self.marks = part.marks
        self.heading = ask.heading
        self.accuracy = accuracy_instruction(part)
        self.needs_direction = ask.needs_direction
        self.is_written = isinstance(ask, Written)
        self.brief_answer = ask.brief_answer
        self.full_answer = ask.full_answer

    def choices(self) -> list[str]:
        """Return the teacher's choices, each with any letter."""
        ask = self._ask
        if not isinstance(ask, Choice):
            return []
        letters = [f"{letter}. " for letter in ask.letters]
        return [
            letter + choice for letter, choice in zip_longest(letters, ask.choices, fillvalue="")
        ]

    def working(self) -> list[WorkingStep]:
        """Return its steps or, for a stated answer, any model answer and its hint."""
        model = self._ask.model if isinstance(self._ask, Written) else ""
        return self._ask.working() or [WorkingStep(text) for text in (model, self._hint) if text]

    def likely_mistakes(self) -> str:
        """Return the likeliest wrong answer that each mistake leads to, for someone marking by hand."""
        write = self._ask.answer_format.write_wrong
        answer_sign = sign(self._ask.value)
        found = distinct_wrong_answers(self._ask)
        return ", ".join(
            f"{write(answer_sign * size)} ({mistake.label})" for mistake, size in found
        )

    def follows_from(self) -> str:
        """Return the earlier parts whose errors may be followed through into this one."""
        found = (part for part in self._earlier if can_follow(self._ask, ask_of(part)))
        return words.listed((f"({letter_of(part)})" for part in found), "or")


class SheetQuestion:
    """A question on a sheet. Only one that has a `seed` shows it."""

    def __init__(self, question: Question, seed: str = "") -> None:
        self._spec = spec = spec_of(question)
        self.kind = question.kind
        self.seed = seed
        self.heading = heading_of(question)
        self.marks = words.counted(question.marks, "mark")
        self.doubt = spec.doubt
        self.is_lettered = spec.is_lettered
        self.stem = wording.stem_text(spec)
        self.image = spec.picture.url if spec.picture else ""
        parts = question.parts
        self.parts = [SheetPart(part, parts[:index]) for index, part in enumerate(parts)]

    def picture(self) -> tuple[str, float | None]:
        """Return any drawing as SVG, with its column's width, or None if the rest must go below it."""
        spec = self._spec
        if spec.picture:
            return "", _FOR_AN_IMAGE
        if not spec.scenario:
            return "", None
        has_planets = spec.scenario.mechanism.carriers
        viewports = [_FOR_PLANETS] if has_planets else [_BESIDE_THE_WORKING, _FOR_A_LONG_TRAIN]
        for viewport in viewports:
            scene = question_scene(spec, viewport)
            is_narrow_enough = scene.box.width <= viewport.width + 1
            if is_narrow_enough and scene.box.height <= _MAX_OVERFLOW * viewport.height:
                return still_svg(scene), viewport.width
        return still_svg(question_scene(spec, _WHOLE_WIDTH)), None


def write_sheets(
    papers: Mapping[Pupil, Sequence[SheetQuestion]],
    folder: Path,
    overwrite: bool,
    *,
    title: str = "Gear trains",
    edition: str = "",
    total: int | None = None,
    teacher_files: Mapping[str, str] | None = None,
) -> list[Path]:
    """Write the sheets and the key, and return their paths. They show marks if there is a `total`.

    `teacher_files` has the text of other files for the teacher's folder, by name.
    """
    others = teacher_files or {}

    def pages() -> Iterator[str]:
        sheet, key = map(_templates().get_template, ("sheet.jinja", "key.jinja"))
        for pupil, questions in papers.items():
            yield sheet.render(pupil=pupil, tasks=questions, title=title, total=total)
        yield key.render(papers=papers, title=title, edition=edition, total=total)
        yield from others.values()

    names = [f"{PUPILS}/{pupil.file}" for pupil in papers]
    names += [f"{TEACHER}/{name}" for name in (KEY, *others)]
    paths = write_all(folder, names, pages(), checks.flag(overwrite, "overwrite"))
    return paths[: len(papers) + 1]


@cache
def _templates() -> Any:
    from jinja2 import Environment, PackageLoader, StrictUndefined  # A quiz is answered without it.

    templates = Environment(
        loader=PackageLoader("gearlab.classroom.quiz"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    templates.filters["mathml"] = mathml
    return templates
